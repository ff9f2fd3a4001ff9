"""COCO sets: one JSON file per split."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from edge_agent.api import Size
from edge_agent.errors import WeedsightError, describe_invalid
from groundtruth.dataset import Dataset, Outline
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.label_files import COCO
from groundtruth.readers.names import split_named, split_of_folder
from groundtruth.readers.per_set import Entry, add_entries
from groundtruth.readers.shapes import Box, Shape, around, outline_of, turned
from groundtruth.readers.unlabelled import refuse_other_formats


class _Image(BaseModel):
    id: int | str
    file_name: str
    width: int | None = None
    height: int | None = None


class _Category(BaseModel):
    id: int | str
    name: str = Field(pattern=r"\S")
    supercategory: str | None = None


class _Attributes(BaseModel):
    rotation: float | None = None  # CVAT's: degrees about the box's centre


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    bbox: list[float] | None = None
    iscrowd: bool | None = False
    segmentation: Any = None
    attributes: _Attributes | list[Any] | None = None
    # Other tools' additions, which change what `bbox` means.
    bbox_mode: int = 1
    rotation: float | None = None
    angle: float | None = None

    def outline(self) -> Outline:
        polygons = self.segmentation if isinstance(self.segmentation, list) else []
        try:
            return outline_of(*polygons) if polygons and isinstance(polygons[0], list) else outline_of(polygons)
        except (TypeError, ValueError):
            return ()

    def box(self, outline: Outline) -> Box:
        if self.rotation or self.angle or self.bbox_mode != 1 or len(self.bbox or ()) not in (0, 4):
            raise ValueError("'bbox' must be x, y, width and height, with no angle or mode of another tool's")
        if self.bbox and (any(self.bbox) or not self.segmentation):
            x, y, width, height = self.bbox
            degrees = self.attributes.rotation if isinstance(self.attributes, _Attributes) else None
            return turned((x, y, x + width, y + height), degrees or 0)
        if outline:
            return around([around(part) for part in outline])
        if isinstance(self.segmentation, dict):
            return _around_mask(self.segmentation)
        raise ValueError("there is no 'bbox', polygon or mask. Points alone do not give a plant's size")


class _Document(BaseModel):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[Any]  # checked one by one, so that each bad one is reported


class _Mask(BaseModel):
    size: tuple[int, int]
    counts: list[int] | str


def read(folder: Folder, files: list[Path]) -> Dataset:
    found = Collector(folder.root)
    documents = {file: _parse(file) for file in _without_repeats(files)}
    for file, document in documents.items():
        add_entries(_entries(file, document, found), file, folder, found)
    refuse_other_formats(folder, [sample.image for sample in found.samples], COCO, found)
    # Roboflow adds the project's name as an unused parent of the real classes.
    parents = {
        category.supercategory
        for document in documents.values()
        for category in document.categories
        if category.supercategory != category.name
    }
    dataset = found.dataset()
    return dataset.with_classes([name for name, count in dataset.box_counts().items() if count or name not in parents])


def _without_repeats(files: list[Path]) -> list[Path]:
    """COCO and CVAT put keypoints, captions and the like in files of their own, for the images of instances_*."""
    present = set(files)
    others = "person_keypoints", "captions", "stuff", "panoptic", "labels", "image_info"
    return [
        file
        for file in files
        if not any(
            file.name.startswith(kind) and file.with_name(file.name.replace(kind, "instances", 1)) in present
            for kind in others
        )
    ]


def _parse(file: Path) -> _Document:
    try:
        return _Document.model_validate(json.loads(file.read_bytes()))
    except ValidationError as error:
        raise WeedsightError(f"{file} is not a COCO file: {describe_invalid(error)}") from error
    except ValueError as error:
        raise WeedsightError(f"{file} is not valid JSON: {error}") from error


def _entries(file: Path, document: _Document, found: Collector) -> list[Entry]:
    names = {str(category.id): category.name.strip() for category in document.categories}
    for name in names.values():
        found.class_id(name)
    if any(names[str(category.id)] != category.name.strip() for category in document.categories):
        found.error(file, "two categories have the same id, so their boxes cannot be told apart")
    image_ids = {str(image.id) for image in document.images}
    if len(image_ids) < len(document.images):
        found.error(file, "two images have the same id, so their boxes cannot be told apart")
    shapes = defaultdict(list)
    for position, entry in enumerate(document.annotations):
        what = f"annotations[{position}]"
        try:
            annotation = _Annotation.model_validate(entry)
            if str(annotation.category_id) not in names:
                raise ValueError(f"category {annotation.category_id} is not in 'categories'")
            if str(annotation.image_id) not in image_ids:
                raise ValueError(f"image {annotation.image_id} is not in 'images'")
            box = annotation.box(outline := annotation.outline())
        except ValueError as error:
            found.error(file, f"{what}: {describe_invalid(error) if isinstance(error, ValidationError) else error}")
            continue
        shape = Shape(names[str(annotation.category_id)], box, None, what, bool(annotation.iscrowd), outline)
        shapes[str(annotation.image_id)].append(shape)
    split = split_named(file.stem, split_of_folder(file, found.root))
    return [
        Entry(image.file_name, Size(image.width or 0, image.height or 0), split, shapes[str(image.id)])
        for image in document.images
    ]


def _around_mask(encoded: dict[str, Any]) -> Box:
    from faster_coco_eval.core import mask

    runs = _Mask.model_validate(encoded)
    rle = {"size": list(runs.size), "counts": runs.counts}
    x, y, width, height = mask.toBbox(rle if isinstance(runs.counts, str) else mask.frPyObjects(rle, *runs.size))
    return float(x), float(y), float(x + width), float(y + height)
