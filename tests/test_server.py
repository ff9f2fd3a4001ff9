import json
import os
import re
import select
import stat
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import cv2
import httpx
import numpy as np
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from edge_agent.api import Size
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.inference.detections import Detections
from edge_agent.inference.pipeline import Answer
from edge_agent.serving.replies import make_reply
from edge_agent.support.access import own_token, token_file
from tests.helpers import JPEG, SCENE, assert_reply_finds_the_plants, connect, post_head, tool


@pytest.fixture(scope="module")
def http(agent):
    with httpx.Client(base_url=agent.url, timeout=30, trust_env=False) as client:
        yield client


def test_the_reply_has_the_documented_form(http):
    reply = http.post("/detect?frame_id=<b>812", content=JPEG).json()
    assert set(reply) == {"frame_id", "model", "width", "height", "detections", "blind", "timing_ms"}
    assert (reply["frame_id"], reply["width"], reply["height"]) == ("<b>812", 1280, 720)
    assert set(reply["detections"][0]) == {"class_id", "label", "score", "box"}
    assert list(reply["timing_ms"]) == ["queue", "decode", "infer", "post", "total"]
    assert_reply_finds_the_plants(reply)


@pytest.mark.parametrize(
    "request_parts",
    [
        {"files": {"file": ("a.jpg", JPEG)}},
        {"content": JPEG, "headers": {"content-type": "application/x-www-form-urlencoded"}},
        {"content": JPEG, "headers": {"content-type": "multipart/form-data"}},
        {"content": SCENE.pixels.tobytes(), "params": {"format": "bgr", "width": 1280, "height": 720}},
    ],
    ids=["multipart", "curl's type", "wrong type", "raw"],
)
def test_every_way_to_send_a_frame(http, request_parts):
    assert_reply_finds_the_plants(http.post("/detect", **request_parts).json())


def test_a_higher_conf_lists_fewer_plants_but_protects_the_same_crops(http):
    usual = http.post("/detect?speed_mps=2", content=JPEG).json()
    strict = http.post("/detect?speed_mps=2&conf=1", content=JPEG).json()
    assert usual["spray"]["windows"]
    assert strict["detections"] == strict["spray"]["windows"] == []
    assert strict["spray"]["keep_dry"] == usual["spray"]["keep_dry"] != []


def test_age_makes_windows_late_and_sections_shut_nozzles(http):
    fresh, old, shut = (
        http.post(f"/detect?speed_mps=0.1&{more}", content=JPEG).json()["spray"]
        for more in ("", "age_ms=60000", "sections=000000")
    )
    assert {window["late"] for window in fresh["windows"]} == {False}
    assert {window["late"] for window in old["windows"]} == {True}
    assert shut["windows"] == []
    assert "section_off" in {weed["reason"] for weed in shut["unsprayed"]}


