"""The material of the shafts of sun that fall through crowns."""

from bpy.types import Material

from ..core.attributes import POINT
from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import building, framed, shader_group
from ..formulas.basics import saturate, scaled, smoothstep
from .air import shaft_light
from .light import cloud_shadows
from .sky import fog
from .solid import attribute, new_material
from .surface import unlit
from .weather import read_weather

SHAFTS_ROLE = "shafts"


@shader_group("Crown Shaft")
def crown_shaft(tree: Builder) -> None:
    """The light of one wall of a tube, which fades to nothing at the tube's outline and ends."""
    weather, geometry, point = read_weather(), s.Geometry().o, attribute(POINT).vector
    ray = scaled(geometry.incoming, -1.0)
    with framed("Soft on every side"):
        sideways = ray.cross(weather.sun_direction)
        across = geometry.normal.dot(sideways.normalize())
        width = smoothstep(0.85, 0.25, across.abs())
        length = smoothstep(0.0, 0.2, point.x) * smoothstep(1.0, 0.3, point.x)
        # A tube that is seen from its end, or from inside, would show its shape.
        is_seen = smoothstep(0.1, 0.35, sideways.length())
        is_seen = is_seen * smoothstep(1.0, 6.0, s.CameraData().o.view_distance)
    with framed("Sunlight that gets there, and back to the eye"):
        clouds = cloud_shadows(position=geometry.position).o.light
        clarity = saturate(1.0 - fog(position=geometry.position).o.thickness)
        color, strength = shaft_light(weather, ray)
        amount = width * length * is_seen * point.y * strength * clouds * clarity
    scaled(color, amount * s.LightPath().o.is_camera_ray * 0.4) >> tree.outputs.color("Light")


def new_shaft_material() -> Material:
    material = new_material("Sun Shafts", SHAFTS_ROLE)
    with building(material.node_tree):
        s.AddShader(s.TransparentBSDF(), unlit(crown_shaft().o.light)) >> s.MaterialOutput()
    material.surface_render_method, material.use_transparent_shadow = "BLENDED", True
    # The Solid view leaves out a material that is fully clear.
    material.diffuse_color = (1.0, 1.0, 1.0, 0.0)
    return material
