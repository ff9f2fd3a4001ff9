"""Gives a class with few boxes its say in training: its frames are drawn more often, and its plants pasted."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import Prepared
from groundtruth.dataset import Sample

_RARE_BELOW = 0.25  # of the commonest class's boxes
_MOST_BOOST = 4.0
_MOST_CUT_OUTS = 500  # of each class
_PASTE_TRIES = 3  # for each example; about half find free ground


def boosts(samples: Sequence[Sample], classes: int) -> NDArray[np.float64]:
    """How many times as often each class is drawn: the root of how rare it is, as for LVIS (Gupta et al. 2019)."""
    counts = np.bincount(np.concatenate([sample.class_ids[~sample.crowd] for sample in samples]), minlength=classes)
    shares = np.maximum(counts, 1) / max(counts.max(), 1)
    return np.where(shares < _RARE_BELOW, np.minimum(shares**-0.5, _MOST_BOOST), 1.0)


def drawn(samples: Sequence[Sample], boost: NDArray[np.float64], count: int, seed: tuple[int, int]) -> list[Sample]:
    """`count` frames, each as often as its rarest class asks, to within one."""
    ends = np.cumsum([boost[sample.class_ids[~sample.crowd]].max(initial=1) for sample in samples])
    marks = (np.arange(count) + np.random.default_rng(seed).random()) * ends[-1] / count
    return [samples[index] for index in np.searchsorted(ends, marks)]


class CutOut(NamedTuple):
    """One plant at the input's scale, within its box."""

    pixels: Pixels
    mask: NDArray[np.uint8]
    class_id: int


class RarePlants:
    """The outlined plants of the rare classes, to be pasted on the free ground of other frames."""

    def __init__(
        self, samples: Sequence[Sample], boost: NDArray[np.float64], prepare: Callable[[Path], Prepared]
    ) -> None:
        self._by_class: list[list[CutOut]] = []
        for class_id in np.flatnonzero(boost > 1).tolist():
            plants = [
                (sample.image, outline)
                for sample in samples
                for outline, its_class, crowd in zip(sample.outlines, sample.class_ids, sample.crowd, strict=False)
                if outline and its_class == class_id and not crowd
            ]
            spread = plants[:: len(plants) // _MOST_CUT_OUTS + 1]
            if cut := [one for image, outline in spread if (one := _cut_out(*prepare(image), outline, class_id))]:
                self._by_class.append(cut)

    def __len__(self) -> int:
        return sum(map(len, self._by_class))

    def paste(self, canvas: Pixels, placement: Placement, taken: Floats) -> tuple[Floats, list[int]]:
        """Draws on `canvas`, clear of the boxes `taken`, whose labels so stay true. Gives the new boxes and classes."""
        boxes, class_ids = taken, list[int]()
        for _ in range(_PASTE_TRIES):
            plant, turns = random.choice(random.choice(self._by_class)), random.randrange(4)
            pixels, mask = np.rot90(plant.pixels, turns), np.rot90(plant.mask, turns)
            (height, width), room = mask.shape, placement.content
            if width > room.width or height > room.height:
                continue
            left = placement.left + random.randint(0, room.width - width)
            top = placement.top + random.randint(0, room.height - height)
            box = np.array([left, top, left + width, top + height], np.float32)
            if ((box[:2] < boxes[:, 2:]) & (box[2:] > boxes[:, :2])).all(axis=1).any():
                continue
            # A soft edge, or the model would learn to find the cut.
            ground, opacity = canvas[top : top + height, left : left + width], cv2.blur(mask.astype(np.float32), (3, 3))
            ground[:] = (ground + opacity[..., None] * (pixels.astype(np.float32) - ground)).round()
            boxes, class_ids = np.vstack([boxes, box]), [*class_ids, plant.class_id]
        return boxes[len(taken) :], class_ids


def _cut_out(canvas: Pixels, placement: Placement, outline: Sequence[Floats], class_id: int) -> CutOut | None:
    """None for a plant that the frame's edge cuts: pasted, its straight side would give it away."""
    points = np.concatenate(outline)
    if (points <= 1).any() or (points >= np.subtract(placement.frame, 1)).any():
        return None
    parts = [placement.to_input(np.tile(part, 2))[:, :2].round().astype(np.int32) for part in outline]
    mask = np.zeros(canvas.shape[:2], np.uint8)
    for part in parts:
        cv2.fillPoly(mask, [part], 1)
    left, top, width, height = cv2.boundingRect(mask)
    area = np.s_[top : top + height, left : left + width]
    return CutOut(canvas[area].copy(), mask[area].copy(), class_id) if min(width, height) > 2 else None
