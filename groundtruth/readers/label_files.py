"""Tells by a file's content which tool's labels it holds, whether or not we read them."""

import re
from pathlib import Path

YOLO, COCO, VOC, CVAT, LABELME = "YOLO", "COCO JSON", "Pascal VOC XML", "CVAT XML", "LabelMe JSON"
YAML_SUFFIXES = frozenset({".yaml", ".yml"})
_TEXT = frozenset({".json", ".jsonl", ".ndjson", ".manifest", ".xml", ".txt", ".csv", ".tsv"})
_BY_SUFFIX = {".tfrecord": "TFRecord", ".record": "TFRecord", ".shp": "shapefile", ".geojson": "GeoJSON"}
SUFFIXES = _TEXT | YAML_SUFFIXES | set(_BY_SUFFIX) | {".names", ".labels", ".data", ".mat", ".npy", ".npz", ".xlsx"}

_NUMBER = r"-?\d*\.?\d+(?:e-?\d+)?"
_YOLO_LINE = re.compile(rf"(?m)^\s*\d+(?:\.0*)?(?:[ \t]+{_NUMBER}){{4}}")
_GEOMETRY = r"b?box(es)?|bounding_?box|[xy]_?min|x1|xtl|points|polygons?|coordinates|geometry|(x_)?cent(er|re)(_x)?"
# The first that fits names the file. Only the start of a pattern's file need be whole.
_KINDS = (
    (CVAT, {".xml"}, r"<annotations[\s>][\s\S]*?<(image|track|version)\b"),
    (VOC, {".xml"}, r"<annotation[\s>]"),
    (LABELME, {".json"}, r'"shapes"\s*:\s*\[[\s\S]*?"(points|imagePath)"|"imagePath"[\s\S]*"shapes"'),
    ("Label Studio JSON", {".json"}, r'"(rectangle|polygon)labels"'),
    ("VGG Image Annotator", {".json", ".csv"}, "shape_attributes"),
    ("Supervisely JSON", {".json"}, '"classTitle"'),
    ("box or outline", _TEXT - {".txt", ".csv", ".tsv"}, rf'(?i)["<]({_GEOMETRY})("\s*:|>)'),
    ("CSV box", {".csv", ".tsv"}, rf'(?i)\A(.*[,;\t])?\s*"?({_GEOMETRY})"?\s*[,;\t\r\n]'),
    ("listed box", {".txt", ".csv", ".tsv"}, rf"(?i)\.(jpe?g|png)(?:[ ,;\t]+{_NUMBER}){{4}}"),
)


def kind_of(file: Path) -> str | None:
    suffix = file.suffix.lower()
    if suffix not in _TEXT:
        return _BY_SUFFIX.get(suffix)
    text = rough_text(file)
    if suffix == ".txt" and _YOLO_LINE.search(text):
        return YOLO
    if suffix == ".json" and not text.strip() and re.search("(?i)train|val|test|annotations|instances", file.stem):
        return COCO  # as a failed export leaves it
    # Any two, so that a cut-off file is reported and not passed over.
    if (
        suffix == ".json"
        and sum(f'"{key}"' in text for key in ("images", "file_name", "annotations", "categories")) > 1
    ):
        return COCO
    return next((kind for kind, suffixes, pattern in _KINDS if suffix in suffixes and re.search(pattern, text)), None)


def rough_text(file: Path) -> str:
    """Good enough to look for keywords in, whatever the file's encoding."""
    return file.read_bytes().replace(b"\0", b"").decode(errors="ignore").lstrip("\ufeff").replace("\r", "\n")
