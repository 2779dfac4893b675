"""The gradient sky, and the fog that fades things into it."""

import math
from typing import Any

import bpy

from ..art.noise import CELLS
from ..core.nodebpy import s
from ..core.stamps import stamp
from ..core.trees import Builder, Socket, building, framed, shader_group
from ..formulas.basics import above, mix_vectors, saturate, scaled, smoothstep, times, vector
from ..formulas.noise import noise
from ..formulas.switches import is_on, switch_floats, switch_vectors
from .weather import read_weather, scene_clock

# exp(-3) leaves 5%.
_FOG_DEPTH = 3.0


@shader_group("Sky")
def sky(tree: Builder) -> None:
    """The sky's color in a direction."""
    direction = tree.inputs.vector("Direction", description="Of unit length")
    weather = read_weather()
    rise = saturate(direction.z.clamp(0.0, 1.0).asin() / weather.sky_spread)
    gradient = mix_vectors(weather.fog_color, weather.overhead, rise * (2.0 - rise))
    sunward = direction.dot(weather.sun_direction).max(0.0)
    halo = (sunward**10.0 * 0.35 + sunward**180.0 * 0.8) * weather.sun_glow
    glowing = gradient + scaled(weather.sun_light, halo)
    switch_vectors(
        is_on(weather.sun_glow, weather.always_on), gradient, glowing
    ) >> tree.outputs.color("Color")


@shader_group("Fog")
def fog(tree: Builder) -> None:
    """Fades a color into the sky behind it, with distance from the camera."""
    color = tree.inputs.color("Color")
    position = tree.inputs.vector("Position", description="World position")
    weather = read_weather()
    ray = scaled(s.Geometry().o.incoming, -1.0)
    camera = s.VectorTransform(
        (0, 0, 0), vector_type="POINT", convert_from="CAMERA", convert_to="WORLD"
    ).o.vector
    # Along the ray, this is the distance in perspective and the depth in an orthographic view.
    depth = ((position - camera).dot(ray) - weather.fog_start).max(0.0)
    thickness = (1.0 - (depth * (-_FOG_DEPTH / weather.fog_distance)).exp()) * weather.fog
    behind = switch_vectors(weather.fog_in_world, sky(direction=ray).o.color, weather.ambient)
    is_foggy = is_on(weather.fog, weather.always_on)
    switch_vectors(is_foggy, color, mix_vectors(color, behind, thickness)) >> tree.outputs.color(
        "Color"
    )
    switch_vectors(is_foggy, None, behind) >> tree.outputs.color("Fog Color")
    switch_floats(is_foggy, None, thickness) >> tree.outputs.float("Thickness")


def _billows(point: Socket) -> Socket:
    """Broad masses with round puffs on them. Above 0 is cloud."""
    puffs = noise(point, size=1 / 3).abs() * 0.42 + noise(point, size=1 / 7).abs() * 0.2
    return noise(point * (1.0, 1.1, 0.0) + (3.0, 5.5, 0.0)) + puffs - 0.075


@shader_group("Sky Clouds")
def sky_clouds(tree: Builder) -> None:
    """Paints flat-shaded cumulus over the sky."""
    color = tree.inputs.color("Color")
    direction = tree.inputs.vector("Direction", description="Of unit length")
    weather = read_weather()
    time = scene_clock(weather)
    with framed("Place in the sky"):
        # They cannot come back within a loop, so there they stand still.
        pace = weather.cloud_speed / weather.cloud_size * 0.4 * above(1e-6, time.loop)
        drift = time.seconds * pace * weather.cloud_direction.cos()
        # The noise repeats a whole number of times around the horizon, and is flatter toward it.
        around = direction.x.atan2(direction.y) * (CELLS / math.tau) - drift
        rise = direction.z.max(0.0)
        point = vector(around, (rise * 5.0 + 1.0).log(math.e) * 2.9)
    with framed("Shape"):
        thinner_above = smoothstep(0.1, 0.9, rise) * 0.35 + smoothstep(0.85, 0.95, rise)
        bias = (weather.sky_clouds - 0.5) * 0.55 - thinner_above
        body = _billows(point) + bias
        cloud = smoothstep(0.0, 0.012, body) * smoothstep(0.0, 0.06, rise)
    with framed("Shade from the cloud above"):
        overhead = _billows(point + (0.03, 0.16, 0.0)) + bias
        shade = smoothstep(0.05, 0.062, overhead) * 0.5 + smoothstep(0.16, 0.175, overhead) * 0.5
    with framed("Color"):
        lit = mix_vectors(weather.sun_light, weather.fog_color, 0.2).max(color)
        shaded = mix_vectors(times(lit, weather.shadow_tint), color, 0.55)
        painted = mix_vectors(color, mix_vectors(lit, shaded, shade * 0.75), cloud)
    painted = mix_vectors(color, painted, above(weather.sky_clouds, 0.0))
    switch_vectors(
        is_on(weather.sky_clouds, weather.always_on), color, painted
    ) >> tree.outputs.color("Color")


def new_world() -> Any:
    world: Any = stamp(bpy.data.worlds.new("Greensward Sky"), "world")
    world.node_tree.nodes.clear()
    with building(world.node_tree):
        direction = scaled(s.Geometry().o.incoming, -1.0)
        color = sky_clouds(color=sky(direction=direction).o.color, direction=direction).o.color
        s.Background(color=color, strength=1.0) >> s.WorldOutput()
    # Its light is smooth, so a fine light probe would be wasted.
    world.probe_resolution = "128"
    world.sun_threshold = 0
    world.cycles.sampling_method = "NONE"
    return world
