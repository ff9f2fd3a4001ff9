"""CUDA through pycuda, which has no CUDA graphs."""

import atexit
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from numpy.typing import DTypeLike
from pycuda import driver

from edge_agent.inference.tensorrt import Buffer


class PycudaGpu:
    def __init__(self) -> None:
        driver.init()
        device = driver.Device(0)
        self._context = device.retain_primary_context()  # TensorRT's; a private one gives "invalid resource handle"
        self._context.push()
        atexit.register(self._context.pop)  # pycuda aborts the process if a context is left pushed
        self.name: str = device.name()
        self._stream = driver.Stream()
        self.stream: int = self._stream.handle
        self._allocations: list[driver.DeviceAllocation] = []  # dropping one frees its memory

    @contextmanager
    def on_this_thread(self) -> Iterator[None]:
        self._context.push()
        try:
            yield
        finally:
            self._context.pop()

    def allocate(self, shape: tuple[int, ...], dtype: DTypeLike) -> Buffer:
        host = driver.pagelocked_empty(shape, dtype)
        self._allocations.append(driver.mem_alloc(host.nbytes))
        return Buffer(host, int(self._allocations[-1]))

    def upload(self, buffer: Buffer) -> None:
        driver.memcpy_htod_async(buffer.address, buffer.host, self._stream)

    def download(self, buffer: Buffer) -> None:
        driver.memcpy_dtoh_async(buffer.host, buffer.address, self._stream)

    def wait(self) -> None:
        self._stream.synchronize()

    def record(self, enqueue: Callable[[], None]) -> Callable[[], None]:
        return enqueue
