"""`--model green`: green on brown, with no training."""

import json
from pathlib import Path

import pytest

from edge_agent.api import Size
from edge_agent.bundles.bundle import GREEN
from edge_agent.errors import BlindFrameError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging.geometry import overlaps
from edge_agent.imaging.quality import without_colour
from edge_agent.scenes import make_scene
from exporters.green import write_green
from tests.bundles import detector_of
from tests.helpers import JPEG, RIG, SCENE, write_files


@pytest.fixture(scope="module")
def green():
    return detector_of(Path("green"))


@pytest.mark.parametrize("size", [Size(1280, 720), Size(900, 1200)])
def test_every_plant_is_found_and_nothing_else(green, size):
    scene = make_scene(3, size)
    boxes = green.answer(Frame(encode_jpeg(scene.pixels))).found.boxes
    assert (overlaps(scene.boxes, boxes) > 0.4).any(axis=1).mean() >= 0.8
    assert (overlaps(boxes, scene.boxes, of_first=True) > 0.4).any(axis=1).all()
    assert len(green.answer(Frame(encode_jpeg(make_scene(3, size, weeds=0, crops=0).pixels))).found) == 0


def test_a_grey_frame_is_not_taken_for_fallow(green):
    with pytest.raises(BlindFrameError, match="too little colour"):
        green.answer(Frame.of_pixels(without_colour(SCENE.pixels)))


def test_it_is_a_models_name_in_commands(cli, scenes, tmp_path):
    write_files(tmp_path, {"a.jpg": JPEG})
    reply = json.loads(cli("edge-agent", "detect", tmp_path, "--model", "green", "--rig", RIG, "--speed-mps", 2).out)
    assert reply["model"].startswith("green@")
    assert reply["spray"]["windows"]
    scores = json.loads(cli("trainer", "eval", "green", "--data", scenes, "--rename", "crop=weed", "--json").out)
    assert scores["mean"]["ap50"] > 0.5
    assert "needs no export" in cli("edge-export", "green", "--format", "ncnn", code=1).err


def test_the_shipped_graph_is_the_one_that_the_code_writes(tmp_path):
    write_green(tmp_path / "green")
    assert (tmp_path / "green/model-fp32.onnx").read_bytes() == (GREEN / "model-fp32.onnx").read_bytes()
