"""A frame to a model's input."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent import frames
from edge_agent.errors import WeedsightError
from edge_agent.geometry import Matrix, Placement, Size, input_size_for
from edge_agent.preprocessing import NO_PREPROCESSING, Preprocessing

PADDING_GREY = 114

Prepared = tuple[frames.Pixels, Placement]


@dataclass(frozen=True)
class ModelInput:
    size: Size
    preprocessing: Preprocessing = NO_PREPROCESSING
    stretch: bool = False  # a classifier's photo fills the input, whatever its shape

    @classmethod
    def shaped_like(cls, frame: Size, long_side: int, preprocessing: Preprocessing) -> "ModelInput":
        return cls(input_size_for(preprocessing.view_of(frame), long_side), preprocessing)

    def refitted(self, frame: Size, long_side: int | None, preprocessing: Preprocessing | None = None) -> "ModelInput":
        """This input, for other frames or at another size."""
        long_side, preprocessing = long_side or max(self.size), preprocessing or self.preprocessing
        if not self.stretch:
            return self.shaped_like(frame, long_side, preprocessing)
        if preprocessing != NO_PREPROCESSING:
            raise WeedsightError("--top-down and --nir-red apply only to detectors.")
        return ModelInput(input_size_for(self.size, long_side), stretch=True)

    @property
    def usual_frame(self) -> Size:
        """A frame that this input was shaped for."""
        top_down = self.preprocessing.top_down
        return Placement.of(top_down.frame, Size(*[max(self.size)] * 2)).content if top_down else self.size

    def from_bytes(self, image: bytes) -> Prepared:
        return self.from_frame(frames.decode(image, self.size, self.stretch))

    def from_file(self, path: Path) -> Prepared:
        return self.from_frame(frames.read(path, self.size, self.stretch))

    def from_frame(self, frame: frames.Frame) -> Prepared:
        """Scale the frame into the input and pad the rest."""
        placement = Placement.of(self.preprocessing.view_of(frame.size), self.size, self.stretch)
        (width, height), left, top = placement.content, placement.left, placement.top
        pixels: NDArray[Any] = frame.pixels
        # Halving averages every pixel, as a reduced JPEG decode does; one big step would skip thin leaves.
        while pixels.shape[1] >= 2 * width and pixels.shape[0] >= 2 * height:
            pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2))
        if self.preprocessing.bands:
            pixels = self.preprocessing.bands.apply(pixels)

        if top_down := self.preprocessing.top_down:
            warp = np.array([[width, 0, left], [0, height, top], [0, 0, 1]]) @ top_down.to_view(frame.size)
            return self._warped(pixels, frame.size, warp), placement._replace(frame=frame.size, warp=warp)
        if pixels.shape[:2] != (height, width):
            pixels = cv2.resize(pixels, (width, height))
        canvas = np.full((self.size.height, self.size.width, 3), PADDING_GREY, np.uint8)
        canvas[top : top + height, left : left + width] = pixels
        return canvas, placement

    def _warped(self, pixels: NDArray[Any], frame: Size, warp: Matrix) -> frames.Pixels:
        enlarge = np.diag([frame.width / pixels.shape[1], frame.height / pixels.shape[0], 1])
        # OpenCV counts from pixels' centres; boxes count from their corners.
        to_corner = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
        matrix = np.linalg.inv(to_corner) @ warp @ enlarge @ to_corner
        return np.asarray(cv2.warpPerspective(pixels, matrix, self.size, borderValue=[PADDING_GREY] * 3), np.uint8)
