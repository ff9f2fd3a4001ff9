"""The ground map and its valves, on a simulated sprayer whose geometry owes nothing to the product."""

import pickle
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest

from edge_agent.api import DetectReply, Rig, Size
from edge_agent.inference.detections import Detections
from edge_agent.spraying.ground_map import GroundMap
from edge_agent.spraying.odometry import Movement
from edge_agent.spraying.valves import ValveTimer
from tests.helpers import RIG
from tests.test_spray import FRAME, flat_rig, plan
from tests.world import photograph

WIDE = Size(1280, 720)
VIEW = {"height_m": 1.2, "tilt_deg": 10, "hfov_deg": 90}
CAMERAS = {"left": -2.1, "middle": 0, "right": 2.1}
BEHIND_M, VALVE_S, LANE_M, STEP_S = 1.3, 0.02, 0.25, 0.005
RIM = np.exp(2j * np.pi * np.arange(12) / 12)


def six_metre_rig(**boom):
    usual = {"nozzles": 24, "spacing_m": LANE_M, "behind_camera_m": BEHIND_M, "valve_delay_ms": 1000 * VALVE_S}
    cameras = [VIEW | {"name": name, "right_m": right} for name, right in CAMERAS.items()]
    return Rig(cameras=cameras, boom=usual | {"min_open_ms": 10, "margin_m": 0.02, "crop_buffer_m": 0.02} | boom)


