"""The material of a region's soil."""

from bpy.types import Material, NodeTree

from ..core.attributes import NORMAL
from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.stamps import stamp
from ..core.trees import building, framed, group_node, shader_group
from ..formulas.basics import above
from ..formulas.regions import COVERING, EDGE, in_region
from ..formulas.switches import switch_floats
from .ground import new_look
from .solid import attribute, new_material, toon_outputs

REGION_LOOK = "region look"
# The names of the material's nodes for the look of the land under it, and for its cut-out.
LAND_NODE, COVER_NODE = "Land", "Cover"
FOLLOWS_LAYERS = "Follows Layers"


def new_region_look() -> NodeTree:
    """A region's own group. It is a ground's look that never gets layers."""
    look = stamp(new_look(), REGION_LOOK)
    look.name = "GS Region Look"
    return look


@shader_group("Soil Cover")
def soil_cover(tree: Builder) -> None:
    """1 where a region's soil shows."""
    place = tree.inputs.vector("Place", description="The position in the ground's level")
    turf = above(tree.inputs.float("Grass", 1.0, "How much the ground's layers let grow"), 0.4)
    with framed("Inside its own edge"):
        shown = in_region(place, attribute(EDGE).vector)
    with framed("Outside the regions that lie on it"):
        shown = shown * (1.0 - in_region(place, attribute(COVERING).vector))
    shown = switch_floats(tree.inputs.boolean(FOLLOWS_LAYERS), shown, shown * turf)
    # The soil floats just above the ground, which it must not shade.
    (shown * (1.0 - s.LightPath().o.is_shadow_ray)) >> tree.outputs.float("Cover")


def new_soil_material(look: NodeTree, land_look: NodeTree) -> Material:
    material = new_material("Soil", "soil")
    with building(material.node_tree):
        normal = attribute(NORMAL).vector.normalize()
        site = {"position": s.Geometry().o.position, "normal": normal}
        own = group_node(look, "Ground", distance=s.CameraData().o.view_distance, **site).o
        land = group_node(land_look, LAND_NODE, **site).o
        cover = soil_cover(COVER_NODE, place=own.place, grass=land.grass).o.cover
        toon_outputs(cover, color=own.soil, normal=normal)
    material.diffuse_color = (0.3, 0.42, 0.06, 1.0)
    return material
