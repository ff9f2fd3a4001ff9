"""Cameras for tests: real MJPEG over HTTP, of whatever pictures the test chooses, and a rig of three."""

import itertools
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

from edge_agent.frames import encode_jpeg

PLACES_M = {"left": -1, 'mid "1"': 0, "right": 1}
BOOM = """
[boom]
nozzles = 12
spacing_m = 0.25
behind_camera_m = 2
valve_delay_ms = 20
margin_m = 0
crop_buffer_m = 0
"""


def rig_text(sources):
    """From 0.5 m up, a 90 degree lens sees 1 m across."""
    mount = "height_m = 0.5\ntilt_deg = 0\nhfov_deg = 90"
    cameras = (
        f"[[cameras]]\nname = '{name}'\nright_m = {PLACES_M[name]}\n{mount}\n" + (f"source = '{url}'\n" if url else "")
        for name, url in sources.items()
    )
    return "".join(cameras) + BOOM


def shaking(pixels):
    """JPEGs that differ, as a moving camera's do, with the plants in nearly the same place."""
    return [encode_jpeg(np.roll(pixels, shift, axis=0)) for shift in (0, 2, 4, 6, 1, 3, 5)]


class _Stream(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.server.jpegs else 503)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(ConnectionError):
            for number in itertools.count():
                if not (jpegs := self.server.jpegs):
                    return
                jpeg = jpegs[number % len(jpegs)]
                head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                self.wfile.write(head + jpeg + b"\r\n")
                time.sleep(0.05)

    def log_message(self, *_):
        pass


@contextmanager
def mjpeg_camera(jpegs):
    """It sends its `jpegs` in a loop. With none, it is switched off."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Stream) as camera:
        camera.jpegs, camera.url = jpegs, f"http://me:hunter2@127.0.0.1:{camera.server_port}/video"
        threading.Thread(target=camera.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield camera
        finally:
            camera.jpegs = []
            camera.shutdown()


def first(results, condition):
    end = time.monotonic() + 60
    for result in results:
        if condition(result):
            return result
        assert time.monotonic() < end, result
    raise AssertionError("the results ended")
