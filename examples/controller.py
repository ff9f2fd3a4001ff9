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
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Annotated, Literal, NamedTuple

import typer

from edge_agent import terminal
from edge_agent.api import DetectReply, KeepDry, SprayPlan
from edge_agent.client import AgentError, Client
from edge_agent.errors import WeedsightError
from edge_agent.frames import encode_jpeg
from edge_agent.intervals import Interval, common, merged, without
from edge_agent.scenes import make_scene

TICK_MS = 2
RETRY_SECONDS = 0.1

Replies = Iterator[tuple[DetectReply, float]]  # each with the time at which its frame was captured


class View(NamedTuple):
    """What one camera has shown of the ground to come, by nozzle."""

    seen: list[list[Interval]]
    shared: dict[int, list[str]]


class Boom:
    """Merges the plans of overlapping frames and cameras. Times are milliseconds on the controller's own clock."""

    def __init__(self, nozzles: int, min_open_ms: float, open_when_blind: bool, silence_ms: float) -> None:
        self.nozzles = nozzles
        self._min_open_ms, self._open_when_blind, self._silence_ms = min_open_ms, open_when_blind, silence_ms
        self._wet: list[list[Interval]] = [[] for _ in range(nozzles)]
        self._dry: list[list[Interval]] = [[] for _ in range(nozzles)]
        self._seen: list[list[Interval]] = [[] for _ in range(nozzles)]
        self._cameras: dict[str | None, View] = {}
        self._open = [False] * nozzles
        self._last_plan_ms = -math.inf
        self._standing = False
        self._lock = threading.Lock()

    def add(self, plan: SprayPlan, captured_ms: float, now_ms: float, camera: str | None = None) -> None:
        def on_our_clock(entries: Sequence[KeepDry], nozzle: int) -> list[Interval]:
            return [(captured_ms + one.open_ms, captured_ms + one.close_ms) for one in entries if one.nozzle == nozzle]

        def to_come(spans: list[Interval]) -> list[Interval]:
            return merged(span for span in spans if span[1] > now_ms)

        shown = [(captured_ms + plan.seen_ms[0], captured_ms + plan.seen_ms[1])] if plan.seen_ms else []
        nozzles = range(self.nozzles)
        with self._lock:
            self._standing = plan.reason is not None
            if self._standing:  # the times of earlier plans are wrong
                self._wet, self._cameras = [[] for _ in nozzles], {}
            earlier = self._cameras[camera].seen if camera in self._cameras else [[] for _ in nozzles]
            seen = [to_come(earlier[one] + without(shown, on_our_clock(plan.unseen, one))) for one in nozzles]
            self._cameras[camera] = View(seen, plan.shared)
            self._wet = [to_come(self._wet[one] + on_our_clock(plan.windows, one)) for one in nozzles]
            self._dry = [to_come(self._dry[one] + on_our_clock(plan.keep_dry, one)) for one in nozzles]
            self._seen = [self._seen_by_the_cameras(one) for one in nozzles]
            # A plan for ground that the boom has already passed is no sign of life.
            if self._standing or to_come(shown):
                self._last_plan_ms = now_ms

    def is_blind(self, now_ms: float) -> bool:
        return now_ms - self._last_plan_ms > self._silence_ms

    def valves(self, now_ms: float) -> list[bool]:
        """Which valves are to be open now. Call it every tick."""
        with self._lock:
            if self.is_blind(now_ms):
                self._open = [self._open_when_blind] * self.nozzles
            else:
                self._open = [self._should_be_open(nozzle, now_ms) for nozzle in range(self.nozzles)]
            return self._open

    def _seen_by_the_cameras(self, nozzle: int) -> list[Interval]:
        """A lane that runs from one camera's view into another's is seen only where both have seen it."""
        seen = []
        for view in self._cameras.values():
            spans = view.seen[nozzle]
            for name in view.shared.get(nozzle, []):
                spans = common(spans, self._cameras[name].seen[nozzle]) if name in self._cameras else []
            seen += spans
        return merged(seen)

    def _should_be_open(self, nozzle: int, now_ms: float) -> bool:
        def is_seen(for_ms: float) -> bool:
            return not without([(now_ms, now_ms + for_ms)], self._seen[nozzle])

        def is_clear(for_ms: float) -> bool:
            # A crop in any frame cuts the windows of every frame, and ground that no frame has shown may hide one.
            on_a_crop = common([(now_ms, now_ms + for_ms)], self._dry[nozzle])
            return not on_a_crop and (self._open_when_blind or is_seen(for_ms))

        def is_wanted(within_ms: float) -> bool:
            if self._open_when_blind and not self._standing and not is_seen(TICK_MS):
                return True
            return any(start <= now_ms + within_ms and now_ms < end for start, end in self._wet[nozzle])

        # No valve closes before the next tick, and one that opens stays open for its shortest pulse.
        pulse_ms = self._min_open_ms + TICK_MS
        last_chance = is_wanted(pulse_ms) and not is_clear(pulse_ms + TICK_MS)  # a weed just before a crop
        return (is_wanted(0) or last_chance) and is_clear(TICK_MS if self._open[nozzle] else pulse_ms)


