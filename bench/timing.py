"""One timed run against an agent. The clock is here, around the same client that controllers use."""

import itertools
import random
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from time import perf_counter

from bench.results import FROM_DUE, ROUND_TRIP, Plan, Reading, Run
from edge_agent.api import DetectReply, ModelInfo
from edge_agent.client import AgentError
from edge_agent.client.devices import AgentAddress
from edge_agent.errors import WeedsightError

DEADLINE_MS = 30_000
_READING_SECONDS = 1.0


def timed_run(
    device: AgentAddress, images: Sequence[bytes], plan: Plan, model: ModelInfo, number: int, cancelled: threading.Event
) -> Run:
    """Each run has its own connection, warm-up and order of frames. No sample is dropped."""
    samples: dict[str, list[float]] = defaultdict(list)
    sent_s, detections = [], 0
    with device.client(DEADLINE_MS) as client:
        send = client.detect if model.task == "detect" else client.classify
        for image in itertools.islice(itertools.cycle(images), plan.warm_up):
            send(image)
        with _telemetry(device) as readings:
            start = perf_counter()
            for index, image in enumerate(itertools.cycle(random.Random(number).sample(images, len(images)))):
                if perf_counter() - start >= 60 * plan.minutes if plan.minutes else index == plan.frames:
                    break
                if cancelled.is_set():
                    raise WeedsightError("Interrupted.")
                # A camera does not wait for a slow answer, so neither does the schedule.
                due = start + index / plan.fps if plan.fps else None
                if due:
                    time.sleep(max(0, due - perf_counter()))
                sent = perf_counter()
                reply = send(image)
                answered = perf_counter()

                if reply.model != model.id:
                    raise AgentError(f"The agent changed its model from {model.id} to {reply.model} during the run.")
                sent_s.append(round(sent - start, 4))
                detections += len(reply.detections) if isinstance(reply, DetectReply) else 0
                waits = {ROUND_TRIP: answered - sent, **({FROM_DUE: answered - due} if due else {})}
                for stage, took in (
                    reply.timing_ms | {name: round(1000 * wait, 3) for name, wait in waits.items()}
                ).items():
                    samples[stage].append(took)
            seconds = perf_counter() - start
        if (now := client.info().model) != model:  # replies name the weights, but not the runtime
            raise AgentError(
                f"The agent changed its model to {now.id} in {now.runtime} {now.precision} during the run."
            )
    return Run(seconds=seconds, sent_s=sent_s, samples_ms=samples, detections=detections, readings=readings)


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
