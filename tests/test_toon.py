"""Apply Toon Material, judged by rendered pixels."""

import bpy
import numpy as np
import pytest
from studio import add_camera, add_object, add_plane, add_sun, census, render, to_linear

import greensward as gs

RED = (0.6, 0.1, 0.05)


@pytest.fixture
def prop(scene):
    """A red square that fills the picture, in full sun, in front of a blue world."""
    add_sun()
    add_camera(width=2, size=(16, 16))
    gs.weather().cloud_cover = 0
    scene.world = bpy.data.worlds.new("World")
    scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (0, 0, 1, 1)
    plane = add_plane(2)
    plane.data.materials.append(bpy.data.materials.new("Paint"))
    shader_of(plane).inputs["Base Color"].default_value = (*RED, 1)
    return plane


def shader_of(obj):
    return obj.active_material.node_tree.nodes["Principled BSDF"]


def halves():
    pixels = to_linear(render("cycles"))
    return np.array([pixels[8, 3], pixels[8, 12]])


def texture_on(prop, left, right):
    image = bpy.data.images.new("Halves", 2, 1, alpha=True, float_buffer=True)
    image.pixels = [*left, *right]
    image.pack()
    node = prop.active_material.node_tree.nodes.new("ShaderNodeTexImage")
    node.image, node.interpolation = image, "Closest"
    return node


def test_the_base_color_stays_and_takes_the_weather(prop):
    gs.apply_toon_material(prop)
    assert np.allclose(halves(), RED, atol=0.02)
    gs.weather().update(fog=1, fog_start=0, fog_distance=0.1, fog_color=(0, 0.5, 0))
    assert np.all(halves()[:, 0] < 0.02)


def test_a_texture_and_its_alpha_stay(prop):
    texture = texture_on(prop, (0.1, 0.5, 0.1, 1), (0, 0, 0, 0))
    texture.id_data.links.new(texture.outputs["Color"], shader_of(prop).inputs["Base Color"])
    texture.id_data.links.new(texture.outputs["Alpha"], shader_of(prop).inputs["Alpha"])
    gs.apply_toon_material(prop)
    assert np.allclose(halves(), [(0.1, 0.5, 0.1), (0, 0, 1)], atol=0.02)


@pytest.mark.parametrize("clear_input", [1, 2])
def test_a_mix_with_transparency_keeps_its_sense(prop, clear_input):
    texture = texture_on(prop, (1, 1, 1, 1), (0, 0, 0, 1))
    nodes, link = texture.id_data.nodes, texture.id_data.links.new
    mix = nodes.new("ShaderNodeMixShader")
    link(texture.outputs["Color"], mix.inputs[0])
    link(nodes.new("ShaderNodeBsdfTransparent").outputs[0], mix.inputs[clear_input])
    link(shader_of(prop).outputs[0], mix.inputs[3 - clear_input])
    link(mix.outputs[0], nodes["Material Output"].inputs["Surface"])
    gs.apply_toon_material(prop)
    expected = [RED, (0, 0, 1)] if clear_input == 1 else [(0, 0, 1), RED]
    assert np.allclose(halves(), expected, atol=0.02)


def new_group(name, *inputs):
    """A shader group, with its input node and its output node's shader socket."""
    tree = bpy.data.node_groups.new(name, "ShaderNodeTree")
    for label, kind in inputs:
        tree.interface.new_socket(label, socket_type=f"NodeSocket{kind}")
    tree.interface.new_socket("Shader", in_out="OUTPUT", socket_type="NodeSocketShader")
    return tree, tree.nodes.new("NodeGroupInput"), tree.nodes.new("NodeGroupOutput").inputs[0]


def add_node(tree, kind, *sources):
    """A shader node or a group's node, whose first inputs are fed by some outputs."""
    node = tree.nodes.new(f"ShaderNode{kind if isinstance(kind, str) else 'Group'}")
    if node.type == "GROUP":
        node.node_tree = kind
    for source, socket in zip(sources, node.inputs, strict=False):
        tree.links.new(source, socket)
    return node


def test_shaders_in_nested_groups_keep_their_colors_keys_and_cut_out(prop):
    """The outer group cuts out a mix of a keyed color inside and a shader from outside."""
    inner, _, end = new_group("Keyed Paint")
    paint = add_node(inner, "BsdfDiffuse")
    inner.links.new(paint.outputs[0], end)
    for frame, color in ((1, (0, 0.8, 0, 1)), (9, (0.8, 0.8, 0, 1))):
        paint.inputs["Color"].default_value = color
        paint.inputs["Color"].keyframe_insert("default_value", frame=frame)
    outer, given, end = new_group("Cut Mix", ("Mask", "Color"), ("Base", "Shader"))
    mix = add_node(outer, "MixShader")
    mix.inputs[0].default_value = 0.25
    outer.links.new(given.outputs["Base"], mix.inputs[1])
    outer.links.new(add_node(outer, inner).outputs[0], mix.inputs[2])
    clear = add_node(outer, "BsdfTransparent").outputs[0]
    cut = add_node(outer, "MixShader", given.outputs["Mask"], clear, mix.outputs[0])
    outer.links.new(cut.outputs[0], end)
    texture = texture_on(prop, (1, 1, 1, 1), (0, 0, 0, 1))
    tree = texture.id_data
    group = add_node(tree, outer, texture.outputs["Color"], shader_of(prop).outputs[0])
    tree.links.new(group.outputs[0], tree.nodes["Material Output"].inputs["Surface"])
    before = [(len(x.nodes), len(x.interface.items_tree)) for x in (inner, outer)]

    gs.apply_toon_material(prop)
    assert before == [(len(x.nodes), len(x.interface.items_tree)) for x in (inner, outer)]
    for frame, color in ((1, (0, 0.8, 0)), (9, (0.8, 0.8, 0))):
        bpy.context.scene.frame_set(frame)
        mixed = np.multiply(RED, 0.75) + np.multiply(color, 0.25)
        assert np.allclose(halves(), [mixed, (0, 0, 1)], atol=0.02)
        assert paint.inputs["Color"].default_value[:3] == pytest.approx(color)


def test_other_users_keep_the_original_and_a_second_time_changes_nothing(prop):
    original, twin, third = prop.active_material, *(add_object(n, prop.data) for n in "AB")
    gs.apply_toon_material(prop, third)
    assert twin.active_material == original != prop.active_material == third.active_material
    assert sorted(n.type for n in original.node_tree.nodes) == [
        "BSDF_PRINCIPLED",
        "OUTPUT_MATERIAL",
    ]
    before = census()
    gs.apply_toon_material(prop)
    assert census() == before


def test_a_mesh_without_materials_keeps_blenders_gray(prop):
    prop.data.materials.clear()
    gs.apply_toon_material(prop)
    assert np.allclose(halves(), 0.8, atol=0.02)


def test_an_object_without_a_surface_is_refused(prop, scene):
    before = census()
    with pytest.raises(gs.GreenswardError, match="no surface"):
        gs.apply_toon_material(prop, scene.camera)
    assert census() == before
