"""Sizes, and how a frame sits in a model's input."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_agent.api import LARGEST_STRIDE, Size

Floats = NDArray[np.float32]
Matrix = NDArray[np.floating[Any]]


class Placement(NamedTuple):
    """A frame scaled to `content` and centred in the input, as Ultralytics' letterbox does."""

    frame: Size
    content: Size
    left: int
    top: int
    warp: Matrix | None = None  # with projection correction: from frame pixels to input pixels

    @classmethod
    def of(cls, frame: Size, model_input: Size, stretch: bool = False) -> "Placement":
        if stretch:
            return cls(frame, model_input, 0, 0)
        scale = min(model_input.width / frame.width, model_input.height / frame.height)
        content = Size(max(1, round(frame.width * scale)), max(1, round(frame.height * scale)))
        left, top = (model_input.width - content.width) // 2, (model_input.height - content.height) // 2
        return cls(frame, content, left, top)

    def to_input(self, boxes: Matrix) -> Matrix:
        return boxes * self._scale + (self.left, self.top) * 2 if self.warp is None else _warped(self.warp, boxes)

    def to_frame(self, boxes: Matrix) -> Matrix:
        if self.warp is None:
            return (boxes - (self.left, self.top) * 2) / self._scale
        return _warped(np.linalg.inv(self.warp), boxes)

    @property
    def _scale(self) -> tuple[float, ...]:
        return (self.content.width / self.frame.width, self.content.height / self.frame.height) * 2


def corners_of(boxes: Matrix) -> Matrix:
    """(..., 4) boxes to (..., 4, 2) points, clockwise from the top left."""
    return boxes[..., [[0, 1], [2, 1], [2, 3], [0, 3]]]


def overlaps(first: Matrix, second: Matrix, of_first: bool = False) -> Matrix:
    """The area that each box shares with each other: over their union (IoU), or over the first's own."""
    rows, columns = first[:, np.newaxis], second[np.newaxis]
    shared = (
        (np.minimum(rows[..., 2:], columns[..., 2:]) - np.maximum(rows[..., :2], columns[..., :2])).clip(0).prod(-1)
    )
    own, other = ((boxes[..., 2:] - boxes[..., :2]).prod(-1) for boxes in (rows, columns))
    return shared / np.maximum(own if of_first else own + other - shared, 1e-9)


def project(homography: Matrix, points: Matrix) -> Matrix:
    moved = points @ homography[:, :2].T + homography[:, 2]
    return moved[..., :2] / moved[..., 2:]


def _warped(homography: Matrix, boxes: Matrix) -> Matrix:
    """Plants are round, so the middles of a box's sides are moved. Its corners would grow it on each trip."""
    corners = corners_of(boxes)
    middles = project(homography, (corners + np.roll(corners, 1, axis=-2)) / 2)
    return np.concatenate([middles.min(axis=-2), middles.max(axis=-2)], axis=-1)


def input_size_for(frame: Size, long_side: int) -> Size:
    """The smallest input that holds the frame at `long_side` pixels: padding costs time."""
    scale = long_side / max(frame)
    width, height = (math.ceil(max(1, round(side * scale)) / LARGEST_STRIDE) for side in frame)
    return Size(width * LARGEST_STRIDE, height * LARGEST_STRIDE)
