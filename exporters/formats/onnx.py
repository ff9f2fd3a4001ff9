"""ONNX, for ONNX Runtime."""

from pathlib import Path

import onnx

from edge_agent.inference.graph_precision import in_fp16
from exporters.formats import Job
from exporters.onnx_int8 import quantised

# The attention's products and softmax are left out: they cost little, and lose much in INT8.
_QUANTISED_OPS = ["Conv", "Relu", "Sigmoid", "Mul", "Add", "Concat", "Slice", "MaxPool", "Resize"]


def write(job: Job) -> Path:
    graph = in_fp16(job.graph) if job.precision == "fp16" else job.graph
    if job.precision == "int8":
        graph = quantised(
            job,
            op_types_to_quantize=_QUANTISED_OPS,
            activations="QUInt8",
            reduce_range=True,  # 8-bit weights overflow on x86 CPUs without VNNI
        )
    path = job.folder / f"model-{job.precision}.onnx"
    onnx.save(graph, path)
    return path
