"""The thread that switches the valves on time, and does nothing else."""

import math
import os
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from edge_agent.control.outputs import DEVICE_ERRORS, Outputs
from edge_agent.spraying.valves import Schedule

_HEARTBEAT_S = 0.05
_REOPEN_S = 1.0
_PRIORITY = 10  # below the kernel's interrupt threads, which a USB serial port needs

Valves = tuple[bool, ...]


class Change(NamedTuple):
    """The valves as they were commanded from `sent` on."""

    sent: float
    planned: float
    valves: Valves


class ValveLoop:
    """Follows each schedule until the next begins. A schedule runs out, so a planner that hangs leaves all shut."""

    def __init__(self, connect: Callable[[], Outputs], nozzles: int) -> None:
        self.changes: deque[Change] = deque()  # for the record to take
        self.problem: str | None = None
        self.last_turn = time.monotonic()
        self._connect, self._shut = connect, (False,) * nozzles
        self._outputs: Outputs | None = None
        self._valves = self._shut
        self._steps: deque[tuple[float, Valves]] = deque()
        self._new_steps = threading.Condition()
        self._stopping = False
        self._next_heartbeat = self._next_try = -math.inf
        self._troubled = -math.inf  # a change that waited for the outputs to work is not counted as late

    def follow(self, schedule: Schedule) -> None:
        valves = schedule.open_at(schedule.start)
        steps = {schedule.start: tuple(valves)}
        for at, nozzle, opens in schedule.edges():
            valves[nozzle] = opens
            steps[at] = tuple(valves)
        with self._new_steps:
            while self._steps and self._steps[-1][0] >= schedule.start:
                self._steps.pop()
            self._steps.extend(steps.items())
            self._new_steps.notify()

    def stop(self) -> None:
        with self._new_steps:
            self._stopping = True
            self._new_steps.notify()

    def run(self) -> None:
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(_PRIORITY))  # on Linux, of this thread alone
        step = time.monotonic(), self._shut
        try:
            while due := self._wait(step):
                step = due
                self._turn(*step)
        finally:
            self._let_go()

    def _wait(self, step: tuple[float, Valves]) -> tuple[float, Valves] | None:
        """For the next step or heartbeat. After a stall, the steps that were missed are not played."""
        with self._new_steps:
            while not self._stopping:
                now = time.monotonic()
                left_s = min(self._steps[0][0] if self._steps else math.inf, self._next_heartbeat) - now
                if left_s <= 0:
                    while self._steps and self._steps[0][0] <= now:
                        due = self._steps.popleft()
                        step = step if due[1] == step[1] else due
                    return step
                self._new_steps.wait(left_s)
        return None

    def _turn(self, planned: float, valves: Valves) -> None:
        self.last_turn = now = time.monotonic()
        if is_heartbeat := now >= self._next_heartbeat:
            self._next_heartbeat = now + _HEARTBEAT_S
        if self.problem:
            self._troubled = now
        try:
            if not self._outputs and now >= self._next_try:
                self._next_try, self.problem = now + _REOPEN_S, self.problem or "The valves are starting."
                self._outputs = self._connect()
            if not self._outputs:
                return
            wanted = self._shut if self.problem else valves
            if is_heartbeat or wanted != self._valves:
                self._outputs.set(wanted)
                self._note(max(planned, self._troubled), wanted)
            if is_heartbeat:
                self.problem = self._outputs.problem()
        except DEVICE_ERRORS as error:
            self.problem = f"The valves cannot be driven: {error}"
            self._let_go()

    def _note(self, planned: float, valves: Valves) -> None:
        if valves != self._valves:
            self._valves = valves
            self.changes.append(Change(time.monotonic(), planned, valves))

    def _let_go(self) -> None:
        outputs, self._outputs = self._outputs, None
        if outputs:
            with suppress(*DEVICE_ERRORS):
                outputs.set(self._shut)
            self._note(time.monotonic(), self._shut)
            with suppress(*DEVICE_ERRORS):
                outputs.close()
