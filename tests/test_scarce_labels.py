"""Rare classes, unlabelled frames, and what a run says that it cannot find."""

import json
import random
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.frames import encode_jpeg
from edge_agent.imaging.model_input import ModelInput
from edge_agent.scenes import make_scene
from groundtruth.dataset import Sample
from groundtruth.loading import load
from groundtruth.scoring import Score, Scores
from tests.helpers import SMALL, assert_finds_the_plants, write_files
from trainer import detection
from trainer.detection import DetectionTask
from trainer.rare_classes import RarePlants, boosts, drawn
from trainer.settings import detector_settings
from trainer.shortfalls import shortfalls
from trainer.unlabelled import model_labelled

INPUT = ModelInput(Size(640, 384))


def frame(name, class_ids):
    boxes = np.tile(np.float32([10, 10, 50, 50]), (len(class_ids), 1))
    return Sample(Path(name), SMALL, "train", boxes, np.array(class_ids, np.int64), np.zeros(len(class_ids), bool))


def scores_with(**recalls):
    classes = {name: Score(boxes, 1, recall, recall, 0) for name, (boxes, recall) in recalls.items()}
    return Scores(1, classes, ["weed"], classes["weed"])


@given(st.integers(0, 1000))
def test_a_rare_class_is_drawn_more_often_and_bare_ground_still_is(seed):
    frames = [frame("crops", [0] * 9), frame("weed", [1]), frame("bare", [])]
    counts = Counter(sample.image.name for sample in drawn(frames, boosts(frames, 2), 50, (seed, 0)))
    assert counts == pytest.approx({"crops": 10, "weed": 30, "bare": 10}, abs=1)


def test_classes_of_like_counts_are_left_alone():
    assert boosts([frame("a", [0] * 9 + [1] * 3)], 2).tolist() == [[1, 1]]


def test_a_class_is_rare_in_its_own_set_however_common_in_another_and_each_set_keeps_its_share():
    frames = [frame("crops", [0] * 9), frame("weed", [1]), *[replace(frame("other farm", [1] * 50), source=1)] * 2]
    counts = Counter(sample.image.name for sample in drawn(frames, boosts(frames, 2), 80, (0, 0)))
    assert counts == pytest.approx({"crops": 10, "weed": 30, "other farm": 40}, abs=1)


def test_a_rare_plant_is_pasted_by_its_outline_where_its_box_says_and_hides_little_of_others(tmp_path):
    pixels = np.zeros((360, 640, 3), np.uint8)
    pixels[100:140, 200:260] = (255, 0, 0)  # the ground within its box, which must stay behind
    triangle = np.array([[200, 100], [259, 100], [200, 139]])
    cv2.fillPoly(pixels, [triangle], (0, 255, 0))
    cv2.imwrite(str(tmp_path / "a.png"), pixels)
    sample = replace(frame(tmp_path / "a.png", [1]), outlines=((triangle.astype(np.float32),),))
    plants, placement = RarePlants([sample], np.array([[1, 4]]), INPUT.from_file), INPUT.from_file(sample.image)[1]
    taken, shapes = np.float32([[x, y, x + 40, y + 40] for x in range(0, 300, 60) for y in (50, 150, 250)]), set()
    for seed in range(10):
        random.seed(seed)
        canvas = np.zeros((384, 640, 3), np.uint8)
        assert not plants.paste(1, canvas, placement, taken)[1]  # a frame of another set
        boxes, class_ids = plants.paste(0, canvas, placement, taken)
        assert class_ids == [1] * len(boxes)
        for number, box in enumerate(boxes):
            under = np.vstack([taken, boxes[:number]])
            hidden = (np.minimum(box, under)[:, 2:] - np.maximum(box, under)[:, :2]).clip(0).prod(axis=1)
            assert (hidden <= 0.2 * (under[:, 2:] - under[:, :2]).prod(axis=1)).all()
        areas = [np.s_[top:bottom, left:right] for left, top, right, bottom in boxes.astype(int)]
        for area in areas:
            blue, green, _ = canvas[area].transpose(2, 0, 1)
            assert blue.sum() < 0.1 * green.sum()
            assert all(edge.any() for edge in (green[0], green[-1], green[:, 0], green[:, -1]))
            shapes.add(green.shape)
        for area in areas:
            canvas[area] = 0
        assert not canvas.any()
    assert max(map(max, shapes)) > 2.5 * min(map(max, shapes))


