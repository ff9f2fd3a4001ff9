"""A benchmark's saved result: raw samples, with all that is needed to read them later."""

from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import BaseModel

from edge_agent.api import Boom, CameraMount, Info, Latency, Rig, Size, Telemetry
from edge_agent.spraying.rig import ground_seen, stretch_seen
from edge_agent.support.versioned import read_versioned

FORMAT_VERSION = 1
ROUND_TRIP, FROM_DUE = "round_trip", "from_due"
OVERLOADED = "overloaded"


class Plan(BaseModel):
    runs: int
    frames: int  # per run and camera, unless `minutes` is set
    warm_up: int
    fps: float | None = None  # a camera's pace; otherwise each frame follows the last answer
    minutes: float | None = None
    cameras: int = 1
    with_spray_plan: bool = False


class Frames(BaseModel):
    source: str
    count: int
    size: Size  # of the first
    digest: str


class Reading(Telemetry):
    at_s: float


class Run(BaseModel):
    seconds: float
    sent_s: list[float]
    samples_ms: dict[str, list[float]]
    detections: int
    refused: dict[str, int] = {}  # frames that got no answer, by cause
    readings: list[Reading]

    @property
    def answer_ms(self) -> list[float]:
        """What a sprayer waits: from when a frame was due, if frames were paced."""
        return self.samples_ms.get(FROM_DUE) or self.samples_ms[ROUND_TRIP]

    @property
    def throttled(self) -> bool | None:
        flags = [flag for one in self.readings for flag in (one.throttled, one.under_voltage) if flag is not None]
        events = {one.power_faults for one in self.readings} - {None}
        return any(flags) or len(events) > 1 if flags or events else None

    @property
    def joules_per_frame(self) -> float | None:
        # The first reading is from before the load.
        watts = [one.watts for one in self.readings[1:] if one.watts is not None]
        return fmean(watts) * self.seconds / len(self.sent_s) if watts else None


class Trial(BaseModel):
    """How the agent did with so many cameras."""

    cameras: int
    p99_ms: float
    shortfall: str | None  # why they are too many


class Capacity(BaseModel):
    limit_ms: float
    trials: list[Trial]

    @property
    def cameras(self) -> int:
        return max((trial.cameras for trial in self.trials if not trial.shortfall), default=0)


class BenchResult(BaseModel):
    """All that `bench run` measured on one device."""

    format_version: int = FORMAT_VERSION
    device: str
    started: str
    agent: Info
    client_versions: dict[str, str]
    plan: Plan
    frames: Frames
    rig: Rig | None  # None for a classifier
    rig_source: str
    runs: list[Run] = []
    accuracy: dict[str, Any] | None = None
    capacity: Capacity | None = None
    error: str | None = None

    def pooled_ms(self, stage: str) -> list[float]:
        return [sample for run in self.runs for sample in run.samples_ms[stage]]

    def top_speed_mps(self, run: Run) -> float:
        """The speed at which a p99 answer still comes in time for the nearest weed, and frames leave no gaps."""
        assert self.rig
        p99_ms = Latency.of(run.answer_ms).p99
        return min(self._top_speed_for(camera, self.rig.boom, p99_ms) for camera in self.rig.all_cameras)

    def _top_speed_for(self, camera: CameraMount, boom: Boom, p99_ms: float) -> float:
        frame = camera.frame or self.frames.size
        near, far = stretch_seen(camera, frame)
        lead_m = max(0, float(ground_seen(camera, frame)[:, 1].min()) + boom.behind_camera_m - boom.margin_m)
        in_time = 1000 * lead_m / (p99_ms + boom.valve_delay_ms + camera.latency_ms)
        without_gaps = 1000 * (far - near) / max(p99_ms, 1000 / self.plan.fps if self.plan.fps else 0)
        return float(min(in_time, without_gaps))


def read_result(path: Path) -> BenchResult:
    return read_versioned(path, BenchResult, "a result of 'bench run'")
