"""Mixes, lands, Find a View, seeds and the other steps from an empty file to a shot."""

from itertools import islice

import bpy
import numpy as np
import pytest
from bpy_extras.object_utils import world_to_camera_view
from fieldwork import add_curve
from mathutils import Vector
from PIL import Image
from sidebar import draw, ops, select  # noqa: F401
from snapshots import assert_unchanged, snapshot
from studio import add_camera, add_plane, census

import greensward as gs
from greensward.blender.evaluation import ground_height
from greensward.features.terrain.adding import importing
from greensward.features.terrain.heightmaps import Budget
from greensward.operators.pickers import picker_of
from greensward.recipes.presets import adding_preset


def distances(land, columns=9, rows=12):
    """To the land through a grid over the picture, top row first. The sky is infinite."""
    scene, result = bpy.context.scene, land.evaluated_get(bpy.context.evaluated_depsgraph_get())
    top_right, _, bottom_left, _ = scene.camera.data.view_frame(scene=scene)
    matrix, found = scene.camera.matrix_world, np.full((rows, columns), np.inf)
    for row, y in enumerate(np.linspace(top_right.y, bottom_left.y, rows)):
        for column, x in enumerate(np.linspace(bottom_left.x, top_right.x, columns)):
            way = matrix.to_3x3() @ Vector((x, y, top_right.z))
            is_hit, place, _, _ = result.ray_cast(matrix.translation, way)
            found[row, column] = (place - matrix.translation).length if is_hit else np.inf
    return found


@pytest.mark.parametrize("seed", [11, 12, 13])
def test_a_found_view_has_dry_ground_at_its_feet_depth_and_sky(scene, seed):
    land = gs.add_terrain(
        size=400, height=50, scale=110, resolution=100, seed=seed, water=True, water_level=-12
    )
    trees = gs.add_scatter(land, kind="fir", density=0.004, clustering=1)
    camera = gs.find_view(land)
    x, y, z = camera.location
    assert camera == scene.camera and z - ground_height(land.object, x, y) == pytest.approx(2.2)
    assert z > -12 + 2.2 and np.linalg.norm(trees.roots()[:, :2] - (x, y), axis=1).min() > 3
    seen = distances(land.object)
    assert np.isinf(seen[0]).all() and np.median(seen[-1]) < 14
    assert np.mean(np.isfinite(seen) & (seen > 30)) > 0.15
    assert gs.find_view(land, seed=2) == camera and tuple(camera.location) != (x, y, z)


@pytest.mark.parametrize(("back", "start"), [(10, 70), (140, 140), (900, 200)])
def test_the_fog_of_a_fine_day_leaves_the_middle_of_the_land_clear(ops, back, start):  # noqa: F811
    gs.add_terrain(shape="flat", size=200, resolution=4)
    add_camera().location = (0, -back * 0.8, back * 0.6)
    bpy.context.view_layer.update()
    ops.add_sun_and_sky()
    assert gs.weather().fog_start == pytest.approx(start, abs=0.01)


def test_an_animated_camera_is_left_alone(scene):
    land, mine = gs.add_terrain(resolution=20), add_camera()
    mine.keyframe_insert("location")
    place = tuple(mine.location)
    assert gs.find_view(land) == scene.camera != mine and tuple(mine.location) == place


def test_mixes_replace_each_other_and_leave_the_weather_and_the_material(scene):
    land, material, fields = add_plane(3), bpy.data.materials.new("Mine"), []
    land.data.materials.append(material)
    weather = gs.weather().settings()
    mixes = ("wildflower_meadow", "marsh", "wheat", "woodland_floor", "dry_steppe", "lawn")
    for mix in (*mixes, "lawn"):
        (grass,) = gs.apply_mix(land, mix)
        assert gs.fields() == [grass] and len(gs.scatters()) == (mix in ("marsh", "woodland_floor"))
        fields.append((grass.color, grass.height, len(grass.roots())))
    assert len(set(fields)) == len(mixes) and not grass.endless
    assert gs.weather().settings() == weather and land.material_slots[0].material == material
    before = census()
    with pytest.raises(gs.GreenswardError, match="one of .*wildflower_meadow"):
        gs.apply_mix(land, "jungle")
    assert census() == before


@pytest.mark.parametrize("land", ["mountains", "island"])
def test_a_ready_land_has_its_layers_and_its_water(ops, land):  # noqa: F811
    ops.add_land(land=land.upper())
    (terrain,) = gs.grounds()
    assert "rock" in [layer.pattern for layer in terrain.layers]
    assert 0.03 < np.mean(terrain.heights() < terrain.water_level) < 0.8


def test_the_whole_job_by_its_buttons(ops, scene):  # noqa: F811
    ops.add_land(land="HILLS")
    gs.grounds()[0].resolution = 140
    ops.draw_stream()
    select(add_curve([(5, -60, 20), (0, 60, 20)]))
    ops.add_path()
    ops.add_walker()
    figure = bpy.context.view_layer.objects.active
    # With the figure active, these still go onto the land.
    ops.add_scatter(kind="OAK")
    ops.apply_mix(mix="MARSH")
    gs.fields()[0].density = 1
    gs.scatters()[1].remove()
    ops.add_sun_and_sky()
    ops.find_view()
    (land,), (grass,) = gs.grounds(), gs.fields()
    assert grass.endless and gs.weather().step_rate == 0 and gs.characters()[0].object == figure
    start = figure.matrix_world.translation.copy()
    x, y, depth = world_to_camera_view(scene, scene.camera, start + Vector((0, 0, 1)))
    assert 0 < x < 1 and 0 < y < 1 and 3 < depth < 50
    scene.frame_set(241)
    end = figure.matrix_world.translation
    assert (end - start).xy.length == pytest.approx(13, rel=0.1) and abs(end.x - 2.5) < 1

    share = grass.viewport_share
    ops.lighten_viewport()
    assert grass.viewport_share == share / 4 and scene.render.preview_pixel_size == "2"
    ops.lighten_viewport()
    assert grass.viewport_share == share and scene.render.preview_pixel_size == "AUTO"

    heights, roots, place = land.heights(), gs.scatters()[0].roots(), tuple(scene.camera.location)
    ops.new_variation()
    assert np.abs(land.heights() - heights).mean() > 1 and tuple(scene.camera.location) != place
    assert not np.array_equal(gs.scatters()[0].roots()[:9, :2], roots[:9, :2])
    assert (land.patch_seed, grass.seed, gs.weather().sky_seed) == (2, 2, 2)


