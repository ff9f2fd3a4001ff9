"""Runs a model over labelled images, and scores it as its task is scored."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from edge_agent.api import DEFAULT_CONF, SCORING_CONF, Task
from edge_agent.errors import BlindFrameError
from edge_agent.inference.heads.base import Found
from edge_agent.inference.pipeline import Pipeline
from edge_agent.terminal import progress
from groundtruth.dataset import Sample
from groundtruth.scoring import REFUSED, score

HEADLINES = {"detect": "mAP50", "classify": "accuracy"}


class AnyScores(Protocol):
    @property
    def headline(self) -> float: ...

    def as_json(self) -> dict[str, Any]: ...

    def print(self) -> None: ...


def predict(model: Pipeline[Found], samples: Sequence[Sample]) -> list[Found]:
    def found_in(sample: Sample) -> Any:
        try:
            return model.answer_file(sample.image, SCORING_CONF).found
        except BlindFrameError:
            return REFUSED

    return [found_in(sample) for sample in progress(samples, "Scoring")]


def score_model(model: Pipeline[Any], samples: Sequence[Sample], left_out: Collection[str] = ()) -> AnyScores:
    return score_answers(model.task, samples, predict(model, samples), model.names, left_out, model.conf)


def score_answers(
    task: Task,
    samples: Sequence[Sample],
    answers: Sequence[Any],
    names: Sequence[str],
    left_out: Collection[str],
    conf: float = DEFAULT_CONF,
) -> AnyScores:
    if task == "classify":
        from groundtruth.class_scoring import score_classes  # scikit-learn takes a second to import

        return score_classes(samples, answers, names)
    return score(samples, answers, names, left_out, conf)
