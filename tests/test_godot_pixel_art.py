"""Pixel art in a running level, beside Blender's. One export serves all the tests."""

from types import SimpleNamespace

import numpy as np
import pytest
from engine import add_box, needs_godot, run_godot, unlike
from level import CALM, RENDERERS
from studio import NO_ACCENTS, add_camera, add_sun, render

import greensward as gs

pytestmark = needs_godot
PALETTE = ("101018", "204028", "3c7838", "70b048", "b8d868", "585860", "a0a0a8", "f0f0e8")
WIDTH, UPSCALE = 12, 5
PLAY = """
var camera: Camera3D = level.get_node("Camera")
var art := level.get_node("Pixel Art")
camera.make_current()
level.get_node("Player").hide()
await shoot()
for pixels in [0.4, 0.6]:
    camera.translate_object_local(Vector3.RIGHT * camera.size / 120 * pixels)
    await shoot()
camera.translate_object_local(Vector3.LEFT * camera.size / 120)
art.outline_strength = 0
await shoot()
art.snap_camera = false
camera.translate_object_local(Vector3.RIGHT * camera.size / 120 * 0.4)
await shoot()

var player: CharacterBody3D = level.get_node("Player")
var follower: Camera3D = player.get_node("Arm/Camera")
follower.make_current()
var start := player.position
var key := InputEventKey.new()
key.physical_keycode = KEY_D
key.pressed = true
Input.parse_input_event(key)
for step in 30:
    await physics_frame
var place := follower.unproject_position(player.position + Vector3.UP * 0.8) / Vector2(120, 80)
facts.player = [place.x, place.y, (player.position - start).dot(camera.basis.x)]
facts.follower = [follower.projection, follower.size, follower.global_basis.z.dot(camera.basis.z)]
level.free()
facts.is_given_back = not root.disable_3d
"""


@pytest.fixture(scope="module")
def art(fresh_scene, tmp_path_factory):
    fresh_scene()
    folder = tmp_path_factory.mktemp("pixel_art")
    land = gs.add_terrain(size=24, resolution=9, height=0)
    gs.add_grass(land, density=6, lod=False, **NO_ACCENTS)
    gs.add_prop(land, "tree", location=(-3, -1), scale=0.6)
    for place in ((2, 2, 1), (3, 0.5, 0.5)):
        gs.apply_toon_material(box := add_box(place, size=1.6))
        box.rotation_euler.z = 0.5
    gs.weather().update(**CALM)
    add_sun(40).data.use_shadow = False
    add_camera(width=WIDTH, pitch=30, size=(120, 80), focus=(0.03, 0, 1.02))
    (folder / "colors.hex").write_text("\n".join(PALETTE))
    gs.set_pixel_art(rows=80, pixel_size=1, palette=folder / "colors.hex")
    plain = render("cycles")
    gs.set_pixel_art(outlines=True, outline_strength=1)
    found = SimpleNamespace(plain=plain, lined=render("cycles"))
    gs.set_pixel_art(pixel_size=UPSCALE)
    gs.export_godot(folder, player=True)
    found.pictures, found.facts = run_godot(folder, PLAY, "--rendering-method", RENDERERS[2])
    return found


def test_the_pixels_are_blenders_in_the_colors_of_the_palette(art):
    picture = art.pictures[3]
    pixels = picture[::UPSCALE, ::UPSCALE]
    assert (pixels.repeat(UPSCALE, 0).repeat(UPSCALE, 1) == picture).all()
    assert {bytes(x).hex() for x in picture.reshape(-1, 3).astype("B")} <= set(PALETTE)
    assert unlike(art.plain, pixels) < 0.02


def test_outlines_go_around_props_and_whole_crowns(art):
    lined, plain = (art.pictures[n][::UPSCALE, ::UPSCALE] for n in (0, 3))
    ours, theirs = (lined != plain).any(axis=2), (art.lined != art.plain).any(axis=2)
    boxes, tree = np.s_[:, 60:], np.s_[:, :60]
    assert theirs[boxes].sum() > 80 and (ours != theirs)[boxes].sum() < theirs[boxes].sum() * 0.1
    # The gaps of a crown are closed by another method, so its line may lie a little aside.
    assert ours[tree].sum() == pytest.approx(theirs[tree].sum(), rel=0.35)
    assert (ours & theirs)[tree].sum() > theirs[tree].sum() * 0.6


def test_a_pan_shifts_the_picture_and_changes_no_pixel(art):
    first, part, whole, plain, unsnapped = art.pictures
    assert unlike(first[:, 2:], part[:, :-2]) == 0
    assert unlike(first[:, UPSCALE:-50], whole[:, : -UPSCALE - 50]) < 0.002
    assert unlike(plain, unsnapped) > 0.02


def test_the_scenes_orthographic_camera_follows_the_player(art):
    across, down, walked = art.facts["player"]
    assert (across, down) == pytest.approx((0.5, 0.5), abs=0.01) and walked > 1
    assert art.facts["follower"] == pytest.approx([1, WIDTH, 1]) and art.facts["is_given_back"]
