"""The boom's logic and its record, on a clock of the test's own."""

import cmath
import json
import math
from itertools import groupby, pairwise

import numpy as np
import pyogrio
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from edge_agent.api import Detection, DetectReply, Rig
from edge_agent.api.boom import BoomCommand
from edge_agent.control.boom import BoomController
from edge_agent.control.jobs import Jobs
from edge_agent.control.outputs import picture_of
from edge_agent.control.survey import Survey
from edge_agent.control.valve_process import Change
from edge_agent.errors import WeedsightError
from edge_agent.spraying.nmea import NmeaReader
from edge_agent.spraying.odometry import Movement
from tests.world import gps_sentences, photograph

TICK_S, FRAME, DELAY_S = 0.05, (1280, 720), 0.02
CAMERA = {"height_m": 1, "tilt_deg": 0, "hfov_deg": 90}  # sees 2 m across, and 0.5625 m ahead
BOOM = {"nozzles": 6, "spacing_m": 0.25, "behind_camera_m": 1.5, "valve_delay_ms": 20, "margin_m": 0.05}
WIRING = {"valves": {"serial": "/dev/none", "flow_l_min": 0.6}, "gps": {"source": "/dev/gps", "ahead_of_boom_m": 0}}
SHUT, OPEN = "......", "######"


class Run:
    """A sprayer with perfect valves, on a field whose places are east + north * 1j. `place` is the boom's centre."""

    def __init__(self, safe_state="off", mode="spot", weeds=(), heading_deg=0, score=0.9, jobs=None, wiring=WIRING):
        rig = Rig.model_validate({"camera": CAMERA, "boom": BOOM | {"crop_buffer_m": 0.02}, **wiring})
        self.boom = BoomController(rig, safe_state, mode)
        self.survey, self.job, self._nmea = Survey(self.boom), jobs and jobs.current, NmeaReader()
        self.now, self.place, self.heading_deg, self._weeds, self._score = 100.0, 0j, heading_deg, weeds, score
        self.valves, self.log, self.open_s, self._motions = SHUT, [], 0, []

    def drive(self, seconds, speed_mps=2, yaw_dps=0, sources=("gps",), camera=True):
        """Gives every state that the valves were in."""
        states = set()
        for _ in range(round(seconds / TICK_S)):
            self._sense(speed_mps, yaw_dps, sources, camera)
            self._motions.append((self.now, speed_mps, math.radians(yaw_dps)))
            schedule = self.boom.plan(self.now)
            self.survey.note_plan(schedule)
            times = sorted({self.now} | {edge.at for edge in schedule.edges() if edge.at < self.now + TICK_S})
            for at, until in zip(times, [*times[1:], self.now + TICK_S], strict=True):
                valves = schedule.open_at(at)
                if picture_of(valves) != self.valves:
                    self.valves = picture_of(valves)
                    self.log.append((at, self.valves))
                    self.survey.note_valves([Change(at, at, tuple(valves))])
                states.add(self.valves)
                self.open_s += (until - at) * sum(valves)
            self.place += speed_mps * TICK_S * 1j * self._facing(yaw_dps * TICK_S / 2)
            self.now, self.heading_deg = self.now + TICK_S, self.heading_deg + yaw_dps * TICK_S
            if self.job and round(self.now / TICK_S) % 10 == 0:
                self.job.add(self.survey.take(self.now), counts_litres=True)
        return states

    def wetted_m2(self):
        """From the valves' log, and each nozzle's speed as its spray lands."""
        times, speeds_mps, yaw_rates = np.transpose(self._motions)
        total = 0
        for (start, valves), (end, _) in pairwise(self.log):
            landing = np.linspace(start, end, 200) + DELAY_S
            speed_mps, yaw_rate = (np.interp(landing, times, values).mean() for values in (speeds_mps, yaw_rates))
            lanes_mps = [speed_mps - yaw_rate * (nozzle - 2.5) * 0.25 for nozzle in range(6) if valves[nozzle] == "#"]
            total += (end - start) * 0.25 * sum(lanes_mps)
        return total

    def finish(self):
        self.command(mode="off")
        self.drive(1, 0)
        self.job.save()
        maps = (json.loads((self.job.folder / f"{name}.geojson").read_text()) for name in ("applied", "weeds"))
        return self.job.state.totals, *(one["features"] for one in maps)

    def command(self, **what):
        self.boom.obey(BoomCommand(**what), self.now)

    def _facing(self, further_deg=0):
        return cmath.exp(-1j * math.radians(self.heading_deg + further_deg))

    def _sense(self, speed_mps, yaw_dps, sources, camera):
        for source in sources:
            self.boom.move(self.now, Movement(speed_mps, yaw_dps), source)
        if "gps" in sources:
            (line,) = gps_sentences(self.now, self.place.real, self.place.imag, speed_mps, self.heading_deg, ["RMC"])
            self.survey.note_fix(self.now, self._nmea.read(line))
        if camera:
            ahead = ((weed - self.place) / self._facing() - 1.5j for weed in self._weeds)
            seen = [(one.real, one.imag) for one in ahead if abs(one.real) < 0.9 and abs(one.imag) < 0.5]
            boxes = [photograph([(x - 0.02, y + 0.02), (x + 0.02, y - 0.02)], FRAME, **CAMERA) for x, y in seen]
            found = [Detection(class_id=1, label="weed", score=self._score, box=box.ravel().tolist()) for box in boxes]
            reply = DetectReply(model="m", width=FRAME[0], height=FRAME[1], timing_ms={}, detections=found)
            self.boom.see(reply, self.now, ["crop"])


