"""A classifier's scores, as scikit-learn defines them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from edge_agent.imaging.geometry import Floats
from edge_agent.terminal import print_line, print_table
from groundtruth.dataset import Sample


@dataclass(frozen=True)
class ClassScore:
    images: int
    precision: float
    recall: float
    f1: float
    auc: float | None  # None where the split holds this class alone


@dataclass(frozen=True)
class Curve:
    false_positive_rate: list[float]
    true_positive_rate: list[float]
    auc: float


@dataclass(frozen=True)
class ClassScores:
    images: int
    accuracy: float
    names: list[str]
    classes: dict[str, ClassScore]  # classes with no labelled photo have no score
    mean: ClassScore  # the macro mean
    weighted: ClassScore
    confusion: list[list[int]]  # a row per true class of `names`, a column per answer
    roc: dict[str, Curve]  # each class against the rest
    mean_roc: dict[str, Curve]

    @property
    def headline(self) -> float:
        return self.accuracy

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def print(self) -> None:
        right = round(self.accuracy * self.images)
        print_line(f"Accuracy: {self.accuracy:.4f} ({right} of {self.images} photos)")
        rows = [*self.classes.items(), ("macro mean", self.mean), ("weighted mean", self.weighted)]
        print_table(
            ["class", "photos", "precision", "recall", "F1", "AUC"],
            [
                [
                    name,
                    row.images,
                    *("" if v is None else f"{v:.3f}" for v in (row.precision, row.recall, row.f1, row.auc)),
                ]
                for name, row in rows
            ],
        )
        print_table(
            ["truth, by answer", *self.names],
            [[name, *row] for name, row in zip(self.names, self.confusion, strict=True)],
        )


def score_classes(samples: Sequence[Sample], probabilities: Sequence[Floats], names: Sequence[str]) -> ClassScores:
    truth, scores = np.array([sample.class_ids[0] for sample in samples]), np.array(probabilities)
    answers, present = scores.argmax(axis=1), np.unique(truth)
    roc = {names[one]: _curve(truth == one, scores[:, one]) for one in present} if len(present) > 1 else {}
    confusion = np.bincount(truth * len(names) + answers, minlength=len(names) ** 2).reshape(len(names), -1)
    right, answered, counts = (one[present] for one in (confusion.diagonal(), confusion.sum(0), confusion.sum(1)))
    rates = [right / np.maximum(answered, 1), right / counts, 2 * right / (answered + counts)]
    table = np.array([*rates, [curve.auc for curve in roc.values()] or [np.nan]]).T

    def row(images: int, values: Floats) -> ClassScore:
        precision, recall, f1, auc = values.tolist()
        return ClassScore(int(images), precision, recall, f1, auc if roc else None)

    return ClassScores(
        images=len(samples),
        accuracy=float(np.mean(truth == answers)),
        names=list(names),
        classes={names[one]: row(count, values) for one, count, values in zip(present, counts, table, strict=True)},
        mean=row(len(samples), table.mean(axis=0)),
        weighted=row(len(samples), np.average(table, axis=0, weights=counts)),
        confusion=confusion.tolist(),
        roc=roc,
        mean_roc={"micro": _curve(np.eye(len(names))[truth], scores), "macro": _mean_curve(roc)} if roc else {},
    )


def _curve(is_class: Floats, scores: Floats) -> Curve:
    _, ranks = np.unique(-scores.ravel(), return_inverse=True)  # equal scores pass a threshold together
    false_rate, true_rate = (
        np.append(0, np.bincount(ranks, photos.ravel()).cumsum() / photos.sum()) for photos in (1 - is_class, is_class)
    )
    area = np.diff(false_rate) @ (true_rate[1:] + true_rate[:-1]) / 2
    return Curve(false_rate.tolist(), true_rate.tolist(), float(area))


def _mean_curve(roc: dict[str, Curve]) -> Curve:
    curves, grid = list(roc.values()), np.linspace(0, 1, 201)
    heights = np.mean([np.interp(grid, one.false_positive_rate, one.true_positive_rate) for one in curves], axis=0)
    return Curve([0, *grid.tolist()], [0, *heights.tolist()], float(np.mean([one.auc for one in curves])))
