"""A model's result as the reply that users get, with any spray plan."""

from time import monotonic, perf_counter
from typing import Any

from edge_agent.api import DEFAULT_CONF, ClassifyReply, DetectQuery, DetectReply, FrameQuery, Motion, Reply, Rig
from edge_agent.bundles.manifest import Manifest
from edge_agent.frames import Frame
from edge_agent.imaging.geometry import Floats
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Answer
from edge_agent.spraying.plan import plan_frame


def conf_to_detect_at(query: FrameQuery, rig: Rig | None) -> float:
    """Asking for surer weeds must not take protection from crops that score lower."""
    if not isinstance(query, DetectQuery):
        return DEFAULT_CONF
    return min(query.conf, DEFAULT_CONF) if rig and query.speed_mps is not None else query.conf


def make_reply(
    result: Answer[Any], manifest: Manifest, query: FrameQuery, rig: Rig | None, arrived: float, queue_ms: float = 0
) -> Reply:
    """`arrived` is the `perf_counter` at which the frame was `query.age_ms` old."""
    kind, findings = (
        (DetectReply, _plants(result, manifest, query, rig, arrived))
        if isinstance(query, DetectQuery)
        else (ClassifyReply, _classes(result.found, manifest.classes))
    )
    timing = {"queue": queue_ms, **result.timing_ms, "total": 1000 * (perf_counter() - arrived)}
    return kind.model_validate(
        {
            "frame_id": query.frame_id,
            "model": manifest.model_id,
            **result.size._asdict(),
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
    result: Answer[Detections], manifest: Manifest, query: DetectQuery, rig: Rig | None, arrived: float
) -> dict[str, Any]:
    listed = result.found.above(query.conf)
    motion = None if query.speed_mps is None else Motion(speed_mps=query.speed_mps, sections=query.sections)
    frame = Frame(b"", captured=monotonic() - (perf_counter() - arrived) - query.age_ms / 1000, motion=motion)
    plan = plan_frame(rig, frame, result, manifest.crop_ids, query.conf) if rig else None
    detections = [
        {"class_id": class_id, "label": manifest.classes[class_id], "score": score, "box": box}
        for class_id, score, box in zip(
            listed.class_ids.tolist(),
            listed.scores.astype(float).round(5).tolist(),
            listed.boxes.astype(float).round(2).tolist(),
            strict=True,
        )
    ]
    return {"detections": detections, "blind": result.blind, "spray": plan}
