"""DATA on the command line to a Dataset: find the format, rename classes, join sets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from edge_agent.api import Task
from edge_agent.errors import WeedsightError
from edge_agent.terminal import say
from groundtruth.dataset import Dataset, Problem, Sample, class_key, joined
from groundtruth.readers.formats import NoLabelsError, read
from groundtruth.stratified import with_all_splits

__all__ = ["NoLabelsError", "load", "load_usable"]

_ERRORS_SHOWN = 10
_KINDS = {"detect": "frames with boxes", "classify": "photos with one class each"}


def load_usable(paths: Sequence[Path], renames: Sequence[str] | None = None, task: Task | None = None) -> Dataset:
    """Load for training or scoring: a set with errors is refused, as it would give wrong results."""
    dataset = load(paths, renames, task)
    if errors := dataset.errors:
        shown = "\n".join(f"  {error}" for error in errors[:_ERRORS_SHOWN])
        raise WeedsightError(f"The data has {len(errors)} error(s); 'trainer data check --all' lists them.\n{shown}")
    if dataset.problems:
        say(f"The data has {len(dataset.problems)} warning(s); see 'trainer data check'. First: {dataset.problems[0]}")
    return dataset


def load(paths: Sequence[Path], renames: Sequence[str] | None = None, task: Task | None = None) -> Dataset:
    """Read and join sets. Classes are matched by name, after `renames` of the form OLD=NEW."""
    parts = [_without_second_ways(read(path, task)) for path in paths]
    task = task or parts[0].task
    for path, part in zip(paths, parts, strict=True):
        if part.task != task:
            raise NoLabelsError(f"{path} holds {_KINDS[part.task]}, where {_KINDS[task]} are needed.")
    if task == "classify":
        parts = [with_all_splits(part) for part in parts]
    new_names = _parse_renames(renames or [], [name for part in parts for name in part.names])
    parts = [replace(part, names=[new_names.get(class_key(name), name) for name in part.names]) for part in parts]
    whole = joined(parts)
    return replace(whole, problems=whole.problems + _whole_set_problems(paths, parts))


def _without_second_ways(dataset: Dataset) -> Dataset:
    """A link to a folder of the same set shows its images twice."""
    real = {folder: folder.resolve() for folder in {sample.image.parent for sample in dataset.samples}}
    first: dict[object, Path] = {}

    def is_first(sample: Sample) -> bool:
        key = (real[sample.image.parent], sample.image.name, sample.split, sample.class_ids.tobytes())
        return first.setdefault(key, sample.image) == sample.image

    return replace(dataset, samples=list(filter(is_first, dataset.samples)))


def _whole_set_problems(paths: Sequence[Path], parts: list[Dataset]) -> list[Problem]:
    problems = [
        Problem("error", str(path), None, "no images were found")
        for path, part in zip(paths, parts, strict=True)
        if not part.samples and not part.errors
    ]
    samples = [sample for part in parts for sample in part.samples]
    if samples and not any(len(sample.boxes) for sample in samples):
        problems.append(
            Problem("error", str(paths[0]), None, "no image has a box; are the label files where they belong?")
        )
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
