"""The accuracy gate: an export, run through the agent's pipeline, against its source."""

from collections.abc import Sequence
from pathlib import Path

from edge_agent.bundle import Accuracy
from edge_agent.detector import Detector
from edge_agent.runtimes import RuntimeName
from edge_agent.selfcheck import fingerprint, output_error
from exporters.evidence import Evidence
from groundtruth.dataset import Sample
from groundtruth.scoring import score_detector

# With no labels, the source's sure boxes are the truth. Its doubtful ones count neither way,
# or a score that rounds across a threshold would read as a lost weed.
_SURE, _DOUBTFUL = 0.4, 0.1
_FRAMES_COMPARED_RAW = 4
_ENOUGH_BOXES = 20
_MAX_OUTPUT_ERROR = 0.25


class Gate:
    def __init__(self, source: Detector, evidence: Evidence, crops: Sequence[str], max_drop_points: float) -> None:
        self._evidence, self._max_drop = evidence, max_drop_points / 100
        self._truth = evidence.labels or [_as_labelled_by(source, image) for image in evidence.judged]
        self._left_out = crops if evidence.labels else ()
        self._has_boxes = bool(evidence.labels) or sum((~sample.crowd).sum() for sample in self._truth) >= _ENOUGH_BOXES
        self._source_ap50 = score_detector(source, self._truth, self._left_out).mean.ap50 if self._has_boxes else None
        # With too few boxes the raw outputs decide, so that two models that find nothing cannot pass as equal.
        self._raw_images = [image.read_bytes() for image in evidence.judged[:_FRAMES_COMPARED_RAW]]
        self._source_outputs = [fingerprint(source, image) for image in self._raw_images]

    def measure(self, export: Detector, runtime: RuntimeName) -> Accuracy:
        errors = [
            output_error(fingerprint(export, image), expected)
            for image, expected in zip(self._raw_images, self._source_outputs, strict=True)
        ]
        mean = score_detector(export, self._truth, self._left_out).mean if self._has_boxes else None
        return Accuracy(
            against="labels" if self._evidence.labels else "source",
            measured_with=runtime,
            images=len(self._truth),
            source_ap50=self._source_ap50,
            ap50=mean.ap50 if mean else None,
            ap50_95=mean.ap50_95 if mean else None,
            output_error=sum(errors) / len(errors),
        )

    def passes(self, accuracy: Accuracy) -> bool:
        if accuracy.ap50 is None or accuracy.source_ap50 is None:
            return accuracy.output_error <= _MAX_OUTPUT_ERROR
        return accuracy.source_ap50 - accuracy.ap50 <= self._max_drop


def describe(accuracy: Accuracy) -> str:
    if accuracy.ap50 is None or accuracy.source_ap50 is None:
        return (
            f"raw outputs differ by {accuracy.output_error:.3f} (limit {_MAX_OUTPUT_ERROR}); "
            f"the source finds too few plants in the {accuracy.images} frames to compare boxes"
        )
    truth = "labelled val frames" if accuracy.against == "labels" else "frames, by the source's own boxes"
    return (
        f"mAP50 {accuracy.ap50:.3f}, source {accuracy.source_ap50:.3f} "
        f"({100 * (accuracy.ap50 - accuracy.source_ap50):+.2f} points) on {accuracy.images} {truth}"
    )


def _as_labelled_by(source: Detector, image: Path) -> Sample:
    result = source.detect_file(image, _DOUBTFUL)
    found = result.detections
    return Sample(image, result.size, "val", found.boxes, found.class_ids, crowd=found.scores < _SURE)