def in_metres(coordinates):
    """By the test world's own figures for a degree."""
    longitude, latitude = np.moveaxis(np.array(coordinates), -1, 0)
    return (longitude + 5.5) * 67_910 + 1j * (latitude - 52.5) * 111_277


def area_m2(feature):
    """Positive for an anticlockwise outline."""
    outline = in_metres(feature["geometry"]["coordinates"][0])
    return (outline[:-1].conj() * outline[1:]).imag.sum() / 2


@pytest.mark.parametrize("safe_state", ["off", "on"])
def test_the_safe_state_begins_just_before_unseen_ground_reaches_the_nozzles(safe_state):
    run = Run(safe_state, weeds=[0.125 + 0.1j * step for step in range(10, 200)])  # a row under nozzle 3
    run.drive(2)
    assert run.valves == "...#.."
    arrives = run.now - TICK_S + (0.5625 + 1.5) / 2 - DELAY_S
    run.drive(2, camera=False)
    since, valves = run.log[-1]
    assert valves == {"off": SHUT, "on": OPEN}[safe_state]
    assert arrives - 0.04 < since <= arrives
    run.drive(2)
    assert run.valves == "...#.."


@pytest.mark.parametrize(("safe_state", "mode"), [("on", "spot"), ("off", "blanket")])
def test_a_sprayer_that_stands_or_has_never_moved_stays_shut(safe_state, mode):
    run = Run(safe_state)
    run.command(mode=mode)
    assert run.drive(1, sources=(), camera=False) == {SHUT}
    assert run.drive(1, camera=False) == {OPEN}
    assert run.drive(3, sources=(), camera=False) == {OPEN}
    assert run.drive(1, 0, camera=False) | run.drive(3, 0, sources=(), camera=False) == {SHUT}
    assert run.drive(1, -1, camera=False) == {SHUT}


def test_with_no_motion_at_all_the_weeds_on_the_map_are_given_up():
    run = Run(weeds=[0.125 + 0.1j * step for step in range(10, 200)])
    run.drive(2)
    run.drive(1.5, sources=())
    assert run.drive(1, sources=()) == {SHUT}
    run.drive(2)
    assert run.valves == "...#.."


def test_the_best_source_of_motion_counts_and_the_next_takes_over_with_no_gap():
    run = Run("on")
    run.drive(2, sources=("pictures", "speed", "gps"))
    for sources in (("pictures", "speed"), ("pictures",), ("pictures", "gps")):
        assert run.drive(0.6, sources=sources) == {SHUT}
        assert run.boom.motion(run.now)[1] == sources[-1]
    run.boom.move(run.now, Movement(9), "pictures")
    assert run.boom.motion(run.now)[0].speed_mps == 2


def test_modes_sections_and_the_threshold():
    run = Run(mode="off", weeds=[0.125 + 1j * step for step in range(3, 40)], score=0.3)
    assert run.drive(2) == {SHUT}
    run.command(mode="spot")
    assert run.drive(2) == {SHUT, "...#.."}
    run.command(conf=0.9)
    run.drive(1.5)
    assert run.drive(2) == {SHUT}
    run.command(mode="blanket", sections="011110")
    run.boom.posted_sections[1] = False
    assert run.drive(1) == {"..###."}
    with pytest.raises(WeedsightError, match="3 digits"):
        run.command(mode="spot", sections="111")
    assert run.boom.mode == "blanket"


def test_a_frame_with_more_weeds_than_it_lists_is_not_taken_as_clean():
    run = Run()
    run.drive(1)
    reply = DetectReply(model="m", width=FRAME[0], height=FRAME[1], timing_ms={}, detections=[], unlisted=5)
    run.boom.see(reply, run.now, ["crop"])
    assert OPEN in run.drive(1.5)


def test_the_nozzle_test_takes_each_in_turn_and_only_while_off_and_still():
    run = Run()
    with pytest.raises(WeedsightError, match="Switch the boom off"):
        run.command(test=True)
    run.drive(0.2)
    with pytest.raises(WeedsightError, match="Stand still"):
        run.command(mode="off", test=True)
    run.drive(0.2, 0)
    run.command(mode="off", sections="101001", test=True)
    run.drive(4, 0)
    assert [valves for _, valves in run.log] == ["#.....", "..#...", ".....#", SHUT]
    for end_it in (lambda: run.command(test=False), lambda: run.drive(TICK_S)):
        run.command(test=True)
        assert run.drive(0.2, 0) == {"#....."}
        end_it()
        assert run.drive(2, 0) == {SHUT}


