"""Saved devices: names for agents' addresses, with their tokens."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import tomli_w
from pydantic import Field

from edge_agent.api import Table
from edge_agent.client import Client
from edge_agent.errors import WeedsightError
from edge_agent.support.access import is_loopback, own_token, token_file
from edge_agent.support.files import config_dir, write_whole
from edge_agent.support.toml_files import read_toml


class AgentAddress(Table):
    url: str
    token: str | None = Field(None, repr=False)

    def client(self, deadline_ms: float = 5000) -> Client:
        Client(self.url)  # checks the address before it is taken apart
        # This machine's own token never leaves this machine.
        own = is_loopback(urlsplit(self.url).hostname or "") and token_file().exists()
        return Client(self.url, self.token or (own_token() if own else None), deadline_ms)


class _DeviceFile(Table):
    format_version: int = Field(1, le=1)
    devices: dict[str, AgentAddress] = Field(default_factory=dict)


def devices_file() -> Path:
    return config_dir() / "devices.toml"


def saved_devices() -> dict[str, AgentAddress]:
    return dict(read_toml(devices_file(), _DeviceFile).devices) if devices_file().exists() else {}


def save_devices(devices: dict[str, AgentAddress]) -> None:
    write_whole(devices_file(), tomli_w.dumps(_DeviceFile(devices=devices).model_dump(exclude_none=True)), mode=0o600)


def find_device(name_or_url: str) -> AgentAddress:
    """A bare URL takes its token from WEEDSIGHT_TOKEN."""
    if "://" in name_or_url:
        return AgentAddress(url=name_or_url, token=os.environ.get("WEEDSIGHT_TOKEN", "").strip() or None)
    if device := saved_devices().get(name_or_url):
        return device
    raise WeedsightError(
        f"No device is saved as '{name_or_url}'. Add it with: bench devices add {name_or_url} http://HOST:8000"
    )
