"""Charts for the HTML reports, laid out here and drawn by templates/charts.html. A device needs no plotting library.

Places are percentages of the plot, so that a chart fits any screen while its text keeps its size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

_COLOURS = ("#1d7a45", "#c2500f", "#2563b8", "#8a3fb0", "#77650a", "#b8286b")


@dataclass(frozen=True)
class Series:
    """Values that are drawn in one colour."""

    xs: ArrayLike
    ys: ArrayLike
    style: Literal["line", "area", "points"] = "line"
    name: str = ""  # for the key
    labels: Sequence[str] = ()  # one beside each point


class Mark(NamedTuple):
    """A dashed line across the plot."""

    axis: Literal["x", "y"]
    at: float
    label: str = ""


class Drawn(NamedTuple):
    series: Series
    colour: str
    places: list[tuple[float, float]]


class Axis:
    """Round ticks that span some values."""

    def __init__(self, label: str, values: ArrayLike, is_upright: bool = False) -> None:
        numbers = np.asarray(values, float)
        rough = (np.ptp(numbers) or 1) / 5
        step = min(size for size in np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(rough)) if size >= rough)
        first = np.floor(numbers.min() / step)
        self._ticks = np.arange(first, max(np.ceil(numbers.max() / step), first + 1) + 1) * step
        self.label, self._ends = label, [100, 0] if is_upright else [0, 100]

    def place(self, values: ArrayLike) -> NDArray[np.float64]:
        return np.round(np.interp(np.asarray(values, float), self._ticks[[0, -1]], self._ends), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return [(float(self.place(tick)), f"{tick:g}") for tick in self._ticks]


class Chart:
    """Series and marks on one pair of axes."""

    def __init__(
        self, title: str, x_label: str, y_label: str, series: Sequence[Series], marks: Sequence[Mark] = ()
    ) -> None:
        self.title = title
        xs, ys = ([mark.at for mark in marks if mark.axis == axis] for axis in "xy")
        self.x = Axis(x_label, np.hstack([xs, *(one.xs for one in series)]))
        self.y = Axis(y_label, np.hstack([ys, *(one.ys for one in series)]), is_upright=True)
        self.marks = [mark._replace(at=float(getattr(self, mark.axis).place(mark.at))) for mark in marks]
        self.drawn = [
            Drawn(
                one,
                _COLOURS[number % len(_COLOURS)],
                list(zip(self.x.place(one.xs).tolist(), self.y.place(one.ys).tolist(), strict=True)),
            )
            for number, one in enumerate(series)
        ]
