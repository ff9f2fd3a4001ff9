"""A frame to a model's input."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import NO_PREPROCESSING, Preprocessing, Size
from edge_agent.errors import WeedsightError
from edge_agent.frames import Frame, Pixels
from edge_agent.imaging import decoding
from edge_agent.imaging.geometry import Matrix, Placement, input_size_for
from edge_agent.imaging.preprocessing import pseudo_rgb, to_view

PADDING_GREY = 114

Prepared = tuple[Pixels, Placement]


@dataclass(frozen=True)
class ModelInput:
    """A model's input: frames keep their shape in it, and the rest is padded."""

    size: Size
    preprocessing: Preprocessing = NO_PREPROCESSING
    stretch: ClassVar[bool] = False

    @classmethod
    def shaped_like(cls, frame: Size, long_side: int, preprocessing: Preprocessing) -> "ModelInput":
        return cls(input_size_for(preprocessing.view_of(frame), long_side), preprocessing)

    def refitted(self, frame: Size, long_side: int | None, preprocessing: Preprocessing | None = None) -> "ModelInput":
        """This input, for other frames or at another size."""
        return self.shaped_like(frame, long_side or max(self.size), preprocessing or self.preprocessing)

    @property
    def usual_frame(self) -> Size:
        """A frame that this input was shaped for."""
        top_down = self.preprocessing.top_down
        return Placement.of(top_down.frame, Size(*[max(self.size)] * 2)).content if top_down else self.size

    def decoded(self, frame: Frame) -> decoding.Picture:
        return decoding.of_frame(frame, self.size, self.stretch)

    def from_frame(self, frame: Frame) -> Prepared:
        return self.from_picture(self.decoded(frame))

    def from_bytes(self, image: bytes) -> Prepared:
        return self.from_picture(decoding.decode(image, self.size, self.stretch))

    def from_file(self, path: Path) -> Prepared:
        return self.from_picture(decoding.read(path, self.size, self.stretch))

    def from_picture(self, picture: decoding.Picture) -> Prepared:
        return self.placed(self.scaled(picture), picture.size)

    def scaled(self, picture: decoding.Picture) -> Pixels:
        """The frame at the model's scale and in its colours, not yet warped or padded."""
        width, height = self.placement(picture.size).content
        pixels: NDArray[Any] = picture.pixels
        # Halving averages every pixel, as a reduced JPEG decode does; one big step would skip thin leaves.
        while pixels.shape[1] >= 2 * width and pixels.shape[0] >= 2 * height:
            pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2))
        if self.preprocessing.bands:
            pixels = pseudo_rgb(self.preprocessing.bands, pixels)
        if not self.preprocessing.top_down and pixels.shape[:2] != (height, width):
            pixels = cv2.resize(pixels, (width, height))
        return pixels

    def placed(self, scaled: Pixels, frame: Size) -> Prepared:
        """A new input that holds the scaled frame, with the rest padded."""
        placement = self.placement(frame)
        if placement.warp is not None:
            return self._warped(scaled, frame, placement.warp), placement
        (width, height), left, top = placement.content, placement.left, placement.top
        bottom, right = self.size.height - height - top, self.size.width - width - left
        canvas = cv2.copyMakeBorder(scaled, top, bottom, left, right, cv2.BORDER_CONSTANT, value=[PADDING_GREY] * 3)
        return np.asarray(canvas, np.uint8), placement

    def placement(self, frame: Size) -> Placement:
        placement = Placement.of(self.preprocessing.view_of(frame), self.size, self.stretch)
        if not (top_down := self.preprocessing.top_down):
            return placement
        (width, height), left, top = placement.content, placement.left, placement.top
        warp = np.array([[width, 0, left], [0, height, top], [0, 0, 1]]) @ to_view(top_down, frame)
        return placement._replace(frame=frame, warp=warp)

    def _warped(self, pixels: NDArray[Any], frame: Size, warp: Matrix) -> Pixels:
        enlarge = np.diag([frame.width / pixels.shape[1], frame.height / pixels.shape[0], 1])
        # OpenCV counts from pixels' centres; boxes count from their corners.
        to_corner = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
        matrix = np.linalg.inv(to_corner) @ warp @ enlarge @ to_corner
        return np.asarray(cv2.warpPerspective(pixels, matrix, self.size, borderValue=[PADDING_GREY] * 3), np.uint8)


class StretchedInput(ModelInput):
    """An input that every picture fills, whatever its shape."""

    stretch = True

    def refitted(self, frame: Size, long_side: int | None, preprocessing: Preprocessing | None = None) -> ModelInput:
        if preprocessing not in (None, NO_PREPROCESSING):
            raise WeedsightError("--top-down and --nir-red apply only to detectors.")
        return StretchedInput(input_size_for(self.size, long_side or max(self.size)))
