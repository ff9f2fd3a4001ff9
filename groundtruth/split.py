"""A seeded 70/15/15 split that keeps together the images that show the same plants."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge_agent.errors import WeedsightError
from edge_agent.support.files import staged
from edge_agent.terminal import progress, say
from groundtruth.dataset import SHARES, SPLITS, Dataset, Sample
from groundtruth.drives import Origin, blocks, long_series
from groundtruth.leaks import Leaks
from groundtruth.similarity import Hashes, Indices, hash_images, near_duplicates
from groundtruth.writing import lines_of, unique_stems, write_config, write_example

_TARGET = np.array(list(SHARES.values()))
_DEALS = 24  # tried for each way of grouping
# How far a split's share of the images may be from its target.
_CLOSE, _NEAR, _ANY = 0.05, 0.2, 1.0
_SMALLEST_SHARE = 0.03
_SHORTEST_DRIVE = 5


@dataclass(frozen=True)
class _Grouping:
    """A way to say which images must stay together, and how far from 70/15/15 that is worth going."""

    kept: str
    group_of: Indices
    leeway: float


def write_split(dataset: Dataset, out: Path, seed: int) -> None:
    origins = {sample.image: (Origin.of(sample.image, dataset.roots), sample) for sample in dataset.samples}
    ordered = sorted(origins.values(), key=lambda pair: (pair[0].order, pair[1].image.name))
    samples = [sample for _, sample in ordered]
    if len(samples) < len(SHARES):
        raise WeedsightError(f"The set has only {len(samples)} image(s), too few for three splits.")
    hashes, unreadable = hash_images(samples)
    if unreadable:
        raise WeedsightError(f"{len(unreadable)} image(s) cannot be read. First: {unreadable[0]}")
    if crowds := sum(int(sample.crowd.sum()) for sample in samples):
        say(f"{crowds} crowd region(s) are left out: the YOLO format has none.")
    samples = _assigned(samples, _groupings([origin for origin, _ in ordered], hashes), dataset.names, seed, hashes)
    stems = unique_stems([sample.image for sample in samples])

    with staged(out) as root:
        for sample, stem in zip(progress(samples, "Copying"), stems, strict=True):
            write_example(root, sample.split, stem + sample.image.suffix, sample.image.read_bytes(), lines_of(sample))
        write_config(root, dataset.names)


def _groupings(origins: Sequence[Origin], hashes: Hashes) -> Iterator[_Grouping]:
    """From the one that leaks least to the one that always works."""
    copies = _joined(np.arange(len(origins)), _sharing(origins))
    alike = _joined(copies, (np.append(others, index) for index, others in near_duplicates(hashes)))
    also = "augmented copies and near-duplicates"

    def with_alike(keys: Iterable[Hashable]) -> Indices:
        return _joined(alike, _sharing(keys))

    yield _Grouping(f"each folder's images, {also}", with_alike(one.folder for one in origins), _ANY)
    if long_series(origins, _SHORTEST_DRIVE) > 0.8:
        # Photos from one camera are numbered as a video's frames are, but need not stay together.
        leeway = _ANY if 2 * sum(one.is_of_a_video for one in origins) > len(origins) else _CLOSE
        yield _Grouping(f"each drive's frames, {also}", with_alike(one.series for one in origins), leeway)
    runs = [blocks(origins, hashes, count) for count in (30, 120)]
    finer = [(f"runs of neighbouring frames, {also}", with_alike(run)) for run in runs] + [(also, alike)]
    for leeway in (_CLOSE, _NEAR):
        yield from (_Grouping(kept, group_of, leeway) for kept, group_of in finer)
    yield _Grouping("runs of neighbouring frames, and augmented copies", _joined(copies, _sharing(runs[0])), _NEAR)
    yield _Grouping("no images", np.arange(len(origins)), _ANY)


def _sharing(keys: Iterable[Hashable]) -> Iterator[Indices]:
    members: dict[Hashable, list[int]] = {}
    for index, key in enumerate(keys):
        members.setdefault(key, []).append(index)
    return (np.array(indices) for indices in members.values() if len(indices) > 1)


def _joined(group_of: Indices, sets: Iterable[Indices]) -> Indices:
    """The groups, merged wherever one of the sets of images spans several."""
    group_of = group_of.copy()
    members: dict[int, list[int]] = {group: [] for group in group_of.tolist()}
    for index, group in enumerate(group_of.tolist()):
        members[group].append(index)
    for images in sets:
        *smaller, largest = sorted(np.unique(group_of[images]).tolist(), key=lambda group: len(members[group]))
        for group in smaller:
            group_of[members[group]] = largest
            members[largest] += members.pop(group)
    return group_of


def _assigned(
    samples: Sequence[Sample], groupings: Iterable[_Grouping], names: Sequence[str], seed: int, hashes: Hashes
) -> list[Sample]:
    counts = np.array([[1, *np.bincount(sample.class_ids, minlength=len(names))] for sample in samples])
    present = counts.sum(axis=0) > 0
    counts, names = counts[:, present], [name for name, has in zip(names, present[1:], strict=True) if has]
    for grouping in groupings:
        split_of, shares = _best_deal(grouping.group_of, counts, np.random.default_rng(seed))
        if _is_good_enough(shares, grouping, len(samples)):
            break
    assigned = [replace(sample, split=SPLITS[split]) for sample, split in zip(samples, split_of, strict=True)]
    say(f"Kept together: {grouping.kept}. That makes {len(np.unique(grouping.group_of))} groups.")
    if np.abs(shares[:, 0] - _TARGET).max() > 0.02:
        reached = "/".join(f"{100 * share:.0f}" for share in shares[:, 0])
        say(f"The split is {reached}, not 70/15/15: whole groups of this set come no closer.")
    for split, of_classes in zip(SPLITS, shares[:, 1:], strict=True):
        if lacking := [name for name, share in zip(names, of_classes, strict=True) if not share]:
            say(f"The {split} split has no box of: {', '.join(lacking)}.")
    if "near-duplicates" not in grouping.kept:
        for note in filter(None, map(Leaks.among(assigned, hashes).note, SPLITS[1:])):
            say(f"{note}: the images are too alike to keep apart.")
    return assigned


def _is_good_enough(shares: NDArray[np.float64], grouping: _Grouping, images: int) -> bool:
    of_images, in_train = shares[:, 0], shares[0, 1:]
    if of_images.min() < _SMALLEST_SHARE or np.abs(of_images - _TARGET).max() > max(grouping.leeway, 1 / images):
        return False
    # Folders may be species and not drives. Dealt whole, they would leave some never trained on.
    return grouping.leeway < _ANY or bool(in_train.min(initial=1) >= 0.2)


def _best_deal(
    group_of: Indices, counts: NDArray[np.int64], random: np.random.Generator
) -> tuple[Indices, NDArray[np.float64]]:
    """Each image's split, and each split's share of the images and of each class's boxes."""
    _, group_of = np.unique(group_of, return_inverse=True)
    of_groups = np.zeros((group_of.max() + 1, counts.shape[1]))
    np.add.at(of_groups, group_of, counts / counts.sum(axis=0))
    deals = [_deal(of_groups[:, 0], random) for _ in range(_DEALS)]
    shares = [np.eye(len(SPLITS))[deal].T @ of_groups for deal in deals]

    def miss(deal: int) -> float:
        """The images count most. A split that lacks a class cannot learn it or score it."""
        off, lacking = np.abs(shares[deal] - _TARGET[:, None]).sum(axis=0), (shares[deal] == 0)
        return 4 * off[0] + off.mean() + lacking.mean() + 4 * lacking[0].any()

    best = min(range(_DEALS), key=miss)
    return deals[best][group_of], shares[best]


def _deal(sizes: NDArray[np.float64], random: np.random.Generator) -> Indices:
    """Each group in turn goes to the split that lacks most. Large ones go first, as they fit nowhere later."""
    lacks, split_of = list(SHARES.values()), np.zeros(len(sizes), np.intp)
    turns = np.argsort(-sizes * random.random(len(sizes)), kind="stable")
    empty = set(range(len(SPLITS)))
    for turn, (group, size) in enumerate(zip(turns.tolist(), sizes[turns].tolist(), strict=True)):
        fitting = [split for split, lack in enumerate(lacks) if lack >= size]
        if len(turns) - turn <= len(empty):
            split = min(empty)
        elif fitting:
            split = max(fitting, key=lambda one: lacks[one] / SHARES[SPLITS[one]])
        else:
            split = lacks.index(max(lacks))
        split_of[group] = split
        lacks[split] -= size
        empty.discard(split)
    return split_of
