"""Heights as surveys publish them: packed colors, text grids, points and binary grids."""

import numpy as np
import pytest
from PIL import Image
from test_heightmap_files import geotiff, hills, levels, meters, write

from greensward import GreenswardError
from greensward.formats.heightmaps import read_heightmap


def packed_png(path, heights, encoding):
    """By the formulas that Mapbox and Mapzen publish."""
    number = (heights + 10_000) * 10 if encoding == "terrain_rgb" else (heights + 32_768) * 256
    digits = np.rint(number).astype(">u4")[..., None].view(np.uint8)[..., 1:]
    Image.fromarray(np.ascontiguousarray(digits)).save(path, lossless=True)
    return path


@pytest.mark.parametrize("encoding", ["terrain_rgb", "terrarium"])
@pytest.mark.parametrize(
    "heights",
    [
        hills() * 90 + 220,
        np.rint(hills() * 3000 - 400),
        hills() * 2000 + np.random.default_rng(1).normal(0, 40, (48, 48)),
        np.tile(np.linspace(0, 750, 33), (33, 1)),
        hills() * 0.6 + 20.2,
        np.rint(hills() * 5 + 2200),
        np.full((16, 16), 3.0),
    ],
    ids=["gentle", "whole meters", "rough", "ramp", "polder", "plateau", "lake"],
)
def test_packed_heights_are_recognized(tmp_path, encoding, heights):
    heightmap = read_heightmap(packed_png(tmp_path / "tile.png", heights, encoding))
    np.testing.assert_allclose(heightmap.samples, heights, atol=0.051)
    assert heightmap.is_elevation and heightmap.extent is None


def test_encoding_decides_what_is_not_unmistakable(tmp_path):
    path = packed_png(tmp_path / "plain.webp", hills() * 5 + 20, "terrain_rgb")
    assert not read_heightmap(path, encoding="gray").is_elevation
    samples = read_heightmap(path, encoding="terrain_rgb").samples
    np.testing.assert_allclose(samples, hills() * 5 + 20, atol=0.051)
    path = packed_png(tmp_path / "moon.png", hills() * 500 + 900_000, "terrain_rgb")
    assert read_heightmap(path, encoding="terrarium").is_elevation
    path = packed_png(tmp_path / "odd.png", hills() * 500 + 300_000, "terrain_rgb")
    with pytest.raises(GreenswardError, match="set encoding"):
        read_heightmap(path)
    assert not read_heightmap(path, encoding="gray").is_elevation
    for other, encoding in [(geotiff(tmp_path, meters()), "terrarium"), (path, "mapbox")]:
        with pytest.raises(GreenswardError, match="encoding"):
            read_heightmap(other, encoding=encoding)


@pytest.mark.parametrize(
    "channels",
    [
        (hills() * 0 + 0.5, hills(), hills() ** 2),
        (hills() * 0 + 0.004, hills(), hills() > 0.5),
        (hills(), 1 - hills(), hills() * 5 % 1),
        np.random.default_rng(1).random((3, 48, 48)),
    ],
)
def test_color_pictures_are_still_averaged(tmp_path, channels):
    stored = (np.dstack(list(channels)) * 255).astype(np.uint8)
    Image.fromarray(stored).save(tmp_path / "a.png")
    samples = read_heightmap(tmp_path / "a.png").samples
    np.testing.assert_allclose(samples, stored.mean(axis=2) / 255, atol=1e-6)


@pytest.mark.parametrize(
    ("cell", "body", "wanted"),
    [
        ("1", "998.5 1,204\n1,204.5 3", [998.5, 1204, 1204.5, 3]),
        ("0.5", "998 1,204\n-1,300 3", [998, 1204, -1300, 3]),
        ("0.5", "998,25 1,204\n0 3", [998.25, 1.204, 0, 3]),
        ("1", "998,250 1,204\n0 3", [998.25, 1.204, 0, 3]),
        ("0,5", "9.5, 1,\n2, 3", [9.5, 1, 2, 3]),
        ("1", "998 1,204\n0 3", "line 4: '1,204'.*decimals or thousands"),
        ("1", "998.5 1\n2,5 3", "line 5: '2,5'.*decimal points"),
    ],
)
def test_commas_in_an_esri_grid(tmp_path, cell, body, wanted):
    path = write(tmp_path, "a.asc", f"ncols 2\nnrows 2\ncellsize {cell}\n{body}")
    if isinstance(wanted, str):
        with pytest.raises(GreenswardError, match=wanted):
            read_heightmap(path)
    else:
        assert read_heightmap(path).samples.ravel() == pytest.approx(wanted)


