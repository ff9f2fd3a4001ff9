"""The head of YOLO26."""

from edge_agent.imaging.geometry import Floats
from edge_agent.inference.box_head import BoxHead


class DirectBoxes(BoxHead):
    """The network gives each edge's distance from the cell's centre as it is."""

    def distances(self, edge_logits: Floats) -> Floats:
        return edge_logits
