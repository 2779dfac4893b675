"""What landforms, pads, roads and ponds share: distances to a curve, and cut and fill slopes."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value, Zone
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, TINY, vector
from ..basics import moved, position, read, ribbon, store

# This attribute of a ground is 1 inside its pads.
ON_PAD = "gs_on_pad"
_VALUE = "gs_value"


class Curves:
    """The curves of a list, whose modifiers hand on bundles."""

    def __init__(self, collection: Socket) -> None:
        self._objects = g.CollectionChildren(collection).o.objects

    def each(self) -> tuple[Zone, Socket]:
        """A new loop over the curves in the order of their names, and one curve's bundle in it."""
        zone = g.RepeatZone(self._objects.list_length())
        drawn = g.ObjectInfo(self._objects.get(zone.iteration)).o.geometry
        return zone, g.GetGeometryBundle(drawn).o.bundle


def level_frame(lines: Socket, origin: Socket) -> Socket:
    """An upright frame at a place, whose X axis points toward the middle of some lines."""
    way = g.AttributeStatistic.point.vector(lines, attribute=position()).o.mean - origin
    return g.CombineTransform(origin, vector(z=way.y.atan2(way.x))).o.transform


def closed(curves: Socket) -> Socket:
    return g.SetSplineCyclic(curves, cyclic=True).o.curve


def smooth_min(a: Value, b: Value, rounding: Value) -> Socket:
    """The smaller value. It is exact where the two differ by more than `rounding`."""
    return g.Math.smooth_minimum(a, b, rounding).o.value


def smooth_max(a: Value, b: Value, rounding: Value) -> Socket:
    return g.Math.smooth_maximum(a, b, rounding).o.value


def distance_to_bounds(geometry: Socket, place: Socket) -> Socket:
    """The level distance to a geometry's bounds. It is a quick test of which vertices are near."""
    bounds = g.BoundingBox(geometry, use_radius=False).o
    return ((place - place.max(bounds.min).min(bounds.max)) * FLAT).length()


@geometry_group("Near Lines")
def near_lines(tree: Builder) -> None:
    """The nearest point of some curves as seen from above, and a value of the curves there."""
    curves = store(tree.inputs.geometry("Lines"), _VALUE, tree.inputs.float("Value"))
    place = tree.inputs.vector("Position") * FLAT
    lines = ribbon(g.CurveToMesh(moved(curves, position() * FLAT)))
    both = position() * FLAT + vector(z=read(_VALUE))
    nearest = g.SampleNearestSurface.vector(lines, both, sample_position=place).o.value
    place.distance(nearest * FLAT) >> tree.outputs.float("Distance")
    nearest * FLAT >> tree.outputs.vector("Nearest")
    nearest.z >> tree.outputs.float("Value")


@geometry_group("Near Outlines")
def near_outlines(tree: Builder) -> None:
    """As Near Lines, for curves that count as closed. The distance is negative inside them."""
    curves, value = closed(tree.inputs.geometry("Lines")), tree.inputs.float("Value")
    place = tree.inputs.vector("Position") * FLAT
    near = near_lines(lines=curves, value=value, position=place).o
    area = g.FillCurve(moved(curves, position() * FLAT)).o.mesh
    is_inside = g.Raycast.float(area, source_position=place + (0, 0, 1), ray_length=2.0).o.is_hit
    is_inside.switch.float(near.distance, -near.distance) >> tree.outputs.float("Distance")
    near.nearest >> tree.outputs.vector("Nearest")
    near.value >> tree.outputs.float("Value")


@geometry_group("Cut And Fill")
def cut_and_fill(tree: Builder) -> None:
    """The land's height beside a level surface, with slopes as long as they need to be."""
    height, level = tree.inputs.float("Height"), tree.inputs.float("Level")
    distance = tree.inputs.float("Distance", description="From the surface's edge").max(0.0)
    shoulder = tree.inputs.float("Shoulder", description="Width of the rounded edges")
    cut, fill = (tree.inputs.float(name, subtype="ANGLE").tan() for name in ("Cut", "Fill"))
    with framed("The slope starts level, and has its full angle past the shoulder"):
        rounded = distance.min(shoulder)
        run = distance - rounded + rounded * rounded / (shoulder * 2.0).max(TINY)
        rise = height - level
        most = run * (rise > 0.0).switch.float(fill, cut)
    with framed("The slope melts into the land at its far end"):
        kept = smooth_min(abs(rise), most, most.min(shoulder)).max(0.0)
    height + (kept - abs(rise)) * rise.sign() >> tree.outputs.float("Height")