def clock_ms() -> float:
    return 1000 * time.monotonic()


def own_frames(agent: Client, camera: str | None, speed_mps: float, deadline_ms: float) -> Replies:
    """The controller has the camera; here, generated scenes stand in for it."""
    for jpeg in itertools.cycle([encode_jpeg(make_scene(seed).pixels) for seed in range(3)]):
        captured = clock_ms()
        age_ms = clock_ms() - captured
        yield agent.detect(jpeg, camera=camera, speed_mps=speed_mps, age_ms=age_ms, deadline_ms=deadline_ms), captured


def agent_frames(agent: Client, speed_mps: float, deadline_ms: float) -> Replies:
    """The agent has the cameras, and says how old each result is."""
    agent.set_speed(speed_mps)
    for result in agent.results(silence_ms=deadline_ms):
        if not isinstance(result, DetectReply):  # the other cameras carry on, and this one's ground stays unseen
            terminal.say(f"{result.camera or 'The camera'}: {result.detail}")
        elif result.capture:
            yield result, clock_ms() - result.capture.age_ms
        agent.set_speed(speed_mps)


def check_nozzles(agent: Client, nozzles: int) -> None:
    """An agent may come back from a restart with another rig."""
    if not (rig := agent.info().rig) or rig.boom.nozzles != nozzles:
        raise AgentError(f"The agent's rig no longer has {nozzles} nozzles.")


def keep_planning(boom: Boom, agent: Client, replies: Callable[[Client], Replies], deadline_ms: float) -> None:
    while True:
        try:
            check_nozzles(agent, boom.nozzles)
            for reply, captured in replies(agent):
                # A late answer, or one with no plan, must not count as a sign of life.
                if reply.spray and clock_ms() - captured <= deadline_ms:
                    boom.add(reply.spray, captured, clock_ms(), reply.camera)
        except AgentError as error:
            terminal.say(str(error))
            time.sleep(RETRY_SECONDS)


app = terminal.new_app("An example sprayer controller.")


@app.command()
def drive(
    safe_state: Annotated[Literal["off", "on"], typer.Option(help="The valves where the ground is unknown.")],
    url: str = "http://127.0.0.1:8000",
    speed_mps: float = 1.5,
    deadline_ms: Annotated[float, typer.Option(help="How long a result, or the gap between two, may take.")] = 400,
    camera: Annotated[bool, typer.Option("--camera", help="Use the agent's own cameras.")] = False,
    seconds: float = 10,
) -> None:
    connect = partial(Client, url, os.environ.get("WEEDSIGHT_TOKEN"))
    if not (rig := connect().info().rig):
        raise WeedsightError("The agent has no rig. Start it with --rig.")
    boom = Boom(rig.boom.nozzles, rig.boom.min_open_ms, safe_state == "on", silence_ms=deadline_ms)
    names: Sequence[str | None] = [one.name for one in rig.cameras] or [None]
    feeds = [partial(agent_frames)] if camera else [partial(own_frames, camera=name) for name in names]
    # The valves have a thread to themselves, so that a stalled request cannot hold one open.
    for feed in feeds:
        replies = partial(feed, speed_mps=speed_mps, deadline_ms=deadline_ms)
        threading.Thread(target=keep_planning, args=(boom, connect(), replies, deadline_ms), daemon=True).start()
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
