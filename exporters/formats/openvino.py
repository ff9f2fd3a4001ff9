"""OpenVINO IR, with INT8 by NNCF."""

import logging
from pathlib import Path

import numpy as np
import openvino
from openvino import opset13

from edge_agent.errors import needs_extra
from edge_agent.inference.runtimes.openvino import shared_core
from exporters.formats import Job
from exporters.rewrites import PARTIAL_SUM


def write(job: Job) -> Path:
    model = shared_core().read_model(job.graph.SerializeToString())
    _fuse_silu(model)
    if job.precision == "int8":
        model = _quantise(model, job)
    path = job.folder / f"model-{job.precision}.xml"
    try:
        openvino.save_model(model, path, compress_to_fp16=job.precision == "fp16")
    except RuntimeError as error:
        raise OSError(f"OpenVINO could not write {path.name}; is the disk full? ({error})") from error
    return path


def _fuse_silu(model: openvino.Model) -> None:
    """ONNX spells SiLU as Sigmoid and Mul. Quantised apart, they no longer fuse into the convolution."""
    for sigmoid in model.get_ordered_ops():
        if sigmoid.get_type_name() == "Sigmoid":
            source = sigmoid.input_value(0)
            for reader in sigmoid.output(0).get_target_inputs():
                product = reader.get_node()
                if product.get_type_name() == "Multiply" and source in product.input_values():
                    swish = opset13.swish(source, name=product.get_friendly_name())
                    product.output(0).replace(swish.output(0))


def _quantise(model: openvino.Model, job: Job) -> openvino.Model:
    with needs_extra("export"):
        import nncf

    nncf.set_log_level(logging.ERROR)
    logging.getLogger("torch.utils.cpp_extension").disabled = True  # NNCF imports it, and it warns of no CUDA
    # A convolution becomes several nodes here, each named with its ONNX name in front.
    names = [node.get_friendly_name() for node in model.get_ops()]
    scope = getattr(nncf, "Scope", None) or nncf.IgnoredScope  # its name in 3.4, the last NNCF for Python 3.10
    quantised: openvino.Model = nncf.quantize(
        model,
        nncf.Dataset(job.calibration, lambda frame: frame[np.newaxis]),
        preset=nncf.QuantizationPreset.MIXED,  # SiLU's output is lopsided
        subset_size=len(job.calibration),
        ignored_scope=scope(
            # A sum is rounded once, when it is whole.
            names=[name for name in names if name.startswith(tuple(job.float_nodes)) or PARTIAL_SUM in name],
            types=["MatMul", "Softmax"],
            validate=False,
        ),
        # 8-bit weights overflow on x86 CPUs without VNNI, and the device may be one.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    return quantised
