"""Ultralytics' networks with random weights, to stand in for users' checkpoints."""

import torch

from exporters.yolo import YOLO, DetectionModel


def settled(model):
    """With BatchNorm's statistics set, so that values do not fade layer by layer."""
    for norm in model.modules():
        if isinstance(norm, torch.nn.BatchNorm2d):
            norm.momentum = 1.0
            torch.nn.init.normal_(norm.bias)
            torch.nn.init.constant_(norm.weight, 0.5)
    with torch.no_grad():
        model.train()(torch.rand(2, 3, 128, 128))
    return model.eval()


def untrained(name):
    torch.manual_seed(0)
    model = YOLO(f"{name}.yaml").model
    return settled(type(model)(model.yaml, nc=2, verbose=False))


def tiny(first=None, after=None, levels=3, **settings):
    """A plain stack of convolutions. `first` replaces its first, and the layer `after` follows its third."""
    torch.manual_seed(0)
    backbone = [[-1, 1, "Conv", [16, 3, 2]] for _ in range(levels + 2)]
    head = [[list(range(2, levels + 2)), 1, "Detect", ["nc"]]]
    model = DetectionModel({"nc": 2, "backbone": backbone, "head": head, **settings}, verbose=False)
    for index, layer in ((0, first), (2, after and torch.nn.Sequential(model.model[2], after))):
        if layer:
            layer.f, layer.i, layer.type = -1, index, type(layer).__name__
            model.model[index] = layer
    return settled(model)


def saved(model, path, imgsz=128):
    """As Ultralytics' training leaves it."""
    model.names = {0: "crop", 1: "Chénopode"}
    torch.save({"model": model, "train_args": {"task": getattr(model, "task", "detect"), "imgsz": imgsz}}, path)
    return path
