"""Leaf classifiers: timm's ResNets, and their checkpoints, which hold tensors and plain facts only."""

import copy
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import timm
import torch
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from timm.models.resnet import ResNet
from torch import Tensor, nn

from edge_agent.api import Size, Task
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import Floats
from edge_agent.imaging.model_input import ModelInput, StretchedInput
from edge_agent.inference.heads import HeadKind
from edge_agent.inference.heads.classes import Classes
from edge_agent.inference.pipeline import Pipeline
from exporters.checkpoint_file import save_checkpoint
from exporters.network import TorchRuntime

_MEAN, _SPREAD = (255 * torch.tensor(values).view(3, 1, 1) for values in (IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD))


def new_resnet(architecture: str, classes: int, pretrained: bool = False) -> ResNet:
    # timm would fetch and build whatever other name a checkpoint gave.
    if not re.fullmatch("(se)?resnet(18|34|50|101|152)", architecture):
        raise WeedsightError(f"The model must be seresnet or resnet 18, 34, 50, 101 or 152, not '{architecture}'.")
    network = timm.create_model(architecture, pretrained, num_classes=classes)
    assert isinstance(network, ResNet)
    return network


def normalised(rgb: Tensor) -> Tensor:
    return ((rgb - _MEAN.to(rgb.device)) / _SPREAD.to(rgb.device)).contiguous(memory_format=torch.channels_last)


class LeafNetwork(nn.Module):
    """Takes BGR values of 0 to 255 as (1, 3, h, w); gives logits as (1, classes, 1, 1)."""

    output_names = ("logits",)
    mean: Tensor

    def __init__(self, model: ResNet) -> None:
        super().__init__()
        self.model: Any = copy.deepcopy(model).float().eval().requires_grad_(False)
        stem, last = self.model.conv1.weight, self.model.fc
        # Scale and channel order fold into the first convolution. The mean cannot, as padding is zero.
        stem.copy_((stem / _SPREAD.to(stem.device)).flip(1))
        self.register_buffer("mean", _MEAN.flip(0)[None].to(stem.device))
        self.scorer = nn.Conv2d(last.in_features, last.out_features, 1, device=stem.device)
        self.scorer.load_state_dict({"weight": last.weight[..., None, None], "bias": last.bias})

    def forward(self, pixels: Tensor) -> tuple[Tensor]:
        return (self.scorer(self.model.forward_features(pixels - self.mean).mean((2, 3), keepdim=True)),)


@dataclass(frozen=True)
class LeafCheckpoint:
    task: ClassVar[Task] = "classify"
    head: ClassVar[HeadKind] = "classes"
    crops: ClassVar[list[str]] = []
    model: ResNet
    architecture: str
    names: list[str]
    input: ModelInput

    @classmethod
    def of(cls, content: dict[str, Any]) -> "LeafCheckpoint":
        ours = content["weedsight"]
        model = new_resnet(ours["architecture"], len(ours["classes"]))
        model.load_state_dict(content["state_dict"])
        return cls(model.eval(), ours["architecture"], ours["classes"], StretchedInput(Size(*ours["input_size"])))

    def network(self) -> LeafNetwork:
        return LeafNetwork(self.model)

    def pipeline(self, model_input: ModelInput | None = None) -> Pipeline[Floats]:
        return Pipeline(TorchRuntime(self.network()), model_input or self.input, Classes(), self.names)

    def save(self, path: Path) -> None:
        weights = {name: tensor.cpu().contiguous() for name, tensor in self.model.state_dict().items()}
        facts = {"architecture": self.architecture, "classes": self.names, "input_size": list(self.input.size)}
        save_checkpoint(path, {"state_dict": weights}, {"task": self.task, **facts})
