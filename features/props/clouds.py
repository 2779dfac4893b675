"""Adds the weather's cloud shadows to the user's own materials."""

import bpy
from bpy.types import Material, Node, NodeSocket, NodeTree, Object

from ...blender.actions import action, request_upkeep
from ...blender.animation import all_curves
from ...blender.blocks import copy_with_own_keys
from ...blender.materials import paint_of
from ...blender.objects import ensure_material_slot, scene_of, set_material
from ...blender.transactions import on_commit
from ...core.stamps import role_of
from ...shaders.light import clouded_color
from ..handle import ObjectHandle
from .toon import checked_props


def _add_node(tree: NodeTree, beside: Node) -> Node:
    node = tree.nodes.new("ShaderNodeGroup")
    node.node_tree, node.parent = clouded_color.tree(), beside.parent
    node.location = (beside.location.x - 200, beside.location.y + 140)
    return node


def _darken_color(color: NodeSocket) -> None:
    tree = color.id_data
    node = _add_node(tree, color.node)
    given = node.inputs["Color"]
    given.default_value = color.default_value
    for curve in all_curves(tree):
        if curve.data_path == color.path_from_id("default_value"):
            curve.data_path = given.path_from_id("default_value")
    for link in color.links:
        tree.links.new(link.from_socket, given)
    tree.links.new(node.outputs["Color"], color)


def _darken_shader(surface: NodeSocket) -> None:
    """Darken a whole shader, when its color input is out of reach inside a group."""
    tree = surface.id_data
    node, mix = _add_node(tree, surface.node), tree.nodes.new("ShaderNodeMixShader")
    node.inputs["Color"].default_value = (1, 1, 1, 1)
    mix.location = (node.location.x + 200, node.location.y)
    tree.links.new(node.outputs["Color"], mix.inputs[0])
    tree.links.new(surface.links[0].from_socket, mix.inputs[2])
    tree.links.new(mix.outputs[0], surface)


def _lit_colors(material: Material) -> list[NodeSocket]:
    return [color for color in paint_of(material).colors if color.node.type != "EMISSION"]


def is_lit(material: Material | None) -> bool:
    """Whether this is one of the user's own materials, and responds to light."""
    return bool(material and not role_of(material) and _lit_colors(material))


def _needs_clouds(material: Material) -> bool:
    groups = (getattr(node, "node_tree", None) for node in material.node_tree.nodes)
    return is_lit(material) and clouded_color.role not in map(role_of, groups)


def _darken(material: Material) -> None:
    tree, colors = material.node_tree, _lit_colors(material)
    if all(color.id_data == tree for color in colors):
        for color in dict.fromkeys(colors):
            _darken_color(color)
        return
    for output in [node for node in tree.nodes if node.type == "OUTPUT_MATERIAL"]:
        if output.inputs["Surface"].is_linked:
            _darken_shader(output.inputs["Surface"])


@action()
def add_cloud_shadows(*objects: Object | ObjectHandle) -> None:
    """Let the clouds darken objects that keep their own materials.

    A material that other objects use too is copied first.
    """
    props = checked_props(objects)
    others = [obj for obj in bpy.data.objects if obj not in props]
    shared = {slot.material for obj in others for slot in obj.material_slots}
    clouded: dict[Material | None, Material] = {}
    for obj in props:
        ensure_material_slot(obj)
        for slot in obj.material_slots:
            material = slot.material
            if material not in clouded and (material is None or _needs_clouds(material)):
                own = material or bpy.data.materials.new("Material")
                is_foreign = material and (material in shared or not material.is_editable)
                clouded[material] = copy_with_own_keys(own) if is_foreign else own
                on_commit(_darken, clouded[material])
            if clouded.get(material, material) != material:
                set_material(slot, clouded[material])
        request_upkeep(scene_of(obj), needs_weather=True)
