"""Place on Ground and Follow Path."""

import json
import math
import struct

import bpy
import numpy as np
import pytest
from fieldwork import add_curve
from sidebar import draw, ops, row_of, select  # noqa: F401
from studio import add_box, add_collection, add_object, add_plane, census

import greensward as gs
from greensward.blender.motion import moves
from greensward.features.landforms.buildings import add_pad_under

pytestmark = pytest.mark.usefixtures("scene")
RISE = 0.2


def add_slope():
    """A plane whose height is RISE times X."""
    slope = add_plane(20, cuts=40)
    for vertex in slope.data.vertices:
        vertex.co.z = vertex.co.x * RISE
    return slope


def corners(obj, frame=None):
    if frame is not None:
        bpy.context.scene.frame_set(frame)
    shown = obj.evaluated_get(bpy.context.evaluated_depsgraph_get())
    return np.array([shown.matrix_world @ vertex.co for vertex in shown.data.vertices])


def gaps(obj, frame=None, base=0.0):
    """The heights of a box's four lower corners over the slope."""
    feet = corners(obj, frame)[:4]
    return feet[:, 2] - feet[:, 0] * RISE - base


def add_fox():
    """A box that is long along Y, with its origin off its middle and above its feet."""
    fox = add_box("Fox", 0.3, -0.25, 0.25, location=(5, 5, 5))
    for vertex in fox.data.vertices:
        vertex.co.y = vertex.co.y * 4 + 0.2
    return fox


def facing(fox, frame):
    """Where the box's -Y side points from above, as an angle, and the middle of its feet."""
    feet = corners(fox, frame)[:4]
    way = feet[0] - feet[3]
    return math.degrees(math.atan2(way[1], way[0])), feet.mean(axis=0)[:2]


def test_a_carried_lamp_lights_its_own_place_on_any_frame(scene, tmp_path):
    """Blender reports a cycle through the scene here, and must break it where no harm is done."""
    slope, cart = add_slope(), add_box("Cart", 0.01, 0, 1)
    for frame, cart.location.x in ((1, -5), (11, 5)):
        cart.keyframe_insert("location", frame=frame)
    bpy.ops.object.light_add(type="POINT", location=(0, 0, 2))
    bpy.context.object.parent = cart
    gs.add_grass(slope, density=1)
    gs.place_on_ground(slope, cart)
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "cart.blend"))
    bpy.ops.wm.open_mainfile(filepath=str(tmp_path / "cart.blend"))
    for frame, x in ((11, 5), (1, -5), (6, 0)):
        bpy.context.scene.frame_set(frame)
        shown = bpy.context.evaluated_depsgraph_get().scene_eval
        assert shown["gs_lamp_0_place"][:] == pytest.approx((x, 0, x * RISE + 2), abs=0.01)


def test_a_house_stays_upright_on_the_land_with_no_corner_in_the_air():
    slope, house = add_slope(), add_box("House", 2, -1, 1, location=(3, 1, 9))
    placed = gs.place_on_ground(slope, house)
    assert sorted(gaps(house)) == pytest.approx([-0.4, -0.4, 0, 0], abs=2e-3)
    assert not moves(house, set())
    # The constraints alone follow these moves.
    house.location, slope.location.z = (-4, 2, -7), 2
    assert gaps(house, base=2).max() == pytest.approx(0, abs=2e-3)
    house.scale = (2, 2, 2)
    placed.lift = 0.5
    assert gaps(house, base=2).max() == pytest.approx(0.5, abs=2e-3)
    before = corners(house)
    placed.remove()
    assert not house.constraints and not house.keys()
    assert corners(house) == pytest.approx(before, abs=1e-4)


def test_a_cart_tilts_whichever_of_its_axes_is_up():
    slope, cart = add_slope(), add_box("Cart", 1, -0.5, 0.5, location=(3, 1, 9))
    cart.rotation_euler.x = math.pi / 2
    gs.place_on_ground(slope, cart, tilt=True)
    points = corners(cart)
    assert sorted(points[:, 2] - points[:, 0] * RISE)[:4] == pytest.approx([0] * 4, abs=2e-3)


