"""Gives a terrain's material to its far hills, and adds the heightmap's fine detail to it."""

from bpy.types import NodeTree

from ...blender.modifiers import modifier_of, set_inputs
from ...blender.sockets import set_node_inputs
from ...core.stamps import is_editable, role_of
from ...nodes.land.water import water
from ...shaders.relief import RELIEF, add_relief, relief_image, remove_relief
from .handle import Terrain, terrain_input, terrain_modifier


def wire_shading(land: Terrain) -> None:
    obj = land.object
    material = obj.material_slots[0].material if obj.material_slots else None
    if lake := modifier_of(obj, water.role):
        set_inputs(lake, {"Ground Material": material})
    if material and role_of(material) == "ground" and is_editable(material):
        _wire_relief(land, material.node_tree)


def _wire_relief(land: Terrain, tree: NodeTree) -> None:
    obj = land.object
    is_wanted = terrain_modifier(obj) and land.fine_shading and land.shape == "heightmap"
    image = terrain_input(obj, "Heightmap") if is_wanted else None
    image = image if image and max(image.size) > land.resolution else None
    if relief_image(tree) != image:
        remove_relief(tree)
        if image:
            add_relief(tree, image)
    if image:
        width, length, _ = (side * land.size for side in terrain_input(obj, "Map Aspect"))
        gain = land.height / (terrain_input(obj, "Map Relief") or 1)
        values = {"Sides": (width, length, 1), "Pixels": (*image.size, 1)}
        set_node_inputs(
            tree.nodes[f"{RELIEF} Places"], values | {"Cell": land.size / (land.resolution - 1)}
        )
        set_node_inputs(tree.nodes[RELIEF], {"Gain": gain})
