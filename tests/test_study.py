import json
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from edge_agent.errors import WeedsightError
from tests.helpers import NEWER_SETTINGS, ROOT, write_files
from trainer.study import run as study_run
from trainer.study.analysis import analyse, corrected, paired_tests
from trainer.study.measures import MEASURES
from trainer.study.plan import read_study
from trainer.study.report import render_report

STUDY = """
seeds = [0, 1]

[teacher]
{teacher}

[student]
from_scratch = true
imgsz = 64
epochs = 1
augment = "none"

[arms.baseline]

[arms.cwd]
method = "cwd"
temperature = {temperatures}
"""


def test_paired_tests_match_values_worked_out_by_hand():
    tests = paired_tests([0.51, 0.62, 0.73, 0.84, 0.95], [0.5, 0.6, 0.7, 0.8, 0.9])
    # Gains of 1 to 5 points: standard error 0.00707, t = 4.243, and t(4) at 97.5% is 2.776.
    assert tests["gain"] == pytest.approx(0.03)
    assert tests["interval_95"] == pytest.approx([0.03 - 0.01963, 0.03 + 0.01963], abs=1e-4)
    assert (tests["t_test_p"], tests["wilcoxon_p"]) == pytest.approx((0.0132, 2 / 32), abs=1e-4)
    assert paired_tests([0.6], [0.5])["t_test_p"] is None


def test_holms_correction_matches_values_worked_out_by_hand():
    assert corrected([0.04, 0.01, 0.035, 0.9]) == pytest.approx([0.105, 0.04, 0.105, 0.9])
    assert (corrected([0.6, 0.7]), corrected([])) == ([1, 1], [])


def test_settings_are_chosen_on_val_and_never_on_test():
    def record(arm, temperature, val, test):
        val, test = (
            {"mean": dict.fromkeys(("precision", "recall", "ap50", "ap50_95"), ap), "classes": {}} for ap in (val, test)
        )
        return {"arm": arm, "setting": f"{arm} {temperature}", "swept": {}, "seed": 0, "val": val, "test": test}

    rows = analyse(
        [record("baseline", 0, 0.5, 0.5), record("cwd", 1, 0.7, 0.4), record("cwd", 2, 0.6, 0.9)], MEASURES["detect"]
    )
    assert [row["chosen"] for row in rows] == [True, True, False]
    assert rows[1]["against_baseline"]["ap50"]["gain"] == pytest.approx(-0.1)


def test_the_shipped_studies_expand(tmp_path):
    assert len(read_study(ROOT / "studies/paper.toml", [tmp_path]).all_runs) == 1 + 9 * 5
    assert all(read_study(file, [tmp_path]).runs for file in ROOT.glob("studies/*.toml"))


def test_the_shipped_results_are_those_of_the_shipped_study(tmp_path):
    results = json.loads((ROOT / "studies/field.results.json").read_text())
    for run, record in zip(read_study(ROOT / "studies/field.toml", [tmp_path]).runs, results["runs"], strict=True):
        recorded = {**NEWER_SETTINGS, **record["identity"]}
        assert run.settings.model_dump(exclude={"teacher", "teacher_cache", "fast_share"}).items() <= recorded.items()
    assert render_report(results).count("data:image/svg+xml") == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seeds = [0]\n[arms.a]\nepoch = 3", r"\[arms.a\]: epoch: Extra inputs"),
        ("seed = [0]\n[arms.a]", "seed: Extra inputs"),
        ("seeds = [0]\n[arms.a]\nmethod = 'cwd'", "both a teacher and a method"),
        ("seeds = [0, 0]\n[arms.a]", "seeds must differ"),
    ],
)
def test_a_bad_study_is_refused_before_anything_trains(text, cause, tmp_path):
    with pytest.raises(WeedsightError, match=cause):
        read_study(write_files(tmp_path, {"study.toml": text}) / "study.toml", [tmp_path])


