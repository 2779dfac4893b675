"""Level of detail, the tuft limit, and what an edit makes Blender evaluate."""

from functools import partial

import bpy
import numpy as np
import pytest
from cameras import (
    add_eye,
    on_screen,
    orthographic,
    parented,
    perspective,
    share_at,
    shifted,
    switched,
)
from meadow import drawn, evaluated_by, identities, plain_field, rendered, walk
from studio import add_camera, add_plane, add_sun, render

import greensward as gs
from greensward.core.attributes import Part
from greensward.features.grass.handle import is_thinned, tuft_count

pytestmark = pytest.mark.usefixtures("scene")


@pytest.mark.parametrize("set_up", [perspective, shifted, parented, orthographic, switched])
def test_every_camera_gets_each_tuft_that_its_distance_calls_for(scene, set_up):
    grass = plain_field(48, density=40, detail_distance=8)
    whole = drawn(grass)
    grass.lod = True
    set_up()
    shown, final = drawn(grass), rendered(grass)
    lens, eye = scene.camera.data, np.array(scene.camera.matrix_world.translation)

    def distance(roots):
        if lens.type == "ORTHO":
            return np.full(len(roots), lens.ortho_scale * 50 / 36)
        return np.linalg.norm(roots - eye, axis=1) * 50 / lens.lens

    needed = on_screen(whole.root) & (whole.rank < share_at(distance(whole.root), 8) * 0.999)
    assert needed.sum() > 500
    for tufts in (shown, final):
        assert {*map(tuple, whole.root[needed])} <= {*map(tuple, tufts.root)}
        assert len(identities(tufts)) == len(tufts.root) < len(whole.root) / 2
        # What the material thins by is the same on both sides of every tile's border.
        seen = on_screen(tufts.root)
        stored = tufts.view[:, 0] + tufts.view[:, 1] * np.linalg.norm(
            tufts.root - tufts.eye, axis=1
        )
        assert stored[seen] * 8 == pytest.approx(distance(tufts.root[seen]), rel=1e-3)
    assert len(final.tiles) < len(shown.tiles) == len(whole.tiles)
    # An artist who orbits away finds grass on every part of the ground.
    assert np.histogram2d(*grass.roots()[:, :2].T, bins=8)[0].min() > 36 * 40 / 9 * 0.7


