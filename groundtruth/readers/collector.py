"""What every reader does once it has parsed a label: check it, and keep it or report it."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from edge_agent.api import Size, Task
from edge_agent.errors import BadFrameError
from edge_agent.imaging.decoding import image_size
from groundtruth.dataset import UNSPLIT, Dataset, Outline, Problem, Sample

_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}
_ROUNDING_PIXELS = 1.5  # labelling tools overshoot the edge by this much


class Label(NamedTuple):
    class_id: int
    box: tuple[float, float, float, float]
    line: int | None = None
    crowd: bool = False
    what: str = "the box"
    outline: Outline = ()


@dataclass
class Collector:
    root: Path
    names: list[str] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    task: Task = "detect"

    def error(self, file: Path, message: str, line: int | None = None) -> None:
        self.problems.append(Problem("error", str(file), line, message))

    def warn(self, file: Path, message: str, line: int | None = None) -> None:
        self.problems.append(Problem("warning", str(file), line, message))

    def class_id(self, name: str) -> int:
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)

    def measure(self, image: Path, label_file: Path | None = None, declared: Size | None = None) -> Size | None:
        """The image's upright size, or None if it is unreadable or not the size that was labelled."""
        try:
            size = image_size(image)
        except BadFrameError as error:
            self.error(image, str(error))
            return None
        if label_file and declared and all(declared) and declared != size:
            self.error(
                label_file, f"{image.name} was labelled at {declared} but is {size}; was it resized or rotated since?"
            )
            return None
        return size

    def add(self, image: Path, size: Size, split: str, label_file: Path, labels: list[Label]) -> None:
        kept: dict[tuple[object, ...], Label] = {}
        for label in labels:
            if clipped := self._inside(label, size, label_file):
                if (key := (clipped.class_id, clipped.box)) in kept:
                    self.warn(label_file, f"{label.what} repeats an earlier one; left out", label.line)
                kept.setdefault(key, clipped)
        boxes = np.array([label.box for label in kept.values()], np.float32).reshape(-1, 4)
        class_ids = np.array([label.class_id for label in kept.values()], np.int64)
        crowd = np.array([label.crowd for label in kept.values()], np.bool_)
        outlines = tuple(label.outline for label in kept.values())
        self.samples.append(Sample(image, size, split, boxes, class_ids, crowd, outlines if any(outlines) else ()))

    def dataset(self) -> Dataset:
        return Dataset(self.names, self.samples, [self.root], self.problems, self.task)

    def add_photo(self, image: Path, split: str, name: str) -> None:
        if size := self.measure(image):
            self.add(image, size, split, image, [Label(self.class_id(name), (0, 0, *size))])

    def photos(self) -> Dataset:
        """In the order of names, so that the order of a table's rows does not number the classes."""
        self.samples.sort(key=lambda sample: sample.image)
        return self.dataset().with_classes(sorted(self.names))

    def _inside(self, label: Label, size: Size, file: Path) -> Label | None:
        if not all(map(math.isfinite, label.box)):
            self.error(file, f"{label.what} has a coordinate that is not a number", label.line)
            return None
        x1, y1, x2, y2 = (min(max(value, 0), limit) for value, limit in zip(label.box, size * 2, strict=True))
        if x2 <= x1 or y2 <= y1:
            self.warn(file, f"{label.what} is empty or outside the image; left out", label.line)
            return None
        if max(abs(a - b) for a, b in zip(label.box, (x1, y1, x2, y2), strict=True)) > _ROUNDING_PIXELS:
            self.warn(file, f"{label.what} reaches outside the image; clipped", label.line)
        return label._replace(box=(x1, y1, x2, y2))


def split_named(*names: str) -> str:
    """The split that the first telling name stands for: 'valid', 'instances_train2017'."""
    for name in names:
        words = re.findall("[a-z]+", name.lower())
        if len(splits := {_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS}) == 1:
            return splits.pop()
    return UNSPLIT


def split_of_folder(file: Path, root: Path) -> str:
    return split_named(*file.relative_to(root).parent.parts) if file.is_relative_to(root) else UNSPLIT
