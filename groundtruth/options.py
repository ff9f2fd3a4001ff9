"""The command-line options with which every program names labelled data."""

from pathlib import Path
from typing import Annotated

import typer

_DATA = typer.Option("--data", metavar="DATA", help="A labelled set's folder, YAML or JSON. Repeat to join sets.")

RequiredData = Annotated[list[Path], _DATA]
OptionalData = Annotated[list[Path] | None, _DATA]
Renames = Annotated[
    list[str] | None, typer.Option("--rename", metavar="OLD=NEW", help="Rename a class of the data. Repeatable.")
]
Crops = Annotated[
    list[str] | None, typer.Option("--crop", metavar="NAME", help="A crop class; all others are weeds. Repeatable.")
]
