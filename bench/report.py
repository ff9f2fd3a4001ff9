"""One result as an HTML page."""

from itertools import accumulate
from statistics import fmean

import numpy as np

from bench.charts import Chart, Mark, Series
from bench.results import ROUND_TRIP, BenchResult
from bench.summary import summarise
from edge_agent.api import Latency
from edge_agent.support.pages import render_page

_MOST_POINTS = 400
_MOST_RUNS_NAMED = 10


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
    p99 = Latency.of(waits).p99
    p99_mark = Mark("x", p99, f"p99 {p99:.2f} ms")
    run_ends = [
        Mark("x", end, str(number) if len(result.runs) <= _MOST_RUNS_NAMED else "")
        for number, end in enumerate(starts[1:], 1)
    ]
    histogram = Series(np.repeat(edges, 2), [0, *np.repeat(counts, 2), 0], "area")
    worst = Series(*np.transpose([group.max(axis=1) for group in groups]))
    time_label = "s; each upright line ends a run"
    charts = [
        Chart("Latency distribution", "ms", "frames", [histogram], [p99_mark]),
        Chart(
            "Latency over time",
            time_label,
            "ms; the worst, where frames share a point",
            [worst],
            [*run_ends, p99_mark._replace(axis="y")],
        ),
        *([Chart("Temperature over time", time_label, "°C", [Series(*np.transpose(heat))], run_ends)] if heat else []),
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
