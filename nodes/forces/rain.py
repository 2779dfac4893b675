"""Where a drift of rain meets the scene: roofs stop it, and it splashes on what it hits."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket, Value
from ...core.trees import framed, geometry_group, modifier_group
from ...formulas.basics import FLAT, UP, heading, mix_vectors, scaled, smoothstep, vector
from ...formulas.drift import whole_rate
from ..basics import (
    index,
    keep,
    moved,
    position,
    read,
    realized,
    solid_faces,
    store,
    without,
)
from ..surface import Ground
from ..wind import wind_clock, wind_inputs

# On the points of the map of roofs: 1 where a roof covers the point.
COVERED = "gs_covered"
# The map's pixels are this many meters wide, unless it would have more than this many a side.
_ROOF_PIXEL, _MOST_ROOF_PIXELS = 0.15, 1024
# This many pixels around the map stay bare, since its edge is repeated beyond it.
_ROOF_MARGIN = 3.0
# One drop in this many is shown splashing, and each splashes this many times a second.
DROPS_A_SPLASH, SPLASH_RATE = 9, 3.0
# A splash throws up this many droplets, and is this share of a streak's length wide.
DROPLETS, SPLASH_SIZE = 4, 0.17
_SKY = 1e4
_AGE, _SIZE = "gs_age", "gs_size"


def _ray(mesh: Socket, start: Value, direction: Value) -> Outputs:
    return g.Raycast.float(mesh, source_position=start, ray_direction=direction, ray_length=1e6).o


def is_roofed(place: Socket, *roofs: Socket) -> Socket:
    still, moving = (_ray(mesh, place, UP).is_hit for mesh in roofs)
    return still | moving


@modifier_group("Gather Roofs")
def gather_roofs(tree: Builder) -> None:
    """The objects that stand still as one mesh, whose ray tree then lasts from frame to frame."""
    tree.inputs.geometry("Geometry")
    solid_faces(tree.inputs.collection("Solids")) >> tree.outputs.geometry("Geometry")


@modifier_group("Roof Probe")
def roof_probe(tree: Builder) -> None:
    """A grid over the objects within some bounds. Its points lie on their tops."""
    tree.inputs.geometry("Geometry")
    roofs = solid_faces(tree.inputs.collection("Solids"))
    bounds = g.BoundingBox(roofs).o
    low, high = (
        bounds.min.max(tree.inputs.vector("Low")),
        bounds.max.min(tree.inputs.vector("High")),
    )
    with framed("The grid"):
        pixel = ((high - low) * (1.0 / _MOST_ROOF_PIXELS)).max(_ROOF_PIXEL)
        counts = ((high - low).max(0.0) / pixel).ceil() + _ROOF_MARGIN * 2.0 + 1.0
        size = (counts - 1.0) * pixel
        grid = g.Grid(size.x, size.y, round(counts.x), round(counts.y)).o.mesh
        grid = moved(grid, (position() + (low + high) * 0.5) * FLAT)
    hit = _ray(roofs, position() + vector(z=bounds.max.z + 1.0), (0.0, 0.0, -1.0))
    is_within = position().distance(position().max(low).min(high) * FLAT) < 1e-3
    grid = store(grid, COVERED, hit.is_hit & is_within)
    moved(grid, position() + vector(z=hit.hit_position.z)) >> tree.outputs.geometry("Geometry")


@geometry_group("Splash Places")
def splash_places(tree: Builder) -> None:
    """Flat points around a middle, each at a new place for every splash, with their ages."""
    count, seed = tree.inputs.integer("Count"), tree.inputs.integer("Seed")
    eye, ahead = tree.inputs.vector("Eye"), tree.inputs.vector("Ahead")
    side, time = tree.inputs.float("Side", description="A field"), wind_clock(wind_inputs(tree))
    with framed("Which splash each point is at"):
        rate = whole_rate(g.Value(SPLASH_RATE).o.value, time)
        clock = time.seconds * rate + g.WhiteNoiseTexture(vector(index(), seed % 65521)).o.value
        number = (time.loop > 0.0).switch.float(
            clock.floor(), (clock.floor() + 0.5) % (rate * time.loop).round()
        )
        home = scaled(g.WhiteNoiseTexture(vector(index(), seed % 65521, number)).o.color, 1.0)
    with framed("The copy of its place that lies before the camera"):
        center = eye + scaled(ahead, side * 0.47)
        inside = (home - scaled(center, 1.0 / side)).fraction() - 0.5
        size = smoothstep(0.5, 0.4, inside.x.abs().max(inside.y.abs())) * (home.z * 0.6 + 0.7)
        points = g.Points(count // DROPS_A_SPLASH, (center + scaled(inside, side)) * FLAT)
    points = store(store(points, _AGE, clock.fraction()), _SIZE, size * (side / 4.0) ** 0.35)
    points >> tree.outputs.geometry("Points")


@geometry_group("Splashes")
def splashes(tree: Builder) -> None:
    """A crown of droplets wherever some flat points fall onto dry ground or a roof."""
    points, shape = tree.inputs.geometry("Points"), tree.inputs.geometry("Droplet")
    land = Ground(tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix"), False)
    roofs = [tree.inputs.geometry(name) for name in ("Still Roofs", "Moving Roofs")]
    forward, size = tree.inputs.vector("Forward"), tree.inputs.float("Size") * SPLASH_SIZE
    colors = tree.inputs.color("Color"), tree.inputs.color("Second Color")
    with framed("The highest thing under the sky. Water has rings instead"):
        sky = position() + vector(z=_SKY)
        below = land.ray(sky, (0.0, 0.0, -1.0), vector(read(names.DEPTH)))
        floor = below.is_hit.switch.float(-_SKY, below.hit_position.transform(land.matrix).z)
        top = floor + below.attribute.x.max(0.0)
        for hit in (_ray(mesh, sky, (0.0, 0.0, -1.0)) for mesh in roofs):
            top = hit.is_hit.switch.float(top, top.max(hit.hit_position.z))
        is_dry = (below.attribute.x <= 0.0) | (top > floor + below.attribute.x + 1e-3)
        points = moved(keep(points, is_dry & (top > -_SKY)), position() + vector(z=top))
    with framed("Droplets fly out and fall back"):
        copies = g.DuplicateElements.point(points, amount=DROPLETS).o
        age, scale = read(_AGE), read(_SIZE) * size
        out = heading((copies.duplicate_index / DROPLETS + read(_SIZE) * 37.0) * math.tau)
        way = scaled(out, age * 0.6 + 0.1) + vector(z=age * (1.0 - age * 0.75) * 2.0 + 0.1)
        course = scaled(out, 0.6) + vector(z=2.0 - age * 3.0)
        droplets = moved(copies.geometry, position() + scaled(way, scale))
        droplets = store(droplets, names.TINT, mix_vectors(*colors, age), "color")
    crowns = g.InstanceOnPoints(
        droplets,
        instance=shape,
        rotation=g.AxesToRotation(course, -forward, primary="Y", secondary="Z"),
        scale=scale * (1.0 - age * age) * 0.5,
    )
    without(without(realized(crowns), _AGE), _SIZE) >> tree.outputs.geometry("Mesh")
