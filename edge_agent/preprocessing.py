"""Optional steps before the model. A checkpoint and its bundles record them, so training and serving agree."""

from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from edge_agent.errors import BadFrameError, WeedsightError
from edge_agent.geometry import Matrix, Size
from edge_agent.rig import Rig, pixels_to_ground, read_rig

Channel = Literal["r", "g", "b"]
Row = tuple[float, float, float]


class TopDown(BaseModel, frozen=True):
    """Projection correction: a tilted frame as it would look from straight above."""

    frame: Size
    view: Size
    matrix: tuple[Row, Row, Row]  # from fractions of the frame to fractions of the view

    @classmethod
    def for_rig(cls, rig: Rig, frame: Size) -> "TopDown":
        ground = rig.ground_seen(frame)
        (left, near), (right, far) = ground.min(axis=0), ground.max(axis=0)
        width, depth = right - left, far - near
        to_view = np.array([[1 / width, 0, -left / width], [0, -1 / depth, far / depth], [0, 0, 1]])
        matrix = to_view @ pixels_to_ground(rig.camera, frame) @ np.diag([*frame, 1])
        view = Size(round(max(frame) * width / max(width, depth)), round(max(frame) * depth / max(width, depth)))
        return cls(frame=frame, view=view, matrix=(matrix / matrix[2, 2]).tolist())

    def to_view(self, frame: Size) -> Matrix:
        """From pixels of `frame` to fractions of the view."""
        if not frame.has_shape_of(self.frame):
            raise BadFrameError(f"The model corrects the projection of {self.frame} frames, but this one is {frame}.")
        return np.array(self.matrix) @ np.diag([1 / frame.width, 1 / frame.height, 1])


class Bands(BaseModel, frozen=True):
    """Pseudo-RGB from the two channels of a frame that hold near-infrared and red."""

    nir: Channel
    red: Channel

    @classmethod
    def parse(cls, text: str) -> "Bands":
        channels = [part.strip() for part in text.lower().split(",")]
        if len(channels) != 2 or len(set(channels) & set("rgb")) != 2:
            raise WeedsightError(
                f"--nir-red takes two different channels out of r, g and b, such as b,r, not '{text}'."
            )
        return cls.model_validate({"nir": channels[0], "red": channels[1]})

    def apply(self, pixels: NDArray[Any]) -> NDArray[Any]:
        """R = red, G = NIR, B = red: leaves, bright in NIR and dark in red, come out green, and soil grey."""
        nir, red = (cv2.extractChannel(pixels, "bgr".index(channel)) for channel in (self.nir, self.red))
        return cv2.merge([red, nir, red])


class Preprocessing(BaseModel, frozen=True):
    top_down: TopDown | None = None
    bands: Bands | None = None

    def view_of(self, frame: Size) -> Size:
        """The shape of the picture that the model gets."""
        return self.top_down.view if self.top_down else frame


NO_PREPROCESSING = Preprocessing()


def preprocessing_from(
    rig_file: Path | None, nir_red: str | None, frame: Size, recorded: Preprocessing = NO_PREPROCESSING
) -> Preprocessing:
    """The steps that the command line asks for, and otherwise those that the model records."""
    return Preprocessing(
        top_down=TopDown.for_rig(read_rig(rig_file), frame) if rig_file else recorded.top_down,
        bands=Bands.parse(nir_red) if nir_red else recorded.bands,
    )
