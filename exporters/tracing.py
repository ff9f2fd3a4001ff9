"""A checkpoint to the float ONNX graph."""

import ast
import re
from collections import Counter
from typing import cast

import onnx
import onnxslim
import torch
from onnxscript import ir
from torch import nn

from edge_agent.api import Size
from exporters.graph import IR_VERSION, OPSET, PLANES, with_pixel_input
from exporters.rewrites import with_slices

# Where torch notes the paths of the modules that a node is in: the network's own first, and the operation's name last.
_SCOPES = "pkg.torch.onnx.name_scopes"
# The end of such a path: "cv3.0" of "head.cv3.0".
_OWN_NAME = re.compile(r"[^.]+?(\.\d+)*$")


def trace(network: nn.Module, size: Size) -> onnx.ModelProto:
    program = torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 3, size.height, size.width),),
        opset_version=OPSET,
        input_names=[PLANES],
        output_names=cast(list[str], network.output_names),
        verbose=False,
    )
    assert program is not None
    _name_after_layers(program.model.graph)
    program.model.ir_version = IR_VERSION
    # Sliced first: onnxslim would join a Split's parts again, and half of that layer would later be computed twice.
    slim = onnxslim.slim(with_slices(program.model_proto))
    del slim.graph.value_info[:]  # they would go stale with every edit
    return with_pixel_input(slim)


def _name_after_layers(graph: ir.Graph) -> None:
    """Gives nodes names such as /layers.2/cv1/conv/Conv, by which INT8 finds the layers to keep in float."""
    uses = Counter[str]()
    for node in graph:
        modules = ast.literal_eval(node.metadata_props.get(_SCOPES, "[]"))[1:-1]
        name = "/".join(["", *(own[0] for path in modules if (own := _OWN_NAME.search(path))), node.op_type])
        node.name = f"{name}_{uses[name]}" if uses[name] else name
        uses[name] += 1
        for index, output in enumerate(node.outputs):
            if not output.is_graph_output():
                output.name = f"{node.name}_output_{index}"
