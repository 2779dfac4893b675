"""Raises and lowers a ground by the grids of its landforms."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import scaled, smoothstep, vector
from ..basics import joined, position, read, sample, store, switched, without
from .landform_grids import CURVE_HEIGHT, SHARE, between_cells
from .relief import raised, reshaping
from .shaping import Curves
from .stages import Stage, land_modifier

# While the landforms are gathered, a vertex holds three sums: the fourth powers of the rises and of
# the falls that merge, and all that is stacked. The fourth root of such a sum is a smooth maximum.
_SUMS = "gs_sums"
# A probe holds its landform's number, its flank, and its sign, which is 0 for a cliff.
_OWNER, _COVER = "gs_owner", "gs_cover"


def _cell(form: Socket, to_world: Socket | None = None) -> tuple[Socket, Socket]:
    """A point's place in the cells of a landform's grid, and whether the grid reaches it."""
    to_cells = form.get.matrix("from_cells").invert()
    to_cells = to_cells if to_world is None else to_cells @ to_world
    # This test runs on every vertex, so one matrix maps the grid to a square around the origin.
    scale = (2.0 * 1.001, 2.0 * 1.001, 0.0) / (form.get.vector("size") - 1.0)
    to_square = g.CombineTransform((-1.001, -1.001, 0.0), scale=scale).o.transform
    in_square = position().transform(to_square @ to_cells)
    is_reached = g.Compare.vector.equal(in_square, (0, 0, 0), epsilon=1.0).o.result
    return position().transform(to_cells), is_reached


def _merging_sign(form: Socket) -> Socket:
    return form.get.boolean("is_cliff").switch.float(form.get.float("sign"), 0.0)


@geometry_group("Stacked Landforms")
def stacked_landforms(tree: Builder) -> None:
    """Points of each landform's curve, which know how fully they lie on a larger landform."""
    forms = Curves(tree.inputs.collection("Landforms"))
    with framed("A few points of each curve"):
        zone, form = forms.each()
        probes = zone.items.geometry(None, "Probes")
        owner = vector(zone.iteration, form.get.float("flank"), _merging_sign(form))
        own = store(form.get.geometry("probes"), _OWNER, owner, "vector")
        joined(probes.current, own) >> probes.next
    with framed("How far up a larger landform each point lies"):
        zone, form = forms.each()
        covered, owner = zone.items.geometry(probes.result, "Probes"), read(_OWNER, "vector")
        cell, is_reached = _cell(form)
        nearest = round(cell.x) * form.get.vector("size").y + round(cell.y)
        share = sample(form.get.geometry("grid"), read(SHARE), nearest)
        is_larger = (form.get.float("flank") > owner.y * 1.1) & (owner.z == _merging_sign(form))
        cover = read(_COVER).max(smoothstep(0.0, 0.04, share))
        store(covered.current, _COVER, cover, where=is_reached & is_larger) >> covered.next
    covered.result >> tree.outputs.geometry("Probes")


def _rise(form: Socket, cell: Socket) -> Socket:
    """How far one landform raises the land at a place in its grid."""
    grid, rows, sign = (
        form.get.geometry("grid"),
        form.get.vector("size").y,
        form.get.float("sign"),
    )
    share, top = (between_cells(grid, rows, cell, x, "float") for x in (SHARE, CURVE_HEIGHT))
    # A cell's Z is the world height, since a grid is neither raised nor tilted.
    to_curve = ((top - cell.z) * sign).max(0.0) * sign
    height = form.get.float("height") * sign
    return share * form.get.boolean("through_points").switch.float(height, to_curve)


@geometry_group("Shape Landforms")
def shape_landforms(tree: Builder) -> None:
    """A mesh with its landforms. Those that overlap merge, and one that lies on another adds."""
    mesh, collection = tree.inputs.geometry("Mesh"), tree.inputs.collection("Landforms")
    to_world = tree.inputs.matrix("To World")
    probes = stacked_landforms(landforms=collection).o.probes
    zone, form = Curves(collection).each()
    land = zone.items.geometry(mesh, "Land")
    with framed("The place in the grid"):
        cell, is_reached = _cell(form, to_world)
    with framed("Read the grid"):
        rise = _rise(form, cell)
    with framed("Merge or stack"):
        is_own = read(_OWNER, "vector").x == zone.iteration
        stacked = g.AttributeStatistic.point.float(probes, is_own, read(_COVER)).o.min
        stacked = form.get.boolean("is_cliff").switch.float(stacked, 1.0)
        parts = vector(rise, -rise).max(0.0)
        squares = parts * parts
        terms = scaled(squares * squares, (1.0 - stacked) ** 4.0) + vector(z=rise * stacked)
        summed = store(
            land.current, _SUMS, read(_SUMS, "vector") + terms, "vector", where=is_reached
        )
    switched(form.get.boolean("has_grid"), land.current, summed) >> land.next
    sums = read(_SUMS, "vector")
    rise = sums.x.sqrt().sqrt() - sums.y.sqrt().sqrt() + sums.z
    without(raised(land.result, rise, to_world), _SUMS) >> tree.outputs.geometry("Mesh")


@land_modifier("Landforms", Stage.LANDFORMS)
def landforms(tree: Builder) -> None:
    """Raises the hills, ridges and cliffs, and sinks the hollows and valleys."""
    reshaping(tree, shape_landforms, "Landforms")
