"""Memory that a process shares with its children."""

import ctypes
import os
from typing import BinaryIO

_MFD_CLOEXEC = 1


def anonymous_file(size: int) -> BinaryIO:
    """Opens a file of `size` bytes in RAM. It has no name, so it is freed when its last user ends, even by SIGKILL."""
    # Through libc, as builds of Python that were compiled for old systems lack os.memfd_create. A file in /dev/shm
    # would not do: containers limit that to 64 MB, and a write past the limit kills the process with SIGBUS.
    descriptor = ctypes.CDLL(None, use_errno=True).memfd_create(b"weedsight", _MFD_CLOEXEC)
    if descriptor < 0:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code))
    os.ftruncate(descriptor, size)
    return os.fdopen(descriptor, "r+b")
