"""`bench peers`: our HTTP round trip beside Ultralytics' in-process decode and predict, on the same weights."""

import multiprocessing
import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import psutil

from bench import ultralytics_peer, workload
from bench.accuracy import served_scores
from bench.stopwatch import time_each
from edge_agent.board import identify_board
from edge_agent.boxes import SCORING_CONF
from edge_agent.client import Client
from edge_agent.errors import WeedsightError
from edge_agent.geometry import Size, input_size_for
from edge_agent.local_agent import local_agent
from edge_agent.model_input import ModelInput
from edge_agent.preprocessing import NO_PREPROCESSING
from edge_agent.runtimes import Precision, RuntimeName, usable_cores
from edge_agent.terminal import print_table, say, stdout
from exporters import evidence
from exporters.export import Export
from exporters.source import open_source
from groundtruth.crops import choose_crops
from groundtruth.dataset import Dataset
from groundtruth.scoring import predict, score
from groundtruth.writing import label_lines, write_config, write_example

_SET_UPS: tuple[tuple[RuntimeName, Precision], ...] = (("ncnn", "fp32"), ("openvino", "int8"))
_FRAMES_PER_ROUND, _UNTIMED_FRAMES = 20, 3
_SETTLE_SECONDS = 0.3  # for the last contender's threads to stop spinning


@dataclass
class Contender:
    name: str
    time_each: Callable[[Sequence[bytes]], list[float]]
    measure_ap50: Callable[[], float]
    pid: int
    start_s: float
    rounds_ms: list[float] = field(default_factory=list)

    def memory_mb(self) -> float:
        process = psutil.Process(self.pid)
        return sum(one.memory_info().rss for one in (process, *process.children(recursive=True))) / 1e6


