"""The first stage of a field: roots on the ground."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import UP, scaled
from ...settings.grass import GRASS, SCATTER
from ..basics import (
    call_group,
    chance,
    finite,
    grass_inputs,
    hand_on,
    has,
    index,
    keep,
    moved,
    position,
    read,
    store,
    switched,
)
from ..field.ground_data import ground_data, mapping_inputs
from ..field.stage_closures import STEPS, Step, applied
from ..lattice import CELLS, lattice
from ..level import TO_LEVEL, to_level_input
from ..regions.sowing import OUTLINE, region_roots, site_inputs
from ..rows.layout import IS_SURVEY, roots_in_rows, with_rows
from ..surface import Ground, area_matrix, shading_normal

# Larger tiles mean fewer tiles to pick from and draw, while smaller tiles mean less to update
# around a character.
_TUFTS_IN_A_TILE = 2000
# A face counts as pointing down if the Z of its normal is below this.
_DOWNWARD = -0.1
REST = "rest_position"
_HANDED_ON = ("uv_map", "endless", "detail_distance", "reach", "density", "seed")


@geometry_group("Area Growth")
def area_growth(tree: Builder) -> None:
    """The ratio of a face's area in world space to its area in local space."""
    matrix = tree.inputs.matrix("Area Matrix")
    here, after, before = (
        position().corner.at(g.OffsetCornerInFace(index(), step).o.corner_index)
        for step in (0, 1, -1)
    )
    # Under an uneven scale, the triangles of a bent face grow differently from the whole face.
    wedge = (after - here).cross(before - here)
    grown, own = (x.length().corner.evaluate() for x in (wedge.transform_direction(matrix), wedge))
    stretch = g.MatrixSVD(matrix).o.s
    is_uneven = stretch.z < stretch.x * 0.999
    is_uneven.switch.float(stretch.x, (grown / own).face.evaluate()) >> tree.outputs.float("Growth")


@geometry_group("Whole Field")
def whole_field(tree: Builder) -> None:
    """Sows roots on every face of the ground.

    They are sown in the ground's own space and on its shape at rest. Its triangles and their areas
    then stay the same as it moves and deforms, and so the same tufts ride along.
    """
    mesh, matrix = tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix")
    snapshot = tree.inputs.geometry("Snapshot", description="Stands in for the ground, if any")
    own = grass_inputs(tree, "density", "seed", "tuft_limit", "undersides")
    deforms = has(mesh, REST)
    has_snapshot = g.DomainSize(snapshot, component="MESH").o.face_count > 0
    to_world = area_matrix(matrix=matrix).o.matrix
    normal, root = read(names.NORMAL, "vector"), read(names.ROOT, "vector")
    with framed("The ground at rest"):
        lit = store(mesh, names.NORMAL, shading_normal(), "vector", "corner")
        at_rest = moved(store(lit, names.ROOT, position(), "vector"), read(REST, "vector"))
        at_rest = switched(deforms, lit, at_rest)
        sown = switched(has_snapshot, switched(deforms, mesh, at_rest), snapshot)
    with framed("Density in world space, within the limit"):
        growth = area_growth(area_matrix=to_world).o.growth
        area = g.AttributeStatistic.face.float(sown, attribute=growth * g.FaceArea()).o.sum
        density = own.density.min(own.tuft_limit / area)
        points = g.DistributePointsOnFaces(sown, density=density * growth, seed=own.seed).o
        # A still ground is spared a normal on each of its corners.
        roots = store(points.points, names.NORMAL, points.normal, "vector")
        roots = switched(deforms, roots, points.points)
        # Rounding on each face can pass the limit by a few.
        roots = keep(roots, index() < own.tuft_limit)
    with framed("From the snapshot to the ground"):

        def nearest(value: Socket) -> Socket:
            return g.SampleNearestSurface.vector(at_rest, value).o.value

        mapped = store(roots, names.NORMAL, nearest(normal), "vector")
        mapped = switched(deforms, mapped, store(mapped, names.ROOT, nearest(root), "vector"))
        roots = switched(has_snapshot, roots, mapped)
    with framed("Onto the surface as it is now"):
        roots = switched(deforms, roots, moved(roots, root))
        # A bent polygon may be cut into other triangles than it was at rest.
        settled = moved(roots, g.GeometryProximity(mesh).o.position)
        roots = moved(
            switched(deforms | has_snapshot, roots, settled), position().transform(matrix)
        )
        roots = store(
            roots, names.NORMAL, normal.transform_direction(to_world).normalize(), "vector"
        )
    with framed("A face that points down under the open sky is flipped, and no overhang"):
        behind = position() - scaled(normal, names.SHADOW_BIAS * 0.1)
        above = Ground(mesh, matrix, False).ray(behind, UP)
        # From inside a body, an upward ray hits the back of its top. A face that is hit from the
        # front is only a roof.
        is_inside = above.hit_normal.transform_direction(to_world).z > 0.0
        is_underside = above.is_hit & (own.undersides | is_inside)
        righted = scaled(normal, is_underside.switch.float(-1.0, 1.0))
        is_down = normal.z < _DOWNWARD
        # Without such roots, the ground needs no ray tree.
        has_down = g.AttributeStatistic.point.float(roots, is_down, 1.0).o.sum > 0.0
        flipped = store(roots, names.NORMAL, righted, "vector", where=is_down)
        roots = switched(has_down, roots, flipped)
    with framed("Bare undersides"):
        roots = switched(own.undersides, keep(roots, normal.z >= _DOWNWARD), roots)
    store(roots, names.RANK, chance(102)) >> tree.outputs.geometry("Roots")
    (area * own.density) >> tree.outputs.float("Wanted", description="Tufts before the limit")
    density >> tree.outputs.float("Density")
    has_snapshot >> tree.outputs.boolean("Dropped")


