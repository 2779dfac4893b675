"""An edit evaluates no more than it must. These tests count evaluations, and time nothing."""

import math
from collections import Counter
from contextlib import contextmanager

import bpy
import pytest
from fieldwork import PLAIN, add_curve, as_set
from meadow import drawn, walk
from studio import add_collection, add_object

import greensward as gs
from greensward.blender import waiting
from greensward.blender.modifiers import input_of
from greensward.features.field.parts import drawn_objects, hidden_parts
from greensward.upkeep import watcher


def update():
    bpy.context.view_layer.update()


@contextmanager
def counted_builds():
    """Counts how often Blender builds each field, by the name of the object that draws it.

    Each build leaves its own time, in nanoseconds, on the evaluated modifiers.
    """
    update()
    builds, times = Counter(), {}

    def look(*_, is_counted=True):
        graph = bpy.context.view_layer.depsgraph
        for obj in drawn_objects(bpy.context.scene):
            stages = hidden_parts(obj)[-1].evaluated_get(graph).modifiers
            if (now := stages[0].execution_time) not in (0, times.get(obj.name)):
                times[obj.name] = now
                builds.update([obj.name] * is_counted)

    look(is_counted=False)
    handlers = bpy.app.handlers
    for event in (handlers.depsgraph_update_pre, handlers.depsgraph_update_post):
        event.insert(0, look)
    try:
        yield builds
        update()
        gs.refresh()
        update()
        look()
    finally:
        for event in (handlers.depsgraph_update_pre, handlers.depsgraph_update_post):
            event.remove(look)


def add_cube(*location, size=2):
    bpy.ops.mesh.primitive_cube_add(size=size, location=location)
    return bpy.context.object


@pytest.fixture
def land(scene):
    """Grass and bushes on 20 m of land, under a sun that stands 45° high in the east."""
    terrain = gs.add_terrain(size=20, resolution=64, height=1)
    add_object("Sun", bpy.data.lights.new("Sun", "SUN")).rotation_euler.y = math.pi / 4
    gs.add_scatter(terrain, kind="bush", density=0.01)
    gs.add_grass(terrain, density=5, **PLAIN)
    return terrain


def shaded_count():
    return int(drawn(gs.fields()[0]).shade.sum())


def line():
    return add_curve([(-8, -3, 3), (0, 2, 3), (8, -1, 3)])


def loop():
    return add_curve([(-4, -3, 0), (4, -3, 0), (3, 4, 0), (-3, 3, 0)], closed=True)


ACTIONS = {
    "add_path": lambda land: gs.add_path(land, line()),
    "add_stream": lambda land: gs.add_stream(land, line(), width=2),
    "find_streams": lambda land: gs.find_streams(land, 1, width=2),
    "add_hill": lambda land: gs.add_landform(land, loop()),
    "add_pad": lambda land: gs.add_landform(land, loop(), kind="pad"),
    "add_pond": lambda land: gs.add_pond(land, loop()),
    "add_road": lambda land: gs.add_path(land, line(), width=2, grade=10),
    "update": lambda land: land.update(height=2, seed=4),
    "erode": lambda land: land.erode(),
    "add_prop": lambda land: gs.add_prop(land, "oak"),
    "add_scatter": lambda land: gs.add_scatter(land, kind="boulder"),
    "add_layer": lambda land: land.add_layer("Meadow"),
}


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_builds_each_field_once(land, name):
    with counted_builds() as builds:
        ACTIONS[name](land)
    assert builds["Grass"] == 1
    assert max(builds.values()) == 1
    assert len(gs.fields()[0].roots()) > 500


def test_an_action_that_only_reads_builds_nothing(land):
    with counted_builds() as builds:
        line()
        gs.ground(land)
        assert len(drawn(gs.fields()[0]).root) > 500
    assert not builds


def test_a_far_object_builds_nothing_until_it_comes_near(land):
    with counted_builds() as builds:
        cube = add_cube(1000, 0, 0)
        for place in ((1001, 0, 0), (0, -1000, 50), (-1000, 0, 900)):
            cube.location = place
            update()
    assert not builds
    with counted_builds() as builds:
        cube.location = (3, 0, 3)
    assert builds["Grass"] == 1


