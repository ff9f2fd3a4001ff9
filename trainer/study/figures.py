"""The paper's figures, as SVG: the best of each arm, a curve per sweep, and the gain per class."""

import numpy as np
from matplotlib.axes import Axes

from trainer.pictures import Drawings, new_axes, render
from trainer.study.analysis import Record
from trainer.study.measures import MEASURES, Measures

_GREEN, _GREY = "#2c7a4b", "#7b857e"


def draw_figures(results: Record) -> dict[str, bytes]:
    return render(lambda: _figures(results), "svg")


def _figures(results: Record) -> Drawings:
    rows, measures = results["settings"], MEASURES[results["task"]]
    chosen, baseline = [row for row in rows if row["chosen"]], next(row for row in rows if row["is_baseline"])
    yield "The best setting of each arm", _overview(chosen, results["teacher"], measures)
    for best in chosen:
        for key, value in best["swept"].items():
            if isinstance(value, int | float):
                # Any other swept setting stays at its chosen value.
                line = [
                    row for row in rows if row["arm"] == best["arm"] and {**row["swept"], key: value} == best["swept"]
                ]
                yield f"{best['arm']}: {measures.title} against {key}", _sweep(line, key, baseline, measures)
    if students := [row for row in chosen if row is not baseline]:
        yield (
            f"Relative gain in {measures.per_class[measures.class_headline]} per class",
            _class_gains(students, baseline, measures.class_headline),
        )


def _overview(chosen: list[Record], teacher: Record | None, measures: Measures) -> Axes:
    axes, (means, deviations) = new_axes(f"test {measures.title}"), _headlines(chosen, measures)
    names = [row["setting"].replace(" ", "\n") for row in chosen]
    colours = [_GREY if row["is_baseline"] else _GREEN for row in chosen]
    axes.bar_label(axes.bar(names, means, yerr=deviations, capsize=4, color=colours), fmt="%.3f")
    if teacher:
        axes.bar_label(
            axes.bar(["teacher"], [measures.of(teacher["test"])[measures.headline]], color="#33507a"), fmt="%.3f"
        )
    axes.margins(y=0.1)
    return axes


def _sweep(rows: list[Record], key: str, baseline: Record, measures: Measures) -> Axes:
    rows = sorted(rows, key=lambda row: row["swept"][key])
    axes, values = new_axes(f"test {measures.title}, ±1 sd"), [row["swept"][key] for row in rows]
    for line, colour, label in ((rows, _GREEN, rows[0]["arm"]), ([baseline] * len(rows), _GREY, "baseline")):
        means, deviations = _headlines(line, measures)
        axes.plot(values, means, "o-" if line is rows else "--", color=colour, label=label)
        axes.fill_between(values, means - deviations, means + deviations, color=colour, alpha=0.2, linewidth=0)
    axes.set_xticks(values, [f"{value:g}" for value in values])
    axes.set_xlabel(key)
    axes.legend()
    return axes


def _class_gains(students: list[Record], baseline: Record, metric: str) -> Axes:
    axes, width = new_axes("% over the baseline"), 0.8 / len(students)
    before = {name: scores[metric]["mean"] for name, scores in baseline["classes"].items()}
    for index, row in enumerate(students):
        gains = [
            100 * (row["classes"][name][metric]["mean"] / was - 1) if was else np.nan for name, was in before.items()
        ]
        axes.bar(np.arange(len(before)) - 0.4 + (index + 0.5) * width, gains, width, label=row["setting"])
    axes.set_xticks(range(len(before)), list(before))
    axes.axhline(0, color="black", linewidth=0.8)
    axes.legend()
    return axes


def _headlines(rows: list[Record], measures: Measures) -> np.ndarray:
    return np.array([[row["mean"][measures.headline][part] or 0 for row in rows] for part in ("mean", "sd")])
