import io
import json
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image

from edge_agent.imaging import decoding
from edge_agent.scenes import make_scene
from groundtruth.loading import load_usable
from tests.helpers import JPEG, SCENE, SMALL, assert_finds_the_plants, write_files


def saved_as(kind, pixels, **options):
    Image.fromarray(pixels[..., ::-1]).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_both_tools_get_the_plants_boxes_on_upright_images(cli, tmp_path):
    (turned := Image.Exif())[ExifTags.Base.Orientation] = 6
    photos = {
        "north/1 & <2>#.jpg": JPEG,
        "south/1 & <2>#.jpg": saved_as("JPEG", np.rot90(SCENE.pixels), exif=turned, quality=90),
        "south/night.png": saved_as("PNG", SCENE.pixels // 100),
        "south/3.tif": saved_as("TIFF", SCENE.pixels),
    }
    out = tmp_path / "out"
    said = cli("trainer", "data", "prelabel", write_files(tmp_path / "in", photos), "--model", "starter", "--out", out)
    assert "1 image(s) show nothing usable" in said.err
    dataset, tasks = load_usable([out]), json.loads((out / "label-studio.json").read_text())
    assert (dataset.problems, len(tasks)) == ([], 3)
    config = ElementTree.parse(out / "label-studio-config.xml")
    assert [label.get("value") for label in config.iter("Label")] == dataset.names
    for sample, task in zip(dataset.samples, tasks, strict=True):
        assert_finds_the_plants(sample.boxes, sample.class_ids)
        assert (sample.image.suffix, Image.open(sample.image).size) == (".jpg", (1280, 720))
        assert out / parse_qs(urlsplit(task["data"]["image"]).query)["d"][0] == sample.image
        (prediction,) = task["predictions"]
        assert prediction["model_version"] == "model-labelled by starter"
        for result, box, class_id in zip(prediction["result"], sample.boxes, sample.class_ids, strict=True):
            x, y, width, height, _, classes = result["value"].values()
            assert np.multiply([x, y, x + width, y + height], [12.8, 7.2] * 2) == pytest.approx(box, abs=0.01)
            assert classes == [dataset.names[class_id]]
            assert config.find(f"*[@name='{result['from_name']}']").get("toName") == result["to_name"]


def test_a_video_gives_two_frames_a_second(cli, small_bundle, own_home, tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "row 4.avi"), cv2.VideoWriter_fourcc(*"MJPG"), 10, SMALL)
    for pixels in [make_scene(1, SMALL).pixels] * 11:
        video.write(pixels)
    video.release()
    cli("trainer", "data", "prelabel", tmp_path / "row 4.avi", "--model", small_bundle, "--out", tmp_path / "out")
    frames = sorted((tmp_path / "out/images").iterdir())
    assert [frame.name for frame in frames] == [f"row 4_frame{number:06}.jpg" for number in (0, 5, 10)]
    cli("trainer", "data", "prelabel", tmp_path / "out/images", "--most", 1, "--out", tmp_path / "few")
    assert [frame.name for frame in (tmp_path / "few/images").iterdir()] == ["row 4_frame000005.jpg"]

    whole = (tmp_path / "row 4.avi").read_bytes()
    (tmp_path / "cut.avi").write_bytes(whole[: len(whole) // 2])
    for _ in range(2):  # the frames that were read are not kept as if they were all
        said = cli("trainer", "data", "prelabel", tmp_path / "cut.avi", "--out", tmp_path / "cut", code=1).err
        assert "breaks off" in said
    assert decoding.image_size(frames[0]) == SMALL


def test_a_failure_writes_nothing(cli, small_bundle, tmp_path):
    def refusal(source, out):
        return cli("trainer", "data", "prelabel", source, "--model", small_bundle, "--out", out, code=1).err

    photos = write_files(tmp_path / "in", {"a.jpg": JPEG, "b.HEIC": b"cut", "notes.txt": "mine"})
    assert "1 of 2 images cannot be read" in refusal(photos, tmp_path / "out")
    assert "is not a video" in refusal(photos / "notes.txt", tmp_path / "out")
    assert "inside" in refusal(photos, photos / "out")
    assert "not empty" in refusal(photos / "a.jpg", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
