"""The whole chain in real time. When exactly the safe state begins is in test_boom.py, which has its own clock."""

import json
import signal
import time
from pathlib import Path

import httpx
import psutil
import pytest

from tests.boom_chain import Chain
from tests.helpers import wait_for

ALL_OPEN, ALL_SHUT = "####", "...."


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    """The safe state is "on", so that it can be told from a boom that does nothing."""
    with Chain(tmp_path_factory.mktemp("chain"), 0.8, nozzles=4, weedy_lanes=[1], frames_per_s=8) as running:
        running.start_agent()
        running.start_controller("--safe-state", "on")
        assert running.status(lambda status: status.ground[0] == "clean").mode == "off"
        assert len(running.board.log) == 1
        yield running


def sprays_only_the_weeds(chain):
    since = len(chain.board.log)
    wait_for(lambda: {".#..", ALL_SHUT} <= {valves for _, valves in chain.board.log[since:]})


def test_weeds_are_sprayed_and_the_record_agrees_with_the_valves(chain):
    def run_a_job():
        name = chain.command(mode="spot", job="").job.name
        since = time.monotonic()
        sprays_only_the_weeds(chain)
        chain.status(lambda status: status.job.weeds >= 2)
        chain.command(mode="off")
        wait_for(lambda: chain.board.valves == ALL_SHUT)
        chain.status(lambda status: not any(status.open))
        chain.command(job="")
        totals = chain.folder / name / "totals.json"

        def saved():
            log = totals.exists() and [row for row in chain.valve_log(name) if row[0] >= since]
            at_the_board = [valves for at, valves in chain.board.log]
            return log and [row[-1] for row in log] == at_the_board[-len(log) :]

        wait_for(saved)
        sprayed_m2 = chain.command(job=name).job.sprayed_m2
        # A machine so busy that it starves the GPS leaves the speed to the pictures, which are not good to 1%.
        return sprayed_m2 == pytest.approx(chain.wetted_m2(chain.valve_log(name)), rel=0.01) and name

    job = chain.folder / wait_for(run_a_job)
    weeds = json.loads((job / "weeds.geojson").read_text())["features"]
    east_m = [(weed["geometry"]["coordinates"][0] + 5.5) * 67_910 for weed in weeds]
    assert -0.3 < sorted(east_m)[len(weeds) // 2] < 0
    wait_for(lambda: "weedsight_job_used_litres" in httpx.get(f"{chain.agent.url}/metrics").text)


@pytest.mark.parametrize("fault", ["stalled", "dead"])
def test_a_lost_camera_gives_the_safe_state_and_recovers(chain, fault):
    chain.command(mode="spot")
    chain.camera.state = fault
    chain.status(lambda status: status.ground == ["unknown"] * 4 and status.problems and chain.board.valves == ALL_OPEN)
    chain.camera.state = "on"
    sprays_only_the_weeds(chain)


def test_a_frozen_picture_is_noticed_by_the_speed_of_the_gps(chain):
    chain.command(mode="spot")
    chain.field.frozen = True
    chain.status(lambda status: "picture is frozen:" in str(status.problems) and chain.board.valves == ALL_OPEN)
    chain.field.frozen = False
    sprays_only_the_weeds(chain)


@pytest.mark.parametrize("fault", ["stalled", "dead"])
def test_a_lost_gps_falls_back_on_the_pictures_and_recovers(chain, fault):
    chain.command(mode="spot")
    chain.gps.state = fault
    status = chain.status(lambda status: status.motion_from == "pictures" and abs(status.speed_mps - 0.8) < 0.1)
    assert any("The GPS is lost" in problem and "from the pictures" in problem for problem in status.problems)
    if fault == "dead":
        sprays_only_the_weeds(chain)
        chain.camera.state = "stalled"
        chain.status(lambda status: status.speed_mps is None and chain.board.valves == ALL_OPEN)
        chain.status(lambda status: chain.operator.set_speed(0) or status.motion_from == "speed")
        wait_for(lambda: chain.board.valves == ALL_SHUT)
    chain.gps.state = chain.camera.state = "on"
    chain.status(lambda status: status.motion_from == "gps" and "GPS" not in str(status.problems))


def test_the_boom_outlives_the_agent_and_takes_up_its_new_rig(chain):
    chain.command(mode="spot")
    sprays_only_the_weeds(chain)
    chain.agent.process.send_signal(signal.SIGSTOP)
    try:
        wait_for(lambda: chain.board.valves == ALL_OPEN)
    finally:
        chain.agent.process.send_signal(signal.SIGCONT)
    sprays_only_the_weeds(chain)

    chain.agent.process.kill()
    wait_for(lambda: chain.board.valves == ALL_OPEN)
    chain.start_agent()
    sprays_only_the_weeds(chain)

    chain.command(mode="blanket")
    chain.agent.process.kill()
    chain.rig.write_text(chain.rig.read_text().replace("margin_m = 0.01", "margin_m = 0.02"))
    chain.start_agent()
    chain.status(lambda status: status.mode == "off" and status.motion_from == "gps")
    chain.command(mode="spot")
    sprays_only_the_weeds(chain)


def test_every_way_out_shuts_the_valves_and_a_restart_is_never_in_blanket(chain, cli):
    def spray_blanket():
        before = chain.command(mode="blanket").job
        chain.status(lambda status: status.job.sprayed_m2 > before.sprayed_m2 and chain.board.valves == "###.")
        return chain.status().job

    def start_again():
        wait_for(lambda: not chain.operator.boom().status)
        with Path("/dev/full").open("w") as full_disk:
            chain.start_controller("--safe-state", "on", stderr=full_disk)
        status = chain.status()
        assert (status.mode, status.sections, status.job.name) == ("off", "1110", "North field")
        return status.job

    chain.command(sections="1110", job="North field")
    job = spray_blanket()
    chain.controller.send_signal(signal.SIGTSTP)
    assert chain.controller.wait() == 0
    wait_for(lambda: chain.board.valves == ALL_SHUT)
    assert start_again().sprayed_m2 >= job.sprayed_m2

    spray_blanket()
    chain.controller.send_signal(signal.SIGSTOP)
    wait_for(lambda: chain.board.valves == ALL_SHUT)
    chain.controller.send_signal(signal.SIGCONT)
    spray_blanket()
    chain.controller.kill()
    wait_for(lambda: chain.board.valves == ALL_SHUT)
    start_again()

    spray_blanket()
    controller = psutil.Process(chain.controller.pid)
    both = [*controller.children(), controller]
    for end in (psutil.Process.suspend, psutil.Process.kill):
        for process in both:
            end(process)
    wait_for(lambda: not both[0].is_running() or both[0].status() == psutil.STATUS_ZOMBIE)
    assert "told to shut" in cli("edge-agent", "shut-valves").err
    wait_for(lambda: chain.board.valves == ALL_SHUT)
    start_again()
    chain.command(sections="1111")  # for any test that follows
