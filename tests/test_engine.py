"""TensorRT three ways: NVIDIA's real builder, a strict double that runs engines, and a GPU where there is one."""

import asyncio
import enum
import importlib
import inspect
import json
import logging
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.loading import Preference, choose_variant, load_pipeline, suits_device
from edge_agent.client import Client
from edge_agent.client.local_agent import local_agent
from edge_agent.errors import ModelError, WeedsightError
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.inference.graph_precision import in_fp32
from edge_agent.scenes import make_scene
from edge_agent.serving.tuning import measure
from exporters.fp16_range import within_fp16_range
from tests.boards import become, orin_nano
from tests.conftest import run_program
from tests.helpers import JPEG, ROOT, assert_finds_the_plants, assert_reply_finds_the_plants

DOUBLES = ROOT / "tests" / "doubles"
HAS_GPU = suits_device("engine")
_REPLACED = (
    "tensorrt",
    "cuda",
    "pycuda",
    "fake_gpu",
    "edge_agent.inference.tensorrt.builder",
    "edge_agent.inference.tensorrt.with_bindings",
    "edge_agent.inference.tensorrt.with_pycuda",
)


@pytest.fixture(scope="module")
def engines(scenes, tmp_path_factory):
    out = tmp_path_factory.mktemp("engine") / "bundle"
    for precision in ("fp16", "int8"):
        assert (
            run_program(
                "edge-export",
                "--format",
                "engine",
                "--precision",
                precision,
                "--data",
                scenes,
                "--max-drop",
                3,
                "--out",
                out,
            )
            == 0
        )
    return open_bundle(out)


@pytest.fixture
def install_doubles(monkeypatch, own_home):
    """Each call is a fresh start of the device, with the same disk."""
    pytest.importorskip("tensorrt_rtx_bindings", reason="TensorRT-RTX is built for x86 only")

    def take_out():
        names = [name for name in sys.modules if name in _REPLACED or name.partition(".")[0] in _REPLACED]
        return {name: sys.modules.pop(name) for name in names}

    def install(**settings):
        take_out()
        monkeypatch.setenv("FAKE_GPU", json.dumps(settings))
        return importlib.import_module("fake_gpu").events

    real = take_out()
    monkeypatch.syspath_prepend(DOUBLES)
    yield install
    take_out()
    sys.modules.update(real)


def load(bundle, precision="fp16"):
    return load_pipeline(bundle, choose_variant(bundle, Preference("engine", precision)))


def assert_works(detector):
    for scene in (make_scene(1), make_scene(2)):  # a stale buffer would give the first's boxes twice
        found = detector.answer(Frame(encode_jpeg(scene.pixels))).found
        assert_finds_the_plants(found.boxes, found.class_ids, scene)


def builds(events):
    return [event for event in events if event.startswith("build")]


@pytest.mark.filterwarnings("ignore:.*Timing cache operations are no-ops", "ignore:Use del obj instead")
def test_our_builder_makes_both_engines_with_nvidias_tensorrt_alone(
    engines, install_doubles, monkeypatch, tmp_path, caplog
):
    caplog.set_level(logging.INFO, "edge_agent")
    install_doubles()
    rtx, config_for_ampere = sys.modules["tensorrt_rtx_bindings"], sys.modules["fake_gpu"].config_for_ampere
    monkeypatch.setattr(rtx, "Builder", type("Builder", (rtx.Builder,), {"create_builder_config": config_for_ampere}))
    monkeypatch.setitem(sys.modules, "tensorrt", rtx)
    build_plan = importlib.import_module("edge_agent.inference.tensorrt.builder").build_plan
    graphs = [
        bundle.folder / variant.model
        for bundle in (engines, open_bundle(STARTER))
        for variant in bundle.manifest.variants
        if variant.runtime == "engine"
    ]
    assert len(graphs) >= 3
    for graph in graphs:
        weights = sum(np.prod(tensor.dims) for tensor in onnx.load(graph).graph.initializer)
        assert len(build_plan(graph, tmp_path / "timings")) > weights
    assert re.search(r"\d s: .+, step \d+ of \d+", caplog.text)

    lopsided = onnx.load(graphs[1])
    constants = {tensor.name: tensor for tensor in lopsided.graph.initializer}
    zero_point = next(
        node.input[2]
        for node in lopsided.graph.node
        if node.op_type == "QuantizeLinear" and node.input[0] not in constants
    )
    constants[zero_point].CopyFrom(numpy_helper.from_array(np.array(3, np.int8), zero_point))
    onnx.save(lopsided, tmp_path / "lopsided.onnx")
    with pytest.raises(ModelError, match=r"cannot read the graph.*(?i:zero.?point)"):
        build_plan(tmp_path / "lopsided.onnx", tmp_path / "timings")


