"""Training examples for the detector: frames prepared as the agent prepares them, then augmented."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from torch.utils.data import Dataset

from edge_agent.api import Size
from edge_agent.imaging.model_input import PADDING_GREY, ModelInput, Prepared
from edge_agent.terminal import progress
from exporters.yolo import Instances, augment
from groundtruth.dataset import Sample
from trainer.rare_classes import RarePlants
from trainer.settings import Augmentation

Example = dict[str, Any]  # Ultralytics' label dictionary

DISTINCT_VIEWS = {"none": 1, "flips": 4}  # per frame; with other augmentation, no input comes twice
_ZOOM = {"light": 0.25, "strong": 0.5}
_COLOUR = {"light": (0.015, 0.4, 0.3), "strong": (0.015, 0.7, 0.4)}
_WINDOWS_ON_A_PLANT = 0.7  # the rest fall anywhere, so that bare ground is learnt too
_FRAME_CACHE_BYTES = 1 << 30


class PreparedFrames:
    """Keeps as many as fit, from the start: a loader's workers inherit them, but what they add ends with the epoch."""

    def __init__(self, model_input: ModelInput, samples: Sequence[Sample]) -> None:
        self._input, room = model_input, _FRAME_CACHE_BYTES // (3 * model_input.size.width * model_input.size.height)
        self._kept = {
            sample.image: model_input.from_file(sample.image) for sample in progress(samples[:room], "Reading")
        }

    def __call__(self, image: Path) -> Prepared:
        return self._kept.get(image) or self._input.from_file(image)


class DetectorExamples(Dataset[Example]):
    """One epoch. With `window`, each frame gives as many square windows as make up its area."""

    cache = "ram"  # tells Ultralytics' Mosaic that it may draw on any image

    def __init__(
        self,
        samples: Sequence[Sample],
        prepare: Callable[[Path], Prepared],
        size: Size,
        seed: tuple[int, int],
        augmentation: Augmentation,
        *,
        warp: bool,
        window: int | None = None,
        rare_plants: RarePlants | None = None,
    ) -> None:
        self._samples, self._prepare, self._seed, self._window = samples, prepare, seed, window
        self._per_frame = max(1, round(size.width * size.height / window**2)) if window else 1
        self._steps: list[Callable[[Example], Example]] = []
        self._zoom = _ZOOM.get(augmentation, 0) if warp else 0
        self._rare_plants = rare_plants if self._zoom else None
        if window:
            self._steps += [
                self._around_window,
                augment.RandomPerspective(translate=0, scale=self._zoom, size=(window, window)),
            ]
        elif self._zoom:
            if augmentation == "strong":
                self._steps.append(augment.Mosaic(self, imgsz=max(size)))
            self._steps.append(augment.RandomPerspective(translate=0.1, scale=self._zoom, size=size))
        if augmentation in _COLOUR:
            self._steps.append(augment.RandomHSV(*_COLOUR[augmentation]))
        if augmentation != "none":
            self._steps += [augment.RandomFlip(direction=way) for way in ("horizontal", "vertical")]
        self._steps.append(augment.Format(bbox_format="xywh", normalize=True, batch_idx=True))

    def __len__(self) -> int:
        return len(self._samples) * self._per_frame

    def __getitem__(self, index: int) -> Example:
        # Ultralytics draws from the global generators. Seeded per example, a run repeats
        # whatever the number of workers, and wherever it was resumed.
        seed = int(np.random.SeedSequence([*self._seed, index]).generate_state(1)[0])
        random.seed(seed)
        np.random.seed(seed)  # noqa: NPY002
        example = self.get_image_and_label(index)
        for step in self._steps:
            example = step(example)
        return {key: example[key] for key in ("img", "cls", "bboxes", "batch_idx")}

    def get_image_and_label(self, index: int) -> Example:
        """The name and the result are what Ultralytics' Mosaic asks of a dataset."""
        sample = self._samples[index // self._per_frame]
        canvas, placement = self._prepare(sample.image)
        boxes = placement.to_input(sample.boxes[~sample.crowd]).astype(np.float32)
        canvas, class_ids = canvas.copy(), sample.class_ids[~sample.crowd]
        if self._rare_plants:
            taken = placement.to_input(sample.boxes).astype(np.float32)
            pasted, pasted_ids = self._rare_plants.paste(canvas, placement, taken)
            boxes, class_ids = np.vstack([boxes, pasted]), np.append(class_ids, pasted_ids)
        return {
            "img": canvas,
            "cls": class_ids.astype(np.float32).reshape(-1, 1),
            "instances": Instances(boxes, np.zeros((0, 1, 2), np.float32), bbox_format="xyxy", normalized=False),
            "placement": placement,
            "im_file": str(sample.image),
            "ori_shape": sample.size[::-1],
        }

    def _around_window(self, example: Example) -> Example:
        """Cut out a square centred on a random window, with room to zoom out from it."""
        assert self._window is not None
        half, placement = self._window / 2, example["placement"]
        first = np.array([placement.left, placement.top])
        last = first + placement.content
        boxes = example["instances"].bboxes
        if len(boxes) and random.random() < _WINDOWS_ON_A_PLANT:
            plant = random.choice(boxes).reshape(2, 2).mean(axis=0)
            centre = plant + [random.uniform(-0.85, 0.85) * half for _ in range(2)]
        else:
            centre = np.array([random.uniform(low, high) for low, high in zip(first, last, strict=True)])
        middle = (first + last) / 2
        centre = centre.clip(np.minimum(first + half, middle), np.maximum(last - half, middle))

        reach = int(np.ceil(half / (1 - self._zoom)))
        left, top = (round(value) - reach for value in centre)
        shift = np.array([[1, 0, -left], [0, 1, -top]], np.float32)
        example["img"] = cv2.warpAffine(
            example["img"], shift, (2 * reach, 2 * reach), flags=cv2.INTER_NEAREST, borderValue=[PADDING_GREY] * 3
        )
        example["instances"].add_padding(-left, -top)
        return example
