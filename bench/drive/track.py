"""Reads a log of a drive's motion: NMEA sentences, or a CSV table."""

import csv
import math
import re
from pathlib import Path

import numpy as np

from edge_agent.errors import WeedsightError
from edge_agent.spraying.nmea import NmeaReader
from edge_agent.spraying.odometry import Movement
from edge_agent.support.files import read_text
from edge_agent.terminal import say

Readings = list[tuple[float, Movement]]

_FASTEST_MPS = 30
_DAY_S = 86_400
# A heading's letters, to what its column holds and what turns that into our unit.
_COLUMNS = {
    **dict.fromkeys(("time", "times", "t", "ts", "seconds", "timestamp"), ("time", 1.0)),
    **dict.fromkeys(("timems", "tms"), ("time", 0.001)),
    **dict.fromkeys(("speedmps", "speedms"), ("speed", 1.0)),
    **dict.fromkeys(("speedkmh", "speedkph"), ("speed", 1 / 3.6)),
    "speedmph": ("speed", 0.44704),
    **dict.fromkeys(("yawratedps", "yawratedegs"), ("yaw rate", 1.0)),
    **dict.fromkeys(("headingdeg", "heading", "coursedeg", "course"), ("heading", 1.0)),
    **dict.fromkeys(("lat", "latitude"), ("latitude", 1.0)),
    **dict.fromkeys(("lon", "lng", "longitude"), ("longitude", 1.0)),
}
_NEEDED = "time_s, and either speed_mps (or speed_kmh, speed_mph) or latitude and longitude"


def read_track(path: Path) -> Readings:
    """In order, with seconds from the log's first instant."""
    content = path.read_bytes()
    readings = _from_nmea(path, content) if re.search(rb"\$G[A-Z]{4},", content) else _from_table(path)
    if len(readings) < 2:
        raise WeedsightError(f"{path} has fewer than two readings. In NMEA, those are RMC or GGA sentences with a fix.")
    if (fastest := max(abs(movement.speed_mps) for _, movement in readings)) > _FASTEST_MPS:
        raise WeedsightError(f"{path} has a speed of {fastest:.0f} m/s; the limit is {_FASTEST_MPS}. Check its units.")
    return readings


def _from_nmea(path: Path, content: bytes) -> Readings:
    reader, readings = NmeaReader(), Readings()
    for number, line in enumerate(content.splitlines(), 1):
        if fix := reader.read(line):
            assert reader.started is not None
            if readings and fix.seconds - reader.started < readings[-1][0]:
                raise WeedsightError(f"{path}:{number}: the time goes backwards. Give the log of one drive.")
            readings.append((fix.seconds - reader.started, fix.movement))
    if reader.damaged:
        say(f"{path}: {reader.damaged} damaged sentence(s) were left out.")
    return readings


def _from_table(path: Path) -> Readings:
    columns = _read_columns(path)
    if len(columns["time"]) < 2:
        return []
    times = np.subtract(columns["time"], columns["time"][0])
    if "speed" not in columns:
        places = list(zip(times.tolist(), columns["latitude"], columns["longitude"], strict=True))
        fixes = map(NmeaReader().fix_between, places, places[1:])
        return [(fix.seconds, fix.movement) for fix in fixes if fix]
    headings = np.unwrap(columns.get("heading", 0 * times), period=360)
    yaw_rates = columns.get("yaw rate") or np.gradient(headings, times).tolist()
    return list(zip(times.tolist(), map(Movement, columns["speed"], yaw_rates), strict=True))


def _read_columns(path: Path) -> dict[str, list[float]]:
    lines = read_text(path).splitlines()
    start, delimiter, header = _find_header(path, lines)
    places = {_COLUMNS[name][0]: (place, _COLUMNS[name][1]) for place, name in enumerate(header) if name in _COLUMNS}
    columns: dict[str, list[float]] = {what: [] for what in places}
    for number, line in enumerate(lines[start + 1 :], start + 2):
        cells = _cells(line, delimiter)
        if not any(cells) or line.startswith("# ") or _names(cells) == header:
            continue
        if any(cells[len(header) :]):
            raise WeedsightError(f"{path}:{number}: there are more cells than headings. Write 1.5, not 1,5.")
        row = {}
        for what, (place, unit) in places.items():
            cell = "".join(cells[place : place + 1])
            try:
                row[what] = _seconds(cell, columns[what]) if what == "time" and ":" in cell else unit * _number(cell)
            except ValueError:
                example = "seconds, or a time such as 12:30:01.5" if what == "time" else "a number such as 1.5"
                raise WeedsightError(f"{path}:{number}: the {what} is '{cell}'. Write {example}.") from None
        if row == {what: values[-1] for what, values in columns.items() if values}:
            continue
        if columns["time"] and row["time"] <= columns["time"][-1]:
            raise WeedsightError(f"{path}:{number}: the time is not later than that of the row before.")
        for what, value in row.items():
            columns[what].append(value)
    return columns


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    for index, line in enumerate(lines[:50]):
        for delimiter in ",;\t|":
            header = _names(_cells(line, delimiter))
            held = [_COLUMNS[name][0] for name in header if name in _COLUMNS]
            if "time" in held and ("speed" in held or {"latitude", "longitude"} <= set(held)):
                if twice := [what for what in held if held.count(what) > 1]:
                    raise WeedsightError(f"{path}:{index + 1}: two columns give the {twice[0]}. Rename one.")
                if "yaw rate" not in held and any(name.startswith("yaw") for name in header):
                    raise WeedsightError(f"{path}:{index + 1}: name the yaw column yaw_rate_dps or heading_deg.")
                return index, delimiter, header
    raise WeedsightError(f"{path} is neither NMEA nor a table with the columns {_NEEDED}.")


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]


def _names(cells: list[str]) -> list[str]:
    return [re.sub("[^a-z]", "", cell.lower()) for cell in cells]


def _number(cell: str) -> float:
    if not math.isfinite(value := float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))):
        raise ValueError
    return value


def _seconds(cell: str, earlier: list[float]) -> float:
    """Only the time of day counts, so the date may be written in any way. It counts on past midnight."""
    if not (clock := re.search(r"(\d\d?):(\d\d):(\d\d(?:[.,]\d+)?)\s*([AP]M)?", cell.upper())):
        raise ValueError
    hours = int(clock[1]) % 12 + 12 * (clock[4] == "PM") if clock[4] else int(clock[1])
    seconds = 3600 * hours + 60 * int(clock[2]) + _number(clock[3])
    return seconds + _DAY_S * round((earlier[-1] - seconds) / _DAY_S) if earlier else seconds
