"""Edits that leave a graph's results as they are, and save a CPU time."""

from itertools import accumulate

import numpy as np
from onnx import ModelProto, helper

from exporters.editing import GraphEdit, copy_of, is_plain_conv

PARTIAL_SUM = "/partial_sum"  # in the names of nodes that handle part of a convolution's sum


def with_slices(graph: ModelProto) -> ModelProto:
    """Each Split of a layer's channels becomes Slices, which `streamlined` can then remove."""
    edit = GraphEdit(graph)
    for split in edit.nodes_of("Split"):
        on_channels = any(one.name == "axis" and one.i == 1 for one in split.attribute)
        if on_channels and (layer := edit.layer_giving(split.input[0])):
            channels, parts = len(edit.constant(layer[0].input[1])), len(split.output)
            # With no sizes given, the parts are equal, and the last may be smaller.
            sizes = edit.constant(split.input[1]).tolist() if split.input[1:] else [-(-channels // parts)] * parts
            ends, slices = list(accumulate(sizes)), []
            for output, start, end in zip(split.output, [0, *ends], ends, strict=False):
                name, bounds = f"{layer[-1].name}/Slice{start}", {"start": start, "end": end, "axis": 1}
                inputs = [edit.new_constant(f"{name}/{key}", np.array([one], np.int64)) for key, one in bounds.items()]
                slices.append(helper.make_node("Slice", [split.input[0], *inputs], [output], name))
            edit.replace(split, *slices)
    return edit.finished()


def streamlined(graph: ModelProto) -> ModelProto:
    return _upsampling_last(_without_slices(graph))


def _without_slices(graph: ModelProto) -> ModelProto:
    """Each slice of a layer's channels becomes a layer of its own. Slicing would copy them, in float."""
    edit = GraphEdit(graph)
    for piece in edit.nodes_of("Slice"):
        starts, ends, *axes_and_steps = (edit.constant(name).tolist() for name in piece.input[1:])
        if axes_and_steps == [[1]] and (layer := edit.layer_giving(piece.input[0])):
            (conv, *activation), suffix = layer, f"/from{starts[0]}"
            weight, bias = (edit.constant(name)[starts[0] : ends[0]] for name in conv.input[1:])
            tensors = {node.output[0]: node.output[0] + suffix for node in layer}
            narrow = [
                edit.conv_like(conv, suffix, conv.input[0], weight, bias),
                *(copy_of(node, node.name + suffix, tensors) for node in activation),
            ]
            narrow[-1].output[0] = piece.output[0]
            edit.replace(piece, *narrow)
    return edit.finished()


def _upsampling_last(graph: ModelProto) -> ModelProto:
    """A 1x1 convolution reads coarse features before they are upsampled, on a quarter of the cells."""
    edit = GraphEdit(graph)
    for conv in filter(is_plain_conv, edit.nodes_of("Conv")):
        join = edit.makers[conv.input[0]]
        if join.op_type != "Concat" or len(join.input) != 2 or edit.constant(conv.input[1]).shape[2:] != (1, 1):
            continue
        resize = edit.makers[join.input[0]]
        if resize.op_type == "Resize" and (layer := edit.layer_giving(resize.input[0])):
            weight, bias = (edit.constant(name) for name in conv.input[1:])
            channels, name = len(edit.constant(layer[0].input[1])), conv.name + PARTIAL_SUM
            coarse = edit.conv_like(conv, "/coarse", resize.input[0], weight[:, :channels], np.zeros_like(bias))
            fine = edit.conv_like(conv, "/fine", join.input[1], weight[:, channels:], bias)
            enlarged = copy_of(resize, f"{name}/Resize", {resize.input[0]: coarse.output[0], resize.output[0]: name})
            total = helper.make_node("Add", [fine.output[0], name], conv.output, f"{name}/Add")
            edit.replace(conv, coarse, enlarged, fine, total)
    return edit.finished()
