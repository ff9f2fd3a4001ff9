"""A rig's geometry: where its cameras look, and where its nozzles are.

Ground is in metres right of the boom's centre, and ahead of the line that `behind_camera_m` is measured from.
"""

import math
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import RootModel, ValidationError

from edge_agent.api import LARGEST_STRIDE, Boom, CameraMount, Rig, Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import Matrix, corners_of, project
from edge_agent.spraying.lens import bent, pinhole, straightened
from edge_agent.spraying.rig_errors import in_plain_words
from edge_agent.support.toml_files import read_toml

EXAMPLE_RIG = Path(__file__).with_name("example_rig.toml")

_FARTHEST_GROUND_M = 100  # beyond this, a pixel is longer than any plant
_POINTS_PER_EDGE = 17  # a lens bends a frame's edges


class RigError(WeedsightError):
    """The rig cannot work, or not with frames of this shape."""


def read_rig(path: Path) -> Rig:
    return parse_rig(read_toml(path, RootModel[dict[str, Any]]).root, path)


def parse_rig(settings: dict[str, Any], path: Path) -> Rig:
    try:
        return Rig.model_validate(settings)
    except ValidationError as error:
        raise RigError(f"{path}: {in_plain_words(error)}") from None  # the cause would show a source's password


def check_rig(rig: Rig, usual_frame: Size) -> None:
    for camera in rig.all_cameras:
        try:
            if ground_seen(camera, camera.frame or usual_frame)[:, 1].max() <= -rig.boom.behind_camera_m:
                raise RigError("The nozzles are ahead of all the ground that the camera sees. Check behind_camera_m.")
        except RigError as error:
            raise RigError(f"Camera '{camera.name}': {error}" if rig.cameras else str(error)) from None


def check_source_frame(camera: CameraMount, frame: Size, usual_frame: Size) -> None:
    """For the agent's own cameras. A driver that picks a mode of another shape crops the view, so hfov_deg is wrong."""
    pixels_to_ground(camera, frame)
    scale = max(usual_frame) / max(frame)
    # The model's input is padded to whole strides, so it gives the shape only that closely.
    if not camera.frame and np.abs(np.multiply(frame, scale) - usual_frame).max() >= LARGEST_STRIDE:
        raise RigError(
            f"The camera gives {frame} frames, but the model was made for frames shaped like {usual_frame}. "
            f'Choose another --source-size or, if hfov_deg is right for these, add frame = "{frame}" to the camera.'
        )


def camera_named(rig: Rig, name: str | None) -> CameraMount:
    cameras = rig.all_cameras
    if name is None and len(cameras) == 1:
        return cameras[0]
    if camera := next((one for one in cameras if one.name == name), None):
        return camera
    names = ", ".join(one.name for one in cameras)
    if name is None:
        raise RigError(f"The rig has several cameras, so a plan needs camera=NAME. They are: {names}.")
    raise RigError(f"The rig has no camera '{name}'. It has: {names}.")


def enabled_nozzles(sections: str | None, rig: Rig | None) -> list[bool] | None:
    if sections and rig and len(sections) != rig.boom.nozzles:
        raise RigError(f"sections has {len(sections)} digits, but the rig has {rig.boom.nozzles} nozzles.")
    return [digit == "1" for digit in sections] if sections else None


def lane_edges_m(boom: Boom) -> Matrix:
    """Nozzle i wets the ground between edges i and i + 1."""
    return (np.arange(boom.nozzles + 1) - boom.nozzles / 2) * boom.spacing_m


def to_ground(camera: CameraMount, frame: Size, pixels: Matrix) -> Matrix:
    return project(pixels_to_ground(camera, frame), straightened(camera, frame, pixels))


def to_pixels(camera: CameraMount, frame: Size, ground: Matrix) -> Matrix:
    return bent(camera, frame, project(np.linalg.inv(pixels_to_ground(camera, frame)), ground))


def patches_of(camera: CameraMount, frame: Size, boxes: Matrix) -> Matrix:
    """The rectangles on the ground that hold these boxes, as left, near, right, far."""
    ground = to_ground(camera, frame, _edges_of(boxes, 5).reshape(-1, 20, 2) if camera.lens else corners_of(boxes))
    return np.concatenate([ground.min(axis=1), ground.max(axis=1)], axis=1)


