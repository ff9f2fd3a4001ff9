import json
import math
import shutil
from types import SimpleNamespace

import pytest
import torch

from edge_agent.api import Size
from edge_agent.imaging.model_input import ModelInput
from exporters.checkpoint import Checkpoint, load_checkpoint
from exporters.yolo import DetectionModel
from groundtruth.loading import load
from trainer import loop
from trainer.detection import DetectionTask
from trainer.distil import Outputs
from trainer.distil.cwd import ChannelWise, channel_wise_divergence
from trainer.distil.mgd import MaskedGenerative
from trainer.distil.score_weighted import ScoreWeighted
from trainer.distil.teacher import Teacher
from trainer.settings import detector_settings

INPUT = ModelInput(Size(96, 64))
QUICK = {"from_scratch": True, "imgsz": 96, "batch": 4, "epochs": 2}


def untrained_teacher(path, size="s", names=("crop", "weed")):
    torch.manual_seed(1)
    model = DetectionModel(f"yolo11{size}.yaml", nc=len(names), verbose=False).train()
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    model(torch.rand(4, 3, 64, 96))  # so that BatchNorm keeps the features from fading out
    Checkpoint(model, list(names), INPUT, []).save(path)
    return path


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    return untrained_teacher(tmp_path_factory.mktemp("teacher") / "s.pt")


def test_cwd_matches_its_formula():
    # At T = 2 the teacher's first channel is (3/4, 1/4) and the student's (1/2, 1/2). The second channels agree.
    teacher = torch.tensor([[[[2 * math.log(3), 0]], [[5.0, 7.0]]]])
    student = torch.tensor([[[[1.0, 1.0]], [[0.0, 2.0]]]])
    expected = 2**2 * (0.75 * math.log(1.5) + 0.25 * math.log(0.5)) / 2
    assert channel_wise_divergence(student, teacher, 2).item() == pytest.approx(expected)
    assert channel_wise_divergence(student.repeat(3, 1, 1, 1), teacher.repeat(3, 1, 1, 1), 2).item() == pytest.approx(
        expected
    )

    method = ChannelWise([(2, 2)] * 2, 2, feature_weight=50, logit_weight=3)
    for adapter in method.adapters:
        torch.nn.init.dirac_(adapter.weight)
    terms = method(Outputs([student] * 2, [student]), Outputs([teacher] * 2, [teacher]))
    assert {name: term.item() for name, term in terms.items()} == pytest.approx(
        {"cwd_features": 100 * expected, "cwd_logits": 3 * expected}
    )


def test_mgd_matches_its_formula():
    method = MaskedGenerative([(3, 3)], alpha=2e-5, masked_share=0.3)
    for layer in method.modules():
        if isinstance(layer, torch.nn.Conv2d):
            torch.nn.init.dirac_(layer.weight)
            torch.nn.init.zeros_(layer.bias)
    seen = []
    method.generators[0].register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0]))
    torch.manual_seed(0)
    loss = method(Outputs([torch.ones(2, 3, 40, 40)], []), Outputs([torch.full((2, 3, 40, 40), 3.0)], []))["mgd"]
    hidden = seen[0] == 0
    assert (hidden == hidden[:, :1]).all(), "one mask for all channels"
    assert hidden.float().mean().item() == pytest.approx(0.3, abs=0.03)
    assert loss.item() == pytest.approx(2e-5 * (9 * hidden.sum() + 4 * (~hidden).sum()).item() / 2)


def test_the_peer_loss_is_ultralytics_own():
    from ultralytics.nn.distill_model import DistillationModel

    torch.manual_seed(0)
    method, student, teacher, logits = (
        ScoreWeighted([(4, 6)], 6),
        torch.randn(2, 4, 5, 3),
        torch.randn(2, 6, 5, 3),
        torch.randn(2, 2, 5, 3),
    )
    scores = [logits.flatten(2).sigmoid().amax(1, keepdim=True)]
    theirs = 6 * DistillationModel.loss_sl2(None, method.adapters[0](student), teacher, 0, scores)
    assert method(Outputs([student], []), Outputs([teacher], [logits]))["score_weighted"].item() == pytest.approx(
        theirs.item()
    )


