"""The graph that is traced from a checkpoint: the names by which INT8 finds its layers, and what it leaves out."""

import pytest

from edge_agent.api import Size
from exporters.sensitive import float_steps
from exporters.source import open_source
from tests.helpers import ROOT
from tests.networks import saved, untrained


@pytest.fixture(scope="module")
def detector(tmp_path_factory):
    return open_source(saved(untrained("yolo11n"), tmp_path_factory.mktemp("traced") / "a.pt")).graph(Size(96, 64))


def convolutions_in_float(graph, task):
    convolutions = [node.name for node in graph.graph.node if node.op_type == "Conv"]
    return convolutions, [[name for name in convolutions if name in kept] for _, kept in float_steps(graph, task)]


def test_a_detectors_sensitive_layers_are_found(detector):
    every, (none, scoring, most) = convolutions_in_float(detector, "detect")
    # Three in the attention, and at each of three levels five for the classes and the last for the boxes.
    assert (len(none), len(scoring)) == (0, 3 + 3 * 6)
    assert every[:6] == most[:6]
    assert every[6] not in most


def test_a_classifiers_sensitive_layers_are_found(leaf_run):
    every, (_, gates, most) = convolutions_in_float(open_source(leaf_run / "best.pt").graph(Size(64, 64)), "classify")
    assert len(gates) == 8 * 2 + 1  # two in each block's SE, and the output layer
    assert every[:9] == most[:9]  # the stem, and the first stage's two blocks


def test_the_graph_holds_no_paths_of_the_machine_that_made_it(detector):
    assert str(ROOT / "exporters").encode() not in detector.SerializeToString()
