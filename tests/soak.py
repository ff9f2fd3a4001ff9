"""`make soak`: a long run of good and bad requests for three cameras, then ten times more than the agent can take."""

import argparse
import asyncio
import itertools
import json
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from urllib.parse import urlsplit

import psutil
import uvloop

from edge_agent.api import Size
from edge_agent.bundles.bundle import STARTER
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene
from tests.cameras import PLACES_M, rig_text
from tests.helpers import post_head

CLIENTS, BAD_SHARE, WARM_UP_SHARE = 8, 0.1, 0.1
CAMERAS = list(PLACES_M)
FLOOD_TIMES, FLOOD_SECONDS = 10, 15


def soak(agent, images, requests):
    """Returns the findings, each with whether it is in order, and the frames a second."""
    with Client(agent.url) as client:
        expected = [client.detect(image).detections for image in images]
    assert all(expected), "the frames must show plants, or any empty answer would be right"
    bad = [
        (b"", {}, 400),
        (b"not an image", {}, 400),
        (images[0][: len(images[0]) // 2], {}, 400),
        (images[0], {"conf": 2}, 422),
        (images[0], {"speed_mps": 1, "sections": "1"}, 422),
    ]
    numbers, memory = itertools.count(), {}

    def memory_mb():
        process = psutil.Process(agent.process.pid)
        return sum(one.memory_info().rss for one in (process, *process.children())) / 1e6

    def send_until_done(seed):
        chance, outcomes, client = random.Random(seed), Counter(), Client(agent.url, deadline_ms=30_000)
        camera = CAMERAS[seed % len(CAMERAS)]
        while (number := next(numbers)) < requests:
            if number == round(WARM_UP_SHARE * requests):
                memory["warm"] = memory_mb()
            index = chance.randrange(len(images))
            is_bad = chance.random() < BAD_SHARE
            body, options, status = (
                chance.choice(bad) if is_bad else (images[index], {"speed_mps": 2, "camera": camera}, 200)
            )
            try:
                reply = client.detect(body, frame_id=str(number), **options)
                is_right = (200, reply.frame_id, reply.camera) == (status, str(number), camera)
                is_right &= reply.detections == expected[index]
                outcomes["right" if is_right else "wrong"] += 1
            except AgentError as error:
                outcomes["refused" if error.status == status else "wrong" if error.status else "lost"] += 1
        return outcomes

    start = perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        outcomes = sum(pool.map(send_until_done, range(CLIENTS)), Counter())
    rate, growth = outcomes["right"] / (perf_counter() - start), memory_mb() / memory["warm"] - 1
    counts = ", ".join(f"{outcomes[name]} {name}" for name in ("right", "refused", "wrong", "lost"))
    return {
        f"{requests} requests: {counts}": outcomes["right"] + outcomes["refused"] == requests,
        f"Memory: {memory['warm']:.0f} MB when warm, then {growth:+.1%}": growth < 0.05,
    }, rate


async def flood(agent, image, rate):
    """Requests go out on a schedule, whether or not earlier ones have been answered."""
    idle = []

    async def call(request):
        start = perf_counter()
        reader, writer = idle.pop() if idle else await asyncio.open_connection("127.0.0.1", urlsplit(agent.url).port)
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        idle.append((reader, writer))
        return int(head.split()[1]), 1000 * (perf_counter() - start), body

    async def on_schedule(request, per_second):
        start, calls = perf_counter(), []
        for number in range(round(per_second * FLOOD_SECONDS)):
            await asyncio.sleep(start + number / per_second - perf_counter())
            calls.append(asyncio.create_task(call(request)))
        return await asyncio.gather(*calls), len(calls) / (perf_counter() - start)

    (answers, offered), (health, _) = await asyncio.gather(
        on_schedule(post_head(len(image)) + image, FLOOD_TIMES * rate),
        on_schedule(b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n", 20),
    )
    statuses, health_ms = Counter(status for status, _, _ in answers), max(took for _, took, _ in health)
    accepted = [(took, json.loads(body)["timing_ms"]) for status, took, body in answers if status == 200]
    bound_ms = 1000 + max(timing["total"] - timing["queue"] for _, timing in accepted)
    slowest_ms = max(took for took, _ in accepted)
    return {
        f"{offered:.0f} frames a second, {offered / rate:.1f} times its capacity: {dict(statuses)}": (
            set(statuses) == {200, 503} and offered > 0.9 * FLOOD_TIMES * rate
        ),
        f"Slowest /health: {health_ms:.0f} ms": health_ms < 100 and all(status == 200 for status, _, _ in health),
        f"Slowest accepted frame: {slowest_ms:.0f} ms, against a bound of {bound_ms:.0f} ms": slowest_ms <= bound_ms,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=50_000)
    parser.add_argument("--model", default=STARTER)
    parser.add_argument("--frame", type=Size.parse, default=Size(1280, 720))
    given = parser.parse_args()
    images = [encode_jpeg(make_scene(seed, given.frame).pixels) for seed in range(12)]
    with tempfile.NamedTemporaryFile("w") as rig:
        print(rig_text(dict.fromkeys(CAMERAS)), file=rig, flush=True)
        with local_agent("--model", given.model, "--rig", rig.name) as agent:
            findings, rate = soak(agent, images, given.requests)
            time.sleep(1)
            findings |= uvloop.run(flood(agent, images[0], rate))
    for text, is_good in findings.items():
        print("ok  " if is_good else "FAIL", text)
    sys.exit(not all(findings.values()))


if __name__ == "__main__":
    main()
