"""The ChArUco board: drawn for printing, and found in photos."""

from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from edge_agent.errors import WeedsightError
from edge_agent.frames import Pixels
from edge_agent.imaging.geometry import Matrix
from edge_agent.support.files import staged

SQUARE_MM = 54
SQUARES = (7, 5)
_A3_MM, _PIXELS_PER_MM = (420, 297), 10
_FEWEST_CORNERS = 10


class Corners(NamedTuple):
    """The board's corners that one photo shows."""

    pixels: Matrix
    on_board_m: Matrix  # right and up from its centre


def draw_sheet() -> Image.Image:
    sheet = Image.new("L", (_A3_MM[0] * _PIXELS_PER_MM, _A3_MM[1] * _PIXELS_PER_MM), 255)
    board = Image.fromarray(_board().generateImage([side * SQUARE_MM * _PIXELS_PER_MM for side in SQUARES]))
    left, top = (sheet.width - board.width) // 2, (sheet.height - board.height) // 2
    sheet.paste(board, (left, top))
    caption = f"Weedsight. On A3 at 100%, a square is {SQUARE_MM} mm. Measure it, and give any other as --square-mm."
    ImageDraw.Draw(sheet).text((left, top - 80), caption, 0, ImageFont.load_default(36))
    return sheet


def save_sheet(path: Path) -> None:
    if path.suffix.lower() not in (".pdf", ".png"):
        raise WeedsightError("--board takes a name that ends in .pdf or .png.")
    with staged(path) as draft:
        draw_sheet().convert("1", dither=Image.Dither.NONE).save(draft, dpi=(25.4 * _PIXELS_PER_MM,) * 2)


def find_corners(pixels: Pixels, square_mm: float) -> Corners | None:
    grey, board = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), _board()
    best: tuple[Any, Any] = (), ()
    for zoom in (1, 2) if max(grey.shape) <= 2000 else (1,):  # small markers read better enlarged
        larger = cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
        corners, ids, _, _ = cv2.aruco.CharucoDetector(board).detectBoard(larger)
        if ids is not None and len(ids) > len(best[1]):
            best = (corners.reshape(-1, 2).astype(np.float32) + 0.5) / zoom - 0.5, ids.ravel().astype(np.intp)
        if len(best[1]) == len(board.getChessboardCorners()):
            break
    found, numbers = best
    if len(numbers) < _FEWEST_CORNERS or board.checkCharucoCornersCollinear(numbers.astype(np.int32)):
        return None
    square = np.sort(np.linalg.norm(found[:, np.newaxis] - found, axis=-1))[:, 1].min()
    window = max(2, round(square / 7))  # clear of the markers
    found = cv2.cornerSubPix(grey, found, (window, window), (-1, -1), (cv2.TERM_CRITERIA_COUNT, 30, 0)).reshape(-1, 2)
    squares = np.asarray(board.getChessboardCorners())[numbers, :2] - np.divide(SQUARES, 2)
    # OpenCV counts from pixels' centres; rigs count from their corners.
    return Corners(found.astype(float) + 0.5, squares * [1, -1] * square_mm / 1000)


def _board() -> "cv2.aruco.CharucoBoard":
    if not hasattr(getattr(cv2, "aruco", None), "CharucoDetector"):
        raise WeedsightError(f"Calibration needs OpenCV 4.7 or later, not {cv2.__version__}. Run it on a laptop.")
    return cv2.aruco.CharucoBoard(SQUARES, 1, 0.7, cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50))
