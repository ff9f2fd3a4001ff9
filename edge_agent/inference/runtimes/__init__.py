"""Inference runtimes, one file each. They map arrays to arrays and load only when used."""

import importlib
import importlib.util
import os
import platform
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from edge_agent.api import RuntimeName
from edge_agent.errors import ModelError, WeedsightError
from edge_agent.hardware.board import usable_cores

PACKAGES: dict[RuntimeName, str] = {"engine": "tensorrt", "openvino": "openvino", "ncnn": "ncnn", "onnx": "onnxruntime"}
MODEL_SUFFIXES: dict[RuntimeName, str] = {"engine": ".onnx", "openvino": ".xml", "ncnn": ".param", "onnx": ".onnx"}

# By default these libraries report to their makers as soon as they are imported. Whatever imports
# one of them imports this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]  # OpenVINO and NNCF work without it


class Runtime(Protocol):
    def run(self, pixels: NDArray[np.uint8]) -> Sequence[NDArray[np.float32]]:
        """BGR pixels (h, w, 3) to outputs (channels, h, w), valid until the next call."""


def brief_waits() -> dict[str, str]:
    """The environment that NCNN needs of OpenMP, unless the user has chosen.

    Its threads wait for each other about a thousand times a frame. By default OpenMP spins for milliseconds at
    each, so once other work takes one thread's core, a frame takes many times as long as on one thread.
    """
    return {} if {"GOMP_SPINCOUNT", "OMP_WAIT_POLICY"} & os.environ.keys() else {"GOMP_SPINCOUNT": "3000"}


def is_installed(name: RuntimeName) -> bool:
    return importlib.util.find_spec(PACKAGES[name]) is not None


@cache
def installed_versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for package in ("weedsight", *PACKAGES.values(), "numpy", "opencv-python-headless", "simplejpeg", "uvicorn"):
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    return versions


def load_runtime(name: RuntimeName, model: Path, threads: int | None = None) -> Runtime:
    try:
        runtime: Runtime = importlib.import_module(f"{__name__}.{name}").Session(model, threads or usable_cores())
    except WeedsightError:
        raise
    except Exception as error:  # each library has exception types of its own
        raise ModelError(f"{PACKAGES[name]} could not load {model}: {error}") from error
    return runtime
