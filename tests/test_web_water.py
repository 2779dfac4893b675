"""A page's mirror, rings, gates, shafts and toon rigs. One export and one tab serve all tests."""

from types import SimpleNamespace

import bpy
import numpy as np
import pytest
from browser import chromium, loaded, needs_browser, picture, run, visit
from engine import add_box, add_line, unlike
from level import CALM, key
from mathutils import Vector
from studio import NO_PATCHES, add_camera, add_sun, render
from test_godot import add_material, checkers
from test_web_page import glowing, paint

import greensward as gs
from greensward.core.errors import collected_warnings
from greensward.shaders.solid import new_prop_material

pytestmark = needs_browser
SIZE = (200, 120)
POND, GATE, OAK, RIG = (-6, 4), (6, 0), (-2, 10), (8, -9)
UNDER_CROWN = np.s_[80:105]
RED, MAGENTA, YELLOW = (1, 0, 0), (1, 0, 1), (1, 1, 0)
# By name: the frame, the camera's place, what it looks at, and its width if it is orthographic.
VIEWS = {
    "pond": (1, (-6, -4.7, 2.3), (*POND, 0), 0),
    "pond in parallel": (2, (-6, -14, 10), (-6, 6, 0), 12),
    "stream": (3, (-1, -8, 0.8), (-7, -8, 0), 0),
    "open": (4, (6, -3, 1.5), (*GATE, 0.5), 0),
    "shut": (25, (6, -3, 1.5), (*GATE, 0.5), 0),
    "above": (26, (-6, 3.999, 20), (*POND, 0), 10),
    "oak": (27, (-2, 4, 5), (*OAK, 5), 20),
    "rig": (28, (9, -13, 3), (*RIG, 1), 5),
    "bent rig": (29, (9, -13, 3), (*RIG, 1), 5),
}


def add_pillar(place, color, is_own=False):
    pillar = add_box((*place, 0), "Pillar", 1.5)
    pillar.scale.z = 4
    if is_own:
        paint(pillar, color)
    else:
        pillar.data.materials.append(new_prop_material("Glow", color, glowing=True))
    return pillar


def add_toon_rig():
    """A checkered box. Its root bone carries it a meter east, and a shape key widens its top."""
    box = add_box((*RIG, 1), "Rigged", 1.4)
    add_material(box, image=checkers((0.9, 0.2, 0.1), (0.1, 0.2, 0.9)))
    bpy.ops.object.armature_add(location=box.location)
    rig = box.modifiers.new("Rig", "ARMATURE").object = bpy.context.object
    box.vertex_groups.new(name="Bone").add(range(8), 1, "REPLACE")
    box.shape_key_add()
    flare, bone = box.shape_key_add(), rig.pose.bones["Bone"]
    for point in flare.data:
        point.co.x *= 1.6 if point.co.z > 0 else 1
    for view, share in (("rig", 0), ("bent rig", 1)):
        flare.value, bone.location.x, bone.rotation_quaternion.y = share, share, share * 0.3
        for owner, path in ((flare, "value"), (bone, "location"), (bone, "rotation_quaternion")):
            owner.keyframe_insert(path, frame=VIEWS[view][0])
    gs.apply_toon_material(box)
    gs.add_character(rig)


def add_views():
    camera = add_camera(size=SIZE)
    camera.data.lens = 30
    for frame, eye, focus, width in VIEWS.values():
        camera.location = eye
        camera.rotation_euler = (Vector(focus) - Vector(eye)).to_track_quat("-Z", "Y").to_euler()
        camera.data.type, camera.data.ortho_scale = "ORTHO" if width else "PERSP", width or 1
        for owner, paths in (
            (camera, ("location", "rotation_euler")),
            (camera.data, ("type", "ortho_scale")),
        ):
            for path in paths:
                owner.keyframe_insert(path, frame=frame)


@pytest.fixture(scope="module")
def yard(fresh_scene, tmp_path_factory):
    scene, path = fresh_scene(), tmp_path_factory.mktemp("yard") / "yard.html"
    scene.frame_end = 30
    land = gs.add_terrain(size=24, resolution=97, height=0, **NO_PATCHES)
    outline = add_line((-10, 0), (-2, 0), (-2, 8), (-10, 8))
    outline.data.splines[0].use_cyclic_u = True
    gs.add_pond(land, outline, depth=1.5, lilies=0, rocks=0)
    gs.add_stream(land, add_line((-11, -8), (2, -8)), width=2.5, depth=0.8, rocks=0, speed=0.3)
    gs.add_path(land, add_line((6, -5), (6, 5)), width=1.2, sink=False)
    key(gs.add_fence(land, add_line((2, 0), (10, 0)), wear=0), gate_opening=0)
    gs.add_prop(land, "oak", OAK, height=8, lod=False)
    add_toon_rig()
    add_pillar((-6, 9.5), RED)
    add_pillar((-8.5, 9.5), MAGENTA, is_own=True)
    add_pillar((-10.5, 9.5), YELLOW).visible_glossy = False
    add_pillar((-11, -8), RED)
    gs.weather().update(sun_shafts=1, **CALM)
    gs.weather().apply_sky()
    add_sun(45).data.use_shadow = False
    add_views()
    scene.frame_set(1)
    with collected_warnings(warnings := []):
        gs.export_web(path, player=True, panel=False)
    assert warnings == []
    shafts = render("cycles", VIEWS["oak"][0])
    gs.weather().sun_shafts = 0
    renders = {name: render("cycles", view[0]) for name, view in VIEWS.items()}
    with chromium() as browser, visit(browser, path, SIZE) as page:
        run(loaded(page), 'level.setSetting("sun_shafts", 0)')
        yield SimpleNamespace(page=page, renders=renders, shafts=shafts - renders["oak"])


