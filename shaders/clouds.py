"""The clouds that are painted on the sky. The clouds that cast shadows are in `light`."""

import bpy
from bpy.types import Image

from ..art import clouds as art
from ..art.daylight import USUAL_CLOUD
from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket
from ..core.stamps import find_shared
from ..core.trees import framed, shader_group
from ..formats.colors import parse_hex
from ..formats.packing import packed_image
from ..formulas.basics import (
    FLAT,
    UP,
    above,
    mix,
    mix_vectors,
    saturate,
    scaled,
    smoothstep,
    times,
    vector,
)
from ..formulas.drift import Clock, Travel, travelled
from ..formulas.noise import BLOTCHY, noise
from ..formulas.switches import is_on, switch_vectors
from .weather import read_weather, scene_clock

# The cloud layers, from back to front. Each gives how far below the eye its dome's center lies,
# which flattens the clouds toward the horizon, then the width of a cell, and then the sines of
# elevation between which the layer fades out.
_LAYERS = (
    (0.45, 0.6, (0.1, 0.3)),
    (0.55, 0.85, (0.25, 0.55)),
    (0.7, 0.42, (0.3, 1.2)),
    (0.85, 0.55, (2.0, 3.0)),
)
# Painted clouds move this far over the dome while cloud shadows travel one cloud's width.
_PACE = 0.1


def cloud_image() -> Image:
    if not (image := find_shared(bpy.data.images, "clouds")):
        image = packed_image("GS Clouds", "clouds", art.cloud_sheet())
        image.colorspace_settings.is_data = True
    return image


def _way(weather: Outputs, time: Clock) -> list[Socket]:
    """How far clouds have moved, so far and over a loop, in widths of a cloud's shadow."""
    travel = Travel.of(weather, "cloud")
    ways = travelled(time, weather.cloud_direction, weather.cloud_speed, travel, 0.0)
    return [scaled(way, 1.0 / weather.cloud_size) for way in ways]


def _offset(seed: Socket) -> Socket:
    """A seed's offset, in plain arithmetic so that a game engine paints the same sky."""
    return scaled((0.618, 0.414, 0.0), seed % 997.0).fraction() * 32.0


def _sprite(point: Socket, number: Socket) -> Socket:
    """Read the cloud sheet: X and Y of a normal, and the depth inside the cloud, from -1 to 1."""
    row = ((number + 0.5) / art.COLUMNS).floor()
    inside = point.max(-0.98).min(0.98) * 0.5 + 0.5
    uv = (vector(number - row * art.COLUMNS, row) + inside) / (art.COLUMNS, art.ROWS, 1.0)
    texture = s.ImageTexture(uv, interpolation="Cubic")
    texture.node.image = cloud_image()
    return scaled(texture.o.color, 2.0) - 1.0


def _tones(weather: Outputs) -> tuple[Socket, Socket]:
    """The colors of a cloud's lit and shaded sides."""
    with framed("Tones"):
        own = scaled(weather.cloud_color, 1.0 / parse_hex(USUAL_CLOUD)[0])
        lit = mix_vectors(weather.sun_light.min(1.0), weather.fog_color, 0.12).max(
            weather.fog_color
        )
        shade = mix_vectors(scaled(weather.shadow_tint, lit.x), weather.fog_color, 0.3)
        shade = times(shade, (1.0, 1.08, 1.32))
        lit = times(mix_vectors(lit, weather.cloud_lit, weather.twilight), own)
        shade = times(mix_vectors(shade, weather.cloud_shade, weather.twilight), own)
        return (
            mix_vectors(lit, mix_vectors(scaled(weather.fog_color, 1.1), lit, 0.1), weather.gloom),
            mix_vectors(shade, scaled(weather.overhead, 0.9), weather.gloom),
        )


