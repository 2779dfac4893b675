"""GeoTIFFs as GDAL and ArcGIS write them, and pictures with a world file."""

import io

import numpy as np
import pytest
import tifffile
import zstandard
from PIL import Image
from test_heightmap_files import PROJECTED, geotiff, hills, levels, meters, write

from greensward import GreenswardError
from greensward.formats.heightmaps import read_heightmap

LZW, ZSTD = 5, 50000
NO_DATA = (42113, "s", 0, "-9999")
US_FOOT = 1200 / 3937
WEB_MERCATOR = (
    'PROJCS["WGS_1984_Web_Mercator_Auxiliary_Sphere",GEOGCS["GCS_WGS_1984",'
    'UNIT["Degree",0.0174532925199433]],PROJECTION["Mercator_Auxiliary_Sphere"],'
    'PARAMETER["False_Northing",0.0],PARAMETER["Standard_Parallel_1",0.0],UNIT["Meter",1.0]]'
)
STATE_PLANE = (
    'PROJCS["Long_Island",GEOGCS["NAD_83",UNIT["Degree",0.0174532925199433]],'
    'PROJECTION["Transverse_Mercator"],UNIT["Foot_US",0.3048006096012192]]'
)


def compressed(rows, codec):
    """Of rows of bytes. Pillow has an LZW encoder, but only for whole files."""
    if codec == ZSTD:
        return zstandard.compress(rows.tobytes())
    file = io.BytesIO()
    Image.fromarray(rows).save(file, "TIFF", compression="tiff_lzw")
    with Image.open(file) as image:
        (start,), (size,) = image.tag_v2[273], image.tag_v2[279]
    return file.getvalue()[start : start + size]


def predicted(tile, predictor):
    """Rows of bytes, by the TIFF specification and its note on floating point."""
    if predictor == 2:
        words = tile.view(f"<u{tile.itemsize}")
        tile = np.diff(words, axis=1, prepend=words[:, :1] * 0)
    if predictor == 3:
        big = tile.astype(tile.dtype.newbyteorder(">")).view(np.uint8).reshape(*tile.shape, -1)
        planes = big.transpose(0, 2, 1).reshape(len(tile), -1)
        tile = np.diff(planes, axis=1, prepend=planes[:, :1] * 0)
    return np.ascontiguousarray(tile).view(np.uint8)


def tiled(folder, data, encode, overwritten, left_out=(), tags=()):
    """Tiles of 16 × 16 that `encode` makes. tifffile writes them under tags that it knows."""
    padded = np.pad(data, [(0, -side % 16) for side in data.shape])
    corners = [(y, x) for y in range(0, len(data), 16) for x in range(0, data.shape[1], 16)]
    tiles = (
        b"" if at in left_out else encode(padded[at[0] :, at[1] :][:16, :16]) for at in corners
    )
    layout = {"shape": data.shape, "dtype": f"i{data.itemsize}", "tile": (16, 16)}
    path = geotiff(folder, tiles, tags=tags, compression="zlib", predictor=2, **layout)
    kind = " uif".index(data.dtype.kind)
    with tifffile.TiffFile(path, mode="r+") as tiff:
        for name, value in ({"SampleFormat": kind, "Predictor": 1} | overwritten).items():
            tiff.pages.first.tags[name].overwrite(value)
    return path


@pytest.mark.parametrize("codec", [LZW, ZSTD])
@pytest.mark.parametrize(
    ("dtype", "predictor"), [("i2", 2), ("f4", 1), ("f4", 2), ("f4", 3), ("f8", 1), ("f8", 3)]
)
def test_cloud_optimized_tiles(tmp_path, capfd, codec, dtype, predictor):
    stored = meters(40, 50).astype(dtype)
    path = tiled(
        tmp_path,
        stored,
        lambda tile: compressed(predicted(tile, predictor), codec),
        {"Compression": codec, "Predictor": predictor},
        left_out=[(16, 16)],
        tags=[NO_DATA],
    )
    heightmap = read_heightmap(path.rename(tmp_path / "dem.cog"))
    is_there = np.ones(stored.shape, bool)
    is_there[16:32, 16:32] = False
    np.testing.assert_array_equal(heightmap.samples[is_there], stored[is_there])
    assert (heightmap.filled, heightmap.extent) == (256, (98, 117))
    assert capfd.readouterr() == ("", "")


