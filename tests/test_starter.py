import importlib
import json
import subprocess
import sys

import cv2
import pytest

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.loading import Preference, choose_variant, load_pipeline
from edge_agent.errors import BadFrameError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging.decoding import decode
from edge_agent.scenes import make_scene
from tests.helpers import JPEG, RIG, SCENE, assert_finds_the_plants, assert_reply_finds_the_plants, iou, write_files


def test_the_starter_is_small_and_has_its_model_card():
    assert sum(file.stat().st_size for file in STARTER.iterdir()) <= 16e6
    assert "not for spraying" in (STARTER / "README.md").read_text()


@pytest.mark.parametrize("runtime", ["openvino", "ncnn", "onnx"])
def test_every_runtime_finds_the_plants_and_none_on_bare_soil(runtime):
    bundle = open_bundle(STARTER)
    detector = load_pipeline(bundle, choose_variant(bundle, Preference(runtime)))
    for scene in map(make_scene, range(3)):
        found = detector.answer(Frame(encode_jpeg(scene.pixels))).found
        assert_finds_the_plants(found.boxes, found.class_ids, scene)
    assert len(detector.answer(Frame(encode_jpeg(make_scene(0, weeds=0, crops=0).pixels))).found) == 0


def test_detect_reports_each_file_and_saves_pictures(cli, tmp_path):
    folder = write_files(tmp_path / "in", {"a.jpg": JPEG, "more/a.JPG": JPEG, "cut.jpg": JPEG[:5000], "notes.txt": "x"})
    outcome = cli("edge-agent", "detect", folder, "--save", tmp_path / "out", "--rig", RIG, "--speed-mps", 2, code=1)
    first, cut, second = map(json.loads, outcome.out.splitlines())
    assert_reply_finds_the_plants(first)
    assert first["detections"] == second["detections"]
    assert first["spray"]["windows"]
    assert set(cut) == {"file", "error"}
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["a-2.jpg", "a.jpg"]
    assert (cv2.absdiff(cv2.imread(str(tmp_path / "out/a.jpg")), SCENE.pixels) > 80).sum() > 1000


def test_the_device_side_imports_no_torch_and_sends_no_analytics():
    script = """
import os, sys
sys.modules["torch"] = None
import bench.cli, bench.campaign, edge_agent.cli, edge_agent.server.run, edge_agent.inference.runtimes.openvino
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
assert not [name for name, module in sys.modules.items() if name.startswith("openvino_telemetry") and module]
sys.argv = ["edge-export", "model.pt", "--format", "onnx"]
import exporters.cli
exporters.cli.main()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[export]"' in done.stderr


def test_ultralytics_is_kept_offline_and_leaves_image_errors_alone():
    _, utils, events = map(importlib.import_module, ("exporters.yolo", "ultralytics.utils", "ultralytics.utils.events"))
    with pytest.raises(BadFrameError, match="not a JPEG"):
        decode(b"some text")
    assert (utils.ONLINE, utils.AUTOINSTALL, bool(events.events.enabled)) == (False, False, False)


def test_the_starter_finds_a_carpet_of_weeds():
    bundle, scene = open_bundle(STARTER), make_scene(5, weeds=300, crops=0)
    found = (
        load_pipeline(bundle, choose_variant(bundle, Preference("onnx"))).answer(Frame.of_pixels(scene.pixels)).found
    )
    assert (iou(scene.boxes, found.boxes).max(axis=1) > 0.5).mean() > 0.9
