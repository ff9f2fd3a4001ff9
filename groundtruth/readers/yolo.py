"""YOLO sets: a text file of boxes or polygons per image, and a YAML or classes.txt for the names."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging.image_files import find_images, visible_files
from edge_agent.support.files import read_text
from groundtruth.dataset import UNSPLIT, Dataset
from groundtruth.readers.collector import Collector, Label, split_named, split_of_folder

NAME_FILES = ("classes.txt", "obj.names")
_CLEARLY_PIXELS = 2  # a fraction may overshoot 1 a little, but not this far


def parse_config(file: Path) -> dict[str, Any]:
    try:
        # BaseLoader keeps every value as text, so that a class named 'no' or '010' stays as typed.
        config = yaml.load(file.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise WeedsightError(f"{file} is not valid YAML: {error}") from error
    return config if isinstance(config, dict) else {}


def read_config(file: Path) -> Dataset:
    config = parse_config(file)
    found = Collector(file.parent, _class_names(config, file))
    images = [
        (image, split)
        for key, entries in config.items()
        if key.isalpha() and (split := split_named(key)) != UNSPLIT
        for entry in (entries if isinstance(entries, list) else [entries])
        if entry not in ("", "null", "~")
        for image in _images_at(str(entry), split, str(config.get("path", "")), file, found)
    ]
    return _read_labels(found, images or _images_by_folder(file.parent))


def read_folder(root: Path, name_file: Path) -> Dataset:
    names = [line.strip() for line in read_text(name_file).strip().splitlines()]
    return _read_labels(Collector(root, names), _images_by_folder(root))


def _images_by_folder(root: Path) -> list[tuple[Path, str]]:
    return [(image, split_of_folder(image, root)) for image in find_images(root)]


def _class_names(config: dict[str, Any], file: Path) -> list[str]:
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
    existing = [place.resolve() for place in _candidates(entry, base, folder) if place.exists()]
    # A copy of a set must not read the original that its 'path:' or '../' still points to.
    inside = [place for place in existing if place.is_relative_to(folder.resolve())]
    return next(iter(inside + existing), None)


def _images_at(entry: str, split: str, base: str, file: Path, found: Collector) -> list[Path]:
    place = _locate(entry, base, file.parent)
    if place is None:
        # Roboflow names a test folder whether or not there is one.
        (found.warn if split == "test" else found.error)(file, f"the {split} images '{entry}' do not exist")
        return []
    if place.suffix.lower() != ".txt":
        return find_images(place)
    images = []
    for number, line in enumerate(read_text(place).splitlines(), 1):
        if line.strip() and (image := _locate(line.strip(), "", place.parent)):
            images.append(image)
        elif line.strip():
            found.error(place, f"'{line.strip()}' does not exist", number)
    return images


def _label_folder(image_folder: Path) -> Path:
    parts = list(image_folder.parts)
    for index in reversed(range(len(parts))):
        if parts[index].lower() == "images":
            for name in ("labels", "Labels"):
                if (folder := Path(*parts[:index], name, *parts[index + 1 :])).is_dir():
                    return folder
    return image_folder


def _read_labels(found: Collector, images: list[tuple[Path, str]]) -> Dataset:
    label_folders = {folder: _label_folder(folder) for folder in {image.parent for image, _ in images}}
    label_files = {
        (file.parent, file.stem): file
        for folder in set(label_folders.values())
        for file in visible_files(folder, {".txt"})
        if file.name not in NAME_FILES
    }
    used, unlabelled = set(), []
    for image, split in images:
        label_file = label_files.get((label_folders[image.parent], image.stem))
        used.add(label_file)
        if label_file is None:
            unlabelled.append(image)
        if size := found.measure(image):
            labels = _parse(label_file, size, found) if label_file else []
            found.add(image, size, split, label_file or image, labels)
    if unlabelled:
        found.warn(unlabelled[0], f"no label file, so taken as bare ground ({len(unlabelled)} such images)")
    for file in sorted(set(label_files.values()) - used):
        if file.parent not in label_folders:  # beside the images, other text files are normal
            found.warn(file, "no image of the set has this name; left out")
    return found.dataset()


def _parse(file: Path, size: Size, found: Collector) -> list[Label]:
    try:
        lines = read_text(file).splitlines()
    except WeedsightError:
        found.error(file, "not UTF-8 text; save it as UTF-8")
        return []
    labels = []
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                labels.append(Label(*_parse_line(line, size, len(found.names)), line=number))
            except ValueError as error:
                found.error(file, str(error), number)
    return labels


def _parse_line(line: str, size: Size, classes: int) -> tuple[int, tuple[float, float, float, float]]:
    try:
        class_id, *values = map(float, line.split())
    except ValueError:
        raise ValueError(f"expected numbers with decimal points, between spaces: '{line.strip()[:60]}'") from None
    if class_id not in range(classes):
        raise ValueError(f"class {class_id:g} is not one of the {classes} named classes (0 to {classes - 1})")
    if len(values) == 4:
        x, y, width, height = values
        xs, ys = [x - width / 2, x + width / 2], [y - height / 2, y + height / 2]
    elif len(values) >= 6 and len(values) % 2 == 0:
        xs, ys = sorted(values[::2]), sorted(values[1::2])
    else:
        raise ValueError(f"expected a class and 4 numbers, or a polygon's x y pairs; found {len(values)} numbers")
    if not all(abs(value) <= _CLEARLY_PIXELS for value in values):
        raise ValueError("coordinates must be fractions of the image's size, from 0 to 1")
    return int(class_id), (xs[0] * size.width, ys[0] * size.height, xs[-1] * size.width, ys[-1] * size.height)
