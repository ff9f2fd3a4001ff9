"""The paper's figures, as SVG: the best of each arm, a curve per sweep, and the gain per class."""

import io
from collections.abc import Iterator

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from trainer.study.analysis import Record

_GREEN, _GREY = "#2c7a4b", "#7b857e"


def draw_figures(results: Record) -> dict[str, bytes]:
    # Class names are users' text, and may hold dollar signs.
    with matplotlib.rc_context({"text.parse_math": False, "svg.hashsalt": "weedsight"}):
        return {title: _as_svg(axes) for title, axes in _figures(results)}


def _figures(results: Record) -> Iterator[tuple[str, Axes]]:
    rows = results["settings"]
    chosen, baseline = [row for row in rows if row["chosen"]], next(row for row in rows if row["is_baseline"])
    yield "Teacher, baseline and best students", _overview(chosen, results["teacher"])
    for best in chosen:
        for key, value in best["swept"].items():
            if isinstance(value, int | float):
                # Any other swept setting stays at its chosen value.
                line = [
                    row for row in rows if row["arm"] == best["arm"] and {**row["swept"], key: value} == best["swept"]
                ]
                yield f"{best['arm']}: mAP50 against {key}", _sweep(line, key, baseline)
    if students := [row for row in chosen if row is not baseline]:
        yield "Relative gain in AP50 per class", _class_gains(students, baseline)


def _overview(chosen: list[Record], teacher: Record | None) -> Axes:
    axes, (means, deviations) = _new_axes("test mAP50"), _ap50(chosen)
    names = [row["setting"].replace(" ", "\n") for row in chosen]
    colours = [_GREY if row["is_baseline"] else _GREEN for row in chosen]
    axes.bar_label(axes.bar(names, means, yerr=deviations, capsize=4, color=colours), fmt="%.3f")
    if teacher:
        axes.bar_label(axes.bar(["teacher"], [teacher["test"]["mean"]["ap50"]], color="#33507a"), fmt="%.3f")
    axes.margins(y=0.1)
    return axes


def _sweep(rows: list[Record], key: str, baseline: Record) -> Axes:
    rows = sorted(rows, key=lambda row: row["swept"][key])
    axes, values = _new_axes("test mAP50, ±1 sd"), [row["swept"][key] for row in rows]
    for line, colour, label in ((rows, _GREEN, rows[0]["arm"]), ([baseline] * len(rows), _GREY, "baseline")):
        means, deviations = _ap50(line)
        axes.plot(values, means, "o-" if line is rows else "--", color=colour, label=label)
        axes.fill_between(values, means - deviations, means + deviations, color=colour, alpha=0.2, linewidth=0)
    axes.set_xticks(values, [f"{value:g}" for value in values])
    axes.set_xlabel(key)
    axes.legend()
    return axes


def _class_gains(students: list[Record], baseline: Record) -> Axes:
    axes, width = _new_axes("% over the baseline"), 0.8 / len(students)
    before = {name: scores["ap50"]["mean"] for name, scores in baseline["classes"].items()}
    for index, row in enumerate(students):
        gains = [
            100 * (row["classes"][name]["ap50"]["mean"] / was - 1) if was else np.nan for name, was in before.items()
        ]
        axes.bar(np.arange(len(before)) - 0.4 + (index + 0.5) * width, gains, width, label=row["setting"])
    axes.set_xticks(range(len(before)), list(before))
    axes.axhline(0, color="black", linewidth=0.8)
    axes.legend()
    return axes


def _ap50(rows: list[Record]) -> np.ndarray:
    return np.array([[row["mean"]["ap50"][part] or 0 for row in rows] for part in ("mean", "sd")])


def _new_axes(y_label: str) -> Axes:
    return Figure(figsize=(7.5, 3.4), layout="constrained").add_subplot(ylabel=y_label)


def _as_svg(axes: Axes) -> bytes:
    figure, file = axes.get_figure(root=True), io.BytesIO()
    assert figure
    figure.savefig(file, format="svg", metadata={"Date": None})
    return file.getvalue()
