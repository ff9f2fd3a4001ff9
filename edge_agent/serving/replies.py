"""A model's result as the reply that users get, with any spray plan."""

from time import monotonic
from typing import Any

from edge_agent.api import ClassifyReply, DetectReply, Reply, Rig
from edge_agent.api.plan import MOST_LISTED
from edge_agent.bundles.manifest import Manifest
from edge_agent.frames import Frame
from edge_agent.imaging.geometry import Floats
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Answer
from edge_agent.spraying.plan import plan_frame


def conf_for(asked: float | None, manifest: Manifest) -> float:
    return asked or manifest.conf


def make_reply(
    answer: Answer[Any],
    manifest: Manifest,
    frame: Frame,
    conf: float,
    rig: Rig | None,
    arrived: float,
    queue_ms: float = 0,
    with_faint: bool = False,
) -> Reply:
    """`arrived`, by time.monotonic, is where the reply's total time starts."""
    kind, findings = (
        (DetectReply, _plants(answer, manifest, frame, conf, rig, with_faint))
        if isinstance(answer.found, Detections)
        else (ClassifyReply, _classes(answer.found, manifest.classes))
    )
    timing = {"queue": queue_ms, **answer.timing_ms, "total": 1000 * (monotonic() - arrived)}
    return kind.model_validate(
        {
            "frame_id": frame.id,
            "camera": frame.camera,
            "model": manifest.model_id,
            **answer.size._asdict(),
            "timing_ms": {stage: round(took, 3) for stage, took in timing.items()},
            **findings,
        }
    )


def _classes(probabilities: Floats, names: list[str]) -> dict[str, Any]:
    best, scores = int(probabilities.argmax()), probabilities.astype(float).round(6).tolist()
    return {
        "class_id": best,
        "label": names[best],
        "score": scores[best],
        "scores": dict(zip(names, scores, strict=True)),
    }


def _plants(
    answer: Answer[Detections], manifest: Manifest, frame: Frame, conf: float, rig: Rig | None, with_faint: bool
) -> dict[str, Any]:
    found, sure = answer.found, len(answer.found.above(conf))  # the best come first
    listed = _listing(found, range(sure), manifest)
    return {
        "detections": listed,
        "unlisted": sure - len(listed) or None,
        "faint": _listing(found, range(sure, len(found)), manifest) if with_faint else None,
        "blind": answer.blind,
        "spray": plan_frame(rig, frame, answer, manifest.crop_ids, conf) if rig else None,
    }


def _listing(found: Detections, wanted: range, manifest: Manifest) -> list[dict[str, Any]]:
    """Past the limit, only weeds are left out: a crop that nobody is told of may be sprayed."""
    part, crop_ids = slice(wanted.start, wanted.stop), manifest.crop_ids
    rows = zip(
        found.class_ids[part].tolist(),
        found.scores[part].astype(float).round(5).tolist(),
        found.boxes[part].astype(float).round(2).tolist(),
        strict=True,
    )
    return [
        {"class_id": class_id, "label": manifest.classes[class_id], "score": score, "box": box}
        for rank, (class_id, score, box) in enumerate(rows)
        if rank < MOST_LISTED or class_id in crop_ids
    ]
