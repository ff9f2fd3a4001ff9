"""Scores by the COCO protocol."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean
from typing import Any

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from edge_agent.api import DEFAULT_CONF
from edge_agent.errors import WeedsightError
from edge_agent.inference.detections import CROP_CONF, NO_DETECTIONS, Detections
from edge_agent.terminal import print_line, print_table
from groundtruth.dataset import Sample
from groundtruth.matching import match

COCO_MAX_DETECTIONS = 100  # per image and class
REFUSED = replace(NO_DETECTIONS)  # stands for a blind frame's answer, and is told from an empty one by identity


@dataclass(frozen=True)
class Score:
    """Precision and recall are at the served threshold and an IoU of 0.5."""

    boxes: int
    precision: float
    recall: float
    ap50: float
    ap50_95: float


@dataclass(frozen=True)
class Scores:
    images: int
    classes: dict[str, Score]  # classes with no labelled box have no score
    in_mean: list[str]
    mean: Score
    conf: float = DEFAULT_CONF
    refused: int = 0  # images that were refused as blind, and scored as if nothing was found

    @property
    def headline(self) -> float:
        return self.mean.ap50

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def print(self) -> None:
        rows = [*self.classes.items(), (f"mean of {', '.join(self.in_mean)}", self.mean)]
        print_table(
            [f"class ({self.images} images)", "boxes", "precision", "recall", "AP50", "AP50-95"],
            [
                [name, row.boxes, *(f"{value:.3f}" for value in (row.precision, row.recall, row.ap50, row.ap50_95))]
                for name, row in rows
            ],
        )
        if self.conf != DEFAULT_CONF:
            print_line(f"Precision and recall of weeds are at the model's own threshold, {self.conf:g}.")
        if self.refused:
            print_line(f"{self.refused} of {self.images} images were refused as blind; their plants count as missed.")


def require_scorable(samples: Sequence[Sample], names: Sequence[str], left_out: Collection[str]) -> None:
    if all(names[class_id] in left_out for sample in samples for class_id in sample.class_ids[~sample.crowd]):
        raise WeedsightError(f"The {len(samples)} images to be scored have no weed boxes, so there is no mean score.")


def score(
    samples: Sequence[Sample],
    predictions: Sequence[Detections],
    names: Sequence[str],
    left_out: Collection[str] = (),
    conf: float = DEFAULT_CONF,
) -> Scores:
    """Score each class, and average over those that are not `left_out`: the crops."""
    require_scorable(samples, names, left_out)
    truth = [
        _annotation(image_id, class_id, box, iscrowd=int(crowd))
        for image_id, sample in enumerate(samples)
        for box, class_id, crowd in zip(sample.boxes.tolist(), sample.class_ids.tolist(), sample.crowd, strict=True)
    ]
    found = [entry for image_id, detections in enumerate(predictions) for entry in _best(image_id, detections)]
    curves = _precisions(truth, found, len(samples), len(names))

    classes = {}
    for class_id, name in enumerate(names):
        if (matches := match(samples, predictions, [class_id])).boxes:
            at, curve = min(conf, CROP_CONF) if name in left_out else conf, curves[:, :, class_id]
            average_precisions = float(curve[0].mean()), float(curve.mean())
            classes[name] = Score(matches.boxes, matches.precision(at), matches.recall(at), *average_precisions)
    in_mean = [name for name in classes if name not in left_out]
    counts, *metrics = zip(*(asdict(classes[name]).values() for name in in_mean), strict=True)
    refused = sum(detections is REFUSED for detections in predictions)
    return Scores(len(samples), classes, in_mean, Score(sum(counts), *map(fmean, metrics)), conf, refused)


def _annotation(image_id: int, class_id: int, box: list[float], **rest: float) -> dict[str, Any]:
    x1, y1, x2, y2 = box
    size = {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": (x2 - x1) * (y2 - y1)}
    return {"image_id": image_id, "category_id": class_id, **size, **rest}


def _best(image_id: int, detections: Detections) -> list[dict[str, Any]]:
    order = np.argsort(-detections.scores, kind="stable")
    return [
        _annotation(image_id, class_id, detections.boxes[index].tolist(), score=float(detections.scores[index]))
        for class_id in np.unique(detections.class_ids).tolist()
        for index in order[detections.class_ids[order] == class_id][:COCO_MAX_DETECTIONS]
    ]


def _precisions(truth: list[dict[str, Any]], found: list[dict[str, Any]], images: int, classes: int) -> Any:
    """By IoU, recall and class."""

    def as_coco(entries: list[dict[str, Any]]) -> COCO:
        return COCO(
            {
                "images": [{"id": image_id} for image_id in range(images)],
                "categories": [{"id": class_id} for class_id in range(classes)],
                "annotations": [{**entry, "id": number} for number, entry in enumerate(entries, 1)],
            }
        )

    evaluator = COCOeval_faster(as_coco(truth), as_coco(found), "bbox")
    evaluator.params.maxDets = [COCO_MAX_DETECTIONS]
    evaluator.evaluate()
    evaluator.accumulate()
    return evaluator.eval["precision"][..., 0, 0]
