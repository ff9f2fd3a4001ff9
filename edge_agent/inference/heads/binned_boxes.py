"""YOLO11's head, whose box edges are distributions over bins. Only cells above the threshold are decoded."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Size
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.box_branch import BoxBranch, Cells
from edge_agent.inference.detections import Detections
from edge_agent.inference.heads.base import Head, require_finite

NMS_IOU = 0.7
MAX_DETECTIONS = 1000


class BinnedBoxes(Head[Detections]):
    task = "detect"
    input_kind = ModelInput

    def decode(self, outputs: Sequence[Floats], model_input: Size, placement: Placement, conf: float) -> Detections:
        return decode_boxes(outputs, model_input, placement, conf, self.box_branch)

    def logits(self, outputs: Sequence[Floats]) -> Sequence[Floats]:
        whole = list(outputs)
        if self.box_branch:
            for level, features in enumerate(outputs[1::2]):
                everywhere = np.ones(features.shape[1:], np.bool_)
                whole[2 * level + 1] = self.box_branch.edge_logits(level, features, everywhere)
        return whole


def decode_boxes(
    outputs: Sequence[Floats], model_input: Size, placement: Placement, conf: float, branch: BoxBranch | None = None
) -> Detections:
    """`outputs` holds, level by level, class logits (classes, h, w) and edge logits (4 x bins, h, w).

    With a `branch`, they hold its input in place of the edge logits.
    """
    threshold = math.log(conf / (1 - conf)) if conf < 1 else math.inf
    levels = []
    for level, (class_logits, rest) in enumerate(zip(outputs[::2], outputs[1::2], strict=True)):
        # NaN compares false with any threshold, so unchecked it would look like clean ground.
        require_finite(class_logits)
        if (cells := class_logits.max(axis=0) >= threshold).any():
            edge_logits = branch.edge_logits(level, rest, cells) if branch else rest[:, cells]
            levels.append(_candidates(class_logits[:, cells], edge_logits, cells, model_input))
    if not levels:
        return Detections(np.zeros((0, 4), np.float32), np.zeros(0, np.float32), np.zeros(0, np.int64))
    boxes, logits, class_ids = (np.concatenate(part) for part in zip(*levels, strict=True))
    require_finite(boxes)
    scores = (1 / (1 + np.exp(-logits))).astype(np.float32)

    # Moved apart by class, boxes of different classes never suppress each other.
    apart = boxes[:, :2] + class_ids[:, np.newaxis] * np.ptp(boxes)
    kept = cv2.dnn.NMSBoxes(np.hstack([apart, boxes[:, 2:] - boxes[:, :2]]).tolist(), scores.tolist(), 0, NMS_IOU)
    keep = np.asarray(kept, np.int64)

    in_frame = placement.to_frame(boxes[keep]).clip(0, placement.frame * 2)
    visible = np.flatnonzero((in_frame[:, 2:] > in_frame[:, :2]).all(axis=1))[:MAX_DETECTIONS]
    keep = keep[visible]
    return Detections(in_frame[visible].astype(np.float32), scores[keep], class_ids[keep])


def _candidates(
    class_logits: Floats, edge_logits: Floats, cells: Cells, model_input: Size
) -> tuple[Floats, Floats, NDArray[np.int64]]:
    """The logits have a column for each of the `cells` that is set."""
    (rows, columns), bins = np.nonzero(cells), len(edge_logits) // 4

    # Each edge's distance from the cell's centre is the mean of a distribution over bins.
    edges = edge_logits.reshape(4, bins, len(rows))
    weights = np.exp(edges - edges.max(axis=1, keepdims=True))
    left, top, right, bottom = np.arange(bins, dtype=np.float32) @ weights / weights.sum(axis=1)
    x, y = columns + 0.5, rows + 0.5
    stride = model_input.width / cells.shape[1]
    boxes = np.stack([x - left, y - top, x + right, y + bottom], axis=1) * stride
    return boxes, class_logits.max(axis=0), class_logits.argmax(axis=0)
