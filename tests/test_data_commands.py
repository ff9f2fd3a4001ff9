import json
import shutil
from collections import Counter
from itertools import pairwise

import cv2
import numpy as np
import pytest

from edge_agent.api import Size
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene
from groundtruth.crops import choose_crops
from groundtruth.loading import load
from tests.helpers import snapshot, write_files


def test_check_counts_and_writes_nothing(cli, scenes):
    before = snapshot(scenes)
    report = json.loads(cli("trainer", "data", "check", scenes, "--json").out)
    classes = Counter(line[0] for file in scenes.glob("labels/*/*.txt") for line in file.read_text().splitlines())
    assert (report["images"], report["boxes"]) == (21, {"crop": classes["0"], "weed": classes["1"]})
    assert report["near_duplicates"] == report["problems"] == []
    assert snapshot(scenes) == before


def test_check_warns_of_a_near_duplicate_and_fails_on_a_cut_off_image(cli, scenes, tmp_path):
    data = shutil.copytree(scenes, tmp_path / "data")
    original, other = sorted(data.glob("images/train/*"))[:2]
    brighter = cv2.resize(cv2.convertScaleAbs(cv2.imread(str(original)), alpha=1.15), (480, 270))
    (data / "images/val/copy.jpg").write_bytes(encode_jpeg(brighter, 60))
    assert f"copy.jpg nearly duplicates {original}" in cli("trainer", "data", "check", data).out
    other.write_bytes(other.read_bytes()[:9000])
    assert f"error: {other}: The JPEG is cut off" in cli("trainer", "data", "check", data, code=1).out


@pytest.fixture(scope="module")
def video_frames(tmp_path_factory):
    """Frames 0 to 299 in order, then a second look at frame 5."""
    files = {"classes.txt": "weed"}
    for number, seed in [*enumerate(range(300)), (900, 5)]:
        files[f"frame{number}.jpg"] = encode_jpeg(make_scene(seed, Size(96, 64)).pixels)
        files[f"frame{number}.txt"] = f"0 0.5 0.5 0.25 {(number + 1) / 1000}"
    return write_files(tmp_path_factory.mktemp("video"), files)


def test_split_keeps_neighbours_and_duplicates_together(cli, video_frames, tmp_path):
    def split(name, seed):
        cli("trainer", "data", "split", video_frames, "--out", tmp_path / name, "--seed", seed)
        return {int(sample.image.stem[5:]): sample for sample in load([tmp_path / name]).samples}

    samples = split("a", 0)
    splits = {number: sample.split for number, sample in samples.items()}
    counts = Counter(splits.values())
    assert [counts[name] / 301 for name in ("train", "val", "test")] == pytest.approx([0.7, 0.15, 0.15], abs=0.04)
    assert sum(splits[a] != splits[b] for a, b in pairwise(range(300))) <= 20  # at random, about 140
    assert splits[900] == splits[5]
    assert np.ptp(samples[249].boxes.reshape(2, 2), axis=0) == pytest.approx([24, 16], abs=0.01)
    assert splits == {number: sample.split for number, sample in split("b", 0).items()}
    assert splits != {number: sample.split for number, sample in split("c", 1).items()}


def test_split_writes_neither_into_the_data_nor_over_files(cli, video_frames, tmp_path):
    assert "inside the data" in cli("trainer", "data", "split", video_frames, "--out", video_frames / "x", code=1).err
    write_files(tmp_path, {"notes.txt": "mine"})
    assert "not empty" in cli("trainer", "data", "split", video_frames, "--out", tmp_path, code=1).err


@pytest.mark.parametrize(
    "name", ["crop", "Crop", "sugarbeet", "Sugar beet", "sugar_beet", "SUGAR-BEET", "sugar\u00a0beet", "crop."]
)
def test_crop_classes_are_recognised_and_announced(name, capsys):
    assert choose_crops([name, "weed"], None) == [name]
    assert name in capsys.readouterr().err
    assert choose_crops([name, "maize"], ["Maize"]) == ["maize"]
