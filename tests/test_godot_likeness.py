"""Godot's picture of each kind of scene, against Blender's."""

import bpy
import numpy as np
import pytest
from engine import add_box, add_line, needs_godot, run_godot, unlike
from studio import NO_PATCHES, add_camera, add_mesh, add_object, add_plane, add_sun, render
from test_godot import SIZE, add_material, checkers, meadow  # noqa: F401

import greensward as gs
from greensward.shaders.sky import new_world


def sprites(terrain):
    gs.add_grass(terrain.object, accent_2_share=3, accent_3_share=3, lod=False)
    gs.weather().update(loop_frames=48, fog=0.6, fog_distance=60)
    gs.add_path(terrain.object, add_line((-3, -3), (0, 3)))
    box = add_box((1, 0.5, 0.6))
    add_material(box, image=checkers((1, 0, 0), (0.2, 0.3, 1)))
    gs.apply_toon_material(box)
    lamp = add_object("Lamp", bpy.data.lights.new("Lamp", "SPOT"), (0, -1.5, 2))
    lamp.data.color, lamp.data.energy, lamp.data.spot_size = (1, 0.4, 0.1), 150, 1.2


def mirror_only_the_sky():
    """That is all that water mirrors in Godot."""
    gs.weather().apply_sky()
    for obj in bpy.context.scene.objects:
        obj.visible_glossy = False


def crosses(terrain):
    terrain.update(water=True, water_level=-0.1, reflection=0, edge_noise=0.2, layer_contrast=3)
    terrain.add_layer("Meadow", slope_min=0, slope_max=9)
    terrain.add_layer("Rock", slope_min=9, slope_max=20, slope_and_above=True, grass=0.2)
    terrain.add_layer("Snow", exposure_min=300, exposure_max=60, grass=0.3)
    sand = checkers((0.9, 0.8, 0.5), (0.8, 0.6, 0.4))
    terrain.add_layer("Sand", elevation_min=-5, elevation_max=0, texture=sand, texture_size=3)
    gs.add_grass(
        terrain.object, style="cross", quads=3, cap_share=20, sprite="tufts", detail_distance=5
    )
    gs.add_grass(terrain.object, style="blade", density=20, height=0.7, detail_distance=3.5)


def blades(terrain):
    gs.add_grass(
        terrain.object, style="blade", density=60, blade_width=0.08, clumping=0.6, lod=False
    )
    camera = add_camera(pitch=22, size=SIZE, focus=(0, 0, 0), distance=5).data
    camera.type, camera.lens, camera.shift_y, camera.clip_end = "PERSP", 30, 0.1, 100
    bpy.context.scene.world = new_world()
    gs.weather().update(sky_clouds=0.6, sun_glow=0.5, fog=0.5, fog_start=2, fog_distance=30)


def autumn_evening(terrain):
    blades(terrain)
    gs.fields()[0].stiffness = 0.3
    gs.weather().update(day_cycle=True, time_of_day=17.5, season=2.55, sky_clouds=0.75, sky_seed=4)
    bpy.data.lights["Sun"].use_shadow = False
    gs.add_gust(add_object("Fan", location=(0, 2, 0)), "jet", axis="-y", radius=4)


def spring_night(terrain):
    blades(terrain)
    bpy.data.lights["Sun"].use_shadow = False
    gs.weather().update(day_cycle=True, time_of_day=19.4, season=0)
    gs.add_gust(add_object("Rotor"), radius=3)
    gs.add_gust(add_object("Whirl", location=(2, 2, 0)), "swirl", radius=2)


def plants(terrain):
    bpy.data.lights["Sun"].use_shadow = False
    collection = bpy.data.collections.new("Plants")
    for height in (1, 0.5):
        corners = [(-0.3, -0.2, 0), (0.3, -0.2, 0), (0, 0.4, 0), (0.2, 0, height)]
        plant = add_mesh(corners, [(0, 1, 3), (1, 2, 3), (2, 0, 3)])
        bpy.context.scene.collection.objects.unlink(plant)
        collection.objects.link(plant)
    gs.add_grass(terrain.object, style="object", plants=collection, height=0.7, lod=False)


