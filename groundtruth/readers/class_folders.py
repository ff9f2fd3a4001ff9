"""Photos with one class each, in a folder per class."""

import os
from pathlib import Path

from edge_agent.imaging.image_files import find_images
from groundtruth.dataset import UNSPLIT, Dataset
from groundtruth.readers.collector import Collector, split_named


def read(root: Path) -> Dataset:
    """The class is a photo's first folder that is neither a split nor a wrapper around the whole set."""
    found = Collector(root, task="classify")
    folders = {image: image.relative_to(root).parent.parts for image in find_images(root)}
    named = {split_named(*parts) for parts in folders.values()}
    has_splits = "train" in named or UNSPLIT not in named
    whole = root.name if root.name in ("val", "test") else UNSPLIT  # one split of a set, given by itself
    plain = {
        image: [part for part in parts if not has_splits or split_named(part) == UNSPLIT]
        for image, parts in folders.items()
    }
    wrappers = len(os.path.commonprefix([parts for parts in plain.values() if parts]))  # noqa: RUF071
    for image, parts in plain.items():
        if len(parts) > wrappers:
            found.add_photo(image, split_named(*folders[image]) if has_splits else whole, parts[wrappers])
        else:
            found.warn(image, "this photo is in no class folder; left out")
    return found.photos()
