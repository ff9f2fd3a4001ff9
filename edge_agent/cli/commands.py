"""Gathers the commands, and holds the small ones."""

from pathlib import Path
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.cli.detect import classify, detect
from edge_agent.cli.doctor import doctor
from edge_agent.cli.serve import serve

app = terminal.new_app("Serve a weed detector or a leaf classifier on this device.")
for command in (serve, detect, classify, doctor):
    app.command()(command)

DeviceOption = Annotated[str, typer.Option(metavar="NAME|URL", help="A name saved with 'bench devices add', or a URL.")]
_THIS_MACHINE = "http://127.0.0.1:8000"


@app.command()
def push(bundle: Path, device: DeviceOption = _THIS_MACHINE) -> None:
    """Replace a running agent's model, with no failed request."""
    from edge_agent.client.devices import find_device

    now = find_device(device).client().push(bundle)
    terminal.say(f"{device} now serves {now.id} in {now.runtime} {now.precision}.")


@app.command()
def rollback(device: DeviceOption = _THIS_MACHINE) -> None:
    """Return a running agent to the model before the last push."""
    from edge_agent.client.devices import find_device

    now = find_device(device).client().rollback()
    terminal.say(f"{device} is back on {now.id} in {now.runtime} {now.precision}.")


@app.command()
def token() -> None:
    """Print this device's token."""
    from edge_agent.support.access import own_token

    print(own_token())


def main() -> None:
    terminal.run(app)
