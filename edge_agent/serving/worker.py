"""The process that runs the model.

It is apart from the server because NCNN holds the GIL, and so that a runtime which crashes or hangs
can be replaced. Messages are pickles between two of our own processes, over private socket pairs.
Frames go through shared memory, as a raw one would take longer through the socket than a JPEG takes to decode.

A worker has one or more slots, each with its own socket, memory and thread. Their frames take turns
in the network, so one is decoded while another is computed, and no frame changes threads.
"""

import ctypes
import mmap
import os
import pickle
import signal
import socket
import struct
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from edge_agent.errors import ModelError, WeedsightError

if TYPE_CHECKING:
    from edge_agent.inference.pipeline import Pipeline

HEADER = struct.Struct("<I")  # the length of the pickle that follows
FRAME_MEMORY_BYTES = 256 << 20  # the largest raw frame; only the pages that get used take up RAM
_PR_SET_PDEATHSIG = 1
_THUMBNAIL_STEP = 8


class Channel(NamedTuple):
    """A slot's two ways to the server."""

    connection: socket.socket
    frame_memory: memoryview


def pack(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return HEADER.pack(len(pickled)) + pickled


class Worker:
    """A model, loaded once for each number of threads that the server may ask for."""

    def __init__(self) -> None:
        self._pipelines: dict[int, Pipeline[Any]] = {}
        self._network = threading.Lock()

    def load(self, request: Any) -> None:
        from edge_agent.bundles.loading import load_pipeline

        bundle, variant, thread_counts, refuses_blind_frames = request
        for threads in thread_counts:
            pipeline = load_pipeline(bundle, variant, threads)
            self._pipelines[threads] = pipeline if refuses_blind_frames else replace(pipeline, sight_limits=None)

    def serve(self, channel: Channel, requests: Iterator[Any]) -> None:
        """Each request announces a frame, or is None to ask for a sign of life."""
        from edge_agent.frames import Frame

        def answer(request: Any) -> object:
            if request is None:
                return None
            length, raw, conf, threads, wants_thumbnail = request
            pipeline = self._pipelines[threads]
            prepared = pipeline.prepare(Frame(channel.frame_memory[:length], raw))
            with self._network:  # its outputs are overwritten by the next run
                found = pipeline.interpret(prepared, pipeline.infer(prepared), conf)
            return found, prepared.canvas[::_THUMBNAIL_STEP, ::_THUMBNAIL_STEP] if wants_thumbnail else None

        with suppress(ConnectionError):
            for request in requests:
                _reply(channel, answer, request)


def _reply(channel: Channel, handle: Callable[[Any], object], request: object) -> None:
    try:
        answer = handle(request)
    except WeedsightError as error:
        answer = error
    except Exception as error:  # whatever a runtime throws
        answer = ModelError(f"The model failed: {type(error).__name__}: {error}")
    channel.connection.sendall(pack(answer))


def _requests(channel: Channel) -> Iterator[Any]:
    incoming = channel.connection.makefile("rb")
    while header := incoming.read(HEADER.size):
        yield pickle.loads(incoming.read(*HEADER.unpack(header)))


def _live_as_long_as(server_pid: int) -> None:
    # Ctrl-C and systemd signal every process, but the server still needs this one for its last requests.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    # A worker that hangs, or builds an engine, would not notice that its server was killed.
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != server_pid:
        sys.exit(1)


def main(server_pid: int, *descriptors: int) -> None:
    _live_as_long_as(server_pid)
    first, *others = (
        Channel(socket.socket(fileno=connection), memoryview(mmap.mmap(memory, 0, access=mmap.ACCESS_READ)))
        for connection, memory in zip(descriptors[::2], descriptors[1::2], strict=True)
    )
    worker, requests = Worker(), _requests(first)
    with suppress(StopIteration, ConnectionError):
        _reply(first, worker.load, next(requests))
    for channel in others:
        threading.Thread(target=worker.serve, args=[channel, _requests(channel)], daemon=True).start()
    worker.serve(first, requests)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
