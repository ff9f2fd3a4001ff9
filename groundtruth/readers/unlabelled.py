"""What to make of the images that no label names: bare ground, masks and previews, or a fault."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder, stem_of_label
from groundtruth.readers.image_index import folded, is_derived
from groundtruth.readers.names import has_word

_BARE = "backgrounds?|bg|negatives?|neg|bare|empty|soil"


def bare_ground(
    images: Iterable[Path], labelled: Collection[Path], found: Collector, declared: bool = False
) -> list[Path]:
    """Labelling tools write no file for an image with no plants, so among labelled images that is what it shows.

    A folder with no labels at all counts if its name says so, or if the set has `declared` it.
    """
    places = {(image.parent, folded(image.stem)) for image in labelled}
    folders, stems = {folder for folder, _ in places}, {stem for _, stem in places}
    common = Path(os.path.commonpath([found.root, *folders] if len(folders) != 1 else folders))
    by_folder = defaultdict(list)
    for image in images:
        if image not in labelled and not _is_made_from(image, places):
            by_folder[image.parent].append(image)
    bare, doubtful = list[Path](), list[Path]()
    for folder, inside in by_folder.items():
        if folder in folders or has_word(folder.name, _BARE):
            bare += inside
        elif not is_derived(folder, common if folder.is_relative_to(common) else found.root):
            echoes = all(folded(image.stem) in stems for image in inside) and folder.parent in folders
            (bare if declared and not echoes else doubtful).extend(inside)
    if bare:
        found.warn(bare[0], f"no label file, so taken as bare ground ({len(bare)} such images)")
    if doubtful:
        found.warn(
            doubtful[0],
            f"no image of this folder has a label file; left out ({len(doubtful)} such images). "
            "If they show bare ground, name the folder 'background'",
        )
    return bare


def _is_made_from(image: Path, places: Collection[tuple[Path, str]]) -> bool:
    """As a.png and a_mask.png are from a labelled a.jpg beside them."""
    stem = folded(image.stem)
    for cut in (len(stem), *(index for index, letter in enumerate(stem) if letter in "_-. ")):
        if (image.parent, stem[:cut]) in places and (cut == len(stem) or is_derived(Path(stem[cut:]), Path())):
            return True
    return False


def refuse_other_formats(
    folder: Folder, labelled: Collection[Path], kind: str, found: Collector, among: Collection[Path] = ()
) -> None:
    """An image whose labels are in a second format would pass for bare ground, or be left out."""
    stems = {folded(image.stem) for image in among or folder.index.images} - {folded(one.stem) for one in labelled}
    for file in folder.files if stems else ():
        if folded(stem_of_label(file)) in stems and (other := folder.kind_of(file)) not in (None, kind):
            found.error(file, f"{other} labels in a {kind} set. Put each format in a folder, and give both as DATA")
