"""A detector on one of timm's backbones, convolutional or transformer. It is made to teach, not to be fast."""

import logging
import math
from typing import Any

import timm
import torch
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn
from torch.nn import functional

from edge_agent.errors import WeedsightError
from exporters.yolo import DetectionModel, layers

_STRIDES = (8, 16, 32)
_WIDTH = 96
# What makes a family take inputs of any size: plain transformers, Swin, and convolutional networks.
_ANY_SIZE: tuple[dict[str, Any], ...] = ({"dynamic_img_size": True}, {"strict_img_size": False}, {})


class TimmDetector(DetectionModel):
    """Ultralytics' head on a pyramid of the backbone's features. It is called as Ultralytics' own models are."""

    def __init__(self, architecture: str, classes: int, pretrained: bool = False) -> None:
        nn.Module.__init__(self)  # Ultralytics' own would build the layers from a YAML description
        self.architecture = architecture
        pyramid: Any = _Pyramid(_new_backbone(architecture, pretrained))
        head: Any = _Head(classes, ch=[_WIDTH] * len(_STRIDES))
        self.stride = head.stride = torch.tensor(_STRIDES, dtype=torch.float32)
        head.bias_init()
        (pyramid.i, pyramid.f), (head.i, head.f) = (0, -1), (1, -1)  # each layer's index, and whose output it reads
        self.model, self.save = nn.Sequential(pyramid, head), list[int]()

    @property
    def backbone(self) -> nn.Module:
        return self.get_submodule("model.0.backbone")

    def protect_pretrained(self) -> None:
        """Steps as large as the new layers need would wipe out what the backbone knows, a transformer's the soonest."""
        backbone: Any = self.backbone
        has_batch_norm = any(isinstance(layer, nn.BatchNorm2d) for layer in backbone.modules())
        backbone.lr_factor = 0.25 if has_batch_norm else 0.05
        # Edges and colours are the same in any field, and learning them again would take a quarter of the time.
        early = [one["module"].replace(".", "_") for one in backbone.feature_info if one["reduction"] < _STRIDES[0]]
        stages = dict(backbone.named_children())
        if early and early[-1] in stages:
            for stage in list(stages.values())[: list(stages).index(early[-1]) + 1]:
                stage.requires_grad_(False)


class _Head(layers.Detect):
    legacy = False  # Ultralytics sets this on its own class, for whichever model it built last


class _Pyramid(nn.Module):
    """RGB values of 0 to 1 in; features at strides 8, 16 and 32 out. A plain transformer's one scale is resampled."""

    mean: Tensor
    spread: Tensor

    def __init__(self, backbone: Any) -> None:
        super().__init__()
        self.backbone = backbone
        facts = getattr(backbone, "pretrained_cfg", None) or backbone.model.pretrained_cfg
        self.register_buffer("mean", torch.tensor(facts.get("mean", IMAGENET_DEFAULT_MEAN)).view(3, 1, 1))
        self.register_buffer("spread", torch.tensor(facts.get("std", IMAGENET_DEFAULT_STD)).view(3, 1, 1))

        strides, widths = backbone.feature_info.reduction(), backbone.feature_info.channels()
        # With patches of 14 pixels, the input shrinks to 14/16, so that the patches fall on the head's cells.
        self._zoom = strides[-1] / 2 ** round(math.log2(strides[-1]))
        deepest_first = range(len(strides) - 1, -1, -1)
        self._taken = [min(deepest_first, key=lambda at: abs(math.log(strides[at] / want))) for want in _STRIDES]
        self._channels_last = getattr(backbone, "output_fmt", "NCHW") == "NHWC"
        self.narrowing = nn.ModuleList(layers.Conv(widths[at], _WIDTH, 1) for at in self._taken)
        self.blending = nn.ModuleList(layers.Conv(_WIDTH, _WIDTH, 3) for _ in _STRIDES)

    def forward(self, rgb: Tensor) -> list[Tensor]:
        height, width = rgb.shape[2:]
        pixels = _resampled(
            (rgb - self.mean) / self.spread, round(int(height) * self._zoom), round(int(width) * self._zoom)
        )
        try:
            features = self.backbone(pixels)
        except AssertionError as error:  # how timm's models refuse a size
            raise WeedsightError(
                f"This backbone cannot take {width}x{height} pixels: {error}. Choose another."
            ) from error
        levels: list[Tensor] = []
        for level, stride in reversed(list(enumerate(_STRIDES))):
            taken = features[self._taken[level]]
            taken = taken.permute(0, 3, 1, 2) if self._channels_last else taken
            parts = [self.narrowing[level](taken), *levels[:1]]
            total = sum(_resampled(part, int(height) // stride, int(width) // stride) for part in parts)
            levels.insert(0, self.blending[level](total))
        return levels


def _resampled(maps: Tensor, height: int, width: int) -> Tensor:
    return maps if maps.shape[2:] == (height, width) else functional.interpolate(maps, (height, width), mode="bilinear")


def _new_backbone(architecture: str, pretrained: bool) -> nn.Module:
    # Only timm's own names: given a path or a hub address, which a checkpoint could hold, it would go there.
    if ":" in architecture or not timm.is_model(architecture):
        raise WeedsightError(f"timm has no model called '{architecture}'. Try timm:resnet18.a1_in1k.")
    logging.getLogger("timm.models._builder").setLevel(logging.ERROR)  # it warns that the classifier goes unused
    failure: Exception | None = None
    for options in _ANY_SIZE:
        try:
            backbone = timm.create_model(architecture, pretrained, features_only=True, **options)
        except TypeError as error:  # not this family's option
            failure = error
        except OSError as error:
            raise WeedsightError(
                f"The weights of {architecture} could not be downloaded from Hugging Face ({error}). Copy "
                "~/.cache/huggingface from a computer that has them, or start from random weights with --from-scratch."
            ) from error
        except RuntimeError as error:  # no such weights, or no features to be had
            raise WeedsightError(f"timm:{architecture} cannot be a backbone: {error}") from error
        else:
            return backbone
    raise WeedsightError(f"timm:{architecture} cannot be a backbone: {failure}")
