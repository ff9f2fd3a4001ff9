"""The layers that turn features into box edges, computed only at the cells that hold a plant.

In the network they would run on every cell, and take a fifth of its time.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.imaging.geometry import Floats

FEATURES = "features"  # how a graph names the outputs that the branch reads, before the level's number

Cells = NDArray[np.bool_]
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

    def cells_read(self, cells: Cells) -> Cells:
        return cv2.dilate(cells.view(np.uint8), np.ones(self.weight.shape[:2], np.uint8)).view(np.bool_)

    def apply(self, values: Floats, known: Cells, wanted: Cells) -> Floats:
        """From a row of `values` per `known` cell to a row per `wanted` cell."""
        side, reach = len(self.weight), len(self.weight) // 2
        if reach:
            row_of = np.full(np.add(known.shape, 2 * reach), len(values))  # beyond the edge: a row of zeros
            row_of[reach:-reach, reach:-reach][known] = np.arange(len(values))
            around = np.lib.stride_tricks.sliding_window_view(row_of, (side, side))[wanted]
            values = (
                np.vstack([values, np.zeros_like(values[:1])]).take(around.ravel(), axis=0).reshape(len(around), -1)
            )
        return _ACTIVATIONS[self.activation](values @ self.weight.reshape(-1, len(self.bias)) + self.bias)


@dataclass(frozen=True)
class BoxBranch:
    levels: Sequence[Sequence[Layer]]

    def edge_logits(self, level: int, features: Floats, cells: Cells) -> Floats:
        """(4 x bins, cells) from (channels, h, w), for at least one cell."""
        layers, needed = self.levels[level], [cells]
        for layer in reversed(layers):
            needed.insert(0, layer.cells_read(needed[0]))
        values = np.ascontiguousarray(features.transpose(1, 2, 0)[needed[0]])
        for layer, known, wanted in zip(layers, needed, needed[1:], strict=False):
            values = layer.apply(values, known, wanted)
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