def seen(yard, view, script=""):
    """The page's picture from a view, after a script."""
    run(yard.page, f"level.seconds = {(VIEWS[view][0] - 1 + 1e-4) / 24}; {script}")
    return picture(yard.page)


def tinted(shown, plain, color):
    """Where a picture leans farther toward a color than the one with no mirror does."""
    has = np.array(color, bool)
    gain = shown - plain
    return gain[..., has].min(axis=2) - gain[..., ~has].max(axis=2) > 50


def moved(first, second):
    """The share of pixels that are grass in only one picture. A leaf's grain may differ."""
    return np.not_equal(*(x[..., 1] > x[..., 0] for x in (first, second))).mean()


def gap(first, second):
    return np.abs(first - second).mean()


@pytest.mark.parametrize("view", ["pond", "pond in parallel", "stream"])
def test_water_mirrors_what_blenders_does_until_the_detail_is_low(yard, view):
    plain, ours = (seen(yard, view, f"level.detail = {detail}") for detail in (0.15, 1))
    theirs, is_changed = yard.renders[view], (ours != plain).any(axis=2)
    assert (
        gap(ours[is_changed], theirs[is_changed]) < gap(plain[is_changed], theirs[is_changed]) / 2
    )
    for color in (RED,) if view == "stream" else (RED, MAGENTA):
        wanted, found = (tinted(x, plain, color) & ~glowing(x, color) for x in (theirs, ours))
        assert wanted.sum() > 100 and (wanted != found).sum() < wanted.sum() * 0.25
    # That pillar is hidden from glossy rays.
    assert tinted(ours, plain, YELLOW).sum() < 60


def test_the_mirror_moves_with_its_level(yard):
    home = seen(yard, "pond")
    script = """
        const carried = camera.clone();
        level.position.set(40, 7, -9);
        level.rotation.y = 1;
        level.add(carried);
        greensward.draw = () => { level.update(0, carried); renderer.render(scene, carried); };
    """
    away = seen(yard, "pond", script)
    run(yard.page, "delete greensward.draw; level.position.setScalar(0); level.rotation.y = 0")
    assert unlike(home, away) < 0.01


def test_a_keyed_gate_swings_and_a_script_can_take_it_over(yard):
    wide, shut = yard.renders["open"], yard.renders["shut"]
    change = moved(wide, shut)
    assert change > 0.02 and moved(seen(yard, "open"), wide) < change / 8
    assert moved(seen(yard, "shut"), shut) < change / 8
    # The player walks north for a second and a half, from two meters before the gate.
    walk = """
        const { player } = greensward, keys = { way: { x: 0, y: 1 }, wants: () => false };
        player.enter();
        player.figure.position.copy(at(6, -2));
        for (let step = 0; step < 15; step++) player.update(0.1, keys, 0);
        player.leave();
        return -player.figure.position.z;
    """
    assert run(yard.page, walk) == pytest.approx(-0.34, abs=0.04)
    assert moved(seen(yard, "shut", 'level.setSetting("gate_opening", 1)'), wide) < change / 8
    assert run(yard.page, walk) > 2
    assert "from 0 to 1" in run(
        yard.page, 'return refusal(() => level.setSetting("gate_opening", 2))'
    )


def test_a_wader_leaves_a_ring(yard):
    calm = seen(yard, "above")
    script = """
        const wader = new THREE.Object3D();
        wader.position.copy(at(-6, 4, -1));
        level.addCharacter(wader, { radius: 1.5 });
        level.seconds -= 1.4;
        level.update(0, camera);
        level.seconds += 1.4;
        level.removeActor(wader);
    """
    rows, columns = np.nonzero((calm != seen(yard, "above", script)).any(axis=2))
    # Half its life is over, and it started at a third of the character's radius.
    radius = 0.5 + (1 - 0.5**1.6) * 1.35
    assert len(rows) > 40
    assert np.hypot(rows - 59.5, columns - 99.5) / 20 == pytest.approx(radius, abs=0.06)


def test_a_toon_rig_bends_and_takes_its_character_along(yard):
    before, after = yard.renders["rig"], yard.renders["bent rig"]
    change = unlike(before, after)
    assert change > 0.08 and unlike(seen(yard, "rig"), before) < change / 8
    assert unlike(seen(yard, "bent rig"), after) < change / 8
    place = run(yard.page, 'return [...level.materials.list("character_places").slice(0, 2)]')
    assert place == pytest.approx((RIG[0] + 1, RIG[1]), abs=0.01)


def test_shafts_fall_through_a_crown_along_the_light_until_it_is_felled(yard):
    def light(script=""):
        lit = seen(yard, "oak", f'{script}; level.setSetting("sun_shafts", 1)')
        return lit - seen(yard, "oak", 'level.setSetting("sun_shafts", 0)')

    ours = light()
    felled = light("level.loadChanges({ cuts: {}, removed: [], felled: [[0, 0, -1]] })")
    run(yard.page, "level.loadChanges({ cuts: {}, removed: [], felled: [] })")
    assert not felled.any()
    # Each picks its own places in the crown, so only the light under it is compared.
    ours, theirs = (x[UNDER_CROWN].max(axis=2) for x in (ours, yard.shafts))
    for added in (ours, theirs):
        columns = np.nonzero(added > 6)[1]
        assert len(columns) > 40 and 100 - 80 < columns.mean() < 100
    assert 0.3 < ours.sum() / theirs.sum() < 3
