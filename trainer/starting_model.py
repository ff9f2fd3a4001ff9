"""The network that a detector's training starts from."""

import re
from pathlib import Path

import httpx

from edge_agent.errors import WeedsightError
from edge_agent.files import cache_dir, write_whole
from edge_agent.terminal import say
from exporters.checkpoint import load_checkpoint
from exporters.yolo import DetectionModel
from groundtruth.dataset import class_key

COCO_WEIGHTS = "https://github.com/ultralytics/assets/releases/download/v8.3.0"


def starting_model(model: str, names: list[str], from_scratch: bool) -> DetectionModel:
    """`model` is a YOLO11 size, which starts from COCO weights, or a checkpoint."""
    is_size = re.fullmatch("yolo11[nsmlx]", model)
    if not is_size and not model.endswith(".pt"):
        raise WeedsightError(
            f"--model must be yolo11n, yolo11s, yolo11m, yolo11l, yolo11x or a .pt file, not '{model}'."
        )
    if is_size and from_scratch:
        return DetectionModel(f"{model}.yaml", nc=len(names), verbose=False)

    start = load_checkpoint(_coco_weights(model) if is_size else Path(model))
    network = DetectionModel(dict(start.model.yaml), nc=len(names), verbose=False)
    if from_scratch:
        return network
    if start.model.is_fused():
        raise WeedsightError(f"{model} was saved with its BatchNorm layers fused, so it cannot be trained further.")
    fresh = network.state_dict()
    weights = {key: value for key, value in start.model.state_dict().items() if fresh[key].shape == value.shape}
    if list(map(class_key, start.names)) != list(map(class_key, names)):
        # The same number of other classes would fit, and start crops off as weeds.
        weights = {key: value for key, value in weights.items() if not re.search(r"\.cv3\.\d+\.2\.(weight|bias)", key)}
    network.load_state_dict(weights, strict=False)
    return network


def _coco_weights(model: str) -> Path:
    path, url = cache_dir() / "weights" / f"{model}.pt", f"{COCO_WEIGHTS}/{model}.pt"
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
