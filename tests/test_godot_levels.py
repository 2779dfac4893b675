"""An exported level as a game uses it: walked across, asked, changed and loaded twice."""

import math
import re

import bpy
import numpy as np
import pytest
from engine import add_box, add_line, needs_godot, run_godot, unlike
from level import CALM, RENDERERS, SIZE, add_lawn, red
from studio import NO_ACCENTS, NO_PATCHES, add_camera, add_object, add_sun, render

import greensward as gs
from greensward.blender.evaluation import ground_height

pytestmark = needs_godot


@pytest.fixture
def lawn(scene):
    return add_lawn()


def test_terrain_gets_coarser_with_distance_and_has_no_cracks(scene, tmp_path):
    gs.add_terrain(size=1000, resolution=700, height=120, scale=60, detail=8, **NO_PATCHES)
    add_camera(size=(480, 360))
    add_sun(50).data.use_shadow = False
    gs.export_godot(tmp_path, sky=False)
    pictures, facts = run_godot(
        tmp_path,
        """
        RenderingServer.set_default_clear_color(Color.MAGENTA)
        facts.costs = []
        for eye in [Vector3(-200, 140, -200), Vector3(30, 130, 250), Vector3(0, 420, 0)]:
            look(eye, Vector3(1, -160, 0)).fov = 35
            await shoot()
            facts.costs.append(last_cost())
        for terrain in level.find_children("*").filter(func(x): return "_skirts" in x):
            var arrays = terrain.chunk.surface_get_arrays(0)
            for number in arrays[Mesh.ARRAY_VERTEX].size():
                arrays[Mesh.ARRAY_VERTEX][number].y = 0
            terrain.chunk = ArrayMesh.new()
            terrain.chunk.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
        look(Vector3(-200, 140, -200), Vector3(1, -160, 0)).fov = 35
        await shoot()
        """,
    )
    holes = [(picture == (255, 0, 255)).all(axis=2).sum() for picture in pictures]
    assert holes[:3] == [0, 0, 0] and holes[3] > 0
    assert all(calls < 30 and triangles < 699**2 * 2 / 4 for calls, triangles in facts["costs"])


def test_scatters_sway_and_turn_as_in_blender(scene, tmp_path):
    land = gs.add_terrain(size=24, resolution=16, height=1)
    gs.add_fence(land, add_line((-11, -11), (0, -10)), kind="hedge", height=3, thickness=2)
    gs.add_fence(land, add_line((0, -10), (11, -11)), kind="wall", height=3, thickness=1)
    for kind in ("birch", "fir", "bush", "boulder"):
        gs.add_scatter(land, kind=kind, density=0.012, lod=False, root_shadows=False)
    add_sun(40).data.use_shadow = False
    add_camera(width=26, pitch=20, size=(240, 180), focus=(0, 0, 4), distance=40)
    gs.weather().update(wind_strength=1.5, cloud_cover=0)
    gs.add_gust(add_object("Fan", location=(-9, 0, 2)), "jet", radius=20)
    gs.export_godot(tmp_path)
    seasons = [1, 2.1, 3]
    pictures, _ = run_godot(
        tmp_path,
        f"""
        for season in {seasons}:
            level.set_setting("season", season)
            for seconds in [0.0, 1.0]:
                level.seconds = seconds
                await shoot()
        """,
    )
    for season, *shown in zip(seasons, pictures[::2], pictures[1::2], strict=True):
        gs.weather().season = season
        gs.refresh()
        expected = render("cycles", frame=1), render(frame=25)
        assert max(map(unlike, expected, shown)) < unlike(*expected) / 4, season


def test_the_day_runs_by_its_keys_by_its_length_and_by_a_script(scene, tmp_path):
    gs.add_terrain(size=30, resolution=16, height=3)
    add_sun(40).data.use_shadow = False
    add_camera(pitch=8, size=SIZE, distance=12, focus=(0, 0, 3)).data.type = "PERSP"
    weather = gs.weather()
    weather.update(day_cycle=True, fog=0.7, fog_distance=60, **CALM)
    weather.apply_sky()
    expected = {}
    for hour in (18, 23, 6):
        weather.time_of_day = hour
        expected[hour] = render("cycles")
    for frame, hour in ((1, 12), (25, 18)):
        weather.time_of_day = hour
        weather.keyframe("time_of_day", frame)
    scene.frame_set(1)
    gs.export_godot(tmp_path)
    pictures, _ = run_godot(
        tmp_path,
        """
        level.seconds = 1.0
        await shoot()
        level.set_setting("time_of_day", 23)
        await shoot()
        level.day_length = 48.0
        level.seconds += 14.0
        await shoot()
        """,
    )
    assert all(unlike(*pair) < 0.01 for pair in zip(expected.values(), pictures, strict=True))
    assert unlike(expected[18], expected[6]) > 0.5


