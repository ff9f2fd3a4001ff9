"""Checkpoints of detectors on timm's backbones. They hold tensors and plain facts only, and no pickled layers."""

import copy
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from edge_agent.api import PlantSizes, Preprocessing, Size
from edge_agent.imaging.model_input import ModelInput
from exporters.checkpoint import Checkpoint
from exporters.checkpoint_file import save_checkpoint
from exporters.timm_detector import TimmDetector


class TimmNetwork(nn.Module):
    """Takes BGR values of 0 to 255 as (1, 3, h, w); gives class and edge logits level by level."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        copied: Any = copy.deepcopy(model)
        self.pyramid, self.head = copied.float().eval().fuse(verbose=False).requires_grad_(False).model
        self.output_names = [f"{kind}{level}" for level in range(self.head.nl) for kind in ("classes", "edges")]

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        levels = enumerate(self.pyramid(pixels.index_select(1, torch.tensor([2, 1, 0], device=pixels.device)) / 255))
        return tuple(branch[level](features) for level, features in levels for branch in (self.head.cv3, self.head.cv2))


class TimmCheckpoint(Checkpoint):
    """A detector's checkpoint that names its backbone, from which the layers are built again."""

    model: TimmDetector

    @classmethod
    def of(cls, content: dict[str, Any]) -> "TimmCheckpoint":
        ours = content["weedsight"]
        model = TimmDetector(ours["backbone"], len(ours["classes"]))
        model.load_state_dict(content["state_dict"])
        model_input = ModelInput(Size(*ours["input_size"]), Preprocessing.model_validate(ours["preprocessing"]))
        sizes = PlantSizes.model_validate(ours["plant_sizes"]) if ours["plant_sizes"] else None
        return cls(model.eval(), ours["classes"], model_input, ours["crops"], sizes)

    def network(self) -> Any:
        return TimmNetwork(self.model)

    def save(self, path: Path) -> None:
        weights = {name: tensor.cpu().contiguous() for name, tensor in self.model.state_dict().items()}
        ours = {**self.facts(), "backbone": self.model.architecture, "classes": self.names}
        save_checkpoint(path, {"state_dict": weights}, ours)
