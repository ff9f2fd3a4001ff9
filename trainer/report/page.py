"""The page: precision and recall over the threshold, the confusion, and pictures of the worst mistakes."""

import base64
from collections import Counter
from collections.abc import Collection, Sequence

import cv2
import numpy as np
from matplotlib.axes import Axes

from edge_agent.imaging import decoding
from edge_agent.inference.detections import Detections
from edge_agent.support.pages import render_page
from groundtruth.dataset import Sample
from trainer.pictures import new_axes, render
from trainer.report.outcomes import KINDS, Kind, Outcome, outcomes, precision_and_recall

_THRESHOLDS = np.arange(1, 20) / 20
_PICTURES_OF_EACH, _PICTURE_SIDE = 8, 176
_COLOURS: dict[Kind, str] = {"weed": "#ff5c39", "crop": "#1687b8"}
# As (truth, answer), the most harmful first.
_MISTAKES: dict[tuple[Kind, Kind], str] = {
    ("crop", "weed"): "Crops taken for weeds",
    ("weed", "crop"): "Weeds taken for crops",
    ("weed", "nothing"): "Weeds missed",
    ("crop", "nothing"): "Crops missed",
    ("nothing", "weed"): "Weeds reported where none is labelled",
}


def mistakes_page(
    title: str, samples: Sequence[Sample], answers: Sequence[Detections], crop_ids: Collection[int], conf: float
) -> str:
    results = [
        one
        for sample, found in zip(samples, answers, strict=True)
        for one in outcomes(sample, found.above(min(conf, _THRESHOLDS[0])), crop_ids)
    ]
    # Sure answers chose their plants first, so the others can simply be taken back.
    served = [one if one.score >= conf else one._replace(answer="nothing") for one in results]
    counts = Counter((one.truth, one.answer) for one in served)
    confusion = [
        [truth, *("" if truth == answer == "nothing" else str(counts[truth, answer]) for answer in KINDS)]
        for truth in KINDS
    ]
    tables = {
        f"Confusion at a confidence of {conf}": [
            ["labelled", *(f"answered {kind}" for kind in KINDS)],
            *confusion,
        ]
    }
    worst = {
        f"{heading}: {counts[pair]}": [_picture(one) for one in _worst(served, pair)]
        for pair, heading in _MISTAKES.items()
        if counts[pair]
    }
    (curves,) = render(lambda: [("curves", _curves(results, conf))], "svg").values()
    return render_page("trainer.report", tables, title=title, images=len(samples), curves=_as_text(curves), worst=worst)


def _worst(served: Sequence[Outcome], pair: tuple[Kind, Kind]) -> list[Outcome]:
    """The surest wrong answers, or the largest plants missed."""

    def badness(one: Outcome) -> float:
        return float(np.prod(one.box[2:] - one.box[:2])) if one.answer == "nothing" else one.score

    return sorted((one for one in served if (one.truth, one.answer) == pair), key=badness, reverse=True)[
        :_PICTURES_OF_EACH
    ]


def _curves(results: Sequence[Outcome], conf: float) -> Axes:
    axes = new_axes("share")
    for kind, colour in _COLOURS.items():
        if any(one.truth == kind for one in results):
            precision, recall = zip(*(precision_and_recall(results, kind, at) for at in _THRESHOLDS), strict=True)
            axes.plot(_THRESHOLDS, precision, "--", color=colour, label=f"{kind} precision")
            axes.plot(_THRESHOLDS, recall, color=colour, label=f"{kind} recall")
    axes.axvline(conf, color="grey", linewidth=0.7)
    axes.set(xlabel="confidence threshold", xlim=(0, 1), ylim=(0, 1.02))
    axes.legend()
    return axes


def _picture(one: Outcome) -> dict[str, str]:
    """The box with the ground around it."""
    corners = one.box.reshape(2, 2)
    zoom = _PICTURE_SIDE / max(2.5 * (corners[1] - corners[0]).max(), 64)
    shift = _PICTURE_SIDE / 2 - zoom * corners.mean(axis=0)
    matrix = np.array([[zoom, 0, shift[0]], [0, zoom, shift[1]]])
    view = cv2.warpAffine(decoding.read(one.sample.image).pixels, matrix, (_PICTURE_SIDE, _PICTURE_SIDE))
    first, last = (corners * zoom + shift).round().astype(int).tolist()
    cv2.rectangle(view, first, last, (255, 255, 255))
    score = "" if one.answer == "nothing" else f", {one.score:.2f}"
    return {"jpeg": _as_text(cv2.imencode(".jpg", view)[1].tobytes()), "caption": f"{one.sample.image.name}{score}"}


def _as_text(file: bytes) -> str:
    return base64.b64encode(file).decode()
