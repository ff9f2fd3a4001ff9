"""`edge-agent serve --collect`."""

import numpy as np
import pytest

from edge_agent.api import Detection, DetectReply
from edge_agent.client import Client
from edge_agent.client.local_agent import local_agent
from edge_agent.errors import WeedsightError
from edge_agent.serving.collecting.shelf import Shelf
from edge_agent.serving.collecting.worth import worth_of
from tests.helpers import JPEG, SCENE, wait_for, write_files


def worth_with(score, boxes=SCENE.boxes):
    found = [Detection(class_id=1, label="weed", score=score, box=box) for box in boxes.tolist()]
    return worth_of(
        DetectReply(model="", width=1280, height=720, timing_ms={}, detections=found), SCENE.pixels[::4, ::4]
    )


def test_doubt_and_green_with_no_box_make_a_frame_worth_labelling():
    sure = worth_with(0.97)
    assert sure < 0.5
    assert worth_with(0.5) > sure + 4
    assert worth_with(0.97, SCENE.boxes[2:]) > sure + 0.9


def test_a_full_shelf_keeps_the_best_from_all_along_the_drive_and_what_was_there_before(tmp_path):
    write_files(tmp_path, {"labelled.jpg": bytes(1000)})
    shelf, worths = Shelf(tmp_path, 3000), np.random.default_rng(0).uniform(1, 3, 200)
    worths[77] = 10
    for second, worth in enumerate(worths):
        shelf.put(f"{second}.jpeg", bytes(100), worth, second)
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 3000
    kept = sorted(int(file.stem) for file in tmp_path.glob("*.jpeg"))
    assert (len(kept), 77 in kept, (tmp_path / "labelled.jpg").exists()) == (20, True, True)
    assert max(np.diff([0, *kept, 200])) < 25
    assert worths[kept].mean() > worths.mean() + 0.3
    with pytest.raises(WeedsightError, match="used up"):
        Shelf(tmp_path, 3000).put("more.jpeg", bytes(100), 9, 0)


def test_the_agent_keeps_a_frame_as_it_came_and_not_again_while_standing(small_bundle, tmp_path):
    with local_agent("--model", small_bundle, "--threads", 1, "--collect", tmp_path) as agent:
        client = Client(agent.url, deadline_ms=60_000)
        wait_for(lambda: client.detect(JPEG, conf=1) and any(tmp_path.glob("*.jpg")))  # so no plant has a box
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [JPEG]
