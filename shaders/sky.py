"""The gradient sky, and the fog that fades things into it."""

from typing import Any

import bpy

from ..core.nodebpy import s
from ..core.stamps import stamp
from ..core.trees import Builder, building, shader_group
from ..formulas.basics import covered, mix_vectors, saturate, scaled, smoothstep, times, vector
from ..formulas.clouds import cloud_rank
from .weather import read_weather, scene_clock

# exp(-3) leaves 5%.
_FOG_DEPTH = 3.0


@shader_group("Sky")
def sky(tree: Builder) -> None:
    """The sky's color in a direction."""
    direction = tree.inputs.vector("Direction", description="Of unit length")
    weather = read_weather()
    overhead = mix_vectors(scaled(weather.fog_color, 0.5), weather.sky_color, weather.own_sky_color)
    rise = saturate(direction.z.clamp(0.0, 1.0).asin() / weather.sky_spread)
    gradient = mix_vectors(weather.fog_color, overhead, rise * (2.0 - rise))
    sunward = direction.dot(weather.sun_direction).max(0.0)
    halo = (sunward**10.0 * 0.35 + sunward**180.0 * 0.8) * weather.sun_glow
    (gradient + scaled(weather.sun_light, halo)) >> tree.outputs.color("Color")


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
    thickness = (1.0 - (depth * -_FOG_DEPTH / weather.fog_distance).exp()) * weather.fog
    mix_vectors(color, sky(direction=ray).o.color, thickness) >> tree.outputs.color("Color")


@shader_group("Sky Clouds")
def sky_clouds(tree: Builder) -> None:
    """Paints flat-shaded clouds over the sky."""
    color = tree.inputs.color("Color")
    direction = tree.inputs.vector("Direction", description="Of unit length")
    weather = read_weather()
    time = scene_clock(weather)

    def rank_at(lift: float) -> Any:
        # A dome, not a plane, so that clouds keep some height down to the horizon.
        rise = direction.z.max(0.0) + lift
        point = scaled(direction, 1.0 / (rise + 0.3)) + vector(y=rise * 3.0)
        size = weather.cloud_size
        return cloud_rank(weather, time, scaled(point, size * 1.6), size)

    rank = rank_at(0.0)
    cloud = covered(rank, weather.sky_clouds, 0.03) * smoothstep(0.0, 0.07, direction.z)
    underside = covered(rank_at(0.022), weather.sky_clouds * 0.55, 0.08)
    lit = mix_vectors(weather.sun_light, weather.fog_color, 0.25)
    shaded = mix_vectors(times(lit, weather.shadow_tint), weather.fog_color, 0.7)
    mix_vectors(color, mix_vectors(lit, shaded, underside), cloud) >> tree.outputs.color("Color")


def new_world() -> Any:
    world: Any = stamp(bpy.data.worlds.new("Greensward Sky"), "world")
    world.node_tree.nodes.clear()
    with building(world.node_tree):
        direction = scaled(s.Geometry().o.incoming, -1.0)
        color = sky_clouds(color=sky(direction=direction).o.color, direction=direction).o.color
        s.Background(color=color, strength=1.0) >> s.WorldOutput()
    # Our materials do their own lighting, so a fine light probe would be wasted.
    world.probe_resolution = "128"
    world.sun_threshold = 0
    world.cycles.sampling_method = "NONE"
    return world
