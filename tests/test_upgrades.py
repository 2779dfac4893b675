"""Upgrade rebuilds what an earlier version made, and only when asked."""

import bpy
import numpy as np
import pytest
from studio import add_camera, add_object, add_sun, census, render

import greensward as gs
from greensward.core import trees
from greensward.core.blocks import all_blocks
from greensward.core.stamps import FORMAT_VERSION, VERSION, role_of
from greensward.scene.modifiers import input_of
from greensward.scene.paths import add_path_through
from greensward.scene.upgrades import file_state
from greensward.shaders.sky import fog, new_world


def set_version(version):
    for block in all_blocks():
        if role_of(block):
            block[VERSION] = version


def slot_of(handle, name):
    return handle._found(name)[1]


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
        tree.inputs.float(f"Old {setting.socket}", 0.123)
        return setting_input(tree, setting)

    with monkeypatch.context() as patch:
        patch.setattr(trees, "setting_input", with_a_retired_input)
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
    add_driver(gauge, "empty_display_size", grass._material, f"node_tree.{path}")
    retired = input_of(terrain._modifier, "Old Size")
    retired.keyframe_insert("value", frame=1)

    theirs = bpy.data.materials.new("Theirs")
    node, source = (theirs.node_tree.nodes.new(f"ShaderNode{n}") for n in ("Group", "NewGeometry"))
    node.node_tree = fog.tree()
    node.inputs["Color"].default_value = (1, 0, 0, 1)
    theirs.node_tree.links.new(source.outputs["Position"], node.inputs["Position"])
    interface = node.node_tree.interface
    interface.move(interface.items_tree["Position"], 1)
    # Today's default for a setting that the older version did not have.
    land = terrain._modifier.node_group.interface
    scene.frame_set(11)
    picture = render("cycles")
    handles = (terrain, grass, *terrain.layers, *grass.masks)
    values, names = [handle.settings() for handle in handles], census()
    land.remove(land.items_tree["Roughness"])
    set_version(FORMAT_VERSION - 1)

    gs.refresh()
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
    with pytest.raises(gs.GreenswardError, match="newer Greensward.*update"):
        gs.upgrade()
    gs.refresh()
    assert (census(), grass.object.modifiers.keys(), list(scene.keys())) == before
    assert not (scene.animation_data and scene.animation_data.drivers)