@pytest.mark.parametrize(("balance", "expected"), [(True, 0.5), (False, 0.97)])
def test_a_rare_class_moves_the_score_that_picks_the_epoch(balance, expected, scenes, monkeypatch):
    task = DetectionTask(
        load([scenes]), ["crop"], detector_settings({"model": "plain", "imgsz": 64, "balance": balance})
    )
    monkeypatch.setattr(detection, "score", lambda *_: scores_with(crop=(970, 1), weed=(30, 0)))
    assert task.validate(task.model)["plant AP50"] == pytest.approx(expected)


def test_a_run_that_finds_nothing_says_so_and_what_to_try(cli, scenes, tmp_path):
    options = ["--model", "plain", "--imgsz", 64, "--epochs", 1]
    said = cli("trainer", "fit", "--data", scenes, *options, "--out", tmp_path).err
    assert "'weed' in val; they would not be sprayed. Try labelling more" in said
    assert "'crop' in val; they would not be protected" in said


def test_a_class_that_is_found_gets_no_warning_and_one_that_val_lacks_does(scenes):
    (line,) = shortfalls(scores_with(weed=(30, 0.6)), load([scenes]), ["crop"], detector_settings({}))
    assert "val has no 'crop'" in line


def test_the_teacher_labels_new_frames_in_the_datas_class_order_but_never_val_or_test(scenes, tmp_path):
    scene = make_scene(77, SMALL)
    write_files(tmp_path, {"drive/new.jpg": encode_jpeg(scene.pixels)})
    shutil.copy(next(scenes.glob("images/val/*")), tmp_path / "renamed.jpg")
    (sample,) = model_labelled(tmp_path, Path("starter"), load([scenes]).with_classes(["weed", "crop"]), INPUT)
    assert sample.image.name == "new.jpg"
    assert_finds_the_plants(sample.boxes, 1 - sample.class_ids, scene)


def test_a_video_gives_two_frames_a_second_which_join_each_epoch(cli, scenes, tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "drive.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 4, SMALL)
    for seed in range(8):
        video.write(make_scene(100 + seed // 4, SMALL).pixels)
    video.release()
    options = ["--model", "plain", "--teacher", "starter", "--unlabelled", tmp_path / "drive.avi", "--epochs", 1]
    said = cli("trainer", "fit", "--data", scenes, *options, "--imgsz", 320, "--out", tmp_path / "run").err
    assert "model-labelled boxes to 4 unlabelled frames" in said
    settings = json.loads((tmp_path / "run/history.json").read_text())["settings"]
    assert settings["unlabelled"] not in (None, str(tmp_path / "drive.avi")), "known by its content"
    given = {"model": "plain", "imgsz": 320, "teacher": "starter", "unlabelled": tmp_path / "drive.avi"}
    assert len(DetectionTask(load([scenes]), [], detector_settings(given)).examples(0)) == 12 + 4


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", b"no video", "is not a video"),
        ("folder/notes.txt", b"", "no images"),
        ("folder/bare.jpg", encode_jpeg(make_scene(1, SMALL, weeds=0, crops=0).pixels), "finds no plant"),
    ],
    ids=["file", "empty", "bare"],
)
def test_frames_that_teach_nothing_are_refused(name, content, cause, scenes, tmp_path):
    source = write_files(tmp_path, {name: content}) / Path(name).parts[0]
    with pytest.raises(WeedsightError, match=cause):
        model_labelled(source, Path("starter"), load([scenes]), INPUT)
