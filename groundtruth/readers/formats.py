"""Finds out which format a folder or file is in, and has that format's reader read it."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from edge_agent.api import Task
from edge_agent.errors import WeedsightError
from groundtruth.dataset import UNSPLIT, Dataset, joined
from groundtruth.readers import class_folders, class_tables, coco, cvat, labelme, voc, yolo
from groundtruth.readers.folder import Folder
from groundtruth.readers.label_files import COCO, CVAT, LABELME, VOC, YAML_SUFFIXES, YOLO, rough_text
from groundtruth.readers.names import split_named
from groundtruth.readers.split_lists import with_listed_splits
from groundtruth.readers.yolo_config import parse_config

_FORMATS = (
    f"Boxes come as YOLO (with a data.yaml or a classes.txt), {COCO}, {VOC}, {CVAT} or {LABELME}; "
    f"leaf photos as a folder per class, or with a CSV that has {class_tables.LAYOUTS}."
)


class NoLabelsError(WeedsightError):
    """The folder holds no labels in a known format."""


def read(path: Path, task: Task | None) -> Dataset:
    if not path.exists():
        raise WeedsightError(f"{path} does not exist.")
    return _read_folder(Folder(path), task) if path.is_dir() else _read_file(path.absolute())


def _read_file(file: Path) -> Dataset:
    suffix, above = file.suffix.lower(), file.parent
    folder = Folder(above.parent if above.name.lower() == "annotations" else above, only=())
    kind = folder.kind_of(file)
    if suffix in YAML_SUFFIXES:
        return yolo.read_config(file)
    if suffix == ".data":
        return _read_folder(Folder(above), "detect")
    if kind == CVAT:
        return cvat.read(folder, [file])
    if kind == COCO or (suffix == ".json" and not kind):
        return coco.read(folder, [file])
    if suffix == ".csv" and not kind:
        return class_tables.read(folder, [file])
    if kind in (YOLO, VOC, LABELME):
        raise WeedsightError(f"{file} holds one image's labels. Give the set's folder.")
    if kind:
        raise _unread(file, kind)
    raise WeedsightError(f"{file} is not a labelled set. Give its folder, or its YAML, JSON, XML or CSV file.")


def _read_folder(folder: Folder, task: Task | None) -> Dataset:
    first, second = (_read_tables, _read_boxes) if task == "classify" else (_read_boxes, _read_tables)
    return first(folder) or second(folder) or _read_class_folders(folder)


def _read_boxes(folder: Folder) -> Dataset | None:
    if configs := _configs(folder):
        return _split_if_unsplit(joined([yolo.read_config(config) for config in configs]), folder)
    documents, exports = folder.of_kind(COCO, ".json"), folder.of_kind(CVAT, ".xml")
    if documents or exports:
        return _split_if_unsplit(_read_documents(folder, documents, exports), folder)
    # Of the formats with a file per image, the commonest is the set's.
    readers = [(VOC, ".xml", voc.read), (LABELME, ".json", labelme.read), (YOLO, ".txt", yolo.read_folder)]
    readers.sort(key=lambda reader: -sum(map(folder.is_named_for_an_image, folder.with_suffix(reader[1]))))
    datasets = (read_as(folder) for kind, suffix, read_as in readers if folder.has(kind, suffix))
    dataset = next(filter(None, datasets), None)
    if not dataset and any(map(folder.is_named_for_an_image, folder.with_suffix(".txt"))):
        dataset = yolo.read_folder(folder)  # for it to say what is wrong with each line
    return dataset and with_listed_splits(dataset, folder)


def _read_documents(folder: Folder, documents: list[Path], exports: list[Path]) -> Dataset:
    """A CVAT file beside COCO files is mostly the same set again, but may be another batch."""
    first = coco.read(folder, documents) if documents else cvat.read(folder, exports)
    if not documents or not exports:
        return first
    second, known = cvat.read(folder, exports), {sample.image for sample in first.samples}
    more = [sample for sample in second.samples if sample.image not in known]
    return joined([first, replace(second, samples=more, roots=[])]) if more else first


def _configs(folder: Folder) -> list[Path]:
    """The YAMLs that name classes, but for those below another's folder."""
    files = [file for file in folder.with_suffix(*YAML_SUFFIXES) if "names" in rough_text(file)]
    files = [file for file in files if "names" in parse_config(file)]
    places = Counter(file.parent for file in files)
    tops = [file for file in files if not any(above in places for above in file.parent.parents)]
    # An exported model has one too.
    tops = [file for file in tops if file.parent == folder.root or _has_images_below(file.parent, folder)]
    outside = (file for file in folder.files if not any(file.is_relative_to(top.parent) for top in tops))
    if tops and any(map(folder.kind_of, outside)):  # they describe only a part of this folder
        return []
    if crowded := [file for file in tops if places[file.parent] > 1]:
        names = ", ".join(file.name for file in crowded)
        raise WeedsightError(f"{crowded[0].parent} has several sets: {names}. Name one file.")
    return tops


