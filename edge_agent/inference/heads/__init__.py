"""The kinds of head that a manifest can name. Each kind's decoder is one file."""

from typing import Any, Literal

from edge_agent.inference.heads.base import Head
from edge_agent.inference.heads.binned_boxes import BinnedBoxes
from edge_agent.inference.heads.classes import Classes
from edge_agent.inference.heads.direct_boxes import DirectBoxes
from edge_agent.inference.heads.green_patches import GreenPatches

HeadKind = Literal["binned_boxes", "direct_boxes", "green_patches", "classes"]
HEADS: dict[HeadKind, type[Head[Any]]] = {
    "binned_boxes": BinnedBoxes,
    "direct_boxes": DirectBoxes,
    "green_patches": GreenPatches,
    "classes": Classes,
}
