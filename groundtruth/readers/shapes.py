"""The upright box around each kind of shape that labelling tools draw."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from groundtruth.dataset import Outline

Box = tuple[float, float, float, float]


class Shape(NamedTuple):
    """What one stroke of a labelling tool marked."""

    name: str
    box: Box
    line: int | None = None
    what: str = "the box"
    crowd: bool = False
    outline: Outline = ()
    plant: Hashable = None  # shared by the polygons of a plant that shows in parts
    has_area: bool = True  # points and lines have none


def around(points: Any) -> Box:
    """`points` are x y pairs, in rows or flat."""
    pairs = np.array(points, np.float64).reshape(-1, 2)
    (x1, y1), (x2, y2) = pairs.min(axis=0).tolist(), pairs.max(axis=0).tolist()
    return x1, y1, x2, y2


def outline_of(*polygons: Any) -> Outline:
    parts = (np.array(polygon, np.float32).reshape(-1, 2) for polygon in polygons)
    return tuple(part for part in parts if len(part) >= 3)


def centred(x: float, y: float, width: float, height: float) -> Box:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def turned(box: Box, degrees: float, ellipse: bool = False) -> Box:
    """Around a rectangle, or the ellipse inside it, once turned about its centre."""
    if not degrees:
        return box
    x1, y1, x2, y2 = box
    cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    width, height = (
        math.hypot(*parts) if ellipse else sum(parts)
        for parts in (((x2 - x1) * cos, (y2 - y1) * sin), ((x2 - x1) * sin, (y2 - y1) * cos))
    )
    return centred((x1 + x2) / 2, (y1 + y2) / 2, width, height)


def holds(box: Box, inner: Sequence[float]) -> bool:
    return box[0] <= inner[0] and box[1] <= inner[1] and inner[2] <= box[2] and inner[3] <= box[3]


def whole_plants(shapes: Iterable[Shape]) -> list[Shape]:
    parts = defaultdict(list)
    for index, shape in enumerate(shapes):
        parts[index if shape.plant is None else (shape.name, shape.plant)].append(shape)
    return [
        first._replace(
            box=around([one.box for one in (first, *rest)]),
            outline=tuple(polygon for one in (first, *rest) for polygon in one.outline),
        )
        if rest
        else first
        for first, *rest in parts.values()
    ]
