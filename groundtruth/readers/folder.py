"""One look at everything in a set's folder, which every reader shares."""

from collections.abc import Callable, Collection
from functools import cache, cached_property
from pathlib import Path

from edge_agent.imaging.image_files import IMAGE_SUFFIXES, find_images, visible_files
from groundtruth.readers import label_files
from groundtruth.readers.image_index import ImageIndex


class Folder:
    """A set's images, and the files that may hold their labels."""

    def __init__(self, root: Path, only: Collection[Path] | None = None) -> None:
        """Where a file describes the set, label files are looked for `only` in the folders that it leads to."""
        self.root, self._only = root, only
        self.kind_of: Callable[[Path], str | None] = cache(label_files.kind_of)

    @cached_property
    def index(self) -> ImageIndex:
        return ImageIndex(self.root, find_images(self.root))

    @cached_property
    def files(self) -> list[Path]:
        if self._only is None:
            return visible_files(self.root, label_files.SUFFIXES)
        inside = (file for place in sorted(self._only) for file in sorted(place.iterdir()))
        return [file for file in inside if file.suffix.lower() in label_files.SUFFIXES and file.name[0] != "."]

    def with_suffix(self, *suffixes: str) -> list[Path]:
        return [file for file in self.files if file.suffix.lower() in suffixes]

    def of_kind(self, kind: str, suffix: str) -> list[Path]:
        return [file for file in self.with_suffix(suffix) if self.kind_of(file) == kind]

    def has(self, kind: str, suffix: str) -> bool:
        return any(self.kind_of(file) == kind for file in self.with_suffix(suffix))

    def is_named_for_an_image(self, file: Path) -> bool:
        """As a.txt or a.jpg.txt is for a.jpg."""
        return self.index.has_stem(stem_of_label(file))


def stem_of_label(file: Path) -> str:
    inner = Path(file.stem)
    return inner.stem if inner.suffix.lower() in IMAGE_SUFFIXES else file.stem
