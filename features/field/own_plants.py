"""Which of the user's objects make up each plant, and at which level of detail."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.objects import is_in_file, parented_matrix
from ...core.stamps import role_of
from .particles import particle_sources

_LEVEL = re.compile(r"(?:^|[_. -])LOD[_ ]?(\d+)", re.IGNORECASE)
# The names that Unreal, Godot and the asset stores give to colliders. Godot's plain "-col" does not
# match, since that is a visible mesh.
_COLLIDER = re.compile(
    r"^U(CX|BX|SP|CP)_|(^|[^a-z])(collider|collision)s?([^a-z]|$)|colonly|_col(\.\d+)?$",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"([_. -]*\d+|[_. -][A-Za-z])+$")
_SHAPED = (
    "MESH",
    "CURVE",
    "SURFACE",
    "FONT",
    "META",
    "CURVES",
    "POINTCLOUD",
    "VOLUME",
    "GREASEPENCIL",
)
_OURS = ("grass", "scatter", "pooled", "terrain")
# Origins that lie within this many meters of each other count as one place.
_SAME_PLACE = 1e-3
# A part that starts above this share of its plant's height does not stand on the ground.
_ALOFT = 0.1


@dataclass(frozen=True)
class Copying:
    """A parent that instances its child on its faces or vertices."""

    parent: bpy.types.Object
    child: bpy.types.Object


@dataclass(frozen=True)
class Emitting(Copying):
    """An emitter, and an object that its particles render as."""


@dataclass(frozen=True)
class Part:
    """One object of a plant."""

    object: bpy.types.Object
    # The plant stands on this object's origin.
    root: bpy.types.Object
    # The instancers that place the part, innermost first. An object here instances a collection.
    instancers: tuple[Copying | bpy.types.Object, ...] = ()
    # The part's level of detail. With None, it shows at every level.
    level: int | None = None
    is_collider: bool = False
    is_hidden: bool = False


type Plant = list[Part]
type Children = dict[bpy.types.Object, list[bpy.types.Object]]


def _is_deleted(child: bpy.types.Object, parent: bpy.types.Object) -> bool:
    """Whether the user deleted a child. It stays in the file while our library reads it."""
    return not is_in_file(child) and is_in_file(parent)


def _within(part: Part, holder: bpy.types.Object | bpy.types.Collection) -> Part:
    """Give a part the level of detail or the collider flag in a parent's or collection's name."""
    found = _LEVEL.search(holder.name)
    level = int(found[1]) if found and part.level is None else part.level
    return replace(
        part, level=level, is_collider=part.is_collider or bool(_COLLIDER.search(holder.name))
    )


def _in_collection(part: Part, collection: bpy.types.Collection) -> Part:
    return replace(_within(part, collection), is_hidden=part.is_hidden or collection.hide_render)


def _members(collection: bpy.types.Collection) -> list[bpy.types.Object]:
    return sorted(collection.objects, key=lambda obj: obj.name)


def _own_parts(obj: bpy.types.Object, children: Children) -> Iterator[Part]:
    """What one object renders: its shape, its particles, and the collection that it instances."""
    is_hidden = obj.hide_render or not obj.visible_camera
    is_bare_instancer = obj.is_instancer and not obj.show_instancer_for_render
    if (obj.type in _SHAPED or obj.modifiers) and not is_bare_instancer:
        yield Part(obj, obj, is_hidden=is_hidden)
    for source in particle_sources(obj):
        if source.type in _SHAPED:
            yield Part(source, obj, (Emitting(obj, source),), is_hidden=is_hidden)
    if obj.instance_type == "COLLECTION" and obj.instance_collection:
        for part in _instanced_parts(obj.instance_collection, children):
            yield replace(
                part, instancers=(*part.instancers, obj), is_hidden=is_hidden or part.is_hidden
            )


def _family(root: bpy.types.Object, children: Children) -> Plant:
    """The parts of an object and of all its descendants."""
    if role_of(root) in _OURS:
        return []
    parts = list(_own_parts(root, children))
    for child in [x for x in children.get(root, ()) if not _is_deleted(x, root)]:
        is_copied = root.type == "MESH" and root.instance_type in ("FACES", "VERTS")
        copying = (Copying(root, child),) if is_copied else ()
        parts += [replace(x, instancers=x.instancers + copying) for x in _family(child, children)]
    return [replace(_within(part, root), root=root) for part in parts]


def _instanced_parts(collection: bpy.types.Collection, children: Children) -> Plant:
    """The parts that a collection instance shows. Children outside the collection do not show."""
    members = set(collection.all_objects)
    inside = {x: [child for child in children.get(x, ()) if child in members] for x in members}
    plants = _plants_in(collection, children | inside, members)
    return [part for plant in plants for part in plant]


class _Shape:
    """A plant, with where it stands and its rough bounds in the world."""

    def __init__(self, parts: Plant) -> None:
        self.parts, self.root = parts, parts[0].root
        self.origin = np.array(parented_matrix(self.root).translation)
        corners = np.concatenate([_corners(part) for part in parts])
        self.low, self.high = corners.min(axis=0), corners.max(axis=0)

    def take(self, other: "_Shape", keeps_root: bool = False) -> None:
        self.parts = self.parts + [
            x if keeps_root else replace(x, root=self.root) for x in other.parts
        ]
        if not keeps_root:
            self.low, self.high = np.minimum(self.low, other.low), np.maximum(self.high, other.high)

    def covers(self, point: np.ndarray) -> bool:
        return bool(
            np.all((self.low <= point + _SAME_PLACE)[:2] & (point - _SAME_PLACE <= self.high)[:2])
        )

    def is_above_foot_of(self, other: "_Shape") -> bool:
        foot = max(other.low[2], min(other.origin[2], other.high[2]))
        return self.low[2] > foot + (other.high[2] - foot) * _ALOFT


def _corners(part: Part) -> np.ndarray:
    obj, matrix = part.object, Matrix.Identity(4)
    for instancer in part.instancers:
        if isinstance(instancer, Copying):
            obj, matrix = instancer.parent, Matrix.Identity(4)
        elif collection := instancer.instance_collection:
            matrix = (
                parented_matrix(instancer)
                @ Matrix.Translation((-collection.instance_offset)[:])
                @ matrix
            )
    whole = np.array(matrix @ parented_matrix(obj))
    return np.array(obj.bound_box) @ whole[:3, :3].T + whole[:3, 3]


def _is_carried(shape: _Shape, plant: _Shape) -> bool:
    """Whether a shape rests on a plant as a crown does on its trunk, wherever its origin lies."""
    is_over = shape.covers(plant.origin) or plant.covers((shape.low + shape.high) / 2)
    is_touching = np.all(
        (shape.low <= plant.high + _SAME_PLACE) & (plant.low - _SAME_PLACE <= shape.high)
    )
    return bool(is_over and is_touching and shape.is_above_foot_of(plant))


def _shares_origin(shape: _Shape, plant: _Shape) -> bool:
    """Whether a shape belongs to a plant because both have the same origin.

    Numbered variants such as Rock_A and Rock_B often share an origin too, but stay separate. So do
    plants that stand side by side with their locations applied.
    """
    if np.linalg.norm(shape.origin - plant.origin) > _SAME_PLACE:
        return False
    if not plant.covers(plant.origin):
        return plant.covers((shape.low + shape.high) / 2)
    names = [_LEVEL.sub("", x.root.name) for x in (shape, plant)]
    is_variant = _NUMBERING.sub("", names[0]) == _NUMBERING.sub("", names[1])
    gap = np.maximum(np.maximum(shape.low - plant.high, plant.low - shape.high), 0)[:2]
    is_crown = shape.is_above_foot_of(plant) and np.linalg.norm(gap) < shape.low[2] - plant.low[2]
    return bool(is_crown or (shape.covers(shape.origin) and not is_variant))


def _joined(plants: list[Plant], are_siblings: bool) -> list[Plant]:
    """Merge the entries that together form one plant, in the order of each plant's lowest part."""
    shapes, stems = [], {}
    for shape in sorted(map(_Shape, plants), key=lambda x: min(y.level or 0 for y in x.parts)):
        stem = _LEVEL.sub("", shape.root.name)
        if shape.parts[0].level is not None and stems.setdefault(stem, shape) is not shape:
            # Levels of detail may be laid out side by side, each on an origin of its own.
            stems[stem].take(shape, keeps_root=True)
        else:
            shapes.append(shape)
    whole: list[_Shape] = []
    for shape in sorted(shapes, key=lambda x: (all(y.is_collider for y in x.parts), x.low[2])):
        owners = [x for x in whole if are_siblings and _shares_origin(shape, x)]
        owners = owners or [x for x in whole if _is_carried(shape, x)]
        if owners:
            min(owners, key=lambda x: np.linalg.norm((x.origin - shape.origin)[:2])).take(shape)
        else:
            whole.append(shape)
    return [shape.parts for shape in shapes if shape in whole]


