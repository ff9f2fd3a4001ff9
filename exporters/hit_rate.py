"""--hit-rate: the highest threshold at which a model still finds that share of the weeds."""

import math
from collections.abc import Sequence

import numpy as np

from edge_agent.api import DEFAULT_CONF, SCORING_CONF
from edge_agent.errors import WeedsightError
from edge_agent.inference.detections import Detections
from edge_agent.terminal import say
from groundtruth.dataset import Sample
from groundtruth.matching import match


def threshold_for(
    hit_rate: float, samples: Sequence[Sample], predictions: Sequence[Detections], weed_ids: Sequence[int]
) -> float:
    """Says what it costs."""
    weeds = match(samples, predictions, weed_ids)
    needed, hits = max(1, math.ceil(round(hit_rate * weeds.boxes, 6))), np.sort(weeds.scores[weeds.is_right])[::-1]
    if len(hits) < needed:
        raise WeedsightError(
            f"No threshold gives --hit-rate {hit_rate:g}: even at {SCORING_CONF} the model finds {len(hits)} of "
            f"val's {weeds.boxes} weeds ({weeds.recall(SCORING_CONF):.3f}). Ask for less, or train it further."
        )
    conf = max(SCORING_CONF, math.floor(1e4 * float(hits[needed - 1])) / 1e4)
    for name, at in (("The bundle's threshold is", conf), ("The usual one is", DEFAULT_CONF)):
        say(
            f"  {name} {at:g}. On val it finds {weeds.recall(at):.1%} of {weeds.boxes} weeds, with precision "
            f"{weeds.precision(at):.1%}: {weeds.mistakes(at) / len(samples):.1f} false weeds a frame."
        )
    return conf
