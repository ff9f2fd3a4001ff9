"""Perceptual hashes, to find frames that show the same ground."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np

from edge_agent.api import Size
from edge_agent.errors import BadFrameError
from edge_agent.hardware.board import usable_cores
from edge_agent.imaging import decoding
from edge_agent.imaging.geometry import Floats
from edge_agent.terminal import progress
from groundtruth.dataset import Problem, Sample

_THUMBNAIL = Size(64, 64)
_FREQUENCIES = 16
# Unrelated frames score 0 with a spread of about 0.07; a re-saved or resized copy scores above 0.9.
_NEAR_DUPLICATE = 0.6
_ROWS_AT_ONCE = 512


def hash_images(samples: Sequence[Sample]) -> tuple[Floats, list[Problem]]:
    """A unit vector per image, and an error for each that does not decode."""
    hashes, problems = np.zeros((len(samples), _FREQUENCIES**2), np.float32), []
    with ThreadPoolExecutor(usable_cores()) as pool:
        for index, outcome in enumerate(progress(pool.map(_hash, samples), "Reading images", len(samples))):
            if isinstance(outcome, Problem):
                problems.append(outcome)
            else:
                hashes[index] = outcome
    return hashes, problems


def near_duplicates(hashes: Floats) -> Iterator[tuple[int, list[int]]]:
    """Each image that has near-duplicates, with them."""
    for start in range(0, len(hashes), _ROWS_AT_ONCE):
        for index, row in enumerate(hashes[start : start + _ROWS_AT_ONCE] @ hashes.T >= _NEAR_DUPLICATE, start):
            row[index] = False
            if row.any():
                yield index, np.flatnonzero(row).tolist()


def _hash(sample: Sample) -> Floats | Problem:
    try:
        pixels = decoding.decode(sample.image.read_bytes(), _THUMBNAIL).pixels
    except BadFrameError as error:
        return Problem("error", str(sample.image), None, str(error))
    grey = cv2.resize(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), _THUMBNAIL, interpolation=cv2.INTER_AREA)
    signs = np.sign(cv2.dct(grey.astype(np.float32))[:_FREQUENCIES, :_FREQUENCIES])
    return np.asarray(signs.ravel() / _FREQUENCIES, np.float32)