def test_an_esri_grid_on_one_line_of_several_blocks(tmp_path):
    stored = levels(500, 600) // 10
    text = "ncols 600\nnrows 500\ncellsize 1\n" + " ".join(map(str, stored.ravel().tolist()))
    np.testing.assert_array_equal(read_heightmap(write(tmp_path, "a.asc", text)).samples, stored)


def points(line="{x:.2f} {y:.2f} {z:.2f}", title="", order=np.flipud):
    rows, columns = order(np.indices((11, 21)).reshape(2, -1).T).T
    places = zip(
        356_000 + columns * 2.0, 5_699_000 - rows * 3.0, meters()[rows, columns], strict=True
    )
    return title + "".join(line.format(x=x, y=y, z=z) + "\n" for x, y, z in places)


@pytest.mark.parametrize(
    "text",
    [
        points(),
        points(order=np.random.default_rng(1).permutation),
        points("{x},{y},{z:.3f}\r", "\ufeffX,Y,Z\r\n"),
        points("{x}, {y}, {z:.3f}, 2", "Survey of 2021\n\n# x, y, z, class\n") + ",,,\n\n",
        points("{x};{y};{z:.2f}", "Rechtswert;Hochwert;Höhe\n").replace(".", ","),
        points("  7\t{y}\t{x}\t{z:.4e}", "id\tNorthing\tEasting\tElevation\n"),
        points() + points(),
    ],
    ids=["reversed", "shuffled", "csv", "titled", "german", "named", "twice"],
)
def test_points_as_offices_publish_them(tmp_path, text):
    heightmap = read_heightmap(write(tmp_path, "a.xyz", text))
    np.testing.assert_allclose(heightmap.samples, meters(), atol=0.006)
    assert (heightmap.extent, heightmap.is_elevation, heightmap.filled) == ((40, 30), True, 0)


def german(text):
    return text.translate(str.maketrans(",.", ".,"))


SHEETS = {
    "plain": points("{x},{y},{z:.2f}", "x,y,z\n"),
    "empty first column": points(",{x},{y},{z:.2f},"),
    "empty column between": points("{x};;{y};;{z:.2f}"),
    "empty column of tabs": points("{x}\t\t{y}\t{z:.2f}", "x\t\ty\tz\n"),
    "points between thousands": german(points("{x:,.2f};{y:,.2f};{z:,.2f}")),
    "commas between thousands": points('"{x:,.0f}","{y:,.0f}","{z:,.2f}"'),
    "spaces between thousands": german(points("{x:_.1f};{y:_.1f};{z:_.2f}")).replace("_", "\xa0"),
    "quoted decimal commas": german(points('"{x:.1f}"."{y:.1f}"."{z:.2f}"')),
    "labels and notes": points(
        "P7;{y};{x};{z:.2f};wet, 1.2.2024", "Point;N (m);E (m);H (m);Note\n"
    ),
    "totals": points("P7,{x},{y},{z:.2f}") + "Total,82240620,1316465535,90000\n",
    "titled": points("{x},{y},{z:.2f}", "sep=,\nSurvey 12,2021,,\n,,\nx,y,z\nm,m,m\n"),
}


@pytest.mark.parametrize("suffix", ["csv", "TXT"])
@pytest.mark.parametrize("text", SHEETS.values(), ids=SHEETS)
def test_points_from_a_spreadsheet(tmp_path, text, suffix):
    heightmap = read_heightmap(write(tmp_path, f"a.{suffix}", text))
    np.testing.assert_allclose(heightmap.samples, meters(), atol=0.006)
    assert (heightmap.extent, heightmap.filled) == ((40, 30), 0)


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("void", ["", "NA", "#N/A"])
def test_an_empty_height_is_a_void(tmp_path, delimiter, void):
    """The corner that comes first is one of them, and still counts for the extent."""
    rows = [(x, y, void if x == y < 2 else "7.5") for y in range(3) for x in range(4)]
    text = "\n".join(delimiter.join(map(str, row)) for row in rows)
    heightmap = read_heightmap(write(tmp_path, "a.csv", text))
    assert (heightmap.extent, heightmap.filled) == ((3, 2), 2)
    np.testing.assert_allclose(heightmap.samples, 7.5)


