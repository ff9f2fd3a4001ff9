"""How a bundle treats real frames, and spoilt copies of them: python -m tests.measure_blind BUNDLE DATA...

A copy counts as safe if it is refused, or if at least half of the plants found in the original are found again or lie
in a part that is marked blind. Copies are made of test frames in which the model finds three labelled plants or more.
"""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from edge_agent.bundles.bundle import open_bundle
from edge_agent.bundles.loading import NO_PREFERENCE, choose_variant, load_pipeline
from edge_agent.errors import BlindFrameError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging import decoding
from edge_agent.imaging.geometry import overlaps
from edge_agent.terminal import print_table
from groundtruth.loading import load_usable
from tests.spoilings import SPOILINGS

FRAMES_SPOILT = 16


def real_fate(model, sample):
    try:
        return "marked" if model.prepare(Frame(sample.image.read_bytes())).blind else "seen"
    except BlindFrameError:
        return "refused"


def fate(model, image, plants):
    try:
        answer = model.answer(Frame(image))
    except BlindFrameError:
        return "refused"
    found = (overlaps(plants, answer.found.boxes) >= 0.3).any(axis=1)
    marked = overlaps(plants, np.reshape(answer.blind, (-1, 4)), of_first=True).sum(axis=1) >= 0.5
    if (found | marked).mean() < 0.5:
        return "lost"
    return "marked" if answer.blind else "kept"


def labelled_plants_found(model, sample):
    found = model.answer_file(sample.image).found.boxes
    return sample.boxes[(overlaps(sample.boxes, found) >= 0.3).any(axis=1)]


def measure(model, data):
    dataset, rng = load_usable([data], None, "detect"), np.random.default_rng(0)
    real = Counter((sample.split == "test", real_fate(model, sample)) for sample in dataset.samples)
    for is_test, splits in ((True, "test"), (False, "train and val")):
        refused, marked, seen = (real[is_test, kind] for kind in ("refused", "marked", "seen"))
        print(f"{data.name}, {splits}: of {refused + marked + seen} frames, {refused} refused and {marked} marked")
    unchecked = replace(model, sight_limits=None)
    frames = [(sample, labelled_plants_found(unchecked, sample)) for sample in dataset.in_split("test")]
    frames = [frames[index] for index in rng.permutation(len(frames)) if len(frames[index][1]) >= 3][:FRAMES_SPOILT]
    if not frames:
        print(f"{data.name}: the model finds too few plants in any test frame to spoil it")
        return
    fates = {name: Counter() for name in SPOILINGS}
    for sample, plants in frames:
        pixels = decoding.read(sample.image).pixels
        for name, (spoil, strengths) in SPOILINGS.items():
            fates[name].update(fate(model, encode_jpeg(spoil(pixels, rng, one)), plants) for one in strengths)
    fates["all"] = sum(fates.values(), Counter())
    kinds = ("refused", "marked", "kept", "lost")
    print_table(
        [f"{data.name}, {len(frames)} frames", *kinds, "safe"],
        [
            [name, *(count[kind] for kind in kinds), f"{1 - count['lost'] / count.total():.1%}"]
            for name, count in fates.items()
        ],
    )


if __name__ == "__main__":
    bundle = open_bundle(Path(sys.argv[1]))
    pipeline = load_pipeline(bundle, choose_variant(bundle, NO_PREFERENCE), threads=1)
    for path in sys.argv[2:]:
        measure(pipeline, Path(path))
