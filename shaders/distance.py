"""Detail for distant land: painted grass, and bounced light on shaded slopes."""

from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import framed, shader_group
from ..formulas.basics import FLAT, above, mix_vectors, ramp, scaled, skewed, smoothstep, times
from ..formulas.noise import BLOTCHY, noise, noises
from ..formulas.seasons import year
from ..formulas.switches import switch_floats
from .weather import read_weather
from .wind import wind_group

# The grain's width, as a share of its distance.
_GRAIN = 0.003
FLOWER_COUNT = 2


@shader_group("Far Grass")
def far_grass(tree: Builder) -> None:
    """Paints grain, waves and flowers that keep the average color, so that no edge shows."""
    color, position = tree.inputs.color("Color"), tree.inputs.vector("Position")
    place = tree.inputs.vector("Place", description="The position in the ground's level")
    distance, weather = tree.inputs.float("Distance"), read_weather()
    amount = tree.inputs.float("Amount") * smoothstep(4.0, 30.0, distance)
    with framed("Grain that is fixed to the land, and about as fine at any distance"):
        octave, point = (distance * _GRAIN).max(1e-3).log(2.0), skewed(place)
        size = s.Math.power(2.0, octave.floor()).o.value
        grain = mix_vectors(noises(point, size), noises(point, size * 2.0), octave.fraction())
        tufts = noise(point, BLOTCHY, 2.3) * 0.35 + grain.x * 0.75
    with framed("Wind waves"):
        force = wind_group(root=position).o.force.length()
        waves = (smoothstep(0.1, 0.6, force) - weather.wind_strength.min(1.0) * 0.3) * 0.2
        # Brighter grass is also yellower.
        color = times(color, scaled((1.25, 0.9, 0.5), (tufts + waves) * amount) + 1.0)
    with framed("Flowers, in drifts"):
        now, drifts = year(weather.season, 0.5), noises(point + 31.0, 9.0)
        in_bloom = amount * switch_floats(weather.has_seasons, 1.0, 1.0 - now.turned)
    for number, (specks, drift) in enumerate(((grain.y, drifts.x), (-grain.y, drifts.y)), 1):
        with framed(f"Flower {number}"):
            tint = tree.inputs.color(f"Flower {number}")
            share = tree.inputs.float(f"Share {number}", description="Of the tufts")
            rarity = 0.27 - share.max(0.0) ** 0.33 * 0.42 - drift * 0.28
            is_flower = above(specks, rarity.max(0.07)) * above(share, 0.0)
            color = mix_vectors(color, tint, is_flower * in_bloom * 0.75)
    color >> tree.outputs.color("Color")


@shader_group("Shade Light")
def shade_light(tree: Builder) -> None:
    """The warm tint that sunlit land throws on slopes that face away from the sun."""
    normal, amount = tree.inputs.vector("Normal"), tree.inputs.float("Amount")
    weather = read_weather()
    sun = weather.sun_direction
    away = ramp(normal.dot(sun), -3.0, 0.9) * smoothstep(0.0, 0.25, sun.z) * (1.0 - weather.shading)
    # The bounced light comes from one side, so that the two flanks of a shaded ridge differ.
    opposite = (sun * FLAT).normalize()
    side = (opposite.cross((0.0, 0.0, 1.0)) - opposite * 0.5 + (0.0, 0.0, 0.4)).normalize()
    bounce = smoothstep(-0.2, 0.9, normal.dot(side), (0.15, 1.0)) * away * amount
    (scaled((1.35, 0.85, 0.35), bounce) + 1.0) >> tree.outputs.vector("Tint")