def test_a_study_resumes_and_reports(cli, scenes, tmp_path, monkeypatch):
    text = STUDY.format(teacher="from_scratch = true\nimgsz = 64\nepochs = 1", temperatures=[1, 2])
    command = [
        "trainer",
        "study",
        write_files(tmp_path, {"s.toml": text}) / "s.toml",
        "--data",
        scenes,
        "--out",
        tmp_path / "out",
    ]
    started, train_and_score = [], study_run.train_and_score

    def fail_once(out, run, **rest):
        started.append(run.name)
        if len(started) == 3:
            raise OSError("No space left on device")
        return train_and_score(out, run, **rest)

    monkeypatch.setattr(study_run, "train_and_score", fail_once)
    cli(*command, code=1)
    assert "cwd temperature=2" in cli(*command).out
    assert len(started) == 1 + 6 + 1

    results = json.loads((tmp_path / "out/results.json").read_text())
    assert [(row["setting"], row["seeds"]) for row in results["settings"]] == [
        (name, [0, 1]) for name in ("baseline", "cwd temperature=1", "cwd temperature=2")
    ]
    assert (tmp_path / "out/report.html").read_text().count("data:image/svg+xml") == 3
    assert "1 of 3 test images" in render_report(results, "1 of 3 test images have a near-duplicate")

    # As the first release stored it, which had other defaults.
    for file in (tmp_path / "out").rglob("*/*.json"):
        stored = json.loads(file.read_text())
        identity = stored.get("settings") or stored["identity"]
        for key in NEWER_SETTINGS:
            del identity[key]
        identity["fast_share"] = 0.4
        file.write_text(json.dumps(stored))
    cli(*command)
    assert len(started) == 1 + 6 + 1

    (tmp_path / "s.toml").write_text(text.replace('"none"', '"flips"'))
    assert "augment was none, not flips" in cli(*command, code=1).err


def test_jobs_run_side_by_side_end_with_a_killed_study_and_resume(scenes, trained, tmp_path):
    text = STUDY.format(teacher=f"file = '{trained}/best.pt'", temperatures=2).replace("[0, 1]", "[0]")
    file = write_files(tmp_path, {"s.toml": text.replace("epochs = 1", "epochs = 8")}) / "s.toml"
    command = [Path(sys.executable).with_name("trainer"), "study", file, "--data", scenes, "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=tmp_path) as study:
        assert any(line.startswith("Epoch 2/") for line in study.stderr)
        assert sum("spawn_main" in " ".join(job.cmdline()) for job in psutil.Process(study.pid).children()) == 2
        study.kill()
        assert "best epoch" not in study.stderr.read()  # which ends only when every job has
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, cwd=tmp_path)
    assert (done.returncode, "Resuming after epoch" in done.stderr) == (0, True), done.stderr
    assert [run["epochs"] for run in json.loads((tmp_path / "runs/s/results.json").read_text())["runs"]] == [8, 8]


def test_a_study_runs_on_ray(scenes, trained, tmp_path):
    text = STUDY.format(teacher=f"file = '{trained}/best.pt'", temperatures=2).replace("[0, 1]", "[0]")
    command = [Path(sys.executable).with_name("trainer"), "study", write_files(tmp_path, {"s.toml": text}) / "s.toml"]
    # On any system, the first setting keeps Ray on loopback.
    env = os.environ | {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    del env["PYTHONWARNINGS"]  # Ray's own processes use deprecated parts of asyncio
    with subprocess.Popen(
        [sys.executable, "-m", "tests.ray_node"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=env,
        cwd=ROOT,
    ) as node:
        address = node.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        options = ["--data", scenes, "--out", tmp_path / "out", "--ray", address]
        done = subprocess.run([*command, *options], capture_output=True, text=True, timeout=400, env=env)
        node.communicate()
    assert done.returncode == 0, done.stderr
    assert [run["arm"] for run in json.loads((tmp_path / "out/results.json").read_text())["runs"]] == [
        "baseline",
        "cwd",
    ]


def test_the_shipped_soy_results_are_those_of_the_shipped_study(tmp_path):
    results = json.loads((ROOT / "studies/soy.results.json").read_text())
    for run, record in zip(read_study(ROOT / "studies/soy.toml", [tmp_path]).runs, results["runs"], strict=True):
        assert run.settings.model_dump(exclude={"teacher", "teacher_cache"}).items() <= record["identity"].items()