def test_what_collides_and_what_a_navigation_bake_sees(lawn, tmp_path):
    gs.add_grass(lawn, style="blade")
    lawn.update(water=True, water_level=-1, far_hills=True)
    for kind, x in (("oak", -6), ("boulder", -3), ("bush", 0), ("rock", 3), ("tree", 6)):
        gs.add_prop(lawn, kind, location=(x, 0))
    firs = gs.add_scatter(lawn, kind="fir", density=0.05, seed=2)
    firs.add_mask("curve", curve=add_line((-8, 4), (8, 4), (8, 8), (-8, 8)))
    bpy.data.curves[-1].splines[0].use_cyclic_u = True
    for x, name in enumerate(("Wall-col", "Crate-convcol.001", "Fence-colonly", "Plain")):
        add_box((x * 2, -5, 0.4), name)
    add_object("Spawn", location=(1, 2, 3))
    for kind, x in (("rail", -5), ("wall", 0), ("hedge", 5)):
        gs.add_fence(lawn, add_line((x - 2, -7), (x + 2, -7)), kind=kind)
    gs.add_path(lawn, add_line((0, -8), (0, -6.5)), width=0.6, sink=False)
    x, y, _ = firs.roots()[0]
    gs.export_godot(tmp_path)
    _, facts = run_godot(
        tmp_path,
        f"""
        facts.hits = []
        for x in [-6, -3, 0, 3, 6]:
            facts.hits.append(await hit(Vector3(x, 0.3, 2), Vector3.FORWARD * 4))
        facts.fences = []
        for x in [-5, 1.48, 5, 0]:
            facts.fences.append(await hit(Vector3(x, 0.5, 8), Vector3.FORWARD * 1.5))
        facts.crown = await hit(Vector3(-4.5, 6.5, 2), Vector3.FORWARD * 4)
        facts.fir = await hit(Vector3({x}, 0.5, {-y} + 1), Vector3.FORWARD)
        facts.boxes = []
        for x in 4:
            facts.boxes.append((await hit(Vector3(x * 2, 2, 5)))[1])
        facts.shown = level.get_node("Fence-colonly") is MeshInstance3D
        var spawn: Marker3D = level.get_node("Spawn")
        facts.spawn = [spawn.position.x, spawn.position.y, spawn.position.z]
        var source := NavigationMeshSourceGeometryData3D.new()
        facts.walked = {{}}
        for node in level.get_children() + [level]:
            NavigationServer3D.parse_source_geometry_data(NavigationMesh.new(), source, node)
            facts.walked[node.name] = source.get_indices().size() / 3
        facts.width = source.get_bounds().size.x
        facts.drawn = (await cost())[1]
        """,
    )
    assert [hit is not None for hit in facts["hits"]] == [True, True, False, True, True]
    assert 0.05 < facts["hits"][0][2] < 1 and facts["crown"] is None
    *fences, gate = facts["fences"]
    assert [hit[2] for hit in fences] == pytest.approx([7.07, 7.275, 7.385], abs=0.01) and not gate
    assert facts["fir"][2] == pytest.approx(-y + 0.3, abs=0.29)
    assert facts["boxes"] == pytest.approx([0.8, 0.8, 0.8, 0], abs=0.01) and not facts["shown"]
    assert facts["spawn"] == [1, 3, -2]
    walked = facts["walked"]
    assert walked["Grass"] == 0 and walked["Terrain"] >= 8 * 8 * 2 and facts["width"] < 18
    assert walked["Greensward"] * 20 < facts["drawn"]


