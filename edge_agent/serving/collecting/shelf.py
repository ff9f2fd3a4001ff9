"""A folder of collected frames, within a budget."""

import math
import shutil
from pathlib import Path
from typing import NamedTuple

from edge_agent.errors import WeedsightError
from edge_agent.support.files import write_whole

_SPARE_DISK_BYTES = 200 << 20  # for pushes, logs and the record of the work


class Kept(NamedTuple):
    file: Path
    bytes: int
    worth: float
    at: float  # in seconds


class Shelf:
    """What was in the folder before counts towards the budget, but is never deleted: it may have been labelled."""

    def __init__(self, folder: Path, budget_bytes: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._kept = folder, list[Kept]()
        self._room = budget_bytes - sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())

    def put(self, name: str, image: bytes, worth: float, at: float) -> None:
        """Makes room by dropping what is least worth keeping, which may be this frame itself."""
        used = sum(one.bytes for one in self._kept)
        room = min(self._room, used + shutil.disk_usage(self._folder).free - _SPARE_DISK_BYTES)
        if len(image) > room:
            raise WeedsightError(f"{self._folder} has used up --collect-mb, or its disk is nearly full.")
        new = Kept(self._folder / name, len(image), worth, at)
        self._kept.append(new)
        used += new.bytes
        while used > room:
            dropped = self._kept.pop(self._least_missed())
            dropped.file.unlink(missing_ok=True)
            used -= dropped.bytes
        if self._kept[-1] is new:
            write_whole(new.file, image)

    def _least_missed(self) -> int:
        """A frame counts for more the longer the stretch that it alone stands for, so the whole drive is kept."""
        times = [-math.inf, *(one.at for one in self._kept), math.inf]
        losses = [
            one.worth * min(one.at - before, after - one.at)
            for one, before, after in zip(self._kept, times, times[2:], strict=False)
        ]
        return losses.index(min(losses))
