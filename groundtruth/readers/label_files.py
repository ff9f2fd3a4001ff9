"""Tells by a file's content which tool's labels it holds, whether or not we read them."""

import re
import zipfile
from pathlib import Path

YOLO, COCO, VOC, CVAT, LABELME = "YOLO", "COCO JSON", "Pascal VOC XML", "CVAT XML", "LabelMe JSON"
YAML_SUFFIXES = frozenset({".yaml", ".yml"})
_TEXT = frozenset({".json", ".jsonl", ".ndjson", ".manifest", ".xml", ".txt", ".csv", ".tsv"})
_BY_SUFFIX = {".tfrecord": "TFRecord", ".record": "TFRecord", ".shp": "shapefile", ".geojson": "GeoJSON"}
SUFFIXES = _TEXT | YAML_SUFFIXES | set(_BY_SUFFIX) | {".names", ".labels", ".data", ".mat", ".npy", ".npz", ".xlsx"}

_NUMBER = r"-?\d*\.?\d+(?:e-?\d+)?"
_YOLO_LINE = re.compile(rf"(?m)^\s*\d+(?:\.0*)?(?:[ \t]+{_NUMBER}){{4}}")
_GEOMETRY = r"b?box(es)?|bounding_?box|[xy]_?min|x1|xtl|points|polygons?|coordinates|geometry|(x_)?cent(er|re)(_x)?"
_BOX_COLUMNS = (
    *("bbox", "boxes", "boundingbox", "polygon", "points", "bboxx bboxy", "xmin ymin", "x1 y1", "xtl ytl"),
    *("left top", "cx cy", "xcenter ycenter", "centerx centery", "x y w h", "x y width height"),
)
# The first that fits names the file.
_KINDS = (
    (CVAT, {".xml"}, r"<annotations[\s>][\s\S]*?<(image|track|version)\b"),
    (VOC, {".xml"}, r"<annotation[\s>]"),
    (LABELME, {".json"}, r'"shapes"\s*:\s*\[[\s\S]*?"(points|imagePath)"|"imagePath"[\s\S]*"shapes"'),
    ("Label Studio JSON", {".json"}, r'"(rectangle|polygon)labels"'),
    ("VGG Image Annotator", {".json", ".csv"}, "shape_attributes"),
    ("Supervisely JSON", {".json"}, '"classTitle"'),
    ("box or outline", _TEXT - {".txt", ".csv", ".tsv"}, rf'(?i)["<]({_GEOMETRY})("\s*:|>)'),
    ("listed box", {".txt", ".csv", ".tsv"}, rf"(?i)\.(jpe?g|png)(?:[ ,;\t]+{_NUMBER}){{4}}"),
)


def kind_of(file: Path) -> str | None:
    suffix = file.suffix.lower()
    if suffix not in _TEXT:
        return _BY_SUFFIX.get(suffix)
    text = rough_text(file)
    if suffix == ".txt" and _YOLO_LINE.search(text):
        return YOLO
    if suffix in (".csv", ".tsv") and "shape_attributes" not in text and _has_box_columns(text):
        return "CSV box"
    if suffix == ".json" and not text.strip() and re.search("(?i)train|val|test|annotations|instances", file.stem):
        return COCO  # as a failed export leaves it
    # Any two, so that a cut-off file is reported and not passed over.
    if (
        suffix == ".json"
        and sum(f'"{key}"' in text for key in ("images", "file_name", "annotations", "categories")) > 1
    ):
        return COCO
    return next((kind for kind, suffixes, pattern in _KINDS if suffix in suffixes and re.search(pattern, text)), None)


def _has_box_columns(table: str) -> bool:
    for row in table.lower().splitlines()[:20]:  # a title may stand above the header
        cells = {re.sub("[^a-z0-9]", "", cell) for cell in re.split("[,;\t]", row)}
        if any(cells.issuperset(columns.split()) for columns in _BOX_COLUMNS):
            return True
    return False


def rough_text(file: Path) -> str:
    """Good enough to look for keywords in, whatever the file's encoding."""
    content = file.read_bytes()
    if file.suffix.lower() == ".xlsx" and zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as book:
            content = b"".join(book.read(name) for name in book.namelist() if name.endswith("sharedStrings.xml"))
    return content.replace(b"\0", b"").decode(errors="ignore").lstrip("\ufeff").replace("\r", "\n")
