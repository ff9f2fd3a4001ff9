"""Distillation methods, one file each. A method maps (student, teacher) outputs to named, per-image loss terms."""

from typing import NamedTuple

from torch import Tensor


class Outputs(NamedTuple):
    features: list[Tensor]  # the neck's P3, P4 and P5, each (n, channels, h, w)
    logits: list[Tensor]  # class logits at the same levels, each (n, classes, h, w)

    @classmethod
    def of_head(cls, features: list[Tensor], scores: Tensor) -> "Outputs":
        """Ultralytics' head gives the class logits of all levels in one row."""
        levels = scores.split([level.shape[2] * level.shape[3] for level in features], dim=2)
        return cls(features, [one.unflatten(2, level.shape[2:]) for one, level in zip(levels, features, strict=True)])
