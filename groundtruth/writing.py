"""Writes sets in the YOLO layout, which Ultralytics reads too."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import yaml

from edge_agent.api import Preprocessing, Size
from edge_agent.frames import encode_jpeg
from edge_agent.imaging.geometry import Matrix
from edge_agent.imaging.model_input import ModelInput
from edge_agent.scenes import SCENE_CLASSES, make_scene
from edge_agent.support.files import staged
from edge_agent.terminal import progress
from groundtruth.dataset import SPLITS, Dataset, Outline, Sample
from groundtruth.drives import Origin

# Scenes for training stay clear of the small seeds that tests, the bench and checks use.
_FIRST_SCENE_SEED = 1_000_000


def write_example(root: Path, split: str, name: str, image: bytes, label_lines: str) -> None:
    image_file, label_file = root / "images" / split / name, (root / "labels" / split / name).with_suffix(".txt")
    for file, content in ((image_file, image), (label_file, label_lines.encode())):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def label_lines(boxes: Matrix, class_ids: Iterable[int], size: Size) -> str:
    return "".join(
        f"{class_id} {(x1 + x2) / 2:.6f} {(y1 + y2) / 2:.6f} {x2 - x1:.6f} {y2 - y1:.6f}\n"
        for class_id, (x1, y1, x2, y2) in zip(class_ids, boxes / (size * 2), strict=True)
    )


def lines_of(sample: Sample) -> str:
    """Polygons if they give every plant's box, as Ultralytics reads a file as one kind or the other. Else boxes."""
    kept = np.flatnonzero(~sample.crowd)
    polygons = [_one_polygon(sample.outlines[index]) for index in kept if sample.outlines and sample.outlines[index]]
    # Four corners would be read back as a turned box.
    extents = [(*points.min(axis=0), *points.max(axis=0)) for points in polygons if len(points) > 4]
    if not extents or len(extents) < len(kept) or np.abs(extents - sample.boxes[kept]).max() > 0.5:
        return label_lines(sample.boxes[kept], sample.class_ids[kept], sample.size)
    return "".join(
        f"{class_id} {' '.join(f'{value:.6f}' for value in (points / sample.size).clip(0, 1).flat)}\n"
        for class_id, points in zip(sample.class_ids[kept], polygons, strict=True)
    )


def _one_polygon(outline: Outline) -> Matrix:
    """Each further part is reached from the first one's start, and left the same way."""
    first, *others = outline
    return np.concatenate([first, *(path for part in others for path in (first[:1], part, part[:1]))])


def write_config(root: Path, names: Sequence[str]) -> None:
    config = {split: f"images/{split}" for split in SPLITS if (root / "images" / split).is_dir()}
    text = yaml.safe_dump({**config, "names": dict(enumerate(names))}, allow_unicode=True, sort_keys=False)
    (root / "data.yaml").write_text(text, encoding="utf-8")


def write_scenes(out: Path, counts: dict[str, int], size: Size, seed: int = 0) -> None:
    """Write a set of generated scenes, `counts` images per split."""
    splits = [split for split, count in counts.items() for _ in range(count)]
    with staged(out) as root:
        for number, split in enumerate(progress(splits, "Drawing")):
            scene = make_scene(_FIRST_SCENE_SEED * (seed + 1) + number, size)
            lines = label_lines(scene.boxes, scene.class_ids, size)
            write_example(root, split, f"scene{number:05}.jpg", encode_jpeg(scene.pixels), lines)
        write_config(root, SCENE_CLASSES)


def write_preprocessed(dataset: Dataset, preprocessing: Preprocessing, out: Path) -> None:
    stems = unique_stems([sample.image for sample in dataset.samples])
    with staged(out) as root:
        for sample, stem in zip(progress(dataset.samples, "Preparing"), stems, strict=True):
            view = preprocessing.view_of(sample.size)
            pixels, placement = ModelInput(view, preprocessing).from_file(sample.image)
            lines = label_lines(placement.to_input(sample.boxes[~sample.crowd]), sample.class_ids[~sample.crowd], view)
            write_example(root, sample.split, f"{stem}.jpg", encode_jpeg(pixels, quality=95), lines)
        write_config(root, dataset.names)


def unique_stems(images: Sequence[Path]) -> list[str]:
    """Drives number their frames alike. Where names clash, each gets its folder's in front."""
    drives = [Path(Origin.of(image.absolute(), []).folder).name for image in images]
    clash = len({image.stem.casefold() for image in images}) < len(images) and len(set(drives)) > 1
    stems: dict[str, str] = {}
    for index, (drive, image) in enumerate(zip(drives, images, strict=True)):
        stem = f"{drive}_{image.stem}" if clash else image.stem
        while stem.casefold() in stems:
            stem += f"-{index}"
        stems[stem.casefold()] = stem
    return list(stems.values())