class Race:
    def __init__(self, checkpoint: Path, dataset: Dataset, split: str, scratch: Path, stack: ExitStack) -> None:
        self._checkpoint, self._split, self._scratch, self._stack = checkpoint, split, scratch, stack
        self._source = open_source(checkpoint)
        if checkpoint.is_dir() or self._source.trained_input.preprocessing != NO_PREPROCESSING:
            raise WeedsightError("Ultralytics needs a checkpoint, and one trained without --top-down or --nir-red.")
        self._dataset = dataset.with_classes(self._source.classes)
        self._crops = choose_crops(self._source.classes, None, self._source.crops)
        self._samples = self._dataset.require_split(split)
        self._frames = workload.from_split(dataset, split)
        self._evidence = evidence.from_dataset(self._dataset)
        self._size = input_size_for(self._frames.description.size, max(self._source.trained_input.size))

    def run(self, rounds: int) -> dict[str, Any]:
        pairs = [
            (self._ours(runtime, precision), self._theirs(runtime, precision, self._size))
            for runtime, precision in _SET_UPS
        ]
        default = self._theirs("ncnn", "fp32", Size(*[max(self._size)] * 2))
        everyone = [*default, *(one for ours, theirs in pairs for one in (ours, *theirs))]
        say(f"Timing {len(everyone)} set-ups in {rounds} interleaved rounds.")
        for number in range(rounds):
            shuffler = random.Random(number)
            images = shuffler.choices(self._frames.images, k=_UNTIMED_FRAMES + _FRAMES_PER_ROUND)
            for contender in shuffler.sample(everyone, len(everyone)):
                time.sleep(_SETTLE_SECONDS)
                contender.rounds_ms.append(median(contender.time_each(images)[_UNTIMED_FRAMES:]))

        def fastest(contenders: list[Contender]) -> Contender:
            return min(contenders, key=lambda one: median(one.rounds_ms))

        rows = [_row(fastest(default))]
        for ours, theirs in pairs:
            rows += [_row(fastest(theirs)), _row(ours, fastest(theirs))]
        return {"board": identify_board().model_dump(), "frames": self._frames.description.model_dump(), "rows": rows}

    def _ours(self, runtime: RuntimeName, precision: Precision) -> Contender:
        bundle = self._scratch / f"ours-{runtime}"
        Export(self._source, runtime, precision, ModelInput(self._size), self._crops, self._evidence).write(bundle)
        start = perf_counter()
        agent = self._stack.enter_context(local_agent("--model", bundle))
        start_s, client = perf_counter() - start, self._stack.enter_context(Client(agent.url, deadline_ms=60_000))
        return Contender(
            f"Weedsight {runtime} {precision} {self._size}",
            lambda images: time_each(client.detect, images),
            lambda: served_scores(client, self._dataset, self._split).mean.ap50,
            agent.process.pid,
            start_s,
        )

    def _theirs(self, runtime: RuntimeName, precision: Precision, size: Size) -> list[Contender]:
        """With torch on one thread and on all, as either may be the faster; only that one is reported."""
        name = f"Ultralytics {runtime} {precision} {size}"
        say(f"Exporting {name}.")
        calibration = self._calibration_set() if precision == "int8" else None
        with _process() as exporter:
            job = exporter.submit(
                ultralytics_peer.export,
                self._checkpoint,
                self._scratch / name.replace(" ", "-"),
                runtime,
                size,
                calibration,
            )
            model = job.result()
        return [self._load_peer(name, model, size, threads) for threads in {1, usable_cores()}]

    def _load_peer(self, name: str, model: Path, size: Size, threads: int) -> Contender:
        start, process = perf_counter(), self._stack.enter_context(_process())
        pid = process.submit(ultralytics_peer.load, model, size, threads, self._frames.images[0]).result()

        def measure_ap50() -> float:
            found = predict(
                lambda image: process.submit(ultralytics_peer.detect, image.read_bytes(), SCORING_CONF).result(),
                self._samples,
            )
            return score(self._samples, found, self._source.classes, self._crops).mean.ap50

        def timer(images: Sequence[bytes]) -> list[float]:
            return process.submit(time_each, ultralytics_peer.detect, images).result()

        return Contender(name, timer, measure_ap50, pid, perf_counter() - start)

    def _calibration_set(self) -> Path:
        """Our calibration frames, copied: Ultralytics writes a cache beside the labels that it reads."""
        root, chosen = self._scratch / "calibration", set(self._evidence.calibration)
        for number, sample in enumerate(one for one in self._dataset.samples if one.image in chosen):
            lines = label_lines(sample.boxes, sample.class_ids, sample.size)
            for split in ("train", "val"):
                write_example(root, split, f"{number}{sample.image.suffix}", sample.image.read_bytes(), lines)
        write_config(root, self._dataset.names)
        return root


def print_race(race: dict[str, Any]) -> None:
    board, frames = race["board"], race["frames"]
    stdout.print(f"{board['model']}, {board['cores']} cores; {Size(*frames['size'])} frames from {frames['source']}")
    stdout.print("Medians of rounds. A speed-up is over the row above, with its range.")
    print_table(
        ["set-up", "ms", "speed-up", "AP50", "MB", "start s"],
        [
            [
                row["name"],
                f"{median(row['rounds_ms']):.1f}",
                f"{median(row['ratios']):.2f}x ({min(row['ratios']):.2f}-{max(row['ratios']):.2f})"
                if row["ratios"]
                else "",
                f"{row['ap50']:.3f}",
                f"{row['memory_mb']:.0f}",
                f"{row['start_s']:.1f}",
            ]
            for row in race["rows"]
        ],
    )


def _row(contender: Contender, peer: Contender | None = None) -> dict[str, Any]:
    ratios = [theirs / ours for theirs, ours in zip(peer.rounds_ms, contender.rounds_ms, strict=True)] if peer else []
    measured = {"memory_mb": contender.memory_mb(), "start_s": contender.start_s, "ap50": contender.measure_ap50()}
    return {"name": contender.name, "rounds_ms": contender.rounds_ms, "ratios": ratios, **measured}


def _process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
