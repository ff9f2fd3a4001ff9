"""Plants on the field, each joined from its sightings in several frames."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from edge_agent.imaging.geometry import Matrix
from edge_agent.spraying.odometry import Places, Pose
from edge_agent.spraying.roles import Mask

Table = NDArray[np.void]
_PLANT = np.dtype(
    [
        ("centre", complex),
        ("half", complex),  # of its rectangle's width and length
        ("facing", complex),  # of that rectangle
        ("evidence", float),
        ("whole", bool),  # some frame showed it clear of the edges
        ("swept_m", float),  # when it was last seen
        ("counted_m", float),  # when a sighting last added to its evidence
    ]
)
_SLACK_M = 0.01  # two sightings of one seedling may be this far apart
_NEW_VIEW_M = 0.02  # from closer to the last one, a frame repeats it and is no further evidence
_MOST_WEEDS = 20_000


def sightings(patches: Matrix, scores: Matrix, whole: Mask, pose: Pose) -> Table:
    seen = np.zeros(len(patches), _PLANT)
    near_left, far_right = patches[:, 0] + 1j * patches[:, 1], patches[:, 2] + 1j * patches[:, 3]
    seen["centre"], seen["half"] = pose.to_field((near_left + far_right) / 2), (far_right - near_left) / 2
    seen["facing"], seen["evidence"], seen["whole"] = pose.facing, scores, whole
    seen["swept_m"] = seen["counted_m"] = pose.swept_m
    return seen


def corners(plants: Table, around_m: float = 0) -> Places:
    """(plants, 4), on the field."""
    half = plants["half"] + around_m * (1 + 1j)
    return (plants["centre"] + plants["facing"] * np.array([half, half.conj(), -half, -half.conj()])).T


class Plants(ABC):
    """The plants of one kind that are still remembered."""

    def __init__(self) -> None:
        self.table: Table = np.zeros(0, _PLANT)

    @abstractmethod
    def add(self, seen: Table) -> None:
        """Take in one frame's sightings."""

    def forget_before(self, swept_m: float) -> None:
        if (lapsed := self.table["swept_m"] < swept_m).any():
            self.table = self.table[~lapsed]


class Weeds(Plants):
    """A weed's evidence is the chance that any of its sightings is right, and its place is their mean."""

    def add(self, seen: Table) -> None:
        new, old, shared, new_area, old_area = _overlaps(seen, self.table)
        # A sighting that the frame's edge cuts need only lie within the other.
        both_whole = seen["whole"][new] & self.table["whole"][old]
        cut_area = np.where(seen["whole"][new], old_area, np.where(self.table["whole"][old], new_area, 0))
        alike = shared / (new_area + old_area - shared)
        within = shared / np.where(cut_area, cut_area, np.minimum(new_area, old_area))
        fits = np.flatnonzero(np.where(both_whole, alike > 0.3, within > 0.5))
        pairs: dict[int, int] = {}
        taken = set()
        for pair in fits[np.argsort(-alike[fits], kind="stable")].tolist():
            if new[pair] not in pairs and old[pair] not in taken:
                pairs[new[pair]] = old[pair]
                taken.add(old[pair])
        if pairs:
            known = list(pairs.values())
            self.table[known] = _joined(self.table[known], seen[list(pairs)])
        if len(pairs) < len(seen):
            self.table = np.concatenate([self.table, np.delete(seen, list(pairs))])
        if len(self.table) > _MOST_WEEDS:  # the oldest are behind the boom
            self.table = self.table[np.argsort(self.table["swept_m"], kind="stable")[-_MOST_WEEDS:]]


class Crops(Plants):
    """A crop only ever grows: ground that one frame gave to it stays dry."""

    def add(self, seen: Table) -> None:
        new, old, shared, new_area, old_area = _overlaps(seen, self.table)
        # The rectangle round two others takes in ground that neither holds, unless they are nearly one.
        fits = (shared > 0.7 * (new_area + old_area - shared)) | (shared > 0.95 * np.minimum(new_area, old_area))
        new, old = new[fits], old[fits]
        joined = np.zeros(len(seen), bool)
        while len(new):  # in rounds, as several sightings may fall on one crop
            _, first = np.unique(new, return_index=True)
            first = first[np.unique(old[first], return_index=True)[1]]
            self.table[old[first]] = _around_both(self.table[old[first]], seen[new[first]])
            joined[new[first]] = True
            new, old = new[~joined[new]], old[~joined[new]]
        if not joined.all():
            self.table = np.concatenate([self.table, seen[~joined]])


def _overlaps(seen: Table, known: Table) -> tuple[NDArray[np.intp], NDArray[np.intp], Matrix, Matrix, Matrix]:
    """The pairs that may touch: an index into each, the area that they share, and the area of each."""
    new = old = np.zeros(0, np.intp)
    if len(seen):
        middle, radii = seen["centre"].mean(), np.abs(seen["half"]) + 3 * _SLACK_M
        apart = np.abs(known["centre"] - middle) - np.abs(known["half"])
        near = np.flatnonzero(apart < (np.abs(seen["centre"] - middle) + radii).max())
        gaps = np.abs(seen["centre"][:, np.newaxis] - known["centre"][near]) - np.abs(known["half"][near])
        new, among_near = np.nonzero(gaps < radii[:, np.newaxis])
        old = near[among_near]
    offset = _xy((seen["centre"][new] - known["centre"][old]) * known["facing"][old].conj())
    ours, theirs = _xy(seen["half"][new]) + _SLACK_M, _xy(known["half"][old]) + _SLACK_M
    shared = (np.minimum(offset + ours, theirs) - np.maximum(offset - ours, -theirs)).clip(0)
    return new, old, shared.prod(axis=0), 4 * ours.prod(axis=0), 4 * theirs.prod(axis=0)


def _joined(known: Table, seen: Table) -> Table:
    weeds = _around_both(known, seen)  # for those that have only been seen in parts
    # The newer sighting has had less time to drift, so the older ones count as one of middling score at most.
    share = seen["evidence"] / (seen["evidence"] + np.minimum(known["evidence"], 0.5))
    share = np.where(known["whole"], share * seen["whole"], 1)
    weeds["whole"] = whole = known["whole"] | seen["whole"]
    for field in ("centre", "half", "facing"):
        weeds[field][whole] = (known[field] + share * (seen[field] - known[field]))[whole]
    weeds["facing"] /= np.abs(weeds["facing"])
    counts = np.abs(seen["swept_m"] - known["counted_m"]) >= _NEW_VIEW_M
    either = 1 - (1 - known["evidence"]) * (1 - seen["evidence"])
    weeds["evidence"] = np.where(counts, either, np.maximum(known["evidence"], seen["evidence"]))
    weeds["counted_m"] = np.where(counts, seen["swept_m"], known["counted_m"])
    return weeds


def _around_both(known: Table, seen: Table) -> Table:
    """Facing as the known ones do: turning a rectangle at each sighting would grow it each time."""
    theirs, half = _xy((corners(seen).T - known["centre"]) * known["facing"].conj()), _xy(known["half"])
    low, high = np.minimum(theirs.min(axis=1), -half), np.maximum(theirs.max(axis=1), half)
    plants = known.copy()
    plants["centre"] += known["facing"] * ([0.5, 0.5j] @ (low + high))
    plants["half"] = [0.5, 0.5j] @ (high - low)
    plants["swept_m"] = np.maximum(known["swept_m"], seen["swept_m"])
    return plants


def _xy(places: Places) -> Matrix:
    return np.array([places.real, places.imag])
