"""Runs one variant of a bundle in a process of its own, so that a crash or a hang ends up in the report."""

import logging
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np
from pydantic import BaseModel

from edge_agent.bundles.bundle import Bundle, open_bundle
from edge_agent.bundles.loading import load_pipeline
from edge_agent.bundles.manifest import Variant
from edge_agent.errors import WeedsightError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.inference.detections import Detections
from edge_agent.scenes import Scene, make_scene

_FRAMES_TIMED = 10
_PATIENCE_SECONDS = 3600  # an engine may have to be built
_LOG_CHARACTERS = 8000
_SAME_PLANT_IOU = 0.5


class Trial(BaseModel):
    """How one variant did on a generated scene, with one thread for each core."""

    variant: str
    error: str | None = None
    load_s: float | None = None
    median_ms: dict[str, float] = {}  # of each stage
    plants_drawn: int | None = None  # None for a classifier, as are the next two
    plants_found: int | None = None  # in their place, whatever the class
    other_boxes: int | None = None
    log: str = ""  # the end of what the runtime printed


def try_variant(bundle: Bundle, variant: Variant) -> Trial:
    command = [sys.executable, "-X", "faulthandler", "-m", __name__, str(bundle.folder), str(variant)]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONSAFEPATH": "1"}  # as in the agent's workers
    try:
        done = subprocess.run(command, capture_output=True, env=environment, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired as late:
        trial, log = Trial(variant=str(variant), error=f"No answer in {_PATIENCE_SECONDS} s."), late.stderr or b""
    else:
        crashed = Trial(variant=str(variant), error=f"Its process died (exit status {done.returncode}).")
        trial, log = crashed if done.returncode else Trial.model_validate_json(done.stdout), done.stderr
    return trial.model_copy(update={"log": log.decode(errors="replace")[-_LOG_CHARACTERS:]})


def _run(bundle: Bundle, variant: Variant) -> Trial:
    start = perf_counter()
    pipeline = load_pipeline(bundle, variant)
    trial = Trial(variant=str(variant), load_s=round(perf_counter() - start, 1))
    scene = make_scene(1, bundle.manifest.usual_frame)
    frame = Frame(encode_jpeg(scene.pixels))
    answers = [pipeline.answer(frame) for _ in range(_FRAMES_TIMED)]
    for stage in answers[0].timing_ms:
        trial.median_ms[stage] = round(median(answer.timing_ms[stage] for answer in answers), 2)
    if isinstance(found := answers[-1].found, Detections):
        trial.plants_drawn = len(scene.boxes)
        trial.plants_found, trial.other_boxes = _count_matches(scene, found)
    return trial


def _count_matches(scene: Scene, found: Detections) -> tuple[int, int]:
    """The plants that have a box, and the boxes that have no plant."""
    plants, boxes = scene.boxes[:, np.newaxis], found.boxes[np.newaxis]
    shared = (np.minimum(plants, boxes)[..., 2:] - np.maximum(plants, boxes)[..., :2]).clip(0).prod(-1)
    areas = sum((one[..., 2:] - one[..., :2]).prod(-1) for one in (plants, boxes))
    matches = shared > _SAME_PLANT_IOU * (areas - shared)
    return int(matches.any(axis=1).sum()), int((~matches.any(axis=0)).sum())


def _main(folder: str, name: str) -> None:
    result = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # runtimes print where they like
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    bundle = open_bundle(Path(folder))
    try:
        trial = _run(bundle, next(variant for variant in bundle.manifest.variants if str(variant) == name))
    except WeedsightError as error:
        trial = Trial(variant=name, error=str(error))
    with result:
        result.write(trial.model_dump_json())


if __name__ == "__main__":
    _main(*sys.argv[1:])
