"""TensorRT, on the GPU."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge_agent.errors import ModelError
from edge_agent.inference.graph_precision import load_graph
from edge_agent.inference.tensorrt import CPU_HINT, Buffer, open_gpu

_OLDEST_TENSORRT = (10, 3)


class Session:
    """An engine with its buffers, built first if it is not in the cache."""

    def __init__(self, model: Path, threads: int) -> None:
        self._gpu = open_gpu()  # first: with no driver, TensorRT crashes the process
        try:
            import tensorrt as trt
        except ImportError as error:
            raise ModelError(
                f"TensorRT cannot be imported ({error}). On a Jetson, deploy/install.sh sets it up. {CPU_HINT}"
            ) from error
        if tuple(map(int, trt.__version__.split(".")[:2])) < _OLDEST_TENSORRT:  # it lacks what the builder imports
            raise ModelError(f"TensorRT {trt.__version__} is too old. Install JetPack 6.1 or later, which has 10.3.")
        from edge_agent.inference.tensorrt.builder import LOG, load_engine

        self._log, self._runtime = LOG, trt.Runtime(LOG)
        self._engine = load_engine(self._runtime, model, self._gpu.name)
        self._context = self._engine.create_execution_context()
        if self._context is None:
            raise ModelError(f"TensorRT could not start the engine: {LOG.take()}")

        def bind(name: str) -> Buffer:
            shape, dtype = tuple(self._engine.get_tensor_shape(name)), trt.nptype(self._engine.get_tensor_dtype(name))
            buffer = self._gpu.allocate(shape, dtype)
            if not self._context.set_tensor_address(name, buffer.address):
                raise ModelError(f"TensorRT refused the buffer for {name}: {LOG.take()}")
            return buffer

        graph = load_graph(model).graph  # an engine need not list its outputs in the graph's order
        self._input, self._outputs = bind(graph.input[0].name), [bind(output.name) for output in graph.output]
        self._enqueue()  # the first run sets things up in ways that cannot be captured
        self._gpu.wait()
        self._launch = self._gpu.record(self._enqueue)

    def run(self, pixels: NDArray[np.uint8]) -> list[NDArray[np.float32]]:
        self._input.host[0] = pixels
        with self._gpu.on_this_thread():
            self._launch()
            self._gpu.wait()
        return [output.host[0] for output in self._outputs]

    def _enqueue(self) -> None:
        self._gpu.upload(self._input)
        if not self._context.execute_async_v3(self._gpu.stream):
            raise ModelError(f"TensorRT failed to run the engine: {self._log.take()}")
        for output in self._outputs:
            self._gpu.download(output)
