"""Shutting the valves after the controller was killed, when the agent may be gone too."""

import logging
from contextlib import closing
from pathlib import Path

from edge_agent.control.outputs import open_outputs
from edge_agent.control.valve_loop import Wiring
from edge_agent.support.files import config_dir, write_whole
from edge_agent.support.versioned import read_versioned

log = logging.getLogger(__name__)


def remember_wiring(wiring: Wiring) -> None:
    """A rig without valves is remembered too: the lines may have another use by now."""
    text = wiring.model_dump_json()
    try:
        if not (_file().exists() and _file().read_bytes() == text.encode()):
            write_whole(_file(), text)
    except OSError as error:
        log.warning("'edge-agent shut-valves' will not know these valves: %s", error)


def shut_remembered_valves() -> bool:
    """False if there are none."""
    wiring = read_versioned(_file(), Wiring, "the valves' wiring") if _file().exists() else None
    if not (wiring and wiring.valves):
        return False
    shut_valves(wiring)
    return True


def shut_valves(wiring: Wiring) -> None:
    with closing(open_outputs(wiring.valves, wiring.nozzles)) as outputs:
        outputs.set(0)


def _file() -> Path:
    return config_dir() / "valves.json"
