"""The model behind the routes: its queue, its health, its recovery and its replacement."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import perf_counter

from edge_agent.api import FrameQuery, Reply, Rig, Size
from edge_agent.bundles.bundle import Bundle, open_bundle
from edge_agent.bundles.loading import Preference
from edge_agent.errors import BadFrameError, ModelError, WeedsightError
from edge_agent.serving.model_process import ModelProcess
from edge_agent.serving.replies import conf_to_detect_at, make_reply
from edge_agent.serving.tuning import known_set_up, tuned_set_up
from edge_agent.spraying.rig import check_rig
from edge_agent.terminal import say

_CHECK_SECONDS = 0.25
_LONGEST_RETRY_SECONDS = 30


class UnavailableError(WeedsightError):
    """The frame was not looked at; a later one may be."""


class TooLateError(WeedsightError):
    """The frame was not looked at, because its sender had no more use for the answer."""


@dataclass(frozen=True)
class Limits:
    queue: int = 8  # frames that may wait behind the one in the model
    hang_seconds: float = 10
    wait_seconds: float = 1  # in the queue; a later answer is of no use to a sprayer
    body_bytes: int = 64 << 20
    upload_bytes: int = 512 << 20
    body_seconds: float = 10
    arriving_bytes: int = 256 << 20  # of all the bodies that are still on their way


class Service:
    def __init__(self, bundle: Bundle, preference: Preference, rig: Rig | None, limits: Limits) -> None:
        self.preference, self.rig, self.limits = preference, rig, limits
        self.model = self._process_for(bundle)
        self.problem: str | None = "The model is loading."
        self.restarts = 0
        self.unanswered = 0  # frames waiting or in the model
        self.arriving_bytes = 0
        self._turn = asyncio.Lock()  # first come, first served
        self.changing = asyncio.Lock()  # held while the model is restarted or replaced

    def admit(self) -> None:
        if self.problem:
            raise UnavailableError(self.problem)
        if self.unanswered > self.limits.queue:
            raise UnavailableError(f"Overloaded: {self.limits.queue} frames are already waiting.")

    async def answer(
        self, image: bytes, query: FrameQuery, arrived: float, client_gone: Callable[[], Awaitable[bool]] | None = None
    ) -> Reply:
        given = (query.format, query.width, query.height)
        raw = (Size(query.width, query.height), query.format) if query.format and query.width and query.height else None
        if any(given) and not raw:
            raise BadFrameError("Raw pixels need all of format, width and height.")
        self.admit()
        self.unanswered += 1
        try:
            queued, must_wait = perf_counter(), self._turn.locked()
            async with self._turn:
                model, started = self.model, perf_counter()
                if self.problem:
                    raise UnavailableError(self.problem)
                if query.deadline_ms and 1000 * (started - arrived) > query.deadline_ms:
                    raise TooLateError(f"The frame's deadline of {query.deadline_ms:g} ms passed while it waited.")
                if started - queued > self.limits.wait_seconds:
                    raise UnavailableError(f"Overloaded: the frame waited over {self.limits.wait_seconds:g} s.")
                if must_wait and client_gone and await client_gone():
                    raise UnavailableError("The client has gone.")
                try:
                    result = await model.answer(image, conf_to_detect_at(query, self.rig), raw)
                except ModelError as error:
                    self.problem = f"{error} It is being restarted."
                    raise
        finally:
            self.unanswered -= 1
        if self.unanswered:
            await asyncio.sleep(0)  # the next frame gets into the model while this reply is made
        return make_reply(result, model.bundle.manifest, query, self.rig, arrived, 1000 * (started - queued))

    def require_fitting(self, bundle: Bundle) -> None:
        """A pushed model must do the job of the one that it replaces."""
        new, now = bundle.manifest, self.model.bundle.manifest
        if new.task != now.task:
            raise WeedsightError(f"This agent serves /{now.task}, and the new model is for /{new.task}.")
        if self.rig:
            check_rig(self.rig, new.usual_frame)
            sprayed = set(now.crops) & set(new.classes) - set(new.crops) if new.crops else set(now.crops)
            if sprayed and self.rig.boom.crop_buffer_m:
                raise WeedsightError(
                    f"The new model has no crop '{sprayed.pop()}', and would spray it. Export it with --crop."
                )

    async def keep_running(self) -> None:
        """Load the model, and load it again whenever it fails. Only the first load's error is raised."""
        async with self.changing:
            self.model.set_up = await tuned_set_up(self.model.bundle, self.preference)
            await self.model.start()
        self.problem, retry_seconds = None, _CHECK_SECONDS
        say(f"Ready: {self.model.bundle.manifest.model_id} in {self.model.set_up}.")
        try:
            while True:
                await asyncio.sleep(retry_seconds)
                await self._check_idle_model()
                recovered = not self.problem or await self._restart()
                retry_seconds = _CHECK_SECONDS if recovered else min(2 * retry_seconds, _LONGEST_RETRY_SECONDS)
        finally:
            await self.model.stop()

    async def replace(self, bundle: Bundle, commit: Callable[[], None]) -> None:
        """Warm the new model up beside the old, `commit`, and switch between two frames. Hold `changing`."""
        new = self._process_for(bundle)
        await new.start()
        try:
            await asyncio.to_thread(commit)
        except BaseException:
            await new.stop()
            raise
        async with self._turn:
            old, self.model, self.problem = self.model, new, None
        await old.stop()

    def _process_for(self, bundle: Bundle) -> ModelProcess:
        """A pushed model is timed only at the next start: doing it now would delay frames, and measure that."""
        return ModelProcess(bundle, known_set_up(bundle, self.preference), self.limits.hang_seconds)

    async def _check_idle_model(self) -> None:
        if not self.problem and perf_counter() - self.model.last_answer > _CHECK_SECONDS:
            async with self._turn:
                try:
                    await self.model.ping()
                except ModelError as error:
                    self.problem = f"{error} It is being restarted."

    async def _restart(self) -> bool:
        async with self.changing:
            if self.problem:  # unless a new model came meanwhile
                say(self.problem)
                self.restarts += 1
                await self.model.stop()
                try:
                    # Opened afresh: its files may have been replaced, and must not meet the old class names.
                    bundle = await asyncio.to_thread(open_bundle, self.model.bundle.folder)
                    self.require_fitting(bundle)
                    await self.replace(bundle, commit=lambda: None)
                except (WeedsightError, OSError) as error:
                    self.problem = f"The model does not restart: {error}"
        return not self.problem
