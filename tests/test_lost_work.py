"""Ways in which artists really work, and that must lose nothing, mislead nobody and not crash."""

import math
import os
import stat

import bpy
import numpy as np
import pytest
from fieldwork import PLAIN, add_curve, save_png
from sidebar import draw, ops, select  # noqa: F401
from snapshots import assert_unchanged, snapshot
from studio import add_camera, add_object, add_plane, add_sun

import greensward as gs
from greensward.blender.animation import keyframe_curves
from greensward.export.files import atomic_folder
from greensward.features.grass.handle import material_of
from greensward.features.terrain import adding
from greensward.upkeep import watcher

MISSING_GROUP = '[[grass]]\nmasks = [{source = "vertex_group", group = "Nowhere"}]'


def test_a_refused_recipe_leaves_a_ground_its_grass_and_layers(scene, tmp_path):
    (tmp_path / "bad.toml").write_text(MISSING_GROUP)
    land = gs.add_terrain(size=4, resolution=5)
    land.add_layer("Turf")
    roots = gs.add_grass(land, **PLAIN).roots()
    before = snapshot()
    with pytest.raises(gs.GreenswardError, match="Nowhere"):
        gs.apply_preset(land, tmp_path / "bad.toml")
    assert_unchanged(before)
    assert np.array_equal(gs.fields()[0].roots(), roots)


def test_a_refused_recipe_leaves_an_empty_scene_its_world_and_settings(scene, tmp_path):
    (tmp_path / "bad.toml").write_text("render = {fps = 12, frames = 9}\n" + MISSING_GROUP)
    scene.world = bpy.data.worlds.new("Mine")
    before = snapshot()
    with pytest.raises(gs.GreenswardError, match="Nowhere"):
        gs.add_preset(tmp_path / "bad.toml")
    assert_unchanged(before)


def test_a_script_that_appends_grass_and_terrain_gets_the_path(fresh_scene, tmp_path):
    fresh_scene()
    land = gs.add_terrain(size=4, resolution=9)
    grass = gs.add_grass(land, **PLAIN)
    untrodden = len(grass.roots())
    gs.add_path(land, add_curve([(-2, 0, 3), (2, 0, 3)]))
    roots = grass.roots()
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "a.blend"), copy=True)
    scene = fresh_scene()
    with bpy.data.libraries.load(str(tmp_path / "a.blend")) as (_, wanted):
        wanted.objects = ["Grass", "Terrain"]
    for obj in wanted.objects:
        scene.collection.objects.link(obj)
    assert len(roots) < 0.9 * untrodden and np.array_equal(gs.fields()[0].roots(), roots)


def test_masks_follow_a_rename_and_name_what_is_gone(ops, tmp_path):  # noqa: F811
    lawn = add_plane(4, cuts=4)
    group = lawn.vertex_groups.new(name="West")
    group.add([v.index for v in lawn.data.vertices if v.co.x < 0], 1, "REPLACE")
    for corner in lawn.data.uv_layers[0].uv:
        corner.vector.y = 1 - corner.vector.y
    grass = gs.add_grass(lawn, **PLAIN)
    grass.add_mask("vertex_group", group="West")
    grass.add_mask("image", image=save_png(tmp_path / "half.png", [[255] * 4] * 2 + [[0] * 4] * 2))
    roots = grass.roots()
    assert np.all(np.median(roots[:, :2], axis=0) < -0.5)

    group.name, lawn.data.uv_layers[0].name = "Left", "Unwrapped"
    gs.refresh()
    assert (grass.masks[0].group, grass.uv_map) == ("Left", "Unwrapped")
    assert np.array_equal(grass.roots(), roots)
    lawn.vertex_groups.remove(group)
    select(grass.object)
    assert "has no vertex group named Left" in draw().text


def test_a_recipe_loads_after_the_layer_of_a_mask_is_removed(scene, tmp_path):
    land = gs.add_terrain(size=4, resolution=5)
    layers = [land.add_layer(name) for name in ("Turf", "Moss")]
    grass = gs.add_grass(land, **PLAIN)
    grass.add_mask("layer", layer="Moss")
    layers[1].remove()
    roots = grass.roots()
    assert any("Moss" in line for line in gs.save_recipe(tmp_path / "a.toml"))
    assert np.array_equal(gs.fields(gs.add_preset(tmp_path / "a.toml"))[0].roots(), roots)


def test_a_toon_copy_leaves_the_original_its_keyframes(scene):
    material = bpy.data.materials.new("Paint")
    material.node_tree.nodes["Principled BSDF"].inputs["Roughness"].keyframe_insert("default_value")
    crate = add_plane(1)
    crate.data.materials.append(material)
    gs.apply_toon_material(crate)
    assert len(keyframe_curves(material.node_tree)) == 1


