import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

from edge_agent.api import CameraState, Stats, Telemetry
from edge_agent.serving.boom_link import BoomLink
from edge_agent.serving.meter import Meter
from tests.boards import environment_of, orin_nano
from tests.helpers import ROOT, tool, write_files

DEPLOY = ROOT / "deploy"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def install(board, *options, **environment):
    command = [DEPLOY / "install.sh", "--prefix", board / "prefix", *options]
    environment = os.environ | environment_of(board) | environment
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_shell_scripts_pass_shellcheck():
    scripts = [path for folder in ("deploy", "scripts", "tests") for path in ROOT.glob(f"{folder}/**/*.sh")]
    run(tool("shellcheck"), *scripts, ROOT / ".ci/run", cwd=ROOT)


@pytest.mark.parametrize("name", ["weedsight.service", "weedsight-spray.service"])
def test_the_units_are_valid(tmp_path, name):
    text = (DEPLOY / name).read_text() + (DEPLOY / "sandbox.conf").read_text()
    write_files(tmp_path, {name: text.replace("/opt/weedsight/venv/bin", str(Path(sys.executable).parent))})
    # An unknown key is only a warning, so there must be no output at all.
    assert name not in run(tool("systemd-analyze"), "verify", tmp_path / name)


@pytest.mark.parametrize(
    ("release", "options", "cause"),
    [
        ("R36 (release), REVISION: 3.0", [], "JetPack 6.0 (L4T 36.3)"),
        ("R36 (release), REVISION: 2.0", [], "JetPack 6.0 (L4T 36.2)"),
        ("R35 (release), REVISION: 6.1", [], "JetPack 5 or older"),
        ("R36 (release), REVISION: 4.3", ["--spray"], "off or on"),
        ("R36 (release), REVISION: 4.3", ["--spray", "blanket"], "off or on"),
    ],
)
def test_the_installer_refuses_by_name_before_it_changes_anything(tmp_path, release, options, cause):
    done = install(write_files(tmp_path, {"etc/nv_tegra_release": f"# {release}, GCID: 1, BOARD: generic\n"}), *options)
    assert (done.returncode, cause in done.stderr, (tmp_path / "prefix").exists()) == (1, True, False)


def test_on_a_jetson_the_venv_sees_the_systems_tensorrt_and_nothing_else(tmp_path):
    """The quick part of tests/install/as_root.sh jetpack6. With no index, the installer stops at pip."""
    venv.create(tmp_path / "system")
    (site,) = tmp_path.glob("system/lib/*/site-packages")
    write_files(
        site, {"tensorrt/__init__.py": "", "tensorrt-10.3.0.dist-info/METADATA": "Version: 10.3.0", "pandas.py": ""}
    )
    ours = tmp_path / "prefix/opt/weedsight/venv"
    venv.create(ours, system_site_packages=True, symlinks=True, with_pip=True)  # as the first release left it
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}
    done = install(orin_nano(tmp_path), PYTHON=str(tmp_path / "system/bin/python"), **offline)
    assert "No matching distribution" in done.stderr
    code = "import tensorrt, importlib.metadata as m, importlib.util as u"
    code += "; print(m.version('tensorrt'), u.find_spec('pandas'))"
    assert run(ours / "bin/python", "-I", "-c", code) == "10.3.0 None\n"
    assert "include-system-site-packages = false" in (ours / "pyvenv.cfg").read_text()


def test_the_prometheus_files_are_valid_and_the_alerts_fire(tmp_path):
    deploy = write_files(shutil.copytree(DEPLOY, tmp_path / "deploy"), {"tokens/left": "a", "tokens/right": "b"})
    assert "9 rules found" in run(tool("promtool"), "check", "config", deploy / "prometheus.yml")
    run(tool("promtool"), "test", "rules", ROOT / "tests/alerts_test.yml")


def test_the_alerts_use_metrics_that_exist(agent):
    stats = Stats.model_validate(httpx.get(f"{agent.url}/stats", trust_env=False).json())
    stats.telemetry = Telemetry(
        temperature_c=50, throttled=False, under_voltage=False, over_current_by_cause={"average_power": 0}
    )
    stats.cameras = {"left": CameraState(problem=None, frames=1, dropped=0, reconnects=0)}
    metrics = Meter().exposition(stats, {"board": 'a "quoted"\nname'}, BoomLink()).decode()
    run(tool("promtool"), "check", "metrics", input=metrics)
    assert set(re.findall(r"weedsight_\w+", (DEPLOY / "alerts.yml").read_text())) <= set(
        re.findall(r"(?m)^\w+", metrics)
    )
