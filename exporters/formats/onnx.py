"""ONNX, for ONNX Runtime."""

import logging
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from onnxruntime import quantization

from edge_agent.frames import Pixels
from exporters.formats import Job
from exporters.graph import PIXELS, in_fp16

# The attention's products and softmax are left out: they cost little, and lose much in INT8.
_QUANTISED_OPS = ["Conv", "Sigmoid", "Mul", "Add", "Concat", "Slice", "MaxPool", "Resize"]


class _Frames(quantization.CalibrationDataReader):
    def __init__(self, frames: Iterator[Pixels]) -> None:
        self._frames = frames

    def get_next(self) -> dict[str, Pixels] | None:
        frame = next(self._frames, None)
        return None if frame is None else {PIXELS: frame[np.newaxis]}


def write(job: Job) -> Path:
    path = job.folder / f"model-{job.precision}.onnx"
    onnx.save(in_fp16(job.graph) if job.precision == "fp16" else job.graph, path)
    if job.precision == "int8":
        logging.getLogger().setLevel(logging.ERROR)  # it advises a pre-processing step that is already done
        quantization.quantize_static(
            path,
            path,
            _Frames(iter(job.calibration)),
            op_types_to_quantize=_QUANTISED_OPS,
            nodes_to_exclude=list(job.float_nodes),
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # 8-bit weights overflow on x86 CPUs without VNNI
        )
    return path
