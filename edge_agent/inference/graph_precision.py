"""Moves our ONNX graphs between FP32 and FP16."""

import copy
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnx
from onnx import ModelProto, TensorProto, helper, numpy_helper

from edge_agent.errors import ModelError

_OUTPUT_CAST = "/to_fp32"


def load_graph(path: Path) -> ModelProto:
    graph = onnx.load(path, load_external_data=False)
    if any(tensor.external_data for tensor in graph.graph.initializer):
        raise ModelError(f"{path.name} keeps weights in other files, which a bundle's hashes do not cover.")
    return graph


def in_fp16(graph: ModelProto) -> ModelProto:
    """FP16 throughout, but FP32 outputs, so that boxes are decoded in full precision."""
    model = _retyped(graph, TensorProto.FLOAT, TensorProto.FLOAT16)
    outputs = {output.name for output in model.graph.output}
    for node in list(model.graph.node):
        if (name := node.output[0]) in outputs:
            node.output[0] = f"{name}/fp16"
            cast = helper.make_node("Cast", [node.output[0]], [name], name + _OUTPUT_CAST, to=TensorProto.FLOAT)
            model.graph.node.append(cast)
    return model


def in_fp32(graph: ModelProto) -> ModelProto:
    """Undoes `in_fp16`, but for the rounding."""
    model = _retyped(graph, TensorProto.FLOAT16, TensorProto.FLOAT)
    casts = {node.input[0]: node.output[0] for node in model.graph.node if node.name.endswith(_OUTPUT_CAST)}
    set_nodes(model, [node for node in model.graph.node if not node.name.endswith(_OUTPUT_CAST)])
    for node in model.graph.node:
        node.output[0] = casts.get(node.output[0], node.output[0])
    return model


def set_nodes(model: ModelProto, nodes: Iterable[onnx.NodeProto]) -> None:
    copies = [copy.deepcopy(node) for node in nodes]
    del model.graph.node[:]
    model.graph.node.extend(copies)


def _retyped(graph: ModelProto, old: int, new: int) -> ModelProto:
    model = copy.deepcopy(graph)
    always_fp32 = {name for node in model.graph.node if node.op_type == "Resize" for name in node.input[1:]}
    scales = {node.input[1] for node in model.graph.node if node.op_type.endswith("uantizeLinear")}
    for tensor in model.graph.initializer:
        if tensor.data_type == old and tensor.name not in always_fp32:
            values = numpy_helper.to_array(tensor).astype(helper.tensor_dtype_to_np_dtype(new))
            if tensor.name in scales:  # TensorRT refuses a scale that has rounded to zero
                values = np.asarray(np.maximum(values, np.finfo(np.float16).smallest_normal), values.dtype)
            tensor.CopyFrom(numpy_helper.from_array(values, tensor.name))
    pixels = model.graph.input[0].name
    next(node for node in model.graph.node if pixels in node.input).attribute[0].i = new  # a Cast
    del model.graph.value_info[:]  # they state the old types
    return model
