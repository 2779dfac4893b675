"""What the sidebar is about: the ground and the field that the active object leads to."""

from typing import Any

from ..core.stamps import role_of
from ..features.finding import fields, grounds, handle_of
from ..features.grass.handle import GROUND_KEY, Grass, is_grass
from ..features.ground.groups import is_ground
from ..features.ground.handle import Ground
from ..features.paths.handle import is_path, paths_of
from ..features.terrain.handle import Terrain

SELECT_MESH = "Select a mesh to use as the ground, or add a terrain"
SELECT_GRASS = "Select grass or its ground, or add grass first"
SELECT_TERRAIN = "Select a terrain, or add one"


def mesh_under(obj: Any, scene: Any) -> Any:
    """The ground of grass or a path. Any other mesh is its own."""
    if role_of(obj) == "grass":
        mesh = obj.get(GROUND_KEY)
        return mesh if mesh and mesh.users_scene else None
    if is_path(obj):
        owners = (land.object for land in grounds(scene))
        return next((o for o in owners if obj in [path.object for path in paths_of(o)]), None)
    return obj if obj and obj.type == "MESH" else None


def active_mesh(context: Any) -> Any:
    return mesh_under(context.view_layer.objects.active, context.scene)


def active_ground(context: Any) -> Ground | None:
    mesh = active_mesh(context)
    return handle_of(mesh) if is_ground(mesh) else None


def active_terrain(context: Any) -> Terrain | None:
    land = active_ground(context)
    return land if isinstance(land, Terrain) else None


def fields_on(mesh: Any, scene: Any) -> list[Grass]:
    if not is_ground(mesh):
        return []
    return [grass for grass in fields(scene) if grass.object.get(GROUND_KEY) == mesh]


def active_grass(context: Any) -> Grass | None:
    """The active field. Of an active ground's fields, the one being painted, or else the first."""
    obj, mesh = context.view_layer.objects.active, active_mesh(context)
    if is_grass(obj):
        return Grass(obj) if is_ground(mesh) else None
    found = fields_on(mesh, context.scene)
    if len(found) > 1 and (group := mesh.vertex_groups.active):
        found.sort(key=lambda grass: group.name not in [mask.group for mask in grass.masks])
    return found[0] if found else None


def selected(context: Any) -> list[Any]:
    return list(context.view_layer.objects.selected)


def activate(context: Any, obj: Any) -> None:
    for other in selected(context):
        other.select_set(False)
    if obj in context.view_layer.objects.values():
        context.view_layer.objects.active = obj
        # An outline around every tuft would hide the grass.
        obj.select_set(not is_grass(obj))


class OnMesh:
    @classmethod
    def needs(cls, context: Any) -> str | None:
        return None if active_mesh(context) else SELECT_MESH


class OnGrass:
    @classmethod
    def needs(cls, context: Any) -> str | None:
        return None if active_grass(context) else SELECT_GRASS

    def grass(self, context: Any) -> Any:
        return active_grass(context)
