"""What the time of year does to grass, ground and props. In summer none of it is compiled."""

from ..core.attributes import Part
from ..core.socket_types import Builder, Number, Socket
from ..core.trees import framed, shader_group
from ..formulas import seasons
from ..formulas.basics import above, mix_vectors, scaled, skewed
from ..formulas.noise import BLOTCHY, RAGGED, noise
from ..formulas.switches import switch_floats, switch_vectors
from .snow import snow_drifts
from .weather import read_weather

# In spring, this share of the tufts has flowers on its tips.
_IN_FLOWER = 0.035


def _turn(color: Socket, position: Socket, random: Number) -> tuple[Socket, seasons.Year]:
    weather, late = read_weather(), seasons.lateness(position, random)
    now = seasons.year(weather.season, late)
    return seasons.turned_grass(scaled(color, 1.0), now, late, weather.autumn_grass), now


@shader_group("Ground Season")
def ground_season(tree: Builder) -> None:
    """Turns the grassy part of a ground, and lays snow on all of it."""
    color, position = tree.inputs.color("Color"), tree.inputs.vector("Position")
    normal, grass = tree.inputs.vector("Normal", (0, 0, 1)), tree.inputs.float("Grass", 1.0)
    soil = tree.inputs.float("Brightness", 1.0, "Of all but the snow")
    weather = read_weather()
    is_on = tree.inputs.float("Seasonal", 1.0) * weather.has_seasons
    turned = scaled(mix_vectors(color, _turn(color, position, 0.5)[0], grass), soil)
    snow = snow_drifts(position=position, normal=normal).o.color
    white = mix_vectors(turned, snow, seasons.snow_cover(weather, position, normal))
    switch_vectors(is_on, scaled(color, soil), white) >> tree.outputs.color("Color")


@shader_group("Tuft Season")
def tuft_season(tree: Builder) -> None:
    """A tuft's color, size and lean at this time of year."""
    color, root = tree.inputs.color("Color"), tree.inputs.vector("Root")
    normal, random = tree.inputs.vector("Normal", (0, 0, 1)), tree.inputs.float("Random")
    part, rise = tree.inputs.float("Part"), tree.inputs.float("Rise", description="1 at the tip")
    weather = read_weather()
    is_on = tree.inputs.float("Seasonal", 1.0) * weather.has_seasons
    turned, now = _turn(color, root, random)
    with framed("Spring flowers, in drifts"):
        drift = noise(root, BLOTCHY, 3.0, (11.0, 29.0, 0.0))
        share = now.fresh * _IN_FLOWER * (drift.abs() * 14.0 - 0.3)
        is_open = above(share, (random * 43.0).fraction()) * above(Part.CAP - 0.5, part)
        petals = mix_vectors((1.0, 0.9, 0.95), (1.0, 0.78, 0.1), above(drift, 0.0))
        turned = mix_vectors(turned, petals, is_open * above(rise, 0.72))
    size = seasons.tuft_size(now, seasons.snow_cover(weather, root, normal), root, random, part)
    switch_vectors(is_on, color, turned) >> tree.outputs.color("Color")
    switch_floats(is_on, 1.0, size) >> tree.outputs.float("Size")
    seasons.lodging(now, random) >> tree.outputs.float("Lodging", description="In radians")
    is_on >> tree.outputs.float("Is On")


@shader_group("Snow Cap")
def snow_cap(tree: Builder) -> None:
    """Lays snow on what faces up."""
    color, normal = tree.inputs.color("Color"), tree.inputs.vector("Normal", (0, 0, 1))
    position, share = tree.inputs.vector("Position"), tree.inputs.float("Share", 1.0)
    weather = read_weather()
    depth = seasons.snowfall(weather.season, weather.snow) * share
    rags = noise(skewed(position), RAGGED, 0.8) * 1.2
    cover = above(normal.z + rags + depth, 1.5) * above(depth, 0.0)
    white = mix_vectors(color, seasons.SNOW, cover)
    switch_vectors(weather.has_seasons, color, white) >> tree.outputs.color("Color")
