"""The plants found in one frame."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edge_agent.imaging.geometry import Floats

CROP_CONF = 0.25  # crops are found and protected from this score up, whatever threshold is asked for weeds


@dataclass(frozen=True)
class Detections:
    """Boxes as x1, y1, x2, y2 in pixels of the upright frame, best score first."""

    boxes: Floats
    scores: Floats
    class_ids: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.scores)

    def above(self, conf: float) -> "Detections":
        keep = self.scores >= conf - 1e-6  # decoding compares logits, which round differently
        return Detections(self.boxes[keep], self.scores[keep], self.class_ids[keep])


NO_DETECTIONS = Detections(np.zeros((0, 4), np.float32), np.zeros(0, np.float32), np.zeros(0, np.int64))
