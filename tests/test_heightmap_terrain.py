from types import SimpleNamespace

import bpy
import numpy as np
import pytest
from fieldwork import reopen, save_png, vertices
from sidebar import ops  # noqa: F401
from studio import census
from test_heightmap_files import DEGREE_AT_60, GEOGRAPHIC, geotiff, hills, levels, meters, write
from test_survey_archives import save_tiles
from test_survey_files import packed_png

import greensward as gs
from greensward.features.terrain.heightmaps import Budget
from greensward.features.terrain.land import terrain_input
from greensward.formats.images import write_image
from greensward.operators import file_handlers

# ruff: noqa: F811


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


def test_without_normalize_black_is_the_base_and_separate_tiles_meet(scene, tmp_path):
    land = levels(17, 33)
    save_tiles(tmp_path, land)
    options = {"height": 200, "base": 10, "normalize": False}
    west, east = (gs.add_terrain(heightmap=p, **options) for p in sorted(tmp_path.iterdir()))
    assert np.array_equal(west.heights()[:, -1], east.heights()[:, 0])
    whole = gs.add_terrain(heightmap=f"{tmp_path}/", **options)
    assert whole.heights() == pytest.approx(10 + land / 65535 * 200, abs=1e-4)
    with pytest.raises(gs.GreenswardError, match="true heights"):
        gs.add_terrain(heightmap=geotiff(tmp_path, meters()), **options)


@pytest.mark.parametrize("kind", ["folder", "list", "gone", "encoding"])
def test_a_recipe_saves_the_tiles_and_the_options(fresh_scene, tmp_path, kind):
    fresh_scene()
    tiles = save_tiles(tmp_path / "tiles", levels(17, 33))
    options = {"heightmap": tiles if kind == "folder" else tiles.iterdir(), "normalize": False}
    if kind == "encoding":
        plain = packed_png(tmp_path / "plain.png", hills() * 5 + 20, "terrain_rgb")
        options = {"heightmap": plain, "encoding": "terrain_rgb"}
    heights = gs.add_terrain(**options).heights()
    if kind == "gone":
        (tiles / "land_x0_y0.png").unlink()
    gs.save_recipe(tmp_path / "land.toml")
    assert str(tmp_path) not in (tmp_path / "land.toml").read_text()
    fresh_scene()
    gs.add_preset(tmp_path / "land.toml")
    assert gs.grounds()[0].heights() == pytest.approx(heights, abs=1e-5)


def test_the_button_keeps_the_mesh_light_and_the_image_whole_and_says_so(ops, tmp_path, capfd):
    path = geotiff(tmp_path, meters(5, 2049))
    ops.import_heightmap(filepath=str(path))
    terrain = gs.find(bpy.context.object)
    assert "resolution of 1025 for 2049 samples" in capfd.readouterr().out
    assert terrain.heights() == pytest.approx(meters(5, 2049)[::2, ::2], abs=0.02)
    assert tuple(terrain_input(terrain.object, "Heightmap").size) == (2049, 5)
    assert gs.add_terrain(heightmap=path).resolution == 2049


@pytest.mark.parametrize("shape", [(33, 65), (32, 64)])
def test_the_button_halves_an_image_that_is_over_its_budget(
    ops, tmp_path, capfd, monkeypatch, shape
):
    monkeypatch.setattr("greensward.operators.terrain._LIGHT", Budget(9, 2000))
    slope = np.tensordot((3, -2), np.indices(shape), 1).astype(np.float32)
    path = str(geotiff(tmp_path, slope))
    ops.import_heightmap(filepath=path)
    light = gs.find(bpy.context.object)
    assert "kept at 33 × 17" in capfd.readouterr().out
    for options in ({"full_detail": True}, {"resolution": 40}):
        ops.import_heightmap(filepath=path, **options)
        assert tuple(terrain_input(bpy.context.object, "Heightmap").size) == shape[::-1]
    whole = gs.add_terrain(heightmap=path, resolution=9)
    assert light.heights() == pytest.approx(whole.heights(), abs=1e-3)
    assert extent(light) == pytest.approx(extent(whole))


def test_files_are_dropped_onto_the_view(ops, tmp_path, capfd):
    def offered(path):
        """The operators whose handlers take a file here."""
        view = SimpleNamespace(type="VIEW_3D")
        context = SimpleNamespace(
            area=view, mode="OBJECT", scene=bpy.context.scene, view_layer=bpy.context.view_layer
        )
        return {
            handler.bl_import_operator.partition(".")[2]
            for handler in file_handlers
            if path.suffix in handler.bl_file_extensions.split(";")
            and handler.is_registered
            and handler.poll_drop(context)
        }

    tiles = sorted(save_tiles(tmp_path, levels(17, 33)).iterdir())
    assert offered(tiles[0]) == {"import_heightmap"}
    ops.import_heightmap(directory=str(tmp_path), files=[{"name": tile.name} for tile in tiles])
    assert gs.grounds()[0].heights().shape == (17, 33)
    gs.add_grass(bpy.context.object, density=0.1)
    assert offered(tiles[0]) == {"import_heightmap", "load_palette", "load_image"}
    ops.load_image(filepath=str(tiles[0]))
    assert "Warning: land_x0_y0.png has no alpha" in capfd.readouterr().out
    recipe = write(tmp_path, "a.toml", "terrain = {size = 7, resolution = 2}")
    assert offered(recipe) == {"add_preset"}
    ops.add_preset(filepath=str(recipe))
    assert gs.grounds()[0].size == 7
