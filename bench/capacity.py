"""How many cameras a device can serve."""

from collections.abc import Callable
from statistics import median

from bench.results import OVERLOADED, Capacity, Run, Trial
from edge_agent.api import Latency

CAMERA_FPS = 30


def find_capacity(runs_with: Callable[[int], list[Run]], most: int, limit_ms: float) -> Capacity:
    """Adds cameras one by one, until they are too many or `most` have been served."""
    trials: list[Trial] = []
    for cameras in range(1, most + 1):
        runs = runs_with(cameras)
        p99_ms = Latency.of([wait for run in runs for wait in run.answer_ms]).p99
        trials.append(Trial(cameras=cameras, p99_ms=p99_ms, shortfall=_shortfall(runs, p99_ms, limit_ms)))
        if trials[-1].shortfall:
            break
    return Capacity(limit_ms=limit_ms, trials=trials)


def _shortfall(runs: list[Run], p99_ms: float, limit_ms: float) -> str | None:
    if refused := sum(run.refused.get(OVERLOADED, 0) for run in runs):
        return f"{refused} frames were refused"
    if p99_ms > limit_ms:
        return "over the limit"
    # A short run may end before a slowly growing backlog has reached the limit.
    if median(map(_backlog_growth_ms, runs)) > 1000 / CAMERA_FPS / 2:
        return "a backlog grows"
    return None


def _backlog_growth_ms(run: Run) -> float:
    fifth = max(1, len(run.answer_ms) // 5)
    return median(run.answer_ms[-fifth:]) - median(run.answer_ms[:fifth])
