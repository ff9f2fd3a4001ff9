"""Which ground the cameras have shown lately."""

import math

import numpy as np

from edge_agent.api import CameraMount, Size
from edge_agent.imaging.geometry import Matrix
from edge_agent.spraying.coverage import rows_seen
from edge_agent.spraying.odometry import Places, Pose
from edge_agent.spraying.roles import Mask

CELL_M = 0.02
FARTHEST_M = 8  # from a camera; beyond it, no seedling shows


class SeenGround:
    """A grid that wraps around at its edges, so it never grows. Each cell holds the `swept_m` until which it counts.

    It is wide enough for a cell to lapse before the boom comes round to it again.
    """

    def __init__(self, reach_m: float, memory_m: float) -> None:
        self._memory_m, self._side = memory_m, math.ceil((2 * reach_m + memory_m) / CELL_M)
        self._until = np.zeros((self._side, self._side), np.float32)

    def add(self, camera: CameraMount, frame: Size, pose: Pose, blind: Matrix, buffer_m: float) -> None:
        """`blind` are patches on the ground. A crop may stand just outside what is seen, hence the buffer."""
        ahead, lefts, rights = rows_seen(camera, frame)
        left, near = np.maximum(
            [lefts.min(), ahead[0] + buffer_m], [camera.right_m - FARTHEST_M, camera.ahead_m - FARTHEST_M]
        )
        right, far = np.minimum(
            [rights.max(), ahead[-1] - buffer_m], [camera.right_m + FARTHEST_M, camera.ahead_m + FARTHEST_M]
        )
        corners = pose.to_field(np.add.outer([left, right], [1j * near, 1j * far])) / CELL_M
        columns, rows = (
            np.arange(math.floor(ends.min()), math.ceil(ends.max()) + 1) for ends in (corners.real, corners.imag)
        )
        cells = pose.to_rig(np.add.outer(1j * CELL_M * rows, CELL_M * columns))
        x, y, slack = cells.real, cells.imag, CELL_M / 4
        shown = (near <= y) & (y <= far)
        shown &= (np.interp(y, ahead, lefts - slack) <= x) & (x <= np.interp(y, ahead, rights + slack))
        for x1, y1, x2, y2 in blind + np.array([-1, -1, 1, 1]) * (buffer_m + CELL_M):
            shown &= ~((x1 < x) & (x < x2) & (y1 < y) & (y < y2))
        block = np.ix_(rows % self._side, columns % self._side)
        self._until[block] = np.maximum(self._until[block], shown * np.float32(pose.swept_m + self._memory_m))

    def has(self, places: Places, swept_m: float) -> Mask:
        columns, rows = (np.rint(part / CELL_M).astype(np.intp) % self._side for part in (places.real, places.imag))
        return self._until[rows, columns] > swept_m
