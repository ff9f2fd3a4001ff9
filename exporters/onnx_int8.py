"""Puts quantise and dequantise nodes into an ONNX graph, with ranges from the calibration frames."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnxruntime import quantization

from edge_agent.frames import Pixels
from exporters.formats import Job
from exporters.graph import PIXELS


class _Frames(quantization.CalibrationDataReader):
    def __init__(self, frames: Iterator[Pixels]) -> None:
        self._frames = frames

    def get_next(self) -> dict[str, Pixels] | None:
        frame = next(self._frames, None)
        return None if frame is None else {PIXELS: frame[np.newaxis]}


def quantised(job: Job, also_float: Sequence[str] = (), **settings: Any) -> onnx.ModelProto:
    logging.getLogger().setLevel(logging.ERROR)  # it advises a pre-processing step that is already done
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "model.onnx")
        onnx.save(job.graph, path)
        excluded = [*job.float_nodes, *also_float]
        frames = _Frames(iter(job.calibration))
        quantization.quantize_static(path, path, frames, nodes_to_exclude=excluded, per_channel=True, **settings)
        return onnx.load(path)
