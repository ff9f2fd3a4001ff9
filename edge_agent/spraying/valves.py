"""From the ground map to each valve's coming edges."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from edge_agent.intervals import Interval, common, merged
from edge_agent.spraying.ground_map import GroundMap, Outlook
from edge_agent.spraying.lanes import STANDING_STILL_MPS, TICKS_PER_MS, pulses

State = Literal["weed", "clean", "crop", "unknown"]
_TICKS_PER_S = 1000 * TICKS_PER_MS
_ALWAYS = [(-math.inf, math.inf)]


class Edge(NamedTuple):
    at: float
    nozzle: int
    opens: bool


@dataclass(frozen=True)
class Schedule:
    """The valves' commands from `start`, with their delay taken off. All shut at `end`, so plan again before then."""

    start: float
    end: float
    windows: list[list[Interval]]  # by nozzle, in seconds
    outlook: Outlook
    unknown_comes_first: bool  # a weed on ground that may hide a crop counts as unknown

    def open_at(self, at: float) -> list[bool]:
        return [_holds(spans, at) for spans in self.windows]

    def edges(self) -> list[Edge]:
        """The changes after `start`, in order. `open_at(start)` gives the valves until the first."""
        every = (
            Edge(at, nozzle, opens)
            for nozzle, spans in enumerate(self.windows)
            for span in spans
            for at, opens in zip(span, (True, False), strict=True)
        )
        return sorted(edge for edge in every if edge.at > self.start)

    def states_at(self, at: float) -> list[State]:
        """What the spray of each nozzle would land on, if it were commanded then."""
        if at >= self.end:
            return ["unknown"] * len(self.windows)
        tick, (weeds, crops, unknown, _) = (at - self.start) * _TICKS_PER_S, self.outlook

        def state(nozzle: int) -> State:
            is_weed, is_crop, is_unknown = (_holds(lanes.get(nozzle, []), tick) for lanes in (weeds, crops, unknown))
            if is_crop:
                return "crop"
            if is_unknown and (self.unknown_comes_first or not is_weed):
                return "unknown"
            return "weed" if is_weed else "clean"

        return [state(nozzle) for nozzle in range(len(self.windows))]


class ValveTimer:
    """Plans the valves again at each new frame or motion. It takes it that each schedule was followed until the next.

    `open_when_unknown` is the safe state. A nozzle that stands still or runs backwards is always shut.
    """

    def __init__(self, ground: GroundMap, open_when_unknown: bool = False) -> None:
        self._ground, self._boom, self.open_when_unknown = ground, ground.rig.boom, open_when_unknown
        self._last: list[list[Interval]] = [[] for _ in range(self._boom.nozzles)]  # from each one's latest pulse on

    def plan(
        self, now: float, seconds: float = 0.25, enabled: Sequence[bool] | None = None, blanket: bool = False
    ) -> Schedule:
        """`enabled` are the sections, by nozzle. `blanket` wets all ground, crops too."""
        outlook = self._ground.outlook(now, seconds + self._boom.min_open_ms / 1000)
        windows = []
        for nozzle, earlier in enumerate(self._last):
            latest = [(start, min(end, now)) for start, end in earlier if start < now][-1:]
            spans: list[Interval] = []
            advances = not outlook.speeds_mps or outlook.speeds_mps[nozzle] >= STANDING_STILL_MPS
            if advances and (enabled is None or enabled[nozzle]):
                wanted, forbidden = (_ALWAYS, []) if blanket else self._wanted_and_forbidden(outlook, nozzle)
                in_ticks = [((start - now) * _TICKS_PER_S, (end - now) * _TICKS_PER_S) for start, end in latest]
                planned = self._pulses(wanted, forbidden, in_ticks) if wanted or latest else []
                spans = [(now + start / _TICKS_PER_S, now + end / _TICKS_PER_S) for start, end in planned]
                spans = common(spans, [(now, now + seconds)])
            windows.append(spans)
            self._last[nozzle] = merged(latest + spans)
        return Schedule(now, now + seconds, windows, outlook, self._ground.protecting)

    def _wanted_and_forbidden(self, outlook: Outlook, nozzle: int) -> tuple[list[Interval], list[Interval]]:
        weeds, crops, unknown = (lanes.get(nozzle, []) for lanes in (outlook.weeds, outlook.crops, outlook.unknown))
        if self.open_when_unknown:
            return merged(weeds + unknown), crops
        return weeds, merged(crops + unknown) if self._ground.protecting or not outlook.speeds_mps else []

    def _pulses(self, wanted: list[Interval], forbidden: list[Interval], latest: list[Interval]) -> list[Interval]:
        """In ticks from now. `latest` has the valve's latest pulse, which ends now if it is still open."""
        shortest, (opened, closed) = self._boom.min_open_ms * TICKS_PER_MS, latest[0] if latest else (-math.inf,) * 2
        earliest = opened if closed == 0 else 0
        # New motion moves a weed's end a little. That is no reason for a second pulse.
        to_do = [(max(start, 0), end) for start, end in wanted if end > (shortest if start < closed < 0 else 0)]
        if closed == 0:
            to_do = merged([(opened, max(opened + shortest, 0)), *to_do])
        to_come = [(max(start, 0), end) for start, end in forbidden if end > 0]
        return pulses(to_do, merged([(-math.inf, earliest), *to_come]), self._boom)


def _holds(spans: list[Interval], at: float) -> bool:
    return any(start <= at < end for start, end in spans)
