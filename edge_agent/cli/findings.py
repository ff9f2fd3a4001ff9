"""`edge-agent doctor`: is this device fit to serve, and if not, what puts it right."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from edge_agent.api import Board, Telemetry
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.loading import Preference, load_pipeline
from edge_agent.bundles.manifest import CHECK_IMAGE
from edge_agent.errors import WeedsightError
from edge_agent.hardware.board import identify_board
from edge_agent.hardware.telemetry import jetson_power_modes, read_telemetry
from edge_agent.inference.runtimes import PACKAGES, is_installed
from edge_agent.serving.tuning import measure

_HOT_C = 80
_COOLING = "Fit a fan, clean the heat sink, and shade the box."
_SUPPLY = "Use the board's own supply, or a regulated one that holds its voltage while the engine starts."


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's. The remedy counts only if the level is not ok."""

    level: Literal["ok", "warn", "fail"]
    text: str
    remedy: str | None = None


def examine(folder: Path, preference: Preference) -> Iterator[Finding]:
    board = identify_board()
    yield Finding(
        "ok", f"Board: {board.model} ({board.machine}, {board.cores} cores{f', L4T {board.l4t}' if board.l4t else ''})"
    )
    yield from judge_sensors(board, read_telemetry(board.kind))
    yield Finding(
        "ok", f"Runtimes installed: {', '.join(PACKAGES[name] for name in PACKAGES if is_installed(name)) or 'none'}"
    )
    try:
        bundle = open_bundle(folder)
        yield Finding("ok", f"Bundle: {bundle.manifest.model_id}, with every file matching its hash")
        chosen, failures = asyncio.run(measure(bundle, preference))
    except WeedsightError as error:
        yield Finding("fail", "The bundle cannot be served", str(error))
        return
    for set_up, took in chosen.measured_ms.items():
        yield Finding("ok", f"{set_up} answers as it did at export, in {took:.0f} ms")
    for set_up, failure in failures.items():
        yield Finding("warn", f"{set_up} does not work", f"{failure} If in doubt, reinstall that runtime.")
    on_cpu = board.kind == "jetson" and chosen.variant.runtime != "engine" and not preference.runtime
    remedy = "That is on the CPU. For the GPU: edge-export MODEL --format engine"
    yield Finding("warn" if on_cpu else "ok", f"The agent takes {chosen}", remedy)
    if bundle.folder == STARTER:
        plants = len(load_pipeline(bundle, chosen.variant).answer_file(STARTER / CHECK_IMAGE).found)
        yield Finding(
            "ok" if plants else "fail", f"It finds {plants} plants in a generated scene", "Reinstall Weedsight."
        )


def judge_sensors(board: Board, now: Telemetry) -> Iterator[Finding]:
    if now.temperature_c is None:
        yield Finding(
            "ok" if board.kind == "other" else "warn", "Temperature: unknown", "Let this user read /sys/class/thermal."
        )
    else:
        yield Finding(
            "warn" if now.temperature_c >= _HOT_C else "ok", f"Temperature: {now.temperature_c:.0f} °C", _COOLING
        )
    if now.under_voltage or now.under_voltage_since_boot:
        yield Finding(
            "fail" if now.under_voltage else "warn",
            f"Under-voltage {'now' if now.under_voltage else 'since boot'}",
            _SUPPLY,
        )
    events = now.over_current_by_cause or {}
    if count := events.get("average_power"):
        remedy = "The load is past the module's power budget. A capped mode such as 25W gives steadier latency."
        yield Finding("warn", f"Slowed {count} times since boot by its average power", remedy)
    if count := events.get("power_spike"):
        yield Finding("ok", f"Power spikes since boot: {count}, which is usual under load")
    if now.throttled:
        yield Finding("fail", "The board is throttled", _COOLING)
    elif now.throttled is None and board.kind == "pi":
        yield Finding("warn", "Throttling: unknown", "Add this user to the group 'video', so that vcgencmd works.")
    if board.kind == "jetson":
        yield _jetson_power_mode(now.power_mode)
    elif board.kind == "pi":
        remedy = (
            "For steady latency: echo performance | sudo tee /sys/devices/system/cpu/cpufreq/policy0/scaling_governor"
        )
        yield Finding(
            "ok" if now.power_mode == "performance" else "warn", f"CPU governor: {now.power_mode or 'unknown'}", remedy
        )


def _jetson_power_mode(current: str | None) -> Finding:
    def speed(name: str) -> tuple[bool, int]:
        watts = name.partition("W")[0]
        return name.startswith("MAXN"), int(watts) if watts.isdigit() else 0

    modes = jetson_power_modes()
    if current not in modes.values():
        return Finding("warn", f"Power mode: {current or 'unknown'}", "Check it with: sudo nvpmodel -q")
    # The numbers differ between boards: mode 0 is the fastest on some, and 15 W on the Super kit.
    fastest = max(modes, key=lambda number: speed(modes[number]))
    remedy = f"For full speed ({modes[fastest]}): sudo nvpmodel -m {fastest}"
    return Finding("ok" if modes[fastest] == current else "warn", f"Power mode: {current}", remedy)
