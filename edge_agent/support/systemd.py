"""Telling systemd that a service is up, and still alive."""

import os
import socket
from contextlib import suppress


def feed_watchdog() -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, suppress(OSError):
            systemd.setblocking(False)
            systemd.sendto(b"READY=1\nWATCHDOG=1", "\0" + address[1:] if address[0] == "@" else address)
