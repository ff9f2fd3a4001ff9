"""The settings of a training run, shared by the command line and study files. Needs no torch."""

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar

from pydantic import Field, ValidationError, model_validator

from edge_agent.api import Table
from edge_agent.errors import WeedsightError, describe_invalid
from edge_agent.imaging.image_files import find_images
from edge_agent.support.files import sha256

if TYPE_CHECKING:
    from groundtruth.dataset import Dataset

Augmentation = Literal["none", "flips", "light", "strong", "wide"]
Method = Literal["cwd", "mgd", "hybrid", "ultralytics"]
LeafMethod = Literal["hsd", "kd", "none"]
Preset = Literal["default", "paper"]

DEFAULT_METHOD: Method = "cwd"
PLAIN = "plain"  # as a model's name: the fast student's network
STARTER = "starter"  # the shipped model
TIMM = "timm:"  # before the name of a backbone


def is_checkpoint(model: str) -> bool:
    return model == STARTER or model.endswith(".pt")


class Schedule(Table):
    """What the training loop needs, whatever the model."""

    epochs: int = Field(100, ge=1)
    patience: int = Field(20, ge=1)
    batch: int = Field(8, ge=1)
    lr: float = Field(2e-3, gt=0)
    weight_decay: float = Field(5e-3, ge=0)
    seed: int = Field(0, ge=0, lt=2**32)

    def identity(self, dataset: "Dataset", crops: list[str]) -> dict[str, Any]:
        """All that makes a run this run. Files count by their content, so that it can be moved."""
        settings = self.model_dump(mode="json", exclude={"teacher_cache"})
        files = {
            key: _digest(Path(value))
            for key, value in self
            if (isinstance(value, Path) or str(value).endswith(".pt")) and Path(value).exists()
        }
        return {**settings, **files, "classes": dataset.names, "crops": crops, "data": dataset.fingerprint()}


def _digest(path: Path) -> str:
    """Of a file's content, or of the names and sizes of a folder's images."""
    if path.is_file():
        return sha256(path)[:16]
    listing = [(image.name, image.stat().st_size) for image in find_images(path)]
    return hashlib.sha256(repr(listing).encode()).hexdigest()[:16]


class LeafSettings(Schedule):
    task: ClassVar[Literal["classify"]] = "classify"
    model: str = "seresnet50"
    method: LeafMethod = "hsd"
    from_scratch: bool = False
    imgsz: int = Field(224, ge=64, le=2048, multiple_of=32)
    feature_weight: float = Field(0.03, ge=0)  # at the paper's 1, the term is 20 to 100 times the cross-entropy
    freeze: int = Field(0, ge=0, le=3)
    epochs: int = Field(20, ge=1)
    batch: int = Field(16, ge=1)

    @model_validator(mode="after")
    def _can_be_distilled(self) -> "LeafSettings":
        if self.method == "hsd" and not self.model.startswith("se"):
            raise ValueError(
                f"hsd matches features before the SE step, which {self.model} lacks; use method kd or none"
            )
        if self.method != "none" and self.epochs < 2:
            raise ValueError(f"{self.method} has two stages, so it needs at least 2 epochs")
        return self


class DetectorSettings(Schedule):
    task: ClassVar[Literal["detect"]] = "detect"
    model: str = "yolo11n"
    from_scratch: bool = False
    imgsz: int = Field(640, ge=64, le=8192)
    augment: Augmentation = "light"
    window: int | None = Field(None, ge=64, multiple_of=32)
    repeats: int = Field(1, ge=1, le=1000)
    top_down: Path | None = None
    nir_red: str | None = None
    fast: bool = False
    fast_share: float | None = Field(None, ge=0.1, le=1)
    balance: bool = True
    unboxed_crops: bool = False
    finishing: float = Field(0.15, ge=0, le=1)
    settle_norms: bool = True

    teacher: Path | None = None
    unlabelled: Path | None = None
    method: Method | None = None
    temperature: float = Field(2, gt=0)
    cwd_feature_weight: float = Field(50, ge=0)
    cwd_logit_weight: float = Field(3, ge=0)
    mgd_alpha: float = Field(2e-5, ge=0, le=1)
    mgd_mask: float = Field(0.5, ge=0, lt=1)
    ultralytics_weight: float = Field(6, ge=0)  # its default for `dis`
    teacher_cache: bool = True

    @model_validator(mode="after")
    def _has_both_teacher_and_method(self) -> "DetectorSettings":
        if (self.teacher is None) != (self.method is None) and not self.fast:
            raise ValueError("distillation needs both a teacher and a method (cwd, mgd or hybrid)")
        if self.unlabelled and not (self.teacher or self.fast):
            raise ValueError("unlabelled frames need a teacher to label them")
        return self


# Saltık et al. 2025. Spelt out in full, so that better defaults cannot change it.
_PAPER = {
    "model": "yolo11n",
    "epochs": 100,
    "patience": 20,
    "imgsz": 640,
    "batch": 32,
    "lr": 1e-3,
    "weight_decay": 5e-3,
    "augment": "none",
    "balance": False,
    "settle_norms": False,
    "temperature": 2,
    "cwd_feature_weight": 50,
    "cwd_logit_weight": 3,
    "mgd_alpha": 2e-5,
    "mgd_mask": 0.5,
}


_VERSION_1_DEFAULTS = {"fast_share": 0.4, "balance": False, "settle_norms": False}  # those that have changed since


def detector_settings(given: dict[str, Any], where: str = "Bad settings") -> DetectorSettings:
    """`given` may name a `preset`; its other values, unless None, override that."""
    values = {key: value for key, value in given.items() if value is not None}
    if (preset := values.pop("preset", "default")) not in ("default", "paper"):
        raise WeedsightError(f"{where}: preset must be 'default' or 'paper', not {preset!r}")
    if "teacher" in values and not values.get("fast"):  # --fast chooses when it has its teacher
        values.setdefault("method", DEFAULT_METHOD)
    return _validated(DetectorSettings, {**(_PAPER if preset == "paper" else {}), **values}, where)


def as_begun(settings: "_Settings", begun: dict[str, Any]) -> "_Settings":
    """For going on with a run whose stored identity is `begun`: it keeps the defaults that it started with."""
    if not isinstance(settings, DetectorSettings) or "balance" in begun:
        return settings
    unset = {key: value for key, value in _VERSION_1_DEFAULTS.items() if key not in settings.model_fields_set}
    return settings.model_copy(update=unset)


def leaf_settings(given: dict[str, Any], where: str = "Bad settings") -> LeafSettings:
    return _validated(LeafSettings, {key: value for key, value in given.items() if value is not None}, where)


_Settings = TypeVar("_Settings", bound=Schedule)


def _validated(kind: type[_Settings], values: dict[str, Any], where: str) -> _Settings:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise WeedsightError(f"{where}: {describe_invalid(error)}") from error