def test_a_network_that_would_overflow_fp16_is_refused(engines):
    graph = in_fp32(onnx.load(engines.folder / "model-fp16.onnx"))
    frames = [engines.manifest.model_input.from_bytes(JPEG)[0]]
    within_fp16_range("engine", graph, frames)
    first = next(node for node in graph.graph.node if node.op_type == "Conv")
    weights = next(tensor for tensor in graph.graph.initializer if tensor.name == first.input[1])
    weights.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weights) * 1e5, weights.name))
    assert np.isfinite(numpy_helper.to_array(weights).astype(np.float16)).all()
    for runtime in ("engine", "ncnn"):
        with pytest.raises(WeedsightError, match=re.escape(first.output[0]) + " reaches .* too much for FP16"):
            within_fp16_range(runtime, graph, frames)
    within_fp16_range("onnx", graph, frames)


def test_the_engine_writer_does_not_import_onnx_runtime():
    code = "import sys, exporters.export, exporters.formats.engine; sys.exit('onnxruntime' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_int8_graph_follows_tensorrts_rules(engines):
    graph = onnx.load(engines.folder / "model-int8.engine.onnx").graph
    values = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    quantisers = [node for node in graph.node if node.op_type.endswith("uantizeLinear")]
    assert len(quantisers) > 3 * sum(node.op_type == "Conv" for node in graph.node) > 0
    for scale, zero_point in ((values[node.input[1]], values[node.input[2]]) for node in quantisers):
        assert (scale.dtype, zero_point.dtype, scale.min() > 0, zero_point.any()) == (np.float16, np.int8, True, False)
    assert all(values[node.input[2]].dtype == np.float16 for node in graph.node if node.op_type == "Conv")


@pytest.mark.parametrize(
    ("version", "library", "precision"),
    [
        ("10.3.0", "cuda-bindings", "fp16"),
        ("10.16.2", "pycuda", "int8"),
        ("11.4.0", "pycuda", "fp16"),
        ("11.4.0", "cuda-bindings", "int8"),
    ],
)
def test_an_engine_is_built_and_finds_the_plants_from_any_thread(
    engines, install_doubles, monkeypatch, version, library, precision
):
    events = install_doubles(version=version)
    monkeypatch.setenv("WEEDSIGHT_CUDA", library)
    detector, contexts = load(engines, precision), sys.modules["fake_gpu"].contexts
    assert_works(detector)
    with ThreadPoolExecutor(1) as other_thread:
        other_thread.submit(assert_works, detector).result()
        assert library != "pycuda" or not other_thread.submit(contexts).result()  # or it aborts as the thread ends
    outputs = onnx.load(engines.folder / "model-fp16.onnx").graph.output
    assert (builds(events), events.count("allocate")) == (["build cold"], 1 + len(outputs))
    assert ("graph launch" in events) == (library == "cuda-bindings")


def test_engines_are_cached_and_rebuilt_when_the_version_or_board_changes(engines, install_doubles, own_home):
    def start(precision="fp16", **settings):
        events = install_doubles(**settings)
        load(engines, precision)
        return builds(events)

    assert (start(), start(), start("int8")) == (["build cold"], [], ["build warm"])
    assert start(version="10.7.0") == start(name="Thor") == ["build cold"]
    for file in own_home.glob("cache/engines/*/*"):
        file.write_bytes(b"cut off")
    assert (start(), start()) == (["build cold"], [])


@pytest.mark.parametrize(("precision", "build"), [("fp16", "build FP16 warm"), ("int8", "build FP16 INT8 warm")])
def test_tensorrt_10_falls_back_to_precision_flags_with_the_timings_of_the_failed_build(
    engines, install_doubles, precision, build
):
    events = install_doubles(strong_typing_fails=True, no_capture=True)
    assert_works(load(engines, precision))
    assert (builds(events), "graph launch" in events) == ([build], False)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"version": "11.4.0", "strong_typing_fails": True}, "Could not find any implementation"),
        ({"version": "8.6.2"}, "too old"),
        ({"no_device": True}, "No usable NVIDIA GPU.*CUDA_ERROR_NO_DEVICE.*no CUDA-capable device"),
    ],
)
def test_failures_give_their_reason(engines, install_doubles, settings, cause):
    install_doubles(**settings)
    with pytest.raises(ModelError, match=cause):
        load(engines)


def test_on_a_jetson_export_builds_the_engine_and_the_agent_uses_it(cli, install_doubles, tmp_path, monkeypatch, capfd):
    become(orin_nano(tmp_path / "orin"), monkeypatch)
    events = install_doubles()
    cli("edge-export", "--format", "engine", "--out", tmp_path / "b")
    assert (builds(events), open_bundle(tmp_path / "b").manifest.variants[0].accuracy.measured_with) == (
        ["build cold"],
        "engine",
    )
    monkeypatch.setenv("PYTHONPATH", str(DOUBLES))
    with local_agent("--model", tmp_path / "b") as agent:
        assert_reply_finds_the_plants(Client(agent.url, deadline_ms=60_000).detect(JPEG))
    assert "Building" not in capfd.readouterr().err


