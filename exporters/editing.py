"""Finds and replaces layers in a float ONNX graph."""

import copy
from typing import Any

from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, numpy_helper

from edge_agent.imaging.geometry import Floats
from edge_agent.inference.graph_precision import set_nodes


class GraphEdit:
    """`makers`, `constant` and `layer_giving` tell of the graph as it was."""

    def __init__(self, graph: ModelProto) -> None:
        self._model, self.nodes = copy.deepcopy(graph), list(graph.graph.node)
        self.outputs = self._model.graph.output
        self.makers = {name: node for node in self.nodes for name in node.output}
        self._constants = {tensor.name: tensor for tensor in graph.graph.initializer}

    def nodes_of(self, kind: str) -> list[NodeProto]:
        return [node for node in self.nodes if node.op_type == kind]

    def constant(self, name: str) -> NDArray[Any]:
        return numpy_helper.to_array(self._constants[name])

    def layer_giving(self, name: str) -> list[NodeProto]:
        """A plain convolution and the nodes of its ReLU or SiLU, if it has one. Empty for anything else."""
        layer = [last := self.makers[name]]
        if last.op_type == "Relu":
            layer = [self.makers[last.input[0]], last]
        elif last.op_type == "Mul" and (gate := self.makers.get(last.input[1])) and gate.op_type == "Sigmoid":
            layer = [self.makers[last.input[0]], gate, last] if gate.input[0] == last.input[0] else []
        return layer if layer and is_plain_conv(layer[0]) else []

    def conv_like(self, conv: NodeProto, suffix: str, source: str, weight: Floats, bias: Floats) -> NodeProto:
        new = copy_of(conv, conv.name + suffix, {conv.output[0]: conv.output[0] + suffix})
        new.input[:] = [source, *map(self.new_constant, (f"{new.name}/weight", f"{new.name}/bias"), (weight, bias))]
        return new

    def new_constant(self, name: str, values: NDArray[Any]) -> str:
        self._model.graph.initializer.append(numpy_helper.from_array(values, name))
        return name

    def replace(self, node: NodeProto, *nodes: NodeProto) -> None:
        at = self.nodes.index(node)
        self.nodes[at : at + 1] = nodes

    def finished(self) -> ModelProto:
        """Without the nodes and weights that no output needs any longer."""
        needed, kept = {output.name for output in self.outputs}, list[NodeProto]()
        for node in reversed(self.nodes):
            if needed.intersection(node.output):
                needed.update(node.input)
                kept.insert(0, node)
        set_nodes(self._model, kept)
        for tensor in [tensor for tensor in self._model.graph.initializer if tensor.name not in needed]:
            self._model.graph.initializer.remove(tensor)
        return self._model


def is_plain_conv(node: NodeProto) -> bool:
    """With a bias, and with every output channel reading every input channel."""
    return (
        node.op_type == "Conv"
        and len(node.input) == 3
        and all(one.i == 1 for one in node.attribute if one.name == "group")
    )


def copy_of(node: NodeProto, name: str, renamed_tensors: dict[str, str]) -> NodeProto:
    new = copy.deepcopy(node)
    new.name = name
    new.input[:] = [renamed_tensors.get(one, one) for one in node.input]
    new.output[:] = [renamed_tensors.get(one, one) for one in node.output]
    return new
