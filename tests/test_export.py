import json
import os
import shutil
import subprocess
import sys
import types
from dataclasses import replace

import pytest
import torch

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.scenes import make_scene
from exporters.checkpoint import load_checkpoint
from exporters.formats import onnx as onnx_format
from exporters.gate import Gate
from tests.bundles import detector_of
from tests.helpers import JPEG, assert_finds_the_plants, snapshot, write_files


def test_one_bundle_gathers_a_checkpoints_formats_and_each_scores_as_it_does(cli, trained, scenes, tmp_path):
    def ap50(model, *options):
        return json.loads(cli("trainer", "eval", model, "--data", scenes, "--split", "val", "--json", *options).out)[
            "mean"
        ]["ap50"]

    expected, out = ap50(trained / "best.pt"), tmp_path / "bundle"
    for runtime in ("onnx", "ncnn", "openvino"):
        cli(
            "edge-export",
            trained / "best.pt",
            "--format",
            runtime,
            "--precision",
            "fp32",
            "--data",
            scenes,
            "--out",
            out,
        )
        assert ap50(out, "--runtime", runtime) == pytest.approx(expected, abs=0.005)
    manifest = open_bundle(out).manifest
    assert (manifest.name, manifest.crops, manifest.model_input.size) == ("tiny", ["crop"], (640, 384))
    assert [variant.accuracy.source_score for variant in manifest.variants] == pytest.approx([expected] * 3)
    assert {file.suffix for file in out.iterdir()} == {".json", ".jpg", ".onnx", ".param", ".bin", ".xml", ".npz"}
    assert "Sigmoid" not in (out / "model-fp32.ncnn.param").read_text() + (out / "model-fp32.xml").read_text().replace(
        "/Sigmoid", ""
    )

    before = snapshot(out)
    assert "already holds" in cli("edge-export", trained / "best.pt", "--format", "onnx", "--out", out, code=1).err
    assert "another model" in cli("edge-export", "--format", "onnx", "--out", out, code=1).err
    assert snapshot(out) == before


@pytest.mark.parametrize("runtime", ["onnx", "openvino", "ncnn"])
def test_int8_is_calibrated_and_finds_the_plants(cli, scenes, tmp_path, runtime):
    cli(
        "edge-export",
        STARTER,
        "--format",
        runtime,
        "--precision",
        "int8",
        "--data",
        scenes,
        "--max-drop",
        3,
        "--out",
        tmp_path / "b",
    )
    found = detector_of(tmp_path / "b").answer(Frame(JPEG)).found
    assert_finds_the_plants(found.boxes, found.class_ids)
    (weights,) = (file for file in (tmp_path / "b").iterdir() if file.suffix in (".onnx", ".bin"))
    assert weights.stat().st_size < 0.85 * (STARTER / "model-fp16.onnx").stat().st_size


def test_the_input_follows_the_frame(cli, tmp_path):
    cli("edge-export", "--format", "ncnn", "--frame", "1752x1064", "--out", tmp_path / "b")
    detector = detector_of(tmp_path / "b")
    found = detector.answer(Frame(JPEG)).found
    assert detector.input.size == (640, 416)
    assert_finds_the_plants(found.boxes, found.class_ids)


@pytest.mark.parametrize("finding", ["labelled val frames", "source's own answers", "raw outputs differ"])
def test_a_damaged_export_fails_the_gate_and_leaves_nothing(cli, scenes, tmp_path, monkeypatch, finding):
    write = onnx_format.write

    def blind_it(job):
        bias = next(tensor for tensor in job.graph.graph.initializer if tensor.name == "head.cv3.0.2.bias")
        bias.raw_data = torch.full([2], -30.0).numpy().tobytes()
        return write(job)

    monkeypatch.setattr(onnx_format, "write", blind_it)
    soil = write_files(tmp_path / "soil", {"a.jpg": encode_jpeg(make_scene(0, weeds=0, crops=0).pixels)})
    data = {"labelled val frames": scenes, "source's own answers": scenes / "images/val"}.get(finding, soil)
    error = cli("edge-export", "--format", "onnx", "--data", data, "--out", tmp_path / "out/b", code=1).err
    assert "nothing was written" in error
    assert finding in error
    assert list((tmp_path / "out").iterdir()) == []


