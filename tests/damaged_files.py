"""Any bytes as a file for one of our readers, for the tests and for tools/fuzz.py.

The first byte picks the file's name. What follows a separator goes into the file beside it.
"""

import gzip
import os
import re
import tempfile
import warnings
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image
from test_geotiff_files import (
    LZW,
    NO_DATA,
    WEB_MERCATOR,
    WORLD,
    ZSTD,
    add_page,
    compressed,
    predicted,
    tiled,
)
from test_heightmap_files import GRID, geotiff, hills, levels, meters
from test_palettes import BINARY as SWATCHES
from test_survey_archives import zipped
from test_survey_files import BINARY, STORED, packed_png, points

from greensward.core.errors import GreenswardError, collected_warnings
from greensward.formats.heightmaps import read_heightmap
from greensward.formats.palettes import read_palette
from greensward.formats.recipes import read_recipe

SEPARATOR = b"<beside>"
NAMES = [
    ("a.asc", "a.prj"),
    ("a.xyz", "a.prj"),
    ("a.bil", "a.hdr"),
    ("a.flt", "a.hdr"),
    ("a.tif", "a.tfw"),
    ("a.png", "a.png.aux.xml"),
    ("a.zip", ""),
    ("a.asc.gz", ""),
    ("a.raw", ""),
    ("a.r32", ""),
    ("N45E006.hgt", ""),
    ("a.pal", ""),
    ("a.toml", ""),
]


def case(name, content, beside=""):
    number = [own for own, _ in NAMES].index(name)
    parts = [part.encode() if isinstance(part, str) else part for part in (content, beside)]
    return bytes([number]) + SEPARATOR.join(parts)


def samples(folder):
    """Sound files of each kind."""
    yield case("a.asc", GRID, WEB_MERCATOR)
    yield case("a.asc", GRID.replace("4.5", "1,204.5"), "Projection UTM\nZunits FEET\nUnits METERS")
    yield case("a.xyz", "0 0 1\n1 0 2\n0 1 3\n1 1 4\n", "EPSG:2263")
    yield case("a.xyz", points("{x};{y};{z:.1f}", "x;y;z\n").replace(".", ","))
    for suffix, header, dtype in BINARY.values():
        yield case(f"a.{suffix}", STORED.astype(dtype).tobytes(), header)
    for codec, dtype, predictor in [(LZW, "f8", 3), (ZSTD, "i2", 2)]:

        def encode(tile, codec=codec, predictor=predictor):
            return compressed(predicted(tile, predictor), codec)

        tags = {"Compression": codec, "Predictor": predictor}
        path = tiled(folder, meters(3, 20).astype(dtype), encode, tags, [(0, 16)], [NO_DATA])
        yield case("a.tif", path.read_bytes())
    path = geotiff(folder, meters(4, 5), {1024: 32767, 3073: f"ESRI PE String = {WEB_MERCATOR}"})
    add_page(path, meters(4, 5) > 0, 4)
    yield case("a.tif", path.read_bytes())
    path = geotiff(folder, meters(4, 5), tile=(16, 16), compression="zlib")
    yield case("a.tif", path.read_bytes())
    Image.fromarray(levels(4, 5)).save(folder / "a.tif")
    yield case("a.tif", (folder / "a.tif").read_bytes(), WORLD)
    png = packed_png(folder / "a.png", hills(9, 9) * 900, "terrain_rgb").read_bytes()
    yield case("a.png", png, "<GeoTransform>0, 2, 0, 0, 0, -2</GeoTransform><NoDataValue>0<")
    second = GRID.replace("500", "530")
    yield case("a.zip", zipped(folder / "a.zip", {"a.asc": GRID, "b.asc": second}).read_bytes())
    tiles = {f"x{x}_y0.r16": levels(4, 4).tobytes() for x in (0, 1)}
    yield case("a.zip", zipped(folder / "a.zip", tiles).read_bytes())
    yield case("a.asc.gz", gzip.compress(GRID.encode(), mtime=0))
    yield case("a.raw", levels(8, 8).tobytes())
    yield case("a.r32", meters(4, 4).tobytes())
    yield case("N45E006.hgt", meters(4, 4).astype(">i2").tobytes())
    texts = ["GIMP Palette\n1 2 3 a", "JASC-PAL\n0100\n1\n1 2 3", ";paint.net\nFF102030"]
    for palette in (*texts, *SWATCHES.values(), png):
        yield case("a.pal", palette)
    yield case("a.toml", 'format = 2\n[terrain]\nheightmap = ["a\\\\b.png"]\n')


@contextmanager
def _silence():
    """Fails if anything reaches standard error, where libraries write past Python."""
    kept = os.dup(2)
    with tempfile.TemporaryFile() as sink:
        os.dup2(sink.fileno(), 2)
        try:
            with warnings.catch_warnings(action="error"), collected_warnings([]):
                yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
        sink.seek(0)
        assert not (stray := sink.read()), stray


def _numbers_in(path):
    if path.suffix == ".toml":
        return [read_recipe(path)["format"]]
    if path.suffix == ".pal":
        return read_palette(path)
    heightmap = read_heightmap(path)
    assert min(heightmap.extent or [1]) > 0
    return [heightmap.samples.min(), heightmap.samples.max(), *(heightmap.extent or ())]


def read_quietly(data):
    """True for finite numbers, and False for a refusal in one line. All else fails."""
    content, _, beside = data[1:].partition(SEPARATOR)
    name, other = NAMES[data[0] % len(NAMES) if data else 0]
    with tempfile.TemporaryDirectory() as folder, _silence():
        Path(folder, name).write_bytes(content)
        if other and beside:
            Path(folder, other).write_bytes(beside)
        try:
            assert np.isfinite(_numbers_in(Path(folder, name))).all()
        except GreenswardError as error:
            assert len(str(error).splitlines()) == 1
            return False
    return True


WORDS = [b"nan", b"inf", b"-1e308", b"1e308", b"1e-320", b"0", b"-1", b"1e11", b"9" * 30, b"1,204"]
EXTREMES = [0, 1, 2, 3, 5, 8, 12, 16, 17, 64, 255, 4000, 0x7FF8, 0x8000, 0xFFFF, 2**31, 2**32 - 1]


def damaged(sample, random):
    """With a few numbers swapped for extreme ones, which blind changes of bytes seldom reach."""
    data = bytearray(sample)
    for _ in range(random.randint(1, 3)):
        numbers = list(re.finditer(rb"(?<=[\s,;>])-?\d[\d.]*", data))
        if numbers and random.random() < 0.7:
            data[slice(*random.choice(numbers).span())] = random.choice(WORDS)
        elif data[1:4] == b"II*":
            # A tag's type, count or value.
            first = 1 + int.from_bytes(data[5:9], "little")
            start = first + 2 + 12 * random.randrange(max(data[first], 1))
            offset, size = random.choice([(2, 2), (4, 4), (8, 4), (8, 4), (8, 4)])
            value = random.choice(EXTREMES).to_bytes(4, "little")[:size]
            data[start + offset : start + offset + size] = value
        else:
            data[random.randrange(1, len(data))] = random.choice(EXTREMES) & 255
    return bytes(data)
