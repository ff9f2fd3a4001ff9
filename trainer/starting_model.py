"""The network that a detector's training starts from."""

import re
from pathlib import Path

import httpx

from edge_agent.errors import WeedsightError
from edge_agent.support.files import cache_dir, write_whole
from edge_agent.terminal import say
from exporters.checkpoint import load_detector_checkpoint
from exporters.yolo import DetectionModel
from groundtruth.dataset import same_classes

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

    start = load_detector_checkpoint(_coco_weights(model) if is_size else Path(model))
    if not from_scratch and start.model.is_fused():
        raise WeedsightError(f"{model} was saved with its BatchNorm layers fused, so it cannot be trained further.")
    if not from_scratch and same_classes(start.names, names):
        start.model.requires_grad_(True).model[-1].dfl.requires_grad_(False)
        return start.model  # as it is: a pruned one cannot be built from its YAML
    network = DetectionModel(dict(start.model.yaml), nc=len(names), verbose=False)
    if not from_scratch:
        fresh, theirs = network.state_dict(), start.model.state_dict()
        if set(fresh) != set(theirs):
            raise WeedsightError(f"{model} is pruned for other classes. Start from the model that it was cut from.")
        # The same number of other classes would fit, and start crops off as weeds.
        scoring = re.compile(r"\.cv3\.\d+\.2\.(weight|bias)")
        fitting = {key: value for key, value in theirs.items() if fresh[key].shape == value.shape}
        network.load_state_dict({key: value for key, value in fitting.items() if not scoring.search(key)}, strict=False)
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
