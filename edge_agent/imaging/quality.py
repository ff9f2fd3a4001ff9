"""Whether a frame, or a part of it, could have shown a weed.

Every frame that is served is judged, so only a few strips of it are read.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import SightLimits, Size
from edge_agent.errors import BlindCause, BlindFrameError
from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Floats

Boxes = tuple[tuple[float, float, float, float], ...]

# The first limit that a frame falls short of names the cause.
_FAULTS: dict[str, tuple[BlindCause, str]] = {
    "light": ("dark", "is too dark"),
    "headroom": ("glare", "is blown out or veiled by glare"),
    "contrast": ("covered", "is blank, as if the lens were covered or fogged"),
    "signal_to_noise": ("dark", "is too noisy, as when the gain is raised in poor light"),
    "colour": ("no_colour", "has too little colour"),
    "sharpness": ("blurred", "is too blurred"),
    "steadiness": ("blurred", "is smeared by motion"),
}
_NEVER_SMEARED = 0.4  # the sharpness that gives a steadiness of 1
_TILES_ALONG = 20  # the frame's long side
_PART_TILES = 3  # a part is a square of tiles. Any smaller, and a leaf or its shadow would be one
_SENSOR_NOISE = 1.5  # the detail that a covered lens still shows
_SMOOTH_SHARE = 0.2  # of the best part's detail. Evenly smooth ground is not mud
_MOST_BLIND = 0.9
# Leaves, stones and their shadows never fill this share of the parts, so a fault that does is held to a stricter limit.
_WIDE, _WIDE_SHARE_OF_LIMIT = 0.2, 0.6


@dataclass(frozen=True)
class Quality:
    """A frame's measures, named as in SightLimits. More is better in each."""

    whole: dict[str, float]
    part_light: Floats  # of each part, by row and column
    part_detail: Floats

    @property
    def lowest(self) -> dict[str, float]:
        """The strictest limits that this frame would pass."""
        return self.whole | {
            "part_light": float(self.part_light.min()),
            "part_headroom": 255 - float(self.part_light.max()),
            "part_detail": float(self.part_detail.min()),
        }

    def blind_parts(self, limits: SightLimits, frame: Size) -> Boxes:
        """The parts that show nothing usable, in pixels of the frame. Raises BlindFrameError if all of it does."""
        for measure, (cause, fault) in _FAULTS.items():
            if (value := self.whole[measure]) < (limit := getattr(limits, measure)):
                raise BlindFrameError(
                    f"The frame {fault}: its {measure.replace('_', ' ')} is {value:.3g}, "
                    f"and the model needs {limit:.3g}.",
                    cause,
                )
        (darkest, brightest, _, _), (smoothest, roughest, _, _) = map(
            cv2.minMaxLoc, (self.part_light, self.part_detail)
        )
        smooth = max(_SENSOR_NOISE, _SMOOTH_SHARE * roughest)
        dim, bright = (_WIDE_SHARE_OF_LIMIT * limit for limit in (limits.light, limits.headroom))
        dark = (limits.part_light, max(limits.part_light, dim))
        white = (limits.part_headroom, max(limits.part_headroom, bright))
        flat = (min(smooth, limits.part_detail), min(smooth, 3 * limits.part_detail))
        if darkest >= dark[1] and 255 - brightest >= white[1] and smoothest >= flat[1]:
            return ()  # as nearly every frame does, so it is found out cheaply
        blind = _below(self.part_light, *dark) | _below(255 - self.part_light, *white) | _below(self.part_detail, *flat)
        if not blind.any():
            return ()
        if blind.mean() > _MOST_BLIND:
            raise BlindFrameError("Hardly any of the frame shows the ground, as if the lens were covered.", "covered")
        # Each part's own tiles, and one more all round, as dirt on a lens has soft edges.
        tiles = cv2.dilate(np.pad(blind, 1).view(np.uint8), np.ones((_PART_TILES + 2,) * 2, np.uint8))
        return _as_boxes(tiles, frame)


