"""The seasons, which each tuft and each plant goes through at its own pace."""

from types import SimpleNamespace
from typing import NamedTuple

from ..core.attributes import Part
from ..core.socket_types import Number, Outputs, Socket
from ..core.trees import framed
from .basics import FLAT, LUMINANCE, above, mix, mix_vectors, ramp, scaled, smoothstep, times
from .noise import BLOTCHY, covered, noise

# Snow stays under white even in a strong sun, which leaves room for its sparkle.
SNOW = (0.71, 0.78, 0.9)
# Grass of this brightness, which is the default's, turns to exactly the picked autumn color.
_USUAL = 0.36
# In the middle of a clump, this share of the tufts stands out of the snow.
_STALKS = 0.45
# With half of the snow fallen, a slope of 15° is all white if it faces north, and bare if it faces
# east or west.
_SHELTERING = 8.0


class Year(NamedTuple):
    """How far each change of the seasons has gone, from 0 to 1. All are 0 in summer."""

    fresh: Socket
    turned: Socket
    withered: Socket


def year(season: Socket, random: Number) -> Year:
    with framed("Its own time of year"):
        own = season + (random * 0.66 - 0.33)
        thawed = smoothstep(3.36, 3.66, own)
        return Year(
            smoothstep(0.66, 0.36, own) + thawed,
            smoothstep(1.36, 1.66, own) - thawed,
            smoothstep(2.36, 2.66, own) - thawed,
        )


def snowfall(season: Socket, snow: Socket) -> Socket:
    return smoothstep(2.45, 2.95, season) * smoothstep(3.7, 3.1, season) * snow


def snow_cover(weather: Outputs | SimpleNamespace, position: Socket, normal: Socket) -> Socket:
    """1 where snow lies on the ground. Snow comes and goes in patches, and stays off cliffs.

    From afar, even patches look like spots. So thin snow keeps to the slopes that face north, and
    shows the form of the land.
    """
    with framed("Snow"):
        fallen = snowfall(weather.season, weather.snow)
        shelter = normal.y * 2.0 - (normal * FLAT).length()
        share = (fallen + fallen * (1.0 - fallen) * shelter * _SHELTERING).clamp(0.0, 1.0)
        share = share * smoothstep(0.5, 0.75, normal.z)
        return covered(noise(position, BLOTCHY, 4.5, (7.0, 19.0, 0.0)), share, 0.02)


def lateness(position: Socket, random: Number) -> Socket:
    """The random value for `year`, which makes grass turn in broad drifts with ragged edges."""
    return ramp(noise(position, BLOTCHY, 7.0, (23.0, 5.0, 0.0)), 2.6, random * 0.4 + 0.3)


def turned_grass(color: Socket, now: Year, late: Socket, autumn: Socket) -> Socket:
    """The grass color for the time of year. Patches stay visible as lighter and darker straw."""
    with framed("Color through the year"):
        brightness = (color.dot(LUMINANCE) / _USUAL) ** 0.8
        hue = mix_vectors((0.5, 0.8, 0.6), (1.15, 0.95, 0.95), late)
        straw = scaled(times(autumn, hue), brightness)
        dead = mix_vectors(straw, scaled((0.42, 0.35, 0.24), brightness), 0.6)
        young = times(color, (1.12, 1.2, 1.15)) + (0.01, 0.02, 0.02)
        color = mix_vectors(mix_vectors(color, young, now.fresh), straw, now.turned * 0.92)
        return mix_vectors(color, dead, now.withered)


def tuft_size(now: Year, snow: Socket, root: Socket, random: Socket, part: Socket) -> Socket:
    """Flowers open in spring and vanish in autumn, and snow buries all but clumps of grass."""
    with framed("Size through the year"):
        chance = (random * 29.0).fraction()
        is_flower = above(part, Part.CAP - 0.5)
        flower = (1.0 + now.fresh * 0.3) * (1.0 - now.turned * above(chance, 0.2))
        stalks = smoothstep(
            0.11, 0.22, noise(root, BLOTCHY, 1.7, (3.0, 13.0, 0.0)), (0.001, _STALKS)
        )
        grass = (1.0 - now.fresh * 0.15 - now.withered * 0.2) * (1.0 - snow * above(chance, stalks))
        return mix(grass, flower * (1.0 - now.withered), is_flower)


def lodging(now: Year, random: Socket) -> Socket:
    """How far dead grass lies over, in radians."""
    return now.withered * ((random * 11.0).fraction() * 0.5 + 0.35)
