import struct
import zlib

import numpy as np
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from greensward import GreenswardError
from greensward.formats.heightmaps import MAX_SIDE, read_heightmap
from greensward.formats.images import write_image

PROJECTED, GEOGRAPHIC = {1024: 1}, {1024: 2}
# Meters in a degree of longitude and of latitude on WGS 84, from published tables.
DEGREE_AT_60 = (55_800, 111_412)
GRID = "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 900\ncellsize 10\n1 2 3\n4.5 -5 6\n"
GRID_HEIGHTS = [[1, 2, 3], [4.5, -5, 6]]


def hills(rows=48, columns=48):
    """Smooth land from 0 to 1 that no flip or turn leaves the same."""
    y, x = np.mgrid[:rows, :columns]
    return 0.5 + 0.3 * np.sin(x / 7 + 1) * np.cos(y / 9) + 0.19 * np.sin((x + 2 * y) / 23)


def levels(rows=48, columns=48):
    return np.rint(hills(rows, columns) * 65535).astype(np.uint16)


def meters(rows=11, columns=21):
    return (hills(rows, columns) * 900 - 400).astype(np.float32)


def write(folder, name, content):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def geotiff(folder, data, keys=PROJECTED, cell=(2, 3), corner=(0, 0), matrix=None, tags=(), **kw):
    directory = [1, 1, 0, len(keys)]
    for key, value in sorted(keys.items()):
        if isinstance(value, str):
            directory += [key, 34737, len(value) + 1, 0]
            tags = [(34737, "s", 0, f"{value}|"), *tags]
        else:
            directory += [key, 0, 1, value]
    tags = [(34735, "H", len(directory), directory), *tags]
    if matrix:
        (a, b), (c, d) = matrix
        tags.append((34264, "d", 16, (a, b, 0, 0, c, d, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1)))
    else:
        tags += [(33550, "d", 3, (*cell, 0)), (33922, "d", 6, (0, 0, 0, *corner, 0))]
    tifffile.imwrite(folder / "dem.tif", data, extratags=tags, **kw)
    return folder / "dem.tif"


def test_16_bit_png_keeps_every_bit(tmp_path):
    stored = np.arange(65536, dtype=np.uint16).reshape(128, 512)
    Image.fromarray(stored).save(tmp_path / "map.PNG")
    heightmap = read_heightmap(tmp_path / "map.PNG")
    assert heightmap.samples.dtype == np.float32
    np.testing.assert_array_equal(np.rint(heightmap.samples * 65535.0), stored)
    assert (heightmap.extent, heightmap.is_elevation, heightmap.filled) == (None, False, 0)


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA", "P"])
def test_8_bit_png_ignores_alpha_and_curves(tmp_path, mode):
    stored = (levels() >> 8).astype(np.uint8)
    image = Image.fromarray(stored).convert(mode)
    if "A" in mode:
        image.putalpha(100)
    image.save(tmp_path / "map.png")
    np.testing.assert_allclose(read_heightmap(tmp_path / "map.png").samples, stored / 255, 1e-6)


@pytest.mark.parametrize("channels", [[1], [1, 1, 1], [1, 0, 0], [1, 1, 1, 0]])
def test_exr_is_read_as_stored(tmp_path, channels):
    write_image(tmp_path / "map.exr", meters()[..., None] * channels, np.float32)
    np.testing.assert_array_equal(read_heightmap(tmp_path / "map.exr").samples, meters())


def test_plain_float_tiff_is_not_elevation(tmp_path):
    tifffile.imwrite(tmp_path / "map.tif", meters())
    heightmap = read_heightmap(tmp_path / "map.tif")
    np.testing.assert_array_equal(heightmap.samples, meters())
    assert not heightmap.is_elevation


@pytest.mark.parametrize("dtype", ["i2", "i4", "f4", "f8"])
@pytest.mark.parametrize(
    "layout", [{}, {"tile": (16, 16), "compression": "zlib"}, {"byteorder": ">", "bigtiff": True}]
)
def test_geotiff_keeps_meters(tmp_path, dtype, layout):
    stored = meters().astype(dtype)
    heightmap = read_heightmap(geotiff(tmp_path, stored, **layout))
    np.testing.assert_array_equal(heightmap.samples, stored)
    assert (heightmap.extent, heightmap.is_elevation) == ((40, 30), True)


