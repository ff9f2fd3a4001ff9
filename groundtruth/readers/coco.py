"""COCO sets: one JSON file per split."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from edge_agent.api import Size
from edge_agent.errors import WeedsightError, describe_invalid
from groundtruth.dataset import UNSPLIT, Dataset, Outline
from groundtruth.readers.collector import Collector, Label, split_named, split_of_folder
from groundtruth.readers.image_index import ImageIndex, why_no_image


class _Image(BaseModel):
    id: int | str
    file_name: str
    width: int = 0
    height: int = 0


class _Category(BaseModel):
    id: int | str
    name: str = Field(pattern=r"\S")
    supercategory: str | None = None


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float]
    iscrowd: bool = False
    segmentation: Any = None

    @property
    def outline(self) -> Outline:
        try:
            return tuple(np.array(part, np.float32).reshape(-1, 2) for part in self.segmentation if len(part) >= 6)
        except (TypeError, ValueError):
            return ()


class _Document(BaseModel):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[Any]  # checked one by one, so that each bad one is reported


def looks_like_coco(file: Path) -> bool:
    content = file.read_bytes().replace(b"\0", b"")
    # Any two, so that a cut-off file is reported and not passed over.
    return sum(key in content for key in (b'"images"', b'"file_name"', b'"annotations"', b'"categories"')) >= 2


def read(root: Path, files: list[Path]) -> Dataset:
    found, index = Collector(root), ImageIndex(root)
    documents = {file: _parse(file) for file in files}
    for file, document in documents.items():
        _read_document(file, document, index, found)
    # Roboflow adds the project's name as an unused parent of the real classes.
    parents = {
        category.supercategory
        for document in documents.values()
        for category in document.categories
        if category.supercategory != category.name
    }
    dataset = found.dataset()
    return dataset.with_classes([name for name, count in dataset.box_counts().items() if count or name not in parents])


def _parse(file: Path) -> _Document:
    try:
        return _Document.model_validate(json.loads(file.read_bytes()))
    except ValidationError as error:
        raise WeedsightError(f"{file} is not a COCO file: {describe_invalid(error)}") from error
    except ValueError as error:
        raise WeedsightError(f"{file} is not valid JSON: {error}") from error


def _read_document(file: Path, document: _Document, index: ImageIndex, found: Collector) -> None:
    class_ids = {str(category.id): found.class_id(category.name.strip()) for category in document.categories}
    image_ids = {str(image.id) for image in document.images}
    if len(image_ids) < len(document.images):
        found.error(file, "two images have the same id, so their boxes cannot be told apart")
    labels: dict[str, list[Label]] = defaultdict(list)
    for position, entry in enumerate(document.annotations):
        what = f"annotations[{position}]"
        try:
            annotation = _Annotation.model_validate(entry)
        except ValidationError as error:
            found.error(file, f"{what}: {describe_invalid(error)}")
            continue
        x, y, width, height = annotation.bbox
        if str(annotation.category_id) not in class_ids:
            found.error(file, f"{what}: category {annotation.category_id} is not in 'categories'")
        elif str(annotation.image_id) not in image_ids:
            found.error(file, f"{what}: image {annotation.image_id} is not in 'images'")
        else:
            class_id, box = class_ids[str(annotation.category_id)], (x, y, x + width, y + height)
            label = Label(class_id, box, crowd=annotation.iscrowd, what=what, outline=annotation.outline)
            labels[str(annotation.image_id)].append(label)

    file_split = split_named(file.stem, split_of_folder(file, found.root))
    for image in document.images:
        matches = index.matches(image.file_name, file, file_split)
        if len(matches) != 1:
            found.error(file, why_no_image(image.file_name, matches))
        elif size := found.measure(matches[0], file, Size(image.width, image.height)):
            split = split_of_folder(matches[0], found.root) if file_split == UNSPLIT else file_split
            found.add(matches[0], size, split, file, labels[str(image.id)])
