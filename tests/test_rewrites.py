import numpy as np
import onnx
import pytest
import torch

from edge_agent.api import Size
from edge_agent.bundles.bundle import STARTER
from edge_agent.inference.runtimes import load_runtime
from edge_agent.inference.runtimes.onnx import Session
from edge_agent.scenes import make_scene
from exporters.network import DeviceNetwork
from exporters.rewrites import streamlined
from exporters.source import open_source
from exporters.tracing import trace
from exporters.yolo import DetectionModel
from tests.helpers import ROOT

SIZE = Size(160, 96)
PIXELS = make_scene(0, SIZE).pixels


def untrained(name):
    torch.manual_seed(0)
    model = DetectionModel(f"{name}.yaml", nc=2, verbose=False)
    for norm in model.modules():
        if isinstance(norm, torch.nn.BatchNorm2d):
            norm.momentum = 1.0
            torch.nn.init.normal_(norm.bias)
    model.train()(torch.rand(2, 3, *SIZE))  # sets the statistics, so that values do not fade layer by layer
    return trace(DeviceNetwork(model), SIZE)


def weight_count(graph):
    return sum(np.prod(tensor.dims) for tensor in graph.graph.initializer if len(tensor.dims) == 4)


@pytest.mark.parametrize("name", ["pruned", "yolo11n", "yolov8n"])
def test_a_streamlined_graph_gives_the_same_logits_without_slices_or_upsampled_joins(name):
    graph = open_source(ROOT / "tests/released/pruned.pt").graph(SIZE) if name == "pruned" else untrained(name)
    edited = streamlined(graph)
    onnx.checker.check_model(edited, full_check=True)
    for old, new in zip(Session(graph, 1).run(PIXELS), Session(edited, 1).run(PIXELS), strict=True):
        assert np.abs(old - new).max() < 0.01 * old.std(axis=(1, 2)).mean()

    def costly(model):
        upsampled = {node.output[0] for node in model.graph.node if node.op_type == "Resize"}
        joins = [node for node in model.graph.node if node.op_type == "Concat" and upsampled & set(node.input)]
        return len(joins), sum(node.op_type == "Slice" for node in model.graph.node)

    assert (costly(graph), costly(edited)) == ((2, 16 if name == "yolov8n" else 18), (0, 0))
    assert weight_count(edited) == weight_count(graph), "some channels are computed twice"


def test_openvino_hands_over_features_cell_by_cell():
    outputs = load_runtime("openvino", STARTER / "model-int8.xml").run(np.zeros((384, 640, 3), np.uint8))
    assert [output.shape[1:] for output in outputs[1::2]] == [(48, 80), (24, 40), (12, 20)]
    assert all(output.transpose(1, 2, 0).flags.c_contiguous for output in outputs[1::2])
