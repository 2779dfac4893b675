"""The scatter object's own stages, which move its plants where no shader can."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, live_modifier_group, modifier_group
from ...formulas.basics import FLAT, UP, scaled
from ...formulas.pose import limited
from ...formulas.sway import Motion, plant_motion, swayed
from ..basics import (
    hand_on,
    in_world,
    index,
    joined,
    moved,
    opened,
    own_matrix,
    position,
    read,
    realized,
    sample,
    store,
    switched,
    transformed,
    with_alpha,
    without,
)
from ..forces.characters import crowd, next_push
from ..forces.neighbor_grid import crowd_grid, summed
from ..texture_space import with_texture_space
from ..wind import wind_at, wind_clock, wind_inputs
from .instances import MODEL, REMOTENESS

# In Cycles, this many of the nearest plants get a bent mesh of their own. The others lean as a
# whole.
_MOST_BENT = 120
_MOTION = [f"gs_motion_{name}" for name in Motion._fields]
_KEPT = (names.LEAF_COLOR, names.HIGHLIGHT_COLOR, names.BODY_COLOR, names.FLOWER_COLOR, names.BEND)


def _placement() -> Socket:
    return g.InstanceTransform().o.transform


def _random() -> Socket:
    return g.SeparateColor(read(names.BEND, "color")).o.alpha


@live_modifier_group("Draw Scatter")
def draw_scatter(tree: Builder) -> None:
    """Draws a scatter. Hidden objects build it, so a new frame need not rebuild it."""
    tree.inputs.geometry("Geometry")
    view = g.GetGeometryBundle(g.ObjectInfo(tree.inputs.object("View")).o.geometry, remove=True).o
    hand_on(tree, in_world(view.geometry), view.bundle)


@live_modifier_group("Part Plants")
def part_plants(tree: Builder) -> None:
    """Stores the characters' push on each plant."""
    plants, field = opened(tree)
    now = crowd(characters=tree.inputs.collection("Characters"), field=field).o
    grid = crowd_grid(heads=now.heads, surface=now.surface).o
    with framed("A plant is touched at its edge"):
        roots = g.InstancesToPoints(plants, position=read(names.ROOT, "vector"))
        nearest = g.GeometryProximity(now.heads, target_element="POINTS").o.position
        way = (nearest - position()) * FLAT
        reach = (field.get.float("height") * 0.6).min(way.length() * 0.75)
        roots = moved(roots, position() + scaled(way.normalize(), reach))
    one_push = next_push(pairs=grid.pairs, trails=now.trails, surface=now.surface).o.push
    roots = summed(roots, grid, one_push)
    with framed("Store"):
        push = limited(sample(roots, read(names.PUSH, "vector"), index(), "vector"), 1.0)
        bend = read(names.BEND, "vector") + scaled(push, field.get.float("push_angle"))
    hand_on(
        tree, store(plants, names.BEND, with_alpha(bend, _random()), "color", "instance"), field
    )


@geometry_group("Bend Plants")
def bend_plants(tree: Builder) -> None:
    """Moves each vertex as the materials do in EEVEE. Each plant stays an instance."""
    plants = tree.inputs.geometry("Plants")
    zone = g.ForEachGeometryElementZone.instance(plants)

    def own(value: Socket, kind: str) -> Socket:
        return sample(zone.element, value, 0, kind, "instance")

    placement = own(_placement(), "matrix")
    motion = Motion(*(own(read(name, "vector"), "vector") for name in _MOTION))
    offset = swayed(motion, position().z, read(names.SWAY, "vector"), read(names.TONE, "vector").z)
    with framed("In the plant's own space"):
        height = g.TransformDirection(UP, placement).o.direction.length()
        bare = zone.element
        for name in (
            *_KEPT,
            "gs_motion_",
            names.PLACEMENT,
            names.ROOT,
            REMOTENESS,
            MODEL,
            names.SHADE,
            "id",
        ):
            bare = without(bare, name)
        mesh = realized(transformed(bare, placement.invert()))
        offset = scaled(offset, height).transform_direction(placement.invert())
        bent = transformed(g.GeometryToInstance(g.SetPosition(mesh, offset=offset)), placement)
    with framed("What the materials read"):
        for name, kind in (dict.fromkeys(_KEPT, "color") | {names.ROOT: "vector"}).items():
            bent = store(bent, name, own(read(name, kind), kind), kind, "instance")
    zone.generated_items.geometry(bent, "Plants").output >> tree.outputs.geometry("Plants")


def leaning(plants: Socket, lean: Socket) -> Socket:
    """Instances in world space, each tilted as a whole so that its crown follows its `lean`."""
    tilt = g.AxisAngleToRotation(g.VectorMath.cross_product(UP, lean), lean.length() * 0.8)
    turned = g.RotateInstances(plants, rotation=tilt, pivot_point=position(), local_space=False)
    return turned.o.instances


@live_modifier_group("Sway Plants")
def sway_plants(tree: Builder) -> None:
    """Sways the user's own objects, and all plants in Cycles. Otherwise they pass untouched."""
    given, field = opened(tree)
    weather, random = wind_inputs(tree), _random()
    is_traced, is_own = tree.inputs.float("Engine") > 0.5, field.get.boolean("is_own")
    blowing = wind_at(weather, read(names.ROOT, "vector"), random)
    motion = plant_motion(weather, wind_clock(weather), blowing, read(names.BEND, "vector"), random)
    with framed("The materials must not move them again"):
        plants = transformed(given, own_matrix())
        for name, value in zip(_MOTION, motion, strict=True):
            plants = store(plants, name, value, "vector", "instance")
        plants = store(plants, names.BEND, (0, 0, 0, 0), "color", "instance")
    with framed("The nearest bend"):
        plants = g.SortElements.instance(plants, sort_weight=read(REMOTENESS)).o.geometry
        is_near = (index() < _MOST_BENT) & (read(REMOTENESS) < 1.0) & ~is_own
        parts = g.SeparateGeometry.instance(plants, is_near).o
    with framed("The others lean"):
        far = leaning(parts.inverted, read(_MOTION[0], "vector"))
    moving = in_world(joined(bend_plants(plants=parts.selection), without(far, "gs_motion_")))
    drawn = switched(is_traced | is_own, given, moving)
    hand_on(tree, drawn, field, is_traced=is_traced, lean=motion.lean)


@modifier_group("Plant Mesh")
def plant_mesh(tree: Builder) -> None:
    """For exports: all plants as one mesh, with what the materials read in world space."""
    plants, field = opened(tree)
    placement, anchor = read(names.PLACEMENT, "matrix"), read(names.ANCHOR, "vector")
    plants = store(plants, names.PLACEMENT, _placement(), "matrix", "instance")
    plants = switched(field.get.boolean("is_own"), plants, with_texture_space(plants))
    mesh = g.SeparateComponents(realized(plants)).o.mesh
    mesh = store(mesh, names.ANCHOR, anchor.transform(placement), "vector")
    mesh = store(
        mesh, names.NORMAL, read(names.NORMAL, "vector").transform_direction(placement), "vector"
    )
    hand_on(tree, without(mesh, names.PLACEMENT))