def test_a_capsule_leaves_a_trail_that_recovers_on_a_fixed_budget(lawn, tmp_path):
    gs.add_grass(lawn, style="blade", height=0.5, lod=False, **NO_ACCENTS)
    gs.export_godot(tmp_path)
    (before, standing, walked, recovered), facts = run_godot(
        tmp_path,
        """
        await shoot()
        var body := CharacterBody3D.new()
        body.add_child(CollisionShape3D.new())
        body.get_child(0).shape = CapsuleShape3D.new()
        add(body, Vector3(-3, 1, 0))
        await shoot()
        body.position.x = 3
        await shoot()
        level.seconds = 4.0
        await shoot()
        root.get_camera_3d().reparent(body)
        facts.memory = []
        for lap in 3:
            for step in 400:
                # Long strides, on land that slides along under them.
                body.position += Vector3(0, 0, 3)
                var last := body.position - Vector3(0, 0, 0.4)
                level._actors._footsteps[body.get_instance_id()] = level.to_land * last
                level.lands[0].grid.y = -body.position.z + 8
                level.lands[0]._layers._grid.y = level.lands[0].grid.y
                level._process(0.0)
            facts.memory.append(level._actors.trails._pages.size())
        """,
    )
    start, middle, end = np.s_[54:66, 14:26], np.s_[54:66, 60:100], np.s_[54:66, 134:146]
    assert unlike(before[start], standing[start]) > 0.3
    assert unlike(before[middle], standing[middle]) == 0
    assert unlike(before[middle], walked[middle]) > 0.3
    assert unlike(before[:30], walked[:30]) == 0
    assert unlike(before[middle], recovered[middle]) == 0
    assert unlike(before[end], recovered[end]) > 0.3
    assert facts["memory"] == [96] * 3


def test_a_game_asks_the_land_and_cuts_the_grass(lawn, tmp_path):
    lawn.update(resolution=97, height=2, scale=9)
    lawn.add_layer("Low", elevation_min=-9, elevation_max=0, color="#ff0000")
    lawn.add_layer('Hïgh "x"', elevation_min=0, elevation_max=9, color="#ff0000", grass=0)
    gs.add_grass(lawn, height=0.5, density=150, lod=False, **NO_ACCENTS)
    gs.add_path(lawn, add_line((-8, 7), (8, 7)), width=1, wear=1)
    stream = gs.add_stream(lawn, add_line((-8, -7), (8, -7)), width=1, depth=0.2, rocks=0)
    places = np.random.default_rng(1).uniform(-2.5, 2.5, (40, 2)).round(3).tolist()
    heights = np.array([ground_height(lawn.object, x, y) for x, y in places])
    assert heights.min() < -0.1 < 0.1 < heights.max()
    (x, y), (wet_x, wet_y, _) = places[heights.argmin()], stream.course()[20]
    gs.export_godot(tmp_path)
    (before, after), facts = run_godot(
        tmp_path,
        f"""
        level.position = Vector3(30, 5, -20)
        level.rotation.y = 1.0
        var at := func(x, y): return level.to_global(Vector3(x, 40, -y))
        var places := {[*places, [0, 7], [float(wet_x), float(wet_y)], [9, 0]]}
        places = places.map(func(p): return at.callv(p))
        facts.heights = places.map(level.height_at).map(
                func(z): return null if is_nan(z) else z - 5)
        facts.layers = places.map(level.layer_at)
        facts.grass = places.map(level.grass_at)
        await shoot()
        facts.cuts = [level.cut(at.call({x}, {y}), 0.5), level.cut(at.call({x}, {y}), 0.3)]
        facts.stubble = level.grass_at(at.call({x}, {y}))
        await shoot()
        """,
    )
    assert (
        facts["heights"][:40] == pytest.approx(heights, abs=1e-3) and facts["heights"][-1] is None
    )
    assert facts["layers"][40:] == ["Path", "Water", ""] and facts["grass"][40:] == [0, 0, 0]
    for height, layer, grass in zip(heights, facts["layers"], facts["grass"], strict=False):
        if abs(height) > 0.5:
            assert (layer, grass) == (("Low", 0.5) if height < 0 else ('Hïgh "x"', 0))
        elif abs(height) > 0.08:
            assert layer == ("Low" if height < 0 else 'Hïgh "x"')
    assert facts["cuts"] == [True, False] and facts["stubble"] == pytest.approx(0.06)
    rows, columns = np.nonzero((before != after).any(axis=2))
    reach = np.hypot(columns / 20 - 4 - x, 3 - rows / 20 - y)
    assert len(reach) > 30 and reach.max() < 1.2


