"""Temperature, clocks, throttling and power. What a board does not tell is None, never zero."""

import re
import subprocess
from pathlib import Path
from typing import Any, get_args

from edge_agent.api import BoardKind, Telemetry
from edge_agent.api.device import OverCurrentCause
from edge_agent.hardware.sysfs import devices_by, read_kernel_text, read_number, system_path

_OFFLINE_BELOW_C = -100  # a zone that is powered down reads -256
_PI_UNDER_VOLTAGE, _PI_SLOWED, _PI_SINCE_BOOT = 0b0001, 0b1110, 16
_JETSON_THROTTLES = re.compile("cpufreq-|devfreq-|.*-throttle-alert")


def read_telemetry(kind: BoardKind) -> Telemetry:
    zones = [read_number(zone / "temp", 1000) for zone in system_path("sys/class/thermal").glob("thermal_zone*")]
    cpu = system_path("sys/devices/system/cpu/cpu0/cpufreq")
    readings: dict[str, Any] = {
        "temperature_c": max((zone for zone in zones if zone is not None and zone > _OFFLINE_BELOW_C), default=None),
        "cpu_mhz": read_number(cpu / "scaling_cur_freq", 1000),
        "power_mode": read_kernel_text(cpu / "scaling_governor"),
    }
    if kind != "other":
        monitors = devices_by("name", "sys/class/hwmon", "hwmon*")
        readings |= _jetson(monitors) if kind == "jetson" else _pi(monitors)
    return Telemetry(**readings)


def jetson_power_modes() -> dict[int, str]:
    modes = re.findall(
        r"(?m)^\s*< POWER_MODEL ID=(\d+) NAME=(\S+) >", read_kernel_text(system_path("etc/nvpmodel.conf")) or ""
    )
    return {int(number): name for number, name in modes}


def _jetson(monitors: dict[str, Path]) -> dict[str, Any]:
    coolers = devices_by("type", "sys/class/thermal", "cooling_device*")
    states = [read_number(device / "cur_state") for name, device in coolers.items() if _JETSON_THROTTLES.match(name)]
    events = _over_current_events(monitors["soctherm_oc"]) if "soctherm_oc" in monitors else {}
    mode = re.search(r"pmode:(\d+)", read_kernel_text(system_path("var/lib/nvpmodel/status")) or "")
    gpu_clock = next(system_path("sys/class/devfreq").glob("17000000.g*/cur_freq"), None)
    return {
        "gpu_mhz": read_number(gpu_clock, 1e6) if gpu_clock else None,
        "throttled": any(states) if any(state is not None for state in states) else None,
        "over_current_events": sum(events.values()) if events else None,
        "over_current_by_cause": events or None,
        "under_voltage_since_boot": events["under_voltage"] > 0 if "under_voltage" in events else None,
        "power_mode": jetson_power_modes().get(int(mode[1]), f"mode {int(mode[1])}") if mode else None,
        "watts": _jetson_watts(monitors["ina3221"]) if "ina3221" in monitors else None,
    }


def _over_current_events(monitor: Path) -> dict[OverCurrentCause, int]:
    alarms = enumerate(get_args(OverCurrentCause), start=1)
    counts = {cause: read_number(monitor / f"oc{alarm}_event_cnt") for alarm, cause in alarms}
    return {cause: int(count) for cause, count in counts.items() if count is not None}


def _jetson_watts(monitor: Path) -> float | None:
    """VDD_IN feeds the other rails, so it alone is the module's total."""
    for channel in (1, 2, 3):
        if read_kernel_text(monitor / f"in{channel}_label") == "VDD_IN":
            volts, amps = (read_number(monitor / f"{what}{channel}_input", 1000) for what in ("in", "curr"))
            return None if volts is None or amps is None else round(volts * amps, 3)
    return None


def _pi(monitors: dict[str, Path]) -> dict[str, Any]:
    readings: dict[str, Any] = {"watts": _pi_watts()}
    flags = _vcgencmd("get_throttled") or read_kernel_text(
        system_path("sys/devices/platform/soc/soc:firmware/get_throttled")
    )
    if match := re.fullmatch("(?:throttled=)?(?:0x)?([0-9a-fA-F]+)", flags or ""):
        mask = int(match[1], 16)
        readings["throttled"] = bool(mask & _PI_SLOWED)
        readings["under_voltage"] = bool(mask & _PI_UNDER_VOLTAGE)
        readings["under_voltage_since_boot"] = bool(mask >> _PI_SINCE_BOOT & _PI_UNDER_VOLTAGE)
    elif "rpi_volt" in monitors and (alarm := read_number(monitors["rpi_volt"] / "in0_lcrit_alarm")) is not None:
        readings["under_voltage"] = bool(alarm)
    return readings


def _pi_watts() -> float | None:
    """The sum over the power chip's rails. It leaves out USB devices and the chip's own loss."""
    report = _vcgencmd("pmic_read_adc") or ""
    amps, volts = (dict(re.findall(rf"(\w+)_{unit} \w+\(\d+\)=(\d+\.\d+){unit}", report)) for unit in "AV")
    rails = amps.keys() & volts.keys()
    return round(sum(float(amps[rail]) * float(volts[rail]) for rail in rails), 3) if rails else None


def _vcgencmd(question: str) -> str | None:
    try:
        return subprocess.run(
            ["vcgencmd", question], capture_output=True, text=True, timeout=1, check=True
        ).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return None
