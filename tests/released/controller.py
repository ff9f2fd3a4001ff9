"""An example sprayer controller. It prints what it would do to the valves.

    edge-agent serve --rig examples/rig.toml
    python examples/controller.py --safe-state off

For a real boom, replace the speed, the frames and the printing with your sensors and outputs.
"""

import itertools
import math
import os
import threading
import time
from collections.abc import Iterator
from typing import Annotated, Literal

import typer

from edge_agent import terminal
from edge_agent.api import DetectReply, SprayPlan
from edge_agent.client import AgentError, Client
from edge_agent.errors import WeedsightError
from edge_agent.frames import encode_jpeg
from edge_agent.intervals import Interval, merged, without
from edge_agent.scenes import make_scene

TICK_MS = 2
RETRY_SECONDS = 0.1


class Boom:
    """Merges the plans of overlapping frames. Times are milliseconds on the controller's own clock."""

    def __init__(self, nozzles: int, min_open_ms: float, open_when_blind: bool, silence_ms: float) -> None:
        self._min_open_ms, self._open_when_blind, self._silence_ms = min_open_ms, open_when_blind, silence_ms
        self._wet: list[list[Interval]] = [[] for _ in range(nozzles)]
        self._dry: list[list[Interval]] = [[] for _ in range(nozzles)]
        self._seen: list[Interval] = []
        self._open = [False] * nozzles
        self._last_plan_ms = -math.inf
        self._lock = threading.Lock()

    def add(self, plan: SprayPlan, captured_ms: float, now_ms: float) -> None:
        with self._lock:
            if plan.reason:  # no longer moving forwards, so the times of earlier plans are wrong
                self._wet = [[] for _ in self._wet]
            for lanes, entries in ((self._wet, plan.windows), (self._dry, plan.keep_dry)):
                for entry in entries:
                    lanes[entry.nozzle].append((captured_ms + entry.open_ms, captured_ms + entry.close_ms))
                lanes[:] = [merged(span for span in lane if span[1] > now_ms) for lane in lanes]
            seen = [(captured_ms + plan.seen_ms[0], captured_ms + plan.seen_ms[1])] if plan.seen_ms else []
            self._seen = merged(span for span in self._seen + seen if span[1] > now_ms)
            self._last_plan_ms = now_ms

    def is_blind(self, now_ms: float) -> bool:
        return now_ms - self._last_plan_ms > self._silence_ms

    def valves(self, now_ms: float) -> list[bool]:
        """Which valves are to be open now. Call it every tick."""
        with self._lock:
            if self.is_blind(now_ms):
                self._open = [self._open_when_blind] * len(self._open)
            else:
                self._open = [self._should_be_open(nozzle, now_ms) for nozzle in range(len(self._open))]
            return self._open

    def _should_be_open(self, nozzle: int, now_ms: float) -> bool:
        def is_clear(for_ms: float) -> bool:
            # A crop in any frame cuts the windows of every frame, and ground that no frame has shown may hide one.
            span = [(now_ms, now_ms + for_ms)]
            return without(span, self._dry[nozzle]) == span and not without(span, self._seen)

        def is_wanted(within_ms: float) -> bool:
            return any(start <= now_ms + within_ms and now_ms < end for start, end in self._wet[nozzle])

        # No valve closes before the next tick, and one that opens stays open for its shortest pulse.
        pulse_ms = self._min_open_ms + TICK_MS
        last_chance = is_wanted(pulse_ms) and not is_clear(pulse_ms + TICK_MS)  # a weed just before a crop
        return (is_wanted(0) or last_chance) and is_clear(TICK_MS if self._open[nozzle] else pulse_ms)


def clock_ms() -> float:
    return 1000 * time.monotonic()


def own_frames(agent: Client, speed_mps: float, deadline_ms: float) -> Iterator[tuple[DetectReply, float]]:
    """The controller has the camera; here, generated scenes stand in for it."""
    for jpeg in itertools.cycle([encode_jpeg(make_scene(seed).pixels) for seed in range(3)]):
        captured = clock_ms()
        yield agent.detect(jpeg, speed_mps=speed_mps, age_ms=clock_ms() - captured, deadline_ms=deadline_ms), captured


def agent_frames(agent: Client, speed_mps: float, deadline_ms: float) -> Iterator[tuple[DetectReply, float]]:
    """The agent has the camera, and says how old each result is."""
    agent.set_speed(speed_mps)
    for result in agent.results(silence_ms=deadline_ms):
        if not isinstance(result, DetectReply) or not result.capture:
            raise AgentError(getattr(result, "detail", "The result has no capture time."))
        yield result, clock_ms() - result.capture.age_ms
        agent.set_speed(speed_mps)


def keep_planning(boom: Boom, agent: Client, speed_mps: float, deadline_ms: float, agent_has_camera: bool) -> None:
    while True:
        try:
            for reply, captured in (agent_frames if agent_has_camera else own_frames)(agent, speed_mps, deadline_ms):
                # A late answer, or one with no plan, must not count as a sign of life.
                if reply.spray and clock_ms() - captured <= deadline_ms:
                    boom.add(reply.spray, captured, clock_ms())
        except AgentError as error:
            terminal.say(str(error))
            time.sleep(RETRY_SECONDS)


app = terminal.new_app("An example sprayer controller.")


@app.command()
def drive(
    safe_state: Annotated[Literal["off", "on"], typer.Option(help="The valves when the agent is late or silent.")],
    url: str = "http://127.0.0.1:8000",
    speed_mps: float = 1.5,
    deadline_ms: Annotated[float, typer.Option(help="How long a result, or the gap between two, may take.")] = 400,
    camera: Annotated[bool, typer.Option("--camera", help="Use the agent's --source.")] = False,
    seconds: float = 10,
) -> None:
    agent = Client(url, os.environ.get("WEEDSIGHT_TOKEN"))
    if not (rig := agent.info().rig):
        raise WeedsightError("The agent has no rig. Start it with --rig.")
    boom = Boom(rig.boom.nozzles, rig.boom.min_open_ms, safe_state == "on", silence_ms=deadline_ms)
    # The valves have a thread to themselves, so that a stalled request cannot hold one open.
    threading.Thread(target=keep_planning, args=(boom, agent, speed_mps, deadline_ms, camera), daemon=True).start()
    start, shown = clock_ms(), ""
    while (now := clock_ms()) - start < 1000 * seconds:
        state = "".join("#" if is_open else "." for is_open in boom.valves(now))
        state += "  safe state" if boom.is_blind(now) else ""
        if state != shown:
            print(f"{now - start:7.0f} ms  {state}", flush=True)
            shown = state
        time.sleep(TICK_MS / 1000)


if __name__ == "__main__":
    terminal.run(app)
