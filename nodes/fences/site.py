"""What a fence asks about the place where it stands: the land, its water and its paths.

A bundle, the site, holds them. It is also the bundle that a hedge's plants need of their field.
"""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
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
from ..surface import Ground, land_bounds

_TOP, _PATHS = "land_top", "path_faces"
_AROUND = ((1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0))


@geometry_group("Fence Site")
def fence_site(tree: Builder) -> None:
    """Gathers a ground and the faces that its paths cover."""
    source = g.ObjectInfo(tree.inputs.object("Ground")).o
    mesh = finite(g.SeparateComponents(source.geometry).o.mesh)
    with framed("The tiles around it, in its own space"):
        tiles = members(tree.inputs.collection("Tiles"))
        own = g.SeparateComponents(g.RealizeInstances(tiles, realize_all=False, depth=1)).o.mesh
        whole = joined(mesh, transformed(finite(own), source.transform.invert()))
        mesh = switched(instance_count(tiles) > 0, mesh, whole)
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
    g.CombineBundle(items) >> tree.outputs.bundle("Site")


@geometry_group("Land At")
def land_at(tree: Builder) -> None:
    """The point of the land under a position. Beside the land, it is not dry."""
    get, flat = tree.inputs.bundle("Site").get, tree.inputs.vector("Position") * FLAT
    ground, top = Ground(get.geometry("ground"), get.matrix("ground_matrix"), True), get.float(_TOP)
    hit = ground.ray(flat + vector(z=top + 1.0), (0.0, 0.0, -1.0), vector(read(names.DEPTH)))
    height = hit.is_hit.switch.float(top, hit.hit_position.transform(ground.matrix).z)
    flat + vector(z=height) >> tree.outputs.vector("Place")
    (hit.is_hit & (hit.attribute.x <= 0.0)) >> tree.outputs.boolean("Is Dry")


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