@modifier_group("Scatter")
def scatter(tree: Builder) -> None:
    """Places roots on the ground, in world space."""
    own_mesh = tree.inputs.geometry("Geometry")
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    settings, mapping = setting_inputs(tree, GRASS.values(), SCATTER), mapping_inputs(tree)
    mesh, matrix = finite(g.SeparateComponents(source.geometry).o.mesh), source.transform
    mesh, outline = site_inputs(tree, mesh, matrix)
    is_endless, is_viewport = settings.endless, g.IsViewport().o.is_viewport
    # If the ground is subdivided differently in renders, they sow on a snapshot of the viewport's
    # ground.
    snapshot = switched(is_viewport, finite(own_mesh), None)
    whole = call_group(whole_field, settings, ground=mesh, matrix=matrix, snapshot=snapshot)
    cells, has_region = lattice(mesh=mesh, matrix=matrix).o.cells, outline.exists()
    with framed("In a region, only the land around that is sown"):
        site = {"ground": mesh, "matrix": matrix, "cells": cells, "outline": outline.bundle}
        part = call_group(region_roots, settings, **site)
        sown = switched(has_region, whole.roots, part.roots)
        wanted = has_region.switch.float(whole.wanted, part.wanted)
        density = has_region.switch.float(whole.density, part.density)
        tile_size = (_TUFTS_IN_A_TILE / density.max(1e-6)).sqrt()
    with framed("What later stages read"):
        items = {
            OUTLINE: outline.bundle,
            "ground": mesh,
            "ground_matrix": matrix,
            TO_LEVEL: to_level_input(tree, matrix),
            "route": own_mesh,
            "follows_layers": g.Boolean(boolean=True).o[0],
            "dropped": (is_endless | has_region).switch.boolean(whole.dropped, True),
            "lod": settings.lod | is_endless,
            "wanted": is_endless.switch.float(wanted, 0.0),
            "limit": settings.tuft_limit,
            CELLS: cells,
            "tile_size": is_endless.switch.float(tile_size, 1.0),
            **{name: getattr(settings, name) for name in _HANDED_ON},
        }
        field = g.CombineBundle(items).o.bundle
    with framed("Rows"):
        field = with_rows(field, settings, settings.rows > 0.0)
    step = Step()
    lighter = is_viewport & (settings.viewport_share < 1.0)
    with framed("The viewport's share, and the furrows"):
        shown = keep(
            step.roots, (chance(103) < settings.viewport_share) | read(IS_SURVEY, "boolean")
        )
        roots = roots_in_rows(roots=switched(lighter, step.roots, shown), field=field).o.roots
    data = call_group(ground_data, settings, roots=roots, field=field, **mapping)
    steps = step.finish(data.roots)
    # An endless field is sown later, plot by plot.
    hand_on(tree, applied(steps, switched(is_endless, sown, None)), field, **{STEPS: steps})
