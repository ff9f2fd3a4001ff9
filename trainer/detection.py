"""Detector training, as a task for the training loop."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from edge_agent.errors import WeedsightError
from edge_agent.imaging.model_input import ModelInput
from edge_agent.terminal import say
from exporters.checkpoint import Checkpoint, load_detector_checkpoint
from exporters.input_sizes import for_stride
from exporters.yolo import DetectionModel, YOLODataset
from groundtruth.dataset import UNSPLIT, Dataset, Sample, class_key
from groundtruth.plant_sizes import plant_sizes
from groundtruth.predicting import predict
from groundtruth.preprocessing import preprocessing_from
from groundtruth.scoring import Scores, require_scorable, score
from trainer.distil.teacher import Teacher
from trainer.examples import DISTINCT_VIEWS, DetectorExamples, PreparedFrames
from trainer.fast.shapes import STANDARD, Shape
from trainer.loop import Batch
from trainer.objective import DetectionObjective
from trainer.rare_classes import RarePlants, boosts, drawn
from trainer.settings import DetectorSettings
from trainer.starting_model import starting_model
from trainer.unboxed import with_unboxed_crops
from trainer.unlabelled import epochs_share, model_labelled

# With this many boxes in val, a class counts in full. One with a handful would pick the epoch by chance.
_ENOUGH_BOXES = 30


class DetectionTask:
    """A detector, its data and its loss. `shape` is that of a plain student."""

    def __init__(self, dataset: Dataset, crops: list[str], settings: DetectorSettings, shape: Shape = STANDARD) -> None:
        self._train, self._val = dataset.require_split("train"), dataset.require_split("val")
        if unsplit := dataset.in_split(UNSPLIT):
            raise WeedsightError(
                f"{len(unsplit)} images, such as {unsplit[0].image}, belong to no split. "
                "Make splits with: trainer data split DATA --out DIR"
            )
        require_scorable(self._val, dataset.names, crops)
        self._dataset = dataset
        self._names, self._crops, self.settings = dataset.names, crops, settings
        frame = dataset.usual_frame_size()
        preprocessing = preprocessing_from(settings.top_down, settings.nir_red, frame)
        # The student is drawn before the adapters, so that one seed starts every method from the same weights.
        torch.manual_seed(settings.seed)
        self.model: DetectionModel = starting_model(
            settings.model, dataset.names, settings.from_scratch, settings.imgsz, shape
        )
        coarsest = int(max(self.model.stride))
        self.input = for_stride(ModelInput.shaped_like(frame, settings.imgsz, preprocessing), coarsest)
        size = self.input.size
        if settings.window and settings.window > min(size):
            raise WeedsightError(f"--window {settings.window} does not fit in the input, which is {size}.")
        if settings.window and settings.window % coarsest:
            raise WeedsightError(f"For this model, --window must be a multiple of {coarsest}.")
        say(f"{len(self._train)} training and {len(self._val)} validation images, at {size}.")
        self._plant_sizes = plant_sizes(self._train, self.input)
        if settings.unboxed_crops and not crops:
            raise WeedsightError("--unboxed-crops needs a crop class. Name one with --crop NAME.")

        to_teach = len(self._train) * settings.repeats * settings.epochs
        teacher = Teacher(settings.teacher, dataset.names, self.input, to_teach) if settings.teacher else None
        if teacher:
            teacher.require_levels_of(self.model)
        self._model_labelled: list[Sample] = []
        if settings.teacher and settings.unlabelled:
            self._model_labelled = model_labelled(settings.unlabelled, settings.teacher, dataset, self.input)
        self._frames = [*self._train, *self._model_labelled]
        if teacher and settings.teacher_cache and settings.augment in DISTINCT_VIEWS and not settings.window:
            teacher.use_cache(DISTINCT_VIEWS[settings.augment] * len(self._frames), dataset.fingerprint())
        self.objective = DetectionObjective(self.model, settings, teacher)
        self.identity, self.preparatory_epochs = settings.identity(dataset, crops), 0

    def examples(self, epoch: int) -> DetectorExamples:
        # The last epochs are as on the device: whole, unwarped frames, and BatchNorm's stored statistics.
        finishing = self.settings.epochs - epoch <= round(self.settings.finishing * self.settings.epochs)
        self.objective.has_settled_norms = finishing and self.settings.settle_norms and epoch > 0
        seed = (self.settings.seed, epoch)
        return DetectorExamples(
            self._epochs_frames(seed),
            self._prepare,
            self.input.size,
            seed,
            self.settings.augment,
            warp=not finishing,
            window=None if finishing else self.settings.window,
            rare_plants=self._rare_plants,
        )

    @staticmethod
    def collate(examples: list[Any]) -> Batch:
        return dict(YOLODataset.collate_fn(examples))

    def validate(self, model: nn.Module) -> dict[str, float]:
        scores = score(self._val, predict(self._checkpoint(model).pipeline(), self._val), self._names, self._crops)
        # Crops count in picking the best epoch, as a missed one gets sprayed.
        classes = scores.classes.values()
        weights = [min(one.boxes, _ENOUGH_BOXES) if self.settings.balance else one.boxes for one in classes]
        plants = float(np.average([one.ap50 for one in classes], weights=weights))
        return {"plant AP50": plants, "weed mAP50": scores.mean.ap50, "weed mAP50-95": scores.mean.ap50_95}

    def scores_of(self, file: Path) -> Scores:
        """On val, of a checkpoint with these classes in any order."""
        checkpoint = load_detector_checkpoint(file)
        samples = self._dataset.with_classes(checkpoint.names).in_split("val")
        crops = [name for name in checkpoint.names if class_key(name) in map(class_key, self._crops)]
        return score(samples, predict(checkpoint.pipeline(self.input), samples), checkpoint.names, crops)

    def save(self, model: nn.Module, path: Path) -> None:
        self._checkpoint(model).save(path)

    def _epochs_frames(self, seed: tuple[int, int]) -> list[Sample]:
        frames = self._labelled * self.settings.repeats
        if self._rare_plants:
            frames = drawn(self._labelled, self._rare_plants.boost, len(frames), seed)
        return frames + epochs_share(self._model_labelled, len(frames), seed)

    @cached_property
    def _prepare(self) -> PreparedFrames:
        """Read for the first epoch, as a task that only validates needs none."""
        return PreparedFrames(self.input, self._frames)

    @cached_property
    def _labelled(self) -> list[Sample]:
        if not self.settings.unboxed_crops:
            return self._train
        crop_ids = [self._names.index(name) for name in self._crops]
        return [with_unboxed_crops(sample, self._prepare(sample.image), crop_ids) for sample in self._train]

    @cached_property
    def _rare_plants(self) -> RarePlants | None:
        boost = boosts(self._train, len(self._names))
        return RarePlants(self._train, boost, self._prepare) if self.settings.balance and boost.max() > 1 else None

    def _checkpoint(self, model: nn.Module) -> Checkpoint:
        if hasattr(model, "backbone"):
            from exporters.timm_checkpoint import TimmCheckpoint  # timm is slow to import

            return TimmCheckpoint(model, self._names, self.input, self._crops, self._plant_sizes)
        return Checkpoint(model, self._names, self.input, self._crops, self._plant_sizes)
