"""A YOLO detector as devices run it: camera pixels in, undecoded logits out."""

import copy
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Floats
from exporters.yolo import DetectionModel, layers


class DeviceNetwork(nn.Module):
    """Takes BGR values of 0 to 255 as (1, 3, h, w); gives class and edge logits level by level."""

    def __init__(self, model: DetectionModel) -> None:
        super().__init__()
        fused = copy.deepcopy(model).float().eval().fuse(verbose=False).requires_grad_(False)
        self.layers, self.head = nn.ModuleList(fused.model[:-1]), fused.model[-1]
        self.output_names = [f"{kind}{level}" for level in range(self.head.nl) for kind in ("classes", "edges")]
        self.to_rgb = _to_rgb(fused.model[0])

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        features: list[Tensor] = []
        layer: Any
        for layer in self.layers:
            if not features:
                features.append(layer(self.to_rgb(pixels)))
            elif isinstance(layer.f, int):
                features.append(layer(features[layer.f]))
            else:
                features.append(layer([features[source] for source in layer.f]))
        return tuple(
            branch[level](features[source])
            for level, source in enumerate(self.head.f)
            for branch in (self.head.cv3, self.head.cv2)
        )


def _to_rgb(first: Any) -> nn.Module:
    """Scale and channel order fold into the first layer if that is a plain convolution, and else get their own."""
    if isinstance(first, layers.Focus) and first.conv.conv.groups == 1:
        first.forward = first.conv.forward
        _widen_to_whole_pixels(first.conv.conv)
        first = first.conv
    if isinstance(first, layers.Conv | layers.RepConv) and first.conv.groups == 1:
        first.conv.weight.copy_(first.conv.weight.flip(1) / 255)
        return nn.Identity()
    own = nn.Conv2d(3, 3, 1, bias=False).requires_grad_(False)
    own.weight.copy_(torch.eye(3).flip(1).view(3, 3, 1, 1) / 255)
    return own.to(next(first.parameters(), own.weight).device)


def _widen_to_whole_pixels(conv: Any) -> None:
    """Focus stacks each 2x2 block of pixels as channels, which NCNN cannot. A kernel twice as wide does the same."""
    outputs, _, side, _ = conv.weight.shape
    by_place = conv.weight.reshape(outputs, 2, 2, 3, side, side)  # the block's column, then its row
    conv.weight = nn.Parameter(by_place.permute(0, 3, 4, 2, 5, 1).reshape(outputs, 3, 2 * side, 2 * side), False)
    for setting in ("kernel_size", "stride", "padding"):
        setattr(conv, setting, tuple(2 * value for value in getattr(conv, setting)))


class TorchRuntime:
    """Runs a checkpoint behind the agent's own pipeline, so that it is scored as bundles are."""

    def __init__(self, network: nn.Module) -> None:
        self._network = network.to(memory_format=torch.channels_last)
        self._device = next(network.parameters()).device

    @torch.inference_mode()
    def run(self, pixels: Pixels) -> list[Floats]:
        batch = torch.from_numpy(pixels[np.newaxis]).to(self._device).permute(0, 3, 1, 2).float()
        return [output[0].cpu().numpy() for output in self._network(batch)]
