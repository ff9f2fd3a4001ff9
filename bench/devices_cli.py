"""The `bench devices` commands."""

import os
import re
import sys
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.errors import WeedsightError

app = terminal.new_app("Save agents' addresses under names.")


@app.command()
def add(
    name: str,
    url: str,
    token: Annotated[
        str | None, typer.Option(help="From 'edge-agent token'. Default: WEEDSIGHT_TOKEN, or ask.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a device of this name.")] = False,
) -> None:
    """Save a device. It need not be switched on."""
    from urllib.parse import urlsplit

    from edge_agent.client.devices import AgentAddress, save_devices, saved_devices
    from edge_agent.support.access import is_loopback

    if name == "local" or not re.fullmatch(r"\w[\w.-]*", name):
        raise WeedsightError("A device's name is letters, digits, '.', '_' and '-', and not 'local'.")
    devices = saved_devices()
    if name in devices and not replace:
        raise WeedsightError(f"'{name}' is already saved, as {devices[name].url}. Add --replace to change it.")
    url = AgentAddress(url=url if "://" in url else f"http://{url}").client().url
    token = token or os.environ.get("WEEDSIGHT_TOKEN")
    if not token and not is_loopback(urlsplit(url).hostname or ""):
        if sys.stdin.isatty():
            token = typer.prompt("The device's token, from 'edge-agent token'", hide_input=True)
        else:
            terminal.say("No token was given. An agent on the network will ask for one: add --token and --replace.")
    save_devices({**devices, name: AgentAddress(url=url, token=token.strip() if token else None)})
    terminal.say(f"Saved '{name}'. Time it with: bench run --device {name}")


@app.command("list")
def list_devices() -> None:
    """Show the saved devices, without their tokens."""
    from edge_agent.client.devices import saved_devices

    rows = [[name, device.url, "saved" if device.token else "none"] for name, device in saved_devices().items()]
    terminal.print_table(["name", "URL", "token"], rows)


@app.command()
def remove(name: str) -> None:
    """Forget a device and its token."""
    from edge_agent.client.devices import save_devices, saved_devices

    devices = saved_devices()
    if not devices.pop(name, None):
        raise WeedsightError(f"No device is saved as '{name}'.")
    save_devices(devices)
