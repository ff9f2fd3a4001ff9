"""Fits a lens and a camera's pose to the boards in photos.

OpenCV's calibration gives each board a pose of its own. Here those on the ground share one plane, which holds the
ground's tilt far better than one small board can.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import cv2
import numpy as np

from edge_agent.api import Size
from edge_agent.imaging.geometry import Matrix
from edge_agent.spraying.calibration.board import Corners
from edge_agent.spraying.lens import bend_rays, straighten_rays
from edge_agent.spraying.rig import turning

_FLAT_SHARE = 0.05  # of its size: how well a board must fit the ground to count as lying on it
_FINEST_PIXELS = 0.1  # no corner is found more exactly


class View(NamedTuple):
    """The camera's unknowns."""

    focal_px: float
    centre_x: float
    centre_y: float
    k1: float
    k2: float
    k3: float
    k4: float
    height_m: float
    tilt_deg: float
    roll_deg: float
    yaw_deg: float

    @property
    def distortion(self) -> tuple[float, float, float, float]:
        return self.k1, self.k2, self.k3, self.k4

    def rays(self, pixels: Matrix) -> Matrix:
        return straighten_rays((pixels - (self.centre_x, self.centre_y)) / self.focal_px, self.distortion)

    def pixels(self, in_camera: Matrix) -> Matrix:
        rays = in_camera[:, :2] / in_camera[:, 2:]
        return self.focal_px * bend_rays(rays, self.distortion) + (self.centre_x, self.centre_y)

    def ground(self, pixels: Matrix) -> Matrix:
        rays = np.c_[self.rays(pixels), np.ones(len(pixels))] @ self.turn.T
        return self.height_m * rays[:, :2] / rays[:, 2:]

    @property
    def turn(self) -> Matrix:
        return turning(self.tilt_deg, self.roll_deg, self.yaw_deg)


@dataclass(frozen=True)
class Fit:
    view: View
    on_ground: list[bool]  # by photo
    misfits_px: list[float]  # by photo, as a root mean square
    covariance: Matrix  # of the view

    def doubt_m(self, pixels: Matrix) -> Matrix:
        """Twice the standard error of the ground that each pixel shows."""
        slopes = _slopes(lambda values: View(*values).ground(pixels).ravel(), np.array(self.view))
        return 2 * np.sqrt(((slopes @ self.covariance) * slopes).sum(axis=1).reshape(-1, 2).sum(axis=1))


def fit_camera(photos: list[Corners], frame: Size, height_m: float | None) -> Fit:
    """The first board lies on the ground, square to the boom. `height_m` only settles what the photos leave open."""
    guesses = [
        View(frame.width * share, frame.width / 2, frame.height / 2, 0, 0, 0, 0, 1, 0, 0, 0)
        for share in (0.35, 0.5, 0.8, 1.3, 2)
    ]
    view = min(
        guesses, key=lambda one: sum(np.square(_misfit(one, photo, _held_pose(one, photo))).sum() for photo in photos)
    )
    poses = [_held_pose(view, photo) for photo in photos]
    view = _above(view, poses[0])
    poses[0] = _ground_pose(view, photos[0])[0]
    # The first board is turned by whole quarters, so it is the camera's yaw that makes up the rest.
    view = view._replace(yaw_deg=view.yaw_deg + (math.degrees(poses[0][2]) + 45) % 90 - 45)
    poses[0] = _ground_pose(view, photos[0])[0]
    while True:
        fit, poses = _adjusted(view, poses, photos, frame, height_m)
        view, laid = fit.view, [_ground_pose(fit.view, photo) for photo in photos]
        flat = [index for index, (_, off) in enumerate(laid) if off < _FLAT_SHARE and not fit.on_ground[index]]
        if not flat:
            return fit
        for index in flat:
            poses[index] = laid[index][0]


def _misfit(view: View, photo: Corners, pose: Matrix) -> Matrix:
    """A pose is a place and a turn on the ground, or for a board that is held, OpenCV's rotation and translation."""
    if len(pose) == 3:
        places = complex(*pose[:2]) + np.exp(1j * pose[2]) * (photo.on_board_m @ np.array([1, 1j]))
        in_camera = np.c_[places.real, places.imag, np.full(len(places), view.height_m)] @ view.turn
    else:
        in_camera = photo.on_board_m @ cv2.Rodrigues(pose[:3])[0][:, :2].T + pose[3:]
    return (view.pixels(in_camera) - photo.pixels).ravel()


def _held_pose(view: View, photo: Corners) -> Matrix:
    corners = np.c_[photo.on_board_m, np.zeros(len(photo.pixels))]
    _, turn, shift = cv2.solvePnP(corners, view.rays(photo.pixels), np.eye(3), np.zeros(4), flags=cv2.SOLVEPNP_SQPNP)
    return np.r_[turn.ravel(), shift.ravel()]


