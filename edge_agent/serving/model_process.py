"""The server's handle on one worker process."""

import asyncio
import mmap
import os
import pickle
import socket
import sys
from contextlib import suppress
from time import perf_counter
from typing import Any

from edge_agent.api import PixelFormat, Size
from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.loading import SetUp
from edge_agent.errors import FrameTooLargeError, ModelError
from edge_agent.inference.pipeline import Answer
from edge_agent.serving import worker

_LOAD_SECONDS, _ENGINE_BUILD_SECONDS = 300, 3600


class ModelProcess:
    """Callers take turns: one exchange at a time."""

    def __init__(self, bundle: Bundle, set_up: SetUp, hang_seconds: float) -> None:
        self.bundle, self.set_up, self._hang_seconds = bundle, set_up, hang_seconds
        self.last_answer = 0.0

    async def start(self) -> None:
        """Returns once the model is loaded, checked and warm."""
        ours, theirs = socket.socketpair()
        with theirs, os.fdopen(os.memfd_create("frames"), "r+b") as memory:
            memory.truncate(worker.FRAME_MEMORY_BYTES)
            self._frame_memory = mmap.mmap(memory.fileno(), 0)
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", worker.__name__, str(theirs.fileno()), str(memory.fileno())),
                pass_fds=[theirs.fileno(), memory.fileno()],
                stdout=sys.__stderr__,
                # Idle BLAS threads spin, and take the cores from the runtime's.
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONSAFEPATH": "1"},
            )
        self._reader, self._writer = await asyncio.open_connection(sock=ours)
        patience = _ENGINE_BUILD_SECONDS if self.set_up.variant.runtime == "engine" else _LOAD_SECONDS
        try:
            await self._exchange((self.bundle, self.set_up.variant, self.set_up.threads), patience)
        except BaseException:
            await self.stop()
            raise

    async def answer(self, image: bytes, conf: float, raw: tuple[Size, PixelFormat] | None = None) -> Answer[Any]:
        if len(image) > worker.FRAME_MEMORY_BYTES:
            raise FrameTooLargeError(f"The frame is past the limit of {worker.FRAME_MEMORY_BYTES >> 20} MB.")
        self._frame_memory[: len(image)] = image
        result: Answer[Any] = await self._exchange((len(image), conf, raw), self._hang_seconds)
        return result

    async def ping(self) -> None:
        await self._exchange(None, self._hang_seconds)

    async def stop(self) -> None:
        self._kill()
        self._writer.close()
        self._frame_memory.close()
        await self._process.wait()

    def _kill(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()

    async def _exchange(self, request: object, seconds: float) -> Any:
        # Killing a hung worker closes its socket, which ends the read below.
        watchdog, start = asyncio.get_running_loop().call_later(seconds, self._kill), perf_counter()
        try:
            self._writer.write(worker.pack(request))
            (length,) = worker.HEADER.unpack(await self._reader.readexactly(worker.HEADER.size))
            answer = pickle.loads(await self._reader.readexactly(length))
        except (asyncio.IncompleteReadError, OSError, RuntimeError) as error:
            self._kill()
            if perf_counter() - start >= 0.99 * seconds:
                raise ModelError(f"The model gave no answer in {seconds:g} s.") from error
            raise ModelError(f"The model's process died (exit status {await self._process.wait()}).") from error
        except asyncio.CancelledError:
            self._kill()  # or its answer would go to the next frame
            raise
        finally:
            watchdog.cancel()
        self.last_answer = perf_counter()
        if isinstance(answer, Exception):
            raise answer
        return answer
