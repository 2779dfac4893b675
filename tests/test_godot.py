"""The Godot export. GODOT is a command that starts the engine with a display, if there is one."""

import json
import math
import re
import shutil

import bpy
import numpy as np
import pytest
from engine import add_box, add_line, needs_godot, run_godot, unlike
from level import key
from studio import add_camera, add_mesh, add_plane, add_sun, census, render

import greensward as gs
from greensward.export.godot import godot_steps
from greensward.features.handle import slot_of

SIZE = (160, 120)
AWKWARD = 'é "a"/b\\\n[node name="X"]'


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def chunks_in(folder):
    """Each MultiMesh's roots in Blender's axes. Its buffer of 20 floats a tuft ends the file."""
    found = []
    for path in folder.glob("greensward/data/tufts_*.res"):
        words = path.read_bytes()[:-4]
        count = next(
            n
            for n in range(1, len(words) // 80)
            if words[-80 * n - 8 : -80 * n] == np.array([33, 20 * n], "<u4").tobytes()
        )
        rows = np.frombuffer(words[-80 * count :], "<f4").reshape(count, 20)
        found.append(rows[:, [3, 11, 7]] * (1, -1, 1))
    return found


def in_order(points):
    return points[np.lexsort(points.T)]


def checkers(first, second):
    image = bpy.data.images.new("Checkers", 16, 16)
    is_first = np.add.outer(np.arange(16) // 8, np.arange(16) // 4) % 3 == 0
    image.pixels = np.where(is_first[..., None], (*first, 1), (*second, 1)).ravel()
    return image


def add_material(obj, color=(1, 1, 1), image=None):
    material = bpy.data.materials.new("Paint")
    tree = material.node_tree
    base = tree.nodes["Principled BSDF"].inputs["Base Color"]
    base.default_value = (*color, 1)
    if image:
        texture = tree.nodes.new("ShaderNodeTexImage")
        texture.image, texture.interpolation = image, "Closest"
        tree.links.new(texture.outputs["Color"], base)
    obj.data.materials.append(material)
    return material


@pytest.fixture
def meadow(scene):
    terrain = gs.add_terrain(size=8, resolution=24, height=1, scale=6)
    add_sun(tilt=40)
    add_camera(width=5, pitch=35, size=SIZE)
    gs.weather().update(cloud_size=4, wind_strength=1)
    return terrain


def test_every_tuft_is_exported_in_compact_chunks(meadow, tmp_path):
    grass = gs.add_grass(meadow.object, density=200, lod=False)
    roots = grass.roots()
    grass.update(lod=True, detail_distance=1, viewport_share=0.3)
    assert len(grass.roots()) < len(roots) / 4
    gs.export_godot(tmp_path)
    chunks = chunks_in(tmp_path)
    assert np.array_equal(in_order(np.concatenate(chunks)), in_order(roots))
    full = [chunk for chunk in chunks if len(chunk) > 1000]
    assert len(full) == 4
    assert all(np.ptp(chunk, axis=0).max() < 4.5 for chunk in full)


def test_the_folder_is_whole_and_can_be_moved(meadow, tmp_path):
    gs.add_grass(meadow.object, density=5)
    path = gs.export_godot(str(tmp_path / 'é "x"'))
    text = path.read_text()
    named = set(re.findall(r'path="(.+?)"', text))
    assert "MIT License" in (path.parent / "LICENSE.txt").read_text()
    for shader in path.parent.glob("*.gdshader*"):
        assert "global uniform" not in shader.read_text()
        named |= set(re.findall(r'#include "(.+)"', shader.read_text()))
    for script in path.parent.glob("*.gd"):
        named |= set(re.findall(r'(?:preload\(|extends )"(.+?)"', script.read_text()))
    assert {"grass.gdshader", "greensward.gd", "basics.gdshaderinc", "weather_formulas.gd"} < named
    assert all((path.parent / name).is_file() and not name.startswith("/") for name in named)
    assert not any(b"res://" in content for content in files_in(path.parent).values())
    assert '"res://greensward/scene.tscn"' in (path.parents[1] / "project.godot").read_text()


def test_an_existing_project_keeps_its_files(meadow, tmp_path):
    grass = gs.add_grass(meadow.object, density=200)
    (tmp_path / "project.godot").write_text("mine")
    gs.export_godot(tmp_path)
    (tmp_path / "greensward/data/mine.res").write_text("mine")
    grass.density = 0
    gs.export_godot(tmp_path)
    gs.export_godot(tmp_path / "levels/second")
    assert [path.read_text() for path in tmp_path.rglob("project.godot")] == ["mine"]
    assert (tmp_path / "greensward/data/mine.res").exists()
    assert not chunks_in(tmp_path)


def test_cancelling_at_any_step_changes_nothing(meadow, tmp_path):
    grass = gs.add_grass(meadow.object, density=5)
    blocks = census()
    steps = list(godot_steps(tmp_path))
    assert steps == sorted(steps) and (steps[0], steps[-1]) == (0, 1)
    earlier = files_in(tmp_path)
    grass.seed = 2
    for count in range(1, len(steps)):
        job = godot_steps(tmp_path)
        for _ in range(count):
            next(job)
        job.close()
        assert files_in(tmp_path) == earlier
    assert sorted(path.name for path in tmp_path.iterdir()) == ["greensward", "project.godot"]
    assert census() == blocks


def test_refusals_write_nothing(scene, tmp_path):
    with pytest.raises(gs.GreenswardError, match="no ground"):
        gs.export_godot(tmp_path / "out")
    gs.add_terrain(resolution=4)
    (tmp_path / "file").write_text("mine")
    for arguments in ([tmp_path / "file"], [None], [tmp_path / "out", "Scene"]):
        with pytest.raises(gs.GreenswardError):
            gs.export_godot(*arguments)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_names_stay_text_and_hidden_objects_stay_out(meadow, tmp_path):
    add_box((0, 0, 0), AWKWARD)
    add_box((0, 0, 0), "Hidden").hide_render = True
    text = gs.export_godot(tmp_path).read_text("utf-8")
    names = [json.loads(name) for name in re.findall(r'^\[node name=(".*?") ', text, re.MULTILINE)]
    assert "é _a__b\\_[node name=_X_]" in names
    assert not {"X", "Hidden"} & set(names)


def test_a_scene_that_is_not_the_current_one_needs_no_camera_or_sun(scene, tmp_path):
    roots = gs.add_grass(add_plane(4), density=3).roots()
    other = bpy.data.scenes.new("Other")
    with bpy.context.temp_override(scene=other, view_layer=other.view_layers[0]):
        text = gs.export_godot(tmp_path, scene).read_text()
    assert np.array_equal(in_order(np.concatenate(chunks_in(tmp_path))), in_order(roots))
    assert 'type="Camera3D"' in text and 'type="DirectionalLight3D"' in text


def test_keyframes_that_cannot_play_are_named(meadow, tmp_path, caplog):
    grass = gs.add_grass(meadow, density=2)
    key(grass, height=0.5, height_deviation=0.4)
    key(grass.add_mask("noise"), noise_cover=0.2)
    key(meadow, height=2, color="#804020")
    key(gs.add_path(meadow, add_line((-3, -3), (0, 3))), width=2)
    key(gs.weather(), fog=0.5, loop_frames=48)
    box = add_box((0, 0, 0))
    key(box, location=(1, 0, 0))
    key(box.modifiers.new("Array", "ARRAY"), count=3)
    tree = add_material(box).node_tree
    key(tree.nodes["Principled BSDF"].inputs["Roughness"], default_value=1)
    key(add_box((0, 0, 0), "Late"), {"hide_render": True}, hide_render=False)
    key(bpy.context.scene.camera.data, ortho_scale=9)
    # These drivers play, one from the frame and one from the scene.
    for name, expression in (("far_grass", "frame / 300"), ("shade_light", "var / 600")):
        slot = slot_of(meadow, name)
        driver = slot.owner.driver_add(slot.property).driver
        driver.expression, target = expression, driver.variables.new().targets[0]
        target.id_type, target.id, target.data_path = "SCENE", bpy.context.scene, "frame_current"
    slot = slot_of(meadow, "patch_1_color")
    slot.owner.driver_add(slot.property, 0).driver.expression = "frame / 300"
    bpy.context.scene.frame_set(1)
    caplog.clear()
    text = gs.export_godot(tmp_path, camera=False).read_text()
    for name, divisor in (("far_grass", 300), ("shade_light", 600)):
        track = re.search(rf'"ground_{name}": PackedFloat32Array\((.*)\)', text)[1].split(",")
        assert np.array(track, float) * divisor == pytest.approx(range(1, len(track) + 1))
    assert '"ground_patch_1_color": PackedColorArray' in text
    (names,) = re.findall("cannot play the keyframes of (.*):", caplog.text)
    assert set(names.split(", ")) == {
        "height_deviation of 'Grass'",
        "noise_cover of a mask of 'Grass'",
        "height of 'Terrain'",
        "width of 'Line'",
        "loop_frames of the weather",
        "modifiers of 'Box'",
        "nodes of the material 'Paint'",
        "hide_render of 'Late'",
    }


@needs_godot
def test_it_drops_into_another_project_and_can_be_moved_there(meadow, tmp_path):
    gs.add_grass(meadow.object, lod=False)
    gs.export_godot(tmp_path / "export")
    game = tmp_path / "game"
    shutil.copytree(tmp_path / "export/greensward", game / "levels/é meadow")
    (game / "project.godot").write_text(
        "config_version=5\n[display]\nwindow/size/viewport_width=160\n"
        "window/size/viewport_height=120\n[rendering]\n"
        'renderer/rendering_method="gl_compatibility"\n'
    )
    play = (
        "await shoot(); level.position = Vector3(30, 5, -20); level.rotation.y = 1; await shoot()"
    )
    pictures, _ = run_godot(game, play, scene="res://levels/é meadow/scene.tscn")
    expected = render("cycles")
    assert all(unlike(expected, picture) < 0.05 for picture in pictures)


@needs_godot
def test_grounds_collide_and_names_survive(meadow, tmp_path):
    bpy.context.scene.name = AWKWARD
    meadow.object.location = (1, 2, 3)
    ramp = add_mesh([(10, 0, 0), (12, 0, 0), (12, 2, 1), (10, 2, 1)], [(0, 1, 2, 3)], AWKWARD)
    ramp.scale.z = 3
    gs.ground(ramp)
    gs.export_godot(tmp_path)
    row, column, step = 5, 17, 8 / 23
    vertex = (1 - 4 + column * step, 50, -2 - 4 + row * step)
    _, facts = run_godot(
        tmp_path,
        f"""
        facts.heights = []
        for start in [Vector3{vertex}, Vector3(11, 50, -0.5), Vector3(20, 50, 0)]:
            var place = await hit(start)
            facts.heights.append(place[1] if place else null)
        facts.title = ProjectSettings.get_setting("application/config/name")
        facts.names = level.find_children("*").map(func(node): return node.name)
        """,
    )
    local = meadow.object.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices
    height = min(local, key=lambda v: math.dist(v.co.xy, (vertex[0] - 1, -vertex[2] - 2))).co.z
    assert facts["heights"] == [
        pytest.approx(height + 3, abs=1e-3),
        pytest.approx(0.75, abs=1e-3),
        None,
    ]
    assert facts["title"] == AWKWARD
    assert "é _a__b\\_[node name=_X_]" in facts["names"]
