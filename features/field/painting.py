"""Vertex groups that the density or the height of a field follows."""

from typing import NamedTuple

from bpy.types import Object, VertexGroup

from ...blender.actions import action
from ...blender.subdivision import is_coarse, subdivide
from ...blender.transactions import on_undo
from ...core.errors import GreenswardError
from ..terrain.handle import Terrain
from ..terrain.land import terrain_modifier
from .handle import Field


class PaintBlocker(NamedTuple):
    cause: str
    fix: str


def paint_blocker(ground: Object) -> PaintBlocker | None:
    """Why a ground cannot be painted, if it is for a reason that `make_paintable` can fix."""
    if terrain_modifier(ground):
        return PaintBlocker("A live terrain has no vertices to paint on", "Convert to Mesh")
    if is_coarse(ground):
        return PaintBlocker("This ground has too few faces to paint on", "Subdivide")
    return None


def _check_editable(ground: Object) -> None:
    if not ground.data.is_editable:
        raise GreenswardError(f"The mesh of {ground.name!r} is linked: make it local to paint it")


@action()
def make_paintable(ground: Object) -> None:
    _check_editable(ground)
    if terrain_modifier(ground):
        Terrain(ground).convert_to_mesh()
    if is_coarse(ground):
        subdivide(ground)


@action()
def painted_group(grass: Field, target: str) -> VertexGroup:
    """The vertex group that masks a field's "density" or "height".

    A new group has full weight everywhere, so it changes nothing until it is painted.
    """
    ground = grass.ground.object
    _check_editable(ground)
    if found := paint_blocker(ground):
        raise GreenswardError(f"{found.cause}: {found.fix.lower()} first, or give prepare=True")
    if not ground.data.polygons:
        raise GreenswardError(f"{ground.name!r} gets its faces from modifiers: apply them to paint")
    masks = [m for m in grass.masks if (m.source, m.target) == ("vertex_group", target)]
    for mask in masks:
        if mask.group in ground.vertex_groups:
            return ground.vertex_groups[mask.group]
    group = ground.vertex_groups.new(name=f"{grass.object.name} {target.title()}")
    on_undo(ground.vertex_groups.remove, group)
    group.add(range(len(ground.data.vertices)), 1.0, "REPLACE")
    # A mask that names no group, or whose group was deleted, is reused.
    idle = [mask for mask in masks if mask.group not in ground.data.attributes]
    if idle:
        idle[0].group = group.name
    else:
        grass.add_mask("vertex_group", target=target, group=group.name)
    return group
