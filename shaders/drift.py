"""The materials of things in the air. All drifts share them, since the colors are on the mesh."""

from bpy.types import Material

from ..core import attributes as names
from ..core.nodebpy import s
from ..core.trees import building
from ..formulas.basics import UP, mix_vectors, saturate, scaled, times
from .sky import fog
from .solid import attribute, new_material
from .surface import aovs, surface, two_sided, unlit
from .weather import read_weather


def new_flake_material() -> Material:
    """Flakes are lit like level ground, so that none turns black as it tumbles."""
    material = new_material("Drift", "flakes")
    with building(material.node_tree):
        site = {"color": attribute(names.TINT).color, "position": s.Geometry().o.position}
        aovs(normal=UP, **site)
        two_sided(surface(normal=UP, **site).o.shader, UP) >> s.MaterialOutput()
    return material


def new_glow_material() -> Material:
    """An additive material, for a firefly's own light or the sky's light in a streak of rain."""
    material = new_material("Drift Glow", "glow")
    with building(material.node_tree):
        weather, point = read_weather(), attribute(names.POINT).vector
        inside = saturate(1.0 - (point * (1.0, 1.0, 0.0)).length())
        sky = scaled(weather.ambient + scaled(weather.sun_light, 0.15), inside * 0.75)
        own = scaled((1.0, 1.0, 1.0), inside**2.5 * 0.7 + inside**9.0 * 6.0)
        light = times(attribute(names.TINT).color, mix_vectors(sky, own, point.z))
        haze = fog(position=s.Geometry().o.position).o.thickness
        light = scaled(light, (1.0 - haze) * s.LightPath().o.is_camera_ray)
        s.AddShader(s.TransparentBSDF(), unlit(light)) >> s.MaterialOutput()
    material.surface_render_method = "BLENDED"
    return material
