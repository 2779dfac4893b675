"""What a fence asks about the place where it stands: the land, its water and its paths.

A bundle, the site, holds them. It is also the bundle that a hedge's plants need of their field.
"""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, scaled, vector
from ..basics import (
    finite,
    instance_count,
    joined,
    members,
    position,
    read,
    realized,
    switched,
    transformed,
)
from ..field.distances import NOTHING_NEAR, flat_paths
from ..lattice import CELLS
from ..lines import has_faces
from ..plants.water import water_faces
from ..surface import Ground, land_bounds

_TOP, _PATHS, _WATER = "land_top", "path_faces", "water_faces"
# Land counts as dry if it is this many meters above the water.
_FREEBOARD = 0.02
_AROUND = ((1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0))


@geometry_group("Fence Site")
def fence_site(tree: Builder) -> None:
    """Gathers a ground, its water and the faces that its paths cover."""
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    parts = g.SeparateComponents(source.geometry).o
    with framed("The tiles around it, in its own space"):
        tiles = members(tree.inputs.collection("Tiles"))
        around = g.RealizeInstances(tiles, realize_all=False, depth=1).o.geometry
        around = g.SeparateComponents(transformed(around, source.transform.invert())).o
        mesh = finite(
            switched(instance_count(tiles) > 0, parts.mesh, joined(parts.mesh, around.mesh))
        )
    with framed("A strip along each path, and a disc at each point for its corners and ends"):
        paths = joined(
            *(flat_paths(tree.inputs.collection(x)) for x in ("Paths", "Paths Of Tiles"))
        )
        half = read(names.PATH, "vector").x
        even = g.SetCurveNormal(g.ResampleCurve(paths, mode="Length", length=0.25), mode="Z Up")
        strips = g.CurveToMesh(even, g.CurveLine((-1, 0, 0), (1, 0, 0)), half)
        discs = g.InstanceOnPoints(paths, instance=g.MeshCircle(24, fill_type="NGON"), scale=half)
    items = {
        "ground": mesh,
        "ground_matrix": source.transform,
        "dropped": g.Boolean(boolean=True).o[0],
        CELLS: vector(),
        _TOP: land_bounds(Ground(mesh, source.transform, True)).max.z,
        _PATHS: joined(strips, realized(discs.o.instances)),
    }
    banks = g.CombineBundle(items | {_WATER: g.Points(0).o[0]}).o.bundle
    with framed("The water's own faces, which only a line that reaches a bank needs"):
        lines = tree.inputs.geometry("Lines")
        is_on_bank = land_at(site=banks, position=position()).o.is_on_bank
        reaches = g.AttributeStatistic.point.float(lines, is_on_bank, 1.0).o.sum > 0.0
        water = switched(reaches, None, water_faces(joined(parts.instances, around.instances)))
    banks.store(_WATER, water) >> tree.outputs.bundle("Site")


@geometry_group("Land At")
def land_at(tree: Builder) -> None:
    """The point of the land under a position. Beside the land, it is not dry."""
    get, flat = tree.inputs.bundle("Site").get, tree.inputs.vector("Position") * FLAT
    ground, top = Ground(get.geometry("ground"), get.matrix("ground_matrix"), True), get.float(_TOP)
    hit = ground.ray(flat + vector(z=top + 1.0), (0.0, 0.0, -1.0), vector(read(names.DEPTH)))
    height = hit.is_hit.switch.float(top, hit.hit_position.transform(ground.matrix).z)
    flat + vector(z=height) >> tree.outputs.vector("Place")
    with framed("A bare bank is dry, where the water's faces are there to tell"):
        is_on_bank, water = hit.attribute.x > 0.0, ground._replace(mesh=get.geometry(_WATER))
        is_under = water.ray(flat + vector(z=height - _FREEBOARD), UP).is_hit
        is_wet = is_on_bank & (is_under | ~has_faces(water.mesh))
    (hit.is_hit & ~is_wet) >> tree.outputs.boolean("Is Dry")
    is_on_bank >> tree.outputs.boolean("Is On Bank", description="Or under water")


@geometry_group("Land Around")
def land_around(tree: Builder) -> None:
    """The lowest land within a radius of a position, and whether all of that land is dry."""
    site, middle = tree.inputs.bundle("Site"), tree.inputs.vector("Position")
    radius, found = tree.inputs.float("Radius"), land_at(site=site, position=middle).o
    lowest, is_dry = found.place.z, found.is_dry
    for way in _AROUND:
        found = land_at(site=site, position=middle + scaled(way, radius)).o
        lowest, is_dry = lowest.min(found.place.z), is_dry & found.is_dry
    lowest >> tree.outputs.float("Lowest")
    is_dry >> tree.outputs.boolean("Is Dry")


@geometry_group("Off Paths")
def off_paths(tree: Builder) -> None:
    """How far a position is from the edge of the nearest path, and the way from there."""
    faces = tree.inputs.bundle("Site").get.geometry(_PATHS)
    flat = tree.inputs.vector("Position") * FLAT
    near = g.GeometryProximity(faces, sample_position=flat).o
    near.is_valid.switch.float(NOTHING_NEAR, near.distance) >> tree.outputs.float("Distance")
    (flat - near.position).normalize() >> tree.outputs.vector("Outward")


def on_land(site: Socket, place: Socket) -> Socket:
    return land_at(site=site, position=place).o.place


def lowest_around(site: Socket, radius: Socket | float, place: Socket | None = None) -> Socket:
    place = position() if place is None else place
    return land_around(site=site, position=place, radius=radius).o.lowest


def is_free(site: Socket, place: Socket, radius: Socket | float) -> Socket:
    """Whether something of a radius would stand on dry land, and on no path."""
    is_dry = land_around(site=site, position=place, radius=radius).o.is_dry
    return is_dry & (off_paths(site=site, position=place).o.distance > radius)
