"""Pascal VOC sets: an XML file per image."""

from pathlib import Path

from lxml import etree

from edge_agent.api import Size
from edge_agent.support.files import read_text
from groundtruth.dataset import SPLITS, Dataset
from groundtruth.readers.collector import Collector, Label, split_of_folder
from groundtruth.readers.image_index import ImageIndex, why_no_image

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def read(root: Path, files: list[Path]) -> Dataset:
    found, index, listed = Collector(root), ImageIndex(root), _listed_splits(root)
    parser = etree.XMLParser(resolve_entities=False)
    claimed = set()
    for file in files:
        try:
            annotation = etree.fromstring(file.read_bytes().lstrip(), parser)
        except etree.XMLSyntaxError as error:
            found.error(file, f"not valid XML: {error.msg}", error.lineno)
            continue
        if annotation.tag != "annotation":
            found.warn(file, "not a Pascal VOC annotation; left out")
            continue
        # The file's own name comes first: <filename> goes stale when a pair is renamed.
        written = (annotation.findtext("filename") or file.stem).strip()
        hint = split_of_folder(file, root)
        matches = index.matches(file.name, file, hint) or index.matches(written, file, hint)
        claimed.update(matches)
        if len(matches) != 1:
            found.error(file, why_no_image(written, matches))
        elif size := found.measure(matches[0], file, _declared_size(annotation)):
            split = listed.get(file.stem) or split_of_folder(matches[0], root)
            found.add(matches[0], size, split, file, _labels(annotation, file, found))
    _add_bare_ground(found, [image for image in index.images if image not in claimed], listed)
    return found.dataset().with_classes(sorted(found.names))


def _add_bare_ground(found: Collector, images: list[Path], listed: dict[str, str]) -> None:
    """Labelling tools write no file for an image with no objects. Other folders hold masks and the like."""
    folders = {sample.image.parent for sample in found.samples}
    bare = [image for image in images if image.parent in folders]
    for image in bare:
        if size := found.measure(image):
            found.add(image, size, listed.get(image.stem) or split_of_folder(image, found.root), image, [])
    if bare:
        found.warn(bare[0], f"no label file, so taken as bare ground ({len(bare)} such images)")


def _listed_splits(root: Path) -> dict[str, str]:
    lists = {split: root / "ImageSets" / "Main" / f"{split}.txt" for split in SPLITS}
    return {
        line.strip(): split for split, file in lists.items() if file.exists() for line in read_text(file).splitlines()
    }


def _declared_size(annotation: etree._Element) -> Size | None:
    try:
        return Size(*(round(float(annotation.findtext(f"size/{side}", ""))) for side in ("width", "height")))
    except (ValueError, OverflowError):
        return None


def _labels(annotation: etree._Element, file: Path, found: Collector) -> list[Label]:
    labels = []
    for element in annotation.findall("object"):
        name = element.findtext("name", "").strip()
        try:
            x1, y1, x2, y2 = (float(element.findtext(f"bndbox/{corner}", "")) for corner in _CORNERS)
        except ValueError:
            found.error(file, f"<bndbox> needs a number for each of {', '.join(_CORNERS)}", element.sourceline)
            continue
        if name:
            labels.append(Label(found.class_id(name), (x1, y1, x2, y2), element.sourceline))
        else:
            found.error(file, "the object has no <name>", element.sourceline)
    return labels
