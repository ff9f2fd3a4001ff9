"""Inputs of models that cannot take every multiple of 32 pixels."""

import math
from dataclasses import dataclass

from edge_agent.api import LARGEST_STRIDE, Preprocessing, Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging.model_input import ModelInput


@dataclass(frozen=True)
class CoarseInput(ModelInput):
    """For a model with a coarser level than usual. Each side must be a whole number of that level's cells."""

    stride: int = LARGEST_STRIDE

    def refitted(self, frame: Size, long_side: int | None, preprocessing: Preprocessing | None = None) -> ModelInput:
        fitted = ModelInput(self.size, self.preprocessing).refitted(frame, long_side, preprocessing)
        return ModelInput(_rounded_up(fitted.size, self.stride), fitted.preprocessing)


class FixedInput(ModelInput):
    """For a graph whose size is built into its layers."""

    def refitted(self, frame: Size, long_side: int | None, preprocessing: Preprocessing | None = None) -> ModelInput:
        if long_side not in (None, max(self.size)):
            raise WeedsightError(f"This graph's input is fixed at {self.size}. For another --imgsz, give its .pt file.")
        return ModelInput(self.size, preprocessing or self.preprocessing)


def for_stride(usual: ModelInput, stride: int) -> ModelInput:
    if stride <= LARGEST_STRIDE:
        return usual
    return CoarseInput(_rounded_up(usual.size, stride), usual.preprocessing, stride)


def _rounded_up(size: Size, stride: int) -> Size:
    return Size(*(math.ceil(side / stride) * stride for side in size))
