"""The gradient sky, and the fog that fades things into it."""

import bpy
from bpy.types import World

from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.stamps import stamp
from ..core.trees import building, framed, shader_group
from ..formulas.basics import above, mix_vectors, saturate, scaled, smoothstep, vector
from ..formulas.noise import BLOTCHY, noise
from ..formulas.switches import is_on, switch_floats, switch_vectors
from .clouds import sky_clouds
from .weather import read_weather

# Over the fog distance, exp(-3) leaves 5% of the view.
_FOG_DEPTH = 3.0
_STAR_CELLS = 70.0
# These radii are in radians, and larger than in reality.
_SUN_RADIUS, _MOON_RADIUS = 0.024, 0.03


@shader_group("Sky")
def sky(tree: Builder) -> None:
    """The sky's color in a direction."""
    direction = tree.inputs.vector("Direction", description="Of unit length")
    weather = read_weather()
    rise = saturate(direction.z.clamp(0.0, 1.0).asin() / weather.sky_spread)
    gradient = mix_vectors(weather.fog_color, weather.overhead, rise * (2.0 - rise))
    with framed("A low sun lights its side of the sky"):
        toward = direction.dot(weather.day_sun).mul_add(0.5, 0.5)
        low = (direction.z.abs() * -6.5).exp()
        glow = scaled(weather.glow, (toward**5.0 * low + toward**90.0 * 0.35) * weather.twilight)
        glow = scaled(glow, 1.0 - weather.gloom * 0.8)
        gradient = switch_vectors(weather.has_daylight, gradient, gradient + glow)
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
    with framed("At dusk, thin haze has the shade's color, since orange over green is mud"):
        near = mix_vectors(behind, weather.cloud_shade, weather.twilight * (1.0 - thickness) * 0.75)
        behind = switch_vectors(weather.has_daylight * (1.0 - weather.fog_in_world), behind, near)
    is_foggy = is_on(weather.fog, weather.always_on)
    switch_vectors(is_foggy, color, mix_vectors(color, behind, thickness)) >> tree.outputs.color(
        "Color"
    )
    switch_vectors(is_foggy, None, behind) >> tree.outputs.color("Fog Color")
    switch_floats(is_foggy, None, thickness) >> tree.outputs.float("Thickness")


@shader_group("Heavens")
def heavens(tree: Builder) -> None:
    """What a time of day adds to the sky, behind the clouds."""
    color = tree.inputs.color("Color")
    direction = tree.inputs.vector("Direction", description="Of unit length")
    weather = read_weather()
    night = smoothstep(-0.07, -0.24, weather.day_sun.z)
    with framed("Stars"):
        cell = (direction * _STAR_CELLS).floor()
        chance = scaled(s.WhiteNoiseTexture(cell).o.color, 1.0)
        star = (cell + (chance * 53.0).fraction() * 0.5 + 0.25).normalize()
        size = chance.x**6.0
        spot = smoothstep(1.0, 0.3, star.distance(direction) / (size * 0.0014 + 0.0011))
        stars = spot * above(chance.y, 0.8) * (size * 1.3 + 0.12) * night
        tint = mix_vectors((0.65, 0.8, 1.0), (1.0, 0.92, 0.75), chance.z)
        starry = scaled(color, 1.0) + scaled(tint, stars * smoothstep(0.02, 0.25, direction.z))
    with framed("Moon"):
        offset = scaled(direction - weather.moon, 1.0 / _MOON_RADIUS)
        risen = smoothstep(0.0, -0.12, weather.day_sun.z)
        halo = scaled((0.05, 0.08, 0.14), (offset.length() * -0.3).exp() * risen * 2.0)
        seas = smoothstep(0.0, 0.05, noise(vector(offset.x + offset.y, offset.z), BLOTCHY, 1.1))
        face = mix_vectors((1.0, 0.98, 0.86), (0.72, 0.76, 0.78), seas)
        disk = smoothstep(1.0, 0.94, offset.length()) * risen
        moonlit = mix_vectors(starry + halo, face, disk)
    with framed("Sun"):
        disk = smoothstep(_SUN_RADIUS, _SUN_RADIUS * 0.88, direction.distance(weather.day_sun))
        whole = mix_vectors(moonlit, scaled(color, 1.0).max((1.3, 1.15, 0.8)), disk)
    with framed("What surfaces take: no disk, since lamps give that light, and the painted shade"):
        fill = scaled(color, 1.0).max(scaled(weather.shadow_tint, weather.twilight * 1.3))
        whole = mix_vectors(color, whole, above(direction.z, 0.0) * (1.0 - weather.gloom))
        shown = mix_vectors(whole, fill, 1.0 - s.LightPath().o.is_camera_ray)
    switch_vectors(weather.has_daylight, color, shown) >> tree.outputs.color("Color")


def new_world() -> World:
    world = stamp(bpy.data.worlds.new("Greensward Sky"), "world")
    world.node_tree.nodes.clear()
    with building(world.node_tree):
        direction = scaled(s.Geometry().o.incoming, -1.0)
        color = heavens(color=sky(direction=direction).o.color, direction=direction).o.color
        color = sky_clouds(color=color, direction=direction).o.color
        s.Background(color=color, strength=1.0) >> s.WorldOutput()
    # The sky's light is smooth, so a finer light probe would be wasted.
    world.probe_resolution = "128"
    world.sun_threshold = 0
    world.cycles.sampling_method = "NONE"
    return world
