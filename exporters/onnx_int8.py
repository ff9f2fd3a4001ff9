"""Puts quantise and dequantise nodes into an ONNX graph, with ranges from the calibration frames."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import numpy as np
import onnx

from edge_agent.frames import Pixels
from exporters.formats import Job
from exporters.graph import PIXELS


class _Frames:
    """What ONNX Runtime takes as a CalibrationDataReader."""

    def __init__(self, frames: Sequence[Pixels]) -> None:
        self._frames = iter(frames)

    def get_next(self) -> dict[str, Pixels] | None:
        frame = next(self._frames, None)
        return None if frame is None else {PIXELS: frame[np.newaxis]}


def quantised(
    job: Job, activations: Literal["QInt8", "QUInt8"], also_float: Sequence[str] = (), **settings: Any
) -> onnx.ModelProto:
    from onnxruntime import quantization  # here, as a float export has no use for it

    with tempfile.TemporaryDirectory() as scratch, _without_advice():
        path = Path(scratch, "model.onnx")
        onnx.save(job.graph, path)
        quantization.quantize_static(
            path,
            path,
            _Frames(job.calibration),
            nodes_to_exclude=[*job.float_nodes, *also_float],
            per_channel=True,
            activation_type=quantization.QuantType[activations],
            **settings,
        )
        return onnx.load(path)


@contextmanager
def _without_advice() -> Iterator[None]:
    """The quantiser logs advice to run a pre-processing step that is already done."""
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
