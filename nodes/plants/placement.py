"""Where the plants of a scatter stand."""

import math
from types import SimpleNamespace

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket, Value
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, UP, mix, mix_vectors, scaled, seed_offset, smoothstep, vector
from ...formulas.noise import SMOOTH, noise
from ...settings.scatter import PLACE, PLANT, SCATTER, SOW, SOW_PROP
from ..basics import (
    call_group,
    chance,
    finite,
    hand_on,
    index,
    keep,
    moved,
    opened,
    own_matrix,
    point_count,
    position,
    read,
    read_or,
    sample,
    store,
    switched,
    transformed,
    without,
)
from ..field.distances import NOTHING_NEAR, distance_to, path_distance, water_distance
from ..field.footprints import all_feet, stands_of
from ..field.ground_data import ground_data
from ..field.masks import multiplied
from ..field.obstacles import Obstacles
from ..field.sprouts import VERGE, report, sprout
from ..field.stage_closures import STEPS, no_step
from ..lattice import CELLS, lattice
from ..level import TO_LEVEL, level_heading, to_level_input
from ..lines import drawn_by
from ..regions.sowing import OUTLINE, level_axes, site_inputs, sown_bounds
from ..rows.layout import with_rows
from ..surface import Ground
from .in_line import CLOSEST_PLANTS, avenue_points, row_points
from .water import water_roots

# One scatter mixes this many shapes.
VARIANTS = 6
# A root's second random number, times this, picks its shape.
PICKS = 9973.0
# Seeds that differ by this much have the same shapes.
FIRST_SHAPES = 100_000
# The pattern is this many spacings wide, and repeats at most this many times across a land.
_TILE, _MOST_TILES = 40.0, 700
# Groves cover this share of the land.
_GROVES = 0.4
# A place that was stored may be off by this many meters.
_ROUNDING = 2e-3