@pytest.mark.parametrize("dtype", ["f4", "f8"])
@pytest.mark.parametrize("compression", [None, "zlib"])
def test_truncated_tiles_are_refused(tmp_path, dtype, compression):
    path = geotiff(tmp_path, meters(48, 48).astype(dtype), tile=(16, 16), compression=compression)
    path.write_bytes(path.read_bytes()[:-512])
    with pytest.raises(GreenswardError, match="truncated"):
        read_heightmap(path)


def test_geotiff_in_degrees(tmp_path):
    path = geotiff(tmp_path, meters(), GEOGRAPHIC, cell=(0.05, 0.1), corner=(10, 60.55))
    assert read_heightmap(path).extent == pytest.approx(DEGREE_AT_60, rel=1e-4)


def test_web_mercator_shrinks_to_half_at_60_degrees(tmp_path):
    path = geotiff(tmp_path, meters(), PROJECTED | {3072: 3857}, corner=(0, 8_399_738))
    assert read_heightmap(path).extent == pytest.approx((20, 15), rel=4e-3)


@pytest.mark.parametrize(
    ("keys", "map_unit", "height_unit"),
    [
        ({3076: 9002}, 0.3048, 0.3048),
        ({3076: 9002, 4099: 9001}, 0.3048, 1),
        ({3076: 9001, 4099: 9003}, 1, 0.3048006),
    ],
)
def test_geotiff_in_feet(tmp_path, keys, map_unit, height_unit):
    heightmap = read_heightmap(geotiff(tmp_path, meters(), PROJECTED | keys))
    assert heightmap.extent == pytest.approx((40 * map_unit, 30 * map_unit))
    np.testing.assert_allclose(heightmap.samples, meters() * height_unit, rtol=1e-6)


def test_geotiff_band_scale_and_offset(tmp_path):
    xml = (
        '<GDALMetadata><Item name="OFFSET" sample="0" role="offset">100</Item>'
        '<Item name="SCALE" sample="0" role="scale">0.5</Item></GDALMetadata>'
    )
    path = geotiff(tmp_path, np.array([[0, 2], [4, 7]], "u2"), tags=[(42112, "s", 0, xml)])
    assert read_heightmap(path).samples.tolist() == [[100, 101], [102, 103.5]]


@pytest.mark.parametrize(
    ("store", "placement"),
    [
        (np.flipud, {"cell": (2, -3)}),
        (np.asarray, {"matrix": [(2, 0), (0, -3)]}),
        (np.flipud, {"matrix": [(2, 0), (0, 3)]}),
        (np.fliplr, {"matrix": [(-2, 0), (0, -3)]}),
        (np.transpose, {"matrix": [(0, 2), (-3, 0)]}),
        (np.asarray, {"matrix": [(1.6, 1.8), (1.2, -2.4)]}),
    ],
)
def test_geotiff_comes_in_north_up(tmp_path, store, placement):
    heightmap = read_heightmap(geotiff(tmp_path, store(meters()), **placement))
    np.testing.assert_array_equal(heightmap.samples, meters())
    assert heightmap.extent == pytest.approx((40, 30))


@pytest.mark.parametrize(("code", "name"), [(50001, "WebP"), (34887, "LERC")])
def test_undecodable_tiff_names_its_compression(tmp_path, code, name):
    path = geotiff(tmp_path, meters(), compression="zlib")
    with tifffile.TiffFile(path, mode="r+") as tiff:
        tiff.pages.first.tags["Compression"].overwrite(code)
    with pytest.raises(GreenswardError, match=f"{name}.*Deflate"):
        read_heightmap(path)


@pytest.mark.parametrize(
    ("void", "declared"),
    [(np.nan, "nan"), (np.nan, ""), (-32768, ""), (-9999, ""), (-3.4028235e38, ""), (7, "7")],
)
def test_a_void_in_a_plane_is_filled_with_the_plane(tmp_path, void, declared):
    y, x = np.mgrid[:40, :50]
    plane = (2.0 * x - 3 * y - 50.5).astype(np.float32)
    stored = plane.copy()
    stored[10:23, 15:35] = void
    tags = [(42113, "s", 0, declared)] if declared else []
    heightmap = read_heightmap(geotiff(tmp_path, stored, tags=tags))
    assert heightmap.filled == 13 * 20
    np.testing.assert_allclose(heightmap.samples, plane, atol=0.1)


