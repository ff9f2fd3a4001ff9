"""The way that a drive took, from its track or its pictures."""

import math
from bisect import bisect_right
from itertools import pairwise

import numpy as np

from bench.drive.survey import Survey
from bench.drive.track import Readings
from edge_agent.api import Boom
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import Matrix
from edge_agent.spraying.odometry import Movement, Odometry, Places
from edge_agent.spraying.rig import ground_seen, patches_of
from edge_agent.spraying.seen_ground import FARTHEST_M
from edge_agent.spraying.speed_check import SpeedCheck

_READING_S = 0.05
_LONGEST_GAP_S = 3
_RUN_OUT_MPS = 0.5  # for a drive that ends at a standstill


class Route:
    """The boom's path. Strip places are metres right of its centre + 1j * metres along it, from below the camera."""

    def __init__(self, survey: Survey, boom: Boom, track: Readings | None) -> None:
        self._survey, self.warnings = survey, list[str]()
        self.seconds = end = survey.looks[-1].seconds
        recorded = Odometry(boom)
        for reading in self._tracked(track, boom) if track else self._pictured():
            recorded.add(*reading)
        # The sprayer drives on until the boom has passed all that the camera saw.
        last = recorded.movement_at(end)
        speed_mps = max(last.speed_mps, _RUN_OUT_MPS)
        seen_m = float(ground_seen(survey.camera, survey.size)[:, 1].max())
        farthest_m = min(seen_m, survey.camera.ahead_m + FARTHEST_M)
        run_out_s = max(0, farthest_m + boom.behind_camera_m + boom.margin_m) / speed_mps
        within = [(at, one) for at, one in zip(recorded.times, recorded.movements, strict=True) if 0 < at < end]
        readings = [(0.0, recorded.movement_at(0)), *within, (end, last), (end, Movement(speed_mps))]
        self.readings = _evenly([*readings, (end + run_out_s + _READING_S, Movement(speed_mps))])

        self.odometry = Odometry(boom)
        for reading in self.readings:
            self.odometry.add(*reading)
        self._times = np.array(self.odometry.times)
        speeds = np.array([one.speed_mps for one in self.odometry.movements])
        forwards = np.r_[0, np.cumsum(np.diff(self._times) * (speeds[1:] + speeds[:-1]) / 2)]
        self.lead_m = boom.behind_camera_m + survey.camera.ahead_m
        self._along, self.metres = forwards - self.lead_m, float(np.interp(end, self._times, forwards))
        self.speeds_mps = speeds[self._times <= end]
        if self.metres < -0.1:
            self.warnings.append("The drive goes backwards, when no nozzle opens. Is the camera mounted backwards?")

        first_pass = np.r_[True, np.diff(np.maximum.accumulate(forwards)) > 0]
        poses = [self.odometry.pose_at(at) for at in self._times[first_pass].tolist()]
        self._stations, self._facings = self._along[first_pass], np.array([pose.facing for pose in poses])
        self._centres = np.array([pose.place for pose in poses]) - 1j * boom.behind_camera_m * self._facings

    def along_m(self, seconds: Matrix) -> Matrix:
        """Where the boom is at these times."""
        return np.interp(seconds, self._times, self._along)

    def to_field(self, strip: Places) -> Places:
        on_path = strip.imag.clip(self._stations[0], self._stations[-1])
        facing = np.interp(on_path, self._stations, self._facings)
        return np.interp(on_path, self._stations, self._centres) + facing * (strip - 1j * on_path)

    def to_strip(self, points: Places, seconds: float) -> Places:
        """From points of the rig at that time."""
        places = self.odometry.pose_at(seconds).to_field(points)
        strip = points + 1j * (self.along_m(np.array(seconds)) + self.lead_m - self._survey.camera.ahead_m)
        for _ in range(8):
            strip = strip + (places - self.to_field(strip)) / np.interp(strip.imag, self._stations, self._facings)
        return strip

    def patches_of(self, boxes: Matrix, seconds: float) -> Matrix:
        """The rectangles on the strip for boxes in the frame of that time: left, near, right, far."""
        left, near, right, far = patches_of(self._survey.camera, self._survey.size, boxes).T
        corners = self.to_strip(
            np.array([left + 1j * near, right + 1j * near, left + 1j * far, right + 1j * far]), seconds
        )
        x, y = corners.real, corners.imag
        return np.stack([x.min(axis=0), y.min(axis=0), x.max(axis=0), y.max(axis=0)], axis=1)

    def _pictured(self) -> Readings:
        steps = self._survey.steps
        untold_s = self.seconds - sum(step.until - step.since for step in steps)
        if not steps or untold_s > self.seconds / 2:
            raise WeedsightError(
                "The pictures can't tell how the ground moves for most of the drive: frames must be sharp, in order, "
                "and overlap by a third or more. Give a --track."
            )
        if untold_s > 1e-6:
            self.warnings.append(
                f"For {untold_s:.2f} of {self.seconds:.2f} s the pictures can't tell how the ground moves. "
                "The motion there is taken from before and after."
            )
        return [(at, step.movement) for step in steps for at in (step.since, step.until)]

    def _tracked(self, track: Readings, boom: Boom) -> Readings:
        times = [0, *(at for at, _ in track if 0 < at < self.seconds), self.seconds]
        if track[-1][0] < self.seconds / 2 or track[0][0] > self.seconds / 2:
            raise WeedsightError(
                f"The drive takes {self.seconds:.1f} s, but the track covers {track[0][0]:.1f} to {track[-1][0]:.1f} s "
                "of it. Check --track-offset, the track's unit of time and, for a folder, --fps."
            )
        given, check, stand_ins = Odometry(boom), SpeedCheck(self._survey.camera), Readings()
        for reading in track:
            given.add(*reading)
        problem = None
        for since, until, shown in self._survey.steps:
            after = bisect_right(times, since)
            if times[after] - times[after - 1] > _LONGEST_GAP_S:
                stand_ins += [(since, shown), (until, shown)]
                continue
            check.add(until - since, shown, given.movement_at((since + until) / 2).speed_mps)
            if check.is_full and not problem and (found := check.problem()):
                problem = f"In the metres before {until:.1f} s: {found}"
        self.warnings += filter(None, [problem or check.problem()])
        if gaps_s := sum(gap for gap in np.diff(times) if gap > _LONGEST_GAP_S):
            self.warnings.append(f"The track has no readings for {gaps_s:.1f} s. The pictures stand in where they can.")
        return sorted(track + stand_ins, key=lambda reading: reading[0])


def _evenly(readings: Readings) -> Readings:
    """The same motion, with no long wait between two readings."""
    result = readings[:1]
    for (since, before), (until, after) in pairwise(readings):
        parts = math.ceil((until - since) / _READING_S)
        result += [
            (since + (until - since) * one / parts, before.towards(after, one / parts)) for one in range(1, parts)
        ]
        result.append((until, after))
    return result
