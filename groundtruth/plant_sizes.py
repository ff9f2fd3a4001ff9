"""How large a set's plants are to a model."""

from collections.abc import Sequence

import numpy as np

from edge_agent.api import PlantSizes
from edge_agent.imaging.model_input import ModelInput
from groundtruth.dataset import Sample


def plant_sizes(samples: Sequence[Sample], model_input: ModelInput) -> PlantSizes | None:
    boxes = np.vstack([model_input.placement(one.size).to_input(one.boxes[~one.crowd]) for one in samples])
    if not len(boxes):
        return None
    smallest, median, largest = np.percentile((boxes[:, 2:] - boxes[:, :2]).max(axis=1), (2, 50, 98)).round(1)
    return PlantSizes(smallest=smallest, median=median, largest=largest)
