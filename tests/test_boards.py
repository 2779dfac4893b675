"""What the storyboards need: a camera from a view, a house, a walk that loops and a palette."""

import math
import tomllib

import bpy
import numpy as np
import pytest
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Euler, Vector

import greensward as gs
from greensward.features.paths.handle import add_path_through
from greensward.features.pixel_art.output import stored_colors
from greensward.features.placing.figures import add_walker
from greensward.recipes.cameras import place_camera

# A view that looks north, and down by 30°.
TURN = Euler((math.radians(60), 0, 0)).to_quaternion()


def seen(scene, place):
    bpy.context.view_layer.update()
    return world_to_camera_view(scene, scene.camera, Vector(place))


def test_a_camera_takes_the_view(scene):
    land = gs.add_terrain(shape="flat", size=40, resolution=4).object
    camera = place_camera(land, Vector((3, 4, 0)), TURN, 20, False)
    assert camera.location[:] == pytest.approx((3, 4 - 20 * math.sqrt(0.75), 10), abs=1e-4)
    assert seen(scene, (3, 4, 0))[:] == pytest.approx((0.5, 0.5, 20), abs=1e-4)

    # This focus lies on the same line of sight, but so far under the land that a camera which
    # stood back from it would be underground.
    assert place_camera(land, Vector((3, 4 + 30 * math.sqrt(3), -30)), TURN, 20, True) == camera
    assert seen(scene, (13, 4, 0))[:] == pytest.approx((1, 0.5, 30), abs=1e-3)
    assert seen(scene, (20, 20, 0)).z < camera.data.clip_end < 100

    camera.keyframe_insert("location", frame=1)
    before = camera.location.copy()
    assert place_camera(land, Vector(), TURN, 9, False) == scene.camera != camera
    assert camera.location == before


def test_a_house_a_looping_walk_and_a_named_palette_survive_a_recipe(scene, tmp_path):
    land = gs.add_terrain(shape="flat", size=40, resolution=8)
    added = gs.add_prop(land, "house", (5, 12), rotation=30)
    assert gs.find("House") == added
    add_walker(land.object, add_path_through(land.object, [(-3, 0, 0), (3, 0, 0)]).object)
    gs.weather().loop_frames = 200
    gs.set_pixel_art(palette="country_32")
    gs.save_recipe(path := tmp_path / "farm.toml")
    assert tomllib.loads(path.read_text())["pixel_art"]["palette"] == "country_32"

    scene = gs.add_preset(path)
    assert len(np.unique(stored_colors(scene), axis=0)) == 32
    house, figure = (
        next(x for x in scene.objects if x.name.startswith(name)) for name in ("House", "Figure")
    )
    assert house.matrix_world.translation[:] == pytest.approx((5, 12, 0), abs=1e-4)
    assert house.rotation_euler.z == pytest.approx(math.radians(30))
    along = []
    for frame in (1, 101, 201):
        scene.frame_set(frame)
        along.append(figure.matrix_world.translation.x)
    assert along == pytest.approx([-3, 3, -3], abs=0.1)
    assert along[-1] == pytest.approx(along[0], abs=1e-4)

    assert not any("House" in lost for lost in gs.save_recipe(path, scene))
    house.data.vertices[0].co.x += 1
    assert any("House" in lost for lost in gs.save_recipe(path, scene))


@pytest.mark.parametrize("eye", [10, 70])
def test_a_first_range_leaves_the_land_open_from_any_height(scene, eye):
    land = gs.add_terrain(shape="flat", size=200, resolution=32, far_hills=True)
    level = Euler((math.pi / 2, 0, 0)).to_quaternion()
    place_camera(land.object, Vector((0, 0, eye)), level, 120, False)
    bpy.context.view_layer.objects.active = land.object
    gs.register()
    try:
        bpy.ops.greensward.draw_skyline()
    finally:
        gs.unregister()
    beyond = gs.find("Skyline").distance - 220
    assert beyond > 0 and math.degrees(math.atan2(eye, beyond)) < 30
