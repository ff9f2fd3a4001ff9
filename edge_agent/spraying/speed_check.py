"""Compares a given speed with the one that the pictures show."""

from collections import deque

from edge_agent.api import CameraMount
from edge_agent.spraying.odometry import Movement

_TOLERANCE = 0.1


class SpeedCheck:
    """Judges the last `over_m` of a drive, once it has half a metre to go by."""

    def __init__(self, camera: CameraMount, over_m: float = 5) -> None:
        self._camera, self._over_m = camera, over_m
        self._steps: deque[tuple[float, float, complex]] = deque()
        self._length_m, self._given_m, self._shown_m = 0.0, 0.0, 0j

    def add(self, seconds: float, shown: Movement, given_mps: float) -> None:
        sign = -1 if given_mps < 0 else 1  # or reversing would cancel the way forwards
        given_m, shown_m = abs(given_mps) * seconds, sign * shown.velocity(0) * seconds
        if (length_m := max(given_m, abs(shown_m))) > 0.05 * seconds:
            self._steps.append((length_m, given_m, shown_m))
            self._count(1, *self._steps[-1])
            while self._length_m - self._steps[0][0] > self._over_m:
                self._count(-1, *self._steps.popleft())

    @property
    def is_full(self) -> bool:
        return self._length_m >= self._over_m

    def problem(self) -> str | None:
        given_m, ahead_m, aside_m = self._given_m, self._shown_m.imag, self._shown_m.real
        if self._length_m < 0.5 or abs(ahead_m - given_m) <= _TOLERANCE * given_m:
            return None
        if abs(aside_m) > max(abs(ahead_m), 0.3 * given_m):
            return "The ground moves sideways in the pictures. Turn the camera so that the top of the frame is ahead."
        if ahead_m < -0.3 * given_m:
            return "The ground moves the wrong way in the pictures: the camera is mounted backwards."
        differ = f"The speed gives {given_m:.2f} m where the pictures show {ahead_m:.2f} m."
        if not 0.2 * given_m < ahead_m < 5 * given_m:
            return f"{differ} The speed is wrong, or the picture is frozen."
        if height_m := self._camera.height_m:
            truly_m = height_m * given_m / ahead_m
            return f"{differ} Either the speed is wrong, or the camera's height is {truly_m:.2f} m, not {height_m:g} m."
        return f"{differ} Either the speed is wrong, or the camera's height has changed since its points were measured."

    def _count(self, sign: int, length_m: float, given_m: float, shown_m: complex) -> None:
        self._length_m += sign * length_m
        self._given_m += sign * given_m
        self._shown_m += sign * shown_m
