"""The one seam through which light reaches every surface of ours."""

from ..core.nodebpy import s
from ..core.trees import Builder, Socket, framed, shader_group
from ..formulas.basics import equals, mix_vectors, scaled, times
from ..settings.weather import WEATHER
from .light import cloud_shadows, toon_light
from .sky import fog
from .weather import read_weather


def unlit(color: Socket) -> Socket:
    """The shader that shows a finished color as it is."""
    return s.Emission(color).o.emission


def cut_out(shader: Socket, alpha: Socket) -> Socket:
    return s.MixShader(alpha, s.TransparentBSDF(), shader).o.shader


@shader_group("Surface")
def surface(tree: Builder) -> None:
    """A color under the weather's light, clouds and fog, or the chosen debug view."""
    color = tree.inputs.color("Color", (0.8, 0.8, 0.8, 1.0))
    position = tree.inputs.vector("Position", description="World position")
    normal = tree.inputs.vector("Normal", (0, 0, 1), "Of unit length")
    shade = tree.inputs.float("Shade", description="1 in the shadow of an object")
    shine = tree.inputs.vector("Shine", description="Added to the color in full sunlight")
    with tree.inputs.panel("Debug", default_closed=True):
        shown = {
            "gust": tree.inputs.float("Gust"),
            "push": tree.inputs.vector("Push"),
            "layer": tree.inputs.float("Layer"),
            "tier": tree.inputs.vector("Tier"),
            "unlit": color,
        }
    weather = read_weather()
    clouds = cloud_shadows(position=position).o
    sunlight = clouds.light * (1.0 - shade)
    light = toon_light(position=position, normal=normal, sunlight=sunlight).o.light
    lit = times(color, light) + scaled(times(shine, weather.sun_light), sunlight)
    result = fog(color=lit, position=position).o.color
    with framed("Debug views"):
        shown["clouds"] = clouds.cover
        for view, value in shown.items():
            chosen = equals(weather.debug_view, WEATHER["debug_view"].choices.index(view))
            result = mix_vectors(result, value, chosen)
    result >> tree.outputs.color("Color")
    unlit(result) >> tree.outputs.shader("Shader")
