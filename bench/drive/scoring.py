"""Scores a replay against a drive's labels, with each plant counted once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

import cv2
import numpy as np
from pydantic import BaseModel

from bench.drive.replay import Setting, Spraying
from bench.drive.route import Route
from bench.drive.survey import Survey
from edge_agent.imaging.geometry import Matrix
from edge_agent.intervals import Interval
from edge_agent.spraying.odometry import Places
from edge_agent.spraying.rig import to_ground
from edge_agent.spraying.roles import roles
from groundtruth.dataset import Outline

HIT_SHARE = 0.25  # of a weed's area
Miss = Literal["not detected", "shielded by a crop", "late", "unseen", "outside the boom"]
MISSES: tuple[Miss, ...] = get_args(Miss)
_GRID = 24  # points along each side of a plant's box
_SLACK_M = 0.015  # between one plant's places in two frames


class Plant(NamedTuple):
    """A labelled plant, as the frame that shows it best has it."""

    is_crop: bool
    patch: Matrix  # on the strip
    points: Places  # spread evenly over its outline, or its box
    area_m2: float


class Score(BaseModel):
    """Sums, so that those of several drives add up."""

    weeds: int = 0
    weeds_hit: int = 0
    crop_m2: float = 0
    crop_wet_m2: float = 0
    ground_m2: float = 0
    wet_m2: float = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(**{name: value + getattr(other, name) for name, value in self})


@dataclass
class _Trail:
    """One plant's labels so far."""

    latest: Matrix
    is_crop: bool
    best: tuple[tuple[bool, float], int, int]  # how well it shows, in which frame, and as which box


def labelled_plants(survey: Survey, route: Route, crop_ids: Sequence[int]) -> list[Plant]:
    trails: list[_Trail] = []
    recent: list[_Trail] = []
    for frame, look in enumerate(survey.looks):
        assert look.labels
        boxes, is_crop = look.labels.boxes, np.isin(look.labels.class_ids, crop_ids)
        patches = route.patches_of(boxes, look.seconds)
        here_m = route.along_m(np.array(look.seconds)) + route.lead_m
        recent = [trail for trail in recent if trail.latest[3] > here_m - 3 * survey.view.length_m]
        within, alike = _overlaps(patches, np.reshape([trail.latest for trail in recent], (-1, 4)))
        alike *= (within > 0.3) & np.equal.outer(is_crop, [trail.is_crop for trail in recent])
        same = {}
        while alike.any():
            box, earlier = np.unravel_index(alike.argmax(), alike.shape)
            same[int(box)], alike[box], alike[:, earlier] = recent[earlier], 0, 0
        for index in np.flatnonzero(~look.labels.crowd).tolist():
            x1, y1, x2, y2 = boxes[index].tolist()
            clear = min(y1, survey.size.height - y2) >= 2
            shows = (clear, -abs(y1 + y2 - survey.size.height) if clear else (x2 - x1) * (y2 - y1)), frame, index
            if trail := same.get(index):
                trail.latest, trail.best = patches[index], max(trail.best, shows)
            else:
                trails.append(_Trail(patches[index], bool(is_crop[index]), shows))
                recent.append(trails[-1])
    return [_plant(survey, route, trail) for trail in trails]


def wet_shares(plants: list[Plant], spraying: Spraying) -> Matrix:
    if not plants:
        return np.zeros(0)
    counts = np.array([len(plant.points) for plant in plants])
    wet = spraying.covers(spraying.wet, np.concatenate([plant.points for plant in plants]))
    return np.add.reduceat(wet.astype(int), counts.cumsum() - counts) / counts


def score(plants: list[Plant], spraying: Spraying, shown: Interval) -> Score:
    shares, areas = wet_shares(plants, spraying), np.array([plant.area_m2 for plant in plants])
    is_crop = np.array([plant.is_crop for plant in plants], bool)
    return Score(
        weeds=int((~is_crop).sum()),
        weeds_hit=int((shares[~is_crop] >= HIT_SHARE).sum()),
        crop_m2=areas[is_crop].sum(),
        crop_wet_m2=(areas * shares)[is_crop].sum(),
        ground_m2=(shown[1] - shown[0]) * spraying.boom.nozzles * spraying.boom.spacing_m,
        wet_m2=spraying.area_m2(spraying.wet, shown),
    )


