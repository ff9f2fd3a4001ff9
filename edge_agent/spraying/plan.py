"""Boxes to valve windows. docs/spraying.md has the geometry and the rules."""

import math
import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Boom, CameraMount, KeepDry, Rig, Size, SprayPlan, Unsprayed, Window
from edge_agent.frames import Frame
from edge_agent.imaging.geometry import Matrix, corners_of, project
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Answer
from edge_agent.intervals import Interval, merged, without
from edge_agent.spraying.rig import (
    camera_named,
    enabled_nozzles,
    ground_seen,
    lane_edges_m,
    pixels_to_ground,
    stretch_seen,
)

STANDING_STILL_MPS = 0.05
# Times are whole tenths of a millisecond, so that rounding cannot push a window onto a crop.
_TICKS_PER_MS = 10

Lanes = dict[int, list[Interval]]


def plan_frame(
    rig: Rig, frame: Frame, answer: Answer[Detections], crop_ids: Sequence[int], conf: float
) -> SprayPlan | None:
    """The plan for the weeds that score at least `conf`. There is none for a frame that came with no motion."""
    if not frame.motion:
        return None
    found, camera = answer.found, camera_named(rig, frame.camera)
    is_crop = np.isin(found.class_ids, crop_ids)
    # Best scores come first, so the weeds that are listed keep their index among those planned for.
    used = is_crop | (np.arange(len(found)) < len(found.above(conf)))
    age_ms, enabled = 1000 * (time.monotonic() - frame.captured), enabled_nozzles(frame.motion.sections, rig)
    return plan_spray(
        rig, camera, answer.size, found.boxes[used], is_crop[used], frame.motion.speed_mps, age_ms, enabled
    )


def plan_spray(
    rig: Rig,
    camera: CameraMount,
    frame: Size,
    boxes: Matrix,
    is_crop: NDArray[np.bool_],
    speed_mps: float,
    age_ms: float = 0,
    enabled: Sequence[bool] | None = None,
) -> SprayPlan:
    """`age_ms` is how old the frame is by now: a window that opens before that is late."""
    ground = project(pixels_to_ground(camera, frame), corners_of(boxes))
    if speed_mps < STANDING_STILL_MPS:
        return SprayPlan(reason="reversing" if speed_mps <= -STANDING_STILL_MPS else "standing still")
    boom = rig.boom
    enabled = enabled or [True] * boom.nozzles
    patches = np.concatenate([ground.min(axis=1), ground.max(axis=1)], axis=1)  # left, near, right, far

    wet = _by_nozzle(patches[~is_crop], boom.margin_m, boom, speed_mps)
    dry = _by_nozzle(patches[is_crop], boom.crop_buffer_m, boom, speed_mps) if boom.crop_buffer_m else {}
    shortest = math.ceil(boom.min_open_ms * _TICKS_PER_MS)
    pulses = {
        nozzle: _pulses(wanted, dry.get(nozzle, []), shortest) for nozzle, wanted in wet.items() if enabled[nozzle]
    }
    return SprayPlan(
        windows=[
            Window(nozzle=nozzle, open_ms=start, close_ms=end, late=start < age_ms)
            for nozzle, start, end in _in_ms(pulses)
        ],
        keep_dry=[KeepDry(nozzle=nozzle, open_ms=start, close_ms=end) for nozzle, start, end in _in_ms(dry)],
        seen_ms=_seen_ms(rig, camera, frame, speed_mps),
        unsprayed=_unsprayed(patches, np.flatnonzero(~is_crop), pulses, enabled, boom, speed_mps),
    )


def lanes_in_frame(rig: Rig, camera: CameraMount, frame: Size) -> list[list[list[float]]]:
    """Each edge between nozzle lanes, as a line from the nearest to the farthest ground in view."""
    ahead = ground_seen(camera, frame)[:, 1]
    ends = np.array([[[edge, ahead.min()], [edge, ahead.max()]] for edge in lane_edges_m(rig.boom)])
    lines: list[list[list[float]]] = project(np.linalg.inv(pixels_to_ground(camera, frame)), ends).round(1).tolist()
    return lines


