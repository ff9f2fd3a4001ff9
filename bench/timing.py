"""One timed run against an agent. The clock is here, around the same client that controllers use."""

import itertools
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import NamedTuple

from bench.results import FROM_DUE, OVERLOADED, ROUND_TRIP, Plan, Reading, Run
from edge_agent.api import DetectReply, Info, Reply
from edge_agent.client import AgentError, Client
from edge_agent.client.devices import AgentAddress
from edge_agent.errors import WeedsightError

DEADLINE_MS = 30_000
_READING_SECONDS = 1.0
_SPEED_MPS = 2.0  # a plan takes as long at any speed

Send = Callable[[bytes], Reply]


class Sample(NamedTuple):
    sent_s: float
    stages_ms: dict[str, float]
    detections: int


@dataclass(frozen=True)
class TimedRun:
    """Each run has its own connections, warm-up and order of frames. No sample is dropped."""

    device: AgentAddress
    agent: Info
    images: Sequence[bytes]
    plan: Plan
    number: int
    cancelled: threading.Event

    def measure(self) -> Run:
        with ExitStack() as stack:
            clients = [stack.enter_context(self.device.client(DEADLINE_MS)) for _ in range(self.plan.cameras)]
            senders = [self._sender(client, camera) for camera, client in enumerate(clients)]
            for send, image in itertools.product(senders, self._warm_up_images()):
                self._unless_refused(send, image)
            with _telemetry(self.device) as readings, ThreadPoolExecutor(len(senders)) as pool:
                start = perf_counter()
                by_camera = list(pool.map(partial(self._send_frames, start), itertools.count(), senders))
                seconds = perf_counter() - start
            if (now := clients[0].info().model) != self.agent.model:  # replies name the weights, but not the runtime
                raise AgentError(
                    f"The agent changed its model to {now.id} in {now.runtime} {now.precision} during the run."
                )
        outcomes = [outcome for camera in by_camera for outcome in camera]
        samples = sorted((one for one in outcomes if isinstance(one, Sample)), key=lambda one: one.sent_s)
        refused = Counter(one for one in outcomes if isinstance(one, str))
        if not samples:
            raise WeedsightError(f"The agent refused every frame, as {' or '.join(refused)}.")
        return Run(
            seconds=seconds,
            sent_s=[one.sent_s for one in samples],
            samples_ms={stage: [one.stages_ms[stage] for one in samples] for stage in samples[0].stages_ms},
            detections=sum(one.detections for one in samples),
            refused=refused,
            readings=readings,
        )

    def _warm_up_images(self) -> list[bytes]:
        return list(itertools.islice(itertools.cycle(self.images), self.plan.warm_up))

    def _sender(self, client: Client, camera: int) -> Send:
        if self.agent.model.task == "classify":
            return client.classify
        mounts = self.agent.rig.cameras if self.agent.rig else ()
        name = mounts[camera % len(mounts)].name if mounts else None
        return partial(client.detect, camera=name, speed_mps=_SPEED_MPS if self.plan.with_spray_plan else None)

    def _send_frames(self, start: float, camera: int, send: Send) -> list[Sample | str]:
        plan, chance = self.plan, random.Random(self.number + 1000 * camera)
        order = chance.sample(self.images, len(self.images))
        phase = chance.random() if camera else 0  # cameras do not take their frames in step, nor evenly apart
        outcomes: list[Sample | str] = []
        for index, image in enumerate(itertools.cycle(order)):
            if perf_counter() - start >= 60 * plan.minutes if plan.minutes else index == plan.frames:
                break
            if self.cancelled.is_set():
                raise WeedsightError("Interrupted.")
            # A camera does not wait for a slow answer, so neither does the schedule.
            due = start + (index + phase) / plan.fps if plan.fps else None
            if due:
                time.sleep(max(0, due - perf_counter()))
            outcomes.append(self._time_one(send, image, start, due))
        return outcomes

    def _time_one(self, send: Send, image: bytes, start: float, due: float | None) -> Sample | str:
        sent = perf_counter()
        reply = self._unless_refused(send, image)
        answered = perf_counter()
        if isinstance(reply, str):
            return reply
        if reply.model != self.agent.model.id:
            raise AgentError(f"The agent changed its model from {self.agent.model.id} to {reply.model} during the run.")
        waits = {ROUND_TRIP: answered - sent, **({FROM_DUE: answered - due} if due else {})}
        stages_ms = reply.timing_ms | {name: round(1000 * wait, 3) for name, wait in waits.items()}
        return Sample(round(sent - start, 4), stages_ms, len(reply.detections) if isinstance(reply, DetectReply) else 0)

    def _unless_refused(self, send: Send, image: bytes) -> Reply | str:
        """Blind frames, and those that our own load crowds out, are counted by cause. Other errors end the run."""
        try:
            return send(image)
        except AgentError as error:
            if error.cause:
                return error.cause
            if self.plan.cameras > 1 and (error.reason or "").startswith("Overloaded"):
                return OVERLOADED
            raise


@contextmanager
def _telemetry(device: AgentAddress) -> Iterator[list[Reading]]:
    """Readings from before the block, through it, and at its end."""
    readings: list[Reading] = []
    start, done, client = perf_counter(), threading.Event(), device.client()

    def read() -> None:
        with suppress(AgentError):  # the run itself reports an agent that has gone
            readings.append(Reading(at_s=round(perf_counter() - start, 2), **client.stats().telemetry.model_dump()))

    def keep_reading() -> None:
        while not done.wait(_READING_SECONDS):
            read()
        read()

    read()
    thread = threading.Thread(target=keep_reading, daemon=True)
    thread.start()
    try:
        yield readings
    finally:
        done.set()
        thread.join()
        client.close()
