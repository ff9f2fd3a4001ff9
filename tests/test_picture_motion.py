import cv2
import numpy as np
import pytest

from edge_agent.api import Rig, Size
from edge_agent.scenes import make_scene
from edge_agent.spraying.odometry import Movement
from edge_agent.spraying.picture_motion import PictureMotion
from edge_agent.spraying.rig import read_rig
from edge_agent.spraying.speed_check import SpeedCheck
from tests.helpers import RIG
from tests.world import photograph

FRAME, PIXEL_M = Size(640, 360), 0.0025
FIELD = make_scene(3, Size(1280, 1280), weeds=60).pixels
TILTED = read_rig(RIG)
SQUARE = np.array([[-0.4, 0.3], [0.4, 0.3], [0.4, 0.9], [-0.4, 0.9]])


def frame_at(seconds, speed_mps, yaw_rate_dps=0):
    """The example rig's view, when its boom has gone along an arc."""
    rate = np.radians(yaw_rate_dps) or 1e-9
    places = speed_mps / rate + np.exp(-1j * rate * seconds) * (SQUARE @ [1, 1j] + 0.8j - speed_mps / rate)
    on_field = np.c_[640 + places.real / PIXEL_M, 1280 - places.imag / PIXEL_M]
    warp, _ = cv2.findHomography(on_field, photograph(SQUARE, FRAME) - 0.5)
    return cv2.warpPerspective(FIELD, warp, FRAME)


def with_wheel_and_shadow(frame, number):
    """A lattice's shadow over all of it, a sharp bracket, and a tread that runs the other way."""
    rows, columns = np.indices(frame.shape[:2])
    frame = (frame * np.where((rows % 120 < 45) | ((rows + columns) % 170 < 40), 0.35, 1)[..., None]).astype(np.uint8)
    sharp = np.random.default_rng(0).integers(0, 2, (60, 20, 1), np.uint8).repeat(6, 0).repeat(6, 1) * 255
    frame[:, :120], frame[:, -120:] = sharp, np.roll(sharp, -9 * number, axis=0)
    return frame


def steps_of(frames, rig=TILTED, fps=30):
    motion = PictureMotion(rig, rig.camera, FRAME)
    return [motion.see(frame, number / fps) for number, frame in enumerate(frames)][1:]


@pytest.mark.parametrize("cluttered", [False, True])
@pytest.mark.parametrize(("speed", "yaw_rate"), [(0.3, 0), (2, 0), (7, 0), (-1, 0), (3, 17), (1, -30)])
def test_speed_and_yaw_rate_come_from_a_tilted_camera(speed, yaw_rate, cluttered):
    frames = [frame_at(number / 30, speed, yaw_rate) for number in range(5)]
    steps = list(filter(None, steps_of(map(with_wheel_and_shadow, frames, range(5)) if cluttered else frames)))
    assert len(steps) >= 4 - cluttered
    mean = Movement(*np.mean([step.movement for step in steps], axis=0))
    assert mean.speed_mps == pytest.approx(speed, rel=0.05 if cluttered else 0.015)
    assert mean.yaw_rate_dps == pytest.approx(yaw_rate, abs=3 if cluttered else 1)
    assert mean.slip_mps == pytest.approx(0, abs=0.08 if cluttered else 0.03)


def test_standing_still_is_told_and_a_creep_adds_up():
    assert [step.movement for step in steps_of([frame_at(0, 1)] * 3)] == [Movement(0)] * 2
    creep = steps_of(frame_at(number / 30, 0.03) for number in range(20))
    assert sum(step.movement.speed_mps for step in creep) / 30 == pytest.approx(0.019, abs=0.003)


def test_it_says_when_it_cannot_tell():
    assert steps_of(make_scene(seed, FRAME).pixels for seed in range(4)) == [None] * 3
    bare = np.full((360, 640, 3), 120, np.uint8)
    assert steps_of([bare] * 3) == [None] * 2
    bracket = bare.copy()
    bracket[:, :200] = frame_at(0, 1)[:, :200]
    assert steps_of([bracket] * 3) == [None] * 2


def test_a_spoilt_frame_is_bridged():
    spoilt, bridging = steps_of([frame_at(0, 2), np.zeros((360, 640, 3), np.uint8), frame_at(2 / 30, 2)])
    assert (spoilt, bridging.since, bridging.movement.speed_mps) == (None, 0, pytest.approx(2, rel=0.02))


@pytest.mark.parametrize(
    ("given_mps", "height_m", "upside_down", "problem"),
    [
        (3, 1.1, False, None),
        (4, 1.1, False, "The speed gives 0.80 m where the pictures show 0.60 m"),
        (3, 0.8, False, "height is 1.10 m, not 0.8 m"),
        (3, 1.1, True, "mounted backwards"),
    ],
)
def test_a_given_speed_is_checked_against_the_pictures(given_mps, height_m, upside_down, problem):
    rig = Rig(camera=TILTED.camera.model_copy(update={"height_m": height_m}), boom=TILTED.boom)
    frames, check = [frame_at(number / 30, 3) for number in range(7)], SpeedCheck(rig.camera)
    for since, until, shown in steps_of(frames[::-1] if upside_down else frames, rig):
        check.add(until - since, shown, given_mps)
    assert problem in check.problem() if problem else check.problem() is None
