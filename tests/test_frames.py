import io
import re
import struct
from contextlib import suppress

import cv2
import numpy as np
import pytest
import simplejpeg
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from edge_agent import frames
from edge_agent.api import Size
from edge_agent.errors import BadFrameError, FrameTooLargeError
from edge_agent.imaging import decoding
from edge_agent.imaging.geometry import input_size_for
from edge_agent.imaging.model_input import ModelInput
from tests.helpers import JPEG, SCENE

INPUT = ModelInput(Size(640, 384))
PICTURE = Image.fromarray(SCENE.pixels[..., ::-1])
CLEAN, _ = INPUT.from_picture(decoding.Picture.of(SCENE.pixels))


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def assert_same_input(canvas, expected=CLEAN):
    assert np.abs(canvas.astype(int) - expected).mean() < 2.5


def test_a_jpeg_is_decoded_at_half_size_but_keeps_its_size():
    frame = decoding.decode(JPEG, INPUT.size)
    assert (frame.pixels.shape, frame.size) == ((360, 640, 3), (1280, 720))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation(kind, orientation, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = orientation
    (tmp_path / "image").write_bytes(
        data := saved(PICTURE.resize((320, 180)), kind, exif=exif, quality=95)
        if kind != "TIFF"
        else saved(PICTURE.resize((320, 180)), kind, exif=exif)
    )
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    small = ModelInput(Size(160, 160))
    canvas, placement = small.from_bytes(data)
    assert placement.frame == upright.size == decoding.image_size(tmp_path / "image")
    assert_same_input(canvas, small.from_picture(decoding.Picture.of(np.asarray(upright)[..., ::-1].copy()))[0])


def without_huffman_tables(jpeg):
    while (start := jpeg.find(b"\xff\xc4", 0, jpeg.index(b"\xff\xda"))) > 0:
        jpeg = jpeg[:start] + jpeg[start + 2 + struct.unpack_from(">H", jpeg, start + 2)[0] :]
    return jpeg


@pytest.mark.parametrize(
    "encode",
    [
        pytest.param(lambda: saved(PICTURE, "JPEG", progressive=True, quality=92), id="progressive"),
        pytest.param(lambda: saved(PICTURE.convert("CMYK"), "JPEG", quality=92), id="cmyk"),
        pytest.param(lambda: JPEG + bytes(4096), id="padded"),
        pytest.param(lambda: JPEG[:-2] + bytes(40) + JPEG[-2:], id="filler before the end marker"),
        pytest.param(lambda: without_huffman_tables(JPEG), id="mjpeg"),
        pytest.param(lambda: saved(PICTURE.convert("RGBA"), "PNG", compress_level=1), id="alpha"),
        pytest.param(lambda: saved(PICTURE.quantize(dither=Image.Dither.NONE), "PNG"), id="palette"),
        pytest.param(lambda: cv2.imencode(".png", SCENE.pixels.astype(np.uint16) * 257)[1].tobytes(), id="png16"),
        pytest.param(lambda: cv2.imencode(".tif", SCENE.pixels.astype(np.uint16) * 257)[1].tobytes(), id="tiff16"),
        pytest.param(lambda: saved(PICTURE, "BMP"), id="bmp"),
        pytest.param(lambda: saved(PICTURE, "WEBP", quality=95, method=0), id="webp"),
    ],
)
def test_encodings_give_the_clean_input(encode):
    assert_same_input(INPUT.from_bytes(encode())[0])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"<html>hello</html>", "not a JPEG", id="text"),
        pytest.param(JPEG[: len(JPEG) // 2], "cut off", id="half"),
        pytest.param(JPEG[: len(JPEG) // 2] + b"\xff\xd9", "cut off", id="half with an end marker"),
        pytest.param(JPEG[: len(JPEG) // 2] + bytes(len(JPEG)), "cut off", id="half in a zeroed buffer"),
        pytest.param(saved(PICTURE, "PNG", compress_level=1)[:50_000], "cut off", id="half a png"),
        pytest.param(cv2.imencode(".png", np.full((9, 9, 3), 4095, np.uint16))[1].tobytes(), "12 bits", id="12 in 16"),
        pytest.param(saved(Image.new("F", (9, 9), 0.5), "TIFF"), "float32|damaged", id="floats"),
    ],
)
def test_half_a_picture_is_refused(data, cause):
    with pytest.raises(BadFrameError, match=cause):
        decoding.decode(data, INPUT.size)


def with_filler_between_segments(jpeg):
    return jpeg.replace(b"\xff\xdb", b"\0\0filler\xff\xdb", 1)


def with_jfif_2(jpeg):
    return jpeg.replace(b"JFIF\0\1", b"JFIF\0\2", 1)


def with_odd_scan_fields(jpeg):
    at = jpeg.index(b"\xff\xda") + 11
    return jpeg[:at] + bytes(3) + jpeg[at + 3 :]


def with_zeros_before_the_end(jpeg):
    return jpeg[:-2] + bytes(5000) + jpeg[-2:]


def with_filler_before_the_end(jpeg):
    return jpeg[:-2] + b"filler" * 9 + jpeg[-2:]


def with_filler_before_restarts(jpeg):
    return re.sub(rb"(?=\xff[\xd0-\xd7])", b"twelve bytes", jpeg)


def with_zeroed_middle(data):
    start, length = len(data) // 3, len(data) // 6
    return data[:start] + bytes(length) + data[start + length :]


WITH_RESTARTS = saved(PICTURE.resize((330, 190)), "JPEG", restart_marker_blocks=5)
QUIRKS = [
    with_filler_between_segments,
    with_jfif_2,
    with_odd_scan_fields,
    with_zeros_before_the_end,
    with_filler_before_the_end,
    with_filler_before_restarts,
]


@pytest.mark.parametrize("quirk", QUIRKS)
def test_a_cameras_quirk_changes_no_pixel(quirk):
    with pytest.raises(ValueError, match=r"extraneous|JFIF|SOS"):
        simplejpeg.decode_jpeg(quirk(WITH_RESTARTS))
    assert np.array_equal(decoding.decode(quirk(WITH_RESTARTS)).pixels, decoding.decode(WITH_RESTARTS).pixels)


@pytest.mark.parametrize("whole", [JPEG, WITH_RESTARTS], ids=["plain", "restarts"])
@pytest.mark.parametrize("quirk", QUIRKS)
@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda jpeg: jpeg[: len(jpeg) // 2] + jpeg[-2:], id="cut"),
        pytest.param(lambda jpeg: jpeg[: len(jpeg) // 2] + bytes(len(jpeg)) + jpeg[-2:], id="cut, in zeros"),
        with_zeroed_middle,
    ],
)
def test_a_quirk_hides_no_damage(whole, quirk, damage):
    with pytest.raises(BadFrameError, match="cut off or damaged"):
        decoding.decode(quirk(damage(whole)), INPUT.size)


@pytest.mark.parametrize(
    "encode",
    [
        *(
            pytest.param(lambda name=name: saved(PICTURE, "TIFF", compression=name), id=name)
            for name in ("tiff_lzw", "tiff_adobe_deflate", "packbits", "jpeg")
        ),
        pytest.param(lambda: cv2.imencode(".tif", SCENE.pixels.astype(np.uint16) * 257)[1].tobytes(), id="tiff16"),
        pytest.param(lambda: saved(PICTURE, "JPEG", progressive=True), id="progressive"),
    ],
)
def test_a_zeroed_middle_is_refused(encode):
    assert_same_input(INPUT.from_bytes(whole := encode())[0])
    with pytest.raises(BadFrameError, match="cut off or damaged"):
        decoding.decode(with_zeroed_middle(whole))


def test_a_phones_heic_is_read_upright(tmp_path):
    exif, small = Image.Exif(), PICTURE.resize((160, 90))
    exif[0x0112] = 6
    (tmp_path / "a.heic").write_bytes(data := saved(small, "HEIF", exif=exif.tobytes(), quality=90))
    picture = decoding.decode(data)
    assert picture.size == decoding.image_size(tmp_path / "a.heic") == (90, 160)
    assert_same_input(picture.pixels, np.rot90(np.asarray(small)[..., ::-1], -1))
    with pytest.raises(BadFrameError):
        decoding.decode(data[: len(data) // 2])


THUMBNAIL = PICTURE.resize((160, 90))
WHOLE_FILES = [
    *(saved(THUMBNAIL, kind) for kind in ("JPEG", "PNG", "BMP", "TIFF", "WEBP")),
    saved(THUMBNAIL, "JPEG", progressive=True),
    saved(THUMBNAIL, "TIFF", compression="tiff_lzw"),
]


@pytest.mark.parametrize("whole", WHOLE_FILES, ids=range(len(WHOLE_FILES)))
@given(st.floats(0, 1))
def test_a_file_cut_anywhere_is_refused_or_still_holds_every_pixel(whole, share):
    with suppress(BadFrameError):
        assert np.array_equal(decoding.decode(whole[: int(share * len(whole))]).pixels, decoding.decode(whole).pixels)
    assert decoding.decode(whole).size == THUMBNAIL.size


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_grey_frame_is_three_equal_channels(kind):
    grey = PICTURE.convert("L")
    expected, _ = INPUT.from_picture(decoding.Picture.of(np.asarray(grey.convert("RGB"))))
    assert_same_input(INPUT.from_bytes(saved(grey, kind, quality=92))[0], expected)


@pytest.mark.parametrize("side", [9000, 60_000])
def test_a_small_file_that_declares_a_huge_picture_is_refused(side):
    at = JPEG.index(b"\xff\xc0") + 5
    with pytest.raises(FrameTooLargeError):
        decoding.decode(JPEG[:at] + struct.pack(">HH", side, side) + JPEG[at + 4 :])


@pytest.mark.parametrize(
    ("name", "conversion"),
    [
        ("rgb", cv2.COLOR_BGR2RGB),
        ("bgra", cv2.COLOR_BGR2BGRA),
        ("rgba", cv2.COLOR_BGR2RGBA),
        ("yuyv", cv2.COLOR_BGR2YUV_YUYV),
        ("uyvy", cv2.COLOR_BGR2YUV_UYVY),
        ("i420", cv2.COLOR_BGR2YUV_I420),
    ],
)
def test_raw_formats(name, conversion):
    data = cv2.cvtColor(SCENE.pixels, conversion).tobytes()
    assert_same_input(INPUT.from_picture(decoding.from_raw(data, Size(1280, 720), name))[0])
    with pytest.raises(BadFrameError, match=f"is {len(data)} bytes"):
        decoding.from_raw(data[:-1], Size(1280, 720), name)


def test_the_input_is_shaped_like_the_frame():
    assert input_size_for(Size(1280, 720), 640) == (640, 384)
    assert input_size_for(Size(1752, 1064), 640) == (640, 416)
    assert input_size_for(Size(720, 1280), 640) == (384, 640)


@given(st.integers(1, 1500), st.integers(1, 1500))
def test_any_frame_lands_where_its_placement_says(width, height):
    canvas, placement = INPUT.from_bytes(frames.encode_jpeg(np.full((height, width, 3), 255, np.uint8)))
    rows, columns = np.nonzero(canvas[..., 0] > 200)
    drawn = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    assert placement.to_frame(drawn) == pytest.approx([0, 0, width, height])
    assert placement.to_input(np.array([0, 0, width, height])) == pytest.approx(drawn)
