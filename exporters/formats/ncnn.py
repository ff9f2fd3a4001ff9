"""NCNN, converted by pnnx."""

import subprocess
import tempfile
from pathlib import Path

import onnx

from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.graph_precision import set_nodes
from exporters.formats import Job
from exporters.graph import with_planar_input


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
    return param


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
