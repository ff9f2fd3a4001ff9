"""One model in one or more worker processes."""

import asyncio
from time import monotonic
from typing import Any

from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.loading import SetUp
from edge_agent.frames import Frame
from edge_agent.hardware.board import usable_cores
from edge_agent.serving.model_process import Load, ModelProcess, Slot

_CROWDED_SECONDS = 0.1  # after two frames were in the model at once, more are expected for this long
_MOST_DECODERS = 4
_DRAIN_CHECK_SECONDS = 0.01


class Pool:
    """The workers that run one model.

    Several workers share out the cores, which gives more frames a second but a later answer. So the first
    one also holds the model on `set_up.threads`, for a frame that comes alone.
    """

    def __init__(self, bundle: Bundle, set_up: SetUp, workers: int, hang_seconds: float) -> None:
        self.bundle, self.set_up = bundle, set_up
        self.workers = 1 if set_up.variant.runtime == "engine" else workers  # there is one GPU
        self._processes = [ModelProcess(hang_seconds) for _ in range(self.workers)]
        cores_each = max(1, usable_cores() // self.workers)
        self._threads_each = set_up.threads if self.workers == 1 else min(set_up.threads, cores_each)
        self._slots: list[Slot] = []
        self._claimed: set[Slot] = set()
        self._crowded_until = 0.0

    async def start(self, refuses_blind_frames: bool = True) -> None:
        """Returns once every worker is loaded, checked and warm."""
        load = Load(self.bundle, self.set_up.variant, [self._threads_each], refuses_blind_frames)
        first, *others = self._processes
        try:
            both = sorted({self.set_up.threads, self._threads_each})
            outcomes = await asyncio.gather(
                first.start(load._replace(thread_counts=both), self._slots_each()),
                *(other.start(load, 1) for other in others),
                return_exceptions=True,  # or one that is still starting would be left behind
            )
            if error := next(filter(None, outcomes), None):
                raise error
        except BaseException:
            await self.stop()
            raise
        self._slots = [slot for process in self._processes for slot in process.slots]

    @property
    def capacity(self) -> int:
        return len(self._slots)

    @property
    def frames_inside(self) -> int:
        return len(self._claimed)

    @property
    def failure(self) -> str | None:
        return next((process.failure for process in self._processes if process.failure), None)

    def has_free_slot(self) -> bool:
        return self.frames_inside < self.capacity

    def claim(self) -> Slot:
        slot = next(slot for slot in self._slots if slot not in self._claimed)
        self._claimed.add(slot)
        return slot

    def release(self, slot: Slot) -> None:
        if len(self._claimed) > 1:
            self._crowded_until = monotonic() + _CROWDED_SECONDS
        self._claimed.remove(slot)

    def send_frame(self, slot: Slot, frame: Frame, conf: float, wants_thumbnail: bool = False) -> asyncio.Future[Any]:
        is_alone = len(self._claimed) == 1 and slot is self._slots[0] and monotonic() > self._crowded_until
        return slot.send_frame(frame, conf, self.set_up.threads if is_alone else self._threads_each, wants_thumbnail)

    def silent_seconds(self) -> float:
        """How long the slowest worker has owed an answer."""
        owed = [exchange.sent for process in self._processes if (exchange := process.oldest_exchange())]
        return monotonic() - min(owed) if owed else 0

    def ping(self) -> None:
        for process in self._processes:
            process.ping()

    async def finish_and_stop(self) -> None:
        try:
            while self._claimed:  # noqa: ASYNC110  (nothing waits on this but a push)
                await asyncio.sleep(_DRAIN_CHECK_SECONDS)
        finally:
            await self.stop()

    async def stop(self) -> None:
        await asyncio.gather(*(process.stop() for process in self._processes))

    def _slots_each(self) -> int:
        runtime = self.set_up.variant.runtime
        if runtime == "engine":  # a frame takes longer to decode than the GPU takes over it
            return max(2, min(usable_cores(), _MOST_DECODERS))
        # Several workers overlap by themselves, and beside NCNN, which holds the GIL, no thread gets on.
        return 1 if self.workers > 1 or runtime == "ncnn" else 2
