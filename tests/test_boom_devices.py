"""Valves, receivers and disks. The kernel's GPIO driver and the Arduino are doubles; ports are pseudo-terminals."""

import json
import os
import resource
import signal
import socket
import subprocess
import sys
import time
import tty
from contextlib import closing, contextmanager
from dataclasses import replace

import psutil
import pytest

from edge_agent.api.rig import Gps, Valves
from edge_agent.control import jobs as jobs_module
from edge_agent.control.boom import BoomController
from edge_agent.control.gps import Receiver
from edge_agent.control.jobs import Jobs
from edge_agent.control.outputs import SerialValves
from edge_agent.control.survey import Work
from edge_agent.control.valve_loop import Wiring
from edge_agent.control.valve_process import ValveProcess
from edge_agent.errors import WeedsightError
from edge_agent.spraying.rig import read_rig
from edge_agent.support.access import own_token
from tests.boom_chain import Board, Feed, in_thread
from tests.helpers import RIG, ROOT, tool, wait_for, write_files
from tests.world import gps_sentences

DOUBLES = ROOT / "tests/doubles"
GPIO_SCRIPT = """
import json, pathlib, sys
from edge_agent.control import outputs
outputs._DEVICES = pathlib.Path(sys.argv[1])
valves = outputs.GpioValves(*json.loads(sys.argv[2]))
valves.set(0b101)
valves.close()
"""


@contextmanager
def valves_on(port):
    valves = ValveProcess(Wiring(nozzles=6, valves=Valves(serial=str(port))))
    try:
        yield valves
    finally:
        valves.stop()


def open_nozzle_2(seconds):
    now = time.monotonic()
    windows = [[(now, now + seconds)] if nozzle == 2 else [] for nozzle in range(6)]
    return replace(BoomController(read_rig(RIG), "off").plan(now), windows=windows, end=now + seconds)


def test_gpio_lines_through_the_real_libgpiod(tmp_path):
    subprocess.run([tool("gcc"), "-shared", "-fPIC", DOUBLES / "gpio_chips.c", "-o", tmp_path / "chips.so"], check=True)
    for name, device in (("gpiochip0", "null"), ("gpiochip4", "null"), ("gpiochip1", "zero")):
        (tmp_path / name).symlink_to(f"/dev/{device}")

    def drive(*settings):
        command = [sys.executable, "-c", GPIO_SCRIPT, tmp_path, json.dumps(settings)]
        done = subprocess.run(command, env=os.environ | {"LD_PRELOAD": tmp_path / "chips.so"}, capture_output=True)
        return (done.stderr or done.stdout).decode().splitlines()

    # Each line is shut from the moment that it becomes an output.
    assert drive(["GPIO5", "GPIO1", "mcp23017:7"], True) == [
        "-1---1-- --------",
        "-1---1-- -------1",
        "-1---0-- -------1",
        "-1---0-- -------0",
    ]
    assert drive(["GPIO5", "GPIO1", "gpiochip1:0"], False)[1::2] == ["-0---0-- 0-------", "-0---1-- 1-------"]
    assert "no GPIO line is called GPIO17" in drive(["GPIO5", "GPIO1", "GPIO17"], False)[-1]
    assert "twice" in drive(["GPIO5", "GPIO1", "gpiochip4:5"], False)[-1]


def test_the_example_sketch_obeys_our_lines_and_shuts_on_silence_or_damage(tmp_path):
    subprocess.run([tool("g++"), DOUBLES / "arduino.cpp", "-o", tmp_path / "board"], check=True)
    ours, theirs = os.openpty()
    with closing(SerialValves(os.ttyname(theirs), 115_200, 6)) as valves:
        valves.set(0b100110)
        line = os.read(ours, 100)
    os.close(ours)
    os.close(theirs)
    assert line.decode() in (ROOT / "docs/boom.md").read_text()
    damaged = line.replace(b"V2", b"V3"), line[:-1] + line, line[1:]
    heard = subprocess.check_output([tmp_path / "board"], input=line + b"~" + b"".join(damaged) + b"~" + line)
    assert heard.decode().splitlines() == ["OK .##..#", *[".##..#"] * 4, "......", "OK .##..#"]


