"""Dating what comes from a machine with another clock."""

import math

_DRIFT = 200e-6  # two quartz clocks, each within 100 parts in a million


class RemoteClock:
    """Turns another machine's time stamps into this one's time, so that what was held up does not pass as fresh.

    The message that came quickest shows how the two clocks stand. That may change no faster than clocks
    drift, so a delay that lasts is still seen as one.
    """

    def __init__(self) -> None:
        self._offset, self._last_arrival = math.inf, 0.0

    def local_time(self, stamp: float, arrived: float) -> float:
        self._offset = min(arrived - stamp, self._offset + _DRIFT * (arrived - self._last_arrival))
        self._last_arrival = arrived
        return stamp + self._offset
