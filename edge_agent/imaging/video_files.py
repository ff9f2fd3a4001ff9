"""Reads every frame of a video file."""

import os
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from edge_agent.errors import BadFrameError
from edge_agent.frames import Pixels

VIDEO_SUFFIXES = frozenset({".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mts", ".ts", ".mpg", ".mjpeg", ".h264"})


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def video_frames(path: Path) -> Iterator[tuple[float, Pixels]]:
    """Each upright frame, with its seconds from the first. A video that breaks off raises after its last frame."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    capture = cv2.VideoCapture(str(path.absolute()), cv2.CAP_FFMPEG)
    try:
        stated, interval = capture.get(cv2.CAP_PROP_FRAME_COUNT), 1 / (capture.get(cv2.CAP_PROP_FPS) or 30)
        count, first, seconds = 0, 0.0, -interval
        while (frame := capture.read())[0]:
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            first = first if count else stamp
            seconds = stamp - first if stamp - first > seconds else seconds + interval  # some formats have no stamps
            count += 1
            yield seconds, np.asarray(frame[1], np.uint8)
    finally:
        capture.release()
    if not count:
        raise BadFrameError(f"{path} is not a video that can be read, or it has no frames.")
    # Some formats only estimate the count, from their length and usual rate.
    if max(count, seconds / interval + 1) < 0.98 * stated - 2:
        raise BadFrameError(f"{path} breaks off after {count} of its {stated:.0f} frames.")
