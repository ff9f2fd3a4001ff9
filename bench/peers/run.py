"""A race from start to end."""

import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from bench import workload
from bench.peers.contenders import Contender
from bench.peers.line_up import ALL_SET_UPS, Alternatives, LineUp, RaceExports
from bench.peers.race import race
from bench.peers.report import summarise_race
from bench.peers.untrained import untrained
from edge_agent import frames
from edge_agent.api import Precision, RuntimeName, Size
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.errors import WeedsightError
from edge_agent.hardware.board import identify_board
from edge_agent.imaging import decoding
from edge_agent.terminal import say
from exporters.checkpoint import checkpoint_file
from exporters.source import open_source
from groundtruth.dataset import Dataset, class_key
from groundtruth.leaks import say_leaks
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
    alternatives: Alternatives,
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
        if not checkpoint:
            say("No checkpoint, so a stock YOLO11n with random weights races. It takes as long, but has no score.")
        weights = checkpoint_file(checkpoint) if checkpoint else untrained("yolo11n", dataset.names, Path(scratch))
        source, split = open_source(weights), dataset.split_to_score(split)
        dataset.require_task(source.task)
        labelled, sent = dataset.with_classes(source.classes), workload.from_split(dataset, split)
        if not bundle and set(map(class_key, source.classes)) == set(open_bundle(STARTER).manifest.classes):
            bundle = STARTER
        exports = RaceExports(weights, source, labelled, sent.images[:_TRIAL_FRAMES], Path(scratch), stack)
        line_up = exports.line_up(set_ups, bundle, alternatives, has_learnt=bool(checkpoint))

        def score(one: Contender) -> float | None:
            return one.score(labelled, split, exports.crops) if one.has_learnt else None

        by_size = {str(sent.description.size): sent.images} | {str(size): _resized(sent.images, size) for size in sizes}
        by_size = {size: _seen_by_all(images, line_up, size) for size, images in by_size.items()}
        rows = race(line_up, by_size, rounds, score)
        say_leaks(dataset, split)
    result = {
        "format_version": 1,
        "board": identify_board().model_dump(),
        "frames": sent.description.model_dump(),
        "measure": HEADLINES[source.task],
        "rows": rows,
    }
    summarise_race(result).print()
    return result


def _seen_by_all(images: list[bytes], line_up: LineUp, size: str) -> list[bytes]:
    """Refusing a blind frame is quicker than answering it, so no such frame is timed."""
    seen = [image for image in images if not any(ours.refuses(image) for ours, _ in line_up.ours)]
    if not seen:
        raise WeedsightError(f"At {size}, every frame is refused as showing nothing usable.")
    return seen


def _resized(images: list[bytes], size: Size) -> list[bytes]:
    return [frames.encode_jpeg(np.asarray(cv2.resize(decoding.decode(one).pixels, size), np.uint8)) for one in images]
