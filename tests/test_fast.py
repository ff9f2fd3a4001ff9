import json
import os
import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from edge_agent.inference.box_branch import BoxBranch, Layer
from exporters.checkpoint import load_checkpoint
from exporters.network import DeviceNetwork
from exporters.yolo import DetectionModel, layers
from trainer.fast.channels import Channels
from trainer.fast.pruning import choose_channels, weights_in


def without_attention(name):
    torch.manual_seed(0)
    model = DetectionModel(f"{name}.yaml", nc=2, verbose=False)
    next(block for block in model.modules() if isinstance(block, layers.C2PSA)).m = torch.nn.Sequential()
    return model


@pytest.mark.parametrize("name", ["yolo11n", "yolo11m"])
def test_cutting_channels_that_are_always_zero_changes_nothing(name):
    model, pixels = without_attention(name), 255 * torch.rand(2, 3, 64, 64)
    channels = Channels(model)
    kept = {group: torch.randperm(group.size)[: group.size // 2].sort().values for group in channels.groups}
    with torch.no_grad():
        for group in channels.groups:
            for norm, start in group.norms:
                norm.momentum = 1.0
                norm.weight[start : start + group.size] *= torch.isin(torch.arange(group.size), kept[group])
        model.train()(pixels / 255)  # sets the statistics, so that values do not fade layer by layer
        before, size = DeviceNetwork(model)(pixels), sum(map(torch.numel, model.parameters()))
        channels.keep(kept)
        after = DeviceNetwork(model)(pixels)
    assert sum(map(torch.numel, model.parameters())) < 0.3 * size
    for old, new in zip(before, after, strict=True):
        assert (old - new).abs().max() < 0.02 * old.std(dim=(0, 2, 3)).mean()


def test_of_equally_important_channels_the_slow_ones_go():
    model = without_attention("yolo11n")
    channels, slow = Channels(model), model.model[19].m[0].cv1.conv
    times = {one.conv: (1000 if one.conv is slow else 1) / weights_in(one, {}) for one in channels.wirings}
    scores = {group: torch.linspace(1, 2, group.size) for group in channels.groups}
    kept = choose_channels(channels, scores, times, 900, dict.fromkeys(scores, 8))
    (cut,) = (group for group in kept if len(kept[group]) < group.size)
    assert cut.norms[0][0] is model.model[19].m[0].cv1.bn
    assert kept[cut].tolist() == list(range(8, 32))


@given(st.integers(0, 10_000), st.integers(1, 9), st.integers(1, 9))
def test_the_box_branch_at_a_few_cells_is_the_convolutions_there(seed, height, width):
    random = np.random.default_rng(seed)

    def values(*shape):
        return random.normal(size=shape).astype(np.float32)

    steps = [Layer(values(3, 3, 5, 6), values(6), "silu"), Layer(values(3, 3, 6, 7), values(7), "relu")]
    steps.append(Layer(values(1, 1, 7, 8), values(8), "none"))
    cells, features = random.random((height, width)) < 0.15, values(5, height, width)
    cells.flat[seed % cells.size] = True
    dense = torch.from_numpy(features)
    for step, activation in zip(steps, (torch.nn.SiLU(), torch.relu, torch.clone), strict=True):
        weight = torch.from_numpy(step.weight).permute(3, 2, 0, 1)
        dense = activation(torch.nn.functional.conv2d(dense, weight, torch.from_numpy(step.bias), padding="same"))
    assert BoxBranch([steps]).edge_logits(0, features, cells) == pytest.approx(dense.numpy()[:, cells], abs=1e-3)


def test_a_fast_student_is_smaller_loads_in_plain_ultralytics_and_exports(cli, trained, scenes, tmp_path):
    run, options = tmp_path / "run", ["--fast", "--window", 96, "--epochs", 2, "--imgsz", 320]
    command = ["trainer", "fit", "--data", scenes, "--model", trained / "best.pt", *options, "--out", run]
    assert "The fast student on val" in cli(*command).err
    stock, fast = (load_checkpoint(folder / "best.pt").model for folder in (trained, run))
    assert sum(map(torch.numel, fast.parameters())) < 0.6 * sum(map(torch.numel, stock.parameters()))
    assert not any(isinstance(layer, torch.nn.SiLU) for layer in fast.modules())
    assert "cwd_features" in json.loads((run / "history.json").read_text())["history"][0]["loss"]
    assert "Pruning" not in cli(*command, "--resume").err
    assert "fast_share was 0.4" in cli(*command, "--resume", "--fast-share", 0.5, code=1).err

    script = (
        "import sys, numpy, ultralytics; print(ultralytics.YOLO(sys.argv[1])(numpy.zeros((64, 64, 3), 'u1'))[0].names)"
    )
    env = {name: value for name, value in os.environ.items() if name != "ULTRALYTICS_SAFE_LOAD"}
    assert "weed" in subprocess.check_output([sys.executable, "-c", script, run / "best.pt"], text=True, env=env)
    cli("edge-export", run / "best.pt", "--format", "ncnn", "--out", tmp_path / "b")


def test_with_no_trained_model_the_stock_one_is_trained_first(cli, scenes, tmp_path):
    cli("trainer", "fit", "--data", scenes, "--fast", "--from-scratch", "--imgsz", 64, "--epochs", 1, "--out", tmp_path)
    assert (tmp_path / "best.pt").stat().st_size < 0.6 * (tmp_path / "stock/best.pt").stat().st_size
