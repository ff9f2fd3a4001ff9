"""Model writers, one file per format. Each has `write(job) -> Path` and returns the model's main file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from edge_agent.api import Precision, RuntimeName

if TYPE_CHECKING:
    from onnx import ModelProto

    from edge_agent.frames import Pixels

# The default precision comes first.
PRECISIONS: dict[RuntimeName, tuple[Precision, ...]] = {
    "engine": ("fp16", "int8"),
    "ncnn": ("fp16", "fp32", "int8"),
    "openvino": ("fp32", "fp16", "int8"),
    "onnx": ("fp32", "fp16", "int8"),
}


@dataclass(frozen=True)
class Job:
    graph: "ModelProto"
    precision: Precision
    folder: Path
    calibration: Sequence["Pixels"] = ()
    float_nodes: Sequence[str] = ()  # left out of INT8
