"""Local gusts, cutting, and rigs that walk by a bone."""

import math

import bpy
import numpy as np
import pytest
from meadow import drawn, evaluated_by, in_order, plain_field, walk
from studio import add_camera, add_object, add_plane, census, render

import greensward as gs


@pytest.fixture
def grass(scene):
    gs.weather().step_rate = 0
    return plain_field(16.0, density=8)


def pushes(grass, frame, center=(0, 0, 0)):
    """Each root's distance from a center, and its push outward and counterclockwise."""
    bpy.context.scene.frame_set(frame)
    tufts = drawn(grass)
    away = tufts.root - center
    far = np.linalg.norm(away, axis=1)
    return far, (tufts.push * away).sum(axis=1) / far, np.cross(away, tufts.push)[:, 2] / far


def test_a_ring_spreads_and_settles(grass):
    gs.add_gust(add_object("Spell"), radius=6, repeat=False, start_frame=10, duration=2)
    assert not pushes(grass, 10)[1].any()
    for frame in (22, 34, 46):
        far, outward, around = pushes(grass, frame)
        front = (frame - 10) / 48 * 6
        assert not outward[far > front].any() and np.abs(around).max() < 1e-4
        assert front - 0.8 < far[outward.argmax()] < front and outward.max() > 0.6
    assert outward[far < 0.5].max() < 0.05
    assert not pushes(grass, 10 + 96)[1].any()


def test_a_swirl_turns_about_its_objects_axis(grass):
    source = add_object("Whirl", location=(2, 1, 0))
    gs.add_gust(source, "swirl", radius=4)
    far, _, around = pushes(grass, 7, source.location)
    assert around[far < 3].min() > 0.15 and not around[far > 4].any()
    source.rotation_euler.x = math.pi
    assert pushes(grass, 7, source.location)[2][far < 3].max() < -0.15


def test_a_jet_blows_in_a_cone_along_its_axis(grass):
    source = add_object("Fan")
    source.rotation_euler.z = math.pi / 2
    gust = gs.add_gust(source, "jet", radius=6, spread=20)
    for axis, way in (("x", (0, 1, 0)), ("-y", (1, 0, 0))):
        gust.axis = axis
        tufts = drawn(grass)
        far = np.linalg.norm(tufts.root, axis=1)
        angle = np.degrees(np.arccos(tufts.root @ way / far))
        assert (tufts.push @ way)[(angle < 10) & (far < 4)].min() > 0.2
        assert not tufts.push[(angle > 20) | (far > 6)].any()


def test_strength_is_keyed_and_stiffness_resists(grass):
    gust = gs.add_gust(add_object("Rotor"), duration=1)
    full = pushes(grass, 25)[1]
    for frame, strength in ((1, 0), (49, 1)):
        gust.strength = strength
        gust.keyframe("strength", frame)
    assert not pushes(grass, 1)[1].any() and full.max() > 0.4
    assert pushes(grass, 25)[1] == pytest.approx(full / 2, abs=1e-3)
    grass.stiffness = 0.75
    assert pushes(grass, 49)[1] == pytest.approx(full / 4, abs=1e-3)


def test_only_near_tiles_change_and_removing_leaves_nothing(scene):
    grass = plain_field(40.0)
    source = add_object("Rotor", location=(10, 10, 0))
    before = census()
    gust = gs.add_gust(source, radius=2)
    tiles = drawn(grass).tiles
    assert 0 < sum("gs_push" in tile.names for tile in tiles) <= 4 < len(tiles) / 8
    assert evaluated_by(lambda: scene.frame_set(5)) == {"grass"}
    source.location.z = 3
    assert not drawn(grass).push.any()
    gust.remove()
    assert census() == before and evaluated_by(lambda: scene.frame_set(6)) == set()


@pytest.mark.parametrize("kind", ["oak", "bush"])
def test_plants_lean_away_from_a_blast(scene, kind):
    gs.weather().update(wind_strength=0, cloud_cover=0)
    land = add_plane(20)
    land.hide_render = True
    plant = gs.add_prop(land, kind, (0, 0), height=3)
    add_camera(8, pitch=0, size=(64, 48), focus=(0, 0, 2))

    def middle():
        return np.nonzero(render("cycles").any(axis=2))[1].mean()

    rest = middle()
    source = add_object("Rotor", location=(-2, 0, 0))
    gs.add_gust(source, "jet", radius=20, strength=2)
    assert middle() > rest + 1.5
    plant.stiffness = 1
    assert middle() == pytest.approx(rest, abs=0.05)


@pytest.mark.parametrize(
    "values",
    [{"kind": "breeze"}, {"radius": 0}, {"strength": math.nan}, {"axis": "w"}, {"size": 1}],
)
def test_a_bad_gust_changes_nothing(grass, values):
    source = add_object("Rotor")
    before = census()
    with pytest.raises(gs.GreenswardError, match=next(iter(values))):
        gs.add_gust(source, **values)
    with pytest.raises(gs.GreenswardError, match="give the object that blows"):
        gs.add_gust(grass)
    assert census() == before and gs.gusts() == []


