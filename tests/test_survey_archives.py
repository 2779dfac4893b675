"""Heightmaps that come in an archive, or as a folder of tiles."""

import gzip
import tracemalloc
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from test_heightmap_files import GRID, GRID_HEIGHTS, geotiff, levels, meters, write
from test_survey_files import SHEETS, packed_png, points

from greensward import GreenswardError
from greensward.formats.heightmaps import read_heightmap


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_archives_give_their_heightmap_with_the_files_beside_it(tmp_path):
    feet = 'PROJCS["x",UNIT["Foot",0.3048]]'
    extras = {"readme.txt": "?", "dem/view.jpg": "?", "__MACOSX/dem/._a.asc": "?"}
    write(tmp_path, "b.prj", feet)
    for path in (
        zipped(tmp_path / "a.ZIP", {"../dem/a.asc": GRID, "../dem/a.prj": feet} | extras),
        write(tmp_path, "b.asc.gz", gzip.compress(GRID.encode())),
    ):
        heightmap = read_heightmap(path)
        np.testing.assert_allclose(heightmap.samples, np.multiply(GRID_HEIGHTS, 0.3048), 1e-6)
        assert heightmap.extent == pytest.approx((6.096, 3.048))
        path.write_bytes(path.read_bytes()[:-30])
        with pytest.raises(GreenswardError, match=f"{path.name}: .*truncated"):
            read_heightmap(path)


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"readme.txt": "?"}, "holds no heightmap"),
        ({"a.asc": GRID[:-3]}, "a.asc: the file is truncated"),
        ({"a.asc": GRID, "b.asc": GRID}, "a.asc and b.asc cover the same place"),
        ({"a.asc": GRID.replace("ncols 3", "ncols 9000")}, "9000 × 2 is over the limit"),
    ],
)
def test_bad_archives(tmp_path, members, cause):
    with pytest.raises(GreenswardError, match=f"a.zip: .*{cause}"):
        read_heightmap(zipped(tmp_path / "a.zip", members))


@pytest.mark.parametrize(("name", "start"), [("a.r16", b""), ("a.asc", GRID.encode())])
@pytest.mark.parametrize("is_understated", [False, True])
def test_the_limit_holds_for_the_unpacked_size(tmp_path, name, start, is_understated):
    """A gzip file may have many parts, and states the size of its last one."""
    part = gzip.compress(start + b" " * 10_000_000)
    whole = part * 14 + gzip.compress(b" ") if is_understated else part[:-4] + b"\0\0\0\x10"
    tracemalloc.start()
    try:
        with pytest.raises(GreenswardError, match="unpacks to .* over the limit") as refusal:
            read_heightmap(write(tmp_path, f"{name}.gz", whole))
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
    assert ("268,435,456" in str(refusal.value)) != is_understated


def test_notes_beside_a_heightmap_are_passed_over(tmp_path):
    notes = {"readme.txt": "Surveyed 2021\n1 2 3\n", "files.csv": "name,size\na,1\n"}
    for number, (members, shape) in enumerate(
        [
            ({"a.csv": SHEETS["plain"]}, (11, 21)),
            ({"a.txt": GRID}, (2, 3)),
            ({"a.asc": GRID, "control points.csv": SHEETS["plain"]}, (2, 3)),
        ]
    ):
        archive = zipped(tmp_path / f"{number}.zip", members | notes)
        zipfile.ZipFile(archive).extractall(tmp_path / str(number))
        assert read_heightmap(archive).samples.shape == shape
        assert read_heightmap(tmp_path / str(number)).samples.shape == shape


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.asc", GRID + " x"), ("a.asc", GRID + " 1"), ("a.xyz", points() + "1 2 x\n")],
    ids=["word", "too many", "points"],
)
def test_a_bad_text_in_an_archive_is_closed_before_it_is_deleted(tmp_path, monkeypatch, name, text):
    """Windows refuses to delete an open file, and that error would hide ours."""
    archive, files, open_file = zipped(tmp_path / "a.zip", {name: text}), [], Path.open

    def noted(path, *arguments, **options):
        files.append(open_file(path, *arguments, **options))
        return files[-1]

    monkeypatch.setattr(Path, "open", noted)
    with pytest.raises(GreenswardError, match="line") as refusal:
        read_heightmap(archive)
    assert refusal.traceback and files and all(file.closed for file in files)


