"""A model's result as the reply that users get, with any spray plan."""

from time import perf_counter
from typing import Any

import numpy as np

from edge_agent.api import ClassifyReply, DetectQuery, DetectReply, FrameQuery, Reply
from edge_agent.boxes import DEFAULT_CONF, Detections
from edge_agent.bundle import Manifest
from edge_agent.geometry import Floats
from edge_agent.pipeline import Result
from edge_agent.rig import Rig, RigError
from edge_agent.spray import plan_spray


def conf_to_detect_at(query: FrameQuery, rig: Rig | None) -> float:
    """Asking for surer weeds must not take protection from crops that score lower."""
    if not isinstance(query, DetectQuery):
        return DEFAULT_CONF
    return min(query.conf, DEFAULT_CONF) if rig and query.speed_mps is not None else query.conf


def enabled_nozzles(sections: str | None, rig: Rig | None) -> list[bool] | None:
    if sections and rig and len(sections) != rig.boom.nozzles:
        raise RigError(f"sections has {len(sections)} digits, but the rig has {rig.boom.nozzles} nozzles.")
    return [digit == "1" for digit in sections] if sections else None


def make_reply(
    result: Result[Any], manifest: Manifest, query: FrameQuery, rig: Rig | None, arrived: float, queue_ms: float = 0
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
    result: Result[Detections], manifest: Manifest, query: DetectQuery, rig: Rig | None, arrived: float
) -> dict[str, Any]:
    found, plan = result.found, None
    # Best scores come first, so the weeds that are listed keep their index among those planned for.
    listed = found.above(query.conf)
    if rig and query.speed_mps is not None:
        is_crop = np.array([name in manifest.crops for name in manifest.classes])[found.class_ids]
        used = is_crop | (np.arange(len(found)) < len(listed))
        age_ms = query.age_ms + 1000 * (perf_counter() - arrived)
        enabled = enabled_nozzles(query.sections, rig)
        plan = plan_spray(rig, result.size, found.boxes[used], is_crop[used], query.speed_mps, age_ms, enabled)
    detections = [
        {"class_id": class_id, "label": manifest.classes[class_id], "score": score, "box": box}
        for class_id, score, box in zip(
            listed.class_ids.tolist(),
            listed.scores.astype(float).round(5).tolist(),
            listed.boxes.astype(float).round(2).tolist(),
            strict=True,
        )
    ]
    return {"detections": detections, "spray": plan}
