import json
import os
import stat
import threading

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from bench.capacity import find_capacity
from bench.compare import _interval
from bench.results import Run, read_result
from edge_agent.api import Latency
from edge_agent.bundles.bundle import STARTER
from edge_agent.client.devices import devices_file
from edge_agent.client.local_agent import local_agent
from tests.boards import become, environment_of, orin_nano, pi_5
from tests.helpers import wait_for

QUICK = ["--frames", 5, "--warm-up", 1, "--frame", "640x360"]


def only_result(folder, pattern="*"):
    (file,) = folder.glob(f"{pattern}.json")
    return read_result(file)


def test_a_local_run_saves_raw_samples_and_a_report(cli, tmp_path):
    outcome = cli("bench", "run", "--runs", 2, *QUICK, "--out", tmp_path)
    result = only_result(tmp_path)
    assert "generated scenes" in outcome.err
    assert all(text in outcome.out for text in ("round trip", "±", "p99", "top m/s", "throttled"))
    assert [{stage: len(samples) for stage, samples in run.samples_ms.items()} for run in result.runs] == [
        dict.fromkeys(("queue", "decode", "infer", "post", "total", "round_trip"), 5)
    ] * 2
    assert all(
        run.detections and min(run.samples_ms["round_trip"]) > min(run.samples_ms["infer"]) for run in result.runs
    )
    assert result.agent.model.id.startswith("starter@")
    assert "numpy" in result.agent.versions
    report = next(tmp_path.glob("*.html")).read_text()
    assert report.count("<svg") >= 2
    assert "src=" not in report


def test_served_accuracy_is_that_of_eval(cli, agent, scenes, tmp_path):
    cli("bench", "run", "--device", agent.url, "--runs", 1, *QUICK, "--data", scenes, "--out", tmp_path)
    expected = json.loads(cli("trainer", "eval", STARTER, "--data", scenes, "--json").out)["mean"]["ap50"]
    assert only_result(tmp_path).accuracy["mean"]["ap50"] == pytest.approx(expected, abs=0.002)
    assert expected > 0.8


def test_pacing_counts_lateness_from_when_each_frame_was_due(cli, agent, tmp_path):
    cli("bench", "run", "--device", agent.url, "--runs", 1, *QUICK, "--fps", 5000, "--out", tmp_path)
    samples = only_result(tmp_path).runs[0].samples_ms
    assert samples["from_due"][-1] >= sum(samples["round_trip"]) - 1  # all five were due in the first millisecond


def test_two_devices_at_once_and_one_dies(cli, small_bundle, tmp_path, own_home):
    boards = {"pi": pi_5(tmp_path / "pi", "0x4"), "jetson": orin_nano(tmp_path / "orin")}
    pi, jetson = (
        local_agent("--model", small_bundle, env=os.environ | environment_of(root)) for root in boards.values()
    )
    with pi as pi, jetson as jetson:
        cli("bench", "devices", "add", "pi", pi.url, "--token", "a-secret-token")
        cli("bench", "devices", "add", "jetson", jetson.url)
        out = tmp_path / "out"
        killer = threading.Thread(
            target=lambda: wait_for(lambda: any(out.glob("*jetson.json"))) and jetson.process.kill()
        )
        killer.start()
        outcome = cli(
            "bench", "run", "--device", "pi", "--device", "jetson", "--runs", 3, "--minutes", 0.01, "--out", out, code=1
        )
        killer.join()
    survivor, dead = only_result(out, "*pi"), only_result(out, "*jetson")
    assert (len(survivor.runs), survivor.error, survivor.runs[0].throttled) == (3, None, True)
    assert (len(dead.runs) in (1, 2), dead.runs[0].throttled) == (True, False)
    assert f"jetson: Stopped after {len(dead.runs)} of 3 runs, which are kept: No answer" in outcome.err
    assert dead.runs[0].joules_per_frame == pytest.approx(5.08 * dead.runs[0].seconds / len(dead.runs[0].sent_s))
    assert "drift" in outcome.out
    assert 'aria-label="Temperature over time"' in next(out.glob("*pi.html")).read_text()
    assert "a-secret-token" not in outcome.out + outcome.err + "".join(file.read_text() for file in out.iterdir())


def test_saved_devices(cli, agent, own_home, tmp_path):
    assert "bench devices add jetson" in cli("bench", "run", "--device", "jetson", "--frame", "64x64", code=1).err
    cli("bench", "devices", "add", "jetson", agent.url, "--token", "a-secret-token")
    assert stat.S_IMODE(devices_file().stat().st_mode) == 0o600
    listing = cli("bench", "devices", "list").out
    assert (agent.url in listing, "a-secret-token" in listing) == (True, False)
    assert "--replace" in cli("bench", "devices", "add", "jetson", agent.url, code=1).err
    assert "mislabelled" in cli("bench", "run", "--device", "jetson", *QUICK, "--out", tmp_path / "out", code=1).err
    assert not (tmp_path / "out").exists()
    cli("bench", "devices", "remove", "jetson")
    assert "jetson" not in cli("bench", "devices", "list").out