def test_children_and_instanced_collections_count_as_feet():
    slope, parts = add_slope(), bpy.data.collections.new("Parts")
    add_box("Wall", 0.02, -3, 0, parts)
    house = add_object("House", location=(5, 0, 0))
    inside = add_object("Inside", location=(0, 0, 1))
    inside.parent, inside.instance_type, inside.instance_collection = house, "COLLECTION", parts
    gs.place_on_ground(slope, house)
    bpy.context.view_layer.update()
    assert house.matrix_world.translation.z == pytest.approx(5 * RISE + 2, abs=0.01)


@pytest.mark.parametrize("pad_first", [True, False])
def test_a_placed_house_takes_its_pad_along_with_no_cycle(pad_first, capfd):
    slope, house = add_slope(), add_box("House", 2, 0, 2, location=(3, 1, 0.6))
    steps = [lambda: add_pad_under(slope, [house]), lambda: gs.place_on_ground(slope, house)]
    for step in steps if pad_first else steps[::-1]:
        step()
    gs.add_grass(slope, density=3, obstacles=add_collection("Houses")).obstacles.objects.link(house)
    house.location.x = -4
    gs.refresh()
    land = corners(slope)
    under = land[np.abs(land[:, :2] - (-4, 1)).max(axis=1) < 1.1, 2]
    assert under == pytest.approx(-4 * RISE, abs=0.02)
    assert corners(house)[:4, 2] == pytest.approx(under[0], abs=2e-3)
    assert "cycle" not in "".join(capfd.readouterr())


def test_what_cannot_follow_the_land_is_refused_and_changes_nothing():
    slope, house = add_slope(), add_box("House", 2, 0, 2)
    path = gs.add_path(slope, add_curve([(-8, 0, 0), (8, 0, 0)]))
    path.object.parent, beside = house, add_curve([(50, 0, 0), (60, 0, 0)])
    fox, before = add_fox(), census()
    for call, words in [
        (lambda: gs.place_on_ground(slope, house), "part of the land"),
        (lambda: gs.place_on_ground(slope, slope), "is the land"),
        (lambda: gs.follow_path(house, path), "part of the land"),
        (lambda: gs.follow_path(path, path), "is a path"),
        (lambda: gs.follow_path(fox, beside), "over no ground"),
        (lambda: gs.follow_path(fox, path, speed=-1), "speed cannot be"),
    ]:
        with pytest.raises(gs.GreenswardError, match=words):
            call()
        assert census() == before and not house.constraints and not fox.constraints


def test_a_fox_walks_at_its_speed_facing_forward_on_all_fours(scene):
    slope, fox = add_slope(), add_fox()
    fox.rotation_euler.z = 1
    path = gs.add_path(slope, add_curve([(-6, -3, 4), (2, -3, 0), (2, 5, 9)]))
    walker = gs.follow_path(fox, path, speed=2)
    assert (walker.forward, walker.tilt) == ("-y", True)
    for frame, angle, place in [(25, 0, (-4, -3)), (145, 90, (2, 1)), (250, 90, (2, 5))]:
        assert facing(fox, frame)[0] == pytest.approx(angle, abs=0.1)
        assert facing(fox, frame)[1] == pytest.approx(place, abs=2e-3)
        assert gaps(fox) == pytest.approx(0, abs=2e-3)
    walker.update(reverse=True, start=1, start_frame=13, tilt=False, lift=1, forward="y")
    assert facing(fox, 25)[0] == pytest.approx(90, abs=0.1)
    assert facing(fox, 25)[1] == pytest.approx((2, 3), abs=2e-3)
    assert corners(fox)[:4, 2] == pytest.approx(2 * RISE + 1, abs=2e-3)
    assert [member.object for member in gs.characters()] == [fox]
    walker.remove()
    assert not (fox.constraints or fox.keys() or gs.characters())
    assert "GS Walk" not in bpy.data.objects and corners(fox)[0, 2] == 4.75


def test_a_walk_loops_and_takes_a_keyed_speed():
    slope, fox = add_slope(), add_fox()
    walker = gs.follow_path(fox, gs.add_path(slope, add_curve([(0, 0, 0), (4.8, 0, 0)])), loop=True)
    walker.speed = 1
    # It walks for 4.8 seconds, turns for 1.2, and is then a meter back.
    assert abs(facing(fox, 1 + 24 * 7)[0]) == pytest.approx(180, abs=0.1)
    assert facing(fox, 1 + 24 * 7)[1] == pytest.approx((3.8, 0), abs=2e-3)
    gs.weather().loop_frames = 240
    assert facing(fox, 121)[1] == pytest.approx((4.8, 0), abs=2e-3)
    assert np.array_equal(corners(fox, 30), corners(fox, 270))
    gs.weather().loop_frames = 0
    for frame, speed in ((1, 2), (49, 0)):
        walker.speed = speed
        walker.keyframe("speed", frame)
    assert facing(fox, 100)[1] == pytest.approx((2, 0), abs=0.01)


