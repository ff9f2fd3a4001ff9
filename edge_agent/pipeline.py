"""Frame to answer: the one pipeline that training, the export gate and the agent share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, ClassVar, Generic, Literal, TypeVar

import numpy as np

from edge_agent import frames
from edge_agent.box_branch import BoxBranch
from edge_agent.boxes import DEFAULT_CONF, Detections, decode_boxes, require_finite
from edge_agent.geometry import Floats, Placement, Size
from edge_agent.model_input import ModelInput, Prepared
from edge_agent.runtimes import Runtime

Task = Literal["detect", "classify"]
Found = TypeVar("Found")


@dataclass(frozen=True)
class Result(Generic[Found]):
    found: Found
    size: Size
    timing_ms: dict[str, float]


@dataclass(frozen=True)
class Pipeline(ABC, Generic[Found]):
    task: ClassVar[Task]
    runtime: Runtime
    input: ModelInput
    names: list[str]

    def answer(
        self, image: bytes | memoryview, conf: float = DEFAULT_CONF, raw: tuple[Size, frames.PixelFormat] | None = None
    ) -> Result[Found]:
        """`image` is an image file's bytes or, with `raw`, bare pixels."""
        start = perf_counter()
        prepared = self.input.from_frame(frames.from_raw(image, *raw)) if raw else self.input.from_bytes(bytes(image))
        return self._run(prepared, conf, start)

    def answer_file(self, path: Path, conf: float = DEFAULT_CONF) -> Result[Found]:
        start = perf_counter()
        return self._run(self.input.from_file(path), conf, start)

    def logits(self, canvas: frames.Pixels) -> Sequence[Floats]:
        """All that the whole network gives, to compare one form of a model with another."""
        return self.runtime.run(canvas)

    @abstractmethod
    def _interpret(self, outputs: Sequence[Floats], placement: Placement, conf: float) -> Found: ...

    def _run(self, prepared: Prepared, conf: float, start: float) -> Result[Found]:
        canvas, placement = prepared
        decoded = perf_counter()
        outputs = self.runtime.run(canvas)
        inferred = perf_counter()
        found = self._interpret(outputs, placement, conf)
        seconds = {"decode": decoded - start, "infer": inferred - decoded, "post": perf_counter() - inferred}
        return Result(found, placement.frame, {stage: 1000 * took for stage, took in seconds.items()})


@dataclass(frozen=True)
class Detector(Pipeline[Detections]):
    task = "detect"
    box_branch: BoxBranch | None = None  # if it is not in the runtime's graph

    def logits(self, canvas: frames.Pixels) -> Sequence[Floats]:
        outputs = list(self.runtime.run(canvas))
        if self.box_branch:
            for level, features in enumerate(outputs[1::2]):
                everywhere = np.ones(features.shape[1:], np.bool_)
                outputs[2 * level + 1] = self.box_branch.edge_logits(level, features, everywhere)
        return outputs

    def _interpret(self, outputs: Sequence[Floats], placement: Placement, conf: float) -> Detections:
        return decode_boxes(outputs, self.input.size, placement, conf, self.box_branch)


class Classifier(Pipeline[Floats]):
    """Finds each class's probability."""

    task = "classify"

    def _interpret(self, outputs: Sequence[Floats], placement: Placement, conf: float) -> Floats:
        logits = outputs[0].ravel()
        require_finite(logits)
        weights = np.exp(logits - logits.max())
        return weights / weights.sum()


def make_pipeline(
    task: Task, runtime: Runtime, model_input: ModelInput, names: list[str], box_branch: BoxBranch | None = None
) -> Pipeline[Any]:
    if task == "classify":
        return Classifier(runtime, model_input, names)
    return Detector(runtime, model_input, names, box_branch)
