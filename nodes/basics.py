"""Shorthand for attributes, and for the bundle that one modifier hands to the next."""

import math
from collections.abc import Mapping
from types import SimpleNamespace

from ..core.attributes import FARTHEST
from ..core.found import Found
from ..core.nodebpy import g
from ..core.setting import snake
from ..core.socket_types import Builder, Outputs, Socket, Value
from ..core.trees import Group, setting_inputs
from ..settings.grass import GRASS


def grass_inputs(tree: Builder, *names: str) -> SimpleNamespace:
    """Inputs for the field's settings that a group needs."""
    return setting_inputs(tree, [GRASS[name] for name in names])


def call_group(group: Group, settings: SimpleNamespace, **inputs: Value) -> Outputs:
    """The outputs of a group, whose `grass_inputs` are fed from the modifier's settings."""
    needed = {snake(item.name) for item in group.tree().interface.items_tree}
    return group(**{k: v for k, v in vars(settings).items() if k in needed} | inputs).o


def read(name: Value, kind: str = "float") -> Socket:
    return getattr(g.NamedAttribute, kind)(name).o.attribute


def read_or(name: Value, default: Value) -> Socket:
    attribute = g.NamedAttribute.float(name).o
    return attribute.exists.switch.float(default, attribute.attribute)


def store(
    geometry: Socket,
    name: Value,
    value: Value,
    kind: str = "float",
    domain: str = "point",
    where: Value = True,
) -> Socket:
    node = getattr(getattr(g.StoreNamedAttribute, domain), kind)
    return node(geometry, where, name, value).o.geometry


def sample(
    geometry: Socket, value: Socket, index: Value, kind: str = "float", domain: str = "point"
) -> Socket:
    return getattr(getattr(g.SampleIndex, domain), kind)(geometry, value, index).o.value


def has(geometry: Socket, name: Value) -> Socket:
    """A single value: whether the geometry has an attribute."""
    return sample(geometry, g.NamedAttribute.float(name).o.exists, 0, "boolean")


def keep(geometry: Socket, where: Socket, domain: str = "point") -> Socket:
    return getattr(g.SeparateGeometry, domain)(geometry, where).o.selection


def without(geometry: Socket, prefix: str) -> Socket:
    """Remove attributes by prefix. An exact name would make Blender warn when it is absent."""
    return g.RemoveNamedAttribute(geometry, pattern_mode="Wildcard", name=f"{prefix}*").o.geometry


def cell_number(size: Socket) -> Socket:
    """One number for each square of a grid that is fixed to the world, seen from above."""
    cell = (position() / size).floor()
    return math.floor(cell.x) % 32768 * 32768 + math.floor(cell.y) % 32768


def finite(geometry: Socket) -> Socket:
    """Remove points that are infinite or NaN, because Blender's ray trees crash on them."""
    return keep(geometry, position().length() < FARTHEST)


def moved(geometry: Socket, position: Socket) -> Socket:
    return g.SetPosition(geometry, position=position).o.geometry


def joined(*geometries: Value) -> Socket:
    return g.JoinGeometry(list(geometries)).o.geometry


def transformed(geometry: Socket, matrix: Socket) -> Socket:
    return g.TransformGeometry(geometry, mode="Matrix", transform=matrix).o.geometry


def switched(condition: Socket, otherwise: Value, then: Value) -> Socket:
    """Only the chosen geometry is computed."""
    return g.Switch.geometry(condition, otherwise, then).o.output


def point_count(geometry: Socket, component: str = "POINTCLOUD") -> Socket:
    return g.DomainSize(geometry, component=component).o.point_count


def instance_count(geometry: Socket) -> Socket:
    return g.DomainSize(geometry, component="INSTANCES").o.instance_count


def position() -> Socket:
    return g.Position().o.position


def index() -> Socket:
    return g.Index().o.index


def chance(purpose: Socket | int) -> Socket:
    """A uniform random value from 0 to 1 for a point's ID. Each purpose gives a different value."""
    return g.RandomValue.float(seed=purpose).o.value


def own_matrix() -> Socket:
    return g.ObjectInfo(g.SelfObject()).o.transform


def in_world(geometry: Socket) -> Socket:
    """Undo the object's own transform, because the geometry was built in world space."""
    return transformed(geometry, own_matrix().invert())


def members(collection: Socket) -> Socket:
    """One instance for each object, in world space."""
    return g.CollectionInfo(collection, separate_children=True).o.instances


def realized(instances: Socket) -> Socket:
    return g.RealizeInstances(instances).o.geometry


def solid_faces(objects: Socket) -> Socket:
    """A list's objects as one mesh in world space."""
    return finite(g.SeparateComponents(realized(members(objects))).o.mesh)


def opened(tree: Builder) -> tuple[Socket, Socket]:
    """A modifier's incoming geometry, and the bundle that came with it."""
    node = g.GetGeometryBundle(tree.inputs.geometry("Geometry"), remove=True).o
    return node.geometry, node.bundle


def updated(bundle: Found[Socket], items: Mapping[str, Value]) -> Socket:
    """Store items in a bundle one at a time, because joining bundles warns of replaced items."""
    for name, value in items.items():
        bundle = bundle.store(name, value)
    return bundle


def hand_on(tree: Builder, geometry: Value, bundle: Found[Socket] = None, **items: Value) -> None:
    """Output a modifier's geometry with a bundle for the next one. The bundle is not drawn."""
    g.SetGeometryBundle(geometry, updated(bundle, items)) >> tree.outputs.geometry("Geometry")


def ribbon(lines: Socket) -> Socket:
    """Edges as hair-thin faces, so that Sample Nearest Surface can read values along them."""
    # Every second point is raised a little, because coincident points would make faces with no
    # area, which sample as NaN.
    uneven = g.SetPosition(lines, offset=g.CombineXYZ(z=(index() % 2) * 1e-3))
    return g.ExtrudeMesh(uneven, offset=(1.0, 0.7, 0.0), offset_scale=1e-3, mode="EDGES").o.mesh


def with_alpha(color: Socket, alpha: Value) -> Socket:
    return g.CombineColor(color.x, color.y, color.z, alpha).o.color
