"""Reading the kernel's small text files. One that is missing or unreadable gives None."""

import os
from pathlib import Path


def system_path(path: str) -> Path:
    """WEEDSIGHT_SYSROOT points at the host's files from inside a container."""
    return Path(os.environ.get("WEEDSIGHT_SYSROOT", "/"), path)


def read_kernel_text(path: Path) -> str | None:
    # Some of a Jetson's thermal zones answer EAGAIN, which makes Path.read_text raise TypeError.
    try:
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            return os.read(descriptor, 1 << 16).decode(errors="replace").strip("\0\n ") or None
        finally:
            os.close(descriptor)
    except OSError:
        return None


def read_number(path: Path, per_unit: float = 1) -> float | None:
    try:
        return int(read_kernel_text(path) or "") / per_unit
    except ValueError:
        return None


def devices_by(label_file: str, folder: str, pattern: str) -> dict[str, Path]:
    """Sensors by their name: their numbers differ from boot to boot."""
    found = {read_kernel_text(device / label_file): device for device in sorted(system_path(folder).glob(pattern))}
    return {name: device for name, device in found.items() if name}
