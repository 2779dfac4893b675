"""Upgrade rebuilds what an earlier version made, whole or not at all."""

import re
from pathlib import Path

import bpy
import numpy as np
import pytest
from sidebar import draw, ops, row_of, select  # noqa: F401
from snapshots import assert_unchanged, snapshot
from studio import add_camera, add_object, add_plane, add_sun, census, render

import greensward as gs
from greensward.blender.blocks import all_blocks, purge_unused
from greensward.blender.modifiers import input_of
from greensward.core import stock, trees
from greensward.core.stamps import FORMAT_VERSION, ROLE, VERSION, role_of
from greensward.features.grass.handle import material_of
from greensward.features.handle import settings_of, slot_of
from greensward.features.paths.handle import add_path_through
from greensward.features.terrain.land import terrain_modifier
from greensward.settings.grass import GRASS
from greensward.shaders.sky import fog, new_world
from greensward.upgrades import edits
from greensward.upgrades import upgrade as upgrading
from greensward.upgrades.changes import RenameGroup, RenameSetting, Step
from greensward.upgrades.steps import STEPS
from greensward.upgrades.upgrade import file_state, upgrade_file


def set_version(version):
    for block in all_blocks():
        if role_of(block):
            block[VERSION] = version


def add_driver(owner, name, source, path):
    driver = owner.driver_add(name).driver
    driver.type = "AVERAGE"
    target = driver.variables.new().targets[0]
    target.id_type = source.id_type
    target.id, target.data_path = source, path


def key(handle, name, *values):
    for frame, value in zip((1, 11), values, strict=True):
        setattr(handle, name, value)
        handle.keyframe(name, frame)


@pytest.fixture
def older(empty_file, monkeypatch):
    """A file whose groups have other sockets, so that no identifier or index is today's."""
    setting_input = trees.setting_input

    def with_a_retired_input(tree, setting):
        tree.inputs.float(f"Old {setting.key}", 0.123)
        return setting_input(tree, setting)

    with monkeypatch.context() as patch:
        patch.setattr(trees, "setting_input", with_a_retired_input)
        patch.setattr(stock, "STOCK", Path("no stock"))
        terrain = gs.add_terrain(size=6, height=1, scale=4, resolution=17, seed=5, water=True)
        for name in ("Gone", "Turf", "Rock"):
            terrain.add_layer(name)
        terrain.layers[0].remove()
        terrain.layers[1].update(slope_min=10, slope_max=50, color="#884422")
        terrain.layers[1].move(0)
        grass = gs.add_grass(terrain, style="cross", density=9, lod=False, tip_tint="#ff8800")
        grass.add_mask("noise", noise_size=2)
        add_path_through(terrain, [(0, -3, 1), (0, 3, 1)], width=0.7)
        empty_file.world = new_world()
    add_sun(30)
    add_camera(width=7, pitch=40, size=(64, 48))
    # No release had these trees, so there are no fingerprints to compare them with.
    monkeypatch.setattr(edits, "release_of", lambda _: edits.Release({}, {}))
    return terrain, grass


