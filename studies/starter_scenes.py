"""Draws the starter's made-up set: many kinds of plant, of many sizes, on the real sets' soil. See starter.sh.

The real sets show three crops. From those alone, a model takes any other for background.
"""

import math
import random
from pathlib import Path

import cv2
import numpy as np
import typer

from edge_agent.api import Size
from edge_agent.frames import Pixels, encode_jpeg
from edge_agent.imaging.model_input import ModelInput
from edge_agent.scenes import SCENE_CLASSES, Scene, make_scene
from exporters.green import COLOUR_INDEX
from groundtruth.dataset import Sample
from groundtruth.loading import load_usable
from groundtruth.writing import label_lines, staged, write_config, write_example
from trainer.rare_classes import CutOut, varied, within_mask

RENAMES = {"field": [], "beet": ["sugarbeet=crop"], "soy": ["soy_plant=crop", "caruru_weed=weed", "grassy_weed=weed"]}
SIZE = Size(640, 360)
CROP, WEED = 0, 1
FIRST_SEED = 7_000_000  # far from those of the scenes that tests and exports are judged on
PATCH = 96  # the side of a piece of bare soil


def between(least: float, most: float) -> float:
    return math.exp(random.uniform(math.log(least), math.log(most)))


def grain(side: int, cell: float, strength: float) -> np.ndarray:
    cells = np.random.normal(1, strength, (max(2, round(side / cell)),) * 2).astype(np.float32)  # noqa: NPY002
    return cv2.resize(cells, (side, side), interpolation=cv2.INTER_CUBIC)[..., None]


def soil_and_plants(samples: list[Sample], names: list[str]) -> tuple[list[list[Pixels]], list[CutOut]]:
    """Each frame's bare patches, and the labelled plants that stand alone, cut out by their colour."""
    soils, plants = [], []
    for sample in samples:
        canvas, placement = ModelInput(sample.size).from_file(sample.image)
        is_green = (cv2.blur(canvas, (3, 3)) @ np.array(COLOUR_INDEX, np.float32) > 0).astype(np.uint8)
        boxes, labelled = placement.to_input(sample.boxes).round().astype(int).clip(0), np.zeros_like(is_green)
        for left, top, right, bottom in boxes:
            labelled[top:bottom, left:right] += 1
        for (left, top, right, bottom), class_id in zip(boxes, sample.class_ids, strict=True):
            area = np.s_[top:bottom, left:right]
            is_whole = min(left, top) > 1 and right < sample.size.width - 1 and bottom < sample.size.height - 1
            if is_whole and labelled[area].max(initial=0) == 1 and is_green[area].mean() > 0.28:
                plants.append(within_mask(canvas[area], is_green[area], SCENE_CLASSES.index(names[class_id])))
        corners = [[random.randrange(side - PATCH) for side in sample.size] for _ in range(40)]
        areas = [np.s_[top : top + PATCH, left : left + PATCH] for left, top in corners]
        bare = [canvas[area].copy() for area in areas if not labelled[area].any() and is_green[area].mean() < 0.002]
        if len(bare) >= 5:
            soils.append(bare[:12])
    return soils, plants


def ground_of(patches: list[Pixels]) -> Pixels:
    """Patches laid over each other's edges, which fade."""
    zoom, step = between(0.6, 1.8), PATCH * 3 // 4
    width, height = (math.ceil(side / zoom) for side in SIZE)
    ramp = np.minimum(np.arange(1, PATCH + 1), np.arange(PATCH, 0, -1)).astype(np.float32) ** 2
    fade, total = np.outer(ramp, ramp)[..., None], np.zeros((height + PATCH, width + PATCH, 4), np.float32)
    for top in range(0, height, step):
        for left in range(0, width, step):
            patch = np.rot90(random.choice(patches), random.randrange(4))
            total[top : top + PATCH, left : left + PATCH] += fade * np.dstack([patch, np.ones((PATCH, PATCH))])
    total = total[:height, :width]
    return np.asarray(cv2.resize((total[..., :3] / total[..., 3:]).astype(np.uint8), SIZE), np.uint8)


