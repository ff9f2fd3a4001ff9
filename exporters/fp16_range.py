"""Refuses a network whose values would overflow where a device computes in FP16.

The accuracy gate cannot see that: on x86 every runtime computes in FP32.
"""

import copy
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from edge_agent.api import RuntimeName
from edge_agent.errors import WeedsightError
from edge_agent.frames import Pixels
from edge_agent.terminal import say
from exporters.soft_attention import softened

# NCNN and OpenVINO do so on ARM, whatever the precision of the file. An INT8 engine does between its convolutions.
_COMPUTE_IN_FP16: tuple[RuntimeName, ...] = ("engine", "ncnn", "openvino")
_LARGEST_FP16 = float(np.finfo(np.float16).max)
_FRAMES_TRIED = 4
_HEADROOM = 2  # for frames unlike those tried, and for sums on the way to a value
# Every other operation of ours only moves, picks or bounds values.
_CAN_GROW = ("Conv", "ConvTranspose", "Gemm", "MatMul", "Add", "Sub", "Mul", "Div", "Pow", "Exp", "BatchNormalization")


def within_fp16_range(runtime: RuntimeName, graph: ModelProto, frames: Iterable[Pixels]) -> ModelProto:
    """`frames` are inputs of the float `graph`. The first few are tried, and a white one, for glare."""
    if runtime not in _COMPUTE_IN_FP16:
        return graph
    tried = list(islice(frames, _FRAMES_TRIED))
    tried.append(np.full_like(tried[0], 255))
    peaks = largest_values(graph, tried)
    if softer := softened(graph, peaks, _LARGEST_FP16 / _HEADROOM):
        say("The model's attention would overflow FP16, so it is scaled down.")
        graph, peaks = softer, largest_values(softer, tried)
    # The first is the cause; those after it follow from it.
    if name := next((name for name, peak in peaks.items() if not peak <= _LARGEST_FP16 / _HEADROOM), None):
        raise WeedsightError(
            f"{name} reaches {peaks[name]:,.0f}, too much for FP16, which ends at {_LARGEST_FP16:,.0f}. "
            f"A Jetson or Pi computes --format {runtime} in FP16, so nothing was written. "
            "Use --format onnx, which computes in FP32, or train again with a lower --lr."
        )
    return graph


def largest_values(graph: ModelProto, frames: Sequence[Pixels]) -> dict[str, float]:
    """The largest magnitude in each weight, then in each computed tensor in the graph's order."""
    from edge_agent.inference.runtimes.onnx import Session  # here, as the writers have no use for ONNX Runtime

    probed = copy.deepcopy(graph)
    probed.graph.initializer.append(numpy_helper.from_array(np.array([1, -1]), "as_one_row"))
    del probed.graph.output[:]
    watched = [node.output[0] for node in graph.graph.node if node.op_type in _CAN_GROW]
    for name in watched:
        probed.graph.node.extend(
            [
                helper.make_node("Abs", [name], [f"{name}/abs"]),
                helper.make_node("Reshape", [f"{name}/abs", "as_one_row"], [f"{name}/row"]),
                helper.make_node("ReduceMax", [f"{name}/row"], [f"{name}/peak"]),
            ]
        )
        probed.graph.output.append(helper.make_tensor_value_info(f"{name}/peak", TensorProto.FLOAT, [1, 1]))
    session = Session(probed, 1)
    computed = np.max([np.ravel(session.run(frame)) for frame in frames], axis=0)
    weights = {
        tensor.name: float(np.abs(numpy_helper.to_array(tensor)).max(initial=0))
        for tensor in graph.graph.initializer
        if tensor.data_type == TensorProto.FLOAT
    }
    return weights | dict(zip(watched, computed.tolist(), strict=True))
