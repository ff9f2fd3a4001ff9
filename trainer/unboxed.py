"""Ground where the labels don't say whether a class is there, so that training counts it neither way.

Such regions are COCO's crowds, and with --unboxed-crops the green that has no box. They pass through
augmentation as boxes, with a negative class.
"""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from edge_agent.imaging.model_input import Prepared
from exporters.green import COLOUR_INDEX
from groundtruth.dataset import Sample
from trainer.loop import Batch

_LEAST_SIDE = 16  # pixels of the input; smaller specks of green are moss, algae or noise
_NO_PLANT = -20.0  # a logit that costs nothing where there is no label


def coded_classes(sample: Sample) -> NDArray[np.int64]:
    return np.where(sample.crowd, -1 - sample.class_ids, sample.class_ids)


def with_unboxed_crops(sample: Sample, prepared: Prepared, crop_ids: Sequence[int]) -> Sample:
    """Adds a region of each crop class around every patch of green that lies outside the boxes."""
    canvas, placement = prepared
    green = (cv2.blur(canvas, (5, 5)) @ np.array(COLOUR_INDEX, np.float32) > 0).astype(np.uint8)
    for left, top, right, bottom in placement.to_input(sample.boxes).round().astype(int).clip(0):
        green[top:bottom, left:right] = 0
    joined = cv2.morphologyEx(green, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))  # one plant's leaves
    patches = cv2.connectedComponentsWithStats(joined)[2][1:, :4].astype(np.float32)
    patches = patches[patches[:, 2:].min(axis=1) >= _LEAST_SIDE]
    patches[:, 2:] += patches[:, :2]
    regions = np.repeat(placement.to_frame(patches), len(crop_ids), axis=0)
    return replace(
        sample,
        boxes=np.vstack([sample.boxes, regions]),
        class_ids=np.append(sample.class_ids, np.tile(np.array(crop_ids, np.int64), len(patches))),
        crowd=np.append(sample.crowd, np.ones(len(regions), bool)),
    )


def without_regions(scores: Tensor, cells: Sequence[Sequence[int]], batch: Batch) -> tuple[Tensor, Batch]:
    """The labelled plants alone, and logits that cost nothing inside a region of their class.

    `scores` is (images, classes, cells), and `cells` each level's height and width.
    """
    codes, images = batch["cls"].flatten().long(), batch["batch_idx"].long()
    is_plant = codes >= 0
    if is_plant.all():
        return scores, batch
    centres = torch.cat([_cell_centres(*level) for level in cells]).to(scores.device)
    middles, sides = batch["bboxes"][:, None].chunk(2, dim=2)
    inside = ((centres - middles).abs() < sides / 2).all(dim=2).float()

    def covered(rows: Tensor, classes: Tensor) -> Tensor:
        return torch.zeros_like(scores).index_put_((images[rows], classes[rows]), inside[rows], accumulate=True) > 0

    unknown = covered(~is_plant, -1 - codes) & ~covered(is_plant, codes)
    plants = {key: batch[key][is_plant] for key in ("cls", "bboxes", "batch_idx")}
    return scores.masked_fill(unknown, _NO_PLANT), {**batch, **plants}


def _cell_centres(height: int, width: int) -> Tensor:
    """As x and y from 0 to 1, row by row."""
    return torch.cartesian_prod((torch.arange(height) + 0.5) / height, (torch.arange(width) + 0.5) / width).flip(1)