def test_a_huge_void_is_smooth_and_stays_in_range(tmp_path):
    stored = np.full((301, 257), np.nan, np.float32)
    stored[:, 0], stored[:, -1] = 100, 356
    samples = read_heightmap(geotiff(tmp_path, stored)).samples
    assert (samples.min(), samples.max()) == (100, 356)
    assert np.abs(np.diff(samples)).max() < 5


def test_a_trench_may_be_9999_deep(tmp_path):
    stored = np.array([[-10400, -9999], [-9700, -8000]], "i2")
    assert read_heightmap(geotiff(tmp_path, stored)).filled == 0


def test_only_voids_is_refused(tmp_path):
    with pytest.raises(GreenswardError, match="every cell is no-data"):
        read_heightmap(geotiff(tmp_path, np.full((4, 4), -9999, "i2")))


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(("shape", "width"), [((48, 48), None), ((32, 64), 64), ((64, 32), 32)])
def test_raw_byte_order_is_detected(tmp_path, order, shape, width):
    path = write(tmp_path, "map.raw", levels(*shape).astype(f"{order}u2").tobytes())
    samples = read_heightmap(path, raw_width=width).samples
    np.testing.assert_array_equal(np.rint(samples * 65535.0), levels(*shape))


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("stored", [meters(20, 20), np.rint(meters(20, 20))])
def test_r32_is_read_as_stored(tmp_path, order, stored):
    path = write(tmp_path, "map.r32", stored.astype(f"{order}f4").tobytes())
    np.testing.assert_array_equal(read_heightmap(path).samples, stored)


@pytest.mark.parametrize("side", [48, 65])
def test_8_bit_raw(tmp_path, side):
    stored = (levels(side, side) >> 8).astype(np.uint8)
    samples = read_heightmap(write(tmp_path, "map.raw", stored.tobytes())).samples
    np.testing.assert_allclose(samples, stored / 255, 1e-6)


@pytest.mark.parametrize(
    ("stored", "width"),
    [
        (levels(32, 64), None),
        ((levels(32, 64) >> 8) * 257, None),
        (levels(30, 40), 41),
        (levels(), 0),
    ],
)
def test_unknown_raw_shape_names_the_option(tmp_path, stored, width):
    with pytest.raises(GreenswardError, match="raw_width"):
        read_heightmap(write(tmp_path, "map.raw", stored.tobytes()), raw_width=width)


def test_unknown_byte_order_names_the_option(tmp_path):
    noise = np.random.default_rng(1).integers(0, 65536, (32, 32), dtype=np.uint16)
    path = write(tmp_path, "map.r16", noise.astype(">u2").tobytes())
    for order in (None, "middle"):
        with pytest.raises(GreenswardError, match="byte_order"):
            read_heightmap(path, byte_order=order)
    np.testing.assert_allclose(read_heightmap(path, byte_order="big").samples, noise / 65535, 1e-6)


@pytest.mark.parametrize(
    ("name", "extent"),
    [
        ("N59E010.hgt", (56_640, 111_404)),
        ("s60w070.SRTMGL1.hgt", (56_640, 111_404)),
        ("a.hgt", None),
    ],
)
def test_srtm_extent_comes_from_the_name(tmp_path, name, extent):
    stored = meters(31, 31).astype(">i2")
    stored[4, 5] = -32768
    heightmap = read_heightmap(write(tmp_path, name, stored.tobytes()))
    assert heightmap.extent == (extent and pytest.approx(extent, rel=1e-4))
    assert heightmap.filled == 1
    np.testing.assert_array_equal(heightmap.samples[5:], stored[5:])


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        "\ufeff" + GRID.replace("\n", "\r\n"),
        GRID.upper().replace(" ", "\t").rstrip(),
        GRID.replace("corner", "center").replace("\n", " \n\n"),
        GRID.replace("4.5", "4,5").replace("3\n4", "3 4"),
    ],
)
def test_esri_grid_as_programs_write_it(tmp_path, text):
    heightmap = read_heightmap(write(tmp_path, "dem.asc", text))
    assert heightmap.samples.tolist() == GRID_HEIGHTS
    assert (heightmap.extent, heightmap.is_elevation) == ((20, 10), True)


