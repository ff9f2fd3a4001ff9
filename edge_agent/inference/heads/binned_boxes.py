"""The head of YOLOv8 and YOLO11."""

import numpy as np

from edge_agent.imaging.geometry import Floats
from edge_agent.inference.box_head import BoxHead


class BinnedBoxes(BoxHead):
    """Each edge's distance from the cell's centre is the mean of a distribution over bins."""

    def distances(self, edge_logits: Floats) -> Floats:
        bins = len(edge_logits) // 4
        edges = edge_logits.reshape(4, bins, -1)
        weights = np.exp(edges - edges.max(axis=1, keepdims=True))
        return np.arange(bins, dtype=np.float32) @ weights / weights.sum(axis=1)
