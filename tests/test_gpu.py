"""What needs a real NVIDIA GPU, but no TensorRT."""

import copy
import json

import numpy as np
import pytest
import torch
from cuda.bindings import driver

from edge_agent.errors import ModelError
from edge_agent.inference.tensorrt import open_gpu
from exporters.yolo import DetectionModel
from tests.helpers import SMALL_LEAF
from trainer.replay import Replayed

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")


@pytest.mark.parametrize("can_be_captured", [True, False])
@pytest.mark.parametrize("library", ["cuda-bindings", "pycuda"])
def test_recorded_work_carries_each_new_frame_through_the_gpu(monkeypatch, library, can_be_captured):
    pytest.importorskip({"cuda-bindings": "cuda.bindings"}.get(library, library))
    monkeypatch.setenv("WEEDSIGHT_CUDA", library)
    gpu, calls = open_gpu(), []
    source, target = (gpu.allocate((1, 2160, 3840, 3), np.uint8) for _ in range(2))

    def enqueue():
        calls.append(1)
        gpu.upload(source)
        statuses = [driver.cuMemcpyDtoDAsync(target.address, source.address, source.host.nbytes, gpu.stream)]
        if not can_be_captured:
            statuses.append(driver.cuStreamSynchronize(gpu.stream))
        if any(status != driver.CUresult.CUDA_SUCCESS for (status,) in statuses):
            raise ModelError("the stand-in for an engine failed")
        gpu.download(target)

    launch = gpu.record(enqueue)
    calls.clear()
    for seed in range(5):
        source.host[:] = np.random.default_rng(seed).integers(0, 256, source.host.shape, np.uint8)
        launch()
        gpu.wait()
        assert np.array_equal(target.host, source.host)
    assert len(calls) == (0 if library == "cuda-bindings" and can_be_captured else 5)


def test_a_replayed_step_is_the_same_step(monkeypatch):
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    torch.manual_seed(0)
    plain = DetectionModel("yolo11n.yaml", nc=2, verbose=False).cuda().train()
    twin = copy.deepcopy(plain)
    replayed, calls = Replayed(twin, batch=4), []
    twin.register_forward_hook(lambda *_: calls.append(1))
    steps = [(4, 128, True), (4, 128, False), (3, 128, True), (4, 160, True), (4, 160, False), (4, 160, True)]
    for number, (count, side, is_new) in enumerate(steps, 1):
        for layer in (*plain.modules(), *twin.modules()):
            if number == len(steps) and isinstance(layer, torch.nn.BatchNorm2d):
                layer.eval()  # as in the finishing epochs
        pixels, gradients = torch.rand(count, 3, side, side, device="cuda"), []
        calls.clear()
        for model, forward in ((plain, plain), (twin, replayed)):
            model.zero_grad()
            head = forward(pixels)
            sum(one.square().mean() for one in (head["boxes"], head["scores"], *head["feats"])).backward()
            del head
            gradients.append(torch.cat([one.grad.flatten() for one in model.parameters() if one.requires_grad]))
        assert (gradients[0] - gradients[1]).norm() < 1e-2 * gradients[0].norm()
        torch.testing.assert_close(twin.state_dict(), plain.state_dict(), rtol=1e-3, atol=1e-4)
        assert bool(calls) == is_new


def test_a_detector_trained_on_the_gpu_scores_the_same_on_the_cpu(cli, trained, scenes):
    best = max(
        (row["val"] for row in json.loads((trained / "history.json").read_text())["history"]),
        key=lambda val: val["plant AP50"],
    )
    scores = json.loads(cli("trainer", "eval", trained / "best.pt", "--data", scenes, "--split", "val", "--json").out)
    assert 0.3 < scores["mean"]["ap50"] == pytest.approx(best["weed mAP50"], abs=0.01)


@pytest.mark.parametrize("options", [["--method", "hybrid"], ["--method", "cwd", "--fast"]])
def test_distillation_runs_on_the_gpu(cli, trained, scenes, tmp_path, options):
    start = ["--model", trained / "best.pt", "--teacher", trained / "best.pt", "--epochs", 3, "--batch", 4]
    # The same frames in each epoch: zoomed at random, they move CWD's loss more than a few steps of learning do.
    start += ["--augment", "none", "--repeats", 8]
    assert "1 x cuda" in cli("trainer", "fit", "--data", scenes, *start, *options, "--out", tmp_path / "run").err
    first, _, last = (row["loss"] for row in json.loads((tmp_path / "run/history.json").read_text())["history"])
    assert last["cwd_features"] < first["cwd_features"]


def test_a_classifier_trains_on_the_gpu(cli, leaves, tmp_path):
    options = [*SMALL_LEAF, "--from-scratch", "--epochs", 2, "--out", tmp_path / "run"]
    assert "1 x cuda" in cli("trainer", "leaf", "--data", leaves, *options).err
    online, offline = (row["loss"] for row in json.loads((tmp_path / "run/history.json").read_text())["history"])
    assert (set(online), set(offline)) == ({"hard", "teacher", "features"}, {"hard", "soft"})
