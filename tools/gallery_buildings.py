"""The buildings and lamps that stand in the manual's pictures."""

import math
from typing import Any

import bpy

from greensward.blender.evaluation import ground_height
from greensward.formats.colors import parse_hex


def add_house(ground: bpy.types.Object, x: float, y: float) -> bpy.types.Object:
    """A box under a roof."""
    corners = [(u * 4.5, v * 3, z) for z in (0, 4) for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    eaves = [(u * 1.1, v * 1.2, 3.7) for u, v, _ in corners[4:]]
    ridge = [(-4.95, 0, 6.4), (4.95, 0, 6.4), (-4.5, 0, 6.3), (4.5, 0, 6.3)]
    walls = [(0, 1, 5, 4), (1, 2, 6, 15, 5), (2, 3, 7, 6), (3, 0, 4, 14, 7)]
    mesh = bpy.data.meshes.new("House")
    mesh.from_pydata([*corners, *eaves, *ridge], [], [*walls, (8, 9, 13, 12), (10, 11, 12, 13)])
    for color in ("#f3e6c8", "#c2593c"):
        material: Any = bpy.data.materials.new("House")
        material.node_tree.nodes["Principled BSDF"].inputs[0].default_value = (*parse_hex(color), 1)
        mesh.materials.append(material)
    mesh.polygons.foreach_set("material_index", [0, 0, 0, 0, 1, 1])
    house = bpy.data.objects.new("House", mesh)
    bpy.context.scene.collection.objects.link(house)
    house.location, house.rotation_euler.z = (x, y, ground_height(ground, x, y)), -0.5
    return house


def add_block(color: str, place: Any, size: Any, glow: float = 0.0, turn: Any = (0, 0, 0)) -> Any:
    bpy.ops.mesh.primitive_cube_add(size=1, location=place, rotation=turn)
    block, material = bpy.context.object, bpy.data.materials.new(color)
    block.scale = size
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    for name in ("Base Color", "Emission Color"):
        inputs[name].default_value = (*parse_hex(color), 1)
    inputs["Roughness"].default_value, inputs["Emission Strength"].default_value = 0.9, glow
    block.data.materials.append(material)
    return block


def add_lamp(kind: str, place: Any, power: float, color: str, turn: Any = (0, 0, 0)) -> None:
    bpy.ops.object.light_add(type=kind, location=place, rotation=turn)
    bpy.context.object.data.energy, bpy.context.object.data.color = power, parse_hex(color)


def add_cottage() -> None:
    """Of plain Principled materials, as a user's own would be."""
    wall, wood, pitch = "#e9dcc3", "#4a3328", math.radians(45)
    add_block(wall, (0, 0, 1.1), (5.6, 3.6, 2.8))
    add_block(wall, (0, 0, 2.5), (5.59, 2.5, 2.5), turn=(pitch, 0, 0))
    for side in (-1, 1):
        for row in range(7):
            place = (0, side * (2 - row * 0.31), 2.42 + row * 0.31)
            add_block("#8c4636", place, (6.3, 0.52, 0.07), turn=(-side * pitch * 0.85, 0, 0))
    add_block("#8d8580", (1.6, 0.5, 4.2), (0.6, 0.6, 1.5))
    add_block(wood, (0.1, -1.8, 0.85), (0.95, 0.12, 2.1))
    for x in (-2.78, -0.6, 0.8, 2.78):
        add_block(wood, (x, -1.78, 1.1), (0.14, 0.14, 2.8))
    for x in (-1.7, 1.8):
        add_block("#ffab45", (x, -1.8, 1.4), (0.95, 0.04, 0.9), glow=2.5)
        for size in ((1.1, 0.1, 0.05), (0.05, 0.1, 0.95)):
            add_block(wood, (x, -1.8, 1.4), size)
        add_block(wood, (x, -1.85, 0.9), (1.2, 0.22, 0.08))
        add_lamp("AREA", (x, -1.95, 1.4), 45, "#ffb866", (-1.2, 0, 0))
    add_block(wood, (-2.2, -5.2, 1.1), (0.1, 0.1, 2.8))
    add_block(wood, (-1.95, -5.2, 2.45), (0.7, 0.07, 0.07))
    add_block(wood, (-1.7, -5.2, 2.36), (0.3, 0.3, 0.05))
    add_block("#ffc46b", (-1.7, -5.2, 2.2), (0.18, 0.18, 0.26), glow=6).visible_shadow = False
    add_lamp("POINT", (-1.7, -5.2, 2.15), 330, "#ffc98a")
