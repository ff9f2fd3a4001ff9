"""The fair queue, and frames that come together."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_agent.client import Client
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene
from edge_agent.serving.queue import FairQueue, OwnCamera, UnavailableError
from tests.helpers import UNTUNED


@given(st.lists(st.sampled_from("abc"), max_size=30), st.integers(3, 8))
def test_no_camera_is_crowded_out_and_each_gets_a_turn_before_any_gets_two(arrivals, limit):
    async def play():
        queue, cameras = FairQueue(limit), {}
        for camera in arrivals:
            try:
                cameras[queue.join(camera)] = camera
            except UnavailableError:
                assert len(queue) == limit
        assert len(queue) == min(limit, len(arrivals))
        assert all(isinstance(turn.exception(), UnavailableError) for turn in cameras if turn.done())
        return [cameras[queue.next_turn()] for _ in range(len(queue))]

    served = asyncio.run(play())
    assert set(served[: len(set(arrivals))]) == set(arrivals)
    for camera, sent in Counter(arrivals).items():
        assert served.count(camera) >= min(sent, limit // 3)


def test_the_agents_own_cameras_need_no_room():
    async def play():
        queue = FairQueue(0)
        queue.join(OwnCamera("left"))
        with pytest.raises(UnavailableError):
            queue.join("left")
        return len(queue)

    assert asyncio.run(play()) == 1


@pytest.mark.parametrize("workers", [1, 2], ids=["two slots", "two workers"])
def test_frames_that_are_in_the_model_together_each_get_their_own_answer(workers):
    images = [encode_jpeg(make_scene(seed).pixels) for seed in range(4)]
    with local_agent(*UNTUNED, "--wait-seconds", 60, "--workers", workers) as agent, ThreadPoolExecutor(4) as pool:

        def answers(image, times):
            with Client(agent.url, deadline_ms=60_000) as client:
                return [client.detect(image).detections for _ in range(times)]

        alone = [answers(image, 1) for image in images]
        assert len({str(found) for found in alone}) == 4
        assert list(pool.map(answers, images, [15] * 4)) == [found * 15 for found in alone]
        assert Client(agent.url).info().model.workers == workers
