"""Toon light, cloud shadows and lamps.

Stylized light is worked out from scene properties and shown as emission. That is what lets a tuft
be lit at its root, and lets EEVEE and Cycles agree.
"""

import math
from collections.abc import Callable

from bpy.types import NodeTree

from ..core.attributes import AIRBORNE, LEAF, SHADOW_BIAS, TUFT
from ..core.nodebpy import s
from ..core.socket_types import Builder, Number, Outputs, Socket
from ..core.trees import building, framed, shader_group
from ..formulas.basics import (
    LUMINANCE,
    above,
    mix,
    mix_vectors,
    ramp,
    saturate,
    scaled,
    smoothstep,
    times,
    vector,
)
from ..formulas.clouds import cloud_cover
from ..formulas.seasons import year
from ..formulas.switches import is_on, switch_floats, switch_vectors
from ..settings.weather import lamp_property
from .dusk import twilight_shade
from .leaves import leaf_pixel
from .weather import read_weather, scene_clock, scene_property

# A lamp's top band is this many times as bright as white sun.
_LAMP_PEAK = 2.0
# Under a bright world, the sun still adds this share of its light.
_LEAST_SUN = 0.3
_GAPS = 5


@shader_group("Cloud Shadows")
def cloud_shadows(tree: Builder) -> None:
    """The share of the sun's light that gets through the clouds to a point."""
    position = tree.inputs.vector("Position", description="World position")
    weather = read_weather()
    # The sun counts as higher at twilight, or cloud shadows would race across the land.
    sun = weather.sun_direction + vector(z=weather.twilight * 1.5)
    cover = cloud_cover(weather, scene_clock(weather), position, sun)
    cover = switch_floats(is_on(weather.cloud_cover, weather.always_on), None, cover)
    mix(1.0, weather.cloud_light, cover) >> tree.outputs.float("Light")
    cover >> tree.outputs.float("Cover", description="0 under clear sky")


def sun_share(weather: Outputs) -> Socket:
    """How much of the light on level ground is the sun's."""
    sun = weather.sun_light.dot(LUMINANCE) * weather.sun_direction.z.max(0.0)
    return sun / (sun + weather.ambient.dot(LUMINANCE) + 1e-3)


@shader_group("Clouded Color")
def clouded_color(tree: Builder) -> None:
    """Darkens a real surface's color by the share of its light that clouds block."""
    color = tree.inputs.color("Color", (0.8, 0.8, 0.8, 1.0))
    light = cloud_shadows(position=s.Geometry().o.position).o.light
    scaled(color, mix(1.0, light, sun_share(read_weather()))) >> tree.outputs.color("Color")


@shader_group("Toon Bands")
def toon_bands(tree: Builder) -> None:
    """Sorts light into the weather's bands, with a soft step around each threshold."""
    light = saturate(tree.inputs.float("Light", description="0 to 1"))
    weather = read_weather()
    level = light * weather.bands
    threshold = level.round().clamp(1.0, weather.bands - 1.0)
    half = (weather.band_softness * 0.5).max(1e-5)
    band = threshold + smoothstep(-half, half, level - threshold, to=(-1.0, 0.0))
    mix(light, band / (weather.bands - 1.0), weather.toon) >> tree.outputs.float("Light")


def _facing(normal: Socket, toward_light: Socket, weather: Outputs) -> Socket:
    gain = weather.light_steepness / (weather.light_wrap + 1.0)
    return ramp(normal.dot(toward_light), gain, weather.light_wrap * gain)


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


def _chain_lamps(
    position: Socket, normal: Socket, light: Socket, output: Socket, count: int
) -> None:
    for slot in range(count):
        parts = {
            part: scene_property(lamp_property(slot, part), (0.0, 0.0, 0.0))
            for part in ("place", "aim", "color", "cone")
        }
        added = lamp(f"Lamp {slot}", position=position, normal=normal, light=light, **parts).o.light
        # This scene may not use the slot. Then the aim is zero, which a real lamp's never is.
        light = switch_vectors(parts["aim"].length(), light, added)
    light >> output


@shader_group("Lamps")
def lamps(tree: Builder) -> None:
    """Adds the light of the scene's lamps. It has as many slots as the scenes need."""
    tree.inputs.vector("Position")
    tree.inputs.vector("Normal")
    tree.inputs.vector("Light") >> tree.outputs.vector("Light")


def reserve_lamps(tree: NodeTree, count: int) -> None:
    """Give a Lamps group this many slots."""
    if sum(node.name.startswith("Lamp ") for node in tree.nodes) == count:
        return
    tree.animation_data_clear()
    tree.nodes.clear()
    with building(tree):
        inputs = s.GroupInput().o
        _chain_lamps(inputs.position, inputs.normal, inputs.light, s.GroupOutput().i.light, count)


def sky_input(tree: Builder) -> Socket:
    return tree.inputs.float("Sky", 0.62, "The share of the shade's light that steep faces get")


