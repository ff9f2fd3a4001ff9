"""Frame to boxes: the one pipeline that training, the export gate and the agent share."""

from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from edge_agent import frames
from edge_agent.boxes import DEFAULT_CONF, Detections, decode_boxes
from edge_agent.geometry import Size
from edge_agent.model_input import ModelInput, Prepared
from edge_agent.runtimes import Runtime


@dataclass(frozen=True)
class Result:
    detections: Detections
    size: Size
    timing_ms: dict[str, float]


@dataclass(frozen=True)
class Detector:
    runtime: Runtime
    input: ModelInput
    names: list[str]

    def detect(
        self, image: bytes | memoryview, conf: float = DEFAULT_CONF, raw: tuple[Size, frames.PixelFormat] | None = None
    ) -> Result:
        """`image` is an image file's bytes or, with `raw`, bare pixels."""
        start = perf_counter()
        prepared = self.input.from_frame(frames.from_raw(image, *raw)) if raw else self.input.from_bytes(bytes(image))
        return self._run(prepared, conf, start)

    def detect_file(self, path: Path, conf: float = DEFAULT_CONF) -> Result:
        start = perf_counter()
        return self._run(self.input.from_file(path), conf, start)

    def _run(self, prepared: Prepared, conf: float, start: float) -> Result:
        canvas, placement = prepared
        decoded = perf_counter()
        outputs = self.runtime.run(canvas)
        inferred = perf_counter()
        detections = decode_boxes(outputs, self.input.size, placement, conf)
        seconds = {"decode": decoded - start, "infer": inferred - decoded, "post": perf_counter() - inferred}
        return Result(detections, placement.frame, {stage: 1000 * took for stage, took in seconds.items()})
