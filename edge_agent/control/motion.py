"""Which source of motion to believe."""

import math
from typing import get_args

from edge_agent.api.boom import MotionSource

_BEST_FIRST: tuple[MotionSource, ...] = get_args(MotionSource)
_MISSED_READINGS = 2.5
_SHORTEST_WAIT_S, _LONGEST_WAIT_S = 0.4, 1.2  # the next source takes over before the map gives the motion up


class MotionSources:
    """A source counts only while no better one is being heard."""

    def __init__(self) -> None:
        self._heard = dict.fromkeys(_BEST_FIRST, -math.inf)
        self._lost_after = dict.fromkeys(_BEST_FIRST, -math.inf)

    def counts(self, source: MotionSource, at: float) -> bool:
        """Give every reading."""
        if (interval := at - self._heard[source]) > 0:
            wait_s = min(max(_MISSED_READINGS * interval, _SHORTEST_WAIT_S), _LONGEST_WAIT_S)
            self._heard[source], self._lost_after[source] = at, at + wait_s
        return not any(self.hears(better, at) for better in _BEST_FIRST[: _BEST_FIRST.index(source)])

    def hears(self, source: MotionSource, at: float) -> bool:
        return at <= self._lost_after[source]
