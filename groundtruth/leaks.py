"""Near-duplicates in different splits, which make scores too high."""

import hashlib
import io
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from edge_agent.support.files import cache_dir, write_whole
from edge_agent.terminal import say
from groundtruth.dataset import Dataset, Sample
from groundtruth.similarity import Hashes, hash_images, near_duplicates


@dataclass(frozen=True)
class Leaks:
    """Which of a set's images have a near-duplicate in another split."""

    samples: Sequence[Sample]
    twins: dict[int, int]  # from each such image's position to that of one near-duplicate

    @classmethod
    def among(cls, samples: Sequence[Sample], hashes: Hashes) -> "Leaks":
        splits = np.unique([sample.split for sample in samples], return_inverse=True)[1]
        twins = np.full(len(samples), -1)
        for index, others in near_duplicates(hashes):
            if len(others := others[splits[others] != splits[index]]):
                twins[index], twins[others[twins[others] < 0]] = others[0], index
        return cls(samples, {index: twin for index, twin in enumerate(twins.tolist()) if twin >= 0})

    def pairs(self, split: str = "all") -> list[tuple[str, str]]:
        """Each pair once, or for one split, each of its images with a near-duplicate."""
        return [
            (str(self.samples[index].image), str(self.samples[twin].image))
            for index, twin in self.twins.items()
            if split == self.samples[index].split or (split == "all" and (twin < index or self.twins[twin] != index))
        ]

    def note(self, split: str) -> str | None:
        if split == "all" or not (count := len(self.pairs(split))):
            return None
        total = sum(sample.split == split for sample in self.samples)
        return f"{count} of {total} {split} images have a near-duplicate in another split"


def say_leaks(dataset: Dataset, split: str) -> None:
    """To be called beside any score on this split."""
    if warning := leak_warning(dataset, split):
        say(warning)


def leak_warning(dataset: Dataset, split: str) -> str | None:
    if split == "all" or len({sample.split for sample in dataset.samples}) < 2:
        return None
    note = Leaks.among(dataset.samples, _remembered_hashes(dataset.samples)).note(split)
    return note and f"{note}, so scores on them are too high. 'trainer data check --all' lists them."


def _remembered_hashes(samples: Sequence[Sample]) -> Hashes:
    """Or every score would wait for the whole training set to be decoded."""
    digest = hashlib.sha256()
    for sample in samples:
        facts = sample.image.stat()
        digest.update(os.fsencode(f"{sample.image.absolute()} {facts.st_size} {facts.st_ctime_ns}\n"))
    file = cache_dir() / "hashes" / f"{digest.hexdigest()[:32]}.npy"
    if file.exists():
        return np.load(file)
    np.save(content := io.BytesIO(), hashes := hash_images(samples)[0])
    with suppress(OSError):  # a full disk must not cost a score
        write_whole(file, content.getvalue())
    return hashes
