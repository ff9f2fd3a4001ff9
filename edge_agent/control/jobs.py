"""Jobs: their totals and maps, kept in memory first, so that no disk can hold up the spraying."""

import itertools
import json
import logging
import re
import threading
import time
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from edge_agent.api.boom import JobTotals
from edge_agent.control.growing_files import MOST_AT_ONCE, GrowingFile, GrowingMap, GrowingTable
from edge_agent.control.outputs import picture_of
from edge_agent.control.survey import Work
from edge_agent.control.valve_process import Change
from edge_agent.errors import WeedsightError
from edge_agent.support.files import write_whole
from edge_agent.support.versioned import read_versioned

log = logging.getLogger(__name__)

_NAME = re.compile(r"\w([\w .,'&()+-]{0,58}[\w)])?")  # it names a folder, which may be copied to Windows
_TOTALS, _MAPS = "totals.json", ("applied.geojson", "weeds.geojson")
_VALVE_COLUMNS = "unix_s,monotonic_s,late_ms,valves"
_SAVE_S = 2
_CARRY_ON_S = 4 * 3600
_MOST_UNSAVED = 100_000  # lines of each file; about 70 MB in all


class JobFile(BaseModel):
    format_version: int = 1
    totals: JobTotals
    has_valves: bool  # without them, the record says what would have been done
    sections: list[bool] | None = None  # as the operator left them, for a restart
    conf: float | None = None


class Job:
    """A folder of results. One thread may add to it while another saves it."""

    def __init__(self, folder: Path, has_valves: bool) -> None:
        self.folder, self.lost_lines = folder, 0
        self.state = JobFile(totals=JobTotals(name=folder.name), has_valves=has_valves)
        if (folder / _TOTALS).exists():
            self.state = read_versioned(folder / _TOTALS, JobFile, "a job's totals")
            self.state.totals.name = folder.name
        self._saved = self.state
        files = *(GrowingMap(folder / name) for name in _MAPS), GrowingTable(folder / "valves.csv", _VALVE_COLUMNS)
        self._unsaved: dict[GrowingFile, list[bytes]] = {file: [] for file in files}

    def add(self, work: Work, counts_litres: bool) -> None:
        totals = self.state.totals.model_dump()
        for name in ("used_l", "saved_l") if counts_litres else ():
            totals[name] = totals[name] or 0
        totals |= {name: totals[name] + more for name, more in work.totals.items() if totals[name] is not None}
        self.state = self.state.model_copy(update={"totals": JobTotals(**totals)})
        maps = ([json.dumps(one, separators=(",", ":")) for one in features] for features in (work.applied, work.weeds))
        for unsaved, lines in zip(self._unsaved.values(), (*maps, list(map(_valve_row, work.changes))), strict=True):
            room = _MOST_UNSAVED - len(unsaved)
            unsaved += map(str.encode, lines[:room])
            self.lost_lines += len(lines[room:])

    def keep_settings(self, sections: list[bool], conf: float | None) -> None:
        self.state = self.state.model_copy(update={"sections": sections, "conf": conf})

    def is_saved(self) -> bool:
        is_empty = not any(self.state.totals.model_dump(exclude={"name", "no_motion_s"}).values())
        is_as_saved = self.state == self._saved or (is_empty and self.state.sections is None)
        return is_as_saved and not any(self._unsaved.values())

    def save(self) -> None:
        state = self.state
        for file, unsaved in self._unsaved.items():
            for _ in range(len(unsaved) // MOST_AT_ONCE + 1):
                file.add(lines := unsaved[:MOST_AT_ONCE])
                del unsaved[: len(lines)]
        write_whole(self.folder / _TOTALS, state.model_dump_json(indent=2) + "\n")
        self._saved = state


class Jobs:
    """The job in hand, and earlier ones that are not yet on the disk."""

    def __init__(self, root: Path, has_valves: bool, name: str | None = None) -> None:
        self._root, self._has_valves = root, has_valves
        self._open: dict[str, Job] = {}
        self._lock, self._trouble = threading.Lock(), ""
        recent = self._mend_latest()
        self.current = recent if recent and not name else self.find(name or "")
        self.switch_to(self.current)

    def find(self, name: str) -> Job:
        """The job of that name, or a new one. No name gives a new one, named by the date."""
        if not (name := name.strip()):
            date = time.strftime("%Y-%m-%d %H.%M")
            names = (f"{date} ({number})" if number > 1 else date for number in itertools.count(1))
            name = next(one for one in names if one not in self._open and not (self._root / one).exists())
        if not _NAME.fullmatch(name):
            raise WeedsightError(
                "A job's name has up to 60 letters, digits, spaces and . , ' & ( ) + -. "
                "It starts with a letter or digit, and ends with one or a bracket."
            )
        job = self._open.get(name) or Job(self._root / name, self._has_valves)
        if job.state.has_valves != self._has_valves:
            raise WeedsightError(f"'{name}' was run {'without' if self._has_valves else 'with'} valves. Name another.")
        return job

    def switch_to(self, job: Job) -> None:
        with self._lock:
            self.current = self._open[job.folder.name] = job

    def problem(self) -> str | None:
        lost = "Part of this job's maps or log is lost; its totals are whole." if self.current.lost_lines else ""
        return f"{self._trouble} {lost}".strip() or None

    def is_saved(self) -> bool:
        return all(job.is_saved() for job in self._open.copy().values())

    def keep_saving(self, stopping: threading.Event) -> None:
        while not stopping.wait(_SAVE_S):
            self.save()
        self.save()

    def save(self) -> None:
        trouble = ""
        for name, job in self._open.copy().items():
            try:
                if not job.is_saved():
                    job.save()
            except OSError as error:
                trouble = f"The record cannot be saved in {self._root} ({error.strerror}). It is kept in memory."
            with self._lock:
                if job is not self.current and job.is_saved():
                    del self._open[name]
        self._trouble = trouble

    def _mend_latest(self) -> Job | None:
        """Gives the job too, if it is to be carried on."""
        with suppress(OSError):
            for latest in sorted(self._root.glob(f"*/{_TOTALS}"), key=lambda file: file.stat().st_mtime)[-1:]:
                is_recent = abs(time.time() - latest.stat().st_mtime) < _CARRY_ON_S
                try:
                    job = Job(latest.parent, self._has_valves)
                except WeedsightError as error:
                    log.warning("%s A new job is begun.", error)
                    return None
                for name in _MAPS:
                    with suppress(OSError):
                        if (file := GrowingMap(job.folder / name)).is_ours():
                            file.add([])
                return job if is_recent and job.state.has_valves == self._has_valves else None
        return None


def _valve_row(change: Change) -> str:
    """The valves are no digits, of which a spreadsheet would make a number."""
    unix_s = change.sent + time.time() - time.monotonic()
    return f"{unix_s:.3f},{change.sent:.6f},{1000 * (change.sent - change.planned):.3f},{picture_of(change.valves)}"
