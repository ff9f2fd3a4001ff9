"""Takes the box branch out of a detector's graph, for the agent to compute where there are plants."""

import copy
from collections import Counter

from onnx import ModelProto, TensorProto, helper, numpy_helper

from edge_agent.box_branch import Activation, BoxBranch, Layer
from edge_agent.graph_precision import set_nodes

_ACTIVATION_OF: dict[str, Activation] = {"Mul": "silu", "Relu": "relu", "Conv": "none"}


def split_off_box_branch(graph: ModelProto) -> tuple[ModelProto, BoxBranch | None]:
    """The graph then gives each level's features in place of its edge logits. An unusual branch is left in."""
    model = copy.deepcopy(graph)
    makers = {name: node for node in model.graph.node for name in node.output}
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    readers = Counter(node.input[0] for node in model.graph.node if node.op_type == "Conv")
    levels, cut = [], set()
    for level, output in enumerate(model.graph.output[1::2]):
        layers, name = list[Layer](), output.name
        while readers[name] < 2:  # until the features, which the class branch reads too
            if (last := makers[name]).op_type not in _ACTIVATION_OF:
                return graph, None
            conv = last if last.op_type == "Conv" else makers[last.input[0]]
            if conv.op_type != "Conv" or (last.op_type == "Mul" and makers[last.input[1]].op_type != "Sigmoid"):
                return graph, None
            weight, bias = (numpy_helper.to_array(weights[one]) for one in conv.input[1:])
            layers.insert(0, Layer(weight.transpose(2, 3, 1, 0).copy(), bias, _ACTIVATION_OF[last.op_type]))
            cut |= {name, *(last.input if last is not conv else ())}
            name = conv.input[0]
        levels.append(layers)
        rows, columns = (dim.dim_value for dim in output.type.tensor_type.shape.dim[2:])
        shape = [1, layers[0].weight.shape[2], rows, columns]
        output.CopyFrom(helper.make_tensor_value_info(f"features{level}", TensorProto.FLOAT, shape))
        model.graph.node.append(helper.make_node("Identity", [name], [output.name], output.name))
    set_nodes(model, [node for node in model.graph.node if node.output[0] not in cut])
    used = {name for node in model.graph.node for name in node.input}
    for tensor in [tensor for tensor in model.graph.initializer if tensor.name not in used]:
        model.graph.initializer.remove(tensor)
    return model, BoxBranch(levels) if levels else None
