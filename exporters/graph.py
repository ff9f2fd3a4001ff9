"""The float ONNX graph from which every format is made, and the edits made to it. Needs no torch."""

import copy

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from edge_agent.api import LARGEST_STRIDE, Size
from edge_agent.inference.graph_precision import set_nodes

OPSET = 19  # the first with FP16 quantisation scales; TensorRT 10 reads up to 20
PIXELS = "pixels"  # the camera's bytes: uint8, (1, h, w, 3), BGR
PLANES = "planes"  # the same values as floats, (1, 3, h, w)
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


def resized(graph: ModelProto, size: Size) -> ModelProto:
    """The same weights at another input size. Only the attention's Reshapes hold a size."""
    model, before = copy.deepcopy(graph), input_size(graph)
    old_grid, new_grid = ([side // LARGEST_STRIDE for side in sides[::-1]] for sides in (before, size))
    shapes = {node.input[1] for node in model.graph.node if node.op_type == "Reshape"}
    for tensor in model.graph.initializer:
        if tensor.name in shapes:
            shape = numpy_helper.to_array(tensor).tolist()
            shape = [*shape[:2], *new_grid] if shape[2:] == old_grid else [*shape[:-1], new_grid[0] * new_grid[1]]
            tensor.CopyFrom(numpy_helper.from_array(np.array(shape, np.int64), tensor.name))
    maps = [output for output in model.graph.output if output.name != "logits"]  # a classifier's has no extent
    for value, first in ((model.graph.input[0], 1), *((output, 2) for output in maps)):
        rows, columns = value.type.tensor_type.shape.dim[first : first + 2]
        rows.dim_value = rows.dim_value * size.height // before.height
        columns.dim_value = columns.dim_value * size.width // before.width
    return model