def test_upgrade_keeps_values_keyframes_drivers_and_links_by_name(older):
    (terrain, grass), scene = older, bpy.context.scene
    key(grass, "height", 0.2, 0.8)
    key(grass, "root_brightness", 0.1, 0.9)
    key(terrain, "patch_1_cover", 0.0, 1.0)
    key(terrain.layers[0], "slope_max", 20, 80)
    key(terrain, "shallows_depth", 1, 3)
    water = slot_of(terrain, "shallows_depth").owner.id_data.animation_data
    water.nla_tracks.new().strips.new("Tide", 1, water.action)
    water.action = None
    dial, gauge = add_object("Dial", location=(0.4, 0.7, 0)), add_object("Gauge")
    for name, axis in (("clumping", "x"), ("sheen", "y")):
        slot = slot_of(grass, name)
        add_driver(slot.owner, slot.property, dial, f"location.{axis}")
    path = slot_of(grass, "root_brightness").owner.path_from_id("default_value")
    add_driver(gauge, "empty_display_size", material_of(grass.object), f"node_tree.{path}")
    retired = input_of(terrain_modifier(terrain.object), "Old Size")
    retired.keyframe_insert("value", frame=1)

    theirs = bpy.data.materials.new("Theirs")
    node, source = (theirs.node_tree.nodes.new(f"ShaderNode{n}") for n in ("Group", "NewGeometry"))
    node.node_tree = fog.tree()
    node.inputs["Color"].default_value = (1, 0, 0, 1)
    theirs.node_tree.links.new(source.outputs["Position"], node.inputs["Position"])
    interface = node.node_tree.interface
    interface.move(interface.items_tree["Position"], 1)
    # Today's default for a setting that the older version did not have.
    land = terrain_modifier(terrain.object).node_group.interface
    scene.frame_set(11)
    picture = render("cycles")
    handles = (terrain, grass, *terrain.layers, *grass.masks)
    values, names = [handle.settings() for handle in handles], census()
    land.remove(land.items_tree["Roughness"])
    set_version(FORMAT_VERSION - 1)

    bpy.context.view_layer.update()
    assert file_state() == "older" and census() == names
    assert gs.upgrade() > 30
    assert file_state() == "current" and gs.upgrade() == 0
    assert census() == names
    sockets = [item.name for group in bpy.data.node_groups for item in group.interface.items_tree]
    assert not [name for name in sockets if name.startswith("Old ")]
    assert [handle.settings() for handle in handles] == values
    assert [layer.name for layer in terrain.layers] == ["Rock", "Turf"]
    assert np.array_equal(render(), picture)
    assert node.node_tree == fog.tree() and node.inputs["Position"].is_linked
    assert tuple(node.inputs["Color"].default_value) == (1, 0, 0, 1)

    dial.location = (0.1, 0.2, 0)
    scene.frame_set(1)
    assert (grass.height, grass.root_brightness) == pytest.approx((0.2, 0.1))
    assert (terrain.patch_1_cover, terrain.layers[0].slope_max) == pytest.approx((0, 20))
    assert (grass.clumping, grass.sheen) == pytest.approx((0.1, 0.2))
    assert (terrain.shallows_depth, terrain.size, terrain.height) == pytest.approx((1, 6, 1))
    assert gauge.empty_display_size == pytest.approx(0.1)


def test_a_newer_file_is_left_alone_with_a_message(scene):
    terrain = gs.add_terrain(resolution=4)
    grass = gs.add_grass(terrain, density=1)
    set_version(FORMAT_VERSION + 1)
    add_sun()
    before = census(), grass.object.modifiers.keys(), list(scene.keys())
    assert file_state() == "newer"
    for edit in (gs.upgrade, gs.refresh, grass.settings, lambda: gs.add_grass(terrain)):
        with pytest.raises(gs.GreenswardError, match="newer Greensward.*update"):
            edit()
    bpy.context.view_layer.update()
    assert (census(), grass.object.modifiers.keys(), list(scene.keys())) == before
    assert not (scene.animation_data and scene.animation_data.drivers)


def rename_socket(role, new, old):
    group = next(group for group in bpy.data.node_groups if role_of(group) == role)
    group.interface.items_tree[new].name = old
    return group


def with_step(monkeypatch, *changes):
    """The open file becomes one of the format before, from which these changes lead."""
    monkeypatch.setitem(STEPS, FORMAT_VERSION, Step(changes))
    # The test file holds every group, and rebuilding those that nothing uses would take a minute.
    for group in bpy.data.node_groups:
        group.use_fake_user = False
    purge_unused()
    set_version(FORMAT_VERSION - 1)


def test_a_step_renames_a_group_and_its_settings(scene, monkeypatch):
    grass = gs.add_grass(add_plane(2), density=3, seed=9, lod=False)
    key(grass, "density", 30, 50)
    key(grass, "root_brightness", 0.1, 0.9)
    dial, gauge = add_object("Dial", location=(0.4, 0, 0)), add_object("Gauge")
    slot = slot_of(grass, "sheen")
    add_driver(slot.owner, slot.property, dial, "location.x")
    slot = slot_of(grass, "density")
    add_driver(gauge, "empty_display_size", slot.owner.id_data, slot.owner.path_from_id("value"))
    rename_socket("geometry.scatter", "Density", "Tufts")[ROLE] = "geometry.sowing"
    rename_socket("shader.blade_shading", "Root Brightness", "Foot")
    # No release had these names, so its fingerprints would take them for the user's edits.
    monkeypatch.setattr(upgrading, "is_edited", lambda *_: False)
    with_step(
        monkeypatch,
        RenameGroup("geometry.sowing", "geometry.scatter"),
        RenameSetting("geometry.scatter", "Tufts", "Density"),
        RenameSetting("shader.blade_shading", "Foot", "Root Brightness"),
    )
    assert upgrade_file().lost == []
    assert "geometry.sowing" not in map(role_of, bpy.data.node_groups)
    for frame, density, root in ((1, 30, 0.1), (11, 50, 0.9)):
        scene.frame_set(frame)
        assert (grass.density, grass.root_brightness) == pytest.approx((density, root))
        assert len(grass.roots()) == pytest.approx(density * 4, rel=0.25)
        assert gauge.empty_display_size == pytest.approx(density)
    assert (grass.seed, grass.sheen) == pytest.approx((9, 0.4))


