"""Measures how dark, blurred or grey a frame may be before a model loses half its plants."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
import numpy as np

from edge_agent.api import SightLimits
from edge_agent.errors import BlindFrameError
from edge_agent.frames import Frame, Pixels
from edge_agent.imaging import decoding, quality
from edge_agent.imaging.geometry import overlaps
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Pipeline
from edge_agent.terminal import progress, say
from exporters.export_frames import ExportFrames

_FRAMES_SPOILT, _FEWEST_FRAMES, _FEWEST_PLANTS = 16, 8, 3
_HALVINGS = 4  # of the range of strengths, in search of the worst that keeps half the plants
_SAME_PLANT_IOU = 0.3
_SHARE_PROTECTED = 0.75  # frames differ in what they can bear, and the limit is safe for this share of them
# A limit stays this far below all but the worst few of the frames as they were taken.
_MARGIN, _WORST_SHARE = 0.75, 0.005
_FRAMES_AS_TAKEN = 800
# Those frames hold plants. Bare soil has less of these, and must pass too.
_BARE_SOIL = {"contrast": 0.06, "colour": 4.0, "part_detail": 4.0}
_WHITE_OBJECT = {"part_headroom": 12.0}  # so must a marker or a sheet of mulch in the sun


def _darker(pixels: Pixels, strength: float) -> cv2.typing.MatLike:
    return cv2.convertScaleAbs(pixels, alpha=0.04**strength)


def _brighter(pixels: Pixels, strength: float) -> cv2.typing.MatLike:
    return cv2.convertScaleAbs(pixels, alpha=5**strength)


def _fogged(pixels: Pixels, strength: float) -> cv2.typing.MatLike:
    clear = 0.05**strength
    return cv2.convertScaleAbs(pixels, alpha=clear, beta=(1 - clear) * float(pixels.mean()))


def _noisier(pixels: Pixels, strength: float) -> cv2.typing.MatLike:
    noise = np.random.default_rng(0).integers(-64, 65, pixels.shape, np.int8)
    return cv2.addWeighted(pixels, 1, noise, strength, 0, dtype=cv2.CV_8U)


def _greyer(pixels: Pixels, strength: float) -> cv2.typing.MatLike:
    return cv2.addWeighted(pixels, 1 - strength, quality.without_colour(pixels), strength, 0)


def _blurred(pixels: Pixels, strength: float) -> cv2.typing.MatLike:
    return cv2.GaussianBlur(pixels, (0, 0), 5 * strength)


def _smeared(pixels: Pixels, strength: float) -> cv2.typing.MatLike:
    return cv2.blur(pixels, (1, round(1 + 24 * strength)))


Spoiling = Callable[[Pixels, float], cv2.typing.MatLike]  # at a strength of 0 to 1
_SPOILINGS: dict[str, Spoiling] = {
    "light": _darker,
    "headroom": _brighter,
    "contrast": _fogged,
    "signal_to_noise": _noisier,
    "colour": _greyer,
    "sharpness": _blurred,
    "steadiness": _smeared,
}


def measure_limits(
    model: Pipeline[Detections], frames: ExportFrames, check_image: bytes, assumed: SightLimits | None
) -> SightLimits | None:
    """The model's limits, from spoilt copies of the judged frames. `assumed` if it can be seen to work on no frame.

    The check image passes them, as the agent times the model on it.
    """
    trial, held_out = _Trial(model), frames.judged
    images = sorted({*held_out, *frames.calibration, *(sample.image for sample in frames.train or ())})
    spread_out = map(trial.read, images[:: math.ceil(len(images) / _FRAMES_AS_TAKEN)])
    taken = [trial.quality(pixels).lowest for pixels in spread_out if trial.is_usable(pixels)]
    if not taken:
        return assumed
    limits = (assumed or SightLimits()).model_dump()
    if len(spoilable := trial.with_plants(held_out)) < _FEWEST_FRAMES:
        say(f"The model finds plants in too few frames ({len(spoilable)}) to measure how poor a frame it can bear.")
    else:
        # Of joined sets, the one that bears least sets each limit: small seedlings are lost long before a canopy.
        sources = np.array([frames.labels[index].source if frames.labels else 0 for index in spoilable])
        for name, spoil in progress(_SPOILINGS.items(), "Spoiling frames"):
            borne = np.array([trial.quality(trial.worst_borne(*one, spoil)).whole[name] for one in spoilable.values()])
            limits[name] = max(np.quantile(borne[sources == source], _SHARE_PROTECTED) for source in set(sources))
        limits |= {"part_light": limits["light"], "part_headroom": limits["headroom"], "part_detail": np.inf}
    checked = trial.quality(decoding.decode(check_image).pixels).lowest
    for name, limit in limits.items():
        as_taken = _MARGIN * np.quantile([lowest[name] for lowest in taken], _WORST_SHARE)
        limits[name] = round(
            float(min(limit, as_taken, _MARGIN * checked[name], (_BARE_SOIL | _WHITE_OBJECT).get(name, np.inf))), 3
        )
    measured = SightLimits(**limits)
    refused = sum(trial.is_refused(trial.read(image), measured) for image in held_out)
    say(f"  Frames too dark, blurred or grey for this model will be refused. Of those {len(held_out)}, {refused} are.")
    return measured


class _Trial:
    """A model that refuses no frame, and frames at its scale."""

    def __init__(self, model: Pipeline[Detections]) -> None:
        self._model = model

    def read(self, image: Path) -> Pixels:
        picture = decoding.read(image, self._model.input.size)
        return ModelInput(self._model.input.size).scaled(picture)  # its preprocessing comes after the spoiling

    def quality(self, pixels: Pixels) -> quality.Quality:
        return quality.measure(self._model.input.scaled(decoding.Picture.of(pixels)))

    def is_refused(self, pixels: Pixels, limits: SightLimits) -> bool:
        try:
            self.quality(pixels).blind_parts(limits, self._model.input.size)
        except BlindFrameError:
            return True
        return False

    def is_usable(self, pixels: Pixels) -> bool:
        """A black frame among the user's must not teach that black frames will do."""
        return not self.is_refused(pixels, SightLimits()) or bool(self._plants(pixels))

    def with_plants(self, images: Sequence[Path]) -> dict[int, tuple[Pixels, Detections]]:
        """By their place in `images`."""
        frames = {}
        for index in np.random.default_rng(0).permutation(len(images)):
            pixels = self.read(images[index])
            if len(plants := self._plants(pixels)) >= _FEWEST_PLANTS:
                frames[int(index)] = pixels, plants
            if len(frames) == _FRAMES_SPOILT:
                break
        return frames

    def worst_borne(self, pixels: Pixels, plants: Detections, spoil: Spoiling) -> Pixels:
        worst, borne, too_strong = pixels, 0.0, 1.0
        for _ in range(_HALVINGS):
            strength = (borne + too_strong) / 2
            spoilt = np.asarray(spoil(pixels, strength), np.uint8)
            kept = (overlaps(plants.boxes, self._plants(spoilt).boxes) >= _SAME_PLANT_IOU).any(axis=1)
            if kept.mean() >= 0.5:
                worst, borne = spoilt, strength
            else:
                too_strong = strength
        return worst

    def _plants(self, pixels: Pixels) -> Detections:
        return self._model.answer(Frame.of_pixels(pixels)).found
