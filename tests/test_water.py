"""Water mirrors, foams around what stands in it, falls, and freezes."""

import math

import bpy
import numpy as np
import pytest
from studio import add_box, add_camera, add_mesh, add_object, add_sun, drawn, render
from test_shader_size import inlined

import greensward as gs
from greensward.blender.evaluation import attribute_array
from greensward.core import attributes as names
from greensward.core.stamps import role_of, with_role
from greensward.features.ponds.handle import add_pond_through
from greensward.features.streams.handle import add_stream_through
from greensward.features.terrain.handle import water_material
from greensward.nodes.water.planes import MOST_PLANES

SIDE, WIDTH = 96, 12.0


@pytest.fixture
def lake(scene):
    """Deep water at a height of 0, under a still and clear sky."""
    add_sun(20)
    gs.weather().update(cloud_cover=0, wind_strength=0)
    return gs.add_terrain(shape="flat", size=30, resolution=4, base=-3, water=True, water_level=0)


def add_red_post(width=1.0, low=-1.0, high=3.0, **properties):
    post, material = add_box("Post", width, low, high, **properties), bpy.data.materials.new("Red")
    nodes = material.node_tree.nodes
    glow = nodes.new("ShaderNodeEmission")
    glow.inputs["Color"].default_value = (1, 0, 0, 1)
    material.node_tree.links.new(glow.outputs[0], nodes["Material Output"].inputs[0])
    post.data.materials.append(material)
    return post


def instances():
    gs.refresh()
    found = bpy.context.evaluated_depsgraph_get().object_instances
    return (x for x in found if role_of((x.parent or x.object).original) == "water effects")


def planes():
    return [x.matrix_world.translation[:] for x in instances() if x.object.type == "LIGHT_PROBE"]


def foam(name):
    """The world positions of the foam's vertices that have an attribute, and its values there."""
    places, values = [np.empty((0, 3))], []
    for instance in instances():
        mesh = instance.object.data
        if instance.object.type == "MESH" and mesh.vertices and name in mesh.attributes:
            own = attribute_array(mesh, name).reshape(len(mesh.vertices), -1)
            places.append(attribute_array(mesh, "position")[own.any(axis=1)])
            values.append(own[own.any(axis=1)])
    return np.concatenate(places), np.concatenate(values or [np.empty((0, 3))])


