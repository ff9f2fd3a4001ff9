"""Optional steps before the model. A checkpoint and its bundles record them, so training and serving agree."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Bands, Size, TopDown
from edge_agent.errors import BadFrameError
from edge_agent.imaging.geometry import Matrix


def to_view(top_down: TopDown, frame: Size) -> Matrix:
    """From pixels of `frame` to fractions of the view from above."""
    if not frame.has_shape_of(top_down.frame):
        raise BadFrameError(f"The model corrects the projection of {top_down.frame} frames, but this one is {frame}.")
    return np.array(top_down.matrix) @ np.diag([1 / frame.width, 1 / frame.height, 1])


def pseudo_rgb(bands: Bands, pixels: NDArray[Any]) -> NDArray[Any]:
    """R = red, G = NIR, B = red: leaves, bright in NIR and dark in red, come out green, and soil grey."""
    nir, red = (cv2.extractChannel(pixels, "bgr".index(channel)) for channel in (bands.nir, bands.red))
    return cv2.merge([red, nir, red])