def drawn_plant(width: float, class_id: int) -> CutOut:
    """Whorls of leaves, from a seedling's pair to a closed head. Drawn at twice the size, to be shrunk."""
    radius, side = width, 2 * math.ceil(1.3 * width)
    is_red = class_id == CROP and random.random() >= 0.96
    hue = random.uniform(160, 179) if is_red else random.uniform(32, 80)
    shade = np.array([[[hue, random.uniform(55, 190), random.uniform(80, 220)]]], np.uint8)
    colour = cv2.cvtColor(shade, cv2.COLOR_HSV2BGR).ravel().astype(float)
    leaves = random.randint(2, 5) if class_id == WEED else round(between(4, 40))
    breadth, tip, ragged = between(0.1, 0.5), between(0.7, 2.5), random.choice([0, 0.05, 0.2])
    along, contrast = np.linspace(0, 1, 16), random.uniform(0.03, 0.25)
    pixels, mask = np.full((side, side, 3), colour * 0.7, np.uint8), np.zeros((side, side), np.uint8)
    for leaf in range(leaves):
        turn = np.exp(1j * (leaf * (2 * np.pi / leaves if leaves < 6 else 2.4) + random.gauss(0, 0.2)))
        length = radius * random.uniform(0.8, 1) * (1 - 0.7 * (leaf / leaves) ** 2)
        edge = along + 1j * breadth * np.sin(np.pi * along**tip) ** 0.7 * [random.gauss(1, ragged) for _ in along]
        points = np.concatenate([edge, edge[::-1].conj()]) * length * turn
        outline = np.rint(np.column_stack([points.real, points.imag]) + side / 2).astype(np.int32)
        own = colour * random.gauss(1, contrast)
        cv2.polylines(pixels, [outline], True, (own * (1 - 2.5 * contrast)).tolist(), 1 + side // 100)
        cv2.fillPoly(pixels, [outline], own.tolist())
        cv2.fillPoly(mask, [outline], 1)
        cv2.line(pixels, outline[0].tolist(), (outline[13] // 2 + outline[-14] // 2).tolist(), (own * 1.15).tolist())
    textured = pixels * grain(side, side / 8, contrast) * grain(side, between(3, 10), random.uniform(0.02, 0.15))
    return varied(within_mask(cv2.blur(textured.clip(0, 255).astype(np.uint8), (2, 2)), mask, class_id), 0.5)


def clump(plant: CutOut, width: float) -> CutOut:
    """Copies of a real plant, grown into each other: real leaves in a new shape."""
    side = round(width)
    pixels, mask = np.full((side, side, 3), cv2.mean(plant.pixels, plant.mask)[:3], np.uint8), np.zeros((side, side))
    for _ in range(random.randint(1, 8)):
        part = varied(plant, random.uniform(0.45, 0.65) * side / max(plant.mask.shape))
        left, top = (random.randint(0, side - length) for length in part.mask.shape[::-1])
        part.draw(pixels, left, top)
        mask[top : top + part.mask.shape[0], left : left + part.mask.shape[1]] += part.mask
    return within_mask(pixels, (mask > 0).astype(np.uint8), CROP)


def composed(soil: list[Pixels], real: list[list[CutOut]]) -> Scene:
    """An unknown large plant is a crop, as the safe guess, and an unknown small one a weed."""
    pixels, width, is_drawn = ground_of(soil), between(40, 280), random.random() < 0.6
    kinds = [drawn_plant(width, CROP) if is_drawn else clump(random.choice(real[CROP]), width * 1.2) for _ in range(4)]
    crops = round(between(2, 6) * min(4, 150 / width))
    plants = [varied(random.choice(kinds), between(0.75, 1.2)) for _ in range(crops)]
    for _ in range(round(between(3, 120))):
        weed, across = random.choice(real[WEED]), between(13, 34)
        is_real = random.random() < 0.7
        plants.append(varied(weed, across / max(weed.mask.shape)) if is_real else drawn_plant(across, WEED))

    boxes, class_ids = np.zeros((0, 4), np.float32), []
    sun, shadow = np.array([random.uniform(-0.1, 0.1) for _ in range(2)]), random.uniform(0, 0.6)
    for plant in plants:
        height, width = plant.mask.shape
        if not (2 < width < SIZE.width and 2 < height < SIZE.height):
            continue
        left, top = random.randint(0, SIZE.width - width), random.randint(0, SIZE.height - height)
        box = np.array([left, top, left + width, top + height], np.float32)
        slack = 0.12 * min(width, height)
        if ((box[:2] + slack < boxes[:, 2:]) & (box[2:] - slack > boxes[:, :2])).all(axis=1).any():
            continue
        shift = np.column_stack([np.eye(2), box[:2] + sun * width])
        shaded = cv2.blur(cv2.warpAffine(plant.mask.astype(np.float32), shift, SIZE), (5, 5))
        pixels = (pixels * (1 - shadow * shaded[..., None])).astype(np.uint8)
        plant.draw(pixels, left, top)
        boxes, class_ids = np.vstack([boxes, box]), [*class_ids, plant.class_id]
    return Scene(np.asarray(cv2.GaussianBlur(pixels, (0, 0), between(0.3, 0.9))), boxes, np.array(class_ids))


def main(data: Path, out: Path, frames: int = 900) -> None:
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002
    soils, real = [], [list[CutOut](), list[CutOut]()]
    for name, renames in RENAMES.items():
        dataset = load_usable([data / name], renames)
        soil, plants = soil_and_plants(random.sample(dataset.in_split("train"), 80), dataset.names)
        soils.append(soil)
        for plant in plants:
            if min(plant.mask.shape) >= (40 if plant.class_id == CROP else 10):
                real[plant.class_id].append(plant)
    with staged(out) as root:
        for number in range(frames):
            if number % 6:
                scene = composed(random.choice(random.choice(soils)), real)
            else:
                scene = make_scene(FIRST_SEED + number, weeds=round(between(4, 300)))
            size = Size(*scene.pixels.shape[1::-1])
            lines = label_lines(scene.boxes, scene.class_ids, size)
            write_example(root, "train", f"scene{number:04}.jpg", encode_jpeg(scene.pixels), lines)
        write_config(root, SCENE_CLASSES)


if __name__ == "__main__":
    typer.run(main)
