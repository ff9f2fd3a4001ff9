"""ONNX Runtime, on the CPU."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import ModelProto

from edge_agent.inference.graph_precision import in_fp32, load_graph


class Session:
    def __init__(self, model: Path | ModelProto, threads: int) -> None:
        # CPUs compute these graphs in FP32 anyway, and ONNX Runtime fails on FP16 quantisation scales.
        graph = in_fp32(load_graph(model) if isinstance(model, Path) else model)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        # Threads that spin on after a frame take the cores from decoding and HTTP.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(
            graph.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )
        self._input = self._session.get_inputs()[0].name

    def run(self, pixels: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        return [output[0] for output in self._session.run(None, {self._input: pixels[np.newaxis]})]
