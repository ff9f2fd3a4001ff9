"""Generated top-down field scenes with known boxes, for trying and testing without photographs."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Size
from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Floats

SCENE_CLASSES = ["crop", "weed"]
SCENE_SIZE = Size(1280, 720)
_CROP, _WEED = 0, 1
_PLACEMENT_TRIES = 50


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    boxes: Floats
    class_ids: NDArray[np.int64]


def make_scene(seed: int, size: Size = SCENE_SIZE, weeds: int | None = None, crops: int | None = None) -> Scene:
    """Soil with a row of crop rosettes and scattered seedlings. Plants scale with the frame."""
    rng = np.random.default_rng(seed)
    unit = max(size) / SCENE_SIZE.width
    pixels = _soil(rng, size, unit)
    boxes: list[Floats] = []
    class_ids: list[int] = []

    crops = int(rng.integers(2, 5)) if crops is None else crops
    row = size.width * rng.uniform(0.25, 0.75)
    for index in range(crops):
        centre = (row + rng.normal(0, 15 * unit), size.height * (index + 0.5) / crops)
        radius = min(rng.uniform(55, 95) * unit, size.height / crops / 2)
        boxes.append(_draw_plant(pixels, rng, np.array(centre), radius, leaves=int(rng.integers(6, 10))))
        class_ids.append(_CROP)

    for _ in range(int(rng.integers(5, 13)) if weeds is None else weeds):
        radius = min(rng.uniform(13, 27) * unit, min(size) / 2)
        for _ in range(_PLACEMENT_TRIES):
            spot = rng.uniform(radius, np.array(size) - radius)
            taken = np.reshape(boxes, (-1, 4))
            if not ((spot + radius > taken[:, :2]) & (spot - radius < taken[:, 2:])).all(axis=1).any():
                boxes.append(_draw_plant(pixels, rng, spot, radius, leaves=int(rng.choice([2, 3, 4, 4]))))
                class_ids.append(_WEED)
                break

    in_frame = np.reshape(boxes, (-1, 4)).clip(0, size * 2).astype(np.float32)
    return Scene(pixels, in_frame, np.array(class_ids, np.int64))


def _soil(rng: np.random.Generator, size: Size, unit: float) -> Pixels:
    shade = np.ones((size.height, size.width), np.float32)
    for grain, strength in ((160, 0.07), (24, 0.05), (6, 0.07), (2, 0.06)):
        cells = [max(2, round(side / (grain * unit))) for side in size[::-1]]
        shade += cv2.resize(strength * rng.standard_normal(cells, np.float32), size, interpolation=cv2.INTER_CUBIC)
    red = rng.uniform(95, 160)
    tint = (red * rng.uniform(0.55, 0.8), red * rng.uniform(0.8, 0.88), red)
    pixels = np.asarray(cv2.merge([cv2.convertScaleAbs(shade, alpha=level) for level in tint]), np.uint8)
    for _ in range(40):  # stones: small and round, but not plants
        x, y = (int(value) for value in rng.uniform(0, size))
        long, short = (max(1, int(value * unit)) for value in rng.uniform(2, 11, 2))
        colour = np.add(tint, rng.uniform(-45, 60)).tolist()
        cv2.ellipse(pixels, (x, y), (long, short), rng.uniform(0, 180), 0, 360, colour, -1, cv2.LINE_AA)
    return pixels


def _draw_plant(
    pixels: Pixels, rng: np.random.Generator, centre: NDArray[np.float64], radius: float, leaves: int
) -> Floats:
    green = rng.uniform(125, 190)
    colour = green * np.array([rng.uniform(0.25, 0.6), 1, rng.uniform(0.45, 0.72)])
    along = np.linspace(0, 1, 12)
    half_width = np.sin(np.pi * along**1.5) ** 0.8
    first_angle = rng.uniform(0, 2 * np.pi)
    outlines = []
    for leaf in range(leaves):
        angle = first_angle + 2 * np.pi * leaf / leaves + rng.normal(0, 0.12)
        side = along + 1j * half_width * rng.uniform(0.17, 0.27)
        points = np.concatenate([side, side[::-1].conj()]) * radius * rng.uniform(0.75, 1) * np.exp(1j * angle)
        outline = np.rint(np.column_stack([points.real, points.imag]) + centre).astype(np.int32)
        shade = colour * rng.uniform(0.8, 1.15)
        cv2.fillPoly(pixels, [outline], shade.tolist(), cv2.LINE_AA)
        cv2.line(pixels, outline[0].tolist(), outline[9].tolist(), (shade * 1.25).tolist(), 1, cv2.LINE_AA)
        outlines.append(outline)
    corners = np.concatenate(outlines)
    return np.concatenate([corners.min(axis=0), corners.max(axis=0) + 1]).astype(np.float32)
