"""What images' paths say of where they come from: which drive, in what order, and from which original."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from groundtruth.readers.image_index import IMAGE_FOLDERS
from groundtruth.readers.names import SPLIT_WORDS, has_word
from groundtruth.similarity import Hashes

_SPLIT_WORD = re.compile(rf"(?i)(?<![a-z])({'|'.join(SPLIT_WORDS)})(?![a-z])")
_EDITS = r"aug(mented)?|[hv]?flip(ped)?|flip(lr|ud)|mirror(ed)?|rotated?|rot(90|180|270)|copy"
_EDITS_OF_A_NUMBERED_NAME = "rot|blur(red)?|bright(ness)?|noise"  # root_rot_1 is no copy of root
_COPY_MARKS = re.compile(
    r"(?i)(_[a-z]{3,4})?\.rf\.\w+$"  # Roboflow's a_jpg.rf.0f3c
    rf"|(([-_ ]+({_EDITS})|(?<=\d)[-_]({_EDITS_OF_A_NUMBERED_NAME}))[-_ (]*\d*\)?)+$"  # a_aug_2, a - Copy (2)
    r"|^aug\d*[-_](\d+[-_](?=\D))?"
)
_VIDEO_WORDS = "frames?|drives?|vid|videos?|clip|run|pass|mp|mov|avi|gx|gh"


@dataclass(frozen=True)
class Origin:
    """Where an image comes from, by its path."""

    folder: str  # without what only tells of an earlier split
    name: str  # of the original, if the image is an augmented copy

    @classmethod
    def of(cls, image: Path, roots: Sequence[Path]) -> "Origin":
        root = next((root for root in roots if image.is_relative_to(root)), Path(image.anchor))
        inside = image.parent.relative_to(root).parts if image.is_relative_to(root) else image.parent.parts
        parts = (_SPLIT_WORD.sub("", part).strip("-_ ") for part in inside)
        folder = Path(root, *(part for part in parts if part and part.lower() not in IMAGE_FOLDERS))
        return cls(str(folder), _COPY_MARKS.sub("", image.stem) or image.stem)

    @property
    def series(self) -> tuple[str, str]:
        """What the frames of one video share: the name but for its last number."""
        return self.folder, re.sub(r"\d+(?=\D*$)", "#", self.name)

    @property
    def is_of_a_video(self) -> bool:
        return has_word(self.name, _VIDEO_WORDS)

    @property
    def order(self) -> list[str | int]:
        numbered = re.split(r"(\d+)", self.name)
        return [self.folder, *(int(part) if index % 2 else part for index, part in enumerate(numbered))]


def long_series(origins: Sequence[Origin], at_least: int) -> float:
    """The share of the images that are in a series of this length."""
    return sum(count for count in Counter(one.series for one in origins).values() if count >= at_least) / len(origins)


def blocks(origins: Sequence[Origin], hashes: Hashes, count: int) -> list[int]:
    """Each image's block of neighbours. The cuts are where the names, and then the pictures, differ most."""
    keys = [origin.order for origin in origins]

    def separation(index: int) -> tuple[int, float, float]:
        for position, (before, after) in enumerate(zip(keys[index - 1], keys[index], strict=False)):
            if before != after:
                gap = after - before if isinstance(before, int) and isinstance(after, int) else 0
                return -position, gap, int((hashes[index - 1] != hashes[index]).sum())
        return -len(keys[index]), 0, 0

    length, block_of = max(1, len(origins) // count), list[int]()
    while choices := range(len(block_of) + (length + 1) // 2, min(len(block_of) + length * 3 // 2 + 1, len(origins))):
        block_of += [len(block_of)] * (max(choices, key=separation) - len(block_of))
    return block_of + [len(block_of)] * (len(origins) - len(block_of))
