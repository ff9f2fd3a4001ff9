"""Photos with one class each: class folders, and the two Plant Pathology CSV layouts."""

import csv
import io
import os
from pathlib import Path

from edge_agent.errors import WeedsightError
from edge_agent.files import read_text
from edge_agent.frames import find_images
from groundtruth.dataset import UNSPLIT, Dataset
from groundtruth.readers.collector import Collector, Label, split_named
from groundtruth.readers.image_index import ImageIndex, why_no_image

SEVERAL_DISEASES = "multiple_diseases"
_IMAGE_COLUMNS = ("image", "image_id")
_FLAGS = {"0": False, "0.0": False, "0,0": False, "false": False, "1": True, "1.0": True, "1,0": True, "true": True}

Rows = list[tuple[int, list[str]]]  # each with its line number


def read_folders(root: Path) -> Dataset:
    """The class is a photo's first folder that is neither a split nor a wrapper around the whole set."""
    found = Collector(root, task="classify")
    folders = {image: image.relative_to(root).parent.parts for image in find_images(root)}
    has_splits = any(split_named(*parts) == "train" for parts in folders.values())
    plain = {
        image: [part for part in parts if not has_splits or split_named(part) == UNSPLIT]
        for image, parts in folders.items()
    }
    wrappers = len(os.path.commonprefix([parts for parts in plain.values() if parts]))  # noqa: RUF071
    for image, parts in plain.items():
        if len(parts) > wrappers:
            _add(found, image, split_named(*folders[image]) if has_splits else UNSPLIT, parts[wrappers], image)
        else:
            found.warn(image, "this photo is in no class folder; left out")
    return _in_name_order(found)


def has_labels(table: Path) -> bool:
    """Kaggle ships a test.csv of names alone, and a sample submission of made-up labels."""
    header = _rows(table)[0][1]
    return header[0].lower() in _IMAGE_COLUMNS and len(header) > 1 and "submission" not in table.stem.lower()


def read_tables(root: Path, tables: list[Path]) -> Dataset:
    found, index = Collector(root, task="classify"), ImageIndex(root)
    for table in tables:
        (_, header), *rows = _rows(table)
        if header[0].lower() not in _IMAGE_COLUMNS or len(header) < 2:
            raise WeedsightError(f"{table} must start with 'image,labels', or with 'image_id' and a column per class.")
        split, seen = split_named(table.stem), dict[Path, str]()
        for line, (written, *cells) in rows:
            matches = index.matches(written, table, split)
            try:
                name = _class_of(cells, header[1:])
                if len(matches) != 1:
                    raise ValueError(why_no_image(written, matches))
                if seen.get(matches[0], name) != name:
                    raise ValueError(f"'{written}' is labelled both {seen[matches[0]]} and {name}")
            except ValueError as error:
                found.error(table, str(error), line)
                continue
            if matches[0] not in seen:
                seen[matches[0]] = name
                _add(found, matches[0], split, name, table)
    return _in_name_order(found)


def _class_of(cells: list[str], columns: list[str]) -> str:
    if cells and len(cells) != len(columns):
        raise ValueError(f"the row has {len(cells) + 1} cells, and the header {len(columns) + 1}")
    if len(columns) == 1:
        names = " ".join(cells).split()
    elif odd := [cell for cell in cells if cell.lower() not in _FLAGS]:
        raise ValueError(f"a class's column holds 0 or 1, not '{odd[0]}'")
    else:
        names = [name for name, cell in zip(columns, cells, strict=False) if _FLAGS[cell.lower()]]
    if not names:
        raise ValueError("the row has no class")
    return names[0] if len(set(names)) == 1 else SEVERAL_DISEASES


def _rows(table: Path) -> Rows:
    """Spreadsheets pick their delimiter by locale, and pad with empty rows and columns."""
    text = read_text(table)
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader, rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), []
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not cells[0].startswith("sep="):
                rows.append((reader.line_num, cells))
    except csv.Error as error:
        raise WeedsightError(f"{table}:{reader.line_num}: {error}") from error
    return rows or [(1, [""])]


def _add(found: Collector, image: Path, split: str, name: str, label_file: Path) -> None:
    if size := found.measure(image):
        found.add(image, size, split, label_file, [Label(found.class_id(name), (0, 0, *size))])


def _in_name_order(found: Collector) -> Dataset:
    """So that the order of the rows does not number the classes."""
    dataset = found.dataset()
    dataset.samples.sort(key=lambda sample: sample.image)
    return dataset.with_classes(sorted(dataset.names))
