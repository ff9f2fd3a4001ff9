"""What the names of a set's files and folders say."""

import re
from functools import lru_cache
from pathlib import Path

from groundtruth.dataset import UNSPLIT

SPLIT_WORDS = {
    **dict.fromkeys(("train", "training", "trainset"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "validate", "valset"), "val"),
    **dict.fromkeys(("test", "testing", "testset"), "test"),
}


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """'SegmentationClass_2' has 'segmentation' and 'class'."""
    return tuple(re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def has_word(name: str, pattern: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in words_of(name))


def split_named(*names: str) -> str:
    """The split that the first telling name stands for: 'valid', 'instances_train2017'."""
    for name in names:
        if len(splits := {SPLIT_WORDS[word] for word in words_of(name) if word in SPLIT_WORDS}) == 1:
            return splits.pop()
    return UNSPLIT


def split_of_folder(file: Path, root: Path) -> str:
    depth = len(root.parts)
    return split_named(*file.parts[depth:-1]) if file.parts[:depth] == root.parts else UNSPLIT
