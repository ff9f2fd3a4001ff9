"""Which of the plants found are to be sprayed, and which protected."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Boom
from edge_agent.imaging.geometry import Matrix
from edge_agent.inference.detections import CROP_CONF, Detections

Mask = NDArray[np.bool_]


def roles(found: Detections, crop_ids: Sequence[int], conf: float, boom: Boom) -> tuple[Mask, Mask]:
    """Which plants are to be sprayed, and which are crops. A crop that scores under CROP_CONF is neither."""
    of_a_crop = np.zeros(len(found), np.bool_)
    for class_id in crop_ids if boom.target == "weeds" else ():
        of_a_crop |= found.class_ids == class_id
    return ~of_a_crop & reaches(found.scores, conf), of_a_crop & reaches(found.scores, CROP_CONF)


def reaches(scores: Matrix, conf: float) -> Mask:
    return scores >= conf - 1e-6  # as `Detections.above`, which picks those that a reply lists
