"""The meshes of grounds and props as they stand at this frame, and what of them collides."""

import re
from collections.abc import Collection, Hashable, Iterator
from typing import NamedTuple

import numpy as np
from bpy.types import DepsgraphObjectInstance, Material, Mesh, Object, Scene

from ...blender.evaluation import depsgraph_of, evaluated
from ...core.errors import GreenswardError
from ...core.found import Found
from ...core.stamps import role_of
from ...features.records import (
    CrossingsRecord,
    FieldRecord,
    FoamRecord,
    FurrowRecord,
    GroundRecord,
    ScatterRecord,
    SoilRecord,
    StructureRecord,
)
from ...features.sections import entry_of
from ...shaders.furrows import FURROWS
from ...shaders.structures import STRUCTURE_MATERIAL
from ..description import Description
from ..own_materials import OwnMaterials, is_own, reads_object_color, reads_the_world
from .axes import y_up_matrix
from .sheets import rocks_of
from .triangles import Triangles, hull_points, used_materials

# The roles of the materials on the sheets that lie over or beyond a ground.
_SHEETS = ("dirt", "soil", "water", "foam", "bank", "ground")
# The name suffixes by which Godot's own importers add collision. Blender may add a number.
_COLLIDES = re.compile(r"-(conv)?col(only)?(\.\d+)?$", re.IGNORECASE)


class Collider(NamedTuple):
    """In the level's space: the corners of triangles, or the points of a convex hull."""

    points: np.ndarray
    is_convex: bool = False


class Solid(NamedTuple):
    """One mesh that an object shows. It is valid only until the next solid is asked for."""

    owner: Object
    # The Y-up world matrices of the owner and of the mesh.
    owner_matrix: np.ndarray
    matrix: np.ndarray
    # The evaluated object, and the mesh and materials to draw for it.
    object: Object
    mesh: Mesh
    materials: list[Material | None]
    is_instance: bool
    is_ground: bool
    is_drawn: bool
    # For a sheet over or beyond a ground, the role of its material.
    sheet: str
    # A ground has no collider here, since the engine may have its own for height maps.
    collider: Collider | None


def materials_of(obj: Object) -> list[Found[Material]]:
    return [slot.material for slot in obj.material_slots] or [None]


def world_points(
    mesh: Mesh, matrix: np.ndarray, chosen: np.ndarray | slice = slice(None)
) -> np.ndarray:
    triangles = Triangles(mesh)
    return triangles.positions(triangles.corners[chosen].ravel()) @ matrix[:3, :3].T + matrix[:3, 3]


def _prop_collider(owner: Object, mesh: Mesh, matrix: np.ndarray) -> Collider | None:
    if named := _COLLIDES.search(owner.name):
        points = world_points(mesh, matrix)
        return Collider(hull_points(points), is_convex=True) if named[1] else Collider(points)
    if role_of(owner) == "prop" and (kind := entry_of(owner).get("kind")) not in (None, "figure"):
        # Older files hold rocks and trees as plain meshes. Of a tree, the trunk collides.
        chosen = slice(None) if kind == "rock" else Triangles(mesh).slots == 0
        return Collider(world_points(mesh, matrix, chosen))
    return None


def _rocks_collider(banks: Mesh, matrix: np.ndarray) -> Collider | None:
    if not (is_rock := rocks_of(Triangles(banks))).any():
        return None
    return Collider(world_points(banks, matrix, is_rock))


def instance_key(instance: DepsgraphObjectInstance) -> tuple[Hashable, ...]:
    """A key that identifies an instance, and is the same in each evaluation of the scene."""
    obj = instance.object
    return ((instance.parent or obj).original, obj.original, *instance.persistent_id)


def flattened_meshes(
    scene: Scene, shown: set[Object], own_materials: OwnMaterials, copies_all: bool = False
) -> dict[tuple[Hashable, ...], Mesh]:
    """Copies of the meshes that have users' materials, with those made plain, by instance key.

    The meshes are collected first and baked afterwards, since a bake would invalidate the iteration
    over the instances.
    """
    places, copies = {}, {}
    for instance in depsgraph_of(scene).object_instances:
        obj, place = instance.object, instance_key(instance)
        if place[0] not in shown or obj.type != "MESH":
            continue
        own = [material and material.original for material in materials_of(obj)]
        if copies_all or any(map(is_own, own)):
            matrix, color = instance.matrix_world.copy(), tuple(obj.color)
            # Instances share a bake wherever they stand, since there may be thousands.
            is_placed = not instance.is_instance and any(map(reads_the_world, own))
            is_colored = any(map(reads_object_color, own))
            key = (obj.data.as_pointer(), *own, is_placed and place, is_colored and color)
            if key not in copies:
                copies[key] = (obj.data.copy(), own, matrix, color)
            places[place] = copies[key][0]
    for mesh, own, matrix, color in copies.values():
        for number, material in enumerate(own_materials.colored(own, color)[: len(mesh.materials)]):
            mesh.materials[number] = material
        own_materials.flatten(mesh, matrix)
    return places


