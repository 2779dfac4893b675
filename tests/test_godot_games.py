"""An exported level in a finished game: packed, on small devices, and among other levels."""

import math
import re
import subprocess

import bpy
import numpy as np
import pytest
from engine import GODOT, add_box, needs_godot, run_godot, unlike
from level import CALM, RENDERERS, SIZE, add_lawn, add_textured_land, key, red
from studio import NO_ACCENTS, add_camera, add_object, add_sun, render

import greensward as gs

pytestmark = needs_godot
PRESET = """
[preset.0]
name="Game"
platform="Linux"
export_filter="{}"
export_files=PackedStringArray("res://greensward/scene.tscn")
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
"""


def test_a_pack_holds_the_scripts_the_shaders_and_the_notice(scene, tmp_path):
    gs.add_grass(add_lawn(), endless=True, density=50)
    project, game = tmp_path / "project", tmp_path / "game"
    gs.export_godot(project, player=True)
    game.mkdir()
    for chosen in ("scenes", "all_resources"):
        (project / "export_presets.cfg").write_text(PRESET.format(chosen))
        pack = game / f"{chosen}.pck"
        command = [*GODOT, "--headless", "--path", project, "--export-pack", "Game", pack]
        subprocess.run(command, check=True, capture_output=True, timeout=400)
        play = "await shoot(); facts.notice = level.license"
        (picture,), facts = run_godot(game, play, "--main-pack", pack)
        assert red(picture).mean() > 0.1, chosen
        assert facts["notice"] == (project / "greensward/LICENSE.txt").read_text(), chosen


def test_textures_that_share_a_sampler_show_as_in_blender(scene, tmp_path):
    add_textured_land(tmp_path)
    gs.export_godot(tmp_path)
    for grass in gs.fields():
        grass.update(endless=False, lod=False)
    gs.export_godot(tmp_path / "still")
    expected = render("cycles")
    play = """
        await shoot()
        level.free()
        add_level(Vector3.ZERO, "res://still/greensward/scene.tscn")
        await shoot()
        """
    for renderer in (RENDERERS[0], RENDERERS[2]):
        (endless, still), _ = run_godot(tmp_path, play, "--rendering-method", renderer)
        assert (np.abs(still - expected).max(axis=2) > 24).mean() < 0.03, renderer
        # Endless tufts stand elsewhere, so count the white caps and the orange tufts.
        for color in ((255, 255, 255), (255, 128, 0)):
            ours, theirs = (
                (abs(x[:, 30:130] - color) < 40).all(axis=2).sum() for x in (endless, still)
            )
            assert theirs / 2 < ours < theirs * 2, renderer
        assert (endless.max(axis=2) < 15).mean() < 0.001, renderer


@pytest.fixture
def day(scene):
    """A level with a day cycle, and what Blender shows of it at some hours."""
    gs.add_terrain(size=30, resolution=16, height=3)
    add_sun(40).data.use_shadow = False
    add_camera(size=SIZE)
    gs.weather().update(day_cycle=True, **CALM)
    pictures = {}
    for hour in (23, 6, 12):
        gs.weather().time_of_day = hour
        pictures[hour] = render("cycles")
    assert min(unlike(pictures[12], pictures[hour]) for hour in (23, 6)) > 0.9
    return pictures


def test_the_hour_moves_the_games_own_sun(day, tmp_path):
    gs.export_godot(tmp_path, sun=False)
    pictures, facts = run_godot(
        tmp_path,
        """
        facts.done = [level.set_setting("time_of_day", 23)]
        var sun: DirectionalLight3D = add(DirectionalLight3D.new())
        for hour in [23, 6, 12]:
            facts.done.append(level.set_setting("time_of_day", hour))
            await shoot()
        facts.rise = sun.global_basis.z.y
        """,
        errors=["add a DirectionalLight3D"],
    )
    assert facts["done"] == [False, True, True, True]
    assert facts["rise"] == pytest.approx(math.cos(math.radians(40)), abs=0.01)
    assert max(map(unlike, day.values(), pictures)) < 0.01


def test_levels_share_one_day_whichever_of_them_has_it(day, tmp_path):
    (tmp_path / "project.godot").write_text(
        "config_version=5\n[display]\nwindow/size/viewport_width=160\n"
        "window/size/viewport_height=120\n"
    )
    gs.export_godot(tmp_path)
    gs.weather().day_cycle = False
    gs.export_godot(tmp_path / "plain")
    pictures, facts = run_godot(
        tmp_path,
        """
        # Only the level without a day cycle is in view. First it comes second, and then first.
        var plain: Node3D = load("res://plain/greensward/scene.tscn").instantiate()
        add(plain, Vector3(500, 0, 0))
        plain.find_children("*", "Camera3D")[0].make_current()
        level.set_setting("time_of_day", 23)
        await shoot()
        facts.done = plain.set_setting("time_of_day", 6)
        await shoot()
        facts.hours = [level, plain].map(func(x): return x.get_setting("time_of_day"))
        level.free()
        await shoot()
        add_level().set_setting("time_of_day", 23)
        await shoot()
        """,
    )
    assert facts == {"done": True, "hours": [6, 6]}
    assert max(map(unlike, (day[hour] for hour in (23, 6, 12, 23)), pictures)) < 0.01