def ground_seen(camera: CameraMount, frame: Size) -> Matrix:
    """The frame's corners on the ground, clockwise from the top left."""
    return edges_seen(camera, frame)[:, 0]


@lru_cache(maxsize=64)
def edges_seen(camera: CameraMount, frame: Size) -> Matrix:
    """Points on the ground along the frame's top, right, bottom and left edges, clockwise."""
    return to_ground(camera, frame, _edges_of(np.array([0, 0, *frame]), _POINTS_PER_EDGE))


def stretch_seen(camera: CameraMount, frame: Size) -> tuple[float, float]:
    """From where to where, in metres ahead, the frame shows ground across its whole width."""
    top, _, bottom, _ = edges_seen(camera, frame)[..., 1]
    return float(bottom.max()), float(top.min())


@lru_cache(maxsize=64)
def pixels_to_ground(camera: CameraMount, frame: Size) -> Matrix:
    """The homography from pixels, with any lens's distortion taken out, to the ground."""
    if camera.frame and not frame.has_shape_of(camera.frame):
        raise RigError(f"The rig's camera was measured in a {camera.frame} frame, but this one is {frame}.")
    matrix = _from_points(camera, frame) if camera.points else _from_angles(camera, frame)
    corners = straightened(camera, frame, corners_of(np.array([0, 0, *frame])))
    depths = corners @ matrix[2, :2] + matrix[2, 2]
    if not (np.sign(depths) == np.sign(depths[0])).all() or not depths.all():
        raise RigError(f"By the rig, a {frame} frame reaches the horizon. Check the camera's tilt, view or points.")
    top_left, top_right, _, bottom_left = ground = project(matrix, corners)
    if np.abs(ground).max() > _FARTHEST_GROUND_M:
        raise RigError(f"By the rig, a {frame} frame shows ground over {_FARTHEST_GROUND_M} m away. Check the camera.")
    if top_right[0] <= top_left[0] or top_left[1] <= bottom_left[1]:
        raise RigError("The points are mirrored or turned: ground_m is [right, ahead], and the frame's top is ahead.")
    return np.array([[1, 0, camera.right_m], [0, 1, camera.ahead_m], [0, 0, 1]]) @ matrix


def _edges_of(boxes: Matrix, points: int) -> Matrix:
    """(..., 4) boxes to (..., 4, points, 2) points along their edges."""
    corners = corners_of(boxes)
    return np.linspace(corners, np.roll(corners, -1, axis=-2), points, axis=-2)


def turning(tilt_deg: float, roll_deg: float, yaw_deg: float) -> Matrix:
    """From a ray in the camera (right, down, forwards) to how far it goes right, ahead and down."""
    sin, cos = _sin_cos(tilt_deg)
    tilt = np.array([[1, 0, 0], [0, -cos, sin], [0, sin, cos]])
    sin, cos = _sin_cos(roll_deg)
    roll = np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])
    sin, cos = _sin_cos(yaw_deg)
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) @ roll @ tilt


def _from_angles(camera: CameraMount, frame: Size) -> Matrix:
    assert camera.height_m is not None and camera.tilt_deg is not None  # noqa: PT018
    turn = turning(camera.tilt_deg, camera.roll_deg, camera.yaw_deg)
    # A ray meets the ground after dropping one height.
    return np.diag([1, 1, 1 / camera.height_m]) @ turn @ np.linalg.inv(pinhole(camera, frame))


def _sin_cos(degrees: float) -> tuple[float, float]:
    return math.sin(math.radians(degrees)), math.cos(math.radians(degrees))


def _from_points(camera: CameraMount, frame: Size) -> Matrix:
    from edge_agent.spraying import marks  # here, so that a controller whose rig has no marks loads no OpenCV

    assert camera.points is not None and camera.frame is not None  # noqa: PT018
    pixels = straightened(camera, frame, np.array([point.pixel for point in camera.points]) * frame / camera.frame)
    ground = np.array([point.ground_m for point in camera.points])
    if marks.lie_on_a_line(pixels) or marks.lie_on_a_line(ground):
        raise RigError("Too many of the rig's points lie on a line. Use the corners of a patch of ground.")
    if problem := marks.disagreement(pixels, ground, frame):
        raise RigError(problem)
    return marks.fit_marks(pixels, ground)
