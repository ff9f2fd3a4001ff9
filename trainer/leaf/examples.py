"""Training examples for the classifier."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset
from torchvision.transforms import v2

from edge_agent.api import Size
from edge_agent.hardware.board import usable_cores
from edge_agent.imaging.model_input import StretchedInput
from edge_agent.support.files import cache_dir, write_whole
from edge_agent.terminal import progress
from groundtruth.dataset import Sample
from trainer.loop import Batch

_WORTH_REDUCING = 4  # times the pixels that are needed

# Each network draws its own of these. None of them moves a pixel, so feature maps still line up.
_APPEARANCE = v2.Compose(
    [
        v2.ColorJitter(brightness=0.25, contrast=0.2, saturation=0.2),
        v2.RandomApply([v2.ColorJitter(hue=0.02)], 0.2),
        v2.RandomApply([v2.GaussianBlur(5, (0.1, 1.2))], 0.15),
        v2.RandomAdjustSharpness(2, 0.15),
        v2.RandomApply([v2.GaussianNoise(sigma=0.02)], 0.15),
    ]
)


def rgb_planes(sample: Sample, size: Size) -> Tensor:
    pixels, _ = StretchedInput(size).from_file(sample.image)
    return torch.from_numpy(pixels).permute(2, 0, 1).flip(0)


def reduced(samples: Sequence[Sample], size: Size) -> list[Sample]:
    """Large photos are decoded once, into lossless copies of `size` in the cache."""

    def reduce(sample: Sample) -> Sample:
        if np.prod(sample.size) < _WORTH_REDUCING * np.prod(size):
            return sample
        key = hashlib.sha256(sample.image.read_bytes()).hexdigest()[:32]
        if not (copy := cache_dir() / "photos" / str(size) / f"{key}.bmp").exists():
            pixels, _ = StretchedInput(size).from_file(sample.image)
            write_whole(copy, cv2.imencode(".bmp", pixels)[1].tobytes())
        return replace(sample, image=copy, size=size)

    with ThreadPoolExecutor(usable_cores()) as pool:
        return list(progress(pool.map(reduce, samples), "Reducing photos", len(samples)))


def with_room_to_crop(size: Size) -> Size:
    return Size(size.width * 8 // 7, size.height * 8 // 7)


@dataclass(frozen=True)
class LeafExamples(Dataset[Batch]):
    samples: Sequence[Sample]
    size: Size
    seed: tuple[int, int]
    for_teacher: bool
    soft_labels: Tensor | None

    def __len__(self) -> int:
        return len(self.samples)

    def __getitem__(self, index: int) -> Batch:
        sample = self.samples[index]
        framing = v2.Compose(
            [
                v2.RandomResizedCrop(self.size[::-1], scale=(0.6, 1)),
                v2.RandomHorizontalFlip(),
                v2.RandomVerticalFlip(),
                v2.RandomApply([v2.RandomRotation(20, v2.InterpolationMode.BILINEAR)], 0.2),
            ]
        )
        with torch.random.fork_rng([]):
            # Seeded per example, so every method's student sees the same pictures.
            torch.default_generator.manual_seed(hash((*self.seed, index)))
            framed = framing(rgb_planes(sample, with_room_to_crop(self.size)))
            example = {"view": _APPEARANCE(framed), "label": torch.tensor(sample.class_ids[0])}
            if self.for_teacher:
                example["teacher_view"] = _APPEARANCE(framed)
        if self.soft_labels is not None:
            example["soft_labels"] = self.soft_labels[index]
        return example
