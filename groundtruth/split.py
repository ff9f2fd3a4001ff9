"""A seeded 70/15/15 split that keeps neighbouring frames, which show the same plants, together."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import Floats
from edge_agent.support.files import staged
from edge_agent.terminal import progress, say
from groundtruth.dataset import SHARES, Dataset, Sample
from groundtruth.similarity import hash_images, near_duplicates
from groundtruth.writing import label_lines, unique_stems, write_config, write_example

_BLOCKS_PER_SET = 30  # fewer would leak less, but miss the shares by more


def write_split(dataset: Dataset, out: Path, seed: int) -> None:
    # A frame's number says when it was taken; the folder says only where an earlier split put it.
    unique = {sample.image: sample for sample in dataset.samples}
    samples = sorted(unique.values(), key=lambda sample: _natural_key(sample.image.name))
    hashes, unreadable = hash_images(samples)
    if unreadable:
        raise WeedsightError(f"{len(unreadable)} image(s) cannot be read. First: {unreadable[0]}")
    if crowds := sum(int(sample.crowd.sum()) for sample in samples):
        say(f"{crowds} crowd region(s) are left out: the YOLO format has none.")
    splits = assign_splits(_groups(samples, hashes), seed)

    with staged(out) as root:
        for index, (sample, stem) in enumerate(zip(progress(samples, "Copying"), unique_stems(samples), strict=True)):
            lines = label_lines(sample.boxes[~sample.crowd], sample.class_ids[~sample.crowd], sample.size)
            write_example(root, splits[index], stem + sample.image.suffix, sample.image.read_bytes(), lines)
        write_config(root, dataset.names)


def assign_splits(groups: list[list[int]], seed: int) -> dict[int, str]:
    if len(groups) < len(SHARES):
        raise WeedsightError(f"The images show only {len(groups)} distinct view(s), too few for three splits.")
    total, counts = sum(map(len, groups)), dict.fromkeys(SHARES, 0)
    shuffled = random.Random(seed).sample(groups, len(groups))
    shuffled.sort(key=lambda group: len(group) < SHARES["val"] * total)  # oversized groups go first, to train
    splits = {}
    for group in shuffled:
        split = min(SHARES, key=lambda name: counts[name] / SHARES[name])
        counts[split] += len(group)
        splits.update(dict.fromkeys(group, split))
    return splits


def _groups(samples: Sequence[Sample], hashes: Floats) -> list[list[int]]:
    """Blocks of consecutive frames, joined wherever two hold near-duplicates."""
    block_of = np.zeros(len(samples), np.int64)
    for cut in _cuts(samples, hashes):
        block_of[cut:] += 1
    for index, others in near_duplicates(hashes):
        if (block_of[others] != block_of[index]).any():
            block_of[np.isin(block_of, block_of[others])] = block_of[index]
    groups = defaultdict(list)
    for index, block in enumerate(block_of.tolist()):
        groups[block].append(index)
    return list(groups.values())


def _cuts(samples: Sequence[Sample], hashes: Floats) -> list[int]:
    """About every block's length, the place where the names, and then the pictures, differ most."""
    keys = [_natural_key(sample.image.stem) for sample in samples]

    def separation(index: int) -> tuple[int, float, float]:
        for position, (before, after) in enumerate(zip(keys[index - 1], keys[index], strict=False)):
            if before != after:
                gap = after - before if isinstance(before, int) and isinstance(after, int) else 0
                return -position, gap, -float(hashes[index - 1] @ hashes[index])
        return -len(keys[index]), 0, 0

    length = max(1, len(samples) // _BLOCKS_PER_SET)
    cuts = [0]
    while choices := range(cuts[-1] + (length + 1) // 2, min(cuts[-1] + length + length // 2 + 1, len(samples))):
        cuts.append(max(choices, key=separation))
    return cuts[1:]


def _natural_key(name: str) -> list[str | int]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", name))]
