"""A frozen network in OpenVINO, which on a CPU takes half to two thirds of torch's time."""

import tempfile
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from edge_agent.api import Size
from edge_agent.errors import ModelError
from edge_agent.inference.runtimes import Runtime, load_runtime
from edge_agent.terminal import say
from exporters.tracing import trace


class Compiled:
    """Gives what `network` gives for a batch of uint8 pixels, in FP32. Each input size is compiled once."""

    def __init__(self, network: nn.Module) -> None:
        self._network, self._runtimes = network, dict[Size, Runtime | None]()

    def __call__(self, pixels: Tensor) -> list[Tensor] | None:
        """None for a network that cannot be compiled: timm has hundreds of kinds, and any may teach."""
        size = Size(pixels.shape[3], pixels.shape[2])
        if size not in self._runtimes:
            self._runtimes[size] = self._compile(size)
        if not (runtime := self._runtimes[size]):
            return None
        # Copied, as the next run overwrites them.
        answers = [list(map(torch.tensor, runtime.run(one))) for one in pixels.permute(0, 2, 3, 1).contiguous().numpy()]
        return [torch.stack(maps).contiguous(memory_format=torch.channels_last) for maps in zip(*answers, strict=True)]

    def _compile(self, size: Size) -> Runtime | None:
        try:
            with tempfile.TemporaryDirectory() as folder:
                onnx.save(trace(self._network, size), file := Path(folder, "teacher.onnx"))
                return load_runtime("openvino", file, torch.get_num_threads())
        except (RuntimeError, ModelError) as error:
            say(f"The teacher runs in torch, which is slower, as it could not be compiled: {error.__cause__ or error}")
            return None
