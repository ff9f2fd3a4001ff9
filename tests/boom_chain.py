"""A sprayer in real time: a camera and a GPS over a generated field, the agent, the controller and a valve board."""

import binascii
import csv
import os
import select
import socket
import subprocess
import sys
import threading
import time
import tty
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from urllib.parse import urlsplit

import numpy as np

from edge_agent.api import Size
from edge_agent.api.boom import BoomCommand
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene
from edge_agent.support.access import own_token
from tests.helpers import wait_for
from tests.world import gps_sentences

FRAME, VIEW_M, BEHIND_M = Size(640, 360), 1.2, 1.0
PIXELS_PER_M = FRAME.width / VIEW_M
AHEAD_M = FRAME.height / 2 / PIXELS_PER_M  # how far the camera sees


@contextmanager
def in_thread(work):
    stopping = threading.Event()
    thread = threading.Thread(target=work, args=[stopping], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


class Board:
    """A microcontroller on a pseudo-terminal. `log` has each change, with the time at which it came."""

    def __init__(self, nozzles):
        self.fd, self._other_end = os.openpty()
        tty.setraw(self._other_end)
        self.port, self.nozzles = os.ttyname(self._other_end), nozzles
        self.log, self.lines, self.answers = [(0, "." * nozzles)], 0, True

    @property
    def valves(self):
        return self.log[-1][1]

    def run(self, stopping):
        waiting = b""
        with suppress(OSError):  # a real board would wait for no other program
            os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(5))
        while not stopping.is_set():
            if select.select([self.fd], [], [], 0.05)[0]:
                now = time.monotonic()
                *lines, waiting = (waiting + os.read(self.fd, 4096)).split(b"\n")
                for line in lines:
                    self._obey(line, now)
        os.close(self.fd)
        os.close(self._other_end)

    def _obey(self, line, now):
        state, check = line.split(b"*")
        assert int(check, 16) == binascii.crc_hqx(state, 0)
        valves = "".join(".#"[int(state[1:], 16) >> nozzle & 1] for nozzle in range(self.nozzles))
        if valves != self.valves:
            self.log.append((now, valves))
        self.lines += 1
        if self.answers:
            os.write(self.fd, b"OK\n")


class Feed:
    """A TCP server that sends `make()` at a steady rate. `state` is "on", "stalled" or "dead"."""

    def __init__(self, make, per_second, greeting=b""):
        self._server = socket.create_server(("127.0.0.1", 0))
        self._make, self._interval, self._greeting = make, 1 / per_second, greeting
        self.port, self.state = self._server.getsockname()[1], "on"

    def run(self, stopping):
        listeners = []
        while not stopping.wait(self._interval - time.monotonic() % self._interval):
            if select.select([self._server], [], [], 0)[0]:
                listeners.append(self._server.accept()[0])
                listeners[-1].settimeout(1)
                with suppress(OSError):
                    listeners[-1].sendall(self._greeting)
            data = self._make() if self.state == "on" and listeners else b""
            for listener in listeners.copy():
                try:
                    listener.sendall(data)
                    if self.state == "dead":
                        raise ConnectionError
                except OSError:
                    listeners.remove(listener)
                    listener.close()
        for one in (self._server, *listeners):
            one.close()


