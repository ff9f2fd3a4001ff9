"""The state behind the CUDA and TensorRT doubles.

As on a GPU, queued work runs only when its stream is synchronised, fresh memory holds garbage, and only
pinned host memory can be copied asynchronously. FAKE_GPU is JSON that sets versions and faults.
"""

import ctypes
import json
import os
import threading

import numpy as np
from tensorrt_rtx_bindings import Builder, ComputeCapability

SETTINGS = json.loads(os.environ.get("FAKE_GPU", "{}"))
NAME = SETTINGS.get("name", "Orin")

events = []
_device, _pinned, streams, captures = {}, {}, {}, {}
_current = threading.local()


def config_for_ampere(builder):
    """Told its target, TensorRT-RTX builds with no GPU. It has no 8.7, Orin's; 8.6 is the same generation."""
    config = Builder.create_builder_config(builder)
    config.num_compute_capabilities = 1
    config.set_compute_capability(ComputeCapability.SM86, 0)
    return config


def contexts():
    """This thread's stack of them. True stands for the primary context."""
    return vars(_current).setdefault("contexts", [])


def require_context():
    assert contexts()[-1:] == [True], "no CUDA context is current on this thread"


def new_stream():
    require_context()
    streams[handle := 0x5000 + len(streams)] = []
    return handle


def allocate(size):
    require_context()
    events.append("allocate")
    _device[address := 0x1000_0000 * (len(_device) + 1)] = np.full(size, 0xFF, np.uint8)
    return address


def allocate_pinned(size):
    require_context()
    memory = np.full(size, 0xFF, np.uint8)
    _pinned[memory.ctypes.data] = memory
    return memory


def free(address):
    del _device[address]


def device_memory(address):
    return _device[address]


def enqueue(stream, work):
    require_context()
    assert stream in streams, "not a stream of our own"
    captures.get(stream, streams[stream]).append(work)


def copy(device_address, host_address, size, stream, to_device):
    assert host_address in _pinned, "the host memory is not pinned"
    assert size == _pinned[host_address].size == _device[device_address].size
    pointers = [_device[device_address].ctypes.data, host_address]
    enqueue(stream, lambda: ctypes.memmove(*(pointers if to_device else pointers[::-1]), size))


def synchronise(stream):
    require_context()
    assert stream not in captures, "a stream cannot be synchronised while it is captured"
    while streams[stream]:
        streams[stream].pop(0)()
