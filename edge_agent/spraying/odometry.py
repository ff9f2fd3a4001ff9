"""Where the sprayer is, and was, from its speed and yaw rate.

Places are complex numbers, in metres: right + ahead * 1j. Multiplying by a unit number turns them.
"""

import cmath
import math
from bisect import bisect_right
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Boom

Places = NDArray[Any]  # of complex numbers, which numpy's type hints lose in arithmetic


class Movement(NamedTuple):
    """How the sprayer moves at one instant."""

    speed_mps: float  # of its centre line; negative when reversing
    yaw_rate_dps: float = 0  # positive to the right, as a compass heading changes
    slip_mps: float = 0  # of the unsteered axle, to the right

    def velocity(self, ahead_of_axle_m: float) -> complex:
        """Of a point on the centre line, in the sprayer's own directions."""
        return complex(self.slip_mps + math.radians(self.yaw_rate_dps) * ahead_of_axle_m, self.speed_mps)

    def towards(self, other: "Movement", share: float) -> "Movement":
        return Movement(*(own + share * (theirs - own) for own, theirs in zip(self, other, strict=True)))


class Pose(NamedTuple):
    """A rig's origin on the field. A point of the rig is at `place + facing * point`."""

    place: complex = 0j
    facing: complex = 1 + 0j
    swept_m: float = 0  # how far the boom's faster end has gone in all, forwards or back

    def to_field(self, points: Places) -> Places:
        return self.place + self.facing * points

    def to_rig(self, places: Places) -> Places:
        return (places - self.place) * self.facing.conjugate()


class Odometry:
    """Adds up movements, which change evenly from one to the next. The newest holds until another comes."""

    def __init__(self, boom: Boom, history_s: float = math.inf) -> None:
        self._origin_ahead_of_axle_m = boom.behind_camera_m - boom.behind_axle_m
        self._half_width_m, self._history_s = boom.nozzles * boom.spacing_m / 2, history_s
        self.times: list[float] = []
        self.movements: list[Movement] = []
        self._poses: list[Pose] = []

    def add(self, at: float, movement: Movement) -> None:
        """Two movements at one time make a step. One that is older than the newest is left out."""
        if self.times and at < self.times[-1]:
            return
        pose = self._after(-1, at, self.movements[-1].towards(movement, 0.5)) if self.times else Pose()
        self.times.append(at)
        self.movements.append(movement)
        self._poses.append(pose)
        old = max(0, bisect_right(self.times, at - self._history_s) - 1)
        del self.times[:old], self.movements[:old], self._poses[:old]

    def pose_at(self, at: float) -> Pose:
        last = max(0, bisect_right(self.times, at) - 1)
        return self._after(last, at, self.movements[last].towards(self.movement_at(at), 0.5))

    def movement_at(self, at: float) -> Movement:
        last = bisect_right(self.times, at) - 1
        if last in (-1, len(self.times) - 1):
            return self.movements[max(0, last)]
        share = (at - self.times[last]) / (self.times[last + 1] - self.times[last])
        return self.movements[last].towards(self.movements[last + 1], share)

    def _after(self, index: int, at: float, mean: Movement) -> Pose:
        (place, facing, swept_m), seconds = self._poses[index], at - self.times[index]
        turn, arc = math.radians(mean.yaw_rate_dps) * seconds, mean.velocity(self._origin_ahead_of_axle_m) * seconds
        chord = arc * cmath.exp(-0.5j * turn) * (math.sin(turn / 2) / (turn / 2) if turn else 1)
        swept_m += abs(arc) + abs(turn) * self._half_width_m
        return Pose(place + facing * chord, facing * cmath.exp(-1j * turn), swept_m)


class Sweep:
    """The boom's way over the ground while one movement holds. Places are measured from the boom's centre now."""

    def __init__(self, boom: Boom, movement: Movement) -> None:
        # A straight path is a circle so wide that it bends by microns, which saves a second set of formulas.
        self._rate = math.copysign(max(abs(math.radians(movement.yaw_rate_dps)), 1e-6), movement.yaw_rate_dps)
        self._velocity = movement.velocity(-boom.behind_axle_m)
        self._pivot = self._velocity / (1j * self._rate)

    def speeds_mps(self, along_boom_m: NDArray[np.floating]) -> NDArray[np.floating]:
        """Forwards. In a tight turn the inner end runs backwards."""
        return self._velocity.imag - self._rate * along_boom_m

    def places(self, along_boom_m: NDArray[np.floating], seconds: NDArray[np.floating]) -> Places:
        """(points, times): where points of the boom will be."""
        return self._pivot + np.outer(along_boom_m - self._pivot, np.exp(-1j * self._rate * seconds))

    def crossings(self, places: Places) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Where along the boom it passes each place, and in how many seconds."""
        spokes = places - self._pivot
        sideways = np.copysign(np.sqrt((np.abs(spokes) ** 2 - self._pivot.imag**2).clip(0)), spokes.real)
        turns = np.angle((sideways - 1j * self._pivot.imag) * spokes.conj())
        return self._pivot.real + sideways, turns / self._rate