@pytest.mark.parametrize(
    ("tilt", "place", "size"),
    [(45, (1000, 0, 1000), 4), (89, (1000, 0, 0), 60), (45, (14, 0, 8), 4)],
    ids=["a cloud in line with the sun", "a mountain under a low sun", "a tree past the border"],
)
def test_what_stands_off_the_land_still_shades_it(land, tilt, place, size):
    land.height = 0
    bpy.data.objects["Sun"].rotation_euler.y = math.radians(tilt)
    gs.scatters()[0].remove()
    assert shaded_count() == 0
    add_cube(*place, size=size)
    assert shaded_count() > 4 * 4 * 5


def test_without_the_add_on_a_keyed_object_and_a_turned_sun_cast_their_shadows(scene, land):
    land.height = 0
    gs.scatters()[0].remove()
    walk(add_cube(0, 0, 0, size=4), (1, (1000, 0, 0)), (9, (4, 0, 4)))
    add_cube(-15, 0, 8, size=4)
    scene.frame_set(1)
    assert shaded_count() == 0
    watcher.stop_watching()
    scene.frame_set(9)
    assert shaded_count() == pytest.approx(4 * 8 * 5, rel=0.2)
    scene.frame_set(1)
    bpy.data.objects["Sun"].rotation_euler.y *= -1
    assert shaded_count() == pytest.approx(4 * 8 * 5, rel=0.2)


def test_a_far_object_counts_once_the_land_reaches_it(land):
    land.height = 0
    gs.scatters()[0].remove()
    add_cube(1004, 0, 4, size=4)
    assert shaded_count() == 0
    land.object.location.x = 1000
    assert shaded_count() == pytest.approx(4 * 8 * 5, rel=0.2)


@pytest.fixture
def passes(monkeypatch):
    """A list that gets an entry for each pass of the upkeep."""
    found, tidy = [], watcher.tidy
    monkeypatch.setattr(watcher, "tidy", lambda *given: (found.append(given), tidy(*given)))
    return found


@pytest.mark.parametrize("x", [1000, 3])
def test_moving_and_selecting_the_users_objects_need_no_upkeep(land, passes, x):
    cubes = [add_cube(x, y, 2) for y in (0, 3)]
    add_collection("Houses").objects.link(cubes[0])
    update()
    passes.clear()
    for cube in cubes:
        cube.location.y += 1
        update()
        cube.select_set(not cube.select_get())
        update()
    assert not passes


def test_a_change_of_the_scene_is_followed_though_the_selection_changes_with_it(scene, land):
    cube = add_cube(3, 0, 3, size=4)
    assert shaded_count() > 0
    cube.select_set(False)
    scene["gs_shading"] = 1
    update()
    assert shaded_count() == 0


def test_a_draft_is_in_no_saved_file_and_no_scripts_result(scene, land, tmp_path):
    def shown():
        graph = bpy.context.view_layer.depsgraph
        drawn = {x.parent.name for x in graph.object_instances if x.is_instance}
        return len(land.object.evaluated_get(graph).data.vertices), sorted(drawn)

    def draft():
        resolution = input_of(land.object.modifiers[0], "Resolution")
        with waiting.swapped(resolution, 16), waiting.held(drawn_objects(scene)):
            waiting.mark([land.object])
            update()
        assert shown() == (16**2, [])

    roots, whole = gs.fields()[0].roots(), (64**2, ["Bush Scatter", "Grass"])
    draft()
    update()
    assert shown() == whole
    draft()
    assert as_set(gs.fields()[0].roots()) == as_set(roots)
    draft()
    # Autosaving writes the file as it is, and calls no handler.
    bpy.app.handlers.save_pre.clear()
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "draft.blend"))
    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "draft.blend"))
    land = gs.find("Terrain")
    update()
    assert shown() == whole


def test_solid_shading_shows_each_cover_in_its_color_and_a_new_color_builds_nothing(land):
    wheat = gs.add_region(land, loop())
    gs.apply_mix(wheat, "wheat")
    with counted_builds() as builds:
        land.color = (0.1, 0.2, 0.6)
    assert not builds
    gs.refresh()
    shown = {}
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        owner, mesh = (instance.parent or instance.object).original, instance.object.data
        if instance.object.type == "MESH" and mesh.polygons:
            material = mesh.materials[mesh.polygons[0].material_index]
            shown.setdefault(owner.name, material.original.diffuse_color[:3])
    assert shown[land.object.name] == pytest.approx((0.1, 0.2, 0.6))
    assert shown["Grass"] == pytest.approx((0.125, 0.25, 0.75))
    # The mix's #e0b850 in linear light, a quarter brighter.
    assert shown["Wheat"] == pytest.approx((0.932, 0.599, 0.1), abs=1e-3)
