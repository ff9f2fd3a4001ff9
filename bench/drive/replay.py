"""Plays a drive's frames and motion to the ground map and the valves, on a clock of its own."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bench.drive.route import Route
from bench.drive.survey import Look, Survey
from edge_agent.api import Boom, Rig
from edge_agent.intervals import Interval, common, merged
from edge_agent.spraying.ground_map import GroundMap
from edge_agent.spraying.lanes import TICKS_PER_MS
from edge_agent.spraying.odometry import Places
from edge_agent.spraying.roles import Mask
from edge_agent.spraying.valves import ValveTimer

Stretches = list[list[Interval]]  # by nozzle, in metres along the strip, merged


@dataclass(frozen=True)
class Setting:
    """What a replay may vary."""

    rig: Rig
    conf: float
    crop_ids: Sequence[int]
    latency_s: float  # from a frame's capture until it is on the map


@dataclass(frozen=True)
class Spraying:
    """What got wet, and what the map took the ground for as the boom passed it."""

    boom: Boom
    open_s: list[float]
    pulses: list[int]
    wet: Stretches
    weeds: Stretches
    crops: Stretches
    unknown: Stretches

    def covers(self, stretches: Stretches, strip: Places) -> Mask:
        nozzles, covered = (
            np.floor(strip.real / self.boom.spacing_m + self.boom.nozzles / 2),
            np.zeros(len(strip), bool),
        )
        for nozzle, spans in enumerate(stretches):
            if spans and (in_lane := nozzles == nozzle).any():
                covered[in_lane] = np.ravel(spans).searchsorted(strip.imag[in_lane]) % 2
        return covered

    def area_m2(self, stretches: Stretches, within: Interval) -> float:
        return self.boom.spacing_m * sum(end - start for spans in stretches for start, end in common(spans, [within]))


def replay(survey: Survey, looks: Sequence[Look], route: Route, setting: Setting) -> Spraying:
    boom = setting.rig.boom
    ground = GroundMap(setting.rig, setting.conf)
    timer, readings, frames = ValveTimer(ground), deque(route.readings), deque(looks)
    arrivals = [look.seconds + setting.latency_s for look in looks]
    instants = np.unique(np.round([at for at, _ in readings] + arrivals, 6)).tolist()
    logs: list[Stretches] = [[[] for _ in range(boom.nozzles)] for _ in range(4)]
    for now, until in pairwise(instants):
        while readings and readings[0][0] <= until + 1e-6:  # the motion is known as it happens
            ground.move(*readings.popleft())
        while frames and frames[0].seconds + setting.latency_s <= now + 1e-6:
            if (look := frames.popleft()).found is not None:
                ground.add(look.found, survey.size, look.seconds, setting.crop_ids, survey.camera.name, look.blind)
        schedule = timer.plan(now + 1e-6, until - now + 0.001)
        for log, spans in zip(logs[0], schedule.windows, strict=True):
            _extend(log, spans, now, until)
        weeds, crops, unknown, _ = schedule.outlook
        for kind, lanes in zip(logs[1:], (weeds, crops, unknown), strict=True):
            for nozzle, spans in lanes.items():
                _extend(kind[nozzle], [(now + _seconds(a), now + _seconds(b)) for a, b in spans], now, until)

    def on_the_ground(spans: list[Interval]) -> list[Interval]:
        ends = route.along_m(np.reshape(spans, (-1, 2)) + boom.valve_delay_ms / 1000)
        return merged(map(tuple, np.sort(ends).tolist()))

    stretches = [[on_the_ground(spans) for spans in kind] for kind in logs]
    open_s = [math.fsum(end - start for start, end in spans) for spans in logs[0]]
    return Spraying(boom, open_s, [len(spans) for spans in logs[0]], *stretches)


def _seconds(ticks: float) -> float:
    return ticks / TICKS_PER_MS / 1000


def _extend(log: list[Interval], spans: list[Interval], now: float, until: float) -> None:
    for start, end in spans:
        if start < until and end > now:
            carries_on = log and start - log[-1][1] < 1e-5
            log.append((log.pop()[0] if carries_on else max(start, now), min(end, until)))
