"""A pinhole camera by OpenCV's projectPoints, which shares no code with the product's geometry."""

import cv2
import numpy as np


def photograph(right_ahead_m, frame, height_m=1.1, tilt_deg=25, hfov_deg=60):
    """Ground points, in metres right and ahead of the point below the camera, to pixels."""
    points = np.asarray(right_ahead_m, float)
    focal = frame[0] / 2 / np.tan(np.radians(hfov_deg / 2))
    lens = np.array([[focal, 0, frame[0] / 2], [0, focal, frame[1] / 2], [0, 0, 1]])
    # A half turn about the x axis looks straight down, with the top of the frame ahead.
    turn = np.array([np.radians(180 - tilt_deg), 0, 0])
    from_camera = np.c_[points.reshape(-1, 2), np.full(points.size // 2, -height_m)]
    return cv2.projectPoints(from_camera, turn, np.zeros(3), lens, None)[0].reshape(points.shape)
