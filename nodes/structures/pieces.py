"""Posts, planks and stones, of which fences, walls and bridges are built.

Each point of a point cloud becomes one piece: a box with worn edges that reaches from Start to End,
and whose cross-section is spanned by Side and Up. These need not be at right angles, so a piece can
shear with a slope. All inputs but the points are fields, and a point's ID picks its flaws.
"""

import math
from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import mix, scaled, times, vector
from ..basics import (
    chance,
    index,
    moved,
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    switched,
    without,
)

_PREFIX = "gs_piece_"
# More pieces than this are plain boxes, since most of them are then far away.
_MOST_WORN = 12_000
# Timber has this many rings of eight vertices.
_RINGS = 6


class _Piece(NamedTuple):
    """The attributes that each vertex takes from its piece."""

    start: Socket
    along: Socket
    side: Socket
    up: Socket
    color: Socket
    # The moss, the roughness and a random number.
    traits: Socket

    @classmethod
    def read(cls) -> "_Piece":
        return cls(*(read(_PREFIX + name, "vector") for name in cls._fields))

    def size(self) -> Socket:
        return vector(self.side.length(), self.up.length(), self.along.length()).max(1e-5)

    def place(self, share: Socket) -> Socket:
        """The point at some shares of Side, Up and the length, counted from the middle."""
        across = scaled(self.side, share.x) + scaled(self.up, share.y)
        return self.start + across + scaled(self.along, share.z + 0.5)

    def flaws(self, key: Socket) -> Socket:
        """Three random numbers from -1 to 1, for a piece and some part of it."""
        noise = g.WhiteNoiseTexture(key, self.traits.z, noise_dimensions="4D").o.color
        return scaled(noise, 2.0) - 1.0


def _points(tree: Builder, given: Socket) -> Socket:
    """The points of the group's pieces, with no attributes but a `_Piece`."""
    start, end = tree.inputs.vector("Start"), tree.inputs.vector("End", (0, 0, 1))
    side = tree.inputs.vector("Side", (0.1, 0, 0), "Across the whole width")
    up = tree.inputs.vector("Up", (0, 0.1, 0), "Across the whole thickness")
    color = tree.inputs.vector("Color", (1, 1, 1), "Each piece varies it a little")
    moss = tree.inputs.float("Moss", 0.0, "From 0 to 1")
    rough = tree.inputs.float("Roughness", 0.5, "How crooked a piece is, from 0 to 1")
    with framed("Faces point outward, whichever way Side does"):
        side = scaled(side, (side.cross(up).dot(end - start) < 0.0).switch.float(1.0, -1.0))
    with framed("Each piece is lighter or darker, and warmer or cooler"):
        tint = scaled((1.0, 0.25, -1.0), (chance(21) - 0.5) * 0.2) + (chance(22) * 0.36 + 0.82)
    piece = _Piece(
        start, end - start, side, up, times(color, tint), vector(moss, rough, chance(23))
    )
    with framed("Fresh points"):
        points = g.Points(point_count(given), radius=0.0).o[0]
        for name, value in piece._asdict().items():
            value = sample(given, value, index(), "vector")
            points = store(points, _PREFIX + name, value, "vector")
    return points


def _copies(points: Socket, template: Value) -> Socket:
    return realized(g.InstanceOnPoints(points, instance=template).o.instances)


@geometry_group("Paint Pieces")
def paint_pieces(tree: Builder) -> None:
    """Puts the vertices of pieces in their places, and stores what the material reads."""
    mesh, piece = tree.inputs.geometry("Mesh"), _Piece.read()
    share = tree.inputs.vector("Share", description="Of Side, Up and the length, from the middle")
    depth, is_wood = tree.inputs.float("Depth"), tree.inputs.float("Is Wood")
    with framed("The grain runs along the piece"):
        meters = share * piece.size()
        grain = vector(meters.z + meters.x * 0.6, meters.x * 0.8 + meters.y)
        grain = grain + scaled((37.0, 23.0, 0.0), piece.traits.z)
    mesh = store(mesh, names.GRAIN, grain, "vector")
    mesh = store(mesh, names.FINISH, vector(piece.traits.x, depth, is_wood), "vector")
    mesh = moved(store(mesh, names.TINT, piece.color, "vector"), piece.place(share))
    with framed("Large faces stay flat, and their edges look round"):
        weighted = scaled(g.Normal().o.true_normal, g.FaceArea().o.area).face.evaluate()
        mesh = g.SetShadeSmooth.face(without(mesh, _PREFIX))
        mesh = g.SetMeshNormal(
            mesh, custom_normal=weighted.normalize(), mode="FREE", domain="POINT"
        )
    mesh >> tree.outputs.geometry("Mesh")


