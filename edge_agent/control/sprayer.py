"""A running boom: its logic, valves and record, for the threads that feed it."""

import math
import threading
import time
from collections.abc import Collection

from edge_agent.api import DetectReply, Failure, Motion
from edge_agent.api.boom import BoomCommand, BoomOrders, BoomStatus
from edge_agent.api.replies import SeenMotion
from edge_agent.control.boom import BoomController
from edge_agent.control.gps import Receiver
from edge_agent.control.jobs import Jobs
from edge_agent.control.outputs import kind_of
from edge_agent.control.survey import Survey
from edge_agent.control.valve_process import ValveProcess
from edge_agent.errors import WeedsightError
from edge_agent.spraying.nmea import Fix
from edge_agent.spraying.odometry import Movement
from edge_agent.spraying.rig import camera_named
from edge_agent.spraying.speed_check import SpeedCheck

_PLAN_AHEAD_S = 0.005  # so that a schedule is ready before it starts
_SURVEY_S = 0.5
_CAMERA_SILENT_S = 1.0
_LONGEST_STEP_MS = 1000  # pictures further apart may only look alike, as rows of plants do
_FALL_BACKS = {"speed": "The speed is the one posted to /speed.", "pictures": "The speed comes from the pictures."}


class Sprayer:
    """Any thread may call it. Nothing here delays an edge, as the valves have their own process."""

    def __init__(self, boom: BoomController, jobs: Jobs, valves: ValveProcess) -> None:
        self.boom, self.rig, self.jobs, self.valves = boom, boom.rig, jobs, valves
        self.receiver = Receiver(self.rig.gps, self.take_fix) if self.rig.gps else None
        self.news = threading.Event()  # there is reason to plan again
        self.agent_problem: str | None = None
        self.link_problem: str | None = None
        self.operator_switched_off = False
        self._lock, self._survey = threading.Lock(), Survey(boom)
        self._surveyed = now = time.monotonic()
        self._cameras: dict[str, tuple[float, str | None]] = {one.name: (now, None) for one in self.rig.all_cameras}
        self._speed_checks: dict[str, SpeedCheck] = {}
        self._speed_problem: str | None = None
        self._open = self._opened = (False,) * self.rig.boom.nozzles
        if len(sections := jobs.current.state.sections or []) == self.rig.boom.nozzles:
            boom.sections, boom.chosen_conf = sections, jobs.current.state.conf
        self._schedule = boom.plan(now)

    def plan(self) -> None:
        with self._lock:
            self._schedule = self.boom.plan(time.monotonic() + _PLAN_AHEAD_S)
            self.valves.follow(self._schedule)
            self._survey.note_plan(self._schedule)
            self._take_changes()
            if self._schedule.start - self._surveyed >= _SURVEY_S:
                self._record(self.valves.known_until)

    def finish_record(self) -> None:
        """Once the valve loop has ended."""
        with self._lock:
            self._survey.note_plan(self.boom.plan(time.monotonic() + _PLAN_AHEAD_S))
            self._take_changes()
            self._record(math.inf)

    def take_fix(self, at: float, fix: Fix) -> None:
        with self._lock:
            self.boom.move(at, fix.movement, "gps")
            self._survey.note_fix(at, fix)
        self.news.set()

    def take_result(self, result: DetectReply | Failure, crops: Collection[str]) -> None:
        now, camera = time.monotonic(), result.camera or self.rig.all_cameras[0].name
        with self._lock:
            self._cameras[camera] = now, result.detail if isinstance(result, Failure) else None
            if isinstance(result, Failure) or not result.capture:
                return
            captured = now - result.capture.age_ms / 1000
            if (seen := result.capture.seen_motion) and seen.until_ms - seen.since_ms <= _LONGEST_STEP_MS:
                self._take_seen_motion(seen, captured, camera)
            try:
                self.boom.see(result, captured, crops)
            except WeedsightError as error:
                self._cameras[camera] = now, str(error)
        self.news.set()

    def take_orders(self, orders: BoomOrders) -> dict[int, str | None]:
        """Gives the reason for each command that is refused."""
        now, boom = time.monotonic(), self.boom
        with self._lock:
            boom.usual_conf = orders.conf
            if posted := orders.posted:
                boom.move(now - orders.posted_age_s, Movement(posted.speed_mps, posted.yaw_rate_dps), "speed")
                if len(sections := posted.sections or "1" * len(boom.sections)) == len(boom.sections):
                    boom.posted_sections = [digit == "1" for digit in sections]
            answers = {number: self._obey(command, now) for number, command in orders.commands.items()}
        if posted or answers:
            self.news.set()
        return answers

    def own_motion(self) -> Motion | None:
        """For the agent, which needs a speed to tell a frozen picture from a standing sprayer."""
        now = time.monotonic()
        with self._lock:
            motion = self.boom.motion(now)
            if not motion or motion[1] == "speed":
                return None
            return Motion(speed_mps=_within_limits(motion[0].speed_mps), sections=_digits(self.boom.switched_on()))

    def status(self) -> BoomStatus:
        now, boom = time.monotonic(), self.boom
        with self._lock:
            self._take_changes()
            opened, self._opened, motion = self._opened, self._open, boom.motion(now)
            return BoomStatus(
                mode=boom.mode,
                safe_state=boom.safe_state,
                outputs=kind_of(self.rig.valves),
                sections=_digits(boom.sections),
                conf=boom.conf,
                testing=boom.testing(now),
                open=list(opened),
                ground=self._schedule.states_at(max(now, self._schedule.start)),
                speed_mps=_within_limits(motion[0].speed_mps) if motion else None,
                motion_from=motion[1] if motion else None,
                problems=self._problems(now),
                job=self.jobs.current.state.totals,
            )

    def problems(self) -> list[str]:
        with self._lock:
            return self._problems(time.monotonic())

    def _take_seen_motion(self, seen: SeenMotion, captured: float, camera: str) -> None:
        """It stands in for a speed that is missing, and checks one that is given."""
        shown = Movement(seen.speed_mps, seen.yaw_rate_dps, seen.slip_mps)
        since, until = captured + seen.since_ms / 1000, captured + seen.until_ms / 1000
        for at in (since, until):
            self.boom.move(at, shown, "pictures")
        if (given := self.boom.motion(until)) and given[1] != "pictures":
            check = self._speed_checks.setdefault(camera, SpeedCheck(camera_named(self.rig, camera)))
            check.add(until - since, shown, given[0].speed_mps)
            self._speed_problem = check.problem() if check.is_full else None
        else:
            self._speed_problem = None

    def _problems(self, now: float) -> list[str]:
        problems = [
            "The process that switches the valves hangs." if self.valves.is_hung() else self.valves.problem,
            self._motion_problem(now) or self._speed_problem,
            self.agent_problem or self.link_problem,
        ]
        for name, (heard, failure) in {} if self.agent_problem else self._cameras.items():
            if failure := failure or ("No frames are coming." if now - heard > _CAMERA_SILENT_S else None):
                problems.append(f"Camera '{name}': {failure}" if self.rig.cameras else failure)
        if not all(self.boom.posted_sections):
            problems.append(f"A post to /speed has switched nozzles off: {_digits(self.boom.posted_sections)}.")
        return [problem[:2000] for problem in (*problems, self.jobs.problem()) if problem]

    def _motion_problem(self, now: float) -> str | None:
        motion = self.boom.motion(now)
        instead = _FALL_BACKS.get(motion[1], "") if motion else "The speed is unknown, so all ground is."
        if self.receiver and not self.boom.sources.hears("gps", now):
            return f"The GPS is lost. {self.receiver.problem} {instead}".strip()
        return None if motion else f"{instead} Add [gps] to the rig, or post to /speed."

    def _obey(self, command: BoomCommand, now: float) -> str | None:
        try:
            self.boom.check(command, now)
            if command.job is not None:
                job = self.jobs.find(command.job)
                self._take_changes()
                self._record(self.valves.known_until)
                self.jobs.switch_to(job)
        except (WeedsightError, OSError) as error:
            return str(error)
        self.boom.obey(command, now)
        self.operator_switched_off = command.mode == "off" if command.mode else self.operator_switched_off
        if command.sections or command.conf or command.job is not None:
            self.jobs.current.keep_settings(self.boom.sections, self.boom.chosen_conf)
        return None

    def _take_changes(self) -> None:
        changes = self.valves.changes()
        self._survey.note_valves(changes)
        for change in changes:
            self._open, self._opened = change.valves, tuple(map(max, self._opened, change.valves))

    def _record(self, until: float) -> None:
        self._surveyed = self._schedule.start
        self.jobs.current.add(self._survey.take(until), bool(self.rig.valves and self.rig.valves.flow_l_min))


def _digits(flags: Collection[bool]) -> str:
    return "".join("01"[flag] for flag in flags)


def _within_limits(speed_mps: float) -> float:
    return round(min(max(speed_mps, -30), 30), 3)
