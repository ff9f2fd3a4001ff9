"""The agent under overload, and with a model that crashes, hangs or computes wrongly."""

import http.client
import json
import os
import resource
import shutil
import signal
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from edge_agent.bundles.bundle import STARTER
from edge_agent.client import AgentError, Client, DeadlineError
from edge_agent.client.local_agent import local_agent
from edge_agent.errors import WeedsightError
from edge_agent.serving.worker import FRAME_MEMORY_BYTES
from edge_agent.support.files import sha256
from tests.helpers import JPEG, connect, post_head, wait_for, worker_of, write_files

ONE_WORKER = ("--workers", 1, "--threads", 1)
PATIENT = (*ONE_WORKER, "--hang-seconds", 60, "--wait-seconds", 60)


def detect(agent, **options):
    try:
        return Client(agent.url, deadline_ms=60_000).detect(JPEG, **options)
    except AgentError as error:
        return error


def recovers(agent):
    client = Client(agent.url)
    wait_for(lambda: client.stats().restarts and client.health().status == "ok")
    return bool(detect(agent).detections)


def test_it_is_unhealthy_until_warm_and_tells_systemd_that_it_lives(small_bundle, tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(name := f"\0weedsight-test-{os.getpid()}")
        systemd.settimeout(60)
        hook = f"""
import os, sys, time
while "edge_agent.serving.worker" in sys.orig_argv and not os.path.exists("{tmp_path}/go"):
    time.sleep(0.02)
"""
        write_files(tmp_path, {"sitecustomize.py": hook})
        env = os.environ | {"NOTIFY_SOCKET": f"@{name[1:]}", "PYTHONPATH": str(tmp_path)}
        with local_agent("--model", small_bundle, *ONE_WORKER, env=env, wait=False) as agent:
            assert "loading" in Client(agent.url, deadline_ms=60_000).health().reason
            (tmp_path / "go").touch()
            agent.wait_until_healthy()
            assert systemd.recv(100) == b"READY=1\nWATCHDOG=1"


def test_overload_gets_503_while_the_model_is_busy_and_sigterm_finishes_the_rest(small_bundle):
    with (
        local_agent("--model", small_bundle, "--queue", 2, *PATIENT) as agent,
        ThreadPoolExecutor(6) as pool,
    ):
        worker = worker_of(agent)
        worker.suspend()
        outcomes = as_completed([pool.submit(detect, agent) for _ in range(6)])
        refused = [next(outcomes).result() for _ in range(3)]
        assert [(error.status, "Overloaded" in str(error)) for error in refused] == [(503, True)] * 3
        assert Client(agent.url).stats().queue == 3

        agent.process.send_signal(signal.SIGTERM)
        wait_for(lambda: detect(agent).status is None)  # it has stopped listening
        worker.resume()
        assert all(outcome.result().detections for outcome in outcomes)
        agent.process.wait(60)
        assert not worker.is_running()


def test_a_frame_past_its_deadline_is_not_computed_and_its_answer_never_goes_to_the_next(small_bundle):
    with local_agent("--model", small_bundle, *PATIENT) as agent, ThreadPoolExecutor(1) as pool:
        client = Client(agent.url, deadline_ms=60_000)
        worker_of(agent).suspend()
        first = pool.submit(detect, agent)
        wait_for(lambda: client.stats().queue)
        with pytest.raises(DeadlineError):
            client.detect(JPEG, frame_id="late", deadline_ms=200)
        worker_of(agent).resume()
        assert first.result().detections
        assert client.detect(JPEG, frame_id="next").frame_id == "next"
        assert client.stats().requests["ok"] == 2


def test_a_frame_whose_client_has_gone_is_not_computed(small_bundle):
    with local_agent("--model", small_bundle, *PATIENT) as agent, ThreadPoolExecutor(1) as pool:
        client = Client(agent.url, deadline_ms=60_000)
        worker_of(agent).suspend()
        first = pool.submit(detect, agent)
        wait_for(lambda: client.stats().queue)
        with connect(agent) as leaver:
            leaver.sendall(post_head(len(JPEG)) + JPEG)
            wait_for(lambda: client.stats().queue == 2)
        client.health()  # by its answer, the agent has seen the connection close
        worker_of(agent).resume()
        assert first.result().detections
        wait_for(lambda: not client.stats().queue)
        assert client.stats().requests == {"ok": 1, "refused": 0, "unavailable": 1, "failed": 0}


@pytest.mark.parametrize("runtime", ["ncnn", "openvino"], ids=["in the queue", "in the worker's second slot"])
def test_behind_a_hung_model_frames_expire_on_time_and_health_says_so(runtime):
    options = ("--runtime", runtime, "--precision", "int8", *ONE_WORKER, "--wait-seconds", 0.3, "--hang-seconds", 600)
    with local_agent("--model", STARTER, *options) as agent, ThreadPoolExecutor(1) as pool:
        client = Client(agent.url, deadline_ms=60_000)
        worker_of(agent).suspend()
        first = pool.submit(detect, agent)
        wait_for(lambda: client.stats().queue or first.done())
        with connect(agent) as connection:
            status, body = status_and_body(connection, post_head(len(JPEG), "deadline_ms=100") + JPEG)
        assert (status, b"deadline of 100 ms" in body) == (408, True)
        assert "waited over 0.3 s" in str(detect(agent))
        assert "no answer for over 0.3 s" in client.health().reason
        worker_of(agent).resume()
        first.result()
        wait_for(lambda: client.health().status == "ok" and not client.stats().queue)
        assert detect(agent, frame_id="next").frame_id == "next"


def is_frame_memory(region):
    return region.perms.endswith("s") and region.size >= FRAME_MEMORY_BYTES


def test_a_killed_agent_leaves_neither_its_hung_worker_nor_their_shared_memory(small_bundle):
    with local_agent("--model", small_bundle, *PATIENT) as agent:
        (worker := worker_of(agent)).suspend()
        shared = [region.path for region in worker.memory_maps(grouped=False) if is_frame_memory(region)]
        agent.process.kill()
        wait_for(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE, 20)
        assert shared
        assert not [path for path in shared if Path(path).exists()]


def test_silent_connections_cannot_keep_the_model_from_restarting_or_a_client_out(small_bundle):
    with local_agent("--model", small_bundle, *PATIENT) as agent, ExitStack() as stack:
        resource.prlimit(agent.process.pid, resource.RLIMIT_NOFILE, (120, 120))
        for _ in range(200):
            stack.enter_context(connect(agent))
        worker_of(agent).kill()
        assert recovers(agent)


@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_a_crash_or_hang_gives_an_error_and_the_agent_recovers(small_bundle, fault):
    with local_agent("--model", small_bundle, "--workers", 2, "--threads", 1, "--hang-seconds", 2) as agent:
        for worker in psutil.Process(agent.process.pid).children():
            getattr(worker, fault)()
        assert detect(agent).status in (500, 503)
        assert Client(agent.url).health().status == "unavailable"
        assert recovers(agent)


def test_nan_gives_an_error_and_the_agent_recovers(small_bundle, tmp_path):
    hook = f"""
import os
from edge_agent.inference.runtimes import ncnn
run, BROKEN = ncnn.Session.run, "{tmp_path}/broken"
ncnn.Session.run = lambda *given: [out * (float("nan") if os.path.exists(BROKEN) else 1) for out in run(*given)]
"""
    env = os.environ | {"PYTHONPATH": str(write_files(tmp_path / "hook", {"sitecustomize.py": hook}))}
    with local_agent("--model", small_bundle, *ONE_WORKER, env=env) as agent:
        (tmp_path / "broken").touch()
        error = detect(agent)
        assert (error.status, "NaN" in str(error)) == (500, True)
        wait_for(lambda: "does not restart" in Client(agent.url).health().reason)
        (tmp_path / "broken").unlink()
        assert recovers(agent)


def test_a_model_that_answers_differently_than_at_export_is_not_served(cli, small_bundle, tmp_path, capfd):
    folder = shutil.copytree(small_bundle, tmp_path / "b")
    manifest, expected = json.loads((folder / "manifest.json").read_text()), folder / "expected-ncnn-fp16.json"
    expected.write_text(json.dumps([row[::-1] for row in json.loads(expected.read_text())]))
    manifest["files"][expected.name] = sha256(expected)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(WeedsightError, match="did not start"), local_agent("--model", folder):
        pass
    assert "answers differently" in capfd.readouterr().err
    assert "answers differently" in cli("edge-agent", "doctor", "--model", folder, code=1).out


def status_and_body(connection, request=b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"):
    connection.sendall(request)
    (reply := http.client.HTTPResponse(connection)).begin()
    return reply.status, reply.read()


def test_headers_without_end_are_refused_also_after_a_large_frame(agent):
    with connect(agent) as connection:
        frame = JPEG + bytes(1 << 20)
        head = b"POST /detect HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(frame)
        status, body = status_and_body(connection, head + frame)
        assert (status, bool(json.loads(body)["detections"])) == (200, True)
        refusal = status_and_body(connection, b"GET /health HTTP/1.1\r\nCookie: ".ljust((64 << 10) + 1, b"a"))
        assert refusal == (400, b"The URL and headers are over 64 kB.")


def test_headers_that_stall_or_never_come_are_refused_while_an_idle_connection_is_kept(agent):
    with connect(agent) as idle, connect(agent) as stalled, connect(agent) as silent:
        assert status_and_body(idle)[0] == 200
        refusal = status_and_body(stalled, b"GET /health HTTP/1.1\r\nHo")
        assert refusal == (400, b"The headers did not arrive within 10 s.")
        assert silent.recv(100) == b""
        assert status_and_body(idle)[0] == 200
