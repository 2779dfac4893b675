"""What the sidebar is about: the ground and the field that the active object leads to."""

import numpy as np
from bpy.types import Context, Object, Scene

from ..blender.evaluation import world_corners
from ..core.found import Found
from ..core.stamps import role_of
from ..features.curves import kind_of
from ..features.drifts.handle import Drift
from ..features.field.handle import Field
from ..features.field.pooled import is_pooled
from ..features.field.regions import Place, is_region, region_of
from ..features.field.scatters import is_scatter
from ..features.finding import fields, fields_at, grounds, handle_of, scatters
from ..features.grass.handle import Grass, is_grass
from ..features.ground.handle import Ground
from ..features.ground_groups import GROUND_KEY, is_ground, is_rooted
from ..features.scatter.handle import Plants
from ..features.terrain.handle import Terrain

SELECT_MESH = "Select a mesh to use as the ground, or add a terrain"
SELECT_GRASS = "Select grass or its ground, or add grass first"
SELECT_TERRAIN = "Select a terrain, or add one"


def mesh_under(obj: Found[Object], scene: Scene) -> Found[Object]:
    """The ground of grass, a scatter, a path or a stream. Any other mesh is its own ground."""
    if is_rooted(obj):
        mesh = obj.get(GROUND_KEY)
        return mesh if mesh and mesh.users_scene else None
    if kind := kind_of(obj):
        return next(iter(kind.grounds_of(obj)), None)
    return obj if obj and obj.type == "MESH" else None


def active_mesh(context: Context) -> Found[Object]:
    """The ground of the active object.

    If a prop, a camera or nothing is active, this is the scene's only ground.
    """
    active = context.view_layer.objects.active
    if role_of(active) != "prop" and (mesh := mesh_under(active, context.scene)):
        return mesh
    lands = grounds(context.scene)
    return lands[0].object if len(lands) == 1 else None


def active_place(context: Context) -> Found[Object]:
    """The region that the active object is or belongs to, or else its ground."""
    active = context.view_layer.objects.active
    region = active and (region_of(active) or active)
    return region if is_region(region) and active_mesh(context) else active_mesh(context)


def nearest_ground(context: Context, prefers_grounds: bool = False) -> Found[Object]:
    """The active mesh, or else the scene's first ground."""
    mesh, lands = active_mesh(context), grounds(context.scene)
    return lands[0].object if lands and not (is_ground(mesh) if prefers_grounds else mesh) else mesh


def active_ground(context: Context) -> Found[Ground]:
    mesh = active_mesh(context)
    return handle_of(mesh) if is_ground(mesh) else None


def active_terrain(context: Context) -> Found[Terrain]:
    land = active_ground(context)
    return land if isinstance(land, Terrain) else None


def fields_on(mesh: Object | None, scene: Scene) -> list[Field]:
    """A ground's grass, followed by its scatters."""
    found = [*fields(scene), *scatters(scene)] if is_ground(mesh) else []
    return [field for field in found if field.object.get(GROUND_KEY) == mesh]


def active_field(context: Context) -> Found[Field]:
    """The active grass or scatter.

    If a ground or a region is active, this is the field that is being painted, or else its first.
    """
    obj, mesh = context.view_layer.objects.active, active_mesh(context)
    if is_grass(obj) or is_scatter(obj) or is_pooled(obj):
        handle = handle_of(obj)
        return handle if is_ground(mesh) and isinstance(handle, Field) else None
    found, region = fields_on(mesh, context.scene), obj if is_region(obj) else None
    found.sort(key=lambda field: region_of(field.object) != region)
    if region:
        found = fields_at(Place(mesh, region))
    elif len(found) > 1 and (group := mesh.vertex_groups.active):
        found.sort(key=lambda field: group.name not in [mask.group for mask in field.masks])
    return found[0] if found else None


def active_grass(context: Context) -> Found[Grass]:
    field = active_field(context)
    return field if isinstance(field, Grass) else None


def active_plants(context: Context) -> Plants | None:
    """The active scatter, or the active prop if it is of a kind that scatters have."""
    obj = context.view_layer.objects.active
    handle = handle_of(obj) if is_scatter(obj) or is_pooled(obj) else active_field(context)
    return handle if isinstance(handle, Plants) else None


def selected(context: Context) -> list[Object]:
    return list(context.view_layer.objects.selected)


def own_objects(context: Context) -> list[Object]:
    """The selected objects that may stand on the land, with the active one first."""
    chosen = [x for x in selected(context) if not (is_ground(x) or is_rooted(x) or kind_of(x))]
    return sorted(chosen, key=lambda obj: obj != context.view_layer.objects.active)


def ground_under(scene: Scene, obj: Object) -> Object:
    """The ground whose bounds are nearest to an object, as seen from above."""

    def apart(ground: Object) -> float:
        corners, place = world_corners(ground)[:, :2], np.array(obj.matrix_world.translation.xy)
        return float(np.linalg.norm(place - place.clip(corners.min(axis=0), corners.max(axis=0))))

    return min((land.object for land in grounds(scene)), key=apart)


def activate(context: Context, obj: Object) -> None:
    for other in selected(context):
        other.select_set(False)
    if obj in context.view_layer.objects.values():
        context.view_layer.objects.active = obj
        # A field or a drift is not selected, since outlines around its parts would hide it.
        obj.select_set(not isinstance(handle_of(obj), Field | Drift))


class OnMesh:
    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if active_mesh(context) else SELECT_MESH


class OnGrass:
    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if active_grass(context) else SELECT_GRASS

    def grass(self, context: Context) -> Found[Grass]:
        return active_grass(context)


class OnField:
    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if active_field(context) else SELECT_GRASS

    def field(self, context: Context) -> Found[Field]:
        return active_field(context)
