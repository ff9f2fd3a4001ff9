"""The command-line options with which every program names labelled data."""

from pathlib import Path
from typing import Annotated, Literal

import typer

_DATA = typer.Option("--data", metavar="DATA", help="A labelled set's folder, YAML, JSON or CSV. Repeat to join sets.")

RequiredData = Annotated[list[Path], _DATA]
OptionalData = Annotated[list[Path] | None, _DATA]
Split = Annotated[
    Literal["train", "val", "test", "all"] | None, typer.Option(help="Default: test if there is one, else val.")
]
Renames = Annotated[
    list[str] | None, typer.Option("--rename", metavar="OLD=NEW", help="Rename a class of the data. Repeatable.")
]
Crops = Annotated[
    list[str] | None,
    typer.Option("--crop", metavar="NAME", help="A crop class, or none; all others are weeds. Repeatable."),
]
TopDownOption = Annotated[
    Path | None, typer.Option("--top-down", metavar="RIG.toml", help="Correct frames to a view from straight above.")
]
NirRedOption = Annotated[
    str | None, typer.Option("--nir-red", metavar="C,C", help="Make pseudo-RGB from these channels, such as b,r.")
]
