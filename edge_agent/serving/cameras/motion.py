"""The sprayer's motion as the agent's own cameras see it, for a controller that has lost its GPS."""

import time

from edge_agent.api import Rig, Size
from edge_agent.api.replies import SeenMotion
from edge_agent.imaging import decoding
from edge_agent.serving.service import Answered
from edge_agent.serving.side_job import SideJob
from edge_agent.spraying.picture_motion import PictureMotion, Step
from edge_agent.spraying.rig import camera_named

_ENOUGH_PIXELS = Size(320, 320)
_PATIENCE_SECONDS = 0.5  # with a camera that can't tell, before another is followed


class MotionWatch:
    """Follows the ground in one camera at a time, since each frame costs a few milliseconds."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._job = SideJob(self._measure)
        self._camera: str | None = None
        self._followed_until = 0.0
        self._trackers: dict[tuple[str | None, Size], PictureMotion] = {}
        self._step: Step | None = None

    def offer(self, answered: Answered) -> None:
        camera, now = answered.frame.camera, time.monotonic()
        if camera != self._camera and now > self._followed_until:
            self._camera, self._followed_until = camera, now + _PATIENCE_SECONDS
        if camera == self._camera:
            self._job.offer(answered)

    def take(self, captured: float) -> SeenMotion | None:
        """The newest step, once, dated from the capture of the frame whose result will carry it."""
        step, self._step = self._step, None
        if not step:
            return None
        since_ms, until_ms = (round(1000 * (at - captured), 1) for at in (step.since, step.until))
        return SeenMotion(**step.movement._asdict(), since_ms=since_ms, until_ms=until_ms)

    def finish(self) -> None:
        self._job.finish()

    def _measure(self, answered: Answered) -> None:
        frame = answered.frame
        picture = decoding.of_frame(frame, _ENOUGH_PIXELS)
        if (view := (frame.camera, picture.size)) not in self._trackers:
            self._trackers = {view: PictureMotion(self._rig, camera_named(self._rig, frame.camera), picture.size)}
        if step := self._trackers[view].see(picture.pixels, frame.captured):
            self._step, self._followed_until = step, time.monotonic() + _PATIENCE_SECONDS
