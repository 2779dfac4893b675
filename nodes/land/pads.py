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

_WEIGHT, _APART = "gs_weight", "gs_apart"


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


@land_modifier("Pads", Stage.PADS_AND_ROADS)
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
    world = position().transform(to_world)
    with framed("Only vertices that a slope could reach are measured"):
        reach = abs(world.z - level) / cut.min(fill).tan() + shoulder * 2.5
        is_near = distance_to_bounds(lines, world) <= reach
        apart = near_outlines(lines=lines, position=world).o.distance
        measured = store(store(land.current, _APART, 1e9), _APART, apart, where=is_near)
    with framed("A slope leaves the pads before it level"):
        apart = read(_APART)
        height = cut_and_fill(
            height=world.z, level=level, distance=apart, shoulder=shoulder, cut=cut, fill=fill
        ).o.height
        is_free = (apart <= 0.0) | ((apart < 1e9) & (read(ON_PAD) == 0.0))
        offset = vector(z=height - world.z).transform_direction(to_world.invert())
        leveled = g.SetPosition(measured, is_free, offset=offset).o.geometry
        leveled = store(leveled, ON_PAD, 1.0, where=apart <= 0.0)
    is_used = form.get.boolean("is_pad").switch.boolean(False, mean.is_on_land)
    switched(is_used, land.current, leveled) >> land.next
    joined(without(land.result, _APART), parts.instances) >> tree.outputs.geometry("Geometry")