def test_the_player_stands_crosses_a_bridge_and_stops_at_a_trunk(lawn, tmp_path):
    lawn.resolution = 65
    gs.add_stream(lawn, add_line((-7, -1), (7, -1)), width=2, depth=1, rocks=0)
    gs.add_path(lawn, add_line((0, -7), (0, 3)), sink=False)
    gs.add_grass(lawn, density=10)
    gs.add_prop(lawn, "oak", location=(0, 5))
    add_camera(pitch=10, size=SIZE, distance=6).data.type = "PERSP"
    gs.export_godot(tmp_path, player=True)
    (picture,), facts = run_godot(
        tmp_path,
        """
        var player: CharacterBody3D = level.get_node("Player")
        facts.is_followed = player.is_ancestor_of(root.get_camera_3d())
        facts.start = player.position.z
        var key := InputEventKey.new()
        key.physical_keycode = KEY_W
        key.pressed = true
        Input.parse_input_event(key)
        facts.heights = []
        for step in 200:
            await physics_frame
            facts.heights.append(player.position.y)
        facts.rail = await hit(Vector3(0, 0.8, 1), Vector3.RIGHT * 2)
        facts.end = [player.position.x, player.position.y, player.position.z]
        await shoot()
        """,
    )
    x, y, z = facts["end"]
    assert facts["is_followed"] and facts["start"] > 0 and abs(y) < 0.05
    assert min(facts["heights"]) > -0.1 and max(facts["heights"]) > 0.15
    assert facts["rail"][0] == pytest.approx(0.6, abs=0.05)
    # It may slide around the trunk, but not through it.
    assert z < -3.5 and (z > -5 or abs(x) > 0.3)
    assert (picture[40:90, 70:90, 2] > 40).any()


def test_a_second_level_has_its_own_detail_and_leaves_the_camera_and_the_sun(lawn, tmp_path):
    gs.add_grass(lawn, detail_distance=20)
    add_camera(pitch=30, size=SIZE, distance=6).data.type = "PERSP"
    bpy.context.scene.camera.data.clip_end = 30
    gs.export_godot(tmp_path)
    (alone, together, second), facts = run_godot(
        tmp_path,
        """
        var shining := func(): return root.find_children(
                "*", "DirectionalLight3D", true, false).filter(
                func(light): return light.is_visible_in_tree()).size()
        facts.costs = [await cost()]
        await shoot()
        var other := add_level(Vector3(500, 0, 0))
        facts.costs.append(await cost())
        await shoot()
        facts.suns = [shining.call()]
        level.free()
        await shoot()
        facts.suns.append(shining.call())
        """,
    )
    assert facts["costs"][0] == facts["costs"][1] and facts["suns"] == [1, 1]
    assert red(alone).mean() > 0.5 and unlike(alone, together) == 0 and unlike(alone, second) < 0.01


def test_a_level_without_camera_sun_and_sky_takes_the_games(lawn, tmp_path):
    gs.add_grass(lawn, lod=False)
    gs.export_godot(tmp_path / "whole")
    text = gs.export_godot(tmp_path / "bare", camera=False, sun=False, sky=False).read_text()
    assert not re.search("Camera3D|DirectionalLight3D|WorldEnvironment", text)
    (expected,), _ = run_godot(tmp_path / "whole")
    (dark, lit), _ = run_godot(
        tmp_path / "bare",
        """
        var camera: Camera3D = add(Camera3D.new(), Vector3(0, 20, 0))
        camera.rotation.x = -PI / 2
        camera.set_orthogonal(6, 0.1, 60)
        await shoot()
        add(DirectionalLight3D.new()).look_at(Vector3(-sin(PI / 6), -cos(PI / 6), 0))
        await shoot()
        """,
    )
    assert unlike(expected, lit) < 0.01 < 0.3 < unlike(expected, dark)


