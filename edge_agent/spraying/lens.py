"""Takes a lens's distortion out of pixel positions, and puts it back."""

import math

import numpy as np

from edge_agent.api import CameraMount, Size
from edge_agent.imaging.geometry import Matrix, project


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
    if not camera.lens or not pixels.size:
        return pixels
    import cv2  # here, so that a controller whose rig has no lens loads no OpenCV

    matrix, points = pinhole(camera, frame), np.array(pixels, np.float64, order="C").reshape(-1, 1, 2)
    rays = cv2.fisheye.undistortPoints(points, matrix, np.array(camera.lens.distortion))
    return project(matrix, np.asarray(rays, np.float64).reshape(pixels.shape))


def bent(camera: CameraMount, frame: Size, pixels: Matrix) -> Matrix:
    """The reverse of `straightened`."""
    if not camera.lens or not pixels.size:
        return pixels
    import cv2

    matrix = pinhole(camera, frame)
    rays = project(np.linalg.inv(matrix), pixels).reshape(-1, 1, 2)
    points = cv2.fisheye.distortPoints(rays, matrix, np.array(camera.lens.distortion))
    return np.asarray(points, np.float64).reshape(pixels.shape)
