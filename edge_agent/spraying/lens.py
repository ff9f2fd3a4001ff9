"""Takes a lens's distortion out of pixel positions, and puts it back."""

import math
from functools import lru_cache

import numpy as np

from edge_agent.api import CameraMount, Size
from edge_agent.imaging.geometry import Matrix, project

Distortion = tuple[float, ...]
_ANGLES = np.linspace(0, math.radians(89.9), 4000)


def pinhole(camera: CameraMount, frame: Size) -> Matrix:
    """The camera matrix, for frames of this size."""
    if camera.lens:
        assert camera.frame
        scale = np.divide(frame, camera.frame)
        (focal_x, focal_y), (x, y) = camera.lens.focal_px * scale, camera.lens.centre_px * scale
    else:
        assert camera.hfov_deg
        focal_x = focal_y = frame.width / 2 / math.tan(math.radians(camera.hfov_deg) / 2)
        x, y = frame.width / 2, frame.height / 2
    return np.array([[focal_x, 0, x], [0, focal_y, y], [0, 0, 1]])


def straightened(camera: CameraMount, frame: Size, pixels: Matrix) -> Matrix:
    """Where a lens with no distortion would have shown these pixels."""
    if not camera.lens:
        return pixels
    matrix = pinhole(camera, frame)
    return project(matrix, straighten_rays(project(np.linalg.inv(matrix), pixels), camera.lens.distortion))


def bent(camera: CameraMount, frame: Size, pixels: Matrix) -> Matrix:
    """The reverse of `straightened`."""
    if not camera.lens:
        return pixels
    matrix = pinhole(camera, frame)
    return project(matrix, bend_rays(project(np.linalg.inv(matrix), pixels), camera.lens.distortion))


def bend_rays(rays: Matrix, distortion: Distortion) -> Matrix:
    """Rays are (..., 2), in focal lengths from the picture's centre."""
    lengths = np.linalg.norm(rays, axis=-1, keepdims=True).clip(1e-12)
    return rays * _radii(np.arctan(lengths), distortion) / lengths


def straighten_rays(rays: Matrix, distortion: Distortion) -> Matrix:
    # By table, as cv2.fisheye.undistortPoints stops at 1.57 focal lengths, short of a wide rectilinear lens's corners.
    lengths = np.linalg.norm(rays, axis=-1, keepdims=True).clip(1e-12)
    return rays * np.tan(np.interp(lengths, _table(distortion), _ANGLES)) / lengths


@lru_cache(maxsize=16)
def _table(distortion: Distortion) -> Matrix:
    return np.maximum.accumulate(_radii(_ANGLES, distortion))


def _radii(angles: Matrix, distortion: Distortion) -> Matrix:
    return angles * np.polyval([*distortion[::-1], 1], angles**2)
