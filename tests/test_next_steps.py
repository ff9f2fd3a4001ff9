"""What an export suggests must work as typed, on the machine that it is typed on."""

import shlex
import subprocess

import pytest

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.loading import suits_device
from edge_agent.client.devices import AgentAddress, save_devices
from exporters import next_steps as module
from exporters.next_steps import next_steps

VARIANTS = {variant.runtime: variant for variant in open_bundle(STARTER).manifest.variants}


def commands(text):
    return [shlex.split(line.partition("with: ")[2]) for line in text.splitlines() if "with: " in line]


@pytest.fixture(autouse=True)
def no_service_and_no_active_venv(monkeypatch, tmp_path, own_home):
    monkeypatch.setattr(module, "SERVICE_UNIT", tmp_path / "weedsight.service")
    monkeypatch.setenv("PATH", "/usr/bin:/bin")


def test_the_program_is_found_and_the_folder_is_quoted(tmp_path):
    (command,) = commands(next_steps(tmp_path / "Jo's field $HOME", VARIANTS["ncnn"]))
    assert command[1:] == ["serve", "--model", str(tmp_path / "Jo's field $HOME")]
    subprocess.run([*command, "--help"], check=True, capture_output=True)


def test_beside_the_service_a_push_is_suggested_as_the_port_is_taken(tmp_path):
    module.SERVICE_UNIT.touch()
    (command,) = commands(next_steps(tmp_path, VARIANTS["ncnn"]))
    assert (command[0], command[-2]) == ("sudo", "push")


@pytest.mark.skipif(suits_device("engine"), reason="this machine has a GPU")
def test_with_no_gpu_an_engine_is_sent_to_a_device_and_not_served(tmp_path):
    assert [command[1] for command in commands(next_steps(tmp_path, VARIANTS["engine"]))] == ["devices", "push"]
    save_devices({"left boom": AgentAddress(url="http://127.0.0.1:1")})
    (command,) = commands(next_steps(tmp_path, VARIANTS["engine"]))
    assert command[1:] == ["push", str(tmp_path), "--device", "left boom"]
