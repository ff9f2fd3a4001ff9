"""What other cameras and other light make of a picture: a colour cast, another tone curve, blur and noise."""

import random

import cv2
import numpy as np

from edge_agent.frames import Pixels

_MOST_CAST = 1.25  # each channel's gain, up or down
_MOST_GAMMA = 1.5
_MOST_HAZE = 0.3
_LEVELS = np.linspace(0, 1, 256)[:, None]


def through_another_camera(pixels: Pixels) -> Pixels:
    """Each change comes only now and then, so that most pictures keep the detail that small weeds are known by."""
    if random.random() < 0.3:
        gains = _MOST_CAST ** np.random.uniform(-1, 1, 3)  # noqa: NPY002
        haze = _MOST_HAZE * random.random() ** 2
        curves = (_LEVELS * gains) ** (_MOST_GAMMA ** random.uniform(-1, 1)) * (1 - haze) + haze * 0.7
        pixels = np.asarray(cv2.LUT(pixels, (255 * curves.clip(0, 1)).round().astype(np.uint8)[None]), np.uint8)
    if random.random() < 0.1:
        across, along = random.uniform(0.3, 1.3), random.uniform(0.3, 1.8)  # motion smears one way more
        pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), sigmaX=across, sigmaY=along), np.uint8)
    if random.random() < 0.05:
        noise = np.random.normal(0, random.uniform(2, 10), pixels.shape)  # noqa: NPY002
        pixels = (pixels + noise).clip(0, 255).astype(np.uint8)
    return pixels
