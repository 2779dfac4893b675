"""Contour lines, and a map of rows that follow them at an even distance.

True contours crowd on steep land and spread on gentle land. So, as a farmer does, one contour is
taken as the key line, and all other rows keep their distance from it.
"""

import math

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, mix_vectors, vector
from ..basics import index, keep, moved, position, read, sample, store, transformed
from ..field.distances import distance_to
from ..lattice import Triangle
from ..surface import Ground, land_bounds

# The cells along each side of the map of rows, and of the wider map on which the key line is found.
MAP_CELLS, _LAND_CELLS = 128, 64
# Those maps are this many times as wide as the field. Blurring bends a map at its rim, and rows
# would curl around the key line's ends.
_MAP_WIDTH, _LAND_WIDTH = 1.1, 2.0
_LAND_BLUR, _MAP_BLUR = 30, 12
# The field's middle lies this share of its size inside each border.
_KEY_INSET = 0.2
# The land is tilted by this much, so that rows run straight where it is level.
_TILT = 1e-3
_CORNERS, _LEVEL = ("gs_low", "gs_middle", "gs_high"), "gs_contour"


@geometry_group("Contour Lines")
def contour_lines(tree: Builder) -> None:
    """The curves along which a mesh has a whole number for its height."""
    mesh = g.Triangulate(tree.inputs.geometry("Mesh"), quad_method="Fixed").o.mesh
    with framed("Each triangle's corners, from the lowest up"):
        for rank, name in enumerate(_CORNERS):
            corner = g.CornersOfFace(weights=position().z, sort_index=rank).o.corner_index
            mesh = store(mesh, name, position().corner.at(corner), "vector", "face")
        low, middle, high = (read(name, "vector") for name in _CORNERS)
    with framed("Two points for each level that it crosses"):
        crossed = math.floor(high.z) - math.floor(low.z)
        copies = g.DuplicateElements.point(g.MeshToPoints(mesh, mode="FACES"), amount=crossed * 2).o
        points = store(copies.geometry, _LEVEL, low.z.floor() + copies.duplicate_index // 2 + 1.0)
        level = read(_LEVEL)

    def crossing(start: Socket, end: Socket) -> Socket:
        return mix_vectors(start, end, (level - start.z) / (end.z - start.z))

    with framed("One on the longest rise, and one on another edge"):
        other = (level > middle.z).switch.vector(crossing(low, middle), crossing(middle, high))
        points = moved(points, (index() % 2 == 0).switch.vector(other, crossing(low, high)))
    pieces = g.CurveToMesh(g.PointsToCurves(points, index() // 2))
    g.MeshToCurve(g.MergeByDistance(pieces, distance=1e-4)) >> tree.outputs.geometry("Curves")


def _grid(low: Socket, high: Socket, width: float, cells: int) -> Socket:
    size = high - low
    side = size.x.max(size.y).max(1e-3) * width
    grid = g.Grid(side, side, cells + 1, cells + 1).o.mesh
    return moved(grid, position() + (low + high) * (0.5, 0.5, 0.0))


def raised(grid: Socket, height: Value) -> Socket:
    return moved(grid, position() * FLAT + vector(z=height))


def height_of(grid: Socket, place: Socket, cells: int) -> Socket:
    return Triangle.under(grid, vector(cells, cells), place).mixed(position(), "vector").z


@geometry_group("Contour Map")
def contour_map(tree: Builder) -> None:
    """A grid along some level axes, whose height is the signed distance from the key line."""
    ground, axes = Ground.of(tree.inputs.bundle("Field")), tree.inputs.matrix("Axes")
    low, high = tree.inputs.vector("Low"), tree.inputs.vector("High")
    grid = _grid(low, high, _LAND_WIDTH, _LAND_CELLS)
    with framed("The land's heights, carried on past its edge"):
        sky = position().transform(axes) + vector(z=land_bounds(ground).max.z + 1.0)
        hits = transformed(keep(*ground.landed(g.MeshToPoints(grid).o.points, sky)), axes.invert())
        nearest = g.SampleNearest(raised(hits, 0.0)).o.index
        height = sample(hits, position().z, nearest) - sample(hits, position().z, 0)
        land = raised(grid, g.BlurAttribute.float(height, _LAND_BLUR).o.value)
    with framed("The key line halves the field's middle, since the land's edge bends it"):
        height, inset = position().z + position().y * _TILT, (high - low) * _KEY_INSET
        inner = position().max(low + inset).min(high - inset)
        is_inside = ((position() - inner) * FLAT).length() < 1e-3
        middle = g.AttributeStatistic.point.float(land, is_inside, height).o.median
        span = g.AttributeStatistic.point.float(land, attribute=height).o.range
        land = raised(land, (height - middle) / span * 0.9 + 1e-6)
        key_line = g.CurveToMesh(contour_lines(mesh=land))
    with framed("Distances, blurred so that rows turn in curves"):
        side = height_of(land, position(), _LAND_CELLS).sign()
        distance = g.BlurAttribute.float(distance_to(key_line, "EDGES") * side, _MAP_BLUR).o.value
    raised(_grid(low, high, _MAP_WIDTH, MAP_CELLS), distance) >> tree.outputs.geometry("Map")
