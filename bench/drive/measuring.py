"""From a surveyed drive to its figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bench.drive.replay import Setting, Spraying, replay
from bench.drive.route import Route
from bench.drive.scoring import Miss, Score, labelled_plants, misses, score
from bench.drive.strip import draw_strip
from bench.drive.survey import Look, Survey
from bench.drive.track import Readings
from edge_agent.frames import encode_jpeg
from edge_agent.inference.detections import Detections
from edge_agent.intervals import Interval
from edge_agent.spraying.rig import stretch_seen
from edge_agent.spraying.roles import roles
from edge_agent.spraying.seen_ground import FARTHEST_M

THRESHOLDS = (0.1, 0.15, 0.25, 0.4, 0.6)
AS_SET = "as set"


@dataclass(frozen=True)
class Measured:
    """One drive's results."""

    name: str
    frames: int
    route: Route
    spraying: Spraying
    shown: Interval  # the stretch of the strip that the camera passed over
    warnings: list[str]
    strip_jpeg: bytes
    scores: dict[str, Score]  # by trial. Without labels there is only AS_SET
    misses: Counter[Miss]


def measure(
    name: str, survey: Survey, setting: Setting, track: Readings | None, label_crop_ids: Sequence[int] | None
) -> Measured:
    route, camera = Route(survey, setting.rig.boom, track), survey.camera
    spraying = replay(survey, survey.looks, route, setting)
    near_m, far_m = np.subtract(stretch_seen(camera, survey.size), camera.ahead_m).clip(-FARTHEST_M, FARTHEST_M)
    camera_m = route.along_m(np.array([look.seconds for look in survey.looks])) + route.lead_m
    shown = float(camera_m.min() + near_m), float(camera_m.max() + far_m)
    plants = [] if label_crop_ids is None else labelled_plants(survey, route, label_crop_ids)
    scores = {AS_SET: score(plants, spraying, shown)}
    if label_crop_ids is not None:
        for trial, looks, varied in _trials(survey.looks, setting, label_crop_ids):
            scores[trial] = score(plants, replay(survey, looks, route, varied), shown)
    missed = misses(plants, spraying, survey, route, setting) if plants else Counter()
    strip = encode_jpeg(draw_strip(survey, route, spraying, plants, shown), 80)
    warnings = survey.warnings + route.warnings
    return Measured(name, len(survey.looks), route, spraying, shown, warnings, strip, scores, missed)


def _trials(
    looks: list[Look], setting: Setting, label_crop_ids: Sequence[int]
) -> Iterator[tuple[str, list[Look], Setting]]:
    boom, perfect = setting.rig.boom, [_with_its_labels(look) for look in looks]
    yield "single frames", [_without_faint_weeds(look, setting) for look in looks], setting
    yield "perfect boxes", perfect, replace(setting, crop_ids=label_crop_ids)
    for conf in sorted(set(THRESHOLDS) - {setting.conf}):
        yield f"threshold {conf:g}", looks, replace(setting, conf=conf)
    for nozzles in sorted({max(1, boom.nozzles // 2), 2 * boom.nozzles, 4 * boom.nozzles} - {boom.nozzles}):
        spacing_m = boom.spacing_m * boom.nozzles / nozzles
        other = boom.model_copy(update={"nozzles": nozzles, "spacing_m": spacing_m})
        varied = replace(setting, rig=setting.rig.model_copy(update={"boom": other}))
        yield f"spacing {100 * spacing_m:.3g} cm", looks, varied
        yield f"spacing {100 * spacing_m:.3g} cm, perfect boxes", perfect, replace(varied, crop_ids=label_crop_ids)


def _with_its_labels(look: Look) -> Look:
    assert look.labels
    return Look(
        look.seconds, Detections(look.labels.boxes, np.ones(len(look.labels.boxes), np.float32), look.labels.class_ids)
    )


def _without_faint_weeds(look: Look, setting: Setting) -> Look:
    """Then a weed is sprayed only if some frame alone is sure enough of it."""
    if not (found := look.found):
        return look
    kept = np.logical_or(*roles(found, setting.crop_ids, setting.conf, setting.rig.boom))
    return look._replace(found=Detections(found.boxes[kept], found.scores[kept], found.class_ids[kept]))
