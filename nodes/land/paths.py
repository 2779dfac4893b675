"""Paths: one curve treads the grass, bares the dirt and sinks the ground."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.setting import title
from ...core.socket_types import Builder, BuiltNode, Number, Socket
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, scaled, smoothstep, times, vector
from ...formulas.paths import track
from ...settings.actors import PATH
from ..basics import (
    finite,
    index,
    joined,
    keep,
    members,
    moved,
    own_matrix,
    point_count,
    position,
    read,
    ribbon,
    sample,
    store,
    switched,
    transformed,
)
from ..field.distances import flat_paths
from ..lattice import grid_counts
from ..lines import LINE_RADIUS, SPLINE, marked_lines
from .fords import CROSSING, STONE_TINT, WOOD_TINT, Crossing, sparing_water
from .mouths import within_freeboard
from .reach import faces_touching, within_reach
from .sheets import face_radius, halved, sheet_faces
from .stages import Stage, draft_input, land_modifier

# This attribute of a path holds its grade as rise over run, and its angles of cut and fill.
ROAD = "gs_road"
_HEADING = "gs_heading"
# A path affects the ground and grass up to this many half widths from its middle.
_REACH = 1.8
_NO_TRACK = -2.0
# The lift is less than the shadow bias, so that the dirt does not shade the ground around it.
_DIRT_LIFT = 0.01


@modifier_group("Path")
def path(tree: Builder) -> None:
    """Marks a curve as a path."""
    curve = tree.inputs.geometry("Geometry")
    way = setting_inputs(tree, PATH.values())
    curve = marked_lines(tree, curve)
    numbers = vector(way.width * 0.5 * read(LINE_RADIUS), way.depth * way.sink, way.wear)
    # A path's own color is kept above zero, because black means "use the ground's dirt color".
    tint = way.own_color.switch.vector((0, 0, 0), scaled(way.color, 1.0).max(1e-4))
    curve = store(curve, names.TINT, tint, "vector")
    curve = store(curve, ROAD, vector(way.grade * 0.01, way.cut_angle, way.fill_angle), "vector")
    codes = {title(name): int(Crossing[name.upper()]) for name in PATH["crossing"].choices}
    curve = store(curve, CROSSING, g.MenuSwitch.float(way.crossing, codes).o.output)
    with framed("The colors of its crossings"):
        for attribute, name in ((WOOD_TINT, "wood_color"), (STONE_TINT, "stone_color")):
            inverse = tuple(1.0 / part for part in PATH[name].default[:3])
            curve = store(curve, attribute, times(getattr(way, name), inverse), "vector")
    store(curve, names.PATH, numbers, "vector") >> tree.outputs.geometry("Geometry")


@geometry_group("Near Paths")
def near_paths(tree: Builder) -> None:
    """What the paths do at a world position. Where they meet, the stronger one counts."""
    curves = flat_paths(tree.inputs.collection("Paths"))
    place = tree.inputs.vector("Position") * FLAT
    numbers = read(names.PATH, "vector")
    curves = store(curves, SPLINE, index(), "integer", "spline")
    lines = ribbon(g.CurveToMesh(store(curves, _HEADING, g.CurveTangent(), "vector")))

    zone = g.RepeatZone(g.DomainSize(curves, component="CURVE").o.spline_count)
    worn, depth = zone.items.float(_NO_TRACK, "Track"), zone.items.float(0.0, "Depth")
    tread = zone.items.vector((0, 0, 0), "Tread")
    tint = zone.items.vector((0, 0, 0), "Tint")
    level = zone.items.float(0.0, "Level")
    spline = zone.iteration
    with framed("One spline, and its reach"):
        own = g.SeparateGeometry.spline(curves, index() == spline).o.selection
        bounds = g.BoundingBox(own, use_radius=False).o
        reach = g.AttributeStatistic.point.float(own, attribute=numbers.x).o.max * _REACH
        is_close = place.distance(place.max(bounds.min).min(bounds.max)) < reach

    def nearest(value: Socket) -> BuiltNode:
        # Far from the spline, a group ID that does not exist makes the search return at once.
        group = is_close.switch.integer(-1, spline)
        return g.SampleNearestSurface.vector(lines, value, read(SPLINE, "integer"), place, group)

    with framed("Closeness"):
        middle = nearest(position() * FLAT + vector(z=numbers.x)).o
        outward = place - middle.value * FLAT
        closeness = 1.0 - outward.length() / middle.value.z.max(1e-4)
        closeness = middle.is_valid.switch.float(_NO_TRACK, closeness)
    with framed("The stronger one counts"):
        way = sample(own, numbers, 0, "vector")
        bare, color = track(closeness, way.z), sample(own, read(names.TINT, "vector"), 0, "vector")
        worn.current.max(bare) >> worn.next
        (bare > worn.current).switch.vector(tint.current, color) >> tint.next
        depth.current.max(smoothstep(-0.3, 0.6, closeness) * way.y) >> depth.next
        direction = (outward.normalize() + nearest(read(_HEADING, "vector")).o.value).normalize()
        pressed = scaled(direction, smoothstep(1.0 - _REACH, 0.4, closeness) * way.z.sqrt())
        (pressed.length() > tread.current.length()).switch.vector(
            tread.current, pressed
        ) >> tread.next
    with framed("A road has sunk its whole bed, and no path may dent that"):
        is_road = sample(own, read(ROAD, "vector").x, 0) > 0.0
        covered = smoothstep(1.0 - _REACH, -0.3, closeness)
        is_road.switch.float(level.current, level.current.max(covered)) >> level.next

    worn.result >> tree.outputs.float("Track")
    (depth.result * (1.0 - level.result)) >> tree.outputs.float("Depth")
    tread.result >> tree.outputs.vector("Tread")
    tint.result >> tree.outputs.vector("Tint")


@geometry_group("Widest Face")
def widest_face(tree: Builder) -> None:
    """A distance in world space that no two corners of one face exceed."""
    mesh, to_world = tree.inputs.geometry("Mesh"), tree.inputs.matrix("Matrix")
    with framed("Any mesh"):
        ends = g.EdgeVertices().o
        edge = (ends.position_1 - ends.position_2).transform_direction(to_world).length()
        longest = sample(mesh, g.FieldMinAndMax.edge.float(edge).o.max, 0, domain="edge")
        corners = sample(mesh, g.FaceNeighbors().o.vertex_count.face.max(), 0, domain="face")
        measured = (longest * corners * 0.5).min(names.FARTHEST)
    with framed("The cells of a terrain are all alike from above, which is quicker to work out"):
        counts, bounds = grid_counts(mesh=mesh).o, g.BoundingBox(mesh).o
        cell = (bounds.max - bounds.min) / vector(counts.columns - 1, counts.rows - 1)
        sides = [(cell * axis).transform_direction(to_world) for axis in ((1, 0, 0), (0, 1, 0))]
    even = sides[0].length() + sides[1].length()
    counts.fits.switch.float(measured, even) >> tree.outputs.float("Width")


def is_near_paths(paths: Socket, count: Socket, to_world: Socket, margin: Number = 0.0) -> Socket:
    """A quick test that passes all points that paths affect, of which there are `count`."""
    radius = read(names.PATH, "vector").x * _REACH + margin
    lines = flat_paths(paths)
    return within_reach(lines=lines, radius=radius, count=count, matrix=to_world).o.is_near


def _dirt_faces(land: Socket, collection: Socket, draft: Socket) -> Socket:
    """The land's faces near the paths, subdivided in their planes so that none pokes through."""
    curves = flat_paths(collection)
    widths = g.AttributeStatistic.point.float(curves, attribute=read(names.PATH, "vector").x).o
    spacing = (widths.min * 0.35).max(widths.max / 16.0).max(0.005) * (draft * 1.5 + 1.0)
    middle = g.EvaluateOnDomain.face.vector(position()).o.value * FLAT
    near = g.GeometryProximity(
        g.CurveToMesh(curves), sample_position=middle, target_element="EDGES"
    )
    is_near = near.o.is_valid & (near.o.distance < widths.max * _REACH + face_radius())
    return halved(sheet_faces(keep(land, is_near, "face")), spacing, is_near)


