"""A limit on the size of files stands in for a full disk: writes past it fail in the same way."""

import resource
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from edge_agent.bundles.bundle import STARTER
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.support.access import own_token
from edge_agent.support.files import refuse_existing
from exporters.checkpoint import load_checkpoint
from tests.helpers import JPEG, snapshot, write_files
from trainer.detection import DetectionTask

QUICK = ["--from-scratch", "--imgsz", 64, "--epochs", 2]


def fill_disk(room):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))


@contextmanager
def disk_with(room):
    fill_disk(room)
    try:
        yield
    finally:
        fill_disk(resource.RLIM_INFINITY)


@pytest.mark.parametrize("kind", ["fit", "study"])
def test_training_keeps_its_last_epoch_and_resumes(cli, scenes, tmp_path, monkeypatch, kind):
    study = write_files(tmp_path, {"s.toml": "seeds = [0]\n[arms.a]\nfrom_scratch = true\nimgsz = 64\nepochs = 2"})
    start = ["fit", *QUICK, "--resume"] if kind == "fit" else ["study", study / "s.toml"]
    command, examples = ["trainer", *start, "--data", scenes, "--out", tmp_path / "out"], DetectionTask.examples
    with monkeypatch.context() as patch, disk_with(resource.RLIM_INFINITY):
        patch.setattr(
            DetectionTask, "examples", lambda task, epoch: (epoch and fill_disk(10**6)) or examples(task, epoch)
        )
        assert "File too large" in cli(*command, code=1).err
    assert load_checkpoint(next(tmp_path.rglob("best.pt"))).names == ["crop", "weed"]
    assert "Resuming after epoch 1" in cli(*command).err


@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_an_export_leaves_the_bundle_as_it_was(cli, small_bundle, tmp_path, runtime):
    folder = shutil.copytree(small_bundle, tmp_path / "b")
    before = snapshot(tmp_path)
    with disk_with(max(map(len, before.values())) + 1):
        cli("edge-export", "--format", runtime, "--imgsz", 320, "--out", folder, code=1)
    assert snapshot(tmp_path) == before


def test_a_benchmark_keeps_its_finished_runs(cli, agent, tmp_path):
    options = ["--device", agent.url, "--frames", 2, "--warm-up", 0, "--frame", "640x360"]
    cli("bench", "run", *options, "--runs", 1, "--out", tmp_path / "one")
    with disk_with(next(tmp_path.glob("one/*.json")).stat().st_size + 200):
        cli("bench", "run", *options, "--runs", 3, "--out", tmp_path / "three", code=1)
    assert cli("bench", "compare", *tmp_path.glob("*/*.json")).out.count("1 runs") == 2


def test_a_push_leaves_the_old_model_serving(small_bundle):
    with local_agent("--model", small_bundle) as agent:
        client = Client(agent.url, own_token(), 60_000)
        resource.prlimit(agent.process.pid, resource.RLIMIT_FSIZE, (10**5, 10**5))
        with pytest.raises(AgentError, match=r"507.*unchanged"):
            client.push(STARTER)
        assert client.detect(JPEG).detections


@pytest.mark.parametrize("target", ["file", "folder/file", "folder"])
def test_a_kill_in_the_middle_of_a_write_loses_nothing(tmp_path, target):
    before = snapshot(write_files(tmp_path, {"file": "old", "folder/file": "old"}))
    script = """
import os, pathlib, sys
from edge_agent.support.files import staged
with staged(pathlib.Path(sys.argv[1], "new/first")), staged(pathlib.Path(*sys.argv[1:])) as draft:
    draft.write_text("half")
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path, target]).returncode == -signal.SIGKILL
    assert before.items() <= snapshot(tmp_path).items()
    refuse_existing(tmp_path / "new")  # what the kill left does not block the next try
