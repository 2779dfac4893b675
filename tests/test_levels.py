"""A level moves as a whole, and applying a terrain's transform changes nothing."""

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, add_surface, vertices
from PIL import Image
from sidebar import select
from studio import add_camera, add_object, add_sun, drawn, render
from test_streams import wet_points

import greensward as gs

HILLS = {"size": 40, "resolution": 49, "height": 10, "scale": 25}


def add_level():
    land = gs.add_terrain(**HILLS)
    land.erode()
    stream = gs.add_stream(land, add_curve([(-15, 2, 0), (15, -3, 0)]), width=3)
    wood = gs.add_scatter(land, kind="bush", density=0.1, lod=False)
    wood.add_mask("noise", noise_size=12)
    return land, stream.object, wood


def test_a_parent_carries_the_land_its_stream_and_its_wood(scene):
    land, line, wood = add_level()
    before, roots, level = vertices(land.object), wood.roots(), add_object("Level")
    bushes = np.concatenate([points for _, points, _ in drawn(wood)])
    select(level, land.object, line)
    bpy.ops.object.parent_set()
    level.location, level.rotation_euler.z = (100, 40, 7), 1
    bpy.context.view_layer.update()
    matrix = np.array(level.matrix_world)

    def assert_carried():
        back = (vertices(land.object) - matrix[:3, 3]) @ matrix[:3, :3]
        assert np.abs(back - before).max() < 0.01

    assert_carried()
    moved = (wood.roots() - matrix[:3, 3]) @ matrix[:3, :3]
    gaps = np.linalg.norm(moved[:, None] - roots, axis=2).min(axis=1)
    assert len(moved) == len(roots) > 10 and gaps.max() < 0.02
    turned = carried_back(np.concatenate([points for _, points, _ in drawn(wood)]), level)
    assert np.abs(np.sort(turned, axis=0) - np.sort(bushes, axis=0)).max() < 0.02
    select(land.object, line)
    bpy.ops.object.parent_clear(type="CLEAR_KEEP_TRANSFORM")
    assert_carried()


def carried_back(points, level):
    matrix = np.array(level.matrix_world)
    return (points - matrix[:3, 3]) @ matrix[:3, :3]


@pytest.mark.parametrize("is_terrain", [True, False])
def test_colors_layers_and_masks_move_with_a_keyed_level(scene, is_terrain):
    if is_terrain:
        land = gs.add_terrain(**HILLS | {"size": 20, "scale": 12, "height": 6})
    else:
        land = gs.ground(add_surface(lambda x, y: np.sin(x / 2) * 2 + np.cos(y / 2), 20, 49))
        land.apply_material()
    land.add_layer("Meadow")
    land.add_layer("Rock", elevation_min=0.5, pattern="rock", grass=0)
    land.add_layer("Sand", exposure_min=20, exposure_max=120, grass=0)
    land.far_grass = 1
    line = add_curve([(-9, -6, 0), (9, 5, 0)])
    gs.add_path(land, line, width=2)
    grass = gs.add_grass(land, density=6, lod=False)
    grass.add_mask("elevation", elevation_min=-1.5)
    grass.add_mask("noise", noise_size=3)
    grass.object.hide_render = True
    gs.weather().update(cloud_cover=0, wind_strength=0)
    level = add_object("Level")
    for obj in (land.object, line, add_sun(30), add_camera(19, size=(64, 64))):
        obj.parent = level
    level.keyframe_insert("location", frame=1)
    level.keyframe_insert("rotation_euler", frame=1)
    gs.refresh()
    picture, roots, weights = render("cycles"), grass.roots(), gs.layer_weights(land)
    level.location, level.rotation_euler.z = (100, 40, 7), 2
    level.keyframe_insert("location", frame=2)
    level.keyframe_insert("rotation_euler", frame=2)
    # A new frame runs no upkeep, so this is what a file shows without the add-on.
    scene.frame_set(2)
    moved = carried_back(grass.roots(), level)
    assert len(moved) == len(roots) > 100 and np.abs(moved - roots).max() < 0.01
    assert (np.abs(render() - picture).max(axis=2) > 6).mean() < 0.01 and picture.std() > 20
    for name, weight in gs.layer_weights(land).items():
        assert weight == pytest.approx(weights[name], abs=0.01) and np.ptp(weight) > 0.3