def misses(plants: list[Plant], spraying: Spraying, survey: Survey, route: Route, setting: Setting) -> Counter[Miss]:
    boom, reported, too_late_m = spraying.boom, list[Matrix](), list[Matrix]()
    for look in survey.looks:
        if look.found:
            is_weed, _ = roles(look.found, setting.crop_ids, setting.conf, boom)
            reported.append(route.patches_of(look.found.boxes[is_weed], look.seconds))
            lands_s = look.seconds + setting.latency_s + boom.valve_delay_ms / 1000
            too_late_m.append(route.along_m(np.full(is_weed.sum(), lands_s)))
    patches, passed_m = np.concatenate([np.zeros((0, 4)), *reported]), np.concatenate([np.zeros(0), *too_late_m])

    def reason(weed: Plant) -> Miss:
        if (np.abs(weed.points.real) < boom.nozzles * boom.spacing_m / 2).mean() < HIT_SHARE:
            return "outside the boom"
        sightings = _overlaps(weed.patch[np.newaxis], patches)[0][0] > 0.5
        if sightings.any() and passed_m[sightings].min() > weed.points.imag.mean():
            return "late"
        wanted, on_a_crop, unknown = (
            spraying.covers(kind, weed.points).mean() for kind in (spraying.weeds, spraying.crops, spraying.unknown)
        )
        if wanted < HIT_SHARE:
            return "unseen" if unknown > 1 - HIT_SHARE else "not detected"
        return "unseen" if unknown > on_a_crop else "shielded by a crop"

    shares = wet_shares(plants, spraying)
    return Counter(reason(one) for one, wet in zip(plants, shares, strict=True) if not one.is_crop and wet < HIT_SHARE)


def _plant(survey: Survey, route: Route, trail: _Trail) -> Plant:
    _, frame, index = trail.best
    seconds, _, _, labels = survey.looks[frame]
    assert labels
    box = labels.boxes[index].astype(float)
    shares = _filled(labels.outlines[index] if labels.outlines else (), box)
    ground = to_ground(survey.camera, survey.size, box[:2] + shares * (box[2:] - box[:2]))
    (patch,) = route.patches_of(box[np.newaxis], seconds)
    area_m2 = np.prod(patch[2:] - patch[:2]) * len(shares) / _GRID**2
    return Plant(trail.is_crop, patch, route.to_strip(ground @ np.array([1, 1j]), seconds), float(area_m2))


def _filled(outline: Outline, box: Matrix) -> Matrix:
    """The points of a grid over the box that lie in the outline, as shares of the box's sides."""
    fine = np.zeros((8 * _GRID, 8 * _GRID), np.uint8)  # OpenCV also fills the pixels that an edge only touches
    for part in outline:
        cv2.fillPoly(fine, [((part - box[:2]) / (box[2:] - box[:2]) * len(fine)).astype(np.int32)], [1])
    inside = fine[4::8, 4::8]
    return (np.argwhere(inside if inside.any() else inside + 1)[:, ::-1] + 0.5) / _GRID


def _overlaps(first: Matrix, second: Matrix) -> tuple[Matrix, Matrix]:
    """For each pair of patches, the area that they share: over the smaller one's, and over that of both."""
    slack = np.array([-1, -1, 1, 1]) * _SLACK_M
    first, second = first[:, np.newaxis] + slack, second[np.newaxis] + slack
    shared = (
        (np.minimum(first[..., 2:], second[..., 2:]) - np.maximum(first[..., :2], second[..., :2])).clip(0).prod(-1)
    )
    ours, theirs = ((patches[..., 2:] - patches[..., :2]).prod(-1) for patches in (first, second))
    return shared / np.minimum(ours, theirs), shared / (ours + theirs - shared)
