"""Decodes a JPEG only if it is whole.

Left to itself, libjpeg paints a missing part grey, which would read as clean ground. In strict mode it stops at its
first warning, and cameras cause harmless ones. Those are mended in the bytes, so that none can hide a later one.
"""

import math
import re
import struct
from collections.abc import Iterator

import numpy as np
import simplejpeg

from edge_agent.api import Size
from edge_agent.errors import BadFrameError
from edge_agent.frames import Pixels

_JFIF, _RESTART_INTERVAL, _SCAN = 0xE0, 0xDD, 0xDA
_SEQUENTIAL_FRAMES = (0xC0, 0xC1)
_START, _END = b"\xff\xd8", b"\xff\xd9"
_SEGMENT = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_ZEROS = bytes(32)  # coded pixels hardly ever hold as many in a row
_ZERO_RUN = re.compile(_ZEROS + rb"\0*")
_FILLER_IN_SCAN = re.compile("extraneous bytes before marker 0xd[0-79]")

Segments = list[tuple[int, bytes]]  # each one's marker and content


def decode_jpeg(data: bytes, at_least: Size) -> Pixels:
    def decompress(jpeg: bytes, strict: bool = True) -> Pixels:
        width, height = at_least
        return np.asarray(simplejpeg.decode_jpeg(jpeg, "BGR", min_width=width, min_height=height, strict=strict))

    try:
        return decompress(data)
    except ValueError:
        pass
    try:
        segments, scan = _split(data)
        # Zeros that were padding are not missed. Zeros that stood in for lost pixels are, and libjpeg says so.
        scan = _ZERO_RUN.sub(_shortened_padding, scan)
        mended = b"".join([_START, *_mended(segments), scan])
        try:
            return decompress(mended)
        except ValueError as warning:
            if not (_FILLER_IN_SCAN.search(str(warning)) and _has_every_part(segments, scan, str(warning))):
                raise
            return decompress(mended, strict=False)
    except (ValueError, struct.error) as error:
        raise BadFrameError(f"The JPEG is cut off or damaged: {error}") from error


def _split(data: bytes) -> tuple[Segments, bytes]:
    """The header's segments, without the filler between them, and all that follows."""
    segments, position = [], len(_START)
    while found := _SEGMENT.search(data, position):
        position = found.start(2) + max(2, int.from_bytes(found[2], "big"))
        segments.append((found[1][0], data[found.end() : position]))
        if found[1][0] == _SCAN:
            image, end, _ = data[position:].partition(_END)
            return segments, image + end
    raise ValueError("it ends before its pixels begin")


def _mended(segments: Segments) -> Iterator[bytes]:
    is_sequential = any(marker in _SEQUENTIAL_FRAMES for marker, _ in segments)
    for marker, content in segments:
        if marker == _JFIF and content.startswith(b"JFIF\0"):
            content = b"JFIF\0\1" + content[6:]  # the only version that there is
        elif marker == _SCAN and is_sequential:
            content = content[:-3] + b"\0\x3f\0"  # fields that only a progressive JPEG uses
        yield struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content


def _shortened_padding(zeros: re.Match[bytes]) -> bytes:
    following = zeros.string[zeros.end() : zeros.end() + 2]
    return bytes(2) if following == _END or _RESTART.match(following) else zeros[0]


def _has_every_part(segments: Segments, scan: bytes, warning: str) -> bool:
    """Whether a scan in which libjpeg skipped filler is whole. Many webcams pad each restart interval."""
    if _ZEROS in scan or not scan.endswith(_END):
        return False
    if warning.endswith("0xd9"):  # every pixel was decoded before it came
        return True
    header = dict(segments)
    frame = next((header[marker] for marker in _SEQUENTIAL_FRAMES if marker in header), None)
    (interval,) = struct.unpack(">H", header.get(_RESTART_INTERVAL, bytes(2)))
    if not frame or not interval:
        return False
    _, height, width, channels = struct.unpack_from(">BHHB", frame)
    across, down = divmod(frame[7], 16) if channels > 1 else (1, 1)  # the blocks of luma in a coded unit
    units = math.ceil(width / (8 * across)) * math.ceil(height / (8 * down))
    return len(_RESTART.findall(scan)) == math.ceil(units / interval) - 1
