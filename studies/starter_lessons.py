"""The starter's training: every set's labels, and a teacher on the sets that it knows. See starter.sh."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
import typer
from torch import Tensor

from edge_agent.imaging.model_input import Prepared
from groundtruth.dataset import Dataset, Sample
from groundtruth.loading import load_usable
from trainer import loop
from trainer.detection import DetectionTask
from trainer.distil import Outputs
from trainer.distil.teacher import as_network_input
from trainer.objective import DetectionObjective
from trainer.settings import DetectorSettings

RENAMES = ["sugarbeet=crop", "soy_plant=crop", "caruru_weed=weed", "grassy_weed=weed"]
FIELD, SCENES = 0, 4  # among the joined sets
TAUGHT = (FIELD, 1, 2)
WEED = 1  # among the classes
SCENES_AN_EPOCH = 300


def with_strong_casts(pixels: Tensor) -> Tensor:
    """For the student alone: the teacher would be misled by them."""
    strength = (torch.rand(len(pixels), 1, 1, 1) < 0.3) * (2 * torch.rand(len(pixels), 3, 1, 1) - 1)
    return (pixels * 1.45 ** strength.to(pixels.device)).clamp(max=1)


def with_large_plants_as_crops(sample: Sample, prepared: Prepared) -> Sample:
    """Boxes the unboxed patches that are large and plainly leaves. Most of field's are crops."""
    canvas, placement = prepared
    blue, green, red = canvas.astype(int).transpose(2, 0, 1)
    is_leaf, is_plant = (green - red > 20) & (green - blue > 10) & (green > 120), np.zeros(len(sample.boxes), bool)
    for index, (left, top, right, bottom) in enumerate(placement.to_input(sample.boxes).round().astype(int)):
        patch = is_leaf[top:bottom, left:right]
        is_plant[index] = min(patch.shape) >= 36 and max(patch.shape) <= 340 and patch.mean() > 0.12
    return replace(sample, crowd=sample.crowd & ~is_plant)


class Lessons(DetectionObjective):
    """The teacher knows field and beet, and no large plant, so it speaks only of weeds, and only there."""

    def forward(self, batch: loop.Batch) -> dict[str, Tensor]:
        head = self.model(with_strong_casts(as_network_input(batch["img"])))
        terms = self.task_loss(head, batch)
        if self.teacher and (rows := [row for row, source in enumerate(batch["source"]) if source in TAUGHT]):
            own = Outputs(*([level[rows] for level in levels] for levels in Outputs.of_head(head)))
            both = own, self.teacher(batch["img"][rows])
            taught = self.methods[0](*(one._replace(logits=[at[:, [WEED]] for at in one.logits]) for one in both))
            terms |= {name: term * len(rows) / len(batch["img"]) for name, term in taught.items()}
        return terms


class StarterTask(DetectionTask):
    def __init__(self, dataset: Dataset, settings: DetectorSettings) -> None:
        super().__init__(dataset, ["crop"], settings)
        self.objective = Lessons(self.model, settings, self.objective.teacher)
        self.preparatory_epochs = settings.epochs - 1  # val can't pick one: it counts field's large plants as wrong

    @cached_property
    def _labelled(self) -> list[Sample]:
        return [
            with_large_plants_as_crops(one, self._prepare(one.image)) if one.source == FIELD else one
            for one in super()._labelled
        ]

    def _epochs_frames(self, seed: tuple[int, int]) -> list[Sample]:
        frames = super()._epochs_frames(seed)
        scenes = [one for one in frames if one.source == SCENES]
        some = np.random.default_rng(seed).permutation(len(scenes))[:SCENES_AN_EPOCH]
        return [one for one in frames if one.source != SCENES] + [scenes[index] for index in some]


def main(data: Path, scenes: Path, teacher: Path, out: Path, start: str = "starter") -> None:
    sets = [data / "field", data / "beet", data / "beet", data / "soy", scenes]  # beet is small, so it comes twice
    settings = DetectorSettings(
        model=start,
        teacher=teacher,
        method="cwd",
        cwd_feature_weight=8,  # at the default, its gradient is five times that of the class loss
        cwd_logit_weight=2,
        unboxed_crops=True,
        augment="wide",
        window=256,
        finishing=0.35,  # field is judged by plants of a few cells, which warping blurs
        epochs=24,
        weight_decay=0.05,
    )
    loop.train(StarterTask(load_usable(sets, RENAMES), settings), settings, out)


if __name__ == "__main__":
    typer.run(main)
