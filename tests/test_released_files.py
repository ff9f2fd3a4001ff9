"""Files that the first release wrote open whole. Its bundles, checkpoints and rigs are tested beside their kinds."""

import json
import shutil

from bench.results import read_result
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.client.devices import devices_file, find_device
from edge_agent.serving.store import ModelStore
from tests.helpers import ROOT

RELEASED = ROOT / "tests" / "released"


def assert_holds(kept, written):
    if isinstance(written, dict):
        for key, value in written.items():
            assert_holds(kept[key], value)
    elif isinstance(written, list):
        for pair in zip(kept, written, strict=True):
            assert_holds(*pair)
    else:
        assert kept == written


def test_a_bench_result(cli, tmp_path):
    file = shutil.copy(RELEASED / "bench-result.json", tmp_path)
    assert_holds(
        read_result(tmp_path / "bench-result.json").model_dump(mode="json"),
        json.loads((RELEASED / "bench-result.json").read_text()),
    )
    assert "round trip p99" in cli("bench", "compare", file, file).out


def test_saved_devices(own_home):
    own_home.mkdir()
    shutil.copy(RELEASED / "devices.toml", devices_file())
    assert dict(find_device("pi-left")) == {"url": "http://127.0.0.1:8123", "token": "a-token-of-sixteen-letters"}


def test_a_pushed_model(tmp_path):
    record = (RELEASED / "store-record.json").read_text()
    pushed = shutil.copytree(RELEASED / "colour_bundle", tmp_path / "starter" / json.loads(record)["pushed"][0])
    (tmp_path / "starter" / "current.json").write_text(record)
    store = ModelStore(tmp_path, open_bundle(STARTER))
    assert (store.open(), store.previous().folder) == (open_bundle(pushed), STARTER)
