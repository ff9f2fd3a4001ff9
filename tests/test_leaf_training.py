import json
import math

import pytest
import timm
import torch
from PIL import Image

from edge_agent.api import Size
from edge_agent.imaging import decoding
from exporters.checkpoint import load_checkpoint
from exporters.leaf_checkpoint import new_resnet, normalised
from groundtruth.loading import load
from tests.helpers import SMALL_LEAF, leaf_photo, write_files
from trainer.leaf.examples import LeafExamples, reduced
from trainer.leaf.objective import LeafObjective, feature_loss, soft_loss, with_features
from trainer.leaf.starting_model import starting_model
from trainer.leaf.task import LeafTask

PIXELS = torch.randint(0, 256, (2, 3, 64, 64), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))


def test_features_are_taken_before_the_se_step():
    network = starting_model("seresnet18", 3, from_scratch=False).eval()
    _, features = with_features(network, PIXELS)
    block = network.layer1[0]
    entering = network.maxpool(network.act1(network.bn1(network.conv1(normalised(PIXELS)))))
    before = block.bn2(block.conv2(block.act1(block.bn1(block.conv1(entering)))))
    assert len(features) == 8
    assert torch.allclose(features[0], before, atol=1e-5)
    assert not torch.allclose(features[0], block.se(before), atol=1e-2)


def test_an_se_network_starts_as_its_resnet_and_its_gates_can_learn():
    ours = starting_model("seresnet18", 3, from_scratch=False).eval()
    features = ours.forward_features(normalised(PIXELS))
    plain = timm.create_model("resnet18", pretrained=True).eval()
    assert torch.allclose(features, plain.forward_features(normalised(PIXELS)), atol=1e-4)
    features.sum().backward()
    assert ours.layer4[0].se.fc2.weight.grad.abs().max() > 0


def test_the_losses_match_their_formulas():
    student = [torch.tensor([[1.0, 3.0]], requires_grad=True), torch.zeros(1, 4)]
    teacher = [torch.zeros(1, 2, requires_grad=True), torch.full((1, 4), 2.0)]
    (loss := feature_loss(student, teacher)).backward()
    assert (loss.item(), teacher[0].grad) == ((1 + 9) / 2 + 4, None)
    divergence = 0.75 * math.log(0.75 / 0.5) + 0.25 * math.log(0.25 / 0.5)
    assert soft_loss(torch.zeros(2, 2), torch.tensor([[0.75, 0.25]] * 2)).item() == pytest.approx(divergence)


def test_the_offline_stage_pulls_towards_30_percent_soft_and_70_percent_hard_labels():
    network, soft = new_resnet("seresnet18", 2).eval(), torch.tensor([[0.6, 0.4]] * 2)
    terms = LeafObjective(network, None, 1, 0)({"view": PIXELS, "label": torch.tensor([0, 0]), "soft_labels": soft})
    sum(terms.values()).backward()
    answer = network(normalised(PIXELS)).softmax(1).mean(0)
    assert network.fc.bias.grad.tolist() == pytest.approx((answer - torch.tensor([0.88, 0.12])).tolist(), abs=1e-5)


def test_the_two_views_differ_in_looks_but_line_up(leaves):
    dataset = load([leaves])
    spotted = [sample for sample in dataset.samples if sample.image.parent.name == "rust"]
    for example in (LeafExamples(spotted, Size(64, 64), (0, 0), True, None)[index] for index in range(10)):
        reds = torch.stack([example[view][0].flatten().float() for view in ("view", "teacher_view")])
        assert 0.85 < torch.corrcoef(reds)[0, 1] < 1


def test_large_photos_are_decoded_once(tmp_path, monkeypatch):
    photos = {f"{name}/a.jpg": leaf_photo(name, 0, (4000, 2672)) for name in ("rust", "healthy")}
    samples, size = load([write_files(tmp_path, photos)]).samples, Size(64, 64)
    copies = reduced(samples, size)
    assert [decoding.image_size(copy.image) for copy in copies] == [size] * 2
    monkeypatch.setattr(decoding, "decode", None)
    assert [copy.image for copy in reduced(samples, size)] == [copy.image for copy in copies]


def test_hsd_runs_both_stages_learns_and_eval_draws_it(cli, leaf_run, leaves, tmp_path):
    history = json.loads((leaf_run / "history.json").read_text())["history"]
    assert [list(epoch["loss"]) for epoch in history] == [["hard", "teacher", "features"]] * 2 + [["hard", "soft"]] * 2
    assert "weighted mean" in cli("trainer", "eval", leaf_run / "best.pt", "--data", leaves, "--out", tmp_path).out
    assert json.loads((tmp_path / "scores.json").read_text())["accuracy"] > 0.9
    assert all(Image.open(tmp_path / name).width > 400 for name in ("roc.png", "confusion.png"))


def test_a_run_resumed_in_the_offline_stage_is_the_same_run(cli, leaf_run, leaves, tmp_path, monkeypatch):
    command, examples = ["trainer", "leaf", "--data", leaves, *SMALL_LEAF, "--epochs", 4], LeafTask.examples

    def stop_before_the_last(task, epoch):
        if epoch == 3:
            raise OSError("Power cut")
        return examples(task, epoch)

    with monkeypatch.context() as patch:
        patch.setattr(LeafTask, "examples", stop_before_the_last)
        cli(*command, "--out", tmp_path, code=1)
    cli(*command, "--out", tmp_path, "--resume")
    whole, resumed = (load_checkpoint(run / "best.pt").model.state_dict() for run in (leaf_run, tmp_path))
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--model", "resnet18"], "lacks"), (["--model", "sehf-hub:x/y"], "must be"), (["--epochs", 1], "2 epochs")],
)
def test_bad_settings(cli, leaves, tmp_path, options, cause):
    assert cause in cli("trainer", "leaf", "--data", leaves, *options, "--out", tmp_path, code=1).err


def test_a_study_compares_methods(cli, leaves, tmp_path):
    text = """task = "classify"
seeds = [0]
student = {imgsz = 64, epochs = 2, freeze = 3}
arms = {resnet = {model = "resnet18", method = "none"}, kd = {model = "seresnet18", method = "kd"}}"""
    study = write_files(tmp_path, {"s.toml": text}) / "s.toml"
    assert "test accuracy" in cli("trainer", "study", study, "--data", leaves, "--out", tmp_path / "out").out
    assert "mildew &lt;b&gt;" in (tmp_path / "out/report.html").read_text()
    history = json.loads((tmp_path / "out/kd/seed0/history.json").read_text())["history"]
    assert [list(epoch["loss"]) for epoch in history] == [["hard", "teacher"], ["hard", "soft"]]
