"""A GPS receiver on a serial port, TCP or UDP."""

import math
import re
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import serial

from edge_agent.api.rig import Gps
from edge_agent.control.outputs import DEVICE_ERRORS
from edge_agent.spraying.nmea import Fix, NmeaReader
from edge_agent.spraying.odometry import Movement
from edge_agent.support.clocks import RemoteClock

# By its checksum, not its line's end: a datagram may hold half a sentence, or a whole one with no end of line.
_SENTENCE = re.compile(rb"\$[^$]*?\*[0-9A-Fa-f]{2}")
_LONGEST_SENTENCE = 500
_READ_S = 0.2
_SILENT_S = 2.5
_LATE_S = 1.0
_RETRY_S = 0.5
_FASTEST_MPS = 30


class Receiver:
    """Keeps the receiver connected, and gives each fix with its time by time.monotonic."""

    def __init__(self, gps: Gps, on_fix: Callable[[float, Fix], None]) -> None:
        self.problem = "It has no fix."  # read only while fixes are missing
        self._gps, self._on_fix = gps, on_fix

    def run(self, stopping: threading.Event) -> None:
        reader = NmeaReader()
        while not stopping.is_set():
            try:
                with _connected(self._gps) as read:
                    self._listen(read, reader, stopping)
            except DEVICE_ERRORS as error:
                self.problem = f"{self._gps.source} cannot be read: {error}"
                stopping.wait(_RETRY_S)

    def _listen(self, read: Callable[[], bytes], reader: NmeaReader, stopping: threading.Event) -> None:
        """Returns to connect again, which also drops a backlog."""
        clock, waiting, last_seconds = RemoteClock(), b"", -math.inf
        heard = time.monotonic()
        problem = f"Nothing comes from {self._gps.source}."
        while not stopping.is_set() and time.monotonic() - heard < _SILENT_S:
            if chunk := read():
                problem = f"What comes from {self._gps.source} is not NMEA. Is the baud rate right?"
            now, waiting, used = time.monotonic(), waiting + chunk, 0
            for sentence in _SENTENCE.finditer(waiting):
                used, heard, problem = sentence.end(), now, f"Nothing comes from {self._gps.source}."
                self.problem = "It has no fix."
                if not (fix := reader.read(sentence[0])) or abs(fix.movement.speed_mps) > _FASTEST_MPS:
                    continue
                if fix.seconds < last_seconds:  # as when a receiver learns of the leap seconds
                    clock = RemoteClock()
                at, last_seconds = clock.local_time(fix.seconds, now), fix.seconds
                if now - at > _LATE_S:
                    self.problem = f"Its fixes come {now - at:.0f} s late."
                    return
                self._on_fix(at - self._gps.latency_ms / 1000, fix._replace(movement=self._of_the_sprayer(fix)))
            waiting = waiting[used:][-_LONGEST_SENTENCE:]
        self.problem = problem

    def _of_the_sprayer(self, fix: Fix) -> Movement:
        """A receiver that stands still wanders, and one off the centre line has a speed of its own in a turn."""
        speed_mps, yaw_rate_dps, _ = fix.movement
        if abs(speed_mps) < self._gps.still_below_mps:
            return Movement(0)
        return Movement(speed_mps + math.radians(yaw_rate_dps) * self._gps.right_m, yaw_rate_dps)


@contextmanager
def _connected(gps: Gps) -> Iterator[Callable[[], bytes]]:
    """Yields a function that gives what has come, or nothing after a short wait."""
    address = urlsplit(gps.source)
    if not address.scheme:
        with serial.Serial(gps.source, gps.baud, timeout=_READ_S) as port:
            yield lambda: port.read(port.in_waiting or 1)
        return
    is_tcp, place = address.scheme == "tcp", (address.hostname, address.port)
    link = socket.create_connection(place, 1) if is_tcp else socket.socket(type=socket.SOCK_DGRAM)
    with closing(link):
        if not is_tcp:
            link.bind(place)
        link.settimeout(_READ_S)

        def read() -> bytes:
            try:
                chunk = link.recv(1 << 16)
            except TimeoutError:
                return b""
            if is_tcp and not chunk:
                raise ConnectionError("the other end hung up")
            return chunk

        yield read
