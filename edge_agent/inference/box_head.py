"""What every detector's head does: pick the cells that hold a plant, and give their boxes in pixels of the frame."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Size
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.detections import CROP_CONF, NO_DETECTIONS, Detections
from edge_agent.inference.heads.base import Head, require_finite


class BoxHead(Head[Detections]):
    """Takes, level by level, class logits (classes, h, w) and edge logits (any, h, w), or the box branch's input.

    A cell gives its best class from `conf` up. It also gives each crop from CROP_CONF up, whatever `conf` is and
    whichever class is best, because a crop that goes unreported gets sprayed.
    """

    task = "detect"
    input_kind = ModelInput
    nms_iou: ClassVar[float | None] = 0.7  # None for a head that was trained to give one box for each plant

    @abstractmethod
    def distances(self, edge_logits: Floats) -> Floats:
        """From a column of logits per cell to (4, cells): how many cells to the left, top, right and bottom edge."""

    def decode(self, outputs: Sequence[Floats], model_input: Size, placement: Placement, conf: float) -> Detections:
        threshold, levels = _logit(conf), []
        for level, (class_logits, rest) in enumerate(zip(outputs[::2], outputs[1::2], strict=True)):
            # NaN compares false with any threshold, so unchecked it would look like clean ground.
            require_finite(class_logits)
            cells = class_logits.max(axis=0) >= threshold
            if conf > CROP_CONF:
                cells |= (class_logits[list(self.crop_ids)] >= _logit(CROP_CONF)).any(axis=0)
            if cells.any():
                edge_logits = self.box_branch.edge_logits(level, rest, cells) if self.box_branch else rest[:, cells]
                rows, columns = np.nonzero(cells)
                places = np.stack([columns + 0.5, rows + 0.5, np.full(len(rows), model_input.width / cells.shape[1])])
                levels.append((class_logits[:, cells], edge_logits, places))
        if not levels:
            return NO_DETECTIONS
        logits, edge_logits, (x, y, stride) = (np.hstack(part) for part in zip(*levels, strict=True))
        left, top, right, bottom = self.distances(edge_logits)
        class_ids, chosen = self._reported(logits, threshold)
        boxes = (np.stack([x - left, y - top, x + right, y + bottom]) * stride).T[chosen]
        require_finite(boxes)
        scores = (1 / (1 + np.exp(-logits[class_ids, chosen]))).astype(np.float32)

        keep = self._distinct(boxes, scores, class_ids)
        in_frame = placement.to_frame(boxes[keep]).clip(0, placement.frame * 2)
        visible = (in_frame[:, 2:] > in_frame[:, :2]).all(axis=1)
        keep = keep[visible]
        return Detections(in_frame[visible].astype(np.float32), scores[keep], class_ids[keep])

    def logits(self, outputs: Sequence[Floats]) -> Sequence[Floats]:
        whole = list(outputs)
        if self.box_branch:
            for level, features in enumerate(outputs[1::2]):
                everywhere = np.ones(features.shape[1:], np.bool_)
                whole[2 * level + 1] = self.box_branch.edge_logits(level, features, everywhere)
        return whole

    def _reported(self, logits: Floats, threshold: float) -> tuple[NDArray[np.int64], ...]:
        """The classes and the columns of the logits (classes, cells) that become detections."""
        reported = (np.arange(len(logits))[:, np.newaxis] == logits.argmax(axis=0)) & (logits >= threshold)
        for crop_id in self.crop_ids:
            reported[crop_id] |= logits[crop_id] >= _logit(CROP_CONF)
        return np.nonzero(reported)

    def _distinct(self, boxes: Floats, scores: Floats, class_ids: NDArray[np.int64]) -> NDArray[np.int64]:
        """The positions of the boxes that no better one of their class overlaps, best first."""
        if self.nms_iou is None:
            return np.argsort(-scores, kind="stable")
        # Moved apart by class, boxes of different classes never suppress each other.
        apart = boxes[:, :2] + class_ids[:, np.newaxis] * np.ptp(boxes)
        corners_and_sizes = np.hstack([apart, boxes[:, 2:] - boxes[:, :2]]).tolist()
        return np.asarray(cv2.dnn.NMSBoxes(corners_and_sizes, scores.tolist(), 0, self.nms_iou), np.int64)


def _logit(score: float) -> float:
    return math.log(score / (1 - score)) if score < 1 else math.inf
