"""The accuracy gate: an export, run through the agent's pipeline, against its source."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from edge_agent.api import Accuracy, RuntimeName
from edge_agent.bundles.selfcheck import fingerprint, output_error
from edge_agent.inference.detections import CROP_CONF, Detections
from edge_agent.inference.pipeline import Pipeline
from exporters.export_frames import ExportFrames
from groundtruth.dataset import Sample
from groundtruth.matching import match
from groundtruth.predicting import HEADLINES, predict, score_answers

# With no labels, the source's sure boxes are the truth. Its doubtful ones count neither way,
# or a score that rounds across a threshold would read as a lost weed.
_SURE, _DOUBTFUL = 0.4, 0.1
_SURE_CLASS = 0.7
_FRAMES_COMPARED_RAW = 4
_ENOUGH_ANSWERS = 20
_MAX_OUTPUT_ERROR = 0.25
# Recall at one threshold moves more by chance than mAP50 does. Beside --max-drop, a class may lose
# this share of what the source finds, and one more.
_RECALL_SLACK = 0.09
_SLACK_ON_SCENES = 0.33  # at another size. What that costs on a user's plants, generated ones show only roughly


@dataclass(frozen=True)
class Verdict:
    """What the gate measured, and what it holds against the export."""

    accuracy: Accuracy
    summary: str
    faults: list[str]


class Gate:
    """Holds exports to `source`, which has their input, and to `as_trained`, which is the source at its own size."""

    def __init__(
        self,
        source: Pipeline[Any],
        as_trained: Pipeline[Any],
        judged_on: ExportFrames,
        crops: Sequence[str],
        max_drop_points: float,
    ) -> None:
        self._source, self._as_trained, self._judged_on = source, as_trained, judged_on
        self._crops, self._max_drop = crops, max_drop_points / 100
        self.truth = judged_on.labels or [one for image in judged_on.judged for one in _labelled_by(as_trained, image)]
        answers = predict(source, self.truth)
        self._answers_as_trained = answers if as_trained is source else predict(as_trained, self.truth)
        can_score = judged_on.labels or sum((~sample.crowd).sum() for sample in self.truth) >= _ENOUGH_ANSWERS
        # With too few answers, or none right, the raw outputs decide: two models that find nothing are not equal.
        self._source_score = (self._score(answers) or None) if can_score else None
        self._raw_images = [image.read_bytes() for image in judged_on.judged[:_FRAMES_COMPARED_RAW]]
        self._source_outputs = [fingerprint(source, image) for image in self._raw_images]

    def judge(self, export: Pipeline[Any], answers: Sequence[Any], runtime: RuntimeName, conf: float) -> Verdict:
        """`answers` are the export's for `truth`, and `conf` is the threshold that it will be served at."""
        errors = [
            output_error(fingerprint(export, image), expected)
            for image, expected in zip(self._raw_images, self._source_outputs, strict=True)
        ]
        accuracy = Accuracy(
            against="labels" if self._judged_on.labels else "source",
            measured_with=runtime,
            images=len(self.truth if self._source_score else self._judged_on.judged),
            source_score=self._source_score,
            score=self._score(answers) if self._source_score else None,
            output_error=sum(errors) / len(errors),
        )
        if accuracy.score is None or accuracy.source_score is None:
            passes = accuracy.output_error <= _MAX_OUTPUT_ERROR
            summary = (
                f"raw outputs differ by {accuracy.output_error:.3f} (limit {_MAX_OUTPUT_ERROR}); "
                f"the source is sure of too little in the {accuracy.images} frames to compare answers"
            )
        else:
            passes = accuracy.source_score - accuracy.score <= self._max_drop
            truth = "labelled val frames" if accuracy.against == "labels" else "frames, by the source's own answers"
            summary = (
                f"{HEADLINES[export.task]} {accuracy.score:.3f}, source {accuracy.source_score:.3f} "
                f"({100 * (accuracy.score - accuracy.source_score):+.2f} points) on {accuracy.images} {truth}"
            )
        return Verdict(accuracy, summary, ([] if passes else [summary]) + list(self._lost_classes(answers, conf)))

    def _lost_classes(self, answers: Sequence[Any], conf: float) -> Iterator[str]:
        """mAP50 leaves crops out, and stays the same when all scores sink below the threshold."""
        is_rough = self._judged_on.are_generated and self._as_trained is not self._source
        may_lose = self._max_drop + (_SLACK_ON_SCENES if is_rough else _RECALL_SLACK)
        for class_id, name in enumerate(self._source.names if self.truth else ()):
            at = min(conf, CROP_CONF) if name in self._crops else conf
            found, expected = (self._hits(given, class_id, at) for given in (answers, self._answers_as_trained))
            if expected - found > 1 + may_lose * expected:
                threshold = f" at the threshold of {at:g}" if self._source.task == "detect" else ""
                yield (
                    f"it finds {found} of class '{name}'{threshold}, "
                    f"where the source at its own size of {self._as_trained.input.size} finds {expected}"
                )

    def _hits(self, answers: Sequence[Any], class_id: int, conf: float) -> int:
        if self._source.task == "detect":
            return match(self.truth, answers, [class_id]).hits(conf)
        pairs = zip(self.truth, answers, strict=True)
        return sum(int(sample.class_ids[0] == class_id == scores.argmax()) for sample, scores in pairs)

    def _score(self, answers: Sequence[Any]) -> float:
        left_out = self._crops if self._judged_on.labels else ()
        return score_answers(self._source.task, self.truth, answers, self._source.names, left_out).headline


def _labelled_by(source: Pipeline[Any], image: Path) -> Iterator[Sample]:
    result = source.answer_file(image, _DOUBTFUL)
    if isinstance(found := result.found, Detections):
        yield Sample(image, result.size, "val", found.boxes, found.class_ids, crowd=found.scores < _SURE)
    elif found.max() >= _SURE_CLASS:
        whole = np.array([[0, 0, *result.size]], np.float32)
        yield Sample(image, result.size, "val", whole, found.argmax(keepdims=True), crowd=np.array([False]))
