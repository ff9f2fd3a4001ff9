"""Every kind of model that --model takes: it trains, teaches and learns."""

import json

import numpy as np
import pytest
import torch

from edge_agent.api import Size
from edge_agent.bundles.bundle import STARTER
from edge_agent.imaging.model_input import ModelInput
from exporters.checkpoint import STARTER_CHECKPOINT, Checkpoint, load_checkpoint
from exporters.source import open_source
from exporters.timm_checkpoint import TimmCheckpoint
from exporters.timm_detector import TimmDetector
from exporters.yolo import DetectionModel, layers
from groundtruth.loading import load
from tests.helpers import SCENE
from trainer.detection import DetectionTask
from trainer.settings import detector_settings
from trainer.starting_model import starting_model

NAMES, INPUT = ["crop", "weed"], ModelInput(Size(96, 64))
TINY = ["--imgsz", 96, "--epochs", 1, "--batch", 12]


def losses(run):
    return set(json.loads((run / "history.json").read_text())["history"][0]["loss"])


def test_the_starters_checkpoint_is_the_shipped_model():
    checkpoint, bundle = load_checkpoint(STARTER_CHECKPOINT), open_source(STARTER)
    assert (checkpoint.names, checkpoint.crops, checkpoint.input) == (
        bundle.classes,
        bundle.crops,
        bundle.trained_input,
    )
    pixels = np.ascontiguousarray(SCENE.pixels[:384, :640])
    ours, shipped = (model.pipeline(checkpoint.input).runtime.run(pixels) for model in (checkpoint, bundle))
    for mine, theirs in zip(ours, shipped, strict=True):
        assert np.abs(mine - theirs).max() < 0.1


def test_the_starter_learns_other_classes_with_no_download(cli, scenes, tmp_path):
    renames = ["--rename", "crop=maize", "--rename", "weed=thistle", "--crop", "maize"]
    options = ["--model", "starter", "--window", 96, "--epochs", 2]
    cli("trainer", "fit", "--data", scenes, *renames, *options, "--out", tmp_path)
    assert load_checkpoint(tmp_path / "best.pt").names == ["maize", "thistle"]
    assert json.loads((tmp_path / "history.json").read_text())["history"][-1]["val"]["weed mAP50"] > 0.5


def test_yolo26_and_yolov8_train_teach_and_learn_by_name(cli, scenes, tmp_path):
    def fit(name, model, *options):
        options = ["--model", model, "--from-scratch", *TINY, *options]
        cli("trainer", "fit", "--data", scenes, *options, "--out", tmp_path / name)
        return losses(tmp_path / name)

    assert fit("a", "yolo26n", "--teacher", "starter") >= {"box", "l1", "one_to_one", "cwd_features"}
    assert fit("b", "yolov8n", "--teacher", tmp_path / "a/best.pt", "--method", "mgd") == {"box", "cls", "dfl", "mgd"}
    assert "score_weighted" in fit("c", "plain", "--teacher", tmp_path / "b/best.pt", "--method", "ultralytics")


@pytest.mark.parametrize("names", [NAMES, ["maize"]])
def test_a_start_file_keeps_its_activations(names, tmp_path):
    model = DetectionModel("yolo11n.yaml", nc=2, verbose=False)
    next(layer for layer in model.modules() if isinstance(layer, layers.SPPF)).cv1.act = torch.nn.Hardswish()
    Checkpoint(model, NAMES, INPUT, []).save(tmp_path / "old.pt")
    started = starting_model(str(tmp_path / "old.pt"), names, False)
    assert list(map(type, started.modules())) == list(map(type, model.modules()))


@pytest.mark.parametrize("name", ["yolo11n", "yolo26n"])
def test_a_class_branch_made_for_80_classes_is_narrowed_for_two(name, tmp_path):
    coco = DetectionModel(f"{name}.yaml", nc=80, verbose=False)
    Checkpoint(coco, list(map(str, range(80))), INPUT, []).save(tmp_path / "coco.pt")
    started = starting_model(str(tmp_path / "coco.pt"), NAMES, False).state_dict()
    DetectionModel(f"{name}.yaml", nc=2, verbose=False).load_state_dict(started)
    assert torch.equal(started["model.23.cv2.0.0.conv.weight"], coco.model[23].cv2[0][0].conv.weight)


def test_a_model_with_a_coarser_level_gets_an_input_that_fits_it(cli, scenes, tmp_path):
    Checkpoint(DetectionModel("yolov8n-p6.yaml", nc=2, verbose=False), NAMES, INPUT, []).save(tmp_path / "p6.pt")
    command = ["trainer", "fit", "--data", scenes, "--model", tmp_path / "p6.pt", *TINY, "--out", tmp_path / "run"]
    assert "the student's have 8, 16, 32, 64" in cli(*command, "--teacher", "starter", code=1).err
    assert "at 128x64" in cli(*command).err


def test_a_pretrained_backbone_trains_gently_and_keeps_its_first_stage(cli, scenes, tmp_path):
    cli("trainer", "fit", "--data", scenes, "--model", "timm:resnet18.a1_in1k", *TINY, "--out", tmp_path)
    before = TimmDetector("resnet18.a1_in1k", 2, pretrained=True).backbone
    checkpoint = load_checkpoint(tmp_path / "best.pt")
    assert 1 < checkpoint.plant_sizes.median < 20  # pixels, of an input 96 wide
    after = checkpoint.model.backbone
    assert torch.allclose(before.layer1[1].conv2.weight, after.layer1[1].conv2.weight)
    assert 0 < (before.layer2[0].conv1.weight - after.layer2[0].conv1.weight).abs().max() < 0.01
    groups = torch.load(tmp_path / "resume.state")["optimiser"]["param_groups"]
    assert min(group["lr"] for group in groups) == pytest.approx(max(group["lr"] for group in groups) / 4)


@pytest.mark.parametrize(
    ("backbone", "method"),
    [
        ("test_resnet", "cwd"),
        ("test_convnext", "mgd"),
        ("test_vit", "hybrid"),
        ("vit_small_patch14_dinov2", "ultralytics"),
        ("swin_tiny_patch4_window7_224", "cwd"),
    ],
)
def test_any_kind_of_backbone_teaches_by_any_method(backbone, method, scenes, tmp_path):
    TimmCheckpoint(TimmDetector(backbone, 2), NAMES, INPUT, []).save(tmp_path / "t.pt")
    settings = detector_settings({"model": "plain", "imgsz": 96, "teacher": tmp_path / "t.pt", "method": method})
    task = DetectionTask(load([scenes]), ["crop"], settings)
    examples = task.examples(0)
    terms = task.objective(task.collate([examples[0], examples[1]]))
    sum(term for name, term in terms.items() if name not in ("box", "cls", "dfl")).backward()
    assert 0 < task.model.model[0].conv.weight.grad.norm() < float("inf")


@pytest.mark.parametrize(
    ("model", "cause"),
    [("timm:resnet19", "no model called"), ("timm:hf-hub:timm/resnet18", "no model called"), ("yolo12n", "yolo26")],
)
def test_an_unknown_model_is_refused(model, cause, cli, scenes, tmp_path):
    assert cause in cli("trainer", "fit", "--data", scenes, "--model", model, "--out", tmp_path, code=1).err
