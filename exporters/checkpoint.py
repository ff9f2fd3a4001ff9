"""Detector checkpoints: Ultralytics' format, with a few facts of ours beside the model."""

import copy
from dataclasses import dataclass
from pathlib import Path

import torch

from edge_agent.detector import Detector
from edge_agent.errors import WeedsightError
from edge_agent.files import staged
from edge_agent.geometry import Size, input_size_for
from edge_agent.model_input import ModelInput
from edge_agent.preprocessing import Preprocessing
from exporters.network import DeviceNetwork, TorchRuntime
from exporters.yolo import Detect, DetectionModel, torch_safe_load

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Checkpoint:
    model: DetectionModel
    names: list[str]
    input: ModelInput
    crops: list[str] | None  # None where another trainer made the file

    def detector(self, model_input: ModelInput | None = None) -> Detector:
        return Detector(TorchRuntime(DeviceNetwork(self.model)), model_input or self.input, self.names)

    def save(self, path: Path) -> None:
        model = copy.deepcopy(self.model).cpu().to(memory_format=torch.contiguous_format).eval()
        model.names = dict(enumerate(self.names))
        ours = {
            "format_version": FORMAT_VERSION,
            "input_size": list(self.input.size),
            "preprocessing": self.input.preprocessing.model_dump(mode="json"),
            "crops": self.crops,
        }
        train_args = {"task": "detect", "imgsz": max(self.input.size)}
        with staged(path) as draft:
            torch.save({"model": model, "train_args": train_args, "epoch": -1, "weedsight": ours}, draft)


def load_checkpoint(path: Path) -> Checkpoint:
    if not path.is_file():
        raise WeedsightError(f"{path} does not exist.")
    try:
        content, _ = torch_safe_load(path.absolute(), safe_only=True)
    except Exception as error:  # damaged files surface as many types
        raise WeedsightError(
            f"{path} is not a checkpoint that can be loaded safely: it is damaged, is not a .pt file, "
            "or holds code other than Ultralytics' own layers."
        ) from error
    model = content.get("ema") or content.get("model")
    head = model.model[-1] if isinstance(model, DetectionModel) else None
    if head is None or type(head) is not Detect or head.reg_max == 1 or hasattr(head, "one2one_cv2"):
        raise WeedsightError(f"{path} is not a YOLO11 detection checkpoint.")
    if model.yaml.get("channels", 3) != 3:
        raise WeedsightError(f"{path} takes {model.yaml['channels']} channels; only colour images are supported.")
    names = [str(model.names[class_id]) for class_id in range(head.nc)]
    model = model.float().eval()

    if ours := content.get("weedsight"):
        if ours["format_version"] > FORMAT_VERSION:
            raise WeedsightError(f"{path} has format {ours['format_version']}, from a newer Weedsight. Upgrade.")
        preprocessing = Preprocessing.model_validate(ours["preprocessing"])
        return Checkpoint(model, names, ModelInput(Size(*ours["input_size"]), preprocessing), ours["crops"])
    trained_at = (content.get("train_args") or {}).get("imgsz", 640)
    height, width = (trained_at[0], trained_at[-1]) if isinstance(trained_at, list | tuple) else (trained_at,) * 2
    return Checkpoint(model, names, ModelInput(input_size_for(Size(width, height), max(width, height))), None)
