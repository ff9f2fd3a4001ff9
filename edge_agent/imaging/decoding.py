"""Bytes to upright pixels. Training, export, the agent and the bench all come through here."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from edge_agent.api import PixelFormat, Size
from edge_agent.errors import BadFrameError, FrameTooLargeError
from edge_agent.frames import Frame, Pixels
from edge_agent.imaging.geometry import Placement
from edge_agent.imaging.jpeg import decode_jpeg

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Pillow's own size warning, and its notes on odd EXIF. Catching them around each call is not safe in threads.
warnings.filterwarnings("ignore", module=r"PIL\.(Image|TiffImagePlugin|JpegImagePlugin)$")

MAX_PIXELS = 64_000_000
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "HEIF")
_UPRIGHT: dict[int, Callable[[Pixels], Pixels]] = {
    2: lambda pixels: pixels[:, ::-1],
    3: lambda pixels: pixels[::-1, ::-1],
    4: lambda pixels: pixels[::-1],
    5: lambda pixels: pixels.swapaxes(0, 1),
    6: lambda pixels: pixels.swapaxes(0, 1)[:, ::-1],
    7: lambda pixels: pixels.swapaxes(0, 1)[::-1, ::-1],
    8: lambda pixels: pixels.swapaxes(0, 1)[::-1],
}
# Rows per frame row, bytes per pixel in a row, and OpenCV's conversion to BGR.
_RAW_LAYOUTS: dict[PixelFormat, tuple[float, int, int | None]] = {
    "bgr": (1, 3, None),
    "rgb": (1, 3, cv2.COLOR_RGB2BGR),
    "bgra": (1, 4, cv2.COLOR_BGRA2BGR),
    "rgba": (1, 4, cv2.COLOR_RGBA2BGR),
    "gray": (1, 1, cv2.COLOR_GRAY2BGR),
    "yuyv": (1, 2, cv2.COLOR_YUV2BGR_YUYV),
    "uyvy": (1, 2, cv2.COLOR_YUV2BGR_UYVY),
    "nv12": (1.5, 1, cv2.COLOR_YUV2BGR_NV12),
    "i420": (1.5, 1, cv2.COLOR_YUV2BGR_I420),
}


@dataclass(frozen=True)
class Picture:
    """An upright picture. `pixels` may be a reduced copy; `size` is the size as sent."""

    pixels: Pixels
    size: Size

    @classmethod
    def of(cls, pixels: Pixels) -> "Picture":
        return cls(pixels, Size(pixels.shape[1], pixels.shape[0]))


@dataclass(frozen=True)
class _Header:
    decoder: Literal["libjpeg", "pillow", "opencv"]
    stored: Size
    orientation: int

    @property
    def upright(self) -> Size:
        return Size(*self.stored[::-1]) if self.orientation in (5, 6, 7, 8) else self.stored


def image_size(path: Path) -> Size:
    """The upright size, from the header alone."""
    return _read_header(path).upright


def decode(data: bytes, needed_for: Size | None = None, stretch: bool = False) -> Picture:
    """Decode an image file. A JPEG is decoded at the smallest scale that fills `needed_for`."""
    if not data:
        raise BadFrameError("The image is empty.")
    header = _read_header(io.BytesIO(data))
    if header.decoder == "libjpeg":
        needed = Placement.of(header.upright, needed_for or header.upright, stretch).content
        return Picture(_decode_jpeg(data, header, needed), header.upright)
    if header.decoder == "pillow":
        with _opened(io.BytesIO(data)) as image:
            return Picture.of(np.asarray(cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR), np.uint8))
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    if pixels is None:
        raise BadFrameError("The image is cut off or damaged.")
    return Picture.of(_in_eight_bits(pixels))


def of_frame(frame: Frame, needed_for: Size | None = None, stretch: bool = False) -> Picture:
    return from_raw(frame.data, *frame.raw) if frame.raw else decode(bytes(frame.data), needed_for, stretch)


def read(path: Path, needed_for: Size | None = None, stretch: bool = False) -> Picture:
    try:
        return decode(path.read_bytes(), needed_for, stretch)
    except BadFrameError as error:
        raise BadFrameError(f"{path}: {error}") from error


def from_raw(data: bytes | memoryview, size: Size, pixel_format: PixelFormat) -> Picture:
    """Wrap tightly packed 8-bit pixels."""
    _check_size(size)
    rows, depth, conversion = _RAW_LAYOUTS[pixel_format]
    if (depth == 2 and size.width % 2) or (rows != 1 and (size.width % 2 or size.height % 2)):
        raise BadFrameError(f"{pixel_format} shares colour between pixels, so {size} must be even.")
    shape = (int(size.height * rows), size.width, depth)
    if len(data) != (expected := shape[0] * shape[1] * depth):
        raise BadFrameError(f"{size} in {pixel_format} is {expected} bytes, but {len(data)} came.")
    packed = np.frombuffer(data, np.uint8).reshape(shape)
    pixels = packed if conversion is None else cv2.cvtColor(packed, conversion)
    return Picture.of(np.asarray(pixels, np.uint8))


def _in_eight_bits(pixels: NDArray[Any]) -> Pixels:
    if pixels.dtype == np.uint8:
        return pixels
    if pixels.dtype != np.uint16:
        raise BadFrameError(f"The image's values are {pixels.dtype}, which have no fixed white. Send 8 or 16 bits.")
    if 0 < (brightest := pixels.max()) < 1 << 12:  # it would read as black, and so as clean ground
        raise BadFrameError(
            f"The 16-bit image's brightest value is {brightest}, as if it held 10 or 12 bits. Scale it to 0-65535."
        )
    return (pixels >> 8).astype(np.uint8)


def _check_size(size: Size) -> None:
    if size.width * size.height > MAX_PIXELS:
        raise FrameTooLargeError(f"The image is {size}; the limit is {MAX_PIXELS:,} pixels.")


def _read_header(source: Path | io.BytesIO) -> _Header:
    with _opened(source) as image:
        stored = Size(*image.size)
        _check_size(stored)
        # Pillow reports a TIFF's size upright, and would decode a PNG to look for late EXIF.
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1) if "exif" in image.info else 1
        if image.format in ("JPEG", "MPO"):
            return _Header("libjpeg", stored, orientation)
        # OpenCV leaves the strips of an 8-bit TIFF black when it cannot decode them.
        is_8_bit_tiff = image.format == "TIFF" and np.max(image.getexif().get(ExifTags.Base.BitsPerSample, 1)) <= 8
        return _Header("pillow" if is_8_bit_tiff or image.format == "HEIF" else "opencv", stored, orientation)


@contextmanager
def _opened(source: Path | io.BytesIO) -> Iterator[Image.Image]:
    try:
        with Image.open(source, formats=_FORMATS) as image:
            yield image
    except Image.DecompressionBombError as error:
        raise FrameTooLargeError(f"The image is past the limit of {MAX_PIXELS:,} pixels.") from error
    except UnidentifiedImageError as error:
        raise BadFrameError("This is not a JPEG, PNG, BMP, TIFF, WebP or HEIC image.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:  # the last two are libheif's
        raise BadFrameError(f"The image cannot be read, as if cut off or damaged: {error}") from error


def _decode_jpeg(data: bytes, header: _Header, needed: Size) -> Pixels:
    spare = min(header.upright.width / needed.width, header.upright.height / needed.height)
    # libjpeg-turbo has other scales too, but SIMD code only for these.
    reduction = next((factor for factor in (8, 4, 2) if factor <= spare), 1)
    pixels = decode_jpeg(data, Size(*(-(-side // reduction) for side in header.stored)))
    turn = _UPRIGHT.get(header.orientation)
    return np.ascontiguousarray(turn(pixels)) if turn else pixels
