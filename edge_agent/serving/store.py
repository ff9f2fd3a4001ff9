"""Pushed bundles on disk. One small file, replaced in one step, says which of them is in use."""

import fcntl
import logging
import os
import re
import secrets
import shutil
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import IO, Annotated

from pydantic import BaseModel, Field

from edge_agent.bundles.bundle import STARTER, Bundle, open_bundle
from edge_agent.bundles.manifest import FILE_NAME_PATTERN, MANIFEST
from edge_agent.errors import WeedsightError
from edge_agent.support.files import sha256, staged, write_whole
from edge_agent.support.versioned import NewerFormatError, read_versioned

log = logging.getLogger(__name__)

_KEPT = 3  # pushed bundles to roll back through
_MAX_FILES = 100
_RECORD = "current.json"
_PUSHED_NAME = "^[0-9a-f]+$"
# Python unpacks the others without a bound on memory.
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class _Record(BaseModel):
    format_version: int = 1
    pushed: list[Annotated[str, Field(pattern=_PUSHED_NAME)]] = []  # oldest first
    reaches_base: bool = True  # false once older pushes have been deleted
    base: str | None = None  # the --model that they were pushed over


class StoreInUseError(WeedsightError):
    """Another agent has the store, and would delete models from under this one."""


class ModelStore:
    """The models pushed over the bundle that the agent was started with. Each such base has a pile of its own."""

    def __init__(self, root: Path, base: Bundle) -> None:
        self._base, self._base_path = base, str(base.folder.resolve())
        self._root, self._lock = root, -1
        self.folder = root / ("starter" if base.folder == STARTER else sha256(base.folder / MANIFEST)[:16])
        self._record = _Record()

    def open(self) -> Bundle:
        """Take the store, and give the model to serve: the last pushed one that is whole, or else the base."""
        self._look_at_other_piles()
        try:
            self.take()
        except OSError:  # on a full or read-only disk, it is a push that fails
            self._record = _read_record(self.folder)
        while self._record.pushed:
            try:
                bundle = self._top_of(self._record.pushed)
            except (WeedsightError, OSError) as error:
                log.error("%s The model before it takes its place.", error)
                self._record.pushed.pop()
                continue
            if self._record.base != self._base_path:
                with suppress(OSError):
                    self._write(self._record.pushed, self._record.reaches_base)
            return bundle
        return self._base

    def take(self) -> None:
        """Lock the store for as long as this process lives."""
        if self._lock < 0:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = _locked(self.folder)
            self._record = _read_record(self.folder)

    def has_pushes(self) -> bool:
        return bool(_read_record(self.folder).pushed)

    def previous(self) -> Bundle:
        if len(self._record.pushed) < (1 if self._record.reaches_base else 2):
            raise WeedsightError("There is no earlier model to roll back to.")
        return self._top_of(self._record.pushed[:-1])

    def unpack(self, archive: IO[bytes], max_bytes: int) -> Bundle:
        """Store and verify an uploaded zip. It is not in use until `commit_push`."""
        folder = self.folder / secrets.token_hex(6)
        try:
            with zipfile.ZipFile(archive) as zipped, staged(folder) as draft:
                members = zipped.infolist()
                if len(members) > _MAX_FILES or sum(member.file_size for member in members) > max_bytes:
                    raise WeedsightError(f"A bundle unpacks to at most {_MAX_FILES} files and {max_bytes >> 20} MB.")
                draft.mkdir()
                for member in members:
                    if not re.fullmatch(FILE_NAME_PATTERN, member.filename):
                        raise WeedsightError(f"A bundle holds plain files and no folders, not {member.filename!r}.")
                    if member.compress_type not in _COMPRESSIONS:
                        raise WeedsightError("The zip must be stored or deflated, not packed with LZMA or bzip2.")
                    zipped.extract(member, draft)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise WeedsightError(f"The upload is not a whole zip file: {error}") from error
        bundle = open_bundle(folder)
        if unlisted := {member.filename for member in members} - {MANIFEST, *bundle.manifest.files}:
            raise WeedsightError(f"The bundle's manifest does not list {', '.join(sorted(unlisted))}.")
        return bundle

    def commit_push(self, bundle: Bundle) -> None:
        pushed = [*self._record.pushed, bundle.folder.name]
        self._write(pushed[-_KEPT:], self._record.reaches_base and len(pushed) <= _KEPT)

    def commit_rollback(self) -> None:
        self._write(self._record.pushed[:-1], self._record.reaches_base)

    def tidy(self) -> None:
        """Delete what refused, interrupted and outdated pushes have left."""
        kept = _read_record(self.folder).pushed
        for folder in self.folder.glob("*/"):
            if folder.is_dir() and folder.name not in kept:
                shutil.rmtree(folder, ignore_errors=True)

    def _look_at_other_piles(self) -> None:
        """Pushes follow a --model whose files were replaced. Those over another --model are kept, and named."""
        for pile in sorted(record.parent for record in self._root.glob(f"*/{_RECORD}")):
            with suppress(WeedsightError, OSError):  # a pile that is damaged, or is another agent's
                if pile == self.folder or not (record := _read_record(pile)).pushed or self.has_pushes():
                    continue
                os.close(_locked(pile))
                pushed = open_bundle(pile / record.pushed[-1]).manifest
                if record.base == self._base_path and pushed.task == self._base.manifest.task:
                    if self.folder.exists():
                        os.close(_locked(self.folder))
                        shutil.rmtree(self.folder)
                    pile.rename(self.folder)
                else:
                    log.warning(
                        "%s is not served, as it was pushed over another --model. To serve it, start with --model %s",
                        pushed.model_id,
                        pile / record.pushed[-1],
                    )

    def _top_of(self, pushed: list[str]) -> Bundle:
        return open_bundle(self.folder / pushed[-1]) if pushed else self._base

    def _write(self, pushed: list[str], reaches_base: bool) -> None:
        record = _Record(pushed=pushed, reaches_base=reaches_base, base=self._base_path)
        write_whole(self.folder / _RECORD, record.model_dump_json())
        self._record = record


def _locked(pile: Path) -> int:
    descriptor = os.open(pile, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise StoreInUseError(f"Another agent uses the model store {pile.parent}. Give each its own --store.") from None
    return descriptor


def _read_record(pile: Path) -> _Record:
    try:
        return read_versioned(pile / _RECORD, _Record, "a model store's record")
    except (FileNotFoundError, NotADirectoryError):
        return _Record()
    except NewerFormatError:
        raise
    except WeedsightError as error:
        log.error("%s The pushed models are taken in the order of their dates.", error)
        manifests = sorted(pile.glob(f"*/{MANIFEST}"), key=lambda manifest: manifest.stat().st_mtime)
        return _Record(pushed=[one.parent.name for one in manifests if re.match(_PUSHED_NAME, one.parent.name)])