def heights(grass, frame):
    """Each tuft's root, and how far its mesh rises above that."""
    bpy.context.scene.frame_set(frame)
    tufts = drawn(grass)
    tufts.top = np.maximum.reduceat(tufts.vertices[:, 2], np.r_[0, np.cumsum(tufts.size)[:-1]])
    return in_order(tufts), in_order(tufts, "top")


@pytest.mark.parametrize("style", ["sprite", "cross", "blade"])
def test_a_mower_leaves_stubble_on_any_frame(scene, style):
    grass = plain_field(10.0, style=style, density=10, height=0.5)
    roots, whole = heights(grass, 1)
    mower = walk(add_object("Mower"), (1, (-4, 0, 0)), (81, (4, 0, 0)))
    gs.add_character(mower, cut=True, radius=1, cut_height=0.08, strength=0)
    for frame in (81, 21, 300, 1, 41):
        passed = np.clip(roots[:, 0], -4, min(frame - 1, 80) / 10 - 4)
        far, tops = np.hypot(roots[:, 0] - passed, roots[:, 1]), heights(grass, frame)[1]
        assert tops[far < 0.98].min() > 0.03 and tops[far < 0.98].max() < 0.085
        assert np.array_equal(tops[far > 1.02], whole[far > 1.02])


def test_the_lowest_cut_counts_and_a_new_route_needs_no_bake(scene):
    grass = plain_field(6.0, density=10)
    high, low = add_object("High"), add_object("Low")
    gs.add_character(high, cut=True, radius=2, cut_height=0.15)
    mower = gs.add_character(low, cut=True, radius=0.5, cut_height=0.05)
    walk(low, (1, (0, -1, 0)), (11, (0, 1, 0)))
    gs.refresh()
    roots, tops = heights(grass, 20)
    inside = np.linalg.norm(roots, axis=1) < 1
    assert tops[inside & (abs(roots[:, 0]) < 0.48)] == pytest.approx(0.05, abs=1e-4)
    assert tops[inside & (abs(roots[:, 0]) > 0.52)] == pytest.approx(0.15, abs=1e-4)
    mower.cut = False
    assert heights(grass, 20)[1][inside] == pytest.approx(0.15, abs=1e-4)


def test_a_keyed_cut_lifts_the_blade(scene):
    grass = plain_field(10.0, density=10)
    mower = gs.add_character(walk(add_object("Mower"), (1, (-4, 0, 0)), (81, (4, 0, 0))))
    for frame, cuts in ((1, True), (21, False), (51, True), (61, False)):
        mower.cut = cuts
        mower.keyframe("cut", frame)
    roots, tops = heights(grass, 81)
    x = roots[(tops < 0.1), 0]
    assert (x < -2).any() and (x > 1).any()
    assert not ((x > -1.45) & (x < 0.35)).any() and x.max() < 2.55


def add_rig(walker):
    """Root, hips a meter up, a spine, and a foot's target that stays. One bone goes along X."""
    bpy.ops.object.armature_add()
    rig = bpy.context.object
    bpy.ops.object.mode_set(mode="EDIT")
    bones = rig.data.edit_bones
    bones.remove(bones[0])
    for name, z, parent in (
        ("Target", 0, ""),
        ("Root", 0, ""),
        ("Hips", 1, "Root"),
        ("Spine", 1.2, "Hips"),
        ("Head", 1.5, "Spine"),
    ):
        bone = bones.new(name)
        bone.head, bone.tail, bone.parent = (0, 0, z), (0, 0.2, z), bones.get(parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    walk(rig.pose.bones["Root"], (1, (0, 0, 0)), (41, (0, 0, 0)))
    walk(rig.pose.bones[walker], (1, (-4, 0, 0)), (41, (4, 0, 0)))
    return rig


@pytest.mark.parametrize(("walker", "is_skin"), [("Root", False), ("Hips", False), ("Hips", True)])
def test_a_rig_that_walks_by_a_bone_is_followed(grass, scene, walker, is_skin):
    body = rig = add_rig(walker)
    if is_skin:
        body = add_plane(0.1)
        body.modifiers.new("Armature", "ARMATURE").object = rig
    character = gs.add_character(body, radius=0.8)
    assert (character.object, character.bone) == (body, None)
    far, outward, _ = pushes(grass, 31, (2, 0, 0))
    assert outward == pytest.approx((1 - far / 0.8).clip(0) ** 0.9, abs=2e-3)
    character.permanent = True
    roots = drawn(grass).root[drawn(grass).push.any(axis=1), 0]
    assert (roots.min(), roots.max()) == pytest.approx((-4.8, 2.8), abs=0.35)
