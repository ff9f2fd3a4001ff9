"""Draws detections on a picture."""

from collections.abc import Collection, Iterable

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from edge_agent.api import Detection
from edge_agent.frames import Pixels

_WEED_COLOUR, _CROP_COLOUR = "#ff5c39", "#35c3ff"  # told apart with any colour vision, on green and brown


def annotated(pixels: Pixels, detections: Iterable[Detection], crops: Collection[str]) -> Pixels:
    picture = Image.fromarray(pixels[..., ::-1])
    pen, thickness = ImageDraw.Draw(picture), max(1, round(max(picture.size) / 640))
    font = ImageFont.load_default(6 + 4 * thickness)
    for found in detections:
        colour, (x, y, _, _) = _CROP_COLOUR if found.label in crops else _WEED_COLOUR, found.box
        pen.rectangle(found.box, outline=colour, width=thickness)
        place = (x, max(0, y - 8 - 4 * thickness))
        pen.text(place, f"{found.label} {found.score:.2f}", colour, font, stroke_width=1, stroke_fill="black")
    return np.asarray(picture)[..., ::-1]
