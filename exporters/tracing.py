"""A checkpoint to the float ONNX graph."""

import io
import warnings

import onnx
import onnxslim
import torch

from edge_agent.geometry import Size
from exporters.graph import OPSET, PLANES, with_pixel_input
from exporters.network import DeviceNetwork
from exporters.yolo import DetectionModel


def trace(model: DetectionModel, size: Size) -> onnx.ModelProto:
    network, file = DeviceNetwork(model).eval(), io.BytesIO()
    outputs = [f"{kind}{level}" for level in range(network.head.nl) for kind in ("classes", "edges")]
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but takes a second, and names nodes after their layers.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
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
