"""A board, and what its sensors read."""

from typing import Literal

from pydantic import BaseModel

BoardKind = Literal["jetson", "pi", "other"]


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
    over_current_events: int | None = None  # since boot
    power_mode: str | None = None  # nvpmodel's mode on a Jetson, else the CPU governor
    watts: float | None = None
