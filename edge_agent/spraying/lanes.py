"""The planner: from when the boom passes each plant to each nozzle's pulses.

Times are whole ticks, so that rounding cannot push a pulse onto a crop.
"""

import math
from bisect import bisect_right
from collections import defaultdict

import numpy as np

from edge_agent.api import Boom
from edge_agent.imaging.geometry import Matrix
from edge_agent.intervals import Interval, merged, without
from edge_agent.spraying.rig import lane_edges_m

STANDING_STILL_MPS = 0.05
TICKS_PER_MS = 10

Lanes = dict[int, list[Interval]]  # by nozzle, merged
Pass = tuple[range, Interval]  # the nozzles that pass over a patch, and when to command them


def passes(left_m: Matrix, right_m: Matrix, start_s: Matrix, end_s: Matrix, boom: Boom) -> list[Pass]:
    """For patches that the boom passes between these places along it, and between these times."""
    edges = lane_edges_m(boom)
    first = edges[1:].searchsorted(left_m, side="right").tolist()
    past = edges[:-1].searchsorted(right_m, side="left").tolist()
    start, end = ticks(np.array([start_s, end_s]), boom)
    times = zip(start.tolist(), (end + 1).tolist(), strict=True)
    return list(zip(map(range, first, past), times, strict=True))


def ticks(seconds: Matrix, boom: Boom) -> Matrix:
    """When to command a valve, for its spray to land then."""
    return np.floor((1000 * seconds - boom.valve_delay_ms) * TICKS_PER_MS)


def by_nozzle(patches: list[Pass]) -> Lanes:
    lanes = defaultdict(list)
    for nozzles, interval in patches:
        for nozzle in nozzles:
            lanes[nozzle].append(interval)
    return {nozzle: merged(lanes[nozzle]) for nozzle in sorted(lanes)}


def pulses(wanted: list[Interval], dry: list[Interval], boom: Boom) -> list[Interval]:
    """Cut out what must stay dry, then lengthen short pulses away from it. One with no room is dropped."""
    shortest, result = math.ceil(boom.min_open_ms * TICKS_PER_MS), []
    for start, end in without(wanted, dry):
        if (lack := shortest - (end - start)) > 0:
            after = bisect_right(dry, start, key=lambda interval: interval[0])
            earliest = dry[after - 1][1] if after else -math.inf
            latest = dry[after][0] if after < len(dry) else math.inf
            if latest - earliest < shortest:
                continue
            start = min(max(start - lack // 2, earliest), latest - shortest)
            end = start + shortest
        result.append((start, end))
    return merged(result)
