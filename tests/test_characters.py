"""Characters and their trails, read from the push that is stored on the tufts."""

import math

import bpy
import numpy as np
import pytest
from meadow import drawn, evaluated_by, in_order, plain_field, walk
from studio import add_camera, add_object, add_plane

import greensward as gs
from greensward.blender.actions import action
from greensward.blender.evaluation import attribute_array
from greensward.blender.objects import keep_on_ground
from greensward.core.attributes import MOTION
from greensward.features.characters import handle as characters
from greensward.features.markers import marker_of
from greensward.upkeep import watcher

pytestmark = pytest.mark.usefixtures("scene")


def push_of(roots, place, radius=0.6, strength=1.0, falloff=0.9):
    away = (roots - place) * (1, 1, 0)
    distance = np.linalg.norm(away, axis=1, keepdims=True)
    return away / distance * strength * np.clip(1 - distance / radius, 0, 1) ** falloff


def assert_pushed_from(grass, *places, **force):
    tufts = drawn(grass)
    wanted = sum(push_of(tufts.root, place, **force) for place in places)
    assert np.any(wanted)
    assert abs(tufts.push - wanted).max() < 1e-3


def add_walker(place=(0, 0, 0), **settings):
    return gs.add_character(add_object("Walker", location=place), **settings)


def add_crosser(**settings):
    """Walks along X at 3 m/s, and is at 0 on frame 25."""
    bpy.context.scene.frame_end = 60
    walker = walk(add_object("Walker"), (1, (-3, 0, 0)), (49, (3, 0, 0)))
    return gs.add_character(walker, **settings)


@pytest.mark.parametrize(
    "settings", [{}, {"style": "cross", "cap_share": 30}, {"style": "blade"}, {"endless": True}]
)
def test_the_push_follows_the_formula_as_a_character_is_dragged(settings):
    force = {"radius": 1.5, "strength": 0.8, "falloff": 2}
    walker = add_walker((1, -2, 0), **force)
    grass = plain_field(10, density=60, accent_1_share=5, **settings)
    assert_pushed_from(grass, (1, -2, 0), **force)
    walker.object.location = (-3, 0.5, 0)
    assert_pushed_from(grass, (-3, 0.5, 0), **force)


def test_the_pushes_of_64_characters_sum_on_every_field():
    near, far = plain_field(8), plain_field(150, density=1)
    chance = np.random.default_rng(1)
    places = np.r_[chance.uniform(-2, 2, (40, 3)), chance.uniform(-70, 70, (24, 3))] * (1, 1, 0)
    with action():
        for place in places:
            add_walker(place, radius=1.2)
    gs.refresh()
    for grass in (near, far):
        assert_pushed_from(grass, *places, radius=1.2)


def test_bones_children_and_constrained_objects_are_followed(scene):
    grass = plain_field()
    rig = add_object("Rig", bpy.data.armatures.new("Rig"), (1, 0, 0))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, y in (("Left", 1), ("Right", -1)):
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = (0, y, 0), (0, y + 0.2, 0)
    bpy.ops.object.mode_set(mode="OBJECT")
    walk(rig.pose.bones["Left"], (1, (0, 0, 0)), (11, (2, 0, 0)))
    walk(rig, (1, (1, 0, 0)), (11, (0, 0, 0)))
    for name in ("Left", "Right"):
        gs.add_character(rig, bone=name)
    add_walker((-3, 0, 0)).object.parent = rig
    shadow = add_walker((0, 3, 0)).object.constraints.new("COPY_LOCATION")
    shadow.target, shadow.use_offset = rig, True
    scene.frame_set(11)
    assert_pushed_from(grass, (2, 1, 0), (0, -1, 0), (-3, 0, 0), (0, 3, 0))


def test_a_jump_lets_go_of_the_grass():
    grass = plain_field(4, density=200)
    bpy.ops.mesh.primitive_cube_add(size=2, location=(0, 0, 1))
    cube = gs.add_character(bpy.context.object).object
    assert_pushed_from(grass, (0, 0, 0))
    cube.location.z = 1.3
    assert 0.3 < np.linalg.norm(drawn(grass).push, axis=1).max() <= 0.5**0.9
    cube.location.z = 1.61
    assert not drawn(grass).push.any()


@pytest.mark.parametrize("way", ["handle", "object", "object, without the add-on"])
def test_deleting_one_leaves_the_rest(scene, way):
    grass = plain_field()
    doomed, _ = add_crosser(trail=5, step_rate=8), add_walker((0, 3, 0))
    scene.frame_set(30)
    if way == "handle":
        doomed.remove()
    else:
        if way != "object":
            watcher.stop_watching()
        bpy.data.objects.remove(doomed.object)
    assert_pushed_from(grass, (0, 3, 0))


def test_a_stepped_character_holds_its_place_between_steps(scene):
    grass = plain_field(8)
    add_crosser(step_rate=6)
    for frame, shown in ((2, 1), (24, 24), (27, 24), (28, 28)):
        scene.frame_set(frame)
        assert_pushed_from(grass, ((shown - 25) / 8, 0, 0))


