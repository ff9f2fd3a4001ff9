"""The float ONNX graph from which every format is made, and the edits made to it. Needs no torch."""

import copy
import math

import numpy as np
from onnx import ModelProto, TensorProto, TensorShapeProto, ValueInfoProto, helper, numpy_helper, shape_inference

from edge_agent.api import Size
from edge_agent.inference.graph_precision import set_nodes

OPSET = 19  # the first with FP16 quantisation scales; TensorRT 10 reads up to 20
IR_VERSION = 9  # the one that came with OPSET
PIXELS = "pixels"  # the camera's bytes: uint8, (1, h, w, 3), BGR
PLANES = "planes"  # the same values as floats, (1, 3, h, w)
_STRIDES = (8, 16, 32, 64)
_INPUT_NODES = ("to_float", "to_planes")


def with_pixel_input(planar: ModelProto) -> ModelProto:
    model = copy.deepcopy(planar)
    _, _, height, width = (dim.dim_value for dim in model.graph.input[0].type.tensor_type.shape.dim)
    # TensorRT takes uint8 only if a Cast comes first.
    cast = helper.make_node("Cast", [PIXELS], ["floats"], _INPUT_NODES[0], to=TensorProto.FLOAT)
    transpose = helper.make_node("Transpose", ["floats"], [PLANES], _INPUT_NODES[1], perm=[0, 3, 1, 2])
    set_nodes(model, [cast, transpose, *model.graph.node])
    model.graph.input[0].CopyFrom(helper.make_tensor_value_info(PIXELS, TensorProto.UINT8, [1, height, width, 3]))
    return model


def with_planar_input(graph: ModelProto) -> ModelProto:
    model, (width, height) = copy.deepcopy(graph), input_size(graph)
    set_nodes(model, [node for node in model.graph.node if node.name not in _INPUT_NODES])
    model.graph.input[0].CopyFrom(helper.make_tensor_value_info(PLANES, TensorProto.FLOAT, [1, 3, height, width]))
    return model


def input_size(graph: ModelProto) -> Size:
    _, height, width, _ = (dim.dim_value for dim in graph.graph.input[0].type.tensor_type.shape.dim)
    return Size(width, height)


def coarsest_stride(graph: ModelProto) -> int:
    """How many pixels of a detector's input one cell of its coarsest level covers."""
    return input_size(graph).width // min(_extent(output)[1].dim_value for output in graph.graph.output)


def can_resize(graph: ModelProto) -> bool:
    """Some kinds of attention hold the input's size in ways that `resized` does not know."""
    width, height = input_size(graph)
    try:
        larger = shape_inference.infer_shapes(resized(graph, Size(2 * width, 3 * height)), strict_mode=True).graph
    except shape_inference.InferenceError:
        return False
    # Inference takes a Reshape's word for its result, without counting the values.
    counts = {
        value.name: math.prod(dim.dim_value for dim in value.type.tensor_type.shape.dim) for value in larger.value_info
    }
    return all(counts.get(one.input[0]) == counts.get(one.output[0]) for one in larger.node if one.op_type == "Reshape")


def resized(graph: ModelProto, size: Size) -> ModelProto:
    """The same weights at another input size. Only the attention's Reshapes hold a size."""
    model, before = copy.deepcopy(graph), input_size(graph)
    grids = {
        (before.height // stride, before.width // stride): (size.height // stride, size.width // stride)
        for stride in _STRIDES
    }
    cells = {math.prod(old): math.prod(new) for old, new in grids.items()}
    shapes = {node.input[1] for node in model.graph.node if node.op_type == "Reshape"}
    for tensor in model.graph.initializer:
        if tensor.name in shapes:
            shape = tuple(numpy_helper.to_array(tensor).tolist())
            if shape[2:] in grids:
                shape = (*shape[:2], *grids[shape[2:]])
            else:
                shape = (*shape[:-1], cells.get(shape[-1], shape[-1]))
            tensor.CopyFrom(numpy_helper.from_array(np.array(shape, np.int64), tensor.name))
    maps = [output for output in model.graph.output if output.name != "logits"]  # a classifier's has no extent
    for rows, columns in (_extent(model.graph.input[0], first=1), *map(_extent, maps)):
        rows.dim_value = rows.dim_value * size.height // before.height
        columns.dim_value = columns.dim_value * size.width // before.width
    return model


def _extent(value: ValueInfoProto, first: int = 2) -> list[TensorShapeProto.Dimension]:
    return value.type.tensor_type.shape.dim[first : first + 2]