def test_blades_get_simpler_with_distance_and_keep_their_tips():
    grass = plain_field(24, style="blade", density=60, detail_distance=5)
    whole = drawn(grass)
    add_eye((0, -12, 1))
    grass.lod = True
    tufts = drawn(grass)
    assert set(whole.size) == {15} and set(tufts.size) == {15, 7, 3}
    distance = np.linalg.norm(tufts.root - (0, -12, 1), axis=1)
    assert (
        distance[tufts.size == 15].mean()
        < distance[tufts.size == 7].mean()
        < distance[tufts.size == 3].mean()
    )

    def tips(blades):
        return {*map(tuple, blades.vertices[np.cumsum(blades.size) - blades.size // 2 - 1])}

    assert tips(tufts) <= tips(whole)


@pytest.mark.parametrize(("style", "density"), [("sprite", 40), ("cross", 30), ("blade", 120)])
def test_thinned_grass_covers_as_much_of_the_picture(scene, style, density):
    grass = plain_field(
        20, style=style, density=density, detail_distance=4, height=0.15, width=0.12
    )
    grass.ground.object.hide_render = True
    add_sun()
    add_camera()
    add_eye((0, -10, 4), tilt=62)
    scene.render.resolution_x, scene.render.resolution_y = 160, 96
    covers = []
    for grass.lod in (False, True):
        is_grass = render("cycles").sum(axis=2) > 10
        covers.append(is_grass.reshape(4, -1).mean(axis=1))
    assert covers[0].min() > 0.1 and covers[0].max() < 0.95
    # Without widening, the farthest band would lose four fifths of its cover.
    assert covers[1] == pytest.approx(covers[0], rel=0.3)


def test_plants_grow_in_as_the_camera_comes_nearer():
    camera = add_eye((0, -12, 1))
    grass = plain_field(
        8, style="object", density=40, height=1, height_deviation=0, lod=True, detail_distance=6
    )
    gs.weather().wind_strength = 0

    def heights():
        instances = bpy.context.evaluated_depsgraph_get().object_instances
        matrices = [each.matrix_world.copy() for each in instances if each.is_instance]
        return {matrix.translation[:]: matrix.col[2].length for matrix in matrices}

    before = heights()
    camera.location.y += 0.1
    after = heights()
    assert set(before) < set(after) and len(after) == len(grass.roots())
    assert max(abs(height - before.get(root, 0)) for root, height in after.items()) < 0.15


def test_tiles_just_outside_the_view_stay_for_their_shadows():
    grass = plain_field(30, height=1, density=100, lod=True)
    add_camera(width=2, size=(8, 8))
    beyond = abs(rendered(grass).root[:, :2]).max(axis=1) - 1
    assert np.sum(beyond < 6) == pytest.approx(14**2 * 100, rel=0.03)


def test_all_the_grass_is_there_with_no_camera_or_no_lod_or_a_panorama(scene):
    grass = plain_field(30, density=20, lod=True, detail_distance=1)
    assert len(grass.roots()) == pytest.approx(18_000, abs=2)
    add_eye()
    assert len(grass.roots()) < 4000
    grass.lod = False
    assert len(grass.roots()) == len(rendered(grass).root) == pytest.approx(18_000, abs=2)
    scene.camera.location, scene.camera.data.type = (0, 0, 1), "PANO"
    grass.update(lod=True, detail_distance=100)
    assert len(rendered(grass).root) == pytest.approx(18_000, abs=2)


@pytest.mark.parametrize("endless", [False, True])
def test_the_viewport_share_leaves_renders_alone(endless):
    grass = plain_field(10, endless=endless)
    add_camera(width=12, size=(8, 8))
    whole = drawn(grass)
    grass.viewport_share = 0.25
    assert identities(drawn(grass)) < identities(whole) == identities(rendered(grass))
    assert len(grass.roots()) / len(whole.root) == pytest.approx(0.25, abs=0.02)


@pytest.mark.parametrize("lod", [False, True])
def test_frames_and_looks_rebuild_no_field(scene, lod):
    sun, camera = add_sun(30), add_eye()
    grass = gs.add_grass(gs.add_terrain(size=8, resolution=16).object, lod=lod)
    weather = gs.weather()
    # Whatever reads the active camera follows every edit of the scene. It only picks tiles.
    picked = {"grass"} if lod else set()
    edits = [
        (weather, "wind_strength", 0.9), (weather, "cloud_cover", 0.2), (weather, "bands", 4),
        (grass, "patch_1_color", "#336699"), (grass, "accent_1_color", "#ff0000"),
        (grass, "push_angle", 30), (sun.data, "energy", 1.0), (sun.data, "color", (1, 0.5, 0.2)),
    ]  # fmt: skip
    for owner, name, value in edits:
        assert evaluated_by(partial(setattr, owner, name, value)) <= picked, name
    assert not evaluated_by(lambda: scene.frame_set(7))
    assert evaluated_by(lambda: setattr(grass, "seed", 2)) == {"field", "grass"}
    for frame, weather.wind_strength in ((1, 0), (20, 1)):
        weather.keyframe("wind_strength", frame)
    walk(camera, (1, (0, -20, 2)), (20, (0, 0, 2)))
    assert evaluated_by(lambda: scene.frame_set(9)) == picked


@pytest.mark.parametrize("cuts", [1, 300])
def test_past_the_limit_a_field_thins_evenly_and_says_so(cuts):
    grass = plain_field(add_plane(1000, cuts), density=1_000_000, tuft_limit=20_000)
    roots = grass.roots()
    assert 19_500 < len(roots) <= 20_000
    assert np.histogram2d(*roots[:, :2].T, bins=4)[0] == pytest.approx(1250, rel=0.12)
    assert is_thinned(grass) and tuft_count(grass) == len(roots)
    grass.density = 0.01
    assert len(grass.roots()) == pytest.approx(10_000, rel=0.03) and not is_thinned(grass)


def test_a_file_does_not_grow_with_its_tufts(tmp_path):
    grass, sizes = gs.add_grass(add_plane(144), lod=False), []
    for tufts in (10_000, 1_000_000):
        grass.density = tufts / 144**2
        bpy.context.view_layer.update()
        assert tuft_count(grass) == pytest.approx(tufts, abs=2)
        bpy.ops.wm.save_as_mainfile(
            filepath=str(tmp_path / f"{len(sizes)}.blend"), compress=False, copy=True
        )
        sizes.append((tmp_path / f"{len(sizes)}.blend").stat().st_size)
    assert sizes[1] <= sizes[0] + 64


def test_the_far_tier_of_a_field_with_many_flowers_keeps_its_grass():
    shares = {"accent_1_share": 0, "accent_2_share": 20, "accent_3_share": 0}
    tufts = drawn(plain_field(20, density=40, **shares))
    is_flower = tufts.part >= Part.ACCENT
    assert is_flower.mean() == pytest.approx(0.2, abs=0.01)
    # Half of the far tier is flowers, and 15% of the other half.
    assert is_flower[tufts.rank < 1 / 9].mean() == pytest.approx(0.576, abs=0.04)
