"""A detector's result as the reply that users get, with its spray plan."""

from time import perf_counter

import numpy as np

from edge_agent.api import DetectQuery, DetectReply
from edge_agent.boxes import DEFAULT_CONF
from edge_agent.bundle import Manifest
from edge_agent.detector import Result
from edge_agent.rig import Rig, RigError
from edge_agent.spray import plan_spray


def conf_to_detect_at(query: DetectQuery, rig: Rig | None) -> float:
    """Asking for surer weeds must not take protection from crops that score lower."""
    return min(query.conf, DEFAULT_CONF) if rig and query.speed_mps is not None else query.conf


def enabled_nozzles(sections: str | None, rig: Rig | None) -> list[bool] | None:
    if sections and rig and len(sections) != rig.boom.nozzles:
        raise RigError(f"sections has {len(sections)} digits, but the rig has {rig.boom.nozzles} nozzles.")
    return [digit == "1" for digit in sections] if sections else None


def make_reply(
    result: Result, manifest: Manifest, query: DetectQuery, rig: Rig | None, arrived: float, queue_ms: float = 0
) -> DetectReply:
    """`arrived` is the `perf_counter` at which the frame was `query.age_ms` old."""
    found, plan = result.detections, None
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
    timing = {"queue": queue_ms, **result.timing_ms, "total": 1000 * (perf_counter() - arrived)}
    return DetectReply.model_validate(
        {
            "frame_id": query.frame_id,
            "model": manifest.model_id,
            **result.size._asdict(),
            "detections": detections,
            "timing_ms": {stage: round(took, 3) for stage, took in timing.items()},
            "spray": plan,
        }
    )
