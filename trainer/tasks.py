"""Settings to the training that they describe."""

import json
from pathlib import Path
from typing import Any

from edge_agent.terminal import say
from groundtruth.dataset import Dataset
from trainer import loop
from trainer.detection import DetectionTask
from trainer.fast.stages import RECIPE, student_task
from trainer.settings import DetectorSettings, LeafSettings, as_begun
from trainer.shortfalls import shortfalls


def train_model(
    dataset: Dataset,
    crops: list[str],
    settings: DetectorSettings | LeafSettings,
    out: Path,
    device: str = "auto",
    processes: int = 1,
) -> loop.History:
    if isinstance(settings, LeafSettings):
        from trainer.leaf.task import LeafTask  # timm is slow to import

        return loop.train(LeafTask(dataset, settings), settings, out, device)
    if begun := stored_identity(out):
        settings = as_begun(settings, begun)
    if settings.fast:
        task = student_task(dataset, crops, settings, out, device, processes)
    else:
        task = DetectionTask(dataset, crops, settings)
    history = loop.train(task, task.settings, out, device, processes)
    if loop.is_first_process():
        _review(task, dataset, crops, out / loop.BEST, beside_teacher=settings.fast)
    return history


def has_run(out: Path) -> bool:
    return (out / loop.HISTORY).exists() or (out / RECIPE).exists()


def stored_identity(out: Path) -> dict[str, Any] | None:
    if (out / RECIPE).exists():
        return dict(json.loads((out / RECIPE).read_bytes()))
    return dict(json.loads((out / loop.HISTORY).read_bytes())["settings"]) if has_run(out) else None


def _review(task: DetectionTask, dataset: Dataset, crops: list[str], best: Path, *, beside_teacher: bool) -> None:
    scores = task.scores_of(best)
    if beside_teacher and (teacher := task.settings.teacher):
        say(
            f"The fast student on val: weed mAP50 {scores.mean.ap50:.3f}, where its teacher has "
            f"{task.scores_of(teacher).mean.ap50:.3f}. To lose less, try a higher --fast-share or more --epochs."
        )
    for line in shortfalls(scores, dataset, crops, task.settings):
        say(line)
