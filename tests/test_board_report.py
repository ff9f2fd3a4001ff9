"""`edge-agent doctor --report`."""

import json

import numpy as np
import pytest

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.cli import board_report, variant_trial
from edge_agent.cli.board_report import Report
from edge_agent.support.access import own_token
from tests.boards import become, orin_nano
from tests.helpers import SCENE, write_files, write_video


def test_the_report_covers_variants_sensors_and_cameras_and_holds_no_secret(cli, own_home, tmp_path, monkeypatch):
    board = become(orin_nano(tmp_path / "orin"), monkeypatch)
    write_files(board, {"dev/v4l/by-id/usb-cam-video-index0": "no camera", "dev/v4l/by-id/usb-cam-video-index1": ""})
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("WEEDSIGHT_TOKEN", token := own_token())
    monkeypatch.setattr(board_report, "_CAMERA_SECONDS", 0.3)
    video = write_video(tmp_path / "drive.avi", [SCENE.pixels] * 3, 20)
    options = ["--runtime", "ncnn", "--precision", "int8", "--report", tmp_path / "report.json"]
    cli("edge-agent", "doctor", *options, "--source", video, "--source", "farmer:hunter2@camera/live", code=1)

    text = (tmp_path / "report.json").read_text()
    report = Report.model_validate_json(text)
    assert (report.finished, token in text, "hunter2" in text) == (True, False, False)
    assert (report.board.l4t, report.packages["numpy"]) == ("36.4.3", np.__version__)
    assert report.sensor_files["/sys/class/hwmon/hwmon2/oc3_event_cnt"] == "379"
    assert report.sensor_files["/sys/class/thermal/thermal_zone7/temp"] is None
    assert [trial.variant for trial in report.trials] == list(map(str, open_bundle(STARTER).manifest.variants))
    for trial in report.trials:
        if trial.variant.startswith("engine"):
            assert "No usable NVIDIA GPU" in trial.error
        else:
            assert trial.plants_found >= 0.8 * trial.plants_drawn > 0
            assert trial.median_ms["infer"] > 0
    cameras = [(one.level, one.text) for one in report.findings if one.text.startswith("Camera")]
    assert [level for level, _ in cameras] == ["ok", "fail", "warn"]
    assert "1280x720" in cameras[0][1]
    assert "already exists" in cli("edge-agent", "doctor", *options, code=1).err


def test_a_runtime_that_crashes_is_reported_with_its_stack(small_bundle, tmp_path, monkeypatch):
    write_files(tmp_path, {"ncnn.py": "import os; print('last words', flush=True); os.abort()"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    bundle = open_bundle(small_bundle)
    trial = variant_trial.try_variant(bundle, bundle.manifest.variants[0])
    assert trial.error == "Its process died (exit status -6)."
    assert all(text in trial.log for text in ("last words", "Aborted", "ncnn.py"))


@pytest.mark.parametrize(
    ("is_starter", "found", "failing"),
    [(True, [10, 7], ["1"]), (True, [2, 2], ["0", "1"]), (False, [2, 1], []), (False, [9, 0], ["1"])],
)
def test_a_variant_that_loses_plants_fails(small_bundle, is_starter, found, failing):
    trials = [variant_trial.Trial(variant=str(n), plants_drawn=10, plants_found=one) for n, one in enumerate(found)]
    findings = board_report._judge_plants(open_bundle(STARTER if is_starter else small_bundle), trials)
    assert [one.text.split()[0] for one in findings if one.level == "fail"] == failing


def test_a_bundle_that_does_not_open_still_gives_a_report(cli, tmp_path):
    cli("edge-agent", "doctor", "--model", tmp_path / "missing", "--report", tmp_path / "report.json", code=1)
    findings = json.loads((tmp_path / "report.json").read_text())["findings"]
    assert ["missing" in one["remedy"] for one in findings if one["level"] == "fail"] == [True]