def test_the_grass_that_a_game_asks_for_follows_the_year_and_the_snow(scene, tmp_path):
    lawn = add_lawn()
    lawn.update(color="#ff0000", soil_brightness=1)
    gs.add_grass(lawn, height=0.5, **NO_ACCENTS)
    gs.export_godot(tmp_path)
    gs.fields()[0].remove()
    gs.weather().update(season=3, snow=0.5)
    gs.refresh()
    is_white = render("cycles")[5::10, 5::10, 2] > 180
    _, facts = run_godot(
        tmp_path,
        """
        facts.heights = []
        for year in [[1, 1], [0, 1], [3, 0], [3, 1], [3, 0.5]]:
            level.set_setting("season", year[0])
            level.set_setting("snow", year[1])
            facts.heights.append(range(192).map(func(n): return level.grass_at(
                    Vector3(n % 16 * 0.5 - 3.725, 0, n / 16 * 0.5 - 2.725))))
        """,
    )
    summer, spring, dead, buried, patchy = np.reshape(facts["heights"], (5, 12, 16))
    assert summer == pytest.approx(0.5) and (buried == 0).all()
    assert np.median(spring) == pytest.approx(0.5 * 0.85, abs=0.01)
    # Dead grass is a fifth shorter, and lies over by 0.6 radians.
    assert np.median(dead) == pytest.approx(0.4 * math.cos(0.6), abs=0.01)
    assert 0.1 < is_white.mean() < 0.9 and ((patchy < 0.15) == is_white).mean() > 0.97


def test_keyframes_of_objects_and_settings_play(scene, tmp_path):
    land = gs.add_terrain(size=12, resolution=16, height=1)
    grass = gs.add_grass(land, style="blade", density=20, blade_width=0.1, lod=False)
    sun, camera = add_sun(20), add_camera(width=8, pitch=40, size=SIZE)
    sun.data.use_shadow, camera.data.shift_x = False, 0.1
    carrier, box = add_object("Carrier"), add_box((1, 0, 1), size=1.5)
    gs.apply_toon_material(box)
    box.parent = carrier
    gs.weather().update(**CALM)
    later = {
        (carrier, "rotation_euler"): (0.3, 0, 2),
        (box, "scale"): (1, 0.5, 2),
        (camera, "rotation_euler"): (0.85, 0, 0.05),
        (sun, "rotation_euler"): (0, -1.2, 0),
    }
    for (obj, path), value in later.items():
        obj.keyframe_insert(path, frame=1)
        setattr(obj, path, value)
        obj.keyframe_insert(path, frame=30)
    for handle, name, value in (
        (land, "color", "#c06030"),
        (grass, "tip_brightness", 0.3),
        (gs.weather(), "shadow_tint", "#ff80ff"),
        (gs.weather(), "toon", False),
    ):
        handle.keyframe(name, 1)
        handle.update(**{name: value})
        handle.keyframe(name, 20)
    scene.frame_set(1)
    gs.export_godot(tmp_path)
    expected = [render("cycles", frame) for frame in (1, 13, 25)]
    pictures, facts = run_godot(
        tmp_path,
        """
        level.position = Vector3(30, 5, -20)
        for seconds in [0.0, 0.5, 1.0]:
            level.seconds = seconds
            await shoot()
        level.set_setting("color", "#102030")
        level.get_node("Carrier/Motion").free()
        level.get_node("Carrier").position.x = 7
        await draw()
        facts.color = level.get_setting("color").to_html(false)
        facts.x = level.get_node("Carrier").position.x
        """,
    )
    assert max(map(unlike, expected, pictures)) < 0.01 < 0.5 < unlike(*expected[1:])
    assert facts == {"color": "102030", "x": 7}


