"""What a study of each task reports."""

from dataclasses import dataclass
from typing import Any

from edge_agent.api import Task


@dataclass(frozen=True)
class Measures:
    tested: dict[str, str]  # keys and titles of what is compared with the baseline; the first chooses settings
    overall: dict[str, str]
    per_class: dict[str, str]
    class_headline: str

    @property
    def headline(self) -> str:
        return next(iter(self.tested))

    @property
    def title(self) -> str:
        return self.tested[self.headline]

    def of(self, scores: dict[str, Any]) -> dict[str, float]:
        return {key: (scores | scores["mean"])[key] for key in self.overall}


_RATES = {"precision": "precision", "recall": "recall"}
_BOXES = {**_RATES, "ap50": "AP50", "ap50_95": "AP50-95"}
_CLASSES = {**_RATES, "f1": "F1"}

MEASURES: dict[Task, Measures] = {
    "detect": Measures({"ap50": "mAP50", "ap50_95": "mAP50-95"}, _BOXES, _BOXES, "ap50"),
    "classify": Measures(
        {"accuracy": "accuracy", "f1": "macro F1"}, {"accuracy": "accuracy", **_CLASSES}, _CLASSES, "f1"
    ),
}
