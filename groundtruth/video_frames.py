"""Unlabelled images, as users have them: a folder, or a video."""

from pathlib import Path

from edge_agent.errors import WeedsightError
from edge_agent.frames import encode_jpeg
from edge_agent.imaging.image_files import IMAGE_SUFFIXES, find_images
from edge_agent.imaging.video_files import video_frames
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
    say(f"Saving {_FRAMES_A_SECOND} frames a second of {video} in {folder}.")
    with staged(folder) as draft:
        draft.mkdir()
        last_slot = -1
        for number, (seconds, pixels) in enumerate(video_frames(video)):
            if (slot := int(round(seconds, 3) * _FRAMES_A_SECOND)) > last_slot:
                (draft / f"{video.stem.lstrip('.')}_frame{number:06}.jpg").write_bytes(encode_jpeg(pixels))
                last_slot = slot
    return folder