@shader_group("Cumulus")
def cumulus(tree: Builder) -> None:
    """One layer of clouds. Each stands in a cell of a grid that drifts over a dome."""
    color, direction = tree.inputs.color("Color"), tree.inputs.vector("Direction")
    depth, cell, seed = (tree.inputs.float(name) for name in ("Dome", "Cell", "Seed"))
    last = tree.inputs.vector("Last", description="The heights between which its clouds melt")
    weather = read_weather()
    time = scene_clock(weather)
    with framed("Its cell"):
        # Clouds cannot return to their start within a loop, so in a loop they stand still.
        drift = scaled(_way(weather, time)[0], _PACE * above(1e-6, time.loop))
        shift = _offset(weather.sky_seed + seed) - scaled(drift, 1.0 / cell)
        place = scaled(direction * FLAT, 1.0 / ((direction.z.max(-0.1) + depth) * cell))
        index = (place + shift).floor()
        a, b = (index.dot(steps).fraction() for steps in ((0.7549, 0.5698, 0), (0.3247, 0.8191, 0)))
        chance = (scaled((17.0, 13.0, 11.0), a * b) + scaled((5.0, 7.0, 3.0), a)).fraction()
        radius = chance.y * 0.16 + 0.34
        aside = scaled(((chance * 37.0).fraction() - 0.5) * FLAT, 1.0 - radius * 2.0)
        center = index + (0.5, 0.5, 0.0) + aside - shift
    with framed("Seen from the side, or from below"):
        out, far = center.normalize(), center.length() * cell
        flip = above(chance.z, 0.5) * 2.0 - 1.0
        right = scaled(out.cross(UP), flip)
        across = vector(place.dot(right), center.length() - place.length())
        pick = (chance.z * 2.0).fraction()
        side = _sprite(scaled(across, 1.0 / radius), (pick * (art.SIDES - 0.01)).floor())
        below = _sprite(scaled(place - center, 1.0 / radius), pick.round() + art.SIDES)
        # This approximates the sine of the cloud's elevation.
        rise = (1.0 - far * depth) / (1.0 + far * far * 0.6) * 1.25
        overhead = smoothstep(0.72, 0.9, rise)
    with framed("Outline"):
        amount = weather.sky_clouds * 1.7 - smoothstep(last.x, last.y, rise) * 1.6
        # Ranks follow an even sequence, because purely random ones would leave half the sky empty.
        rank = (a + chance.x * 0.2).fraction()
        melted = saturate((rank - amount) * 25.0 + 1.0)
        body = mix(side.z, below.z, overhead) - melted * 1.1
        cover = smoothstep(0.0, 0.025, body) * smoothstep(-0.005, 0.05, direction.z)
    with framed("Light"):
        sun = weather.sun_direction
        # A sun that has just set lights the clouds from below.
        afterglow = smoothstep(0.06, -0.02, sun.z) * weather.twilight
        behind = saturate(direction.dot(sun))
        beside = side.x * sun.dot(right) * 0.9 + side.y * mix(sun.z * 0.5 + 0.55, -0.5, afterglow)
        under = (below * FLAT).dot(sun) * 0.5 + 0.42 - below.z * 0.55
        light = mix(beside + 0.14 - behind * behind * 0.3, under, overhead)
        light = light + smoothstep(0.3, 0.0, body) * behind**8.0 * 0.45
        level = smoothstep(-0.02, 0.04, light) * 0.55 + smoothstep(-0.4, 0.0, light) * 0.25
        level = level + smoothstep(0.16, 0.22, light) * 0.2
    lit, shade = _tones(weather)
    with framed("Haze"):
        haze = (smoothstep(0.22, -0.05, direction.z) * 0.65).max(
            weather.sun_glow * behind**8.0 * 0.75
        )
        cover = (
            cover * (1.0 - haze) * (1.0 - _mist(weather, direction)) * (1.0 - weather.gloom * 0.45)
        )
    mix_vectors(color, mix_vectors(shade, lit, level), cover) >> tree.outputs.color("Color")


def _mist(weather: Outputs, direction: Socket) -> Socket:
    """How much of a cloud a near fog hides."""
    path = 30.0 / (direction.z.max(0.0) + 0.3)
    return saturate((path - weather.fog_start) / weather.fog_distance - 0.2) * weather.fog


@shader_group("Overcast")
def overcast(tree: Builder) -> None:
    """A sheet of cloud that closes behind the cumulus."""
    color, direction = tree.inputs.color("Color"), tree.inputs.vector("Direction")
    weather = read_weather()
    time = scene_clock(weather)
    with framed("Billows"):
        drift = scaled(_way(weather, time)[0], _PACE * 2.0 * above(1e-6, time.loop))
        place = scaled(direction * FLAT, 1.0 / (direction.z.max(0.0) + 0.25)) - drift
        place = scaled(place, 1.0 / weather.sky_cloud_size) + _offset(weather.sky_seed)
        body = noise(place, BLOTCHY, 0.7) * 1.2 + noise(place, size=0.13).abs() * 0.25
    with framed("Color"):
        thick = body + (weather.sky_clouds - 0.74) * 2.4
        cover = smoothstep(0.0, 0.1, thick) * smoothstep(0.0, 0.16, direction.z)
        cover = cover * smoothstep(0.55, 0.7, weather.sky_clouds)
        level = smoothstep(0.25, -0.15, body) * 0.6 + smoothstep(0.03, 0.015, body) * 0.12
    lit, shade = _tones(weather)
    cover = cover * (1.0 - _mist(weather, direction))
    mix_vectors(color, mix_vectors(shade, lit, level), cover) >> tree.outputs.color("Color")


@shader_group("Sky Clouds")
def sky_clouds(tree: Builder) -> None:
    """Paints the weather's clouds over the sky."""
    color = tree.inputs.color("Color")
    direction = tree.inputs.vector("Direction", description="Of unit length")
    weather = read_weather()
    heaped = overcast(color=color, direction=direction).o.color
    for number, (dome, cell, last) in enumerate(_LAYERS):
        layer = {"dome": dome, "seed": number / 8, "last": (*last, 0.0)}
        size = weather.sky_cloud_size * cell
        heaped = cumulus(color=heaped, direction=direction, cell=size, **layer).o.color
    painted = mix_vectors(color, heaped, above(weather.sky_clouds, 0.0))
    is_clouded = is_on(weather.sky_clouds, weather.always_on)
    switch_vectors(is_clouded, color, painted) >> tree.outputs.color("Color")
