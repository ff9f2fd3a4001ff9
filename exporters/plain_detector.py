"""Any of Ultralytics' models that finds upright boxes, cut down to those boxes."""

from pathlib import Path
from typing import Any

from edge_agent.errors import WeedsightError
from exporters.yolo import DetectionModel, layers

# These find boxes as Detect does, and most of them something more.
BOX_HEADS = ("Detect", "v10Detect", "Segment", "Segment26", "Pose", "Pose26")
_BOX_PARTS = ("cv2", "cv3", "dfl", "one2one_cv2", "one2one_cv3")


def plain_detector(model: Any, path: Path) -> DetectionModel:
    """Changes `model` in place. Its `cv2` and `cv3` are then the branches to serve."""
    if not hasattr(model, "yaml"):
        raise WeedsightError(f"{path} holds no Ultralytics model. Give the best.pt that its training wrote.")
    head = model.model[-1]
    if (kind := type(head).__name__) not in BOX_HEADS:
        raise WeedsightError(
            f"{path} ends in a layer of the kind {kind}, which is not supported. "
            "Give a detection, segmentation or pose checkpoint of YOLOv8, YOLO11 or YOLO26."
        )
    if model.yaml.get("channels", 3) != 3:
        raise WeedsightError(f"{path} takes {model.yaml['channels']} channels; only colour images are supported.")
    if not kind.endswith("Detect"):
        for name in [name for name, _ in head.named_children() if name not in _BOX_PARTS]:
            delattr(head, name)
        head.__class__, model.__class__, model.task = layers.Detect, DetectionModel, "detect"
        model.yaml["head"][-1][2:] = ["Detect", ["nc"]]
        model.criterion = None
    # As Ultralytics does by default, serve the one-to-many branch, with NMS. Fusing may have left only the other.
    if head.cv2 is None:
        head.cv2, head.cv3, head.one2one_cv2, head.one2one_cv3 = head.one2one_cv2, head.one2one_cv3, None, None
    head.end2end = False
    return model.float().eval()