def test_with_no_declared_no_data_a_tile_that_is_left_out_is_zeros(tmp_path):
    path = tiled(tmp_path, meters(32, 32), np.ndarray.tobytes, {"Compression": 1}, [(0, 16)])
    heightmap = read_heightmap(path)
    assert heightmap.filled == 0 and not heightmap.samples[:16, 16:].any()


@pytest.mark.parametrize("bits", [10, 12, 14])
def test_samples_of_odd_sizes_keep_their_values(tmp_path, bits):
    def packed(tile):
        digits = "".join(f"{value:0{bits}b}" for value in tile.flat)
        return int(digits, 2).to_bytes(len(digits) // 8)

    stored = levels(20, 21) >> 16 - bits
    path = tiled(tmp_path, stored, packed, {"Compression": 1, "BitsPerSample": bits})
    np.testing.assert_array_equal(read_heightmap(path).samples, stored)


def add_page(path, data, kind):
    photometric = "mask" if data.dtype == bool else "minisblack"
    tifffile.imwrite(path, data, append=True, subfiletype=kind, photometric=photometric)


def test_an_internal_mask_marks_no_data(tmp_path):
    stored, is_valid = meters() + 1000, np.ones((11, 21), bool)
    stored[2:5, 3:9], is_valid[2:5, 3:9] = 0, False
    add_page(path := geotiff(tmp_path, stored), is_valid, 4)
    heightmap = read_heightmap(path)
    assert heightmap.filled == 18 and heightmap.samples.min() >= stored[is_valid].min()


@pytest.mark.parametrize("is_beside", [False, True])
def test_a_file_over_the_limit_uses_its_finest_overview_that_is_not(tmp_path, caplog, is_beside):
    path = geotiff(tmp_path, np.zeros((16, 20_000), "i2"), compression="zlib")
    with pytest.raises(GreenswardError, match="20000 × 16 is over the limit"):
        read_heightmap(path)
    for step in (2, 4, 8):
        overview = meters(16 // step, 20_000 // step)
        add_page(tmp_path / "dem.tif.ovr" if is_beside else path, overview, 1)
    heightmap = read_heightmap(path)
    np.testing.assert_array_equal(heightmap.samples, meters(4, 5000))
    assert heightmap.extent == (4999 * 8, 3 * 12)
    assert "overview of 5000 × 4" in caplog.text


def test_no_library_logs_to_the_user(tmp_path, caplog, capfd):
    """tifffile complains of a no-data value that the samples cannot hold."""
    path = geotiff(tmp_path, levels(), tags=[(42113, "s", 0, "-3.4028234663852886e+38")])
    assert read_heightmap(path).filled == 0
    assert (caplog.text, *capfd.readouterr()) == ("", "", "")


@pytest.mark.parametrize(
    ("keys", "map_unit", "height_unit"),
    [
        ({3072: 2263}, US_FOOT, US_FOOT),
        ({3072: 2222}, 0.3048, 0.3048),
        ({3072: 6539, 4096: 5703}, US_FOOT, 1),
        ({3072: 26918, 4096: 6360}, 1, US_FOOT),
        ({3072: 32632}, 1, 1),
    ],
)
def test_units_that_only_the_code_states(tmp_path, keys, map_unit, height_unit):
    heightmap = read_heightmap(geotiff(tmp_path, meters(), PROJECTED | keys))
    assert heightmap.extent == pytest.approx((40 * map_unit, 30 * map_unit), rel=1e-9)
    np.testing.assert_allclose(heightmap.samples, meters() * height_unit, rtol=2e-7)


# The northing of 60° north, and the meters of a map's unit east and north there, from PROJ.
ON_ELLIPSOID, ON_SPHERE = (8_362_699, 0.50126, 0.50126), (8_399_738, 0.50126, 0.50042)


@pytest.mark.parametrize(
    ("keys", "citation", "facts"),
    [
        ({1024: 1, 3072: 3395}, "", ON_ELLIPSOID),
        ({1024: 1, 3072: 54004}, "", ON_ELLIPSOID),
        ({1024: 1, 3072: 32767, 3075: 7}, "", ON_ELLIPSOID),
        ({1024: 1, 3072: 102100 % 65536}, "", ON_SPHERE),
        ({1024: 1, 3072: 32767, 3075: 7}, "WGS_1984_Web_Mercator", ON_SPHERE),
        ({1024: 32767, 3076: 9001}, f"ESRI PE String = {WEB_MERCATOR}", ON_SPHERE),
        ({1024: 32767}, f"ESRI PE String = {STATE_PLANE}", (8e6, US_FOOT, US_FOOT)),
    ],
)
def test_every_mercator_has_its_size_on_the_ground(tmp_path, keys, citation, facts):
    northing, east, north = facts
    keys = keys | ({3073: citation} if citation else {})
    heightmap = read_heightmap(geotiff(tmp_path, meters(), keys, corner=(0, northing)))
    assert heightmap.extent == pytest.approx((40 * east, 30 * north), rel=5e-5)


WORLD = "2.0\n0.0\n0.0\n-3.0\n500001.0\n8399738.0\n"


@pytest.mark.parametrize(
    ("name", "world_name", "text"),
    [
        ("a.tif", "a.tfw", WORLD),
        ("a.tiff", "a.TFW", WORLD.replace(".", ",").replace("\n", "\r\n")),
        ("a.png", "a.pgw", WORLD),
        ("a.png", "a.wld", "\ufeff  " + WORLD + "\n\n"),
    ],
)
def test_a_world_file_makes_elevation_data(tmp_path, name, world_name, text):
    stored = (meters() + 500).astype(np.uint16)
    Image.fromarray(stored).save(tmp_path / name)
    write(tmp_path, world_name, text), write(tmp_path, f"{name}.aux.xml", "")
    heightmap = read_heightmap(tmp_path / name)
    np.testing.assert_array_equal(heightmap.samples, stored)
    assert (heightmap.extent, heightmap.is_elevation) == ((40, 30), True)
    assert not read_heightmap(tmp_path / name, encoding="gray").is_elevation


@pytest.mark.parametrize(
    ("name", "text", "extent"),
    [
        ("a.prj", STATE_PLANE, (40 * US_FOOT, 30 * US_FOOT)),
        ("a.prj", "Projection STATEPLANE\nZunits METERS\nUnits FEET\n", (12.192, 9.144)),
        ("a.png.aux.xml", f"<PAMDataset><SRS>{WEB_MERCATOR}</SRS></PAMDataset>", (20.05, 15.013)),
    ],
)
def test_a_stretched_picture_takes_only_its_extent(tmp_path, name, text, extent):
    Image.fromarray(levels(11, 21)).save(tmp_path / "a.png")
    write(tmp_path, "a.pgw", WORLD), write(tmp_path, name, text)
    heightmap = read_heightmap(tmp_path / "a.png")
    assert heightmap.extent == pytest.approx(extent, rel=1e-4) and not heightmap.is_elevation
    np.testing.assert_allclose(heightmap.samples, hills(11, 21), atol=1e-5)


@pytest.mark.parametrize(
    ("text", "cause"), [("2\n0\n0\n", "6 numbers"), ("0\n" * 6, "zero"), ("", "empty")]
)
def test_a_bad_world_file_is_named(tmp_path, text, cause):
    Image.fromarray(levels()).save(tmp_path / "a.png")
    write(tmp_path, "a.pgw", text)
    with pytest.raises(GreenswardError, match=f"a.png: .*{cause}"):
        read_heightmap(tmp_path / "a.png")
