"""One frame's boxes to valve windows, for a straight path and a steady speed. docs/spraying.md has the rules."""

import math
import time
from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Boom, CameraMount, Rig, Size, SprayPlan
from edge_agent.api.plan import MOST_LISTED
from edge_agent.frames import Frame
from edge_agent.imaging.geometry import Matrix
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Answer, Boxes
from edge_agent.intervals import Interval, merged, without
from edge_agent.spraying.coverage import coverage_of
from edge_agent.spraying.lanes import STANDING_STILL_MPS, TICKS_PER_MS, Lanes, Pass, by_nozzle, passes, pulses
from edge_agent.spraying.rig import camera_named, enabled_nozzles, ground_seen, lane_edges_m, patches_of, to_pixels
from edge_agent.spraying.roles import Mask, roles

_OUTWARDS = np.array([-1, -1, 1, 1])


def plan_frame(
    rig: Rig, frame: Frame, answer: Answer[Detections], crop_ids: Sequence[int], conf: float
) -> SprayPlan | None:
    """The plan for the weeds that score at least `conf`. There is none for a frame that came with no motion."""
    if not frame.motion:
        return None
    is_weed, is_crop = roles(answer.found, crop_ids, conf, rig.boom)
    return plan_spray(
        rig,
        camera_named(rig, frame.camera),
        answer.size,
        answer.found.boxes,
        is_crop,
        frame.motion.speed_mps,
        age_ms=1000 * (time.monotonic() - frame.captured),
        enabled=enabled_nozzles(frame.motion.sections, rig),
        is_weed=is_weed,
        blind=answer.blind,
        model_has_crops=bool(crop_ids),
    )


def plan_spray(
    rig: Rig,
    camera: CameraMount,
    frame: Size,
    boxes: Matrix,
    is_crop: Mask,
    speed_mps: float,
    age_ms: float = 0,
    enabled: Sequence[bool] | None = None,
    is_weed: Mask | None = None,
    blind: Boxes = (),
    model_has_crops: bool = True,
) -> SprayPlan:
    """`age_ms` is how old the frame is by now: a window that opens before that is late."""
    view, boom = coverage_of(rig, camera, frame), rig.boom
    if speed_mps < STANDING_STILL_MPS:
        return SprayPlan(reason="reversing" if speed_mps <= -STANDING_STILL_MPS else "standing still")
    enabled, protecting = enabled or [True] * boom.nozzles, boom.protects(model_has_crops)
    weed_ids = np.flatnonzero(~is_crop if is_weed is None else is_weed)
    patches = patches_of(camera, frame, np.concatenate([boxes, blind]) if blind else boxes)
    weeds, crops, blind_patches = patches[weed_ids], patches[: len(boxes)][is_crop], patches[len(boxes) :]

    # A crop may stand just outside what is seen, so the buffer applies to the edges of that too.
    buffer_m = boom.crop_buffer_m
    in_view = np.array([[0, view.stretch[0], 0, view.stretch[1]]])
    over_margins, over_weeds, over_crops, over_blind, [(_, seen)] = _passes(
        [(weeds, boom.margin_m), (weeds, 0), (crops, buffer_m), (blind_patches, buffer_m), (in_view, -buffer_m)],
        boom,
        speed_mps,
    )
    tick = partial(_tick, boom=boom, speed_mps=speed_mps)
    out_of_view = [
        (range(nozzle, nozzle + 1), (tick(near - buffer_m), tick(far + buffer_m) + 1))
        for nozzle, stretches in view.out_of_view.items()
        for near, far in stretches
    ]
    unseen, dry = by_nozzle(over_blind + out_of_view), by_nozzle(over_crops) if protecting else {}
    forbidden = dry | {nozzle: merged(unseen[nozzle] + dry.get(nozzle, [])) for nozzle in unseen} if protecting else {}
    windows = {
        nozzle: pulses(wanted, forbidden.get(nozzle, []), boom)
        for nozzle, wanted in by_nozzle(over_margins).items()
        if enabled[nozzle] and view.in_reach[nozzle]
    }
    outside_the_frame = [(-math.inf, seen[0]), (seen[1], math.inf)] if seen[0] < seen[1] else [(-math.inf, math.inf)]
    return SprayPlan.model_validate(
        {
            "windows": [window | {"late": window["open_ms"] < age_ms} for window in _in_ms(windows)],
            "keep_dry": _in_ms(dry),
            "unseen": _in_ms({nozzle: without(spans, outside_the_frame) for nozzle, spans in unseen.items()}),
            "shared": view.shared,
            "seen_ms": (seen[0] / TICKS_PER_MS, seen[1] / TICKS_PER_MS),
            "unsprayed": _unsprayed(weed_ids, weeds, over_weeds, windows, dry, unseen, enabled, boom),
        }
    )


