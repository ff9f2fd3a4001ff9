"""The command-line options with which every program picks a model."""

from pathlib import Path
from typing import Annotated

import typer

from edge_agent.api import Precision, RuntimeName

ModelOption = Annotated[
    Path | None, typer.Option("--model", metavar="BUNDLE", help="Or starter (the default), or green.")
]
RuntimeOption = Annotated[RuntimeName | None, typer.Option(help="Default: the fastest on this device.")]
PrecisionOption = Annotated[Precision | None, typer.Option(help="Default: the fastest on this device.")]
ThreadsOption = Annotated[int | None, typer.Option(min=1, help="Default: the fastest, at most one per core.")]
RigOption = Annotated[Path | None, typer.Option("--rig", metavar="RIG.toml", help="Gives replies a spray plan.")]
ConfOption = Annotated[
    float | None, typer.Option(min=0.001, max=1, help="The lowest score to report. Default: the model's.")
]
