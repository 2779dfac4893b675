"""Grounds with their water, dirt and collision, props and markers, as they stand at this frame."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from bpy.types import DepsgraphObjectInstance, Mesh, Object, Scene

from ...blender.evaluation import depsgraph_of
from ...core import attributes as names
from ...core.stamps import role_of
from ...features.props.models import model_kind
from ...features.records import GroundRecord
from ...nodes.streams import ROCK
from ..chunks import halves
from ..description import Description
from ..own_materials import OwnMaterials, is_own, reads_the_world
from ..translation.values import Source
from .attributes import MeshInputs
from .lands import Land
from .library import Library
from .materials import Materials
from .meshes import Triangles, array_mesh, concave_shape, convex_shape, used_materials
from .terrain import terrain_node
from .values import File, Node, y_up_matrix

_NO_SHADOW, _TWO_SIDED_SHADOW = 0, 2
# By the role of their material. They lie over or beyond the ground.
_SHEETS = {"dirt": "Dirt", "water": "Water", "bank": "Banks", "ground": "Far Hills"}
_TRIANGLES_IN_A_CHUNK = 65_536
# The endings that Godot's own importers know, before any number that Blender added.
_COLLIDES = re.compile(r"-(conv)?col(only)?(\.\d+)?$", re.IGNORECASE)
_RISING = "moved(to_land * MODEL_MATRIX, VERTEX)"


class _LiningInputs(MeshInputs):
    """Dirt and banks rise with distance, to stay over a terrain's coarser chunks."""

    start = (f"float remoteness = max(distance({_RISING}, VIEW_TO_LAND[3].xyz) - 40.0, 0.0);",)
    position_source = Source(f"{_RISING} + UP * remoteness * 0.0008", "LAND_POSITION")


def _materials_of(obj: Any) -> list[Any]:
    return [slot.material for slot in obj.material_slots] or [None]


def drawing(obj: Any, library: Library, materials: Materials) -> dict[str, Any]:
    """A MeshInstance3D's mesh and materials."""
    return _drawing(obj.data, _materials_of(obj), library, materials)


def _drawing(mesh: Mesh, own: list[Any], library: Library, materials: Materials) -> dict[str, Any]:
    triangles = Triangles(mesh)
    slots = triangles.slots.clip(0, len(own) - 1)
    surfaces, overrides = [], {}
    for number, slot in enumerate(np.unique(slots).tolist()):
        inputs = partial(MeshInputs, materials.is_scene_shaded, triangles, slots == slot)
        twin = materials.twin(own[slot], mesh, inputs)
        surfaces.append(triangles.surface(slots == slot, twin.channels))
        overrides[f"surface_material_override/{number}"] = materials.shared(twin, own[slot])
    return {"mesh": library.add("mesh", array_mesh(surfaces)), **overrides}


def _body(shape: File, matrix: np.ndarray | None = None) -> Node:
    """The body lies at the origin, since physics takes no uneven scale."""
    collider = Node("Shape", "CollisionShape3D", {"shape": shape})
    collider.matrix = collider.matrix if matrix is None else matrix
    return Node("Collision", "StaticBody3D", children=[collider])


def _world_points(mesh: Any, matrix: np.ndarray, chosen: Any = slice(None)) -> np.ndarray:
    triangles = Triangles(mesh)
    return triangles.positions(triangles.corners[chosen].ravel()) @ matrix[:3, :3].T + matrix[:3, 3]


def _ground_body(mesh: Any, matrix: np.ndarray, land: Land | None, library: Library) -> Node:
    if not (land and land.heights.is_exact):
        return _body(library.add("shape", concave_shape(_world_points(mesh, matrix))))
    # Godot's height maps have cells of one unit, and must be scaled evenly.
    grid = land.heights.grid
    place = np.diag([*[grid.step[0]] * 3, 1.0])
    place[::2, 3] = np.add(grid.low, grid.high)[:2] * (0.5, -0.5)
    return _body(land.shape, place)


def _prop_bodies(owner: Any, mesh: Any, matrix: np.ndarray, library: Library) -> Iterator[Node]:
    if named := _COLLIDES.search(owner.name):
        shape = convex_shape if named[1] else concave_shape
        yield _body(library.add("shape", shape(_world_points(mesh, matrix))))
    elif role_of(owner) == "prop" and (kind := model_kind(owner.data)):
        # Of a tree, the trunk.
        chosen = slice(None) if kind == "rock" else Triangles(mesh).slots == 0
        yield _body(library.add("shape", concave_shape(_world_points(mesh, matrix, chosen))))