def _plants_in(
    collection: bpy.types.Collection, children: Children, members: set[bpy.types.Object]
) -> list[Plant]:
    """The plants in a collection and in its child collections.

    `members` holds all objects of the topmost collection. A child of one of them starts no plant.
    Child collections often hold one plant each, all at one origin, so a shared origin alone does
    not merge plants from different collections.
    """
    leaves = {source for obj in members for source in particle_sources(obj)}
    roots = [obj for obj in _members(collection) if not (obj.parent in members or obj in leaves)]
    plants = _joined([x for x in (_family(obj, children) for obj in roots) if x], are_siblings=True)
    for child in sorted(collection.children, key=lambda x: x.name):
        found = _plants_in(child, children, members)
        plants += [[_in_collection(part, child) for part in plant] for plant in found]
    return _joined(plants, are_siblings=False) if collection.children else plants


def _rendered(parts: Plant) -> Plant:
    """A plant's parts without the hidden ones, unless all of a level or of the plant is hidden.

    Users often hide a whole original, or all its lighter levels of detail, and still want to plant
    it.
    """
    levels = {x.level for x in parts if not x.is_hidden}
    return [
        x
        for x in parts
        if not (x.is_hidden and (x.level in levels or (levels and x.level is None)))
    ]


def plants_of(plant: bpy.types.Object | None, plants: bpy.types.Collection | None) -> list[Plant]:
    """The plants that the settings `plant` and `plants` stand for."""
    if not (plant or plants):
        return []
    children: Children = defaultdict(list)
    for obj in bpy.data.objects:
        if obj.parent:
            children[obj.parent].append(obj)
    found = [_family(plant, children)] if plant else []
    if plants:
        members = _plants_in(plants, children, set(plants.all_objects))
        if not all(part.is_hidden for member in members for part in member):
            members = [x for x in members if not all(part.is_hidden for part in x)]
        found += [x for x in members if x[0].root != plant]
    solid = [[part for part in parts if not part.is_collider] for parts in found]
    return [_rendered(parts) for parts in (solid if any(solid) else found) if parts]