def test_keyframes_of_lamps_lenses_layers_sizes_and_forces_play(scene, tmp_path, caplog):
    scene.frame_end = 30
    land = gs.add_terrain(size=12, resolution=16, height=1)
    land.add_layer("Low", elevation_min=-9, elevation_max=9, color="#40a040", grass=1)
    high = land.add_layer("High", elevation_min=0.3, elevation_max=9, color="#c0c0a0", grass=1)
    key(high, color="#a04080", elevation_min=-0.3)
    key(land, edge_softness=0.01)
    grass = gs.add_grass(land, style="blade", density=20, lod=False, accent_2_share=5)
    key(grass, {"height": 0.05, "blade_width": 0.04}, height=0.6, blade_width=0.12)
    bush = gs.add_prop(land, "bush", location=(2, 2))
    key(bush, leaf_color="#e02020", highlight_color="#ff8080")
    drift = gs.add_drift(land, "petals", count=0)
    key(drift, count=300, size=0.2, color="#2020ff")
    key(gs.add_character(add_object("Walker", location=(-1, -1, 0))), radius=2, strength=2)
    fan = gs.add_gust(add_object("Fan", location=(2, -1, 0)), "swirl", radius=3)
    key(fan, kind="jet", axis="-y", strength=2)
    sun, camera = add_sun(20), add_camera(width=8, pitch=40, size=SIZE)
    sun.data.use_shadow = False
    key(sun.data, energy=2, color=(1, 0.8, 0.6))
    key(camera.data, ortho_scale=6.5, shift_x=0.1)
    lamp = add_object("Lamp", bpy.data.lights.new("Lamp", "SPOT"), (-1, 0, 3))
    key(lamp.data, color=(0.2, 0.2, 1), spot_size=1.4)
    lamp.data.driver_add("energy").driver.expression = "frame * 12"
    box, gone = add_box((0, 2, 1)), add_box((-2, 1, 1), "Gone")
    box.data.materials.append(bpy.data.materials.new("Paint"))
    paint = box.active_material.node_tree.nodes["Principled BSDF"].inputs["Base Color"]
    key(paint, default_value=(1, 0.3, 0, 1))
    gs.apply_toon_material(box, gone)
    key(gone, hide_render=True)
    gs.weather().update(**CALM)
    scene.frame_set(1)
    caplog.clear()
    gs.export_godot(tmp_path)
    assert re.findall("keyframes of (.*):", caplog.text) == [
        "edge_softness of 'Terrain', elevation_min of 'High'"
    ]
    expected = [render("cycles", frame) for frame in (1, 13, 25)]
    play = "for seconds in [0.0, 0.5, 1.0]:\n    level.seconds = seconds\n    await shoot()"
    pictures, _ = run_godot(tmp_path, play)

    assert max(map(unlike, expected, pictures)) < 0.01 < 0.5 < unlike(*expected[1:])


def test_a_keyed_density_rises_from_nothing(scene, tmp_path):
    lawn = add_lawn()
    for endless, name in ((False, "Still"), (True, "Endless")):
        grass = gs.add_grass(lawn, density=0, endless=endless, lod=False, **NO_ACCENTS)
        grass.object.name = name
        key(grass, density=16)
    scene.frame_set(1)
    gs.export_godot(tmp_path)
    pictures, _ = run_godot(
        tmp_path,
        """
        for name in ["Still", "Endless"]:
            for field in ["Still", "Endless"]:
                level.get_node(field).visible = field == name
            for seconds in [0.0, 0.5, 1.0]:
                level.seconds = seconds
                await shoot()
        """,
    )
    grass.remove()
    expected = [red(render("cycles", frame)).mean() for frame in (1, 13, 25)]
    assert expected[0] == 0 and 0.05 < expected[1] < expected[2] * 0.7
    assert [red(picture).mean() for picture in pictures] == pytest.approx(expected * 2, rel=0.1)


def test_a_world_of_the_users_and_the_view_transform_carry_over(scene, tmp_path):
    gs.add_terrain(size=30, resolution=4, height=0)
    add_sun(30)
    gs.weather().update(**CALM)
    camera = add_camera(pitch=0, size=SIZE, focus=(0, 0, 3), distance=5)
    camera.data.type, camera.data.lens, camera.rotation_euler.z = "PERSP", 15, 0.5
    scene.world = bpy.data.worlds.new("Directions")
    nodes = scene.world.node_tree.nodes
    direction = nodes.new("ShaderNodeTexCoord").outputs["Generated"]
    shifted = nodes.new("ShaderNodeVectorMath")
    shifted.operation = "MULTIPLY_ADD"
    shifted.inputs[1].default_value, shifted.inputs[2].default_value = (0.4,) * 3, (0.5,) * 3
    scene.world.node_tree.links.new(direction, shifted.inputs[0])
    scene.world.node_tree.links.new(shifted.outputs[0], nodes["Background"].inputs["Color"])
    expected = []
    for transform, exposure, folder in (("Standard", -0.5, ""), ("AgX", 0, "agx")):
        scene.view_settings.view_transform, scene.view_settings.exposure = transform, exposure
        expected.append(render("cycles"))
        gs.export_godot(tmp_path / folder)
    pictures, _ = run_godot(
        tmp_path,
        """
        level.rotation.y = 1
        await shoot()
        level.free()
        add_level(Vector3.ZERO, "res://agx/greensward/scene.tscn").rotation.y = 1
        await shoot()
        """,
    )
    assert unlike(expected[0], pictures[0]) < 0.02
    # Godot's AgX is a curve of its own, and so only near.
    assert np.abs(expected[1] - pictures[1]).mean() < 6
