"""Unlabelled images, as users have them: a folder, or a video."""

from itertools import count
from pathlib import Path

import cv2
import numpy as np

from edge_agent.errors import WeedsightError
from edge_agent.frames import encode_jpeg
from edge_agent.imaging.image_files import IMAGE_SUFFIXES, find_images
from edge_agent.support.files import cache_dir, sha256, staged
from edge_agent.terminal import say

_FRAMES_A_SECOND = 2


def images_of(source: Path) -> list[Path]:
    is_video = source.is_file() and source.suffix.lower() not in IMAGE_SUFFIXES
    if images := find_images(_saved_frames(source) if is_video else source):
        return images
    raise WeedsightError(f"There are no images in {source}.")


def _saved_frames(video: Path) -> Path:
    folder = cache_dir() / "frames" / sha256(video)[:16]
    if folder.exists():
        return folder
    capture = cv2.VideoCapture(str(video.absolute()), cv2.CAP_FFMPEG)
    if not capture.isOpened():
        raise WeedsightError(f"{video} is neither a folder of images nor a video that can be read.")
    step = max(1, round(capture.get(cv2.CAP_PROP_FPS) / _FRAMES_A_SECOND))
    say(f"Saving {_FRAMES_A_SECOND} frames a second of {video} in {folder}.")
    with staged(folder) as draft:
        draft.mkdir()
        for number in count():
            if not capture.grab():
                break
            if number % step == 0 and (pixels := capture.retrieve()[1]) is not None:
                name = f"{video.stem.lstrip('.')}_frame{number:06}.jpg"
                (draft / name).write_bytes(encode_jpeg(np.asarray(pixels, np.uint8)))
    return folder
