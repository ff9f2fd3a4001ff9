"""Those who race: an agent over HTTP, or a peer in processes of its own."""

import multiprocessing
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import perf_counter
from types import ModuleType

import psutil

from bench.accuracy import served_scores
from bench.peers import time_each
from edge_agent.boxes import SCORING_CONF
from edge_agent.client import Client
from edge_agent.geometry import Size
from edge_agent.local_agent import local_agent
from edge_agent.runtimes import usable_cores
from groundtruth.dataset import Dataset
from groundtruth.predicting import score_answers

CLIENTS = 4
_UNTIMED_FRAMES = 2


class Contender(ABC):
    name: str
    pid: int
    start_s: float

    def latency_ms(self, images: Sequence[bytes]) -> float:
        return median(self._time_each([*images[:_UNTIMED_FRAMES], *images], 0)[_UNTIMED_FRAMES:])

    def frames_a_second(self, images: Sequence[bytes]) -> float:
        """With all its callers at once, each sending every image."""
        with ThreadPoolExecutor(self._callers) as pool:
            start = perf_counter()
            answered = sum(map(len, pool.map(self._time_each, [images] * self._callers, range(self._callers))))
            return answered / (perf_counter() - start)

    def peak_memory_mb(self) -> float:
        process = psutil.Process(self.pid)
        states = (Path(f"/proc/{one.pid}/status").read_text() for one in (process, *process.children(recursive=True)))
        return sum(int(peak) for state in states for peak in re.findall(r"VmHWM:\s*(\d+)", state)) * 1024 / 1e6

    @property
    @abstractmethod
    def _callers(self) -> int: ...

    @abstractmethod
    def _time_each(self, images: Sequence[bytes], caller: int) -> list[float]: ...

    @abstractmethod
    def score(self, dataset: Dataset, split: str, crops: Sequence[str]) -> float: ...


class Ours(Contender):
    def __init__(self, weights: str, options: Sequence[object], stack: ExitStack) -> None:
        with local_agent(*options):  # the first start times the runtimes, and a user sees it once
            pass
        start = perf_counter()
        agent = stack.enter_context(local_agent(*options))
        self.pid, self.start_s = agent.process.pid, perf_counter() - start
        self._clients = [stack.enter_context(Client(agent.url, deadline_ms=60_000)) for _ in range(CLIENTS)]
        self._model = self._clients[0].info().model
        self.name = f"Weedsight, {weights}, {self._model.runtime} {self._model.precision}"

    @property
    def _callers(self) -> int:
        return len(self._clients)

    def _time_each(self, images: Sequence[bytes], caller: int) -> list[float]:
        client = self._clients[caller]
        return time_each(client.detect if self._model.task == "detect" else client.classify, images)

    def score(self, dataset: Dataset, split: str, crops: Sequence[str]) -> float:
        return served_scores(self._clients[0], dataset, split).headline


class Peer(Contender):
    """Loaded with torch on one thread and on all, as either may be the faster. Only that one's figures count."""

    def __init__(
        self, name: str, tool: ModuleType, model: Path, size: Size, images: Sequence[bytes], stack: ExitStack
    ) -> None:
        self.name, self._tool, trials = name, tool, []
        for threads in {1, usable_cores()}:
            start, process = perf_counter(), stack.enter_context(new_process())
            process.submit(tool.load, model, size, threads).result()
            process.submit(tool.answer, images[0]).result()
            start_s = perf_counter() - start
            trials.append((median(process.submit(time_each, tool.answer, images).result()), start_s, process))
        trials.sort(key=lambda trial: trial[0])
        self._processes, self.start_s = [trial[2] for trial in trials], trials[0][1]
        self.pid = self._processes[0].submit(os.getpid).result()

    @property
    def _callers(self) -> int:
        return len(self._processes)

    def _time_each(self, images: Sequence[bytes], caller: int) -> list[float]:
        return self._processes[caller].submit(time_each, self._tool.answer, images).result()

    def score(self, dataset: Dataset, split: str, crops: Sequence[str]) -> float:
        samples, process = dataset.in_split(split), self._processes[0]
        found = [process.submit(self._tool.answer, one.image.read_bytes(), SCORING_CONF).result() for one in samples]
        return score_answers(dataset.task, samples, found, dataset.names, crops).headline


def new_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