@land_modifier("Worn Ground", Stage.PATHS)
def worn_ground(tree: Builder) -> None:
    """Sinks the ground under its paths, and drapes their dirt over it."""
    ground = tree.inputs.geometry("Geometry")
    paths, material = tree.inputs.collection("Paths"), tree.inputs.material("Material")
    to_world, draft = own_matrix(), draft_input(tree)
    parts, place = g.SeparateComponents(ground).o, position().transform(to_world)
    with framed("Every face that a path touches has a vertex among these"):
        margin = widest_face(mesh=parts.mesh, matrix=to_world).o.width
        is_near = is_near_paths(paths, point_count(parts.mesh, "MESH"), to_world, margin)
        captured = g.CaptureAttribute.point(parts.mesh)
        is_near = captured.items.boolean(is_near, "Is Near").output
    with framed("Sink"):
        depth = near_paths(paths=paths, position=place).o.depth
        down = vector(
            z=-within_freeboard(sparing_water(depth, parts.mesh, paths, place), place.z)
        ).transform_direction(to_world.invert())
        sunk = g.SetPosition(captured.o.geometry, is_near, offset=down).o.geometry
    with framed("Dirt, which needs no vertices or material on the ground"):
        dirt = _dirt_faces(
            transformed(finite(faces_touching(sunk, is_near)), to_world), paths, draft
        )
        dirt = store(dirt, names.TRACK, near_paths(paths=paths, position=position()).o.track)
        dirt = keep(dirt, read(names.TRACK) > -0.8, "face")
        tint = near_paths(paths=paths, position=position()).o.tint
        own = g.AttributeStatistic.point.float(flat_paths(paths), attribute=read(names.TINT))
        dirt = switched(own.o.max > 0.0, dirt, store(dirt, names.TINT, tint, "vector"))
        dirt = store(dirt, names.NORMAL, read(names.NORMAL, "vector"), "vector")
        dirt = moved(dirt, position() + vector(z=_DIRT_LIFT))
        instance = g.GeometryToInstance(g.SetMaterial(dirt, material=material))
        instance = transformed(instance, to_world.invert())
    has_paths = g.DomainSize(members(paths), component="INSTANCES").o.instance_count > 0
    worn = joined(sunk, parts.instances, instance)
    switched(has_paths, ground, worn) >> tree.outputs.geometry("Geometry")
