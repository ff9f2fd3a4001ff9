"""The head of the `green` model, which has no training: every patch of green is a weed."""

from collections.abc import Sequence

import cv2
import numpy as np

from edge_agent.api import Size
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.detections import Detections
from edge_agent.inference.heads.base import Head, require_finite

_HALF_SURE = 10  # the greenness of a patch that scores 0.5: about ten cells of pale leaf


class GreenPatches(Head[Detections]):
    """Takes one map (1, h, w) that is above 0 where a cell is green. A patch scores by its greenness in all."""

    task = "detect"
    input_kind = ModelInput

    def decode(self, outputs: Sequence[Floats], model_input: Size, placement: Placement, conf: float) -> Detections:
        greenness = outputs[0][0]
        require_finite(greenness)
        green = greenness > 0
        # A seedling's leaves meet in a stem that is too thin to show.
        joined = cv2.morphologyEx(green.view(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        count, patch_of, extents, _ = cv2.connectedComponentsWithStats(joined)
        totals = np.bincount(patch_of[green].astype(np.intp), greenness[green], count)  # patch 0, the soil, has none
        scores = (totals / (totals + _HALF_SURE)).astype(np.float32)
        best = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores >= conf)]
        corners, sizes = np.hsplit(extents[best, :4] * (model_input.width / green.shape[1]), 2)
        boxes = placement.to_frame(np.hstack([corners, corners + sizes])).clip(0, placement.frame * 2)
        return Detections(boxes.astype(np.float32), scores[best], np.zeros(len(best), np.int64))
