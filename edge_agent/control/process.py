"""`edge-agent spray` as a process: its threads, its signals, and every way out of it."""

import gc
import logging
import re
import signal
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from edge_agent.api import Rig
from edge_agent.client import AgentError
from edge_agent.control.agent_link import RETRY_S, AgentLink
from edge_agent.control.boom import BoomController
from edge_agent.control.jobs import Jobs
from edge_agent.control.sprayer import Sprayer
from edge_agent.control.valve_loop import STOP_SIGNALS, Wiring
from edge_agent.control.valve_process import ValveProcess
from edge_agent.control.wiring import remember_wiring
from edge_agent.errors import WeedsightError
from edge_agent.support.systemd import feed_watchdog

log = logging.getLogger(__name__)

_PLAN_S = 0.05
_CHORES_S = 0.25
_SWITCH_S = 0.001  # how long another thread may keep a plan from being finished
_JOIN_S = 1.5


@dataclass
class Settings:
    url: str
    safe_state: Literal["off", "on"]
    mode: Literal["off", "spot"] | None
    jobs: Path
    job: str | None


class SprayProcess:
    """Runs a sprayer for the agent's rig, and a new one whenever that changes."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._link = settings, AgentLink(settings.url)
        self._signalled = False  # no Event: a signal's handler must take no lock
        self._failure: Exception | None = None
        self._said: set[str] = set()

    def run(self) -> None:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: setattr(self, "_signalled", True))
        sys.setswitchinterval(_SWITCH_S)
        gc.freeze()  # or each full collection stops all threads to walk through the libraries
        rig, job, stays_off = self._wait_for_rig(), self._settings.job, False
        while rig and not self._signalled:
            mode = "off" if stays_off else self._settings.mode or ("off" if rig.valves else "spot")
            jobs = Jobs(self._settings.jobs, bool(rig.valves), job)
            boom = BoomController(rig, self._settings.safe_state, mode)
            wiring = Wiring(nozzles=rig.boom.nozzles, valves=rig.valves)
            remember_wiring(wiring)
            sprayer = Sprayer(boom, jobs, ValveProcess(wiring))
            sprayer.operator_switched_off = stays_off
            self._drive(sprayer)
            rig, job, stays_off, self._link.new_rig = self._link.new_rig, None, sprayer.operator_switched_off, None
            if rig:
                log.warning("The agent has another rig now. Starting again with it.")

    def _wait_for_rig(self) -> Rig | None:
        while not self._signalled:
            feed_watchdog()
            try:
                return self._link.info()[1]
            except AgentError as error:
                if error.status in (401, 403):
                    raise WeedsightError(f"{error} Put it in WEEDSIGHT_TOKEN.") from error
                self._say([f"Waiting for the agent. {error}"])
                time.sleep(RETRY_S)
        return None

    def _drive(self, sprayer: Sprayer) -> None:
        boom, stopping, recorded = sprayer.boom, threading.Event(), threading.Event()
        shown = "" if boom.rig.valves else " The rig has no [valves], so this only shows what it would do."
        log.info("The boom is in mode %s, and the record goes to %s.%s", boom.mode, sprayer.jobs.current.folder, shown)
        saver = self._start(lambda: sprayer.jobs.keep_saving(recorded), stopping)
        receiver = sprayer.receiver
        gps = self._start(lambda: receiver.run(stopping) if receiver else None, stopping)
        try:
            self._start(lambda: self._link.keep_listening(sprayer, stopping), stopping)
            self._start(lambda: self._link.keep_reporting(sprayer, stopping), stopping)
            self._keep_planning(sprayer, stopping)
        finally:
            stopping.set()
            sprayer.valves.stop()
            sprayer.finish_record()
            recorded.set()
            for thread in (gps, saver):
                feed_watchdog()
                thread.join(_JOIN_S)
            saver.join(5 * _JOIN_S)
        if not sprayer.jobs.is_saved():
            log.error("The last of the record could not be saved in %s, and is lost.", self._settings.jobs)
        if self._failure:
            raise self._failure

    def _keep_planning(self, sprayer: Sprayer, stopping: threading.Event) -> None:
        next_chores = time.monotonic() + 4 * _CHORES_S  # at first, everything is missing
        while not (self._signalled or stopping.is_set()):
            sprayer.news.clear()
            sprayer.plan()
            if (now := time.monotonic()) >= next_chores:
                next_chores = now + _CHORES_S
                self._say(sprayer.problems())
                if not sprayer.valves.is_hung():
                    feed_watchdog()
            sprayer.news.wait(_PLAN_S)

    def _start(self, work: Callable[[], object], stopping: threading.Event) -> threading.Thread:
        """A thread that fails stops the whole, so that the boom never runs on with a part missing."""

        def guarded() -> None:
            try:
                work()
            except Exception as error:
                self._failure = error
                stopping.set()

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    def _say(self, problems: list[str]) -> None:
        """Each once, though its figures change."""
        by_kind = {re.sub(r"[0-9.]+", "", problem): problem for problem in problems}
        for kind, problem in by_kind.items():
            if kind not in self._said:
                log.warning(problem)
        if self._said and not problems:
            log.info("All is working.")
        self._said = set(by_kind)
