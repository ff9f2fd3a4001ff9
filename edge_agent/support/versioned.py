"""The one reader of our own JSON formats, each of which has a `format_version`."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from edge_agent.errors import WeedsightError, describe_invalid

Stored = TypeVar("Stored", bound=BaseModel)

_LARGEST_BYTES = 1 << 30


class NewerFormatError(WeedsightError):
    """A later Weedsight wrote the file. It is not damaged, and must be left as it is."""


def read_versioned(path: Path, schema: type[Stored], kind: str, max_bytes: int = _LARGEST_BYTES) -> Stored:
    """`kind` is what the file should be, such as "a bundle's manifest". The schema's default version is the newest."""
    if path.stat().st_size > max_bytes:
        raise WeedsightError(f"{path} is over {max_bytes >> 20} MB, which is too large for {kind}.")
    try:
        content = json.loads(path.read_bytes())
        refuse_newer(path, content["format_version"], schema.model_fields["format_version"].default)
        return schema.model_validate(content)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        reason = describe_invalid(error) if isinstance(error, ValidationError) else repr(error)
        raise WeedsightError(f"{path} is damaged, or is not {kind}: {reason}") from error


def refuse_newer(what: object, version: int, known: int) -> None:
    if version > known:
        raise NewerFormatError(
            f"{what} has format {version}, from a newer Weedsight; this one reads up to {known}. Upgrade."
        )
