"""NCNN, converted by pnnx."""

import re
import subprocess
import tempfile
from pathlib import Path

import ncnn
import onnx

from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.inference.graph_precision import set_nodes
from exporters.editing import GraphEdit
from exporters.formats import Job
from exporters.graph import with_planar_input
from exporters.ncnn_int8 import quantise

_OTHER_FORMATS = "Use --format onnx, which runs on any CPU, or openvino."


def write(job: Job) -> Path:
    with needs_extra("export"):
        import pnnx

    param = (job.folder / f"model-{job.precision}.ncnn.param").absolute()
    weights = param.with_suffix(".bin")
    # pnnx leaves half a dozen other files beside its input.
    with tempfile.TemporaryDirectory() as scratch:
        graph = _with_silu_apart(with_planar_input(job.graph))
        onnx.save(graph, Path(scratch, "model.onnx"))
        settings = [f"fp16={int(job.precision == 'fp16')}", f"ncnnparam={param}", f"ncnnbin={weights}"]
        done = subprocess.run(
            [pnnx.EXEC_PATH, "model.onnx", *settings], cwd=scratch, capture_output=True, text=True, check=False
        )
    if done.returncode or not weights.exists():
        last_words = done.stderr.strip().rpartition("\n")[2]
        raise WeedsightError(f"pnnx could not convert the model to NCNN ({last_words}). {_OTHER_FORMATS}")
    _mend_reductions(param, graph)
    _refuse_unknown_layers(param, graph)
    if job.precision == "int8":
        quantise(param, job.calibration, _layers_of(job))
    return param


def _refuse_unknown_layers(param: Path, graph: onnx.ModelProto) -> None:
    """pnnx passes on whatever it cannot translate, under its ONNX or torch name."""
    for kind in dict.fromkeys(line.split()[0] for line in param.read_text().splitlines()[2:]):
        if ncnn.layer_to_index(kind) < 0:
            operation = kind.rpartition(".")[2].lower()
            place = next((f" ({one.name})" for one in graph.graph.node if one.op_type.lower() == operation), "")
            raise WeedsightError(f"NCNN cannot run this model's {kind} layer{place}. {_OTHER_FORMATS}")


def _mend_reductions(param: Path, graph: onnx.ModelProto) -> None:
    """CBAM takes the mean and the maximum over channels. pnnx loses a mean's lone axis, and passes a maximum on."""
    edit, text = GraphEdit(graph), param.read_text()
    for node in (*edit.nodes_of("ReduceMean"), *edit.nodes_of("ReduceMax")):
        axes = [edit.constant(name).tolist() for name in node.input[1:]]
        if axes != [[1]] and sum(map(len, axes)) < 2:
            raise WeedsightError(f"NCNN cannot run this model's {node.op_type} layer ({node.name}). {_OTHER_FORMATS}")
    # A Reduction's settings: 0 is the operation, 4 for the maximum; -23303 counts and lists the axes.
    text = re.sub(r"(?m)^ReduceMax(.*)$", r"Reduction\1 0=4 1=0 -23303=0 4=1 5=1", text)
    param.write_text(text.replace(" -23303=0 ", " -23303=1,0 "))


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
