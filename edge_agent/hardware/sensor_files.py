"""Every sensor's own text, for a bug report: where telemetry misreads a board, this shows why."""

from edge_agent.hardware.sysfs import read_kernel_text, system_path

_PATTERNS = (
    "proc/device-tree/compatible",
    "etc/nv_tegra_release",
    "var/lib/nvpmodel/status",
    "sys/class/thermal/thermal_zone*/type",
    "sys/class/thermal/thermal_zone*/temp",
    "sys/class/thermal/cooling_device*/type",
    "sys/class/thermal/cooling_device*/cur_state",
    *(f"sys/class/hwmon/hwmon*/{name}" for name in ("name", "*_label", "*_input", "*_alarm", "*_event_cnt", "rpm")),
    "sys/class/devfreq/*/cur_freq",
    "sys/class/devfreq/*/max_freq",
    *(f"sys/devices/system/cpu/cpu0/cpufreq/scaling_{name}" for name in ("cur_freq", "max_freq", "governor")),
    "sys/class/video4linux/*/name",
)


def read_sensor_files() -> dict[str, str | None]:
    """By path. None stands for a file that cannot be read."""
    root = system_path("")
    files = sorted(file for pattern in _PATTERNS for file in root.glob(pattern))
    return {f"/{file.relative_to(root)}": read_kernel_text(file) for file in files}
