"""CVAT's own XML, for images or for a video: one file for many frames."""

from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import Element

from edge_agent.api import Size
from groundtruth.dataset import Dataset
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.label_files import CVAT
from groundtruth.readers.names import split_named, split_of_folder
from groundtruth.readers.per_set import Entry, add_entries
from groundtruth.readers.shapes import Shape, around, centred, outline_of, turned
from groundtruth.readers.unlabelled import refuse_other_formats
from groundtruth.readers.xml_tree import line_of, parse_xml


def read(folder: Folder, files: list[Path]) -> Dataset:
    found = Collector(folder.root)
    for file in files:
        if (document := parse_xml(file, found)) is not None:
            split = split_named(document.findtext("meta/*/subset", ""), file.stem, split_of_folder(file, found.root))
            entries = _video_frames if document.find("track") is not None else _images
            add_entries(entries(document, file, split, folder, found), file, folder, found)
    refuse_other_formats(folder, [sample.image for sample in found.samples], CVAT, found)
    return found.dataset().with_classes(sorted(found.names))


def _images(document: Element, file: Path, split: str, _: Folder, found: Collector) -> list[Entry]:
    return [
        Entry(
            image.get("name", ""),
            _size(image.get("width"), image.get("height")),
            split_named(image.get("subset", ""), split),
            _shapes([(element.get("label", ""), element) for element in image if element.tag != "tag"], file, found),
        )
        for image in document.findall("image")
    ]


def _video_frames(document: Element, file: Path, split: str, folder: Folder, found: Collector) -> list[Entry]:
    """A track has a shape in every frame that shows it. The frames are saved as frame_000000.PNG and so on."""
    if len(document.findall("meta/project/tasks/task")) > 1:
        found.error(file, "the tracks of several videos cannot be told apart. Export as 'CVAT for images'")
        return []
    in_frame = defaultdict(list)
    for track in document.findall("track"):
        for element in track:
            if element.get("outside") != "1":
                in_frame[f"frame_{element.get('frame', ''):0>6}"].append((track.get("label", ""), element))
    saved = [image.stem for image in folder.index.images if image.is_relative_to(file.parent)]
    size = _size(*(document.findtext(f"meta//original_size/{side}") for side in ("width", "height")))
    frames = sorted({*in_frame, *(stem for stem in saved if stem.startswith("frame_"))})
    return [Entry(frame, size, split, _shapes(in_frame[frame], file, found)) for frame in frames]


def _size(*sides: str | None) -> Size:
    return Size(*(int(side) if side and side.isdecimal() else 0 for side in sides))


def _shapes(labelled: list[tuple[str, Element]], file: Path, found: Collector) -> list[Shape]:
    shapes = []
    for name, element in labelled:
        try:
            shapes.append(_shape(name, element)._replace(line=line_of(element), what=f"the {element.tag}"))
        except KeyError as error:
            found.error(file, f"<{element.tag}> lacks {error}", line_of(element))
        except ValueError as error:
            found.error(file, f"<{element.tag}>: {error}", line_of(element))
    return shapes


def _shape(name: str, element: Element) -> Shape:
    def numbers(*keys: str) -> list[float]:
        return [float(element.attrib[key]) for key in keys]

    def points(one: Element) -> list[list[float]]:
        return [[float(value) for value in pair.split(",")] for pair in one.attrib["points"].split(";")]

    degrees, plant = float(element.get("rotation", 0)), int(element.get("group_id", 0)) or None
    match element.tag:
        case "box":
            return Shape(name, turned(around(numbers("xtl", "ytl", "xbr", "ybr")), degrees))
        case "ellipse":
            x, y, across, down = numbers("cx", "cy", "rx", "ry")
            return Shape(name, turned(centred(x, y, 2 * across, 2 * down), degrees, ellipse=True))
        case "mask":
            left, top, width, height = numbers("left", "top", "width", "height")
            return Shape(name, (left, top, left + width, top + height), plant=plant)
        case "polygon":
            return Shape(name, around(points(element)), outline=outline_of(points(element)), plant=plant)
        case "points" | "polyline":
            return Shape(name, around(points(element)), has_area=False)
        case "skeleton":
            return Shape(name, around([points(joint)[0] for joint in element.findall("points")]), has_area=False)
    raise ValueError("this kind of shape cannot be read")
