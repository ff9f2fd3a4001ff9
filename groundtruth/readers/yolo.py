"""YOLO sets: a text file of boxes or polygons per image, and a YAML or classes.txt for the names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from groundtruth.dataset import Dataset
from groundtruth.readers import yolo_config
from groundtruth.readers.class_lists import ClassLists, is_class_list
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder, stem_of_label
from groundtruth.readers.image_index import IMAGE_FOLDERS, ImageIndex, folded, is_derived, why_no_image
from groundtruth.readers.label_files import YOLO
from groundtruth.readers.names import split_of_folder
from groundtruth.readers.unlabelled import bare_ground, refuse_other_formats
from groundtruth.readers.yolo_lines import LineReader

_NO_IMAGE = "no image of the set has this name; left out"


def read_config(file: Path) -> Dataset:
    config, root = yolo_config.parse_config(file), file.parent.resolve()
    found = Collector(root, yolo_config.class_names(config, file))
    lines = LineReader(found, yolo_config.keypoint_values(config, file))
    if not (declared := yolo_config.images_by_split(config, file, found)):
        return _read_all(folder := Folder(root), found, ClassLists(folder, found, file), lines)
    label_of = _label_files(image for image, _ in declared)
    places = {file.parent for file in (*label_of.values(), *(image for image, _ in declared))}
    folder = Folder(root, places | {above for one in places for above in one.parents if above.is_relative_to(root)})
    for unused in _other_label_files(folder, label_of):
        found.warn(unused, _NO_IMAGE)
    return _read(folder, found, ClassLists(folder, found, file), lines, declared, label_of, declared=True)


def read_folder(folder: Folder) -> Dataset | None:
    """None if the folder has no class list."""
    found = Collector(folder.root)
    lists = ClassLists(folder, found)
    return _read_all(folder, found, lists, LineReader(found, None)) if lists else None


def _read_all(folder: Folder, found: Collector, lists: ClassLists, lines: LineReader) -> Dataset:
    label_of = _label_files(folder.index.images)
    _pair_by_name(_other_label_files(folder, label_of), label_of, folder, found)
    images = [(image, split_of_folder(image, folder.root)) for image in folder.index.images]
    return _read(folder, found, lists, lines, images, label_of, declared=False)


def _read(
    folder: Folder,
    found: Collector,
    lists: ClassLists,
    lines: LineReader,
    images: list[tuple[Path, str]],
    label_of: dict[Path, Path],
    declared: bool,
) -> Dataset:
    paths = list(dict.fromkeys(image for image, _ in images))
    _drop_twins(label_of, folder.root)
    refuse_other_formats(folder, label_of, YOLO, found, among=paths)
    kept = {*label_of, *bare_ground(paths, label_of, found, declared)}
    for image, split in images:
        if image in kept and (size := found.measure(image)):
            file = label_of.get(image)
            shapes = lines.shapes(file, size, lists.numbering(file, image)) if file else []
            found.add(image, size, split, file or image, shapes)
    lines.finish()
    return found.dataset()


def _label_files(images: Iterable[Path]) -> dict[Path, Path]:
    """Each image's file where YOLO's tools put it: in 'labels' for 'images', or beside the image."""

    @cache
    def by_name(image_folder: Path) -> dict[str, list[Path]]:
        files = defaultdict(list)
        for folder in (*_label_folders(image_folder), image_folder):
            for file in sorted(folder.iterdir()):
                if file.suffix.lower() == ".txt" and not is_class_list(file):
                    files[folded(stem_of_label(file))].append(file)
        return files

    label_of = {}
    for image in images:
        files = by_name(image.parent).get(folded(image.stem))
        if not files and image.exists():  # the labels may lie where a link leads
            real = image.resolve()
            files = by_name(real.parent).get(folded(real.stem))
        if files:
            label_of[image] = min(files, key=lambda file: stem_of_label(file) != image.stem)
    return label_of


def _label_folders(image_folder: Path) -> Iterator[Path]:
    parts = image_folder.parts
    for index in reversed(range(len(parts))):
        if parts[index].lower() in IMAGE_FOLDERS:
            for name in ("labels", "Labels", "LABELS", "label"):
                if (folder := Path(*parts[:index], name, *parts[index + 1 :])).is_dir():
                    yield folder
                    return


def _other_label_files(folder: Folder, label_of: dict[Path, Path]) -> list[Path]:
    used = set(label_of.values())
    return [file for file in folder.with_suffix(".txt") if file not in used and folder.kind_of(file) == YOLO]


def _pair_by_name(files: list[Path], label_of: dict[Path, Path], folder: Folder, found: Collector) -> None:
    """For labels in folders with other names. Adds to `label_of`."""
    in_use, stems = {file.parent for file in label_of.values()}, {folded(image.stem) for image in label_of}
    free = [
        image
        for image in (folder.index.images if files else ())
        if image not in label_of and not (folded(image.stem) in stems and is_derived(image.parent, folder.root))
    ]
    index = ImageIndex(folder.root, free)
    for file in files:
        name = stem_of_label(file)
        matches = [] if file.parent in in_use else index.matches(name, file, split_of_folder(file, folder.root))
        if len(matches) > 1:
            found.error(file, why_no_image(name, matches))
        elif not matches:
            found.warn(file, _NO_IMAGE)
        elif label_of.setdefault(matches[0], file) != file:
            found.error(file, f"{matches[0]} is labelled both here and in {label_of[matches[0]]}")


def _drop_twins(label_of: dict[Path, Path], root: Path) -> None:
    """Of a.jpg and its mask a.png, only one is the image of a.txt."""
    claims = defaultdict(list)
    for image, file in label_of.items():
        claims[image.parent, file].append(image)
    for (_, file), images in claims.items():
        if len(images) > 1:
            best = ImageIndex(root, images).matches(file.stem, file, "")[0]
            for image in images:
                if image != best:
                    del label_of[image]
