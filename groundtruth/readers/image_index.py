"""Finding the image that a COCO or VOC label names."""

from collections import defaultdict
from pathlib import Path, PureWindowsPath

from edge_agent.imaging.image_files import find_images
from groundtruth.readers.collector import split_named


class ImageIndex:
    def __init__(self, root: Path) -> None:
        self.images = find_images(root)
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for image in self.images:
            self._by_stem[image.stem.casefold()].append(image)

    def matches(self, written: str, label_file: Path, split_hint: str) -> list[Path]:
        """The images that fit best: one if the name is clear, several if it is ambiguous."""
        path = PureWindowsPath(written)

        def fit(image: Path) -> tuple[int, bool, int]:
            return (
                _shared(image.parts[::-1], path.parts[::-1]),
                split_named(*image.parts[-2:-4:-1]) == split_hint,
                _shared(image.parts, label_file.parts),
            )

        candidates = self._by_stem.get(path.stem.casefold(), [])
        best = max(map(fit, candidates), default=None)
        return [image for image in candidates if fit(image) == best]


def _shared(first: tuple[str, ...], second: tuple[str, ...]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


def why_no_image(written: str, matches: list[Path]) -> str:
    if not matches:
        return f"the image '{written}' is not in the set's folder"
    return f"'{written}' could be {' or '.join(map(str, matches))}"
