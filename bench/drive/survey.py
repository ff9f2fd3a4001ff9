"""One pass over a recording: what the model finds in each frame, and how the ground moves."""

import math
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bench.drive.recordings import Recording
from edge_agent.api import CameraMount, Rig, Size
from edge_agent.errors import BadFrameError, BlindFrameError, WeedsightError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging import decoding
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Boxes, Pipeline
from edge_agent.spraying.picture_motion import PictureMotion, Step
from edge_agent.spraying.top_view import TopView
from edge_agent.terminal import progress
from groundtruth.dataset import Sample

_STRIP_VIEW_PIXELS = 480 * 270
_MOST_STRIP_VIEWS = 600


class Look(NamedTuple):
    """What one frame showed."""

    seconds: float
    found: Detections | None  # None if the frame was refused
    blind: Boxes = ()
    labels: Sample | None = None


@dataclass
class Survey:
    """All that a replay needs of a recording, without its frames."""

    camera: CameraMount
    size: Size
    view: TopView
    looks: list[Look] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    views: dict[float, bytes] = field(default_factory=dict)  # some frames from above, as JPEG, by their seconds
    warnings: list[str] = field(default_factory=list)


def survey(recording: Recording, pipeline: Pipeline[Detections], rig: Rig, camera: CameraMount, conf: float) -> Survey:
    result, looks, refused, warnings = None, [], Counter[str](), []
    since_view_m = math.inf
    try:
        for seconds, picture, labels in progress(recording, recording.path.name, len(recording.shots) or None):
            try:
                frame = Frame(picture.read_bytes()) if isinstance(picture, Path) else Frame.of_pixels(picture)
                answer = pipeline.answer(frame, conf)
            except (BadFrameError, BlindFrameError) as error:
                refused[error.cause if isinstance(error, BlindFrameError) else "damaged"] += 1
                looks.append(Look(seconds, None, labels=labels))
                continue
            if not result:
                result = Survey(camera, answer.size, TopView(camera, answer.size, _STRIP_VIEW_PIXELS), looks)
                motion = PictureMotion(rig, camera, answer.size)
            if answer.size != result.size:
                raise WeedsightError(f"{recording.path} has frames of both {result.size} and {answer.size}.")
            looks.append(Look(seconds, answer.found, answer.blind, labels))
            pixels = decoding.read(picture, result.view.size).pixels if isinstance(picture, Path) else picture
            if step := motion.see(pixels, seconds):
                result.steps.append(step)
            since_view_m += abs(step.movement.speed_mps) * (step.until - step.since) if step else result.view.length_m
            latest = seconds, pixels
            if since_view_m > result.view.length_m / 4 and len(result.views) < _MOST_STRIP_VIEWS:
                result.views[seconds], since_view_m = encode_jpeg(result.view.of(pixels), 85), 0
    except BadFrameError as error:  # of a video as a whole
        if not looks:
            raise
        warnings.append(str(error))
    causes = ", ".join(f"{count} {cause.replace('_', ' ')}" for cause, count in refused.items())
    if not result:
        raise WeedsightError(f"No frame of {recording.path} can be used: {causes}.")
    if len(result.views) < _MOST_STRIP_VIEWS:
        result.views[latest[0]] = encode_jpeg(result.view.of(latest[1]), 85)
    result.warnings = warnings + [f"Frames were refused, and showed no ground: {causes}."] * bool(refused)
    return result
