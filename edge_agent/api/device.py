"""A board, and what its sensors read."""

from typing import Literal

from pydantic import BaseModel

BoardKind = Literal["jetson", "pi", "other"]
# What makes an Orin cut its clocks for a moment: its alarms OC1, OC2 and OC3, in that order.
OverCurrentCause = Literal["under_voltage", "average_power", "power_spike"]


class Board(BaseModel):
    kind: BoardKind
    model: str
    machine: str
    cores: int
    l4t: str | None = None  # the release of a Jetson's Linux


class Telemetry(BaseModel):
    temperature_c: float | None = None  # the hottest zone
    cpu_mhz: float | None = None
    gpu_mhz: float | None = None
    throttled: bool | None = None
    under_voltage: bool | None = None
    under_voltage_since_boot: bool | None = None
    over_current_events: int | None = None  # since boot, of every cause
    over_current_by_cause: dict[OverCurrentCause, int] | None = None
    power_mode: str | None = None  # nvpmodel's mode on a Jetson, else the CPU governor
    watts: float | None = None

    @property
    def power_faults(self) -> int | None:
        """The over-current events that call for action. Spikes come with ordinary load."""
        if self.over_current_by_cause is None:
            return self.over_current_events
        return sum(count for cause, count in self.over_current_by_cause.items() if cause != "power_spike")
