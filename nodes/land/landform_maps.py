"""Coarse maps of how far each place is from the top of a landform."""

from typing import NamedTuple

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, setting_inputs
from ...formulas.basics import FLAT, TINY, mix, scaled, smoothstep, vector
from ...settings.landforms import LANDFORM
from ..basics import (
    index,
    moved,
    position,
    read,
    sample,
    store,
)
from ..lines import LINE_RADIUS, largest
from .shaping import near_outlines

# A map's vertices hold two vectors. The first has the way down, which is 0 on the top and 1 at the
# foot, then the side of a cliff in depths of its face, and then the curve's height.
SHAPE = "gs_shape"
# The second has the way to the top in cells, as X and Y, and a factor for the height.
UPHILL = "gs_uphill"
# The number of cells in the map of an outline, and the most in the map of a line.
_CELLS, _MOST_CELLS = 6_000, 30_000
_CELLS_ACROSS_A_FLANK = 14.0


class _Grid(NamedTuple):
    mesh: Socket
    cell: Socket
    columns: Socket
    rows: Socket
    corner: Socket


def _grid_around(lines: Socket, reach: Socket, finest: Value) -> _Grid:
    with framed("A grid around the lines"):
        bounds = g.BoundingBox(lines, use_radius=False).o
        sides = (bounds.max - bounds.min + reach * 2.0) * FLAT
        area = sides.x * sides.y
        cell = (area / _CELLS).sqrt().min(finest).max((area / _MOST_CELLS).sqrt()).max(TINY)
        columns, rows = (round(side / cell).min(2000) + 5 for side in (sides.x, sides.y))
        corner = (bounds.min - reach - cell * 2.0) * FLAT
        place = corner + scaled(vector(index() // rows, index() % rows), cell)
        return _Grid(moved(g.Grid(1.0, 1.0, columns, rows), place), cell, columns, rows, corner)


def _finish(tree: Builder, grid: _Grid, mesh: Socket, flank: Socket, factor: Value) -> None:
    """Add the way uphill to a map, and output it."""
    with framed("The way uphill"):
        way_down = read(SHAPE, "vector").x ** 2.0
        slopes = []
        for place, count, step in (
            (index() // grid.rows, grid.columns, grid.rows),
            (index() % grid.rows, grid.rows, 1),
        ):
            # A vertex on the map's border takes the slope of its inner neighbor.
            inner = index() + (place.max(1).min(count - 2) - place) * step
            slopes.append(way_down.point.at(inner - step) - way_down.point.at(inner + step))
        uphill = scaled(vector(*slopes), (flank / grid.cell) ** 2.0 * 0.25)
        uphill = g.BlurAttribute.vector(uphill, 24).o.value
    store(mesh, UPHILL, uphill + vector(z=factor), "vector") >> tree.outputs.geometry("Map")
    scale = vector(grid.cell, grid.cell, 1.0)
    g.CombineTransform(grid.corner, scale=scale) >> tree.outputs.matrix("From Cells")
    vector(grid.columns, grid.rows) >> tree.outputs.vector("Size")
    flank >> tree.outputs.float("Flank", description="From the top to the foot")


@geometry_group("Outline Map")
def outline_map(tree: Builder) -> None:
    """The map of a hill or a hollow."""
    lines = tree.inputs.geometry("Lines")
    own = setting_inputs(tree, [LANDFORM["falloff"], LANDFORM["sharpness"]])
    grid = _grid_around(lines, own.falloff * 1.1, 1e9)
    with framed("The blur rounds the creases that a distance has"):
        apart = near_outlines(lines=lines, position=position()).o.distance
        blurred = g.BlurAttribute.float(apart, mix(70.0, 3.0, own.sharpness.sqrt())).o.value
        mesh = store(grid.mesh, SHAPE, vector(blurred), "vector")
    apart = read(SHAPE, "vector").x
    depth = largest(mesh, -apart)
    flank = (depth + own.falloff).max(grid.cell)
    mesh = store(mesh, SHAPE, vector((apart + depth) / flank), "vector")
    _finish(tree, grid, mesh, flank, 1.0)


@geometry_group("Line Map")
def line_map(tree: Builder) -> None:
    """The map of a ridge, a valley or a cliff."""
    lines, is_cliff = tree.inputs.geometry("Lines"), tree.inputs.boolean("Is Cliff")
    names = ("width", "falloff", "roughness", "seed", "through_points", "flip")
    own = setting_inputs(tree, [LANDFORM[name] for name in names])
    flank = is_cliff.switch.float(own.width * 0.5 + own.falloff, own.width + own.falloff * 3.0)
    reach = flank * largest(lines, read(LINE_RADIUS))
    grid = _grid_around(lines, reach, flank / _CELLS_ACROSS_A_FLANK)
    with framed("The crest rises and falls, and is lower toward its ends"):
        lines = g.ResampleCurve(lines, mode="Length", length=grid.cell * 0.5).o.curve
        along, length = g.SplineParameter().o.length, g.SplineLength().o.length
        end = g.IsSplineCyclic().o.cyclic.switch.float(along.min(length - along), 1e9)
        taper = smoothstep(0.0, flank.min(length * 0.4), end, (0.7, 1.0))
        swell = g.NoiseTexture(
            w=along / flank * 0.7 + (own.seed % 997) * 3.1,
            scale=1.0,
            detail=1.0,
            noise_dimensions="1D",
        ).o.factor
        factor = taper * (1.0 + (swell - 0.5) * own.roughness * 0.5) * read(LINE_RADIUS)
        numbers = vector(read(LINE_RADIUS), factor, position().z)
        lines = store(store(lines, SHAPE, numbers, "vector"), UPHILL, g.CurveTangent(), "vector")
        points = moved(g.CurveToMesh(lines), position() * FLAT)
    with framed("The nearest point of the line"):
        captured = g.CaptureAttribute.point(grid.mesh)
        nearest = captured.items.integer(g.SampleNearest.point(points).o.index, "Nearest").output
        away = position() - sample(points, position(), nearest, "vector")
        way = (sample(points, read(UPHILL, "vector"), nearest, "vector") * FLAT).normalize()
        # The nearest point jumps where two parts of the line are equally near.
        numbers = sample(points, read(SHAPE, "vector"), nearest, "vector")
        numbers = g.BlurAttribute.vector(numbers, 4).o.value
    with framed("Past its ends, a cliff's face eases into a slope"):
        beyond = (abs(away.dot(way)) - grid.cell).max(0.0)
        side = way.cross(away).z * own.flip.switch.float(1.0, -1.0)
        side = side / (own.falloff + beyond * 0.8).max(flank * 0.002)
        fade = is_cliff.switch.float(1.0, smoothstep(0.0, flank * 0.6, beyond, (1.0, 0.0)))
    with framed("The crest is rounded over a cell, since the map cannot hold a sharper one"):
        rounded = (away.dot(away) + grid.cell * grid.cell).sqrt() - grid.cell
        way_down = (rounded / (flank * numbers.x - grid.cell).max(TINY)).min(2.0)
        blurred = g.BlurAttribute.float(way_down, 12).o.value
        way_down = mix(way_down, blurred, smoothstep(0.1, 0.5, way_down))
    mesh = store(captured.o.geometry, SHAPE, vector(way_down, side, numbers.z), "vector")
    _finish(tree, grid, mesh, flank, numbers.y * fade)
