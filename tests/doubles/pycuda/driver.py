"""A double of pycuda.driver, written from pycuda 2026.1's source: it has no wheel to compare with."""

import math

import fake_gpu as _gpu
import numpy as np


def init(flags=0):
    if _gpu.SETTINGS.get("no_device"):
        raise RuntimeError("cuInit failed: no CUDA-capable device is detected")


class Context:
    def push(self):
        _gpu.contexts().append(True)

    @staticmethod
    def pop():
        _gpu.contexts().pop()


class Device:
    def __init__(self, number):
        assert number == 0

    def name(self):
        return _gpu.NAME

    def retain_primary_context(self):
        return Context()


class Stream:
    def __init__(self, flags=0):
        self.handle = _gpu.new_stream()

    def synchronize(self):
        _gpu.synchronise(self.handle)


class DeviceAllocation:
    def __init__(self, address):
        self._address = address

    def __int__(self):
        return self._address

    def __del__(self):
        _gpu.free(self._address)


def mem_alloc(size):
    return DeviceAllocation(_gpu.allocate(size))


def pagelocked_empty(shape, dtype, order="C", mem_flags=0):
    return _gpu.allocate_pinned(math.prod(shape) * np.dtype(dtype).itemsize).view(dtype).reshape(shape)


def memcpy_htod_async(dest, src, stream=None):
    _gpu.copy(int(dest), src.ctypes.data, src.nbytes, stream.handle, to_device=True)


def memcpy_dtoh_async(dest, src, stream=None):
    _gpu.copy(int(src), dest.ctypes.data, dest.nbytes, stream.handle, to_device=False)
