"""Detector training, as a task for the training loop."""

from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from torch import nn

from edge_agent.errors import WeedsightError
from edge_agent.imaging.model_input import ModelInput
from edge_agent.terminal import say
from exporters.checkpoint import Checkpoint
from exporters.yolo import DetectionModel, YOLODataset
from groundtruth.dataset import UNSPLIT, Dataset
from groundtruth.predicting import predict
from groundtruth.preprocessing import preprocessing_from
from groundtruth.scoring import require_scorable, score
from trainer.distil.teacher import Teacher
from trainer.examples import DISTINCT_VIEWS, DetectorExamples, PreparedFrames
from trainer.loop import Batch
from trainer.objective import DetectionObjective
from trainer.settings import DetectorSettings
from trainer.starting_model import starting_model

# The last epochs see whole, unwarped frames, as the device will.
_FINISHING_SHARE = 0.15


class DetectionTask:
    def __init__(self, dataset: Dataset, crops: list[str], settings: DetectorSettings) -> None:
        self._train, self._val = dataset.require_split("train"), dataset.require_split("val")
        if unsplit := dataset.in_split(UNSPLIT):
            raise WeedsightError(
                f"{len(unsplit)} images, such as {unsplit[0].image}, belong to no split. "
                "Make splits with: trainer data split DATA --out DIR"
            )
        require_scorable(self._val, dataset.names, crops)
        self._names, self._crops, self._settings = dataset.names, crops, settings
        frame = dataset.usual_frame_size()
        preprocessing = preprocessing_from(settings.top_down, settings.nir_red, frame)
        self.input = ModelInput.shaped_like(frame, settings.imgsz, preprocessing)
        size = self.input.size
        if settings.window and settings.window > min(size):
            raise WeedsightError(f"--window {settings.window} does not fit in the input, which is {size}.")
        say(f"{len(self._train)} training and {len(self._val)} validation images, at {size}.")

        teacher = Teacher(settings.teacher, dataset.names, self.input) if settings.teacher else None
        if teacher and settings.teacher_cache and settings.augment in DISTINCT_VIEWS and not settings.window:
            teacher.use_cache(DISTINCT_VIEWS[settings.augment] * len(self._train), dataset.fingerprint())

        # The student is drawn before the adapters, so that one seed starts every method from the same weights.
        torch.manual_seed(settings.seed)
        self.model: DetectionModel = starting_model(settings.model, dataset.names, settings.from_scratch)
        self.objective = DetectionObjective(self.model, settings, teacher)
        self.identity, self.preparatory_epochs = settings.identity(dataset, crops), 0

    def examples(self, epoch: int) -> DetectorExamples:
        finishing = self._settings.epochs - epoch <= round(_FINISHING_SHARE * self._settings.epochs)
        return DetectorExamples(
            self._train * self._settings.repeats,
            self._prepare,
            self.input.size,
            (self._settings.seed, epoch),
            self._settings.augment,
            warp=not finishing,
            window=None if finishing else self._settings.window,
        )

    @staticmethod
    def collate(examples: list[Any]) -> Batch:
        return dict(YOLODataset.collate_fn(examples))

    def validate(self, model: nn.Module) -> dict[str, float]:
        scores = score(self._val, predict(self._checkpoint(model).pipeline(), self._val), self._names, self._crops)
        # Crops count in picking the best epoch, as a missed one gets sprayed. Classes weigh by their
        # boxes, or one with a handful would decide by chance.
        classes = list(scores.classes.values())
        plants = sum(one.ap50 * one.boxes for one in classes) / sum(one.boxes for one in classes)
        return {"plant AP50": plants, "weed mAP50": scores.mean.ap50, "weed mAP50-95": scores.mean.ap50_95}

    def save(self, model: nn.Module, path: Path) -> None:
        self._checkpoint(model).save(path)

    @cached_property
    def _prepare(self) -> PreparedFrames:
        """Read for the first epoch, as a task that only validates needs none."""
        return PreparedFrames(self.input, self._train)

    def _checkpoint(self, model: nn.Module) -> Checkpoint:
        return Checkpoint(model, self._names, self.input, self._crops)
