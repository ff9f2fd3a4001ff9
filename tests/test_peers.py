import json
import os
from contextlib import ExitStack

import pytest

from bench.peers.contenders import CLIENTS, Peer
from tests.doubles import peer_tool


def test_both_tools_race_on_the_same_weights_and_score_alike(cli, trained, scenes, tmp_path):
    options = [
        "--runtime",
        "onnx",
        "--rounds",
        1,
        "--frame",
        "320x180",
        "--smaller",
        320,
        "--out",
        tmp_path / "race.json",
    ]
    assert "less memory" in cli("bench", "peers", trained / "best.pt", "--data", scenes, *options).out
    theirs, smaller, yolo26, ours, starter = json.loads((tmp_path / "race.json").read_text())["rows"]
    assert ours["score"] == pytest.approx(theirs["score"], abs=0.02)
    assert starter["score"] > theirs["score"] > 0
    assert starter["against"]["name"] == theirs["name"] == "Ultralytics, onnx fp32, 640x384"
    assert (smaller["name"][-7:], yolo26["name"][:19], yolo26["score"]) == ("320x192", "Ultralytics YOLO26n", None)
    assert starter["as_accurate"] is None
    assert (tmp_path / "race.html").read_text().count("<circle") == 4
    assert ours["against"]["latency"]["320x180"] == [
        theirs["rounds_ms"]["320x180"][0] / ours["rounds_ms"]["320x180"][0]
    ]


def test_for_frames_a_second_a_peers_processes_share_out_the_cores(tmp_path):
    notes, cores = tmp_path / "notes", os.sched_getaffinity(0)
    with ExitStack() as stack:
        peer = Peer("double", peer_tool, notes, None, [b""], stack)
        assert peer.frames_a_second([b""]) == 0
        notes.unlink()
        peer.share_out_cores()
        assert peer.frames_a_second([b""]) > 0
    threads, shares = zip(
        *((int(line.split()[0]), line.split()[1:]) for line in notes.read_text().splitlines()), strict=True
    )
    assert len(shares) == min(CLIENTS, len(cores))
    assert sorted(int(core) for share in shares for core in share) == sorted(cores)
    assert list(threads) == [len(share) for share in shares]
