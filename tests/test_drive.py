"""A simulated drive: a field, a camera, delays and valves of its own, around our plan and example controller."""

import subprocess
import sys
from dataclasses import dataclass

import numpy as np
import pytest

from edge_agent.api import Size, SprayPlan
from edge_agent.client import AgentError, Client
from edge_agent.spraying.plan import plan_spray
from edge_agent.spraying.rig import read_rig
from examples.controller import TICK_MS, Boom, check_nozzles
from tests.helpers import RIG, ROOT, wait_for
from tests.world import photograph

FRAME, FRAME_MS, LENGTH_M = Size(1752, 1064), 1000 / 15, 60
# The example rig, written out again so that the truth owes nothing to the product.
LANES, LANE_M, BEHIND_M, VALVE_MS, PULSE_MS, MARGIN_M, BUFFER_M = 6, 0.25, 0.8, 20, 20, 0.05, 0.02
CIRCLE = np.stack([np.cos(angles := np.linspace(0, 2 * np.pi, 24)), np.sin(angles)], axis=1)


@dataclass
class Field:
    centres: np.ndarray  # metres right of the centre line, and along it
    radii: np.ndarray
    is_crop: np.ndarray

    @classmethod
    def sown(cls, rng):
        rows = [
            (right + rng.normal(0, 0.01), along + rng.normal(0, 0.04))
            for right in (-0.62, -0.12, 0.38)
            for along in np.arange(2, LENGTH_M, 0.4)
        ]
        weeds = rng.uniform([-0.74, 2], [0.74, LENGTH_M], (4 * LENGTH_M, 2))
        radii = np.r_[rng.uniform(0.03, 0.07, len(rows)), rng.uniform(0.008, 0.025, len(weeds))]
        return cls(np.vstack([rows, weeds]), radii, np.arange(len(radii)) < len(rows))

    def seen_from(self, along_m):
        """The plants in the frame, and their boxes, as a faultless detector would give them."""
        near = np.flatnonzero(np.abs(self.centres[:, 1] - along_m - 0.6) < 0.8)
        if not len(near):
            return near, np.zeros((0, 4))
        outlines = photograph(self.centres[near, None] - [0, along_m] + self.radii[near, None, None] * CIRCLE, FRAME)
        boxes = np.hstack([outlines.min(axis=1), outlines.max(axis=1)]).clip(0, FRAME * 2)
        visible = (boxes[:, 2:] - boxes[:, :2] >= 2).all(axis=1)
        return near[visible], boxes[visible]


def drive(field, speed, rng, rig):
    """Each lane's wet stretches in metres, and when each plant was first reported."""
    end_ms, replies = 1000 * (LENGTH_M + 2) / speed, []
    reported_ms = np.full(len(field.radii), np.inf)
    for captured in np.arange(0, end_ms, FRAME_MS):
        plants, boxes = field.seen_from(speed * captured / 1000)
        delay = rng.uniform(30, 150) + (rng.uniform(0, 400) if rng.random() < 0.1 else 0)
        replies.append(
            (captured + delay, captured, plan_spray(rig, rig.camera, FRAME, boxes, field.is_crop[plants], speed, delay))
        )
        whole = plants[((boxes > 0) & (boxes < FRAME * 2)).all(axis=1)]
        reported_ms[whole] = np.minimum(reported_ms[whole], captured + delay)
    replies.sort(key=lambda reply: -reply[0])

    boom = Boom(LANES, PULSE_MS, open_when_blind=False, silence_ms=1000)
    opened, wet = [None] * LANES, [[] for _ in range(LANES)]
    for now in np.arange(0, end_ms, TICK_MS).tolist():
        while replies and replies[-1][0] <= now:
            _, captured, plan = replies.pop()
            boom.add(plan, captured, now)
        for lane, is_open in enumerate(boom.valves(now)):
            if is_open and opened[lane] is None:
                opened[lane] = now
            elif not is_open and opened[lane] is not None:
                times = np.array([opened[lane], max(now, opened[lane] + PULSE_MS)]) + VALVE_MS
                wet[lane].append(speed * times / 1000 - BEHIND_M)
                opened[lane] = None
    return [np.reshape(stretches, (-1, 2)) for stretches in wet], reported_ms


