"""--device to an agent that can be timed."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import tomli_w

from edge_agent.api import Board, BoardKind, Rig
from edge_agent.client.devices import AgentAddress, find_device, saved_devices
from edge_agent.client.local_agent import local_agent
from edge_agent.errors import WeedsightError
from edge_agent.hardware.board import identify_board

_BOARD_WORDS: dict[BoardKind, set[str]] = {
    "jetson": {"jetson", "orin"},
    "pi": {"pi", "rpi", "raspi", "raspberry", "raspberrypi"},
}


def board_named(name: str) -> BoardKind | None:
    """The board that a device's name promises: 'jetson', 'pi5-left'."""
    words = set() if "://" in name else set(re.findall("[a-z]+", name.lower()))
    return next((kind for kind, known in _BOARD_WORDS.items() if words & known), None)


def require_board(name: str, reported: Board) -> None:
    if board_named(name) not in (None, reported.kind):
        raise WeedsightError(
            f"'{name}' names a board, but the agent there runs on: {reported.model}. The result would be "
            "mislabelled. Correct the device's URL, or save it under another name."
        )


def is_this_machine(name: str) -> bool:
    return name == "local" or (name not in saved_devices() and board_named(name) == identify_board().kind)


@contextmanager
def reach(name: str, serve_options: Sequence[object], rig: Rig | None) -> Iterator[AgentAddress]:
    """For this machine, an agent is started with `serve_options` and `rig`, and stopped afterwards."""
    if is_this_machine(name):
        with tempfile.NamedTemporaryFile("wb", suffix=".toml") as rig_file:
            if rig:  # written anew, which leaves out its cameras' sources
                Path(rig_file.name).write_text(tomli_w.dumps(rig.model_dump(mode="json", exclude_none=True)))
            with local_agent(*serve_options, *(["--rig", rig_file.name] if rig else [])) as agent:
                yield AgentAddress(url=agent.url)
    else:
        yield find_device(name)
