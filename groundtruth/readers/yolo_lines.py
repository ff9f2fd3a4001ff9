"""The lines of a YOLO label file: boxes, polygons, oriented boxes, or boxes with keypoints."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.support.files import read_text
from groundtruth.readers.collector import Collector
from groundtruth.readers.shapes import Shape, centred, holds, outline_of

_CLEARLY_PIXELS = 2  # a fraction may overshoot 1 a little, but not this far
_SEEN_OR_NOT = {0, 1, 2}  # a keypoint's third number


class LineReader:
    """Reads a set's label files, and watches for keypoints that would pass for polygons."""

    def __init__(self, found: Collector, keypoint_values: int | None) -> None:
        self._found, self._keypoint_values = found, keypoint_values
        self._polygon_lengths, self._like_keypoints = Counter[int](), list[tuple[Path, int]]()

    def shapes(self, file: Path, size: Size, names: Sequence[str]) -> list[Shape]:
        try:
            lines = read_text(file).splitlines()
        except (WeedsightError, OSError) as error:
            self._found.error(file, str(error) if isinstance(error, OSError) else "not UTF-8 text; save it as UTF-8")
            return []
        shapes = []
        for number, line in enumerate(lines, 1):
            if line.strip() and not line.lstrip().startswith("#"):
                try:
                    name, values = _split(line, names)
                    shapes.append(_shape(name, self._without_keypoints(values, file, number), size, number))
                except ValueError as error:
                    self._found.error(file, str(error), number)
        return shapes

    def finish(self) -> None:
        """One line cannot tell, but polygons differ in length, and keypoints lie inside their box."""
        if len(self._polygon_lengths) == 1 and 2 * len(self._like_keypoints) > self._polygon_lengths.total():
            file, line = self._like_keypoints[0]
            message = "these look like boxes with keypoints, not polygons. Give the set a YAML with 'kpt_shape'"
            self._found.error(file, message, line)

    def _without_keypoints(self, values: list[float], file: Path, line: int) -> list[float]:
        if self._keypoint_values is not None:
            if len(values) not in (4, 4 + self._keypoint_values):
                raise ValueError(f"by kpt_shape, {4 + self._keypoint_values} numbers follow a class, not {len(values)}")
            return values[:4]
        in_threes = len(values) >= 7 and len(values) % 3 == 1 and set(values[6::3]) <= _SEEN_OR_NOT
        if in_threes and (2 in values[6::3] or _could_be_keypoints(values, 3)):
            return values[:4]
        if len(values) >= 6 and len(values) % 2 == 0:
            self._polygon_lengths[len(values)] += 1
            if len(self._polygon_lengths) == 1 and _could_be_keypoints(values, 2):
                self._like_keypoints.append((file, line))
        return values


def _could_be_keypoints(values: list[float], step: int) -> bool:
    """Read as a polygon's second corner, a box's width and height lie far from the rest."""
    box, points = centred(*values[:4]), zip(values[4::step], values[5::step], strict=True)
    return (
        holds((-0.01, -0.01, 1.01, 1.01), box)
        and not holds(box, values[2:4] * 2)
        and all(point == (0, 0) or holds(box, point * 2) for point in points)
    )


def _split(line: str, names: Sequence[str]) -> tuple[str, list[float]]:
    try:
        class_id, *values = map(float, line.split())
    except ValueError:
        raise ValueError(f"expected numbers with decimal points, between spaces: '{line.strip()[:60]}'") from None
    if class_id not in range(len(names)) or not names[int(class_id)]:
        raise ValueError(f"class {class_id:g} is not one of the {len(names)} named classes (0 to {len(names) - 1})")
    return names[int(class_id)], values


def _shape(name: str, values: list[float], size: Size, line: int) -> Shape:
    if len(values) == 4:
        x1, y1, x2, y2 = centred(*values)
    elif len(values) >= 6 and len(values) % 2 == 0:
        x1, y1, x2, y2 = min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])
    else:
        raise ValueError(f"expected a class and 4 numbers, or a polygon's x y pairs; found {len(values)} numbers")
    if not all(abs(value) <= _CLEARLY_PIXELS for value in values):
        raise ValueError("coordinates must be fractions of the image's size, from 0 to 1")
    box = (x1 * size.width, y1 * size.height, x2 * size.width, y2 * size.height)
    if len(values) <= 8:  # four corners are an oriented box, which holds soil too
        return Shape(name, box, line)
    return Shape(name, box, line, outline=outline_of([value * size[index % 2] for index, value in enumerate(values)]))
