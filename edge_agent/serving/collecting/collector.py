"""Looks at a few answered frames a second, and keeps each camera's best of every stretch."""

import logging
import re
import time
from datetime import datetime
from typing import NamedTuple

import cv2
import numpy as np

from edge_agent.api import DetectReply, Size
from edge_agent.errors import WeedsightError
from edge_agent.frames import Frame, Pixels, encode_jpeg
from edge_agent.imaging import decoding
from edge_agent.serving.cameras.frozen import differ
from edge_agent.serving.collecting.shelf import Shelf
from edge_agent.serving.collecting.worth import worth_of
from edge_agent.serving.service import Answered
from edge_agent.serving.side_job import SideJob

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.25  # between two looks at one camera
_STRETCH_SECONDS = 2.0
_LEAST_WORTH = 0.5
_LOOKED_AT = Size(320, 320)
_THUMBNAIL = Size(64, 36)


class Candidate(NamedTuple):
    frame: Frame
    worth: float
    thumbnail: Pixels
    at: float  # by time.monotonic


class Collector:
    """Chooses frames for the shelf. All but `offer` runs beside the replies."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._job = shelf, SideJob(self._look)
        self._next_look: dict[str | None, float] = {}
        self._best: dict[str | None, Candidate] = {}  # of this stretch, by camera
        self._last_kept: dict[str | None, Pixels] = {}
        self._stretch_ends = 0.0
        self._has_warned = False

    def offer(self, camera: str | None, answered: Answered) -> None:
        """`camera` is one that the agent knows, or None."""
        if (now := time.monotonic()) >= self._next_look.get(camera, 0):
            self._next_look[camera] = now + _LOOK_SECONDS
            self._job.offer((camera, answered))

    def finish(self) -> None:
        self._job.finish()
        self._end_stretch()

    def _look(self, offered: tuple[str | None, Answered]) -> None:
        camera, (frame, reply, _) = offered
        assert isinstance(reply, DetectReply)
        if time.monotonic() >= self._stretch_ends:
            self._end_stretch()
        pixels = decoding.of_frame(frame, _LOOKED_AT).pixels
        step = max(1, max(pixels.shape) // max(_LOOKED_AT))
        worth = worth_of(reply, pixels[::step, ::step])
        thumbnail = np.asarray(cv2.resize(pixels[::step, ::step], _THUMBNAIL, interpolation=cv2.INTER_AREA), np.uint8)
        is_new_ground = camera not in self._last_kept or differ(self._last_kept[camera], thumbnail)
        if is_new_ground and worth > (self._best[camera].worth if camera in self._best else _LEAST_WORTH):
            self._best[camera] = Candidate(frame, worth, thumbnail, time.monotonic())

    def _end_stretch(self) -> None:
        best, self._best, self._stretch_ends = self._best, {}, time.monotonic() + _STRETCH_SECONDS
        for camera, (frame, worth, thumbnail, at) in sorted(best.items(), key=lambda item: item[1].at):
            self._last_kept[camera] = thumbnail
            name = f"{re.sub(r'[^A-Za-z0-9]+', '-', camera or 'frame')}_{datetime.now():%Y%m%d-%H%M%S-%f}.jpg"
            try:
                self._shelf.put(name, _as_jpeg(frame), worth, at)
            except (WeedsightError, OSError) as error:
                if not self._has_warned:
                    log.warning("A frame was not collected, and more may not be: %s", error)
                self._has_warned = True


def _as_jpeg(frame: Frame) -> bytes:
    if frame.is_jpeg:
        return bytes(frame.data)
    return encode_jpeg(decoding.of_frame(frame).pixels, quality=95)