def test_valves_open_only_while_the_board_answers_and_an_unplugged_one_is_found_again(tmp_path):
    port, changes = tmp_path / "ttyACM0", []

    def wait_while_planning(condition):
        wait_for(lambda: valves.follow(open_nozzle_2(600)) or changes.extend(valves.changes()) or condition())

    def plug_in_and_out(board):
        wait_while_planning(lambda: "cannot be driven" in (valves.problem or ""))
        board.answers = False
        port.symlink_to(board.port)
        with in_thread(board.run):
            wait_while_planning(lambda: board.lines > 3 and "does not answer" in valves.problem)
            assert len(board.log) == 1
            for board.answers in (True, False, True):
                wait_while_planning(lambda: board.valves == ("..#..." if board.answers else "......"))
            port.unlink()

    with valves_on(port) as valves:
        plug_in_and_out(Board(6))
        plug_in_and_out(Board(6))
    assert [change.valves[2] for change in changes + valves.changes()][-2:] == [True, False]


def test_the_valves_shut_when_no_plan_follows_and_when_their_own_process_is_killed():
    board = Board(6)
    with in_thread(board.run):
        with valves_on(board.port) as valves:
            wait_for(lambda: valves.follow(open_nozzle_2(0.25)) or board.valves == "..#...")
            wait_for(lambda: board.valves == "......")
            wait_for(lambda: valves.follow(open_nozzle_2(600)) or board.valves == "..#...")
            next(one for one in psutil.Process().children() if board.port in str(one.cmdline())).kill()
            with pytest.raises(WeedsightError, match="has ended"):
                wait_for(lambda: valves.follow(open_nozzle_2(600)))
        wait_for(lambda: board.valves == "......")


@contextmanager
def receiver_on(kind, make):
    """Gives the source. Sentences come in pieces, as through a serial-to-network bridge."""
    if kind == "tcp":
        feed = Feed(make, 20)
        with in_thread(feed.run):
            yield f"tcp://127.0.0.1:{feed.port}"
        return
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        with socket.socket(type=socket.SOCK_DGRAM) as free:
            free.bind(("127.0.0.1", 0))
            address = free.getsockname()

        def send(stopping):
            while not stopping.wait(0.05):
                for piece in ((data := make())[:30], data[30:].rstrip()):
                    os.write(ours, piece) if kind == "serial" else sender.sendto(piece, address)

        with in_thread(send):
            yield os.ttyname(theirs) if kind == "serial" else "udp://{}:{}".format(*address)
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("kind", ["serial", "tcp", "udp"])
def test_a_receiver_gives_its_speed_and_none_for_its_wandering(kind):
    speeds, fixes = [2.5], []
    with receiver_on(kind, lambda: b"".join(gps_sentences(time.monotonic(), 0, 0, speeds[-1], 90))) as source:
        receiver = Receiver(Gps(source=source), lambda at, fix: fixes.append(fix))
        with in_thread(receiver.run):
            assert wait_for(lambda: fixes)[0].movement.speed_mps == pytest.approx(2.5, abs=0.001)
            speeds.append(0.1)
            wait_for(lambda: fixes[-1].movement.speed_mps == 0)


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: b"\xf8\x00\x78" * 30, "baud rate"),
        (lambda: b"".join(gps_sentences(time.monotonic() / 5, 0, 0, 2, 90)), "late"),
    ],
)
def test_a_receiver_says_what_is_wrong(make, problem):
    with receiver_on("serial", make) as source:
        receiver, heard = Receiver(Gps(source=source), lambda at, fix: None), []
        with in_thread(receiver.run):
            wait_for(lambda: heard.append(receiver.problem) or problem in heard[-1])


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("[valves]\ngpio = [17, 27]", 'write the name, such as "GPIO17"'),
        ("[valves]\ngpio = ['A', 'B']", "needs active_low"),
        ("[valves]\ngpio = ['A', 'B']\nactive_low = true", "2 lines for 6 nozzles"),
        ("[valves]\ngpio = ['A', 'B', 'A']\nactive_low = true", "A is given twice"),
        ("[valves]\nflow_l_min = 1", "either gpio"),
        ("[valves]\nserial = 'COM3'", "serial is a port"),
        ("[valves]\nserial = '/dev/a'\nflow_lmin = 1", "Did you mean flow_l_min"),
        ("[valves]\nserial = '/dev/a'\n[gps]\nsource = '/dev/a'", "same port"),
        ("[gps]\nsource = '192.168.1.5:10110'", "tcp://HOST:PORT"),
        ("[gps]\nsource = 'udp://0.0.0.0:70000'", "tcp://HOST:PORT"),
    ],
)
def test_wrong_wiring_is_named(tmp_path, table, message):
    with pytest.raises(WeedsightError, match=message):
        read_rig(write_files(tmp_path, {"rig.toml": f"{RIG.read_text()}\n{table}"}) / "rig.toml")


