import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_agent.api import Motion, Rig, Size
from edge_agent.frames import Frame
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Answer
from edge_agent.intervals import merged, without
from edge_agent.spraying.coverage import shut_nozzles
from edge_agent.spraying.plan import plan_frame, plan_spray
from edge_agent.spraying.rig import RigError, read_rig
from tests.helpers import RIG

FRAME = Size(1000, 1000)


def flat_rig(**boom):
    """Straight down, 2 mm a pixel: pixel (x, y) is (x - 500) / 500 m right and (500 - y) / 500 m ahead."""
    usual = {
        "nozzles": 4,
        "spacing_m": 0.5,
        "behind_camera_m": 1.5,
        "valve_delay_ms": 20,
        "margin_m": 0.05,
        "crop_buffer_m": 0.02,
    }
    return Rig.model_validate({"camera": {"height_m": 1, "tilt_deg": 0, "hfov_deg": 90}, "boom": usual | boom})


def plan(weeds=(), crops=(), speed=2.0, rig=None, **options):
    boxes = np.array([*weeds, *crops], float).reshape(-1, 4)
    rig = rig or flat_rig()
    return plan_spray(rig, rig.camera, FRAME, boxes, np.arange(len(boxes)) >= len(weeds), speed, **options)


def rows(entries):
    return [
        (entry.nozzle, pytest.approx(entry.open_ms, abs=0.11), pytest.approx(entry.close_ms, abs=0.11))
        for entry in entries
    ]


def test_a_weed_opens_every_nozzle_that_it_and_its_margin_overlap():
    # 0.4 to 0.5 m ahead, so 1.85 to 2.05 m to travel with the margin, at 2 m/s, less 20 ms.
    assert rows(plan([[600, 250, 650, 300]]).windows) == [(2, 905, 1005)]
    assert rows(plan([[510, 250, 560, 300]]).windows) == [(1, 905, 1005), (2, 905, 1005)]
    assert plan().seen_ms == pytest.approx((240, 1220), abs=0.11)


def test_touching_windows_merge_and_a_short_one_is_lengthened():
    assert rows(plan([[600, 250, 650, 300], [600, 340, 650, 400]]).windows) == [(2, 805, 1005)]
    assert rows(plan([[600, 499, 602, 501]], speed=10, rig=flat_rig(margin_m=0)).windows) == [(2, 120, 140)]


def test_a_crop_cuts_the_window_and_the_weed_is_reported():
    cut = plan([[600, 250, 650, 300]], [[660, 200, 720, 265]])
    assert (rows(cut.windows), rows(cut.keep_dry)) == ([(2, 905, 955)], [(2, 955, 1040)])
    assert [(weed.detection, weed.reason, weed.covered) for weed in cut.unsprayed] == [
        (0, "crop", pytest.approx(0.5, abs=0.01))
    ]
    unprotected = plan([[600, 250, 650, 300]], [[660, 200, 720, 265]], rig=flat_rig(crop_buffer_m=0))
    assert (rows(unprotected.windows), unprotected.keep_dry, unprotected.unsprayed) == ([(2, 905, 1005)], [], [])


def test_a_gap_between_crops_that_is_shorter_than_a_pulse_stays_dry():
    between = plan([[600, 295, 610, 305]], [[600, 200, 650, 285], [600, 315, 650, 400]])
    assert (between.windows, between.unsprayed[0].covered) == ([], 0)


def test_late_sections_and_the_booms_ends():
    weeds = [[600, 250, 650, 300], [100, 800, 150, 850]]
    assert [(window.nozzle, window.late) for window in plan(weeds, age_ms=500).windows] == [(0, True), (2, False)]
    masked = plan(weeds, enabled=[False, True, True, True])
    assert ([window.nozzle for window in masked.windows], masked.unsprayed[0].reason) == ([2], "section_off")
    assert plan(weeds, rig=flat_rig(nozzles=2)).unsprayed[0].reason == "outside_boom"


@pytest.mark.parametrize(("speed", "reason"), [(0, "standing still"), (0.01, "standing still"), (-1, "reversing")])
def test_no_forward_speed_gives_no_windows_and_says_why(speed, reason):
    stopped = plan([[600, 250, 650, 300]], speed=speed)
    assert (stopped.windows, stopped.reason) == ([], reason)


def planned(rig, plants, conf=0.25, camera=None):
    """`plants` are (box, score, class), best first. Class 0 is the crop."""
    boxes, scores, class_ids = map(np.array, zip(*plants, strict=True))
    frame = Frame(b"", camera=camera, motion=Motion(speed_mps=2))
    return plan_frame(rig, frame, Answer(Detections(boxes, scores, class_ids), FRAME, {}), [0], conf)


@pytest.mark.parametrize("conf", [0.01, 0.25, 0.8])
def test_conf_never_changes_what_is_protected(conf):
    plants = [([600, 250, 650, 300], 0.9, 1), ([660, 200, 720, 265], 0.3, 0), ([600, 250, 650, 300], 0.1, 0)]
    result = planned(flat_rig(), plants, conf)
    assert (rows(result.windows), rows(result.keep_dry)) == ([(2, 905, 955)], [(2, 955, 1040)])