@pytest.mark.parametrize("value", [math.nan, math.inf])
@pytest.mark.parametrize("broken", ["ground", "caster", "walker", "obstacle", "path"])
def test_a_vertex_that_is_no_number_spoils_only_its_own_faces(scene, broken, value, tmp_path):
    lawn, obstacles = add_plane(8, cuts=8), bpy.data.collections.new("Obstacles")
    meshes = {"ground": lawn}
    for name in ("caster", "walker", "obstacle"):
        bpy.ops.mesh.primitive_ico_sphere_add(radius=0.4, location=(len(meshes) - 2, 2, 1))
        meshes[name] = bpy.context.object
    obstacles.objects.link(meshes["obstacle"])
    gs.add_character(meshes["walker"], trail=1)
    curve = add_curve([(x, -2, 1) for x in range(-4, 5)])
    gs.add_path(lawn, curve, width=0.5)
    add_sun(30)
    grass = gs.add_grass(lawn, obstacles=obstacles, **PLAIN)
    healthy = len(grass.roots())
    points = curve.data.splines[0].points if broken == "path" else meshes[broken].data.vertices
    points[4].co.z = points[4].co.x = value
    points.id_data.update_tag()
    roots = grass.roots()
    assert np.isfinite(roots).all() and len(roots) == pytest.approx(healthy, rel=0.1)
    if broken != "path":
        with pytest.raises(gs.GreenswardError, match="not a number"):
            gs.export_godot(tmp_path)


def test_what_is_no_frame_or_no_path_is_refused(scene, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    land = gs.add_terrain(resolution=4)
    land.add_layer("Turf")
    for frame in (math.nan, math.inf, None, "3"):
        with pytest.raises(gs.GreenswardError, match="frame cannot be"):
            land.keyframe("height", frame)
    with pytest.raises(gs.GreenswardError, match="None"):
        gs.save_layers(land, None)
    assert not list(tmp_path.iterdir()) and not bpy.data.actions


def test_too_many_characters_are_refused_before_any_work(scene, tmp_path, monkeypatch):
    monkeypatch.delattr(adding, "new_object")
    (tmp_path / "crowd.toml").write_text('[[props]]\nkind = "figure"\ncharacter = {}\n' * 300)
    with pytest.raises(gs.GreenswardError, match="at most 256 characters"):
        gs.add_preset(tmp_path / "crowd.toml")


def test_an_endless_field_with_a_boundless_reach_has_grass_at_the_camera(scene):
    camera = add_camera(focus=(0, 0, 1), pitch=10, distance=1)
    camera.data.type = "PERSP"
    options = {"reach": 1e5, "detail_distance": 0.1, "tuft_limit": 100_000}
    roots = gs.add_grass(add_plane(60), endless=True, **options).roots()
    # A quarter of the density, and a ninth of that in the far tier.
    assert len(roots) == pytest.approx(60**2 * gs.fields()[0].density / 36, rel=0.1)


@pytest.mark.parametrize("endless", [False, True])
@pytest.mark.parametrize("style", ["sprite", "blade", "object"])
def test_a_healthy_field_has_no_node_warnings(scene, style, endless):
    land = gs.add_terrain(size=6, resolution=9, water=True, water_level=-9)
    land.add_layer("Turf")
    gs.add_path(land, add_curve([(-2, 0, 3), (2, 0, 3)]))
    gs.add_character(add_object("Walker"))
    add_sun(30)
    add_camera()
    grass = gs.add_grass(land, style=style, density=3, endless=endless)
    for _ in range(2):
        assert len(grass.roots())
        stages = [m for obj in bpy.data.objects for m in obj.modifiers]
        messages = {warning.message for stage in stages for warning in stage.node_warnings}
        assert messages and [text for text in messages if not text.endswith(" tufts")] == []
        grass.add_mask("noise", target="both")


def test_the_bounds_hold_a_tall_tuft_as_it_bends_on_any_frame(scene):
    grass = gs.add_grass(add_plane(2), density=2, height=40, **PLAIN)
    grass.keyframe("height", 50)
    grass.height = 0.3
    grass.keyframe("height", 1)
    gs.refresh()
    assert 80 < material_of(grass.object).max_vertex_displacement <= 512


def test_an_export_has_the_rights_of_any_new_folder(tmp_path):
    (tmp_path / "plain").mkdir()
    with atomic_folder(tmp_path / "out") as draft:
        modes = {stat.S_IMODE(os.stat(p).st_mode) for p in (draft, draft.parent)}  # noqa: PTH116
    assert modes == {stat.S_IMODE((tmp_path / "plain").stat().st_mode)}


def test_the_upkeep_writes_nothing_while_a_render_runs(scene, tmp_path, monkeypatch):
    class Rendering:
        def __getattr__(self, name):
            return (lambda _: True) if name == "is_job_running" else getattr(bpy.app, name)

    gs.add_grass(add_plane(2), density=1, endless=True)
    gs.weather().fog = 0.5
    with monkeypatch.context() as patch:
        patch.setattr(watcher, "_app", Rendering())
        add_sun(), add_camera()
        before = snapshot()
        gs.refresh()
        bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "a.blend"), copy=True)
        assert_unchanged(before)
        assert not (scene.animation_data and scene.animation_data.drivers)
    gs.refresh()
    assert scene.animation_data.drivers


def test_another_scene_renders_at_the_frame_that_is_asked_for(scene, tmp_path):
    gs.add_grass(add_plane(3), density=20)
    add_camera(3, 30, (32, 32))
    here = gs.render(tmp_path / "a.png", frames=40, engine="cycles")[0].read_bytes()
    bpy.context.window.scene = bpy.data.scenes.new("Other")
    there = gs.render(tmp_path / "a.png", frames=40, engine="cycles", scene=scene)[0].read_bytes()
    assert here == there
