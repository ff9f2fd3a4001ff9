"""What runtimes do to their process. One worker for each core only pays if each keeps to its threads."""

import os
import subprocess
import sys

import pytest

from edge_agent.bundles.bundle import STARTER
from edge_agent.hardware.board import usable_cores
from edge_agent.inference.runtimes import load_runtime

NCNN_ON_ONE_THREAD = """
import os
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.inference.runtimes import load_runtime
import numpy as np

manifest, before = open_bundle(STARTER).manifest, len(os.listdir("/proc/self/task"))
pixels = np.zeros((manifest.input.height, manifest.input.width, 3), np.uint8)
for variant in manifest.variants:
    if variant.runtime == "ncnn":
        load_runtime("ncnn", STARTER / variant.model, 1).run(pixels)
        assert len(os.listdir("/proc/self/task")) == before
assert "GOMP_SPINCOUNT" not in os.environ
"""
SIGNAL_AFTER_OPENVINO = """
import signal
from edge_agent.bundles.bundle import STARTER
from edge_agent.inference.runtimes import load_runtime

first, second = (load_runtime("openvino", STARTER / "model-int8.xml", 1) for _ in range(2))
del first, second
signal.signal(signal.SIGTERM, lambda *_: print("handled"))
signal.raise_signal(signal.SIGTERM)
"""
TORCH_IN_AN_EXPORT = """
import contextlib, sys
from exporters.cli import main

sys.argv[1:] = ["--help"]
with contextlib.suppress(SystemExit):
    main()
import torch
"""


@pytest.mark.parametrize("program", [NCNN_ON_ONE_THREAD, TORCH_IN_AN_EXPORT], ids=["serving", "export"])
def test_ncnn_starts_no_thread_unasked_and_spins_only_briefly(program):
    environment = {name: value for name, value in os.environ.items() if "OMP_" not in name}
    environment["OMP_DISPLAY_ENV"] = "verbose"
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "GOMP_SPINCOUNT = '3000'" in done.stderr


def test_openvino_pins_no_thread_unless_it_has_every_core(monkeypatch):
    monkeypatch.setattr("edge_agent.inference.runtimes.openvino.usable_cores", lambda: usable_cores() + 1)
    session = load_runtime("openvino", STARTER / "model-int8.xml", usable_cores())
    assert session._request.get_compiled_model().get_property("ENABLE_CPU_PINNING") is False


def test_a_signal_is_handled_after_openvino_models_were_freed_out_of_order():
    done = subprocess.run([sys.executable, "-c", SIGNAL_AFTER_OPENVINO], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "handled\n"), done.stderr
