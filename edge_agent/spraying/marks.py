"""A camera's view from marks measured on the ground, with a check that the marks agree."""

import itertools

import cv2
import numpy as np

from edge_agent.api import Size
from edge_agent.imaging.geometry import Matrix, project

_AGREEMENT_M = 0.02
# Four marks fit some homography whatever they are, so they are held to what a real camera could see. That limit
# is a share of the patch's diagonal, and wide enough for a cropped sensor or pixels that are not square.
_PLAUSIBLE_SHARE = 0.05


def fit_marks(pixels: Matrix, ground: Matrix) -> Matrix:
    """The homography from pixels to the ground."""
    homography, _ = cv2.findHomography(pixels, ground)
    return np.asarray(homography, np.float64)


def lie_on_a_line(points: Matrix) -> bool:
    """True unless some four of them are the corners of a patch."""

    def is_patch(four: tuple[Matrix, ...]) -> bool:
        areas = [abs(np.linalg.det(np.c_[three, np.ones(3)])) for three in itertools.combinations(four, 3)]
        return bool(min(areas) > 0.02 * max(areas))

    outline = points[cv2.convexHull(points.astype(np.float32), returnPoints=False).ravel().astype(np.intp)]
    return not any(map(is_patch, itertools.combinations(outline if len(outline) > 3 else points[:12], 4)))


def disagreement(pixels: Matrix, ground: Matrix, frame: Size) -> str | None:
    """What is wrong with the marks, if they cannot all be right."""
    if len(pixels) == 4:
        off_m = _camera_misfit_m(pixels, ground, frame)
        if off_m <= _PLAUSIBLE_SHARE * np.hypot(*np.ptp(ground, axis=0)):
            return None
        return "No camera could see the rig's four points at those pixels. Check each, or add a fifth to find which."
    if np.linalg.norm(project(fit_marks(pixels, ground), pixels) - ground, axis=1).max() <= _AGREEMENT_M:
        return None
    others = [(np.delete(pixels, one, axis=0), np.delete(ground, one, axis=0)) for one in range(len(pixels))]
    worst = int(np.argmin([_camera_misfit_m(*rest, frame) for rest in others]))
    return (
        f"The rig's points disagree by more than {100 * _AGREEMENT_M:g} cm. Point {worst + 1} fits the others least: "
        "check its pixel and ground_m. If all are right, the lens bends the picture: run 'edge-agent calibrate'."
    )


def _camera_misfit_m(pixels: Matrix, ground: Matrix, frame: Size) -> float:
    """How far the worst mark is from where the best-fitting pinhole camera, of any focal length, would put it."""
    marks, misfits = np.c_[ground, np.zeros(len(ground))], [np.inf]
    for focal in frame.width * np.geomspace(0.1, 10, 40):
        lens = np.array([[focal, 0, frame.width / 2], [0, focal, frame.height / 2], [0, 0, 1]])
        solved, turn, shift = cv2.solvePnP(marks, pixels, lens, np.zeros(4))
        if solved:
            to_pixels = lens @ np.c_[cv2.Rodrigues(turn)[0][:, :2], shift]
            misfits.append(np.linalg.norm(project(np.linalg.pinv(to_pixels), pixels) - ground, axis=1).max())
    return float(np.nanmin(misfits))
