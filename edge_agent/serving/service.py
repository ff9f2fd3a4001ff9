"""The model behind the routes: frames' way through it, its health, its recovery and its replacement."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from edge_agent.api import Reply, Rig
from edge_agent.api.replies import FAINT_CONF
from edge_agent.bundles.bundle import Bundle, open_bundle
from edge_agent.bundles.loading import Preference
from edge_agent.errors import ModelError, WeedsightError
from edge_agent.frames import Frame, Pixels
from edge_agent.serving.model_process import Slot
from edge_agent.serving.pool import Pool
from edge_agent.serving.queue import FairQueue, OwnCamera, UnavailableError
from edge_agent.serving.replacement import check_replacement
from edge_agent.serving.replies import conf_for, make_reply
from edge_agent.serving.tuning import known_set_up, tuned_set_up, tuned_workers

log = logging.getLogger(__name__)

_CHECK_SECONDS = 0.25
_LONGEST_RETRY_SECONDS = 30


class TooLateError(WeedsightError):
    """The frame was not looked at, because its sender had no more use for the answer."""


@dataclass(frozen=True)
class Limits:
    queue: int = 8  # frames that may wait behind those in the model
    hang_seconds: float = 10
    wait_seconds: float = 1  # in the queue; a later answer is of no use to a sprayer
    body_bytes: int = 64 << 20
    upload_bytes: int = 512 << 20
    body_seconds: float = 10
    arriving_bytes: int = 256 << 20  # of all the bodies that are still on their way


class Sender(NamedTuple):
    """Who waits for a frame's answer."""

    arrived: float  # by time.monotonic
    deadline_ms: float | None
    has_gone: Callable[[], Awaitable[bool]]


class Expiry(NamedTuple):
    """When a waiting frame is given up, and with what."""

    at: float
    error: WeedsightError


class Place(NamedTuple):
    """A slot that is held for one frame."""

    pool: Pool
    slot: Slot


class Answered(NamedTuple):
    frame: Frame
    reply: Reply
    thumbnail: Pixels | None = None


