"""All the runs against one device, saved as they finish."""

import itertools
import platform
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from importlib import metadata
from pathlib import Path

from bench.accuracy import served_scores
from bench.capacity import CAMERA_FPS, find_capacity
from bench.report import render_report
from bench.results import BenchResult, Plan, Run
from bench.targets import require_board
from bench.timing import DEADLINE_MS, TimedRun
from bench.workload import Workload
from edge_agent.api import Info, Rig
from edge_agent.client.devices import AgentAddress
from edge_agent.errors import WeedsightError
from edge_agent.spraying.rig import EXAMPLE_RIG, RigError, check_rig, ground_seen, read_rig
from edge_agent.support.files import write_whole
from edge_agent.terminal import say
from groundtruth.dataset import Dataset

_REST_SECONDS = 0.5


@dataclass(frozen=True)
class Campaign:
    """What to measure, for any number of devices."""

    plan: Plan
    workload: Workload
    out: Path
    rig: Rig | None = None
    labelled: tuple[Dataset, str] | None = None  # with the split to score
    p99_limit_ms: float | None = None  # if set, up to `plan.cameras` are tried, to find how many can be served
    cancelled: threading.Event = field(default_factory=threading.Event)

    def measure(self, name: str, device: AgentAddress) -> tuple[BenchResult, Path]:
        """A failure after the first run is recorded in the result, which keeps the finished runs."""
        result = self._begin(name, device)
        path = None
        try:
            if self.p99_limit_ms:
                self._search(name, device, result)
                path = self._claim_file(name)
            else:
                for run in self._runs(name, device, result.agent, result.plan):
                    result.runs.append(run)
                    path = path or self._claim_file(name)
                    write_whole(path, result.model_dump_json())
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

    def _runs(self, name: str, device: AgentAddress, agent: Info, plan: Plan) -> Iterator[Run]:
        for number in range(plan.runs):
            yield TimedRun(device, agent, self.workload.images, plan, number, self.cancelled).measure()
            load = f" with {plan.cameras} cameras" if plan.cameras > 1 else ""
            say(f"{name}: run {number + 1} of {plan.runs}{load} done.")
            self.cancelled.wait(_REST_SECONDS)

    def _search(self, name: str, device: AgentAddress, result: BenchResult) -> None:
        """The result keeps the runs with the most cameras that were served, or else those with one."""
        assert self.p99_limit_ms
        tried: dict[int, tuple[Plan, list[Run]]] = {}

        def runs_with(cameras: int) -> list[Run]:
            plan = result.plan.model_copy(update={"cameras": cameras, "fps": CAMERA_FPS})
            tried[cameras] = plan, list(self._runs(name, device, result.agent, plan))
            return tried[cameras][1]

        result.capacity = find_capacity(runs_with, self.plan.cameras, self.p99_limit_ms)
        result.plan, result.runs = tried[max(1, result.capacity.cameras)]

    def _can_plan(self, rig: Rig | None) -> bool:
        """A sprayer asks for a plan with every frame, so the benchmark does too, if the agent's rig allows."""
        if not rig:
            return False
        try:
            for camera, size in itertools.product(rig.all_cameras, self.workload.sizes):
                ground_seen(camera, size)
        except RigError:
            return False
        return True

    def _begin(self, name: str, device: AgentAddress) -> BenchResult:
        with device.client(DEADLINE_MS) as client:
            info = client.info()
        require_board(name, info.board)
        if self.labelled:  # a class that does not match is better found now than after the runs
            self.labelled[0].require_task(info.model.task)
            self.labelled[0].with_classes(info.model.classes)
        example = read_rig(EXAMPLE_RIG)
        rig = (self.rig or info.rig or example) if info.model.task == "detect" else None
        if rig:
            check_rig(rig, self.workload.description.size)
        return BenchResult(
            device=name,
            started=datetime.now().astimezone().isoformat(timespec="seconds"),
            agent=info,
            client_versions={"weedsight": metadata.version("weedsight"), "python": platform.python_version()},
            plan=self.plan.model_copy(update={"with_spray_plan": self._can_plan(info.rig)}),
            frames=self.workload.description,
            rig=rig,
            rig_source="--rig" if self.rig else "the example rig" if rig == example else "the agent's rig",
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
