"""Scores as files: their JSON, and a detector's page or a classifier's ROC curves and confusion matrix."""

import io
import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from edge_agent.support.files import staged

Drawings = Iterable[tuple[str, Axes]]


def new_axes(y_label: str, size: tuple[float, float] = (7.5, 3.4)) -> Axes:
    return Figure(figsize=size, dpi=130, layout="constrained").add_subplot(ylabel=y_label)


def render(draw: Callable[[], Drawings], file_format: str) -> dict[str, bytes]:
    pictures = {}
    # Class names are users' text, and may hold dollar signs.
    with matplotlib.rc_context({"text.parse_math": False, "svg.hashsalt": "weedsight"}):
        for title, axes in draw():
            figure, file = axes.get_figure(root=True), io.BytesIO()
            assert figure
            figure.savefig(file, format=file_format, metadata={"Date": None})
            pictures[title] = file.getvalue()
    return pictures


def write_scores(scores: dict[str, Any], out: Path, page: str | None = None) -> None:
    with staged(out) as folder:
        folder.mkdir()
        (folder / "scores.json").write_text(json.dumps(scores, indent=1))
        if page:
            (folder / "report.html").write_text(page, encoding="utf-8")
        if "confusion" in scores:
            for name, picture in render(
                lambda: [("roc", _roc(scores)), ("confusion", _confusion(scores))], "png"
            ).items():
                (folder / f"{name}.png").write_bytes(picture)


def _roc(scores: dict[str, Any]) -> Axes:
    axes, labels = new_axes("true positive rate", (6, 5.5)), []
    for curves, style, kind in ((scores["roc"], "-", ""), (scores["mean_roc"], ":", " mean")):
        for name, curve in curves.items():
            axes.plot(curve["false_positive_rate"], curve["true_positive_rate"], style)
            labels.append(f"{name}{kind}, AUC {curve['auc']:.3f}")
    axes.set_xlabel("false positive rate")
    axes.legend(axes.lines, labels, loc="lower right")
    return axes


def _confusion(scores: dict[str, Any]) -> Axes:
    names, counts = scores["names"], np.array(scores["confusion"])
    axes = new_axes("truth", (4 + 0.4 * len(names),) * 2)
    axes.imshow(counts, cmap="Greens")
    axes.set_xticks(range(len(names)), names, rotation=30, ha="right")
    axes.set_yticks(range(len(names)), names)
    axes.set_xlabel("answer")
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if count > counts.max() / 2 else "black"
        axes.text(column, row, str(count), ha="center", va="center", color=colour)
    return axes
