"""Measures the live-camera and dashboard figures of docs/figures.md. Run it on a quiet machine."""

import itertools
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

import numpy as np

from edge_agent.api import DetectReply
from edge_agent.client import Client
from edge_agent.client.local_agent import local_agent
from edge_agent.scenes import make_scene
from tests.helpers import JPEG, RIG, write_video

FPS, RESULTS, ROUNDS = 30, 400, 12


def result_age():
    with tempfile.TemporaryDirectory() as scratch:
        video = write_video(Path(scratch, "a.avi"), [make_scene(seed).pixels for seed in range(10)] * 9, FPS)
        with local_agent("--source", video, "--rig", RIG) as agent:
            client, replies = Client(agent.url), []
            for reply in itertools.islice(client.results(), RESULTS):
                assert isinstance(reply, DetectReply), reply
                client.set_speed(2)
                replies.append(reply)
    ages, inference = np.array([(reply.capture.age_ms, reply.timing_ms["infer"]) for reply in replies]).T
    bound = 2 * np.median(inference) + 1000 / FPS
    print(
        f"{FPS} frames a second, {replies[-1].capture.dropped} dropped, median inference {np.median(inference):.1f} ms"
    )
    print(
        f"age p50, p99, max: {np.percentile(ages, [50, 99, 100]).round(1)}; {(ages > bound).sum()} over {bound:.1f} ms"
    )


def dashboard_cost():
    """The page's own requests, at its own pace. A browser would be on another device."""
    with local_agent("--rig", RIG) as agent:
        client, page = Client(agent.url), Client(agent.url)

        def mean_ms(watched):
            done = threading.Event()

            def poll():
                while watched and not done.wait(0.4):
                    page.stats()
                    page.boom()
                    page._call("GET", "/dashboard/latest")

            (thread := threading.Thread(target=poll)).start()
            start = time.perf_counter()
            for _ in range(40):
                client.detect(JPEG, speed_mps=2)
            took = time.perf_counter() - start
            done.set()
            thread.join()
            return 1000 * took / 40

        ratios = [mean_ms(True) / mean_ms(False) for _ in range(ROUNDS)]
    print(f"round trip with the dashboard open: {median(ratios):.3f}x ({min(ratios):.3f} to {max(ratios):.3f})")


if __name__ == "__main__":
    result_age()
    dashboard_cost()
