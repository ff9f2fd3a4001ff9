"""`edge-agent doctor`: is this device fit to serve, and if not, what puts it right."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from edge_agent.board import Board, identify_board
from edge_agent.boxes import DEFAULT_CONF
from edge_agent.bundle import CHECK_IMAGE, STARTER, Bundle, Variant, open_bundle
from edge_agent.detector import Result
from edge_agent.errors import WeedsightError
from edge_agent.loading import NO_PREFERENCE, Preference, choose_variant, suits_device
from edge_agent.runtimes import PACKAGES, is_installed
from edge_agent.server.model_process import ModelProcess
from edge_agent.telemetry import Telemetry, jetson_power_modes, read_telemetry

_HOT_C = 80
_ANSWER_SECONDS = 600  # generous, for emulators
_COOLING = "Fit a fan, clean the heat sink, and shade the box."
_SUPPLY = "Use the board's own supply, or a regulated one that holds its voltage while the engine starts."


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "warn", "fail"]
    text: str
    remedy: str | None = None


def examine(folder: Path, preference: Preference) -> Iterator[Finding]:
    board = identify_board()
    yield Finding(
        "ok", f"Board: {board.model} ({board.machine}, {board.cores} cores{f', L4T {board.l4t}' if board.l4t else ''})"
    )
    yield from _sensors(board, read_telemetry(board.kind))
    yield Finding(
        "ok", f"Runtimes installed: {', '.join(PACKAGES[name] for name in PACKAGES if is_installed(name)) or 'none'}"
    )
    try:
        bundle = open_bundle(folder)
        chosen = choose_variant(bundle, preference)
    except WeedsightError as error:
        yield Finding("fail", "The bundle cannot be served", str(error))
        return
    yield Finding(
        "ok", f"Bundle: {bundle.manifest.model_id}, with every file matching its hash. The agent takes {chosen}"
    )
    if board.kind == "jetson" and chosen.runtime != "engine" and not preference.runtime:
        yield Finding("warn", "The model would run on the CPU", "For the GPU: edge-export MODEL --format engine")
    for variant in bundle.manifest.variants:
        if variant == chosen or (preference == NO_PREFERENCE and suits_device(variant.runtime)):
            yield _try_variant(bundle, variant, preference.threads, is_chosen=variant == chosen)


def _sensors(board: Board, now: Telemetry) -> Iterator[Finding]:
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
    if now.over_current_events:
        yield Finding("warn", f"{now.over_current_events} over-current events since boot", _SUPPLY)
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


def _try_variant(bundle: Bundle, variant: Variant, threads: int | None, is_chosen: bool) -> Finding:
    async def answer() -> Result:
        # In its own process, so that a runtime which crashes is a finding too.
        process = ModelProcess(bundle, variant, _ANSWER_SECONDS)
        await process.start(threads)
        try:
            return await process.detect((bundle.folder / CHECK_IMAGE).read_bytes(), DEFAULT_CONF)
        finally:
            await process.stop()

    try:
        result = asyncio.run(answer())
    except WeedsightError as error:
        remedy = f"{error} If in doubt, reinstall {PACKAGES[variant.runtime]}."
        return Finding("fail" if is_chosen else "warn", f"{variant} does not work", remedy)
    plants = len(result.detections)
    text = f"{variant} answers as it did at export: {plants} plants in {result.timing_ms['infer']:.0f} ms"
    return Finding("fail" if bundle.folder == STARTER and not plants else "ok", text, "Reinstall Weedsight.")
