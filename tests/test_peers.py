import json

import pytest


def test_both_tools_race_on_the_same_weights_and_score_alike(cli, trained, scenes, tmp_path):
    options = ["--runtime", "onnx", "--rounds", 1, "--frame", "320x180", "--out", tmp_path / "race.json"]
    assert "less memory" in cli("bench", "peers", trained / "best.pt", "--data", scenes, *options).out
    theirs, ours, starter = json.loads((tmp_path / "race.json").read_text())["rows"]
    assert ours["score"] == pytest.approx(theirs["score"], abs=0.02)
    assert starter["score"] > theirs["score"] > 0
    assert starter["against"]["name"] == theirs["name"] == "Ultralytics, onnx fp32, 640x384"
    assert ours["against"]["latency"]["320x180"] == [
        theirs["rounds_ms"]["320x180"][0] / ours["rounds_ms"]["320x180"][0]
    ]
