"""How long each convolution takes, by ONNX Runtime's profiler on one core of this machine."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import onnxruntime
from torch import nn

from edge_agent.api import Size
from exporters.network import DeviceNetwork
from exporters.tracing import trace
from exporters.yolo import DetectionModel

_RUNS = 8


def convolution_times(model: DetectionModel, size: Size) -> dict[nn.Module, float]:
    """In microseconds."""
    graph = trace(DeviceNetwork(model), size)
    with tempfile.TemporaryDirectory() as scratch:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_profiling, options.profile_file_prefix = 1, True, f"{scratch}/run"
        # Higher levels merge nodes and rename them.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        session = onnxruntime.InferenceSession(graph.SerializeToString(), options, providers=["CPUExecutionProvider"])
        for _ in range(_RUNS):
            session.run(None, {graph.graph.input[0].name: np.zeros((1, size.height, size.width, 3), np.uint8)})
        events = json.loads(Path(session.end_profiling()).read_bytes())
    durations = defaultdict(list)
    for event in events:
        durations[event["name"].removesuffix("_kernel_time")].append(event["dur"])

    def module(weight: str) -> nn.Module:
        path = weight.removesuffix(".weight").removeprefix("layers.").replace("head.", f"{len(model.model) - 1}.")
        return model.model.get_submodule(path)

    # The least of the runs, as other work only ever adds time.
    return {module(node.input[1]): min(durations[node.name]) for node in graph.graph.node if node.op_type == "Conv"}