def test_a_parent_carries_the_beds_in_a_mesh_of_your_own(scene):
    ground, level = add_surface(lambda x, y: x * 0.05 + y * 0, 30, 61), add_object("Level")
    flat = vertices(ground)
    brook = add_curve([(-13, 8, 0), (13, 6, 0)])
    shore = add_curve([(-6, -11, 0), (6, -11, 0), (6, -2, 0), (-6, -2, 0)], closed=True)
    gs.add_stream(ground, brook, width=3), gs.add_pond(ground, shore)
    before = vertices(ground)
    for obj in (ground, brook, shore):
        obj.parent = level
    level.location = (100, 40, 7)
    assert np.abs(before[: len(flat)] - flat).max() > 0.3
    assert np.abs(vertices(ground) - level.location - before).max() < 0.01


def test_a_moved_level_exports_with_its_own_colors(scene, tmp_path):
    land, level = gs.add_terrain(**HILLS | {"resolution": 9}), add_object("Level")
    land.add_layer("Meadow"), land.add_layer("Rock", elevation_min=0.3)
    land.object.parent, maps = level, []
    for level.location in ((0, 0, 0), (100, 40, 7)):
        gs.bake_maps(land, tmp_path / f"{len(maps)}", size=32)
        maps.append(np.array(Image.open(tmp_path / f"{len(maps)}" / "color.png"), int))
    assert np.abs(maps[0] - maps[1]).mean() < 0.1 and maps[0][..., 1].std() > 5
    gs.export_godot(tmp_path / "game")
    shaders = "".join(path.read_text() for path in (tmp_path / "game").rglob("ground*.gdshader"))
    assert "- vec3(100.0, 40.0, 7.0)" in shaders


def test_land_that_is_moved_with_its_stream_keeps_its_shape(scene):
    land, line, _ = add_level()
    before = land.heights()
    for obj in (land.object, line):
        obj.location.x += 70
    assert np.abs(land.heights() - before).max() < 0.01
    land.object.location.x += 30
    assert np.abs(land.heights() - before).max() > 1


def test_tiles_meet_under_a_parent_that_has_moved(scene):
    west, level = gs.add_terrain(**HILLS), add_object("Level", location=(100, 40, 0))
    before = west.heights()
    east = gs.add_terrain(**HILLS)
    west.object.parent = east.object.parent = level
    east.object.location.x = 40
    assert np.abs(west.heights() - before).max() < 1e-3
    assert west.heights()[:, -1] == pytest.approx(east.heights()[:, 0], abs=1e-3)


@pytest.mark.parametrize("is_converted", [False, True])
def test_applying_a_terrains_transform_keeps_its_land_its_lake_and_its_children(
    scene, is_converted
):
    land = gs.add_terrain(**HILLS, water=True, water_level=-1)
    obj, child = land.object, add_object("Child", location=(1, 2, 3))
    obj.location, obj.rotation_euler.z, obj.scale, child.parent = (5, 6, 7), 1, (2, 2, 3), obj
    if is_converted:
        land.convert_to_mesh()
    before, place = vertices(obj), child.matrix_world.translation.copy()
    select(obj)
    for apply in (
        lambda: bpy.ops.object.transform_apply(location=False, rotation=False),
        bpy.ops.object.transform_apply,
        lambda: bpy.ops.object.origin_set(type="ORIGIN_CURSOR"),
    ):
        apply()
        assert np.abs(vertices(obj) - before).max() < 1e-3
        assert wet_points()[:, 2] == pytest.approx(4, abs=1e-3)
        assert (child.matrix_world.translation - place).length < 1e-3
