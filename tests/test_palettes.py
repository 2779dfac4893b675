import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from greensward import GreenswardError
from greensward.formats.colors import linear_to_srgb, parse_hex, srgb_to_linear, to_hex
from greensward.formats.palettes import parse_palette, read_palette

# The sRGB levels (255, 128, 0) and (10, 64, 192).
LINEAR = [(1, 0.2158605, 0), (0.0030353, 0.0512695, 0.5271151)]


def read(folder, content):
    path = folder / "palette.gpl"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_palette(path)


def adobe(*swatches):
    """A group of swatches, each a color model and its numbers."""
    name = struct.pack(">H", 3) + "Aé\0".encode("utf-16-be")
    blocks = [
        (1, name + model + struct.pack(f">{len(values)}fH", *values, 2))
        for model, *values in swatches
    ]
    blocks = [(0xC001, name), *blocks, (0xC002, b"")]
    body = b"".join(struct.pack(">HI", kind, len(block)) + block for kind, block in blocks)
    return b"ASEF" + struct.pack(">HHI", 1, 0, len(blocks)) + body


def aseprite(kind, chunk):
    chunks = struct.pack("<IH16x", 22, 0x2007) + struct.pack("<IH", len(chunk) + 6, kind) + chunk
    frame = struct.pack("<IHHH2xI", len(chunks) + 16, 0xF1FA, 2, 100, 2) + chunks
    return struct.pack("<IHH120x", len(frame) + 128, 0xA5E0, 1) + frame


ENTRIES = bytes([0, 0, 9, 9, 9, 0, 1, 0, 255, 128, 0, 255, 1, 0, 65, 0, 0, 10, 64, 192, 255])
BINARY = {
    "adobe": adobe((b"RGB ", 1, 128 / 255, 0), (b"CMYK", 245 / 255, 191 / 255, 63 / 255, 0)),
    "aseprite": aseprite(0x2019, struct.pack("<III8x", 3, 0, 2) + ENTRIES),
    "old aseprite": aseprite(4, bytes([1, 0, 0, 2, 255, 128, 0, 10, 64, 192])),
    "riff": b"RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\3\2\0" + bytes([255, 128, 0, 0, 10, 64, 192, 0]),
}


def test_srgb_curve():
    assert srgb_to_linear(0.5) == pytest.approx(0.2140411)
    np.testing.assert_allclose(linear_to_srgb([0.001, 0.18, 1]), [0.01292, 0.4613561, 1], 1e-6)


def test_hex_colors():
    assert parse_hex("#FF8000") == pytest.approx(LINEAR[0])
    assert parse_hex("#f80") == parse_hex("ff8800")
    assert to_hex(LINEAR[1]) == "#0a40c0"
    assert to_hex((7, -1, 0.2158605, 1)) == "#ff0080"
    with pytest.raises(GreenswardError, match="six hex digits"):
        parse_hex("#ff800")


@pytest.mark.parametrize(
    "content",
    [
        "GIMP Palette\nName: 1 2 3\nColumns: 2\n#\n255 128   0\tOrange 2\n 10  64 192\tBlue",
        "\ufeffGIMP Palette\r\n#Palette Name: x\r\n\r\n255\t128\t0\tff8000\r\n10\t64\t192\r\n",
        "GIMP Palette\rName: Été\r255 128 0 Doré\r10 64 192 #0a40c0\r".encode("latin-1"),
        "GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n255 128 0 255 A\n10 64 192 255 B\n",
        "ff8000\r\n0a40c0\r\n",
        "\ufeff#FF8000 \n\n\t#0A40C0",
        "# Sunset colors\n; by me\n0xff8000 # orange\n0a40c0 // blue\n",
        "#ff8000, #0a40c0\n",
        "JASC-PAL\r\n0100\r\n2\r\n255 128 0\r\n10 64 192\r\n",
        "JASC-PAL\n0100\n3\n0 0 0 0\n255 128 0 255\n10 64 192 255",
        ";paint.net Palette File\r\n;Colors: 2\r\nFFff8000\r\n800a40c0\r\n",
        pytest.param("; paint.net\nFFFF8000\nFF0A40C0\n" + "FFFFFFFF\n" * 94, id="padded"),
        "FFFF8000\nFF0A40C0\n",
        "00000000\nff8000ff\n0a40c0ff\n",
        "#ff800080\n#0a40c0\n",
        *(pytest.param(content, id=name) for name, content in BINARY.items()),
    ],
)
def test_palettes_as_people_save_them(tmp_path, content):
    np.testing.assert_allclose(read(tmp_path, content), LINEAR, atol=1e-7)


def test_adobe_swatches_in_lab_and_gray(tmp_path):
    """The Lab of sRGB's red under D50 is from the CSS color specification."""
    colors = read(tmp_path, adobe((b"LAB ", 0.5429, 80.81, 69.89), (b"Gray", 0.5)))
    np.testing.assert_allclose(colors, [(1, 0, 0), (0.21404,) * 3], atol=2e-3)


@pytest.mark.parametrize(("mode", "side"), [("RGB", 1), ("P", 8), ("RGBA", 32)])
def test_a_png_strip_gives_each_swatch_once(tmp_path, mode, side):
    swatches = [(255, 128, 0, 255), (10, 64, 192, 255)] + [(0, 0, 0, 0)] * (mode == "RGBA")
    strip = Image.fromarray(np.array([swatches], np.uint8).repeat(side, 0).repeat(side, 1))
    (strip.convert("RGB").quantize() if mode == "P" else strip.convert(mode)).save(
        tmp_path / "a.png"
    )
    np.testing.assert_allclose(read_palette(tmp_path / "a.png"), LINEAR, atol=1e-7)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("GIMP Palette\nName: None\n", "no colors"),
        ("GIMP Palette\n\n0 0 256\n", "line 3.*0 to 255"),
        ("GIMP Palette\n1 2 3\n4 5\n", "line 3"),
        ("GIMP Palette\n1 2 3.5\n", "line 2"),
        ("ff8000\n#0a40cg\n", "line 2.*six hex"),
        ("ff8000\nff0a40c0\n", "line 2.*first or last"),
        ("JASC-PAL\n0100\n3\n1 2 3\n", "has 1 colors.*truncated"),
        *(pytest.param(data[:-9], "truncated", id=name) for name, data in BINARY.items()),
        ("255 128 100\n", "line 1.*GIMP Palette"),
        ("ff8000\n".encode("utf-16"), "UTF-8"),
        pytest.param("ff8000\n" * 257, "257 colors and the limit is 256", id="many"),
        pytest.param(" " * 1_000_001, "limit is 1,000,000", id="large"),
    ],
)
def test_bad_palettes(tmp_path, content, cause):
    with pytest.raises(GreenswardError, match=f"palette.gpl: .*{cause}"):
        read(tmp_path, content)


def test_256_colors_are_allowed():
    assert parse_palette("ffffff\n" * 256) == [(1, 1, 1)] * 256


LINES = st.sampled_from(["GIMP Palette", "1 2 3", "999 0 0", "Channels: RGBA", "#abcdef", "#"])


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(LINES | st.text(max_size=12), max_size=5).map("\n".join))
def test_any_text_gives_colors_or_one_line(text):
    try:
        colors = np.array(parse_palette(text))
    except GreenswardError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert 0 <= colors.min() <= colors.max() <= 1
