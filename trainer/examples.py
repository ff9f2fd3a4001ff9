"""Training examples for the detector: frames prepared as the agent prepares them, then augmented."""

import math
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from torch.utils.data import Dataset

from edge_agent.api import Size
from edge_agent.imaging.geometry import Floats
from edge_agent.imaging.model_input import ModelInput, Prepared
from edge_agent.terminal import progress
from exporters.yolo import Instances, augment
from groundtruth.dataset import Sample
from trainer.camera_looks import through_another_camera
from trainer.rare_classes import RarePlants
from trainer.settings import Augmentation
from trainer.unboxed import coded_classes

Example = dict[str, Any]  # Ultralytics' label dictionary

DISTINCT_VIEWS = {"none": 1, "flips": 4}  # per frame; with other augmentation, no input comes twice
_ZOOM = {"light": (0.75, 1.25), "strong": (0.5, 1.5), "wide": (0.4, 2.0)}
_COLOUR = {"light": (0.015, 0.4, 0.3), "strong": (0.015, 0.7, 0.4), "wide": (0.015, 0.4, 0.3)}
_WIDELY_ZOOMED = 0.35  # of windows. Were it all, the size of a leaf would no longer tell a weed from a crop
_LEAST_PLANT = 12  # pixels a side, below which a window does not shrink the plant that it is placed on
_WINDOWS_ON_A_PLANT = 0.7  # the rest fall anywhere, so that bare ground is learnt too
_FRAME_CACHE_BYTES = 1 << 30
_WARP = augment.RandomPerspective()  # for the warps that windows choose themselves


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
        self._zoom, self._is_wide = _ZOOM.get(augmentation) if warp else None, augmentation == "wide"
        self._rare_plants = rare_plants if augmentation in _ZOOM else None
        if window:
            self._steps.append(self._cut_window)
        elif self._zoom:
            if augmentation != "light":
                self._steps.append(augment.Mosaic(self, imgsz=max(size)))
            self._steps.append(augment.RandomPerspective(translate=0.1, scale=self._zoom, size=size))
        if augmentation in _COLOUR:
            self._steps.append(augment.RandomHSV(*_COLOUR[augmentation]))
        if self._is_wide:
            self._steps.append(lambda example: {**example, "img": through_another_camera(example["img"])})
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
        source = (example := self.get_image_and_label(index))["source"]
        for step in self._steps:
            example = step(example)
        return {key: example[key] for key in ("img", "cls", "bboxes", "batch_idx")} | {"source": source}

    def get_image_and_label(self, index: int) -> Example:
        """The name and the result are what Ultralytics' Mosaic asks of a dataset."""
        sample = self._samples[index // self._per_frame]
        canvas, placement = self._prepare(sample.image)
        canvas, boxes = canvas.copy(), placement.to_input(sample.boxes).astype(np.float32)
        class_ids = coded_classes(sample)
        if self._rare_plants:
            pasted, pasted_ids = self._rare_plants.paste(sample.source, canvas, placement, boxes)
            boxes, class_ids = np.vstack([boxes, pasted]), np.append(class_ids, pasted_ids)
        return {
            "img": canvas,
            "cls": class_ids.astype(np.float32).reshape(-1, 1),
            "instances": Instances(boxes, np.zeros((0, 1, 2), np.float32), bbox_format="xyxy", normalized=False),
            "placement": placement,
            "source": sample.source,
            "im_file": str(sample.image),
            "ori_shape": sample.size[::-1],
        }

    def _cut_window(self, example: Example) -> Example:
        assert self._window is not None
        plant, placement = self._plant_for_window(example), example["placement"]
        zoom = self._window_zoom(plant)
        half, first = self._window / 2 / zoom, np.array([placement.left, placement.top])
        last = first + placement.content
        if plant is not None:
            centre = plant.mean(axis=0) + [random.uniform(-0.85, 0.85) * half for _ in range(2)]
        else:
            centre = np.array([random.uniform(low, high) for low, high in zip(first, last, strict=True)])
        middle = (first + last) / 2
        left, top = centre.clip(np.minimum(first + half, middle), np.maximum(last - half, middle)) - half

        warp = np.array([[zoom, 0, -left * zoom], [0, zoom, -top * zoom], [0, 0, 1]], np.float32)
        if self._is_wide and random.random() < 0.5:
            warp = warp[[1, 0, 2]]  # with the flips, this gives quarter turns
        how = {"M": warp, "scale": zoom, "orig_shape": example["img"].shape[:2], "size": (self._window,) * 2}
        return dict(_WARP.apply_instances(_WARP.apply_image(example, how), how))

    def _plant_for_window(self, example: Example) -> Floats | None:
        """Its two corners. Plants of rare classes are chosen more often."""
        class_ids = example["cls"].flatten().astype(int)
        boxes, class_ids = example["instances"].bboxes[class_ids >= 0], class_ids[class_ids >= 0]
        if not len(boxes) or random.random() >= _WINDOWS_ON_A_PLANT:
            return None
        weights = self._rare_plants.boost[example["source"], class_ids].tolist() if self._rare_plants else None
        return np.reshape(random.choices(boxes, weights)[0], (2, 2))

    def _window_zoom(self, plant: Floats | None) -> float:
        least, most = self._zoom or (1, 1)
        if not self._is_wide:
            return random.uniform(least, most)
        if random.random() >= _WIDELY_ZOOMED:
            return random.uniform(*_ZOOM["light"])
        # The widest zooms only where the plant stays large enough to see, and small enough to fit.
        side = float(np.sqrt(np.ptp(plant, axis=0).prod())) if plant is not None else 1.5 * _LEAST_PLANT
        least, most = np.clip(_LEAST_PLANT / side, least, 1), np.clip((self._window or 0) / side, 1, most)
        return math.exp(random.uniform(math.log(least), math.log(most)))
