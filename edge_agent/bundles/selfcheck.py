"""Compares a model's raw outputs with those recorded at export, to catch a runtime that computes wrongly."""

from typing import Any

import numpy as np

from edge_agent.errors import ModelError
from edge_agent.inference.pipeline import Pipeline

_SAMPLES_PER_OUTPUT = 256

Fingerprint = list[list[float]]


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
