"""What an agent says about itself."""

import math
from collections.abc import Collection
from statistics import fmean
from typing import Literal

from pydantic import BaseModel, Field

from edge_agent.api.device import Board, Telemetry
from edge_agent.api.model import (
    Accuracy,
    InputShape,
    PlantSizes,
    Precision,
    Preprocessing,
    RuntimeName,
    SightLimits,
    Task,
)
from edge_agent.api.replies import DEFAULT_CONF
from edge_agent.api.rig import Rig


class Health(BaseModel):
    status: Literal["ok", "unavailable"]
    reason: str | None = None


class ModelInfo(BaseModel):
    id: str
    task: Task
    classes: list[str]
    crops: list[str]
    input: InputShape
    preprocessing: Preprocessing
    conf: float = Field(DEFAULT_CONF, description="The threshold where a request gives none.")
    sight_limits: SightLimits | None = Field(None, description="If they were measured for this model.")
    plant_sizes: PlantSizes | None = Field(None, description="If they were recorded.")
    runtime: RuntimeName
    precision: Precision
    threads: int
    workers: int = Field(1, description="The processes that share the cores when frames come together.")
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
        ordered = sorted(samples)
        p50, p90, p99 = (ordered[math.ceil(percent * (len(ordered) - 1) / 100)] for percent in (50, 90, 99))
        return cls(mean=round(fmean(ordered), 3), p50=p50, p90=p90, p99=p99, max=ordered[-1])


class CameraState(BaseModel):
    problem: str | None
    frames: int = Field(description="That have come.")
    answered: int = 0
    failed: int = Field(0, description="Damaged, blind, frozen, or of the wrong shape.")
    dropped: int = Field(description="Passed over for a newer one.")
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
    camera: CameraState | None = Field(description="The agent's own camera, if it has just one.")
    cameras: dict[str, CameraState] = {}