def measure(pixels: Pixels) -> Quality:
    """`pixels` are the frame at the model's scale, with no padding."""
    rows, tiles, tile_width = _sampling(Size(pixels.shape[1], pixels.shape[0]))
    strips = pixels.take(rows, axis=0)
    # Halving averages out much of the sensor's noise, which would pass for sharpness.
    grey = cv2.resize(cv2.cvtColor(strips, cv2.COLOR_BGR2GRAY), (tiles.width * tile_width, len(rows) // 2))
    light, spread = (float(value[0, 0]) for value in cv2.meanStdDev(grey))
    colour, noise = _colour_and_its_noise(strips[: 2 * tiles.height : 2])
    first, second, third, fourth = grey.reshape(4, tiles.height, -1)
    across = (grey[:, :-3], grey[:, 1:-2], grey[:, 2:-1], grey[:, 3:])
    down_right = (first[:, :-3], second[:, 1:-2], third[:, 2:-1], fourth[:, 3:])
    down_left = (first[:, 3:], second[:, 2:-1], third[:, 1:-2], fourth[:, :-3])
    down = (first, second, third, fourth)
    near, far = zip(*map(_changes, (across, down, down_right, down_left)), strict=True)
    sharpness = max(0, (3 * min(fine / coarse for fine, coarse in zip(near, far, strict=True)) - 1) / 2)
    evenness = min(min(pair) / max(pair) for pair in (near[:2], near[2:]))
    whole = {
        "light": light,
        "headroom": min(255, 255 - light + spread),
        "contrast": spread / max(light, 1),
        "signal_to_noise": light / (1 + noise),
        "colour": colour,
        "sharpness": sharpness,
        # Straw that lies one way is as uneven as a smear, but stays sharp along its length.
        "steadiness": max(evenness, min(1, sharpness / _NEVER_SMEARED)),
    }

    def mean_by_part(values: NDArray[Any]) -> Floats:
        means = cv2.boxFilter(values, cv2.CV_32F, (_PART_TILES * tile_width, _PART_TILES))
        return np.asarray(means[:, tile_width // 2 :: tile_width][1:-1, 1:-1], np.float32)

    detail = cv2.add(cv2.absdiff(second[:, 1:], second[:, :-1]), cv2.absdiff(second[:, 1:], third[:, 1:]))
    return Quality(whole, mean_by_part(second), mean_by_part(detail))


def without_colour(pixels: Pixels) -> Pixels:
    return np.asarray(cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR), np.uint8)


@lru_cache(maxsize=16)
def _sampling(size: Size) -> tuple[NDArray[np.intp], Size, int]:
    """A strip of eight rows through each row of tiles: their numbers, with all strips' first pair first.

    Also how many tiles there are, and how wide one is once it is halved.
    """
    tiles = Size(*(max(_PART_TILES, math.ceil(_TILES_ALONG * side / max(size))) for side in size))
    middles = ((np.arange(tiles.height) + 0.5) * size.height / tiles.height).astype(np.intp)
    rows = middles[:, np.newaxis] + np.arange(-4, 4).reshape(4, 1, 2)
    return rows.ravel().clip(0, size.height - 1), tiles, max(3, round(size.width / 2 / tiles.width))


def _below(parts: Floats, limit: float, limit_if_wide: float) -> NDArray[np.bool_]:
    is_wide = np.count_nonzero(parts < limit_if_wide) >= _WIDE * parts.size
    return parts < (limit_if_wide if is_wide else limit)


def _colour_and_its_noise(pixels: Pixels) -> tuple[float, float]:
    """Soil and straw vary in brightness from pixel to pixel, but only noise varies so in hue."""
    blue, green, red = cv2.split(pixels)
    colour = (cv2.norm(green, blue, cv2.NORM_L1) + cv2.norm(green, red, cv2.NORM_L1)) / green.size
    hue = cv2.subtract(green, red, dtype=cv2.CV_16S).reshape(1, -1)
    return colour, cv2.norm(hue[:, 1:], hue[:, :-1], cv2.NORM_L1) / hue.size


def _changes(line: tuple[NDArray[Any], ...]) -> tuple[float, float]:
    """The RMS change between the inner two of four pixels in a line, and between the outer two.

    Where all change is gradual, the second is three times the first. Where detail is as fine as can be, they are equal.
    """
    first, second, third, fourth = line
    root = math.sqrt(first.size)
    return cv2.norm(second, third) / root + 1e-6, cv2.norm(first, fourth) / root + 3e-6


def _as_boxes(tiles: NDArray[Any], frame: Size) -> Boxes:
    """Each row's runs of marked tiles, joined with the same run in the rows below."""
    boxes: list[list[int]] = []
    for row, marked in enumerate(tiles):
        for left, right in np.flatnonzero(np.diff(marked, prepend=0, append=0)).reshape(-1, 2).tolist():
            if above := next((box for box in boxes if (box[0], box[2], box[3]) == (left, right, row)), None):
                above[3] = row + 1
            else:
                boxes.append([left, row, right, row + 1])
    in_pixels = np.multiply(boxes, frame * 2) / (tiles.shape[::-1] * 2)
    return tuple(map(tuple, in_pixels.round(1).tolist()))
