import io
import json
from pathlib import Path

import numpy as np
import pytest
import timm.data
import torch
from PIL import Image

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.client import AgentError, Client
from edge_agent.support.access import own_token
from exporters.checkpoint import load_checkpoint
from tests.helpers import JPEG, RIG, SPOTS, leaf_photo


def test_the_agent_answers_as_timm_does(leaf_agent, leaf_run):
    model, client = load_checkpoint(leaf_run / "best.pt").model, Client(leaf_agent.url, deadline_ms=60_000)
    for class_id, disease in enumerate(SPOTS):
        photo = leaf_photo(disease, 999, (64, 64))
        reply = client.classify(photo, frame_id="7")
        with torch.no_grad():
            expected = model(timm.data.create_transform(64, crop_pct=1)(Image.open(io.BytesIO(photo)))[None]).softmax(1)
        assert (reply.class_id, reply.label, reply.frame_id, list(reply.scores)) == (
            class_id,
            disease,
            "7",
            list(SPOTS),
        )
        assert np.log(np.add(list(reply.scores.values()), 1e-4)) == pytest.approx(
            np.log(expected[0].numpy() + 1e-4), abs=0.05
        )
        assert client.classify(leaf_photo(disease, 999, (3000, 4000))).label == disease


@pytest.mark.parametrize(
    ("runtime", "precision"), [("ncnn", "fp16"), ("ncnn", "int8"), ("openvino", "int8"), ("engine", "fp16")]
)
def test_every_format_passes_the_gate(cli, leaf_run, leaves, tmp_path, runtime, precision):
    options = ["--format", runtime, "--precision", precision, "--data", leaves, "--out", tmp_path / "b"]
    assert "accuracy" in cli("edge-export", leaf_run / "best.pt", *options).err
    assert open_bundle(tmp_path / "b").manifest.variants[0].accuracy.score > 0.9


def test_a_bundle_exports_at_another_size_and_classifies_files(cli, leaf_agent, leaf_bundle, leaves, tmp_path):
    photos = leaves / "train/rust"
    larger = ("--imgsz", 96, "--max-drop", 100)  # than it learnt at, which the gate would otherwise hold against it
    cli("edge-export", leaf_bundle, "--format", "onnx", *larger, "--data", photos, "--out", tmp_path / "b")
    assert open_bundle(tmp_path / "b").manifest.model_input.size == (96, 96)
    lines = cli("edge-agent", "classify", photos, "--model", leaf_bundle).out.splitlines()
    answers = [json.loads(line) for line in lines]
    with Client(leaf_agent.url, deadline_ms=60_000) as client:
        served = [client.classify(Path(answer["file"]).read_bytes()).label for answer in answers]
    assert [answer["label"] for answer in answers] == served
    assert (len(served), served.count("rust") >= 9) == (12, True)  # the model has had only four passes


def test_the_wrong_route_or_command_says_which_is_right(cli, leaf_agent, agent, leaf_bundle):
    with pytest.raises(AgentError, match=r"409.*answers at /classify"):
        Client(leaf_agent.url).detect(JPEG)
    with pytest.raises(AgentError, match=r"409.*answers at /detect"):
        Client(agent.url).classify(JPEG)
    with pytest.raises(AgentError, match="serves /detect"):
        Client(agent.url, own_token()).push(leaf_bundle)
    assert "is a leaf classifier" in cli("edge-agent", "serve", "--model", leaf_bundle, "--rig", RIG, code=1).err
    assert "is a detector" in cli("edge-agent", "classify", STARTER, "--model", STARTER, code=1).err


def test_it_is_benchmarked_with_its_accuracy(cli, leaf_agent, leaves, tmp_path):
    options = ["--device", leaf_agent.url, "--data", leaves, "--runs", 1, "--frames", 3, "--out", tmp_path]
    shown = cli("bench", "run", *options).out
    assert "Accuracy: 1.000" in shown
    assert "m/s" not in shown
