"""What all the command-line programs share: output, progress and error reporting."""

import io
import logging
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Annotated, TypeVar

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from edge_agent.errors import WeedsightError

Item = TypeVar("Item")
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_SYSLOG_LEVELS = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4}

# No markup: class and file names are users' text, and may hold square brackets.
stdout = Console(markup=False, highlight=False, emoji=False)
stderr = Console(markup=False, highlight=False, emoji=False, stderr=True)


def printable(text: object) -> str:
    """A class or file name may hold the codes that drive a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda code: repr(code[0])[1:-1], str(text))


def print_line(line: str) -> None:
    """A line of a command's result."""
    stdout.print(printable(line), soft_wrap=True)


def say(message: str) -> None:
    """A remark for the user. It goes to stderr, so that results can be piped."""
    stderr.print(printable(message), soft_wrap=True)


class _Remarks(logging.Handler):
    """Log records as remarks. Under systemd each line starts with its level, which journald reads and takes off."""

    def emit(self, record: logging.LogRecord) -> None:
        level = f"<{_SYSLOG_LEVELS.get(record.levelno, 6)}>" if _is_journal() else ""
        for line in self.format(record).splitlines():
            with suppress(OSError):  # a log on a full disk must stop neither the agent nor the boom
                say(level + line)


def _is_journal() -> bool:
    """A desktop's terminal inherits the variable, so it counts only if it names this very stream."""
    stream = os.fstat(2)
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"


def _show_logs() -> None:
    for name in ("edge_agent", "uvicorn"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [_Remarks()], False
        logger.setLevel(logging.INFO)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for index, title in enumerate(header):
        table.add_column(printable(title), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    stdout.print(table)


def progress(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    if not stderr.is_terminal:
        return items
    from rich.progress import track

    return track(items, description, total=total, console=stderr, transient=True)


def new_app(description: str) -> typer.Typer:
    return typer.Typer(
        help=description,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


def run(app: typer.Typer) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a class name must not crash a terminal that lacks its letters
        sys.stdout.reconfigure(errors="backslashreplace")
    _show_logs()
    try:
        app()
    except (WeedsightError, OSError) as error:
        logging.getLogger(__name__).error("Error: %s", error)
        sys.exit(1)
