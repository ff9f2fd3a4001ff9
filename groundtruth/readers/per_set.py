"""What the formats with one file for many images share: finding each entry's image."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from edge_agent.api import Size
from groundtruth.dataset import UNSPLIT
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.image_index import why_no_image
from groundtruth.readers.names import split_of_folder
from groundtruth.readers.shapes import Shape


class Entry(NamedTuple):
    """What the file says of one image."""

    image_name: str
    size: Size
    split: str
    shapes: list[Shape]


def add_entries(entries: Iterable[Entry], file: Path, folder: Folder, found: Collector) -> None:
    taken: dict[Path, str] = {}
    for name, size, split, shapes in entries:
        matches = folder.index.matches(name, file, split)
        if len(matches) != 1:
            found.error(file, why_no_image(name, matches))
        elif taken.setdefault(image := matches[0], name) != name:
            found.error(file, f"'{taken[image]}' and '{name}' can both only be {image}; is one of them missing?")
        else:
            found.add_shapes(
                image, size, split_of_folder(image, found.root) if split == UNSPLIT else split, file, shapes
            )
