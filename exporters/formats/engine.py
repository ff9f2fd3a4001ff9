"""The ONNX graph that TensorRT builds an engine from. Its precision is in the graph, as TensorRT 11 requires."""

from pathlib import Path

import onnx

from edge_agent.inference.graph_precision import in_fp16
from exporters.formats import Job
from exporters.formats import onnx as onnx_format
from exporters.graph import PLANES
from exporters.onnx_int8 import quantised


def write(job: Job) -> Path:
    if job.precision == "fp16":
        return onnx_format.write(job)  # the very same graph, so a bundle with both holds one file
    graph = quantised(
        job,
        # Pixels are never negative, so symmetric INT8 would drop one of their eight bits.
        also_float=[node.name for node in job.graph.graph.node if PLANES in node.input],
        op_types_to_quantize=["Conv"],
        activations="QInt8",
        # What TensorRT asks for: zero points of 0, float biases and weights, and only the inputs of a
        # convolution quantised, so that it fuses with its activation.
        extra_options={
            "ActivationSymmetric": True,
            "WeightSymmetric": True,
            "QuantizeBias": False,
            "AddQDQPairToWeight": True,
            "OpTypesToExcludeOutputQuantization": ["Conv"],
        },
    )
    path = job.folder / "model-int8.engine.onnx"
    onnx.save(in_fp16(graph), path)
    return path