def test_a_rig_walks_for_its_mesh_and_its_trail_follows_the_path(scene):
    scene.frame_end = 30
    slope, skin = add_slope(), add_fox()
    rig = add_object("Rig", bpy.data.armatures.new("Rig"), (5, 5, 4))
    skin.modifiers.new("Armature", "ARMATURE").object = rig
    path = gs.add_path(slope, add_curve([(-6, 0, 0), (6, 0, 0)]))
    assert gs.follow_path(skin, path, speed=1).object == rig
    assert facing(skin, 25)[1] == pytest.approx((-5, 0), abs=2e-3)
    assert gaps(skin) == pytest.approx(0, abs=2e-3)
    (member,) = gs.characters()
    member.trail = 2
    for edit in (
        lambda: setattr(path.object.location, "y", 1),
        lambda: gs.find(rig).update(speed=3),
    ):
        before = member._block.data["gs_baked_from"]
        edit()
        gs.refresh()
        assert member._block.data["gs_baked_from"] != before


def test_a_copy_walks_by_itself_and_deleting_the_path_releases_both(scene):
    slope, fox = add_slope(), add_fox()
    path = gs.add_path(slope, add_curve([(-6, 0, 0), (6, 0, 0)]))
    gs.follow_path(fox, path, speed=1)
    scene.collection.objects.link(cub := fox.copy())
    gs.find(cub).speed = 2
    assert [facing(x, 25)[1][0] for x in (fox, cub)] == pytest.approx([-5, -4], abs=2e-3)
    select(path.object)
    bpy.ops.object.delete()
    gs.refresh()
    assert not (fox.constraints or cub.constraints)
    assert not [obj for obj in bpy.data.objects if obj.name.startswith("GS Walk")]


def test_our_figure_swings_its_legs_only_while_it_walks():
    slope = add_slope()
    figure = gs.add_prop(slope, "figure", (0, 0)).object
    gs.follow_path(figure, gs.add_path(slope, add_curve([(0, -1.3, 0), (0, 1.3, 0)])), speed=1.3)

    def stride(frame):
        left, right = (corners(bpy.data.objects[f"Leg.{x}"], frame) for x in "LR")
        return left[:, 1].mean() - right[:, 1].mean()

    assert stride(7) * stride(19) < -0.05 and abs(stride(55)) < 1e-3
    assert figure.matrix_world.col[0][:3] == pytest.approx((0, 1, 0), abs=1e-4)


def test_the_buttons_place_walk_and_release(ops):  # noqa: F811
    slope, fox, house = add_slope(), add_fox(), add_box("House", 2, 0, 2, location=(3, 1, 9))
    gs.add_path(slope, add_curve([(-6, 0, 0), (6, 0, 0)]))
    for obj, button, row in ((house, ops.place_on_ground, "tilt"), (fox, ops.follow_path, "speed")):
        select(obj)
        button()
        assert gaps(obj).max() == pytest.approx(0, abs=2e-3) and row_of(draw(), gs.find(obj), row)
        ops.release_object()
        assert not obj.constraints


def test_a_walk_reaches_gltf(scene, tmp_path):
    scene.frame_end = 25
    slope, fox = add_slope(), add_fox()
    gs.follow_path(fox, gs.add_path(slope, add_curve([(0, -6, 0), (0, 6, 0)])), speed=2)
    data = gs.export_gltf(tmp_path / "walk.glb", texture_size=16).read_bytes()
    length = struct.unpack_from("<I", data, 12)[0]
    file = json.loads(data[20 : 20 + length])
    (animation,) = file["animations"]
    channel = next(x for x in animation["channels"] if x["target"]["path"] == "translation")
    output = file["accessors"][animation["samplers"][channel["sampler"]]["output"]]
    start = 28 + length + file["bufferViews"][output["bufferView"]].get("byteOffset", 0)
    places = np.frombuffer(data, np.float32, output["count"] * 3, start).reshape(-1, 3)
    assert places[-1] - places[0] == pytest.approx((0, 0, -2), abs=2e-3)
