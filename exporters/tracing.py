"""A checkpoint to the float ONNX graph."""

import io
import warnings
from typing import cast

import onnx
import onnxslim
import torch
from torch import nn

from edge_agent.api import Size
from exporters.graph import OPSET, PLANES, with_pixel_input


def trace(network: nn.Module, size: Size) -> onnx.ModelProto:
    file, outputs = io.BytesIO(), cast(list[str], network.output_names)
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but takes a second, and names nodes after their layers.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 3, size.height, size.width),),
            file,  # type: ignore[arg-type]
            dynamo=False,
            opset_version=OPSET,
            input_names=[PLANES],
            output_names=outputs,
        )
    slim = onnxslim.slim(onnx.load_from_string(file.getvalue()))
    del slim.graph.value_info[:]  # they would go stale with every edit
    return with_pixel_input(slim)
