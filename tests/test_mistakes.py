"""The page that `trainer eval --out` writes."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from edge_agent.bundles.bundle import STARTER
from edge_agent.inference.detections import Detections
from groundtruth.dataset import Sample
from tests.helpers import SMALL
from trainer.report.outcomes import outcomes, precision_and_recall


def squares(*lefts):
    return np.float32([[left, 0, left + 10, 10] for left in lefts])


def test_each_plant_and_each_answer_counts_once():
    crowd = np.array([False, False, False, True])
    sample = Sample(Path("a.jpg"), SMALL, "val", squares(0, 20, 40, 60), np.array([0, 1, 2, 1]), crowd)
    # On the crop; twice on the first weed, as the other species; in the crowd; on bare ground.
    found = Detections(squares(0, 20, 21, 60, 90), np.float32([0.9, 0.8, 0.7, 0.6, 0.3]), np.array([1, 2, 2, 1, 1]))
    results = outcomes(sample, found, crop_ids=[0])
    assert [(one.truth, one.answer, one.box[0]) for one in results] == [
        ("crop", "weed", 0),
        ("weed", "weed", 20),
        ("nothing", "weed", 21),
        ("nothing", "weed", 90),
        ("weed", "nothing", 40),
    ]
    assert precision_and_recall(results, "weed", 0.25) == pytest.approx((1 / 4, 1 / 2))
    assert precision_and_recall(results, "weed", 0.75) == pytest.approx((1 / 2, 1 / 2))


def test_the_page_shows_crops_taken_for_weeds_and_keeps_names_as_text(cli, scenes, tmp_path):
    data = shutil.copytree(scenes, tmp_path / "<i>data")
    image = next(data.glob("images/test/*"))
    labels = data / "labels/test" / f"{image.stem}.txt"
    text = labels.read_text()
    # This frame's weeds are now called crops, so the model's right answers are the worst mistake.
    labels.with_stem("<b>").write_text(re.sub("(?m)^1 ", "0 ", text))
    labels.unlink()
    image.rename(image.with_stem("<b>"))
    bundle = shutil.copytree(STARTER, tmp_path / "bundle")
    manifest = json.loads((bundle / "manifest.json").read_text())
    (bundle / "manifest.json").write_text(json.dumps(manifest | {"conf": 0.15}))
    cli("trainer", "eval", bundle, "--data", data, "--runtime", "onnx", "--out", tmp_path / "out")

    page, weeds = (tmp_path / "out/report.html").read_text(), len(re.findall("(?m)^1 ", text))
    assert 0.7 * weeds <= int(re.search(r"Crops taken for weeds: (\d+)", page)[1]) <= weeds
    assert "data:image/jpeg" in page
    assert "&lt;b&gt;" in page
    assert "<b>" not in page
    assert json.loads((tmp_path / "out/scores.json").read_text())["conf"] == 0.15
    assert "at a confidence of 0.15" in page
