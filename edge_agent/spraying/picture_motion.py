"""The sprayer's motion, from how the ground moves between one camera's frames."""

import cmath
import math
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import cv2
import numpy as np

from edge_agent.api import CameraMount, Rig, Size
from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Matrix
from edge_agent.spraying.odometry import Movement
from edge_agent.spraying.top_view import TopView

_VIEW_PIXELS = 320 * 180
_CELL = 16  # pixels; cells vote, so a small sharp thing cannot outweigh the ground
_ALIKE = 0.45  # a cell's correlation, if the ground has moved as guessed
_UNCHANGED = 0.75  # the correlation around a pixel that shows the same as before
_STILL_PIXELS = 0.5
_FEWEST_CELLS, _FEWEST_PAIRS = 10, 6
_UNMOVED = np.eye(2, 3)


class Step(NamedTuple):
    """The mean movement between two frames."""

    since: float
    until: float
    movement: Movement


class _Look(NamedTuple):
    """An earlier frame, and how far its ground had moved when that was last known."""

    texture: Matrix  # from above, from -1 to 1, with the same contrast in sun and shade
    shift: Matrix
    seconds: float


class PictureMotion:
    """Follows the ground in one camera's frames. What moves with the camera, like a shadow, gets no vote."""

    def __init__(self, rig: Rig, camera: CameraMount, frame: Size) -> None:
        self._view = TopView(camera, frame, _VIEW_PIXELS)
        self._origin_ahead_of_axle_m = rig.boom.behind_camera_m - rig.boom.behind_axle_m
        self._cells = Size(*(max(1, side // _CELL) for side in self._view.size))
        columns, rows = (np.arange(_CELL / 2, side - _CELL / 4, _CELL) for side in self._view.size)
        self._grid = np.stack(np.meshgrid(columns, rows), axis=-1).reshape(-1, 2).astype(np.float32)
        self._earlier: list[_Look] = []  # the frame to match with, then the latest if that failed
        self._pixels_per_s = np.zeros(2)

    def see(self, pixels: Pixels, captured: float) -> Step | None:
        """None when it can't tell: for the first frame, and for one that is blurred, bare or too far from the last.

        `pixels` are BGR, and may be a reduced copy of the frame.
        """
        new = _Look(self._texture(pixels), _UNMOVED, captured)
        for old in self._earlier:
            seconds = captured - old.seconds
            guess = old.shift + np.c_[np.zeros((2, 2)), self._pixels_per_s * seconds]
            if seconds > 0 and (shift := self._shift(old.texture, new.texture, guess)) is not None:
                # Each match is off by a part of a pixel, so a frame serves until the ground has moved by many.
                is_near = np.abs(shift[:, 2]).max() < _CELL
                self._earlier = [_Look(old.texture, shift, captured) if is_near else new]
                since_then = shift @ np.linalg.inv(np.r_[old.shift, [[0, 0, 1]]])
                return Step(old.seconds, captured, self._movement(since_then, seconds))
        self._earlier = [*self._earlier[:1], new]
        return None

    def _texture(self, pixels: Pixels) -> Matrix:
        grey = self._view.of(np.asarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), np.uint8))
        smooth = np.log(cv2.GaussianBlur(grey.astype(np.float32), (5, 5), 0.8) + 10)
        detail = smooth - cv2.blur(smooth, (7, 7))
        usual = max(float(np.quantile(np.abs(detail[::4, ::4]), 0.3)), 0.002)
        return np.tanh(detail / np.float32(3 * usual)) * self._view.in_frame

    def _shift(self, old: Matrix, new: Matrix, guess: Matrix) -> Matrix | None:
        """The affine map from the old view's pixels to the new one's."""
        both, first, second = (cv2.blur(product, (5, 5)) for product in (old * new, old * old, new * new))
        unchanged = both > _UNCHANGED * np.sqrt((first + 0.005) * (second + 0.005))
        # Strong edges that stay put are the sprayer's own, or its shadow's.
        keep = 1 - cv2.dilate((unchanged & (both > 0.3)).astype(np.uint8), np.ones((5, 5), np.uint8))
        old, new = old * keep, new * keep
        unmoved, pictures = self._likeness(old, new), [(128 + 60 * one).astype(np.uint8) for one in (old, new)]
        best, best_share = None, 0.0
        stands = unchanged[self._view.in_frame].mean() > 0.6
        guesses = islice(chain([guess], self._matched(pictures)), 1 if stands else None)
        for shift in (one for rough in guesses for one in self._refined(pictures, rough)):
            likeness = self._likeness(np.asarray(cv2.warpAffine(old, shift, self._view.size), np.float32), new)
            agree = likeness > np.maximum(_ALIKE, unmoved + 0.05)
            # A wheel's tread moves too, but it does not span the middle of the view.
            is_wide = agree[:, self._cells.width // 4 : -(self._cells.width // 4)].any(axis=0).mean() > 0.5
            if is_wide and agree.mean() > best_share and agree.sum() > max(_FEWEST_CELLS, 0.1 * (likeness != 0).sum()):
                best, best_share = shift, agree.mean()
            if best_share > 0.3:
                return best
        return _UNMOVED if stands else best

    def _matched(self, pictures: list[Pixels]) -> Iterator[Matrix]:
        """Rough shifts by matching features. That is slow, and only needed when the speed has not held."""
        finder = cv2.ORB.create(1400, nlevels=1, edgeThreshold=12, patchSize=23, fastThreshold=15)
        (old_points, old_looks), (new_points, new_looks) = (finder.detectAndCompute(one, None) for one in pictures)
        if old_points and new_points:
            matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(old_looks, new_looks)
            pairs = np.array([(old_points[one.queryIdx].pt, new_points[one.trainIdx].pt) for one in matches])
            yield from _fits(pairs.reshape(-1, 2, 2), within_pixels=3)

    def _refined(self, pictures: list[Pixels], guess: Matrix) -> Iterator[Matrix]:
        moved = cv2.warpAffine(pictures[0], guess, self._view.size, borderValue=[128])
        ends, found, errors = cv2.calcOpticalFlowPyrLK(
            moved, pictures[1], self._grid, self._grid.copy(), winSize=(15, 15), maxLevel=1
        )
        back = cv2.invertAffineTransform(guess)
        pairs = np.stack([self._grid @ back[:, :2].T + back[:, 2], ends], axis=1)
        inside = ((pairs >= _CELL / 3) & (pairs <= np.subtract(self._view.size, _CELL / 3))).all(axis=(1, 2))
        return _fits(pairs[inside & (found.ravel() == 1) & (errors.ravel() < 30)], within_pixels=1.5)

    def _likeness(self, old: Matrix, new: Matrix) -> Matrix:
        """Each cell's correlation. It is 0 where either is empty."""
        both, first, second = (
            cv2.resize(product, self._cells, interpolation=cv2.INTER_AREA)
            for product in (old * new, old * old, new * new)
        )
        return both / np.sqrt((first + 0.01) * (second + 0.01))

    def _movement(self, shift: Matrix, seconds: float) -> Movement:
        # Measured at the view's centre, a change of scale as the camera bounces moves nothing.
        centre = (np.array(self._view.size) - 1) / 2
        moved = shift[:, :2] @ centre + shift[:, 2]
        self._pixels_per_s = (moved - centre) / seconds
        before, after = self._view.to_ground(np.array([complex(*centre), complex(*moved)])).tolist()
        turn = -math.atan2(shift[1, 0], shift[0, 0])
        chord = before - after * cmath.exp(-1j * turn)
        velocity = chord * cmath.exp(0.5j * turn) / float(np.sinc(turn / 2 / math.pi)) / seconds
        slip_mps = velocity.real - turn / seconds * self._origin_ahead_of_axle_m
        return Movement(velocity.imag, math.degrees(turn) / seconds, slip_mps)


def _fits(pairs: Matrix, within_pixels: float) -> Iterator[Matrix]:
    """The shift that most of the moving pairs (n, 2, 2) agree on. Then the next, as that may be a wheel's."""
    pairs = pairs[np.linalg.norm(pairs[:, 1] - pairs[:, 0], axis=1) >= _STILL_PIXELS].astype(np.float32)
    for _ in range(2):
        if len(pairs) < _FEWEST_PAIRS:
            return
        old, new = pairs.swapaxes(0, 1).copy()
        shift, agree = cv2.estimateAffinePartial2D(old, new, ransacReprojThreshold=within_pixels)
        if shift is None or agree.sum() < _FEWEST_PAIRS:
            return
        if abs(np.hypot(*shift[:, 0]) - 1) < 0.15 and shift[0, 0] > 0.8:
            yield np.asarray(shift, np.float64)
        pairs = pairs[agree.ravel() == 0]
