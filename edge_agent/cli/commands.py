"""Gathers the commands, and holds the small ones."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from edge_agent import terminal
from edge_agent.cli.calibrate import calibrate
from edge_agent.cli.detect import classify, detect
from edge_agent.cli.doctor import doctor
from edge_agent.cli.serve import serve
from edge_agent.cli.spray import shut_valves, spray
from edge_agent.errors import WeedsightError

if TYPE_CHECKING:
    from edge_agent.api import ModelInfo
    from edge_agent.client import Client

app = terminal.new_app("Serve a weed detector or a leaf classifier on this device.")
for command in (serve, spray, shut_valves, detect, classify, calibrate, doctor):
    app.command()(command)

DeviceOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME|URL", help="A name saved with 'bench devices add', or a URL. Repeat it for several."),
]
_THIS_MACHINE = "http://127.0.0.1:8000"


@app.command()
def push(bundle: Path, device: DeviceOption = None) -> None:
    """Replace a running agent's model, with no failed request."""
    _change_models(device, lambda client: client.push(bundle), "now serves")


@app.command()
def rollback(device: DeviceOption = None) -> None:
    """Return a running agent to the model before the last push."""
    _change_models(device, lambda client: client.rollback(), "is back on")


def _change_models(names: list[str] | None, change: "Callable[[Client], ModelInfo]", done: str) -> None:
    """A device that fails does not keep the others from their turn."""
    from edge_agent.client import AgentError
    from edge_agent.client.devices import find_device

    devices, failures = {name: find_device(name) for name in names or [_THIS_MACHINE]}, []
    for name, device in devices.items():
        try:
            now = change(device.client())
            terminal.say(f"{name} {done} {now.id} in {now.runtime} {now.precision}.")
        except AgentError as error:
            failures.append(f"{name}: {error}" if len(devices) > 1 else str(error))
    if failures:
        raise WeedsightError("\n".join(failures))


@app.command()
def token() -> None:
    """Print this device's token."""
    from edge_agent.support.access import own_token

    print(own_token())


def main() -> None:
    terminal.run(app)