@pytest.mark.parametrize(
    ("heights", "wanted"),
    [
        (("998,5", "1.204,25", "1.300", "7"), (998.5, 1204.25, 1300, 7)),
        (("998.5", "1,204.25", "1.300", "7"), (998.5, 1204.25, 1.3, 7)),
        (("1.204", "1.300", "2.000", "7.125"), (1.204, 1.3, 2, 7.125)),
        (("998", "1.204", "1.300", "7"), "line 2: '1.204'.*decimals or thousands"),
        (("998,5", "12,25", "1.5", "7"), "line 3"),
    ],
)
def test_marks_between_semicolons(tmp_path, heights, wanted):
    text = "\n".join(f"{n % 2};{1 - n // 2};{z}" for n, z in enumerate(heights))
    path = write(tmp_path, "a.csv", text)
    if isinstance(wanted, str):
        with pytest.raises(GreenswardError, match=wanted):
            read_heightmap(path)
    else:
        assert read_heightmap(path).samples.ravel() == pytest.approx(wanted)


def test_points_that_are_left_out_are_filled(tmp_path):
    lines = [line for line in points().splitlines() if not line.startswith("356010")]
    heightmap = read_heightmap(write(tmp_path, "a.xyz", "\n".join(lines)))
    assert (heightmap.samples.shape, heightmap.filled) == ((11, 21), 11)


SCATTERED = np.random.default_rng(1).uniform(0, 50, (400, 3))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(f"{x:.2f} {y:.2f} {z:.2f}" for x, y, z in SCATTERED), "interpolated"),
        (points() + "356000 5699000 7", "356000, 5699000 has two heights"),
        (points() + "356000 5699003", "line 232"),
        (points() + "356000 5699003 1,204", "line 232"),
        ("x,y,z\nn/a,0,1\n1,0,2\n0,1,3\n1,1,4", "line 2"),
        ("x,y,z\n0,0,1\n#REF!,0,2\n0,1,3\n1,1,4", "line 3"),
        ("0 0 1\n1 0 2\n", "one line"),
        ("3\nwater\nO 0.0 0.0 0.1\n", "no points"),
        ("".join(f"{x} {y} 1\n" for x in range(8200) for y in (0, 1)), "over the limit"),
    ],
    ids=["scattered", "twice", "short", "comma", "first", "error", "line", "molecule", "wide"],
)
def test_bad_points(tmp_path, text, cause):
    with pytest.raises(GreenswardError, match=f"a.xyz: .*{cause}"):
        read_heightmap(write(tmp_path, "a.xyz", text))


STORED = meters().astype("i2")
BIL = "NROWS 11\nNCOLS 21\nULXMAP 500001\nULYMAP 5400063\nXDIM 2\nYDIM 3\n"
ENVI = "ENVI\nsamples = 21\nlines = 11\nmap info = {UTM, 1, 1, 5e5, 54e5, 2, 3,\n 32, North}\n"
BINARY = {
    "float": ("flt", "ncols 21\r\nnrows 11\r\ndx 2,0\r\ndy 3\r\nbyteorder MSBFIRST", ">f4"),
    "signed": ("bil", BIL + "BYTEORDER I\nNBITS 16\nPIXELTYPE SIGNEDINT\nLAYOUT BIL", "<i2"),
    "old": ("bil", BIL + "NBITS 16\nNODATA -9999", ">i2"),
    "envi": ("bil", ENVI + "data type = 5\ninterleave = bsq\nbyte order = 0", "<f8"),
}


@pytest.mark.parametrize(("suffix", "header", "dtype"), BINARY.values(), ids=BINARY)
def test_binary_grids(tmp_path, suffix, header, dtype):
    path = write(tmp_path, f"a.{suffix}", STORED.astype(dtype).tobytes())
    with pytest.raises(GreenswardError, match="a.hdr is missing"):
        read_heightmap(path)
    write(tmp_path, "a.hdr", header)
    heightmap = read_heightmap(path)
    np.testing.assert_array_equal(heightmap.samples, STORED)
    assert (heightmap.extent, heightmap.is_elevation) == ((40, 30), True)
    for data in (path.read_bytes()[:-2], path.read_bytes() * 2):
        with pytest.raises(GreenswardError, match="its header calls for"):
            read_heightmap(write(tmp_path, path.name, data))


@pytest.mark.parametrize(("layout", "axis"), [("BSQ", 0), ("BIL", 1), ("BIP", 2)])
def test_the_first_band_is_the_land(tmp_path, layout, axis):
    write(tmp_path, "a.hdr", f"{BIL}NBITS 16\nBYTEORDER I\nNBANDS 2\nSKIPBYTES 3\nLAYOUT {layout}")
    path = write(tmp_path, "a.bil", b"abc" + np.stack([STORED, STORED * 0], axis).tobytes())
    np.testing.assert_array_equal(read_heightmap(path).samples, STORED)
