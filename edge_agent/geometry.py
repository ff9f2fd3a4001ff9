"""Sizes, and how a frame sits in a model's input."""

import math
import re
from typing import NamedTuple

from edge_agent.errors import WeedsightError

LARGEST_STRIDE = 32


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @classmethod
    def parse(cls, text: str) -> "Size":
        match = re.fullmatch(r"\s*([1-9]\d{0,4})\s*[xX\u00d7]\s*([1-9]\d{0,4})\s*", text)
        if not match:
            raise WeedsightError(f"'{text}' is not a size. Write width x height, such as 1752x1064.")
        return cls(int(match[1]), int(match[2]))


class Placement(NamedTuple):
    """A frame scaled to `content` and centred in the input, as Ultralytics' letterbox does."""

    frame: Size
    content: Size
    left: int
    top: int

    @classmethod
    def of(cls, frame: Size, model_input: Size) -> "Placement":
        scale = min(model_input.width / frame.width, model_input.height / frame.height)
        content = Size(max(1, round(frame.width * scale)), max(1, round(frame.height * scale)))
        left, top = (model_input.width - content.width) // 2, (model_input.height - content.height) // 2
        return cls(frame, content, left, top)

    @property
    def scale(self) -> tuple[float, ...]:
        """Input pixels per frame pixel, for x1, y1, x2, y2."""
        return (self.content.width / self.frame.width, self.content.height / self.frame.height) * 2

    @property
    def offset(self) -> tuple[int, ...]:
        return (self.left, self.top) * 2


def input_size_for(frame: Size, long_side: int) -> Size:
    """The smallest input that holds the frame at `long_side` pixels: padding costs time."""
    scale = long_side / max(frame)
    width, height = (math.ceil(max(1, round(side * scale)) / LARGEST_STRIDE) for side in frame)
    return Size(width * LARGEST_STRIDE, height * LARGEST_STRIDE)