@pytest.mark.parametrize(
    ("query", "body", "status", "cause"),
    [
        ("", b"", 400, "empty"),
        ("", b"hello", 400, "not a JPEG"),
        ("", JPEG[:20_000], 400, "cut off"),
        ("format=rgb&width=10&height=10", bytes(299), 400, "300 bytes"),
        ("width=10", JPEG, 400, "format, width and height"),
        ("format=gray&width=99999&height=99999", b"x", 413, "limit"),
        ("deadline_ms=0.0001", JPEG, 408, "deadline"),
        ("conf=2", JPEG, 422, "conf"),
        ("speed_mps=nan", JPEG, 422, "speed_mps"),
        ("speed=3", JPEG, 422, "speed"),
        ("speed_mps=3&sections=11", JPEG, 422, "6 nozzles"),
        ("speed_mps=3", encode_jpeg(np.tile(SCENE.pixels[:, :300], (4, 1, 1))), 422, "horizon"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_bad_requests_name_the_cause(http, query, body, status, cause):
    response = http.post(f"/detect?{query}", content=body)
    assert response.status_code == status
    assert cause in response.json()["detail"]
    assert http.get("/health").status_code == 200


def test_a_huge_body_is_refused_before_it_is_sent_and_a_stalled_one_holds_up_nobody(agent, http):
    with connect(agent) as huge, connect(agent) as stalled, connect(agent) as deaf, connect(agent) as mute:
        stalled.sendall(post_head(5000) + b"abc")
        mute.sendall(post_head(5000)[:30])
        deaf.sendall(b"GET /stats/stream HTTP/1.1\r\nHost: localhost\r\n\r\n")
        huge.sendall(post_head(9999999999))
        assert huge.recv(100).startswith(b"HTTP/1.1 413")
        assert http.post("/detect", content=JPEG).json()["timing_ms"]["queue"] < 5000  # the stall lasts 10 s


def test_bodies_on_their_way_share_a_limit_that_frees_up_again(agent, http):
    with ExitStack() as stack:
        senders = [stack.enter_context(connect(agent)) for _ in range(5)]
        for sender in senders:
            sender.sendall(post_head(60 << 20) + bytes(55 << 20))
        (refused, *_), _, _ = select.select(senders, [], [], 60)
        assert refused.recv(12) == b"HTTP/1.1 503"
    assert http.post("/detect", content=JPEG).status_code == 200


def test_schemathesis_finds_no_server_error(agent, tmp_path):
    options = (
        "--checks not_a_server_error --seed 0 --max-examples 40 --phases coverage,fuzzing --exclude-path-regex stream"
    )
    command = [tool("schemathesis"), "run", f"{agent.url}/openapi.json", *options.split()]
    done = subprocess.run(
        [*command, "--header", f"Authorization: Bearer {own_token()}"], capture_output=True, text=True, cwd=tmp_path
    )
    assert done.returncode == 0, done.stdout
    assert "Tested: 11" in done.stdout


def test_stats_its_stream_and_metrics_agree(http):
    before = http.get("/stats").json()["requests"]
    http.post("/detect", content=JPEG)
    http.post("/detect", content=b"x")
    stats = http.get("/stats").json()
    assert stats["requests"] == {**before, "ok": before["ok"] + 1, "refused": before["refused"] + 1}
    assert 0 < stats["latency_ms"]["infer"]["p50"] <= stats["latency_ms"]["total"]["max"]
    with http.stream("GET", "/stats/stream") as stream:
        assert json.loads(next(stream.iter_lines()).removeprefix("data: "))["requests"] == stats["requests"]
    samples = [
        sample for family in text_string_to_metric_families(http.get("/metrics").text) for sample in family.samples
    ]
    assert {sample.labels["outcome"]: sample.value for sample in samples if "outcome" in sample.labels} == stats[
        "requests"
    ]


@pytest.mark.parametrize(
    "headers", [{"origin": "http://elsewhere.example"}, {"host": "elsewhere.example"}, {"sec-fetch-site": "cross-site"}]
)
def test_a_page_on_another_origin_is_refused(http, headers):
    assert http.post("/detect", content=JPEG, headers=headers).status_code == 403


def test_the_first_start_makes_a_private_token_that_other_addresses_need(own_home, small_bundle):
    with local_agent("--model", small_bundle, "--host", "0.0.0.0", wait=False) as agent:
        url = f"http://127.0.0.1:{urlsplit(agent.url).port}"
        assert stat.S_IMODE(token_file().stat().st_mode) == 0o600
        for token in (None, "wrong"):
            with pytest.raises(AgentError, match="401"):
                Client(url, token, 60_000).detect(JPEG)
        assert Client(url, own_token()).info().model.runtime == "ncnn"


def test_a_port_in_use_is_explained(cli, agent):
    assert "already in use" in cli("edge-agent", "serve", "--port", urlsplit(agent.url).port, code=1).err


def test_the_client_sends_pixels_and_reports_errors(agent):
    with Client(agent.url, deadline_ms=30_000) as client:
        assert_reply_finds_the_plants(client.detect(SCENE.pixels))
        connection = client._connection.sock
        with pytest.raises(AgentError, match="cut off") as refused:
            client.detect(JPEG[:9000])
        assert refused.value.status == 400
        assert client.detect(JPEG, frame_id="a&conf=1 é").frame_id == "a&conf=1 é"
        assert client._connection.sock is connection


def test_importing_the_client_loads_no_opencv_and_changes_no_environment():
    script = "import os, sys; was = dict(os.environ); import edge_agent.client; "
    script += "sys.exit('cv2' in sys.modules or was != dict(os.environ))"
    bare = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    assert subprocess.run([sys.executable, "-c", script], env=bare, check=False).returncode == 0


def test_under_journald_each_line_starts_with_its_level(tmp_path):
    with (tmp_path / "journal").open("w") as journal:
        stream = os.fstat(journal.fileno())
        env = os.environ | {"JOURNAL_STREAM": f"{stream.st_dev}:{stream.st_ino}"}
        command = [sys.executable, "-m", "edge_agent", "serve", "--source", "missing.mp4", "--store", tmp_path]
        subprocess.run(command, env=env, stderr=journal, check=False)
    assert [line[:12] for line in (tmp_path / "journal").read_text().splitlines()] == ["<4>Serving t", "<3>Error: Th"]


def test_the_dashboard_decodes_one_large_picture_at_a_time(agent, http):
    tile = cv2.resize(SCENE.pixels, (625, 375), interpolation=cv2.INTER_AREA)
    large = cv2.imencode(".png", cv2.resize(tile, (5000, 3000), interpolation=cv2.INTER_NEAREST))[1].tobytes()
    assert http.post("/detect", content=large).status_code == 200
    server, before = f"/proc/{agent.process.pid}", psutil.Process(agent.process.pid).memory_info().rss
    Path(server, "clear_refs").write_text("5")  # starts the peak afresh
    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(lambda _: http.get("/dashboard/latest").json()["jpeg"], range(6)))
    peak = 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path(server, "status").read_text())[1])
    assert peak - before < 3.5 * 5000 * 3000 * 3


def test_past_a_thousand_plants_only_weeds_go_unlisted_and_the_reply_says_so():
    manifest, count = open_bundle(STARTER).manifest, 1200
    is_crop = np.arange(count) >= 1150
    boxes, scores = np.tile(np.float32([0, 0, 9, 9]), (count, 1)), np.linspace(0.9, 0.3, count, dtype=np.float32)
    found = Detections(boxes, scores, np.where(is_crop, manifest.crop_ids[0], 1 - manifest.crop_ids[0]))
    reply = make_reply(Answer(found, Size(1280, 720), {}), manifest, Frame(b""), 0.25, None, 0)
    assert (Counter(one.label for one in reply.detections), reply.unlisted) == ({"weed": 1000, "crop": 50}, 150)


@pytest.mark.parametrize("path", ["/", "/static/index.html"])
def test_a_browser_asks_for_the_dashboards_files_each_time(agent, path):
    assert httpx.get(agent.url + path).headers["cache-control"] == "no-cache"