class Service:
    """Takes frames through the model in turn, and keeps a working model loaded."""

    def __init__(
        self, bundle: Bundle, preference: Preference, rig: Rig | None, limits: Limits, workers: int | None = None
    ) -> None:
        self.preference, self.rig, self.limits, self._workers = preference, rig, limits, workers
        self.model = self._pool_for(bundle)
        self.restarts = 0
        self.arriving_bytes = 0
        self.changing = asyncio.Lock()  # held for the first load, and for a push or a rollback
        self._down: str | None = "The model is loading."
        self._queue = FairQueue[Place](limits.queue)

    @property
    def unanswered(self) -> int:
        return len(self._queue) + self.model.frames_inside

    def problem(self) -> str | None:
        if not self._down and self.model.silent_seconds() > self.limits.wait_seconds:
            return f"The model has given no answer for over {self.limits.wait_seconds:g} s."
        return self._down

    def admit(self, line: Hashable) -> None:
        if self._down:
            raise UnavailableError(self._down)
        if not self.model.has_free_slot():
            self._queue.check_room(line)

    async def answer(self, frame: Frame, conf: float | None, sender: Sender) -> Answered:
        queued, must_wait = monotonic(), not self.model.has_free_slot()
        expiry = self._expiry(queued, sender)
        if expiry.at <= queued:
            raise expiry.error
        place = await self._wait_for_place(frame.camera, expiry)
        try:
            if must_wait and await sender.has_gone():
                raise UnavailableError("The client has gone.")
        except BaseException:
            self._release(place)
            raise
        return await self._compute(place, frame, conf, sender.arrived, queued, expiry)

    async def answer_newest(self, camera: str, take_newest: Callable[[], Frame], conf: float | None) -> Answered:
        """The frame is taken only when its camera's turn has come, so it has not aged in the queue."""
        place = await self._wait_for_place(OwnCamera(camera), self._expiry(monotonic()))
        now = monotonic()
        return await self._compute(place, take_newest(), conf, now, now, self._expiry(now), is_own=True)

    async def keep_running(self) -> None:
        """Load the model, and load it again whenever it fails. Only the first load's error is raised."""
        async with self.changing:
            bundle = self.model.bundle
            set_up = await tuned_set_up(bundle, self.preference)
            self._workers = self._workers or await tuned_workers(bundle, self.preference, set_up)
            self.model = Pool(bundle, set_up, self._workers, self.limits.hang_seconds)
            await self.model.start()
        self._down, retry_seconds = None, _CHECK_SECONDS
        shared = f", and under load in {self.model.workers} workers" if self.model.workers > 1 else ""
        log.info("Ready: %s in %s%s.", bundle.manifest.model_id, set_up, shared)
        try:
            while True:
                await asyncio.sleep(retry_seconds)
                if not self._down and self.model.failure:
                    self._go_down(self.model, self.model.failure)
                if self._down:
                    await self._restart()
                else:
                    self.model.ping()
                retry_seconds = min(2 * retry_seconds, _LONGEST_RETRY_SECONDS) if self._down else _CHECK_SECONDS
        finally:
            self._down = "The agent is stopping."
            await self.model.stop()

    async def replace(self, bundle: Bundle, commit: Callable[[], None]) -> None:
        """Warm the new model up beside the old, `commit`, and switch between two frames. Hold `changing`."""
        new = await self._start_beside(bundle)
        try:
            await asyncio.to_thread(commit)
        except BaseException:
            await new.stop()
            raise
        await self._switch_to(new)
        log.info("Now serving %s in %s.", bundle.manifest.model_id, new.set_up)

    def _expiry(self, queued: float, sender: Sender | None = None) -> Expiry:
        longest = self.limits.wait_seconds
        if sender and sender.deadline_ms and (at := sender.arrived + sender.deadline_ms / 1000) < queued + longest:
            return Expiry(at, TooLateError(f"The frame's deadline of {sender.deadline_ms:g} ms passed as it waited."))
        return Expiry(queued + longest, UnavailableError(f"Overloaded: the frame waited over {longest:g} s."))

    async def _wait_for_place(self, line: Hashable, expiry: Expiry) -> Place:
        if self._down:
            raise UnavailableError(self._down)
        if self.model.has_free_slot():
            return Place(self.model, self.model.claim())
        turn = self._queue.join(line)
        timer = asyncio.get_running_loop().call_later(
            expiry.at - monotonic(), self._queue.turn_away, turn, expiry.error
        )
        try:
            return await turn
        except asyncio.CancelledError:
            self._queue.leave(turn)
            if turn.done() and not turn.cancelled() and not turn.exception():
                self._release(turn.result())
            raise
        finally:
            timer.cancel()

    async def _compute(
        self,
        place: Place,
        frame: Frame,
        asked_conf: float | None,
        arrived: float,
        queued: float,
        expiry: Expiry,
        is_own: bool = False,
    ) -> Answered:
        pool, slot = place
        manifest, ahead, started = pool.bundle.manifest, slot.process.oldest_exchange(), monotonic()
        conf = conf_for(asked_conf, manifest)
        try:
            computed = pool.send_frame(slot, frame, min(conf, FAINT_CONF) if is_own else conf, wants_thumbnail=is_own)
        except WeedsightError:
            self._release(place)
            raise
        computed.add_done_callback(lambda _: self._finish(place, computed.exception()))
        if ahead:  # until the worker has answered that one, this frame is still waiting
            either, seconds_left = [ahead.answer, computed], expiry.at - started
            if not (await asyncio.wait(either, timeout=seconds_left, return_when=asyncio.FIRST_COMPLETED))[0]:
                raise expiry.error
        # Shielded, since the slot's memory is in use until the worker answers, whether or not anyone still waits.
        answer, thumbnail = await asyncio.shield(computed)
        reply = make_reply(answer, manifest, frame, conf, self.rig, arrived, 1000 * (started - queued), is_own)
        return Answered(frame, reply, thumbnail)

    def _finish(self, place: Place, error: BaseException | None) -> None:
        if isinstance(error, ModelError):
            self._go_down(place.pool, str(error))
        self._release(place)

    def _release(self, place: Place) -> None:
        place.pool.release(place.slot)
        self._advance_queue()

    def _advance_queue(self) -> None:
        while self._queue and self.model.has_free_slot():
            if not (turn := self._queue.next_turn()).cancelled():
                turn.set_result(Place(self.model, self.model.claim()))

    def _go_down(self, pool: Pool, reason: str) -> None:
        if pool is self.model and not self._down:
            self._down = f"{reason} It is being restarted."
            log.error(self._down)
            self._queue.turn_all_away(self._down)

    def _pool_for(self, bundle: Bundle) -> Pool:
        """A pushed model is timed only at the next start: doing it now would delay frames, and measure that."""
        return Pool(bundle, known_set_up(bundle, self.preference), self._workers or 1, self.limits.hang_seconds)

    async def _start_beside(self, bundle: Bundle) -> Pool:
        check_replacement(self.model.bundle.manifest, bundle.manifest, self.rig)
        new = self._pool_for(bundle)
        await new.start()
        return new

    async def _switch_to(self, new: Pool) -> None:
        old, self.model, self._down = self.model, new, None
        self._advance_queue()
        await old.finish_and_stop()

    async def _restart(self) -> None:
        """It does not wait for a push, which may take an hour. If the push ends first, its model stays."""
        failed = self.model
        self.restarts += 1
        await failed.stop()
        try:
            # Opened afresh: its files may have been replaced, and must not meet the old class names.
            new = await self._start_beside(await asyncio.to_thread(open_bundle, failed.bundle.folder))
        except (WeedsightError, OSError) as error:
            if self.model is failed:
                self._down = f"The model does not restart: {error}"
                log.error(self._down)
            return
        await (self._switch_to(new) if self.model is failed else new.stop())