def mirrored_rows(engine, level=0.0, x=0.0):
    """How many meters of a red post's height show under its waterline, seen from 30° above."""
    add_camera(WIDTH, 30, (SIDE, SIDE), (x, -0.5, level))
    picture = render(engine)[SIDE // 2 :, SIDE // 2 - 2 : SIDE // 2 + 2]
    is_red = np.median(picture[..., 0] - picture[..., 1], axis=1) > 10
    return is_red.sum() * WIDTH / SIDE / math.cos(math.radians(30))


@pytest.mark.parametrize("shading", ["stylized", "scene"])
def test_a_lake_mirrors_a_post_as_deep_as_it_is_high(lake, scene, shading):
    gs.weather().shading = shading
    add_red_post()
    assert mirrored_rows("cycles") == pytest.approx(3, abs=0.7 if shading == "scene" else 0.5)
    lake.reflection = 0
    assert mirrored_rows("cycles") == 0


def add_terraced_ponds(count):
    land = gs.add_terrain(shape="flat", size=60, resolution=101)
    land.convert_to_mesh()
    for vertex in land.object.data.vertices:
        vertex.co.z = vertex.co.x * 0.05
    ring = np.array([(-3, -4.5), (3, -4.5), (3, 3), (-3, 3)])
    places = np.linspace(-22, 22, count)
    ponds = [add_pond_through(land.object, [(x + a, b, 3) for a, b in ring]) for x in places]
    return land, places, [float(pond.shore()[0, 2]) for pond in ponds]


def test_eevee_mirrors_ponds_at_two_levels(scene):
    add_sun(20)
    gs.weather().update(cloud_cover=0, wind_strength=0)
    _, places, levels = add_terraced_ponds(2)
    for x, level in zip(places, levels, strict=True):
        add_red_post(high=1.5, location=(x, 0, level))
    for x, level in zip(places, levels, strict=True):
        assert mirrored_rows("eevee", level, x) == pytest.approx(1.5, abs=0.5)


def test_the_levels_in_view_get_the_planes(scene):
    land, places, levels = add_terraced_ponds(MOST_PLANES + 1)
    assert np.diff(levels).min() > 0.2
    for x, level in zip(places, levels, strict=True):
        add_camera(8, 40, focus=(x, 0, level))
        found = planes()
        assert len(found) == MOST_PLANES
        assert found[0] == pytest.approx((x, -0.75, level), abs=0.4)
        assert 0 < found[0][2] - level < 0.05
    land.reflection = 0
    assert not planes()


def test_what_is_off_costs_nothing(lake, scene):
    def kinds():
        nodes = inlined(water_material(lake.object))
        return [node.type for node in nodes.node_tree.nodes]

    gs.weather().apply_sky()
    mirroring = kinds()
    assert scene.world.probe_resolution == "512"
    lake.reflection = 0
    assert kinds().count("SHADERTORGB") == mirroring.count("SHADERTORGB") - 1
    assert kinds().count("TEX_IMAGE") == mirroring.count("TEX_IMAGE") - 8
    assert scene.world.probe_resolution == "128" and not bpy.data.lightprobes
    add_red_post()
    lake.water = False
    assert not with_role(bpy.data.objects, "water effects") + with_role(bpy.data.objects, "view")
    assert not with_role(bpy.data.materials, "foam") and not bpy.data.collections


def test_glints_lie_on_the_suns_side(lake, scene):
    sun, camera = bpy.data.objects["Sun"], add_camera(WIDTH, 15, (SIDE, 32))
    camera.data.type = "PERSP"
    counts = []
    for turn in (90, -90):
        sun.rotation_euler = (0, math.radians(75), math.radians(turn))
        counts.append((render("cycles").min(axis=2) > 200).sum())
    assert counts[0] > 30 and counts[1] == 0


def test_foam_follows_the_waterline_of_any_object(lake):
    """The pyramid is 2 m wide at the surface. What is all above or under the water has none."""
    corners = [(-2, -2, -1), (2, -2, -1), (2, 2, -1), (-2, 2, -1), (0, 0, 1)]
    pyramid = add_mesh(corners, [(0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)])
    add_box("Bird", 1, 0.2, 1, location=(6, 0, 0))
    add_box("Wreck", 1, -2, -0.2, location=(-6, 0, 0))
    for x in (0, 3):
        pyramid.location.x = x
        places, values = foam(names.RIPPLE)
        offsets = np.abs(places[:, :2] - (x, 0)) - 1
        gaps = np.linalg.norm(offsets.clip(0), axis=1) - offsets.max(axis=1).clip(None, 0)
        assert len(places) > 100 and 0 < places[:, 2].min() <= places[:, 2].max() < 0.02
        assert values[:, 0] == pytest.approx(1 - gaps / 0.7, abs=0.01)
    pyramid.hide_render = True
    assert not len(foam(names.RIPPLE)[0])


def test_foam_shows_around_a_prop_and_loops(lake):
    gs.weather().loop_frames = 24
    lake.reflection = 0
    add_camera(WIDTH)
    bare = render("cycles", 3)
    rock = gs.add_prop(lake, "boulder", height=4.5)
    places, _ = foam(names.RIPPLE)
    ((_, stone, _),) = drawn(rock)
    reach = np.linalg.norm(stone[np.abs(stone[:, 2]) < 1, :2], axis=1).max()
    assert len(places) and np.linalg.norm(places[:, :2], axis=1).max() < reach + 1.2
    first = render(frame=3)
    assert (first.min(axis=2) > 235).sum() > (bare.min(axis=2) > 235).sum() + 20
    assert np.array_equal(first, render(frame=27)) and not np.array_equal(first, render(frame=9))


def test_a_wader_leaves_rings_where_it_was_in_the_water(lake, scene):
    walker = add_object("Walker")
    for frame, place in ((1, (-8, 0, -0.3)), (49, (0, 0, -0.3)), (50, (0, 0, 1)), (98, (8, 0, 1))):
        walker.location = place
        walker.keyframe_insert("location", frame=frame)
    gs.add_character(walker)
    spans = []
    for frame in (90, 60):
        scene.frame_set(frame)
        places, _ = foam(names.FOAM)
        last = places[places[:, 0] > places[:, 0].max() - 0.2]
        assert len(places) and places[:, 0].max() < 1.6 and np.abs(last[:, 1]).max() < 1
        spans.append(places[:, 0].max())
    assert spans[0] > spans[1] + 0.3
    scene.frame_set(130)
    assert not len(foam(names.FOAM)[0])


def test_spray_stands_at_the_foot_of_each_fall(scene):
    land = gs.add_terrain(shape="flat", size=24, resolution=81)
    land.convert_to_mesh()
    for vertex in land.object.data.vertices:
        vertex.co.z = vertex.co.x * -0.14
    stream = add_stream_through(land.object, [(-11, 0, 3), (11, 0, 3)], width=2, rocks=0)
    assert not len(foam(names.SPRAY)[0])
    stream.fall_height = 1.2
    course, (places, timing) = stream.course(), foam(names.SPRAY)
    is_falling = np.diff(course[:, 2]) < -0.1
    feet = course[1:-1][is_falling[:-1] & ~is_falling[1:]]
    gaps = np.linalg.norm(places[timing[:, 1] == 1, None] - feet, axis=2)
    assert len(feet) >= 2 and gaps.min(axis=0).max() < 0.4 and gaps.min(axis=1).max() < 1.7
    add_camera(5, focus=feet[0])
    gs.weather().update(loop_frames=24, cloud_cover=0)
    first = render("cycles", 2)
    # The skirt lies at the foot, and the pool two meters on is open water.
    whiteness = first[SIDE // 2 - 8 : SIDE // 2 + 8].min(axis=2).mean(axis=0)
    assert whiteness[SIDE // 2 - 4 : SIDE // 2 + 4].mean() > 215 > 170 > whiteness[-8:].mean()
    assert np.array_equal(first, render(frame=26))


def test_winter_turns_water_cold_and_freezes_it_from_the_shore(lake):
    lake.convert_to_mesh()
    for vertex in lake.object.data.vertices:
        vertex.co.z = -(vertex.co.x + 6) * 0.5
    lake.reflection = 0
    add_camera(WIDTH, size=(SIDE, 24))

    def frozen(**values):
        gs.weather().update(**values)
        return (render("cycles")[:, 4:, 0] > 110).mean(axis=0)

    summer = render("cycles")[:, -8:].mean(axis=(0, 1))
    early, late = frozen(season=2.72), frozen(season=3)
    winter = render()[:, -8:].mean(axis=(0, 1))
    assert winter[1] < summer[1] - 15 and winter[2] / winter[1] > summer[2] / summer[1]
    assert late[:10].min() > 0.9 and late[-30:].max() == 0 and 0 < early.sum() < late.sum() / 2
    assert frozen(ice=1).min() > 0.9 and frozen(ice=0)[8:].max() < 0.6
