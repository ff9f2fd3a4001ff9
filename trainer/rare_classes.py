"""Gives a class with few boxes its say in training: its frames are drawn more often, and its plants pasted."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Floats, Placement, overlaps
from edge_agent.imaging.model_input import Prepared
from groundtruth.dataset import Outline, Sample

_RARE_BELOW = 0.25  # of the commonest class's boxes
_MOST_BOOST = 4.0
_MOST_CUT_OUTS = 500  # of each class
_PASTE_TRIES = 5  # for each example; about half find room
_PASTE_ZOOM = (0.7, 2.5)  # the weeds of one visit are mostly of one age
_PASTE_TINT = 1.15  # each channel's gain, up or down
_MOST_COVERED = 0.2  # of a box, by a pasted one: weeds grow against crops too


def boosts(samples: Sequence[Sample], classes: int) -> NDArray[np.float64]:
    """How many times as often each class is drawn: the root of how rare it is, as for LVIS (Gupta et al. 2019).

    There is a row for each joined set, as one farm's many weeds teach little of another's few.
    """
    counts = np.zeros((max(sample.source for sample in samples) + 1, classes))
    for sample in samples:
        np.add.at(counts[sample.source], sample.class_ids[~sample.crowd], 1)
    shares = np.maximum(counts, 1) / counts.max(axis=1, keepdims=True, initial=1)
    return np.where((counts > 0) & (shares < _RARE_BELOW), np.minimum(shares**-0.5, _MOST_BOOST), 1.0)


def drawn(samples: Sequence[Sample], boost: NDArray[np.float64], count: int, seed: tuple[int, int]) -> list[Sample]:
    """`count` frames, each as often as its rarest class asks, to within one. Each joined set keeps its share."""
    weights = np.array([boost[sample.source, sample.class_ids[~sample.crowd]].max(initial=1) for sample in samples])
    sources = np.array([sample.source for sample in samples])
    ends = np.cumsum(weights * np.bincount(sources)[sources] / np.bincount(sources, weights)[sources])
    marks = (np.arange(count) + np.random.default_rng(seed).random()) * ends[-1] / count
    return [samples[index] for index in np.searchsorted(ends, marks)]


class CutOut(NamedTuple):
    """One plant at the input's scale, within its box."""

    pixels: Pixels
    mask: NDArray[np.uint8]
    class_id: int

    def draw(self, canvas: Pixels, left: int, top: int) -> None:
        """With a soft edge, or the model would learn to find the cut."""
        ground = canvas[top : top + self.mask.shape[0], left : left + self.mask.shape[1]]
        opacity = cv2.blur(self.mask.astype(np.float32), (3, 3))
        ground[:] = cv2.blendLinear(self.pixels, ground, opacity, 1 - opacity)


class RarePlants:
    """Outlined plants, to be pasted in other frames of their set, if that has a rare class."""

    def __init__(
        self, samples: Sequence[Sample], boost: NDArray[np.float64], prepare: Callable[[Path], Prepared]
    ) -> None:
        self.boost = boost
        outlined = defaultdict[tuple[int, int], list[tuple[Path, Outline]]](list)
        for sample in samples:
            for outline, class_id, crowd in zip(sample.outlines, sample.class_ids.tolist(), sample.crowd, strict=False):
                if outline and not crowd:
                    outlined[sample.source, class_id].append((sample.image, outline))
        with_rare = {source for source, class_id in outlined if boost[source, class_id] > 1}
        # Common classes are pasted too, or a plant in another day's light would be known by that as a rare one.
        self._by_source = defaultdict[int, list[list[CutOut]]](list)
        for (source, class_id), plants in sorted(outlined.items()):
            spread = plants[:: len(plants) // _MOST_CUT_OUTS + 1] if source in with_rare else []
            if cut := [one for image, outline in spread if (one := _cut_out(*prepare(image), outline, class_id))]:
                self._by_source[source].append(cut)

    def paste(self, source: int, canvas: Pixels, placement: Placement, taken: Floats) -> tuple[Floats, list[int]]:
        """Draws on `canvas`, hiding too little of the boxes `taken` to change them. Gives the new boxes and classes."""
        boxes, class_ids = taken, list[int]()
        for _ in range(_PASTE_TRIES if source in self._by_source else 0):
            zoom = math.exp(random.uniform(*map(math.log, _PASTE_ZOOM)))
            plant = varied(random.choice(random.choice(self._by_source[source])), zoom)
            (height, width), room = plant.mask.shape, placement.content
            if not (0 < width <= room.width and 0 < height <= room.height):
                continue
            left = placement.left + random.randint(0, room.width - width)
            top = placement.top + random.randint(0, room.height - height)
            box = np.array([left, top, left + width, top + height], np.float32)
            if (overlaps(boxes, box[None], of_first=True) > _MOST_COVERED).any():
                continue
            plant.draw(canvas, left, top)
            boxes, class_ids = np.vstack([boxes, box]), [*class_ids, plant.class_id]
        return boxes[len(taken) :], class_ids


def varied(plant: CutOut, zoom: float) -> CutOut:
    """Turned by any angle, and tinted: a rare class has too few plants to show each of its looks."""
    height, width = plant.mask.shape
    tinted = cv2.transform(plant.pixels, np.diag([_PASTE_TINT ** random.uniform(-1, 1) for _ in range(3)]))
    side = math.ceil(zoom * math.hypot(width, height))
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(0, 360), zoom)
    turn[:, 2] += ((side - width) / 2, (side - height) / 2)
    pixels = cv2.warpAffine(tinted, turn, (side, side), borderMode=cv2.BORDER_REPLICATE)
    return within_mask(pixels, cv2.warpAffine(plant.mask, turn, (side, side)), plant.class_id)


def within_mask(pixels: NDArray[Any], mask: NDArray[Any], class_id: int) -> CutOut:
    left, top, width, height = cv2.boundingRect(mask)
    area = np.s_[top : top + height, left : left + width]
    return CutOut(pixels[area].copy(), mask[area].copy(), class_id)


def _cut_out(canvas: Pixels, placement: Placement, outline: Sequence[Floats], class_id: int) -> CutOut | None:
    """None for a plant that the frame's edge cuts: pasted, its straight side would give it away."""
    points = np.concatenate(outline)
    if (points <= 1).any() or (points >= np.subtract(placement.frame, 1)).any():
        return None
    parts = [placement.to_input(np.tile(part, 2))[:, :2].round().astype(np.int32) for part in outline]
    mask = np.zeros(canvas.shape[:2], np.uint8)
    for part in parts:
        cv2.fillPoly(mask, [part], 1)
    plant = within_mask(canvas, mask, class_id)
    return plant if min(plant.mask.shape) > 2 else None
