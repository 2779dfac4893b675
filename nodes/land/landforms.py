"""Raises and lowers a ground by the maps of its landforms."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, mix_vectors, scaled, smoothstep, vector
from ..basics import joined, position, read, sample, store, switched, without
from .landform_maps import SHAPE, UPHILL
from .relief import flank_profile, raised, reshaping, spurs
from .shaping import Curves
from .stages import Stage, land_modifier

# While the landforms are gathered, a vertex holds three sums: the fourth powers of the rises and of
# the falls that merge, and all that is stacked. The fourth root of such a sum is a smooth maximum.
_SUMS = "gs_sums"
# A probe holds its landform's number, its flank, and its sign, which is 0 for a cliff.
_OWNER, _COVER = "gs_owner", "gs_cover"


def _cell(form: Socket, to_world: Socket | None = None) -> tuple[Socket, Socket]:
    """A point's place in the cells of a landform's map, and whether the map reaches it."""
    to_cells = form.get.matrix("from_cells").invert()
    cell = position().transform(to_cells if to_world is None else to_cells @ to_world)
    half = (form.get.vector("size") - 1.0) * 0.5
    # The height is left out by a bound that no land reaches.
    bound = half * FLAT + (0.0, 0.0, 1e30)
    return cell, g.Compare.vector.less_than(abs(cell - half), bound).o.result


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
        way_down = sample(form.get.geometry("map"), read(SHAPE, "vector").x, nearest)
        is_larger = (form.get.float("flank") > owner.y * 1.1) & (owner.z == _merging_sign(form))
        cover = read(_COVER).max(smoothstep(0.8, 1.1, way_down, (1.0, 0.0)))
        store(covered.current, _COVER, cover, where=is_reached & is_larger) >> covered.next
    covered.result >> tree.outputs.geometry("Probes")


@geometry_group("Landform Rise")
def landform_rise(tree: Builder) -> None:
    """How far one landform raises the land at a place in its map."""
    form, cell = tree.inputs.bundle("Landform"), tree.inputs.vector("Cell")
    to_level, number = tree.inputs.matrix("To Level"), form.get.float
    with framed("Read the map between its vertices"):
        rows, share = form.get.vector("size").y, cell.fraction()
        first = cell.x.floor() * rows + cell.y.floor()
        corners = (first, first + 1.0, first + rows, first + rows + 1.0)

        def between(name: str) -> Socket:
            a, b, c, d = (
                sample(form.get.geometry("map"), read(name, "vector"), corner, "vector")
                for corner in corners
            )
            return mix_vectors(mix_vectors(a, b, share.y), mix_vectors(c, d, share.y), share.x)

        shape, uphill = between(SHAPE), between(UPHILL)
    with framed("Noise that is drawn out down the flanks"):
        is_cliff, rough = form.get.boolean("is_cliff"), number("roughness")
        place = (cell + scaled(uphill, 0.55)).transform(to_level @ form.get.matrix("from_cells"))
        buttress = abs(number("height")).max(number("falloff") * 2.0) * 1.4
        size = is_cliff.switch.float(number("spur_size"), buttress * 0.7)
        gully = spurs(position=place, size=size, seed=form.get.integer("seed")).o.gully * rough
    way_down = shape.x
    with framed("A cliff has a steep face, and scree at its foot"):
        depth = (buttress / number("falloff").max(buttress * 0.1)) * 0.25
        side = shape.y - gully * depth * uphill.z**4.0
        face = smoothstep(-0.5, 0.5, side, (0.0, 0.85)) + smoothstep(-3.0, 0.5, side, (0.0, 0.15))
        cliff = face * smoothstep(0.15, 1.0, way_down, (1.0, 0.0))
    profile = flank_profile(way_down, number("sharpness"), gully)
    # A cell's Z is the world height, since a map is neither raised nor tilted.
    to_curve = ((shape.z - cell.z) * number("sign")).max(0.0)
    height = form.get.boolean("through_points").switch.float(number("height") * uphill.z, to_curve)
    height * number("sign") * is_cliff.switch.float(profile, cliff) >> tree.outputs.float("Rise")


@geometry_group("Shape Landforms")
def shape_landforms(tree: Builder) -> None:
    """A mesh with its landforms. Those that overlap merge, and one that lies on another adds."""
    mesh, collection = tree.inputs.geometry("Mesh"), tree.inputs.collection("Landforms")
    to_world, to_level = tree.inputs.matrix("To World"), tree.inputs.matrix("To Level")
    probes = stacked_landforms(landforms=collection).o.probes
    zone, form = Curves(collection).each()
    land = zone.items.geometry(mesh, "Land")
    cell, is_reached = _cell(form, to_world)
    rise = landform_rise(landform=form, cell=cell, to_level=to_level).o.rise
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
    switched(form.get.boolean("has_map"), land.current, summed) >> land.next
    sums = read(_SUMS, "vector")
    rise = sums.x.sqrt().sqrt() - sums.y.sqrt().sqrt() + sums.z
    without(raised(land.result, rise, to_world), _SUMS) >> tree.outputs.geometry("Mesh")


@land_modifier("Landforms", Stage.LANDFORMS)
def landforms(tree: Builder) -> None:
    """Raises the hills, ridges and cliffs, and sinks the hollows and valleys."""
    reshaping(tree, shape_landforms, "Landforms")
