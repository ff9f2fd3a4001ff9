"""How much a model would learn from having a frame labelled."""

import cv2
import numpy as np

from edge_agent.api import DetectReply
from edge_agent.frames import Pixels

_MOST_PLANTS = 5  # that count, so that a crowd of nearly sure plants does not outweigh a few real doubts
_EXCESS_GREEN = 0.1  # of a pixel's sum
_DARKEST_SUM = 60
_SMALLEST_PLANT_SHARE = 1e-4


def worth_of(reply: DetectReply, pixels: Pixels) -> float:
    """Each doubtful plant adds up to 1, and each green patch with no box adds 1. `pixels` may be a reduced copy."""
    scores = np.array([plant.score for plant in (*reply.detections, *(reply.faint or ()))])
    doubts = np.sort((4 * scores * (1 - scores)) ** 2)[-_MOST_PLANTS:]  # 1 at a score of 0.5
    return float(doubts.sum()) + min(_MOST_PLANTS, _unboxed_patches(reply, pixels))


def _unboxed_patches(reply: DetectReply, pixels: Pixels) -> int:
    blue, green, red = cv2.split(pixels.astype(np.float32))
    brightness = blue + green + red
    is_green = ((2 * green - red - blue > _EXCESS_GREEN * brightness) & (brightness > _DARKEST_SUM)).astype(np.uint8)
    scale = pixels.shape[1] / reply.width
    for plant in reply.detections:
        x1, y1, x2, y2 = (round(scale * edge) for edge in plant.box)
        cv2.rectangle(is_green, (x1 - 2, y1 - 2), (x2 + 2, y2 + 2), [0], cv2.FILLED)
    areas = cv2.connectedComponentsWithStats(is_green)[2][1:, cv2.CC_STAT_AREA]
    return int(np.count_nonzero(areas >= _SMALLEST_PLANT_SHARE * is_green.size))