def _ground_pose(view: View, photo: Corners) -> tuple[Matrix, float]:
    """Where the board would lie, and by what share of its size it fails to fit there."""
    seen, drawn = (points @ np.array([1, 1j]) for points in (view.ground(photo.pixels), photo.on_board_m))
    angle = np.angle(np.vdot(drawn - drawn.mean(), seen - seen.mean()))
    offsets = seen - np.exp(1j * angle) * drawn
    return np.array([offsets.mean().real, offsets.mean().imag, angle]), float(offsets.std() / drawn.std())


def _above(view: View, pose: Matrix) -> View:
    """The camera's height, tilt and roll, if this held board is the ground."""
    normal = cv2.Rodrigues(pose[:3])[0][:, 2]
    down = normal * np.sign(normal @ pose[3:])
    tilt, roll = math.atan2(down[1], down[2]), -math.asin(down[0])
    return view._replace(height_m=float(down @ pose[3:]), tilt_deg=math.degrees(tilt), roll_deg=math.degrees(roll))


def _adjusted(
    view: View, poses: list[Matrix], photos: list[Corners], frame: Size, height_m: float | None
) -> tuple[Fit, list[Matrix]]:
    """Levenberg-Marquardt over the view and every board's pose."""
    starts, usual_height_m = np.cumsum([len(view), *map(len, poses)]), height_m or view.height_m
    square_turn = round(poses[0][2] / (math.pi / 2)) * math.pi / 2

    def of_photo(photo: Corners, values: Matrix) -> Matrix:
        """A corner that is far off is more likely misread than telling, so it counts for less."""
        errors = _misfit(View(*values[: len(view)].tolist()), photo, values[len(view) :])
        return errors / (1 + (errors / (2 * _FINEST_PIXELS)) ** 2) ** 0.25

    def assumed(values: Matrix) -> Matrix:
        oddness = _oddness(View(*values[: len(view)].tolist()), frame, usual_height_m)
        return np.r_[_FINEST_PIXELS * oddness, 1e3 * (values[-1] - square_turn)]

    # Each group of errors, with the unknowns that it depends on.
    columns = [np.r_[: len(view), start:past] for start, past in pairwise(starts)]
    groups: list[tuple[Callable[[Matrix], Matrix], Any]] = [(assumed, columns[0])]
    groups += [(partial(of_photo, photo), used) for photo, used in zip(photos, columns, strict=True)]

    def cost_of(values: Matrix) -> float:
        return sum(float(np.square(errors(values[used])).sum()) for errors, used in groups)

    values, damping = np.concatenate([view, *poses]), 1e-4
    for _ in range(60):
        normal, downhill, cost = np.zeros((len(values), len(values))), np.zeros(len(values)), cost_of(values)
        for errors, used in groups:
            slopes = _slopes(errors, values[used])
            normal[np.ix_(used, used)] += slopes.T @ slopes
            downhill[used] -= slopes.T @ errors(values[used])
        while damping < 1e6:
            step = np.linalg.solve(normal + damping * np.diag(normal.diagonal()), downhill)
            if cost_of(values + step) < cost:
                values, damping = values + step, damping / 10
                break
            damping *= 10
        if cost_of(values) > (1 - 1e-4) * cost:
            break
    found, boards = View(*values[: len(view)].tolist()), [values[start:past] for start, past in pairwise(starts)]
    misfits = [math.sqrt(2 * np.square(_misfit(found, *one)).mean()) for one in zip(photos, boards, strict=True)]
    noise = max(_FINEST_PIXELS**2, cost / sum(photo.pixels.size for photo in photos))
    covariance = noise * np.linalg.inv(normal)[: len(view), : len(view)]
    return Fit(found, [len(pose) == 3 for pose in boards], misfits, covariance), boards


def _oddness(view: View, frame: Size, height_m: float) -> Matrix:
    """How far the view is from what is likely of any camera, in standard deviations."""
    off_centre = np.subtract([view.centre_x, view.centre_y], np.divide(frame, 2)) / (0.02 * frame.width)
    # Lenses are close to the family tan(a * angle) / a, whose first term sets the others.
    bends = np.subtract(view.distortion, [0, 1.2 * view.k1**2, 1.5 * view.k1**3, 2 * view.k1**4])
    return np.r_[off_centre, bends / (0.3, 0.02, 0.005, 0.002), (view.height_m / height_m - 1) / 0.1]


def _slopes(function: Callable[[Matrix], Matrix], values: Matrix) -> Matrix:
    here = function(values)
    return np.transpose([(function(values + nudge) - here) / 1e-6 for nudge in 1e-6 * np.eye(len(values))])
