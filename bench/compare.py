"""Differences between saved results. The run is the unit: frames within one are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, variance

import numpy as np

from bench.charts import Chart, Mark, Series
from bench.results import FROM_DUE, ROUND_TRIP, BenchResult
from bench.summary import describe_accuracy
from edge_agent.api import Latency
from edge_agent.errors import WeedsightError
from edge_agent.support.pages import render_page
from edge_agent.terminal import print_line, print_table

_GATED = (f"{ROUND_TRIP} mean", f"{ROUND_TRIP} p99")
_HEADER = ["ms", "before", "after", "change", "95% interval, ms", ""]
_METHOD = "Before and after are the figures of each result's own report. Intervals are by Welch's t over runs."

Named = tuple[str, BenchResult]


@dataclass(frozen=True)
class Difference:
    """One figure in two results."""

    name: str
    before: float
    after: float
    interval: tuple[float, float] | None  # 95%, of after - before; None with one run

    def is_slower_by(self, percent: float) -> bool:
        return self.interval is not None and self.interval[0] > self.before * percent / 100


class Comparison:
    """One result against the baseline."""

    def __init__(self, baseline: Named, other: Named) -> None:
        (first_name, before), (self.name, after) = baseline, other
        self.differences = differences(before, after)
        alike = _load(before) == _load(after)
        self.can_gate = alike and not after.error and self.differences[0].interval is not None
        self.title = f"{self.name} against {first_name}"
        self.notes = [f"{self.name} ({_about(after)})", f"against {first_name} ({_about(before)})"]
        if before.plan.with_spray_plan != after.plan.with_spray_plan:
            self.notes.append("Only one of them asked for a spray plan with each frame, which takes a little time.")
        if not alike:
            self.notes.append("These used different frames or a different pace, which by itself changes the times.")
        if before.accuracy and after.accuracy:
            self.notes.append(f"Before, {describe_accuracy(before)}. After, {describe_accuracy(after)}.")
        self.rows = [_row(one) for one in self.differences]

    def print(self) -> None:
        for note in self.notes:
            print_line(note)
        print_table(_HEADER, self.rows)


def differences(baseline: BenchResult, other: BenchResult) -> list[Difference]:
    figures = [(ROUND_TRIP, figure) for figure in ("mean", "p50", "p99")]
    figures += [(FROM_DUE, "p99")] if baseline.plan.fps and other.plan.fps else []
    figures += [(stage, "mean") for stage in ("decode", "infer", "post")]
    return [_difference(baseline, other, stage, figure) for stage, figure in figures]


def fail_if_slower(comparisons: Sequence[Comparison], percent: float) -> None:
    if not all(comparison.can_gate for comparison in comparisons):
        raise WeedsightError("--fail-over needs finished results of 2+ runs, on the same frames and pace.")
    regressions = [
        f"{comparison.name}: {one.name}"
        for comparison in comparisons
        for one in comparison.differences
        if one.name in _GATED and one.is_slower_by(percent)
    ]
    if regressions:
        raise WeedsightError(f"Slower by more than {percent:g}%, with 95% confidence: {'; '.join(regressions)}")


def render_comparison(named: Sequence[Named], comparisons: Sequence[Comparison]) -> str:
    shares, curves, runs = np.linspace(0, 100, 401), [], []
    for name, result in named:
        curves.append(Series(np.percentile(result.pooled_ms(ROUND_TRIP), shares, method="higher"), shares, name=name))
        p99s = _by_run(result, ROUND_TRIP, "p99")
        runs.append(Series(_by_run(result, ROUND_TRIP, "mean"), p99s, "points", name))
    charts = [
        Chart("Frames answered within a time", "round trip, ms", "% of frames", curves, [Mark("y", 99, "p99")]),
        Chart("Each run", "mean round trip, ms", "p99, ms", runs),
    ]
    tables = {f"{number}. {one.title}": [_HEADER, *one.rows] for number, one in enumerate(comparisons, 1)}
    notes = [*(note for one in comparisons for note in one.notes), _METHOD]
    return render_page("bench", tables, "compare.html", notes=notes, charts=charts)


def _difference(baseline: BenchResult, other: BenchResult, stage: str, figure: str) -> Difference:
    runs = [_by_run(result, stage, figure) for result in (baseline, other)]
    before, after = (
        fmean(by_run) if figure == "mean" else getattr(Latency.of(result.pooled_ms(stage)), figure)
        for result, by_run in zip((baseline, other), runs, strict=True)
    )
    if interval := _interval(*runs):
        # A percentile of all samples is not the mean of the runs' own: one bad run can make it. The interval
        # spans the same margin around both changes, so it gives a verdict only where they agree.
        shift = after - before - fmean(interval)
        interval = interval[0] + min(shift, 0), interval[1] + max(shift, 0)
    return Difference(f"{stage} {figure}", before, after, interval)


def _by_run(result: BenchResult, stage: str, figure: str) -> list[float]:
    runs = [run.samples_ms[stage] for run in result.runs]
    return [fmean(samples) if figure == "mean" else getattr(Latency.of(samples), figure) for samples in runs]


def _interval(before: list[float], after: list[float]) -> tuple[float, float] | None:
    if min(len(before), len(after)) < 2:
        return None
    if len(set(before)) == len(set(after)) == 1:
        return (after[0] - before[0],) * 2
    squared_errors = [variance(runs) / len(runs) for runs in (before, after)]
    total = sum(squared_errors)
    freedom = 1 / sum(
        (one / total) ** 2 / (len(runs) - 1) for one, runs in zip(squared_errors, (before, after), strict=True)
    )
    change, margin = fmean(after) - fmean(before), _t_for_95_percent(freedom) * total**0.5
    return change - margin, change + margin


def _t_for_95_percent(freedom: float) -> float:
    """SciPy would add 140 MB to each device for this. The angle atan(t / √freedom) has density cos ** (freedom - 1)."""
    edges = np.linspace(0, np.pi / 2, 20_001)
    mass = np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1))
    return float(np.sqrt(freedom) * np.tan(np.interp(0.95 * mass[-1], mass, edges[1:])))


def _load(result: BenchResult) -> tuple[object, ...]:
    return result.frames.digest, result.plan.fps, result.plan.cameras


def _about(result: BenchResult) -> str:
    model = result.agent.model
    return f"{result.agent.board.model}; {model.id} in {model.runtime} {model.precision}; {len(result.runs)} runs"


def _row(one: Difference) -> list[str]:
    figures = [
        one.name.replace("_", " "),
        f"{one.before:.2f}",
        f"{one.after:.2f}",
        f"{one.after / one.before - 1:+.1%}",
    ]
    if one.interval is None:
        return [*figures, "needs 2 runs", ""]
    low, high = one.interval
    return [*figures, f"{low:+.2f} to {high:+.2f}", "slower" if low > 0 else "faster" if high < 0 else "unclear"]
