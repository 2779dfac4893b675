import bpy
import numpy as np
import pytest
from fieldwork import reopen, save_png, vertices
from studio import census
from test_heightmap_files import DEGREE_AT_60, GEOGRAPHIC, geotiff, levels, meters, write

import greensward as gs
from greensward.formats.images import write_image


def extent(terrain):
    return np.ptp(vertices(terrain.object), axis=0)[:2]


@pytest.mark.parametrize("shape", [(11, 21), (23, 7), (2, 300)])
def test_elevation_data_keeps_its_bits_shape_extent_and_north(scene, tmp_path, shape):
    truth = meters(*shape)
    terrain = gs.add_terrain(heightmap=geotiff(tmp_path, truth, cell=(2, 30)))
    assert np.array_equal(terrain.heights(), truth)
    assert extent(terrain) == pytest.approx(((shape[1] - 1) * 2, (shape[0] - 1) * 30))
    points = vertices(terrain.object)
    assert points[np.argmax(points[:, 1] - points[:, 0]), 2] == truth[0, 0]


def test_pixels_in_degrees_become_meters(scene, tmp_path):
    path = geotiff(tmp_path, meters(), GEOGRAPHIC, cell=(0.001, 0.001), corner=(10, 60.005))
    wanted = np.multiply(DEGREE_AT_60, (0.02, 0.01))
    assert extent(gs.add_terrain(heightmap=path)) == pytest.approx(wanted, rel=1e-3)


def test_size_height_and_resolution_override_the_file(scene, tmp_path):
    truth = meters()
    path = geotiff(tmp_path, truth, cell=(100_000, 100_000))
    with pytest.raises(gs.GreenswardError, match=r"dem\.tif: its size"):
        gs.add_terrain(heightmap=path)
    terrain = gs.add_terrain(heightmap=path, size=50, height=4, resolution=11)
    wanted = (truth - truth.min()) / np.ptp(truth) * 4
    assert terrain.heights() == pytest.approx(wanted[::2, ::2], abs=1e-4)
    assert extent(terrain) == pytest.approx((50, 25))


def test_every_kind_of_file_is_packed_and_survives_its_loss(scene, tmp_path):
    stored, tile = levels(24, 24), meters(24, 24).astype(">i2")
    write_image(tmp_path / "a.exr", stored.astype(np.float32), np.float32)
    grid = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n1 2 3\n4.5 -5 6\n"
    unit = (stored - stored.min()) / np.ptp(stored) * 3
    files = {
        save_png(tmp_path / "a.png", stored, np.uint16): unit,
        tmp_path / "a.exr": unit,
        write(tmp_path, "a.r16", stored.tobytes()): unit,
        write(tmp_path, "a.raw", stored.byteswap().tobytes()): unit,
        write(tmp_path, "a.r32", stored.astype("<f4").tobytes()): unit,
        write(tmp_path, "N45E006.hgt", tile.tobytes()): tile,
        write(tmp_path, "a.asc", grid): np.array([[1, 2, 3], [4.5, -5, 6]]),
    }
    lands = {}
    for path, wanted in files.items():
        terrain = gs.add_terrain(heightmap=str(path))
        lands[terrain.object.name] = terrain.heights()
        assert terrain.heights() == pytest.approx(wanted, abs=2e-6), path.name
        path.unlink()
    reopen(tmp_path)
    for name, heights in lands.items():
        assert np.array_equal(gs.find(name).heights(), heights)


def test_voids_are_filled_and_counted(scene, tmp_path):
    data = np.full((6, 6), -20, np.float32)
    data[1, 2], data[4, 4] = -32768, np.nan
    terrain = gs.add_terrain(heightmap=geotiff(tmp_path, data))
    assert terrain.filled_cells == 2
    assert terrain.heights() == pytest.approx(-20)


def test_an_oblong_heightmap_erodes_the_right_way_up(scene, tmp_path):
    truth = np.zeros((40, 64), np.float32)
    truth[4:12, 6:14] = 30
    terrain = gs.add_terrain(heightmap=geotiff(tmp_path, truth, cell=(2, 2)))
    terrain.erode()
    change = np.abs(terrain.heights() - truth)
    assert change[:20, :32].sum() > 0.9 * change.sum() > 10


def test_a_refused_file_leaves_nothing_behind(scene, tmp_path):
    oblong = write(tmp_path, "oblong.r16", levels(10, 30).tobytes())
    whole = save_png(tmp_path / "whole.png", levels(), np.uint16)
    before = census()
    for arguments, cause in [
        ({"heightmap": tmp_path / "gone.png"}, "no such file"),
        ({"heightmap": write(tmp_path, "empty.exr", b"")}, "empty"),
        ({"heightmap": write(tmp_path, "cut.png", whole.read_bytes()[:900])}, "truncated"),
        ({"heightmap": oblong}, "raw_width"),
        ({"heightmap": whole, "resolution": 5000}, "at most"),
    ]:
        with pytest.raises(gs.GreenswardError, match=cause):
            gs.add_terrain(**arguments)
    assert census() == before and not bpy.data.objects
    assert gs.add_terrain(heightmap=oblong, raw_width=30).heights().shape == (10, 30)