def test_only_the_tiles_under_a_character_are_touched(scene):
    grass = plain_field(40, density=30)
    walker = add_walker((4, 4, 0))
    before = drawn(grass).tiles
    touched = [tile for tile in before if "gs_push" in tile.names]
    assert 1 <= len(touched) <= 4 and all(tile.push.any() for tile in touched)

    def meshes():
        instances = bpy.context.evaluated_depsgraph_get().object_instances
        return {each.object.data.as_pointer() for each in instances if each.is_instance}

    first = meshes()
    assert evaluated_by(lambda: setattr(walker.object.location, "x", 4.1)) == {"grass"}
    assert len(first & meshes()) >= len(before) - 4 > 20


def test_a_character_adds_to_the_push_of_a_path():
    grass = plain_field(6)
    curve = bpy.data.curves.new("Way", "CURVE")
    points = curve.splines.new("POLY").points
    points.add(1)
    points[0].co, points[1].co = (-4, 1, 0, 1), (4, 1, 0, 1)
    gs.add_path(grass.ground.object, add_object("Way", curve), wear=0.3)
    trodden = in_order(drawn(grass), "push")
    add_walker((1, 1, 0))
    tufts = drawn(grass)
    assert np.count_nonzero(trodden.any(axis=1)) > 100
    assert abs(in_order(tufts, "push") - trodden - push_of(in_order(tufts), (1, 1, 0))).max() < 1e-3


def pressed_at_origin(grass):
    """How much of a full push is left on the tufts that the walker passed on frame 25."""
    tufts = drawn(grass)
    close = (abs(tufts.root[:, 0]) < 0.05) & (abs(tufts.root[:, 1]) < 0.3)
    full = (1 - abs(tufts.root[close, 1]) / 0.6) ** 0.9
    return np.mean(np.linalg.norm(tufts.push[close], axis=1) / full)


def test_a_trail_rises_again_over_its_time(scene):
    grass = plain_field(3, density=600)
    walker = add_crosser(trail=2)
    for frame, left in ((15, 0), (37, 0.75), (49, 0.5), (61, 0.25), (75, 0)):
        scene.frame_set(frame)
        assert pressed_at_origin(grass) == pytest.approx(left, abs=0.02)
    walker.trail = math.inf
    scene.frame_set(5000)
    assert pressed_at_origin(grass) == pytest.approx(1, abs=0.02)
    tufts = drawn(grass)
    assert not tufts.push[abs(tufts.root[:, 1]) > 0.61].any()


def test_a_trail_stays_under_a_jump_and_starts_afresh_where_it_is_crossed(scene):
    grass = plain_field(3, density=600)
    stops = [(1, (-3, 0, 0)), (49, (3, 0, 0)), (50, (3, 0, 2)), (61, (0, 0, 2)), (72, (-3, 0, 2))]
    gs.add_character(
        walk(add_object("Walker"), *stops, (73, (-3, 0, 0)), (121, (3, 0, 0))), trail=10
    )
    scene.frame_set(73)
    assert pressed_at_origin(grass) == pytest.approx(0.8, abs=0.03)
    scene.frame_set(121)
    assert pressed_at_origin(grass) == pytest.approx(0.9, abs=0.03)


def test_a_frame_is_the_same_in_any_order_and_in_a_reopened_file(scene, tmp_path):
    grass = plain_field(8)
    add_crosser(trail=1.5)
    found = []
    for frames in (range(1, 41), range(60, 39, -1)):
        for frame in frames:
            scene.frame_set(frame)
        found.append(in_order(drawn(grass), "push"))
    scene.frame_set(1)
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "trail.blend"))
    watcher.stop_watching()
    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "trail.blend"))
    bpy.context.scene.frame_set(40)
    found.append(in_order(drawn(gs.fields()[0]), "push"))
    assert np.count_nonzero(found[0].any(axis=1)) > 200
    assert np.array_equal(found[0], found[1]) and np.array_equal(found[0], found[2])


@pytest.mark.parametrize("in_strip", [False, True])
def test_a_trail_is_out_of_date_only_after_its_animation_changes(scene, in_strip):
    grass = plain_field(8)
    walker = add_crosser(trail=3)
    animation = walker.object.animation_data
    sideways = animation.action.layers[0].strips[0].channelbags[0].fcurves[1]
    if in_strip:
        animation.nla_tracks.new().strips.new("Walk", 1, animation.action)
        animation.action = None
        gs.bake_trails()
    scene.frame_set(40)
    assert not walker.is_out_of_date
    for key in sideways.keyframe_points:
        key.co.y = 2
    sideways.update()
    assert walker.is_out_of_date
    assert gs.bake_trails() == 1 and not walker.is_out_of_date and scene.frame_current == 40
    scene.frame_set(41)
    tufts = drawn(grass)
    assert abs(tufts.root[tufts.push.any(axis=1), 1] - 2).max() == pytest.approx(0.6, abs=0.03)


def sideways_reach(grass):
    tufts = drawn(grass)
    return np.median(tufts.root[tufts.push.any(axis=1), 1])


