"""The starter's last training: each set's frames are taught by the teacher that knows that set. See starter.sh."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
import typer
from torch import Tensor, nn

from edge_agent.imaging.model_input import Prepared
from groundtruth.dataset import Sample
from groundtruth.loading import load_usable
from trainer import loop
from trainer.detection import DetectionTask
from trainer.distil import Outputs
from trainer.distil.teacher import Teacher, as_network_input
from trainer.objective import DetectionObjective
from trainer.settings import DetectorSettings

RENAMES = ["sugarbeet=crop", "soy_plant=crop", "caruru_weed=weed", "grassy_weed=weed"]

FIELD = 0  # among the joined sets
WEED = 1  # among the classes


def with_strong_casts(pixels: Tensor) -> Tensor:
    strength = (torch.rand(len(pixels), 1, 1, 1) < 0.4) * (2 * torch.rand(len(pixels), 3, 1, 1) - 1)
    return (pixels * 1.45**strength).clamp(max=1)


def with_large_plants_as_crops(sample: Sample, prepared: Prepared) -> Sample:
    """Boxes the unboxed patches that are large and plainly leaves. Most of field's are crops."""
    canvas, placement = prepared
    blue, green, red = canvas.astype(int).transpose(2, 0, 1)
    is_leaf, is_plant = (green - red > 20) & (green - blue > 10) & (green > 120), np.zeros(len(sample.boxes), bool)
    for index, (left, top, right, bottom) in enumerate(placement.to_input(sample.boxes).round().astype(int)):
        patch = is_leaf[top:bottom, left:right]
        is_plant[index] = min(patch.shape) >= 36 and max(patch.shape) <= 340 and patch.mean() > 0.12
    return replace(sample, crowd=sample.crowd & ~is_plant)


class Lessons(nn.Module):
    """The task's loss on every frame, and each teacher's terms on the frames of its sets."""

    has_settled_norms = False
    is_general = False  # then the student alone sees strong colour casts, and field's teacher says nothing of crops

    def __init__(self, task: DetectionTask, teachers: dict[Teacher, list[int]]) -> None:
        super().__init__()
        self.model, self._sources = task.model, list(teachers.values())
        settings = task.settings.model_copy(update={"method": "cwd"})
        self.lessons: Any = nn.ModuleList(DetectionObjective(task.model, settings, teacher) for teacher in teachers)

    def train(self, mode: bool = True) -> "Lessons":
        super().train(mode)
        for layer in self.model.modules():
            if self.has_settled_norms and isinstance(layer, nn.BatchNorm2d):
                layer.eval()
        return self

    def forward(self, batch: loop.Batch) -> dict[str, Tensor]:
        pixels = as_network_input(batch["img"])
        head = self.model(with_strong_casts(pixels) if self.is_general else pixels)
        terms, student = self.lessons[0].task_loss(head, batch), Outputs.of_head(head)
        for number, (lesson, sources) in enumerate(zip(self.lessons, self._sources, strict=True)):
            if rows := [row for row, source in enumerate(batch["source"]) if source in sources]:
                own = Outputs(*([level[rows] for level in levels] for levels in student))
                theirs = lesson.teacher(batch["img"][rows])
                if self.is_general and FIELD in sources:
                    own, theirs = (one._replace(logits=[at[:, [WEED]] for at in one.logits]) for one in (own, theirs))
                taught = torch.stack(list(lesson.methods[0](own, theirs).values()))
                terms[f"teacher_{number}"] = taught.sum() * len(rows) / len(batch["img"])
        return terms


def main(data: Path, scenes: Path, start: Path, field_teacher: Path, soy_teacher: Path, out: Path) -> None:
    sets = [data / "field", data / "beet", data / "beet", scenes, data / "soy"]
    dataset = load_usable(sets, RENAMES)
    settings = DetectorSettings(
        model=str(start), augment="wide", window=256, unboxed_crops=True, epochs=14, batch=8, lr=2e-3, weight_decay=0.05
    )
    task: Any = DetectionTask(dataset, ["crop"], settings)
    task.finishing_share = 0.4  # field is judged by plants of a few cells, which warping blurs
    frames = settings.epochs * len(dataset.in_split("train"))
    soy_names = ["soy_plant" if name == "crop" else name for name in dataset.names]
    task.objective = Lessons(
        task,
        {
            Teacher(field_teacher, dataset.names, task.input, frames): [FIELD, 1, 2],
            Teacher(soy_teacher, soy_names, task.input, frames): [4],
        },
    )
    loop.train(task, settings, out / "taught")

    # The sets look so unlike that a batch's statistics differ from the stored ones, which the device will use.
    task.objective.has_settled_norms, task.finishing_share, task.pastes_to_the_end = True, 1, True
    task.settings = settings.model_copy(update={"epochs": 4, "lr": 5e-4})
    loop.train(task, task.settings, out / "settled")

    # Field's teacher knows no large plant, and the student has learnt from it to find none on such soil.
    task._labelled = [
        with_large_plants_as_crops(one, task._prepare(one.image)) if one.source == FIELD else one
        for one in task._labelled
    ]
    task._val = [one for one in task._val if one.source != FIELD]  # where finding them would count as wrong
    task.objective.is_general, task.finishing_share, task.preparatory_epochs = True, 0.4, 3
    task.settings = settings.model_copy(update={"epochs": 5, "lr": 1e-3})
    loop.train(task, task.settings, out / "starter")


if __name__ == "__main__":
    typer.run(main)
