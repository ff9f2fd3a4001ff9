"""The accuracy of what an agent serves, measured through HTTP."""

from pathlib import Path

import numpy as np

from edge_agent.boxes import SCORING_CONF, Detections
from edge_agent.client import Client
from groundtruth.dataset import Dataset
from groundtruth.scoring import Scores, score


def served_scores(client: Client, dataset: Dataset, split: str) -> Scores:
    model = client.info().model
    samples = dataset.with_classes(model.classes).require_split(split)

    def detect(image: Path) -> Detections:
        found = client.detect(image.read_bytes(), conf=SCORING_CONF).detections
        return Detections(
            np.array([one.box for one in found], np.float32).reshape(-1, 4),
            np.array([one.score for one in found], np.float32),
            np.array([one.class_id for one in found], np.int64),
        )

    return score(samples, [detect(sample.image) for sample in samples], model.classes, left_out=model.crops)
