"""The frame: what the agent is asked about, whether it came over HTTP, from a camera or from a file."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import simplejpeg
from numpy.typing import NDArray

from edge_agent.api import Motion, PixelFormat, Size

Pixels = NDArray[np.uint8]  # height x width x 3, in BGR order


class RawLayout(NamedTuple):
    size: Size
    format: PixelFormat


@dataclass(frozen=True)
class Frame:
    """A picture as it arrived, not yet decoded, with where and when it was taken."""

    data: bytes | memoryview  # an image file's bytes or, with `raw`, bare pixels
    raw: RawLayout | None = None
    id: str | None = None
    camera: str | None = None
    captured: float = field(default_factory=time.monotonic)
    motion: Motion | None = None

    @property
    def is_jpeg(self) -> bool:
        return not self.raw and self.data[:2] == b"\xff\xd8"

    @classmethod
    def of_pixels(cls, pixels: Pixels) -> "Frame":
        layout = RawLayout(Size(pixels.shape[1], pixels.shape[0]), "bgr" if pixels.ndim == 3 else "gray")
        return cls(np.ascontiguousarray(pixels).ravel().data, layout)


def encode_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    return bytes(simplejpeg.encode_jpeg(np.ascontiguousarray(pixels), quality, "BGR", "420"))
