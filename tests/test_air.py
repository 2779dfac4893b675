"""Mist, far ranges and shafts of sun."""

import math

import bpy
import numpy as np
import pytest
from engine import unlike
from fieldwork import reopen
from meadow import plain_field
from snapshots import assert_unchanged, snapshot
from studio import (
    NO_PATCHES,
    add_box,
    add_camera,
    add_plane,
    add_sun,
    render,
    to_linear,
)
from test_keyed_wind import key

import greensward as gs

BLACK = {"color": "#000000", "far_grass": 0, "shade_light": 0, **NO_PATCHES}


@pytest.fixture
def weather(scene):
    add_sun(40).data.use_shadow = False
    scene.render.engine = "CYCLES"
    gs.weather().update(cloud_cover=0)
    return gs.weather()


def black_land(size, height=lambda x: 0 * x, cuts=1):
    """On a black land, a picture shows only the air."""
    land = gs.ground(add_plane(size, cuts))
    for vertex in land.object.data.vertices:
        vertex.co.z = height(vertex.co.x)
    land.apply_material()
    land.update(**BLACK)
    return land


def thickness(land):
    """The share of the land that the air hides, from its two pictures in black and in gray."""
    weather, dark = gs.weather(), to_linear(render())
    land.color = "#bbbbbb"
    veiled, mist = to_linear(render()), weather.mist
    weather.mist = 0
    clear = to_linear(render())
    weather.mist, land.color = mist, "#000000"
    return (1 - (veiled - dark) / clear)[..., 1]


@pytest.mark.parametrize(
    ("elevation", "shading"), [(0, "stylized"), (1500, "stylized"), (-80, "scene")]
)
def test_mist_thins_upward_and_ends_at_its_height(weather, scene, elevation, shading):
    land = black_land(400)
    land.object.location.z = elevation
    for number, top in enumerate((1.5, 3, 4.05)):
        block = add_box("Block", 100, 0, top, location=(number * 100 - 50, 0, elevation))
        block.scale.y = 4
        block.data.materials.append(land.object.active_material)
    add_camera(400, size=(32, 32), focus=(0, 0, elevation), distance=60)
    weather.update(mist=0.6, mist_height=4, shading=shading)
    strips = np.split(thickness(land), 4, axis=1)
    for strip, top in zip(strips, (0, 1.5, 3, 4.05), strict=True):
        # Straight down through the middle of a bank, the density falls from this to 0.
        density = max(1 - top / 4, 0)
        thickest = 0.94 * (1 - math.exp(-0.48 * 0.6 * density**1.5))
        assert (
            strip.max() == pytest.approx(thickest, abs=0.02) and strip.min() < thickest / 2 + 0.01
        )
    assert not render()[:, 24:].any()


def test_each_valley_has_mist_of_its_own(weather):
    """The second valley lies twice the mist's height above the first."""
    black_land(400, lambda x: 30 * np.cos(x * math.pi / 100) + x * 0.04, cuts=100)
    add_camera(400, size=(80, 40), distance=200)
    weather.update(mist=1, mist_height=4)
    profile = render()[..., 1].mean(axis=0)
    assert profile[20] > 50 and profile[60] > 50 and not profile[[0, 10, 30, 40, 50, 70]].any()


def test_mist_lies_on_a_deep_lake_and_follows_its_level(weather):
    land = gs.add_terrain(size=200, height=60, resolution=48, water=True, **BLACK)
    add_camera(190, size=(48, 48), distance=200)
    for share in (30, 70):
        weather.mist = 0
        heights = gs.blender.evaluation.world_positions(land.object)[:, 2]
        land.water_level = np.percentile(heights, share)
        clear = render()
        is_lake = clear.any(axis=2)
        weather.update(mist=1, mist_height=2)
        assert (render() - clear)[is_lake][:, 0].mean() > 25


def test_grass_and_sky_agree_with_the_ground_in_mist(weather):
    land = black_land(4000)
    weather.apply_sky()
    weather.update(mist=1, mist_height=6)
    camera = add_camera(pitch=0, size=(64, 64), focus=(0, 0, 2))
    camera.data.type, camera.data.clip_end = "PERSP", 5000
    bare = render()
    assert np.abs(bare[31] - bare[32]).mean() < 12 and bare[32].mean() > bare[-1].mean() + 60
    land.object.hide_render = True
    meadow = black_land(60)
    add_camera(50, pitch=60, size=(64, 32), distance=60)
    bare = render()
    plain_field(meadow.object, density=4, height=0.2, width=0.6, card_shading=0, lod=False)
    meadow.object.hide_render, bpy.context.scene.world = True, None
    grown = render()
    tufts = grown.any(axis=2)
    assert tufts.mean() > 0.1 and bare.mean() > 50 and np.abs(grown - bare)[tufts].mean() < 3


def test_mist_drifts_downwind_loops_and_takes_keys(weather):
    black_land(400)
    add_camera(128, size=(64, 64), distance=60)
    weather.update(mist=1, wind_direction=0, wind_speed=10, wind_strength=1)
    first, later = (render(frame=frame)[..., 1] for frame in (0, 96))
    errors = [
        np.abs(later[:, 12:52] - np.roll(first, n, axis=1)[:, 12:52]).mean() for n in range(-12, 13)
    ]
    # In four seconds at 35% of the wind's speed, it moves 14 m, and a pixel is 2 m wide.
    assert np.argmin(errors) - 12 == pytest.approx(7, abs=1)
    weather.loop_frames = 48
    assert (
        np.array_equal(render(frame=1), render(frame=49))
        and np.abs(render(frame=25) - render(frame=1)).max() > 10
    )
    key(weather, "mist", (1, 0), (2, 1))
    assert not render(frame=1).any() and render(frame=2).mean() > 50


