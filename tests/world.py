"""A pinhole camera by OpenCV's projectPoints, which shares no code with the product's geometry."""

from functools import reduce
from operator import xor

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


def nmea(body):
    return f"${body}*{reduce(xor, body.encode()):02X}\r\n".encode()


def gps_sentences(seconds, east_m, north_m, speed_mps, course_deg, kinds=("GGA", "RMC", "VTG")):
    """What a receiver near 52 N, 5 W says at one instant."""
    time = f"{int(seconds // 3600 % 24):02}{int(seconds // 60 % 60):02}{seconds % 60:05.2f}"
    place = f"52{30 + north_m / 111_277 * 60:010.7f},N,005{30 - east_m / 67_910 * 60:010.7f},W"
    knots, course = f"{speed_mps * 3600 / 1852:.3f}", f"{course_deg % 360:.2f}"
    bodies = {
        "GGA": f"GNGGA,{time},{place},4,12,0.8,10.0,M,47.0,M,,",
        "RMC": f"GNRMC,{time},A,{place},{knots},{course},010626,,,R",
        "VTG": f"GNVTG,{course},T,,M,{knots},N,{speed_mps * 3.6:.3f},K,D",
    }
    return [nmea(bodies[kind]) for kind in kinds]
