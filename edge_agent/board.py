"""Which board this is."""

import platform
import re
from typing import Literal

from pydantic import BaseModel

from edge_agent.runtimes import usable_cores
from edge_agent.sysfs import read_text, system_path

BoardKind = Literal["jetson", "pi", "other"]


class Board(BaseModel):
    kind: BoardKind
    model: str
    machine: str
    cores: int
    l4t: str | None = None  # the release of a Jetson's Linux


def identify_board() -> Board:
    compatible = read_text(system_path("proc/device-tree/compatible")) or ""
    kind: BoardKind = "jetson" if "nvidia,tegra" in compatible else "pi" if "raspberrypi," in compatible else "other"
    cpu = re.search(r"model name\s*: (.+)", read_text(system_path("proc/cpuinfo")) or "")
    model = read_text(system_path("proc/device-tree/model")) or (cpu[1] if cpu else "unknown")
    release = re.match(r"# R(\d+) .*?REVISION: ([\d.]+)", read_text(system_path("etc/nv_tegra_release")) or "")
    l4t = f"{release[1]}.{release[2]}" if release else None
    return Board(kind=kind, model=model, machine=platform.machine(), cores=usable_cores(), l4t=l4t)
