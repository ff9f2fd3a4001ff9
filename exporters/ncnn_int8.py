"""Rewrites an FP32 NCNN model's convolutions as INT8. NCNN's own tool for this is not in its wheel."""

import io
import math
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import ncnn
import numpy as np

from edge_agent.errors import WeedsightError
from edge_agent.frames import Pixels
from edge_agent.inference.runtimes.ncnn import as_planes

_INT8_TAG = np.uint32(0x000D4B38)
# A layer's line is: type, name, the counts of inputs and outputs, their names, and then key=value.
_OUTPUTS, _SCALES = "0", "8"
_DEQUANTISE, _REQUANTISE = 2, 102
_RANGE_PERCENTILE = 90  # of the frames' largest values, so that one odd frame does not set the scale


def quantise(param: Path, calibration: Sequence[Pixels], kept_in_float: Collection[bytes]) -> None:
    lines = [line.split() for line in param.read_text().splitlines()]
    layers = list(_layers_with_weights(lines, param.with_suffix(".bin").read_bytes()))
    # The first reads pixels, which need all eight bits, and depthwise ones lose much and save little.
    plain = [(line[4], weights) for line, _, weights, _ in layers if line[0] == "Convolution"]
    chosen = [blob for blob, weights in plain[1:] if weights not in kept_in_float]
    scales, parts = _input_scales(param, chosen, calibration), list[bytes]()
    for line, tag, weights, bias in layers:
        if line[4] not in scales:
            parts += [tag, weights, bias]
            continue
        rows = np.frombuffer(weights, np.float32).reshape(int(_settings(line)[_OUTPUTS]), -1)
        row_scales = _scale(np.abs(rows).max(axis=1))
        rounded = np.round(rows * row_scales[:, np.newaxis]).astype(np.int8)
        parts += [
            _INT8_TAG.tobytes(),
            rounded.tobytes(),
            bytes(-rows.size % 4),
            bias,
            row_scales.tobytes(),
            scales[line[4]],
        ]
        # Straight into another INT8 convolution, values stay in INT8.
        parts += [scales.get(line[5], b"")]
        line.append(f"{_SCALES}={_REQUANTISE if line[5] in scales else _DEQUANTISE}")
    param.write_text("".join(" ".join(line) + "\n" for line in lines))
    param.with_suffix(".bin").write_bytes(b"".join(parts))


def _layers_with_weights(lines: list[list[str]], data: bytes) -> Iterator[tuple[list[str], bytes, bytes, bytes]]:
    """Each with its tag, weights and bias, which the file holds in the order of the lines."""
    source = io.BytesIO(data)
    for line in lines:
        if line[0].startswith("Convolution") or line[0] == "InnerProduct":
            settings, (has_bias, count) = _settings(line), ("1", "2") if line[0] == "InnerProduct" else ("5", "6")
            biases = int(settings[_OUTPUTS]) * int(settings.get(has_bias, 0))
            yield line, source.read(4), source.read(4 * int(settings[count])), source.read(4 * biases)
        elif line[0] == "MemoryData":
            yield line, b"", source.read(4 * math.prod(int(field.split("=")[1]) for field in line[5:])), b""
    if source.read():
        raise WeedsightError("This model has layers that NCNN INT8 is not written for. Use fp16.")


def _settings(line: list[str]) -> dict[str, str]:
    return dict(field.split("=") for field in line[6:])


def _scale(largest: np.ndarray) -> np.ndarray:
    return (127 / np.maximum(largest, 1e-6)).astype(np.float32)


def _input_scales(param: Path, blobs: list[str], calibration: Sequence[Pixels]) -> dict[str, bytes]:
    net = ncnn.Net()
    net.load_param(str(param))
    net.load_model(str(param.with_suffix(".bin")))
    ranges = []
    for pixels in calibration:
        with net.create_extractor() as extractor:
            extractor.set_light_mode(False)  # keeps every layer's output
            extractor.input(net.input_names()[0], as_planes(pixels))
            ranges.append([np.abs(np.array(extractor.extract(blob)[1])).max() for blob in blobs])
    return dict(
        zip(blobs, map(np.float32.tobytes, _scale(np.percentile(ranges, _RANGE_PERCENTILE, axis=0))), strict=True)
    )
