"""Patches over the water around whatever stands in it, on which the foam's material draws."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, mix_vectors, saturate, scaled, vector
from ..basics import finite, keep, moved, position, read, realized, store, switched, without
from ..field.footprints import FACES, NEAR_SHADOW, stands_of
from ..lines import has_faces
from .chart import on_chart, water_at

# Foam floats this many meters over the water.
LIFT = 0.012
# Collars that may overlap lie this far apart, since Cycles finds only one of two coincident faces.
_STEP = 0.002
# Rings reach this many meters from a waterline. Waterlines that are longer than this many reaches
# together get a longer reach, and so a coarser mesh.
COLLAR_REACH, _MOST_REACHES = 0.7, 1500.0
_MOST_PLANT_FACES = 200_000
_RISE = "gs_rise"


@geometry_group("Objects In Water")
def objects_in_water(tree: Builder) -> None:
    """Of some instances, those whose bounds reach the water's surface, or are not known."""
    objects, chart = tree.inputs.geometry("Objects"), tree.inputs.geometry("Chart")
    bounds, matrix = g.InstanceBounds().o, g.InstanceTransform().o.transform
    middle = ((bounds.min + bounds.max) * 0.5).transform(matrix)
    radius = ((bounds.max - bounds.min) * g.InstanceScale().o.scale).length() * 0.5
    water = water_at(chart, middle)
    is_near = water.gap.max(abs(middle.z - water.level)) < radius
    keep(objects, is_near | ~(radius > 0.0), "instance") >> tree.outputs.geometry("Objects")


@geometry_group("Plants In Water")
def plants_in_water(tree: Builder) -> None:
    """The plants, stones and structures that stand in the water, the simplest first."""
    stands, chart = stands_of(tree.inputs.collection("Stands")), tree.inputs.geometry("Chart")
    stands = keep(stands, round(read(names.TIER)) == NEAR_SHADOW, "instance")
    stands, water = (
        objects_in_water(objects=stands, chart=chart).o.objects,
        water_at(chart, position()),
    )
    # A plant's instance lies at its root, and a structure's in its middle, where it may be dry.
    is_plant = g.InstanceBounds().o.min.z > g.InstanceBounds().o.max.z * -0.9
    is_wet = (water.gap < 0.3) & (position().z < water.level + 0.1)
    stands = g.SortElements.instance(
        keep(stands, is_wet | ~is_plant, "instance"), sort_weight=read(FACES)
    )
    so_far = g.AccumulateField.instance.float(read(FACES)).o.leading
    keep(stands, so_far < _MOST_PLANT_FACES, "instance") >> tree.outputs.geometry("Plants")


@geometry_group("Waterlines")
def waterlines(tree: Builder) -> None:
    """Where meshes cut the water's surface, as flat triangles that have no width."""
    solids, chart = tree.inputs.geometry("Solids"), tree.inputs.geometry("Chart")
    mesh = finite(g.SeparateComponents(realized(without(solids, "gs_"))).o.mesh)
    mesh, rise = store(mesh, _RISE, position().z - water_at(chart, position()).level), read(_RISE)

    def crossing(faces: Socket) -> Socket:
        dry = g.EvaluateOnDomain.point.float((rise > 0.0) * 1.0).o.value
        return keep(faces, (dry > 1e-3) & (dry < 0.999), "face")

    with framed("The triangles that have corners on both sides"):
        triangles = g.SplitEdges(crossing(g.Triangulate(crossing(mesh)).o.mesh)).o.mesh
    with framed("Each corner slides to the surface, along an edge that crosses it"):
        after, before = (g.OffsetCornerInFace(offset=n).o.corner_index for n in (1, -1))
        other = (rise * rise.corner.at(after) > 0.0).switch.integer(after, before)
        share = saturate(rise / (rise - rise.corner.at(other)))
        slid = mix_vectors(position(), position().corner.at(other), share)
        lines = moved(triangles, g.EvaluateOnDomain.corner.vector(slid * FLAT).o.value)
    lines >> tree.outputs.geometry("Lines")


@geometry_group("Cells Around")
def cells_around(tree: Builder) -> None:
    """The squares of a grid that some flat points lie in or beside, as one mesh."""
    points, side = tree.inputs.geometry("Points"), tree.inputs.float("Side")

    def merged(geometry: Socket) -> Socket:
        return g.MergeByDistance(geometry, distance=side * 0.1).o.geometry

    middles = merged(
        moved(points, scaled((scaled(position(), 1.0 / side)).floor() + 0.5, side) * FLAT)
    )
    around = g.MeshToPoints(g.Grid(side * 2.0, side * 2.0, 3, 3))
    middles = merged(realized(g.InstanceOnPoints(middles, instance=around)))
    squares = g.InstanceOnPoints(middles, instance=g.Grid(side, side, 2, 2))
    merged(realized(squares)) >> tree.outputs.geometry("Cells")


@geometry_group("Collars")
def collars(tree: Builder) -> None:
    """A fine mesh on the water around the waterlines of some solids, with `RIPPLE`."""
    solids, chart = tree.inputs.geometry("Solids"), tree.inputs.geometry("Chart")
    layer = tree.inputs.float("Layer", description="0, 1 or 2. A higher one lies on top")
    lines = waterlines(solids=solids, chart=chart).o.lines
    with framed("Points along the parts of the waterlines that lie in water"):
        curves = g.MeshToCurve(lines).o.curve
        reach = (g.CurveLength(curves).o.length * (0.5 / _MOST_REACHES)).max(COLLAR_REACH)
        points = g.CurveToPoints(curves, length=reach * 0.5, mode="LENGTH").o.points
        water = water_at(chart, position())
        points = keep(points, (water.gap < 0.01) & (water.depth > 0.0))
    patches = g.SubdivideMesh(cells_around(points=points, side=reach).o.cells, level=2).o.mesh
    with framed("Foam trails downstream, where the water left the source longer ago"):
        near = g.GeometryProximity(lines, target_element="EDGES").o
        here, there = (
            on_chart(chart, read(names.CURRENT, "vector"), x).x for x in (position(), near.position)
        )
        lee = saturate((here - there) * 1.5 / near.distance) * water.flow
        out = near.distance / reach
        marks = vector(1.0 - out, 1.0 - out * (1.0 - lee * lee * 0.68), water.flow)
        patches = store(patches, names.RIPPLE, marks, "vector")
    with framed("Onto the water"):
        is_used = (read(names.RIPPLE, "vector").x > -0.15) & (water.gap < reach * 0.1)
        patches = keep(patches, is_used, "face")
        patches = moved(patches, position() + vector(z=water.level + layer * _STEP + LIFT))
    switched(has_faces(lines), None, patches) >> tree.outputs.geometry("Collars")
