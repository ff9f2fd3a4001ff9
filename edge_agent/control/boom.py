"""The boom's logic: frames, motion and the operator's commands in; valve times out. It has no threads or devices."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from edge_agent.api import DEFAULT_CONF, Detection, DetectReply, Rig
from edge_agent.api.boom import BoomCommand, Mode, MotionSource
from edge_agent.control.motion import MotionSources
from edge_agent.errors import WeedsightError
from edge_agent.intervals import Interval, common
from edge_agent.spraying.ground_map import GroundMap
from edge_agent.spraying.lanes import STANDING_STILL_MPS
from edge_agent.spraying.odometry import Movement
from edge_agent.spraying.rig import enabled_nozzles
from edge_agent.spraying.valves import Schedule, ValveTimer

_MOTION_HOLDS_S = 1.5
_TEST_S = 1.0  # for each nozzle


class BoomController:
    """Decides when each valve is open. Times are seconds on any one clock. Use it from one thread at a time."""

    def __init__(self, rig: Rig, safe_state: Literal["off", "on"], mode: Literal["off", "spot"] = "off") -> None:
        self.rig, self.safe_state = rig, safe_state
        self.mode: Mode = mode
        self.ground = GroundMap(rig, motion_holds_s=_MOTION_HOLDS_S)
        self.maps_begun = 0  # after a gap in the motion, places on the map are measured from a new origin
        self.sources = MotionSources()
        self.usual_conf = DEFAULT_CONF
        self.chosen_conf: float | None = None
        self.sections = [True] * rig.boom.nozzles  # the operator's
        self.posted_sections = [True] * rig.boom.nozzles  # from a section controller
        self._timer = ValveTimer(self.ground, open_when_unknown=safe_state == "on")
        self._moved: tuple[float, Movement, MotionSource] = -math.inf, Movement(0), "gps"
        self._was_advancing = [False] * rig.boom.nozzles
        self._test: dict[int, Interval] = {}

    @property
    def conf(self) -> float:
        return self.chosen_conf or self.usual_conf

    def switched_on(self) -> list[bool]:
        return [ours and theirs for ours, theirs in zip(self.sections, self.posted_sections, strict=True)]

    def move(self, at: float, movement: Movement, source: MotionSource = "speed") -> None:
        """Give every reading of every source. GPS comes before a given speed, and that before the pictures."""
        if self.sources.counts(source, at) and at >= self._moved[0]:
            self.ground.move(at, movement)
            self.maps_begun += at > self._moved[0] + _MOTION_HOLDS_S
            self._moved = at, movement, source

    def motion(self, now: float) -> tuple[Movement, MotionSource] | None:
        at, movement, source = self._moved
        return (movement, source) if now <= at + _MOTION_HOLDS_S else None

    def see(self, reply: DetectReply, captured: float, crops: Collection[str]) -> None:
        """`crops` names the model's crop classes. For a frame that failed, give nothing: its ground stays unknown."""
        self.ground.conf = self.conf
        if reply.unlisted:  # too many weeds to list: none of the frame's ground is known to be clean
            all_over = Detection(class_id=-1, label="", score=1, box=(0, 0, reply.width, reply.height))
            reply = reply.model_copy(update={"detections": [*reply.detections, all_over]})
        self.ground.add_reply(reply, captured, crops)

    def check(self, command: BoomCommand, now: float) -> None:
        """Raises the reason, if `obey` would refuse it."""
        enabled_nozzles(command.sections, self.rig)
        if command.test and (command.mode or self.mode) != "off":
            raise WeedsightError("Switch the boom off before the nozzle test.")
        if command.test and self._may_be_moving(now):
            raise WeedsightError("Stand still for the nozzle test.")

    def obey(self, command: BoomCommand, now: float) -> None:
        """Any command ends a nozzle test."""
        self.check(command, now)
        self.mode = command.mode or self.mode
        self.sections = enabled_nozzles(command.sections, self.rig) or self.sections
        self.chosen_conf = command.conf or self.chosen_conf
        tested = [nozzle for nozzle, is_on in enumerate(self.switched_on()) if is_on and command.test]
        self._test = {nozzle: (now + turn * _TEST_S, now + (turn + 1) * _TEST_S) for turn, nozzle in enumerate(tested)}

    def testing(self, now: float) -> int | None:
        return next((nozzle for nozzle, (_, end) in self._test.items() if now < end), None)

    def plan(self, now: float) -> Schedule:
        """Call it after anything new, and ten times a second at least. A schedule ends with all valves shut."""
        self.ground.conf = self.conf
        # With the motion unknown, only a nozzle that was last seen moving may open: never one parked in the yard.
        may_open = self.working() if self.motion(now) else self.covering()
        schedule = self._timer.plan(now, enabled=may_open, blanket=self.mode == "blanket")
        if speeds_mps := schedule.outlook.speeds_mps:
            self._was_advancing = [speed >= STANDING_STILL_MPS for speed in speeds_mps]
        if self._test and self._may_be_moving(now):
            self._test = {}
        if not self._test:
            return schedule
        turns = [[self._test[nozzle]] if nozzle in self._test else [] for nozzle in range(self.rig.boom.nozzles)]
        return replace(schedule, windows=[common(turn, [(schedule.start, schedule.end)]) for turn in turns])

    def working(self) -> list[bool]:
        return [is_on and self.mode != "off" for is_on in self.switched_on()]

    def covering(self) -> list[bool]:
        """The working nozzles that were going forwards at the last plan that knew."""
        return [works and advances for works, advances in zip(self.working(), self._was_advancing, strict=True)]

    def _may_be_moving(self, now: float) -> bool:
        """With no source of motion, as in a shed, the operator is believed."""
        motion = self.motion(now)
        return bool(motion and abs(motion[0].speed_mps) >= STANDING_STILL_MPS)
