"""Starts an agent on this machine for as long as a block runs."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from edge_agent.client import AgentError, Client
from edge_agent.errors import WeedsightError

_STOP_SECONDS = 20


@dataclass(frozen=True)
class LocalAgent:
    url: str
    process: "subprocess.Popen[str]"

    def wait_until_healthy(self) -> None:
        """There is no time limit: an agent ends by itself if its model does not load."""
        with Client(self.url) as client:
            while self.process.poll() is None:
                try:
                    if client.health().status == "ok":
                        return
                except AgentError:
                    pass
                time.sleep(0.02)
        raise WeedsightError("The agent did not start; its message is above.")


@contextmanager
def local_agent(*options: object, env: Mapping[str, str] | None = None, wait: bool = True) -> Iterator[LocalAgent]:
    """`options` are those of `edge-agent serve`. Models pushed to the usual agent play no part."""
    with tempfile.TemporaryDirectory() as store:
        command = [sys.executable, "-m", "edge_agent", "serve", "--port", "0", "--store", store, *map(str, options)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
            try:
                assert process.stdout
                if not (announcement := process.stdout.readline()):
                    raise WeedsightError("The agent did not start; its message is above.")
                agent = LocalAgent(announcement.split()[-1], process)
                if wait:
                    agent.wait_until_healthy()
                yield agent
            finally:
                process.terminate()
                try:
                    process.wait(_STOP_SECONDS)
                except subprocess.TimeoutExpired:
                    process.kill()
