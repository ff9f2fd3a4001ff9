"""Frames that could not have shown a weed: each is a whole picture, spoilt as a camera would spoil it."""

import json
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_agent.api import SightLimits, Size
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.errors import BlindFrameError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging import quality
from edge_agent.imaging.geometry import overlaps
from edge_agent.scenes import make_scene
from exporters.export_frames import ExportFrames
from exporters.sight_limits import measure_limits
from groundtruth.dataset import Sample
from groundtruth.writing import write_scenes
from tests import spoilings
from tests.bundles import COLOUR, MONO, TINY, detector_of
from tests.helpers import JPEG, SCENE, assert_finds_the_plants, write_files


@pytest.fixture(scope="module")
def starter():
    return detector_of(STARTER)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def answer(model, pixels):
    return model.answer(Frame(encode_jpeg(pixels)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda pixels, rng: 0 * pixels, "dark"),
        (lambda pixels, rng: spoilings.dusk(pixels, rng, 0.06), "dark"),
        (lambda pixels, rng: rng.integers(0, 256, pixels.shape, np.uint8), "dark"),
        (lambda pixels, rng: 0 * pixels + 255, "glare"),
        (lambda pixels, rng: spoilings.exposed(pixels, 6), "glare"),
        (lambda pixels, rng: spoilings.flare(pixels, rng, 0.93), "glare"),
        (lambda pixels, rng: spoilings.defocused(pixels, rng, 14), "blurred"),
        (lambda pixels, rng: spoilings.smeared(pixels, rng, 50), "blurred"),
        (lambda pixels, rng: spoilings.faded(pixels, rng, 0), "no_colour"),
        (lambda pixels, rng: 0 * pixels + np.uint8([70, 100, 130]), "covered"),
    ],
)
def test_a_blind_frame_is_refused_with_its_cause(starter, rng, spoil, cause):
    with pytest.raises(BlindFrameError, match="The frame") as refusal:
        answer(replace(starter, sight_limits=SightLimits()), spoil(SCENE.pixels, rng))
    assert refusal.value.cause == cause


@pytest.mark.parametrize("name", spoilings.SPOILINGS)
def test_at_its_worst_each_spoiling_is_caught_or_borne_by_the_starter(starter, rng, name):
    spoil, strengths = spoilings.SPOILINGS[name]
    try:
        result = answer(starter, spoil(SCENE.pixels, rng, strengths[-1]))
    except BlindFrameError:
        return
    found = (overlaps(SCENE.boxes, result.found.boxes) > 0.3).any(axis=1)
    marked = overlaps(SCENE.boxes, np.reshape(result.blind, (-1, 4)), of_first=True).sum(axis=1) > 0.5
    assert (found | marked).mean() >= 0.5


def test_mud_is_marked_and_the_rest_is_answered(starter, rng):
    result = answer(starter, spoilings.muddied(SCENE.pixels, rng, 0.12, centre=(0.2, 0.3)))
    under_mud, blind = np.float32([[110, 130, 400, 300]]), np.array(result.blind)
    assert overlaps(under_mud, blind, of_first=True).sum() == pytest.approx(1)
    assert (blind[:, 2:] <= (704, 540)).all()
    clear = SCENE.boxes[SCENE.boxes[:, 0] > 704]
    assert (overlaps(clear, result.found.boxes) > 0.5).any(axis=1).mean() > 0.7


@pytest.mark.parametrize("stops", [-7, 7])
def test_a_half_in_deep_shade_or_blown_out_is_marked(starter, stops):
    pixels = SCENE.pixels.copy()
    pixels[:, :500] = spoilings.exposed(pixels[:, :500], stops)
    ((left, top, right, bottom),) = answer(replace(starter, sight_limits=SightLimits()), pixels).blind
    assert (left, top, bottom) == (0, 0, 720)
    assert 500 <= right < 700


def stubble(pixels, rng):
    for start in rng.uniform(0, (1280, 720), (900, 2)):
        end, straw = start + rng.normal(0, (12, 60)), np.multiply((150, 195, 215), rng.uniform(0.6, 1.1))
        cv2.line(pixels, start.astype(int).tolist(), end.astype(int).tolist(), straw.tolist(), 3, cv2.LINE_AA)
    return pixels


@pytest.mark.parametrize("ground", [lambda pixels, rng: pixels, stubble, lambda *given: spoilings.faded(*given, 0.2)])
@pytest.mark.parametrize("seed", range(3))
def test_bare_soil_stubble_and_grey_soil_are_seen(starter, rng, ground, seed):
    assert answer(starter, ground(make_scene(seed, weeds=0, crops=0).pixels, rng)).blind == ()


