"""An ONNX file that Ultralytics exported, cut down to the graph that we would have traced. Needs no torch."""

import ast
import re
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

import numpy as np
import onnx
import onnxslim
from onnx import ModelProto, TensorProto, helper, numpy_helper

from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.inference.graph_precision import set_nodes
from edge_agent.inference.heads import HeadKind
from exporters.editing import GraphEdit
from exporters.graph import IR_VERSION, OPSET, PLANES, with_pixel_input
from exporters.rewrites import with_slices

# The last convolution of a level's box branch (cv2) or class branch (cv3), such as /model.23/cv2.0/cv2.0.2/Conv.
_BRANCH_END = re.compile(r"/(?:one2one_)?cv([23])\.(\d+)\.2/Conv$")
_GIVE_THE_CHECKPOINT = "Give the .pt file that it was exported from."


@dataclass(frozen=True)
class ImportedDetector:
    """A graph from camera pixels to each level's logits, and the facts that its file held."""

    graph: ModelProto
    names: list[str]
    head: HeadKind


def import_detector(path: Path) -> ImportedDetector:
    if not path.is_file():
        raise WeedsightError(f"{path} does not exist.")
    try:
        model = onnx.load(path)
    except Exception as error:  # damaged files surface as many types
        raise WeedsightError(f"{path} is not an ONNX file that can be read: {error}") from error
    names, size = _facts(model, path)
    if any("Quantize" in node.op_type for node in model.graph.node):
        raise WeedsightError(f"{path} is already quantised. {_GIVE_THE_CHECKPOINT}")
    model = _up_to_the_logits(_in_float(model), path)
    model = _for_one_frame(_at_our_opset(model), size)
    classes, edges = (output.type.tensor_type.shape.dim[1].dim_value for output in model.graph.output[:2])
    if classes != len(names):
        raise WeedsightError(f"{path} names {len(names)} classes, but scores {classes}. {_GIVE_THE_CHECKPOINT}")
    graph = with_pixel_input(with_slices(_taking_planes(model)))
    return ImportedDetector(graph, names, "binned_boxes" if edges > 4 else "direct_boxes")


def _facts(model: ModelProto, path: Path) -> tuple[list[str], Size]:
    facts = {entry.key: entry.value for entry in model.metadata_props}
    try:
        names, (height, width) = ast.literal_eval(facts["names"]), ast.literal_eval(facts["imgsz"])
        names = [str(names[class_id]) for class_id in range(len(names))]
    except (LookupError, SyntaxError, TypeError, ValueError):
        raise WeedsightError(
            f"{path} lacks the class names and input size that Ultralytics writes into its ONNX files. "
            "Give the file as Ultralytics exported it, a .pt file, or a bundle's whole folder."
        ) from None
    if (task := facts.get("task", "detect")) not in ("detect", "segment", "pose"):
        raise WeedsightError(f"{path} is a model for '{task}'. Give a detection, segmentation or pose model.")
    if facts.get("channels", "3") != "3":
        raise WeedsightError(f"{path} takes {facts['channels']} channels; only colour images are supported.")
    return names, Size(width, height)


def _in_float(model: ModelProto) -> ModelProto:
    """`half=True` gives FP16 weights, with casts around them that are listed out of order."""
    nodes = list(model.graph.node)
    makers = {name: index for index, node in enumerate(nodes) for name in node.output}
    needs = {index: [makers[name] for name in node.input if name in makers] for index, node in enumerate(nodes)}
    if any(needed > index for index in needs for needed in needs[index]):
        set_nodes(model, [nodes[index] for index in TopologicalSorter(needs).static_order()])
    attributes = [(node, attribute) for node in model.graph.node for attribute in node.attribute]
    for tensor in (*model.graph.initializer, *(attribute.t for _, attribute in attributes)):
        if tensor.data_type == TensorProto.FLOAT16:
            tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float32), tensor.name))
    for node, attribute in attributes:
        if (node.op_type, attribute.name, attribute.i) == ("Cast", "to", TensorProto.FLOAT16):
            attribute.i = TensorProto.FLOAT
    model.graph.input[0].type.tensor_type.elem_type = TensorProto.FLOAT
    del model.graph.value_info[:]
    return model


