"""The settings of a training run. Importing this needs no torch, so --help stays quick."""

from dataclasses import dataclass
from typing import Literal

Augmentation = Literal["none", "light", "strong"]


@dataclass(frozen=True)
class Schedule:
    """What the training loop needs, whatever the model."""

    epochs: int = 100
    patience: int = 20
    batch: int = 8
    lr: float = 2e-3
    weight_decay: float = 5e-3
    seed: int = 0


@dataclass(frozen=True)
class DetectorRecipe:
    model: str = "yolo11n"
    from_scratch: bool = False
    imgsz: int = 640
    augment: Augmentation = "light"
    window: int | None = None
