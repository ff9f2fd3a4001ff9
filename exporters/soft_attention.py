"""Keeps an attention's products small enough for FP16.

Nothing in training bounds them, and YOLO26's last attention soon has products in the tens of thousands. A softmax of
such values picks one winner, as it does of a tenth of them. The accuracy gate judges what is lost.
"""

from collections.abc import Mapping

import numpy as np
from onnx import ModelProto, helper

from exporters.editing import GraphEdit, copy_of


def softened(graph: ModelProto, peaks: Mapping[str, float], limit: float) -> ModelProto | None:
    """With the queries scaled down wherever the products' peak is above `limit`. None if it is nowhere."""
    edit = GraphEdit(graph)
    products = [edit.makers[softmax.input[0]] for softmax in edit.nodes_of("Softmax")]
    large = [node for node in products if node.op_type == "MatMul" and limit < peaks[node.output[0]] < np.inf]
    for product in large:
        name, queries = f"{product.name}/softened", product.input[0]
        scale = edit.new_constant(f"{name}/scale", np.array(0.9 * limit / peaks[product.output[0]], np.float32))
        scaling = helper.make_node("Mul", [queries, scale], [name], name)
        edit.replace(product, scaling, copy_of(product, product.name, {queries: name}))
    return edit.finished() if large else None
