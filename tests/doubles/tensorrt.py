"""TensorRT 10.3 to 11, made of NVIDIA's TensorRT-RTX as far as that works with no GPU.

The logger, the parser, the network and the build are NVIDIA's own. The rest is a strict double: running an engine,
which computes through ONNX Runtime, and what TensorRT-RTX lacks (timing caches and TensorRT 10's precision flags).
test_engine.py compares its names and signatures with NVIDIA's bindings. Failures are None or False with a
logged reason, as in the real one; misuse that would crash the real one is an assertion.
"""

import time
import weakref
from enum import Enum as _Enum
from enum import IntEnum as _IntEnum

import fake_gpu as _gpu
import onnx
import tensorrt_rtx_bindings as _nvidia

from edge_agent.inference.runtimes.onnx import Session as _Session

__version__ = _gpu.SETTINGS.get("version", "10.3.0")
_IS_11 = __version__.startswith("11.")
_TAG = f"{__version__} {_gpu.NAME}\n".encode()
# A real build takes a second, so each graph gets one. NVIDIA's module outlives this one, which tests import afresh.
_BUILT = vars(_nvidia).setdefault("graphs_built_by_the_double", set())

DataType, ILogger, MemoryPoolType, nptype = _nvidia.DataType, _nvidia.ILogger, _nvidia.MemoryPoolType, _nvidia.nptype
if not __version__.startswith("8."):
    IProgressMonitor = _nvidia.IProgressMonitor
NetworkDefinitionCreationFlag = _IntEnum("NetworkDefinitionCreationFlag", {"STRONGLY_TYPED": 0 if _IS_11 else 1})
BuilderFlag = _Enum("BuilderFlag", ["DEBUG"] if _IS_11 else ["DEBUG", "FP16", "INT8"])
_DATA_TYPES = {onnx.TensorProto.FLOAT: DataType.FLOAT, onnx.TensorProto.UINT8: DataType.UINT8}


def _fail(logger, reason):
    logger.log(ILogger.Severity.ERROR, reason)


class INetworkDefinition:
    __slots__ = ("_graph", "_parser", "_real", "_strongly_typed")


class OnnxParser(_nvidia.OnnxParser):
    def __init__(self, network, logger):
        super().__init__(network._real, logger)
        self._network = network

    def parse(self, model):
        self._network._graph, self._network._parser = bytes(model), weakref.ref(self)
        return super().parse(model)


class ITimingCache:
    def __init__(self, content):
        self._content = content

    def serialize(self):
        return memoryview(self._content)


class IBuilderConfig:
    __slots__ = ("_flags", "_real", "_timings", "progress_monitor")

    def set_memory_pool_limit(self, pool, pool_size):
        self._real.set_memory_pool_limit(pool, pool_size)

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
        self._logger, self._real = logger, _nvidia.Builder(logger)

    def create_network(self, flags=0):
        network = INetworkDefinition()
        network._real = self._real.create_network()
        network._strongly_typed = _IS_11 or bool(flags & 1 << NetworkDefinitionCreationFlag.STRONGLY_TYPED)
        return network

    def create_builder_config(self):
        config = IBuilderConfig()
        config._flags, config._real = [], _gpu.config_for_ampere(self._real)
        return config

    def build_serialized_network(self, network, config):
        assert network._parser(), "the parser, which owns the weights, is gone"
        assert config._timings(), "the timing cache is gone"
        assert config._real.get_memory_pool_limit(MemoryPoolType.WORKSPACE) <= 2 << 30
        assert network._strongly_typed != bool(config._flags), "precision needs strong typing or flags, not both"
        was_warm, config._timings()._content = bool(config._timings()._content), _TAG
        if network._strongly_typed and _gpu.SETTINGS.get("strong_typing_fails"):
            return _fail(self._logger, "Could not find any implementation for node")
        config._real.progress_monitor = config.progress_monitor
        if hash(network._graph) not in _BUILT:
            if self._real.build_serialized_network(network._real, config._real) is None:
                return None
            _BUILT.add(hash(network._graph))
        _gpu.events.append(" ".join(["build", *config._flags, "warm" if was_warm else "cold"]))
        return memoryview(_TAG + network._graph)  # only a GPU could run the real plan


class Runtime:
    def __init__(self, logger):
        self._logger = logger

    def deserialize_cuda_engine(self, serialized_engine):
        _gpu.require_context()
        if not bytes(serialized_engine).startswith(_TAG):
            return _fail(self._logger, "Serialization assertion magicTagRead == kMAGIC_TAG failed")
        return ICudaEngine(onnx.load_from_string(bytes(serialized_engine)[len(_TAG) :]))


class ICudaEngine:
    def __init__(self, model):
        self._model = model
        self._types = {value.name: value.type.tensor_type for value in (*model.graph.input, *model.graph.output)}

    def get_tensor_shape(self, name):
        return [dim.dim_value for dim in self._types[name].shape.dim]

    def get_tensor_dtype(self, name):
        return _DATA_TYPES[self._types[name].elem_type]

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
        if any(node.op_type == "QuantizeLinear" for node in engine._model.graph.node):
            time.sleep(_gpu.SETTINGS.get("int8_delay_s", 0))
        pixels, *outputs = (
            _gpu.device_memory(self._addresses[name])
            .view(nptype(engine.get_tensor_dtype(name)))
            .reshape(engine.get_tensor_shape(name))
            for name in engine._types
        )
        for target, values in zip(outputs, self._session.run(pixels[0]), strict=True):
            target[0] = values
