"""DRIVE on the command line to frames in order, with their times and any labels."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from edge_agent.errors import WeedsightError
from edge_agent.frames import Pixels
from edge_agent.imaging.image_files import find_images
from edge_agent.imaging.video_files import is_video, video_frames
from groundtruth.dataset import Dataset, Sample
from groundtruth.loading import NoLabelsError, load_usable

_LONGEST_STEP = 300  # names that differ by more are clock readings, not frame numbers


class Shot(NamedTuple):
    seconds: float  # from the first frame
    picture: Pixels | Path
    labels: Sample | None = None


@dataclass(frozen=True)
class Recording:
    """One drive: a video, or the frames of one folder."""

    path: Path
    shots: Sequence[Shot] = ()  # a video's are read as they are needed

    def __iter__(self) -> Iterator[Shot]:
        return iter(self.shots) if self.shots else (Shot(*frame) for frame in video_frames(self.path))


def find_recordings(
    drive: Path, fps: float, split: str | None, renames: Sequence[str] | None
) -> tuple[list[Recording], Dataset | None]:
    if not drive.exists():
        raise WeedsightError(f"{drive} does not exist.")
    if drive.is_file() and (is_video(drive) or drive.suffix.lower() not in (".json", ".yaml", ".yml")):
        return [Recording(drive)], None
    frames: dict[Path, Sample | None]
    try:
        dataset = load_usable([drive], renames, "detect")
        frames = {sample.image: sample for sample in dataset.in_split(dataset.split_to_score(split))}
    except NoLabelsError:
        if drive.is_file():
            raise
        dataset, frames = None, dict.fromkeys(find_images(drive))
    if not frames:
        raise WeedsightError(f"There are no frames in {drive}. For a video, name the file.")
    folders = defaultdict(list)
    for image in sorted(frames, key=_counting_order):
        folders[image.parent].append(image)
    return [
        Recording(folder, [Shot(at / fps, one, frames[one]) for at, one in zip(_numbers(images), images, strict=True)])
        for folder, images in folders.items()
    ], dataset


def _counting_order(image: Path) -> list[str | int]:
    """So that 9.jpg comes before 10.jpg."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", str(image)))]


def _numbers(images: list[Path]) -> list[int]:
    """Each frame's number in its video, from 0. Names that end in one keep the gaps between them."""
    endings = [int(ending[0]) for image in images if (ending := re.search(r"\d+$", image.stem))]
    steps = np.diff(endings)
    if len(endings) == len(images) > 1 and steps.min() > 0 and steps.max() <= _LONGEST_STEP:
        return [number - endings[0] for number in endings]
    return list(range(len(images)))
