"""The HTML report: one file, with its charts drawn in SVG so that a device needs no plotting library."""

from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

import numpy as np
from numpy.typing import ArrayLike

from bench.results import ROUND_TRIP, BenchResult
from bench.summary import summarise
from edge_agent.support.pages import render_page

_PLOT_WIDTH, _PLOT_HEIGHT = 640, 200
_MOST_POINTS = 400


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    points: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    filled: bool


def render_report(result: BenchResult) -> str:
    starts = list(accumulate((run.seconds for run in result.runs), initial=0.0))
    timeline = list(zip(starts, result.runs, strict=False))
    sent = [start + at for start, run in timeline for at in run.sent_s]
    heat = [
        (start + one.at_s, one.temperature_c)
        for start, run in timeline
        for one in run.readings
        if one.temperature_c is not None
    ]
    waits = [wait for run in result.runs for wait in run.answer_ms]
    counts, edges = np.histogram(waits, bins=60)
    groups = np.array_split(np.array([sent, waits]), min(_MOST_POINTS, len(sent)), axis=1)
    charts = [
        _chart("Latency distribution (frames)", "ms", np.repeat(edges, 2), [0, *np.repeat(counts, 2), 0], filled=True),
        _chart(
            "Latency over time (ms; the worst, where frames share a point)",
            "s",
            *np.transpose([group.max(axis=1) for group in groups]),
        ),
        *([_chart("Temperature over time (°C)", "s", *np.transpose(heat))] if heat else []),
    ]
    stages = {stage: fmean(result.pooled_ms(stage)) for stage in ("queue", "decode", "infer", "post")}
    stages["HTTP and the rest"] = fmean(result.pooled_ms(ROUND_TRIP)) - sum(stages.values())
    summary = summarise(result)
    return render_page(
        "bench",
        summary.tables,
        result=result,
        notes=summary.notes,
        charts=charts,
        stages=stages,
        has_temperature=bool(heat),
    )


def _chart(title: str, x_label: str, xs: ArrayLike, ys: ArrayLike, filled: bool = False) -> Chart:
    (x, x_ticks), (y, y_ticks) = _axis(xs, 0, _PLOT_WIDTH), _axis(ys, _PLOT_HEIGHT, 0)
    return Chart(
        title, x_label, " ".join(f"{a:.1f},{b:.1f}" for a, b in zip(x, y, strict=True)), x_ticks, y_ticks, filled
    )


def _axis(values: ArrayLike, first: int, last: int) -> tuple[list[float], list[tuple[float, str]]]:
    """The values' places between two pixel positions, and round ticks that span them."""
    numbers = np.asarray(values, float)
    rough = (np.ptp(numbers) or 1) / 5
    step = min(size for size in np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(rough)) if size >= rough)
    ticks = np.arange(np.floor(numbers.min() / step), np.floor(numbers.max() / step) + 2) * step
    places = np.linspace(first, last, len(ticks))
    return np.interp(numbers, ticks, places).tolist(), [
        (place, f"{tick:g}") for place, tick in zip(places.tolist(), ticks, strict=True)
    ]
