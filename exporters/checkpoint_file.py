"""Writes checkpoint files, of detectors and classifiers alike."""

import io
from pathlib import Path
from typing import Any

import torch

from edge_agent.support.files import write_whole

FORMAT_VERSION = 1


def save_checkpoint(path: Path, content: dict[str, Any], ours: dict[str, Any]) -> None:
    save_whole(path, {**content, "weedsight": {"format_version": FORMAT_VERSION, **ours}})


def save_whole(path: Path, content: object) -> None:
    torch.save(content, buffer := io.BytesIO())  # given the file, torch reports a full disk as an internal fault
    write_whole(path, buffer.getvalue())
