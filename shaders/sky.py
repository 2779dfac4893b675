"""The gradient sky, and the fog that fades things into it."""

import bpy
from bpy.types import World

from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket
from ..core.stamps import stamp
from ..core.trees import building, framed, shader_group
from ..formulas.basics import above, mix, mix_vectors, saturate, scaled, smoothstep, vector
from ..formulas.noise import BLOTCHY, noise
from ..formulas.switches import is_on, switch_floats, switch_vectors
from .air import Veil, air, camera_place
from .clouds import sky_clouds
from .light import is_bounce
from .weather import read_weather

# Over the fog distance, exp(-3) leaves 5% of the view.
_FOG_DEPTH = 3.0
# Land has taken 63% of its blue at a fifth of the fog distance.
_BLUE_DEPTH = 25.0
# For mist and shafts, the sky lies this many meters away.
_SKY_DEPTH = 30_000.0
# The sky's light is smooth, so a finer light probe would be wasted unless water mirrors it.
PLAIN_PROBE = "128"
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


@shader_group("Distance Fog")
def distance_fog(tree: Builder) -> None:
    """The veil that turns far land blue, and then fades it into the sky."""
    distance = tree.inputs.float("Depth", description="From the eye")
    behind, weather = tree.inputs.vector("Sky", description="Behind the surface"), read_weather()
    depth = (distance - weather.fog_start).max(0.0) / weather.fog_distance
    thickness = (1.0 - (depth * -_FOG_DEPTH).exp()) * weather.fog
    with framed("Blue comes late and fast, so the middle distance is crisp and far ranges flat"):
        blue = scaled(mix_vectors(weather.overhead, weather.fog_color, 0.16), 0.85)
        blue = switch_vectors(weather.fog_in_world, blue, behind)
        flatness = (1.0 - (depth * depth * -_BLUE_DEPTH).exp()) * weather.aerial_perspective
        # A warm fog over the blue would make gray, so the fog itself starts out blue.
        pale = mix_vectors(behind, blue, flatness * (depth * -1.8).exp())
    with framed("At dusk, thin haze is cool, since orange over green is mud"):
        cool = mix_vectors(weather.overhead, weather.cloud_shade, 0.35)
        near = mix_vectors(pale, cool, weather.low_sun * (1.0 - thickness * thickness) * 0.85)
        pale = switch_vectors(weather.has_daylight * (1.0 - weather.fog_in_world), pale, near)
    Veil.of(pale, thickness).before(Veil.of(blue, flatness * weather.fog)).output(tree)


@shader_group("Fog")
def fog(tree: Builder) -> None:
    """Puts a color behind the air: the fog of distance, mist, and shafts from the clouds."""
    color = tree.inputs.color("Color")
    position = tree.inputs.vector("Position", description="World position")
    weather = read_weather()
    ray = scaled(s.Geometry().o.incoming, -1.0)
    # Along the ray, this is the distance in perspective and the depth in an orthographic view.
    depth = (position - camera_place()).dot(ray).max(0.0)
    behind = switch_vectors(weather.fog_in_world, sky(direction=ray).o.color, weather.ambient)
    is_foggy, has_air = is_on(weather.fog, weather.always_on), _has_air(weather)
    far = Veil(*distance_fog(depth=depth, sky=behind).o).only_if(is_foggy)
    both = Veil(*air(position=position, ray=ray, depth=depth, sky=behind).o).before(far)
    veil = Veil(
        switch_vectors(has_air, far.glow, both.glow),
        switch_floats(has_air, far.clarity, both.clarity),
    )
    is_veiled, thickness = is_foggy.max(has_air), 1.0 - veil.clarity
    switch_vectors(is_veiled, color, veil.over(color)) >> tree.outputs.color("Color")
    own = scaled(veil.glow, 1.0 / thickness)
    switch_vectors(is_veiled, None, own) >> tree.outputs.color("Fog Color")
    switch_floats(is_veiled, None, thickness) >> tree.outputs.float("Thickness")


def _has_air(weather: Outputs) -> Socket:
    return weather.has_mist.max(weather.has_shafts)


@shader_group("Sky Air")
def sky_air(tree: Builder) -> None:
    """Puts the sky behind the same mist and shafts as the land."""
    color = tree.inputs.color("Color")
    ray = tree.inputs.vector("Direction", description="Of unit length")
    far = camera_place() + scaled(ray, _SKY_DEPTH)
    behind = sky(direction=ray).o.color
    veil = Veil(*air(position=far, ray=ray, depth=_SKY_DEPTH, sky=behind).o)
    # The air lies between the camera and the sky, so it lights nothing.
    seen = mix_vectors(veil.over(color), color, is_bounce())
    switch_vectors(_has_air(read_weather()), color, seen) >> tree.outputs.color("Color")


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
        # Cycles shows mirrors the true sky. EEVEE has one light probe for all surfaces.
        is_lighting = mix(1.0 - s.LightPath().o.is_camera_ray, is_bounce(), weather.path_traced)
        shown = mix_vectors(whole, fill, is_lighting)
    switch_vectors(weather.has_daylight, color, shown) >> tree.outputs.color("Color")


def painted_sky(direction: Socket) -> Socket:
    """The sky with all that is painted on it."""
    color = heavens(color=sky(direction=direction).o.color, direction=direction).o.color
    color = sky_clouds(color=color, direction=direction).o.color
    return sky_air(color=color, direction=direction).o.color


def new_world() -> World:
    world = stamp(bpy.data.worlds.new("Greensward Sky"), "world")
    world.node_tree.nodes.clear()
    with building(world.node_tree):
        color = painted_sky(scaled(s.Geometry().o.incoming, -1.0))
        s.Background(color=color, strength=1.0) >> s.WorldOutput()
    world.probe_resolution = PLAIN_PROBE
    world.sun_threshold = 0
    world.cycles.sampling_method = "NONE"
    return world