def _has_images_below(place: Path, folder: Folder) -> bool:
    return any(image.is_relative_to(place) for image in folder.index.images)


def _split_if_unsplit(dataset: Dataset, folder: Folder) -> Dataset:
    is_split = any(sample.split != UNSPLIT for sample in dataset.samples)
    return dataset if is_split else with_listed_splits(dataset, folder)


def _read_tables(folder: Folder) -> Dataset | None:
    tables = [file for file in folder.with_suffix(".csv") if not folder.kind_of(file) and class_tables.has_labels(file)]
    if len(tables) > len({split_named(file.stem) for file in tables} - {UNSPLIT} or {UNSPLIT}):
        names = ", ".join(file.name for file in tables)
        raise WeedsightError(f"{folder.root} has several tables: {names}. Name one file.")
    return class_tables.read(folder, tables) if tables else None


def _read_class_folders(folder: Folder) -> Dataset:
    """Only where nothing else may hold labels: frames in folders by date would pass for photos in classes."""
    for file in folder.files:
        if (kind := folder.kind_of(file)) == YOLO:
            raise NoLabelsError(f"{file} holds YOLO labels, but no data.yaml or classes.txt names their classes.")
        if kind or folder.is_named_for_an_image(file):
            raise _unread(file, kind)
    dataset = class_folders.read(folder)
    if len(dataset.names) < 2:
        raise NoLabelsError(f"{folder.root} holds no labels that can be read. {_FORMATS}")
    for file in folder.files:
        if file.suffix.lower() not in (".mat", ".npy", ".npz") and _says_more_of_photos(file, folder, dataset.names):
            raise _unread(file, None)
    return _split_if_unsplit(dataset, folder)


def _says_more_of_photos(file: Path, folder: Folder, classes: list[str]) -> bool:
    """A list of photos is harmless if it holds nothing else, or puts them in the classes that their folders do."""
    text = rough_text(file)
    words = {word for word in re.split(r"[\s,;\"'<>:]+", text) if word}
    photos = {word for word in words if folder.index.matches(word, file, UNSPLIT) and not word.isdecimal()}
    if len(photos) < 2 or "submission" in file.stem.lower():
        return False
    by_folder = all(re.search(r"[\\/]", photo) for photo in photos) and file.suffix.lower() == ".txt"
    is_plain_list = by_folder or len(words - photos) <= 1
    return not is_plain_list and not all(re.search(rf"(?<!\w){re.escape(name)}(?![\w\\/.-])", text) for name in classes)


def _unread(file: Path, kind: str | None) -> NoLabelsError:
    holds = f"holds {kind} labels, which" if kind else "may hold labels, in a format that"
    remedy = "Export them in another format" if kind else "If it holds none, move it out"
    return NoLabelsError(f"{file} {holds} cannot be read. {remedy}. {_FORMATS}")
