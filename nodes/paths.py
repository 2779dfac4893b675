"""Paths: one curve treads the grass, bares the dirt and sinks the ground."""

import math

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, geometry_group, modifier_group, setting_inputs
from ..formulas.basics import FLAT, scaled, smoothstep, vector
from ..formulas.paths import bareness, track
from ..settings.actors import PATH
from .basics import (
    either,
    hand_on,
    index,
    joined,
    keep,
    members,
    moved,
    opened,
    own_matrix,
    position,
    read,
    realized,
    ribbon,
    sample,
    store,
    transformed,
)
from .masks import multiplied
from .surface import shading_normal

_SPLINE, _HEADING = "gs_spline", "gs_heading"
# A path is felt this many half widths from its middle.
_REACH = 1.8
_NO_TRACK = -2.0


@modifier_group("Path")
def path(tree: Builder) -> None:
    """Marks a curve as a path."""
    curve = tree.inputs.geometry("Geometry")
    way = setting_inputs(tree, PATH.values())
    numbers = vector(way.width * 0.5 * g.Radius(), way.depth * way.sink, way.wear)
    # With a radius, the curve would render as a strand of hair.
    marked = g.SetCurveRadius(store(curve, names.PATH, numbers, "vector"), radius=0.0)
    marked >> tree.outputs.geometry("Geometry")


def _flat_curves(collection: Socket) -> Socket:
    curves = g.SeparateComponents(realized(members(collection))).o.curve
    return moved(g.ResampleCurve(curves, mode="Evaluated"), position() * FLAT)


@geometry_group("Near Paths")
def near_paths(tree: Builder) -> None:
    """What the paths do at a world position. Where they meet, the stronger one counts."""
    curves = _flat_curves(tree.inputs.collection("Paths"))
    place = tree.inputs.vector("Position") * FLAT
    numbers = read(names.PATH, "vector")
    curves = store(curves, _SPLINE, index(), "integer", "spline")
    lines = ribbon(g.CurveToMesh(store(curves, _HEADING, g.CurveTangent(), "vector")))

    zone = g.RepeatZone(g.DomainSize(curves, component="CURVE").o.spline_count)
    worn, depth = zone.items.float(_NO_TRACK, "Track"), zone.items.float(0.0, "Depth")
    tread = zone.items.vector((0, 0, 0), "Tread")
    spline = zone.iteration
    own = g.SeparateGeometry.spline(curves, index() == spline).o.selection
    bounds = g.BoundingBox(own, use_radius=False).o
    reach = g.AttributeStatistic.point.float(own, attribute=numbers.x).o.max * _REACH
    is_close = place.distance(place.max(bounds.min).min(bounds.max)) < reach

    def nearest(value: Socket) -> Socket:
        # A group that does not exist makes the search return at once.
        group = is_close.switch.integer(-1, spline)
        return g.SampleNearestSurface.vector(lines, value, read(_SPLINE, "integer"), place, group)

    middle = nearest(position() * FLAT + vector(z=numbers.x)).o
    outward = place - middle.value * FLAT
    closeness = 1.0 - outward.length() / middle.value.z.max(1e-4)
    closeness = middle.is_valid.switch.float(_NO_TRACK, closeness)
    way = sample(own, numbers, 0, "vector")
    worn.current.max(track(closeness, way.z)) >> worn.next
    depth.current.max(smoothstep(-0.3, 0.6, closeness) * way.y) >> depth.next
    direction = (outward.normalize() + nearest(read(_HEADING, "vector")).o.value).normalize()
    pressed = scaled(direction, smoothstep(1.0 - _REACH, 0.4, closeness) * way.z.sqrt())
    (pressed.length() > tread.current.length()).switch.vector(tread.current, pressed) >> tread.next

    worn.result >> tree.outputs.float("Track")
    depth.result >> tree.outputs.float("Depth")
    tread.result >> tree.outputs.vector("Tread")


@modifier_group("Trodden Grass")
def trodden_grass(tree: Builder) -> None:
    """Thins, shortens and presses the grass along paths."""
    roots, field = opened(tree)
    near = near_paths(paths=tree.inputs.collection("Paths"), position=position()).o
    captured = g.CaptureAttribute.point(roots)
    worn = captured.items.float(near.track, "Track").output
    tread = captured.items.vector(near.tread, "Tread").output
    bare = smoothstep(-0.2, 0.12, bareness(position(), worn))
    roots = multiplied(
        captured.o.geometry, names.DENSITY, (1.0 - bare) * (1.0 - tread.length() * 0.4)
    )
    roots = multiplied(roots, names.HEIGHT, 1.0 - tread.length() * 0.65)
    hand_on(tree, store(roots, names.PUSH, scaled(tread, 0.6), "vector"), field)


def _dirt_cells(collection: Socket) -> tuple[Socket, Socket]:
    """Flat squares of one world grid around the paths, so that crossings never overlap."""
    curves = _flat_curves(collection)
    widths = g.AttributeStatistic.point.float(curves, attribute=read(names.PATH, "vector").x).o
    size = (widths.max * _REACH).max(0.02)
    cuts = math.ceil(size / (widths.min * 0.4).min(0.2).max(1e-3)).clamp(4, 16)
    centers = g.CurveToPoints.length(curves, size * 0.5).o.points
    around = realized(g.InstanceOnPoints(centers, instance=g.Grid(size * 2.0, size * 2.0, 3, 3)))
    snapped = moved(g.MeshToPoints(around), scaled((position() / size).round(), size))
    cells = g.MergeByDistance(snapped, distance=size * 0.1)
    square = g.Grid(size, size, cuts + 1, cuts + 1)
    return realized(g.InstanceOnPoints(cells, instance=square)), size / cuts


@modifier_group("Worn Ground")
def worn_ground(tree: Builder) -> None:
    """Sinks the ground under its paths, and drapes their dirt over it."""
    ground = tree.inputs.geometry("Geometry")
    paths, material = tree.inputs.collection("Paths"), tree.inputs.material("Material")
    to_world = own_matrix()
    with g.Frame("Sink"):
        depth = near_paths(paths=paths, position=position().transform(to_world)).o.depth
        down = vector(z=-depth).transform_direction(to_world.invert())
        parts = g.SeparateComponents(ground).o
        sunk = g.SetPosition(parts.mesh, offset=down).o.geometry
    with g.Frame("Dirt, which needs no vertices or material on the ground"):
        cells, spacing = _dirt_cells(paths)
        dirt = store(cells, names.TRACK, near_paths(paths=paths, position=position()).o.track)
        dirt = keep(dirt, read(names.TRACK) > -0.8, "face")
        land = transformed(sunk, to_world)
        hit = g.Raycast.vector(
            land,
            shading_normal(),
            source_position=position() + vector(z=g.BoundingBox(land).o.max.z + 1.0),
            ray_length=1e12,
        ).o
        dirt = keep(dirt, hit.is_hit)
        upward = scaled(hit.attribute, hit.attribute.z.sign())
        dirt = store(dirt, names.NORMAL, upward, "vector")
        dirt = moved(dirt, hit.hit_position + vector(z=spacing * 0.03 + 0.006))
        instance = g.GeometryToInstance(g.SetMaterial(dirt, material=material))
        instance = transformed(instance, to_world.invert())
    has_paths = g.DomainSize(members(paths), component="INSTANCES").o.instance_count > 0
    worn = joined(sunk, parts.instances, instance)
    either(has_paths, ground, worn) >> tree.outputs.geometry("Geometry")
