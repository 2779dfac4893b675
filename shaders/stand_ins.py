"""The material of the coarse shapes that cast the shadows of far plants in EEVEE."""

from bpy.types import Material

from ..core import attributes as names
from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import building, framed, shader_group
from ..formulas.basics import scaled, vector
from .impostors import card_axes, to_plant
from .plants import collapsed, displace, to_world
from .solid import attribute, new_material
from .weather import read_weather

STAND_IN = "stand_in"
# Under scene shading, a crown is lit up to this share of its radius in front of its middle.
_LIT_DEPTH = 0.6


@shader_group("Stand In")
def stand_in(tree: Builder) -> None:
    """Turns a disk to the light, and leaves a stand-in out of all but the shadow maps."""
    bounds, corner = attribute(names.BOUNDS).vector, attribute(names.POINT).vector
    geometry, radii = s.Geometry().o, vector(bounds.y, bounds.y, bounds.z)
    with framed("A disk shows the outline of an ellipsoid. Other shapes have no corners"):
        right, up = card_axes((to_plant(geometry.incoming) / radii).normalize())
        spread = to_world((scaled(right, corner.x) + scaled(up, corner.y)) * radii, "VECTOR")
    with framed("The side toward the light is pressed flat, so that the outer leaves are lit"):
        ahead = (geometry.position - to_world(vector(z=bounds.x), "POINT")).dot(geometry.incoming)
        ahead = ahead - to_world(vector(bounds.y), "VECTOR").length() * _LIT_DEPTH
        pressed = scaled(geometry.incoming, ahead.max(0.0) * read_weather().shading)
    is_gone = 1.0 - s.LightPath().o.is_shadow_ray
    collapsed(spread - pressed, is_gone) >> tree.outputs.vector("Displacement")


def new_stand_in_material() -> Material:
    material = new_material("Stand-In", STAND_IN)
    with building(material.node_tree):
        s.MaterialOutput(target="EEVEE")
        displace(material, stand_in().o.displacement)
    # A shadow map's cost follows the pixels drawn, and a closed shape's front covers each once.
    material.use_transparent_shadow, material.use_backface_culling_shadow = False, True
    return material
