"""Text files that list each split's images, as Darknet and Pascal VOC keep them."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from edge_agent.support.files import read_text
from groundtruth.dataset import UNSPLIT, Dataset
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.image_index import ImageIndex, folded, why_no_image
from groundtruth.readers.label_files import YOLO, rough_text
from groundtruth.readers.names import SPLIT_WORDS, split_named, words_of

_TRAIN_AND_VAL = "trainval"


def with_listed_splits(dataset: Dataset, folder: Folder) -> Dataset:
    if not (lists := _lists(folder)):
        return dataset
    found, index = Collector(folder.root), ImageIndex(folder.root, [sample.image for sample in dataset.samples])
    splits: dict[Path, dict[str, None]] = defaultdict(dict)
    for file, split in lists:
        for image in _listed(file, split, index, found):
            splits[image][split] = None
    samples = []
    for sample in dataset.samples:
        listed = [split for split in splits.get(sample.image, ()) if split != _TRAIN_AND_VAL]
        otherwise = "train" if sample.image in splits else sample.split
        samples += [replace(sample, split=split) for split in listed or [otherwise]]
    if splits and (unlisted := [sample.image for sample in samples if sample.split == UNSPLIT]):
        found.warn(unlisted[0], f"no split's list names this image ({len(unlisted)} such images)")
    return replace(dataset, samples=samples, problems=dataset.problems + found.problems)


def darknet_settings(folder: Folder) -> list[tuple[str, Path]]:
    """Each key of an obj.data with the file that it names. The paths are from Darknet's folder, so names decide."""
    settings = []
    for config in folder.with_suffix(".data"):
        nearby = [file for file in folder.files if file.is_relative_to(config.parent)] + folder.files
        for key, value in re.findall(r"(?m)^\s*(\w+)\s*=\s*(.*\S)", rough_text(config)):
            name = folded(PureWindowsPath(value).name)
            if file := next((file for file in nearby if folded(file.name) == name), None):
                settings.append((key.lower(), file))
    return settings


def _lists(folder: Folder) -> list[tuple[Path, str]]:
    lists = [(file, SPLIT_WORDS[key]) for key, file in darknet_settings(folder) if key in SPLIT_WORDS]
    named = [
        (file, split)
        for file in folder.with_suffix(".txt")
        if (split := _split_of_list(file)) != UNSPLIT and file not in dict(lists)
        if not folder.is_named_for_an_image(file) and folder.kind_of(file) != YOLO
    ]
    # VOC has other lists for its other tasks.
    return lists + ([(file, split) for file, split in named if file.parent.name.lower() == "main"] or named)


def _split_of_list(file: Path) -> str:
    return _TRAIN_AND_VAL if _TRAIN_AND_VAL in "".join(words_of(file.stem)) else split_named(file.stem)


def _listed(file: Path, split: str, index: ImageIndex, found: Collector) -> list[Path]:
    images, missing = [], []
    for number, line in enumerate(map(str.strip, read_text(file).splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        # A class, or a mask's path, may follow the name.
        matches = index.matches(line.strip('"'), file, split) or index.matches(line.split()[0], file, split)
        if len(matches) > 1:
            found.error(file, why_no_image(line, matches), number)
        images += matches[:1]
        missing += [] if matches else [(line, number)]
    if missing and (images or file.stem.lower() in SPLIT_WORDS):  # else it is no list, but notes on training
        found.warn(file, f"{why_no_image(missing[0][0], [])} ({len(missing)} such lines)", missing[0][1])
    return images