@pytest.mark.parametrize("loop_frames", [0, 4800])
def test_a_change_of_wind_moves_no_gust(lawn, tmp_path, loop_frames):
    gs.add_grass(lawn, height=0.6, lod=False)
    gs.weather().update(wind_strength=1, gust_size=2, step_rate=0, sway_angle=0, cloud_cover=0.5)
    gs.weather().update(loop_frames=loop_frames, cloud_size=3)
    gs.export_godot(tmp_path)
    (before, turned, later, ending, starting), _ = run_godot(
        tmp_path,
        """
        level.seconds = 590.0
        await shoot()
        for name in ["wind_direction", "cloud_direction"]:
            level.set_setting(name, 20.25)
        level.set_setting("wind_speed", 4)
        await shoot()
        level.seconds += 1.0
        await shoot()
        for frame in [14399.94, 14399.96]:
            level.seconds = (frame - 1) / 24
            await shoot()
        """,
    )
    assert unlike(before, turned) < 0.02 and unlike(before, later) > 0.3
    assert unlike(ending, starting) < 0.05


def test_a_lamp_ends_at_its_range(lawn, tmp_path):
    lawn.update(color="#808080", soil_brightness=1)
    bpy.data.lights["Sun"].energy = 0
    gs.export_godot(tmp_path)
    (dark, wide, narrow), _ = run_godot(
        tmp_path,
        """
        await shoot()
        var lamp: OmniLight3D = add(OmniLight3D.new(), Vector3(0, 1, 0), "greensward_lamps")
        lamp.light_energy = 40
        for reach in [20.0, 2.0]:
            lamp.omni_range = reach
            await shoot()
        """,
    )
    reach = np.hypot(*np.mgrid[-59.5:60, -79.5:80]) / 20
    assert reach[(wide != dark).any(axis=2)].max() > 3
    assert 1.2 < reach[(narrow != dark).any(axis=2)].max() < math.sqrt(2**2 - 1)


def test_a_setting_takes_effect_or_says_why_not(lawn, tmp_path):
    grass = gs.add_grass(lawn, density=20, lod=False, **NO_ACCENTS)
    gs.export_godot(tmp_path)
    grass.update(height=0.5, width=0.3)
    lawn.color = "#ff2080"
    gs.weather().shadow_tint = "#ffffff"
    (before, changed, thinned), facts = run_godot(
        tmp_path,
        """
        await shoot()
        facts.done = [level.set_setting("height", 0.5), level.set_setting("width", 0.3)]
        facts.done += [level.set_setting("color", "#ff2080")]
        facts.done += [level.set_setting("shadow_tint", Color.WHITE)]
        await shoot()
        facts.costs = [await cost()]
        facts.done += [level.set_setting("density", 5), level.set_setting("push_angle", 30)]
        facts.costs.append(await cost())
        await shoot()
        facts.read = [level.get_setting("push_angle"), level.get_setting("color").to_html(false)]
        var mistakes := [["wind_strenght", 1], ["seed", 2], ["fog", 7], ["color", "green?"]]
        for wrong in mistakes + [["time_of_day", 3]]:
            facts.done.append(level.set_setting(wrong[0], wrong[1]))
        """,
        errors=[
            "mean 'wind_strength'",
            "export again",
            "from 0 to 1",
            "hex color",
            "Day Cycle",
        ],
    )
    assert facts["done"] == [True] * 6 + [False] * 5
    assert facts["read"] == [pytest.approx(30), "ff2080"]
    assert unlike(render("cycles"), changed) < 0.01 < 0.3 < unlike(before, changed)
    bare, left = (np.mean(picture[..., 0] < 30) for picture in (changed, thinned))
    # Gaps are as likely as no tuft is over them.
    assert math.log(left) / math.log(bare) == pytest.approx(0.25, abs=0.04)
    assert facts["costs"][1][1] < facts["costs"][0][1] * 0.75


