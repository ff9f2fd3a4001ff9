"""`edge-agent spray` and `edge-agent shut-valves`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from edge_agent import terminal
from edge_agent.support.files import config_dir


def spray(
    safe_state: Annotated[Literal["off", "on"], typer.Option(help="The valves over ground that is unknown.")],
    url: Annotated[str, typer.Option(help="The agent. Its rig is the boom's.")] = "http://127.0.0.1:8000",
    mode: Annotated[
        Literal["off", "spot"] | None, typer.Option(help="At the start. Default: off, or spot if there are no valves.")
    ] = None,
    job: Annotated[str | None, typer.Option(metavar="NAME", help="Begin this job, or carry it on.")] = None,
    jobs: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder for jobs' records.")] = None,
) -> None:
    """Drive the boom's valves from the agent's cameras, and keep a record."""
    from edge_agent.control.process import Settings, SprayProcess

    SprayProcess(Settings(url, safe_state, mode, jobs or config_dir() / "jobs", job)).run()


def shut_valves() -> None:
    """Shut the valves that 'spray' last drove, after it was killed."""
    from edge_agent.control.wiring import shut_remembered_valves

    terminal.say("The valves were told to shut." if shut_remembered_valves() else "No valves have been driven here.")