DEADLINES = {
    "save": lambda folder: bpy.ops.wm.save_as_mainfile(filepath=str(folder / "a.blend"), copy=True),
    "render": lambda _: bpy.ops.render.render(),
    "our render": lambda folder: gs.render(folder / "a.png"),
    "export": lambda folder: gs.export_animation(gs.fields()[0], folder / "a.abc", frames=(1, 1)),
}


@pytest.mark.parametrize("deadline", DEADLINES)
def test_a_trail_is_sampled_before_it_is_saved_rendered_or_exported(scene, deadline, tmp_path):
    grass, walker = plain_field(8, density=5), add_crosser(trail=3)
    add_camera(size=(8, 8))
    scene.render.engine, scene.cycles.samples = "CYCLES", 1
    fence = walker.object.constraints.new("LIMIT_LOCATION")
    fence.use_min_y = True
    gs.refresh()
    fence.min_y = 2
    scene.frame_set(40)
    assert walker.is_out_of_date
    DEADLINES[deadline](tmp_path)
    assert not walker.is_out_of_date and sideways_reach(grass) == pytest.approx(2, abs=0.2)


def test_a_trail_follows_a_driver_and_the_land_under_it(scene):
    land, body, lever = (
        gs.add_terrain(size=4, resolution=5),
        add_object("Body"),
        add_object("Lever"),
    )
    keep_on_ground(body, land.object)
    driver = body.driver_add("location", 0).driver
    target = driver.variables.new().targets[0]
    driver.type, target.id, target.data_path = "AVERAGE", lever, "location.x"
    walker = gs.add_character(body, trail=1)
    for edit in (lambda: setattr(lever.location, "x", 1), lambda: setattr(land, "height", 7)):
        before = attribute_array(marker_of(walker).data, MOTION)
        edit()
        gs.refresh()
        assert np.abs(attribute_array(marker_of(walker).data, MOTION) - before).max() > 0.01


def test_a_rigid_body_leaves_a_trail_where_it_lands(scene):
    scene.frame_end = 40
    grass = plain_field(6)
    bpy.ops.mesh.primitive_cube_add(size=6, location=(0, 0, -3))
    bpy.ops.rigidbody.object_add(type="PASSIVE")
    bpy.ops.mesh.primitive_cube_add(size=0.2, location=(1, 1, 3))
    bpy.ops.rigidbody.object_add()
    gs.add_character(bpy.context.object, permanent=True)
    assert not drawn(grass).push.any()
    scene.frame_set(40)
    tufts = drawn(grass)
    assert tufts.root[tufts.push.any(axis=1), :2].mean(axis=0) == pytest.approx((1, 1), abs=0.3)


def test_a_rigid_bodys_trail_follows_changes_to_the_rest_of_the_simulation(scene):
    def add_body(kind, **placing):
        bpy.ops.mesh.primitive_cube_add(**placing)
        bpy.ops.rigidbody.object_add(type=kind)
        return bpy.context.object

    def assert_trail_is_true():
        assert crate.is_out_of_date
        gs.refresh()
        assert not crate.is_out_of_date and scene.frame_current == 24
        trail = attribute_array(marker_of(crate).data, MOTION)[1:]
        assert crate.object.matrix_world.translation[:] == pytest.approx(trail[-1], abs=1e-4)
        return trail[-1]

    scene.frame_start, scene.frame_end = 3, 24
    grass = plain_field(6)
    table = add_body("PASSIVE", size=2)
    crate = gs.add_character(add_body("ACTIVE", size=0.2, location=(0, 0, 2)), trail=1)
    actor = add_object("Actor")
    actor.keyframe_insert("location", frame=1)
    scene.frame_set(24)
    assert not crate.is_out_of_date
    table.location.z, actor.location.x = 0.5, 7
    assert assert_trail_is_true()[2] == pytest.approx(1.6, abs=0.05)
    assert actor.location.x == 7 and not grass.object.hide_viewport
    table.modifiers.new("Lower", "DISPLACE").strength = -0.5
    table.rigid_body.mesh_source = "FINAL"
    assert assert_trail_is_true()[2] < 1.55
    scene.gravity = (0, 0, 1)
    assert assert_trail_is_true()[2] == pytest.approx(2 + (23 / 24) ** 2 / 2, abs=0.05)


def test_bad_characters_are_refused(scene, monkeypatch):
    gs.add_grass(add_plane(1))
    walker = add_object("Walker")
    for settings, cause in (
        ({"radius": 0}, "radius"),
        ({"trail": -1}, "trail"),
        ({"bone": "Foot"}, "no armature"),
    ):
        with pytest.raises(gs.GreenswardError, match=cause):
            gs.add_character(walker, **settings)
    assert not gs.characters()
    character = gs.add_character(walker)
    scene.frame_end = 50_000
    with pytest.raises(gs.GreenswardError, match="frame range"):
        character.trail = 1
    assert character.trail == 0
    monkeypatch.setattr(characters, "MAX_CHARACTERS", 1)
    with pytest.raises(gs.GreenswardError, match="at most 1 characters"):
        add_walker()
