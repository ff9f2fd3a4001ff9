"""Times a line-up in interleaved rounds."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from statistics import median
from typing import Any

from bench.peers.contenders import Contender, Peer
from bench.peers.line_up import LineUp
from edge_agent.terminal import say

_FRAMES_PER_ROUND = 12
_LOAD_MS = 300
_SETTLE_SECONDS = 0.3  # for the last contender's threads to stop spinning

Row = dict[str, Any]


def race(
    line_up: LineUp, frames: dict[str, list[bytes]], rounds: int, score: Callable[[Contender], float | None]
) -> list[Row]:
    """`frames` are by size. The first size also gives the frames a second, and says which peer is the fastest."""
    everyone: list[Contender] = [*line_up.peers, *line_up.alternatives, *(ours for ours, _ in line_up.ours)]
    rounds_ms: dict[Contender, dict[str, list[float]]] = {one: defaultdict(list) for one in everyone}
    rates, usual = defaultdict(list), next(iter(frames))
    say(f"Timing {len(everyone)} set-ups in {rounds} interleaved rounds.")
    for number in range(rounds):
        shuffler = random.Random(number)
        drawn = {size: shuffler.choices(images, k=_FRAMES_PER_ROUND) for size, images in frames.items()}
        for one in shuffler.sample(everyone, len(everyone)):
            time.sleep(_SETTLE_SECONDS)
            for size, images in drawn.items():
                rounds_ms[one][size].append(one.latency_ms(images))
            # A peer has no queue, so it gets the better of one process and, if it has them, several.
            alone = 1000 / rounds_ms[one][usual][-1] if isinstance(one, Peer) else 0
            # Long enough for starting and ending together to be a small part of it.
            count = max(_FRAMES_PER_ROUND // 2, round(_LOAD_MS / rounds_ms[one][usual][-1]))
            rates[one].append(max(alone, one.frames_a_second(list(islice(cycle(drawn[usual]), count)))))

    rows = {
        one: {
            "name": one.name,
            "rounds_ms": rounds_ms[one],
            "frames_a_second": rates[one],
            "peak_memory_mb": one.peak_memory_mb(),
            "memory_under_load_mb": one.peak_memory_mb(under_load=True),
            "start_s": one.start_s,
        }
        for one in everyone
    }
    for ours, rival in line_up.ours:
        rows[ours]["against"] = _against(rows[ours], [rows[one] for one in ([rival] if rival else line_up.peers)])
    for one, row in rows.items():
        row["score"] = score(one)
    for ours, _ in line_up.ours:
        rows[ours]["as_accurate"] = _as_accurate(rows[ours], [rows[one] for one in everyone if isinstance(one, Peer)])
    return list(rows.values())


def _as_accurate(ours: Row, peers: Sequence[Row]) -> Row | None:
    """The fastest of all the peer's set-ups that score no lower than ours."""
    equals = [row for row in peers if None not in (row["score"], ours["score"]) and row["score"] >= ours["score"]]
    return _against(ours, equals) if equals else None


def _against(ours: Row, rivals: Sequence[Row]) -> Row:
    """Each speed is set against the rival that is best at it, and memory against the fastest."""

    def ratios(more: list[float], less: list[float]) -> list[float]:
        return [high / low for high, low in zip(more, less, strict=True)]

    fastest = {size: min(rivals, key=lambda row: median(row["rounds_ms"][size])) for size in ours["rounds_ms"]}
    usual = next(iter(fastest.values()))
    busiest = max(rivals, key=lambda row: median(row["frames_a_second"]))
    return {
        "name": usual["name"],
        "latency": {size: ratios(row["rounds_ms"][size], ours["rounds_ms"][size]) for size, row in fastest.items()},
        "frames_a_second": ratios(ours["frames_a_second"], busiest["frames_a_second"]),
        "memory_under_load": busiest["memory_under_load_mb"] / ours["memory_under_load_mb"],
        "memory": usual["peak_memory_mb"] / ours["peak_memory_mb"],
    }
