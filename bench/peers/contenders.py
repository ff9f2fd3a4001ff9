"""Those who race: an agent over HTTP, or a peer in processes of its own."""

import multiprocessing
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from types import ModuleType

import psutil

from bench.accuracy import served_scores
from bench.peers import keep_to_cores, time_each
from edge_agent.api import SCORING_CONF, Size
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.hardware.board import usable_cores
from groundtruth.dataset import Dataset
from groundtruth.predicting import score_answers

CLIENTS = 4
_UNTIMED_FRAMES = 2

Caller = Callable[[Sequence[bytes]], list[float]]  # sends the images one by one, and gives each one's time in ms


class Contender(ABC):
    """One set-up in the race."""

    name: str
    pid: int
    pids_under_load: list[int]  # of the arrangement that its frames a second are measured with
    has_learnt = True  # random weights take as long, but get no score
    start_s: float
    _alone: Caller
    _together: list[Caller]

    def latency_ms(self, images: Sequence[bytes]) -> float:
        return median(self._alone([*images[:_UNTIMED_FRAMES], *images])[_UNTIMED_FRAMES:])

    def frames_a_second(self, images: Sequence[bytes]) -> float:
        """With all its callers at once, each sending every image."""
        with ThreadPoolExecutor(CLIENTS) as pool:
            start = perf_counter()
            answered = sum(map(len, pool.map(lambda caller: caller(images), self._together)))
            return answered / (perf_counter() - start)

    def peak_memory_mb(self, under_load: bool = False) -> float:
        parents = list(map(psutil.Process, self.pids_under_load if under_load else [self.pid]))
        processes = [one for parent in parents for one in (parent, *parent.children(recursive=True))]
        states = (Path(f"/proc/{one.pid}/status").read_text() for one in processes)
        return sum(int(peak) for state in states for peak in re.findall(r"VmHWM:\s*(\d+)", state)) * 1024 / 1e6

    @abstractmethod
    def score(self, dataset: Dataset, split: str, crops: Sequence[str]) -> float: ...


class Ours(Contender):
    def __init__(self, weights: str, options: Sequence[object], stack: ExitStack) -> None:
        with local_agent(*options):  # the first start times the runtimes, and a user sees it once
            pass
        start = perf_counter()
        agent = stack.enter_context(local_agent(*options))
        self.pid, self.start_s = agent.process.pid, perf_counter() - start
        self.pids_under_load = [self.pid]
        clients = [stack.enter_context(Client(agent.url, deadline_ms=60_000)) for _ in range(CLIENTS)]
        model = clients[0].info().model
        self.name = f"Weedsight, {weights}, {model.runtime} {model.precision}"
        self._together = [partial(time_each, one.detect if model.task == "detect" else one.classify) for one in clients]
        self._client, self._alone = clients[0], self._together[0]

    def refuses(self, image: bytes) -> bool:
        try:
            self._alone([image])
        except AgentError as error:
            if error.cause:
                return True
            raise
        return False

    def score(self, dataset: Dataset, split: str, crops: Sequence[str]) -> float:
        return served_scores(self._client, dataset, split).headline


class Peer(Contender):
    """Loaded with torch on one thread and on all, as either may be the faster. Only that one stays."""

    def __init__(
        self, name: str, tool: ModuleType, model: Path, size: Size, images: Sequence[bytes], stack: ExitStack
    ) -> None:
        self.name, self._tool, self._load, self._stack = name, tool, partial(tool.load, model, size), stack
        trials = []
        for threads in {1, usable_cores()}:
            start, process = perf_counter(), stack.enter_context(new_process())
            process.submit(self._load, threads).result()
            process.submit(tool.answer, images[0]).result()
            start_s = perf_counter() - start
            trials.append((median(self._caller_in(process)(images)), start_s, process))
        (self.trial_ms, self.start_s, self._process), *slower = sorted(trials, key=lambda trial: trial[0])
        for *_, process in slower:
            process.shutdown()
        self.pid = self._process.submit(os.getpid).result()
        self._alone, self._together = self._caller_in(self._process), []
        self.pids_under_load = [self.pid]

    def share_out_cores(self) -> None:
        """For frames a second, add processes on cores of their own. Sharing them, they would be slower than one."""
        cores = sorted(os.sched_getaffinity(0))
        count, self.pids_under_load = min(CLIENTS, len(cores)), []
        for share in (cores[first::count] for first in range(count)):
            process = self._stack.enter_context(new_process())
            process.submit(keep_to_cores, share).result()
            process.submit(self._load, len(share)).result()
            self._together.append(self._caller_in(process))
            self.pids_under_load.append(process.submit(os.getpid).result())

    def _caller_in(self, process: ProcessPoolExecutor) -> Caller:
        return lambda images: process.submit(time_each, self._tool.answer, images).result()

    def score(self, dataset: Dataset, split: str, crops: Sequence[str]) -> float:
        samples, process = dataset.in_split(split), self._process
        found = [process.submit(self._tool.answer, one.image.read_bytes(), SCORING_CONF).result() for one in samples]
        return score_answers(dataset.task, samples, found, dataset.names, crops).headline


def new_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
