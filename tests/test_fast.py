import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from edge_agent.api import Size
from edge_agent.inference.box_branch import BoxBranch, Layer
from exporters.checkpoint import load_checkpoint
from exporters.network import DeviceNetwork
from exporters.tracing import trace
from exporters.yolo import DetectionModel
from tests.conftest import run_program
from tests.helpers import NEWER_SETTINGS, ROOT
from trainer.fast.shapes import STANDARD, TIME_SHARES, description
from trainer.fast.time_share import shape_for
from trainer.starting_model import starting_model

PRUNED = ROOT / "tests/released/pruned.pt"
TINY = ["--imgsz", 64, "--epochs", 1]


def parameters(model):
    return sum(map(torch.numel, model.parameters()))


@pytest.fixture(scope="module")
def fast_run(scenes, tmp_path_factory):
    out = tmp_path_factory.mktemp("runs") / "fast"
    options = ["--fast", "--from-scratch", "--teacher", "starter", "--window", 96, "--epochs", 5, "--lr", 4e-3]
    assert run_program("trainer", "fit", "--data", scenes, *options, "--out", out) == 0
    return out


def test_the_branches_merge_into_a_short_chain_that_gives_the_same_answers(fast_run):
    model, pixels = load_checkpoint(fast_run / "best.pt").model, 255 * torch.rand(1, 3, 64, 96)
    with torch.no_grad():
        apart = model(pixels.flip(1) / 255)[1]["scores"]
    merged = torch.cat([level.flatten(2) for level in DeviceNetwork(model)(pixels)[::2]], 2)
    assert merged.numpy() == pytest.approx(apart.numpy(), abs=1e-3)
    kinds = Counter(node.op_type for node in trace(DeviceNetwork(model), Size(96, 64)).graph.node)
    assert set(kinds) <= {"Cast", "Transpose", "Conv", "Relu", "MaxPool", "Concat", "Resize"}
    assert kinds["Conv"] == 13 + 6 * 3  # the trunk, and three for each level's two branches


@pytest.mark.parametrize("long_side", [320, 640, 1280])
def test_the_student_can_box_a_plant_that_is_two_thirds_of_the_input_wide(long_side):
    head = DetectionModel(description(STANDARD, long_side), verbose=False).model[-1]
    assert 2 * (head.reg_max - 1) * max(head.stride) > 2 / 3 * long_side


def test_a_share_is_of_the_given_models_time(capfd):
    nano, small = (DetectionModel(f"yolo11{size}.yaml", nc=2, verbose=False) for size in "ns")
    assert shape_for(0.3, nano) == STANDARD
    assert TIME_SHARES[shape_for(0.3, small)] > 3 * TIME_SHARES[STANDARD]
    assert shape_for(0.1, DetectionModel(description(STANDARD, 640), verbose=False)) == min(TIME_SHARES)
    assert "no narrower" in capfd.readouterr().err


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
    assert BoxBranch([steps]).edge_logits(0, features, np.flatnonzero(cells)) == pytest.approx(
        dense.numpy()[:, cells], abs=1e-3
    )


def test_a_fast_student_learns_loads_in_plain_ultralytics_and_exports(cli, fast_run, scenes, tmp_path):
    last = json.loads((fast_run / "history.json").read_text())["history"][-1]
    assert "cwd_features" in last["loss"]
    assert last["val"]["weed mAP50"] > 0.3
    script = (
        "import sys, ultralytics; model = ultralytics.YOLO(sys.argv[1]); "
        "assert len(model(sys.argv[2], conf=0.05)[0].boxes) > 3; print(model.names)"
    )
    env = {name: value for name, value in os.environ.items() if name != "ULTRALYTICS_SAFE_LOAD"}
    command = [sys.executable, "-c", script, fast_run / "best.pt", next(scenes.glob("images/test/*"))]
    assert "weed" in subprocess.check_output(command, text=True, env=env)
    cli("edge-export", fast_run / "best.pt", "--format", "ncnn", "--data", scenes, "--out", tmp_path / "b")


def test_a_fast_student_trains_further_on_other_classes(fast_run):
    model = starting_model(str(fast_run / "best.pt"), ["maize", "thistle", "dock"], False)
    assert model.train()(torch.rand(2, 3, 64, 64))["scores"].shape[1] == 3


def test_with_no_trained_model_the_teacher_is_trained_first(cli, scenes, tmp_path):
    command = ["trainer", "fit", "--data", scenes, "--fast", "--model", "starter", *TINY, "--out", tmp_path]
    assert "where its teacher has" in cli(*command).err
    assert (tmp_path / "stock/best.pt").exists(), "the starter knows these classes' names, but not this field"
    assert "Epoch 1/1" not in cli(*command, "--resume").err
    assert "fast_share was None, not 0.5" in cli(*command, "--resume", "--fast-share", 0.5, code=1).err


@pytest.mark.parametrize(("options", "knows_plants"), [([], True), (["--from-scratch"], False)])
def test_the_student_starts_from_the_starter_unless_told_not_to(cli, scenes, tmp_path, options, knows_plants):
    barely = ["--imgsz", 320, "--epochs", 1, "--lr", 1e-6]
    cli("trainer", "fit", "--data", scenes, "--fast", "--teacher", "starter", *barely, *options, "--out", tmp_path)
    (epoch,) = json.loads((tmp_path / "history.json").read_text())["history"]
    assert (epoch["val"]["plant AP50"] > 0.3) == knows_plants


def test_a_trained_model_teaches_as_it_is(cli, scenes, trained, tmp_path):
    options = ["--fast", "--model", trained / "best.pt", "--fast-share", 0.1, *TINY]
    assert "0.09 of the model's time" in cli("trainer", "fit", "--data", scenes, *options, "--out", tmp_path).err
    assert not (tmp_path / "stock").exists()


def test_a_run_that_the_first_release_left_after_pruning_goes_on(cli, scenes, trained, tmp_path):
    command = ["trainer", "fit", "--data", scenes, "--fast", "--model", trained / "best.pt", *TINY]
    cli(*command, "--out", tmp_path / "new")
    recipe = json.loads((tmp_path / "new/fast.json").read_text()) | {"fast_share": 0.4}
    recipe = {key: value for key, value in recipe.items() if key not in NEWER_SETTINGS}
    (old := tmp_path / "old").mkdir()
    (old / "fast.json").write_text(json.dumps(recipe))
    shutil.copy(PRUNED, old / "pruned.pt")
    cli(*command, "--out", old, "--resume")
    pruned, stock = (load_checkpoint(file).model for file in (PRUNED, trained / "best.pt"))
    assert parameters(load_checkpoint(old / "best.pt").model) == parameters(pruned) < parameters(stock) / 2