def lanes_under(right, radius):
    return range(
        max(0, int((right - radius) // LANE_M) + LANES // 2),
        min(LANES, int((right + radius) // LANE_M) + LANES // 2 + 1),
    )


def is_shielded(field, lane, along, speed):
    """In a crop's buffer, or in a gap between buffers that is too short for a pulse. A box is up to 1 cm loose."""
    reach = field.radii + BUFFER_M + 0.01
    crops = [
        crop
        for crop in np.flatnonzero(field.is_crop & (np.abs(field.centres[:, 1] - along) < 1))
        if lane in lanes_under(field.centres[crop, 0], reach[crop] + 0.01)
    ]
    offsets, reach = field.centres[crops, 1] - along, reach[crops] + speed * TICK_MS / 1000
    ahead, behind = (min(np.abs(offsets[side]) - reach[side], default=9) for side in (offsets >= 0, offsets < 0))
    return min(ahead, behind) <= 0 or ahead + behind < speed * (PULSE_MS + TICK_MS) / 1000


def outcome(speed, rig, seed=0):
    rng = np.random.default_rng(seed)
    field = Field.sown(rng)
    wet, reported_ms = drive(field, speed, rng, rig)
    crops_hit, due, hits = 0, [], []
    for (right, along), radius, is_crop, reported in zip(
        field.centres, field.radii, field.is_crop, reported_ms, strict=True
    ):
        if is_crop:
            crops_hit += any(
                ((wet[lane][:, 0] < along + radius) & (wet[lane][:, 1] > along - radius)).any()
                for lane in lanes_under(right, radius)
            )
            continue
        (lane,) = lanes_under(right, 0)
        in_time = reported <= 1000 * (along - radius - MARGIN_M + BEHIND_M) / speed - VALVE_MS
        # The outer lanes are whole only in the far 0.35 m of the view, so at 0.4 m a frame they have unseen gaps.
        is_seen = 0 < lane < LANES - 1 or speed * FRAME_MS / 1000 < 0.3
        due.append(in_time and is_seen and not is_shielded(field, lane, along, speed))
        hits.append(((wet[lane][:, 0] <= along) & (along <= wet[lane][:, 1])).any())
    due, hits = np.array(due), np.array(hits)
    ground = sum(np.diff(stretches).sum() for stretches in wet) / (LANES * (LENGTH_M - 2))
    print(
        f"{speed} m/s: {hits[due].sum()} of {due.sum()} due weeds, {hits.sum()} of all {len(hits)}, "
        f"{crops_hit} of {field.is_crop.sum()} crops, {ground:.1%} of the ground"
    )
    return hits[due], crops_hit, ground


@pytest.mark.parametrize("speed", [1.5, 3, 6])
def test_the_weeds_are_sprayed_and_the_crop_is_not(speed):
    hits, crops_hit, ground = outcome(speed, read_rig(RIG))
    assert len(hits) > 100
    assert hits.mean() >= 0.99
    assert crops_hit == 0
    assert ground < 0.2


def test_the_simulation_notices_a_wrong_rig():
    rig = read_rig(RIG)
    hits, crops_hit, _ = outcome(6, rig.model_copy(update={"camera": rig.camera.model_copy(update={"tilt_deg": 19})}))
    assert hits.mean() < 0.9
    assert crops_hit > 0


@pytest.mark.parametrize("safe_state", [False, True])
def test_a_silent_agent_puts_the_boom_in_its_safe_state(safe_state):
    boom = Boom(2, PULSE_MS, safe_state, silence_ms=300)
    assert boom.valves(0) == [safe_state] * 2
    boom.add(SprayPlan(windows=[{"nozzle": 0, "open_ms": 0, "close_ms": 900, "late": False}], seen_ms=(0, 900)), 0, 10)
    assert (boom.valves(100), boom.valves(400)) == ([True, False], [safe_state] * 2)


@pytest.mark.parametrize("safe_state", [False, True])
def test_plans_that_all_come_too_late_put_the_boom_in_its_safe_state(safe_state):
    boom = Boom(2, PULSE_MS, safe_state, silence_ms=300)
    for captured in range(0, 1000, 50):
        boom.add(SprayPlan(seen_ms=(20, 120)), captured, captured + 150)
    assert boom.is_blind(1100)
    assert boom.valves(1100) == [safe_state] * 2


def whole_lanes(*nozzles):
    return [{"nozzle": nozzle, "open_ms": 0, "close_ms": 900, "late": False} for nozzle in nozzles]


@pytest.mark.parametrize("safe_state", [False, True])
def test_unseen_ground_gets_the_safe_state_until_another_frame_shows_it(safe_state):
    boom = Boom(2, PULSE_MS, safe_state, silence_ms=1000)
    boom.add(SprayPlan(unseen=whole_lanes(1), seen_ms=(0, 900)), 0, 10)
    assert boom.valves(100) == [False, safe_state]
    boom.add(SprayPlan(seen_ms=(0, 900)), 100, 110)
    assert boom.valves(200) == [False, False]


def test_a_lane_that_two_cameras_share_is_sprayed_only_where_both_have_seen_it():
    boom = Boom(3, PULSE_MS, open_when_blind=False, silence_ms=1000)
    left = SprayPlan(windows=whole_lanes(0, 1), unseen=whole_lanes(2), shared={1: ["right"]}, seen_ms=(0, 900))
    boom.add(left, 0, 10, "left")
    assert boom.valves(100) == [True, False, False]
    boom.add(SprayPlan(unseen=whole_lanes(0), shared={1: ["left"]}, seen_ms=(0, 900)), 100, 110, "right")
    assert boom.valves(200) == [True, True, False]


def test_the_example_controller_takes_no_plans_for_another_boom(agent):
    check_nozzles(Client(agent.url), LANES)
    with pytest.raises(AgentError, match="no longer has 8 nozzles"):
        check_nozzles(Client(agent.url), 8)


@pytest.mark.parametrize("controller", ["examples/controller.py", "tests/released/controller.py"])
def test_the_example_controller_and_users_copies_of_the_released_one_run_against_an_agent(agent, controller):
    options = [
        "--url",
        agent.url,
        "--safe-state",
        "off",
        "--seconds",
        "120",
        "--deadline-ms",
        "5000",
        "--speed-mps",
        "0.5",
    ]
    with subprocess.Popen([sys.executable, ROOT / controller, *options], stdout=subprocess.PIPE, text=True) as process:
        assert "safe state" in process.stdout.readline()
        assert wait_for(lambda: "#" in process.stdout.readline())
        process.kill()