def test_without_valves_it_shows_what_it_would_do(agent, tmp_path):
    """The agent has no camera, so this is all that there is to show."""
    own_token()
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0weedsight-test-{os.getpid()}")
        systemd.settimeout(60)
        command = [sys.executable, "-m", "edge_agent", "spray", "--safe-state", "on", "--url", agent.url]
        env = os.environ | {"NOTIFY_SOCKET": f"@weedsight-test-{os.getpid()}"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, "--jobs", tmp_path], env=env, **pipes) as spray:
            try:
                assert any("only shows what it would do" in line for line in spray.stderr)
                assert any("The agent has no camera" in line for line in spray.stderr)
                assert spray.stdout.readline().split()[-1] == "......"
                assert [systemd.recv(100) for _ in range(3)] == [b"READY=1\nWATCHDOG=1"] * 3
            finally:
                spray.send_signal(signal.SIGTERM)
            spray.communicate()
    assert spray.returncode == 0
    assert not list(tmp_path.iterdir())


def add_weeds(jobs, count):
    weed = {"type": "Feature", "properties": {"score": 0.5}, "geometry": {"type": "Point", "coordinates": [5, 52]}}
    jobs.current.add(Work({"weeds": count}, weeds=[weed] * count), counts_litres=False)
    jobs.save()


def weeds_in(path):
    return len(json.loads(path.read_text())["features"])


def test_a_full_disk_leaves_whole_files_and_loses_nothing_until_memory_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs_module, "_MOST_UNSAVED", 100)
    jobs = Jobs(tmp_path, True, "a")
    add_weeds(jobs, 3)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))  # writes past it fail as on a full disk
    try:
        add_weeds(jobs, 90)
        first_problem = jobs.problem()
        add_weeds(jobs, 20)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ("cannot be saved" in first_problem, "lost" in first_problem, "lost" in jobs.problem()) == (
        True,
        False,
        True,
    )
    assert weeds_in(tmp_path / "a/weeds.geojson") == 3
    jobs.switch_to(jobs.find("b"))
    jobs.save()
    assert (weeds_in(tmp_path / "a/weeds.geojson"), jobs.problem(), jobs.is_saved()) == (103, None, True)
    assert jobs.find("a").state.totals.weeds == 113


def test_a_map_that_a_power_cut_tore_anywhere_is_mended_at_the_next_start(tmp_path):
    jobs, path = Jobs(tmp_path, True, "a"), tmp_path / "a/weeds.geojson"
    add_weeds(jobs, 2)
    before = path.read_bytes()
    add_weeds(jobs, 2)
    after = path.read_bytes()
    for cut in range(len(before) - 3, len(after), 13):
        for torn in (after[:cut], after[:cut].ljust(len(after), b"\0"), before[:cut].ljust(cut, b"\0") + after[cut:]):
            path.write_bytes(torn)
            Jobs(tmp_path, True, "another")
            assert weeds_in(path) >= 2


def test_which_job_is_carried_on(tmp_path):
    add_weeds(Jobs(tmp_path, True, "Großes Feld (2)"), 2)
    folder = tmp_path / "Großes Feld (2)"
    (folder / "weeds.geojson").write_text(edited := json.dumps(json.loads((folder / "weeds.geojson").read_text())))
    add_weeds(jobs := Jobs(tmp_path, True), 1)
    assert (jobs.current.folder, jobs.current.state.totals.weeds) == (folder, 3)
    assert (folder / "weeds-earlier-1.geojson").read_text() == edited
    assert Jobs(tmp_path, False).current.folder != folder
    with pytest.raises(WeedsightError, match="was run with valves"):
        Jobs(tmp_path, False, folder.name)
    os.utime(folder / "totals.json", (0, time.time() - 86_400))
    assert Jobs(tmp_path, True).current.folder != folder
    for name in ("../up", "a/b", ".", "a\nb", "=1+1", "x" * 61):
        with pytest.raises(WeedsightError, match="A job's name"):
            jobs.find(name)
