"""OpenVINO, on the CPU."""

import platform
from functools import cache
from pathlib import Path

import numpy as np
import openvino
from numpy.typing import NDArray

from edge_agent.hardware.board import usable_cores
from edge_agent.inference.box_branch import FEATURES


@cache
def shared_core() -> openvino.Core:
    """The process's one Core.

    Each Core gives the thread a stack for signal handlers, and puts the previous one back when it is freed. Two that
    are freed out of order leave a stack that no longer exists, and the next signal then crashes the process.
    """
    return openvino.Core()


class Session:
    def __init__(self, model: Path, threads: int) -> None:
        settings = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_NUM_THREADS": threads}
        if threads < usable_cores():  # it would pin every such process to the same first cores
            settings["ENABLE_CPU_PINNING"] = False
        if platform.machine() == "x86_64":
            # Left alone, some CPUs would compute in bf16, which the export gate never saw.
            settings["INFERENCE_PRECISION_HINT"] = "f32"
        graph = shared_core().read_model(model)
        # Features are computed cell by cell, and read so too. Reordering them into planes and back would take time.
        self._by_cell = [any(name.startswith(FEATURES) for name in output.names) for output in graph.outputs]
        steps = openvino.preprocess.PrePostProcessor(graph)
        for index in np.flatnonzero(self._by_cell):
            steps.output(int(index)).postprocess().convert_layout([0, 2, 3, 1])
        self._request = shared_core().compile_model(steps.build(), "CPU", settings).create_infer_request()

    def run(self, pixels: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        outputs = self._request.infer(pixels[np.newaxis], share_inputs=True, share_outputs=True)
        return [
            output[0].transpose(2, 0, 1) if by_cell else output[0]
            for output, by_cell in zip(outputs.values(), self._by_cell, strict=True)
        ]
