"""Measures the work: where the boom went, what the valves did there, and which weeds it passed."""

import cmath
import datetime
import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from edge_agent.control.boom import BoomController
from edge_agent.control.earth import Anchor
from edge_agent.control.valve_process import Change
from edge_agent.intervals import Interval, common, merged
from edge_agent.spraying.lanes import TICKS_PER_MS
from edge_agent.spraying.nmea import Fix
from edge_agent.spraying.odometry import Places, Pose
from edge_agent.spraying.rig import lane_edges_m
from edge_agent.spraying.valves import Schedule

_STRAIGHT_DEG = 3  # a stretch is drawn with straight sides
_FIX_HOLDS_S = 2
_SMALLEST_M2 = 1e-5

Feature = dict[str, Any]
Spans = list[list[Interval]]  # by nozzle


@dataclass
class Work:
    """What was done in a short time."""

    totals: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))  # as in JobTotals
    applied: list[Feature] = field(default_factory=list)
    weeds: list[Feature] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)


class _Moment(NamedTuple):
    """The start of a schedule."""

    at: float
    schedule: Schedule
    pose: Pose | None  # where the sprayer is when spray that is commanded now lands
    map_number: int
    covering: list[bool]
    is_on: bool
    anchor: Anchor | None
    position: str


class Survey:
    """Takes what was sprayed from the valves' own log, not from the plans."""

    def __init__(self, boom: BoomController) -> None:
        self._boom, self._rig = boom, boom.rig
        self._lane_edges = lane_edges_m(self._rig.boom) - 1j * self._rig.boom.behind_camera_m
        self._moments: list[_Moment] = []
        self._changes = [Change(-math.inf, -math.inf, (False,) * self._rig.boom.nozzles)]
        self._new_changes: list[Change] = []
        self._anchor: Anchor | None = None
        self._anchored_map, self._fixed_at, self._last_pose = -1, -math.inf, Pose()

    def note_fix(self, at: float, fix: Fix) -> None:
        gps, pose = self._rig.gps, self._boom.ground.pose_at(at)
        if gps and pose and fix.heading_deg is not None:
            antenna = complex(gps.right_m, gps.ahead_of_boom_m - self._rig.boom.behind_camera_m)
            self._anchor = Anchor.at(pose, antenna, fix.longitude, fix.latitude, fix.heading_deg)
            self._anchored_map, self._fixed_at = self._boom.maps_begun, at

    def note_plan(self, schedule: Schedule) -> None:
        boom, at = self._boom, schedule.start
        pose = boom.ground.pose_at(at + self._rig.boom.valve_delay_ms / 1000)
        if pose and self._anchored_map != boom.maps_begun:
            # With GPS, nothing is placed until the next fix. With none, the map is only to scale, from 0 N 0 E.
            earlier = self._anchor or Anchor(0j, 1 + 0j, 0, 0)
            self._anchor = None if self._rig.gps else earlier.carried_over(self._last_pose, pose)
            self._anchored_map = boom.maps_begun
        self._last_pose = pose or self._last_pose
        position = "none" if not self._rig.gps else "gps" if at - self._fixed_at < _FIX_HOLDS_S else "reckoned"
        state = boom.maps_begun, boom.covering(), boom.mode != "off", self._anchor, position
        self._moments.append(_Moment(at, schedule, pose, *state))

    def note_valves(self, changes: list[Change]) -> None:
        self._changes += changes
        self._new_changes += changes

    def take(self, now: float) -> Work:
        """The work since the last call. Call it once or twice a second, while the map still has the weeds."""
        work, self._new_changes = Work(changes=self._new_changes), []
        past = [moment for moment in self._moments if moment.at <= now]
        for stretch in _stretches(past):
            self._measure(stretch, work)
        if past:
            del self._moments[: len(past) - 1]
            del self._changes[: sum(change.sent <= past[-1].at for change in self._changes) - 1]
        return work

    def _measure(self, moments: list[_Moment], work: Work) -> None:
        first, last = moments[0], moments[-1]
        flow_l_s = (self._rig.valves.flow_l_min or 0) / 60 if self._rig.valves else 0
        ends = [change.sent for change in self._changes[1:]] + [math.inf]
        sprayed = self._spans(((one.sent, end), one.valves) for one, end in zip(self._changes, ends, strict=True))
        sprayed = [common(spans, [(first.at, last.at)]) for spans in sprayed]
        work.totals["used_l"] += flow_l_s * _seconds(sprayed)
        if not _follows(first, last):
            work.totals["no_motion_s"] += (last.at - first.at) * first.is_on
            return
        covered = self._spans(((one.at, after.at), one.covering) for one, after in itertools.pairwise(moments))
        unseen = list(map(common, covered, self._unknown(moments)))
        work.totals["saved_l"] += flow_l_s * (_seconds(covered) - _seconds(list(map(common, covered, sprayed))))
        clock = datetime.datetime.now(datetime.timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
        about = {"time": clock, "position": last.position if last.anchor else "none"}
        for state, spans in (("covered", covered), ("unseen", unseen), ("sprayed", sprayed)):
            for nozzles, outline, area_m2 in self._patches(moments, spans):
                work.totals[f"{state}_m2"] += area_m2
                shape = {"type": "Polygon", "coordinates": [outline]} if outline else None
                lanes = {"first_nozzle": nozzles[0], "last_nozzle": nozzles[-1]}
                work.applied.append(_feature(shape, {"state": state, "area_m2": round(area_m2, 5), **lanes, **about}))
        if last.map_number == self._boom.maps_begun:
            weeds = [_feature(shape, values | about) for shape, values in self._weeds_passed(first, last, sprayed)]
            work.weeds += weeds
            work.totals["weeds"] += len(weeds)

    def _spans(self, flags_over_time: Iterable[tuple[Interval, Iterable[bool]]]) -> Spans:
        spans: Spans = [[] for _ in range(self._rig.boom.nozzles)]
        for span, flags in flags_over_time:
            for own in itertools.compress(spans, flags):
                own.append(span)
        return list(map(merged, spans))

    def _unknown(self, moments: list[_Moment]) -> Spans:
        spans: Spans = [[] for _ in range(self._rig.boom.nozzles)]
        for moment, after in itertools.pairwise(moments):
            for nozzle, own in enumerate(spans):
                for ticks in moment.schedule.outlook.unknown.get(nozzle, ()):
                    start, end = (moment.at + tick / TICKS_PER_MS / 1000 for tick in ticks)
                    own += common([(start, end)], [(moment.at, after.at)])
                if moment.schedule.end < after.at:
                    own.append((moment.schedule.end, after.at))
        return list(map(merged, spans))

    def _patches(self, moments: list[_Moment], spans: Spans) -> Iterator[tuple[range, list[Any] | None, float]]:
        """Neighbours with the same span make one patch. Each has its nozzles, its outline if placed, and its area."""
        runs: defaultdict[Interval, list[range]] = defaultdict(list)
        for nozzle, own in enumerate(spans):
            for span in own:
                joins = runs[span] and runs[span][-1].stop == nozzle
                runs[span].append(range(runs[span].pop().start if joins else nozzle, nozzle + 1))
        patches = [(span, nozzles) for span, groups in runs.items() for nozzles in groups]
        if not patches:
            return
        # Anticlockwise and closed, as GeoJSON asks: near left, near right, far right, far left, near left.
        when = np.array([span for span, _ in patches])[:, [0, 0, 1, 1, 0]]
        sides = np.array([(nozzles.start, nozzles.stop) for _, nozzles in patches])[:, [0, 1, 1, 0, 0]]
        times, poses = [moment.at for moment in moments], np.array([moment.pose for moment in moments])
        places, facings = (np.interp(when, times, poses[:, part]) for part in (0, 1))
        corners: Places = places + facings * self._lane_edges[sides]
        areas_m2 = ((corners[:, 2] - corners[:, 0]).conj() * (corners[:, 3] - corners[:, 1])).imag / 2
        anchor = moments[-1].anchor
        outlines = anchor.positions(corners).tolist() if anchor else [None] * len(patches)
        for (_, nozzles), outline, area_m2 in zip(patches, outlines, areas_m2.tolist(), strict=True):
            if area_m2 >= _SMALLEST_M2:
                yield nozzles, outline, area_m2

    def _weeds_passed(self, first: _Moment, last: _Moment, sprayed: Spans) -> Iterator[tuple[Feature | None, Feature]]:
        assert first.pose and last.pose  # noqa: PT018
        weeds, _ = self._boom.ground.plants()
        before, after = (pose.to_rig(weeds["centre"]) - self._lane_edges[0] for pose in (first.pose, last.pose))
        for index in np.flatnonzero((before.imag > 0) & (after.imag <= 0)):
            weed, share = weeds[index], before[index].imag / (before[index] - after[index]).imag
            from_left_m = (before[index] + share * (after[index] - before[index])).real
            nozzle, at = math.floor(from_left_m / self._rig.boom.spacing_m), first.at + share * (last.at - first.at)
            if 0 <= nozzle < len(sprayed):
                position = last.anchor and last.anchor.positions(np.array(weed["centre"])).tolist()
                yield (
                    {"type": "Point", "coordinates": position} if position else None,
                    {
                        "score": round(float(weed["evidence"]), 3),
                        "size_m": round(2 * float(max(weed["half"].real, weed["half"].imag)), 3),
                        "nozzle": nozzle,
                        "sprayed": any(start <= at <= end for start, end in sprayed[nozzle]),
                    },
                )


def _follows(earlier: _Moment, later: _Moment) -> bool:
    """Whether the way from one to the other is known."""
    return bool(earlier.pose and later.pose) and earlier.map_number == later.map_number


def _stretches(moments: list[_Moment]) -> Iterator[list[_Moment]]:
    """Nearly straight runs, and the single steps between them whose way is unknown. Neighbours share a moment."""
    stretch = moments[:1]
    for moment in moments[1:]:
        start = stretch[0]
        bends = start.pose and moment.pose and abs(cmath.phase(moment.pose.facing / start.pose.facing))
        if len(stretch) > 1 and not (
            _follows(start, stretch[-1]) and _follows(start, moment) and math.degrees(bends or 0) <= _STRAIGHT_DEG
        ):
            yield stretch
            stretch = stretch[-1:]
        stretch.append(moment)
    if len(stretch) > 1:
        yield stretch


def _seconds(spans: Spans) -> float:
    return sum(end - start for own in spans for start, end in own)


def _feature(geometry: Feature | None, properties: dict[str, Any]) -> Feature:
    return {"type": "Feature", "properties": properties, "geometry": geometry}
