"""Toon light, cloud shadows and lamps.

Light is worked out from scene properties and shown as emission. That is what lets a tuft be lit
at its root, and lets EEVEE and Cycles agree.
"""

import math
from typing import Any

from ..core.attributes import SHADOW_BIAS, TUFT
from ..core.nodebpy import s
from ..core.trees import Builder, Socket, building, framed, shader_group
from ..formulas.basics import above, mix, saturate, scaled, smoothstep, times
from ..formulas.clouds import cloud_cover
from ..settings.weather import lamp_property
from .weather import read_weather, scene_clock, scene_property

# A lamp's top band is this many times as bright as white sun.
_LAMP_PEAK = 2.0


@shader_group("Cloud Shadows")
def cloud_shadows(tree: Builder) -> None:
    """The share of the sun's light that gets through the clouds to a point."""
    position = tree.inputs.vector("Position", description="World position")
    weather = read_weather()
    cover = cloud_cover(weather, scene_clock(weather), position, weather.sun_direction)
    mix(1.0, weather.cloud_light, cover) >> tree.outputs.float("Light")
    cover >> tree.outputs.float("Cover", description="0 under clear sky")


@shader_group("Toon Bands")
def toon_bands(tree: Builder) -> None:
    """Sorts light into the weather's bands, with a soft step around each threshold."""
    light = saturate(tree.inputs.float("Light", description="0 to 1"))
    weather = read_weather()
    level = light * weather.bands
    threshold = level.round().clamp(1.0, weather.bands - 1.0)
    half = (weather.band_softness * 0.5).max(1e-5)
    band = threshold - 1.0 + smoothstep(-half, half, level - threshold)
    mix(light, band / (weather.bands - 1.0), weather.toon) >> tree.outputs.float("Light")


def _facing(normal: Socket, toward_light: Socket, weather: Any) -> Socket:
    wrapped = (normal.dot(toward_light) + weather.light_wrap) / (weather.light_wrap + 1.0)
    return saturate(wrapped * weather.light_steepness)


@shader_group("Lamp")
def lamp(tree: Builder) -> None:
    """Adds one point, spot or area lamp to the light so far."""
    position, normal = tree.inputs.vector("Position"), tree.inputs.vector("Normal")
    so_far = tree.inputs.vector("Light")
    place, aim, color, cone = (tree.inputs.vector(n) for n in ("Place", "Aim", "Color", "Cone"))
    toward = place - position
    direction = toward.normalize()
    off_axis = direction.dot(aim.normalize())
    # The cone holds the cosine of a spot's edge, its blend, and 1 for an area lamp.
    beam = mix(smoothstep(cone.x, cone.x + cone.y + 1e-4, off_axis), saturate(off_axis), cone.z)
    brightest = s.SeparateXYZ(color).o
    power = brightest.x.max(brightest.y).max(brightest.z)
    falloff = power * beam / (toward.dot(toward).max(1e-4) * (4.0 * math.pi**2 * _LAMP_PEAK))
    # The square root spaces the rings evenly to the eye, and squaring restores the energy.
    level = toon_bands(light=(falloff * _facing(normal, direction, read_weather())).sqrt()).o.light
    (so_far + scaled(color, level * level * _LAMP_PEAK / power)) >> tree.outputs.vector("Light")


def _chain_lamps(position: Socket, normal: Socket, output: Socket, count: int) -> None:
    light: Socket = (0.0, 0.0, 0.0)
    for slot in range(count):
        parts = {
            part: scene_property(lamp_property(slot, part), (0.0, 0.0, 0.0))
            for part in ("place", "aim", "color", "cone")
        }
        light = lamp(f"Lamp {slot}", position=position, normal=normal, light=light, **parts).o.light
    if count:
        light >> output


@shader_group("Lamps")
def lamps(tree: Builder) -> None:
    """The light of the scene's lamps. It has as many slots as the scenes need."""
    tree.inputs.vector("Position")
    tree.inputs.vector("Normal")
    tree.outputs.vector("Light")


def reserve_lamps(tree: Any, count: int) -> None:
    """Give a Lamps group this many slots. Each costs time in every shader, even when dark."""
    if sum(node.type == "GROUP" for node in tree.nodes) == count:
        return
    tree.animation_data_clear()
    tree.nodes.clear()
    with building(tree):
        inputs = s.GroupInput().o
        _chain_lamps(inputs.position, inputs.normal, s.GroupOutput().i.light, count)


@shader_group("Toon Light")
def toon_light(tree: Builder) -> None:
    """The light on a surface: banded sun over the shadow tint, and lamps."""
    position = tree.inputs.vector("Position", description="World position")
    normal = tree.inputs.vector("Normal", (0, 0, 1), "Of unit length")
    sunlight = tree.inputs.float("Sunlight", 1.0, "The share that clouds and shadows let through")
    weather = read_weather()
    daytime = smoothstep(-0.1, 0.0, weather.sun_direction.z)
    sun = toon_bands(light=_facing(normal, weather.sun_direction, weather) * sunlight * daytime)
    # White sun of strength pi shows a color just as it was picked.
    headroom = s.VectorMath.subtract((1.0, 1.0, 1.0), weather.shadow_tint).o.vector.max(0.0)
    # Steep faces see less sky, which keeps a rock's form in the shade.
    edge = mix(0.5, 0.02, weather.toon)
    sky = mix(mix(0.62, 1.0, smoothstep(0.6 - edge, 0.6 + edge * 0.8, normal.z)), 1.0, sun.o.light)
    light = scaled(weather.shadow_tint, sky) + scaled(
        times(weather.sun_light, headroom), sun.o.light
    )
    (light + lamps(position=position, normal=normal).o.light) >> tree.outputs.vector("Light")


def _hits_solid(start: Socket, direction: Socket, length: Socket) -> Socket:
    ray = s.Raycast(position=start, direction=direction, length=length)
    return ray.o.is_hit * above(1e-9, ray.items.vector(TUFT).output.length())


@shader_group("Sun Shadow")
def sun_shadow(tree: Builder) -> None:
    """1 where an object hides the sun from this pixel. Each engine has its own output."""
    weather, geometry = read_weather(), s.Geometry().o
    with framed("EEVEE: a mirror turned to the sun sees it, and no other light"):
        mirror = s.GlossyBSDF(
            color=(1, 1, 1, 1),
            roughness=0.12,
            normal=(weather.sun_direction + geometry.incoming).normalize(),
        )
        glint = s.VectorMath.length(s.ShaderToRGB(mirror).o.color).o.value
        hidden = above(weather.sun_light.length() * 12.0, glint)
        (hidden * weather.sun_shadows) >> tree.outputs.float("EEVEE")
    with framed("Cycles: rays to the sun, which cannot be told to pass through grass"):
        sun = weather.sun_direction
        start = geometry.position + scaled(geometry.normal, SHADOW_BIAS)
        way_out = weather.grass_top / sun.z.max(0.1)
        clear = start + scaled(sun, way_out)
        beyond = s.Raycast(position=clear, direction=sun, length=1e5).o.is_hit
        within = _hits_solid(start, sun, way_out).max(_hits_solid(clear, sun * -1.0, way_out))
        (beyond.max(within) * weather.sun_shadows) >> tree.outputs.float("Cycles")
