"""What the valves are wired to: GPIO lines, a microcontroller on a serial port, or nothing."""

import binascii
import math
import termios
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Literal, Protocol

import serial

from edge_agent.api.rig import Valves
from edge_agent.errors import WeedsightError

_DEVICES = Path("/dev")
_ANSWER_S = 0.5
# gpiod turns EINVAL into ValueError, and pyserial lets termios' own error through.
DEVICE_ERRORS = (OSError, ValueError, termios.error, WeedsightError)


class Outputs(Protocol):
    """The valves' electronics. After one of `DEVICE_ERRORS` it has to be opened again."""

    def set(self, valves: int) -> None:
        """A bit for each valve, with nozzle 0 as the lowest."""

    def problem(self) -> str | None:
        """Asked at each heartbeat. No valve is opened while there is one."""

    def close(self) -> None: ...


def kind_of(valves: Valves | None) -> Literal["gpio", "serial", "none"]:
    return "none" if not valves else "serial" if valves.serial else "gpio"


def flags_of(valves: int, nozzles: int) -> tuple[bool, ...]:
    return tuple(bool(valves >> nozzle & 1) for nozzle in range(nozzles))


def picture_of(valves: Sequence[bool]) -> str:
    return "".join("#" if is_open else "." for is_open in valves)


def open_outputs(valves: Valves | None, nozzles: int) -> Outputs:
    if not valves:
        return ShownValves(nozzles)
    if valves.serial:
        return SerialValves(valves.serial, valves.baud, nozzles)
    return GpioValves(valves.gpio, bool(valves.active_low))


class ShownValves:
    """Prints each change."""

    def __init__(self, nozzles: int) -> None:
        self._nozzles, self._started, self._shown = nozzles, time.monotonic(), -1

    def set(self, valves: int) -> None:
        if valves != self._shown:
            self._shown, picture = valves, picture_of(flags_of(valves, self._nozzles))
            print(f"{time.monotonic() - self._started:9.3f} s  {picture}", flush=True)

    def problem(self) -> None:
        return None

    def close(self) -> None:
        pass


class SerialValves:
    """A board that is sent the state of all its valves in each line, and answers OK. See docs/boom.md."""

    def __init__(self, port: str, baud: int, nozzles: int) -> None:
        # With a write_timeout of 0, pyserial spins for as long as the port is full.
        self._port = serial.Serial(port, baud, timeout=0, write_timeout=_ANSWER_S, exclusive=True)
        self._digits, self._answered, self._heard = math.ceil(nozzles / 4), -math.inf, b""

    def set(self, valves: int) -> None:
        state = b"V%0*X" % (self._digits, valves)
        try:
            self._port.write(b"%s*%04X\n" % (state, binascii.crc_hqx(state, 0)))
        except serial.SerialTimeoutException:
            self._port.reset_output_buffer()  # or old states would reach the valves later, and closing would wait
            raise

    def problem(self) -> str | None:
        self._heard = self._heard[-1:] + self._port.read(4096)
        if b"OK" in self._heard:
            self._answered = time.monotonic()
        if time.monotonic() - self._answered > _ANSWER_S:
            return f"The board on {self._port.port} does not answer."
        return None

    def close(self) -> None:
        self._port.close()


class GpioValves:
    """A line for each valve, through the kernel's GPIO character devices."""

    def __init__(self, names: Sequence[str], active_low: bool) -> None:
        import gpiod  # here, as it exists on Linux alone
        from gpiod.line import Direction, Value

        self._values = Value.INACTIVE, Value.ACTIVE
        shut = gpiod.LineSettings(direction=Direction.OUTPUT, active_low=active_low, output_value=Value.INACTIVE)
        nozzles_by_chip: dict[str, dict[int, int]] = {}
        for nozzle, (chip, offset) in enumerate(_find_lines(names)):
            if nozzles_by_chip.setdefault(chip, {}).setdefault(offset, nozzle) != nozzle:
                raise WeedsightError(f"valves.gpio gives the line {names[nozzle]} twice, under two names.")
        with ExitStack() as held:
            self._requests = [
                (held.enter_context(gpiod.request_lines(chip, {tuple(nozzles): shut}, "weedsight")), nozzles)
                for chip, nozzles in nozzles_by_chip.items()
            ]
            self._held = held.pop_all()

    def set(self, valves: int) -> None:
        failures = []
        for request, nozzles in self._requests:  # a failing expander must not keep the others from shutting
            try:
                request.set_values({offset: self._values[valves >> nozzle & 1] for offset, nozzle in nozzles.items()})
            except DEVICE_ERRORS as error:
                failures.append(error)
        if failures:
            raise failures[0]

    def problem(self) -> None:
        return None

    def close(self) -> None:
        self._held.close()


def _find_lines(names: Sequence[str]) -> list[tuple[str, int]]:
    """Each line's chip and offset. Names are looked up, as chips' numbers change from one kernel to the next."""
    import gpiod

    found: dict[str, list[tuple[str, int]]] = {name: [] for name in names}
    for path in sorted(_DEVICES.glob("gpiochip*")):
        with gpiod.Chip(str(path)) as chip:
            for name, lines in found.items():
                on_chip, _, line = name.rpartition(":")
                if on_chip in ("", path.name, chip.get_info().label):
                    with suppress(FileNotFoundError, ValueError):  # it is on another chip
                        lines.append((str(path.resolve()), chip.line_offset_from_id(line)))  # a chip may have links
    for name, lines in found.items():
        if len(set(lines)) != 1:
            what = "several GPIO lines are" if lines else "no GPIO line is"
            raise WeedsightError(f"On this board {what} called {name}. 'gpioinfo' lists them.")
    return [lines[0] for lines in found.values()]