@given(st.integers(1, 700), st.integers(1, 700), st.floats(0, 1))
def test_marks_lie_in_a_frame_of_any_shape(width, height, black_share):
    pixels = SCENE.pixels[:height, :width].copy()
    pixels[: round(black_share * height)] = 0
    no_limits = SightLimits(**dict.fromkeys(SightLimits.model_fields, 0))
    measured, frame = quality.measure(pixels), Size(3 * width, 3 * height)
    assert measured.blind_parts(no_limits, frame) == ()
    try:
        blind = np.reshape(measured.blind_parts(no_limits.model_copy(update={"part_light": 20}), frame), (-1, 4))
    except BlindFrameError:
        assert black_share > 0.5
    else:
        assert ((blind[:, :2] >= 0) & (blind[:, :2] < blind[:, 2:]) & (blind[:, 2:] <= frame)).all()


def test_with_no_measured_limits_only_a_monochrome_model_takes_grey_frames():
    scene = make_scene(200, TINY)
    grey = quality.without_colour(scene.pixels)
    assert (overlaps(scene.boxes, answer(detector_of(MONO), grey).found.boxes) > 0.3).any(axis=1).mean() > 0.5
    with pytest.raises(BlindFrameError, match="too little colour"):
        answer(detector_of(COLOUR), grey)
    with pytest.raises(BlindFrameError, match="too dark"):
        answer(detector_of(MONO), grey // 8)


def test_the_export_measures_each_models_own_limits(cli, tmp_path):
    write_scenes(tmp_path / "colour", {"train": 2, "val": 9}, TINY)
    for image in shutil.copytree(tmp_path / "colour", tmp_path / "grey").rglob("*.jpg"):
        cv2.imwrite(str(image), cv2.imread(str(image), cv2.IMREAD_GRAYSCALE))
    # A lens cap among the frames must not teach that black frames will do.
    write_files(tmp_path / "colour", {"images/train/cap.jpg": encode_jpeg(np.zeros((*TINY[::-1], 3), np.uint8))})
    cli("edge-export", COLOUR, "--format", "onnx", "--data", tmp_path / "colour", "--out", tmp_path / "a")
    grey_frames = ("--data", tmp_path / "grey/images/val", "--crop", "soy_plant")
    cli("edge-export", MONO, "--format", "onnx", *grey_frames, "--out", tmp_path / "b")
    colour, mono = (open_bundle(tmp_path / name).manifest.sight_limits for name in "ab")
    assert mono.colour == 0 < colour.colour
    assert len({colour.light, mono.light, SightLimits().light}) > 1

    model, scene = detector_of(tmp_path / "a"), make_scene(200, TINY)
    just_enough = cv2.convertScaleAbs(scene.pixels, alpha=1.25 * colour.light / scene.pixels.mean())
    assert len(answer(model, just_enough).found) >= len(answer(model, scene.pixels).found) / 2
    with pytest.raises(BlindFrameError, match="too dark"):
        answer(model, just_enough // 2)


def test_a_refused_frame_is_scored_as_missed_and_counted(cli, scenes, tmp_path):
    def scores(data):
        return json.loads(cli("trainer", "eval", STARTER, "--data", data, "--json").out)

    dusk = shutil.copytree(scenes, tmp_path / "dusk")
    image = min((dusk / "images/test").iterdir())
    cv2.imwrite(str(image), cv2.imread(str(image)) // 16)
    before, after = scores(scenes), scores(dusk)
    assert (before["refused"], after["refused"]) == (0, 1)
    assert after["mean"]["boxes"] == before["mean"]["boxes"]
    assert after["mean"]["recall"] < before["mean"]["recall"]
    assert "1 of 3 images were refused" in cli("trainer", "eval", STARTER, "--data", dusk).out


def test_detect_gives_a_blind_files_cause_and_goes_on(cli, tmp_path):
    write_files(tmp_path, {"a.jpg": encode_jpeg(SCENE.pixels // 16), "b.jpg": encode_jpeg(SCENE.pixels)})
    dark, good = map(json.loads, cli("edge-agent", "detect", tmp_path, code=1).out.splitlines())
    assert (dark["cause"], "detections" in dark) == ("dark", False)
    assert_finds_the_plants(*zip(*((one["box"], one["class_id"]) for one in good["detections"]), strict=True))


def test_of_joined_sets_the_one_that_bears_least_sets_the_limits(starter, tmp_path):
    frames = []
    for seed in range(8):
        is_seedlings = seed == 0
        scene = make_scene(seed, Size(640, 360), weeds=12 * is_seedlings, crops=0 if is_seedlings else 4)
        (image := tmp_path / f"{seed}.jpg").write_bytes(encode_jpeg(scene.pixels))
        sample = Sample(image, Size(640, 360), "val", scene.boxes, scene.class_ids, scene.class_ids < 0)
        frames.append(replace(sample, source=int(is_seedlings)))

    def limits(labels):
        judged = ExportFrames([], [one.image for one in labels], labels, Size(640, 360))
        return measure_limits(replace(starter, sight_limits=None), judged, JPEG, None).model_dump()

    apart, pooled = limits(frames), limits([replace(one, source=0) for one in frames])
    assert apart != pooled
    assert all(apart[name] >= 0.95 * pooled[name] for name in apart)
