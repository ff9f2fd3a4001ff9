"""A frame and its answer, as the dashboard draws them."""

import base64
from functools import lru_cache
from typing import Any

import numpy as np

from edge_agent.api import CameraMount, DetectReply, Rig, Size
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging.geometry import Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.serving.service import Answered
from edge_agent.spraying.coverage import coverage_of
from edge_agent.spraying.lanes import passes
from edge_agent.spraying.plan import lanes_in_frame
from edge_agent.spraying.rig import RigError, camera_named, edges_seen, lane_edges_m, patches_of

_PREVIEW = Size(960, 960)
_SENT_AS_IT_CAME_BYTES = 600_000


def view_of(answered: Answered, rig: Rig | None) -> dict[str, Any]:
    """The lanes come with each frame, so that they cannot outlive the rig that they were drawn for."""
    frame, reply = answered.frame, answered.reply
    size = Size(reply.width, reply.height)
    view: dict[str, Any] = {
        "reply": reply.model_dump(),
        "jpeg": base64.b64encode(_preview(frame, size)).decode(),
        "motion": frame.motion and frame.motion.model_dump(),
        "lines": [],
        "lanes": [],
    }
    if rig and isinstance(reply, DetectReply):
        try:
            camera = camera_named(rig, frame.camera)
            view |= _lanes(rig, camera, size) | {"nozzles_over": _nozzles_over(reply, rig, camera, size)}
        except RigError as error:  # a frame that asks for no plan is answered whatever its camera and shape
            view["no_lanes"] = str(error)
    return view


@lru_cache(maxsize=64)
def _lanes(rig: Rig, camera: CameraMount, size: Size) -> dict[str, Any]:
    """The lines between lanes, and where each lane in view meets the frame's bottom, as shares of its width."""
    bottom_m = edges_seen(camera, size)[2, ::-1, 0]
    feet = np.interp(lane_edges_m(rig.boom), bottom_m, np.linspace(0, 1, len(bottom_m))).tolist()
    in_reach = np.flatnonzero(coverage_of(rig, camera, size).in_reach).tolist()
    lanes = [{"nozzle": nozzle, "left": feet[nozzle], "right": feet[nozzle + 1]} for nozzle in in_reach]
    return {"lines": lanes_in_frame(rig, camera, size), "lanes": lanes}


def _nozzles_over(reply: DetectReply, rig: Rig, camera: CameraMount, size: Size) -> list[tuple[int, int]]:
    """For each plant, the first nozzle that passes over it and the one past the last."""
    left, near, right, far = patches_of(camera, size, np.reshape([one.box for one in reply.detections], (-1, 4))).T
    return [(nozzles.start, nozzles.stop) for nozzles, _ in passes(left, right, near, far, rig.boom)]


def _preview(frame: Frame, size: Size) -> bytes | memoryview:
    """Browsers cannot show every format, and turn only some by their EXIF. So they get JPEG alone."""
    if frame.is_jpeg and len(frame.data) <= _SENT_AS_IT_CAME_BYTES:
        return frame.data
    pixels, _ = ModelInput(Placement.of(size, _PREVIEW).content).from_frame(frame)
    return encode_jpeg(pixels, quality=75)
