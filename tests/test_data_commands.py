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
from groundtruth.drives import Origin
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


def picture(seed):
    return cv2.resize(np.random.default_rng(seed).integers(0, 255, (16, 16, 3), np.uint8), (64, 64))


def split_of(cli, folder, pictures, class_of=lambda name: 0):
    """Each picture's split, and what the command said. A picture is known by its box's height."""
    files = {"classes.txt": "weed\ncrop"}
    for number, (name, pixels) in enumerate(pictures.items(), 100):
        files |= {f"{name}.jpg": encode_jpeg(pixels), f"{name}.txt": f"{class_of(name)} .5 .5 .5 {number / 1000}"}
    said = cli("trainer", "data", "split", write_files(folder / "in", files), "--out", folder / "out").err
    names = list(pictures)
    samples = load([folder / "out"]).samples
    return {names[round(np.ptp(one.boxes[0, 1::2]) / 0.064) - 100]: one.split for one in samples}, said


def splits_by(splits, key):
    return Counter(len({split for name, split in splits.items() if key(name) == one}) for one in set(map(key, splits)))


def test_split_takes_varied_photos_whose_copies_chain_and_keeps_the_copies_together(cli, tmp_path):
    order = np.random.default_rng(0).permutation(60)
    pictures = {}
    for photo in range(60):
        pictures[f"p{photo}_jpg.rf.a{photo}"] = picture(photo)
        pictures[f"p{photo}_jpg.rf.b{photo}"] = picture(1000 + photo)  # cropped and tinted past recognition
        pictures[f"q{order[photo]}_jpg.rf.c{photo}"] = np.ascontiguousarray(np.rot90(picture(photo), photo)[::-1])
    splits, said = split_of(cli, tmp_path, pictures)
    assert splits_by(splits, lambda name: name.rpartition(".")[2][1:]) == {1: 60}
    assert sorted(Counter(splits.values()).values(), reverse=True) == pytest.approx([126, 27, 27], abs=6)
    assert "too alike" not in said


@pytest.mark.parametrize(
    "name", ["a1_JPG.rf.0f3c", "a1_aug_2", "a1_flip_rot90", "a1_rot15", "a1 - Copy (2)", "aug_3_a1", "train/images/a1"]
)
def test_a_copy_is_known_by_its_name(name, tmp_path):
    def origin(stem):
        return Origin.of(tmp_path / f"{stem}.jpg", [tmp_path])

    assert origin(name) == origin("a1") != origin("a1 (2)")
    assert origin("root_rot_1") != origin("root_rot_2")


@pytest.mark.parametrize("pattern", ["drive{}/{}", "GX0100{}_{:04}"])
def test_split_keeps_drives_whole_and_says_what_that_costs(pattern, cli, tmp_path):
    drives = {pattern.format(drive, frame): drive for drive in range(4) for frame in range(10)}
    splits, said = split_of(cli, tmp_path, {name: picture(seed) for seed, name in enumerate(drives)})
    assert splits_by(splits, drives.get) == {1: 4}
    assert "50/25/25, not 70/15/15" in said


def test_split_does_not_take_folders_of_species_for_drives(cli, tmp_path):
    names = [f"{kind}/{number}" for kind in ("maize", "dock", "thistle") for number in range(14)]
    pictures = {name: picture(seed) for seed, name in enumerate(names)}
    _, said = split_of(cli, tmp_path, pictures, class_of=lambda name: int("maize" in name))
    assert "no box of" not in said


def test_split_takes_frames_that_are_all_alike_and_says_so(cli, tmp_path):
    splits, said = split_of(cli, tmp_path, {f"frame{number}": picture(0) for number in range(20)})
    assert Counter(splits.values()) == {"train": 14, "val": 3, "test": 3}
    assert "3 of 3 test images have a near-duplicate in another split" in said


def test_many_like_warnings_take_a_line_and_leaks_show_beside_a_score(cli, small_bundle, tmp_path):
    files = {"classes.txt": "crop\nweed"}
    for split, seeds in (("train", range(8)), ("test", range(3, 13))):
        for seed in seeds:
            files |= {f"{split}/{seed}.jpg": encode_jpeg(picture(seed)), f"{split}/{seed}.txt": "1 .9 .5 .5 .5"}
    line, data = "5 of 10 test images have a near-duplicate in another split", write_files(tmp_path, files)
    brief, full = (cli("trainer", "data", "check", data, *options).out for options in ([], ["--all"]))
    assert line in brief
    assert [(shown.count("nearly duplicates"), shown.count("clipped")) for shown in (brief, full)] == [(1, 3), (6, 18)]
    assert line in cli("trainer", "eval", small_bundle, "--data", data).err
    (data / "test/3.jpg").write_bytes(encode_jpeg(picture(99)))
    assert "4 of 10 test" in cli("trainer", "eval", small_bundle, "--data", data, "--json").err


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


def test_split_keeps_outlines_where_they_give_every_box(cli, tmp_path):
    parts = [[10, 10, 30, 8, 50, 10, 50, 30, 10, 30], [60, 40, 90, 40, 90, 60]]
    plant = {"category_id": 1, "segmentation": parts}
    coco = {
        "images": [{"id": id_, "file_name": f"{id_}.jpg", "width": 160, "height": 90} for id_ in range(7)],
        "categories": [{"id": 1, "name": "weed"}],
        # The first image's box is larger than its outline.
        "annotations": [{**plant, "image_id": id_, "bbox": [10, 8, 80 if id_ else 99, 52]} for id_ in range(7)],
    }
    images = {f"{id_}.jpg": encode_jpeg(make_scene(id_, Size(160, 90)).pixels) for id_ in range(7)}
    data = write_files(tmp_path / "in", {"labels.json": json.dumps(coco), **images})
    cli("trainer", "data", "split", data, "--out", tmp_path / "out")
    boxed, *outlined = sorted(load([tmp_path / "out"]).samples, key=lambda sample: sample.image.name)
    assert (boxed.boxes[0].tolist(), boxed.outlines) == (pytest.approx([10, 8, 109, 60], abs=0.01), ())
    for sample in outlined:
        assert sample.boxes[0].tolist() == pytest.approx([10, 8, 90, 60], abs=0.01)
        assert cv2.contourArea(sample.outlines[0][0]) == pytest.approx(840 + 300, abs=1)
