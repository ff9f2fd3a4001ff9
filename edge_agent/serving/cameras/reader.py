"""Reads a source in a thread, and keeps only its newest frame."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace

from edge_agent.errors import WeedsightError
from edge_agent.frames import Frame
from edge_agent.imaging import decoding
from edge_agent.serving.cameras.source import Source, SourceError

SILENT_SECONDS = 2.0
_RECONNECT_SECONDS = 0.5
_FIRST_FRAME_SECONDS = 3


class CameraReader:
    """Keeps a source open, and holds its newest frame until that is taken."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._newest: Frame | None = None
        self._problem: str | None = "The camera is starting."
        self.frames = self.dropped = self.reconnects = 0
        self._last_frame = time.monotonic()

    def start(self, on_frame: Callable[[], object]) -> None:
        self._thread = threading.Thread(target=self._keep_reading, args=[on_frame], daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(SILENT_SECONDS)  # a thread that is inside OpenCV at exit aborts the process

    def has_frame(self) -> bool:
        return self._newest is not None

    def take(self) -> Frame:
        with self._lock:
            frame, self._newest = self._newest, None
        assert frame, "ask has_frame first"
        return frame

    def problem(self) -> str | None:
        if not self._problem and time.monotonic() - self._last_frame > SILENT_SECONDS:
            return f"{self._source.name} has sent no frame for {SILENT_SECONDS:g} s."
        return self._problem

    def _keep_reading(self, on_frame: Callable[[], object]) -> None:
        while not self._stopping.is_set():
            before = self.frames
            try:
                for frame in self._source.frames(self._stopping):
                    self._keep(frame)
                    on_frame()
            except SourceError as error:
                self._problem = str(error)
            else:
                if self._source.kind == "file" and self.frames > before:
                    continue  # a video plays in a loop
                what = "stopped sending" if self.frames else "gives no"
                self._problem = f"{self._source.name} {what} frames; trying again."
            self.reconnects += 1
            self._stopping.wait(_RECONNECT_SECONDS)

    def _keep(self, frame: Frame) -> None:
        with self._lock:
            self.dropped += self._newest is not None
            self._newest = replace(frame, id=str(self.frames))
        self.frames, self._last_frame, self._problem = self.frames + 1, time.monotonic(), None


def try_camera(source: str, seconds: float) -> str:
    """What a source gives in so many seconds after its first frame, in words."""
    reader, first_frame = CameraReader(Source(source)), threading.Event()
    reader.start(first_frame.set)
    try:
        if not first_frame.wait(seconds + _FIRST_FRAME_SECONDS):
            raise WeedsightError(reader.problem())
        time.sleep(seconds)
        rate, frame = (reader.frames - 1) / seconds, reader.take()
    finally:
        reader.stop()
    form = f"{decoding.of_frame(frame).size} {'pixels' if frame.raw else 'MJPEG'}"
    return f"{form}, {rate:.1f} frames a second"
