"""What the formats with a file per image share: pairing each file with its image."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from edge_agent.api import Size
from groundtruth.dataset import Dataset
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder, stem_of_label
from groundtruth.readers.image_index import folded, why_no_image
from groundtruth.readers.names import split_of_folder
from groundtruth.readers.shapes import Shape
from groundtruth.readers.unlabelled import bare_ground, refuse_other_formats


class Labelled(NamedTuple):
    """What a label file says of its image."""

    image_name: str
    size: Size | None
    shapes: list[Shape]


def read_each(
    folder: Folder, files: Iterable[Path], kind: str, parse: Callable[[Path, Collector], Labelled | None]
) -> Dataset:
    found, claimed = Collector(folder.root), dict[Path, Path]()
    for file in files:
        if not (labelled := parse(file, found)):
            continue
        written, own, hint = labelled.image_name or file.stem, stem_of_label(file), split_of_folder(file, found.root)
        name = written.replace("\\", "/").rpartition("/")[2]
        # The file's own name comes first: the one inside goes stale when a pair is renamed or moved.
        matches = folder.index.matches(name if folded(Path(name).stem) == folded(own) else own, file, hint)
        if len(matches) != 1:
            matches = folder.index.matches(written, file, hint) or matches
        if len(matches) != 1:
            found.error(file, why_no_image(written, matches))
        elif claimed.setdefault(matches[0], file).resolve() != file.resolve():
            found.error(file, f"{matches[0]} is labelled both here and in {claimed[matches[0]]}")
        else:
            found.add_shapes(matches[0], labelled.size, split_of_folder(matches[0], found.root), file, labelled.shapes)
    refuse_other_formats(folder, claimed, kind, found)
    for image in bare_ground(folder.index.images, claimed, found):
        found.add_shapes(image, None, split_of_folder(image, found.root), image, [])
    return found.dataset().with_classes(sorted(found.names))
