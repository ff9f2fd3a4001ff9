"""The network that a detector's training starts from."""

import re
from pathlib import Path
from typing import Any

import httpx
import torch
from torch import Tensor, nn

from edge_agent.errors import WeedsightError
from edge_agent.support.files import cache_dir, write_whole
from edge_agent.terminal import say
from exporters.checkpoint import load_detector_checkpoint
from exporters.yolo import DetectionModel
from groundtruth.dataset import class_key, same_classes
from trainer.fast.shapes import STANDARD, Shape, description
from trainer.settings import PLAIN, STARTER, TIMM, is_checkpoint

COCO_WEIGHTS = "https://github.com/ultralytics/assets/releases/download"
_RELEASE_OF = {"yolov8": "v8.3.0", "yolo11": "v8.3.0", "yolo26": "v8.4.0"}
_CLASS_BRANCHES = ("cv3", "one2one_cv3")  # YOLO26 has both


def starting_model(
    model: str, names: list[str], from_scratch: bool, long_side: int = 640, shape: Shape = STANDARD
) -> DetectionModel:
    """`model` is what --model takes. `long_side` and `shape` are for the plain student."""
    network = _network(model, names, from_scratch, long_side, shape)
    if not from_scratch and hasattr(network, "backbone"):
        network.protect_pretrained()
    return network


def _network(model: str, names: list[str], from_scratch: bool, long_side: int, shape: Shape) -> DetectionModel:
    if model == PLAIN:
        return DetectionModel(description(shape, long_side), nc=len(names), verbose=False)
    if model.startswith(TIMM):
        from exporters.timm_detector import TimmDetector  # timm is slow to import

        return TimmDetector(model.removeprefix(TIMM), len(names), pretrained=not from_scratch)

    is_stock = re.fullmatch(f"({'|'.join(_RELEASE_OF)})[nsmlx]", model)
    if not is_stock and not is_checkpoint(model):
        raise WeedsightError(
            f"--model must be yolo11, yolo26 or yolov8 with a size (n, s, m, l or x, as in yolo11n), {PLAIN}, "
            f"{STARTER}, {TIMM}NAME or a .pt file, not '{model}'."
        )
    if is_stock and from_scratch:
        return DetectionModel(f"{model}.yaml", nc=len(names), verbose=False)

    start = load_detector_checkpoint(_coco_weights(model) if is_stock else Path(model))
    if from_scratch:
        return _untrained_like(start.model, len(names))
    if start.model.is_fused():
        raise WeedsightError(f"{model} was saved with its BatchNorm layers fused, so it cannot be trained further.")
    # The layers themselves are kept: built from their description, they could get other activations or widths.
    if not same_classes(start.names, names):
        _change_classes(start.model, start.names, names)
    start.model.requires_grad_(True).model[-1].dfl.requires_grad_(False)
    return start.model


def _untrained_like(model: DetectionModel, classes: int) -> DetectionModel:
    if architecture := getattr(model, "architecture", None):
        return type(model)(architecture, classes)
    return DetectionModel(dict(model.yaml), nc=classes, verbose=False)


@torch.no_grad()
def _change_classes(model: DetectionModel, known: list[str], names: list[str]) -> None:
    """A class's scoring weights are kept only under its own name: by position, a crop could start off as a weed."""
    head, fresh = model.model[-1], _untrained_like(model, len(names)).model[-1]
    # Ultralytics widens the class branch for many classes, such as COCO's. A few should not pay for that in time.
    finest = head.cv2[0][0].conv.in_channels
    is_pruned = finest != fresh.cv2[0][0].conv.in_channels
    width_follows_classes = max(len(known), len(names)) > finest and not is_pruned
    for name in filter(lambda name: getattr(head, name, None), _CLASS_BRANCHES):
        for level, (old, new) in enumerate(zip(getattr(head, name), getattr(fresh, name), strict=True)):
            if width_follows_classes and old[-1].in_channels != new[-1].in_channels:
                getattr(head, name)[level] = _with_weights_that_fit(new, old)
            else:
                old[-1] = _scorer_for(names, old[-1], known, new[-1].bias)
    head.nc, head.no = fresh.nc, fresh.no
    if hasattr(model, "yaml"):
        model.yaml["nc"] = len(names)


def _with_weights_that_fit(branch: nn.Sequential, source: nn.Sequential) -> nn.Sequential:
    shapes = {key: value.shape for key, value in branch[:-1].state_dict().items()}
    fitting = {key: value for key, value in source.state_dict().items() if value.shape == shapes.get(key)}
    branch.load_state_dict(fitting, strict=False)
    return branch


def _scorer_for(names: list[str], old: Any, known: list[str], priors: Tensor) -> nn.Module:
    scorer: Any = nn.Conv2d(old.in_channels, len(names), 1)
    scorer.bias.copy_(priors)
    old_rows = {class_key(name): row for row, name in enumerate(known)}
    for row, key in enumerate(map(class_key, names)):
        if key in old_rows:
            scorer.weight[row], scorer.bias[row] = old.weight[old_rows[key]], old.bias[old_rows[key]]
    return scorer


def _coco_weights(model: str) -> Path:
    path, url = cache_dir() / "weights" / f"{model}.pt", f"{COCO_WEIGHTS}/{_RELEASE_OF[model[:-1]]}/{model}.pt"
    if not path.exists():
        say(f"Downloading COCO weights from {url}")
        try:
            write_whole(path, httpx.get(url, follow_redirects=True, timeout=30).raise_for_status().content)
        except httpx.HTTPError as error:
            raise WeedsightError(
                f"The COCO weights could not be downloaded ({error}). Either fetch {url} on another computer "
                f"and pass --model {model}.pt, or start from random weights with --from-scratch."
            ) from error
    return path
