"""How a painter treats the low sun and the night: shade that has form, and colors that stay clean.

Multiplying a color by a light of another hue gives mud, and by one of its own hue gives neon.
"""

from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import framed, shader_group
from ..formulas.basics import (
    FLAT,
    LUMINANCE,
    mix,
    mix_vectors,
    ramp,
    saturate,
    scaled,
    smoothstep,
    times,
)
from ..formulas.seasons import snowfall
from .weather import read_weather


@shader_group("Twilight Shade")
def twilight_shade(tree: Builder) -> None:
    """The shade's light, which is warm from the bright side of the sky and cool from the other."""
    normal, weather = tree.inputs.vector("Normal"), read_weather()
    with framed("The bright side is the sun's, and at night the moon's"):
        sun, moon = ((way * FLAT).normalize() for way in (weather.day_sun, weather.moon))
        toward = normal.dot(mix_vectors(sun, moon, weather.night))
    with framed("A gentle slope of the land must show, and so must the whole round of a crown"):
        edge = mix(0.2, 0.035, weather.toon)
        side = smoothstep(-0.22, 0.2, toward) * 0.4 + smoothstep(-0.8, 0.9, toward) * 0.42
        side = side + smoothstep(-edge, edge, toward - 0.1) * 0.18
    with framed("Light"):
        tint = mix_vectors((0.42, 0.56, 0.72), (1.3, 1.26, 1.12), side)
        formed = times(weather.ambient, tint) + scaled(weather.glow, side * side * 0.42)
        # Snow throws the sky's light back into the shade.
        snow = snowfall(weather.season, weather.snow) * formed.dot(LUMINANCE)
        formed = formed + scaled((0.75, 0.6, 0.5), snow)
        amount = weather.low_sun * (1.0 - weather.takes_world)
    mix_vectors(weather.ambient, formed, amount) >> tree.outputs.vector("Light")


@shader_group("Painted Hues")
def painted_hues(tree: Builder) -> None:
    """A color under the light of the sun and the sky, at any hour and in any season."""
    color, light = tree.inputs.vector("Color"), tree.inputs.vector("Light")
    sun = tree.inputs.float("Sun", description="The band of sunlight, from 0 to 1")
    weather = read_weather()
    with framed("What it is made of"):
        gray = color.dot(LUMINANCE)
        green = ramp((color.y - color.x) / color.y, 1.6, 0.35)
        warm = ramp((color.x - color.y) / color.x, 2.2, 0.75) * ramp(color.z / color.x, -1.6, 1.5)
    with framed("Green gives way first, since orange or blue light on pure green looks muddy"):
        # From the blue hour on, warm colors give way too, or straw would turn to mud.
        dark = (weather.night * 3.0).min(1.0)
        wash = weather.wash * green.max(0.45 - warm * 0.3).max(dark)
        # In the shade of a sunny hour, green keeps most of its hue.
        wash = wash * mix(sun * 0.65 + 0.35, 1.0, dark)
        washed = mix_vectors(color, scaled((0.95, 1.0, 1.3), gray), wash)
    with framed("Straw and autumn leaves take a light that is rosy in shade, and mild in the sun"):
        mild = scaled(mix_vectors((1.2, 0.84, 1.1), (1.08, 1.02, 0.9), sun), light.dot(LUMINANCE))
        amount = weather.low_sun.max(weather.autumn) * (1.0 - dark * 0.9)
        amount = amount * (1.0 - weather.takes_world)
        lit = times(washed, mix_vectors(light, mild, warm * amount * 0.8))
    with framed("A color that is too bright keeps its hue, where clipping would change it"):
        peak = lit.x.max(lit.y).max(lit.z)
        lit = scaled(lit, mix(1.0, (peak**6.0 + 1.0) ** (-1.0 / 6.0), weather.low_sun))
    lit >> tree.outputs.vector("Color")


@shader_group("Rim Light")
def rim_light(tree: Builder) -> None:
    """The warm edge where a low sun grazes a surface, and on outlines against the bright sky."""
    color, normal = tree.inputs.vector("Color"), tree.inputs.vector("Normal")
    sunlight = tree.inputs.float("Sunlight", 1.0, "The share that clouds and shadows let through")
    weather, incoming = read_weather(), s.Geometry().o.incoming
    with framed("Grazed by the sun"):
        slant = normal.dot(weather.sun_direction)
        grazed = smoothstep(-0.04, 0.02, slant) * smoothstep(0.3, 0.08, slant)
        grazed = grazed * smoothstep(0.995, 0.9, normal.z)
    with framed("Against the light"):
        outline = smoothstep(0.3, 0.04, normal.dot(incoming))
        against = saturate(incoming.dot(weather.day_sun).mul_add(-0.6, 0.4))
        outline = outline * against * against
    with framed("Light"):
        direct = scaled(weather.sun_light, sunlight * (grazed * 0.22 + outline * 0.3))
        light = direct + scaled(weather.glow, outline * 0.16)
        amount = weather.low_sun * (1.0 - weather.night) * (1.0 - weather.gloom)
        sheen = mix_vectors(color, scaled((1.0, 1.0, 1.0), color.dot(LUMINANCE)), 0.6)
    scaled(times(sheen, light), amount) >> tree.outputs.vector("Light")
