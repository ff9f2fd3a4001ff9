"""Frames that nobody has labelled, with the boxes that a teacher gives them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edge_agent.api import DEFAULT_CONF
from edge_agent.errors import WeedsightError
from edge_agent.imaging.decoding import image_size
from edge_agent.imaging.model_input import ModelInput
from edge_agent.support.files import sha256
from edge_agent.terminal import say
from exporters.checkpoint import load_detector_checkpoint
from groundtruth.dataset import Dataset, Sample, class_key
from groundtruth.predicting import predict
from groundtruth.video_frames import images_of

_MOST_PER_LABELLED = 3  # in an epoch, so that hours of video do not drown the true labels


def model_labelled(source: Path, teacher: Path, dataset: Dataset, model_input: ModelInput) -> list[Sample]:
    """The frames of a folder or a video, except those that the data has: val and test must stay unseen."""
    found = images_of(source)
    images = _not_in(dataset, found)
    if not images:
        raise WeedsightError(f"--unlabelled {source} holds only images that the data has.")
    nothing = np.zeros((0, 4), np.float32), np.zeros(0, np.int64), np.zeros(0, np.bool_)
    frames = [Sample(image, image_size(image), "train", *nothing) for image in images]

    checkpoint, ours = load_detector_checkpoint(teacher), list(map(class_key, dataset.names))
    class_ids = np.array([ours.index(class_key(name)) for name in checkpoint.names])
    answers = (answer.above(DEFAULT_CONF) for answer in predict(checkpoint.pipeline(model_input), frames))
    labelled = [
        Sample(frame.image, frame.size, "train", plants.boxes, class_ids[plants.class_ids], np.zeros(len(plants), bool))
        for frame, plants in zip(frames, answers, strict=True)
    ]
    if not (boxes := sum(len(sample.boxes) for sample in labelled)):
        raise WeedsightError(
            f"The teacher finds no plant in {source}, so the student would learn that there are none. "
            "Label some of those frames, and train the teacher on them too."
        )
    left_out = f" Left out {len(found) - len(images)} that the data has." if len(images) < len(found) else ""
    say(f"The teacher gave {boxes} model-labelled boxes to {len(labelled)} unlabelled frames.{left_out}")
    return labelled


def epochs_share(frames: Sequence[Sample], labelled: int, seed: tuple[int, int]) -> list[Sample]:
    """Those of the model-labelled `frames` that join `labelled` others in one epoch."""
    order = np.random.default_rng(seed).permutation(len(frames))
    return [frames[index] for index in order[: _MOST_PER_LABELLED * labelled]]


def _not_in(dataset: Dataset, images: list[Path]) -> list[Path]:
    sizes = {image: image.stat().st_size for image in images}
    shared = set(sizes.values()) & {sample.image.stat().st_size for sample in dataset.samples}  # only these are read
    known = {sha256(sample.image) for sample in dataset.samples if sample.image.stat().st_size in shared}
    return [image for image in images if sizes[image] not in shared or sha256(image) not in known]
