"""Vertex groups that the density or the height of a field follows."""

from typing import Any, NamedTuple

from ..core.errors import GreenswardError
from ..nodes.terrain import terrain as terrain_group
from .grass import Grass
from .modifiers import modifier_of
from .subdivision import is_coarse, subdivide
from .terrain import Terrain


class Hindrance(NamedTuple):
    cause: str
    fix: str


def hindrance(ground: Any) -> Hindrance | None:
    """What keeps a ground from being painted, that `make_paintable` can mend."""
    if modifier_of(ground, terrain_group.role):
        return Hindrance("A live terrain has no vertices to paint on", "Convert to Mesh")
    if is_coarse(ground):
        return Hindrance("This ground has too few faces to paint on", "Subdivide")
    return None


def _check_editable(ground: Any) -> None:
    if not ground.data.is_editable:
        raise GreenswardError(f"The mesh of {ground.name!r} is linked: make it local to paint it")


def make_paintable(ground: Any) -> None:
    _check_editable(ground)
    if modifier_of(ground, terrain_group.role):
        Terrain(ground).convert_to_mesh()
    if is_coarse(ground):
        subdivide(ground)


def painted_group(grass: Grass, target: str) -> Any:
    """The vertex group that masks a field's "density" or "height". A new one changes nothing."""
    ground = grass.ground.object
    _check_editable(ground)
    if found := hindrance(ground):
        raise GreenswardError(f"{found.cause}: {found.fix.lower()} first, or give prepare=True")
    if not ground.data.polygons:
        raise GreenswardError(f"{ground.name!r} gets its faces from modifiers: apply them to paint")
    masks = [m for m in grass.masks if (m.source, m.target) == ("vertex_group", target)]
    for mask in masks:
        if mask.group in ground.vertex_groups:
            return ground.vertex_groups[mask.group]
    group = ground.vertex_groups.new(name=f"{grass.object.name} {target.title()}")
    group.add(range(len(ground.data.vertices)), 1.0, "REPLACE")
    # A mask that is blank, or whose group was deleted, is put back to use.
    idle = [mask for mask in masks if mask.group not in ground.data.attributes]
    if idle:
        idle[0].group = group.name
    else:
        grass.add_mask("vertex_group", target=target, group=group.name)
    return group
