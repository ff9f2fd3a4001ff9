"""The installer's last step: waits until the service's own /health gives 200, or exits with the reason and its log.

Its arguments are the agent's unit, then any others that must have started.
"""

import subprocess
import sys
import time
from http.client import HTTPConnection, HTTPException
from typing import NoReturn

import psutil

from edge_agent.api import Health
from edge_agent.support.access import own_token

_LOADING_SECONDS = 3600  # a pushed model's engines may have to be built
_FAULT_SECONDS = 30  # for a camera to give its first frame
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def unit_number(unit: str, name: str) -> int:
    return int(subprocess.check_output(["systemctl", "show", "--value", "--property", name, unit]))


def is_ready(unit: str) -> bool:
    """Our units count as active only once their program has told systemd so."""
    return subprocess.run(["systemctl", "is-active", "--quiet", unit]).returncode == 0


def health_of(unit: str) -> Health | None:
    """Asked at the socket that the unit's process holds: another agent on the same port must not answer for it."""
    try:
        sockets = psutil.Process(pid).net_connections("tcp") if (pid := unit_number(unit, "MainPID")) else []
        host, port = next(one.laddr for one in sockets if one.status == psutil.CONN_LISTEN)
        connection = HTTPConnection(_LOOPBACK_OF.get(host, host), port, timeout=10)
        connection.request("GET", "/health", headers={"Authorization": f"Bearer {own_token()}"})
        return Health.model_validate_json(connection.getresponse().read())
    except (psutil.NoSuchProcess, StopIteration, OSError, HTTPException):
        return None


def give_up(unit: str, reason: str) -> NoReturn:
    subprocess.run(["journalctl", "--unit", unit, "--lines", "15", "--output", "cat", "--no-pager"], stdout=sys.stderr)
    sys.exit(f"Error: installed, but {unit} does not work. {reason} See: journalctl -u {unit}")


def wait_until_serving(agent: str, *others: str) -> None:
    started = last_loading = time.monotonic()
    while True:
        health, now = health_of(agent), time.monotonic()
        for unit in (agent, *others):
            if unit_number(unit, "NRestarts"):
                give_up(unit, "It exits as soon as it starts.")
        if health and health.status == "ok":
            if all(map(is_ready, others)):
                return
        elif health is None or "loading" in (health.reason or ""):
            last_loading = now
            if now - started > _LOADING_SECONDS:
                give_up(agent, "Its model does not finish loading.")
        elif now - last_loading > _FAULT_SECONDS:
            give_up(agent, f"{health.reason}")
        time.sleep(1)


if __name__ == "__main__":
    print("Waiting for the service to answer.", flush=True)
    wait_until_serving(*sys.argv[1:])