def test_a_seed_moves_paths_and_props_together_and_finds_a_view(fresh_scene, tmp_path):
    (tmp_path / "a.toml").write_text(
        "terrain = {size = 100, resolution = 30}\npaths = [{points = [[-9, 0], [3, 4], [9, 0]]}]\n"
        'props = [{kind = "rock", location = [3, 4]}]\ncamera = {find_view = true, lift = 2}'
    )
    found = []
    for seed in (1, 2, 3):
        fresh_scene()
        objects = gs.add_preset(tmp_path / "a.toml", seed).objects
        rock, knot = objects["Rock"], objects["Path"].data.splines[0].bezier_points[1]
        assert (rock.location.xy - knot.co.xy).length < 1e-4
        places = (*rock.location.xy, *objects["Camera"].location.xy)
        found.append((*places, gs.find(rock).seed, gs.weather().sky_seed))
    assert found[0][:4] == (3, 4, 0, 0) and all(len(set(x)) == 3 for x in zip(*found, strict=True))


def test_a_seed_steps_a_fixed_camera_out_of_a_crown(fresh_scene, tmp_path):
    (tmp_path / "a.toml").write_text(
        "format = 3\nterrain = {size = 40, height = 0, resolution = 4}\n"
        'props = [{kind = "oak", height = 10}]\ncamera = {lift = 6, distance = 0, heading = 40}'
    )
    gaps = []
    for seed in (1, 2):
        fresh_scene()
        objects = gs.add_preset(tmp_path / "a.toml", seed).objects
        camera = objects["Camera"]
        gaps.append((camera.location.xy - objects["Oak"].location.xy).length)
        assert (camera.location.z, camera.rotation_euler.z) == pytest.approx((6, np.radians(-40)))
    assert gaps[0] == 0 and 5 < gaps[1] < 7


def test_a_seed_lifts_a_fixed_camera_out_of_the_land(scene, tmp_path):
    (tmp_path / "a.toml").write_text(
        "format = 3\nterrain = {size = 40, height = 0, resolution = 4}\n"
        "camera = {lift = 1, distance = 10, pitch = 30, heading = 0}"
    )
    place = gs.add_preset(tmp_path / "a.toml", 2).camera.location
    assert place[:] == pytest.approx((0, -10 * 0.75**0.5, 2.2), abs=1e-4)


@pytest.mark.parametrize("water", [True, False])
def test_a_seed_keeps_the_coast_under_what_is_drawn_on_it(fresh_scene, tmp_path, water):
    (tmp_path / "a.toml").write_text(
        "format = 3\n[terrain]\nshape = 'island'\nsize = 240\nheight = 36\nresolution = 48\n"
        f"water = {str(water).lower()}\n[[landforms]]\npoints = [[0, -50], [0, -90], [-45, -70]]"
    )
    lands = []
    for seed in (1, 2):
        fresh_scene()
        gs.add_preset(tmp_path / "a.toml", seed)
        lands.append(gs.grounds()[0].heights())
    north, south = np.array_split(np.abs(lands[1] - lands[0]), 2)
    assert (north.max() == 0) == water and south.max() > 0.1


def test_thumbnails_pick_styles_sprites_and_kinds(ops):  # noqa: F811
    land, manager = add_plane(2), bpy.context.window_manager
    ops.add_grass(style="BLADE")
    (grass,) = gs.fields()
    assert getattr(manager, picker_of("style")) == "BLADE" and gs.weather().step_rate == 0
    setattr(manager, picker_of("style"), "SPRITE")
    setattr(manager, picker_of("accent_2_sprite"), "LEAVES")
    assert (grass.style, grass.density, grass.accent_2_sprite) == ("sprite", 48, "leaves")
    scatter = gs.add_scatter(land, kind="log")
    manager.greensward_item = bpy.context.scene.objects.find(scatter.object.name)
    setattr(manager, picker_of("kind"), "FERN")
    assert (scatter.kind, scatter.height) == ("fern", 0.7)


def test_a_preset_or_an_import_that_is_cancelled_at_any_step_leaves_nothing(scene, tmp_path):
    recipe, picture = tmp_path / "a.toml", tmp_path / "a.png"
    recipe.write_text("terrain = {size = 4, resolution = 9}\nerosion = {}\ngrass = [{density = 3}]")
    Image.radial_gradient("L").resize((9, 9)).save(picture)
    gs.add_preset(recipe)
    for start in (
        lambda: adding_preset(recipe, 2),
        lambda: importing(picture, {}, Budget(), normalize=True),
    ):
        shares = list(start())
        assert len(shares) > 1 and shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1
        before = snapshot()
        for count in {1, len(shares) // 2, len(shares)}:
            job = start()
            assert list(islice(job, count)) == shares[:count]
            job.close()
            assert_unchanged(before)
