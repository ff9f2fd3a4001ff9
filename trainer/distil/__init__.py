"""Distillation methods, one file each. A method maps (student, teacher) outputs to named, per-image loss terms."""

from typing import Any, NamedTuple

from torch import Tensor


class Outputs(NamedTuple):
    features: list[Tensor]  # the neck's P3, P4 and P5, each (n, channels, h, w)
    logits: list[Tensor]  # class logits at the same levels, each (n, classes, h, w)

    @classmethod
    def of_head(cls, head: dict[str, Any]) -> "Outputs":
        """Ultralytics' head gives the class logits of all levels in one row."""
        served = head.get("one2many", head)  # of YOLO26's two branches
        features, scores = served["feats"], served["scores"]
        levels = scores.split([level.shape[2] * level.shape[3] for level in features], dim=2)
        return cls(features, [one.unflatten(2, level.shape[2:]) for one, level in zip(levels, features, strict=True)])
