"""A strict double of TensorRT 10.3 to 11 that computes through ONNX Runtime.

test_engine.py compares its names and signatures with NVIDIA's bindings. Failures are None or False with a
logged reason, as in the real one; misuse that would crash the real one is an assertion.
"""

import weakref
from enum import Enum as _Enum
from enum import IntEnum as _IntEnum

import fake_gpu as _gpu
import numpy as np
import onnx

from edge_agent.inference.runtimes.onnx import Session as _Session

__version__ = _gpu.SETTINGS.get("version", "10.3.0")
_IS_11 = __version__.startswith("11.")
_TAG = f"{__version__} {_gpu.NAME}\n".encode()

NetworkDefinitionCreationFlag = _IntEnum("NetworkDefinitionCreationFlag", {"STRONGLY_TYPED": 0 if _IS_11 else 1})
BuilderFlag = _Enum("BuilderFlag", ["DEBUG"] if _IS_11 else ["DEBUG", "FP16", "INT8"])
MemoryPoolType = _Enum("MemoryPoolType", ["WORKSPACE"])
DataType = _Enum("DataType", {"FLOAT": onnx.TensorProto.FLOAT, "UINT8": onnx.TensorProto.UINT8})


def nptype(trt_type):
    return {DataType.FLOAT: np.float32, DataType.UINT8: np.uint8}[trt_type]


class ILogger:
    Severity = _Enum("Severity", ["INTERNAL_ERROR", "ERROR", "WARNING", "INFO", "VERBOSE"])

    def __init__(self):
        self._error = lambda message: self.log(ILogger.Severity.ERROR, message)

    def log(self, severity, msg):
        raise NotImplementedError


class IProgressMonitor:
    def __init__(self):
        self._is_initialised = True


class INetworkDefinition:
    __slots__ = ("_graph", "_parser", "_strongly_typed")


class OnnxParser:
    def __init__(self, network, logger):
        self._network, self._errors = network, []

    @property
    def num_errors(self):
        return len(self._errors)

    def get_error(self, index):
        return self._errors[index]

    def parse(self, model):
        if _gpu.SETTINGS.get("parse_fails"):
            self._errors = ["first reason", "second reason"]
        self._network._graph, self._network._parser = bytes(model), weakref.ref(self)
        return not self._errors


class ITimingCache:
    def __init__(self, content):
        self._content = content

    def serialize(self):
        return memoryview(self._content)


class IBuilderConfig:
    __slots__ = ("_flags", "_timings", "_workspace", "progress_monitor")

    def set_memory_pool_limit(self, pool, pool_size):
        assert pool is MemoryPoolType.WORKSPACE
        self._workspace = pool_size

    def set_flag(self, flag):
        self._flags.append(BuilderFlag(flag).name)

    def create_timing_cache(self, serialized_timing_cache):
        return ITimingCache(bytes(serialized_timing_cache))

    def set_timing_cache(self, cache, ignore_mismatch):
        if cache._content not in (b"", _TAG):
            return False
        self._timings = weakref.ref(cache)
        return True

    def get_timing_cache(self):
        return self._timings()


class Builder:
    def __init__(self, logger):
        _gpu.require_context()
        self._logger = logger

    def create_network(self, flags=0):
        network = INetworkDefinition()
        network._strongly_typed = _IS_11 or bool(flags & 1 << NetworkDefinitionCreationFlag.STRONGLY_TYPED)
        return network

    def create_builder_config(self):
        config = IBuilderConfig()
        config._flags = []
        return config

    def build_serialized_network(self, network, config):
        assert network._parser(), "the parser, which owns the weights, is gone"
        assert config._timings(), "the timing cache is gone"
        assert config._workspace <= 2 << 30
        assert config.progress_monitor._is_initialised
        assert network._strongly_typed != bool(config._flags), "precision needs strong typing or flags, not both"
        if network._strongly_typed and _gpu.SETTINGS.get("strong_typing_fails"):
            return self._logger._error("Could not find any implementation for node")
        config.progress_monitor.phase_start("Building engine", None, 1)
        assert config.progress_monitor.step_complete("Building engine", 0) is True
        config.progress_monitor.phase_finish("Building engine")
        _gpu.events.append(" ".join(["build", *config._flags, "warm" if config._timings()._content else "cold"]))
        config._timings()._content = _TAG
        return memoryview(_TAG + network._graph)


class Runtime:
    def __init__(self, logger):
        self._logger = logger

    def deserialize_cuda_engine(self, serialized_engine):
        _gpu.require_context()
        if not bytes(serialized_engine).startswith(_TAG):
            return self._logger._error("Serialization assertion magicTagRead == kMAGIC_TAG failed")
        return ICudaEngine(onnx.load_from_string(bytes(serialized_engine)[len(_TAG) :]))


class ICudaEngine:
    def __init__(self, model):
        self._model = model
        self._types = {value.name: value.type.tensor_type for value in (*model.graph.input, *model.graph.output)}

    def get_tensor_shape(self, name):
        return [dim.dim_value for dim in self._types[name].shape.dim]

    def get_tensor_dtype(self, name):
        return DataType(self._types[name].elem_type)

    def create_execution_context(self):
        return IExecutionContext(self)


class IExecutionContext:
    def __init__(self, engine):
        self._engine, self._session, self._addresses = engine, _Session(engine._model, 2), {}

    def set_tensor_address(self, name, memory):
        assert type(memory) is int
        self._addresses[name] = memory
        return name in self._engine._types and memory % 256 == 0

    def execute_async_v3(self, stream_handle):
        assert type(stream_handle) is int
        if set(self._addresses) != set(self._engine._types) or (
            stream_handle in _gpu.captures and _gpu.SETTINGS.get("no_capture")
        ):
            return False
        _gpu.enqueue(stream_handle, self._compute)
        return True

    def _compute(self):
        engine = self._engine
        pixels, *outputs = (
            _gpu.device_memory(self._addresses[name])
            .view(nptype(engine.get_tensor_dtype(name)))
            .reshape(engine.get_tensor_shape(name))
            for name in engine._types
        )
        for target, values in zip(outputs, self._session.run(pixels[0]), strict=True):
            target[0] = values