def test_target_all_sprays_the_crop_too():
    result = planned(flat_rig(target="all"), [([600, 250, 650, 300], 0.9, 0)])
    assert (rows(result.windows), result.keep_dry) == ([(2, 905, 1005)], [])


def test_a_blind_part_is_unseen_and_stays_dry_only_while_it_may_hide_a_crop():
    weed, mud = [[600, 250, 650, 300]], ((660, 200, 720, 265),)
    result = plan(weed, blind=mud)
    assert (rows(result.windows), rows(result.unseen), result.keep_dry) == ([(2, 905, 955)], [(2, 955, 1040)], [])
    assert result.unsprayed[0].unseen
    fallow = plan(weed, blind=mud, model_has_crops=False)
    assert (rows(fallow.windows), rows(fallow.unseen)) == ([(2, 905, 1005)], [(2, 955, 1040)])


@pytest.mark.parametrize(("nozzles", "shut"), [(6, [0, 5]), (5, [0, 4])], ids=["out of view", "half in view"])
def test_a_weeds_margin_does_not_open_a_nozzle_whose_lane_is_not_seen(nozzles, shut):
    rig = flat_rig(nozzles=nozzles)
    result = plan([[0, 250, 1000, 300]], rig=rig)
    assert shut_nozzles(rig, FRAME, protecting=True) == shut
    assert [window.nozzle for window in result.windows] == list(range(1, nozzles - 1))
    assert rows(result.unseen) == [(nozzle, *result.seen_ms) for nozzle in shut]


def test_each_of_several_cameras_opens_the_nozzles_below_it():
    view = {"height_m": 1, "tilt_deg": 0, "hfov_deg": 90}
    cameras = [view | {"name": "left", "right_m": -0.9}, view | {"name": "right", "right_m": 0.9}]
    rig, weed = Rig(cameras=cameras, boom=flat_rig(nozzles=7).boom), [([500, 250, 520, 300], 0.9, 1)]
    left, right = (planned(rig, weed, camera=name) for name in ("left", "right"))
    assert (rows(left.windows), rows(right.windows)) == ([(1, 905, 1005)], [(5, 905, 1005)])
    assert ([one.nozzle for one in left.unseen], left.shared) == ([4, 5, 6], {3: ["right"]})
    assert shut_nozzles(rig, FRAME, protecting=True) == []
    for name, cause in ((None, "needs camera=NAME"), ("middle", "It has: left, right")):
        with pytest.raises(RigError, match=cause):
            planned(rig, weed, camera=name)


boxes = st.lists(
    st.builds(
        lambda x, y, width, height: [x, y, x + width, y + height],
        st.floats(0, 900),
        st.floats(0, 900),
        st.floats(1, 100),
        st.floats(1, 100),
    ),
    max_size=25,
)
speeds = st.floats(0.1, 12)
TILTED = read_rig(RIG)


def lane(entries, nozzle):
    return [(entry.open_ms, entry.close_ms) for entry in entries if entry.nozzle == nozzle]


@given(boxes, boxes, speeds)
def test_windows_are_ordered_disjoint_long_enough_and_clear_of_crops(weeds, crops, speed):
    result = plan(weeds, crops[:6], speed, TILTED)
    order = [(window.nozzle, window.open_ms) for window in result.windows]
    assert order == sorted(order)
    for nozzle in range(6):
        windows, dry = lane(result.windows, nozzle), lane(result.keep_dry, nozzle)
        assert all(first[1] < second[0] for spans in (windows, dry) for first, second in pairwise(spans))
        assert all(end - start >= 20 - 1e-6 for start, end in windows)
        assert all(end <= dry_start or start >= dry_end for start, end in windows for dry_start, dry_end in dry)


@given(boxes, boxes, speeds, speeds)
def test_the_same_ground_is_covered_at_any_speed_but_for_the_shortest_pulse(weeds, crops, first, second):
    rig = Rig(camera=TILTED.camera, boom=TILTED.boom.model_copy(update={"min_open_ms": 0.01}))
    rounding_m = 2e-4 * max(first, second)

    def ground(speed, nozzle, grown=0.0):
        spans = lane(plan(weeds, crops[:6], speed, rig).windows, nozzle)
        return merged(((start + 20) * speed / 1000 - grown, (end + 20) * speed / 1000 + grown) for start, end in spans)

    for nozzle in range(6):
        for one, other in ((first, second), (second, first)):
            assert all(
                end - start <= 2 * rounding_m
                for start, end in without(ground(one, nozzle), ground(other, nozzle, rounding_m))
            )


@given(boxes, speeds)
def test_with_no_crops_every_weed_under_the_boom_is_sprayed(weeds, speed):
    result = plan(weeds, speed=speed)
    assert result.unsprayed == []
    for x1, y1, x2, y2 in weeds:
        nozzle, passing_ms = (
            min(3, math.floor((x1 + x2) / 500)),
            1000 * (1.5 + (500 - (y1 + y2) / 2) / 500) / speed - 20,
        )
        assert any(start <= passing_ms <= end for start, end in lane(result.windows, nozzle))
