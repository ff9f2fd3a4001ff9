"""Notices a picture that stays the same while the sprayer moves."""

import cv2
import numpy as np

from edge_agent.frames import Frame, Pixels

_CHANGED_LEVELS = 4  # more than compressing a picture again changes it
_CHANGED_SHARE = 0.02  # more than a clock in the picture's corner takes up
_VISIBLE_TRAVEL_M = 0.02


class FreezeWatch:
    """Compares each of a camera's pictures with the last one that differed."""

    def __init__(self) -> None:
        self._picture: Pixels | None = None
        self._travelled_m = self._moved_seconds = self._last_capture = 0.0

    def frozen_seconds(self, frame: Frame, thumbnail: Pixels) -> float:
        """For how long the picture should have changed and has not; 0 if this frame shows new ground."""
        elapsed, self._last_capture = frame.captured - self._last_capture, frame.captured
        if self._picture is None or differ(self._picture, thumbnail) or not (frame.motion and frame.motion.speed_mps):
            self._picture, self._travelled_m, self._moved_seconds = thumbnail, 0, 0
            return 0
        self._travelled_m += abs(frame.motion.speed_mps) * elapsed
        self._moved_seconds += elapsed
        return self._moved_seconds if self._travelled_m > _VISIBLE_TRAVEL_M else 0


def differ(first: Pixels, second: Pixels) -> bool:
    if first.shape != second.shape:
        return True
    return bool(np.mean(cv2.absdiff(first, second) > _CHANGED_LEVELS) > _CHANGED_SHARE)
