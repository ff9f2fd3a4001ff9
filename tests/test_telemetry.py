import platform

import httpx
import pytest

from edge_agent.api import Telemetry
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.loading import NO_PREFERENCE, Preference, choose_variant
from edge_agent.cli.findings import judge_sensors
from edge_agent.client.local_agent import local_agent
from edge_agent.hardware.board import identify_board
from edge_agent.hardware.telemetry import read_telemetry
from tests.boards import become, orin_nano, pi_5
from tests.helpers import write_files


def test_orin_nano(tmp_path, monkeypatch):
    become(orin_nano(tmp_path), monkeypatch)
    board = identify_board()
    assert (board.kind, board.l4t, board.model.endswith("Kit Super")) == ("jetson", "36.4.3", True)
    assert read_telemetry("jetson") == Telemetry(
        temperature_c=51.25,
        cpu_mhz=1344,
        gpu_mhz=306,
        throttled=False,
        under_voltage_since_boot=False,
        over_current_events=379,
        over_current_by_cause={"under_voltage": 0, "average_power": 0, "power_spike": 379},
        power_mode="25W",
        watts=5.08,
    )
    write_files(tmp_path, {"sys/class/thermal/cooling_device2/cur_state": "3\n"})
    assert read_telemetry("jetson").throttled


@pytest.mark.parametrize(("alarm", "warning"), [(1, "Under-voltage since boot"), (2, "average power"), (3, None)])
def test_only_over_current_events_that_call_for_action_are_warned_of(tmp_path, monkeypatch, alarm, warning):
    become(write_files(orin_nano(tmp_path), {f"sys/class/hwmon/hwmon2/oc{alarm}_event_cnt": "500\n"}), monkeypatch)
    now = read_telemetry("jetson")
    warned = [one.text for one in judge_sensors(identify_board(), now) if one.level != "ok" and "mode" not in one.text]
    assert [warning in text for text in warned] == ([True] if warning else [])
    assert now.power_faults == (500 if warning else 0)


@pytest.mark.parametrize(
    ("mask", "flags"),
    [
        ("0x0", (False, False, False)),
        ("0x50000", (False, False, True)),
        ("0x50005", (True, True, True)),
        (None, (None, False, None)),
    ],
)
def test_pi_5(tmp_path, monkeypatch, mask, flags):
    become(pi_5(tmp_path, mask), monkeypatch)
    now = read_telemetry(identify_board().kind)
    assert (now.throttled, now.under_voltage, now.under_voltage_since_boot) == flags
    assert (now.temperature_c, now.cpu_mhz, now.power_mode, now.watts) == (
        47.4,
        2400,
        "ondemand",
        2.08 if mask else None,
    )


@pytest.mark.parametrize("kind", ["jetson", "pi", "other"])
def test_missing_and_unreadable_sensors_are_unknown(tmp_path, monkeypatch, kind):
    become(
        write_files(
            tmp_path, {"sys/class/thermal/thermal_zone0/temp": "N/A", "sys/class/hwmon/hwmon0/name": "ina3221"}
        ),
        monkeypatch,
    )
    monkeypatch.setenv("PATH", str(tmp_path))
    assert read_telemetry(kind) == Telemetry()


def test_telemetry_reaches_info_stats_and_metrics(tmp_path, monkeypatch, small_bundle):
    become(pi_5(tmp_path, "0x4"), monkeypatch)
    with local_agent("--model", small_bundle) as agent:
        info, stats, metrics = (
            httpx.get(agent.url + path, trust_env=False) for path in ("/info", "/stats", "/metrics")
        )
    assert info.json()["board"]["model"] == "Raspberry Pi 5 Model B Rev 1.0"
    assert info.json()["telemetry"] == stats.json()["telemetry"] == read_telemetry("pi").model_dump()
    assert {"weedsight_throttled 1.0", "weedsight_temperature_celsius 47.4", "weedsight_power_watts 2.08"} <= set(
        metrics.text.splitlines()
    )
    assert "gpu_hertz" not in metrics.text


def test_each_board_takes_its_own_variant_of_the_starter(tmp_path, monkeypatch):
    starter = open_bundle(STARTER)
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    become(pi_5(tmp_path / "pi"), monkeypatch)
    assert str(choose_variant(starter, NO_PREFERENCE)) == "ncnn int8"
    become(orin_nano(tmp_path / "orin"), monkeypatch)
    assert str(choose_variant(starter, NO_PREFERENCE)) == "engine fp16"
    assert str(choose_variant(starter, Preference("ncnn"))) == "ncnn int8"


def test_doctor_passes_here_and_runs_every_runtime(cli):
    report = cli("edge-agent", "doctor").out
    assert all(f"ok    {variant} on " in report for variant in ("ncnn int8", "ncnn fp16", "onnx int8", "onnx fp16"))


def test_doctor_gives_remedies(cli, tmp_path, monkeypatch, small_bundle):
    become(pi_5(tmp_path / "pi", "0x50005"), monkeypatch)
    report = cli("edge-agent", "doctor", "--model", small_bundle, code=1).out
    assert all(text in report for text in ("fail  Under-voltage now", "supply", "fail  The board is throttled", "fan"))
    become(orin_nano(tmp_path / "orin"), monkeypatch)
    report = cli("edge-agent", "doctor", "--model", small_bundle).out
    assert all(text in report for text in ("sudo nvpmodel -m 2", "--format engine"))