def save_tiles(folder, land, name="land_x{x}_y{y}.png", step=16, shared=1, is_from_south=False):
    folder.mkdir(exist_ok=True)
    rows, columns = (side // step for side in land.shape)
    for y, x in np.ndindex(rows, columns):
        path = folder / name.format(x=x, y=rows - 1 - y if is_from_south else y)
        tile = land[y * step :, x * step :][: step + shared, : step + shared]
        path.write_bytes(tile.tobytes()) if path.suffix == ".r16" else Image.fromarray(tile).save(
            path
        )
    return folder


@pytest.mark.parametrize("name", ["a_x{x}_y{y}.png", "Out_Y{y:02}_X{x:02}.r16", "x{x}y{y}.tif"])
@pytest.mark.parametrize("shared", [0, 1])
@pytest.mark.parametrize("is_from_south", [False, True])
def test_numbered_tiles_make_one_land(tmp_path, caplog, name, shared, is_from_south):
    land = levels(32 + shared, 176 + shared)
    save_tiles(tmp_path, land, name, 16, shared, is_from_south)
    Image.new("RGB", (4, 4)).save(tmp_path / "preview.png")
    np.testing.assert_array_equal(np.rint(read_heightmap(tmp_path).samples * 65535.0), land)
    assert not caplog.text


def test_a_missing_or_mismatched_tile_is_named(tmp_path, caplog):
    tile = save_tiles(tmp_path, levels(33, 49)) / "land_x2_y1.png"
    Image.fromarray(levels(17, 17) // 50).save(tile)
    read_heightmap(tmp_path)
    assert "land_x2_y1.png meet in a cliff" in caplog.text
    Image.fromarray(levels(9, 17)).save(tile)
    with pytest.raises(GreenswardError, match="land_x2_y1.png is 17 × 9"):
        read_heightmap(tmp_path)
    tile.rename(tmp_path / "flow_x0_y0.png")
    with pytest.raises(GreenswardError, match="flow_x0_y0.png and land_x0_y0.png cover the same"):
        read_heightmap(tmp_path)
    with pytest.raises(GreenswardError, match="land_x2_y1.png is missing"):
        read_heightmap(list(tmp_path.glob("land*")))


def test_a_level_tile_takes_the_encoding_of_the_others(tmp_path):
    land = np.maximum(np.tile(np.linspace(-600, 500, 64), (32, 1)), 0)
    for x in (0, 1):
        packed_png(tmp_path / f"x{x}_y0.png", land[:, 32 * x :][:, :32], "terrain_rgb")
    np.testing.assert_allclose(read_heightmap(tmp_path).samples, land, atol=0.051)


def test_tiles_are_placed_by_their_coordinates(tmp_path):
    def save(name, rows, columns, cell=(2, 3), shift=0):
        corner = (5e5 + columns.start * 2 + shift, 54e5 - rows.start * 3)
        geotiff(tmp_path, land[rows, columns], cell=cell, corner=corner).rename(tmp_path / name)

    land = meters(30, 40)
    land[15:, 25:] = np.nan
    north, south, west, east = np.s_[0:15], np.s_[15:30], np.s_[0:27], np.s_[25:40]
    save("d.tif", north, west), save("c.tif", north, east), save("b.tif", south, west)
    with pytest.raises(GreenswardError, match="(east of b|south of c).tif, is missing"):
        read_heightmap(tmp_path)
    for fault, cause in [({"cell": (2, 4)}, "a.tif is in cells of 2 × 4"), ({"shift": 1}, "a.tif")]:
        save("a.tif", south, east, **fault)
        with pytest.raises(GreenswardError, match=cause):
            read_heightmap(tmp_path)
    save("a.tif", south, east)
    heightmap = read_heightmap(tmp_path)
    np.testing.assert_array_equal(np.where(np.isnan(land), land, heightmap.samples), land)
    assert (heightmap.extent, heightmap.filled) == ((78, 87), 15 * 15)
    Image.new("L", (4, 4)).save(tmp_path / "e.tif")
    with pytest.raises(GreenswardError, match="e.tif has no coordinates"):
        read_heightmap(tmp_path)


def test_a_folder_of_zipped_srtm_tiles(tmp_path):
    land = meters(41, 41).astype(">i2")
    corners = {"N60W001": (0, 0), "N60E000": (0, 20), "N59W001": (20, 0), "N59E000": (20, 20)}
    for name, (top, left) in corners.items():
        tile = land[top : top + 21, left : left + 21]
        zipped(tmp_path / f"{name}.hgt.zip", {f"{name}.hgt": tile.tobytes()})
    heightmap = read_heightmap(tmp_path)
    np.testing.assert_array_equal(heightmap.samples, land)
    assert heightmap.extent == pytest.approx((2 * 55_800, 2 * 111_412), rel=1e-4)
    (tmp_path / "N59W001.hgt.zip").unlink()
    with pytest.raises(GreenswardError, match="N59W001, .* is missing"):
        read_heightmap(tmp_path)