@pytest.mark.parametrize(
    ("method", "terms"),
    [
        ("cwd", {"cwd_features", "cwd_logits"}),
        ("mgd", {"mgd"}),
        ("hybrid", {"cwd_features", "cwd_logits", "mgd"}),
        ("ultralytics", {"score_weighted"}),
    ],
)
def test_adapters_learn_the_teacher_does_not_and_the_student_is_plain(method, terms, scenes, teacher, tmp_path):
    settings = detector_settings({**QUICK, "teacher": teacher, "method": method, "weight_decay": 0})
    task = DetectionTask(load([scenes]), ["crop"], settings)
    parts = {"adapters": task.objective.methods, "teacher": task.objective.teacher.model}
    before = {name: {key: value.clone() for key, value in part.state_dict().items()} for name, part in parts.items()}
    history = loop.train(task, settings, tmp_path, "cpu")

    unchanged = {
        name: [torch.equal(value, before[name][key]) for key, value in part.state_dict().items()]
        for name, part in parts.items()
    }
    assert not any(unchanged["adapters"])
    assert all(unchanged["teacher"])
    assert not any(layer.training for layer in parts["teacher"].modules())
    assert set(history[0]["loss"]) == {"box", "cls", "dfl", *terms}
    student, baseline = load_checkpoint(tmp_path / "best.pt").model, DetectionModel("yolo11n.yaml", nc=2, verbose=False)
    assert [(name, value.shape) for name, value in student.named_parameters()] == [
        (name, value.shape) for name, value in baseline.named_parameters()
    ]


def test_one_seed_starts_every_method_from_the_same_student(scenes, teacher):
    alone, taught = (
        DetectionTask(load([scenes]), [], detector_settings(QUICK | more)).model
        for more in ({}, {"teacher": teacher, "method": "mgd"})
    )
    assert all(map(torch.equal, alone.parameters(), taught.parameters()))


def test_a_teacher_with_other_classes_is_refused(cli, scenes, tmp_path):
    other = untrained_teacher(tmp_path / "other.pt", "n", ("maize", "weed"))
    command = ["trainer", "fit", "--data", scenes, "--from-scratch", "--out", tmp_path / "run", "--teacher", other]
    assert "The teacher knows maize, weed" in cli(*command, "--method", "cwd", code=1).err
    assert "both a teacher and a method" in cli(*command[:-2], "--method", "cwd", code=1).err


def test_a_teachers_classes_are_matched_by_name(teacher):
    pixels = torch.randint(256, (1, 3, 64, 96), dtype=torch.uint8)
    straight, swapped = (
        Teacher(teacher, names, INPUT)(pixels).logits[0] for names in (["crop", "weed"], ["weed", "crop"])
    )
    assert torch.equal(straight, swapped.flip(1))
    assert not torch.equal(straight, swapped)


def test_a_long_runs_teacher_is_compiled_and_gives_what_torch_gives(teacher, monkeypatch):
    pixels = torch.randint(256, (3, 3, 64, 96), dtype=torch.uint8)
    short, long = (Teacher(teacher, ["weed", "crop"], INPUT, frames) for frames in (10, 10**6))
    expected = short(pixels)
    long(pixels[:1])
    monkeypatch.setattr(long.model, "forward", None)
    torch.testing.assert_close(long(pixels), expected, atol=2e-3, rtol=1e-3)


def test_a_teacher_that_cannot_be_compiled_still_teaches(teacher, capfd):
    pixels, long = (
        torch.randint(256, (1, 3, 64, 96), dtype=torch.uint8),
        Teacher(teacher, ["crop", "weed"], INPUT, 10**6),
    )
    long.model.model[0].register_forward_hook(lambda *seen: torch.special.bessel_j0(seen[-1]))  # ONNX has none
    assert long(pixels).logits[0].shape == (1, 2, 8, 12)
    (said,) = capfd.readouterr().err.splitlines()
    assert "runs in torch" in said
    assert "bessel_j0" in said


def test_the_cache_runs_the_teacher_once_per_input_and_changes_no_loss(
    cli, scenes, teacher, tmp_path, own_home, monkeypatch
):
    computed, compute = [], Teacher._compute
    monkeypatch.setattr(Teacher, "_compute", lambda self, pixels: computed.append(len(pixels)) or compute(self, pixels))

    def fit(name, *options):
        computed.clear()
        command = ["--data", scenes, "--from-scratch", "--imgsz", 96, "--epochs", 2, "--batch", 12, "--augment", "none"]
        cli("trainer", "fit", *command, "--teacher", teacher, "--method", "cwd", "--out", tmp_path / name, *options)
        return sum(computed), json.loads((tmp_path / name / "history.json").read_text())["history"][0]["loss"]

    uncached, filling, cached = fit("a", "--no-teacher-cache"), fit("b"), fit("c")
    assert (uncached[0], filling[0], cached[0]) == (24, 12, 0)
    assert cached[1] == filling[1] == pytest.approx(uncached[1], rel=0.01)
    assert fit("d", "--seed", 1, "--temperature", 4)[0] == 0
    assert 0 < fit("e", "--augment", "flips")[0] < 24  # only the views that are new

    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert fit("f", "--imgsz", 128)[0] == 24


def test_the_paper_preset_is_the_published_recipe_and_can_be_overridden():
    paper = detector_settings({"preset": "paper", "epochs": 3, "lr": None})
    assert (paper.epochs, paper.patience, paper.batch, paper.lr, paper.weight_decay, paper.augment) == (
        3,
        20,
        32,
        1e-3,
        5e-3,
        "none",
    )
