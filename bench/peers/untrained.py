"""A stock model with random weights, which takes as long over a frame as a trained one."""

from pathlib import Path

import torch

from edge_agent.bundles.bundle import STARTER, open_bundle
from exporters.checkpoint import Checkpoint
from exporters.yolo import DetectionModel


def untrained(name: str, classes: list[str], folder: Path) -> Path:
    torch.manual_seed(0)
    model = DetectionModel(f"{name}.yaml", nc=len(classes), verbose=False).train()
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    model(torch.rand(2, 3, 256, 256))  # or values shrink layer by layer, to sizes that CPUs are slow at
    Checkpoint(model, classes, open_bundle(STARTER).manifest.model_input, None).save(path := folder / f"{name}.pt")
    return path