def _up_to_the_logits(model: ModelProto, path: Path) -> ModelProto:
    """Box decoding, NMS, masks and keypoints go: the agent decodes boxes itself, and only where there are plants."""
    ends = {(int(found[2]), found[1]): node for node in model.graph.node if (found := _BRANCH_END.search(node.name))}
    levels = len(ends) // 2
    if not levels or set(ends) != {(level, branch) for level in range(levels) for branch in "23"}:
        raise WeedsightError(f"{path} does not end in the head of YOLOv8, YOLO11 or YOLO26, under its own names.")
    del model.graph.output[:]
    for level in range(levels):
        for branch, kind in (("3", "classes"), ("2", "edges")):
            ends[level, branch].output[0] = f"{kind}{level}"
            model.graph.output.append(helper.make_tensor_value_info(f"{kind}{level}", TensorProto.FLOAT, [None] * 4))
    # INT8 finds the layers to keep in float by the names that our own tracing gives them.
    for node in model.graph.node:
        node.name = re.sub(r"^(/model)*/model\.", "/layers.", node.name.replace("one2one_", ""))
        node.name = re.sub(r"^/layers\.\d+(/cv[23]\.\d)", r"\1", node.name)
    del model.graph.input[1:]
    del model.metadata_props[:]
    return GraphEdit(model).finished()


def _at_our_opset(model: ModelProto) -> ModelProto:
    (opset,) = (entry.version for entry in model.opset_import if entry.domain in ("", "ai.onnx"))
    if opset < OPSET:
        model = onnx.version_converter.convert_version(model, OPSET)
    # Later opsets only give these layers more number types.
    del model.opset_import[:]
    model.opset_import.append(helper.make_opsetid("", OPSET))
    model.ir_version = IR_VERSION
    return model


def _for_one_frame(model: ModelProto, size: Size) -> ModelProto:
    """With a fixed shape, whether the file was for any size or for a batch."""
    images = model.graph.input[0]
    batch = images.type.tensor_type.shape.dim[0].dim_value or 1
    images.CopyFrom(helper.make_tensor_value_info(images.name, TensorProto.FLOAT, [batch, 3, size.height, size.width]))
    model = onnxslim.slim(model)
    del model.graph.value_info[:]  # they would go stale with every edit
    shapes = {node.input[1] for node in model.graph.node if node.op_type == "Reshape"}
    for tensor in model.graph.initializer:
        if tensor.name in shapes and (shape := numpy_helper.to_array(tensor))[0] > 0:
            tensor.CopyFrom(numpy_helper.from_array(np.append(shape[0] // batch, shape[1:]), tensor.name))
    for value in (*model.graph.input, *model.graph.output):
        value.type.tensor_type.shape.dim[0].dim_value = 1
    return model


def _taking_planes(model: ModelProto) -> ModelProto:
    """Their input is RGB from 0 to 1. As in `DeviceNetwork`, the change folds into a plain first convolution."""
    edit, images = GraphEdit(model), model.graph.input[0].name
    first, *others = (node for node in edit.nodes if images in node.input)
    if not others and first.op_type == "Conv" and (weight := edit.constant(first.input[1])).shape[1] == 3:
        first.input[:2] = [PLANES, edit.new_constant("to_rgb/weight", weight[:, ::-1] / np.float32(255))]
    else:
        swap = edit.new_constant("to_rgb/weight", np.eye(3, dtype=np.float32)[::-1, :, None, None] / np.float32(255))
        edit.nodes.insert(0, helper.make_node("Conv", [PLANES, swap], [images], "/to_rgb", kernel_shape=[1, 1]))
    return edit.finished()
