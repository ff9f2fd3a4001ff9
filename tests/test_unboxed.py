"""Crowd regions, and crops that the labels leave out, are not learnt as bare ground."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from groundtruth.loading import load
from trainer.detection import DetectionTask
from trainer.settings import detector_settings

CROP, WEED = 0, 1
SETTINGS = {"model": "plain", "imgsz": 320, "augment": "none"}


def changed(dataset, change):
    return replace(dataset, samples=[change(one) if one.split == "train" else one for one in dataset.samples])


def without_crops(sample):
    kept = sample.class_ids == WEED
    return replace(sample, boxes=sample.boxes[kept], class_ids=sample.class_ids[kept], crowd=sample.crowd[kept])


def crops_as_crowds(sample):
    return replace(sample, crowd=sample.class_ids == CROP)


def pushes(dataset, settings):
    """How the loss pushes each class's logits on the finest level, for the first frame. Below 0 is towards a plant."""
    task = DetectionTask(dataset, ["crop"], detector_settings({**SETTINGS, "balance": False, **settings}))
    batch = task.collate([task.examples(0)[0]])
    head = task.model.train()(batch["img"].float() / 255)
    (push,) = torch.autograd.grad(task.objective.task_loss(head, batch)["cls"], head["scores"])
    height, width = head["feats"][0].shape[2:]
    return push[0, :, : height * width].view(2, height, width).numpy(), task.input


@pytest.mark.parametrize(
    ("change", "settings", "learnt_as_ground"),
    [(without_crops, {}, True), (without_crops, {"unboxed_crops": True}, False), (crops_as_crowds, {}, False)],
)
def test_a_crop_with_no_box_is_learnt_as_ground_only_if_nothing_marks_it(scenes, change, settings, learnt_as_ground):
    dataset = load([scenes])
    frame = dataset.in_split("train")[0]
    push, model_input = pushes(changed(dataset, change), settings)
    boxes = model_input.from_file(frame.image)[1].to_input(frame.boxes[frame.class_ids == CROP])
    columns, rows = (boxes.reshape(-1, 2, 2).mean(axis=1) // 8).astype(int).T

    assert (push[CROP, rows, columns] > 0).tolist() == [learnt_as_ground] * len(boxes)
    assert (push[WEED, rows, columns] > 0).all()  # it is still no weed
    assert np.mean(push[CROP] > 0) > 0.8  # and soil is still no crop


def test_unboxed_crops_need_a_crop_class(cli, scenes, tmp_path):
    options = ["--model", "plain", "--unboxed-crops", "--crop", "none", "--out", tmp_path]
    assert "needs a crop class" in cli("trainer", "fit", "--data", scenes, *options, code=1).err
