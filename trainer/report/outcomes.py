"""What became of each labelled plant and each answer, as a sprayer sees it: only crop or weed matters."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import numpy as np

from edge_agent.imaging.geometry import Floats, overlaps
from edge_agent.inference.detections import Detections
from groundtruth.dataset import Sample

Kind = Literal["crop", "weed", "nothing"]
KINDS: tuple[Kind, ...] = ("crop", "weed", "nothing")

_LEAST_IOU = 0.5


class Outcome(NamedTuple):
    """A plant with its answer. A missed plant has the answer "nothing"; an answer on bare ground has that truth."""

    sample: Sample
    box: Floats
    truth: Kind
    answer: Kind
    score: float  # 0 without an answer


def outcomes(sample: Sample, found: Detections, crop_ids: Collection[int]) -> list[Outcome]:
    """Surest answer first, each takes the free plant that it overlaps most. Those inside crowd regions are left out."""

    def kind(class_id: int) -> Kind:
        return "crop" if class_id in crop_ids else "weed"

    inside = overlaps(found.boxes, sample.boxes, of_first=True)
    fit = np.where(sample.crowd, inside, overlaps(found.boxes, sample.boxes))
    free, results = ~sample.crowd, []
    for row in np.argsort(-found.scores, kind="stable"):
        answer, score, hit = kind(found.class_ids[row]), float(found.scores[row]), fit[row] >= _LEAST_IOU
        if (hit & free).any():
            plant = (fit[row] * free).argmax()
            free[plant] = False
            results.append(Outcome(sample, sample.boxes[plant], kind(sample.class_ids[plant]), answer, score))
        elif not (hit & sample.crowd).any():
            results.append(Outcome(sample, found.boxes[row], "nothing", answer, score))
    missed = zip(sample.boxes[free], sample.class_ids[free], strict=True)
    return [*results, *(Outcome(sample, box, kind(class_id), "nothing", 0) for box, class_id in missed)]


def precision_and_recall(results: Sequence[Outcome], kind: Kind, threshold: float) -> tuple[float, float]:
    """Either is NaN where it has nothing to count."""
    answers = [one.truth == kind for one in results if one.answer == kind and one.score >= threshold]
    plants = sum(one.truth == kind for one in results)
    return sum(answers) / len(answers) if answers else np.nan, sum(answers) / plants if plants else np.nan