def lanes_in_frame(rig: Rig, camera: CameraMount, frame: Size) -> list[list[list[float]]]:
    """The edges between lanes as lines, from the nearest to the farthest ground in view. A lens bends each in parts."""
    ahead = ground_seen(camera, frame)[:, 1]
    stops = np.linspace(ahead.min(), ahead.max(), 13 if camera.lens else 2)
    ends = [[[edge, near], [edge, far]] for edge in lane_edges_m(rig.boom) for near, far in pairwise(stops)]
    lines: list[list[list[float]]] = to_pixels(camera, frame, np.array(ends)).round(1).tolist()
    return lines


def _passes(groups: list[tuple[Matrix, float]], boom: Boom, speed_mps: float) -> list[list[Pass]]:
    """For groups of patches, each grown by so many metres. They go together: each numpy call takes time."""
    left, near, right, far = np.concatenate([patches + _OUTWARDS * around_m for patches, around_m in groups]).T
    start, end = (near + boom.behind_camera_m) / speed_mps, (far + boom.behind_camera_m) / speed_mps
    in_turn = iter(passes(left, right, start, end, boom))
    return [list(islice(in_turn, len(patches))) for patches, _ in groups]


def _tick(ahead_m: float, boom: Boom, speed_mps: float) -> float:
    ticks = (1000 * (ahead_m + boom.behind_camera_m) / speed_mps - boom.valve_delay_ms) * TICKS_PER_MS
    return math.floor(ticks) if math.isfinite(ticks) else ticks


def _unsprayed(
    weed_ids: NDArray[np.intp],
    patches: Matrix,
    over_weeds: list[Pass],
    windows: Lanes,
    dry: Lanes,
    unseen: Lanes,
    enabled: Sequence[bool],
    boom: Boom,
) -> list[dict[str, Any]]:
    """The listed weeds that the plan misses in part or whole, each with what took the most of it."""
    edges, missed = lane_edges_m(boom).tolist(), []
    for weed, (left, _, right, _), (nozzles, span) in zip(weed_ids.tolist(), patches.tolist(), over_weeds, strict=True):
        if weed >= MOST_LISTED:
            break
        lost = {"crop": 0.0, "unseen": 0.0, "section_off": 0.0, "outside_boom": 1.0}
        for nozzle in nozzles:
            share = (min(right, edges[nozzle + 1]) - max(left, edges[nozzle])) / (right - left) if right > left else 1
            lost["outside_boom"] -= share
            if left_dry := without([span], windows.get(nozzle, [])):
                for_a_crop = _length(without(left_dry, dry.get(nozzle, []))) < _length(left_dry)
                cause = "crop" if for_a_crop or nozzle not in unseen else "unseen"
                lost[cause if enabled[nozzle] else "section_off"] += share * _length(left_dry) / (span[1] - span[0])
        if (covered := round(1 - sum(lost.values()), 3)) < 1:
            cause = max(lost, key=lost.__getitem__)
            reason = "crop" if cause == "unseen" else cause
            missed.append({"detection": weed, "reason": reason, "covered": abs(covered), "unseen": cause == "unseen"})
    return missed


def _length(spans: list[Interval]) -> float:
    return sum(end - start for start, end in spans)


def _in_ms(lanes: Lanes) -> list[dict[str, Any]]:
    return [
        {"nozzle": nozzle, "open_ms": start / TICKS_PER_MS, "close_ms": end / TICKS_PER_MS}
        for nozzle in lanes
        for start, end in lanes[nozzle]
    ]
