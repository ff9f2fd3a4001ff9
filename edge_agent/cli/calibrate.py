"""`edge-agent calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.errors import WeedsightError
from edge_agent.support.files import refuse_existing


def calibrate(
    photos: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PHOTO...", help="In the first, the board lies on the ground, square to the boom."),
    ] = None,
    board: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the board to print, as PDF or PNG.")] = None,
    rig: Annotated[Path | None, typer.Option(metavar="RIG.toml")] = None,
    out: Annotated[Path | None, typer.Option(metavar="RIG.toml", help="A new file, or the same as --rig.")] = None,
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="Which of the rig's cameras took them.")] = None,
    square_mm: Annotated[
        float | None, typer.Option(min=5, max=1000, help="A square's side as printed. Default: 54, as on A3.")
    ] = None,
) -> None:
    """Find a camera's lens distortion and pose from photos of a printed board, and write them into the rig."""
    from edge_agent.imaging.image_files import find_images
    from edge_agent.spraying.calibration.board import SQUARE_MM, save_sheet
    from edge_agent.spraying.calibration.calibrating import calibrate_rig

    if board and not photos:
        refuse_existing(board, "Choose another name for --board.")
        save_sheet(board)
        terminal.say(f"Saved {board}. Print it on A3 at 100%, and glue it to something flat.")
        return
    if board or not (photos and rig and out):
        raise WeedsightError("Give --board board.pdf for the board to print, or else photos of it, --rig and --out.")
    if out.resolve() != rig.resolve():
        refuse_existing(out)
    calibrate_rig(find_images(*photos), rig, out, camera, square_mm or SQUARE_MM)