def test_on_a_jetson_both_engines_are_timed_and_the_faster_is_taken(engines, install_doubles, tmp_path, monkeypatch):
    become(orin_nano(tmp_path / "orin"), monkeypatch)
    monkeypatch.setenv("PYTHONPATH", str(DOUBLES))
    install_doubles(int8_delay_s=0.3)
    chosen, failures = asyncio.run(measure(engines, Preference(threads=1)))
    assert (list(chosen.measured_ms), failures) == (["engine int8 on 1 thread", "engine fp16 on 1 thread"], {})
    assert min(chosen.measured_ms, key=chosen.measured_ms.get) == str(chosen)


def test_on_a_jetson_export_only_builds_what_a_bundle_already_holds(
    cli, engines, install_doubles, tmp_path, monkeypatch
):
    become(orin_nano(tmp_path / "orin"), monkeypatch)
    monkeypatch.chdir(tmp_path)
    events = install_doubles()
    assert "int8 engine" in cli("edge-export", engines.folder, "--format", "engine", "--precision", "int8").err
    assert "fp16 engine" in cli("edge-export", "--format", "engine").err
    assert (builds(events), list(tmp_path.glob("*.bundle"))) == (["build cold", "build warm"], [])


@pytest.mark.skipif(HAS_GPU, reason="this machine has a GPU")
def test_with_no_gpu_a_jetson_says_so_and_does_not_switch_to_its_cpu(cli, engines, tmp_path, monkeypatch):
    assert {variant.accuracy.measured_with for variant in engines.manifest.variants} == {"onnx"}
    become(orin_nano(tmp_path), monkeypatch)
    error = cli("edge-agent", "detect", STARTER / "check.jpg", code=1).err
    assert "No usable NVIDIA GPU" in error
    assert "--runtime ncnn" in error
    assert cli("edge-agent", "detect", STARTER / "check.jpg", "--runtime", "ncnn").out


def public(owner):
    return {name: value for name, value in vars(owner).items() if name[0] != "_" and not inspect.ismodule(value)}


def test_the_tensorrt_double_has_the_real_names_and_signatures(install_doubles):
    # The lean runtime is TensorRT 11's own; it has no builder or parser, which TensorRT-RTX has.
    real = [pytest.importorskip(f"tensorrt_{name}_bindings", reason="built for x86 only") for name in ("lean", "rtx")]
    install_doubles(version="11.4.0")
    compared = 0
    for name, double in public(importlib.import_module("tensorrt")).items():
        original = next(getattr(module, name) for module in real if hasattr(module, name))
        if any(double is getattr(module, name, None) for module in real):
            continue
        if inspect.isfunction(double):
            assert list(inspect.signature(double).parameters) == list(inspect.signature(original).parameters)
        elif issubclass(double, enum.Enum):
            assert set(double.__members__) <= set(original.__members__)
        else:
            for member, value in public(double).items():
                assert hasattr(original, member), f"{name}.{member}"
                if inspect.isfunction(value):
                    overloads = re.findall(rf"{member}\((.*)\) ->", getattr(original, member).__doc__)
                    ours = list(inspect.signature(value).parameters)
                    assert ours in [re.findall(r"(?:^|, )(\w+): ", text)[: len(ours)] for text in overloads], member
                    compared += 1
    assert compared >= 16


def test_the_cuda_double_has_the_real_names_and_signatures(request):
    real = importlib.import_module("cuda.bindings.driver")
    request.getfixturevalue("install_doubles")()
    double = importlib.import_module("cuda.bindings.driver")
    assert double is not real
    for name, value in public(double).items():
        if inspect.isfunction(value):
            declared = re.match(r"\w+\((.*)\)", getattr(real, name).__doc__)[1].split(", ")
            assert list(inspect.signature(value).parameters) == [
                part.partition(":")[0].split()[-1] for part in declared
            ]
        elif name != "IntEnum":
            assert all(int(getattr(getattr(real, name), member.name)) == member for member in value)


@pytest.mark.skipif(not HAS_GPU, reason="needs an NVIDIA GPU with TensorRT")
@pytest.mark.parametrize("precision", ["fp16", "int8"])
@pytest.mark.parametrize("library", ["cuda-bindings", "pycuda"])
def test_on_a_real_gpu(engines, monkeypatch, library, precision):
    pytest.importorskip({"cuda-bindings": "cuda.bindings"}.get(library, library))
    monkeypatch.setenv("WEEDSIGHT_CUDA", library)
    assert_works(load(engines, precision))
