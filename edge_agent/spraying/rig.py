"""A rig's geometry: where its cameras look, and where its nozzles are."""

import math
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from edge_agent.api import Boom, CameraMount, Rig, Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import Matrix, corners_of, project
from edge_agent.support.toml_files import read_toml

_FARTHEST_GROUND_M = 100  # beyond this, a pixel is longer than any plant


class RigError(WeedsightError):
    """The rig cannot work, or not with frames of this shape."""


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


def lane_edges_m(boom: Boom) -> Matrix:
    """Nozzle i wets the ground between edges i and i + 1."""
    return (np.arange(boom.nozzles + 1) - boom.nozzles / 2) * boom.spacing_m


def ground_seen(camera: CameraMount, frame: Size) -> Matrix:
    """The frame's corners on the ground, in metres right and ahead."""
    return project(pixels_to_ground(camera, frame), corners_of(np.array([0, 0, *frame])))


def stretch_seen(camera: CameraMount, frame: Size) -> tuple[float, float]:
    """From where to where, in metres ahead, the frame shows ground across its whole width."""
    ahead = ground_seen(camera, frame)[:, 1]
    return float(ahead[2:].max()), float(ahead[:2].min())


def check_rig(rig: Rig, usual_frame: Size) -> None:
    for camera in rig.all_cameras:
        if ground_seen(camera, camera.frame or usual_frame)[:, 1].max() <= -rig.boom.behind_camera_m:
            raise RigError("The nozzles are ahead of all the ground that the camera sees. Check behind_camera_m.")


def unseen_nozzles(rig: Rig, usual_frame: Size) -> list[int]:
    edges, unseen = lane_edges_m(rig.boom), np.ones(rig.boom.nozzles, np.bool_)
    for camera in rig.all_cameras:
        across = ground_seen(camera, camera.frame or usual_frame)[:, 0]
        unseen &= (edges[1:] <= across.min()) | (edges[:-1] >= across.max())
    return np.flatnonzero(unseen).tolist()


def enabled_nozzles(sections: str | None, rig: Rig | None) -> list[bool] | None:
    if sections and rig and len(sections) != rig.boom.nozzles:
        raise RigError(f"sections has {len(sections)} digits, but the rig has {rig.boom.nozzles} nozzles.")
    return [digit == "1" for digit in sections] if sections else None


def read_rig(path: Path) -> Rig:
    return read_toml(path, Rig)


@lru_cache(maxsize=8)
def pixels_to_ground(camera: CameraMount, frame: Size) -> Matrix:
    """The homography from pixels to metres right and ahead of the boom's centre, level with the camera."""
    matrix = _from_points(camera, frame) if camera.points else _from_angles(camera, frame)
    matrix = np.array([[1, 0, camera.right_m], [0, 1, 0], [0, 0, 1]]) @ matrix
    corners = corners_of(np.array([0, 0, *frame]))
    depths = corners @ matrix[2, :2] + matrix[2, 2]
    if not (np.sign(depths) == np.sign(depths[0])).all() or not depths.all():
        raise RigError(f"By the rig, a {frame} frame reaches the horizon. Check the camera's tilt, view or points.")
    top_left, top_right, _, bottom_left = ground = project(matrix, corners)
    if np.abs(ground).max() > _FARTHEST_GROUND_M:
        raise RigError(f"By the rig, a {frame} frame shows ground over {_FARTHEST_GROUND_M} m away. Check the camera.")
    if top_right[0] <= top_left[0] or top_left[1] <= bottom_left[1]:
        raise RigError("The points are mirrored or turned: ground_m is [right, ahead], and the frame's top is ahead.")
    return matrix


def _from_angles(camera: CameraMount, frame: Size) -> Matrix:
    assert camera.height_m is not None and camera.tilt_deg is not None and camera.hfov_deg is not None  # noqa: PT018
    focal = frame.width / 2 / math.tan(math.radians(camera.hfov_deg) / 2)
    to_ray = np.array([[1, 0, -frame.width / 2], [0, 1, -frame.height / 2], [0, 0, focal]])
    sin, cos = math.sin(math.radians(camera.tilt_deg)), math.cos(math.radians(camera.tilt_deg))
    # Rows: how far the ray goes right, ahead and down. It meets the ground after dropping one height.
    to_world = np.array([[1, 0, 0], [0, -cos, sin], [0, sin / camera.height_m, cos / camera.height_m]])
    return to_world @ to_ray


def _from_points(camera: CameraMount, frame: Size) -> Matrix:
    assert camera.points is not None and camera.frame is not None  # noqa: PT018
    if not frame.has_shape_of(camera.frame):
        raise RigError(f"The rig's points were measured in a {camera.frame} frame, but this one is {frame}.")
    pixels = np.array([point.pixel for point in camera.points]) * frame / camera.frame
    ground = np.array([point.ground_m for point in camera.points])
    for points in (pixels, ground):
        areas = [abs(np.linalg.det(np.c_[np.delete(points, one, axis=0), np.ones(3)])) for one in range(4)]
        if min(areas) <= 0.02 * max(areas):
            raise RigError("Three of the rig's four points lie on a line. Use the corners of a patch of ground.")
    return np.asarray(cv2.getPerspectiveTransform(pixels.astype(np.float32), ground.astype(np.float32)), np.float64)
