"""The server's handle on one worker process."""

import asyncio
import mmap
import os
import pickle
import socket
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from time import monotonic
from typing import Any, NamedTuple, cast

from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.manifest import Variant
from edge_agent.errors import FrameTooLargeError, ModelError
from edge_agent.frames import Frame
from edge_agent.serving import worker
from edge_agent.support.shared_memory import anonymous_file

_LOAD_SECONDS, _ENGINE_BUILD_SECONDS = 300, 3600


class Load(NamedTuple):
    """What a worker is to load."""

    bundle: Bundle
    variant: Variant
    thread_counts: Sequence[int]
    refuses_blind_frames: bool


class Exchange(NamedTuple):
    """A request that the worker has yet to answer."""

    answer: asyncio.Future[Any]
    sent: float
    watchdog: asyncio.TimerHandle


class Slot(asyncio.Protocol):
    """One frame's place in a worker: a socket, and memory that both processes share."""

    def __init__(self, process: "ModelProcess", frame_memory: mmap.mmap) -> None:
        self.process, self._frame_memory = process, frame_memory
        self.unanswered: deque[Exchange] = deque()
        self._received = bytearray()

    def send_frame(self, frame: Frame, conf: float, threads: int, wants_thumbnail: bool) -> asyncio.Future[Any]:
        """The future gives the pipeline's answer and any thumbnail. Send no other frame until it is done."""
        if len(frame.data) > worker.FRAME_MEMORY_BYTES:
            raise FrameTooLargeError(f"The frame is past the limit of {worker.FRAME_MEMORY_BYTES >> 20} MB.")
        self._frame_memory[: len(frame.data)] = frame.data
        return self.send((len(frame.data), frame.raw, conf, threads, wants_thumbnail), self.process.hang_seconds)

    def send(self, request: object, seconds: float) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        answer = loop.create_future()
        answer.add_done_callback(lambda done: done.cancelled() or done.exception())  # its asker may have left
        if self.process.failure:
            answer.set_exception(ModelError(self.process.failure))
        else:
            watchdog = loop.call_later(seconds, self.process.end, f"The model gave no answer in {seconds:g} s.")
            self.unanswered.append(Exchange(answer, monotonic(), watchdog))
            if not self._transport.is_closing():  # or else the worker has died, and its exit will say so
                self._transport.write(worker.pack(request))
        return answer

    def close(self, reason: str) -> None:
        self._transport.abort()
        while self.unanswered:
            self._settle(ModelError(reason))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        received, start = self._received, worker.HEADER.size
        received += data
        while len(received) >= start and len(received) >= (end := start + worker.HEADER.unpack_from(received)[0]):
            self._settle(pickle.loads(received[start:end]))
            del received[:end]

    def _settle(self, outcome: object) -> None:
        answer, _, watchdog = self.unanswered.popleft()
        watchdog.cancel()
        if answer.cancelled():
            return
        if isinstance(outcome, Exception):
            answer.set_exception(outcome)
        else:
            answer.set_result(outcome)


class ModelProcess:
    """A worker process and its slots. Once it has a `failure`, it answers nothing more."""

    def __init__(self, hang_seconds: float) -> None:
        self.hang_seconds = hang_seconds
        self.slots: list[Slot] = []
        self.failure: str | None = None
        self._process: asyncio.subprocess.Process | None = None

    async def start(self, load: Load, slots: int) -> None:
        """Returns once the model is loaded, checked and warm. Call `stop` even if it fails."""
        with ExitStack() as theirs:
            descriptors = [descriptor for _ in range(slots) for descriptor in await self._add_slot(theirs)]
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", worker.__name__, str(os.getpid()), *map(str, descriptors)),
                pass_fds=descriptors,
                stdout=sys.__stderr__,
                # Idle BLAS threads spin, and take the cores from the runtime's.
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONSAFEPATH": "1"},
            )
        self._exit = asyncio.ensure_future(self._process.wait())
        self._exit.add_done_callback(self._note_exit)
        patience = _ENGINE_BUILD_SECONDS if load.variant.runtime == "engine" else _LOAD_SECONDS
        await self.slots[0].send(tuple(load), patience)

    def oldest_exchange(self) -> Exchange | None:
        waiting = [slot.unanswered[0] for slot in self.slots if slot.unanswered]
        return min(waiting, key=lambda exchange: exchange.sent, default=None)

    def ping(self) -> None:
        """Gives an idle worker something to answer, so that its silence shows."""
        if not self.oldest_exchange():
            self.slots[0].send(None, self.hang_seconds)

    def end(self, reason: str) -> None:
        self.failure = self.failure or reason
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        for slot in self.slots:
            slot.close(self.failure)

    async def stop(self) -> None:
        self.end("The model was stopped.")
        self.slots = []  # which frees their memory
        if self._process:
            await self._process.wait()

    async def _add_slot(self, theirs: ExitStack) -> tuple[int, int]:
        """Returns the worker's two descriptors, which `theirs` closes here once the worker has them."""
        memory = theirs.enter_context(anonymous_file(worker.FRAME_MEMORY_BYTES))
        slot = Slot(self, mmap.mmap(memory.fileno(), 0))
        our_end, their_end = socket.socketpair()
        theirs.enter_context(their_end)
        await asyncio.get_running_loop().create_unix_connection(lambda: slot, sock=our_end)
        self.slots.append(slot)
        return their_end.fileno(), memory.fileno()

    def _note_exit(self, status: asyncio.Future[int]) -> None:
        if not status.cancelled():
            self.end(f"The model's process died (exit status {status.result()}).")
