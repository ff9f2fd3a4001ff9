"""Reads a camera, a stream or a video in a thread, and keeps only the newest frame."""

import os
import re
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from edge_agent.api import CameraState, Size
from edge_agent.errors import WeedsightError
from edge_agent.frames import Pixels

SILENT_SECONDS = 2.0
_RECONNECT_SECONDS = 0.5
_NETWORK_TIMEOUT_MS = 5000
_SETTLE_SECONDS = 1.0
_CLOCK_MEMORY_SECONDS = 30  # short enough that the drift between two clocks stays under a few ms

Kind = Literal["v4l2", "stream", "gstreamer", "file"]


@dataclass(frozen=True)
class Shot:
    pixels: Pixels
    number: int
    captured: float  # by time.monotonic, which is also V4L2's clock


class StreamClock:
    """Dates a stream's frames by its own time stamps, so that those held up on the way do not pass as fresh."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, float]] = deque()

    def captured(self, stamp: float, arrived: float) -> float:
        self._recent.append((arrived, arrived - stamp))
        while self._recent[0][0] < arrived - _CLOCK_MEMORY_SECONDS:
            self._recent.popleft()
        # The frame that came quickest shows how the two clocks stand.
        return stamp + min(offset for _, offset in self._recent)


def kind_of(source: str) -> Kind:
    if source.isdigit() or source.startswith("/dev/"):
        return "v4l2"
    if " ! " in source:
        if not cv2.videoio_registry.hasBackend(cv2.CAP_GSTREAMER):
            raise WeedsightError(
                f"--source is a GStreamer pipeline, but this OpenCV ({cv2.__version__}) was built without GStreamer, "
                "as pip's always is. JetPack's has it: see 'Camera' in docs/jetson.md."
            )
        return "gstreamer"
    if "://" in source:
        return "stream"
    if not Path(source).is_file():
        raise WeedsightError(f"--source {source} is not a camera device, a URL, a pipeline or an existing video file.")
    return "file"


class Camera:
    def __init__(self, source: str, size: Size | None = None) -> None:
        self._source, self._kind, self._size = source, kind_of(source), size
        if size and self._kind != "v4l2":
            raise WeedsightError("--source-size applies only to V4L2 cameras; other sources bring their own size.")
        # URLs and pipelines may hold a password.
        self._name = source if self._kind in ("v4l2", "file") else f"The {re.split('[: ]', source)[0]} source"
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._newest: Shot | None = None
        self._problem: str | None = "The camera is starting."
        self._frames = self._dropped = self._reconnects = 0
        self._last_frame = time.monotonic()

    def start(self, on_frame: Callable[[], object]) -> None:
        self._thread = threading.Thread(target=self._keep_reading, args=[on_frame], daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(SILENT_SECONDS)  # a thread that is inside OpenCV at exit aborts the process

    def take(self) -> Shot | None:
        with self._lock:
            shot, self._newest = self._newest, None
        return shot

    def state(self) -> CameraState:
        silent = time.monotonic() - self._last_frame > SILENT_SECONDS
        problem = self._problem or (f"{self._name} has sent no frame for {SILENT_SECONDS:g} s." if silent else None)
        return CameraState(problem=problem, frames=self._frames, dropped=self._dropped, reconnects=self._reconnects)

    def _keep_reading(self, on_frame: Callable[[], object]) -> None:
        while not self._stopping.is_set():
            before, capture = self._frames, self._open()
            try:
                self._read_until_it_ends(capture, on_frame)
            except cv2.error:
                pass  # a lost camera, like any other
            finally:
                capture.release()
            if self._kind == "file" and self._frames > before:
                continue  # a video plays in a loop
            self._problem = f"{self._name} {'stopped sending' if self._frames else 'gives no'} frames; trying again."
            self._reconnects += 1
            self._stopping.wait(_RECONNECT_SECONDS)

    def _open(self) -> cv2.VideoCapture:
        if self._kind == "gstreamer":
            return cv2.VideoCapture(self._source, cv2.CAP_GSTREAMER)
        if self._kind == "v4l2":
            capture = cv2.VideoCapture(
                f"/dev/video{self._source}" if self._source.isdigit() else self._source, cv2.CAP_V4L2
            )
            if self._size:
                # Over USB 2, only compressed frames come at full rate.
                capture.set(cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little"))
                capture.set(cv2.CAP_PROP_FRAME_WIDTH, self._size.width)
                capture.set(cv2.CAP_PROP_FRAME_HEIGHT, self._size.height)
            return capture
        os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # its messages quote the URL
        (cv2 if hasattr(cv2, "setLogLevel") else cv2.utils.logging).setLogLevel(0)
        settings = [
            cv2.CAP_PROP_OPEN_TIMEOUT_MSEC,
            _NETWORK_TIMEOUT_MS,
            cv2.CAP_PROP_READ_TIMEOUT_MSEC,
            _NETWORK_TIMEOUT_MS,
        ]
        if hasattr(cv2, "CAP_PROP_N_THREADS"):  # not in Debian's 4.6
            settings += [cv2.CAP_PROP_N_THREADS, 1]  # each further decoding thread holds a frame back
        return cv2.VideoCapture(self._source, cv2.CAP_FFMPEG, settings)

    def _read_until_it_ends(self, capture: cv2.VideoCapture, on_frame: Callable[[], object]) -> None:
        interval = 1 / (capture.get(cv2.CAP_PROP_FPS) or 30) if self._kind == "file" else 0
        due = opened = time.monotonic()
        clock = StreamClock()
        while not self._stopping.wait(max(0, due - time.monotonic())) and capture.grab():
            captured = time.monotonic()
            due = max(due + interval, captured)
            if self._kind == "v4l2" and 0 <= captured - (stamp := capture.get(cv2.CAP_PROP_POS_MSEC) / 1000) < 5:
                captured = stamp  # the driver's, where it keeps one
            elif self._kind == "stream":
                if captured - opened < _SETTLE_SECONDS:
                    continue  # old frames, which FFmpeg kept while it probed the stream
                if self._source.lower().startswith("rtsp"):
                    captured = clock.captured(capture.get(cv2.CAP_PROP_POS_MSEC) / 1000, captured)
            decoded, pixels = capture.retrieve()
            if not decoded:
                return
            with self._lock:
                self._dropped += self._newest is not None
                self._newest = Shot(np.asarray(pixels, np.uint8), self._frames, captured)
            self._frames, self._last_frame, self._problem = self._frames + 1, time.monotonic(), None
            on_frame()
