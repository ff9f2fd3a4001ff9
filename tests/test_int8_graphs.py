"""The plain student is INT8 from its first convolution's output to its last one's input."""

from collections import Counter

import onnx
import onnxruntime
import pytest

from edge_agent.api import Size
from edge_agent.scenes import make_scene
from exporters.formats import Job, engine
from exporters.formats import onnx as onnx_format
from exporters.network import DeviceNetwork
from exporters.tracing import trace
from exporters.yolo import DetectionModel
from tests.networks import settled
from trainer.fast.shapes import STANDARD, description

SIZE = Size(128, 96)


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    student = settled(DetectionModel(description(STANDARD, 640), nc=2, verbose=False))
    frames = [make_scene(seed, SIZE).pixels for seed in range(2)]
    return Job(trace(DeviceNetwork(student), SIZE), "int8", tmp_path_factory.mktemp("int8"), frames)


def test_every_convolution_of_the_engine_graph_but_the_first_takes_int8(job):
    nodes = onnx.load(engine.write(job)).graph.node
    dequantised = {node.output[0] for node in nodes if node.op_type == "DequantizeLinear"}
    in_int8 = [set(node.input[:2]) <= dequantised for node in nodes if node.op_type == "Conv"]
    assert len(in_int8) > 10
    assert in_int8 == [False] + [True] * (len(in_int8) - 1)


def test_onnx_runtime_runs_no_convolution_or_activation_in_float(job):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(job.folder / "as-run.onnx")
    onnxruntime.InferenceSession(onnx_format.write(job), options, providers=["CPUExecutionProvider"])
    as_run = Counter(node.op_type for node in onnx.load(job.folder / "as-run.onnx").graph.node)
    assert as_run["QLinearConv"] == sum(node.op_type == "Conv" for node in job.graph.graph.node)
    # Values become integers at the input, and floats only at the outputs.
    assert (as_run["QuantizeLinear"], as_run["DequantizeLinear"]) == (1, len(job.graph.graph.output)), as_run