class Sprayer:
    """Swings between 1 and 5 m/s, stops, backs up, and turns on a radius of 10 m. Places are east + north * 1j."""

    def __init__(self, axle_m=0):
        self.times = np.arange(0, 19, STEP_S)
        swing = 3 - 2 * np.cos(2 * np.pi * self.times / 5)
        self.speed = swing * np.interp(self.times, [4, 5, 5.5, 6, 6.5, 7.5], [1, 0, 0, -0.3, 0, 1])
        self.yaw_rate = self.speed / 10 * np.interp(self.times, [10, 11, 16, 17], [0, 1, 1, 0])
        self.facing = np.exp(-1j * STEP_S * (self.yaw_rate.cumsum() - self.yaw_rate / 2))
        steps = 1j * self.facing * self.speed * STEP_S
        self.boom = steps.cumsum() - steps / 2 - 1j * self.facing * axle_m

    def sees(self, step, right_m, centres, radii):
        local = (centres - self.boom[step]) / self.facing[step] - right_m - 1j * BEHIND_M
        near = np.flatnonzero((abs(local.real) < 1.6) & (abs(local.imag - 0.3) < 1))
        if not len(near):
            return near, np.zeros((0, 4))
        rims = local[near, None] + radii[near, None] * RIM
        outlines = photograph(np.stack([rims.real, rims.imag], axis=-1), WIDE, **VIEW)
        boxes = np.hstack([outlines.min(axis=1), outlines.max(axis=1)]).clip(0, WIDE * 2)
        visible = (boxes[:, 2:] - boxes[:, :2] >= 2).all(axis=1)
        return near[visible], boxes[visible]

    def wets(self, points, windows):
        """Whether spray lands on each point, on any pass of the boom."""
        wet, coarse = np.zeros(len(points), bool), slice(None, None, 4)
        times, boom, facing = self.times[coarse], self.boom[coarse], self.facing[coarse]
        before = (points - boom[0]) / facing[0]
        for step in range(1, len(times)):
            local = (points - boom[step]) / facing[step]
            for point in np.flatnonzero(((before.imag < 0) != (local.imag < 0)) & (abs(local.real) < 3)):
                share = before[point].imag / (before[point].imag - local[point].imag)
                at = times[step - 1] + share * 4 * STEP_S - VALVE_S
                nozzle = int((before[point] + share * (local[point] - before[point])).real // LANE_M) + 12
                wet[point] |= any(start <= at < end for start, end in windows.get(nozzle, []))
            before = local
        return wet


def drive(rig, sprayer, tells_yaw=True):
    """For each weed clear of crops: is all of it wet, and is ground 5 cm on? For each crop: is any of it?"""
    rng = np.random.default_rng(0)
    along = np.r_[0, np.maximum.accumulate((sprayer.speed * STEP_S).cumsum())[1:]]
    crops = [(right, ahead) for right in (-2.37, -0.87, 0.63, 2.13) for ahead in np.arange(3, along[-1] - 3, 0.5)]
    right, ahead = np.vstack([crops, rng.uniform([-2.95, 3], [2.95, along[-1] - 3], (600, 2))]).T
    steps, is_crop = along.searchsorted(ahead), np.arange(len(right)) < len(crops)
    centres, forwards = sprayer.boom[steps] + right * sprayer.facing[steps], 1j * sprayer.facing[steps]
    radii = np.where(is_crop, rng.uniform(0.03, 0.07, len(right)), rng.uniform(0.008, 0.025, len(right)))

    events = [(sprayer.times[step], step, None) for step in range(0, len(along), 10)]  # motion at 20 Hz
    for first, name in enumerate(CAMERAS):  # frames at 15 Hz, which come late and out of order
        events += [(sprayer.times[step] + rng.uniform(0.03, 0.12), step, name) for step in range(first, len(along), 13)]
    events.sort(key=lambda event: event[0])
    ground, windows = GroundMap(rig), {}
    timer = ValveTimer(ground)
    for (now, step, camera), (until, _, _) in pairwise(events):
        if camera:
            plants, boxes = sprayer.sees(step, CAMERAS[camera], centres, radii)
            found = Detections(boxes, np.full(len(boxes), 0.9), is_crop[plants].astype(int))
            ground.add(found, WIDE, sprayer.times[step], [1], camera)
        else:
            ground.move(now, Movement(sprayer.speed[step], np.degrees(sprayer.yaw_rate[step]) * tells_yaw))
        for nozzle, spans in enumerate(timer.plan(now, 0.06).windows):
            windows.setdefault(nozzle, []).extend((start, min(end, until)) for start, end in spans if start < until)

    gaps = (centres[~is_crop, None] - centres[is_crop]) / forwards[~is_crop, None]
    reachable = np.flatnonzero(~is_crop)[~((abs(gaps.real) < 0.19) & (abs(gaps.imag) < 0.4)).any(axis=1)]
    reach = radii[reachable] * forwards[reachable]
    probes = [centres[reachable] + reach * side for side in (-1, 0, 1)]
    probes += [centres[reachable] + (reach + 0.05 * forwards[reachable]) * side for side in (-1, 1)]
    wet = sprayer.wets(
        np.concatenate([*probes, (centres[is_crop, None] + radii[is_crop, None] * RIM).ravel()]), windows
    )
    weeds, crops_wet = wet[: 5 * len(reachable)].reshape(5, -1), wet[5 * len(reachable) :].reshape(-1, len(RIM))
    hit, spilt, crops_hit = weeds[:3].all(axis=0), weeds[3:].any(axis=0), crops_wet.any(axis=1)
    print(f"{along[-1]:.0f} m: {hit.sum()} of {len(hit)} weeds, {crops_hit.sum()} of {len(crops_hit)} crops")
    return hit, spilt, crops_hit


@pytest.mark.parametrize("axle_m", [0, 1])
def test_weeds_are_hit_within_2_cm_and_no_crop_through_changes_of_speed_a_stop_and_a_turn(axle_m):
    hit, spilt, crops_hit = drive(six_metre_rig(behind_axle_m=axle_m), Sprayer(axle_m))
    assert len(hit) > 300
    assert hit.mean() >= 0.99
    assert spilt.mean() < 0.25  # as some stand next to another weed
    assert not crops_hit.any()


def test_the_simulation_notices_a_turn_that_the_map_is_not_told_of():
    hit, _, crops_hit = drive(six_metre_rig(), Sprayer(), tells_yaw=False)
    assert hit.mean() < 0.95
    assert crops_hit.any()


def show(ground, at, plants=(), blind=(), speed=2):
    """`plants` are (label, score, box in the frame at time 0), seen by `flat_rig` on a straight drive."""
    ground.move(at, Movement(speed))
    down = np.array([0, 500, 0, 500]) * speed * at
    detections = [{"class_id": 0, "label": label, "score": score, "box": box + down} for label, score, box in plants]
    reply = DetectReply(model="", width=1000, height=1000, timing_ms={}, detections=detections, blind=blind)
    assert ground.add_reply(reply, at, ["crop"])


def wet_ms(schedule):
    return [(nozzle, 1000 * start, 1000 * end) for nozzle, lane in enumerate(schedule.windows) for start, end in lane]


WEED, CROP = [600, 250, 650, 300], [660, 200, 720, 265]


def test_one_frame_on_a_straight_path_gives_the_plan_of_detect():
    show(ground := GroundMap(flat_rig()), 0, [("weed", 0.9, WEED), ("crop", 0.9, CROP)])
    schedule, (window,) = ValveTimer(ground).plan(0, 1.4), plan([WEED], [CROP]).windows
    assert wet_ms(schedule) == [pytest.approx((2, window.open_ms, window.close_ms), abs=0.11)]
    assert [(edge.nozzle, edge.opens) for edge in schedule.edges()] == [(2, True), (2, False)]
    states = [schedule.states_at(at)[2] for at in (0.1, 0.5, 0.93, 1, 1.3)]
    assert states == ["unknown", "clean", "weed", "crop", "unknown"]


@pytest.mark.parametrize(
    ("scores", "speed", "sprayed"),
    [([0.2], 2, False), ([0.2] * 2, 2, True), ([0.1] * 9, 2, False), ([0.2] * 9, 0, False), ([0.3], 2, True)],
)
def test_faint_sightings_add_up_only_from_different_places(scores, speed, sprayed):
    ground = GroundMap(flat_rig())
    for frame, score in enumerate(scores):
        show(ground, frame / 30, [("weed", score, WEED)], speed=speed)
    assert len(ground.plants()[0]) == sprayed


def test_two_faint_boxes_in_one_frame_do_not_add_up():
    show(ground := GroundMap(flat_rig()), 0, [("weed", 0.2, WEED)] * 2)
    assert not len(ground.plants()[0])


def test_a_crop_seen_once_stays_dry_however_often_it_is_called_a_weed():
    ground = GroundMap(flat_rig(margin_m=0))
    for frame in range(10):
        show(ground, frame / 30, [("crop", 0.3, WEED) if frame == 2 else ("weed", 0.9, WEED)])
    assert wet_ms(ValveTimer(ground).plan(0.3, 1)) == []


@pytest.mark.parametrize("safe_state", [False, True])
def test_blind_ground_gets_the_safe_state_until_another_frame_shows_it(safe_state):
    show(ground := GroundMap(flat_rig()), 0, [("weed", 0.9, WEED)], blind=[(550, 200, 700, 400)])
    schedule = ValveTimer(ground, safe_state).plan(0, 1.2)
    assert (schedule.open_at(0.95), schedule.states_at(0.95)[2]) == ([False, False, safe_state, False], "unknown")
    show(ground, 0.1)
    assert ValveTimer(ground, safe_state).plan(0.1, 1).open_at(0.95) == [False, False, True, False]


@pytest.mark.parametrize(
    ("movement", "valves"),
    [(Movement(0), "...."), (Movement(-1), "...."), (Movement(1), "####"), (Movement(0.3, 40), "###.")],
)
def test_a_nozzle_that_does_not_advance_is_shut_even_when_the_safe_state_is_on(movement, valves):
    (ground := GroundMap(flat_rig())).move(0, movement)
    assert ValveTimer(ground, open_when_unknown=True).plan(0).open_at(0.1) == [one == "#" for one in valves]


def test_without_motion_the_ground_is_unknown_and_stays_so_when_motion_returns():
    show(ground := GroundMap(flat_rig(), motion_holds_s=0.5), 0, [("weed", 0.9, WEED)])
    timer = ValveTimer(ground)
    assert wet_ms(timer.plan(0, 1.2)) == []
    assert timer.plan(0.6).states_at(0.6) == ["unknown"] * 4
    ground.move(0.7, Movement(2))
    assert timer.plan(0.7).states_at(0.8) == ["unknown"] * 4
    assert not ground.add(Detections(np.zeros((0, 4)), np.zeros(0), np.zeros(0)), FRAME, 0.6, [])


def test_planning_again_and_again_gives_one_pulse_of_the_shortest_length():
    show(ground := GroundMap(flat_rig(margin_m=0)), 0, [("weed", 0.9, [600, 499, 602, 501])])
    timer, valve = ValveTimer(ground), ""
    for ms in range(700, 760):
        ground.move(ms / 1000, Movement(2 + 0.05 * (-1) ** ms))
        valve += "#" if timer.plan(ms / 1000).open_at(ms / 1000 + 1e-6)[2] else "."
    assert valve.strip(".") == "#" * 20


def test_memory_is_flat_and_old_ground_does_not_come_round_again():
    ground, sizes = GroundMap(flat_rig()), []
    for second in range(300):
        ground.move(second, Movement(1.5))
        if second < 200:
            found = Detections(np.array([WEED, CROP], float), np.array([0.9, 0.9]), np.array([0, 1]))
            ground.add(found, FRAME, second, [1])
        elif second > 202:
            assert ValveTimer(ground).plan(second).states_at(second) == ["unknown"] * 4
        if second in (30, 199):
            sizes.append(len(pickle.dumps(ground)))
    assert sizes[1] <= sizes[0] + 200


def test_a_controller_needs_no_opencv_and_no_runtime():
    program = f"""
import sys, pathlib
from edge_agent.api import DetectReply
from edge_agent.spraying import ground_map, nmea, odometry, rig, valves
ground = ground_map.GroundMap(rig.read_rig(pathlib.Path({str(RIG)!r})))
ground.move(0, odometry.Movement(1))
ground.add_reply(DetectReply(model="", width=640, height=360, timing_ms={{}}, detections=[]), 0, [])
valves.ValveTimer(ground).plan(0)
assert not {{"cv2", "ncnn", "onnxruntime", "openvino"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