def _passes(patches: Matrix, around_m: float, boom: Boom, speed_mps: float) -> list[tuple[range, Interval]]:
    """For each patch: the nozzles that pass over it, and when to command them, in ticks."""
    left, near, right, far = (patches + np.array([-1, -1, 1, 1]) * around_m).T
    first = np.searchsorted(lane_edges_m(boom)[1:], left, side="right").tolist()
    past = np.searchsorted(lane_edges_m(boom)[:-1], right, side="left").tolist()
    start, end = (
        1000 * (np.array([near, far]) + boom.behind_camera_m) / speed_mps - boom.valve_delay_ms
    ) * _TICKS_PER_MS
    times = zip(np.floor(start).tolist(), (np.floor(end) + 1).tolist(), strict=True)
    return list(zip(map(range, first, past), times, strict=True))


def _seen_ms(rig: Rig, camera: CameraMount, frame: Size, speed_mps: float) -> tuple[float, float]:
    """Less the crop buffer: a crop may stand just outside the picture."""
    near, far = stretch_seen(camera, frame)
    in_view = np.array([[0, near, 0, far]])
    _, (start, end) = _passes(in_view, -rig.boom.crop_buffer_m, rig.boom, speed_mps)[0]
    return start / _TICKS_PER_MS, end / _TICKS_PER_MS


def _by_nozzle(patches: Matrix, around_m: float, boom: Boom, speed_mps: float) -> Lanes:
    lanes = defaultdict(list)
    for nozzles, interval in _passes(patches, around_m, boom, speed_mps):
        for nozzle in nozzles:
            lanes[nozzle].append(interval)
    return {nozzle: merged(lanes[nozzle]) for nozzle in sorted(lanes)}


def _pulses(wanted: list[Interval], dry: list[Interval], shortest: int) -> list[Interval]:
    """Cut out the crops, then lengthen short pulses away from them. One with no room is dropped."""
    pulses = []
    for start, end in without(wanted, dry):
        if (lack := shortest - (end - start)) > 0:
            after = bisect_right(dry, start, key=lambda interval: interval[0])
            earliest = dry[after - 1][1] if after else -math.inf
            latest = dry[after][0] if after < len(dry) else math.inf
            if latest - earliest < shortest:
                continue
            start = min(max(start - lack // 2, earliest), latest - shortest)
            end = start + shortest
        pulses.append((start, end))
    return merged(pulses)


def _unsprayed(
    patches: Matrix, weeds: NDArray[np.intp], pulses: Lanes, enabled: Sequence[bool], boom: Boom, speed_mps: float
) -> list[Unsprayed]:
    """The weeds that the plan misses in part or whole, each with what took the most of it."""
    edges, missed = lane_edges_m(boom).tolist(), []
    for weed, (nozzles, (start, end)) in zip(weeds.tolist(), _passes(patches[weeds], 0, boom, speed_mps), strict=True):
        left, _, right, _ = patches[weed].tolist()
        lost = {"crop": 0.0, "section_off": 0.0, "outside_boom": 1.0}
        for nozzle in nozzles:
            share = (min(right, edges[nozzle + 1]) - max(left, edges[nozzle])) / (right - left) if right > left else 1
            dry_ticks = sum(to - since for since, to in without([(start, end)], pulses.get(nozzle, [])))
            lost["crop" if enabled[nozzle] else "section_off"] += share * dry_ticks / (end - start)
            lost["outside_boom"] -= share
        if (covered := round(1 - sum(lost.values()), 3)) < 1:
            reason = max(lost, key=lost.__getitem__)
            missed.append(Unsprayed.model_validate({"detection": weed, "reason": reason, "covered": abs(covered)}))
    return missed


def _in_ms(lanes: Lanes) -> list[tuple[int, float, float]]:
    return [(nozzle, start / _TICKS_PER_MS, end / _TICKS_PER_MS) for nozzle in lanes for start, end in lanes[nozzle]]
