"""A YOLO11 as devices run it: camera pixels in, undecoded logits out."""

import copy
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Floats
from exporters.yolo import DetectionModel


class DeviceNetwork(nn.Module):
    """Takes BGR values of 0 to 255 as (1, 3, h, w); gives class and edge logits level by level."""

    def __init__(self, model: DetectionModel) -> None:
        super().__init__()
        fused = copy.deepcopy(model).float().eval().fuse(verbose=False).requires_grad_(False)
        layers, self.head = list(fused.model[:-1]), fused.model[-1]
        self.output_names = [f"{kind}{level}" for level in range(self.head.nl) for kind in ("classes", "edges")]
        self.layers = nn.ModuleList(layers)
        # Scale and channel order fold into the first convolution, so the device does neither.
        stem = layers[0].conv
        stem.weight.copy_(stem.weight.flip(1) / 255)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        features: list[Tensor] = []
        layer: Any
        for layer in self.layers:
            if not features:
                features.append(layer(pixels))
            elif isinstance(layer.f, int):
                features.append(layer(features[layer.f]))
            else:
                features.append(layer([features[source] for source in layer.f]))
        return tuple(
            branch[level](features[source])
            for level, source in enumerate(self.head.f)
            for branch in (self.head.cv3, self.head.cv2)
        )


class TorchRuntime:
    """Runs a checkpoint behind the agent's own pipeline, so that it is scored as bundles are."""

    def __init__(self, network: nn.Module) -> None:
        self._network = network.to(memory_format=torch.channels_last)
        self._device = next(network.parameters()).device

    @torch.inference_mode()
    def run(self, pixels: Pixels) -> list[Floats]:
        batch = torch.from_numpy(pixels[np.newaxis]).to(self._device).permute(0, 3, 1, 2).float()
        return [output[0].cpu().numpy() for output in self._network(batch)]
