"""Compares what a model gives with what it gave at export, to catch a runtime that computes wrongly."""

from typing import Any

import numpy as np

from edge_agent.errors import ModelError
from edge_agent.frames import Frame
from edge_agent.imaging.geometry import Matrix, overlaps
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Pipeline

_SAMPLES_PER_OUTPUT = 256
_LEAST_SCORE, _SAME_PLANT_IOU = 0.1, 0.4
_BEST_PLANTS = 100  # a barely trained model finds thousands, and each is compared with every other
_LEAST_WEIGHT = 1.5  # so that one doubtful plant which changes its class is not taken for a fault

Fingerprint = list[list[float]]
Plants = list[list[float]]  # each one's x1, y1, x2, y2, score and class


def fingerprint(pipeline: Pipeline[Any], image: bytes) -> Fingerprint:
    """Evenly spread values of each output. Unlike boxes, they exist for any model and any picture."""
    canvas, _ = pipeline.input.from_bytes(image)
    return [
        output.ravel()[np.linspace(0, output.size - 1, _SAMPLES_PER_OUTPUT, dtype=int)].astype(float).round(3).tolist()
        for output in pipeline.logits(canvas)
    ]


def output_error(found: Fingerprint, expected: Fingerprint) -> float:
    """The worst output's RMS difference, relative to its spread (taken as at least one logit)."""
    if np.shape(found) != np.shape(expected):
        raise ModelError(f"The model has {len(found)} outputs, where {len(expected)} were recorded at export.")
    if not np.isfinite(found).all():
        raise ModelError("The model's output holds NaN or infinity.")
    difference = np.sqrt(np.square(np.subtract(found, expected)).mean(axis=1))
    return float((difference / np.maximum(np.std(expected, axis=1), 1)).max())


def plants_in(pipeline: Pipeline[Detections], image: bytes) -> Plants:
    """Evenly spread values fall on soil, so they miss a runtime that goes wrong only where scores are high."""
    found = pipeline.answer(Frame(image), _LEAST_SCORE).found
    return np.column_stack([found.boxes, found.scores, found.class_ids]).round(3).tolist()


def plant_error(found: Plants, expected: Plants) -> float:
    """How far plants' scores are apart, on average, in the worst class. One that is missing scores 0."""
    ours, theirs = np.reshape(found, (-1, 6)), np.reshape(expected, (-1, 6))
    return max(_score_lost(ours[:_BEST_PLANTS], theirs), _score_lost(theirs[:_BEST_PLANTS], ours))


def _score_lost(before: Matrix, after: Matrix) -> float:
    same = (overlaps(before[:, :4], after[:, :4]) >= _SAME_PLANT_IOU) & (before[:, 5:] == after[:, 5])
    lost = (before[:, 4] - (same * after[:, 4]).max(axis=1, initial=0)).clip(0)
    # Weighed by their scores, or doubtful boxes would outvote the plants.
    by_class = [(lost[members], before[members, 4]) for members in before[:, 5] == np.unique(before[:, 5:], axis=0)]
    return max((float(loss @ scores / max(scores.sum(), _LEAST_WEIGHT)) for loss, scores in by_class), default=0)
