"""Finding the image that a label names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from edge_agent.imaging.image_files import IMAGE_SUFFIXES
from groundtruth.readers.names import has_word, split_named

# What people call the pictures that they make from a set's images, and keep beside them.
_DERIVED = (
    "masks?|previews?|thumbs?|thumbnails?|vi[sz]|visuali[sz](ed|ations?)|overlays?|seg|segmented|segmentations?|"
    "annotated|annotations?|labels?|gt|groundtruth|depth|gr[ae]yscale|predict|predictions?"
)
IMAGE_FOLDERS = ("images", "jpegimages", "image", "imgs", "img")


class ImageIndex:
    """A set's images, looked up by name in any letter case."""

    def __init__(self, root: Path, images: Sequence[Path]) -> None:
        self.root, self.images = root, images
        self._by_tail: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        self._by_place: dict[tuple[Path, str], list[Path]] = defaultdict(list)
        for image in images:
            parts = tuple(map(folded, (*image.parts[:-1], image.stem)))
            self._by_place[image.parent, parts[-1]].append(image)
            for length in range(1, min(len(parts), 4) + 1):
                self._by_tail[parts[-length:]].append(image)

    def has_stem(self, stem: str) -> bool:
        return (folded(stem),) in self._by_tail

    def matches(self, written: str, label_file: Path, split_hint: str) -> list[Path]:
        """The images that fit best: one if the name is clear, several if it is ambiguous."""
        *folders, name = re.split(r"[\\/]", written)
        stem, dot, suffix = name.rpartition(".")
        # Lists give names with no suffix, and those may hold dots.
        if not dot or (f".{suffix.lower()}" not in IMAGE_SUFFIXES and self.has_stem(name)):
            stem = name
        beside = self._by_place.get((label_file.parent.joinpath(*folders), folded(stem)))
        parts = tuple(map(folded, (*folders, stem)))
        tails = (self._by_tail.get(parts[start:]) for start in range(len(parts)))
        candidates = [image for image in beside or () if image.name == name] or next(filter(None, tails), [])
        if len(candidates) < 2:
            return candidates
        fits = [
            (
                folded(image.name) == folded(name),
                *_affinity(image.parent, label_file.parent, self.root, split_hint),
                image.stem == stem,
                image.suffix.lower() != ".png",  # beside a photo of its name, that is its mask
                image.suffix.lower() in (".jpg", ".jpeg"),  # and a HEIC is its original
            )
            for image in candidates
        ]
        best = max(fits)
        return [image for image, fit in zip(candidates, fits, strict=True) if fit == best]


@lru_cache(maxsize=1 << 16)
def _affinity(images: Path, labels: Path, root: Path, split_hint: str) -> tuple[int, ...]:
    """How likely it is that the one folder's labels are for the other's images."""
    return (
        images == labels,
        not is_derived(images, root),
        split_named(*images.parts[:-3:-1]) == split_hint,
        _shared(images.parts, labels.parts),
        _shared(images.parts[::-1], labels.parts[::-1]),
        images.name.lower() in IMAGE_FOLDERS,
    )


def _shared(first: tuple[str, ...], second: tuple[str, ...]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


def folded(name: str) -> str:
    """Windows and macOS take names that differ in case or in how accents are stored for the same."""
    return normalize("NFC", name).casefold()


def is_derived(path: Path, root: Path) -> bool:
    """Whether a name on the way from `root` speaks of masks or previews."""
    return path.is_relative_to(root) and any(has_word(part, _DERIVED) for part in path.relative_to(root).parts)


def why_no_image(written: str, matches: list[Path]) -> str:
    if not matches:
        return f"the image '{written}' is not in the set's folder"
    return f"'{written}' could be {' or '.join(map(str, matches[:3]))}"
