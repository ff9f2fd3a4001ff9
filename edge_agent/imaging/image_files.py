"""Finds the image files in folders."""

from collections.abc import Collection, Iterator
from pathlib import Path

from edge_agent.errors import WeedsightError

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".heif", ".hif"}
)
_UNREAD_PHOTOS = frozenset({".avif", ".jxl", ".jp2", ".ppm", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf"})


def find_images(*paths: Path) -> list[Path]:
    """The named files, and the images below the named folders, hidden ones left out."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            found += _images_below(path)
        elif path.exists():
            found.append(path)
        else:
            raise WeedsightError(f"{path} does not exist.")
    return found


def visible_files(folder: Path, suffixes: Collection[str]) -> list[Path]:
    return list(_walk(folder, suffixes, above=()))


def _images_below(folder: Path) -> list[Path]:
    photos = visible_files(folder, IMAGE_SUFFIXES | _UNREAD_PHOTOS)
    images = [photo for photo in photos if photo.suffix.lower() in IMAGE_SUFFIXES]
    stems = {image.stem for image in images}  # cameras save a JPEG with each raw file
    if unread := [photo for photo in photos if photo.stem not in stems]:
        raise WeedsightError(
            f"{len(unread)} of the photos in {folder} are in a format that cannot be read, such as {unread[0]}. "
            "Convert them to JPEG, or move them out."
        )
    return images


def _walk(folder: Path, suffixes: Collection[str], above: tuple[Path, ...]) -> Iterator[Path]:
    if (real := folder.resolve()) in above:  # a link back to a folder that holds it
        return
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in ("__MACOSX", "@eaDir"):
            continue
        if path.is_dir():
            yield from _walk(path, suffixes, (*above, real))
        elif path.suffix.lower() in suffixes:
            yield path
        elif not path.suffix and not path.exists():
            raise WeedsightError(f"{path} is a link to {path.readlink()}, which does not exist. Is its disk mounted?")
