"""Pascal VOC sets: an XML file per image."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element

from edge_agent.api import Size
from groundtruth.dataset import Dataset
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.label_files import VOC
from groundtruth.readers.per_image import Labelled, read_each
from groundtruth.readers.shapes import Box, Shape, around, centred, turned
from groundtruth.readers.xml_tree import line_of, parse_xml


def read(folder: Folder) -> Dataset:
    return read_each(folder, folder.with_suffix(".xml"), VOC, _parse)


def _parse(file: Path, found: Collector) -> Labelled | None:
    if (annotation := parse_xml(file, found)) is None:
        return None
    if annotation.tag != "annotation":
        found.warn(file, "not a Pascal VOC annotation; left out")
        return None
    shapes = []
    for element in annotation.findall("object") + annotation.findall("objects/object"):
        try:
            shapes.append(Shape(element.findtext("name", ""), _box(element), line_of(element)))
        except ValueError as error:
            found.error(file, str(error), line_of(element))
    return Labelled(annotation.findtext("filename", "").strip(), _declared_size(annotation), shapes)


def _declared_size(annotation: Element) -> Size | None:
    try:
        return Size(*map(round, _numbers(annotation, "size", "width", "height")))
    except (ValueError, OverflowError):
        return None


def _box(element: Element) -> Box:
    if element.find("robndbox") is not None:  # roLabelImg's
        *place, radians = _numbers(element, "robndbox", "cx", "cy", "w", "h", "angle")
        return turned(centred(*place), math.degrees(radians))
    if element.find("bndbox") is None and (points := element.findall("polygon/pt")):  # the LabelMe website's
        box = around([_numbers(point, ".", "x", "y") for point in points])
    else:
        box = around(_numbers(element, "bndbox", "xmin", "ymin", "xmax", "ymax"))
    # CVAT writes a box as it was before it was turned, and the angle as an attribute.
    angle = element.findtext("attributes/attribute[name='rotation']/value")
    angle = angle or element.findtext("attributes", "").partition("rotation=")[2].partition(",")[0].strip()
    return turned(box, float(angle or 0))


def _numbers(element: Element, parent: str, *names: str) -> list[float]:
    try:
        return [float(element.findtext(f"{parent}/{name}", "")) for name in names]
    except ValueError:
        tag = element.tag if parent == "." else parent
        raise ValueError(f"<{tag}> needs a number for each of {', '.join(names)}") from None
