"""Which nozzles' lanes a camera sees, and which it shares with its neighbours."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from edge_agent.api import CameraMount, Rig, Size
from edge_agent.imaging.geometry import Matrix
from edge_agent.intervals import Interval, merged, without
from edge_agent.spraying.rig import edges_seen, lane_edges_m, stretch_seen

SLIVER_M = 0.01  # no rig is measured more finely, so this much of a lane may be out of view
_ROWS = 200


class Coverage(NamedTuple):
    """What one camera's frames show of each lane."""

    stretch: Interval  # in metres ahead
    in_reach: list[bool]  # by nozzle: some of its lane is in view
    out_of_view: dict[int, list[Interval]]  # by nozzle: where, in metres ahead, part of its lane is not
    shared: dict[int, list[str]]  # by nozzle: the other cameras that it depends on


@lru_cache(maxsize=64)
def coverage_of(rig: Rig, camera: CameraMount, frame: Size) -> Coverage:
    ahead, lefts, rights = rows_seen(camera, frame)
    own = _swath(camera, frame)
    others = {one.name: _swath(one, one.frame or frame) for one in rig.all_cameras if one.name != camera.name}
    edges, in_reach, out_of_view, shared = lane_edges_m(rig.boom).tolist(), [], {}, {}
    for nozzle in range(rig.boom.nozzles):
        left, right = edges[nozzle], edges[nozzle + 1]
        in_reach.append(bool(left < own[1] and own[0] < right))
        neighbours = []
        # A lane that runs out of this view into a neighbour's is split in the middle of their overlap.
        for name, (their_left, their_right) in others.items():
            if their_left - SLIVER_M <= left < own[0] - SLIVER_M <= their_right:
                left = (own[0] + min(their_right, own[1])) / 2
                neighbours.append(name)
            if their_left <= own[1] + SLIVER_M < right <= their_right + SLIVER_M:
                right = (own[1] + max(their_left, own[0])) / 2
                neighbours.append(name)
        if neighbours and in_reach[-1]:
            shared[nozzle] = neighbours
        whole = in_reach[-1] & (lefts <= left + SLIVER_M) & (right - SLIVER_M <= rights)
        if not whole.all():
            # The first and last rows stand for what lies beyond them, which `seen_ms` speaks for.
            rows = np.r_[-math.inf, ahead[1:-1], math.inf].tolist()
            seen = merged((rows[row], rows[row + 1]) for row in np.flatnonzero(whole[:-1] & whole[1:]))
            out_of_view[nozzle] = without([(-math.inf, math.inf)], seen)
    return Coverage(stretch_seen(camera, frame), in_reach, out_of_view, shared)


def shut_nozzles(rig: Rig, usual_frame: Size, protecting: bool) -> list[int]:
    """Those that no frame can open. While crops are protected, a nozzle's whole lane must be in view."""
    views = [coverage_of(rig, camera, camera.frame or usual_frame) for camera in rig.all_cameras]

    def may_open(nozzle: int, view: Coverage) -> bool:
        never_whole = view.out_of_view.get(nozzle) == [(-math.inf, math.inf)]
        return view.in_reach[nozzle] and not (protecting and never_whole)

    return [nozzle for nozzle in range(rig.boom.nozzles) if not any(may_open(nozzle, view) for view in views)]


@lru_cache(maxsize=64)
def rows_seen(camera: CameraMount, frame: Size) -> tuple[Matrix, Matrix, Matrix]:
    """Lines across the ground in view: how far ahead each is, and where it starts and ends."""
    _, right, _, left = edges_seen(camera, frame)
    ahead = np.linspace(*stretch_seen(camera, frame), _ROWS)
    return ahead, np.interp(ahead, left[:, 1], left[:, 0]), np.interp(ahead, right[::-1, 1], right[::-1, 0])


def _swath(camera: CameraMount, frame: Size) -> Interval:
    _, lefts, rights = rows_seen(camera, frame)
    return float(lefts.min()), float(rights.max())
