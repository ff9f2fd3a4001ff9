"""Pushed bundles on disk. One small file, replaced in one step, says which of them is in use."""

import re
import secrets
import shutil
import zipfile
import zlib
from pathlib import Path
from typing import IO, Annotated

from pydantic import BaseModel, Field, ValidationError

from edge_agent.bundles.bundle import STARTER, Bundle, open_bundle
from edge_agent.bundles.manifest import FILE_NAME_PATTERN, MANIFEST
from edge_agent.errors import WeedsightError, describe_invalid
from edge_agent.support.files import sha256, staged, write_whole

_KEPT = 3  # pushed bundles to roll back through
_MAX_FILES = 100


class _Record(BaseModel):
    format_version: int = Field(1, le=1)
    pushed: list[Annotated[str, Field(pattern="^[0-9a-f]+$")]] = []  # oldest first
    reaches_base: bool = True  # false once older pushes have been deleted


class ModelStore:
    """Pushes pile up on the bundle that the agent was started with; starting with another begins afresh."""

    def __init__(self, root: Path, base: Bundle) -> None:
        self._base = base
        self.folder = root / ("starter" if base.folder == STARTER else sha256(base.folder / MANIFEST)[:16])
        self._record_file = self.folder / "current.json"

    def current(self) -> Bundle:
        try:
            return self._top_of(self._read())
        except WeedsightError as error:
            raise WeedsightError(f"{error} To forget all pushed models, delete {self.folder}.") from error

    def previous(self) -> Bundle:
        record = self._read()
        if len(record.pushed) < (1 if record.reaches_base else 2):
            raise WeedsightError("There is no earlier model to roll back to.")
        return self._top_of(_Record(pushed=record.pushed[:-1]))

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
                    zipped.extract(member, draft)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise WeedsightError(f"The upload is not a whole zip file: {error}") from error
        bundle = open_bundle(folder)
        if unlisted := {member.filename for member in members} - {MANIFEST, *bundle.manifest.files}:
            raise WeedsightError(f"The bundle's manifest does not list {', '.join(sorted(unlisted))}.")
        return bundle

    def commit_push(self, bundle: Bundle) -> None:
        record = self._read()
        pushed = [*record.pushed, bundle.folder.name]
        self._write(_Record(pushed=pushed[-_KEPT:], reaches_base=record.reaches_base and len(pushed) <= _KEPT))

    def commit_rollback(self) -> None:
        record = self._read()
        self._write(_Record(pushed=record.pushed[:-1], reaches_base=record.reaches_base))

    def tidy(self) -> None:
        """Delete what refused, interrupted and outdated pushes have left."""
        kept = self._read().pushed
        for folder in self.folder.glob("*/"):
            if folder.is_dir() and folder.name not in kept:
                shutil.rmtree(folder, ignore_errors=True)

    def _top_of(self, record: _Record) -> Bundle:
        return open_bundle(self.folder / record.pushed[-1]) if record.pushed else self._base

    def _read(self) -> _Record:
        try:
            return _Record.model_validate_json(self._record_file.read_bytes())
        except FileNotFoundError:
            return _Record()
        except ValidationError as error:
            raise WeedsightError(f"{self._record_file} is damaged or too new: {describe_invalid(error)}.") from error

    def _write(self, record: _Record) -> None:
        write_whole(self._record_file, record.model_dump_json())
