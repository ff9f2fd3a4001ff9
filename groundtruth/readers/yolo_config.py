"""A YOLO set's YAML: its classes, and the images of each split."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from edge_agent.errors import WeedsightError
from edge_agent.imaging.image_files import find_images
from edge_agent.support.files import read_text
from groundtruth.dataset import UNSPLIT
from groundtruth.readers.collector import Collector
from groundtruth.readers.names import split_named


def parse_config(file: Path) -> dict[str, Any]:
    try:
        # BaseLoader keeps every value as text, so that a class named 'no' or '010' stays as typed.
        config = yaml.load(file.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise WeedsightError(f"{file} is not valid YAML: {error}") from error
    return config if isinstance(config, dict) else {}


def class_names(config: dict[str, Any], file: Path) -> list[str]:
    names = config.get("names")
    if isinstance(names, dict):
        if set(names) != {str(number) for number in range(len(names))}:
            raise WeedsightError(f"{file}: 'names' must be numbered from 0 with no gaps, not {', '.join(names)}.")
        names = [names[str(number)] for number in range(len(names))]
    if not names or not isinstance(names, list) or not all(isinstance(name, str) and name for name in names):
        raise WeedsightError(f"{file}: 'names' must list the classes, such as: names: [crop, weed]")
    if config.get("nc", str(len(names))) != str(len(names)):
        raise WeedsightError(f"{file}: nc is {config['nc']}, but 'names' has {len(names)} classes.")
    return [name.strip() for name in names]


def keypoint_values(config: dict[str, Any], file: Path) -> int | None:
    """How many numbers follow each box, in a keypoint set."""
    match config.get("kpt_shape"):
        case None:
            return None
        case [str(points), str(each)] if points.isdecimal() and each.isdecimal():
            return int(points) * int(each)
    raise WeedsightError(f"{file}: 'kpt_shape' must be two numbers, such as: kpt_shape: [1, 3]")


def images_by_split(config: dict[str, Any], file: Path, found: Collector) -> list[tuple[Path, str]]:
    return [
        (image, split)
        for key, entries in config.items()
        if key.isalpha() and (split := split_named(key)) != UNSPLIT
        for entry in (entries if isinstance(entries, list) else [entries])
        if entry not in ("", "null", "~")
        for image in _images_at(str(entry), split, str(config.get("path", "")), file, found)
    ]


def _candidates(entry: str, base: str, folder: Path) -> Iterator[Path]:
    """Where an entry may point, nearest to the file first: sets get moved, and their paths go stale."""
    path = Path(entry.replace("\\", "/"))
    yield folder / base.replace("\\", "/") / path
    yield folder / path
    parts = [part for part in PureWindowsPath(entry).parts if part != ".."]
    for start in range(len(parts)):
        tail = Path(*parts[start:])
        # A bare 'images' would be every split at once.
        if start == 0 or len(tail.parts) > 1 or split_named(tail.name) != UNSPLIT:
            yield folder / tail


def _locate(entry: str, base: str, folder: Path) -> Path | None:
    # Links are not followed: the labels lie beside the link, more often than beside the images that it leads to.
    places = (Path(os.path.normpath(place)) for place in _candidates(entry, base, folder))
    existing = [place for place in places if place.exists()]
    # A copy of a set must not read the original that its 'path:' or '../' still points to.
    inside = [place for place in existing if place.is_relative_to(folder)]
    return next(iter(inside + existing), None)


def _images_at(entry: str, split: str, base: str, file: Path, found: Collector) -> list[Path]:
    place = _locate(entry, base, found.root)
    if place is None:
        # Roboflow names a test folder whether or not there is one.
        (found.warn if split == "test" else found.error)(file, f"the {split} images '{entry}' do not exist")
        return []
    if place.suffix.lower() != ".txt":
        return find_images(place)
    images = []
    for number, line in enumerate(read_text(place).splitlines(), 1):
        if line.strip() and (
            image := _locate(line.strip(), "", place.parent) or _locate(line.strip(), base, found.root)
        ):
            images.append(image)
        elif line.strip():
            found.error(place, f"'{line.strip()}' does not exist", number)
    return images
