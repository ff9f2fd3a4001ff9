"""What every detector's head does: pick the cells that hold a plant, and give their boxes in pixels of the frame."""

import math
from abc import abstractmethod
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Size
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.detections import CROP_CONF, NO_DETECTIONS, Detections
from edge_agent.inference.heads.base import Head, require_finite

_NMS_IOU = 0.7
_CROP_LOGIT = math.log(CROP_CONF / (1 - CROP_CONF))
_OUTWARDS = np.array([[-1], [-1], [1], [1]])  # to the left, top, right and bottom edge


class BoxHead(Head[Detections]):
    """Takes, level by level, class logits (classes, h, w) and edge logits (any, h, w), or the box branch's input.

    A cell gives its best class from `conf` up. It also gives each crop from CROP_CONF up, whatever `conf` is and
    whichever class is best, because a crop that goes unreported gets sprayed.
    """

    task = "detect"
    input_kind = ModelInput

    @abstractmethod
    def distances(self, edge_logits: Floats) -> Floats:
        """From a column of logits per cell to (4, cells): how many cells to the left, top, right and bottom edge."""

    def decode(self, outputs: Sequence[Floats], model_input: Size, placement: Placement, conf: float) -> Detections:
        threshold, levels = _logit(conf), []
        for level, (class_logits, rest) in enumerate(zip(outputs[::2], outputs[1::2], strict=True)):
            # NaN compares false with any threshold, so unchecked it would look like clean ground.
            require_finite(class_logits)
            classes, _, width = class_logits.shape
            by_cell = class_logits.reshape(classes, -1)
            has_plant = by_cell.max(axis=0) >= threshold
            for crop_id in self.crop_ids if conf > CROP_CONF else ():
                has_plant |= by_cell[crop_id] >= _CROP_LOGIT
            if len(cells := has_plant.nonzero()[0]):
                rows, columns = np.divmod(cells, width)
                edge_logits = (
                    self.box_branch.edge_logits(level, rest, cells) if self.box_branch else rest[:, rows, columns]
                )
                centres = np.array([columns, rows, columns, rows]) + 0.5
                boxes = (centres + _OUTWARDS * self.distances(edge_logits)) * (model_input.width / width)
                levels.append((by_cell[:, cells], boxes))
        if not levels:
            return NO_DETECTIONS
        logits, boxes = (np.concatenate(part, axis=1) for part in zip(*levels, strict=True))
        require_finite(boxes)
        class_ids, chosen = self._reported(logits, threshold)
        boxes, scores = boxes.T[chosen], (1 / (1 + np.exp(-logits[class_ids, chosen]))).astype(np.float32)

        keep = _distinct(boxes, scores, class_ids)
        in_frame = np.minimum(np.maximum(placement.to_frame(boxes[keep]), 0), placement.frame * 2)
        visible = (in_frame[:, 2] > in_frame[:, 0]) & (in_frame[:, 3] > in_frame[:, 1])
        keep = keep[visible]
        return Detections(in_frame[visible].astype(np.float32), scores[keep], class_ids[keep])

    def logits(self, outputs: Sequence[Floats]) -> Sequence[Floats]:
        whole = list(outputs)
        if self.box_branch:
            for level, features in enumerate(outputs[1::2]):
                everywhere = np.arange(features[0].size)
                whole[2 * level + 1] = self.box_branch.edge_logits(level, features, everywhere)
        return whole

    def _reported(self, logits: Floats, threshold: float) -> tuple[NDArray[np.int64], ...]:
        """The classes and the columns of the logits (classes, cells) that become detections."""
        reported = (np.arange(len(logits))[:, np.newaxis] == logits.argmax(axis=0)) & (logits >= threshold)
        for crop_id in self.crop_ids:
            reported[crop_id] |= logits[crop_id] >= _CROP_LOGIT
        return np.nonzero(reported)


def _distinct(boxes: Floats, scores: Floats, class_ids: NDArray[np.int64]) -> NDArray[np.int64]:
    """The positions of the boxes that no better one of their class overlaps, best first."""
    # Moved apart by class, boxes of different classes never suppress each other.
    apart = boxes[:, :2] + class_ids[:, np.newaxis] * (boxes.max() - boxes.min())
    corners_and_sizes = np.concatenate([apart, boxes[:, 2:] - boxes[:, :2]], axis=1).tolist()
    return np.asarray(cv2.dnn.NMSBoxes(corners_and_sizes, scores.tolist(), 0, _NMS_IOU), np.int64)


def _logit(score: float) -> float:
    return math.log(score / (1 - score)) if score < 1 else math.inf
