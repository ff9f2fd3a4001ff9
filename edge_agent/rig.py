"""The rig file: where the camera looks, and where the nozzles are."""

import math
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from edge_agent.errors import WeedsightError
from edge_agent.geometry import Matrix, Size, corners_of, project
from edge_agent.toml_files import Table, read_toml

_FARTHEST_GROUND_M = 100  # beyond this, a pixel is longer than any plant


class RigError(WeedsightError):
    """The rig cannot work, or not with frames of this shape."""


def _parse_size(value: object) -> object:
    try:
        return Size.parse("x".join(map(str, value)) if isinstance(value, list | tuple) else str(value))
    except WeedsightError as error:
        raise ValueError(str(error)) from error


class GroundPoint(Table):
    pixel: tuple[float, float]
    ground_m: tuple[float, float]  # right of, and ahead of, the point below the camera


class Camera(Table):
    """Either height, tilt and field of view, or four measured points in a frame of a stated size."""

    height_m: Annotated[float, Field(gt=0, le=20)] | None = None
    tilt_deg: Annotated[float, Field(gt=-90, lt=90)] | None = None
    hfov_deg: Annotated[float, Field(ge=5, le=170)] | None = None
    frame: Annotated[Size, BeforeValidator(_parse_size)] | None = None
    points: tuple[GroundPoint, GroundPoint, GroundPoint, GroundPoint] | None = None
    latency_ms: float = Field(0, ge=0, le=5000)

    @model_validator(mode="after")
    def _is_described_once(self) -> "Camera":
        angles = (self.height_m, self.tilt_deg, self.hfov_deg)
        if self.points is None and None in angles:
            raise ValueError("give height_m, tilt_deg and hfov_deg, or else frame and four points")
        if self.points is not None and (self.frame is None or angles != (None, None, None)):
            raise ValueError("points need frame, and take the place of height_m, tilt_deg and hfov_deg")
        return self


class Boom(Table):
    nozzles: int = Field(ge=1, le=512, strict=True)
    spacing_m: float = Field(gt=0, le=3)
    behind_camera_m: float = Field(ge=-20, le=20)
    valve_delay_ms: float = Field(ge=0, le=2000)
    min_open_ms: float = Field(20, gt=0, le=2000)
    margin_m: float = Field(ge=0, le=0.9)
    crop_buffer_m: float = Field(ge=0, le=0.9)

    @property
    def lane_edges_m(self) -> Matrix:
        """Nozzle i wets the ground between edges i and i + 1."""
        return (np.arange(self.nozzles + 1) - self.nozzles / 2) * self.spacing_m


class Rig(Table):
    camera: Camera
    boom: Boom

    def ground_seen(self, frame: Size) -> Matrix:
        """The frame's corners on the ground, in metres right and ahead."""
        return project(pixels_to_ground(self.camera, frame), corners_of(np.array([0, 0, *frame])))

    def stretch_seen(self, frame: Size) -> tuple[float, float]:
        """From where to where, in metres ahead, the frame shows ground across its whole width."""
        ahead = self.ground_seen(frame)[:, 1]
        return float(ahead[2:].max()), float(ahead[:2].min())

    def check(self, usual_frame: Size) -> None:
        if self.ground_seen(self.camera.frame or usual_frame)[:, 1].max() <= -self.boom.behind_camera_m:
            raise RigError("The nozzles are ahead of all the ground that the camera sees. Check behind_camera_m.")

    def unseen_nozzles(self, usual_frame: Size) -> list[int]:
        across, edges = self.ground_seen(self.camera.frame or usual_frame)[:, 0], self.boom.lane_edges_m
        return np.flatnonzero((edges[1:] <= across.min()) | (edges[:-1] >= across.max())).tolist()


def read_rig(path: Path) -> Rig:
    return read_toml(path, Rig)


@lru_cache(maxsize=8)
def pixels_to_ground(camera: Camera, frame: Size) -> Matrix:
    """The homography from pixels to metres right and ahead of the point below the camera."""
    matrix = _from_points(camera, frame) if camera.points else _from_angles(camera, frame)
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


def _from_angles(camera: Camera, frame: Size) -> Matrix:
    assert camera.height_m is not None and camera.tilt_deg is not None and camera.hfov_deg is not None  # noqa: PT018
    focal = frame.width / 2 / math.tan(math.radians(camera.hfov_deg) / 2)
    to_ray = np.array([[1, 0, -frame.width / 2], [0, 1, -frame.height / 2], [0, 0, focal]])
    sin, cos = math.sin(math.radians(camera.tilt_deg)), math.cos(math.radians(camera.tilt_deg))
    # Rows: how far the ray goes right, ahead and down. It meets the ground after dropping one height.
    to_world = np.array([[1, 0, 0], [0, -cos, sin], [0, sin / camera.height_m, cos / camera.height_m]])
    return to_world @ to_ray


def _from_points(camera: Camera, frame: Size) -> Matrix:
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
