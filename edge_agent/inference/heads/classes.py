"""A classifier's head: one logit for each class."""

from collections.abc import Sequence

import numpy as np

from edge_agent.api import Size
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import StretchedInput
from edge_agent.inference.heads.base import Head, require_finite


class Classes(Head[Floats]):
    """Finds each class's probability."""

    task = "classify"
    input_kind = StretchedInput

    def decode(self, outputs: Sequence[Floats], model_input: Size, placement: Placement, conf: float) -> Floats:
        logits = outputs[0].ravel()
        require_finite(logits)
        weights = np.exp(logits - logits.max())
        return weights / weights.sum()
