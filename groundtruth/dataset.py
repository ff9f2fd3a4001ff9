"""A labelled set in memory, whatever format it came from."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Size, Task
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import Floats

SHARES = {"train": 0.70, "val": 0.15, "test": 0.15}
SPLITS = tuple(SHARES)
UNSPLIT = "unsplit"

# A plant's shape: a polygon of (points, 2) pixels for each of its parts. Empty where only its box is known.
Outline = tuple[Floats, ...]


@dataclass(frozen=True)
class Problem:
    """An error makes the set unusable; a warning says what was done about a flaw."""

    severity: Literal["error", "warning"]
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.message}"


@dataclass(frozen=True, eq=False)
class Sample:
    """One image with its boxes, as x1, y1, x2, y2 in pixels of the upright frame.

    A photo with one class has one box, around all of it.
    """

    image: Path
    size: Size
    split: str
    boxes: Floats
    class_ids: NDArray[np.int64]
    # COCO's crowd regions: in training and in scores, detections of their class inside them count neither way.
    crowd: NDArray[np.bool_]
    outlines: tuple[Outline, ...] = ()  # one for each box, or none at all if no box has one
    source: int = 0  # which of the joined sets it is from


@dataclass(frozen=True)
class Dataset:
    names: list[str]
    samples: list[Sample]
    roots: list[Path]
    problems: list[Problem] = field(default_factory=list)
    task: Task = "detect"

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def in_split(self, split: str) -> list[Sample]:
        return [sample for sample in self.samples if split in (sample.split, "all")]

    def require_split(self, split: str) -> list[Sample]:
        if samples := self.in_split(split):
            return samples
        present = ", ".join(sorted({sample.split for sample in self.samples}))
        raise WeedsightError(
            f"The data has no {split} images (it has: {present}). Make splits with: trainer data split DATA --out DIR"
        )

    def split_to_score(self, asked: str | None) -> str:
        present = {sample.split for sample in self.samples}
        split = asked or ("all" if present == {UNSPLIT} else "test" if "test" in present else "val")
        self.require_split(split)
        return split

    def box_counts(self, split: str = "all") -> dict[str, int]:
        counts = Counter(class_id for sample in self.in_split(split) for class_id in sample.class_ids.tolist())
        return {name: counts[class_id] for class_id, name in enumerate(self.names)}

    def usual_frame_size(self) -> Size:
        return Counter(sample.size for sample in self.samples).most_common(1)[0][0]

    def require_task(self, task: Task) -> None:
        if self.task != task:
            raise WeedsightError(f"The model is for /{task}, but the data is for /{self.task}.")

    def fingerprint(self) -> str:
        """Changes with the images' names, splits and labels, but not when the set is moved."""
        digest = hashlib.sha256()
        for sample in self.samples:
            digest.update(f"{sample.split}/{sample.image.name}".encode())
            digest.update(sample.boxes.tobytes() + sample.class_ids.tobytes())
        return digest.hexdigest()[:16]

    def with_classes(self, names: Sequence[str]) -> "Dataset":
        """Number the classes as `names` does, matching by name."""
        positions = {class_key(name): class_id for class_id, name in enumerate(names)}
        for name, count in self.box_counts().items():
            if count and class_key(name) not in positions:
                raise WeedsightError(
                    f"The data has the class '{name}', but the model knows only: {', '.join(names)}. "
                    f"If it is one of those, say which with --rename '{name}=NAME'."
                )
        new_ids = np.array([positions.get(class_key(name), -1) for name in self.names], np.int64)
        samples = [replace(sample, class_ids=new_ids[sample.class_ids]) for sample in self.samples]
        return replace(self, names=list(names), samples=samples)

    def refuse_output_inside(self, out: Path) -> None:
        for root in self.roots:
            if out.resolve().is_relative_to(root.resolve()):
                raise WeedsightError(f"{out} is inside the data folder {root}. Choose an --out outside it.")


def joined(parts: Sequence[Dataset]) -> Dataset:
    """Classes are matched by name, and spelt as where they first come."""
    spellings: dict[str, str] = {}
    for part in parts:
        for name in part.names:
            spellings.setdefault(class_key(name), name)
    names = list(spellings.values())
    return Dataset(
        names,
        [replace(one, source=index) for index, part in enumerate(parts) for one in part.with_classes(names).samples],
        [root for part in parts for root in part.roots],
        [problem for part in parts for problem in part.problems],
        parts[0].task,
    )


def same_classes(first: Sequence[str], second: Sequence[str]) -> bool:
    """In the same order, however they are spelt."""
    return list(map(class_key, first)) == list(map(class_key, second))


def class_key(name: str) -> str:
    """What two spellings of one class share: 'Sugar beet' and 'sugar_beet' are the same."""
    letters = normalize("NFKC", name).casefold().rstrip(".")
    return "".join(letter for letter in letters if letter.isprintable() and letter not in " _-")
