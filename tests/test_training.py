import copy
import json
import os
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from edge_agent.api import Size
from edge_agent.imaging.model_input import ModelInput
from exporters.checkpoint import load_checkpoint
from groundtruth.loading import load
from tests.helpers import iou, snapshot, write_files
from trainer import loop, starting_model
from trainer.detection import DetectionTask
from trainer.examples import DetectorExamples
from trainer.objective import DetectionObjective
from trainer.settings import detector_settings

QUICK = ["--from-scratch", "--imgsz", 96, "--batch", 4]


def weights(run):
    return load_checkpoint(run / "best.pt").model.state_dict()


def same_weights(first, second):
    return all(torch.equal(first[name], second[name]) for name in first)


def test_training_learns_and_eval_agrees_with_it(cli, trained, scenes):
    history = json.loads((trained / "history.json").read_text())["history"]
    scores = json.loads(cli("trainer", "eval", trained / "best.pt", "--data", scenes, "--split", "val", "--json").out)
    best = max((epoch["val"] for epoch in history), key=lambda val: val["plant AP50"])
    assert scores["mean"]["ap50"] == pytest.approx(best["weed mAP50"], abs=1e-3)
    assert scores["mean"]["ap50"] > 0.3
    assert scores["in_mean"] == ["weed"]
    with_crops = cli("trainer", "eval", trained / "best.pt", "--data", scenes, "--json", "--with-crops")
    assert json.loads(with_crops.out)["in_mean"] == ["crop", "weed"]


def test_plain_ultralytics_loads_the_checkpoint_and_finds_the_same_boxes(trained, scenes, tmp_path):
    image = next(scenes.glob("images/test/*"))
    script = (
        "import json, sys; from ultralytics import YOLO; model = YOLO(sys.argv[1]); "
        "rows = model(sys.argv[2], conf=0.05, verbose=False)[0].boxes.data.tolist(); "
        "assert not {'trainer', 'exporters', 'edge_agent'} & set(sys.modules); print(json.dumps([model.names, rows]))"
    )
    env = {name: value for name, value in os.environ.items() if name != "ULTRALYTICS_SAFE_LOAD"}
    done = subprocess.run(
        [sys.executable, "-c", script, trained / "best.pt", image],
        capture_output=True,
        check=True,
        cwd=tmp_path,
        env=env,
    )
    names, rows = json.loads(done.stdout.splitlines()[-1])
    ours = load_checkpoint(trained / "best.pt").pipeline().answer_file(image, 0.05).found
    assert names == {"0": "crop", "1": "weed"}
    rows = [row for row in rows if row[3] > row[1]]  # it keeps boxes that lie in the padding, with no height
    assert len(rows) == len(ours) > 3
    assert iou(np.array(rows)[:, :4], ours.boxes).max(axis=1).min() > 0.97
    assert np.array(rows)[:, 4] == pytest.approx(ours.scores, abs=0.01)


@pytest.mark.parametrize("distil", [False, True])
def test_a_resumed_run_is_the_same_run(cli, scenes, trained, tmp_path, monkeypatch, distil):
    command = ["trainer", "fit", "--data", scenes, *QUICK, "--epochs", 3, "--augment", "strong"]
    command += ["--teacher", trained / "best.pt", "--method", "hybrid"] if distil else []
    before = snapshot(scenes)
    cli(*command, "--out", tmp_path / "whole")

    examples = DetectionTask.examples

    def fail_in_the_second_epoch(task, epoch):
        if epoch == 1:
            raise OSError("No space left on device")
        return examples(task, epoch)

    with monkeypatch.context() as patch:
        patch.setattr(DetectionTask, "examples", fail_in_the_second_epoch)
        cli(*command, "--out", tmp_path / "resumed", code=1)
    assert "--resume" in cli(*command, "--out", tmp_path / "resumed", code=1).err
    assert "seed was 0, not 1" in cli(*command, "--out", tmp_path / "resumed", "--resume", "--seed", 1, code=1).err
    assert "Resuming after epoch 1" in cli(*command, "--out", tmp_path / "resumed", "--resume").err
    whole, resumed = (torch.load(tmp_path / name / "resume.state") for name in ("whole", "resumed"))
    assert same_weights(whole["objective"], resumed["objective"])
    assert same_weights(weights(tmp_path / "whole"), weights(tmp_path / "resumed"))
    assert snapshot(scenes) == before
    (tmp_path / "whole" / "resume.state").unlink()
    assert "cannot be resumed" in cli(*command, "--out", tmp_path / "whole", "--resume", code=1).err


@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded:DeprecationWarning")  # see loop.py
def test_the_loader_workers_of_a_gpu_give_the_same_run(cli, scenes, tmp_path, monkeypatch):
    command = ["trainer", "fit", "--data", scenes, *QUICK, "--epochs", 1, "--augment", "wide"]
    cli(*command, "--out", tmp_path / "alone")
    monkeypatch.setattr(loop, "_loader_workers", lambda fabric: 2)
    monkeypatch.setattr(DetectorExamples, "__reduce__", lambda _: pytest.fail("the frames were copied to a worker"))
    cli(*command, "--out", tmp_path / "helped")
    assert same_weights(weights(tmp_path / "alone"), weights(tmp_path / "helped"))


