"""Fills in the splits that a set of class photos lacks, class by class and the same on every read."""

import hashlib
from collections import defaultdict
from dataclasses import replace

from edge_agent.terminal import say
from groundtruth.dataset import SHARES, UNSPLIT, Dataset, Sample


def with_all_splits(dataset: Dataset) -> Dataset:
    """Photos with no split go to train, which gives up a share for val, and for test if it came alone."""
    samples = [replace(sample, split="train") if sample.split == UNSPLIT else sample for sample in dataset.samples]
    present = {sample.split for sample in samples}
    lacking = [] if "val" in present else [split for split in ("test", "val") if split not in present]
    by_class = defaultdict(list)
    for sample in sorted(samples, key=_draw):
        if sample.split == "train":
            by_class[sample.class_ids[0]].append(sample)
    moved: dict[Sample, str] = {}
    for photos in by_class.values():
        waiting = iter(photos[:-1])  # every class keeps one to train on
        for split in lacking:
            moved |= {photo: split for _, photo in zip(range(_share(split, len(photos))), waiting, strict=False)}
    if moved:
        say(f"The data has no {' or '.join(lacking)} split, so {len(moved)} of its photos were drawn for that.")
    return replace(dataset, samples=[replace(one, split=moved[one]) if one in moved else one for one in samples])


def _share(split: str, count: int) -> int:
    return max(1, round(SHARES[split] * count))


def _draw(sample: Sample) -> bytes:
    """By name, not by position: adding photos then moves few others between splits."""
    return hashlib.sha256(sample.image.stem.encode(errors="surrogateescape")).digest()
