"""Which board this is."""

import os
import platform
import re

from edge_agent.api import Board, BoardKind
from edge_agent.hardware.sysfs import read_kernel_text, system_path


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def identify_board() -> Board:
    compatible = read_kernel_text(system_path("proc/device-tree/compatible")) or ""
    kind: BoardKind = "jetson" if "nvidia,tegra" in compatible else "pi" if "raspberrypi," in compatible else "other"
    cpu = re.search(r"model name\s*: (.+)", read_kernel_text(system_path("proc/cpuinfo")) or "")
    model = read_kernel_text(system_path("proc/device-tree/model")) or (cpu[1] if cpu else "unknown")
    release = re.match(r"# R(\d+) .*?REVISION: ([\d.]+)", read_kernel_text(system_path("etc/nv_tegra_release")) or "")
    l4t = f"{release[1]}.{release[2]}" if release else None
    return Board(kind=kind, model=model, machine=platform.machine(), cores=usable_cores(), l4t=l4t)
