"""Detector training: Ultralytics' model and loss, as a task for the training loop."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from edge_agent import frames
from edge_agent.errors import WeedsightError
from edge_agent.geometry import LARGEST_STRIDE, Size, input_size_for
from edge_agent.terminal import say
from exporters.checkpoint import Checkpoint
from exporters.yolo import DetectionModel, YOLODataset, get_cfg, v8DetectionLoss
from groundtruth.dataset import UNSPLIT, Dataset, Sample
from groundtruth.scoring import require_scorable, score_detector
from trainer.examples import DetectorExamples, Prepared
from trainer.loop import Batch
from trainer.settings import DetectorRecipe, Schedule
from trainer.starting_model import starting_model

# The last epochs see whole, unwarped frames, as the device will.
_FINISHING_SHARE = 0.15
_FRAME_CACHE_BYTES = 1 << 30


class DetectionObjective(nn.Module):
    def __init__(self, model: DetectionModel) -> None:
        super().__init__()
        self.model = model
        self._criterion: v8DetectionLoss | None = None

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        images = batch["img"].contiguous(memory_format=torch.channels_last).float() / 255
        outputs = self.model(images)
        with torch.autocast(images.device.type, enabled=False):
            return self._task_loss(outputs, batch)

    def _task_loss(self, outputs: dict[str, Any], batch: Batch) -> dict[str, Tensor]:
        """Per image, in fp32: bf16 cannot tell neighbouring pixel positions apart."""
        if self._criterion is None:  # made late, as it keeps the device that the model is on
            self.model.args = get_cfg()
            self._criterion = v8DetectionLoss(self.model)
        in_fp32 = {**outputs, "boxes": outputs["boxes"].float(), "scores": outputs["scores"].float()}
        terms, _ = self._criterion(in_fp32, batch)
        return dict(zip(("box", "cls", "dfl"), terms / len(batch["img"]), strict=True))


class DetectionTask:
    def __init__(self, dataset: Dataset, crops: list[str], recipe: DetectorRecipe, schedule: Schedule) -> None:
        self._train, self._val = dataset.require_split("train"), dataset.require_split("val")
        if unsplit := dataset.in_split(UNSPLIT):
            raise WeedsightError(
                f"{len(unsplit)} images, such as {unsplit[0].image}, belong to no split. "
                "Make splits with: trainer data split DATA --out DIR"
            )
        require_scorable(self._val, dataset.names, crops)
        self._names, self._crops, self._recipe, self._schedule = dataset.names, crops, recipe, schedule
        self._size = input_size_for(dataset.usual_frame_size(), recipe.imgsz)
        if recipe.window and (recipe.window % LARGEST_STRIDE or recipe.window > min(self._size)):
            raise WeedsightError(f"--window must be a multiple of {LARGEST_STRIDE} that fits in {self._size}.")
        say(f"{len(self._train)} training and {len(self._val)} validation images, at {self._size}.")

        self._prepare: Callable[[Sample], Prepared] = partial(_prepare, size=self._size)
        self._frames_to_cache = _FRAME_CACHE_BYTES // (3 * self._size.width * self._size.height)
        if not torch.cuda.is_available():  # a GPU has worker processes to decode for it
            self._prepare = lru_cache(self._frames_to_cache)(self._prepare)

        torch.manual_seed(schedule.seed)
        self.model: nn.Module = starting_model(recipe.model, dataset.names, recipe.from_scratch)
        self.objective: nn.Module = DetectionObjective(self.model)
        self.identity = {**asdict(recipe), "classes": dataset.names, "crops": crops, "data": _fingerprint(dataset)}

    def examples(self, epoch: int) -> DetectorExamples:
        finishing = self._schedule.epochs - epoch <= round(_FINISHING_SHARE * self._schedule.epochs)
        return DetectorExamples(
            self._train,
            self._prepare,
            self._size,
            (self._schedule.seed, epoch),
            self._recipe.augment,
            warp=not finishing,
            window=None if finishing else self._recipe.window,
        )

    @staticmethod
    def collate(examples: list[Any]) -> Batch:
        return dict(YOLODataset.collate_fn(examples))

    def validate(self, model: nn.Module) -> dict[str, float]:
        mean = score_detector(self._checkpoint(model).detector(), self._val, self._crops).mean
        return {"AP50": mean.ap50, "AP50-95": mean.ap50_95}

    def save(self, model: nn.Module, path: Path) -> None:
        self._checkpoint(model).save(path)

    def _checkpoint(self, model: nn.Module) -> Checkpoint:
        return Checkpoint(model, self._names, self._size, self._crops)


def _prepare(sample: Sample, size: Size) -> Prepared:
    return frames.letterbox(frames.read(sample.image, size), size)


def _fingerprint(dataset: Dataset) -> str:
    """Changes with the images' names, splits and labels, but not when the set is moved."""
    digest = hashlib.sha256()
    for sample in dataset.samples:
        digest.update(f"{sample.split}/{sample.image.name}".encode() + sample.boxes.tobytes() + sample.class_ids.tobytes())
    return digest.hexdigest()[:16]
