"""A race's result as tables, and as a page with latency against accuracy."""

from statistics import median
from typing import Any

from bench.charts import Chart, Series
from bench.peers.contenders import CLIENTS
from bench.peers.race import Row
from bench.summary import Summary
from edge_agent.support.pages import render_page


def summarise_race(result: dict[str, Any]) -> Summary:
    rows, board = result["rows"], result["board"]
    sizes, ours = list(rows[0]["rounds_ms"]), [row for row in rows if "against" in row]
    notes = [
        f"{board['model']}, {board['cores']} cores; frames from {result['frames']['source']}",
        f"Medians of rounds. Frames a second, and memory under load, are with {CLIENTS} clients.",
    ]
    speeds = [f"speed, {size}" for size in sizes]
    tables = {
        "Everyone": [
            ["set-up", *(f"ms, {size}" for size in sizes), "frames/s", result["measure"], "peak MB", "start s"],
            *map(_figures, rows),
        ],
        "Against the same input size": [
            ["ours", "against", *speeds, "frames/s", "less memory", "under load"],
            *(_ratios(row) for row in ours),
        ],
    }
    if equals := [row for row in ours if row["as_accurate"]]:
        tables["Against the fastest that is as accurate"] = [
            ["ours", "the fastest as accurate", *speeds],
            *([row["name"], *_speeds(row["as_accurate"])] for row in equals),
        ]
    return Summary(notes, tables)


def render_race(result: dict[str, Any]) -> str:
    summary, scored = summarise_race(result), [row for row in result["rows"] if row["score"] is not None]
    series = [
        Series(
            [median(next(iter(row["rounds_ms"].values()))) for row in rows],
            [row["score"] for row in rows],
            "points",
            side,
            [row["name"].partition(" ")[2] for row in rows],
        )
        for side, is_ours in (("Weedsight, over HTTP", True), ("The peer, in process", False))
        if (rows := [row for row in scored if ("against" in row) == is_ours])
    ]
    charts = [Chart("Accuracy against latency", "ms", result["measure"], series)] if series else []
    return render_page("bench", summary.tables, "race.html", notes=summary.notes, charts=charts)


def _figures(row: Row) -> list[str]:
    return [
        row["name"],
        *(f"{median(times):.1f}" for times in (*row["rounds_ms"].values(), row["frames_a_second"])),
        "" if row["score"] is None else f"{row['score']:.3f}",
        f"{row['peak_memory_mb']:.0f}",
        f"{row['start_s']:.1f}",
    ]


def _ratios(row: Row) -> list[str]:
    against = row["against"]
    memory = (f"{against[name]:.1f}x" for name in ("memory", "memory_under_load"))
    return [row["name"], *_speeds(against), _spread(against["frames_a_second"]), *memory]


def _speeds(against: Row) -> list[str]:
    return [against["name"], *map(_spread, against["latency"].values())]


def _spread(ratios: list[float]) -> str:
    return f"{median(ratios):.2f}x ({min(ratios):.2f}-{max(ratios):.2f})"
