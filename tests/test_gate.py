"""The gate and the load-time check, against models and runtimes that are really damaged."""

import json
import shutil

import numpy as np
import pytest
from onnx import helper, numpy_helper

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.selfcheck import plant_error
from edge_agent.errors import ModelError, WeedsightError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging.geometry import overlaps
from edge_agent.inference.runtimes import onnx as onnx_runtime
from edge_agent.scenes import make_scene
from exporters.formats import onnx as onnx_format
from groundtruth.writing import write_scenes
from tests.bundles import COLOUR, TINY, detector_of, edited
from tests.helpers import snapshot


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    root = tmp_path_factory.mktemp("data") / "tiny"
    write_scenes(root, {"train": 4, "val": 6}, TINY)
    return root


@pytest.fixture
def export(cli, tmp_path):
    def run(*options, out="b", code=0):
        return cli("edge-export", COLOUR, "--format", "onnx", "--out", tmp_path / out, *options, code=code).err

    return run


def shift_class_logits(monkeypatch, shifts):
    write = onnx_format.write

    def write_shifted(job):
        graph = job.graph.graph
        graph.initializer.append(numpy_helper.from_array(np.float32(shifts).reshape(1, -1, 1, 1), "shifts"))
        for output in graph.output[::2]:
            last = next(node for node in graph.node if output.name in node.output)
            last.output[0] = f"{output.name}_unshifted"
            graph.node.append(helper.make_node("Add", [last.output[0], "shifts"], [output.name]))
        return write(job)

    monkeypatch.setattr(onnx_format, "write", write_shifted)


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize(("shifts", "lost"), [([-3, -3], "weed"), ([-30, 0], "crop")])
def test_lowered_scores_and_blindness_to_crops_fail(export, data, tmp_path, monkeypatch, shifts, lost, labelled):
    shift_class_logits(monkeypatch, shifts)
    error = export("--data", data if labelled else data / "images/val", code=1)
    assert f"of class '{lost}' at the threshold of 0.25" in error
    assert not (tmp_path / "b").exists()


def test_an_input_too_small_to_find_anything_fails(export, data):
    error = export("--data", data, "--imgsz", 64, code=1)
    assert "the source at its own size of 320x192" in error
    assert "--imgsz" in error


def test_a_runtime_that_clamps_its_logits_is_refused_at_load(monkeypatch):
    run = onnx_runtime.Session.run

    def clamped(session, pixels):
        outputs = run(session, pixels)
        outputs[::2] = [np.minimum(logits, -1.5) for logits in outputs[::2]]
        return outputs

    monkeypatch.setattr(onnx_runtime.Session, "run", clamped)
    with pytest.raises(ModelError, match="finds other plants"):
        detector_of(STARTER, "onnx")


def test_plants_that_only_one_side_finds_are_an_error_either_way():
    plants = [[10 * n, 0, 10 * n + 8, 8, 0.9, n % 2] for n in range(6)]
    assert plant_error([], []) == plant_error(plants, plants) == 0
    assert plant_error([], plants) == plant_error(plants, []) == pytest.approx(0.9)
    assert plant_error(plants[1::2], plants) == pytest.approx(0.9)  # one class is lost, and the other is whole


def test_ids_differ_when_bundles_spray_differently_and_not_with_their_variants(cli, export, data, tmp_path):
    def id_of(name):
        return open_bundle(tmp_path / name).manifest.model_id

    changes = {"a": (), "b": ("--crop", "none"), "c": ("--frame", "300x300"), "d": ("--data", data, "--hit-rate", 0.3)}
    for name, options in changes.items():
        export(*options, out=name)
    ids = list(map(id_of, changes))
    assert len(set(ids)) == len(changes)
    export("--precision", "fp16", out="d")
    assert id_of("d") == ids[-1]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"classes": ["crop"]}, "its model has 2 classes, but its manifest names 1"),
        ({"classes": ["crop", "weed", "stone"]}, "manifest names 3"),
        ({"name": "x" * 2_000_000}, "over 1 MB"),
    ],
)
def test_a_manifest_that_cannot_be_this_models_is_refused(tmp_path, changes, cause):
    with pytest.raises(WeedsightError, match=cause):
        detector_of(edited(COLOUR, tmp_path / "b", **changes))


@pytest.mark.parametrize("runtime", ["onnx", "ncnn", "openvino"])
def test_a_released_bundle_opens_whole(runtime):
    stored, read = json.loads((COLOUR / "manifest.json").read_text()), open_bundle(COLOUR).manifest
    assert stored["format_version"] == 1
    assert read.model_dump(mode="json", exclude_unset=True, exclude={"head"}) == stored
    scene = make_scene(200, TINY)
    found = detector_of(COLOUR, runtime).answer(Frame(encode_jpeg(scene.pixels))).found
    right = (overlaps(scene.boxes, found.boxes) > 0.5) & (scene.class_ids[:, None] == found.class_ids)
    assert right.any(axis=1).mean() > 0.6


def test_a_released_bundle_gains_a_variant_and_keeps_its_own(export, data, tmp_path):
    before = snapshot(shutil.copytree(COLOUR, tmp_path / "b"))
    export("--data", data)
    after = snapshot(tmp_path / "b")
    assert [name.name for name in before if after[name] != before[name]] == ["manifest.json"]
    assert len(open_bundle(tmp_path / "b").manifest.variants) == 4
    detector_of(tmp_path / "b", "ncnn")


@pytest.mark.parametrize("hit_rate", [0.3, 0.8])
def test_hit_rate_stores_the_highest_threshold_that_reaches_it(cli, export, data, tmp_path, hit_rate):
    assert "false weeds a frame" in export("--data", data, "--hit-rate", hit_rate)
    scores = json.loads(cli("trainer", "eval", tmp_path / "b", "--data", data, "--json").out)
    weed = scores["classes"]["weed"]
    assert hit_rate <= weed["recall"] < hit_rate + 2 / weed["boxes"]
    assert scores["conf"] == open_bundle(tmp_path / "b").manifest.conf == detector_of(tmp_path / "b").conf


def test_a_hit_rate_out_of_reach_says_what_is_in_reach(export, data, monkeypatch):
    shift_class_logits(monkeypatch, [0, -30])
    assert "even at 0.001 the model finds 0 of" in export("--data", data, "--hit-rate", 0.9, code=1)


def test_plant_sizes_are_in_pixels_of_the_input_that_the_model_learnt_at(export, tmp_path):
    write_scenes(tmp_path / "large", {"train": 6, "val": 2}, TINY._replace(width=960, height=576))
    export("--data", tmp_path / "large", "--imgsz", 384, "--max-drop", 100)
    sizes = open_bundle(tmp_path / "b").manifest.plant_sizes
    # At 320 pixels a scene's seedlings are 5 to 14 across, and its crops 20 to 48.
    assert 4 < sizes.smallest < sizes.median < 14
    assert 20 < sizes.largest <= 48
