"""The layers that turn features into box edges, computed only at the cells that hold a plant.

In the network they would run on every cell, and take a fifth of its time.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from edge_agent.imaging.geometry import Floats

FEATURES = "features"  # how a graph names the outputs that the branch reads, before the level's number

Indices = NDArray[np.intp]
Activation = Literal["silu", "relu", "none"]

_ACTIVATIONS: dict[str, Callable[[Floats], Floats]] = {
    "silu": lambda values: values * (0.5 + 0.5 * np.tanh(0.5 * values)),  # with exp, it could overflow
    "relu": lambda values: np.maximum(values, 0),
    "none": lambda values: values,
}


@dataclass(frozen=True)
class Layer:
    weight: Floats  # (side, side, inputs, outputs)
    bias: Floats
    activation: Activation

    def apply(self, values: Floats, rows_read: Indices | None) -> Floats:
        """`values` has a row per cell. Each result reads the rows in a row of `rows_read`, or else just its own."""
        if rows_read is not None:
            values = values.take(rows_read, axis=0).reshape(len(rows_read), -1)
        return _ACTIVATIONS[self.activation](values @ self.weight.reshape(-1, len(self.bias)) + self.bias)


@dataclass(frozen=True)
class BoxBranch:
    levels: Sequence[Sequence[Layer]]

    def edge_logits(self, level: int, features: Floats, cells: Indices) -> Floats:
        """(4 x bins, cells) from (channels, h, w), for at least one cell. Cells are numbered row by row."""
        channels, height, width = features.shape
        outside, steps = height * width, []  # one number stands for all cells beyond the edge, which hold zeros
        for layer in reversed(self.levels[level]):
            rows_read = None
            if (side := len(layer.weight)) > 1:
                read, is_read = _neighbours(height, width, side).take(cells, axis=0), np.zeros(outside + 1, np.bool_)
                is_read[read] = is_read[outside] = True
                cells, row_of = is_read.nonzero()[0], np.empty(outside + 1, np.intp)
                row_of[cells] = np.arange(len(cells))
                rows_read = row_of.take(read)
            steps.append((layer, rows_read))
        values = features.reshape(channels, outside).T[np.minimum(cells, outside - 1)]
        for layer, rows_read in reversed(steps):
            if rows_read is not None:
                values[-1] = 0  # the last row is that of `outside`
            values = layer.apply(values, rows_read)
        return values.T

    def save(self, path: Path) -> None:
        arrays: dict[str, NDArray[np.generic]] = {
            "activations": np.array([[layer.activation for layer in layers] for layers in self.levels])
        }
        for level, layers in enumerate(self.levels):
            for depth, layer in enumerate(layers):
                arrays |= {f"weight{level}.{depth}": layer.weight, f"bias{level}.{depth}": layer.bias}
        np.savez_compressed(path, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, path: Path) -> "BoxBranch":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(
                [
                    [
                        Layer(arrays[f"weight{level}.{depth}"], arrays[f"bias{level}.{depth}"], activation)
                        for depth, activation in enumerate(activations)
                    ]
                    for level, activations in enumerate(arrays["activations"].tolist())
                ]
            )


@lru_cache(maxsize=32)
def _neighbours(height: int, width: int, side: int) -> Indices:
    """For each cell, the square of cells around it. A last row is for the number that stands for all outside."""
    outside = height * width
    numbers = np.pad(np.arange(outside).reshape(height, width), side // 2, constant_values=outside)
    squares = np.lib.stride_tricks.sliding_window_view(numbers, (side, side)).reshape(outside, -1)
    return np.vstack([squares, np.full(side * side, outside)])
