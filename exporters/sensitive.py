"""Which layers go back to float when INT8 loses too much, the cheapest remedy first."""

from collections.abc import Iterator

from onnx import ModelProto

from edge_agent.api import Task


def float_steps(graph: ModelProto, task: Task) -> Iterator[tuple[str | None, list[str]]]:
    """Each step is a description and the nodes to keep in float. The first keeps none."""
    outputs = {output.name for output in graph.graph.output}
    nodes = list(graph.graph.node)

    def named(*prefixes: str) -> list[str]:
        return [node.name for node in nodes if node.name.startswith(prefixes)]

    last = [node.name for node in nodes if node.output[0] in outputs]
    yield None, []
    if task == "classify":
        gates = [*last, *(node.name for node in nodes if "/se/" in node.name)]
        yield "the SE blocks and the output layer", gates
        # The stem is fused with its BatchNorm, and is named after either: older bundles say conv1.
        yield "the first stage, the SE blocks and the output layer", [*gates, *named("/conv1/", "/bn1/", "/layer1/")]
        return
    attention = [node.name for node in nodes if "/attn/" in node.name]
    # The class branch is depthwise, and its channels' ranges differ too much for one scale.
    scoring = [*last, *attention, *named("/cv3.")]
    yield "the class branch, the attention and the output layers", scoring
    yield (
        "the first three layers, the attention and the head",
        [
            *scoring,
            *named("/layers.0/", "/layers.1/", "/layers.2/", "/cv2."),
        ],
    )
