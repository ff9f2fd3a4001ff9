"""Sets of time intervals, each a (start, end) pair."""

from bisect import bisect_right
from collections.abc import Iterable

Interval = tuple[float, float]


def merged(intervals: Iterable[Interval]) -> list[Interval]:
    """In order, with those that touch or overlap joined."""
    result: list[Interval] = []
    for start, end in sorted(intervals):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def without(intervals: Iterable[Interval], cuts: list[Interval]) -> list[Interval]:
    """What `cuts`, which must be merged, leave of `intervals`."""
    result = []
    for start, end in intervals:
        for cut_start, cut_end in cuts[bisect_right(cuts, start, key=lambda cut: cut[1]) :]:
            if cut_start >= end:
                break
            if cut_start > start:
                result.append((start, cut_start))
            start = cut_end
        if start < end:
            result.append((start, end))
    return result


def common(intervals: list[Interval], others: list[Interval]) -> list[Interval]:
    """What lies in both. Each must be merged."""
    return without(intervals, without(intervals, others))
