"""What every kind of head can do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import numpy as np

from edge_agent.api import Size, Task
from edge_agent.errors import ModelError
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.box_branch import BoxBranch

Found = TypeVar("Found")


@dataclass(frozen=True)
class Head(ABC, Generic[Found]):
    """Turns a network's raw outputs into what it found."""

    task: ClassVar[Task]
    input_kind: ClassVar[type[ModelInput]]
    crop_ids: tuple[int, ...] = ()
    box_branch: BoxBranch | None = None  # if it is not in the runtime's graph

    @abstractmethod
    def decode(self, outputs: Sequence[Floats], model_input: Size, placement: Placement, conf: float) -> Found: ...

    def logits(self, outputs: Sequence[Floats]) -> Sequence[Floats]:
        """All that the whole network gives, to compare one form of a model with another."""
        return outputs


def require_finite(values: Floats) -> None:
    if not np.isfinite(values).all():
        raise ModelError("The model's output holds NaN or infinity.")
