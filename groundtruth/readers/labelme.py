"""LabelMe sets, and those of the tools that share its format: a JSON file per image."""

import json
import math
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from edge_agent.api import Size
from edge_agent.errors import describe_invalid
from groundtruth.dataset import Dataset
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.label_files import LABELME
from groundtruth.readers.per_image import Labelled, read_each
from groundtruth.readers.shapes import Shape, around, centred, outline_of

_BY_CORNERS = ("rectangle", "rotation", "oriented_rectangle", "quadrilateral", "mask")
_NO_AREA = ("point", "points", "line", "linestrip")
_NO_PLANT = ("_background_", "__ignore__")


class _Shape(BaseModel):
    label: str
    points: list[tuple[float, float]] = Field(min_length=1)
    shape_type: str | None = None
    group_id: int | str | None = None


class _Document(BaseModel):
    shapes: list[_Shape]
    image: str | None = Field(None, alias="imagePath")
    width: int | None = Field(None, alias="imageWidth")
    height: int | None = Field(None, alias="imageHeight")


def read(folder: Folder) -> Dataset:
    # A damaged file is known by its name alone.
    files = [
        one
        for one in folder.with_suffix(".json")
        if folder.kind_of(one) == LABELME or folder.is_named_for_an_image(one)
    ]
    return read_each(folder, files, LABELME, _parse)


def _parse(file: Path, found: Collector) -> Labelled | None:
    try:
        document = _Document.model_validate(json.loads(file.read_bytes()))
    except ValueError as error:
        reason = describe_invalid(error) if isinstance(error, ValidationError) else error
        found.error(file, f"not valid LabelMe JSON: {reason}")
        return None
    shapes = []
    for position, drawn in enumerate(document.shapes):
        try:
            if drawn.label not in _NO_PLANT:
                shapes.append(_shape(drawn, f"shapes[{position}]"))
        except ValueError as error:
            found.error(file, f"shapes[{position}]: {error}")
    return Labelled(document.image or "", Size(document.width or 0, document.height or 0), shapes)


def _shape(drawn: _Shape, what: str) -> Shape:
    kind, points = drawn.shape_type or "polygon", drawn.points
    if kind == "polygon":
        return Shape(drawn.label, around(points), what=what, outline=outline_of(points), plant=drawn.group_id)
    if kind == "circle" and len(points) == 2:  # its centre, and a point on it
        across = 2 * math.dist(*points)
        return Shape(drawn.label, centred(*points[0], across, across), what=what)
    if kind in _BY_CORNERS + _NO_AREA:
        return Shape(drawn.label, around(points), what=what, has_area=kind in _BY_CORNERS)
    raise ValueError(f"a '{kind}' of {len(points)} points cannot be read")
