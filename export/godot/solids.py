"""Grounds with their collision, water and dirt, and props, as they stand at this frame."""

from typing import Any

import bpy
import numpy as np

from ...blender.evaluation import depsgraph_of
from ...features.records import GroundRecord, ScatterRecord
from ..description import Description
from ..plants import baked_plants
from .library import Library
from .materials import Materials
from .meshes import Triangles, array_mesh, collision_shape
from .values import Node, y_up_matrix

_NO_SHADOW, _TWO_SIDED_SHADOW = 0, 2
# These lie over the ground, which they must not shade.
_SHEETS = ("dirt", "water")


def _drawing(obj: Any, library: Library, materials: Materials) -> dict[str, Any]:
    """A MeshInstance3D's mesh and materials."""
    triangles = Triangles(obj.data)
    own = [slot.material and slot.material.original for slot in obj.material_slots] or [None]
    slots = triangles.slots.clip(0, len(own) - 1)
    used, surfaces, overrides = np.unique(slots).tolist(), [], {}
    for number, slot in enumerate(used):
        material, channels = materials.solid(own[slot], obj.data)
        surfaces.append(triangles.surface(slots == slot, channels))
        overrides[f"surface_material_override/{number}"] = material
    properties = {"mesh": library.add("mesh", array_mesh(surfaces)), **overrides}
    if (kind := materials.description.surface(own[used[0]], obj.data).kind) in _SHEETS:
        properties |= {"cast_shadow": _NO_SHADOW, "name": kind.title()}
    return properties


def _body(mesh: Any, matrix: np.ndarray, library: Library) -> Node:
    shape, place = collision_shape(Triangles(mesh), matrix)
    collider = Node("Shape", "CollisionShape3D", {"shape": library.add("shape", shape)}, place)
    return Node("Collision", "StaticBody3D", children=[collider])


def solid_nodes(
    description: Description, library: Library, materials: Materials
) -> dict[Any, Node]:
    """A node for each object that shows faces. What it instances are its children."""
    grounds = {record.object for record in description.shown(GroundRecord)}
    claimed = {record.object for record in description.records if record.claims_object}
    shown = grounds | (set(description.rendered) - claimed)
    nodes: dict[Any, Node] = {}
    drawings: dict[Any, dict[str, Any]] = {}
    for instance in depsgraph_of(description.scene).object_instances:
        obj, owner = instance.object, instance.parent or instance.object
        if owner.original not in shown or obj.type != "MESH" or not len(obj.data.polygons):
            continue
        key = (obj.data.as_pointer(), *(slot.material for slot in obj.material_slots))
        if key not in drawings:
            drawings[key] = _drawing(obj, library, materials)
        shadow = _TWO_SIDED_SHADOW if owner.visible_shadow else _NO_SHADOW
        properties: dict[str, Any] = {"cast_shadow": shadow} | drawings[key]
        name = properties.pop("name", obj.original.name)
        placed = Node(owner.original.name, "Node3D", matrix=y_up_matrix(owner.matrix_world))
        node = nodes.setdefault(owner.original, placed)
        if instance.is_instance:
            matrix = y_up_matrix(instance.matrix_world)
            node.children.append(Node(name, "MeshInstance3D", properties, matrix))
            continue
        node.type, node.properties = "MeshInstance3D", properties
        if owner.original in grounds:
            node.children.append(_body(obj.data, node.matrix, library))
    for plants in description.shown(ScatterRecord):
        mesh, _ = baked_plants(plants, description.scene, "none")
        if len(mesh.polygons):
            drawing = _drawing(bpy.data.objects.new(mesh.name, mesh), library, materials)
            properties = {"cast_shadow": _TWO_SIDED_SHADOW} | drawing
            nodes[plants.object] = Node(plants.object.name, "MeshInstance3D", properties)
    return nodes
