"""Perceptual hashes, to find frames that show the same ground."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
from numpy.typing import NDArray

from edge_agent.api import Size
from edge_agent.errors import BadFrameError
from edge_agent.hardware.board import usable_cores
from edge_agent.imaging import decoding
from edge_agent.imaging.geometry import Floats
from edge_agent.terminal import progress
from groundtruth.dataset import Problem, Sample

Hashes = NDArray[np.int8]  # (images, 16, 16): the signs of each image's lowest frequencies
Indices = NDArray[np.intp]

_THUMBNAIL = Size(64, 64)
_FREQUENCIES = 16
# Unrelated frames score 0 with a spread of about 0.07; a re-saved or resized copy scores above 0.9.
_NEAR_DUPLICATE = 0.6
_PAIRS_AT_ONCE = 1 << 20


def hash_images(samples: Sequence[Sample]) -> tuple[Hashes, list[Problem]]:
    """A hash per image, and an error for each that does not decode."""
    hashes, problems = np.zeros((len(samples), _FREQUENCIES, _FREQUENCIES), np.int8), []
    with ThreadPoolExecutor(usable_cores()) as pool:
        for index, outcome in enumerate(progress(pool.map(_hash, samples), "Reading images", len(samples))):
            if isinstance(outcome, Problem):
                problems.append(outcome)
            else:
                hashes[index] = outcome
    return hashes, problems


def near_duplicates(hashes: Hashes) -> Iterator[tuple[int, Indices]]:
    """Each image that nearly duplicates earlier ones, with them. It may be mirrored, or turned by quarters."""
    upright, on_its_side = _by_parity(hashes), _by_parity(hashes.swapaxes(1, 2))
    step = max(64, _PAIRS_AT_ONCE // max(1, len(hashes)))
    for start in range(0, len(hashes), step):
        rows, earlier = slice(start, start + step), upright[:, : start + step].swapaxes(1, 2)
        alike = np.maximum(
            _best_of_mirrors(upright[:, rows] @ earlier), _best_of_mirrors(on_its_side[:, rows] @ earlier)
        )
        for index, row in enumerate(alike >= _NEAR_DUPLICATE, start):
            if row[:index].any():
                yield index, np.flatnonzero(row[:index])


def _by_parity(hashes: Hashes) -> Floats:
    """(4, images, 64), by whether a frequency is odd down and across. Mirroring changes the signs of the odd ones."""
    parts = np.stack([hashes[:, down::2, across::2] for down in (0, 1) for across in (0, 1)])
    return (parts.reshape(4, len(hashes), _FREQUENCIES**2 // 4) / _FREQUENCIES).astype(np.float32)


def _best_of_mirrors(products: Floats) -> Floats:
    even, odd_across, odd_down, odd_both = products
    return even + np.maximum(odd_across + np.abs(odd_down + odd_both), np.abs(odd_down - odd_both) - odd_across)


def _hash(sample: Sample) -> Floats | Problem:
    try:
        pixels = decoding.decode(sample.image.read_bytes(), _THUMBNAIL).pixels
    except BadFrameError as error:
        return Problem("error", str(sample.image), None, str(error))
    grey = cv2.resize(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), _THUMBNAIL, interpolation=cv2.INTER_AREA)
    return np.sign(cv2.dct(grey.astype(np.float32))[:_FREQUENCIES, :_FREQUENCIES])
