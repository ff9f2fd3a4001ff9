"""Writing files so that a kill or a full disk never leaves half of one."""

import ctypes
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from edge_agent.errors import WeedsightError

_DRAFT = ".weedsight-draft"  # a kill leaves one behind, which must not block the next try
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def config_dir() -> Path:
    """Where the token and saved devices live."""
    return Path(os.environ.get("WEEDSIGHT_HOME") or platformdirs.user_config_dir("weedsight"))


def cache_dir() -> Path:
    """Where files that can be made again live."""
    home = os.environ.get("WEEDSIGHT_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("weedsight")


def read_text(file: Path) -> str:
    """A file that a user wrote."""
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise WeedsightError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            digest.update(chunk)
    return digest.hexdigest()


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a path to build a file or folder at; it becomes `target` only if the block succeeds."""
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    holder = Path(tempfile.mkdtemp(_DRAFT, prefix=f".{target.name}.", dir=target.parent))
    draft = holder / "draft" / target.name
    draft.parent.mkdir()
    try:
        yield draft
        for path in (draft, *draft.rglob("*")):
            _flush(path)
        if not (target.is_dir() and any(target.iterdir())):
            draft.replace(target)
        elif not _swap(draft, target):
            target.rename(holder / "replaced")
            draft.replace(target)
        _flush(target.parent)
    finally:
        if (holder / "replaced").exists() and not target.exists():  # interrupted between the two renames
            (holder / "replaced").rename(target)
        shutil.rmtree(holder, ignore_errors=True)


def write_whole(target: Path, content: str | bytes, mode: int | None = None) -> None:
    with staged(target) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        if mode is not None:
            draft.chmod(mode)


def refuse_existing(target: Path, remedy: str = "Choose another --out.") -> None:
    """Earlier results are never overwritten unasked."""
    if target.is_file() or (target.is_dir() and any(file.suffix != _DRAFT for file in target.iterdir())):
        raise WeedsightError(f"{target} already exists and is not empty. {remedy}")


def _swap(first: Path, second: Path) -> bool:
    """In one step, where the file system can. A rename cannot replace a folder that holds files, and takes two."""
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None)  # Linux alone has it
    return renameat2 is not None and not renameat2(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
