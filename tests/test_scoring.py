from pathlib import Path

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.inference.detections import Detections
from groundtruth.dataset import Sample
from groundtruth.scoring import score

NAMES = ["crop", "weed", "thistle"]


def sample(boxes, class_ids, crowd=None):
    crowd = np.zeros(len(boxes), bool) if crowd is None else crowd
    return Sample(Path("a.jpg"), Size(640, 480), "val", np.float32(boxes).reshape(-1, 4), np.int64(class_ids), crowd)


def pycocotools_ap(samples, predictions, classes):
    """AP50, AP50-95 and recall at an IoU of 0.5, per class."""

    def entry(image_id, box, class_id, **rest):
        x1, y1, x2, y2 = map(float, box)
        return {"image_id": image_id, "category_id": int(class_id), "bbox": [x1, y1, x2 - x1, y2 - y1], **rest}

    labels = [
        entry(image_id, box, class_id, iscrowd=int(crowd), area=1)
        for image_id, one in enumerate(samples)
        for box, class_id, crowd in zip(one.boxes, one.class_ids, one.crowd, strict=True)
    ]
    truth = COCO()
    truth.dataset = {
        "images": [{"id": image_id} for image_id in range(len(samples))],
        "categories": [{"id": class_id} for class_id in range(classes)],
        "annotations": [{**label, "id": number} for number, label in enumerate(labels, 1)],
    }
    truth.createIndex()
    found = [
        entry(image_id, box, class_id, score=float(value))
        for image_id, one in enumerate(predictions)
        for box, class_id, value in zip(one.boxes, one.class_ids, one.scores, strict=True)
    ]
    evaluator = COCOeval(truth, truth.loadRes(found), "bbox")
    evaluator.evaluate()
    evaluator.accumulate()
    precision = evaluator.eval["precision"][..., 0, -1]
    recall = evaluator.eval["recall"][0, :, 0, -1]
    return [(precision[0, :, one].mean(), precision[..., one].mean(), recall[one]) for one in range(classes)]


@pytest.mark.parametrize("seed", range(4))
def test_scores_agree_with_pycocotools(seed):
    rng = np.random.default_rng(seed)
    samples, predictions = [], []
    for count in [0, 90, *rng.integers(1, 20, 8)]:  # the busy image passes COCO's 100 detections per class
        corners = rng.uniform(0, 400, (count, 2))
        boxes, class_ids = np.hstack([corners, corners + rng.uniform(20, 80, (count, 2))]), rng.integers(0, 3, count)
        samples.append(sample(boxes, class_ids, rng.random(count) < 0.1))
        error = rng.normal(0, 3, (5 * count, 4))
        guessed = np.where(rng.random(5 * count) < 0.8, class_ids.repeat(5), 1)
        predictions.append(
            Detections(np.float32(boxes.repeat(5, 0) + error), np.float32(rng.random(5 * count).round(2)), guessed)
        )
    ours = score(samples, predictions, NAMES)
    for name, expected in zip(NAMES, pycocotools_ap(samples, predictions, 3), strict=True):
        assert 0.05 < expected[0] < 0.95
        assert (ours.classes[name].ap50, ours.classes[name].ap50_95) == pytest.approx(expected[:2], abs=1e-6)
    few = slice(2, None)  # served recall has no limit of 100
    served = score(samples[few], predictions[few], NAMES).classes
    for name, expected in zip(
        NAMES, pycocotools_ap(samples[few], [one.above(0.25) for one in predictions[few]], 3), strict=True
    ):
        assert served[name].recall == pytest.approx(expected[2])


def test_precision_and_recall_are_at_the_served_confidence_and_crops_stay_out_of_the_mean():
    boxes = [[0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10], [60, 0, 70, 10]]
    found = Detections(
        np.float32([*boxes, [90, 90, 99, 99]]), np.float32([0.9, 0.9, 0.9, 0.1, 0.5]), np.int64([0, 1, 1, 1, 1])
    )
    scores = score([sample(boxes, [0, 1, 1, 1])], [found], NAMES, left_out=["crop"])
    assert (scores.mean.precision, scores.mean.recall) == pytest.approx((2 / 3, 2 / 3))
    assert (scores.in_mean, scores.classes["crop"].ap50) == (["weed"], pytest.approx(1))
    assert score([sample(boxes, [0, 1, 1, 1])], [found.above(1)], NAMES).mean.ap50 == 0
    with pytest.raises(WeedsightError, match="no weed boxes"):
        score([sample(boxes[:1], [0])], [found], NAMES, left_out=["crop"])


def test_detections_in_a_crowd_region_count_neither_way():
    truth = sample([[0, 0, 10, 10], [100, 100, 300, 300]], [1, 1], np.array([False, True]))
    boxes = np.float32([[0, 0, 10, 10], [110, 110, 130, 130], [150, 150, 170, 170], [400, 0, 420, 20]])
    weed = score([truth], [Detections(boxes, np.float32([0.9, 0.8, 0.7, 0.6]), np.int64([1] * 4))], NAMES).mean
    assert (weed.boxes, weed.precision, weed.recall) == (1, 0.5, 1)
