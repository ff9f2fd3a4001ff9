"""Which channels of a YOLO11 must be cut together, and the cutting.

torch-pruning would need YOLO11's blocks replaced by our own, which plain Ultralytics could not load.
"""

from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor, nn

from edge_agent.errors import WeedsightError
from exporters.yolo import DetectionModel, layers


@dataclass(eq=False)
class Group:
    """Channels that are one and the same throughout the network, as across a residual sum."""

    size: int
    fixed: bool = False
    twin: "Group | None" = None  # the other half of a tensor that is split in the middle
    norms: list[tuple[nn.BatchNorm2d, int]] = field(default_factory=list)  # that write it, and from which channel


Flow = list[Group]  # a tensor: these groups, one after the other


@dataclass(frozen=True)
class Wiring:
    conv: nn.Conv2d
    norm: nn.BatchNorm2d | None
    inputs: Flow
    outputs: Flow

    @property
    def is_depthwise(self) -> bool:
        return self.inputs is self.outputs


class Channels:
    def __init__(self, model: DetectionModel) -> None:
        self._model, self.wirings = model, list[Wiring]()
        flows: list[Flow] = []
        for layer in model.model:
            sources = [layer.f] if isinstance(layer.f, int) else layer.f
            inputs = [flows[source] for source in sources] if flows else [[Group(3, fixed=True)]]
            if isinstance(layer, layers.Detect):
                for branch, flow in (*zip(layer.cv2, inputs, strict=True), *zip(layer.cv3, inputs, strict=True)):
                    self._follow(branch, flow)
            else:
                flows.append(self._follow(layer, [group for flow in inputs for group in flow]))
        self.groups = list(dict.fromkeys(group for one in self.wirings for group in one.outputs if not group.fixed))

    @torch.no_grad()
    def keep(self, kept: dict[Group, Tensor]) -> None:
        """Cut every group down to the channels named. This object is then out of date."""

        def indices(flow: Flow) -> Tensor:
            return torch.cat([start + kept.get(group, torch.arange(group.size)) for group, start in _placed(flow)])

        for wiring in self.wirings:
            conv, inputs, outputs = wiring.conv, indices(wiring.inputs), indices(wiring.outputs)
            conv.weight = nn.Parameter(conv.weight[outputs] if wiring.is_depthwise else conv.weight[outputs][:, inputs])
            conv.in_channels, conv.out_channels = len(inputs), len(outputs)
            conv.groups = len(outputs) if wiring.is_depthwise else 1
            if norm := wiring.norm:
                norm.weight, norm.bias = nn.Parameter(norm.weight[outputs]), nn.Parameter(norm.bias[outputs])
                norm.num_features = len(outputs)
                for name in ("running_mean", "running_var"):
                    setattr(norm, name, getattr(norm, name)[outputs])
        for block in self._model.modules():
            if isinstance(block, layers.C2f | layers.C2PSA):
                block.c = block.cv1.conv.out_channels // 2

    def _follow(self, block: Any, flow: Flow) -> Flow:
        if isinstance(block, nn.Upsample | layers.Concat):
            return flow
        if isinstance(block, nn.Sequential):
            for part in block:
                flow = self._follow(part, flow)
            return flow
        if isinstance(block, nn.Conv2d):  # the head's last
            return self._wire(block, None, flow, [Group(block.out_channels, fixed=True)])
        if isinstance(block, layers.Conv):
            return self._convolve(block, flow, flow if block.conv.groups > 1 else None)
        if isinstance(block, layers.Bottleneck):
            return self._convolve(block.cv2, self._follow(block.cv1, flow), flow if block.add else None)
        if isinstance(block, layers.C3):
            both = self._follow(block.m, self._follow(block.cv1, flow)) + self._follow(block.cv2, flow)
            return self._follow(block.cv3, both)
        if isinstance(block, layers.SPPF):
            pooled = self._follow(block.cv1, flow) * (block.cv2.conv.in_channels // block.cv1.conv.out_channels)
            return self._convolve(block.cv2, pooled, flow if getattr(block, "add", False) else None)
        if isinstance(block, layers.C2f | layers.C2PSA):
            first, second = Group(block.c), Group(block.c)
            first.twin, second.twin = second, first
            parts = list(self._convolve(block.cv1, flow, [first, second]))
            for inner in block.m:
                parts += self._follow(inner, parts[-1:])
            return self._follow(block.cv2, parts)
        raise WeedsightError(f"--fast prunes YOLO11's layers, and this model has a {type(block).__name__}.")

    def _convolve(self, block: Any, inputs: Flow, outputs: Flow | None) -> Flow:
        return self._wire(block.conv, block.bn, inputs, outputs or [Group(block.conv.out_channels)])

    def _wire(self, conv: nn.Conv2d, norm: nn.BatchNorm2d | None, inputs: Flow, outputs: Flow) -> Flow:
        self.wirings.append(Wiring(conv, norm, inputs, outputs))
        for group, start in _placed(outputs):
            group.norms += [(norm, start)] if norm else []
        return outputs


def _placed(flow: Flow) -> list[tuple[Group, int]]:
    return [(group, sum(before.size for before in flow[:index])) for index, group in enumerate(flow)]
