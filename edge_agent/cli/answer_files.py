"""`edge-agent detect` and `classify`: the agent's answers for image files, one JSON line each."""

import json
from collections.abc import Sequence
from pathlib import Path
from time import monotonic

from edge_agent import frames
from edge_agent.api import DetectQuery, DetectReply, FrameQuery, Motion, Rig
from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.loading import Preference, load_pipeline
from edge_agent.errors import BadFrameError, BlindFrameError, WeedsightError
from edge_agent.imaging import decoding
from edge_agent.imaging.drawing import annotated
from edge_agent.imaging.image_files import find_images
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
    images = find_images(*paths)
    if not images:
        raise WeedsightError(f"There are no images in {', '.join(map(str, paths))}.")
    if save:
        refuse_existing(save, "Choose another folder for --save.")
    set_up = known_set_up(bundle, preference)
    pipeline = load_pipeline(bundle, set_up.variant, set_up.threads)
    asked = query if isinstance(query, DetectQuery) else DetectQuery()
    conf, failures = conf_for(asked.conf, bundle.manifest), 0
    motion = None if asked.speed_mps is None else Motion(speed_mps=asked.speed_mps)
    for image in images:
        start = monotonic()
        try:
            frame = frames.Frame(image.read_bytes(), camera=asked.camera, motion=motion)
            result = pipeline.answer(frame, conf)
        except (BadFrameError, BlindFrameError, OSError) as error:
            failures += 1
            cause = {"cause": error.cause} if isinstance(error, BlindFrameError) else {}
            print(json.dumps({"file": str(image), "error": str(error), **cause}), flush=True)
            continue
        reply = make_reply(result, bundle.manifest, frame, conf, rig, start)
        print(json.dumps({"file": str(image), **reply.model_dump(mode="json", exclude_none=True)}), flush=True)
        if save and isinstance(reply, DetectReply):
            picture = annotated(decoding.read(image).pixels, reply.detections, bundle.manifest.crops)
            write_whole(_unused_name(save, image.stem), frames.encode_jpeg(picture))
    if failures:
        raise WeedsightError(
            f"{failures} of {len(images)} images could not be read or were blind; their lines have an 'error'."
        )


def _unused_name(folder: Path, stem: str) -> Path:
    path, number = folder / f"{stem}.jpg", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}.jpg"
    return path
