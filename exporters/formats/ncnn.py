"""NCNN, converted by pnnx."""

import subprocess
import tempfile
from pathlib import Path

import onnx

from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.inference.graph_precision import set_nodes
from exporters.formats import Job
from exporters.graph import with_planar_input
from exporters.ncnn_int8 import quantise


def write(job: Job) -> Path:
    with needs_extra("export"):
        import pnnx

    param = (job.folder / f"model-{job.precision}.ncnn.param").absolute()
    weights = param.with_suffix(".bin")
    # pnnx leaves half a dozen other files beside its input.
    with tempfile.TemporaryDirectory() as scratch:
        onnx.save(_with_silu_apart(with_planar_input(job.graph)), Path(scratch, "model.onnx"))
        settings = [f"fp16={int(job.precision == 'fp16')}", f"ncnnparam={param}", f"ncnnbin={weights}"]
        done = subprocess.run(
            [pnnx.EXEC_PATH, "model.onnx", *settings], cwd=scratch, capture_output=True, text=True, check=False
        )
    if done.returncode or not weights.exists():
        raise WeedsightError(f"pnnx could not convert the model:\n{done.stderr[-2000:]}")
    if job.precision == "int8":
        quantise(param, job.calibration, _layers_of(job))
    return param


def _layers_of(job: Job) -> set[bytes]:
    """pnnx renames and reorders layers, so those to keep in float are known by their weights."""
    weights = {tensor.name: tensor for tensor in job.graph.graph.initializer}
    kept = (node for node in job.graph.graph.node if node.op_type == "Conv" and node.name in job.float_nodes)
    return {onnx.numpy_helper.to_array(weights[node.input[1]]).tobytes() for node in kept}


def _with_silu_apart(model: onnx.ModelProto) -> onnx.ModelProto:
    """pnnx merges a SiLU's Mul with a residual Add before it looks for SiLUs, and then runs three layers for one.

    A Concat of one input keeps the two apart, and pnnx drops it later.
    """
    products = {node.output[0] for node in model.graph.node if node.op_type == "Mul"}
    nodes = []
    for node in model.graph.node:
        for position, name in enumerate(node.input):
            if node.op_type == "Add" and name in products:
                node.input[position] = f"{name}/apart"
                nodes.append(onnx.helper.make_node("Concat", [name], [node.input[position]], axis=1))
        nodes.append(node)
    set_nodes(model, nodes)
    return model