@geometry_group("Spaced Points")
def spaced_points(tree: Builder) -> None:
    """Flat points that keep a spacing. Raising the density adds points and moves none.

    One full pattern repeats over the land, and each copy shows a different run of its points.
    """
    low, high = tree.inputs.vector("Low"), tree.inputs.vector("High")
    density, spacing = tree.inputs.float("Density"), tree.inputs.float("Spacing")
    seed, size = tree.inputs.integer("Seed"), high - low
    with framed("The pattern, half a spacing from its edges"):
        square = g.Grid(_TILE - 1.0, _TILE - 1.0, 2, 2)
        pattern = g.DistributePointsOnFaces(
            square, distance_min=1.001, density_max=12.0, seed=seed, distribute_method="POISSON"
        ).o.points
        pattern = g.SortElements.point(pattern, sort_weight=chance(1)).o.geometry
        count = point_count(pattern)
    with framed("Its copies"):
        side = (spacing * _TILE).max(size.x.max(size.y) / _MOST_TILES)
        shift = seed_offset(seed).fraction() * FLAT
        first = (low / side + shift).floor() * FLAT
        across = (high / side + shift).floor() - first + 1.0
        columns = round(across.x)
        cell = first + vector(index() % columns, index() // columns)
        tiles = g.Points(round(across.x * across.y), cell)
    with framed("A run of points in each"):
        cell = position()
        tile = g.HashValue.integer(cell.x, g.HashValue.integer(cell.y, seed)).o.hash
        wanted = (density * side * side + g.RandomValue.float(id=tile).o.value).min(count)
        copies = g.DuplicateElements.point(tiles, amount=math.floor(wanted)).o
        number = (
            g.RandomValue.integer(0, 9999, id=tile, seed=1).o.value + copies.duplicate_index
        ) % count
        points = g.SetID(copies.geometry, id=g.HashValue.integer(number, tile))
        within = scaled(sample(pattern, position(), number, "vector"), 1.0 / _TILE)
    moved(points, scaled(cell - shift + (0.5, 0.5, 0.0) + within, side)) >> tree.outputs.geometry(
        "Points"
    )


def _field_of(
    tree: Builder, source: Outputs, seed: Socket, is_sown: bool, **items: Value
) -> Socket:
    """The bundle that masks and layers expect. `source` is the ground's Object Info."""
    mesh = finite(g.SeparateComponents(source.geometry).o.mesh)
    if is_sown:
        mesh, outline = site_inputs(tree, mesh, source.transform)
        items[OUTLINE] = outline.bundle
    items |= {
        # Props are many, and share one ray tree for less than it costs each to check the grid.
        CELLS: lattice(mesh=mesh, matrix=source.transform).o.cells if is_sown else vector(),
        "ground": mesh,
        "ground_matrix": source.transform,
        TO_LEVEL: to_level_input(tree, source.transform),
        "dropped": g.Boolean(boolean=True).o[0],
        "seed": seed,
        STEPS: no_step().o.step,
    }
    return g.CombineBundle(items).o.bundle


@geometry_group("Random Points")
def random_points(tree: Builder) -> None:
    """Spaced points over a field's bounds, gathered into groves. They lie flat, in world space."""
    field, axes = tree.inputs.bundle("Field"), tree.inputs.matrix("Axes")
    needed = ("density", "spacing", "clustering", "grove_size", "seed", "plant_limit")
    own, bounds = setting_inputs(tree, [SCATTER[x] for x in needed]), sown_bounds(field, axes)
    with framed("Within the limit"):
        size = bounds.max - bounds.min
        wanted = own.density / mix(1.0, _GROVES, own.clustering)
        most = own.plant_limit / (size.x * size.y).max(1e-6)
        is_thinned = wanted.min(0.6 / (own.spacing * own.spacing).max(1e-9)) > most
    roots = spaced_points(
        low=bounds.min,
        high=bounds.max,
        density=wanted.min(most),
        spacing=own.spacing,
        seed=own.seed,
    ).o.points
    with framed("Groves"):
        inside = noise(position(), SMOOTH, own.grove_size, seed_offset(own.seed))
        roots = multiplied(
            roots, names.RANK, mix(1.0, smoothstep(-0.01, 0.09, inside), own.clustering)
        )
        stature = smoothstep(0.0, 0.2, inside, to=(0.55, 1.05))
        roots = multiplied(roots, names.HEIGHT, mix(1.0, stature, own.clustering))
        roots = keep(roots, chance(2) < read(names.RANK))
    transformed(roots, axes) >> tree.outputs.geometry("Points")
    is_thinned >> tree.outputs.boolean("Is Thinned")


@modifier_group("Sow Scatter")
def sow_scatter(tree: Builder) -> None:
    """Drops roots onto the ground: at random, in rows, or along a curve."""
    picked = tree.inputs.geometry("Geometry", description="The places that picked plants left")
    own = setting_inputs(tree, SCATTER.values(), SOW)
    shift = tree.inputs.integer("Seed Shift", description="Keeps it off another scatter's places")
    seed = own.seed + shift
    source, is_aquatic = (
        g.ObjectInfo(tree.inputs.object("Ground")).o,
        own.floats | (own.wading > 0.0),
    )
    # An empty input has no scale. A curve that has no line for a moment is still an avenue's.
    is_avenue = g.ObjectInfo(own.along).o.scale.length() > 0.0
    field = _field_of(
        tree,
        source,
        seed,
        is_sown=True,
        uv_map=own.uv_map,
        follows_layers=own.follow_layers & ~(own.floats | is_avenue),
        is_aquatic=is_aquatic,
        count=g.Integer(integer=VARIANTS).o[0],
    )
    ground = Ground.of(field)
    with framed("At random, in rows or in an avenue"):
        step, has_rows = own.spacing.max(CLOSEST_PLANTS), (own.rows > 0.0) & ~is_avenue
        field, axes = with_rows(field, own, has_rows, step), level_axes(ground.matrix)
        sown = call_group(random_points, own, field=field, axes=axes, seed=seed)
        roots, is_thinned, in_line = sown.points, sown.is_thinned, {"spacing": step, "seed": seed}
        for is_chosen, sown in (
            (has_rows, call_group(row_points, own, field=field, **in_line)),
            (is_avenue, call_group(avenue_points, own, lines=drawn_by(own.along), **in_line)),
        ):
            roots = switched(is_chosen, roots, sown.points)
            is_thinned = is_chosen.switch.boolean(is_thinned, sown.is_thinned)
    with framed("No other plant is as near to a picked one's place as half the spacing"):
        # Plants at random move with their ground, and plants in line with its level.
        level = level_axes(field.get.matrix(TO_LEVEL).invert())
        to_sown = (has_rows | is_avenue).switch.matrix(axes, level).invert()
        reach = has_rows.switch.float(own.spacing, own.spacing.min(own.rows)) * 0.49
        reach = (is_avenue & (own.offset > 0.0)).switch.float(reach, reach.min(own.offset))
        gap = g.GeometryProximity(
            picked, sample_position=position().transform(to_sown), target_element="POINTS"
        ).o
        others = keep(roots, gap.distance > reach.max(_ROUNDING))
        roots = switched(point_count(picked, "MESH") > 0, roots, others)
    with framed("Onto the ground"):
        sky = vector(z=sown_bounds(field).max.z + 1.0)
        roots = keep(*ground.landed(roots, position() + sky))
        roots = keep(roots, index() < own.plant_limit)
        roots = ground_data(roots=roots, field=field, keep_wet=is_aquatic).o.roots
    with framed("In the water"):
        sheets = g.SeparateComponents(source.geometry).o.instances
        wet = call_group(water_roots, own, roots=roots, field=field, sheets=sheets).roots
        roots = switched(is_aquatic, roots, wet)
    first_shape = seed % FIRST_SHAPES * VARIANTS
    hand_on(tree, roots, field, is_thinned=is_thinned, first_shape=first_shape, to_sown=to_sown)


@modifier_group("Place Plants")
def place_plants(tree: Builder) -> None:
    """Keeps roots off paths, water, obstacles and other plants, and turns and sizes each."""
    roots, field = opened(tree)
    own = setting_inputs(tree, SCATTER.values(), PLACE)
    with tree.inputs.panel("Data", default_closed=True):
        paths = tree.inputs.collection("Paths")
        others = tree.inputs.collection("Stands", description="The scatters that come first")
        height = tree.inputs.float("Plant Height", description="Of a plant of mean size")
    with framed("Those that grow"):
        size = (1.0 + (chance(3) + chance(4) - 1.0) * own.size_variation).max(0.05)
        roots = Obstacles.of(own, height).cleared(roots, height * size)
        roots = sprout(roots=roots).o.tufts
    with framed("Clearance"):
        shore = water_distance(field=field).o.distance
        shore = field.get.boolean("is_aquatic").switch.float(shore, NOTHING_NEAR)
        room = path_distance(paths=paths).o.distance.min(shore)
        # An avenue may stand nearer to its own path than its clearance, but never on it.
        has_room = room > own.clearance.min((read_or(VERGE, NOTHING_NEAR) * 0.8).max(0.0))
        is_apart = distance_to(all_feet(stands_of(others))) - 1e-4 > own.clearance
        roots = without(keep(roots, has_room & is_apart), VERGE)
    with framed("Turn and size"):
        size = size * read_or(names.HEIGHT, 1.0)
        girth = size * (1.0 + (chance(5) - 0.5) * own.size_variation * 0.7)
        up = mix_vectors(UP, read(names.NORMAL, "vector"), own.alignment)
        tilt = g.AlignRotationToVector(vector=up, axis="Z")
        turn = g.RotateRotation(vector(z=chance(8) * math.tau + level_heading(field)), tilt)
        placement = g.CombineTransform(position(), turn, vector(girth, girth, size))
        roots = store(roots, names.PLACEMENT, placement, "matrix")
        roots = store(roots, names.TUFT, vector(chance(6), chance(9)), "vector")
        sown_at = position().transform(field.get.matrix("to_sown")) * FLAT
        roots = store(roots, names.SOWN_AT, sown_at, "vector")
    report(point_count(roots), field.get.boolean("is_thinned"), noun="plants")
    hand_on(tree, without(without(roots, names.HEIGHT), names.RANK), field)


def prop_random(own: SimpleNamespace) -> Socket:
    return (own.random >= 0.0).switch.float(g.RandomValue.float(id=own.seed).o.value, own.random)


@modifier_group("Sow Prop")
def sow_prop(tree: Builder) -> None:
    """One root, where this object is."""
    tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, PLANT.values(), SOW_PROP)
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    field = _field_of(
        tree, source, own.seed, is_sown=False, first_shape=own.seed, count=g.Integer(integer=1).o[0]
    )
    placement = g.CombineTransform(vector(z=own.lift)).o.transform @ own_matrix()
    root = g.Points(1, g.SeparateTransform(placement).o.translation, 0.0)
    root = store(root, names.PLACEMENT, placement, "matrix")
    hand_on(tree, store(root, names.TUFT, vector(prop_random(own)), "vector"), field)
