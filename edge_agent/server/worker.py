"""The process that runs the model.

It is apart from the server because NCNN holds the GIL, and so that a runtime which crashes or hangs
can be replaced. Messages are pickles between two of our own processes, over a private socket pair.
"""

import pickle
import signal
import socket
import struct
import sys
from typing import Any

from edge_agent.errors import ModelError, WeedsightError

HEADER = struct.Struct("<II")  # the lengths of a message's pickle and of the image after it


def pack(message: object, image: bytes = b"") -> list[bytes]:
    pickled = pickle.dumps(message)
    return [HEADER.pack(len(pickled), len(image)) + pickled, image]


def serve(connection: socket.socket) -> None:
    """The first message names the model; each later one is a frame, or None to ask for a sign of life."""
    from edge_agent.loading import load_detector

    incoming, detector = connection.makefile("rb"), None
    while header := incoming.read(HEADER.size):
        message_length, image_length = HEADER.unpack(header)
        request, image = pickle.loads(incoming.read(message_length)), incoming.read(image_length)
        answer: Any = None
        try:
            if detector is None:
                detector = load_detector(*request)
            elif request is not None:
                answer = detector.detect(image, *request)
        except WeedsightError as error:
            answer = error
        except Exception as error:  # whatever a runtime throws
            answer = ModelError(f"The model failed: {type(error).__name__}: {error}")
        connection.sendall(pack(answer)[0])


if __name__ == "__main__":
    # Ctrl-C and systemd signal every process. This one ends when the server has finished with it.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    try:
        serve(socket.socket(fileno=int(sys.argv[1])))
    except (ConnectionError, EOFError):
        sys.exit(1)
