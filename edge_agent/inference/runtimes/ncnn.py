"""NCNN, on the CPU. It holds the GIL while it computes."""

from pathlib import Path

import ncnn
import numpy as np
from numpy.typing import NDArray

from edge_agent.errors import ModelError


def as_planes(pixels: NDArray[np.uint8]) -> ncnn.Mat:
    height, width, _ = pixels.shape
    # from_pixels ignores strides.
    return ncnn.Mat.from_pixels(np.ascontiguousarray(pixels), ncnn.Mat.PixelType.PIXEL_BGR, width, height)


class Session:
    def __init__(self, model: Path, threads: int) -> None:
        self._net = ncnn.Net()
        self._net.opt.num_threads = threads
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
