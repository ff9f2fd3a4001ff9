"""Checkpoints. A detector's is in Ultralytics' format, with a few facts of ours beside the model."""

import copy
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import torch

from edge_agent.api import PlantSizes, Preprocessing, Size, Task
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import input_size_for
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.detections import Detections
from edge_agent.inference.heads import HEADS, HeadKind
from edge_agent.inference.pipeline import Pipeline
from edge_agent.support.versioned import refuse_newer
from exporters.checkpoint_file import FORMAT_VERSION, save_checkpoint
from exporters.input_sizes import for_stride
from exporters.network import DeviceNetwork, TorchRuntime
from exporters.plain_detector import plain_detector
from exporters.yolo import DetectionModel, torch_safe_load

if TYPE_CHECKING:
    from exporters.leaf_checkpoint import LeafCheckpoint

STARTER_CHECKPOINT = Path(__file__).with_name("starter.pt")  # not in the starter's bundle, which holds no pickle


@dataclass(frozen=True)
class Checkpoint:
    task: ClassVar[Task] = "detect"
    model: DetectionModel
    names: list[str]
    input: ModelInput
    crops: list[str] | None  # None where nobody said, as when another trainer made the file
    plant_sizes: PlantSizes | None = None

    @property
    def head(self) -> HeadKind:
        return "binned_boxes" if self.model.model[-1].reg_max > 1 else "direct_boxes"

    def network(self) -> DeviceNetwork:
        return DeviceNetwork(self.model)

    def pipeline(self, model_input: ModelInput | None = None) -> Pipeline[Detections]:
        head = HEADS[self.head](tuple(self.names.index(crop) for crop in self.crops or ()))
        return Pipeline(TorchRuntime(self.network()), model_input or self.input, head, self.names)

    def facts(self) -> dict[str, Any]:
        """What is saved beside the model."""
        return {
            "task": self.task,
            "input_size": list(self.input.size),
            "preprocessing": self.input.preprocessing.model_dump(mode="json"),
            "crops": self.crops,
            "crops_stated": True,
            "plant_sizes": self.plant_sizes.model_dump() if self.plant_sizes else None,
        }

    def save(self, path: Path) -> None:
        model = copy.deepcopy(self.model).cpu().to(memory_format=torch.contiguous_format).eval()
        model.names = dict(enumerate(self.names))
        train_args = {"task": "detect", "imgsz": max(self.input.size)}
        save_checkpoint(path, {"model": model, "train_args": train_args, "epoch": -1}, self.facts())


def checkpoint_file(path: Path) -> Path:
    """`starter` names the shipped model's checkpoint."""
    return STARTER_CHECKPOINT if path == Path("starter") else path


def load_detector_checkpoint(path: Path) -> Checkpoint:
    if not isinstance(checkpoint := load_checkpoint(path), Checkpoint):
        raise WeedsightError(f"{path} is a leaf classifier, where a detector is needed.")
    return checkpoint


def load_checkpoint(path: Path) -> "Checkpoint | LeafCheckpoint":
    if not (path := checkpoint_file(path)).is_file():
        raise WeedsightError(f"{path} does not exist.")
    try:
        content, _ = torch_safe_load(path.absolute(), safe_only=True)
    except Exception as error:  # damaged files surface as many types
        if foreign := _foreign_code(path):
            raise WeedsightError(
                f"{path} cannot be loaded safely: it holds {', '.join(foreign)}, which is not Ultralytics' own. "
                "Export it as ONNX with the code that trained it, and give that file."
            ) from error
        raise WeedsightError(
            f"{path} is not a checkpoint that can be loaded safely: it is damaged, is not a .pt file, "
            "or holds code other than Ultralytics' own layers."
        ) from error
    if ours := content.get("weedsight"):
        refuse_newer(path, ours["format_version"], FORMAT_VERSION)
        if ours.get("task") == "classify":
            from exporters.leaf_checkpoint import LeafCheckpoint  # timm is slow to import

            return LeafCheckpoint.of(content)
        if "backbone" in ours:
            from exporters.timm_checkpoint import TimmCheckpoint  # as above

            return TimmCheckpoint.of(content)
    return _detector_of(content, path)


def _foreign_code(path: Path) -> list[str]:
    """The classes that the file names and the safe loader does not know. They are listed, not run."""
    try:
        return sorted(torch.serialization.get_unsafe_globals_in_checkpoint(path))
    except Exception:  # as above
        return []


def _detector_of(content: dict[str, Any], path: Path) -> Checkpoint:
    model = plain_detector(content.get("ema") or content.get("model"), path)
    names = [str(model.names[class_id]) for class_id in range(model.model[-1].nc)]
    if ours := content.get("weedsight", {}):
        trained = ModelInput(Size(*ours["input_size"]), Preprocessing.model_validate(ours["preprocessing"]))
    else:
        sides = (content.get("train_args") or {}).get("imgsz", 640)
        height, width = (sides[0], sides[-1]) if isinstance(sides, list | tuple) else (sides, sides)
        trained = ModelInput(input_size_for(Size(width, height), max(width, height)))
    # The first checkpoints recorded no crop wherever they recognised none.
    crops = ours["crops"] if ours.get("crops") or ours.get("crops_stated") else None
    plant_sizes = PlantSizes.model_validate(ours["plant_sizes"]) if ours.get("plant_sizes") else None
    return Checkpoint(model, names, for_stride(trained, int(max(model.stride))), crops, plant_sizes)
