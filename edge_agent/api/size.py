"""A width and a height."""

import math
import re
from typing import NamedTuple

from edge_agent.errors import WeedsightError


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    def has_shape_of(self, other: "Size") -> bool:
        return math.isclose(self.width * other.height, self.height * other.width, rel_tol=0.01)

    @classmethod
    def parse(cls, text: str) -> "Size":
        match = re.fullmatch(r"\s*([1-9]\d{0,4})\s*[xX\u00d7]\s*([1-9]\d{0,4})\s*", text)
        if not match:
            raise WeedsightError(f"'{text}' is not a size. Write width x height, such as 1752x1064.")
        return cls(int(match[1]), int(match[2]))
