"""Grounds with their water, dirt and collision, props and markers, as they stand at this frame."""

from collections.abc import Hashable
from functools import partial
from typing import Any

import numpy as np
from bpy.types import Material, Mesh, Object

from ...blender.evaluation import depsgraph_of
from ...core.found import Found
from ..description import Description
from ..level.axes import y_up_matrix
from ..level.gates import faces_without
from ..level.lands import is_chunked
from ..level.sheets import sheet_of
from ..level.solids import (
    Solid,
    markers_of,
    materials_of,
    solids_of,
    structure_colliders,
    world_points,
)
from ..level.triangles import Triangles, Vertices, used_materials
from ..shading.attributes import MeshInputs
from ..shading.linings import LININGS
from .gates import gates_of
from .lands import WrittenLand
from .library import Library
from .materials import Materials
from .meshes import array_mesh, concave_shape, convex_shape
from .terrain import terrain_node
from .values import File, Node
from .waters import IN_MIRROR

_NO_SHADOW, _TWO_SIDED_SHADOW = 0, 2
# The node names of the sheets that lie over or beyond a ground, by their material's role.
_SHEETS = {
    "dirt": "Dirt",
    "soil": "Soil",
    "water": "Water",
    "foam": "Foam",
    "bank": "Banks",
    "ground": "Far Hills",
    "furrows": "Furrows",
}


def drawing(obj: Object, library: Library, materials: Materials) -> dict[str, Any]:
    """A MeshInstance3D's mesh and materials."""
    return _drawing(obj.data, materials_of(obj), library, materials)


def _drawing(
    mesh: Mesh,
    own: list[Found[Material]],
    library: Library,
    materials: Materials,
    chosen: np.ndarray | slice = slice(None),
    is_land: bool = False,
) -> dict[str, Any]:
    triangles = Triangles(mesh)
    slots = np.full(len(triangles.slots), -1)
    slots[chosen] = triangles.slots[chosen].clip(0, len(own) - 1)
    surfaces, overrides = [], {}
    for number, slot in enumerate(np.unique(slots[chosen]).tolist()):
        inputs = partial(MeshInputs, materials.is_scene_shaded, triangles, slots == slot)
        twin = materials.twin(own[slot], mesh, inputs)
        if is_land and materials.has_outlines:
            twin = twin._replace(values=twin.values | {"is_land": True})
        surfaces.append(triangles.surface(slots == slot, twin.channels))
        overrides[f"surface_material_override/{number}"] = materials.shared(twin, own[slot])
    return {"mesh": library.add("mesh", array_mesh(surfaces)), **overrides}


def _body(shape: File, matrix: np.ndarray | None = None) -> Node:
    """A static body at the origin, since Godot's physics takes no uneven scale on a body."""
    collider = Node("Shape", "CollisionShape3D", {"shape": shape})
    collider.matrix = collider.matrix if matrix is None else matrix
    return Node("Collision", "StaticBody3D", children=[collider])


def _ground_body(solid: Solid, written: WrittenLand | None, library: Library) -> Node:
    if not (written and written.land.heights.is_exact):
        corners = world_points(solid.object.data, solid.matrix)
        return _body(library.add("shape", concave_shape(corners)))
    # Godot's height maps have cells of one unit, and must be scaled evenly.
    grid = written.land.heights.grid
    place = np.diag([*[grid.step[0]] * 3, 1.0])
    place[::2, 3] = np.add(grid.low, grid.high)[:2] * (0.5, -0.5)
    return _body(written.shape, place)


def _sheet_node(solid: Solid, library: Library, materials: Materials) -> Node:
    obj, role = solid.object, solid.sheet
    triangles, material = Triangles(obj.data), used_materials(obj)[0]
    everything = np.arange(len(triangles.corners))
    kind = LININGS.get(role, MeshInputs)
    twin = materials.twin(
        material, obj.data, partial(kind, materials.is_scene_shaded, triangles, everything)
    )
    sheet = sheet_of(triangles, role, twin.channels)

    def mesh_files(surfaces: list[Vertices]) -> list[File | None]:
        return [library.add("mesh", array_mesh([x])) if len(x.indices) else None for x in surfaces]

    properties = {
        "script": File("Script", "sheet.gd"),
        "materials": [materials.shared(twin, material)],
        "cast_shadows": bool(sheet.stand_ins),
        "chunks": list(map(mesh_files, sheet.chunks)),
        "starts": sheet.starts,
        "stand_ins": mesh_files(sheet.stand_ins),
        **({IN_MIRROR: ""} if role in ("water", "foam") else {}),
    }
    return Node(_SHEETS[role], "Node3D", properties, solid.matrix)


def solid_nodes(
    description: Description,
    lands: dict[Object, WrittenLand],
    library: Library,
    materials: Materials,
) -> dict[Object, Node]:
    """A node for each object that shows faces. An object's instances are its node's children."""
    nodes: dict[Object, Node] = {}
    drawings: dict[tuple[Hashable, ...], dict[str, Any]] = {}
    gates = gates_of(description, materials.timeline)
    for solid in solids_of(description):
        owner, obj, written = solid.owner, solid.object, lands.get(solid.owner)
        node = nodes.setdefault(owner, Node(owner.name, "Node3D", matrix=solid.owner_matrix))
        if solid.sheet:
            node.children.append(_sheet_node(solid, library, materials))
        if solid.is_ground:
            node.children.append(_ground_body(solid, written, library))
        elif solid.collider:
            shape = convex_shape if solid.collider.is_convex else concave_shape
            node.children.append(_body(library.add("shape", shape(solid.collider.points))))
        if solid.is_ground and written and is_chunked(obj, written.land):
            node.properties = terrain_node(obj, written, library, materials).properties
            node.matrix = np.identity(4)
        elif solid.is_drawn and not solid.sheet:
            draw = partial(_drawing, solid.mesh, solid.materials, library, materials)
            shadow = {"cast_shadow": _TWO_SIDED_SHADOW if owner.visible_shadow else _NO_SHADOW}
            own = [] if solid.is_instance else gates.get(owner, [])
            for gate in own:
                leaf = shadow | draw(gate.leaf.faces)
                gate.drawn.children.append(Node("Mesh", "MeshInstance3D", leaf, solid.matrix))
            if (
                key := (solid.mesh.as_pointer(), solid.is_ground, *solid.materials)
            ) not in drawings:
                still = faces_without(len(solid.mesh.loop_triangles), [x.leaf.faces for x in own])
                drawings[key] = draw(still, solid.is_ground)
            properties = shadow | drawings[key]
            if solid.is_instance:
                name = "Crossings" if owner in lands else obj.original.name
                node.children.append(Node(name, "MeshInstance3D", properties, solid.matrix))
            else:
                node.type, node.properties = "MeshInstance3D", properties
    for obj, collider in structure_colliders(description).items():
        node = nodes.setdefault(obj, Node(obj.name, "Node3D"))
        faces, own = collider.points.reshape(-1, 3, 3), gates.get(obj, [])
        for gate in own:
            block = convex_shape(np.unique(faces[gate.leaf.collider_faces].reshape(-1, 3), axis=0))
            gate.body.children += _body(library.add("shape", block)).children
        still = faces[faces_without(len(faces), [x.leaf.collider_faces for x in own])]
        file = library.add("shape", concave_shape(still.reshape(-1, 3)))
        node.children += [_body(file), *(x.node for x in own)]
    for obj in markers_of(description):
        matrix = y_up_matrix(obj.evaluated_get(depsgraph_of(description.scene)).matrix_world)
        nodes.setdefault(obj, Node(obj.name, "Marker3D", matrix=matrix))
    return nodes
