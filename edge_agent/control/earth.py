"""From the ground map's metres to longitude and latitude."""

import cmath
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_agent.spraying.odometry import Places, Pose

_EQUATOR_M, _ECCENTRICITY_SQUARED = 6_378_137, 0.00669437999014  # WGS 84


class Anchor(NamedTuple):
    """A place on the ground map whose position is known. Flat earth is right to a millimetre for 50 m around it."""

    place: complex
    to_compass: complex  # turns the map's directions into east + north * 1j
    longitude: float
    latitude: float

    @classmethod
    def at(cls, pose: Pose, on_rig: complex, longitude: float, latitude: float, heading_deg: float) -> "Anchor":
        to_compass = cmath.exp(-1j * math.radians(heading_deg)) / pose.facing
        return cls(pose.place + pose.facing * on_rig, to_compass, longitude, latitude)

    def positions(self, places: Places) -> NDArray[np.float64]:
        """(..., 2): longitude and latitude, to a millimetre."""
        metres, latitude = (places - self.place) * self.to_compass, math.radians(self.latitude)
        squash = 1 - _ECCENTRICITY_SQUARED * math.sin(latitude) ** 2
        east = np.degrees(metres.real * math.sqrt(squash) / (_EQUATOR_M * math.cos(latitude)))
        north = np.degrees(metres.imag * squash**1.5 / (_EQUATOR_M * (1 - _ECCENTRICITY_SQUARED)))
        return np.stack([self.longitude + east, self.latitude + north], axis=-1).round(8)

    def carried_over(self, last: Pose, first: Pose) -> "Anchor":
        """For a new map, whose `first` pose is taken to be where the `last` one of this map was."""
        longitude, latitude = self.positions(np.array(last.place)).tolist()
        return Anchor(first.place, self.to_compass * last.facing / first.facing, longitude, latitude)
