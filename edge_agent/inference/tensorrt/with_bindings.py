"""CUDA through NVIDIA's cuda-bindings, with graph replay."""

import ctypes
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from cuda.bindings import driver
from numpy.typing import DTypeLike

from edge_agent.errors import ModelError
from edge_agent.inference.tensorrt import Buffer


def _checked(result: tuple[Any, ...]) -> Any:
    """Every call gives its status first, and then its value if it has one."""
    if result[0] != driver.CUresult.CUDA_SUCCESS:
        raise ModelError(f"CUDA failed with {result[0].name}.")
    return result[-1]


class BindingsGpu:
    def __init__(self) -> None:
        _checked(driver.cuInit(0))
        device = _checked(driver.cuDeviceGet(0))
        self._context = _checked(driver.cuDevicePrimaryCtxRetain(device))
        _checked(driver.cuCtxSetCurrent(self._context))
        self.name: str = _checked(driver.cuDeviceGetName(256, device)).partition(b"\0")[0].decode()
        self._stream = _checked(driver.cuStreamCreate(int(driver.CUstream_flags.CU_STREAM_NON_BLOCKING)))
        self.stream = int(self._stream)

    @contextmanager
    def on_this_thread(self) -> Iterator[None]:
        _checked(driver.cuCtxSetCurrent(self._context))
        yield

    def allocate(self, shape: tuple[int, ...], dtype: DTypeLike) -> Buffer:
        """Never freed: a model lives as long as its process."""
        size = math.prod(shape) * np.dtype(dtype).itemsize
        pinned = (ctypes.c_uint8 * size).from_address(int(_checked(driver.cuMemAllocHost(size))))
        return Buffer(np.ctypeslib.as_array(pinned).view(dtype).reshape(shape), int(_checked(driver.cuMemAlloc(size))))

    def upload(self, buffer: Buffer) -> None:
        _checked(driver.cuMemcpyHtoDAsync(buffer.address, buffer.host.ctypes.data, buffer.host.nbytes, self._stream))

    def download(self, buffer: Buffer) -> None:
        _checked(driver.cuMemcpyDtoHAsync(buffer.host.ctypes.data, buffer.address, buffer.host.nbytes, self._stream))

    def wait(self) -> None:
        _checked(driver.cuStreamSynchronize(self._stream))

    def record(self, enqueue: Callable[[], None]) -> Callable[[], None]:
        mode = driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL
        _checked(driver.cuStreamBeginCapture(self._stream, mode))
        try:
            try:
                enqueue()
            finally:
                ended = driver.cuStreamEndCapture(self._stream)
            graph = _checked(driver.cuGraphInstantiate(_checked(ended), 0))
        except ModelError:
            return enqueue  # some engines cannot be captured, and run well without
        return lambda: _checked(driver.cuGraphLaunch(graph, self._stream))
