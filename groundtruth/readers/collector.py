"""What every reader does once it has parsed a label: check it, and keep it or report it."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from edge_agent.api import Size, Task
from edge_agent.errors import BadFrameError
from edge_agent.imaging.decoding import image_size
from groundtruth.dataset import Dataset, Problem, Sample
from groundtruth.readers.shapes import Shape, holds, whole_plants

_ROUNDING_PIXELS = 1.5  # labelling tools overshoot the edge by this much


@dataclass
class Collector:
    """The classes, samples and problems of a set, as its reader comes upon them."""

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
        except (BadFrameError, OSError) as error:
            self.error(image, str(error))
            return None
        if label_file and declared and all(declared) and declared != size:
            self.error(
                label_file, f"{image.name} was labelled at {declared} but is {size}; was it resized or rotated since?"
            )
            return None
        return size

    def add_shapes(self, image: Path, declared: Size | None, split: str, file: Path, shapes: list[Shape]) -> None:
        """For the formats that give pixels."""
        plants = []
        for shape in whole_plants(shapes):
            x1, y1, x2, y2 = shape.box
            if not shape.name.strip():
                self.error(file, f"{shape.what} has no class name", shape.line)
            elif not shape.has_area:
                if not any(other.has_area and holds(other.box, shape.box) for other in shapes):  # as keypoints are
                    self.warn(file, f"{shape.what} is points or a line, outside every box; left out", shape.line)
            elif 0 < x2 - x1 <= 1 and 0 < y2 - y1 <= 1 and max(x1, y1) < 1:
                self.error(file, f"{shape.what} is in fractions of the image, where pixels belong", shape.line)
            else:
                plants.append(shape._replace(name=shape.name.strip()))
        if size := self.measure(image, file, declared):
            self.add(image, size, split, file, plants)

    def add(self, image: Path, size: Size, split: str, label_file: Path, shapes: list[Shape]) -> None:
        kept: dict[tuple[object, ...], Shape] = {}
        for shape in shapes:
            if clipped := self._inside(shape, size, label_file):
                if (key := (clipped.name, clipped.box)) in kept:
                    self.warn(label_file, f"{shape.what} repeats an earlier one; left out", shape.line)
                kept.setdefault(key, clipped)
        boxes = np.array([shape.box for shape in kept.values()], np.float32).reshape(-1, 4)
        class_ids = np.array([self.class_id(shape.name) for shape in kept.values()], np.int64)
        crowd = np.array([shape.crowd for shape in kept.values()], np.bool_)
        outlines = tuple(shape.outline for shape in kept.values())
        self.samples.append(Sample(image, size, split, boxes, class_ids, crowd, outlines if any(outlines) else ()))

    def dataset(self) -> Dataset:
        return Dataset(self.names, self.samples, [self.root], self.problems, self.task)

    def add_photo(self, image: Path, split: str, name: str) -> None:
        if size := self.measure(image):
            self.add(image, size, split, image, [Shape(name, (0, 0, *size))])

    def photos(self) -> Dataset:
        """In the order of names, so that the order of a table's rows does not number the classes."""
        self.samples.sort(key=lambda sample: sample.image)
        return self.dataset().with_classes(sorted(self.names))

    def _inside(self, shape: Shape, size: Size, file: Path) -> Shape | None:
        if not all(map(math.isfinite, shape.box)):
            self.error(file, f"{shape.what} has a coordinate that is not a number", shape.line)
            return None
        x1, y1, x2, y2 = (min(max(value, 0), limit) for value, limit in zip(shape.box, size * 2, strict=True))
        if x2 <= x1 or y2 <= y1:
            self.warn(file, f"{shape.what} is empty or outside the image; left out", shape.line)
            return None
        if max(abs(a - b) for a, b in zip(shape.box, (x1, y1, x2, y2), strict=True)) > _ROUNDING_PIXELS:
            self.warn(file, f"{shape.what} reaches outside the image; clipped", shape.line)
        return shape._replace(box=(x1, y1, x2, y2))
