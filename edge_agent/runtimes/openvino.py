"""OpenVINO, on the CPU."""

import platform
from pathlib import Path

import numpy as np
import openvino
from numpy.typing import NDArray


class Session:
    def __init__(self, model: Path, threads: int) -> None:
        settings = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_NUM_THREADS": threads}
        if platform.machine() == "x86_64":
            # Left alone, some CPUs would compute in bf16, which the export gate never saw.
            settings["INFERENCE_PRECISION_HINT"] = "f32"
        self._request = openvino.Core().compile_model(model, "CPU", settings).create_infer_request()

    def run(self, pixels: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        outputs = self._request.infer(pixels[np.newaxis], share_inputs=True, share_outputs=True)
        return [output[0] for output in outputs.values()]