def _outputs(tree: Builder, points: Socket, worn: Socket, is_wood: float) -> None:
    with framed("Plain boxes"):
        cubes = _copies(points, g.Cube().o.mesh)
        boxes = without(moved(cubes, _Piece.read().place(position())), _PREFIX)
        plain = paint_pieces(mesh=cubes, share=position(), is_wood=is_wood).o.mesh
    switched(point_count(points) > _MOST_WORN, worn, plain) >> tree.outputs.geometry("Mesh")
    boxes >> tree.outputs.geometry("Boxes", description="For shadows and colliders")


def _corner_and_inset() -> tuple[Socket, Socket]:
    """The box's corner that a template's vertex is near, and 1 on the axes where it lies back."""
    return g.VectorMath.sign(position()).o.vector, (abs(position()) * -1.0 + 1.4).floor()


@geometry_group("Timber")
def timber(tree: Builder) -> None:
    """A post, a rail or a plank for each point."""
    points = _points(tree, given := tree.inputs.geometry("Points"))
    point = tree.inputs.float("Point", 0.0, "How long the pointed end is")
    sag = tree.inputs.float("Sag", 0.0, "How far the middle hangs down")
    with framed("Its own shape"):
        shape = sample(given, vector(point, sag), index(), "vector")
        points = store(points, f"{_PREFIX}shape", shape, "vector")
        point, sag = (getattr(read(f"{_PREFIX}shape", "vector"), x) for x in "xy")
    with framed("An octagon whose long sides face X and Y"):
        prism = g.Cylinder(8, _RINGS - 1, depth=_RINGS - 1.0).o.mesh
        prism = g.TransformGeometry(prism, rotation=(0.0, 0.0, math.pi / 8))
        (corner, inset), piece = _corner_and_inset(), _Piece.read()
        ring, size = round(position().z + (_RINGS - 1) / 2), piece.size()
    with framed("The rings along the piece"):
        least = size.x.min(size.y)
        bevel = (least * 0.2).min(size.z * 0.2)
        shoulder = 1.0 - point.max(bevel) / size.z
        stops = (0.0, bevel / size.z, shoulder * 0.36, shoulder * 0.68, shoulder, 1.0)
        along = g.IndexSwitch.float(ring, stops).o.output
    with framed("The ends draw in"):
        is_end = (ring == 0) | (ring == _RINGS - 1)
        width = 1.0 - vector(bevel, bevel) * 1.4 / size * is_end
        tip = vector(0.2, mix(0.8, 0.2, (size.y / size.x).min(1.0)))
        width = ((ring == _RINGS - 1) & (point > 0.0)).switch.vector(width, tip)
        across = corner * (0.5 - scaled(inset, bevel) / size) * width
    with framed("Hewn wood wanders, swells and sags"):
        key = vector(z=g.IndexSwitch.float(ring, (0, 0, 1, 2, 3, 3)).o.output)
        wander = scaled(piece.flaws(key), piece.traits.y * least * 0.2) / size
        swell = piece.flaws(key + corner * (1.0, 1.0, 0.0)) * 0.16 * piece.traits.y + 1.0
        droop = vector(piece.side.z, piece.up.z) / (size * size) * sag * along * (along - 1.0) * 4.0
        share = (across * swell + wander + droop) * (1.0, 1.0, 0.0) + vector(z=along - 0.5)
    worn = paint_pieces(mesh=_copies(points, prism), share=share, is_wood=1.0).o.mesh
    _outputs(tree, points, worn, 1.0)


@geometry_group("Stones")
def stones(tree: Builder) -> None:
    """A stone for each point. It is darker underneath, which is the side that Up points from."""
    points = _points(tree, tree.inputs.geometry("Points"))
    with framed("A cube without its edges"):
        slabs = [g.Cube(size).o.mesh for size in ((2, 0.6, 0.6), (0.6, 2, 0.6), (0.6, 0.6, 2))]
        template = g.ConvexHull(g.JoinGeometry(slabs))
        (corner, inset), piece = _corner_and_inset(), _Piece.read()
    with framed("Each corner is worn and knocked about in its own way"):
        size, rough = piece.size(), piece.traits.y
        least = size.x.min(size.y).min(size.z)
        bevel = scaled(piece.flaws(corner) * 0.55 + 1.0, least * (rough * 0.2 + 0.08))
        knock = scaled(piece.flaws(corner * 2.0), least * rough * 0.17)
        share = corner * 0.5 + (knock - corner * inset * bevel) / size
    with framed("Painted shade"):
        depth = ((1.0 - inset.y) * -corner.y).max((1.0 - inset.z) * 0.5)
    worn = paint_pieces(mesh=_copies(points, template), share=share, depth=depth).o.mesh
    _outputs(tree, points, worn, 0.0)
