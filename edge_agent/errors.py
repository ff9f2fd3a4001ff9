"""Errors that are shown to users as they are, without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from pydantic import ValidationError


class WeedsightError(Exception):
    """Something the user can put right. The message names the cause."""


class BadFrameError(WeedsightError):
    """The bytes are not a whole picture."""


class FrameTooLargeError(BadFrameError):
    """The picture is past a stated limit."""


BlindCause = Literal["dark", "glare", "blurred", "no_colour", "covered"]


class BlindFrameError(WeedsightError):
    """The picture is whole, but shows nothing that the model could use."""

    def __init__(self, message: str, cause: BlindCause) -> None:
        super().__init__(message, cause)  # both, so that it can be pickled
        self.message, self.cause = message, cause

    def __str__(self) -> str:
        return self.message


class ModelError(WeedsightError):
    """The model did not load, or gave no usable answer."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import in the block into the command that installs the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise WeedsightError(
            f"This needs the '{extra}' extra ({error.name} is not installed). "
            f'In your Weedsight checkout, run: pip install ".[{extra}]"'
        ) from error


def describe_invalid(error: "ValidationError") -> str:
    """Pydantic's complaints on one line, each with the key that it is about."""
    return "; ".join(
        f"{'.'.join(map(str, item['loc']))}: {item['msg']}".removeprefix(": ") for item in error.errors()[:5]
    )
