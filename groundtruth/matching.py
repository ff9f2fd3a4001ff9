"""Which detections are right: each is matched with a labelled box, as the COCO protocol does at an IoU of 0.5."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edge_agent.imaging.geometry import Floats, overlaps
from edge_agent.inference.detections import Detections
from groundtruth.dataset import Sample

_IOU = 0.5


@dataclass(frozen=True)
class Matches:
    """The detections of one or more classes, but for those in crowd regions, which count neither way."""

    boxes: int  # that there were to find
    scores: Floats
    is_right: NDArray[np.bool_]

    def hits(self, conf: float) -> int:
        return int(self.is_right[self._reported(conf)].sum())

    def mistakes(self, conf: float) -> int:
        return int((~self.is_right[self._reported(conf)]).sum())

    def recall(self, conf: float) -> float:
        return self.hits(conf) / max(self.boxes, 1)

    def precision(self, conf: float) -> float:
        return self.hits(conf) / max(self.hits(conf) + self.mistakes(conf), 1)

    def _reported(self, conf: float) -> NDArray[np.bool_]:
        return self.scores >= conf - 1e-6  # decoding compares logits, which round differently


def match(samples: Sequence[Sample], predictions: Sequence[Detections], class_ids: Sequence[int]) -> Matches:
    """Several classes are taken as one, as a weed of any of them gets sprayed."""
    boxes, scores, is_right = 0, [], []
    for sample, found in zip(samples, predictions, strict=True):
        labelled, order = np.isin(sample.class_ids, class_ids), np.argsort(-found.scores, kind="stable")
        order = order[np.isin(found.class_ids[order], class_ids)]
        plants, crowds = sample.boxes[labelled & ~sample.crowd], sample.boxes[labelled & sample.crowd]
        fit, right = overlaps(found.boxes[order], plants), np.zeros(len(order), np.bool_)
        for row in np.flatnonzero((fit >= _IOU).any(axis=1)):
            if fit[row, best := fit[row].argmax()] >= _IOU:
                right[row], fit[:, best] = True, 0
        counted = right | ~(overlaps(found.boxes[order], crowds, of_first=True) >= _IOU).any(axis=1)
        boxes += len(plants)
        scores.append(found.scores[order][counted])
        is_right.append(right[counted])
    return Matches(boxes, np.concatenate(scores), np.concatenate(is_right))
