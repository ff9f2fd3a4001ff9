import io
import subprocess
import sys
import threading
import time
from unittest.mock import Mock

import cv2
import httpx
import numpy as np
import pytest
from PIL import ExifTags, Image

from edge_agent.api import DetectReply, Failure, Motion, Size
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.serving.cameras import CameraReader, try_camera
from edge_agent.serving.cameras.frozen import FreezeWatch
from edge_agent.serving.cameras.source import Source, SourceError
from edge_agent.support.clocks import RemoteClock
from tests.cameras import first, mjpeg_camera, rig_text, shaking
from tests.helpers import (
    JPEG,
    RIG,
    ROOT,
    SCENE,
    UNTUNED,
    assert_reply_finds_the_plants,
    wait_for,
    write_files,
    write_video,
)

GOOD = shaking(SCENE.pixels)


def is_reply(result):
    return isinstance(result, DetectReply)


@pytest.fixture(scope="module")
def watching(small_bundle):
    with mjpeg_camera(GOOD) as camera:
        options = ["--model", small_bundle, "--threads", 1, "--wait-seconds", 60, "--rig", RIG, "--source", camera.url]
        with local_agent(*options) as agent:
            yield camera, Client(agent.url, deadline_ms=60_000)


@pytest.fixture
def working(watching):
    camera, client = watching
    camera.jpegs = GOOD
    first(client.results(), lambda result: is_reply(result) and result.width == 1280)
    return watching


def test_only_the_newest_frame_is_kept(tmp_path):
    reader = CameraReader(Source(str(write_video(tmp_path / "a.avi", [SCENE.pixels[:64, :64]] * 3, 200))))
    reader.start(on_frame=lambda: None)
    wait_for(lambda: reader.frames >= 10)  # so the video also loops
    reader.stop()
    assert (int(reader.take().id), reader.dropped, reader.has_frame()) == (reader.frames - 1, reader.frames - 1, False)


@pytest.mark.parametrize(("name", "codec", "form"), [("a.avi", "MJPG", "MJPEG"), ("a.mp4", "mp4v", "pixels")])
def test_a_camera_can_be_tried(tmp_path, name, codec, form):
    video = write_video(tmp_path / name, [SCENE.pixels[:64, :96]] * 3, 50, codec)
    assert try_camera(str(video), 0.1).startswith(f"96x64 {form}")


def test_frames_that_a_network_held_up_keep_their_age():
    clock, arrivals = RemoteClock(), [50.02, 50.1, 50.75, 50.75, 50.75]
    captured = [clock.local_time(0.1 * number, arrived) for number, arrived in enumerate(arrivals)]
    assert captured == pytest.approx([50.02, 50.1, 50.2, 50.3, 50.4], abs=1e-3)


def test_a_delay_that_lasts_is_not_forgotten_but_drift_is_followed():
    delayed, drifting = RemoteClock(), RemoteClock()
    for stamp in range(600):
        arrived = 50 + stamp + (1.5 if stamp else 0)
        delay = arrived - delayed.local_time(stamp, arrived)
        assert 1.0001 * stamp - drifting.local_time(stamp, 1.0001 * stamp) < 1e-6
    assert delay > 1.35


def test_results_stream_with_a_plan_only_while_the_speed_is_fresh(tmp_path):
    pictures = [np.roll(SCENE.pixels, shift, axis=0) for shift in (0, 2, 4, -4, -2)]  # any may come first
    with local_agent(
        "--source", write_video(tmp_path / "a.avi", pictures, 20), "--rig", RIG, *UNTUNED, "--wait-seconds", 60
    ) as agent:
        client = Client(agent.url, deadline_ms=60_000)
        results = filter(is_reply, client.results())
        assert_reply_finds_the_plants(reply := next(results))
        assert (reply.spray, "No speed" in reply.capture.no_plan) == (None, True)
        assert all(0.1 <= plant.score < 0.25 for plant in reply.faint)

        planned = first(results, lambda result: client.set_speed(1.5, "111110") or result.spray)
        assert {window.nozzle for window in planned.spray.windows} <= {0, 1, 2, 3, 4}
        assert planned.spray.windows
        assert planned.capture.age_ms >= planned.timing_ms["infer"]
        stale = first(results, lambda result: "stale" in (result.capture.no_plan or ""))
        assert not stale.spray
        assert int(stale.frame_id) > int(reply.frame_id)

        options = ["--url", agent.url, "--camera", "--safe-state", "off", "--seconds", "120", "--deadline-ms", "5000"]
        with subprocess.Popen(
            [sys.executable, ROOT / "examples/controller.py", *options], stdout=subprocess.PIPE, text=True
        ) as controller:
            assert wait_for(lambda: "#" in controller.stdout.readline())
            controller.kill()


def test_a_result_that_waited_in_the_readers_socket_comes_with_its_true_age(working):
    _, client = working
    results = filter(is_reply, client.results())
    next(results)
    answered = client.stats().requests["ok"]
    wait_for(lambda: client.stats().requests["ok"] > answered + 1)  # so one has been sent
    time.sleep(1)
    assert next(results).capture.age_ms > 900