def test_an_unsaved_board_name_means_this_machine_if_it_is_that_board(
    cli, small_bundle, tmp_path, monkeypatch, own_home
):
    become(pi_5(tmp_path / "pi"), monkeypatch)
    cli("bench", "run", "--device", "pi5", "--model", small_bundle, "--runs", 1, *QUICK, "--out", tmp_path / "out")
    assert only_result(tmp_path / "out").agent.board.kind == "pi"


RUN_TIMES = st.lists(st.integers(1, 9999).map(lambda took: took / 10), min_size=2, max_size=60, unique=True)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(RUN_TIMES, RUN_TIMES)
def test_the_interval_is_scipys(before, after):
    expected = stats.ttest_ind(after, before, equal_var=False).confidence_interval()
    assert _interval(before, after) == pytest.approx(tuple(expected), abs=1e-5 * (expected.high - expected.low))


def test_compare_and_top_speed(cli, agent, tmp_path):
    cli("bench", "run", "--device", agent.url, "--runs", 1, *QUICK, "--out", tmp_path)
    measured = only_result(tmp_path)

    def with_round_trips(name, *run_ms):
        runs = [
            measured.runs[0].model_copy(update={"samples_ms": measured.runs[0].samples_ms | {"round_trip": [took] * 5}})
            for took in run_ms
        ]
        (tmp_path / name).write_text(measured.model_copy(update={"runs": runs}).model_dump_json())
        return tmp_path / name

    base, slow, noisy = (
        with_round_trips("a", 99, 100, 101),
        with_round_trips("b", 119, 120, 121),
        with_round_trips("c", 80, 120, 160),
    )
    assert "+17.73 to +22.27" in cli("bench", "compare", base, slow).out  # 20 ± 2.776 * sqrt(2 / 3)
    assert "Slower by more than 10%" in cli("bench", "compare", base, slow, "--fail-over", 10, code=1).err
    assert "unclear" in cli("bench", "compare", base, noisy, "--fail-over", 10).out
    cli("bench", "compare", base, slow, "--fail-over", 25)
    assert "2+ runs" in cli("bench", "compare", base, with_round_trips("d", 500), "--fail-over", 10, code=1).err

    # The nearest ground is 1.1 * tan(25° - 17.99°) = 0.135 m ahead; 0.8 m more to the boom, less the margin.
    assert measured.top_speed_mps(read_result(base).runs[1]) == pytest.approx((0.135 + 0.8 - 0.05) / 0.12, abs=0.01)


def test_no_outlier_is_dropped():
    assert Latency.of([1.0] * 98 + [50, 900]) == Latency(mean=10.48, p50=1, p90=1, p99=900, max=900)


def test_several_cameras_send_at_once_and_each_frame_is_planned(cli, small_bundle, tmp_path):
    local = ["--model", small_bundle, "--threads", 1]
    outcome = cli("bench", "run", *local, "--runs", 1, *QUICK, "--cameras", 3, "--fps", 4, "--out", tmp_path)
    (run,) = (result := only_result(tmp_path)).runs
    assert len(run.sent_s) + sum(run.refused.values()) == 15
    assert result.plan.with_spray_plan
    assert "by each of 3 cameras" in outcome.out
    assert "planned no spray" not in outcome.out


def test_the_requests_that_are_timed_ask_for_a_plan(cli, agent, tmp_path):
    cli("bench", "run", "--device", agent.url, "--runs", 1, *QUICK, "--out", tmp_path)
    assert httpx.get(f"{agent.url}/dashboard/latest", trust_env=False).json()["reply"]["spray"]["seen_ms"]


def test_without_a_pace_it_finds_how_many_cameras_are_served(cli, agent, tmp_path):
    options = ["--device", agent.url, "--runs", 1, *QUICK, "--cameras", 3, "--p99-ms", 1]
    assert "serves 0 cameras at 30 frames a second" in cli("bench", "run", *options, "--out", tmp_path).out
    assert [(one.cameras, one.shortfall) for one in only_result(tmp_path).capacity.trials] == [(1, "over the limit")]


@pytest.mark.parametrize(
    ("waits_ms", "refused", "shortfall"),
    [([20] * 98 + [101] * 2, {}, "over"), (range(10, 60), {}, "backlog"), ([20] * 9, {"overloaded": 1}, "refused")],
)
def test_cameras_are_too_many_if_frames_are_late_or_refused_or_pile_up(waits_ms, refused, shortfall):
    def runs_with(cameras):
        waits, lost = (list(waits_ms), refused) if cameras > 2 else ([20] * 9, {"dark": 1})
        return [Run(seconds=1, sent_s=[], samples_ms={"from_due": waits}, detections=0, refused=lost, readings=[])]

    capacity = find_capacity(runs_with, most=6, limit_ms=100)
    assert (capacity.cameras, len(capacity.trials), shortfall in capacity.trials[-1].shortfall) == (2, 3, True)
