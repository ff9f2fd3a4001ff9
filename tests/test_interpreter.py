"""Which Python `make` and the installer use, on machines that have the right one, a wrong one or none."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import tomli

from tests.helpers import ROOT, tool, write_files

OURS = Path(sys._base_executable).resolve()
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
NEWEST = (ROOT / ".python-version").read_text().strip()
TOO_NEW = (3, int(NEWEST.removeprefix("3.")) + 1)


def pretending(path, change):
    """Puts a real interpreter at `path`, which runs `change` before the code that it is given."""
    script = f'#!/bin/sh\ncode=$3; shift 3\nexec "{OURS}" -I -c "import sys; {change}; $code" "$@"\n'
    write_files(path.parent, {path.name: script})
    path.chmod(0o755)
    return path


@pytest.fixture
def machine(tmp_path):
    """A home folder, whose bin/ is the whole PATH. Its only Python is a python3 that is too new."""
    pretending(tmp_path / "bin/python3", f"sys.version_info = {TOO_NEW}")
    for name in ("bash", "cat", "dirname", "env", "rm", "seq"):
        (tmp_path / "bin" / name).symlink_to(tool(name))
    shutil.copytree(ROOT / "scripts", tmp_path / "clone/scripts")
    for name in ("Makefile", ".python-version", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path / "clone")
    return tmp_path


def run_on(machine, *command):
    environment = {"HOME": str(machine), "PATH": str(machine / "bin")}
    return subprocess.run(command, cwd=machine / "clone", env=environment, capture_output=True, text=True)


def make_venv(machine, *settings):
    return run_on(machine, tool("make"), ".venv/pyvenv.cfg", *settings)


def test_the_scripts_and_the_package_agree_on_the_versions():
    oldest = re.search(r"(?m)^oldest=(\S+)", (ROOT / "scripts/find_python.sh").read_text())[1]
    project = tomli.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == f">={oldest},<3.{TOO_NEW[1]}"
    assert f"Python {NEWEST}." in (ROOT / "constraints.txt").read_text().splitlines()[0]


@pytest.mark.parametrize(
    "place",
    [
        f"bin/python{VERSION}",
        f".pyenv/versions/{VERSION}.2/bin/python3",
        f".local/share/uv/python/cpython-{VERSION}.2-linux-x86_64-gnu/bin/python3",
    ],
)
def test_a_suitable_python_is_found_beside_one_that_is_too_new(machine, place):
    (machine / place).parent.mkdir(parents=True, exist_ok=True)
    (machine / place).symlink_to(OURS)
    assert run_on(machine, "scripts/find_python.sh").stdout == f"{OURS}\n"


@pytest.mark.parametrize("change", ["sys.exit(127)", "sys.abiflags = 't'", "sys.version_info = (3, 9)"])
def test_with_none_one_line_says_what_to_install_and_the_venv_is_kept(machine, change):
    """The others stand for a version manager's shim with nothing behind it, a free-threaded build and an old one."""
    pretending(machine / f"bin/python{VERSION}", change)
    write_files(machine, {"clone/.venv/pyvenv.cfg": "kept"})
    done = make_venv(machine)
    (said,) = [line for line in done.stderr.splitlines() if not line.startswith("make: ")]
    assert done.returncode != 0
    assert f"Install Python {NEWEST}" in said
    assert (machine / "clone/.venv/pyvenv.cfg").read_text() == "kept"


def test_a_named_python_is_not_swapped_for_another(machine):
    (machine / f"bin/python{VERSION}").symlink_to(OURS)
    assert "'python3' is not one" in make_venv(machine, "PYTHON=python3").stderr
    assert not (machine / "clone/.venv").exists()


def test_a_venv_of_another_python_is_made_again_and_a_right_one_is_kept(machine):
    (machine / f"bin/python{VERSION}").symlink_to(OURS)
    venv = write_files(machine / "clone/.venv", {"pyvenv.cfg": "", "base.stamp": "", "bin/pip": ""})
    (venv / "bin/python").symlink_to(machine / "bin/python3")
    assert "made again" in make_venv(machine).stderr
    assert (venv / "bin/python").resolve() == OURS
    assert not (venv / "base.stamp").exists()

    (venv / "base.stamp").touch()
    (venv / "bin/pip").unlink()  # so that installing again would fail
    done = run_on(machine, tool("make"), ".venv/base.stamp")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_installer_refuses_a_python_that_is_too_new_before_it_changes_anything(machine):
    command = [ROOT / "deploy/install.sh", "--prefix", machine / "prefix"]
    environment = os.environ | {"PYTHON": str(machine / "bin/python3")}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, (machine / "prefix").exists()) == (1, False)
    assert f"Install Python {NEWEST}" in done.stderr
