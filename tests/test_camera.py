import itertools
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import pytest

from edge_agent.api import DetectReply, Failure
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.serving.camera import Camera, StreamClock
from tests.helpers import JPEG, RIG, ROOT, SCENE, assert_reply_finds_the_plants, wait_for


def write_video(path, pictures, fps):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), fps, pictures[0].shape[1::-1])
    for picture in pictures:
        writer.write(picture)
    writer.release()
    return path


def first(results, condition):
    return next(result for result in itertools.islice(results, 2000) if condition(result))


def test_only_the_newest_frame_is_kept(tmp_path):
    camera = Camera(str(write_video(tmp_path / "a.avi", [SCENE.pixels[:64, :64]] * 3, 200)))
    camera.start(on_frame=lambda: None)
    wait_for(lambda: camera.state().frames >= 10)  # so the video also loops
    camera.stop()
    state, shot = camera.state(), camera.take()
    assert (shot.number, state.dropped, camera.take()) == (state.frames - 1, state.frames - 1, None)


def test_frames_that_a_network_held_up_keep_their_age():
    clock, arrivals = StreamClock(), [50.02, 50.1, 50.75, 50.75, 50.75]
    captured = [clock.captured(0.1 * number, arrived) for number, arrived in enumerate(arrivals)]
    assert captured == pytest.approx([50.02, 50.1, 50.2, 50.3, 50.4])


def test_results_stream_with_a_plan_only_while_the_speed_is_fresh(tmp_path):
    video = write_video(tmp_path / "a.avi", [SCENE.pixels] * 5, 60)
    with local_agent("--source", video, "--rig", RIG) as agent:
        client = Client(agent.url, deadline_ms=60_000)
        results = (result for result in client.results() if isinstance(result, DetectReply))
        assert_reply_finds_the_plants(reply := next(results))
        assert (reply.spray, "No speed" in reply.capture.no_plan) == (None, True)

        planned = first(results, lambda result: client.set_speed(1.5, "111110") or result.spray)
        assert {window.nozzle for window in planned.spray.windows} <= {0, 1, 2, 3, 4}
        assert planned.spray.windows
        assert planned.capture.age_ms >= planned.timing_ms["infer"]
        stale = first(results, lambda result: not result.spray)
        assert "stale" in stale.capture.no_plan
        assert int(stale.frame_id) > int(reply.frame_id)

        options = ["--url", agent.url, "--camera", "--safe-state", "off", "--seconds", "120", "--deadline-ms", "5000"]
        with subprocess.Popen(
            [sys.executable, ROOT / "examples/controller.py", *options], stdout=subprocess.PIPE, text=True
        ) as controller:
            assert wait_for(lambda: "#" in controller.stdout.readline())
            controller.kill()


def test_a_network_camera_that_drops_out_is_reported_and_reconnected(small_bundle, capfd):
    switched_on = threading.Event()

    class MjpegCamera(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if switched_on.is_set() else 503)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            while switched_on.is_set():
                self.wfile.write(
                    b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(JPEG), JPEG)
                )
                time.sleep(0.05)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), MjpegCamera) as camera:
        threading.Thread(target=camera.serve_forever, daemon=True).start()
        switched_on.set()
        with local_agent(
            "--model", small_bundle, "--source", f"http://me:hunter2@127.0.0.1:{camera.server_port}/video"
        ) as agent:
            client = Client(agent.url, deadline_ms=60_000)
            results = client.results()
            assert first(results, lambda result: isinstance(result, DetectReply)).detections
            switched_on.clear()
            problem = first(results, lambda result: isinstance(result, Failure)).detail
            assert "source" in problem
            assert client.health().status == "unavailable"
            switched_on.set()
            assert first(results, lambda result: isinstance(result, DetectReply)).detections
            assert client.stats().camera.reconnects >= 1
            switched_on.clear()
        camera.shutdown()
    assert "hunter2" not in problem + "".join(capfd.readouterr())


def test_sources_that_cannot_work_are_explained(cli, agent):
    assert "existing video file" in cli("edge-agent", "serve", "--source", "missing.mp4", code=1).err
    if not cv2.videoio_registry.hasBackend(cv2.CAP_GSTREAMER):
        assert "without GStreamer" in cli("edge-agent", "serve", "--source", "videotestsrc ! appsink", code=1).err
    with pytest.raises(AgentError, match="no camera"):
        Client(agent.url).set_speed(1)
