import asyncio
import json
import shutil

import pytest

from edge_agent.api.model import SightLimits
from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.loading import Preference
from edge_agent.errors import BlindFrameError, ModelError
from edge_agent.serving import tuning
from edge_agent.support.files import sha256
from tests.bundles import COLOUR, detector_of, edited


@pytest.fixture
def timed(own_home, monkeypatch):
    """A double for the clock, on a quiet machine with four cores. Lists what was timed."""
    calls = []

    async def time_of(bundle, set_up):
        calls.append(str(set_up))
        if set_up.variant.runtime == "openvino":
            raise ModelError("It crashed.")
        return {"onnx": 10, "ncnn": 20}[set_up.variant.runtime] + 2 * abs(set_up.threads - 3)

    monkeypatch.setattr(tuning, "_time", time_of)
    monkeypatch.setattr(tuning, "usable_cores", lambda: 4)
    monkeypatch.setattr(tuning, "_BUSY_CORES", 1000)
    return calls


def test_the_fastest_that_works_is_taken_and_remembered(timed, own_home):
    def tune(**asked):
        return str(asyncio.run(tuning.tuned_set_up(open_bundle(STARTER), Preference(**asked))))

    assert tune() == "onnx int8 on 3 threads"
    assert [name for name in timed if "4 threads" not in name] == ["onnx int8 on 3 threads", "onnx int8 on 2 threads"]
    timed.clear()
    assert (tune(), timed) == ("onnx int8 on 3 threads", [])
    for damaged in ("{", "null", "[]", "{}", '{"onnx int8 on 4 threads": "1"  ', '{"onnx int8 on 4 threads": null}'):
        next(own_home.glob("cache/tuning/*")).write_text(damaged)
        assert tune() == "onnx int8 on 3 threads"
    assert tune(runtime="ncnn", precision="fp16", threads=1) == "ncnn fp16 on 1 thread"


@pytest.mark.parametrize(("ms_with_four", "workers"), [(6, 4), (9.8, 1)])
def test_a_worker_per_core_is_taken_only_where_it_is_faster(timed, monkeypatch, ms_with_four, workers):
    async def time_of(bundle, set_up, count):
        timed.append(count)
        return {1: 10, 4: ms_with_four}[count]

    monkeypatch.setattr(tuning, "_time_under_load", time_of)
    set_up = tuning.known_set_up(bundle := open_bundle(STARTER), Preference())
    assert [asyncio.run(tuning.tuned_workers(bundle, Preference(), set_up)) for _ in range(2)] == [workers] * 2
    assert timed == [1, 4]


def test_a_busy_machine_keeps_all_its_threads(timed, monkeypatch):
    monkeypatch.setattr(tuning, "_BUSY_CORES", -1)
    assert asyncio.run(tuning.tuned_set_up(open_bundle(STARTER), Preference())).threads == 4


def test_a_real_runtime_that_fails_its_output_check_is_left_out(tmp_path):
    folder = shutil.copytree(STARTER, tmp_path / "b")
    manifest, expected = json.loads((folder / "manifest.json").read_text()), folder / "expected-ncnn-fp16.json"
    expected.write_text(json.dumps([row[::-1] for row in json.loads(expected.read_text())]))
    manifest["files"][expected.name] = sha256(expected)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    chosen, failures = asyncio.run(tuning.measure(open_bundle(folder), Preference(precision="fp16", threads=1)))
    assert sorted(chosen.measured_ms) == ["onnx fp16 on 1 thread", "openvino fp16 on 1 thread"]
    assert list(failures) == ["ncnn fp16 on 1 thread"]


def test_a_model_that_is_blind_to_its_own_check_image_can_still_be_timed(tmp_path):
    bundle = open_bundle(edited(COLOUR, tmp_path / "b", sight_limits=SightLimits(colour=250).model_dump()))
    with pytest.raises(BlindFrameError):
        detector_of(bundle.folder).answer_file(bundle.folder / "check.jpg")
    assert asyncio.run(tuning.measure(bundle, Preference("onnx", threads=1)))[0].measured_ms
