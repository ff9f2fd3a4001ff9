"""The process that switches the valves on time, and does nothing else.

Apart from the controller, it waits for no other thread's hold on the interpreter, and shuts the valves if that dies.
"""

import math
import os
import pickle
import select
import signal
import socket
import sys
import time
from collections import deque
from contextlib import suppress

from pydantic import BaseModel

from edge_agent.api.rig import Valves
from edge_agent.control.outputs import DEVICE_ERRORS, Outputs, open_outputs

# All that would end or pause a process, and can be caught. Ctrl-Z would leave the valves as they were.
STOP_SIGNALS = [signal.Signals[f"SIG{name}"] for name in ("TERM", "INT", "HUP", "QUIT", "ABRT", "TSTP", "USR1", "USR2")]
LONGEST_MESSAGE = 1 << 17
_MOST_CHANGES = 1000  # in one message
_HEARTBEAT_S = 0.05
_REOPEN_S = 1.0
_PRIORITY = 10  # below the kernel's interrupt threads, which a USB serial port needs

Step = tuple[float, int]  # from when, and the valves: a bit for each, with nozzle 0 as the lowest
Sent = tuple[float, float, int]  # when it was sent, when it was planned, and the valves
Receipt = tuple[float, list[Sent], str | None]  # up to when it tells, the changes, and any problem


class Wiring(BaseModel):
    format_version: int = 1
    nozzles: int
    valves: Valves | None


class ValveLoop:
    """Follows each list of steps until the next begins. A list ends with all shut, so silence leaves them so."""

    def __init__(self, wiring: Wiring, controller: socket.socket) -> None:
        self._wiring, self._controller = wiring, controller
        self._outputs: Outputs | None = None
        self._problem: str | None = "The valves are starting."
        self._steps: deque[Step] = deque()
        self._step: Step = (0, 0)
        self._valves = 0
        self._changes: list[Sent] = []
        self._next_heartbeat = self._next_try = -math.inf
        self._troubled = -math.inf  # a change that waited for the outputs to work is not counted as late

    def run(self) -> None:
        """Until the controller hangs up, or dies."""
        try:
            while True:
                due = min(self._steps[0][0] if self._steps else math.inf, self._next_heartbeat)
                if not select.select([self._controller], [], [], max(0, due - time.monotonic()))[0]:
                    self._turn()
                elif not self._take_steps():
                    break
        finally:
            self._let_go()
        self._send_receipt()

    def _take_steps(self) -> bool:
        try:
            steps: list[Step] = pickle.loads(self._controller.recv(LONGEST_MESSAGE))
        except (EOFError, ConnectionError):
            return False
        while self._steps and self._steps[-1][0] >= steps[0][0]:
            self._steps.pop()
        self._steps.extend(steps)
        self._send_receipt()
        return True

    def _send_receipt(self) -> None:
        changes, rest = self._changes[:_MOST_CHANGES], self._changes[_MOST_CHANGES:]
        receipt: Receipt = rest[0][0] if rest else time.monotonic(), changes, self._problem
        with suppress(OSError):  # a controller that does not read must not hold the valves up
            self._controller.send(pickle.dumps(receipt), socket.MSG_DONTWAIT)
            self._changes = rest

    def _turn(self) -> None:
        now = time.monotonic()
        while self._steps and self._steps[0][0] <= now:  # after a stall, the steps that were missed are not played
            step = self._steps.popleft()
            self._step = self._step if step[1] == self._step[1] else step
        if is_heartbeat := now >= self._next_heartbeat:
            self._next_heartbeat = now + _HEARTBEAT_S
        if self._problem:
            self._troubled = now
        try:
            if not self._outputs and now >= self._next_try:
                self._next_try = now + _REOPEN_S
                self._outputs = open_outputs(self._wiring.valves, self._wiring.nozzles)
            planned, wanted = (now, 0) if self._problem else self._step
            if self._outputs and (is_heartbeat or wanted != self._valves):
                self._outputs.set(wanted)
                self._note(max(planned, self._troubled), wanted)
            if self._outputs and is_heartbeat:
                self._problem = self._outputs.problem()
        except DEVICE_ERRORS as error:
            self._problem = f"The valves cannot be driven: {error}"
            self._let_go()

    def _note(self, planned: float, valves: int) -> None:
        if valves != self._valves:
            self._valves = valves
            self._changes.append((time.monotonic(), planned, valves))

    def _let_go(self) -> None:
        outputs, self._outputs = self._outputs, None
        if outputs:
            with suppress(*DEVICE_ERRORS):
                outputs.set(0)
            self._note(time.monotonic(), 0)
            with suppress(*DEVICE_ERRORS):
                outputs.close()


if __name__ == "__main__":
    for number in STOP_SIGNALS:  # systemd signals both processes; the controller ends this one
        signal.signal(number, signal.SIG_IGN)
    with suppress(OSError):
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(_PRIORITY))
    ValveLoop(Wiring.model_validate_json(sys.argv[1]), socket.socket(fileno=int(sys.argv[2]))).run()
