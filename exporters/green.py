"""Writes the bundle of the `green` model, which the package ships: python -m exporters.green edge_agent/green

Its graph is the colour index ExG - ExR, which is above 0 on leaves and below it on soil and straw.
"""

import json
import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from edge_agent.api import Accuracy, InputShape, Size
from edge_agent.bundles.manifest import CHECK_IMAGE, MANIFEST, Manifest, Source, Variant
from edge_agent.bundles.selfcheck import fingerprint, plants_in
from edge_agent.frames import encode_jpeg
from edge_agent.imaging.geometry import Floats
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.heads.green_patches import GreenPatches
from edge_agent.inference.pipeline import Pipeline
from edge_agent.inference.runtimes import load_runtime
from edge_agent.scenes import make_scene
from edge_agent.support.files import sha256, staged

_INPUT = Size(640, 384)
_CELL = 2  # pixels a side. A JPEG holds colour no finer
COLOUR_INDEX = (-1, 3, -2.4)  # of blue, green and red: ExG is 2g - r - b, and ExR is 1.4r - g
_GAIN = 10  # which puts the index on the scale of a logit
_DARK = 30  # added to the brightness, or noise in the shadows would be green
_CLASSES = ["weed"]


def _graph() -> onnx.ModelProto:
    def cell_mean(weights: tuple[float, ...]) -> Floats:
        return np.tile(np.reshape(weights, (1, 3, 1, 1)) / _CELL**2, (_CELL, _CELL)).astype(np.float32)

    constants = {
        "index": _GAIN * cell_mean(COLOUR_INDEX),
        "sum": cell_mean((1, 1, 1)),
        "dark": np.array([_DARK], np.float32),
    }
    nodes = [
        helper.make_node("Cast", ["pixels"], ["values"], to=TensorProto.FLOAT),
        helper.make_node("Transpose", ["values"], ["planes"], perm=[0, 3, 1, 2]),
        helper.make_node("Conv", ["planes", "index"], ["excess"], strides=[_CELL, _CELL]),
        helper.make_node("Conv", ["planes", "sum", "dark"], ["brightness"], strides=[_CELL, _CELL]),
        helper.make_node("Div", ["excess", "brightness"], ["greenness"]),
    ]
    width, height = _INPUT
    graph = helper.make_graph(
        nodes,
        "green",
        [helper.make_tensor_value_info("pixels", TensorProto.UINT8, [1, height, width, 3])],
        [helper.make_tensor_value_info("greenness", TensorProto.FLOAT, [1, 1, height // _CELL, width // _CELL])],
        [numpy_helper.from_array(values, name) for name, values in constants.items()],
    )
    return helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])


def write_green(out: Path) -> None:
    variant = Variant(
        runtime="onnx",
        precision="fp32",
        model="model-fp32.onnx",
        expected="expected-onnx-fp32.json",
        expected_plants="plants-onnx-fp32.json",
        # It is its own source, so nothing was compared.
        accuracy=Accuracy(
            against="source", measured_with="onnx", images=0, source_score=None, score=None, output_error=0
        ),
    )
    image = encode_jpeg(make_scene(0, _INPUT).pixels, quality=70)
    with staged(out) as draft:
        draft.mkdir()
        onnx.save(_graph(), model := draft / variant.model)
        pipeline = Pipeline(load_runtime("onnx", model), ModelInput(_INPUT), GreenPatches(), _CLASSES)
        (draft / CHECK_IMAGE).write_bytes(image)
        (draft / variant.expected).write_text(json.dumps(fingerprint(pipeline, image)))
        (draft / str(variant.expected_plants)).write_text(json.dumps(plants_in(pipeline, image)))
        manifest = Manifest(
            task="detect",
            head="green_patches",
            name="green",
            classes=_CLASSES,
            crops=[],
            input=InputShape(**_INPUT._asdict()),
            source=Source(file=model.name, sha256=sha256(model)),
            variants=[variant],
            files={file.name: sha256(file) for file in sorted(draft.iterdir())},
        )
        (draft / MANIFEST).write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_green(Path(sys.argv[1]))
