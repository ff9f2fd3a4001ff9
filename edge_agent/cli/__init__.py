"""The `edge-agent` command. Each command imports what it needs, so that --help is quick."""

from edge_agent.cli.commands import main

__all__ = ["main"]
