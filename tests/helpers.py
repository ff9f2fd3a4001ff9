import os
import shutil
import socket
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import numpy as np
import psutil
import pytest

from edge_agent.api import Size
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene

ROOT = Path(__file__).parents[1]
# Those that the first release lacked, at the values that train as it did.
NEWER_SETTINGS = {
    "balance": False,
    "unlabelled": None,
    "unboxed_crops": False,
    "finishing": 0.15,
    "settle_norms": False,
}
RIG = ROOT / "examples" / "rig.toml"
SCENE = make_scene(1)
JPEG = encode_jpeg(SCENE.pixels)
SMALL = Size(640, 360)
SMALL_LEAF = ["--model", "seresnet18", "--imgsz", 64, "--batch", 6, "--freeze", 1]
UNTUNED = ["--runtime", "openvino", "--precision", "int8", "--threads", 1]  # for the starter, to save timing the others
SPOTS = {"healthy": None, "mildew <b>": (235, 235, 235), "rust": (20, 70, 190)}


def leaf_photo(disease, seed, size=(120, 90)):
    random = np.random.default_rng(seed)
    pixels = random.normal((50, 140, 60), 8, (90, 120, 3)).astype(np.uint8)
    for centre in random.integers(10, (110, 80), (14 if SPOTS[disease] else 0, 2)):
        cv2.circle(pixels, centre.tolist(), 7, SPOTS[disease], -1)
    return encode_jpeg(cv2.resize(pixels, size))


@dataclass
class Outcome:
    code: int
    out: str
    err: str


def iou(first, second):
    first, second = np.reshape(first, (-1, 1, 4)), np.reshape(second, (1, -1, 4))
    overlap = (np.minimum(first[..., 2:], second[..., 2:]) - np.maximum(first[..., :2], second[..., :2])).clip(0)
    areas = [(boxes[..., 2:] - boxes[..., :2]).prod(-1) for boxes in (first, second)]
    return overlap.prod(-1) / (sum(areas) - overlap.prod(-1))


def assert_finds_the_plants(boxes, class_ids, scene=SCENE):
    """Most of the scene's plants, by place and class, and little else."""
    assert len(boxes), "nothing was found"
    matches = (iou(scene.boxes, boxes) > 0.5) & (scene.class_ids[:, None] == np.asarray(class_ids))
    assert matches.any(axis=1).mean() >= 0.8
    assert matches.any(axis=0).mean() >= 0.7


def assert_reply_finds_the_plants(reply, scene=SCENE):
    found = reply["detections"] if isinstance(reply, dict) else reply.model_dump()["detections"]
    assert_finds_the_plants([one["box"] for one in found], [one["class_id"] for one in found], scene)


def wait_for(condition, seconds=60):
    """The limit only ends a test that would hang; it asserts nothing about speed."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "the condition never held"
        time.sleep(0.02)
    return value


def connect(agent):
    return socket.create_connection(("127.0.0.1", urlsplit(agent.url).port), 60)


def post_head(length, query=""):
    return f"POST /detect?{query} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()


def worker_of(agent):
    """Of an agent that has just one."""
    (worker,) = psutil.Process(agent.process.pid).children()
    return worker


def tool(name):
    """A system program. CI installs them all, so there a missing one is a failure."""
    if path := shutil.which(name, path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"):
        return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed; see tests/install_tools.sh")
    return None


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_files(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def write_video(path, pictures, fps, codec="MJPG"):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), fps, pictures[0].shape[1::-1])
    for picture in pictures:
        writer.write(picture)
    writer.release()
    return path
