"""Replays a small network's training step as CUDA graphs, as launching its kernels takes longer than running them."""

import gc
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

# A larger network keeps a GPU busy by itself, and its graphs would hold on to much memory.
_MOST_PARAMETERS = 15_000_000


class Replayed:
    """Calls `model`, whose layers must not change. Only whole batches on a GPU are replayed: not DDP's shares."""

    def __init__(self, model: nn.Module, batch: int) -> None:
        self._model, self._batch = model, batch
        is_small = sum(parameter.numel() for parameter in model.parameters()) <= _MOST_PARAMETERS
        self._suits = is_small and not hasattr(model, "backbone")  # timm's may do what a graph cannot record
        self._norms = [layer for layer in model.modules() if isinstance(layer, nn.BatchNorm2d)]
        self._graphs: dict[tuple[torch.Size, int], Callable[[Tensor], Any]] = {}

    def __call__(self, inputs: Tensor) -> Any:
        if not (inputs.is_cuda and self._suits and len(inputs) == self._batch):
            return self._model(inputs)
        kind = inputs.shape, sum(layer.training for layer in self._norms)
        if kind not in self._graphs:
            self._graphs.clear()  # a run never goes back to an earlier kind
            self._graphs[kind] = self._record(inputs)
        return self._graphs[kind](inputs)

    def _record(self, inputs: Tensor) -> Any:
        gc.collect()  # freeing an earlier graph would spoil the recording
        # The graphs are recorded on a stream of their own, and torch joins the streams as it should.
        torch.autograd.graph.set_warn_on_accumulate_grad_stream_mismatch(False)
        statistics = [buffer.clone() for buffer in self._model.buffers()]
        # In a wrapper, as torch replaces the `forward` of what it is given.
        graphed = torch.cuda.make_graphed_callables(nn.Sequential(self._model), (inputs.clone(),))
        for buffer, before in zip(self._model.buffers(), statistics, strict=True):
            buffer.copy_(before)  # the warm-up passes are no part of the run
        return graphed
