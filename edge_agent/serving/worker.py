"""The process that runs the model.

It is apart from the server because NCNN holds the GIL, and so that a runtime which crashes or hangs
can be replaced. Messages are pickles between two of our own processes, over a private socket pair.
Frames go through shared memory, as a raw one would take longer through the socket than a JPEG takes to decode.
"""

import mmap
import pickle
import signal
import socket
import struct
import sys
from typing import Any

from edge_agent.errors import ModelError, WeedsightError

HEADER = struct.Struct("<I")  # the length of the pickle that follows
FRAME_MEMORY_BYTES = 256 << 20  # the largest raw frame; only the pages that get used take up RAM


def pack(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return HEADER.pack(len(pickled)) + pickled


def serve(connection: socket.socket, frame_memory: memoryview) -> None:
    """The first message names the model; each later one announces a frame, or is None to ask for a sign of life."""
    from edge_agent.bundles.loading import load_pipeline
    from edge_agent.frames import Frame

    incoming, pipeline = connection.makefile("rb"), None
    while header := incoming.read(HEADER.size):
        request = pickle.loads(incoming.read(*HEADER.unpack(header)))
        answer: Any = None
        try:
            if pipeline is None:
                pipeline = load_pipeline(*request)
            elif request is not None:
                length, conf, raw = request
                answer = pipeline.answer(Frame(frame_memory[:length], raw), conf)
        except WeedsightError as error:
            answer = error
        except Exception as error:  # whatever a runtime throws
            answer = ModelError(f"The model failed: {type(error).__name__}: {error}")
        connection.sendall(pack(answer))


if __name__ == "__main__":
    # Ctrl-C and systemd signal every process. This one ends when the server has finished with it.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    try:
        serve(
            socket.socket(fileno=int(sys.argv[1])), memoryview(mmap.mmap(int(sys.argv[2]), 0, access=mmap.ACCESS_READ))
        )
    except (ConnectionError, EOFError):
        sys.exit(1)
