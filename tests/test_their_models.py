"""Models that people trained elsewhere: Ultralytics' checkpoints and ONNX files."""

import json
import sys
import types
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from torch import nn

from edge_agent.api import Size
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.errors import WeedsightError
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.runtimes.onnx import Session
from edge_agent.scenes import make_scene
from exporters.box_branch import split_off_box_branch
from exporters.fp16_range import largest_values, within_fp16_range
from exporters.rewrites import streamlined
from exporters.sensitive import float_steps
from exporters.source import open_source
from exporters.yolo import YOLO, layers
from tests.networks import saved, tiny, untrained

pytestmark = pytest.mark.filterwarnings("ignore::torch.jit.TracerWarning")

SIZE = Size(192, 128)
PIXELS = make_scene(0, SIZE).pixels


def assert_answers_as(model, source, size=SIZE):
    """Scores and boxes of every cell, against those that Ultralytics' own forward pass decodes."""
    pixels = make_scene(0, size).pixels
    with torch.no_grad():
        theirs = model.eval()(torch.from_numpy(pixels[..., ::-1] / 255).permute(2, 0, 1)[None].float())
    while not isinstance(theirs, torch.Tensor):
        theirs = theirs[0]
    pipeline = source.pipeline(ModelInput(size))
    outputs = pipeline.logits(pixels)
    scores = 1 / (1 + np.exp(-np.hstack([level.reshape(2, -1) for level in outputs[::2]])))
    np.testing.assert_allclose(scores, theirs[0, 4:6], rtol=0.02, atol=1e-6)
    distances = [
        pipeline.head.distances(level.reshape(len(level), -1)) * size.width / level.shape[2] for level in outputs[1::2]
    ]
    left, top, right, bottom = np.hstack(distances)
    np.testing.assert_allclose([left + right, top + bottom], theirs[0, 2:4], atol=0.2)


@pytest.mark.parametrize("name", ["yolo26n", "yolo11n-seg", "yolo26n-pose"])
def test_a_checkpoint_gives_the_boxes_that_ultralytics_does(name, tmp_path):
    model = untrained(name)
    assert_answers_as(model, open_source(saved(model, tmp_path / "theirs.pt")))


def test_a_yolo26_whose_other_branch_was_fused_away_still_serves(tmp_path):
    model = tiny(end2end=True, reg_max=1)
    nn.init.normal_(model.model[-1].one2one_cv2[0][2].weight)
    model.end2end = True
    source = open_source(saved(model.fuse(verbose=False), tmp_path / "fused.pt"))
    head = model.model[-1]
    head.cv2, head.cv3, head.one2one_cv2 = head.one2one_cv2, head.one2one_cv3, None
    assert_answers_as(model, source)


UNUSUAL = {
    "yolo26's head": lambda: tiny(end2end=True, reg_max=1),
    "stride 64": lambda: tiny(levels=4),
    "focus": lambda: tiny(layers.Focus(3, 16, 3)),
    "ghost": lambda: tiny(layers.GhostConv(3, 16, 3, 2)),
    "repconv, few bins": lambda: tiny(layers.RepConv(3, 16, 3, 2), reg_max=4),
    "cbam": lambda: tiny(after=layers.CBAM(16)),
}


@pytest.mark.parametrize("build", UNUSUAL.values(), ids=UNUSUAL)
def test_unusual_layers_export_to_ncnn(build, cli, tmp_path):
    model = build()
    assert_answers_as(model, open_source(file := saved(model, tmp_path / "theirs.pt")))
    cli("edge-export", file, "--format", "ncnn", "--precision", "fp32", "--frame", "160x90", "--out", tmp_path / "b")
    manifest = open_bundle(tmp_path / "b").manifest
    assert manifest.model_input.size == (128, 128 if len(model.stride) == 4 else 96)
    assert manifest.variants[0].accuracy.output_error < 0.01


def test_an_attention_too_large_for_fp16_is_scaled_down_and_answers_the_same(tmp_path):
    model = tiny(after=(attention := layers.block.Attention(16, num_heads=1)))
    attention.qkv.bn.weight.data[:16] *= 400  # the queries and keys
    graph = open_source(saved(model, tmp_path / "theirs.pt")).graph(SIZE)
    softer = within_fp16_range("ncnn", graph, [PIXELS])
    assert max(largest_values(graph, [PIXELS]).values()) > 65_504 > max(largest_values(softer, [PIXELS]).values())
    old, new = (Session(one, 1).run(PIXELS)[0] for one in (graph, softer))
    assert np.median(np.abs(old - new)) < 0.01 * old.std(axis=(1, 2)).mean()


def test_a_layer_that_ncnn_lacks_is_named_with_a_format_that_works(cli, tmp_path):
    file = saved(tiny(after=nn.Softsign()), tmp_path / "theirs.pt")
    refusal = cli("edge-export", file, "--format", "ncnn", "--out", tmp_path / "b", code=1).err.splitlines()[-1]
    assert "softsign" in refusal.lower()
    assert "--format onnx" in refusal
    cli("edge-export", file, "--format", "onnx", "--out", tmp_path / "b")