@pytest.mark.parametrize(
    ("jpegs", "cause"),
    [
        ([jpeg[: len(jpeg) // 2] for jpeg in GOOD], "cut off"),
        (shaking(SCENE.pixels[:, :960]), "960x720"),
        ([JPEG], "frozen"),
    ],
    ids=["cut off", "another shape", "frozen"],
)
def test_frames_that_keep_failing_show_in_events_health_and_counters(working, jpegs, cause):
    camera, client = working
    before, results, camera.jpegs = client.stats(), client.results(), jpegs
    failure = first(results, lambda result: client.set_speed(2) or cause in getattr(result, "detail", ""))
    assert failure.camera == "camera"
    wait_for(lambda: client.set_speed(2) or cause in (client.health().reason or ""))
    after, metrics = client.stats(), httpx.get(f"{client.url}/metrics", trust_env=False).text
    assert after.camera.failed > before.camera.failed
    assert after.requests["refused"] > before.requests["refused"]
    assert 'weedsight_camera_failed_total{camera="camera"}' in metrics
    camera.jpegs = GOOD
    wait_for(lambda: client.health().status == "ok")


def test_a_camera_on_its_side_is_turned_upright_by_its_exif(working):
    camera, client = working
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.rot90(cv2.resize(SCENE.pixels, (640, 360)))[..., ::-1]).save(file, "JPEG", exif=exif)
    camera.jpegs = [file.getvalue()]
    upright = first(client.results(), lambda result: is_reply(result) and result.width != 1280)
    assert (upright.width, upright.height, bool(upright.detections)) == (640, 360, True)


@pytest.mark.parametrize(
    ("speed", "shift", "is_frozen"), [(2, 0, True), (-1, 0, True), (0, 0, False), (2, 30, False), (0.05, 1, False)]
)
def test_frozen_means_unchanged_while_moving_even_if_compressed_again_under_a_clock(speed, shift, is_frozen):
    watch, frozen = FreezeWatch(), []
    for number in range(15):
        picture = np.roll(SCENE.pixels, number * shift, axis=0)
        cv2.putText(picture, f"12:00:{number:02}", (10, 40), cv2.FONT_HERSHEY_SIMPLEX, 1, (255, 255, 255), 2)
        picture = cv2.imdecode(np.frombuffer(encode_jpeg(picture, 90 - number % 3), np.uint8), cv2.IMREAD_COLOR)
        frame = Frame(b"", captured=number / 30, motion=Motion(speed_mps=speed))
        frozen.append(watch.frozen_seconds(frame, cv2.resize(picture, (640, 360))[::8, ::8]))
    assert frozen[-1] > 0.4 if is_frozen else not any(frozen)


def test_a_network_camera_that_drops_out_is_reported_and_reconnected(working, capfd):
    camera, client = working
    results, camera.jpegs = client.results(), []
    problem = first(results, lambda result: isinstance(result, Failure) and "source" in result.detail).detail
    assert client.health().status == "unavailable"
    camera.jpegs = GOOD
    assert first(results, is_reply).detections
    assert client.stats().camera.reconnects >= 1
    assert "hunter2" not in problem + "".join(capfd.readouterr()) + client.info().model_dump_json()


def test_a_v4l2_driver_that_picks_another_shape_is_named(monkeypatch):
    """Against a double: these machines have no video device."""

    only_vga = Mock(get={cv2.CAP_PROP_FRAME_WIDTH: 640, cv2.CAP_PROP_FRAME_HEIGHT: 480}.get)
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: only_vga)
    with pytest.raises(SourceError, match="asked for 1280x720, but gives 640x480"):
        next(Source("/dev/video0", Size(1280, 720)).frames(threading.Event()))


def test_sources_that_cannot_work_are_explained(cli, agent):
    assert "existing video file" in cli("edge-agent", "serve", "--source", "missing.mp4", code=1).err
    if not cv2.videoio_registry.hasBackend(cv2.CAP_GSTREAMER):
        assert "without GStreamer" in cli("edge-agent", "serve", "--source", "videotestsrc ! appsink", code=1).err
    with pytest.raises(AgentError, match="no camera"):
        Client(agent.url).set_speed(1)


def test_a_listener_that_asks_gets_the_motion_in_the_pictures(small_bundle, tmp_path):
    """The ground moves down by 8 of 640 pixels a frame, in a view 1 m wide, at 10 frames a second."""
    ground = cv2.resize(SCENE.pixels, (640, 360), interpolation=cv2.INTER_AREA)
    write_video(tmp_path / "a.avi", [np.roll(ground, 8 * number, axis=0) for number in range(45)], 10)
    rig = write_files(tmp_path, {"rig.toml": rig_text({"left": "a.avi"})}) / "rig.toml"
    with local_agent("--model", small_bundle, "--threads", 1, "--rig", rig) as agent:
        results = filter(is_reply, Client(agent.url, deadline_ms=60_000).results(seen_motion=True))
        steps = [first(results, lambda result: result.capture.seen_motion).capture.seen_motion for _ in range(7)]
    frames_moved = [step.speed_mps * (step.until_ms - step.since_ms) / 1000 / (8 / 640) for step in steps]
    assert frames_moved == pytest.approx(np.round(frames_moved).clip(1), rel=0.05)
