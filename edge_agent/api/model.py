"""What a manifest and /info both say about a model."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from edge_agent.api.size import Size

LARGEST_STRIDE = 32

Task = Literal["detect", "classify"]
RuntimeName = Literal["engine", "openvino", "ncnn", "onnx"]
Precision = Literal["fp32", "fp16", "int8"]
Channel = Literal["r", "g", "b"]
Row = tuple[float, float, float]
Limit = Annotated[float, Field(ge=0, le=255)]
Side = Annotated[int, Field(gt=0, le=8192, multiple_of=LARGEST_STRIDE)]


class InputShape(BaseModel):
    width: Side
    height: Side


class Accuracy(BaseModel):
    """The export gate's finding. With no labels, the source's own answers stand in for them."""

    against: Literal["labels", "source"]
    measured_with: RuntimeName  # for an engine exported with no GPU, its graph in ONNX Runtime
    images: int
    source_score: float | None  # a detector's mAP50, or a classifier's accuracy
    score: float | None
    output_error: float


class SightLimits(BaseModel, frozen=True):
    """The least that a frame must have, at the model's scale, for the model to see in it. 0 turns a check off.

    The defaults are for models whose own were not measured. Levels run from 0 to 255.
    """

    light: Limit = Field(45, description="The mean level.")
    headroom: Limit = Field(80, description="From the shadows, one standard deviation below the mean, up to white.")
    contrast: Limit = Field(0.05, description="The levels' standard deviation over their mean.")
    signal_to_noise: Limit = Field(8, description="The mean level over the change in hue from pixel to pixel.")
    colour: Limit = Field(3.5, description="How far red and blue are from green, together.")
    sharpness: Limit = Field(0.12, description="Fine detail against coarse, from 0 to 1, in the worst direction.")
    steadiness: Limit = Field(0.55, description="Fine detail in the worst direction, over that at right angles to it.")
    part_light: Limit = Field(15, description="The mean level of a part: a square 15% of the frame long.")
    part_headroom: Limit = Field(10, description="From a part's mean level up to white.")
    part_detail: Limit = Field(2, description="A part's mean change in level from pixel to pixel.")


class PlantSizes(BaseModel, frozen=True):
    """The long sides of the boxes that a model learnt from, in pixels of its input. 96% lie in this range."""

    smallest: float
    median: float
    largest: float


class TopDown(BaseModel, frozen=True):
    """Projection correction: a tilted frame as it would look from straight above."""

    frame: Size
    view: Size
    matrix: tuple[Row, Row, Row]  # from fractions of the frame to fractions of the view


class Bands(BaseModel, frozen=True):
    """Pseudo-RGB from the two channels of a frame that hold near-infrared and red."""

    nir: Channel
    red: Channel


class Preprocessing(BaseModel, frozen=True):
    top_down: TopDown | None = None
    bands: Bands | None = None

    def view_of(self, frame: Size) -> Size:
        """The shape of the picture that the model gets."""
        return self.top_down.view if self.top_down else frame


NO_PREPROCESSING = Preprocessing()
