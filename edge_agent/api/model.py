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
