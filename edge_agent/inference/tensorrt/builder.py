"""Builds TensorRT engines from our ONNX graphs, on the device, and caches them."""

import hashlib
import logging
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import tensorrt as trt

from edge_agent.errors import ModelError
from edge_agent.hardware.board import identify_board
from edge_agent.inference.graph_precision import in_fp32, load_graph
from edge_agent.support.files import cache_dir, sha256, write_whole

logger = logging.getLogger(__name__)

_WORKSPACE_BYTES = 1 << 30  # the GPU shares the board's 4 or 8 GB with everything else
_SECONDS_BETWEEN_REPORTS = 10


class _Log(trt.ILogger):
    """TensorRT answers a failure with None, and gives the reason only here."""

    def __init__(self) -> None:
        trt.ILogger.__init__(self)
        self.errors: list[str] = []

    def log(self, severity: Any, msg: str) -> None:
        if severity in (trt.ILogger.Severity.INTERNAL_ERROR, trt.ILogger.Severity.ERROR):
            self.errors = [*self.errors[-2:], msg]

    def take(self) -> str:
        reasons, self.errors = "; ".join(self.errors) or "it gave no reason", []
        return reasons


class _Progress(trt.IProgressMonitor):
    def __init__(self) -> None:
        trt.IProgressMonitor.__init__(self)
        self._steps: dict[str, int] = {}
        self._start = time.monotonic()
        self._next_report = self._start

    def phase_start(self, phase_name: str, parent_phase: str | None, num_steps: int) -> None:
        self._steps[phase_name] = num_steps

    def step_complete(self, phase_name: str, step: int) -> bool:
        if (now := time.monotonic()) >= self._next_report:
            self._next_report = now + _SECONDS_BETWEEN_REPORTS
            steps = self._steps.get(phase_name, "?")
            logger.info("  %.0f s: %s, step %d of %s", now - self._start, phase_name, step + 1, steps)
        return True

    def phase_finish(self, phase_name: str) -> None:
        self._steps.pop(phase_name, None)


LOG = _Log()  # TensorRT keeps the first logger that it gets for the life of the process


def load_engine(runtime: Any, graph: Path, gpu_name: str) -> Any:
    board = identify_board()
    platform = hashlib.sha256(f"{gpu_name} {board.model} {board.l4t}".encode()).hexdigest()[:12]
    folder = cache_dir() / "engines" / f"{trt.__version__}-{platform}"
    cached = folder / f"{sha256(graph)[:24]}.engine"
    if cached.exists():
        if (engine := runtime.deserialize_cuda_engine(cached.read_bytes())) is not None:
            return engine
        logger.warning("The cached engine no longer loads (%s).", LOG.take())

    logger.info("Building an engine with TensorRT %s for %s. This takes minutes, once.", trt.__version__, gpu_name)
    plan = build_plan(graph, folder / "timing.cache")
    if (engine := runtime.deserialize_cuda_engine(plan)) is None:
        raise ModelError(f"TensorRT cannot load the engine that it built: {LOG.take()}")
    write_whole(cached, plan)
    return engine


def _parsed_network(builder: Any, graph: bytes, strongly_typed: bool) -> tuple[Any, Any]:
    """The network, and the parser, which owns the weights and must outlive the build."""
    # The flag's value changed in TensorRT 11. Without it, 10 runs an FP16 graph at FP32 speed.
    flags = 1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED) if strongly_typed else 0
    network = builder.create_network(flags)
    parser = trt.OnnxParser(network, LOG)
    if not parser.parse(graph):
        errors = "; ".join(str(parser.get_error(index)) for index in range(parser.num_errors))
        raise ModelError(f"TensorRT cannot read the graph: {errors}")
    return network, parser


def build_plan(path: Path, timing_file: Path) -> bytes:
    graph = load_graph(path)
    try:
        return _build_with(graph.SerializeToString(), [], timing_file)
    except ModelError as error:
        if not hasattr(trt.BuilderFlag, "FP16"):  # TensorRT 11 has no precision flags
            raise
        logger.warning("%s. Trying again, with precision flags in place of the graph's types.", error)
    is_int8 = any(node.op_type == "QuantizeLinear" for node in graph.graph.node)
    flags = [trt.BuilderFlag.FP16, trt.BuilderFlag.INT8] if is_int8 else [trt.BuilderFlag.FP16]
    return _build_with(in_fp32(graph).SerializeToString(), flags, timing_file)


def _build_with(graph: bytes, precision_flags: list[Any], timing_file: Path) -> bytes:
    builder = trt.Builder(LOG)
    network, _parser = _parsed_network(builder, graph, strongly_typed=not precision_flags)
    config = builder.create_builder_config()
    config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, _WORKSPACE_BYTES)
    for flag in precision_flags:
        config.set_flag(flag)
    config.progress_monitor = _Progress()
    timings = config.create_timing_cache(timing_file.read_bytes() if timing_file.exists() else b"")
    if timings is None or not config.set_timing_cache(timings, False):  # damaged, or from another device
        timings = config.create_timing_cache(b"")
        config.set_timing_cache(timings, False)
    plan = builder.build_serialized_network(network, config)
    # Also after a failure: the kernels timed up to then are minutes that the next try can skip.
    with suppress(OSError):
        write_whole(timing_file, bytes(config.get_timing_cache().serialize()))
    if plan is None:
        raise ModelError(f"TensorRT could not build the engine: {LOG.take()}")
    return bytes(plan)
