"""Levels a ground inside the outlines of its pads."""

from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import (
    joined,
    members,
    own_matrix,
    point_count,
    position,
    read,
    realized,
    store,
    switched,
    without,
)
from .shaping import ON_PAD, Curves, cut_and_fill, distance_to_bounds, near_outlines
from .stages import Stage, land_modifier

_WEIGHT = "gs_weight"
# While the pads are made, a vertex holds its change of height, and whether it is inside a pad.
_STATE = "gs_pad_state"


@geometry_group("Mean Height")
def mean_height(tree: Builder) -> None:
    """The mean world height of a ground and its neighbors inside an outline."""
    mesh, others = tree.inputs.geometry("Mesh"), tree.inputs.geometry("Neighbors")
    lines, to_world = tree.inputs.geometry("Lines"), tree.inputs.matrix("To World")
    bounds = g.BoundingBox(lines, use_radius=False).o
    margin = ((bounds.max - bounds.min) * FLAT).length() * 0.25
    near = [
        g.MeshToPoints(part, distance_to_bounds(lines, place) < margin, place).o.points
        for part, place in ((mesh, position().transform(to_world)), (others, position()))
    ]
    with framed("Vertices beside the outline count only if there are none inside it"):
        is_inside = near_outlines(lines=lines, position=position()).o.distance < 0.0
        points = store(joined(*near), _WEIGHT, is_inside.switch.float(1e-6, 1.0))
        weighted = scaled(vector(position().z, 1.0), read(_WEIGHT))
        means = g.AttributeStatistic.point.vector(points, attribute=weighted).o.mean
    means.x / means.y >> tree.outputs.float("Height")
    (point_count(points) > 0) >> tree.outputs.boolean("Is On Land")


@land_modifier("Pads", Stage.PADS)
def pads(tree: Builder) -> None:
    """Levels the pads, with cut and fill slopes around them."""
    parts = g.SeparateComponents(tree.inputs.geometry("Geometry")).o
    forms = Curves(tree.inputs.collection("Landforms"))
    others, to_world = realized(members(tree.inputs.collection("Neighbors"))), own_matrix()
    zone, form = forms.each()
    land, lines = zone.items.geometry(parts.mesh, "Land"), form.get.geometry("lines")
    mean = mean_height(mesh=parts.mesh, neighbors=others, lines=lines, to_world=to_world).o
    drawn = g.AttributeStatistic.point.float(lines, attribute=position().z).o.mean
    level = mean.height + form.get.float("height")
    level = form.get.boolean("through_points").switch.float(level, drawn)
    shoulder = form.get.float("falloff")
    cut, fill = form.get.float("cut_angle"), form.get.float("fill_angle")
    world, state = position().transform(to_world), read(_STATE, "vector")
    with framed("Only vertices that a slope could reach are measured"):
        before = world.z + state.x
        reach = abs(before - level).mul_add(1.0 / cut.min(fill).tan(), shoulder * 2.5)
        is_near = distance_to_bounds(lines, world) <= reach
        apart = near_outlines(lines=lines, position=world).o.distance
    with framed("A slope leaves the pads before it level"):
        height = cut_and_fill(
            height=before, level=level, distance=apart, shoulder=shoulder, cut=cut, fill=fill
        ).o.height
        is_inside = apart <= 0.0
        changed = (is_inside | (state.y == 0.0)).switch.vector(
            state, vector(height - world.z, is_inside)
        )
        leveled = store(land.current, _STATE, changed, "vector", where=is_near)
    is_used = form.get.boolean("is_pad").switch.boolean(False, mean.is_on_land)
    switched(is_used, land.current, leveled) >> land.next
    up = vector(z=1.0).transform_direction(to_world.invert())
    leveled = store(g.SetPosition(land.result, offset=scaled(up, state.x)), ON_PAD, state.y)
    joined(without(leveled, _STATE), parts.instances) >> tree.outputs.geometry("Geometry")