def _sheet_nodes(
    obj: Any, matrix: np.ndarray, library: Library, materials: Materials
) -> list[Node]:
    triangles = Triangles(obj.data)
    material = used_materials(obj)[0]
    role, everything = role_of(material) or "", np.arange(len(triangles.corners))
    kind = _LiningInputs if role in ("dirt", "bank") else MeshInputs
    twin = materials.twin(
        material, obj.data, partial(kind, materials.is_scene_shaded, triangles, everything)
    )
    chunks = halves(triangles.positions(triangles.corners[:, 0]), everything, _TRIANGLES_IN_A_CHUNK)
    meshes = [array_mesh([triangles.surface(chunk, twin.channels)]) for chunk in chunks]
    properties = {
        "script": File("Script", "sheet.gd"),
        "materials": [materials.shared(twin, material)],
        "cast_shadows": role == "bank",
        "meshes": [library.add("mesh", mesh) for mesh in meshes],
    }
    nodes = [Node(_SHEETS[role], "Node3D", properties, matrix)]
    tracks = triangles.at(names.TRACK, triangles.corners[:, 0])
    if role == "bank" and tracks is not None and (is_rock := tracks[:, 0] > ROCK / 2).any():
        nodes.append(
            _body(library.add("shape", concave_shape(_world_points(obj.data, matrix, is_rock))))
        )
    return nodes


def _is_chunked(obj: Any, land: Land | None) -> bool:
    is_ours = [role_of(material) for material in used_materials(obj)] == ["ground"]
    return bool(land and land.heights.is_exact and is_ours and obj.data.normals_domain == "POINT")


def _place_of(instance: DepsgraphObjectInstance) -> tuple[Any, ...]:
    """What tells an instance from all others, each time that the scene is evaluated."""
    obj: Any = instance.object
    return ((instance.parent or obj).original, obj.original, *instance.persistent_id)


def _flattened(scene: Scene, shown: set[Object]) -> dict[tuple[Any, ...], Mesh]:
    """By their places, copies of the meshes that have materials of the user's, in plain forms.

    This goes over the scene twice, since a bake would end the list of instances under way.
    """
    own_materials, places, copies = OwnMaterials(scene, "color"), {}, {}
    for instance in depsgraph_of(scene).object_instances:
        obj, place = instance.object, _place_of(instance)
        if place[0] not in shown or obj.type != "MESH":
            continue
        own = [material and material.original for material in _materials_of(obj)]
        if any(map(is_own, own)):
            matrix = instance.matrix_world.copy()
            key = (obj.data.as_pointer(), *own, any(map(reads_the_world, own)) and place)
            if key not in copies:
                copies[key] = (obj.data.copy(), own, matrix)
            places[place] = copies[key][0]
    for mesh, own, matrix in copies.values():
        for number, material in enumerate(own):
            mesh.materials[number] = material
        own_materials.flatten(mesh, matrix)
    return places


def solid_nodes(
    description: Description, lands: dict[Any, Land], library: Library, materials: Materials
) -> dict[Any, Node]:
    """A node for each object that shows faces. What it instances are its children."""
    grounds = {record.object for record in description.shown(GroundRecord)}
    claimed = {record.object for record in description.records if record.claims_object}
    shown = grounds | (set(description.rendered) - claimed)
    nodes: dict[Any, Node] = {}
    drawings: dict[Any, dict[str, Any]] = {}
    flattened = _flattened(description.scene, shown)
    for instance in depsgraph_of(description.scene).object_instances:
        obj, owner = instance.object, (instance.parent or instance.object).original
        if owner not in shown or obj.type != "MESH" or not len(obj.data.polygons):
            continue
        matrix, place = y_up_matrix(instance.matrix_world), (instance.parent or obj).matrix_world
        node = nodes.setdefault(owner, Node(owner.name, "Node3D", matrix=y_up_matrix(place)))
        land, is_ground = lands.get(owner), owner in grounds and not instance.is_instance
        is_part = owner in grounds and instance.is_instance
        if is_part and role_of(used_materials(obj)[0]) in _SHEETS:
            node.children += _sheet_nodes(obj, matrix, library, materials)
            continue
        if is_ground:
            node.children.append(_ground_body(obj.data, matrix, land, library))
        else:
            node.children += _prop_bodies(owner, obj.data, matrix, library)
        if is_ground and land and _is_chunked(obj, land):
            node.properties, node.matrix = (
                terrain_node(obj, land, library, materials).properties,
                np.identity(4),
            )
        elif not ((named := _COLLIDES.search(owner.name)) and named[2]):
            flat = flattened.get(_place_of(instance))
            mesh, own = (flat, flat.materials[:]) if flat else (obj.data, _materials_of(obj))
            if (key := (mesh.as_pointer(), *own)) not in drawings:
                drawings[key] = _drawing(mesh, own, library, materials)
            shadow = _TWO_SIDED_SHADOW if owner.visible_shadow else _NO_SHADOW
            properties = {"cast_shadow": shadow} | drawings[key]
            if instance.is_instance:
                node.children.append(Node(obj.original.name, "MeshInstance3D", properties, matrix))
            else:
                node.type, node.properties = "MeshInstance3D", properties
    for obj in description.rendered:
        if obj.type == "EMPTY" and obj in shown and obj not in nodes and not role_of(obj):
            matrix = y_up_matrix(obj.evaluated_get(depsgraph_of(description.scene)).matrix_world)
            nodes[obj] = Node(obj.name, "Marker3D", matrix=matrix)
    return nodes