def test_int8_retries_with_sensitive_layers_in_float(cli, scenes, tmp_path, monkeypatch):
    faults, judge = iter([["it is less accurate"], []]), Gate.judge
    monkeypatch.setattr(Gate, "judge", lambda *given: replace(judge(*given), faults=next(faults)))
    cli(
        "edge-export",
        "--format",
        "openvino",
        "--precision",
        "int8",
        "--imgsz",
        160,
        "--max-drop",
        100,
        "--data",
        scenes,
        "--out",
        tmp_path / "b",
    )
    assert "class branch" in open_bundle(tmp_path / "b").manifest.variants[0].kept_in_float
    graph = (tmp_path / "b/model-int8.xml").read_text()
    quantisers = [line for line in graph.splitlines() if 'type="FakeQuantize"' in line]
    assert any("/layers.4/" in line for line in quantisers)
    assert not any("/cv3.0/" in line for line in quantisers)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--format", "engine", "--precision", "fp32"], "has no fp32"),
        (["best.pt", "--format", "onnx", "--precision", "int8"], "give --data"),
        (["--format", "onnx", "--hit-rate", 0.9], "labelled val frames"),
        (["--format", "onnx", "--crop", "none", "--crop", "crop"], "takes no other"),
        (["--format", "onnx", "--frame", "wide"], "not a size"),
        (["--format", "onnx", "--crop", "maize"], "not a class"),
        (["missing.pt", "--format", "onnx"], "does not exist"),
    ],
)
def test_bad_requests(cli, tmp_path, options, cause):
    assert cause in cli("edge-export", *options, "--out", tmp_path / "b", code=1).err


def test_overwrite_never_replaces_a_folder_that_is_no_bundle(cli, tmp_path):
    write_files(tmp_path, {"thesis.txt": "mine"})
    assert "not empty" in cli("edge-export", "--format", "onnx", "--overwrite", "--out", tmp_path, code=1).err
    assert (tmp_path / "thesis.txt").exists()


def test_a_checkpoint_as_ultralytics_saves_it_exports(cli, trained, tmp_path):
    model = load_checkpoint(trained / "best.pt").model.half()
    model.names = {0: "Sugar beet", 1: "Chénopode"}
    torch.save({"model": None, "ema": model, "train_args": {"imgsz": 160}}, tmp_path / "theirs.pt")
    assert (
        "Crop classes: Sugar beet"
        in cli("edge-export", tmp_path / "theirs.pt", "--format", "onnx", "--out", tmp_path / "b").err
    )
    manifest = open_bundle(tmp_path / "b").manifest
    assert (manifest.classes, manifest.model_input.size) == (["Sugar beet", "Chénopode"], (160, 160))


def test_a_checkpoint_cannot_run_code(cli, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": MakesAFolder()}, tmp_path / "stranger.pt")
    assert "loaded safely" in cli("edge-export", tmp_path / "stranger.pt", "--format", "onnx", code=1).err
    assert not (tmp_path / "ran").exists()


def test_a_checkpoint_cannot_have_a_package_installed(cli, tmp_path, monkeypatch):
    package = types.ModuleType("some_strangers_package")
    package.Layer = type("Layer", (), {"__module__": package.__name__})
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, package.__name__, package)
        torch.save({"model": package.Layer()}, tmp_path / "stranger.pt")
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: started.append(command))
    assert "loaded safely" in cli("edge-export", tmp_path / "stranger.pt", "--format", "onnx", code=1).err
    assert started == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "model-fp16.ncnn.bin").write_bytes(b"cut"), "model-fp16.ncnn.bin differs"),
        (lambda folder: (folder / "check.jpg").unlink(), "check.jpg is missing"),
        (lambda folder: (folder / "manifest.json").write_text("{"), "manifest.json is damaged"),
        (lambda folder: (folder / "manifest.json").write_text('{"format_version": 99}'), "has format 99"),
    ],
)
def test_a_damaged_or_newer_bundle_is_refused_by_name(cli, small_bundle, tmp_path, damage, cause):
    damage(folder := shutil.copytree(small_bundle, tmp_path / "b"))
    error = cli("edge-agent", "serve", "--model", folder, code=1).err
    assert cause in error
    assert str(folder) in error
