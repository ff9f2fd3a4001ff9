"""Shutting the valves after the controller was killed, when the agent may be gone too."""

import logging
from contextlib import closing
from pathlib import Path

from pydantic import BaseModel

from edge_agent.api.rig import Rig, Valves
from edge_agent.control.outputs import open_outputs
from edge_agent.support.files import config_dir, write_whole
from edge_agent.support.versioned import read_versioned

log = logging.getLogger(__name__)


class _Wiring(BaseModel):
    format_version: int = 1
    nozzles: int
    valves: Valves | None


def remember_wiring(rig: Rig) -> None:
    """A rig without valves is remembered too: the lines may have another use by now."""
    text = _Wiring(nozzles=rig.boom.nozzles, valves=rig.valves).model_dump_json()
    try:
        if not (_file().exists() and _file().read_bytes() == text.encode()):
            write_whole(_file(), text)
    except OSError as error:
        log.warning("'edge-agent shut-valves' will not know these valves: %s", error)


def shut_remembered_valves() -> bool:
    """False if there are none."""
    wiring = read_versioned(_file(), _Wiring, "the valves' wiring") if _file().exists() else None
    if not (wiring and wiring.valves):
        return False
    with closing(open_outputs(wiring.valves)) as outputs:
        outputs.set([False] * wiring.nozzles)
    return True


def _file() -> Path:
    return config_dir() / "valves.json"