def grounds_of(description: Description) -> list[Object]:
    """The grounds that render or have grass that renders. A level needs at least one."""
    grounds = [x.object for x in description.shown(GroundRecord)]
    grounds += [x.ground for x in description.shown(FieldRecord)]
    if not grounds:
        raise GreenswardError(
            f"{description.scene.name!r} has no ground to export that renders: "
            "add terrain or grass first"
        )
    return list(dict.fromkeys(grounds))


def _unclaimed(description: Description) -> list[Object]:
    claimed = {record.object for record in description.records if record.claims_object}
    return [obj for obj in description.rendered if obj not in claimed]


def markers_of(description: Description) -> list[Object]:
    """The user's empties."""
    return [obj for obj in _unclaimed(description) if obj.type == "EMPTY" and not role_of(obj)]


def structure_colliders(description: Description) -> dict[Object, Collider]:
    """What collides of each fence and wall, and of each ground's bridges.

    This adds probes, so call it in a scratch.
    """
    probes = {x.object: x.new_collider_probe() for x in description.shown(StructureRecord)}
    probes |= {x.object: x.new_collider_probe() for x in description.shown(CrossingsRecord)}
    solids = {obj: evaluated(probe) for obj, probe in probes.items()}
    return {
        obj: Collider(world_points(solid.data, y_up_matrix(solid.matrix_world)))
        for obj, solid in solids.items()
        if len(solid.data.polygons)
    }


def _furrows(description: Description) -> Iterator[Solid]:
    """The sheets of furrows, as parts of their grounds. This adds probes."""
    probes = [(x.ground, x.new_probe()) for x in description.shown(FurrowRecord)]
    for ground, probe in probes:
        if len((sheet := evaluated(probe)).data.polygons):
            yield Solid(
                owner=ground,
                owner_matrix=y_up_matrix(evaluated(ground).matrix_world),
                matrix=np.identity(4),
                object=sheet,
                mesh=sheet.data,
                materials=materials_of(sheet),
                is_instance=True,
                is_ground=False,
                is_drawn=True,
                sheet=FURROWS,
                collider=None,
            )


def is_drawn(owner: Object) -> bool:
    """False for an object whose name says that it only collides."""
    return not ((named := _COLLIDES.search(owner.name)) and named[2])


def solids_of(description: Description, unbaked: Collection[Object] = ()) -> Iterator[Solid]:
    """The materials of the `unbaked` objects stay as they are, for a writer that draws none."""
    yield from _furrows(description)
    grounds = {record.object for record in description.shown(GroundRecord)}
    built = [record.object for record in description.shown(StructureRecord)]
    soils = {record.object for record in description.shown(SoilRecord)}
    foams = {record.object for record in description.shown(FoamRecord)}
    shown = grounds.union(_unclaimed(description), built, soils, foams)
    # The instances of a hedge are plants, which are exported as a scatter's are.
    planted = {record.object for record in description.shown(ScatterRecord)}
    own_materials = OwnMaterials(description.scene, "game")
    flattened = flattened_meshes(description.scene, shown.difference(unbaked), own_materials)
    for instance in depsgraph_of(description.scene).object_instances:
        obj, owner = instance.object, (instance.parent or instance.object).original
        if owner not in shown or obj.type != "MESH" or not len(obj.data.polygons):
            continue
        if owner in planted and role_of(used_materials(obj)[0]) != STRUCTURE_MATERIAL:
            continue
        # The foam around what moves would stay behind in a game.
        if owner in foams and not instance.is_instance:
            continue
        matrix = y_up_matrix(instance.matrix_world)
        is_ground = owner in grounds and not instance.is_instance
        is_sheet = owner in soils | foams or (owner in grounds and not is_ground)
        role = role_of(used_materials(obj)[0]) if is_sheet else ""
        sheet, collider = role if role and role in _SHEETS else "", None
        if sheet == "bank":
            collider = _rocks_collider(obj.data, matrix)
        elif not (sheet or is_ground):
            collider = _prop_collider(owner, obj.data, matrix)
        flat = flattened.get(instance_key(instance))
        yield Solid(
            owner=owner,
            owner_matrix=y_up_matrix((instance.parent or obj).matrix_world),
            matrix=matrix,
            object=obj,
            mesh=flat or obj.data,
            materials=list(flat.materials) if flat else materials_of(obj),
            is_instance=instance.is_instance,
            is_ground=is_ground,
            is_drawn=is_drawn(owner),
            sheet=sheet,
            collider=collider,
        )
