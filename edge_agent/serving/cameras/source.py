"""Opens a camera, a stream or a video with OpenCV, and gives its frames with the time of their capture."""

import os
import re
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.frames import Frame
from edge_agent.support.clocks import RemoteClock

_TIMEOUT_MS = 5000
_SETTLE_SECONDS = 1.0
_LONGEST_DELAY_SECONDS = 2.0
_MJPEG = int.from_bytes(b"MJPG", "little")
_OPENCV_4_7 = hasattr(cv2, "CAP_PROP_N_THREADS")  # Debian 12 has 4.6, which refuses settings that it does not know

Kind = Literal["v4l2", "stream", "gstreamer", "file"]


class SourceError(WeedsightError):
    """The source gives frames that cannot be used."""


def kind_of(address: str) -> Kind:
    if address.isdigit() or address.startswith("/dev/"):
        return "v4l2"
    if " ! " in address:
        if not cv2.videoio_registry.hasBackend(cv2.CAP_GSTREAMER):
            raise WeedsightError(
                f"The source is a GStreamer pipeline, but this OpenCV ({cv2.__version__}) was built without "
                "GStreamer, as pip's always is. JetPack's has it: see 'Camera' in docs/jetson.md."
            )
        return "gstreamer"
    if "://" in address:
        return "stream"
    if not Path(address).is_file():
        raise WeedsightError(f"The source {address} is not a camera device, URL, pipeline or existing video file.")
    return "file"


class Source:
    """Where a camera's frames come from. `size` is what a V4L2 camera is asked for."""

    def __init__(self, address: str, size: Size | None = None) -> None:
        self._address, self.kind, self._size = address, kind_of(address), size
        # URLs and pipelines may hold a password.
        self.name = address if self.kind in ("v4l2", "file") else f"The {re.split('[: ]', address)[0]} source"

    def frames(self, stopping: threading.Event) -> Iterator[Frame]:
        """Until the source ends or is lost. A video comes at its own frame rate."""
        capture = self._open()
        try:
            as_jpeg = self._ask_for_jpeg_bytes(capture)
            for captured in self._grab(capture, stopping):
                retrieved, data = capture.retrieve()
                if not retrieved:
                    return
                frame = Frame(data.tobytes()) if as_jpeg else Frame.of_pixels(np.asarray(data, np.uint8))
                yield replace(frame, captured=captured)
        except cv2.error:
            return  # a lost camera, like any other
        finally:
            capture.release()

    def _open(self) -> cv2.VideoCapture:
        if self.kind == "v4l2":
            return self._open_v4l2()
        timeouts = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, _TIMEOUT_MS, cv2.CAP_PROP_READ_TIMEOUT_MSEC, _TIMEOUT_MS]
        if self.kind == "gstreamer":
            return cv2.VideoCapture(self._address, cv2.CAP_GSTREAMER, timeouts if _OPENCV_4_7 else [])
        os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # its messages quote the URL
        (cv2 if hasattr(cv2, "setLogLevel") else cv2.utils.logging).setLogLevel(0)
        one_thread = [cv2.CAP_PROP_N_THREADS, 1] if _OPENCV_4_7 else []  # each further one holds a frame back
        return cv2.VideoCapture(self._address, cv2.CAP_FFMPEG, timeouts + one_thread)

    def _open_v4l2(self) -> cv2.VideoCapture:
        device = f"/dev/video{self._address}" if self._address.isdigit() else self._address
        capture = cv2.VideoCapture(device, cv2.CAP_V4L2)
        if self._size and capture.isOpened():
            capture.set(cv2.CAP_PROP_FOURCC, _MJPEG)  # over USB 2, only compressed frames come at full rate
            capture.set(cv2.CAP_PROP_FRAME_WIDTH, self._size.width)
            capture.set(cv2.CAP_PROP_FRAME_HEIGHT, self._size.height)
            # A driver takes the nearest size that it has, and says nothing.
            chosen = Size(int(capture.get(cv2.CAP_PROP_FRAME_WIDTH)), int(capture.get(cv2.CAP_PROP_FRAME_HEIGHT)))
            if not chosen.has_shape_of(self._size):
                capture.release()
                raise SourceError(f"{self.name} was asked for {self._size}, but gives {chosen}, another shape.")
        return capture

    def _ask_for_jpeg_bytes(self, capture: cv2.VideoCapture) -> bool:
        """OpenCV's decoders fill a cut-off JPEG with the last picture, ignore EXIF and stretch a new shape."""
        if self.kind == "gstreamer" or int(capture.get(cv2.CAP_PROP_FOURCC)) != _MJPEG:
            return False
        if self.kind == "v4l2":
            return capture.set(cv2.CAP_PROP_CONVERT_RGB, 0)
        is_turned_by_its_container = capture.get(cv2.CAP_PROP_ORIENTATION_META) > 0
        return not is_turned_by_its_container and capture.set(cv2.CAP_PROP_FORMAT, -1)

    def _grab(self, capture: cv2.VideoCapture, stopping: threading.Event) -> Iterator[float]:
        """Grabs frame after frame, and gives when each was captured, by time.monotonic."""
        interval = 1 / (capture.get(cv2.CAP_PROP_FPS) or 30) if self.kind == "file" else 0
        due = opened = time.monotonic()
        clock = RemoteClock()
        while not stopping.wait(max(0, due - time.monotonic())) and capture.grab():
            now, stamp = time.monotonic(), capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            due = max(due + interval, now)
            if self.kind == "stream" and now - opened < _SETTLE_SECONDS:
                continue  # old frames, which FFmpeg kept while it probed the stream
            if self._address.lower().startswith("rtsp"):
                captured = clock.local_time(stamp, now)
                if now - captured > _LONGEST_DELAY_SECONDS:
                    raise SourceError(f"{self.name} has fallen {now - captured:.1f} s behind; connecting again.")
                yield captured
            elif self.kind == "v4l2" and 0 <= now - stamp < 5:
                yield stamp  # the driver's, where it keeps one
            else:
                yield now
