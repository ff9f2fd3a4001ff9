"""The model behind the routes: its queue, its health, its recovery and its replacement."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import perf_counter

from edge_agent.api import DetectQuery, DetectReply
from edge_agent.bundle import Bundle, open_bundle
from edge_agent.errors import BadFrameError, ModelError, WeedsightError
from edge_agent.geometry import Size
from edge_agent.loading import Preference, choose_variant
from edge_agent.replies import conf_to_detect_at, make_reply
from edge_agent.rig import Rig
from edge_agent.server.model_process import ModelProcess
from edge_agent.terminal import say

_CHECK_SECONDS = 0.25
_LONGEST_RETRY_SECONDS = 30


class UnavailableError(WeedsightError):
    """The frame was not looked at; a later one may be."""


@dataclass(frozen=True)
class Limits:
    queue: int = 8  # frames that may wait behind the one in the model
    hang_seconds: float = 10
    body_bytes: int = 64 << 20
    upload_bytes: int = 512 << 20
    body_seconds: float = 10


class Service:
    def __init__(self, bundle: Bundle, preference: Preference, rig: Rig | None, limits: Limits) -> None:
        self.preference, self.rig, self.limits = preference, rig, limits
        self.model = self._process_for(bundle)
        self.problem: str | None = "The model is loading."
        self.restarts = 0
        self.in_hand = 0  # frames waiting or in the model
        self._turn = asyncio.Lock()  # first come, first served
        self.changing = asyncio.Lock()  # held while the model is restarted or replaced

    def admit(self) -> None:
        if self.problem:
            raise UnavailableError(self.problem)
        if self.in_hand > self.limits.queue:
            raise UnavailableError(f"Overloaded: {self.limits.queue} frames are already waiting.")

    async def detect(
        self, image: bytes, query: DetectQuery, arrived: float, client_gone: Callable[[], Awaitable[bool]] | None = None
    ) -> DetectReply:
        given = (query.format, query.width, query.height)
        raw = (Size(query.width, query.height), query.format) if query.format and query.width and query.height else None
        if any(given) and not raw:
            raise BadFrameError("Raw pixels need all of format, width and height.")
        self.admit()
        self.in_hand += 1
        try:
            queued, must_wait = perf_counter(), self._turn.locked()
            async with self._turn:
                model, started = self.model, perf_counter()
                if self.problem:
                    raise UnavailableError(self.problem)
                if query.deadline_ms and 1000 * (started - arrived) > query.deadline_ms:
                    raise UnavailableError(f"The frame's deadline of {query.deadline_ms:g} ms passed while it waited.")
                if must_wait and client_gone and await client_gone():
                    raise UnavailableError("The client has gone.")
                try:
                    result = await model.detect(image, conf_to_detect_at(query, self.rig), raw)
                except ModelError as error:
                    self.problem = f"{error} It is being restarted."
                    raise
        finally:
            self.in_hand -= 1
        return make_reply(result, model.bundle.manifest, query, self.rig, arrived, 1000 * (started - queued))

    async def keep_running(self) -> None:
        """Load the model, and load it again whenever it fails. Only the first load's error is raised."""
        async with self.changing:
            await self.model.start(self.preference.threads)
        self.problem, retry_seconds = None, _CHECK_SECONDS
        say(f"Ready: {self.model.bundle.manifest.model_id} in {self.model.variant}.")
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
        await new.start(self.preference.threads)
        try:
            await asyncio.to_thread(commit)
        except BaseException:
            await new.stop()
            raise
        async with self._turn:
            old, self.model, self.problem = self.model, new, None
        await old.stop()

    def _process_for(self, bundle: Bundle) -> ModelProcess:
        return ModelProcess(bundle, choose_variant(bundle, self.preference), self.limits.hang_seconds)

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
                    await self.replace(bundle, commit=lambda: None)
                except (WeedsightError, OSError) as error:
                    self.problem = f"The model does not restart: {error}"
        return not self.problem
