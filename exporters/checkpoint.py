"""Checkpoints. A detector's is in Ultralytics' format, with a few facts of ours beside the model."""

import copy
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import torch

from edge_agent.api import Preprocessing, Size, Task
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import input_size_for
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.detections import Detections
from edge_agent.inference.heads import HEADS, HeadKind
from edge_agent.inference.pipeline import Pipeline
from edge_agent.support.versioned import refuse_newer
from exporters.checkpoint_file import FORMAT_VERSION, save_checkpoint
from exporters.network import DeviceNetwork, TorchRuntime
from exporters.yolo import DetectionModel, layers, torch_safe_load

if TYPE_CHECKING:
    from exporters.leaf_checkpoint import LeafCheckpoint


@dataclass(frozen=True)
class Checkpoint:
    task: ClassVar[Task] = "detect"
    model: DetectionModel
    names: list[str]
    input: ModelInput
    crops: list[str] | None  # None where another trainer made the file

    @property
    def head(self) -> HeadKind:
        return "binned_boxes"

    def network(self) -> DeviceNetwork:
        return DeviceNetwork(self.model)

    def pipeline(self, model_input: ModelInput | None = None) -> Pipeline[Detections]:
        head = HEADS[self.head](tuple(self.names.index(crop) for crop in self.crops or ()))
        return Pipeline(TorchRuntime(self.network()), model_input or self.input, head, self.names)

    def save(self, path: Path) -> None:
        model = copy.deepcopy(self.model).cpu().to(memory_format=torch.contiguous_format).eval()
        model.names = dict(enumerate(self.names))
        ours = {
            "task": self.task,
            "input_size": list(self.input.size),
            "preprocessing": self.input.preprocessing.model_dump(mode="json"),
            "crops": self.crops,
        }
        train_args = {"task": "detect", "imgsz": max(self.input.size)}
        save_checkpoint(path, {"model": model, "train_args": train_args, "epoch": -1}, ours)


def load_detector_checkpoint(path: Path) -> Checkpoint:
    if not isinstance(checkpoint := load_checkpoint(path), Checkpoint):
        raise WeedsightError(f"{path} is a leaf classifier, where a detector is needed.")
    return checkpoint


def load_checkpoint(path: Path) -> "Checkpoint | LeafCheckpoint":
    if not path.is_file():
        raise WeedsightError(f"{path} does not exist.")
    try:
        content, _ = torch_safe_load(path.absolute(), safe_only=True)
    except Exception as error:  # damaged files surface as many types
        raise WeedsightError(
            f"{path} is not a checkpoint that can be loaded safely: it is damaged, is not a .pt file, "
            "or holds code other than Ultralytics' own layers."
        ) from error
    if ours := content.get("weedsight"):
        refuse_newer(path, ours["format_version"], FORMAT_VERSION)
        if ours.get("task") == "classify":
            from exporters.leaf_checkpoint import LeafCheckpoint  # timm is slow to import

            return LeafCheckpoint.of(content)
    return _detector_of(content, path)


def _detector_of(content: dict[str, Any], path: Path) -> Checkpoint:
    model: Any = content.get("ema") or content.get("model")
    head = model.model[-1] if isinstance(model, DetectionModel) else None
    if head is None or type(head) is not layers.Detect or head.reg_max == 1 or hasattr(head, "one2one_cv2"):
        raise WeedsightError(f"{path} is not a YOLO11 detection checkpoint.")
    if model.yaml.get("channels", 3) != 3:
        raise WeedsightError(f"{path} takes {model.yaml['channels']} channels; only colour images are supported.")
    names = [str(model.names[class_id]) for class_id in range(head.nc)]
    model = model.float().eval()

    if ours := content.get("weedsight"):
        preprocessing = Preprocessing.model_validate(ours["preprocessing"])
        return Checkpoint(model, names, ModelInput(Size(*ours["input_size"]), preprocessing), ours["crops"])
    trained_at = (content.get("train_args") or {}).get("imgsz", 640)
    height, width = (trained_at[0], trained_at[-1]) if isinstance(trained_at, list | tuple) else (trained_at,) * 2
    return Checkpoint(model, names, ModelInput(input_size_for(Size(width, height), max(width, height))), None)
