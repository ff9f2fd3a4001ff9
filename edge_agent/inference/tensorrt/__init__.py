"""The little of CUDA that the engine runtime needs, over either cuda-bindings or pycuda."""

import os
import pkgutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from numpy.typing import DTypeLike, NDArray

from edge_agent.errors import ModelError

_LIBRARIES = {"cuda-bindings": "with_bindings:BindingsGpu", "pycuda": "with_pycuda:PycudaGpu"}
CPU_HINT = "To run on the CPU instead, ask for it with --runtime ncnn or --runtime onnx."


@dataclass(frozen=True)
class Buffer:
    """Pinned host memory, and device memory of the same size."""

    host: NDArray[Any]
    address: int


class Gpu(Protocol):
    """The first GPU's primary context and a stream of our own. Use it from one thread at a time."""

    name: str
    stream: int

    def on_this_thread(self) -> AbstractContextManager[None]:
        """CUDA's context is set per thread. Any thread but the one that opened the GPU must work inside this."""

    def allocate(self, shape: tuple[int, ...], dtype: DTypeLike) -> Buffer: ...

    def upload(self, buffer: Buffer) -> None: ...

    def download(self, buffer: Buffer) -> None: ...

    def wait(self) -> None: ...

    def record(self, enqueue: Callable[[], None]) -> Callable[[], None]:
        """The cheapest way to queue the same work again."""


def open_gpu() -> Gpu:
    """WEEDSIGHT_CUDA picks a library. By default cuda-bindings comes first, as it has CUDA graphs."""
    asked = os.environ.get("WEEDSIGHT_CUDA")
    if asked and asked not in _LIBRARIES:
        raise ModelError(f"WEEDSIGHT_CUDA must be {' or '.join(_LIBRARIES)}, not '{asked}'.")
    reasons = []
    for library in [asked] if asked else _LIBRARIES:
        try:
            gpu: Gpu = pkgutil.resolve_name(f"{__name__}.{_LIBRARIES[library]}")()
            return gpu
        except ModuleNotFoundError:
            reasons.append(f"{library} is not installed")
        except Exception as error:  # each library has exception types of its own
            reasons.append(f"{library}: {str(error).strip().partition(chr(10))[0]}")
    raise ModelError(
        f"No usable NVIDIA GPU ({'; '.join(reasons)}). On a Jetson, deploy/install.sh sets up what an engine needs. "
        + CPU_HINT
    )
