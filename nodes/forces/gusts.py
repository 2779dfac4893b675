"""Local gusts, pushing the grass and the plants."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.setting import title
from ...core.socket_types import Builder, Outputs, Socket
from ...core.trees import (
    framed,
    geometry_group,
    live_modifier_group,
    modifier_group,
    setting_inputs,
)
from ...formulas.basics import FLAT, UP, scaled, vector
from ...formulas.drift import stepped
from ...formulas.gusts import Gust, gust_push
from ...formulas.pose import limited
from ...settings.actors import GUST
from ..basics import (
    hand_on,
    index,
    joined,
    keep,
    moved,
    opened,
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    switched,
    with_alpha,
)
from ..wind import wind_clock, wind_inputs
from .neighbor_grid import (
    FORCE,
    HIGH,
    LOW,
    add_to_nearby,
    crowd_grid,
    is_over,
    of_next,
    present,
    summed,
)

_TIMING = "gs_timing"  # duration, start frame, and 1 if it repeats
_SHAPE = "gs_shape"  # kind and spread
_AXIS, _MATRIX = "gs_axis", "gs_matrix"
_AXES = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1)]
# A full gust leans a plant with no stiffness by this share of its height.
_LEAN = 0.75


@modifier_group("Gust")
def gust(tree: Builder) -> None:
    """Holds a gust's settings, and stores them on its one vertex."""
    point, own = tree.inputs.geometry("Geometry"), setting_inputs(tree, GUST.values())
    kinds = {title(name): number for number, name in enumerate(GUST["kind"].choices)}
    kind = g.MenuSwitch.integer(own.kind, kinds).o.output
    axes = dict(zip(map(title, GUST["axis"].choices), [vector(*x) for x in _AXES], strict=True))
    axis = (kind == 2).switch.vector(UP, g.MenuSwitch.vector(own.axis, axes).o.output)
    for name, value in {
        FORCE: vector(own.radius, own.strength),
        _TIMING: vector(own.duration, own.start_frame, own.repeat),
        _SHAPE: vector(kind, own.spread),
        _AXIS: axis,
    }.items():
        point = store(point, name, value, "vector")
    point >> tree.outputs.geometry("Geometry")


@geometry_group("Blowing Gusts")
def blowing_gusts(tree: Builder) -> None:
    """The gusts that blow at this frame, as points."""
    markers = present(tree.inputs.collection("Gusts"))
    markers = store(markers, _MATRIX, g.InstanceTransform(), "matrix", "instance")
    force = read(FORCE, "vector")
    heads = g.MeshToPoints(keep(realized(markers), force.y > 0.0)).o.points
    axis = read(_AXIS, "vector").transform_direction(read(_MATRIX, "matrix")).normalize()
    for name, value in ((_AXIS, axis), (LOW, position() - force.x), (HIGH, position() + force.x)):
        heads = store(heads, name, value, "vector")
    heads >> tree.outputs.geometry("Heads")


@geometry_group("Next Gust")
def next_gust(tree: Builder) -> None:
    """The push of the next gust in a root's bucket."""
    pairs, height = tree.inputs.geometry("Pairs"), tree.inputs.float("Height")
    weather = wind_inputs(tree)
    with framed("The gust that a root asks next"):
        force, timing, shape, axis = (
            of_next(pairs, read(name, "vector"), "vector")
            for name in (FORCE, _TIMING, _SHAPE, _AXIS)
        )
        own = Gust(shape.x, force.x, force.y, timing.x, timing.y, timing.z, axis, shape.y)
        away = position() - of_next(pairs, position(), "vector")
        # The gust meets a plant at whatever part of its height is nearest.
        away = away + vector(z=(-away.z).clamp(0.0, height))
        random = (position().dot((12.7, 7.3, 0.0))).fraction()
    time = stepped(wind_clock(weather), weather.step_rate, random)
    gust_push(own, time, away, random) >> tree.outputs.vector("Push")


def _next_push(tree: Builder, heads: Socket, height: Socket) -> tuple[Outputs, Socket]:
    grid = crowd_grid(heads=heads).o
    return grid, next_gust(pairs=grid.pairs, height=height, **vars(wind_inputs(tree))).o.push


@live_modifier_group("Gusts")
def gusts(tree: Builder) -> None:
    """Blows on the tiles near a gust. Other tiles pass untouched."""
    grass, field = opened(tree)
    heads = blowing_gusts(gusts=tree.inputs.collection("Gusts")).o.heads
    grid, one_push = _next_push(tree, heads, field.get.float("tuft_size"))
    blown = add_to_nearby(
        grass, field, grid, scaled(one_push, 1.0 - tree.inputs.float("Stiffness"))
    )
    hand_on(tree, switched(is_over(heads, field), grass, blown), field)


@live_modifier_group("Gust Plants")
def gust_plants(tree: Builder) -> None:
    """Leans the plants near a gust, each as far as its stiffness lets it."""
    plants, field = opened(tree)
    heads = blowing_gusts(gusts=tree.inputs.collection("Gusts")).o.heads
    grid, one_push = _next_push(tree, heads, field.get.float("height"))
    with framed("Plants in reach"):
        root, bend = read(names.ROOT, "vector"), read(names.BEND, "vector")
        widest = g.AttributeStatistic.point.float(heads, attribute=read(FORCE, "vector").x).o.max
        flat = moved(heads, position() * FLAT)
        near = g.GeometryProximity(flat, sample_position=root * FLAT, target_element="POINTS").o
        parts = g.SeparateGeometry.instance(plants, near.is_valid & (near.distance < widest)).o
        roots = summed(g.InstancesToPoints(parts.selection, position=root).o.points, grid, one_push)
    with framed("Store"):
        push = limited(sample(roots, read(names.PUSH, "vector"), index(), "vector"), 1.5)
        random = g.SeparateColor(read(names.BEND, "color")).o.alpha
        bent = with_alpha(bend + scaled(push, bend.z.sqrt() * _LEAN), random)
        blown = joined(
            parts.inverted, store(parts.selection, names.BEND, bent, "color", "instance")
        )
    hand_on(tree, switched(point_count(heads) > 0, plants, blown), field)