def test_each_scene_keeps_its_floors_in_the_file_and_none_are_left_without_mist(
    weather, scene, tmp_path
):
    land = black_land(400, lambda x: 30 * np.cos(x * math.pi / 100) + x * 0.04, cuts=40)
    add_camera(400, size=(40, 8), distance=200)
    weather.mist = 1
    misty, before = render(), snapshot()
    gs.refresh()
    assert_unchanged(before)
    bpy.ops.scene.new(type="FULL_COPY")
    (twin,) = gs.grounds()
    twin.object.rotation_euler.z = math.pi
    gs.refresh()
    turned = render()
    for picture in (misty, turned):
        profile = picture[..., 1].mean(axis=0)
        assert profile[8:12].max() > 50 and profile[28:32].max() > 50 and np.mean(profile > 0) < 0.3
    assert twin.object != land.object
    bpy.context.window.scene = scene
    reopen(tmp_path)
    assert np.array_equal(render(), misty)
    for each in bpy.data.scenes:
        gs.weather(each).mist = 0
    assert not [image for image in bpy.data.images if "Floors" in image.name]


def test_far_ranges_are_ever_paler_bluer_and_flatter(weather):
    land = black_land(10)
    weather.update(fog=1, fog_start=0, fog_distance=1000, own_sky_color=True)
    camera = add_camera(2, size=(4, 4), distance=1000)

    def seen(distance, color):
        camera.location.z, land.color = distance, color
        return render()[2, 2]

    dark, light = (
        np.array([seen(x, color) for x in (20, 200, 400)]) for color in ("#305020", "#90b060")
    )
    assert (np.diff(dark.sum(axis=1)) > 0).all() and dark[0].argmax() == 1 and dark[1].argmax() == 2
    weather.aerial_perspective = 0
    plain = [seen(400, color) for color in ("#305020", "#90b060")]
    assert (light - dark)[2].sum() < 0.6 * (plain[1] - plain[0]).sum()
    assert dark[2, 2] - dark[2, 0] > plain[0][2] - plain[0][0] + 20


def test_far_hills_are_crags_around_mountains_and_round_around_a_plain(scene):
    def steepness(height):
        land = gs.add_terrain(size=900, height=height, scale=380, resolution=32, far_hills=True)
        geometry = land.object.evaluated_get(
            bpy.context.evaluated_depsgraph_get()
        ).evaluated_geometry()
        (ring,) = geometry.instance_references()
        faces = [x for x in ring.mesh.polygons if 1000 < x.center.xy.length < 2500]
        slopes = np.array([x.normal.xy.length / abs(x.normal.z) for x in faces])
        return np.median(slopes) / height

    assert steepness(400) > 1.5 * steepness(80)


def test_shafts_between_clouds_run_along_the_sun(weather, scene):
    land = black_land(400)
    land.object.rotation_euler.x = math.pi / 2
    scene.objects["Sun"].rotation_euler.y = math.radians(45)
    add_camera(60, pitch=0, size=(48, 48), distance=300)
    weather.sun_shafts = 1
    assert not render().any()
    weather.sky_clouds = 0.4
    shafts = render()[..., 0]
    along, across = (
        np.abs(shafts[1:, 1:-1] - x).mean() for x in (shafts[:-1, 2:], shafts[:-1, :-2])
    )
    assert 0.1 < (shafts > 20).mean() < 0.9 and along < across / 10
    weather.cloud_cover = 1
    assert not render().any()


def test_shafts_fall_from_crowns_along_the_sun_and_only_add_light(weather, scene):
    land = black_land(40)
    oak, stone = (
        gs.add_prop(land, "oak", (0, 0), height=8),
        gs.add_prop(land, "boulder", (15, 15), height=4),
    )
    add_camera(24, pitch=10, size=(64, 48), focus=(0, 0, 4), distance=40)
    without, stages = render(), len(oak.object.modifiers)
    weather.sun_shafts = 1

    def own_mesh(handle):
        return handle.object.evaluated_get(bpy.context.evaluated_depsgraph_get()).data

    sun = np.array([math.sin(math.radians(40)), 0, math.cos(math.radians(40))])
    normals = np.array([face.normal for face in own_mesh(oak).polygons])
    assert len(normals) and np.abs(normals @ sun).max() < 1e-3 and not own_mesh(stone).polygons
    added = render() - without
    rows, columns = np.nonzero(added.max(axis=2) > 20)
    assert added.min() >= -1 and len(rows) > 30 and columns.mean() < 32
    weather.sun_shafts = 0
    assert len(oak.object.modifiers) == stages and np.array_equal(render(), without)


def test_both_engines_draw_the_same_air(weather, scene):
    scene.render.anisotropic_filter = "FILTER_0"  # As the manual asks of software OpenGL.
    land = gs.add_terrain(size=120, height=14, scale=40, resolution=32, **BLACK)
    gs.add_prop(land, "oak", (0, 0), height=12)
    weather.update(wind_strength=0, sky_clouds=0.2, cloud_size=10)
    camera = add_camera(pitch=8, size=(96, 64), focus=(0, 0, 6), distance=30)
    camera.data.type, camera.data.lens, camera.data.clip_end = "PERSP", 50, 200
    clear = render("cycles")
    weather.update(mist=0.8, mist_height=6, sun_shafts=1)
    cycles = render("cycles")
    assert unlike(cycles, clear) > 0.3 and unlike(cycles, render("eevee")) < 0.01
