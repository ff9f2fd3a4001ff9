"""Differences between saved results. The run is the unit: frames within one are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, variance

import numpy as np

from bench.results import ROUND_TRIP, BenchResult
from bench.summary import describe_accuracy
from edge_agent.api import Latency
from edge_agent.errors import WeedsightError
from edge_agent.terminal import print_line, print_table

_GATED = (f"{ROUND_TRIP} mean", f"{ROUND_TRIP} p99")


@dataclass(frozen=True)
class Difference:
    name: str
    before: float
    after: float
    interval: tuple[float, float] | None  # 95%, by Welch's t, of after - before; None with one run

    def is_slower_by(self, percent: float) -> bool:
        return self.interval is not None and self.interval[0] > self.before * percent / 100


def differences(baseline: BenchResult, other: BenchResult) -> list[Difference]:
    figures = [(ROUND_TRIP, figure) for figure in ("mean", "p50", "p99")]
    figures += [(stage, "mean") for stage in ("decode", "infer", "post")]
    found = []
    for stage, figure in figures:
        before, after = (
            [getattr(Latency.of(run.samples_ms[stage]), figure) for run in one.runs] for one in (baseline, other)
        )
        found.append(Difference(f"{stage} {figure}", fmean(before), fmean(after), _interval(before, after)))
    return found


def compare(named: Sequence[tuple[str, BenchResult]], fail_over: float | None) -> None:
    (first_name, baseline), regressions = named[0], []
    for name, other in named[1:]:
        print_line(f"{name} ({_about(other)})\nagainst {first_name} ({_about(baseline)})")
        alike = (other.frames.digest, other.plan.fps) == (baseline.frames.digest, baseline.plan.fps)
        if not alike:
            print_line("These used different frames or a different pace, which by itself changes the times.")
        found = differences(baseline, other)
        print_table(["ms", "before", "after", "change", "95% interval, ms", ""], map(_row, found))
        if baseline.accuracy and other.accuracy:
            print_line(f"Before, {describe_accuracy(baseline)}. After, {describe_accuracy(other)}.")
        if fail_over is not None:
            if not alike or other.error or found[0].interval is None:
                raise WeedsightError("--fail-over needs finished results of 2+ runs, on the same frames and pace.")
            regressions += [
                f"{name}: {one.name}" for one in found if one.name in _GATED and one.is_slower_by(fail_over)
            ]
    if regressions:
        raise WeedsightError(f"Slower by more than {fail_over:g}%, with 95% confidence: {'; '.join(regressions)}")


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
