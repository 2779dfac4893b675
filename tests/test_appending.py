"""A field that is appended or linked into another file keeps its look and its wind."""

from types import SimpleNamespace

import bpy
import numpy as np
import pytest
from bare_blender import bring_in, render_bare
from fieldwork import add_curve
from studio import add_camera, add_plane, add_sun, render

import greensward as gs
from greensward.blender.animation import keyframe_curves
from greensward.blender.lists import real_objects
from greensward.core.stamps import role_of
from greensward.features.paths.handle import add_path_through
from greensward.features.weather.handle import has_weather

CAMERA = {"width": 3, "pitch": 50, "size": (48, 48)}
OBJECTS = ["Grass", "Terrain", "Walker"]
FRAMES = (1, 30)


@pytest.fixture(scope="module")
def source(fresh_scene, tmp_path_factory):
    """A file whose weather and sun are far from the defaults."""
    fresh_scene()
    add_sun(55).data.color = (1, 0.6, 0.3)
    terrain = gs.add_terrain(size=7, height=0.3, resolution=17, color="#aa66cc")
    grass = gs.add_grass(terrain, density=25, lod=False)
    add_path_through(terrain, [(1, -3, 1), (1, 3, 1)], width=0.5)
    bpy.ops.mesh.primitive_cube_add(size=0.4, location=(-0.5, 0, 0.3))
    bpy.context.object.name = "Walker"
    gs.add_character(bpy.context.object, radius=0.9)
    gs.apply_toon_material(bpy.context.object)
    gs.weather().update(wind_strength=1.6, wind_direction=170, shadow_tint="#ff4444", bands=5)
    add_camera(**CAMERA)
    pictures = [render("cycles", frame) for frame in FRAMES]
    assert np.mean(pictures[0] != pictures[1]) > 0.02
    blend = tmp_path_factory.mktemp("source") / "meadow.blend"
    bpy.ops.wm.save_as_mainfile(filepath=str(blend), copy=True)
    return SimpleNamespace(blend=blend, pictures=pictures, roots=grass.roots())


def test_without_the_add_on(source):
    job = {"blend": source.blend, "objects": OBJECTS, "camera": CAMERA}
    jobs = [job | {"link": link, "frame": frame} for link in (False, True) for frame in FRAMES]
    for found, wanted in zip(render_bare(jobs), source.pictures * 2, strict=True):
        assert np.array_equal(found, wanted)


@pytest.mark.parametrize("link", [False, True])
def test_with_the_add_on(source, scene, link):
    bring_in(source.blend, OBJECTS, link)
    add_camera(**CAMERA)
    for frame, wanted in zip(FRAMES, source.pictures, strict=True):
        assert np.array_equal(render("cycles", frame), wanted)
    assert gs.weather().wind_strength == 1.6
    gs.weather().update(wind_strength=0, cloud_cover=0)
    assert np.array_equal(render(frame=1), render(frame=30))


def test_appended_grass_brings_its_ground_and_no_helper_shows(source, scene):
    bring_in(source.blend, ["Grass"], link=False)
    names = {obj.name for obj in real_objects(scene)}
    assert names == {"Grass", "Terrain", "Path", "Walker", "Sun"}
    assert [role_of(child) for child in scene.collection.children] == ["lists"]
    assert np.array_equal(gs.fields()[0].roots(), source.roots)
    assert [member.radius for member in gs.characters()] == [0.9]


def test_a_script_that_links_only_the_grass_gets_the_ground_too(source, scene):
    with bpy.data.libraries.load(str(source.blend)) as (_, wanted):
        wanted.objects = ["Grass"]
    scene.collection.objects.link(wanted.objects[0])
    assert np.array_equal(gs.fields()[0].roots(), source.roots)
    scene.collection.objects.unlink(bpy.data.objects["Terrain"])
    assert not gs.fields()


@pytest.mark.parametrize("kind", ["scatter", "fence"])
def test_one_thing_on_a_users_mesh_brings_the_weather(fresh_scene, tmp_path, kind):
    fresh_scene()
    land = add_plane(8)
    if kind == "scatter":
        name = gs.add_scatter(land, kind="bush", density=0.2).object.name
    else:
        name = gs.add_fence(land, add_curve([(-3, 0, 1), (3, 0, 1)])).object.name
    gs.weather().wind_direction = 170
    bpy.ops.wm.save_as_mainfile(filepath=str(blend := tmp_path / "thing.blend"), copy=True)
    scene = fresh_scene()
    bring_in(blend, [name], link=False)
    assert has_weather(scene) and gs.weather().wind_direction == pytest.approx(170)
    assert {obj.name for obj in real_objects(scene)} >= {name, "Grid"}


def test_appended_grass_takes_the_weather_of_a_scene_that_has_one(source, scene):
    gs.weather().update(wind_strength=0, cloud_cover=0)
    bring_in(source.blend, OBJECTS, link=False)
    add_camera(**CAMERA)
    assert np.array_equal(render("cycles", 1), render(frame=30))


@pytest.mark.parametrize("has_own_world", [False, True])
def test_the_weathers_keys_its_sky_and_a_whole_figure_come_along(
    fresh_scene, tmp_path, caplog, has_own_world
):
    scene, land = fresh_scene(), gs.add_terrain(size=3, resolution=4)
    gs.add_grass(land, density=1)
    figure, weather = gs.add_prop(land, "figure").object, gs.weather()
    gs.add_character(figure), weather.apply_sky()
    parts = {obj.name for obj in figure.children_recursive}
    for frame, fog in ((1, 0.2), (21, 0.8)):
        weather.fog = fog
        weather.keyframe("fog", frame)
    scene.keyframe_insert("gravity"), scene.driver_add('["gs_cloud_cover"]')
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "foggy.blend"), copy=True)
    scene = fresh_scene()
    scene.world = bpy.data.worlds.new("World")
    if has_own_world:
        scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = 2
    bring_in(tmp_path / "foggy.blend", ["Grass"], link=False)
    scene.frame_set(11)
    assert gs.weather().fog == pytest.approx(0.5) and "cloud_cover" in caplog.text
    assert [curve.data_path for curve in keyframe_curves(scene)] == ['["gs_fog"]']
    assert (role_of(scene.world) == "world") != has_own_world
    assert len(parts) == 4 and parts < {obj.name for obj in real_objects(scene)}


def test_swaying_objects_do_not_bring_their_scene_along(fresh_scene, tmp_path):
    def leans():
        instances = bpy.context.evaluated_depsgraph_get().object_instances
        return [tuple(i.matrix_world.col[2].xyz) for i in instances if i.is_instance]

    fresh_scene().frame_set(9)
    bpy.ops.mesh.primitive_cone_add()
    plant = bpy.context.object
    gs.add_grass(gs.add_terrain(size=3, resolution=4), style="object", plant=plant, lod=False)
    gs.weather().wind_strength = 1.8
    wanted = leans()
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "trees.blend"), copy=True)
    fresh_scene().frame_set(9)
    bring_in(tmp_path / "trees.blend", ["Grass"], link=True)
    assert len(bpy.data.scenes) == 1 and len(wanted) > 10
    assert np.allclose(leans(), wanted, atol=1e-5)