@pytest.mark.parametrize(
    ("placement", "projection", "extent"),
    [
        ("dx 2\ndy 5", "", (4, 5)),
        ("xllcorner 0\nyllcorner 0\ncellsize 0.5", "", (1, 0.5)),
        ("xllcorner 8\nyllcorner 59.999\ncellsize 0.001", "", (111.6, 111.412)),
        ("xllcenter 8\nyllcenter 59.5\ncellsize 1", 'GEOGCS["WGS 84"]', (111_600, 111_412)),
        ("cellsize 10", 'PROJCS["x",GEOGCS["y"],UNIT["Foot_US",0.3048006]]', (6.096, 3.048)),
    ],
)
def test_esri_grid_extent(tmp_path, placement, projection, extent):
    if projection:
        write(tmp_path, "dem.prj", projection)
    path = write(tmp_path, "dem.asc", f"ncols 3\nnrows 2\n{placement}\n1 2 3\n4 5 6")
    assert read_heightmap(path).extent == pytest.approx(extent, rel=1e-4)


def test_esri_grid_declared_no_data(tmp_path):
    text = "ncols 3\nnrows 2\ncellsize 1\nNODATA_value 0\n2 0 4\n2 3 4"
    heightmap = read_heightmap(write(tmp_path, "dem.asc", text))
    assert (heightmap.samples[0, 1], heightmap.filled) == (3, 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (" -5 6", "", "truncated, with 4 of 6"),
        (" 6", " 6 7", "line 7: there are more"),
        ("-5", "five", "line 7: 'five' is not a number"),
        ("cellsize 10", "cellsize 0", "cell size"),
        ("nrows 2\n", "", "no nrows"),
        ("nrows 2", "nrows 1", "at least 2"),
        ("nrows 2", f"nrows {MAX_SIDE + 1}", "over the limit"),
    ],
)
def test_bad_esri_grid(tmp_path, old, new, message):
    with pytest.raises(GreenswardError, match=message):
        read_heightmap(write(tmp_path, "dem.asc", GRID.replace(old, new)))


@pytest.mark.parametrize("name", ["map.png", "map.exr", "map.tif", "map.r16", "N10E010.hgt"])
def test_truncated_empty_and_missing_files(tmp_path, name):
    path = tmp_path / name
    with pytest.raises(GreenswardError, match="no such file"):
        read_heightmap(path)
    if path.suffix in (".png", ".exr"):
        write_image(path, hills(), np.uint16 if path.suffix == ".png" else np.float32)
    elif path.suffix == ".tif":
        tifffile.imwrite(path, levels())
    else:
        path.write_bytes(levels().tobytes())
    whole = path.read_bytes()
    for length, cause in [(len(whole) * 9 // 10, "truncated"), (21, "truncated"), (0, "empty")]:
        path.write_bytes(whole[:length])
        with pytest.raises(GreenswardError, match=f"{name}: .*{cause}"):
            read_heightmap(path)


def test_size_limit_needs_only_the_header(tmp_path):
    Image.new("L", (4, 4)).save(tmp_path / "map.png")
    png = (tmp_path / "map.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + png[24:29]
    forged = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    with pytest.raises(GreenswardError, match="20000 × 20000 is over the limit"):
        read_heightmap(write(tmp_path, "map.png", forged))


def test_8193_a_side_is_allowed(tmp_path):
    Image.new("L", (8193, 2)).save(tmp_path / "map.png")
    assert read_heightmap(tmp_path / "map.png").samples.shape == (2, 8193)


WORDS = st.sampled_from(["nan", "inf", "1e999", "-1", "0", "1e-320", "1e38", "-9999", "dx", "\n"])


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.dictionaries(st.integers(0, 13), WORDS | st.text(max_size=6), max_size=3))
def test_any_esri_text_gives_finite_heights_or_one_line(tmp_path_factory, edits):
    words = [
        edits.get(index, word) for index, word in enumerate(GRID.replace("\n", " \n").split(" "))
    ]
    path = write(tmp_path_factory.getbasetemp(), "fuzzed.asc", " ".join(words))
    try:
        heightmap = read_heightmap(path)
    except GreenswardError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert np.isfinite([*heightmap.samples.flat, *(heightmap.extent or ())]).all()
