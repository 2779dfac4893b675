"""The feet and shadow casters of a scatter's plants, which grass and other scatters read.

The scatter's hidden field holds them as instances, each with its `TIER`.
"""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT
from ..basics import (
    keep,
    members,
    moved,
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    switched,
)
from .sprouts import NO_CAMERA

# Each instance stores the face count of its model, and how far it reaches from its root.
FACES, REACH = "gs_faces", "gs_reach"
NEAR_SHADOW, FAR_SHADOW = 0, 2
_MOST_FACES = 1_500_000
# With no camera nothing is rendered, so more roots than this take rough shadows. Those come from
# the models of far plants, and neighbors share a ray.
_MANY_ROOTS = 250_000
# Under a lower sun, shadows are cut short.
LOWEST_SUN = 0.1
# Nothing grows in the shade of a plant that is lower than this, in meters.
_LOWEST_CROWN = 2.5


def stands_of(fields: Socket) -> Socket:
    return g.RealizeInstances(members(fields), realize_all=False, depth=1).o.geometry


def _around(stands: Socket, roots: Socket, tier: int, stretch: Value) -> Socket:
    bounds = g.BoundingBox(roots, use_radius=False).o
    gap = (position() - position().max(bounds.min).min(bounds.max)) * FLAT
    is_near = gap.length() < read(REACH) * stretch
    return keep(stands, is_near & (round(read(names.TIER)) == tier), "instance")


def all_feet(stands: Socket) -> Socket:
    """The feet of all plants as one flat mesh."""
    feet = keep(stands, round(read(names.TIER)) == names.FOOT, "instance")
    return moved(realized(feet), position() * FLAT)


@geometry_group("Canopy")
def canopy(tree: Builder) -> None:
    """The crowns of all trees, as flat discs."""
    stands, bounds = stands_of(tree.inputs.collection("Stands")), g.InstanceBounds().o
    scale = g.SeparateTransform(g.InstanceTransform().o.transform).o.scale
    is_tree = (round(read(names.TIER)) == FAR_SHADOW) & (bounds.max.z * scale.z > _LOWEST_CROWN)
    width = ((bounds.max - bounds.min) * scale).dot((0.5, 0.5, 0.0))
    trees = store(keep(stands, is_tree, "instance"), REACH, width * 0.5, domain="instance")
    disc = g.MeshCircle(8, 1.0, fill_type="NGON")
    discs = g.InstanceOnPoints(g.InstancesToPoints(trees), instance=disc, scale=read(REACH))
    moved(realized(discs), position() * FLAT) >> tree.outputs.geometry("Crowns")


@geometry_group("Plants Nearby")
def plants_nearby(tree: Builder) -> None:
    """The feet around some roots as one mesh, and the shadow casters as instances."""
    stands, roots = tree.inputs.geometry("Stands"), tree.inputs.geometry("Roots")
    stretch = 1.0 + 1.0 / tree.inputs.vector("Sun").normalize().z.max(LOWEST_SUN)
    all_feet(_around(stands, roots, names.FOOT, 2.0)) >> tree.outputs.geometry("Feet")
    with framed("In full detail if they are few"):
        near, far = (_around(stands, roots, tier, stretch) for tier in (NEAR_SHADOW, FAR_SHADOW))
        faces = g.AttributeStatistic.instance.float(near, attribute=read(FACES)).o.sum
        far = keep(
            far,
            g.AccumulateField.instance.float(read(FACES)).o.leading < _MOST_FACES * 3,
            "instance",
        )
        has_no_camera = sample(roots, read(NO_CAMERA, "boolean"), 0, "boolean")
        is_rough = has_no_camera & (point_count(roots) > _MANY_ROOTS)
    switched((faces < _MOST_FACES) & ~is_rough, far, near) >> tree.outputs.geometry("Casters")
    is_rough >> tree.outputs.boolean("Is Rough")
