"""What is asked about a frame, and what is answered."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from edge_agent.api.plan import SprayPlan
from edge_agent.errors import BlindCause

DEFAULT_CONF = 0.25
FAINT_CONF = 0.1  # a few such sightings of one plant add up to a sure one
SCORING_CONF = 0.001  # average precision needs the whole curve
CLOCK_HEADER = "Weedsight-Clock"  # the agent's clock at the start of /results/stream, as `sent_s` gives it later
STAGES = ("queue", "decode", "infer", "post", "total")

PixelFormat = Literal["bgr", "rgb", "bgra", "rgba", "gray", "yuyv", "uyvy", "nv12", "i420"]
Box = tuple[float, float, float, float]
Speed = Annotated[float, Field(ge=-30, le=30, description="Ground speed; negative when reversing.")]
Sections = Annotated[str, Field(pattern="^[01]{1,512}$", description="A digit per nozzle from the left; 0 is off.")]


class FrameQuery(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)  # a misspelt speed must not pass unnoticed

    frame_id: str | None = Field(None, max_length=200, description="Given back as it came.")
    deadline_ms: float | None = Field(None, gt=0, description="Skip the frame if it has queued this long.")
    format: PixelFormat | None = Field(None, description="For raw pixels, with width and height.")
    width: int | None = Field(None, gt=0)
    height: int | None = Field(None, gt=0)


class DetectQuery(FrameQuery):
    conf: float | None = Field(None, ge=SCORING_CONF, le=1, description="The lowest score. Default: the model's.")
    camera: str | None = Field(None, min_length=1, max_length=60, description="Which of the rig's cameras took it.")
    speed_mps: Speed | None = None
    age_ms: float = Field(0, ge=0, description="How old the frame was when it was sent.")
    sections: Sections | None = None


class Motion(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    speed_mps: Speed
    yaw_rate_dps: float = Field(0, ge=-180, le=180, description="Positive to the right. For the boom's controller.")
    sections: Sections | None = None


class Detection(BaseModel):
    class_id: int
    label: str
    score: float
    box: Box = Field(description="x1, y1, x2, y2 in pixels of the upright frame.")


class SeenMotion(BaseModel):
    """The mean motion between two earlier frames, from how the ground moved in them."""

    speed_mps: float
    yaw_rate_dps: float
    slip_mps: float
    since_ms: float = Field(description="The first frame's capture, from that of this result's frame.")
    until_ms: float


class Capture(BaseModel):
    """Only in results from the agent's own camera."""

    age_ms: float = Field(description="From the frame's capture to the sending of this result.")
    sent_s: float | None = Field(None, description="The agent's clock at the sending, to tell a delay on the way.")
    motion: Motion | None = Field(None, description="What was last posted to /speed, if it was fresh.")
    seen_motion: SeenMotion | None = Field(None, description="While a listener asks for it, if the pictures tell.")
    dropped: int = Field(description="Frames skipped since the start, because a newer one had come.")
    no_plan: str | None = Field(None, description="Why there is no `spray`.")


class Reply(BaseModel):
    frame_id: str | None = None
    camera: str | None = None
    model: str
    width: int
    height: int
    timing_ms: dict[str, float]


class DetectReply(Reply):
    detections: list[Detection]
    unlisted: int | None = Field(None, description="How many more weeds there are. The plan has them all.")
    faint: list[Detection] | None = Field(None, description="In events: plants that score from 0.1 to the threshold.")
    blind: list[Box] = Field([], description="Parts of the frame that show nothing usable: no weed there is known.")
    spray: SprayPlan | None = None
    capture: Capture | None = None


class ClassifyReply(Reply):
    class_id: int
    label: str
    score: float
    scores: dict[str, float] = Field(description="Of every class, in the model's order. They add up to 1.")


class Failure(BaseModel):
    detail: str
    cause: BlindCause | None = Field(None, description="Why a whole frame shows nothing that the model could use.")
    camera: str | None = None
