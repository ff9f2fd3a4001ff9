"""Frames that wait for the model. Each camera has a line, and the lines take turns."""

import asyncio
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from edge_agent.errors import WeedsightError

Place = TypeVar("Place")


class UnavailableError(WeedsightError):
    """The frame was not looked at; a later one may be."""


@dataclass(frozen=True)
class OwnCamera:
    """The line of one of the agent's own cameras. It never holds more than one frame, so no limit applies to it."""

    name: str


class FairQueue(Generic[Place]):
    """Hands out places in the model, so that no camera's frames can crowd out another's."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._lines: dict[Hashable, deque[asyncio.Future[Place]]] = {}  # none is empty; the first is next

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def check_room(self, line: Hashable) -> None:
        self._to_push_out(line)

    def join(self, line: Hashable) -> asyncio.Future[Place]:
        if pushed_out := self._to_push_out(line):
            self.turn_away(pushed_out, self._overloaded())
        turn: asyncio.Future[Place] = asyncio.get_running_loop().create_future()
        self._lines.setdefault(line, deque()).append(turn)
        return turn

    def next_turn(self) -> asyncio.Future[Place]:
        line = next(iter(self._lines))
        turns = self._lines.pop(line)
        if len(turns) > 1:
            self._lines[line] = turns  # at the back
        return turns.popleft()

    def leave(self, turn: asyncio.Future[Place]) -> None:
        for turns in self._lines.values():
            if turn in turns:
                turns.remove(turn)
        self._lines = {line: turns for line, turns in self._lines.items() if turns}

    def turn_away(self, turn: asyncio.Future[Place], error: WeedsightError) -> None:
        self.leave(turn)
        if not turn.done():
            turn.set_exception(error)

    def turn_all_away(self, reason: str) -> None:
        while self._lines:
            self.turn_away(self.next_turn(), UnavailableError(reason))

    def _to_push_out(self, line: Hashable) -> asyncio.Future[Place] | None:
        """In a full queue, a frame takes the place of the oldest in a longer line, or else is refused."""
        limited = [turns for name, turns in self._lines.items() if not isinstance(name, OwnCamera)]
        if isinstance(line, OwnCamera) or sum(map(len, limited)) < self._limit:
            return None
        longest = max(limited, key=len, default=None)
        if not longest or len(longest) <= len(self._lines.get(line, ())) + 1:
            raise self._overloaded()
        return longest[0]

    def _overloaded(self) -> UnavailableError:
        return UnavailableError(f"Overloaded: {self._limit} frames are already waiting.")
