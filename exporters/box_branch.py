"""Takes the box branch out of a detector's graph, for the agent to compute where there are plants."""

from collections import Counter

from onnx import ModelProto, TensorProto, helper

from edge_agent.inference.box_branch import FEATURES, Activation, BoxBranch, Layer
from exporters.editing import GraphEdit

_ACTIVATION_OF: dict[str, Activation] = {"Mul": "silu", "Relu": "relu", "Conv": "none"}


def split_off_box_branch(graph: ModelProto) -> tuple[ModelProto, BoxBranch | None]:
    """The graph then gives each level's features in place of its edge logits. An unusual branch is left in."""
    edit, levels = GraphEdit(graph), []
    readers = Counter(node.input[0] for node in edit.nodes_of("Conv"))
    for level, output in enumerate(edit.outputs[1::2]):
        layers, name = list[Layer](), output.name
        while readers[name] < 2:  # until the features, which the class branch reads too
            if not (nodes := edit.layer_giving(name)):
                return graph, None
            name, weight, bias = nodes[0].input[0], *map(edit.constant, nodes[0].input[1:])
            layers.insert(0, Layer(weight.transpose(2, 3, 1, 0).copy(), bias, _ACTIVATION_OF[nodes[-1].op_type]))
        levels.append(layers)
        rows, columns = (dim.dim_value for dim in output.type.tensor_type.shape.dim[2:])
        shape = [1, layers[0].weight.shape[2], rows, columns]
        output.CopyFrom(helper.make_tensor_value_info(f"{FEATURES}{level}", TensorProto.FLOAT, shape))
        edit.nodes.append(helper.make_node("Identity", [name], [output.name], output.name))
    return edit.finished(), BoxBranch(levels) if levels else None
