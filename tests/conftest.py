import fcntl
import importlib
import os
import shutil
import sys
import tempfile

import pytest
from hypothesis import settings

# Before the project is imported: tests never touch the user's token, devices or caches.
os.environ["WEEDSIGHT_HOME"] = _HOME = tempfile.mkdtemp(prefix="weedsight-tests-")
os.environ["COLUMNS"] = "200"
# Tests run several processes at once, and threads that spin would starve each other.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")

from edge_agent.bundles.bundle import STARTER
from edge_agent.client.local_agent import local_agent
from groundtruth.writing import write_scenes
from tests.helpers import RIG, SMALL, SMALL_LEAF, SPOTS, UNTUNED, Outcome, leaf_photo, write_files

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

_PROGRAMS = {"trainer": "trainer", "edge-export": "exporters", "edge-agent": "edge_agent", "bench": "bench"}


def pytest_configure(config):
    # The agent and its workers are processes of their own, where a deprecated call must fail too.
    os.environ["PYTHONWARNINGS"] = ",".join(config.getini("filterwarnings"))


def pytest_unconfigure():
    shutil.rmtree(_HOME, ignore_errors=True)


def run_program(program, *arguments):
    # Ultralytics' predict leaves torch on one thread, and a training's result would then depend on the tests' order.
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", [program, *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            importlib.import_module(f"{_PROGRAMS[program]}.cli").main()
    return ended.value.code


def made_once(tmp_path_factory, name, *command):
    """The command's --out. The first of pytest's workers to need it runs the command, and the others wait."""
    own = tmp_path_factory.getbasetemp()
    out = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name
    with out.with_name(f"{name}.done").open("a") as done:
        fcntl.flock(done, fcntl.LOCK_EX)
        if not done.seek(0, os.SEEK_END):
            assert run_program(*command, "--out", out) == 0
            done.write("yes")
    return out


@pytest.fixture
def cli(capfd):
    """Runs a command in this process, which saves importing torch each time."""

    def run(program, *arguments, code=0):
        capfd.readouterr()
        outcome = Outcome(run_program(program, *arguments), *capfd.readouterr())
        assert outcome.code == code, outcome.out + outcome.err
        return outcome

    return run


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("WEEDSIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def scenes(tmp_path_factory):
    root = tmp_path_factory.mktemp("data") / "scenes"
    write_scenes(root, {"train": 12, "val": 6, "test": 3}, SMALL)
    return root


@pytest.fixture(scope="session")
def trained(scenes, tmp_path_factory):
    """A run of `trainer fit` that is just long enough to find plants."""
    options = ["--from-scratch", "--window", 96, "--epochs", 8, "--lr", 4e-3]
    return made_once(tmp_path_factory, "tiny", "trainer", "fit", "--data", scenes, *options)


@pytest.fixture(scope="session")
def small_bundle(tmp_path_factory):
    """The starter at a quarter of its input area, for tests that load or call a model many times."""
    return made_once(tmp_path_factory, "small", "edge-export", STARTER, "--format", "ncnn", "--imgsz", 320)


@pytest.fixture(scope="session")
def leaves(tmp_path_factory):
    root = tmp_path_factory.mktemp("data") / "leaves"
    counts = {"train": 12, "val": 7, "test": 4}
    names = (
        f"{split}/{name}/{split}{number}.jpg" for split in counts for name in SPOTS for number in range(counts[split])
    )
    return write_files(root, {name: leaf_photo(name.split("/")[1], seed) for seed, name in enumerate(names)})


@pytest.fixture(scope="session")
def leaf_run(leaves, tmp_path_factory):
    return made_once(tmp_path_factory, "leaf", "trainer", "leaf", "--data", leaves, *SMALL_LEAF, "--epochs", 4)


@pytest.fixture(scope="session")
def leaf_bundle(leaf_run, leaves, tmp_path_factory):
    options = ["--format", "onnx", "--data", leaves]
    return made_once(tmp_path_factory, "leaf.bundle", "edge-export", leaf_run / "best.pt", *options)


@pytest.fixture(scope="session")
def leaf_agent(leaf_bundle):
    with local_agent("--model", leaf_bundle, "--threads", 1) as running:
        yield running


@pytest.fixture(scope="session")
def agent():
    with local_agent("--rig", RIG, "--wait-seconds", 60, *UNTUNED) as running:
        yield running
