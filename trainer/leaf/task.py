"""Classifier training, as a task for the training loop: an online stage, then an offline one."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import default_collate

from edge_agent.api import Size
from edge_agent.imaging.model_input import StretchedInput
from edge_agent.terminal import say
from exporters.leaf_checkpoint import LeafCheckpoint
from groundtruth.dataset import Dataset
from groundtruth.predicting import predict, score_model
from trainer.leaf.examples import LeafExamples, reduced, with_room_to_crop
from trainer.leaf.objective import LeafObjective
from trainer.leaf.starting_model import starting_model
from trainer.loop import Batch
from trainer.settings import LeafSettings


class LeafTask:
    def __init__(self, dataset: Dataset, settings: LeafSettings) -> None:
        self._names, self._settings = dataset.names, settings
        self._input = StretchedInput(size := Size(settings.imgsz, settings.imgsz))
        self._train = reduced(dataset.require_split("train"), with_room_to_crop(size))
        self._val = reduced(dataset.require_split("val"), size)
        say(f"{len(self._train)} training and {len(self._val)} validation photos, at {size}.")

        torch.manual_seed(settings.seed)  # the student is drawn first, so that it is the same for every method
        student = starting_model(settings.model, len(self._names), settings.from_scratch)
        self._teacher = (
            None
            if settings.method == "none"
            else starting_model(settings.model, len(self._names), settings.from_scratch)
        )
        self.model: nn.Module = student
        feature_weight = settings.feature_weight if settings.method == "hsd" else 0
        self.objective: nn.Module = LeafObjective(student, self._teacher, feature_weight, settings.freeze)
        self.identity = settings.identity(dataset, [])
        self.preparatory_epochs = settings.epochs // 2  # the online stage

    def examples(self, epoch: int) -> LeafExamples:
        taught, is_online = self._teacher is not None, epoch < self.preparatory_epochs
        soft_labels = self._soft_labels if taught and not is_online else None
        return LeafExamples(
            self._train, self._input.size, (self._settings.seed, epoch), taught and is_online, soft_labels
        )

    @staticmethod
    def collate(examples: list[Any]) -> Batch:
        return dict(default_collate(examples))

    def validate(self, model: nn.Module) -> dict[str, float]:
        scores = score_model(self._checkpoint(model).pipeline(), self._val).as_json()
        return {"accuracy": scores["accuracy"], "macro F1": scores["mean"]["f1"]}

    def save(self, model: nn.Module, path: Path) -> None:
        self._checkpoint(model).save(path)

    @cached_property
    def _soft_labels(self) -> Tensor:
        """From the photos as they are. The teacher no longer changes, so a resumed run gets the same ones."""
        return torch.from_numpy(np.array(predict(self._checkpoint(self._teacher).pipeline(), self._train)))

    def _checkpoint(self, model: Any) -> LeafCheckpoint:
        return LeafCheckpoint(model, self._settings.model, self._names, self._input)
