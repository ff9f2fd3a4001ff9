"""Motion and position from a GPS receiver's NMEA 0183 sentences, live or logged."""

import datetime
import math
import re
from collections import deque
from typing import Any, NamedTuple

from pynmeagps import NMEAParseError, NMEAReader, NMEATypeError

from edge_agent.spraying.odometry import Movement

_SENTENCE = re.compile(rb"\$[A-Z]{2}(?:RMC|VTG|GGA|HDT),[ -~]*?\*[0-9A-Fa-f]{2}")
_KNOT_MPS = 1852 / 3600
_DEGREE_M = 111_200  # of latitude; within 0.6% anywhere
_DAY_S = 86_400
_COURSE_MPS = 0.3  # any slower, and a course is noise
_YAW_OVER_S = 0.5  # a shorter stretch turns a degree of noise into a sharp bend
_FRESH_S = 1.5
_LONGEST_REVERSE_M = 20


Position = tuple[float, float, float]  # seconds, latitude and longitude


class Fix(NamedTuple):
    seconds: float  # UTC since midnight, which counts on past the next
    latitude: float
    longitude: float
    heading_deg: float | None  # where the sprayer faces, clockwise from north
    movement: Movement


class NmeaReader:
    """Gives one fix for each instant, from RMC, from GGA with VTG, or from GGA alone. HDT adds a true heading."""

    def __init__(self) -> None:
        self.damaged = 0  # sentences whose checksum or fields were wrong
        self.started: float | None = None  # the seconds of the first position
        self._now = -math.inf
        self._heard = dict.fromkeys(("RMC", "VTG", "HDT"), -math.inf)
        self._position: Position | None = None  # the latest GGA's
        self._true_heading = 0.0
        self._headings: deque[tuple[float, float]] = deque()
        self._last: Fix | None = None
        self._reversed_m = 0.0

    def read(self, line: bytes) -> Fix | None:
        """None for a line that completes no fix, as when the receiver has lost the sky. Any prefix is skipped."""
        if not (sentence := _SENTENCE.search(line)):
            return None
        try:
            return self._take(NMEAReader.parse(sentence[0] + b"\r\n"))
        except (NMEAParseError, NMEATypeError, AttributeError, TypeError, ValueError):
            self.damaged += 1
            return None

    def fix_between(self, before: Position, here: Position) -> Fix | None:
        """For a receiver or a log that gives positions alone."""
        if here[0] <= before[0]:
            return None
        north = (here[1] - before[1]) * _DEGREE_M
        east = _turn(here[2] - before[2]) * _DEGREE_M * math.cos(math.radians(here[1]))
        return self._fix(*here, math.hypot(east, north) / (here[0] - before[0]), math.degrees(math.atan2(east, north)))

    def _take(self, message: Any) -> Fix | None:
        kind = message.msgID
        if kind == "HDT":
            if message.headingT != "":
                self._true_heading, self._heard[kind] = float(message.headingT), self._now
            return None
        if kind == "VTG":
            self._heard[kind] = self._now
            if self._hears("RMC") or not self._position or getattr(message, "posMode", "") == "N":
                return None
            speed_mps = float(message.sogn) * _KNOT_MPS if message.sogk == "" else float(message.sogk) / 3.6
            return self._fix(*self._position, speed_mps, message.cogt)
        if not (message.status == "A" if kind == "RMC" else message.quality):
            self._position = None
            return None
        here = self._clock(message.time), float(message.lat), float(message.lon)
        if kind == "RMC":
            self._heard[kind] = self._now
            return self._fix(*here, float(message.spd) * _KNOT_MPS, message.cog)
        before, self._position = self._position, here
        return None if self._hears("RMC") or self._hears("VTG") or not before else self.fix_between(before, here)

    def _clock(self, time: datetime.time) -> float:
        seconds = 3600 * time.hour + 60 * time.minute + time.second + time.microsecond / 1e6
        self._now = seconds + (_DAY_S * round((self._now - seconds) / _DAY_S) if math.isfinite(self._now) else 0)
        self.started = seconds if self.started is None else self.started
        return self._now

    def _hears(self, kind: str) -> bool:
        return abs(self._now - self._heard[kind]) <= _FRESH_S

    def _fix(self, seconds: float, latitude: float, longitude: float, speed_mps: float, course: Any) -> Fix | None:
        last = self._last
        if last and seconds == last.seconds:
            return None
        if not math.isfinite(latitude + longitude + speed_mps + float(course or 0)):
            raise ValueError
        if last and not 0 < seconds - last.seconds <= 2 * _FRESH_S:
            last = None
            self._headings.clear()
        heading = self._true_heading if self._hears("HDT") else last.heading_deg if last else None
        reversing = bool(last and last.movement.speed_mps < 0)
        if course != "" and speed_mps >= _COURSE_MPS:
            # A receiver's speed has no sign. No sprayer spins round between two fixes, so a course that does is one
            # in reverse. Lest a start in reverse swap the two for good, a long reverse counts as forwards.
            reversing = heading is not None and abs(_turn(course - heading)) > 110
            self._reversed_m = self._reversed_m + speed_mps * (seconds - last.seconds) if reversing and last else 0
            if not self._hears("HDT"):
                if self._reversed_m > _LONGEST_REVERSE_M:
                    reversing = False
                    self._headings.clear()
                heading = (course + 180 * reversing) % 360
        movement = Movement(-speed_mps if reversing else speed_mps, self._yaw_rate_dps(seconds, heading))
        self._last = Fix(seconds, latitude, longitude, heading, movement)
        return self._last

    def _yaw_rate_dps(self, seconds: float, heading: float | None) -> float:
        if heading is None:
            return 0
        self._headings.append((seconds, heading))
        while len(self._headings) > 2 and seconds - self._headings[1][0] >= _YAW_OVER_S:
            self._headings.popleft()
        since, earlier = self._headings[0]
        return _turn(heading - earlier) / (seconds - since) if seconds > since else 0


def _turn(degrees: float) -> float:
    return (degrees + 180) % 360 - 180
