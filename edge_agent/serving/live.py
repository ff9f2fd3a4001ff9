"""Runs the agent's own cameras through the model."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from edge_agent.api import CameraMount, Capture, DetectReply, Failure, Motion, Size
from edge_agent.errors import BlindFrameError, WeedsightError
from edge_agent.frames import Frame
from edge_agent.serving.cameras import CameraReader
from edge_agent.serving.cameras.frozen import FreezeWatch
from edge_agent.serving.cameras.motion import MotionWatch
from edge_agent.serving.cameras.source import Source
from edge_agent.serving.events import Events, Result
from edge_agent.serving.service import Answered, Service
from edge_agent.spraying.rig import camera_named, check_source_frame

SPEED_FRESH_SECONDS = 1.0
_REPEAT_PROBLEM_SECONDS = 0.5
_EVENTS_KEPT_PER_CAMERA = 8
_REPEATS_SECONDS = 0.25  # a camera may repeat a picture to fill its frame rate, but not for longer


class Outcomes(Protocol):
    """Where each frame's outcome is counted."""

    def note_answer(self, answered: Answered) -> None: ...

    def note_failure(self, camera: str | None, error: Exception) -> None: ...


class Live:
    """The agent's own cameras, the speed for their plans, and the stream of their results."""

    def __init__(self, sources: dict[str, Source], service: Service, conf: float | None) -> None:
        self.readers = {name: CameraReader(source) for name, source in sources.items()}
        self.events = Events(_EVENTS_KEPT_PER_CAMERA * len(sources))
        self._service, self.conf = service, conf
        self._motion: Motion | None = None
        self._motion_posted = 0.0
        self.motion_watch = MotionWatch(service.rig) if service.rig else None

    def set_motion(self, motion: Motion) -> None:
        self._motion, self._motion_posted = motion, time.monotonic()

    async def keep_watching(self, camera: str, outcomes: Outcomes) -> None:
        """A camera has one frame in the model at a time, so its results come in order."""
        reader, freeze = self.readers[camera], FreezeWatch()
        loop, arrived = asyncio.get_running_loop(), asyncio.Event()
        reader.start(lambda: loop.call_soon_threadsafe(arrived.set))
        try:
            while True:
                with suppress(asyncio.TimeoutError):
                    await asyncio.wait_for(arrived.wait(), _REPEAT_PROBLEM_SECONDS)
                arrived.clear()
                if reader.has_frame():
                    await self._look(camera, freeze, outcomes)
                elif problem := reader.problem():
                    self.events.publish(Failure(detail=problem, camera=camera))
        finally:
            await asyncio.to_thread(reader.stop)

    async def _look(self, camera: str, freeze: FreezeWatch, outcomes: Outcomes) -> None:
        reader, rig = self.readers[camera], self._service.rig
        mount = camera_named(rig, camera) if rig else None
        try:
            frame, reply, thumbnail = answered = await self._service.answer_newest(
                camera, self._taker(camera, mount), self.conf
            )
            assert isinstance(reply, DetectReply) and thumbnail is not None  # noqa: PT018
            if mount:
                usual_frame = self._service.model.bundle.manifest.usual_frame
                check_source_frame(mount, Size(reply.width, reply.height), usual_frame)
            if (frozen := freeze.frozen_seconds(frame, thumbnail)) > _REPEATS_SECONDS:
                raise WeedsightError("The picture is frozen: it does not change, though the sprayer is moving.")
        except WeedsightError as error:
            outcomes.note_failure(camera, error)
            cause = error.cause if isinstance(error, BlindFrameError) else None
            self.events.publish(Failure(detail=str(error), cause=cause, camera=camera))
            return
        if not frozen:  # a repeat would put its plants on ground that it does not show
            no_plan = None if reply.spray else self._why_no_plan()
            reply.capture = Capture(age_ms=0, dropped=reader.dropped, no_plan=no_plan, motion=frame.motion)
            if self.motion_watch and self.events.wanting_motion:
                reply.capture.seen_motion = self.motion_watch.take(frame.captured)
                self.motion_watch.offer(answered)
            outcomes.note_answer(answered)
            self.events.publish(Result(reply, frame.captured))

    def _taker(self, camera: str, mount: CameraMount | None) -> Callable[[], Frame]:
        def take_newest() -> Frame:
            frame = self.readers[camera].take()
            captured = frame.captured - (mount.latency_ms / 1000 if mount else 0)
            is_fresh = time.monotonic() - self._motion_posted <= SPEED_FRESH_SECONDS
            return replace(frame, camera=camera, captured=captured, motion=self._motion if is_fresh else None)

        return take_newest

    def _why_no_plan(self) -> str:
        if not self._service.rig:
            return "The agent was started without --rig."
        if not self._motion:
            return "No speed has been posted to /speed."
        age = time.monotonic() - self._motion_posted
        if age <= SPEED_FRESH_SECONDS:
            return "The speed was posted only after this frame was taken."
        return f"The last speed is stale: {age:.1f} s old, where the limit is {SPEED_FRESH_SECONDS:g} s."
