"""The frames that a benchmark sends, read into memory before any clock starts."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.results import Frames
from edge_agent import frames
from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging import decoding
from edge_agent.scenes import make_scene
from groundtruth.dataset import Dataset

_MOST_FILES = 200
_SCENES = 12


@dataclass(frozen=True)
class Workload:
    images: list[bytes]
    description: Frames
    sizes: set[Size]


def from_files(files: Sequence[Path], source: str) -> Workload:
    if not files:
        raise WeedsightError(f"There are no images in {source}.")
    spread = files[:: -(-len(files) // _MOST_FILES)]
    return _described([file.read_bytes() for file in spread], source, list(map(decoding.image_size, spread)))


def from_split(dataset: Dataset, split: str) -> Workload:
    return from_files([sample.image for sample in dataset.in_split(split)], f"the {split} split")


def generated(size: Size) -> Workload:
    return _described(
        [frames.encode_jpeg(make_scene(seed, size).pixels) for seed in range(_SCENES)], "generated scenes", [size]
    )


def _described(images: list[bytes], source: str, sizes: list[Size]) -> Workload:
    digest = hashlib.sha256(b"".join(hashlib.sha256(image).digest() for image in images)).hexdigest()[:16]
    return Workload(images, Frames(source=source, count=len(images), size=sizes[0], digest=digest), set(sizes))