def test_the_maps_and_totals_of_a_straight_run(tmp_path):
    way = 1j * cmath.exp(-1j * math.radians(60))
    weeds = [(ahead - 1j * right) * way for right, ahead in ((-0.6, 4), (0.125, 6.3), (0.4, 9))]
    run = Run(weeds=weeds, heading_deg=60, jobs=Jobs(tmp_path, True))
    run.drive(4)
    run.command(sections="111100")
    run.drive(1)
    totals, applied, mapped = run.finish()

    assert totals.covered_m2 == pytest.approx(8 * 1.5 + 2 * 1, rel=0.01)
    assert totals.unseen_m2 == pytest.approx((1.5 - 0.5625 - 2 * DELAY_S) * 1.5, rel=0.06)  # behind the first frame
    assert totals.sprayed_m2 == pytest.approx(2 * 0.14 * 0.25, rel=0.02)
    assert totals.used_l == pytest.approx(run.open_s * 0.01)
    assert totals.used_l + totals.saved_l == pytest.approx((4 * 6 + 4) * 0.01)
    for state in ("covered", "unseen", "sprayed"):
        drawn_m2 = sum(area_m2(one) for one in applied if one["properties"]["state"] == state)
        assert drawn_m2 == pytest.approx(getattr(totals, f"{state}_m2"), rel=0.01)
    assert np.abs(in_metres([one["geometry"]["coordinates"] for one in mapped]) - weeds).max() < 0.01
    assert [one["properties"]["sprayed"] for one in mapped] == [True, True, False]
    patches = [one for one in applied if one["properties"]["state"] == "sprayed"]
    corners = (
        in_metres([one["geometry"]["coordinates"] for one in patches if not one["properties"]["last_nozzle"]]) / way
    )
    extent = corners.real.min(), corners.real.max(), corners.imag.min(), corners.imag.max()
    assert extent == pytest.approx((3.93, 4.07, 0.5, 0.75), abs=0.005)

    for name, shape, count in (("applied", "Polygon", len(applied)), ("weeds", "Point", 3)):
        as_gdal_reads_it = pyogrio.read_info(run.job.folder / f"{name}.geojson")  # QGIS opens files through GDAL
        assert [as_gdal_reads_it[key] for key in ("geometry_type", "features", "crs")] == [shape, count, "EPSG:4326"]


@settings(max_examples=6, phases=[Phase.generate])
@given(st.lists(st.tuples(st.floats(1.5, 3), st.floats(-30, 30), st.booleans()), min_size=2, max_size=3))
@pytest.mark.parametrize("wiring", [WIRING, {"valves": WIRING["valves"]}], ids=["gps", "no gps"])
def test_the_sprayed_area_agrees_with_the_valves_through_turns_and_changes_of_speed(tmp_path_factory, wiring, legs):
    run = Run("on", jobs=Jobs(tmp_path_factory.mktemp("jobs"), True), wiring=wiring)
    before = legs[0]
    for leg in [*legs, before]:
        for share in np.linspace(0, 1, 8):
            run.drive(TICK_S, *(old + share * (new - old) for old, new in zip(before[:2], leg[:2], strict=True)))
        run.command(sections="111111" if leg[2] else "110001")
        run.drive(0.5, *leg[:2], camera=False)
        before = leg
    run.command(mode="off")
    run.drive(0.1, *before[:2])
    totals, applied, _ = run.finish()
    drawn_m2 = sum(one["properties"]["area_m2"] for one in applied if one["properties"]["state"] == "sprayed")
    assert [totals.sprayed_m2, drawn_m2] == pytest.approx([run.wetted_m2()] * 2, rel=0.01)


def test_the_map_is_reckoned_without_a_fix_and_places_nothing_after_a_gap(tmp_path):
    run = Run("on", jobs=Jobs(tmp_path, True))
    run.drive(1)
    run.drive(4, sources=["pictures"])
    run.drive(3.5, sources=())
    run.drive(1, sources=["pictures"])
    run.drive(1)
    totals, applied, _ = run.finish()
    covered = [one for one in applied if one["properties"]["state"] == "covered"]
    positions = [one["properties"]["position"] for one in covered]
    assert [position for position, _ in groupby(positions)] == ["gps", "reckoned", "none", "gps"]
    assert all((one["geometry"] is None) == (one["properties"]["position"] == "none") for one in covered)
    assert in_metres(covered[-1]["geometry"]["coordinates"][0]).imag.max() == pytest.approx(21, abs=0.1)
    assert totals.no_motion_s == pytest.approx(2, abs=0.2)
    assert totals.used_l == pytest.approx(run.open_s * 0.01)