@shader_group("Toon Light")
def toon_light(tree: Builder) -> None:
    """The light on a surface: banded sun over the shade, and lamps."""
    position = tree.inputs.vector("Position", description="World position")
    normal = tree.inputs.vector("Normal", (0, 0, 1), "Of unit length")
    sunlight = tree.inputs.float("Sunlight", 1.0, "The share that clouds and shadows let through")
    least_sky = sky_input(tree)
    weather = read_weather()
    daytime = smoothstep(-0.1, 0.0, weather.sun_direction.z)
    sun = toon_bands(light=_facing(normal, weather.sun_direction, weather) * sunlight * daytime)
    # White sun of strength pi shows a color just as it was picked.
    headroom = s.VectorMath.subtract((1.0, 1.0, 1.0), weather.ambient).o.vector
    headroom = headroom.max(weather.takes_world * _LEAST_SUN)
    # Steep faces see less sky, which keeps a rock's form in the shade.
    edge = mix(0.5, 0.02, weather.toon)
    sky = mix(
        smoothstep(0.6 - edge, 0.6 + edge * 0.8, normal.z, to=(least_sky, 1.0)), 1.0, sun.o.light
    )
    shade = twilight_shade(normal=normal).o.light
    shade = switch_vectors(weather.has_daylight, weather.ambient, shade)
    light = scaled(shade, sky) + scaled(times(weather.sun_light, headroom), sun.o.light)
    lit = lamps(position=position, normal=normal, light=light).o.light
    # Our lamp light passes through walls, so bounce rays leave it out. Otherwise it would light
    # places that the lamp cannot reach.
    switch_vectors(
        weather.takes_world, lit, mix_vectors(lit, light, is_bounce())
    ) >> tree.outputs.vector("Light")
    light >> tree.outputs.vector("Outdoor Light", description="Without the lamps")
    sun.o.light >> tree.outputs.float("Sun", description="The band of sunlight, from 0 to 1")


def is_bounce() -> Socket:
    return s.LightPath().o.is_diffuse_ray


@shader_group("Shadow Ray")
def shadow_ray(tree: Builder) -> None:
    """A ray that reports what it hit, since Cycles cannot make a ray skip grass or cut-outs."""
    start, direction = tree.inputs.vector("Start"), tree.inputs.vector("Direction")
    ray = s.Raycast(position=start, direction=direction, length=tree.inputs.float("Length", 1e5))
    tuft, leaf = (ray.items.vector(name).output for name in (TUFT, LEAF))
    is_gap = above(leaf.z, 0.5) * above(0.5, leaf_pixel(leaf).alpha)
    is_body = ray.o.is_hit * above(leaf.z, AIRBORNE[2] / 2)
    is_solid = switch_floats(read_weather().has_leaves, is_body, is_body * (1.0 - is_gap))
    ray.o.is_hit >> tree.outputs.float("Is Hit")
    is_solid >> tree.outputs.float("Is Opaque", description="0 in a gap between leaves")
    (is_solid * above(1e-9, tuft.length())) >> tree.outputs.float(
        "Is Solid", description="Not grass"
    )
    (ray.o.hit_position + scaled(direction, 0.01)) >> tree.outputs.vector("Past")


def _through_leaves(
    start: Socket, way: Socket, reach: Callable[[Socket], Number], weather: Outputs, kind: str
) -> Socket:
    """Whether a ray hits something of a kind, as it passes through the gaps of a few leaf cards.

    A ray that is still inside a crown after those counts as blocked, unless the crown is bare.
    """
    first = last = shadow_ray(start=start, direction=way, length=reach(start)).o
    covered, is_going = first[kind], first.is_hit * (1.0 - first.is_opaque)
    for _ in range(_GAPS):
        # A ray that has ended gets a length of zero, which costs next to nothing.
        last = shadow_ray(start=last.past, direction=way, length=is_going * reach(last.past)).o
        covered = covered.max(is_going * last[kind])
        is_going = is_going * last.is_hit * (1.0 - last.is_opaque)
    is_dense = is_going * above(0.5, year(weather.season, 0.5).withered)
    return switch_floats(weather.has_leaves, first[kind], covered.max(is_dense))


@shader_group("Sun Shadow")
def sun_shadow(tree: Builder) -> None:
    """1 where an object hides the sun from this pixel. Each engine has its own output."""
    weather, geometry = read_weather(), s.Geometry().o
    root, is_root = (
        tree.inputs.vector("Start"),
        tree.inputs.float("Is Root", 0.0, "1 has Cycles look from Start"),
    )
    with framed("EEVEE: a mirror turned to the sun sees it, and no other light"):
        mirror = s.GlossyBSDF(
            color=(1, 1, 1, 1),
            roughness=0.12,
            normal=(weather.sun_direction + geometry.incoming).normalize(),
        )
        glint = s.VectorMath.length(s.ShaderToRGB(mirror).o.color).o.value
        hidden = above(weather.sun_light.length() * 12.0, glint)
        switch_floats(weather.sun_shadows, None, hidden) >> tree.outputs.float("EEVEE")
    with framed("Cycles: rays to the sun, which cannot be told to pass through grass"):
        sun = weather.sun_direction
        start = geometry.position + scaled(geometry.normal, SHADOW_BIAS)
        start = switch_vectors(is_root, start, root)
        way_out = weather.grass_top / sun.z.max(0.1)
        clear = start + scaled(sun, way_out)
        beyond = _through_leaves(clear, sun, lambda _: 1e5, weather, "Is Opaque")
        up = shadow_ray(start=start, direction=sun, length=way_out).o.is_solid
        down = _through_leaves(clear, sun * -1.0, start.distance, weather, "Is Solid")
        within = up.max(down)
        switch_floats(weather.sun_shadows, None, beyond.max(within)) >> tree.outputs.float("Cycles")
