"""All the runs against one device, saved as they finish."""

import platform
import re
import threading
from dataclasses import dataclass, field
from datetime import datetime
from importlib import metadata
from pathlib import Path

from bench.accuracy import served_scores
from bench.report import render_report
from bench.results import BenchResult, Plan
from bench.targets import require_board
from bench.timing import DEADLINE_MS, timed_run
from bench.workload import Workload
from edge_agent.api import Rig
from edge_agent.client.devices import AgentAddress
from edge_agent.errors import WeedsightError
from edge_agent.spraying.rig import check_rig
from edge_agent.support.files import write_whole
from edge_agent.terminal import say
from groundtruth.dataset import Dataset

# The rig of docs/spraying.md, for the top speed when none is given.
EXAMPLE_RIG = Rig.model_validate(
    {
        "camera": {"height_m": 1.1, "tilt_deg": 25, "hfov_deg": 60},
        "boom": {
            "nozzles": 6,
            "spacing_m": 0.25,
            "behind_camera_m": 0.8,
            "valve_delay_ms": 20,
            "margin_m": 0.05,
            "crop_buffer_m": 0.02,
        },
    }
)
_REST_SECONDS = 0.5


@dataclass(frozen=True)
class Campaign:
    plan: Plan
    workload: Workload
    out: Path
    rig: Rig | None = None
    labelled: tuple[Dataset, str] | None = None  # with the split to score
    cancelled: threading.Event = field(default_factory=threading.Event)

    def measure(self, name: str, device: AgentAddress) -> tuple[BenchResult, Path]:
        """A failure after the first run is recorded in the result, which keeps the finished runs."""
        result = self._begin(name, device)
        path = None
        try:
            for number in range(self.plan.runs):
                run = timed_run(device, self.workload.images, self.plan, result.agent.model, number, self.cancelled)
                result.runs.append(run)
                path = path or self._claim_file(name)
                write_whole(path, result.model_dump_json())
                say(f"{name}: run {number + 1} of {self.plan.runs} done.")
                self.cancelled.wait(_REST_SECONDS)
            if self.labelled:
                with device.client(DEADLINE_MS) as client:
                    result.accuracy = {"split": self.labelled[1], **served_scores(client, *self.labelled).as_json()}
        except WeedsightError as error:
            if not path:
                raise
            result.error = f"Stopped after {len(result.runs)} of {self.plan.runs} runs, which are kept: {error}"
        assert path
        write_whole(path, result.model_dump_json())
        write_whole(path.with_suffix(".html"), render_report(result))
        return result, path

    def _begin(self, name: str, device: AgentAddress) -> BenchResult:
        with device.client(DEADLINE_MS) as client:
            info = client.info()
        require_board(name, info.board)
        if self.labelled:  # a class that does not match is better found now than after the runs
            self.labelled[0].require_task(info.model.task)
            self.labelled[0].with_classes(info.model.classes)
        rig = (self.rig or info.rig or EXAMPLE_RIG) if info.model.task == "detect" else None
        if rig:
            check_rig(rig, self.workload.description.size)
        return BenchResult(
            device=name,
            started=datetime.now().astimezone().isoformat(timespec="seconds"),
            agent=info,
            client_versions={"weedsight": metadata.version("weedsight"), "python": platform.python_version()},
            plan=self.plan,
            frames=self.workload.description,
            rig=rig,
            rig_source="--rig" if self.rig else "the agent's rig" if info.rig else "the example rig",
        )

    def _claim_file(self, name: str) -> Path:
        self.out.mkdir(parents=True, exist_ok=True)
        stem = f"{datetime.now():%Y%m%d-%H%M%S}-{re.sub(r'[^A-Za-z0-9]+', '-', name.rpartition('://')[2]).strip('-')}"
        while True:
            try:
                (path := self.out / f"{stem}.json").touch(exist_ok=False)
                return path
            except FileExistsError:
                stem += "+"
