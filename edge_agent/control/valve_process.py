"""The controller's end of the valve loop."""

import os
import pickle
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from edge_agent.control import valve_loop
from edge_agent.control.outputs import DEVICE_ERRORS, flags_of
from edge_agent.control.valve_loop import LONGEST_MESSAGE, STOP_SIGNALS, Receipt, Wiring
from edge_agent.control.wiring import shut_valves
from edge_agent.errors import WeedsightError
from edge_agent.spraying.valves import Schedule

_HUNG_S = 1
_START_S = 60
_STOP_S = 5


class Change(NamedTuple):
    """The valves as they were commanded from `sent` on."""

    sent: float
    planned: float
    valves: tuple[bool, ...]


class ValveProcess:
    """Starts the valve loop, hands it schedules, and hears what it did. Only `stop` ever waits for it."""

    def __init__(self, wiring: Wiring) -> None:
        self.problem: str | None = "The valves are starting."
        self.known_until = time.monotonic()  # `changes` has told of all before this
        self._wiring, self._answer_due = wiring, self.known_until + _START_S
        self._loop, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)  # a message comes whole, or not at all
        self._loop.setblocking(False)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)  # inherited, so it is safe while it starts
        try:
            with theirs:
                self._process = subprocess.Popen(
                    [sys.executable, "-m", valve_loop.__name__, wiring.model_dump_json(), str(theirs.fileno())],
                    pass_fds=[theirs.fileno()],
                    env={**os.environ, "PYTHONSAFEPATH": "1"},
                    start_new_session=True,  # out of reach of what is done to the controller's group
                )
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def follow(self, schedule: Schedule) -> None:
        if self._process.poll() is not None:
            raise WeedsightError(f"The process that switches the valves has ended, with {self._process.returncode}.")
        valves = sum(is_open << nozzle for nozzle, is_open in enumerate(schedule.open_at(schedule.start)))
        steps = {schedule.start: valves}
        for at, nozzle, opens in schedule.edges():
            steps[at] = valves = valves & ~(1 << nozzle) | opens << nozzle
        with suppress(BlockingIOError, ConnectionError):  # its last schedule then runs out
            self._loop.send(pickle.dumps(list(steps.items())))

    def changes(self) -> list[Change]:
        """Since the last call."""
        changes = []
        with suppress(BlockingIOError, ConnectionError):
            while message := self._loop.recv(LONGEST_MESSAGE):
                receipt: Receipt = pickle.loads(message)
                self.known_until, sent, self.problem = receipt
                self._answer_due = self.known_until + _HUNG_S
                changes += [Change(at, planned, flags_of(bits, self._wiring.nozzles)) for at, planned, bits in sent]
        return changes

    def is_hung(self) -> bool:
        return time.monotonic() > self._answer_due

    def stop(self) -> None:
        """If the loop cannot shut the valves, this process does."""
        self._loop.shutdown(socket.SHUT_WR)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_STOP_S)
        if self._process.returncode != 0:
            self._process.kill()
            with suppress(subprocess.TimeoutExpired, *DEVICE_ERRORS):
                self._process.wait(_STOP_S)
                shut_valves(self._wiring)
