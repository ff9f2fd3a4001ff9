import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx

from edge_agent.api import Stats, Telemetry
from edge_agent.serving.boom_link import BoomLink
from edge_agent.serving.meter import Meter
from tests.helpers import ROOT, tool, write_files

DEPLOY = ROOT / "deploy"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_shell_scripts_pass_shellcheck():
    run(tool("shellcheck"), *ROOT.glob("deploy/*.sh"), *ROOT.glob("tests/*.sh"), ROOT / ".ci/run")


def test_the_unit_is_valid(tmp_path):
    text = (
        (DEPLOY / "weedsight.service").read_text().replace("/opt/weedsight/venv/bin", str(Path(sys.executable).parent))
    )
    # An unknown key is only a warning, so there must be no output at all.
    assert "weedsight.service" not in run(
        tool("systemd-analyze"), "verify", write_files(tmp_path, {"weedsight.service": text}) / "weedsight.service"
    )


def test_the_prometheus_files_are_valid_and_the_alerts_fire(tmp_path):
    deploy = write_files(shutil.copytree(DEPLOY, tmp_path / "deploy"), {"tokens/left": "a", "tokens/right": "b"})
    assert "8 rules found" in run(tool("promtool"), "check", "config", deploy / "prometheus.yml")
    run(tool("promtool"), "test", "rules", ROOT / "tests/alerts_test.yml")


def test_the_alerts_use_metrics_that_exist(agent):
    stats = Stats.model_validate(httpx.get(f"{agent.url}/stats", trust_env=False).json())
    stats.telemetry = Telemetry(
        temperature_c=50, throttled=False, under_voltage=False, over_current_by_cause={"average_power": 0}
    )
    metrics = Meter().exposition(stats, {"board": 'a "quoted"\nname'}, BoomLink()).decode()
    run(tool("promtool"), "check", "metrics", input=metrics)
    assert set(re.findall(r"weedsight_\w+", (DEPLOY / "alerts.yml").read_text())) <= set(
        re.findall(r"(?m)^\w+", metrics)
    )
