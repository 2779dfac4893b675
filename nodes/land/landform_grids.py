"""The modifier that marks a curve as a landform, and works out the landform's shape.

The shape is a grid of heights. It is made on the curve's object, so a ground with
many landforms works out only the one that was edited. It goes to the ground in a bundle, which is
not drawn.
"""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, mix, mix_vectors, scaled, smoothstep, vector
from ...settings.landforms import LANDFORM, OUTLINED
from ..basics import (
    call_group,
    hand_on,
    index,
    own_matrix,
    position,
    read,
    sample,
    store,
    switched,
    transformed,
)
from ..lines import marked_lines, spline_count
from .landform_maps import SHAPE, UPHILL, line_map, outline_map
from .relief import flank_profile, spurs
from .shaping import closed, level_frame

# A grid's points hold the share of the landform's height, and the world height of its curve.
SHARE, CURVE_HEIGHT = "gs_share", "gs_curve_height"
# A grid has this many cells from the top to the foot, unless it would have too many in all.
_CELLS_ACROSS_A_FLANK, _MOST_CELLS = 72.0, 60_000
# This many points of a curve tell whether it lies wholly on another landform.
_PROBES = 12


def between_cells(grid: Socket, rows: Socket, cell: Socket, name: str, kind: str) -> Socket:
    """An attribute of a grid's points, interpolated at a place that is measured in cells."""
    share, first = cell.fraction(), cell.floor().dot(vector(rows, 1.0))
    a, b, c, d = (
        sample(grid, read(name, kind), corner, kind)
        for corner in (first, first + 1.0, first + rows, first + (rows + 1.0))
    )
    blend = mix_vectors if kind == "vector" else mix
    return blend(blend(a, b, share.y), blend(c, d, share.y), share.x)


@geometry_group("Landform Grid")
def landform_grid(tree: Builder) -> None:
    """A landform's shape with its spurs and gullies, on a finer grid than its map."""
    coarse, size = tree.inputs.geometry("Map"), tree.inputs.vector("Size")
    from_cells, flank = tree.inputs.matrix("From Cells"), tree.inputs.float("Flank")
    is_cliff, is_outline = tree.inputs.boolean("Is Cliff"), tree.inputs.boolean("Is Outline")
    names = ("height", "falloff", "sharpness", "roughness", "seed")
    own = setting_inputs(tree, [LANDFORM[name] for name in names])
    with framed("The finer grid"):
        cells = flank / g.SeparateTransform(from_cells).o.scale.x
        step = (cells / _CELLS_ACROSS_A_FLANK).max((size.x * size.y / _MOST_CELLS).sqrt()).min(1.0)
        columns, rows = (((side - 1.01) / step).floor() + 1.0 for side in (size.x, size.y))
        places = scaled(vector(((index() + 0.5) / rows).floor(), index() % rows), step)
        points = g.Points(columns * rows, places).o[0]
        points = store(
            points, SHAPE, between_cells(coarse, size.y, position(), SHAPE, "vector"), "vector"
        )
        shape, uphill = (
            read(SHAPE, "vector"),
            between_cells(coarse, size.y, position(), UPHILL, "vector"),
        )
    with framed("Noise that is drawn out down the flanks"):
        place = (position() + scaled(uphill, 0.55)).transform(from_cells)
        buttress = abs(own.height).max(own.falloff * 2.0)
        spur = is_cliff.switch.float(flank * is_outline.switch.float(0.62, 0.45), buttress * 0.55)
        gully = spurs(position=place, size=spur, seed=own.seed).o.gully * own.roughness
    with framed("Blocks, which shift the ledge across a cliff's face"):
        level_place, seed = position().transform(from_cells), own.seed + 1
        block = spurs(position=level_place, size=buttress * 0.36, seed=seed).o.gully
        ledge, half = own.roughness * (block * 0.5 + 0.6), 0.5 - own.roughness * 0.36
    with framed("A cliff has two steep faces, and scree at its foot"):
        depth = buttress / own.falloff.max(buttress * 0.14) * 0.35
        side = shape.y - gully * depth * uphill.z**4.0
        lower, upper = (smoothstep(-half, half, side + x) for x in (ledge, ledge * -0.5))
        face = mix(lower, upper, gully * 0.4 + 0.5) * 0.85 + smoothstep(
            -3.0, 0.5, side, (0.0, 0.15)
        )
        cliff = face * smoothstep(0.15, 1.0, shape.x, (1.0, 0.0))
    profile = is_cliff.switch.float(flank_profile(shape.x, own.sharpness, gully), cliff)
    factor = tree.inputs.boolean("Through Points").switch.float(uphill.z, 1.0)
    points = store(points, SHARE, profile * factor, where=shape.x < 1.0)
    store(points, CURVE_HEIGHT, shape.z) >> tree.outputs.geometry("Grid")
    finer = g.CombineTransform(scale=vector(step, step, 1.0)).o.transform
    from_cells @ finer >> tree.outputs.matrix("From Cells")
    vector(columns, rows) >> tree.outputs.vector("Size")


@modifier_group("Landform")
def landform(tree: Builder) -> None:
    """Marks a curve as a landform."""
    curve = tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, LANDFORM.values())
    curve = marked_lines(tree, curve)
    kinds = {kind.title(): kind in OUTLINED for kind in LANDFORM["kind"].choices}
    kind = g.MenuSwitch.boolean(own.kind, kinds).o
    is_outline, is_cliff, is_pad = kind.output, kind["Cliff"], kind["Pad"]
    through_points = own.through_points & (kind["Ridge"] | kind["Valley"] | is_pad)
    lines = transformed(curve, own_matrix())
    lines = switched(is_outline, lines, closed(lines))
    with framed("The grid moves and turns with the curve, and so keeps its shape"):
        frame = level_frame(lines, sample(lines, position() * FLAT, 0, "vector"))
        local = transformed(lines, frame.invert())
    area = call_group(outline_map, own, lines=local)
    line = call_group(line_map, own, lines=local, is_cliff=is_cliff)
    flank = is_outline.switch.float(line.flank, area.flank)
    grid = call_group(
        landform_grid,
        own,
        map=switched(is_outline, line.map, area.map),
        size=is_outline.switch.vector(line.size, area.size),
        from_cells=is_outline.switch.matrix(line.from_cells, area.from_cells),
        flank=flank,
        is_cliff=is_cliff,
        is_outline=is_outline,
        through_points=through_points,
    )
    with framed("Hand it all on to the ground"):
        has_grid = (spline_count(lines) > 0) & ~is_pad
        hand_on(
            tree,
            curve,
            g.CombineBundle().o.bundle,
            lines=lines,
            probes=g.CurveToPoints.count(lines, _PROBES).o.points,
            has_grid=has_grid,
            grid=switched(has_grid, None, grid.grid),
            from_cells=has_grid.switch.matrix(None, frame @ grid.from_cells),
            size=has_grid.switch.vector(None, grid.size),
            flank=has_grid.switch.float(0.0, flank),
            sign=(kind["Hollow"] | kind["Valley"]).switch.float(1.0, -1.0),
            is_cliff=is_cliff,
            is_pad=is_pad,
            through_points=through_points,
            height=own.height,
            falloff=own.falloff,
            cut_angle=own.cut_angle,
            fill_angle=own.fill_angle,
        )
