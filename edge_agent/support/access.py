"""The agent's token, and which addresses need none."""

import ipaddress
import secrets
from pathlib import Path

from edge_agent.errors import WeedsightError
from edge_agent.support.files import config_dir, read_text, write_whole

_SHORTEST_TOKEN = 16


def token_file() -> Path:
    return config_dir() / "token"


def own_token() -> str:
    """This machine's token, made on first use."""
    path = token_file()
    if not path.exists():
        write_whole(path, secrets.token_urlsafe(32) + "\n", mode=0o600)
    token = read_text(path).strip()
    if len(token) < _SHORTEST_TOKEN:
        raise WeedsightError(
            f"The token in {path} is under {_SHORTEST_TOKEN} characters. Delete the file to get a new one."
        )
    return token


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
