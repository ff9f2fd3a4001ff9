"""From photo files to a calibrated camera in a rig file."""

from pathlib import Path
from typing import Any

import numpy as np
import tomlkit

from edge_agent.api import CameraMount, Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging import decoding
from edge_agent.spraying.calibration.board import Corners, find_corners
from edge_agent.spraying.calibration.fit import Fit, fit_camera
from edge_agent.spraying.rig import camera_named, check_rig, parse_rig, read_rig
from edge_agent.support.files import read_text, write_whole
from edge_agent.terminal import print_line, say

_FEWEST_PHOTOS, _MOST_PHOTOS = 5, 40
_WORST_MISFIT = 0.0012  # of the frame's width
_WORST_DOUBT_M = 0.1  # at the farthest corner, where it is many times that of the rest


def calibrate_rig(photos: list[Path], rig_file: Path, out: Path, name: str | None, square_mm: float) -> None:
    rig = read_rig(rig_file)
    if name is None and len(rig.all_cameras) > 1:
        raise WeedsightError("The rig has several cameras. Say which took these photos, with --camera NAME.")
    camera = camera_named(rig, name)
    boards, frame = _find_boards(photos, square_mm)
    fit = fit_camera(list(boards.values()), frame, camera.height_m)
    if max(fit.misfits_px) > _WORST_MISFIT * frame.width:
        raise WeedsightError(
            f"The photos disagree, and {list(boards)[int(np.argmax(fit.misfits_px))]} most. "
            "The board must be flat and sharp, and the camera must not move or zoom."
        )
    shares = np.stack(np.meshgrid(*[np.linspace(0, 1, 9)] * 2), axis=-1).reshape(-1, 2)
    doubts_m = fit.doubt_m(shares * frame)
    worst = _part_of_frame(*shares[doubts_m.argmax()])
    if not doubts_m.max() <= _WORST_DOUBT_M:
        raise WeedsightError(
            f"The ground at the frame's {worst} could be off by {100 * doubts_m.max():.0f} cm. Add photos with "
            f"the board there. It lies on the ground in {sum(fit.on_ground)} of these {len(boards)}."
        )
    text = _with_camera(read_text(rig_file), camera, fit, frame)
    check_rig(parse_rig(tomlkit.parse(text).unwrap(), out), frame)
    write_whole(out, text)

    view = fit.view
    (left, _), (right, _) = view.ground(np.array([[0, 0.5], [1, 0.5]]) * frame)
    print_line(f"The board lies on the ground in {sum(fit.on_ground)} of {len(boards)} photos.")
    print_line(
        f"Height {view.height_m:.3f} m, tilt {view.tilt_deg:.1f}°, roll {view.roll_deg:.1f}°, yaw {view.yaw_deg:.1f}°."
    )
    print_line(f"The view is {right - left:.2f} m wide at its middle, if a printed square is {square_mm:g} mm.")
    print_line(
        f"Likely error: {100 * np.median(doubts_m):.2f} cm in most of the frame, "
        f"and {100 * doubts_m.max():.2f} cm at its {worst}."
    )
    say(f"Saved {out}")


def _find_boards(photos: list[Path], square_mm: float) -> tuple[dict[Path, Corners], Size]:
    if not _FEWEST_PHOTOS <= len(photos) <= _MOST_PHOTOS:
        raise WeedsightError(f"Give {_FEWEST_PHOTOS} to {_MOST_PHOTOS} photos of the board, not {len(photos)}.")
    boards, frame = {}, decoding.image_size(photos[0])
    for photo in photos:
        picture = decoding.read(photo)
        if picture.size != frame:
            raise WeedsightError(f"{photo} is {picture.size}, but {photos[0]} is {frame}. Use one camera, in one mode.")
        if corners := find_corners(picture.pixels, square_mm):
            boards[photo] = corners
        elif photo == photos[0]:
            raise WeedsightError(f"The board was not found in the first photo, {photo}, which sets the ground.")
        else:
            say(f"The board was not found in {photo}, so that is left out.")
    if len(boards) < _FEWEST_PHOTOS:
        raise WeedsightError(f"The board was found in {len(boards)} photos of the {_FEWEST_PHOTOS} that are needed.")
    return boards, frame


def _part_of_frame(across: float, down: float) -> str:
    words = ("top", "", "bottom")[round(2 * down)], ("left", "", "right")[round(2 * across)]
    return " ".join(words).strip() or "middle"


def _with_camera(text: str, camera: CameraMount, fit: Fit, frame: Size) -> str:
    """The rig file with this camera's geometry replaced. All else stays, comments too."""
    document: Any = tomlkit.parse(text)
    table = document.get("camera") or next(
        one for one in document["cameras"] if one.get("name", "camera") == camera.name
    )
    for key in ("hfov_deg", "points", "lens"):
        table.pop(key, None)
    view, lens = fit.view, tomlkit.inline_table()
    for key in ("height_m", "tilt_deg", "roll_deg", "yaw_deg"):
        table[key] = round(getattr(view, key), 4)
    lens["focal_px"] = [round(view.focal_px, 3)] * 2
    lens["centre_px"] = [round(view.centre_x, 3), round(view.centre_y, 3)]
    lens["distortion"] = [round(term, 6) for term in view.distortion]
    table["frame"], table["lens"] = str(frame), lens
    return tomlkit.dumps(document)