def own_colors(terrain):
    bpy.data.objects.remove(terrain.object)
    plane = add_plane(8, cuts=3)
    colors = plane.data.color_attributes.new("Paint", "FLOAT_COLOR", "POINT")
    colors.data.foreach_set("color", np.random.default_rng(1).random(16 * 4))
    tree = add_material(plane).node_tree
    base = tree.nodes["Principled BSDF"].inputs["Base Color"]
    tree.links.new(tree.nodes.new("ShaderNodeVertexColor").outputs["Color"], base)
    plant = add_box((0, 0, -5))
    add_material(plant, color=(0.8, 0.1, 0.5))
    gs.apply_toon_material(plane, plant)
    gs.add_grass(plane, color_attribute="Paint", sprite=checkers((1, 1, 1), (0.7, 0.7, 0.7)))
    gs.add_grass(plane, style="object", plant=plant, density=0.5, height=0.35)


def brook(terrain):
    bpy.data.lights["Sun"].use_shadow = False
    terrain.update(resolution=96, far_grass=1, shade_light=1)
    terrain.add_layer("Meadow", elevation_min=-9, elevation_max=0.1)
    terrain.add_layer("Rock", elevation_min=0.1, elevation_max=9, pattern="rock", grass=0)
    gs.add_stream(terrain, add_line((-3.9, 1), (3.9, -1)), width=1.2, depth=0.3)
    gs.add_path(terrain, add_line((1, -3), (2, 3)), width=0.6, own_color=True, color="#a04030")
    gs.add_grass(terrain.object, lod=False)
    gs.weather().wetness = 1
    mirror_only_the_sky()


def far_hills(terrain):
    blades(terrain)
    bpy.data.lights["Sun"].use_shadow = False
    terrain.update(far_hills=True, far_grass=1, water=True, water_level=-0.2)
    gs.weather().update(mist=0.7, mist_height=0.8, sun_shafts=0.7, cloud_size=4)
    mirror_only_the_sky()


def leaf_fall(terrain):
    blades(terrain)
    bpy.data.lights["Sun"].use_shadow = False
    gs.add_drift(terrain, "leaves", count=600, reach=12, size=0.2)
    gs.add_prop(terrain, "tree", location=(2, 3), scale=0.4)
    gs.add_prop(terrain, "sunflower", location=(-2, 0))
    gs.weather().season = 2.7


def no_layer_covers(terrain):
    terrain.add_layer("Peak", elevation_min=50, elevation_max=60, color="#c08040")
    terrain.add_layer("Rock", elevation_min=70, elevation_max=80, pattern="rock")
    gs.add_grass(terrain.object, lod=False)


BUILDS = [
    sprites,
    no_layer_covers,
    crosses,
    blades,
    autumn_evening,
    spring_night,
    plants,
    own_colors,
]


@needs_godot
@pytest.mark.parametrize("build", [*BUILDS, brook, far_hills, leaf_fall])
def test_godot_draws_what_blender_draws(meadow, tmp_path, build):  # noqa: F811
    build(meadow)
    gs.refresh()
    first = render("cycles", frame=7)
    gs.export_godot(tmp_path)
    gs.add_character(add_object("Walker", location=(0.5, -1, 0)), radius=1.5)
    later = render(frame=31)
    (godot_first, godot_later), _ = run_godot(
        tmp_path,
        """
        await shoot()
        level.seconds = 1.0
        add(Node3D.new(), Vector3(0.5, 0, 1), "greensward_characters", {"radius": 1.5})
        await shoot()
        """,
    )
    assert unlike(first, later) > 0.15
    assert unlike(first, godot_first) < 0.01
    assert unlike(later, godot_later) < 0.01


@needs_godot
@pytest.mark.parametrize("kind", ["leaves", "fireflies", "rain"])
def test_a_drift_is_as_dense_as_in_blender_and_moves(scene, tmp_path, kind):
    land = gs.add_terrain(size=90, height=0, resolution=4, color="#000000", **NO_PATCHES)
    add_camera(pitch=25, size=SIZE, distance=7).data.type = "PERSP"
    scene.camera.data.clip_end = 100
    add_sun()
    gs.add_drift(land, kind, count=4000)
    share = np.mean(render("cycles").max(axis=2) > 40)
    gs.export_godot(tmp_path)
    pictures, _ = run_godot(tmp_path, "await shoot(); level.seconds = 1.0; await shoot()")
    first, later = (picture.max(axis=2) > 40 for picture in pictures)
    assert 0.5 < first.mean() / share < 2 and (first & later).sum() < first.sum() / 2
