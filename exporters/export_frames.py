"""The frames that an export is calibrated on and judged on."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from edge_agent import frames
from edge_agent.api import Size
from edge_agent.imaging import decoding
from edge_agent.imaging.image_files import find_images
from edge_agent.imaging.model_input import ModelInput
from edge_agent.scenes import make_scene
from edge_agent.terminal import say
from exporters.source import SourceModel
from groundtruth.dataset import Dataset, Sample
from groundtruth.leaks import say_leaks
from groundtruth.loading import NoLabelsError, load_usable

CALIBRATION_FRAMES = 128
_UNLABELLED_FRAMES_JUDGED = 64
_GENERATED_FRAMES = 8


@dataclass(frozen=True)
class ExportFrames:
    calibration: list[Path]
    judged: list[Path]
    labels: list[Sample] | None  # for `judged`
    frame_size: Size
    train: list[Sample] | None = None
    are_generated: bool = False

    def calibration_inputs(self, model_input: ModelInput) -> list[frames.Pixels]:
        return [model_input.from_file(image)[0] for image in self.calibration]


def from_data(paths: Sequence[Path], renames: Sequence[str] | None, source: SourceModel, out: Path) -> ExportFrames:
    try:
        dataset = load_usable(paths, renames, source.task).with_classes(source.classes)
    except NoLabelsError:
        images = find_images(*paths)
        if not images or len(paths) > 1:
            raise
        say(f"{paths[0]} has no labels for this model, so the export is judged by its agreement with the source.")
        return _unlabelled(images)
    dataset.refuse_output_inside(out)
    say_leaks(dataset, "val")
    return from_dataset(dataset)


def from_dataset(dataset: Dataset) -> ExportFrames:
    train, val = dataset.require_split("train"), dataset.require_split("val")
    calibration = _some([sample.image for sample in train], CALIBRATION_FRAMES)
    return ExportFrames(calibration, [sample.image for sample in val], val, dataset.usual_frame_size(), train)


def from_scenes(scratch: Path, size: Size) -> ExportFrames:
    say("No --data, so the export is judged on generated scenes, by its agreement with the source.")
    images = [scratch / f"scene{seed}.jpg" for seed in range(_GENERATED_FRAMES)]
    for seed, image in enumerate(images):
        image.write_bytes(frames.encode_jpeg(make_scene(seed, size).pixels))
    return replace(_unlabelled(images), are_generated=True)


def _unlabelled(images: list[Path]) -> ExportFrames:
    judged = _some(images, _UNLABELLED_FRAMES_JUDGED)
    unseen = sorted(set(images) - set(judged))
    calibration = _some(unseen if len(unseen) >= len(judged) else images, CALIBRATION_FRAMES)
    return ExportFrames(calibration, judged, None, Counter(map(decoding.image_size, judged)).most_common(1)[0][0])


def _some(images: list[Path], count: int) -> list[Path]:
    return random.Random(0).sample(images, min(count, len(images)))