def test_a_layer_of_the_users_own_and_a_head_without_upright_boxes_are_named(tmp_path, monkeypatch):
    package = types.ModuleType("my_layers")
    package.SimAM = type("SimAM", (nn.Identity,), {"__module__": package.__name__})
    monkeypatch.setitem(sys.modules, package.__name__, package)
    with pytest.raises(WeedsightError, match=r"holds my_layers\.SimAM, which .* as ONNX"):
        open_source(saved(tiny(after=package.SimAM()), tmp_path / "own.pt"))
    model = tiny()
    model.model[-1].__class__ = layers.OBB
    with pytest.raises(WeedsightError, match="of the kind OBB"):
        open_source(saved(model, tmp_path / "turned.pt"))


def exported(model, folder, imgsz=64, **options):
    return Path(YOLO(saved(model, folder / "theirs.pt")).export(format="onnx", imgsz=imgsz, **options))


def test_an_onnx_file_takes_other_sizes_and_the_rewrites_for_cpus(tmp_path):
    model = untrained("yolo26n-seg")
    source = open_source(exported(model, tmp_path, batch=2))
    assert (source.classes, source.trained_input.refitted(Size(1280, 720), 128).size) == (
        ["crop", "Chénopode"],
        (128, 96),
    )
    assert_answers_as(model, source)
    graph, branch = split_off_box_branch(source.graph(SIZE))
    assert branch
    slices = [sum(node.op_type == "Slice" for node in one.graph.node) for one in (graph, streamlined(graph))]
    assert slices[0] > slices[1] == 0
    assert Session(streamlined(graph), 1).run(PIXELS)[0] == pytest.approx(Session(graph, 1).run(PIXELS)[0], abs=0.01)
    assert any(name.startswith("/cv3.") for name in list(float_steps(graph, "detect"))[1][1])


@pytest.mark.parametrize(
    ("first", "options"),
    [
        (None, {"opset": 12}),
        (None, {"dynamic": True, "simplify": False}),
        (None, {"half": True, "nms": True, "opset": 20}),
        (layers.Focus(3, 16, 3), {}),
    ],
)
def test_an_onnx_file_gives_the_same_however_it_was_exported(first, options, tmp_path):
    model = tiny(first)
    assert_answers_as(model, open_source(exported(model, tmp_path, **options)))


def test_an_onnx_file_with_its_size_built_in_keeps_it(tmp_path):
    model = tiny(after=nn.Sequential(layers.A2C2f(16, 64, area=4), layers.Conv(64, 16)))  # as in YOLO12
    source = open_source(exported(model, tmp_path))
    assert source.trained_input.refitted(Size(1280, 720), None).size == (64, 64)
    with pytest.raises(WeedsightError, match="fixed at 64x64"):
        source.trained_input.refitted(Size(1280, 720), 128)
    assert_answers_as(model, source, Size(64, 64))


def test_an_onnx_file_is_scored_and_exported_as_its_checkpoint_is(cli, trained, scenes, tmp_path):
    def ap50(model):
        scores = cli("trainer", "eval", model, "--data", scenes, "--split", "val", "--json").out
        return json.loads(scores)["mean"]["ap50"]

    (tmp_path / "best.pt").write_bytes((trained / "best.pt").read_bytes())
    file, expected = YOLO(tmp_path / "best.pt").export(format="onnx"), ap50(trained / "best.pt")
    assert 0.1 < ap50(file) == pytest.approx(expected, abs=0.005)
    cli("edge-export", file, "--format", "ncnn", "--data", scenes, "--out", tmp_path / "b")
    manifest = open_bundle(tmp_path / "b").manifest
    assert (manifest.classes, manifest.model_input.size) == (["crop", "weed"], (640, 384))
    assert manifest.variants[0].accuracy.score == pytest.approx(expected, abs=0.01)


def test_starter_is_a_models_name(cli, scenes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert open_source(Path("starter")).origin == open_bundle(STARTER).manifest.source
    assert json.loads(cli("trainer", "eval", "starter", "--data", scenes, "--json").out)["mean"]["ap50"] > 0.5


def test_an_onnx_file_that_cannot_be_used_is_refused_with_its_cause(tmp_path):
    file = exported(tiny(), tmp_path)
    model = onnx.load(file)
    next(entry for entry in model.metadata_props if entry.key == "task").value = "obb"
    for content, cause in (
        (model.SerializeToString(), "a model for 'obb'"),
        (file.read_bytes()[:999], "not an ONNX file that can be read"),
        (next(STARTER.glob("*.onnx")).read_bytes(), "lacks the class names"),
    ):
        file.write_bytes(content)
        with pytest.raises(WeedsightError, match=cause):
            open_source(file)
