"""A race from start to end."""

import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from bench import workload
from bench.peers.contenders import Contender
from bench.peers.line_up import ALL_SET_UPS, RaceExports
from bench.peers.race import print_race, race
from edge_agent import frames
from edge_agent.api import Precision, RuntimeName, Size
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.errors import WeedsightError
from edge_agent.hardware.board import identify_board
from edge_agent.imaging import decoding
from edge_agent.terminal import print_line, say
from exporters.checkpoint import Checkpoint
from exporters.source import open_source
from exporters.yolo import DetectionModel
from groundtruth.dataset import Dataset, class_key
from groundtruth.loading import load_usable
from groundtruth.predicting import HEADLINES
from groundtruth.writing import write_scenes

_TRIAL_FRAMES = 8


def run_race(
    checkpoint: Path | None,
    dataset: Dataset | None,
    split: str | None,
    bundle: Path | None,
    only: tuple[RuntimeName | None, Precision | None],
    sizes: Sequence[Size],
    rounds: int,
) -> dict[str, Any]:
    set_ups = [one for one in ALL_SET_UPS if all(asked in (None, has) for asked, has in zip(only, one, strict=True))]
    if not set_ups:
        raise WeedsightError(f"Those that can race are: {', '.join(map(' '.join, ALL_SET_UPS))}.")
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        if not dataset:
            say("No --data, so generated scenes are sent. A real camera's frames may decode slower.")
            write_scenes(Path(scratch, "scenes"), {"train": 16, "val": 8, "test": 12}, Size(1280, 720))
            dataset = load_usable([Path(scratch, "scenes")])
        weights = checkpoint or _untrained(dataset, Path(scratch, "yolo11n.pt"))
        source, split = open_source(weights), dataset.split_to_score(split)
        dataset.require_task(source.task)
        labelled, sent = dataset.with_classes(source.classes), workload.from_split(dataset, split)
        if not bundle and set(map(class_key, source.classes)) == set(open_bundle(STARTER).manifest.classes):
            bundle = STARTER
        exports = RaceExports(weights, source, labelled, sent.images[:_TRIAL_FRAMES], Path(scratch), stack)
        line_up = exports.line_up(set_ups, bundle)

        def score(one: Contender) -> float | None:
            is_trained = checkpoint or (bundle and one is line_up.ours[-1][0])
            return one.score(labelled, split, exports.crops) if is_trained else None

        by_size = {str(sent.description.size): sent.images} | {str(size): _resized(sent.images, size) for size in sizes}
        rows = race(line_up, by_size, rounds, score)
    board = identify_board()
    print_line(f"{board.model}, {board.cores} cores; frames from {sent.description.source}")
    print_race(rows, HEADLINES[source.task])
    return {"format_version": 1, "board": board.model_dump(), "frames": sent.description.model_dump(), "rows": rows}


def _untrained(dataset: Dataset, path: Path) -> Path:
    say("No checkpoint, so a stock YOLO11n with random weights races. It takes as long, but has no score.")
    torch.manual_seed(0)
    model = DetectionModel("yolo11n.yaml", nc=len(dataset.names), verbose=False).train()
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    model(torch.rand(2, 3, 256, 256))  # or values shrink layer by layer, to sizes that CPUs are slow at
    Checkpoint(model, dataset.names, open_bundle(STARTER).manifest.model_input, None).save(path)
    return path


def _resized(images: list[bytes], size: Size) -> list[bytes]:
    return [frames.encode_jpeg(np.asarray(cv2.resize(decoding.decode(one).pixels, size), np.uint8)) for one in images]
