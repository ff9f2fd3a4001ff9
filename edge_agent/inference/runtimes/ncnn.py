"""NCNN, on the CPU. It holds the GIL while it computes."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge_agent.errors import ModelError
from edge_agent.inference.runtimes import brief_waits

# OpenMP reads this when it is loaded; other libraries and processes keep their own.
_WAITING = brief_waits()
os.environ.update(_WAITING)
import ncnn  # noqa: E402

for _name in _WAITING:
    del os.environ[_name]


def as_planes(pixels: NDArray[np.uint8]) -> ncnn.Mat:
    height, width, _ = pixels.shape
    # from_pixels ignores strides.
    return ncnn.Mat.from_pixels(np.ascontiguousarray(pixels), ncnn.Mat.PixelType.PIXEL_BGR, width, height)


class Session:
    def __init__(self, model: Path, threads: int) -> None:
        self._net = ncnn.Net()
        self._net.opt.num_threads = threads  # before loading, which packs the weights for that many
        if self._net.load_param(str(model)) or self._net.load_model(str(model.with_suffix(".bin"))):
            raise ModelError(f"ncnn could not load {model}.")
        self._input = self._net.input_names()[0]
        self._outputs = sorted(self._net.output_names(), key=lambda name: int(name.removeprefix("out")))

    def run(self, pixels: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        planes, outputs = as_planes(pixels), []
        with self._net.create_extractor() as extractor:
            extractor.input(self._input, planes)
            for name in self._outputs:
                status, output = extractor.extract(name)
                if status:
                    raise ModelError(f"ncnn failed with status {status} while computing {name}.")
                outputs.append(np.asarray(output))
        return outputs
