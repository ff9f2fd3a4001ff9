"""Opens a checkpoint or a bundle, and scores it on a labelled set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from edge_agent.api import Size, Task
from edge_agent.bundles.bundle import named_model, open_bundle
from edge_agent.bundles.loading import NO_PREFERENCE, Preference, choose_variant, load_pipeline
from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.inference.pipeline import Pipeline
from edge_agent.terminal import say
from groundtruth.dataset import Dataset, Sample
from groundtruth.predicting import AnyScores, predict, score_answers


@dataclass(frozen=True)
class ScoredModel:
    task: Task
    names: list[str]
    crops: list[str] | None  # as recorded
    pipeline: Callable[[Size], Pipeline[Any]]  # for frames of this size

    def score(self, dataset: Dataset, split: str, left_out: Sequence[str]) -> AnyScores:
        samples, answers, conf = self.answer(dataset, split)
        return score_answers(self.task, samples, answers, self.names, left_out, conf)

    def answer(self, dataset: Dataset, split: str) -> tuple[list[Sample], list[Any], float]:
        """The split's samples, numbered as the model's classes are, its answer to each, and its default threshold."""
        samples, pipeline = dataset.with_classes(self.names).in_split(split), self.pipeline(dataset.usual_frame_size())
        return samples, predict(pipeline, samples), pipeline.conf


def open_model(path: Path, preference: Preference = NO_PREFERENCE, long_side: int | None = None) -> ScoredModel:
    """A checkpoint or an ONNX file gets the input that an export would."""
    if (path := named_model(path)).is_dir():
        if long_side:
            raise WeedsightError("A bundle's input is fixed at export, so --imgsz applies only to checkpoints.")
        bundle = open_bundle(path)
        variant, manifest = choose_variant(bundle, preference), bundle.manifest
        say(f"Running the bundle's {variant} model, at {manifest.model_input.size}.")
        return ScoredModel(manifest.task, manifest.classes, manifest.crops, lambda _: load_pipeline(bundle, variant))
    if preference != NO_PREFERENCE:
        raise WeedsightError(f"--runtime and --precision choose within a bundle, and {path} is not one.")
    with needs_extra("train"):
        from exporters.source import open_source

    source = open_source(path)
    fitted = source.trained_input.refitted
    return ScoredModel(
        source.task, source.classes, source.crops, lambda frame: source.pipeline(fitted(frame, long_side))
    )
