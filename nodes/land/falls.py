"""Finds the waterfalls on a sheet of water, and marks the way to their feet and their lips."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import smoothstep, vector
from ..basics import keep, moved, position, read, sample, store, switched, transformed
from ..lines import has_faces

# Water falls where its normal's Z is below this, and it drops at least this many meters.
_STEEP, _LEAST_DROP = 0.93, 0.3
# Heights count this many times as much as level distances, so that the pool above a fall is far
# from the fall's foot.
_STRETCH = (1.0, 1.0, 2.5)
_LIP_REACH = 1.5
_DROP, _RISE = "gs_fall_drop", "gs_fall_rise"


@geometry_group("Mark Falls")
def mark_falls(tree: Builder) -> None:
    """Stores `FALL` on a sheet that has waterfalls."""
    sheet, to_world = tree.inputs.geometry("Sheet"), tree.inputs.matrix("Matrix")
    is_running = (read(names.CURRENT, "vector").z > 0.05) & (read(names.CHANNEL, "vector").x > 0.0)
    with framed("Each patch of steep faces is one fall"):
        running = transformed(keep(sheet, is_running, "face"), to_world)
        falls = keep(running, g.Normal().o.true_normal.z.abs() < _STEEP, "face")
        fall, height = g.MeshIsland().o.island_index, position().z
        falls = store(falls, _DROP, height.point.max(fall) - height.point.min(fall))
        falls = store(falls, _RISE, height - height.point.min(fall))
        falls = moved(keep(falls, read(_DROP) > _LEAST_DROP), position() * _STRETCH)
    place, end = position().transform(to_world) * _STRETCH, read(_DROP).min(2.0) * 0.16

    def nearest(is_end: Socket) -> tuple[Socket, Socket]:
        """The distance to the nearest of some points of the falls, and that fall's drop."""
        points = g.MeshToPoints(falls, is_end).o.points
        number = g.SampleNearest(points, place).o.index
        gap = sample(points, position(), number, "vector").distance(place)
        return gap, sample(points, read(_DROP), number)

    with framed("A higher fall churns more of its pool"):
        to_foot, drop = nearest(read(_RISE) < end)
        to_lip, _ = nearest(read(_RISE) > read(_DROP) - end)
        foot = 1.0 - to_foot / (drop * 1.6 + 1.2).min(7.0)
        steep = smoothstep(0.985, 0.9, g.Normal().o.normal.z.abs())
        marks = vector(foot.max(0.0), (1.0 - to_lip / _LIP_REACH).max(0.0), steep)
    marked = store(
        sheet, names.FALL, marks, "vector", where=read(names.CHANNEL, "vector").x > -900.0
    )
    switched(has_faces(falls), sheet, marked) >> tree.outputs.geometry("Sheet")