class Field:
    """A strip that repeats, driven northwards. Its weeds stand in the lanes given, and there are no crops."""

    def __init__(self, speed_mps, nozzles, weedy_lanes):
        self.speed_mps, self._began, self.frozen = speed_mps, time.monotonic(), False
        lane, tiles = FRAME.width / nozzles, []
        columns = np.isin(np.arange(FRAME.width) // lane, weedy_lanes)
        for seed in range(4):
            scene, soil = (make_scene(seed, FRAME, weeds, crops=0) for weeds in (14, 0))
            for x1, y1, x2, y2 in scene.boxes.astype(int):
                if columns[max(0, x1 - 8) : x2 + 8].all():
                    soil.pixels[y1:y2, x1:x2] = scene.pixels[y1:y2, x1:x2]
            tiles.append(soil.pixels)
        # With no grain, the bare soil is nearly refused as blurred.
        grain = np.random.default_rng(0).normal(0, 8, (2 * FRAME.height, FRAME.width // 2, 1))
        self._strip = (np.concatenate(tiles) + grain.repeat(2, 0).repeat(2, 1)).clip(0, 255).astype(np.uint8)

    def _north_m(self, now):
        return self.speed_mps * (now - self._began)

    def photograph(self):
        top = 0 if self.frozen else -round(self._north_m(time.monotonic()) * PIXELS_PER_M)
        jpeg = encode_jpeg(self._strip.take(range(top, top + FRAME.height), axis=0, mode="wrap"))
        return b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%s\r\n" % (len(jpeg), jpeg)

    def sentences(self):
        now = time.monotonic()
        return b"".join(gps_sentences(3600 + now - self._began, 0, self._north_m(now), self.speed_mps, 0))


class Chain(ExitStack):
    """Everything, started. The agent and the controller are the real programs."""

    def __init__(self, folder, speed_mps, nozzles, weedy_lanes, frames_per_s):
        super().__init__()
        self.folder, self.spacing_m, self._port = folder, VIEW_M / nozzles, 0
        self.field, self.board = Field(speed_mps, nozzles, weedy_lanes), Board(nozzles)
        http = b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n"
        self.camera, self.gps = Feed(self.field.photograph, frames_per_s, http), Feed(self.field.sentences, 10)
        for part in (self.board, self.camera, self.gps):
            self.enter_context(in_thread(part.run))
        self.rig = folder / "rig.toml"
        self.rig.write_text(f"""
            [camera]
            source = "http://127.0.0.1:{self.camera.port}/video"
            height_m = {VIEW_M / 2}
            tilt_deg = 0
            hfov_deg = 90
            [boom]
            nozzles = {nozzles}
            spacing_m = {self.spacing_m}
            behind_camera_m = {BEHIND_M}
            valve_delay_ms = 20
            margin_m = 0.01
            crop_buffer_m = 0
            [valves]
            serial = "{self.board.port}"
            flow_l_min = 0.6
            [gps]
            source = "tcp://127.0.0.1:{self.gps.port}"
        """)

    def start_agent(self):
        quick = "--runtime", "ncnn", "--precision", "fp16", "--threads", 1, "--workers", 1, "--wait-seconds", 60
        self.agent = self.enter_context(local_agent("--rig", self.rig, "--port", self._port, *quick))
        self._port = urlsplit(self.agent.url).port
        self.operator = self.enter_context(Client(self.agent.url, own_token(), 60_000))

    def start_controller(self, *options, stderr=None):
        command = [sys.executable, "-m", "edge_agent", "spray", "--url", self.agent.url, "--jobs", self.folder]
        self.controller = self.enter_context(subprocess.Popen([*command, *options], stderr=stderr))
        self.callback(self.controller.kill)

    def status(self, condition=lambda status: True):
        """Waits for one that meets the condition."""
        seen = [None]
        try:
            wait_for(lambda: (seen.append(self.operator.boom().status) or seen[-1]) and condition(seen[-1]))
        except AssertionError:
            raise AssertionError(f"The last status was {seen[-1]}") from None
        return seen[-1]

    def command(self, **what):
        def attempt():
            with suppress(AgentError):  # on a busy machine, the controller may seem silent for a moment
                return self.operator.command_boom(BoomCommand(**what))

        return wait_for(attempt)

    def valve_log(self, job):
        with (self.folder / job / "valves.csv").open() as file:
            return [(float(row["monotonic_s"]), float(row["late_ms"]), row["valves"]) for row in csv.DictReader(file)]

    def wetted_m2(self, log):
        """From a log of (time, ..., valves) that ends with all shut, and the field's true speed."""
        seconds = sum((after[0] - one[0]) * one[-1].count("#") for one, after in pairwise(log))
        return seconds * self.field.speed_mps * self.spacing_m
