"""The accuracy of what an agent serves, measured through HTTP."""

from pathlib import Path

import numpy as np

from edge_agent.api import SCORING_CONF
from edge_agent.client import AgentError, Client
from edge_agent.imaging.geometry import Floats
from edge_agent.inference.detections import Detections
from groundtruth.dataset import Dataset
from groundtruth.predicting import AnyScores, score_answers
from groundtruth.scoring import REFUSED


def served_scores(client: Client, dataset: Dataset, split: str) -> AnyScores:
    model = client.info().model
    samples = dataset.with_classes(model.classes).require_split(split)

    def detect(image: Path) -> Detections:
        try:
            found = client.detect(image.read_bytes(), conf=SCORING_CONF).detections
        except AgentError as error:
            if not error.cause:
                raise
            return REFUSED
        return Detections(
            np.array([one.box for one in found], np.float32).reshape(-1, 4),
            np.array([one.score for one in found], np.float32),
            np.array([one.class_id for one in found], np.int64),
        )

    def classify(image: Path) -> Floats:
        return np.array(list(client.classify(image.read_bytes()).scores.values()), np.float32)

    answer = detect if model.task == "detect" else classify
    answers = [answer(sample.image) for sample in samples]
    return score_answers(model.task, samples, answers, model.classes, model.crops, model.conf)
