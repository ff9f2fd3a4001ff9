"""Finds the image files in folders."""

from pathlib import Path

from edge_agent.errors import WeedsightError

IMAGE_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".heif"})


def find_images(*paths: Path) -> list[Path]:
    """The named files, and the images below the named folders, hidden ones left out."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            found += visible_files(path, IMAGE_SUFFIXES)
        elif path.exists():
            found.append(path)
        else:
            raise WeedsightError(f"{path} does not exist.")
    return found


def visible_files(folder: Path, suffixes: frozenset[str] | set[str]) -> list[Path]:
    found: list[Path] = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__MACOSX":
            continue
        if path.suffix.lower() in suffixes:
            found.append(path)
        elif path.is_dir():
            found += visible_files(path, suffixes)
    return found
