"""`edge-agent detect` and `classify`: the agent's answers for images and videos, one JSON line each."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from time import monotonic
from typing import Any

from edge_agent.api import DetectQuery, DetectReply, FrameQuery, Motion, Rig
from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.loading import Preference, load_pipeline
from edge_agent.errors import BadFrameError, BlindFrameError, WeedsightError
from edge_agent.frames import Frame, Pixels, encode_jpeg
from edge_agent.imaging import decoding
from edge_agent.imaging.drawing import annotated
from edge_agent.imaging.image_files import find_images
from edge_agent.imaging.video_files import is_video, video_frames
from edge_agent.serving.replies import conf_for, make_reply
from edge_agent.serving.tuning import known_set_up
from edge_agent.support.files import refuse_existing, write_whole


def answer_files(
    paths: Sequence[Path],
    bundle: Bundle,
    preference: Preference,
    query: FrameQuery,
    rig: Rig | None = None,
    save: Path | None = None,
) -> None:
    files = find_images(*paths)
    if not files:
        raise WeedsightError(f"There are no images in {', '.join(map(str, paths))}. For a video, name the file.")
    if save:
        refuse_existing(save, "Choose another folder for --save.")
    set_up = known_set_up(bundle, preference)
    pipeline = load_pipeline(bundle, set_up.variant, set_up.threads)
    asked = query if isinstance(query, DetectQuery) else DetectQuery()
    conf, failures, count = conf_for(asked.conf, bundle.manifest), 0, 0
    motion = None if asked.speed_mps is None else Motion(speed_mps=asked.speed_mps)
    for place, picture in chain.from_iterable(map(_pictures_in, files)):
        start, count = monotonic(), count + 1
        try:
            if isinstance(picture, BadFrameError):
                raise picture
            frame = Frame(picture.read_bytes()) if isinstance(picture, Path) else Frame.of_pixels(picture)
            frame = replace(frame, camera=asked.camera, motion=motion)
            result = pipeline.answer(frame, conf)
        except (BadFrameError, BlindFrameError, OSError) as error:
            failures += 1
            cause = {"cause": error.cause} if isinstance(error, BlindFrameError) else {}
            print(json.dumps({**place, "error": str(error), **cause}), flush=True)
            continue
        reply = make_reply(result, bundle.manifest, frame, conf, rig, start)
        print(json.dumps({**place, **reply.model_dump(mode="json", exclude_none=True)}), flush=True)
        if save and isinstance(reply, DetectReply):
            pixels = decoding.read(picture).pixels if isinstance(picture, Path) else picture
            stem = Path(place["file"]).stem + (f"-{place['frame']:06}" if "frame" in place else "")
            write_whole(
                _unused_name(save, stem), encode_jpeg(annotated(pixels, reply.detections, bundle.manifest.crops))
            )
    if failures:
        raise WeedsightError(
            f"{failures} of {count} images could not be read or were blind; their lines have an 'error'."
        )


def _pictures_in(file: Path) -> Iterator[tuple[dict[str, Any], Path | Pixels | BadFrameError]]:
    """Each with the keys that say where it is."""
    if not is_video(file):
        yield {"file": str(file)}, file
        return
    try:
        for number, (seconds, pixels) in enumerate(video_frames(file)):
            yield {"file": str(file), "frame": number, "seconds": round(seconds, 4)}, pixels
    except BadFrameError as error:
        yield {"file": str(file)}, error


def _unused_name(folder: Path, stem: str) -> Path:
    path, number = folder / f"{stem}.jpg", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}.jpg"
    return path
