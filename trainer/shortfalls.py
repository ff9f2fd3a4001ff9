"""What a finished run cannot find, and what to try."""

from groundtruth.dataset import Dataset
from groundtruth.scoring import Scores
from trainer.settings import TIMM, DetectorSettings

_LEAST_RECALL = 0.2
_FEW_BOXES = 300


def shortfalls(scores: Scores, dataset: Dataset, crops: list[str], settings: DetectorSettings) -> list[str]:
    """A line for each class that the model misses on val at the default confidence, or that val cannot judge."""
    lines, trained_on = [], dataset.box_counts("train")
    for name in dataset.names:
        harm = "they would not be protected" if name in crops else "they would not be sprayed"
        if not (found := scores.classes.get(name)):
            lines.append(f"Warning: val has no '{name}', so nothing shows that the model finds it. Label some there.")
        elif found.recall < _LEAST_RECALL:
            remedies = [
                *([f"labelling more than the {trained_on[name]} in train"] if trained_on[name] < _FEW_BOXES else []),
                *(["--balance"] if not settings.balance else []),
                "more --epochs",
                *([f"a teacher such as --model {TIMM}resnet18.a1_in1k"] if not settings.teacher else []),
                "a larger --imgsz if they are small",
            ]
            lines.append(
                f"Warning: the model finds {round(found.recall * found.boxes)} of the {found.boxes} '{name}' in val; "
                f"{harm}. Try {', or '.join(remedies)}."
            )
    return lines
