"""What the agent takes and gives over HTTP. The server and the client share these types."""

from collections.abc import Collection
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from edge_agent.board import Board
from edge_agent.boxes import DEFAULT_CONF, SCORING_CONF
from edge_agent.bundle import Accuracy, InputShape
from edge_agent.frames import PixelFormat
from edge_agent.pipeline import Task
from edge_agent.preprocessing import Preprocessing
from edge_agent.rig import Rig
from edge_agent.runtimes import Precision, RuntimeName
from edge_agent.telemetry import Telemetry

STAGES = ("queue", "decode", "infer", "post", "total")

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
    conf: float = Field(DEFAULT_CONF, ge=SCORING_CONF, le=1, description="The lowest score to report.")
    speed_mps: Speed | None = None
    age_ms: float = Field(0, ge=0, description="How old the frame was when it was sent.")
    sections: Sections | None = None


class Motion(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    speed_mps: Speed
    sections: Sections | None = None


class Detection(BaseModel):
    class_id: int
    label: str
    score: float
    box: tuple[float, float, float, float] = Field(description="x1, y1, x2, y2 in pixels of the upright frame.")


class KeepDry(BaseModel):
    """Milliseconds from the frame's capture, with the valve delay taken off."""

    nozzle: int
    open_ms: float
    close_ms: float


class Window(KeepDry):
    late: bool


class Unsprayed(BaseModel):
    detection: int = Field(description="An index into `detections`.")
    reason: Literal["crop", "section_off", "outside_boom"]
    covered: float = Field(description="The share of the weed's box that is sprayed all the same.")


class SprayPlan(BaseModel):
    windows: list[Window] = []
    keep_dry: list[KeepDry] = []
    unsprayed: list[Unsprayed] = []
    seen_ms: tuple[float, float] | None = Field(None, description="When the boom is over ground that this frame shows.")
    reason: Literal["standing still", "reversing"] | None = None


class Capture(BaseModel):
    """Only in results from the agent's own camera."""

    age_ms: float = Field(description="From the frame's capture to the sending of this result.")
    dropped: int = Field(description="Frames skipped since the start, because a newer one had come.")
    no_plan: str | None = Field(None, description="Why there is no `spray`.")


class Reply(BaseModel):
    frame_id: str | None = None
    model: str
    width: int
    height: int
    timing_ms: dict[str, float]


class DetectReply(Reply):
    detections: list[Detection]
    spray: SprayPlan | None = None
    capture: Capture | None = None


class ClassifyReply(Reply):
    class_id: int
    label: str
    score: float
    scores: dict[str, float] = Field(description="Of every class, in the model's order. They add up to 1.")


class Health(BaseModel):
    status: Literal["ok", "unavailable"]
    reason: str | None = None


class Failure(BaseModel):
    detail: str


class ModelInfo(BaseModel):
    id: str
    task: Task
    classes: list[str]
    crops: list[str]
    input: InputShape
    preprocessing: Preprocessing
    runtime: RuntimeName
    precision: Precision
    threads: int
    measured_ms: dict[str, float] = Field(description="Each set-up's time when this one was picked, if it was timed.")
    accuracy_at_export: Accuracy


class Info(BaseModel):
    board: Board
    model: ModelInfo
    versions: dict[str, str]
    telemetry: Telemetry
    rig: Rig | None
    limits: dict[str, int]


class Latency(BaseModel):
    mean: float
    p50: float
    p90: float
    p99: float
    max: float

    @classmethod
    def of(cls, samples: Collection[float]) -> "Latency":
        """Each percentile is a sample that really occurred, rounded towards the slower one."""
        values = np.fromiter(samples, float)
        p50, p90, p99 = np.percentile(values, [50, 90, 99], method="higher")
        return cls(mean=round(values.mean(), 3), p50=p50, p90=p90, p99=p99, max=values.max())


class CameraState(BaseModel):
    problem: str | None
    frames: int
    dropped: int
    reconnects: int


class Stats(BaseModel):
    uptime_s: float
    model: str
    health: Health
    requests: dict[str, int]
    restarts: int
    queue: int
    latency_ms: dict[str, Latency] = Field(description="Per stage, over the last 1000 frames.")
    telemetry: Telemetry
    camera: CameraState | None