def test_early_stopping_keeps_the_best_epoch(cli, scenes, tmp_path, monkeypatch):
    scores, seen = iter([0.1, 0.5, 0.4, 0.3, 0.9]), []

    def validate(task, model):
        seen.append({name: value.clone() for name, value in model.state_dict().items()})
        return {"AP50": next(scores)}

    monkeypatch.setattr(DetectionTask, "validate", validate)
    assert "no gain for 2" in cli("trainer", "fit", "--data", scenes, *QUICK, "--patience", 2, "--out", tmp_path).err
    assert [same_weights(state, weights(tmp_path)) for state in seen] == [False, True, False, False]


def test_repeats_lengthen_an_epoch_with_new_views_of_each_frame(scenes):
    settings = detector_settings({"from_scratch": True, "imgsz": 96, "repeats": 3})
    examples = DetectionTask(load([scenes]), ["crop"], settings).examples(0)
    assert len({examples[index]["img"].numpy().tobytes() for index in range(len(examples))}) == 3 * 12


def test_a_failed_download_never_falls_back_to_random_weights(cli, scenes, tmp_path, monkeypatch, agent):
    monkeypatch.setattr(starting_model, "COCO_WEIGHTS", f"{agent.url}/no-such-file")
    error = cli("trainer", "fit", "--data", scenes, "--out", tmp_path / "run", code=1).err
    assert "--model yolo11n.pt" in error
    assert "--from-scratch" in error
    assert not (tmp_path / "run").exists()


def test_a_start_file_gives_its_weights_but_not_those_of_other_classes(trained):
    start = weights(trained)
    assert same_weights(
        start, starting_model.starting_model(str(trained / "best.pt"), ["crop", "weed"], False).state_dict()
    )
    other = starting_model.starting_model(str(trained / "best.pt"), ["thistle", "maize"], False).state_dict()
    changed = {name for name in start if not torch.equal(start[name], other[name])}
    assert changed == {f"model.23.cv3.{level}.2.{part}" for level in range(3) for part in ("weight", "bias")}


@pytest.mark.parametrize(
    ("augmentation", "window"),
    [("none", None), ("light", None), ("strong", None), ("wide", None), ("light", 128), ("wide", 128)],
)
def test_labels_follow_the_pixels_through_augmentation(augmentation, window, tmp_path):
    pixels = np.zeros((360, 640, 3), np.uint8)
    pixels[60:100, 400:460] = 255
    files = {
        "classes.txt": "weed",
        "a.png": cv2.imencode(".png", pixels)[1].tobytes(),
        "a.txt": f"0 {430 / 640} {80 / 360} {60 / 640} {40 / 360}",
    }
    size, checked = Size(320, 192), 0
    for seed in range(12):
        examples = DetectorExamples(
            load([write_files(tmp_path, files)]).samples,
            ModelInput(size).from_file,
            size,
            (seed, 0),
            augmentation,
            warp=True,
            window=window,
        )
        image, boxes = examples[0]["img"][0].numpy(), examples[0]["bboxes"].numpy()
        for x, y, width, height in boxes * np.tile(image.shape[::-1], 2):
            inside = image[round(y - height / 2) : round(y + height / 2), round(x - width / 2) : round(x + width / 2)]
            assert (inside > 80).mean() > 0.75
            checked += 1
    assert checked >= 6


def test_two_processes_train_one_model_by_ddp(scenes, tmp_path):
    command = [Path(sys.executable).with_name("trainer"), "fit", "--data", scenes, *map(str, QUICK), "--epochs", "2"]
    done = subprocess.run(
        [*command, "--device", "cpu", "--processes", "2", "--out", tmp_path / "run"],
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    assert "2 x cpu" in done.stderr
    # 12 images in batches of 4, shared between the two.
    assert torch.load(tmp_path / "run" / "resume.state")["updates"] == 2 * 3
    assert load_checkpoint(tmp_path / "run" / "best.pt").names == ["crop", "weed"]


def test_in_bf16_the_labels_and_the_loss_stay_in_fp32(cli, scenes, trained, tmp_path, monkeypatch):
    seen, task_loss = [], DetectionObjective.task_loss

    def spy(objective, head, batch):
        terms = task_loss(objective, head, batch)
        seen.append((head["scores"].dtype, batch["bboxes"].dtype, terms["box"].dtype))
        return terms

    monkeypatch.setattr(DetectionObjective, "task_loss", spy)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": True})
    options = ["--imgsz", 64, "--batch", 12, "--epochs", 1, "--device", "cpu", "--augment", "flips"]
    options += ["--teacher", trained / "best.pt", "--method", "hybrid"]
    cli("trainer", "fit", "--data", scenes, "--from-scratch", *options, "--out", tmp_path)
    assert seen == [(torch.bfloat16, torch.float32, torch.float32)]
    assert all(value.isfinite().all() for value in weights(tmp_path).values())


@pytest.mark.parametrize(("given", "is_settled"), [({}, True), ({"preset": "paper"}, False)], ids=["default", "paper"])
def test_finishing_epochs_learn_with_the_statistics_that_the_device_will_use(given, is_settled, scenes, tmp_path):
    short = {"model": "plain", "imgsz": 64, "epochs": 2, "finishing": 0.5, "batch": 8}
    task, states = DetectionTask(load([scenes]), ["crop"], settings := detector_settings({**given, **short})), []
    task.validate = lambda _: states.append(copy.deepcopy(task.model.model[0].bn.state_dict())) or {"score": 0}
    loop.train(task, settings, tmp_path)
    changed = {name for name, value in states[0].items() if not torch.equal(value, states[1][name])}
    assert states[0]["running_mean"].any()
    assert "weight" in changed
    assert ("running_mean" not in changed) == is_settled
