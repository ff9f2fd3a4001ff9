"""A drive as one picture, stitched along the boom's path, with what got wet."""

import cv2
import numpy as np

from bench.drive.replay import Spraying
from bench.drive.route import Route
from bench.drive.scoring import HIT_SHARE, Plant, wet_shares
from bench.drive.survey import Survey
from edge_agent.frames import Pixels
from edge_agent.imaging import decoding
from edge_agent.intervals import Interval

_MOST_COLUMNS, _MOST_ROWS = 30_000, 600
_WET, _UNKNOWN, _HIT, _MISSED = (255, 110, 20), (40, 40, 40), (255, 255, 255), (40, 40, 255)


def draw_strip(survey: Survey, route: Route, spraying: Spraying, plants: list[Plant], shown: Interval) -> Pixels:
    """The sprayer drives from left to right, so nozzle 0 is at the top."""
    view, boom, seconds = survey.view, spraying.boom, np.array(list(survey.views))
    middles_m = route.along_m(seconds) + boom.behind_camera_m + view.centre.imag
    start_m, end_m = shown[0], min(shown[1], middles_m.max() + view.length_m / 2)
    half_m = boom.nozzles * boom.spacing_m / 2
    pixel_m = max(view.pixel_m, (end_m - start_m) / _MOST_COLUMNS, 2 * half_m / _MOST_ROWS)
    along, across = np.arange(start_m, max(end_m, start_m + pixel_m), pixel_m), np.arange(-half_m, half_m, pixel_m)
    picture = np.zeros((len(across), len(along), 3), np.uint8)

    order = np.argsort(middles_m)
    seams = np.r_[0, along.searchsorted((middles_m[order][1:] + middles_m[order][:-1]) / 2), len(along)]
    for at, first, past in zip(seconds[order].tolist(), seams, seams[1:], strict=False):
        if first < past:
            places = route.to_field(np.add.outer(across, 1j * along[first:past]) + pixel_m * (0.5 + 0.5j))
            points = view.from_ground(route.odometry.pose_at(at).to_rig(places)).astype(np.complex64)
            pixels = decoding.decode(survey.views[at]).pixels * view.in_frame[..., np.newaxis]
            picture[:, first:past] = cv2.remap(pixels, points.real.copy(), points.imag.copy(), cv2.INTER_LINEAR)

    def pixel(right_m: float, along_m: float) -> tuple[int, int]:
        return max(0, round((along_m - start_m) / pixel_m)), max(0, round((right_m + half_m) / pixel_m))

    for stretches, colour in ((spraying.unknown, _UNKNOWN), (spraying.wet, _WET)):
        for nozzle, spans in enumerate(stretches):
            left_m = nozzle * boom.spacing_m - half_m
            for near_m, far_m in spans:
                (x1, y1), (x2, y2) = pixel(left_m, near_m), pixel(left_m + boom.spacing_m, far_m)
                picture[y1:y2, x1:x2] = 0.55 * picture[y1:y2, x1:x2] + 0.45 * np.array(colour)
    for plant, wet in zip(plants, wet_shares(plants, spraying), strict=True):
        if not plant.is_crop:
            colour, thickness = (_HIT, 1) if wet >= HIT_SHARE else (_MISSED, 3)
            cv2.rectangle(picture, pixel(*plant.patch[:2]), pixel(*plant.patch[2:]), colour, thickness)
    return picture
