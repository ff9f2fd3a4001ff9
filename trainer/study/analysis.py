"""Means over seeds, and paired tests against the baseline. Settings are chosen on val, and reported on test."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev
from typing import Any

import numpy as np
from scipy import stats

from trainer.study.measures import Measures

Record = dict[str, Any]


def analyse(records: Sequence[Record], measures: Measures) -> list[Record]:
    """A row per setting. The first record's arm is the baseline."""
    by_setting = defaultdict(list)
    for record in records:
        by_setting[record["setting"]].append(record)
    rows = [_summarise(sorted(runs, key=lambda run: run["seed"]), measures) for runs in by_setting.values()]
    for row in rows:
        rivals = [other for other in rows if other["arm"] == row["arm"]]
        row["chosen"] = row is max(rivals, key=lambda other: other["val"]["mean"])
    baseline = next(row for row in rows if row["chosen"] and row["arm"] == rows[0]["arm"])
    for row in rows:
        row["is_baseline"] = row is baseline
        row["against_baseline"] = (
            None
            if row is baseline
            else {
                metric: paired_tests(row["mean"][metric]["values"], baseline["mean"][metric]["values"])
                for metric in measures.tested
            }
        )
    return rows


def paired_tests(treated: Sequence[float], baseline: Sequence[float]) -> Record:
    """Two-sided, over seeds. With one seed, or gains that do not vary, there is no test."""
    gains = np.subtract(treated, baseline)
    if np.ptp(gains) < 1e-12:
        return {"gain": float(gains.mean()), "interval_95": None, "t_test_p": None, "wilcoxon_p": None}
    t_test = stats.ttest_rel(treated, baseline)
    return {
        "gain": float(gains.mean()),
        "interval_95": [float(bound) for bound in t_test.confidence_interval()],
        "t_test_p": float(t_test.pvalue),
        "wilcoxon_p": float(stats.wilcoxon(gains).pvalue),
    }


def corrected(p_values: Sequence[float]) -> list[float]:
    """By Holm's method, for having made all of these comparisons."""
    order = np.argsort(p_values)
    stepped = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return [min(1.0, float(stepped[rank])) for rank in np.argsort(order)]


def _summarise(runs: list[Record], measures: Measures) -> Record:
    def over_seeds(scores: list[Record], metrics: Iterable[str]) -> Record:
        return {metric: _spread([score[metric] for score in scores]) for metric in metrics}

    first = runs[0]
    return {
        **{key: first[key] for key in ("setting", "arm", "swept")},
        "seeds": [run["seed"] for run in runs],
        "val": _spread([measures.of(run["val"])[measures.headline] for run in runs]),
        "mean": over_seeds([measures.of(run["test"]) for run in runs], measures.overall),
        "classes": {
            name: over_seeds([run["test"]["classes"][name] for run in runs], measures.per_class)
            for name in first["test"].get("in_mean", first["test"]["classes"])
        },
    }


def _spread(values: list[float]) -> Record:
    return {"mean": fmean(values), "sd": stdev(values) if len(values) > 1 else None, "values": values}
