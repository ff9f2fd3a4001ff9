import cv2
import numpy as np
import pytest

from edge_agent import frames
from edge_agent.api import Size
from edge_agent.bundles.bundle import open_bundle
from edge_agent.bundles.loading import NO_PREFERENCE, choose_variant, load_pipeline
from edge_agent.errors import BadFrameError
from edge_agent.frames import Frame
from edge_agent.imaging import decoding
from edge_agent.imaging.model_input import ModelInput
from exporters.checkpoint import load_checkpoint
from groundtruth.loading import load
from groundtruth.preprocessing import preprocessing_from
from tests.helpers import JPEG, RIG, SMALL, assert_finds_the_plants
from tests.world import photograph

FRAME = Size(1280, 720)


def test_equal_discs_on_the_ground_come_out_round_and_equal():
    circle = 0.06 * np.stack([np.cos(angles := np.linspace(0, 2 * np.pi, 60)), np.sin(angles)], axis=1)
    outlines = photograph(np.array([[-0.4, 0.25], [0.5, 0.9]])[:, None] + circle, FRAME)
    pixels = cv2.fillPoly(np.zeros((720, 1280, 3), np.uint8), np.int32(outlines.round()), [255] * 3)
    model_input = ModelInput.shaped_like(FRAME, 640, preprocessing_from(RIG, None, FRAME))
    canvas, placement = model_input.from_bytes(frames.encode_jpeg(pixels))
    _, _, (_, far, near), _ = cv2.connectedComponentsWithStats(np.uint8(canvas[..., 0] > 160))
    assert [*far[2:4], *near[2:4]] == pytest.approx([far[2]] * 4, abs=2)

    in_frame = np.hstack([outlines.min(axis=1), outlines.max(axis=1)])
    assert placement.to_input(in_frame)[0] == pytest.approx([*near[:2], *(near[:2] + near[2:4])], abs=2)
    assert placement.to_frame(placement.to_input(in_frame)) == pytest.approx(in_frame, abs=1)
    with pytest.raises(BadFrameError, match="corrects the projection of 1280x720"):
        model_input.from_picture(decoding.Picture.of(pixels[:, :720]))


def test_pseudo_rgb_follows_its_formula():
    bands = ModelInput(Size(32, 32), preprocessing_from(None, "b,r", FRAME))
    canvas, _ = bands.from_picture(decoding.Picture.of(np.full((32, 32, 3), [200, 77, 30], np.uint8)))
    assert canvas[5, 5].tolist() == [30, 200, 30]


def test_a_bundle_with_projection_correction_answers_in_the_frame_as_sent(cli, tmp_path):
    cli("edge-export", "--format", "ncnn", "--top-down", RIG, "--frame", FRAME, "--imgsz", 704, "--out", tmp_path / "b")
    bundle = open_bundle(tmp_path / "b")
    found = load_pipeline(bundle, choose_variant(bundle, NO_PREFERENCE)).answer(Frame(JPEG)).found
    assert_finds_the_plants(found.boxes, found.class_ids)


def test_the_steps_travel_from_training_to_the_bundle_and_apply_to_a_dataset(cli, scenes, tmp_path):
    steps, expected = ["--top-down", RIG, "--nir-red", "g,r"], preprocessing_from(RIG, "g,r", SMALL)
    cli(
        "trainer",
        "fit",
        "--data",
        scenes,
        "--from-scratch",
        "--imgsz",
        96,
        "--epochs",
        1,
        *steps,
        "--out",
        tmp_path / "run",
    )
    cli("edge-export", tmp_path / "run/best.pt", "--format", "onnx", "--out", tmp_path / "b")
    assert open_bundle(tmp_path / "b").manifest.model_input == load_checkpoint(tmp_path / "run/best.pt").input
    assert open_bundle(tmp_path / "b").manifest.preprocessing == expected

    cli("trainer", "data", "prepare", scenes, *steps, "--out", tmp_path / "prepared")
    prepared = load([tmp_path / "prepared"])
    assert prepared.box_counts() == load([scenes]).box_counts()
    sample = prepared.samples[0]
    pixels = decoding.read(sample.image).pixels.astype(int)
    for x, y in sample.boxes[sample.class_ids == 0].reshape(-1, 2, 2).mean(axis=1).astype(int):
        assert pixels[y, x, 1] > pixels[y, x, 2] + 15  # a crop's centre is green
