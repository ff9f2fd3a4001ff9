"""Model-labelled boxes, written for a person to correct in CVAT or Label Studio."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import ExifTags, Image

from edge_agent.api import Size
from edge_agent.errors import BadFrameError, BlindFrameError, WeedsightError
from edge_agent.frames import encode_jpeg
from edge_agent.imaging import decoding
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Pipeline
from edge_agent.support.files import staged
from edge_agent.terminal import progress, say
from groundtruth.writing import unique_stems

_IMAGES = "images"
_BOX_TOOL, _IMAGE_TOOL = "label", "image"  # as Label Studio's own template for boxes names them
_CORNERS = ("xtl", "ytl", "xbr", "ybr")


@dataclass(frozen=True)
class _Labelled:
    """An image as it was saved, and what the model found in it."""

    name: str
    size: Size
    plants: list[tuple[str, list[float], float]]  # class, box and score


def frame_size_of(images: Sequence[Path]) -> Size:
    """The commonest. Fails, before any model is loaded, if some of the images cannot be read."""
    sizes, failures = [], []
    for image in images:
        try:
            sizes.append(decoding.image_size(image))
        except BadFrameError as error:
            failures.append(f"{image}: {error}")
    if failures:
        raise WeedsightError(f"{len(failures)} of {len(images)} images cannot be read. First: {failures[0]}")
    return Counter(sizes).most_common(1)[0][0]


def write_prelabels(
    images: Sequence[Path], model: Pipeline[Detections], model_name: str, conf: float, out: Path
) -> None:
    with staged(out) as root:
        (root / _IMAGES).mkdir(parents=True)
        # Older CVATs match a frame by its number, and count frames in the order of their names.
        labelled = sorted(_labelled(images, model, conf, root / _IMAGES), key=lambda one: one.name)
        if not labelled:
            raise WeedsightError("No image shows anything that the model could use, so nothing was written.")
        maker = f"model-labelled by {model_name}"
        _write_xml(root / "annotations.xml", _for_cvat(labelled, model.names, maker))
        _write_json(
            root / "cvat-labels.json", [{"name": name, "type": "any", "attributes": []} for name in model.names]
        )
        _write_json(root / "label-studio.json", [_label_studio_task(one, maker) for one in labelled])
        _write_xml(root / "label-studio-config.xml", _label_studio_config(model.names))
    boxes, empty = sum(len(one.plants) for one in labelled), sum(not one.plants for one in labelled)
    say(f"Wrote {boxes} model-labelled boxes for {len(labelled)} images, {empty} of them with none, to {out}.")


def _labelled(images: Sequence[Path], model: Pipeline[Detections], conf: float, folder: Path) -> Iterator[_Labelled]:
    blind = []
    for image, stem in zip(progress(images, "Labelling"), unique_stems(images), strict=True):
        try:
            answer = model.answer_file(image, conf)
        except BlindFrameError as error:  # with no boxes, it would pass for bare ground
            blind.append(error)
            continue
        found = answer.found.above(conf)
        classes = [model.names[class_id] for class_id in found.class_ids]
        plants = list(zip(classes, found.boxes.tolist(), found.scores.tolist(), strict=True))
        yield _Labelled(_save(image, folder, stem), answer.size, plants)
    if blind:
        say(f"{len(blind)} image(s) show nothing usable, and are left out. First: {blind[0]}")


def _save(image: Path, folder: Path, stem: str) -> str:
    """Upright, and in a format that a browser shows."""
    with Image.open(image) as opened:
        is_plain = opened.format in ("JPEG", "PNG") and opened.getexif().get(ExifTags.Base.Orientation, 1) == 1
        name = f"{stem}.png" if is_plain and opened.format == "PNG" else f"{stem}.jpg"
    if is_plain:
        shutil.copyfile(image, folder / name)
    else:
        (folder / name).write_bytes(encode_jpeg(decoding.read(image).pixels, quality=95))
    return name


def _for_cvat(labelled: Sequence[_Labelled], names: Sequence[str], maker: str) -> Element:
    """The format 'CVAT 1.1', for images."""
    document = Element("annotations")
    SubElement(document, "version").text = "1.1"
    task = SubElement(SubElement(document, "meta"), "task")
    for tag, text in (("name", maker), ("size", str(len(labelled))), ("mode", "annotation")):
        SubElement(task, tag).text = text
    labels = SubElement(task, "labels")
    for name in names:
        SubElement(SubElement(labels, "label"), "name").text = name
    for number, one in enumerate(labelled):
        width, height = map(str, one.size)
        image = SubElement(document, "image", id=str(number), name=one.name, width=width, height=height)
        for name, box, _ in one.plants:
            corners = {corner: f"{value:.2f}" for corner, value in zip(_CORNERS, box, strict=True)}
            SubElement(image, "box", {"label": name, "source": "auto", "occluded": "0", **corners, "z_order": "0"})
    return document


def _label_studio_task(one: _Labelled, maker: str) -> dict[str, Any]:
    """Predictions, which Label Studio keeps apart from people's annotations. Boxes are in percent of the image."""
    results = []
    for number, (name, box, score) in enumerate(one.plants):
        x1, y1, x2, y2 = (100 * value / side for value, side in zip(box, one.size * 2, strict=True))
        results.append(
            {
                "id": f"box{number}",
                "type": "rectanglelabels",
                "from_name": _BOX_TOOL,
                "to_name": _IMAGE_TOOL,
                "original_width": one.size.width,
                "original_height": one.size.height,
                "image_rotation": 0,
                "score": round(score, 4),
                "value": {
                    "x": x1,
                    "y": y1,
                    "width": x2 - x1,
                    "height": y2 - y1,
                    "rotation": 0,
                    "rectanglelabels": [name],
                },
            }
        )
    # By the least sure box, so that sorting by score brings up the frames that most need a look.
    score = round(min((score for *_, score in one.plants), default=0), 4)
    return {
        "data": {_IMAGE_TOOL: f"/data/local-files/?d={quote(f'{_IMAGES}/{one.name}')}"},
        "predictions": [{"model_version": maker, "score": score, "result": results}],
    }


def _label_studio_config(names: Sequence[str]) -> Element:
    view = Element("View")
    SubElement(view, "Image", name=_IMAGE_TOOL, value=f"${_IMAGE_TOOL}", zoom="true")
    tool = SubElement(view, "RectangleLabels", name=_BOX_TOOL, toName=_IMAGE_TOOL)
    for name in names:
        SubElement(tool, "Label", value=name)
    return view


def _write_xml(file: Path, root: Element) -> None:
    indent(root)
    ElementTree(root).write(file, encoding="utf-8")


def _write_json(file: Path, content: object) -> None:
    file.write_text(json.dumps(content, indent=1), encoding="utf-8")
