"""Times a line-up in interleaved rounds, and reports it."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

from bench.peers.contenders import CLIENTS, Contender
from bench.peers.line_up import LineUp
from edge_agent.terminal import print_line, print_table, say

_FRAMES_PER_ROUND = 12
_SETTLE_SECONDS = 0.3  # for the last contender's threads to stop spinning

Row = dict[str, Any]


def race(
    line_up: LineUp, frames: dict[str, list[bytes]], rounds: int, score: Callable[[Contender], float | None]
) -> list[Row]:
    """`frames` are by size. The first size also gives the frames a second, and says which peer is the fastest."""
    everyone: list[Contender] = [*line_up.peers, *(ours for ours, _ in line_up.ours)]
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
            alone = 1000 / rounds_ms[one][usual][-1] if one in line_up.peers else 0
            rates[one].append(max(alone, one.frames_a_second(drawn[usual][: _FRAMES_PER_ROUND // 2])))

    rows = {
        one: {
            "name": one.name,
            "rounds_ms": rounds_ms[one],
            "frames_a_second": rates[one],
            "peak_memory_mb": one.peak_memory_mb(),
            "start_s": one.start_s,
        }
        for one in everyone
    }
    for ours, rival in line_up.ours:
        rows[ours]["against"] = _against(rows[ours], [rows[one] for one in ([rival] if rival else line_up.peers)])
    return [row | {"score": score(one)} for one, row in rows.items()]


def _against(ours: Row, rivals: Sequence[Row]) -> Row:
    """Each speed is set against the rival that is best at it, and memory against the fastest."""

    def ratios(more: list[float], less: list[float]) -> list[float]:
        return [high / low for high, low in zip(more, less, strict=True)]

    fastest = {size: min(rivals, key=lambda row: median(row["rounds_ms"][size])) for size in ours["rounds_ms"]}
    usual = next(iter(fastest.values()))
    return {
        "name": usual["name"],
        "latency": {size: ratios(row["rounds_ms"][size], ours["rounds_ms"][size]) for size, row in fastest.items()},
        "frames_a_second": ratios(ours["frames_a_second"], max((row["frames_a_second"] for row in rivals), key=median)),
        "memory": usual["peak_memory_mb"] / ours["peak_memory_mb"],
    }


def print_race(rows: list[Row], measure: str) -> None:
    def spread(ratios: list[float]) -> str:
        return f"{median(ratios):.2f}x ({min(ratios):.2f}-{max(ratios):.2f})"

    sizes = list(rows[0]["rounds_ms"])
    print_line(f"Medians of rounds. Frames a second are with {CLIENTS} clients.")
    print_table(
        ["set-up", *(f"ms, {size}" for size in sizes), "frames/s", measure, "peak MB", "start s"],
        [
            [
                row["name"],
                *(f"{median(times):.1f}" for times in (*row["rounds_ms"].values(), row["frames_a_second"])),
                "" if row["score"] is None else f"{row['score']:.3f}",
                f"{row['peak_memory_mb']:.0f}",
                f"{row['start_s']:.1f}",
            ]
            for row in rows
        ],
    )
    print_table(
        ["ours", "against", *(f"speed, {size}" for size in sizes), "frames/s", "less memory"],
        [
            [
                row["name"],
                against["name"],
                *map(spread, (*against["latency"].values(), against["frames_a_second"])),
                f"{against['memory']:.1f}x",
            ]
            for row in rows
            if (against := row.get("against"))
        ],
    )
