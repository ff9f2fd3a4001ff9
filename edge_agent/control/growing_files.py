"""Files that are added to for hours, and are whole after each addition."""

import itertools
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from edge_agent.support.files import write_whole

MOST_AT_ONCE = 1500
_CHECKED_BYTES = 1 << 20  # from the end; more than is ever written at once


class GrowingFile(ABC):
    """An entry to a line. New ones overwrite the file's foot, so their cost does not grow with the file."""

    def __init__(self, path: Path, head: bytes, foot: bytes = b"", separator: bytes = b"") -> None:
        self._path, self._head, self._foot, self._separator = path, head, foot, separator
        self._end: int | None = None  # of the last entry

    def add(self, entries: Sequence[bytes]) -> None:
        """All of them, or none. With none, it makes the file, or mends one that a power cut has torn."""
        if self._end is None or not self._is_as_left(self._end):
            self._end = self._mend()
        if entries:
            lines = b"".join(self._separator + entry + b"\n" for entry in entries)
            lines = lines.removeprefix(self._separator) if self._end == len(self._head) else lines
            try:
                self._write_at(self._end, lines)
            except OSError:
                self._write_at(self._end, b"")  # needs no new room
                raise
            self._end += len(lines)

    def is_ours(self) -> bool:
        with self._path.open("rb") as file:
            return file.read(len(self._head)) == self._head

    @abstractmethod
    def _is_an_entry(self, line: bytes) -> bool: ...

    def _is_as_left(self, end: int) -> bool:
        return self._path.exists() and self._path.stat().st_size == end + len(self._foot)

    def _write_at(self, place: int, lines: bytes) -> None:
        with self._path.open("r+b") as file:
            file.seek(place)
            file.write(lines + self._foot)
            file.truncate()
            os.fsync(file.fileno())

    def _mend(self) -> int:
        if self._path.exists() and not self.is_ours():  # as after saving it from QGIS
            names = (self._path.with_stem(f"{self._path.stem}-earlier-{number}") for number in itertools.count(1))
            self._path.rename(next(name for name in names if not name.exists()))
        if not self._path.exists():
            write_whole(self._path, self._head + self._foot)
        with self._path.open("rb") as file:
            file.seek(max(len(self._head) - 1, self._path.stat().st_size - _CHECKED_BYTES))
            file.readline()
            end = file.tell()
            while (line := file.readline()).endswith(b"\n") and self._is_an_entry(line.removeprefix(self._separator)):
                end += len(line)
            is_whole = line == self._foot and not file.read(1)
        if not is_whole:
            self._write_at(end, b"")
        return end


class GrowingMap(GrowingFile):
    """A GeoJSON feature collection."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, b'{"type":"FeatureCollection","format_version":1,"features":[\n', b"]}\n", b",")

    def _is_an_entry(self, line: bytes) -> bool:
        try:
            return "geometry" in json.loads(line)
        except (ValueError, TypeError):
            return False


class GrowingTable(GrowingFile):
    """A CSV file."""

    def __init__(self, path: Path, columns: str) -> None:
        super().__init__(path, f"{columns}\n".encode())

    def _is_an_entry(self, line: bytes) -> bool:
        return b"\0" not in line  # as a block that was never written reads
