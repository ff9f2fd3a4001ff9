"""The accuracy gate: an export, run through the agent's pipeline, against its source."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from edge_agent.api import Accuracy, RuntimeName
from edge_agent.bundles.selfcheck import fingerprint, output_error
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Pipeline
from exporters.export_frames import ExportFrames
from groundtruth.dataset import Sample
from groundtruth.predicting import HEADLINES, score_model

# With no labels, the source's sure boxes are the truth. Its doubtful ones count neither way,
# or a score that rounds across a threshold would read as a lost weed.
_SURE, _DOUBTFUL = 0.4, 0.1
_SURE_CLASS = 0.7
_FRAMES_COMPARED_RAW = 4
_ENOUGH_ANSWERS = 20
_MAX_OUTPUT_ERROR = 0.25


class Gate:
    def __init__(
        self, source: Pipeline[Any], judged_on: ExportFrames, crops: Sequence[str], max_drop_points: float
    ) -> None:
        self._measure, self._judged_on, self._max_drop = HEADLINES[source.task], judged_on, max_drop_points / 100
        self._truth = judged_on.labels or [one for image in judged_on.judged for one in _as_labelled_by(source, image)]
        self._left_out = crops if judged_on.labels else ()
        self._can_score = (
            bool(judged_on.labels) or sum((~sample.crowd).sum() for sample in self._truth) >= _ENOUGH_ANSWERS
        )
        self._source_score = self._score(source)
        # With too few answers the raw outputs decide, so that two models that find nothing cannot pass as equal.
        self._raw_images = [image.read_bytes() for image in judged_on.judged[:_FRAMES_COMPARED_RAW]]
        self._source_outputs = [fingerprint(source, image) for image in self._raw_images]

    def measure(self, export: Pipeline[Any], runtime: RuntimeName) -> Accuracy:
        errors = [
            output_error(fingerprint(export, image), expected)
            for image, expected in zip(self._raw_images, self._source_outputs, strict=True)
        ]
        return Accuracy(
            against="labels" if self._judged_on.labels else "source",
            measured_with=runtime,
            images=len(self._truth if self._can_score else self._judged_on.judged),
            source_score=self._source_score,
            score=self._score(export),
            output_error=sum(errors) / len(errors),
        )

    def passes(self, accuracy: Accuracy) -> bool:
        if accuracy.score is None or accuracy.source_score is None:
            return accuracy.output_error <= _MAX_OUTPUT_ERROR
        return accuracy.source_score - accuracy.score <= self._max_drop

    def describe(self, accuracy: Accuracy) -> str:
        if accuracy.score is None or accuracy.source_score is None:
            return (
                f"raw outputs differ by {accuracy.output_error:.3f} (limit {_MAX_OUTPUT_ERROR}); "
                f"the source is sure of too little in the {accuracy.images} frames to compare answers"
            )
        truth = "labelled val frames" if accuracy.against == "labels" else "frames, by the source's own answers"
        return (
            f"{self._measure} {accuracy.score:.3f}, source {accuracy.source_score:.3f} "
            f"({100 * (accuracy.score - accuracy.source_score):+.2f} points) on {accuracy.images} {truth}"
        )

    def _score(self, model: Pipeline[Any]) -> float | None:
        return score_model(model, self._truth, self._left_out).headline if self._can_score else None


def _as_labelled_by(source: Pipeline[Any], image: Path) -> Iterator[Sample]:
    result = source.answer_file(image, _DOUBTFUL)
    if isinstance(found := result.found, Detections):
        yield Sample(image, result.size, "val", found.boxes, found.class_ids, crowd=found.scores < _SURE)
    elif found.max() >= _SURE_CLASS:
        whole = np.array([[0, 0, *result.size]], np.float32)
        yield Sample(image, result.size, "val", whole, found.argmax(keepdims=True), crowd=np.array([False]))
