"""A network namespace of a test's own: an address that is not loopback, and that nothing outside can reach."""

import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from tests.helpers import tool

ADDRESS = "192.0.2.1"  # reserved for documentation
URL = f"http://{ADDRESS}:8000"


@dataclass
class PrivateNetwork:
    enter: list[str]  # goes before a command that is to run inside

    def wrap(self, program, script):
        """Writes a script that runs `program` inside."""
        script.write_text(f'#!/bin/sh\nexec {" ".join(self.enter)} "{program}" "$@"\n')
        script.chmod(0o755)
        return script

    @contextmanager
    def agent(self, *options, env):
        """Always at URL, so that a page sees one agent follow another."""
        command = [*self.enter, sys.executable, "-m", "edge_agent", "serve", "--host", ADDRESS, *map(str, options)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
            try:
                assert URL in process.stdout.readline()
                yield process
            finally:
                process.terminate()


@contextmanager
def private_network():
    ip = tool("ip")
    set_up = f"{ip} link set lo up && {ip} address add {ADDRESS}/32 dev lo && echo ready && exec cat"
    command = [tool("unshare"), "--map-root-user", "--net", "sh", "-c", set_up]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        if holder.stdout.readline() != "ready\n":
            (pytest.fail if os.environ.get("CI") else pytest.skip)("this system allows no network namespace")
        yield PrivateNetwork([tool("nsenter"), f"--target={holder.pid}", "--user", "--net", "--preserve-credentials"])
