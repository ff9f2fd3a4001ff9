"""Photos with one class each, in a folder per class."""

import os
from pathlib import Path

from groundtruth.dataset import UNSPLIT, Dataset
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.image_index import is_derived
from groundtruth.readers.names import split_named


def read(folder: Folder) -> Dataset:
    """The class is a photo's first folder that is neither a split nor a wrapper around the whole set."""
    root, found = folder.root, Collector(folder.root, task="classify")
    folders = {image: image.relative_to(root).parent.parts for image in _photos(folder, found)}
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


def _photos(folder: Folder, found: Collector) -> list[Path]:
    """The images but for those in folders of masks and previews."""
    images = folder.index.images
    wrapper = Path(os.path.commonpath([image.parent for image in images] or [folder.root]))
    derived = {one for one in {image.parent for image in images} if is_derived(one, wrapper)}
    for one in sorted(derived):
        found.warn(one, "by its name, this folder holds masks or previews; left out")
    return [image for image in images if image.parent not in derived]
