"""Snow on the ground: drifts with blue lee sides, and crystals that sparkle."""

from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import framed, shader_group
from ..formulas.basics import FLAT, above, mix_vectors, scaled, smoothstep, vector
from ..formulas.noise import BLOTCHY, SMOOTH, noise, noises
from ..formulas.seasons import SNOW
from .weather import read_weather

_LEE = (0.26, 0.43, 0.8)
# The widths of the drifts underfoot, and of those that show on a far slope, in meters.
_NEAR_DRIFTS, _FAR_DRIFTS = 1.7, 19.0
# A crystal's radius and the room around it, as shares of its distance.
_CRYSTAL, _ROOM = 0.0011, 0.024


@shader_group("Sparkle")
def sparkle(tree: Builder) -> None:
    """1 on crystals, which are equally large at any distance, and flash as the view moves."""
    position, incoming = tree.inputs.vector("Position"), s.Geometry().o.incoming
    distance = s.CameraData().o.view_distance
    with framed("One crystal in each cell"):
        size = s.Math.power(2.0, (distance * _ROOM).max(1e-3).log(2.0).round()).o.value
        cells = scaled(position * FLAT, 1.0 / size)
        chance = noises(cells.floor() * 7.31)
        offset = scaled((cells.fraction() - 0.5 + chance) * FLAT, size)
    with framed("It flashes toward some directions"):
        is_flashing = above(
            (chance.z * 40.0 + incoming.x * 2.0 + incoming.y * 3.0).fraction(), 0.88
        )
        is_inside = above(distance * _CRYSTAL, offset.cross(incoming).length())
    # At a grazing angle the cells are thinner than a crystal, and would only speckle.
    (is_flashing * is_inside * smoothstep(0.03, 0.1, incoming.z)) >> tree.outputs.float("Sparkle")


@shader_group("Snow Drifts")
def snow_drifts(tree: Builder) -> None:
    """The color of lying snow. It is painted, since one band of light would show no form."""
    position, normal = tree.inputs.vector("Position"), tree.inputs.vector("Normal", (0, 0, 1))
    weather = read_weather()
    sun = weather.sun_direction
    with framed("How much each drift faces the sun"):
        slopes = []
        for size, kind in ((_NEAR_DRIFTS, SMOOTH), (_FAR_DRIFTS, BLOTCHY)):
            ends = position, position + scaled((sun * FLAT).normalize(), size * 0.3)
            # Drifts are long across the wind.
            here, there = (
                noise(vector(x.dot((0.5, 0.18, 0.0)), x.dot((-0.34, 0.94, 0.0))), kind, size)
                for x in ends
            )
            slopes.append(here - there)
    with framed("A drift has a sharp crest, and a shadow that fades behind it"):
        rags = noise(position, BLOTCHY, 0.6) * 0.2
        near = slopes[0] * smoothstep(140.0, 20.0, s.CameraData().o.view_distance)
        light = near * 0.9 + slopes[1] * 1.1 + rags + (normal.dot(sun) - sun.z) * 0.55
        lee = smoothstep(0.2, -0.3, light) * 0.42 + smoothstep(-0.02, -0.028, light) * 0.24
        lee = lee + smoothstep(-0.15, -0.16, light) * 0.18
        # The shade of a low sun is blue already.
        lee = lee * (1.0 - weather.low_sun * 0.45)
    color = mix_vectors(SNOW, _LEE, lee)
    mix_vectors(
        color, (1.6, 1.55, 1.4), sparkle(position=position).o.sparkle
    ) >> tree.outputs.color("Color")
