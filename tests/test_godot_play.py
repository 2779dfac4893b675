"""What a game adds to a level: its own sun, more levels, decals, and the rain that it turns on."""

import math

import bpy
import numpy as np
import pytest
from engine import add_box, needs_godot, run_godot, unlike
from level import CALM, RENDERERS, SIZE, add_lawn
from studio import NO_PATCHES, add_camera, add_sun, render

import greensward as gs

pytestmark = needs_godot
COMPATIBILITY = ("--rendering-method", RENDERERS[2])


def test_levels_share_one_clock_and_the_games_one_sun(scene, tmp_path):
    gs.add_terrain(size=30, resolution=4, height=0)
    add_sun(40)
    gs.weather().update(day_cycle=True, time_of_day=12, **CALM)
    gs.export_godot(tmp_path)
    gs.export_godot(tmp_path / "copy")
    _, facts = run_godot(
        tmp_path,
        """
        var shining := func(): return root.find_children(
                "*", "DirectionalLight3D", true, false).filter(
                func(light): return light.is_visible_in_tree()).map(func(light): return light.name)
        var settle := func(): for turn in 3: await process_frame
        var sun: DirectionalLight3D = add(DirectionalLight3D.new())
        sun.name = "Mine"
        level.day_length = 240.0
        level.year_length = 400.0
        level.seconds = 60.0
        await settle.call()
        var later := add_level(Vector3(100, 0, 0), "res://copy/greensward/scene.tscn")
        later.seconds += 50.0
        await settle.call()
        var times := func(x): return [x.seconds] + ["time_of_day", "season"].map(x.get_setting)
        facts.times = [times.call(level), times.call(later)]
        facts.lights = [shining.call()]
        facts.night = [sun.global_basis.z.y, sun.light_color.r, sun.light_color.b]
        level.free()
        later.seconds += 130.0
        await settle.call()
        facts.times.append(times.call(later))
        facts.lights.append(shining.call())
        facts.noon = sun.global_basis.z.y
        later.playing = true
        var third := add_level(Vector3(200, 0, 0))
        await settle.call()
        var before: float = later.seconds
        await process_frame
        facts.pace = (third.seconds - before) / later.get_process_delta_time()
        third.free()
        later.prefers_games_sun = false
        await settle.call()
        facts.lights.append(shining.call())
        facts.is_given_back = sun.basis == Basis.IDENTITY and sun.light_color == Color.WHITE
        """,
        *("--headless", "--fixed-fps", "60"),
    )
    expected = [[110, 23, 2.1], [110, 23, 2.1], [240, 12, 3.4]]
    assert np.array(facts["times"]) == pytest.approx(np.array(expected))
    assert facts["lights"][:2] == [["Mine"], ["Mine"]] and "Sun" in facts["lights"][2]
    height, red, blue = facts["night"]
    assert height > 0 and blue > red, "by night it is the moon"
    assert facts["noon"] == pytest.approx(math.cos(math.radians(40)), abs=0.01)
    assert facts["pace"] == pytest.approx(1) and facts["is_given_back"]


@pytest.mark.parametrize("renderer", RENDERERS[:2])
def test_a_decal_takes_the_light_of_the_stylized_ground(scene, tmp_path, renderer):
    lawn = add_lawn()
    lawn.update(color="#40a0c0", soil_brightness=1, shade_light=0, far_grass=0)
    gs.weather().update(cloud_cover=0.5, cloud_size=3)
    gs.export_godot(tmp_path)
    bare = render("cycles")
    lawn.color = "#e06010"
    painted = render("cycles")
    (picture,), _ = run_godot(
        tmp_path,
        """
        var image := Image.create_empty(64, 64, false, Image.FORMAT_RGBA8)
        image.fill(Color("e06010"))
        var decal := Decal.new()
        decal.texture_albedo = ImageTexture.create_from_image(image)
        decal.size = Vector3(4, 2, 8)
        add(decal, Vector3(2, 0, 0))
        await shoot()
        """,
        *("--rendering-method", renderer),
    )
    assert np.ptp(painted[:, 85:155, 0]) > 30, "a cloud's edge crosses the decal"
    assert unlike(bare[:, :75], picture[:, :75]) < 0.01
    assert unlike(painted[:, 85:155], picture[:, 85:155]) < 0.01


def test_rain_stops_at_a_roof_and_splashes_where_blenders_does(scene, tmp_path):
    land = gs.add_terrain(size=60, resolution=4, height=0, color="#000000", **NO_PATCHES)
    roof = add_box((-4, 0, 2), "Roof", 1)
    roof.scale, roof.visible_camera = (8, 60, 0.05), False
    gs.add_drift(land, "rain", size=0.8, count=4000)
    gs.weather().update(**CALM)
    add_sun(30).data.use_shadow = False
    add_camera(pitch=0, size=(320, 240), focus=(0, 0, 1), distance=20).data.type = "PERSP"
    gs.export_godot(tmp_path, sky=False)
    theirs = render("cycles").max(axis=2) > 20
    (picture, drops), facts = run_godot(
        tmp_path,
        """
        RenderingServer.set_default_clear_color(Color.BLACK)
        level.get_node("Roof").hide()
        var rain: Node3D = level.get_node("Rain")
        await shoot()
        rain.splashing = 0.0
        rain.count = 4000
        await shoot()
        rain.count = 4500
        await draw()
        facts.rain = level._weather.painted.weather_rain
        """,
        *COMPATIBILITY,
    )
    ours, splashes = picture.max(axis=2) > 20, (picture - drops).max(axis=2) > 20
    under, beside = np.s_[125:, :140], np.s_[125:, 180:]
    assert ours[under].sum() == theirs[under].sum() == 0 < ours[beside].mean() - 0.02
    assert splashes.sum() > 30 and theirs[splashes].mean() > 0.8
    assert facts["rain"] == 0.5


def test_shafts_fall_through_a_crown_along_the_light_until_it_is_felled(scene, tmp_path):
    land = gs.add_terrain(size=30, resolution=4, height=0, color="#000000", **NO_PATCHES)
    gs.add_prop(land, "oak", height=8, lod=False)
    gs.weather().update(sun_shafts=1, **CALM)
    add_sun(45).data.use_shadow = False
    add_camera(width=20, pitch=0, size=SIZE, focus=(0, 0, 5))
    gs.export_godot(tmp_path, sky=False)
    # Both engines add the shafts to a gray that is as bright as lit land.
    scene.world = bpy.data.worlds.new("Gray")
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = (0.18, 0.18, 0.18, 1)
    theirs = render("cycles")
    gs.weather().sun_shafts = 0
    theirs -= render("cycles")
    (ours, felled), _ = run_godot(
        tmp_path,
        """
        RenderingServer.set_default_clear_color(Color8(118, 118, 118))
        # Only the shafts are drawn.
        root.get_camera_3d().cull_mask = 2
        level.get_node("Shafts").layers = 2
        await shoot()
        level.fell_plant(0, Vector3.LEFT)
        await shoot()
        """,
        *COMPATIBILITY,
    )
    assert np.ptp(felled) <= 2 and abs(felled.mean() - 118) < 2
    ours = ours - felled
    # Each engine picks its own places in the crown, so only the light under it is compared.
    for light in (theirs, ours):
        rows, columns = np.nonzero(light[82:100].max(axis=2) > 4)
        assert len(rows) > 40 and 80 - 8 * 8 < columns.mean() < 80
    assert 0.3 < ours[82:100].sum() / theirs[82:100].sum() < 3