@pytest.mark.parametrize("renderer", RENDERERS)
def test_under_scene_shading_godots_lights_shadows_and_fog_act_on_all(lawn, tmp_path, renderer):
    lawn.update(color="#808080", soil_brightness=1)
    gs.add_grass(lawn, lod=False, **NO_ACCENTS)
    gs.add_prop(lawn, "bush", location=(-2.5, 1.5))
    gs.weather().shading = "scene"
    # This lamp hangs over the roof that the script adds.
    lamp = add_object("Lamp", bpy.data.lights.new("Lamp", "POINT"), (3.73, 0, 6))
    lamp.data.energy, lamp.data.color = 1500, (0, 0, 1)
    gs.export_godot(tmp_path)
    (sunny, lamplit, shaded, roofed, dark, foggy), _ = run_godot(
        tmp_path,
        """
        level.get_node("Lamp").hide()
        await shoot()
        var lamp: OmniLight3D = add(OmniLight3D.new(), Vector3(-2.5, 2.5, -1.5))
        lamp.light_color = Color.BLUE
        lamp.light_energy = 6
        lamp.omni_range = 3.5
        await shoot()
        lamp.free()
        level.sun.shadow_enabled = true
        var roof: MeshInstance3D = add(MeshInstance3D.new(), Vector3(2 + tan(PI / 6) * 3, 3, 0))
        roof.mesh = BoxMesh.new()
        roof.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
        # The Mobile renderer shows a shadow that was just turned on from the second frame.
        await draw()
        await shoot()
        level.get_node("Lamp").show()
        await shoot()
        for pair in [["fog", 1], ["fog_start", 0], ["fog_distance", 5]]:
            level.set_setting(pair[0], pair[1])
        await shoot()
        var own := Environment.new()
        own.fog_enabled = true
        own.fog_density = 1.0
        own.fog_light_color = Color.RED
        root.get_camera_3d().environment = own
        await shoot()
        """,
        *("--rendering-method", renderer),
    )
    # A gray of 0.216 under a white sun that is 30° from the zenith.
    assert np.median(sunny[90:], axis=(0, 1)) == pytest.approx([120] * 3, abs=4)
    for near in (np.s_[26:34, 26:34], np.s_[44:50, 40:50]):
        assert (lamplit - sunny)[near].mean(axis=(0, 1))[2] > 15 > abs(lamplit - sunny)[90:].max()
    assert shaded[56:64, 116:124].max() < 20
    assert (
        abs(roofed - shaded)[54:66, 142:156].max() < 8 < (roofed - shaded)[5:20, 142:156, 2].min()
    )
    # Our fog takes the color of the world, and there is none.
    assert dark.max() < 8
    assert (np.abs(foggy - (255, 0, 0)) < 8).all()


def test_the_other_renderers_draw_a_whole_level_alike(scene, tmp_path):
    land = gs.add_terrain(size=30, resolution=129, height=2)
    gs.add_stream(land, add_line((-14, 2), (14, -3)), width=2)
    gs.add_grass(land, style="cross", density=6, cap_share=10)
    gs.add_scatter(land, kind="birch", density=0.01, height=5)
    gs.add_drift(land, "petals")
    gs.add_drift(land, "fireflies")
    gs.weather().update(season=2, sky_clouds=0.5, fog=0.5, fog_distance=80)
    gs.weather().apply_sky()
    add_sun(40).data.use_shadow = False
    add_camera(pitch=15, size=SIZE, distance=13, focus=(0, 0, 2)).data.type = "PERSP"
    gs.export_godot(tmp_path)
    play = "level.cut(Vector3(0, 0, 5), 2); await shoot()"
    (expected,), _ = run_godot(tmp_path, play)
    for renderer in RENDERERS[1:]:
        (picture,), _ = run_godot(tmp_path, play, "--rendering-method", renderer)
        assert unlike(expected, picture) < 0.03, renderer


def test_a_prop_keeps_its_glow_and_a_script_can_copy_a_props_material(lawn, tmp_path):
    gs.apply_toon_material(add_box((-2, 0, 0)))
    add_box((0, 2, 0), "Lantern").data.materials.append(material := bpy.data.materials.new("Own"))
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Emission Color"].default_value = (0.5, 0.108, 0, 1)
    inputs["Emission Strength"].default_value = 2
    # This color makes the export bake the material.
    black = material.node_tree.nodes.new("ShaderNodeCombineColor")
    material.node_tree.links.new(black.outputs[0], inputs["Base Color"])
    gs.export_godot(tmp_path)
    (picture,), _ = run_godot(
        tmp_path,
        """
        var own := MeshInstance3D.new()
        own.mesh = BoxMesh.new()
        own.position.x = 2
        own.material_override = level.get_node("Box").get_active_material(0).duplicate()
        level.add_child(own)
        level.find_materials()
        level.set_setting("base_color", Color("4080c0"), level.get_node("Box"))
        level.set_setting("base_color", Color("4080c0"), own)
        await shoot()
        """,
    )
    assert picture[60, [40, 120]] == pytest.approx(np.array([[0x40, 0x80, 0xC0]] * 2), abs=1)
    assert picture[20, 80] == pytest.approx([255, 128, 0], abs=2)
