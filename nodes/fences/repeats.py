"""Models that repeat along a fence: a hedge's bushes, and the user's own post and panel."""

import math

from ...art.hedges import SECTION
from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, scaled, vector
from ..basics import (
    chance,
    index,
    joined,
    keep,
    moved,
    position,
    read,
    realized,
    store,
    switched,
    without,
)
from .site import lowest_around, on_land
from .stretches import FROM, LENGTH, PREFIX, Span, along, divided, with_span
from .timbers import decay


def _matrix(*columns: Socket) -> Socket:
    """The matrix with these X, Y and Z axes and this origin."""
    result = g.CombineMatrix()
    for number, column in enumerate(columns, 1):
        for row, entry in enumerate((column.x, column.y, column.z), 1):
            entry >> result.i[f"Column {number} Row {row}"]
    return result.o.matrix


@geometry_group("Hedge Bushes")
def hedge_bushes(tree: Builder) -> None:
    """The placed roots of a hedge's bushes, which shear with the slope."""
    given, runs = tree.inputs.geometry("Sections"), tree.inputs.geometry("Runs")
    site, wear = tree.inputs.bundle("Site"), tree.inputs.float("Wear")
    height, thickness = tree.inputs.float("Height"), tree.inputs.float("Thickness")
    unit, span = tree.inputs.float("Plant Height", 1.0, "Grow Plants scales by it"), Span.read()
    with framed("End to end, with a gap here and there in an old hedge"):
        found = divided(given, read(LENGTH) / (height * SECTION[0]))
        found = with_span(
            found, start=on_land(site, along(runs, 0.0)), end=on_land(site, along(runs, 1.0))
        )
        middle = span.at(0.5, 0.0)
        lowest = lowest_around(site, thickness * 0.3, middle)
        found = moved(
            keep(found, chance(34) >= decay(wear) * 0.08), middle * FLAT + vector(z=lowest)
        )
    with framed("A wild hedge swells and dips"):
        swell = g.NoiseTexture(vector(read(FROM) * 0.3), scale=1.0, detail=0.0).o.factor - 0.5
        growth = (swell * 1.1 + (chance(35) - 0.4) * 0.6) * wear + 1.0
        turn = (chance(36) < 0.5).switch.float(1.0, -1.0) / unit
        lean = scaled(span.left(), (chance(37) - 0.5) * wear * 0.25)
    with framed("Placement"):
        placement = _matrix(
            scaled(span.way(), turn / SECTION[0]),
            scaled(span.left(), turn * thickness * growth.sqrt() / SECTION[1]),
            scaled(lean + UP, (height * growth + middle.z - position().z) / unit),
            position(),
        )
        found = store(found, names.PLACEMENT, placement, "matrix")
        # Neighbors have about the same number, so that they sway and turn together.
        random = (swell * 1.6 + chance(6) * 0.02 + 1.5).fraction()
        found = store(found, names.TUFT, vector(random, chance(9)), "vector")
    without(found, PREFIX) >> tree.outputs.geometry("Roots")


@geometry_group("Own Model")
def own_model(tree: Builder) -> None:
    """One of the user's objects at its own size, with the longer of its X and Y along X."""
    library = g.GetGeometryBundle(
        g.ObjectInfo(tree.inputs.object("Library")).o.geometry, remove=True
    )
    first = keep(g.SeparateComponents(library.o.geometry).o.instances, index() == 0, "instance")
    east = g.TransformDirection((1, 0, 0), g.ObjectInfo(tree.inputs.object("Object")).o.transform)

    def turned_by(angle: Value) -> tuple[Socket, Socket, Socket]:
        turn = g.CombineTransform(rotation=vector(z=angle))
        model = g.SetInstanceTransform(first, transform=turn).o.instances
        bounds = g.BoundingBox(realized(model), use_radius=False).o
        return model, bounds.min, bounds.max

    straight = -east.o.direction.y.atan2(east.o.direction.x)
    _, low, high = turned_by(straight)
    size = high - low
    model, low, high = turned_by(straight - (size.y > size.x * 1.01) * (math.pi / 2))
    model >> tree.outputs.geometry("Model")
    (low + high) * 0.5 >> tree.outputs.vector("Middle")
    high - low >> tree.outputs.vector("Size")
    high.z >> tree.outputs.float("Top")


def _placed(points: Socket, model: Socket, matrix: Socket) -> Socket:
    points = store(points, names.PLACEMENT, matrix, "matrix")
    instances = g.InstanceOnPoints(points, instance=model)
    placed = g.SetInstanceTransform(instances, transform=read(names.PLACEMENT, "matrix"))
    return without(placed.o.instances, "gs_")


@geometry_group("Own Fence")
def own_fence(tree: Builder) -> None:
    """The user's post on each post, and their panel sheared and stretched over each span."""
    posts, spans = tree.inputs.geometry("Posts"), tree.inputs.geometry("Spans")
    site, wear, span = tree.inputs.bundle("Site"), tree.inputs.float("Wear"), Span.read()
    post, panel = tree.inputs.geometry("Post"), tree.inputs.geometry("Panel")
    radius, length = tree.inputs.float("Post Radius"), tree.inputs.float("Panel Length")
    middle = tree.inputs.vector("Panel Middle")
    with framed("Posts stand on the lowest ground under them"):
        foot = position() * FLAT + vector(z=lowest_around(site, radius))
        upright = _placed(posts, post, _matrix(span.way(), span.left(), span.start_lean + UP, foot))
    with framed("Panels"):
        way = scaled(span.way(), 1.0 / length)
        origin = span.at(0.5, 0.0) - scaled(way, middle.x) - scaled(span.left(), middle.y)
        matrix = _matrix(way, span.left(), span.at(0.5, 1.0) - span.at(0.5, 0.0), origin)
        between = _placed(keep(spans, chance(34) >= decay(wear) * 0.25), panel, matrix)
    built = joined(switched(radius > 0.0, None, upright), switched(length > 0.0, None, between))
    built >> tree.outputs.geometry("Instances")
