"""Runs the agent's own camera through the model, and hands the results to whoever listens."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from edge_agent.api import Capture, DetectQuery, DetectReply, Failure, Motion, Reply, Rig
from edge_agent.errors import WeedsightError
from edge_agent.serving.camera import Camera, Shot

SPEED_FRESH_SECONDS = 1.0
_REPEAT_PROBLEM_SECONDS = 0.5
_RESULTS_PER_LISTENER = 8

Detect = Callable[[bytes, DetectQuery, float], Awaitable[Reply]]
Outcome = tuple[DetectReply, float] | Failure  # a reply comes with its frame's capture time


class Live:
    def __init__(self, camera: Camera, rig: Rig | None, conf: float) -> None:
        self.camera, self._rig, self._conf = camera, rig, conf
        self._motion: tuple[Motion, float] | None = None
        self._listeners: set[asyncio.Queue[Outcome | None]] = set()

    def set_motion(self, motion: Motion) -> None:
        self._motion = (motion, time.monotonic())

    async def keep_running(self, detect: Detect) -> None:
        loop, arrived = asyncio.get_running_loop(), asyncio.Event()
        self.camera.start(lambda: loop.call_soon_threadsafe(arrived.set))
        try:
            while True:
                with suppress(asyncio.TimeoutError):
                    await asyncio.wait_for(arrived.wait(), _REPEAT_PROBLEM_SECONDS)
                arrived.clear()
                if shot := self.camera.take():
                    self._publish(await self._look_at(shot, detect))
                elif problem := self.camera.state().problem:
                    self._publish(Failure(detail=problem))
        finally:
            self.camera.stop()

    async def outcomes(self) -> AsyncIterator[DetectReply | Failure]:
        queue: asyncio.Queue[Outcome | None] = asyncio.Queue(_RESULTS_PER_LISTENER)
        self._listeners.add(queue)
        try:
            while outcome := await queue.get():
                if isinstance(outcome, Failure):
                    yield outcome
                    continue
                reply, captured = outcome
                assert reply.capture
                reply.capture.age_ms = round(1000 * (time.monotonic() - captured), 1)  # as it leaves
                yield reply
        finally:
            self._listeners.discard(queue)

    def end_streams(self) -> None:
        self._publish(None)

    def _publish(self, outcome: Outcome | None) -> None:
        for queue in self._listeners:
            if queue.full():  # a slow listener loses old results, and holds up nobody
                queue.get_nowait()
            queue.put_nowait(outcome)

    async def _look_at(self, shot: Shot, detect: Detect) -> Outcome:
        captured = shot.captured - (self._rig.all_cameras[0].latency_ms / 1000 if self._rig else 0)
        motion, no_plan = self._fresh_motion()
        height, width = shot.pixels.shape[:2]
        query = DetectQuery(
            conf=self._conf,
            frame_id=str(shot.number),
            age_ms=1000 * (time.monotonic() - captured),
            format="bgr" if shot.pixels.ndim == 3 else "gray",
            width=width,
            height=height,
            **(motion.model_dump() if motion else {}),
        )
        arrived = time.perf_counter()
        try:
            reply = await detect(shot.pixels.tobytes(), query, arrived)
        except WeedsightError as error:
            return Failure(detail=str(error))
        assert isinstance(reply, DetectReply)
        reply.capture = Capture(age_ms=0, dropped=self.camera.state().dropped, no_plan=no_plan)
        return reply, captured

    def _fresh_motion(self) -> tuple[Motion | None, str | None]:
        if not self._rig:
            return None, "The agent was started without --rig."
        if not self._motion:
            return None, "No speed has been posted to /speed."
        motion, posted = self._motion
        if (age := time.monotonic() - posted) > SPEED_FRESH_SECONDS:
            return None, f"The last speed is stale: {age:.1f} s old, where the limit is {SPEED_FRESH_SECONDS:g} s."
        return motion, None