def test_an_older_recipe_keeps_its_defaults_and_sheds_what_was_dropped(scene, tmp_path):
    path, names = tmp_path / "old.toml", ("ridges", "fine_shading", "far_grass", "shade_light")
    for version, wanted in ((2, [0, False, 0, 0]), (3, [1, True, 0.8, 0.4])):
        path.write_text(f"format = {version}\nterrain = {{resolution = 4}}")
        (land,) = gs.grounds(gs.add_preset(path))
        assert [getattr(land, name) for name in names] == pytest.approx(wanted)
    recipe = """terrain = {resolution = 4, painted_water = false}
    weather = {sky_style = "bands", sky_clouds = 0.5}
    grass = [{density = 0.1, follow_mapping = false}]"""
    path.write_text(f"format = 2\n{recipe}")
    assert gs.weather(gs.add_preset(path)).sky_clouds == 0.5
    path.write_text(f"format = 3\n{recipe}")
    with pytest.raises(gs.GreenswardError, match="painted_water"):
        gs.add_preset(path)


def test_a_reworded_label_keeps_the_name_and_the_value(scene, monkeypatch, ops):  # noqa: F811
    grass = gs.add_grass(add_plane(2), density=7)
    for table in (GRASS, settings_of(grass)):
        monkeypatch.setitem(table, "density", GRASS["density"].labeled("Thickness"))
    with_step(monkeypatch)
    assert upgrade_file().lost == [] and grass.density == 7
    select(grass.object)
    assert row_of(draw(), grass, "density")[0].startswith("Thickness")


def test_what_cannot_be_carried_is_named(scene, monkeypatch, caplog):
    grass = gs.add_grass(add_plane(2), density=3, sheen=0.77)
    key(grass, "clumping", 0.1, 0.9)
    rename_socket("geometry.scatter", "Density", "Thickness")
    rename_socket(GRASS["clumping"].home, "Clumping", "Lumps")
    material_of(grass.object).node_tree.nodes.new("ShaderNodeTexNoise")
    with_step(monkeypatch)
    gs.upgrade()
    for named in ("Thickness of .* was 3", "keyframes or driver of Lumps", "Grass Before Upgrade"):
        assert re.search(named, caplog.text), caplog.text
    assert "Noise Texture" in bpy.data.materials["Grass Before Upgrade"].node_tree.nodes
    assert grass.sheen == pytest.approx(0.77)


@pytest.mark.parametrize("failing", ["_keep_edited", "_inherit", "request_purge"])
def test_an_upgrade_that_fails_halfway_leaves_the_file_as_it_was(failing, monkeypatch):
    def fail(*_):
        raise MemoryError

    sample = Path(__file__).parent / "files/format_1/scenes.blend"
    bpy.ops.wm.open_mainfile(filepath=str(sample), load_ui=False)
    bpy.context.window.scene = bpy.data.scenes["Highland"]
    picture, before = render("cycles", 11), snapshot()
    monkeypatch.setattr(upgrading, failing, fail)
    with pytest.raises(MemoryError):
        gs.upgrade()
    assert_unchanged(before)
    assert file_state() == "older"
    assert np.array_equal(render(frame=11), picture)


def test_saving_refreshes_every_scene(scene, tmp_path):
    gs.add_grass(add_plane(2), density=1)
    bpy.context.window.scene = bpy.data.scenes.new("Other")
    lamp = bpy.data.objects.new("Lamp", bpy.data.lights.new("Lamp", "POINT"))
    scene.collection.objects.link(lamp)
    assert "gs_lamp_0_color" not in scene
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "two.blend"), copy=True)
    assert "gs_lamp_0_color" in scene
