"""How a structure reaches the screen, the grass and the exports.

Its hidden field builds it on an edit, and has its footprint as geometry, as a scatter's field does.
What is drawn goes in the bundle.
"""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, live_modifier_group, modifier_group
from ..basics import hand_on, in_world, joined, keep, opened, solid_faces, store, switched, without
from ..field.footprints import FACES, FAR_SHADOW, NEAR_SHADOW, REACH
from ..lines import has_faces

# The items of a field's bundle, in world space: the pieces and any instances that are drawn, a
# mesh that casts their shadows, a simpler mesh that collides, and the faces that they stand on.
BUILT, CASTERS, COLLIDER, FEET = (f"structure_{x}" for x in ("built", "casters", "solid", "feet"))


@geometry_group("Footprint Tier")
def footprint_tier(tree: Builder) -> None:
    """A mesh as one instance of a footprint, which stands for the mesh's middle."""
    mesh = tree.inputs.geometry("Mesh")
    bounds = g.BoundingBox(mesh).o
    middle = (bounds.min + bounds.max) * 0.5
    instance = g.GeometryToInstance(g.TransformGeometry(mesh, translation=middle * -1.0))
    instance = g.TransformGeometry(instance, translation=middle).o.geometry
    numbers = {
        REACH: bounds.max.distance(middle) + 1.0,
        FACES: g.DomainSize(mesh, component="MESH").o.face_count,
        names.TIER: tree.inputs.float("Tier"),
    }
    for name, value in numbers.items():
        instance = store(instance, name, value, domain="instance")
    switched(has_faces(mesh), None, instance) >> tree.outputs.geometry("Instance")


def _instances(geometry: Value) -> Socket:
    return g.SeparateComponents(geometry).o.instances


@modifier_group("Lay Footprint")
def lay_footprint(tree: Builder) -> None:
    """Adds a structure's feet and shadow casters to those of any plants that it has."""
    plants, field = opened(tree)
    with framed("Tiers"):
        casters, feet = without(field.get.geometry(CASTERS), "gs_"), field.get.geometry(FEET)
        meshes = {NEAR_SHADOW: casters, FAR_SHADOW: casters, names.FOOT: feet}
        tiers = [footprint_tier(mesh=mesh, tier=tier).o.instance for tier, mesh in meshes.items()]
    hand_on(tree, joined(_instances(plants), *tiers), field)


@modifier_group("Lay House Feet")
def lay_house_feet(tree: Builder) -> None:
    """The ground under the roofs of some houses. Their shadows come from the list of casters."""
    tree.inputs.geometry("Geometry")
    houses = solid_faces(tree.inputs.collection("Houses"))
    # Walls have no area when seen from above.
    feet = keep(houses, abs(g.Normal().o.normal.z) > 0.1, "face")
    footprint_tier(mesh=feet, tier=names.FOOT).o.instance >> tree.outputs.geometry("Geometry")


@live_modifier_group("Draw Structure")
def draw_structure(tree: Builder) -> None:
    """Draws what a hidden field has built, beside any plants that earlier stages drew."""
    plants = _instances(opened(tree)[0])
    get = g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle().get
    parts = g.SeparateComponents(get.geometry(BUILT)).o
    painted = g.SetMaterial(parts.mesh, material=tree.inputs.material("Material"))
    shows_collider = tree.inputs.boolean("Collider", description="Shows what collides in a game")
    drawn = switched(shows_collider, joined(painted, parts.instances), get.geometry(COLLIDER))
    joined(plants, in_world(drawn)) >> tree.outputs.geometry("Geometry")
