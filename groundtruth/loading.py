"""DATA on the command line to a Dataset: find the format, rename classes, join sets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from edge_agent.api import Task
from edge_agent.errors import WeedsightError
from edge_agent.imaging.image_files import visible_files
from edge_agent.terminal import say
from groundtruth.dataset import UNSPLIT, Dataset, Problem, class_key
from groundtruth.readers import class_folders, class_tables, coco, voc, yolo
from groundtruth.readers.collector import split_named
from groundtruth.stratified import with_all_splits

_YAML = {".yaml", ".yml"}
_ERRORS_SHOWN = 10
_KINDS = {"detect": "frames with boxes", "classify": "photos with one class each"}


class NoLabelsError(WeedsightError):
    """The folder holds no labels in a known format."""


def load_usable(paths: Sequence[Path], renames: Sequence[str] | None = None, task: Task | None = None) -> Dataset:
    """Load for training or scoring: a set with errors is refused, as it would give wrong results."""
    dataset = load(paths, renames, task)
    if errors := dataset.errors:
        shown = "\n".join(f"  {error}" for error in errors[:_ERRORS_SHOWN])
        raise WeedsightError(f"The data has {len(errors)} error(s); 'trainer data check' lists them all.\n{shown}")
    if dataset.problems:
        say(f"The data has {len(dataset.problems)} warning(s); see 'trainer data check'. First: {dataset.problems[0]}")
    return dataset


def load(paths: Sequence[Path], renames: Sequence[str] | None = None, task: Task | None = None) -> Dataset:
    """Read and join sets. Classes are matched by name, after `renames` of the form OLD=NEW."""
    parts = [_read(path, task) for path in paths]
    task = task or parts[0].task
    for path, part in zip(paths, parts, strict=True):
        if part.task != task:
            raise NoLabelsError(f"{path} holds {_KINDS[part.task]}, where {_KINDS[task]} are needed.")
    if task == "classify":
        parts = [with_all_splits(part) for part in parts]
    new_names = _parse_renames(renames or [], [name for part in parts for name in part.names])
    parts = [replace(part, names=[new_names.get(class_key(name), name) for name in part.names]) for part in parts]
    spellings: dict[str, str] = {}
    for part in parts:
        for name in part.names:
            spellings.setdefault(class_key(name), name)
    names = list(spellings.values())
    return Dataset(
        names,
        [sample for part in parts for sample in part.with_classes(names).samples],
        [root for part in parts for root in part.roots],
        [problem for part in parts for problem in part.problems] + _whole_set_problems(paths, parts),
        task,
    )


def _whole_set_problems(paths: Sequence[Path], parts: list[Dataset]) -> list[Problem]:
    problems = [
        Problem("error", str(path), None, "no images were found")
        for path, part in zip(paths, parts, strict=True)
        if not part.samples and not part.errors
    ]
    samples = [sample for part in parts for sample in part.samples]
    if samples and not any(len(sample.boxes) for sample in samples):
        problems.append(Problem("error", str(paths[0]), None, "no image has a box; are the label files in path?"))
    splits: dict[Path, str] = {}
    for sample in samples:
        if (first := splits.setdefault(sample.image, sample.split)) != sample.split:
            message = f"this image is in both {first} and {sample.split}, so scores will be too high"
            problems.append(Problem("warning", str(sample.image), None, message))
    return problems


def _parse_renames(renames: Sequence[str], names: list[str]) -> dict[str, str]:
    new_names = {}
    for rename in renames:
        old, _, new = (part.strip() for part in rename.partition("="))
        if not new:
            raise WeedsightError(f"--rename takes OLD=NEW, not '{rename}'.")
        if class_key(old) not in map(class_key, names):
            raise WeedsightError(f"--rename: '{old}' is not a class. The classes are: {', '.join(names)}.")
        new_names[class_key(old)] = new
    return new_names


def _read(path: Path, task: Task | None) -> Dataset:
    if path.is_dir():
        first, second = (_read_classes, _read_boxes) if task == "classify" else (_read_boxes, _read_classes)
        if dataset := first(path) or second(path):
            return dataset
        raise NoLabelsError(
            f"{path} holds no labels that can be read. Boxes come as YOLO (a data.yaml with 'names', or a "
            "classes.txt), COCO JSON or Pascal VOC XML; leaf photos as a folder per class, "
            f"or with a CSV that has {class_tables.LAYOUTS}."
        )
    if not path.exists():
        raise WeedsightError(f"{path} does not exist.")
    if path.suffix.lower() in _YAML:
        return yolo.read_config(path)
    if path.suffix.lower() == ".json":
        folder = path.absolute().parent
        return coco.read(folder.parent if folder.name.lower() == "annotations" else folder, [path.absolute()])
    if path.suffix.lower() == ".csv":
        return class_tables.read(path.absolute().parent, [path.absolute()])
    raise WeedsightError(f"{path} is not a labelled set. Give its folder, or its YAML, COCO JSON or CSV file.")


def _read_classes(root: Path) -> Dataset | None:
    if tables := [file for file in visible_files(root, {".csv"}) if class_tables.has_labels(file)]:
        if len(tables) > len({split_named(file.stem) for file in tables} - {UNSPLIT} or {UNSPLIT}):
            raise WeedsightError(
                f"{root} has several tables: {', '.join(file.name for file in tables)}. Name one file."
            )
        return class_tables.read(root, tables)
    dataset = class_folders.read(root)
    return dataset if len(dataset.names) > 1 else None


def _read_boxes(root: Path) -> Dataset | None:
    files = visible_files(root, {*_YAML, ".json", ".xml", ".txt", ".names"})

    def with_suffix(*suffixes: str) -> list[Path]:
        return [file for file in files if file.suffix.lower() in suffixes]

    configs = [file for file in with_suffix(*_YAML) if file.parent == root and "names" in yolo.parse_config(file)]
    if len(configs) > 1:
        raise WeedsightError(f"{root} has several sets: {', '.join(file.name for file in configs)}. Name one file.")
    if configs:
        return yolo.read_config(configs[0])
    if documents := [file for file in with_suffix(".json") if coco.looks_like_coco(file)]:
        return coco.read(root, documents)
    if annotations := with_suffix(".xml"):
        return voc.read(root, annotations)
    if name_files := [file for file in files if file.name in yolo.NAME_FILES]:
        return yolo.read_folder(root, name_files[0])
    return None
