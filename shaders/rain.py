"""Where rain lands: wet ground, puddles, rings on water, and the roofs that keep it off."""

from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket
from ..core.trees import framed, shader_group
from ..formulas.basics import (
    FLAT,
    above,
    mix_vectors,
    saturate,
    scaled,
    smoothstep,
    times,
    vector,
)
from ..formulas.drift import whole_rate
from ..formulas.noise import BLOTCHY, RAGGED, noise
from ..formulas.seasons import snowfall
from ..formulas.switches import switch_floats, switch_shaders, switch_vectors
from .sky import fog, sky
from .surface import unlit
from .weather import read_weather, scene_clock

# The names of a look's nodes that place the scene's map of roofs, hold it, and read it.
ROOF_PLACE, ROOFS, RAINFALL = "Roof Place", "Roofs", "Rainfall"
# Each layer of rings has cells of some width in meters, and a drop falls into each cell some times
# a second.
_RING_LAYERS = ((0.62, 1.15), (0.41, 1.5))
# Without a loop, the drops repeat after this many.
_DROPS = 997.0


def _may_be_wet(weather: Outputs) -> Socket:
    return weather.has_rain.max(weather.wetness)


@shader_group("Roof Place")
def roof_place(tree: Builder) -> None:
    """Where a point lies on the map of roofs."""
    offset = tree.inputs.vector("Position") - tree.inputs.vector("Corner")
    (offset / tree.inputs.vector("Span", (1, 1, 1))) >> tree.outputs.vector("Vector")


@shader_group("Rainfall")
def rainfall(tree: Builder) -> None:
    """How hard it rains on a point, and how wet it is there."""
    position, weather = tree.inputs.vector("Position"), read_weather()
    roof = tree.inputs.vector("Roof", description="The share that is covered, and its top's height")
    heights = tree.inputs.vector("Heights", description="Of the lowest roof, and their range")
    with framed("Dry under a roof, with a ragged edge"):
        is_under = above(roof.y / roof.x * heights.y + heights.x, position.z + 0.1)
        covered = smoothstep(0.4, 0.6, roof.x + noise(position, RAGGED, 0.5) * 2.0 * roof.x)
        bare = switch_floats(tree.inputs.boolean("Has Roofs"), 1.0, 1.0 - covered * is_under)
    (weather.rain * bare) >> tree.outputs.float("Rain", description="1 in a steady rain")
    (saturate(weather.rain).sqrt().max(weather.wetness) * bare) >> tree.outputs.float("Wet")


def rainfall_at(position: Socket) -> Outputs:
    """Add the nodes that tell how much rain reaches a point to the look that is being built."""
    place = roof_place(ROOF_PLACE, position=position).o.vector
    roofs = s.ImageTexture(place, interpolation="Cubic", extension="EXTEND")
    roofs.node.name = roofs.node.label = ROOFS
    return rainfall(RAINFALL, position=position, roof=roofs.o.color).o


@shader_group("Wet Color")
def wet_color(tree: Builder) -> None:
    """Makes a color darker and richer, as water does. Snow stays white."""
    color, wet = tree.inputs.color("Color"), tree.inputs.float("Wet")
    darkest = tree.inputs.vector("Darkening", (0.62, 0.72, 0.74), "The factor when it is soaked")
    weather = read_weather()
    share = wet * (1.0 - snowfall(weather.season, weather.snow))
    soaked = mix_vectors(color, times(color, darkest), share)
    switch_vectors(_may_be_wet(weather), color, soaked) >> tree.outputs.color("Color")


@shader_group("Rain Rings")
def rain_rings(tree: Builder) -> None:
    """1 on the rings that raindrops leave on water."""
    position, rain = tree.inputs.vector("Position"), tree.inputs.float("Rain")
    size, weather = tree.inputs.float("Size", 1.0), read_weather()
    time, rings = scene_clock(weather), []
    for number, (width, rate) in enumerate(_RING_LAYERS, 1):
        with framed(f"The drops of layer {number}"):
            place = scaled(position * FLAT, 1.0 / (size * width))
            drops = whole_rate(s.Value(rate).o.value, time)
            clock = time.seconds * drops + s.WhiteNoiseTexture(place.floor()).o.value
            count = switch_floats(time.loop, _DROPS, (drops * time.loop).round())
            drop = vector(z=(clock.floor() + 0.5) % count)
            chance = scaled(s.WhiteNoiseTexture(place.floor() + drop).o.color, 1.0)
        with framed(f"The rings of layer {number}, which thin out as they spread"):
            age = clock.fraction()
            middle = (chance * 0.36 + 0.32) * FLAT
            out = place.fraction().distance(middle) - age**0.6 * 0.3
            nearest = out.abs().min((out + 0.13).abs() + 0.012)
            rings.append(above((1.0 - age) * 0.04, nearest) * above(rain * 0.7, chance.z))
    switch_floats(weather.has_rain, None, rings[0].max(rings[1])) >> tree.outputs.float("Rings")


@shader_group("Puddles")
def puddles(tree: Builder) -> None:
    """Puddles in the level parts of a path, which grow as it gets wetter, and splashes between."""
    color, normal = tree.inputs.color("Color"), tree.inputs.vector("Normal", (0, 0, 1))
    place, track = tree.inputs.vector("Place"), tree.inputs.float("Track")
    rain, wet = tree.inputs.float("Rain"), tree.inputs.float("Wet")
    weather, geometry = read_weather(), s.Geometry().o
    with framed("The hollows fill first"):
        hollow = noise(place, BLOTCHY, 1.7, (3.0, 13.0, 0.0)) * 4.0 + track.min(0.6) * 0.9
        hollow -= smoothstep(0.992, 0.95, normal.z) + smoothstep(0.3, 0.05, track)
        filled = wet * (1.0 - snowfall(weather.season, weather.snow))
        depth = hollow - 1.9 + filled.sqrt() * 1.42
        is_water = above(depth, 0.0) * above(filled, 0.0)
        muddy = scaled(color, 1.0 - smoothstep(-0.16, -0.1, depth) * filled * 0.3)
    with framed("They show the sky, which the drops break"):
        rings = rain_rings(position=geometry.position, rain=rain, size=0.55).o.rings
        slant = geometry.incoming.z.abs()
        mirrored = geometry.incoming * (-1.0, -1.0, 0.0) + vector(z=slant * 0.5)
        above_it = sky(direction=mirrored.normalize()).o.color
        above_it = switch_vectors(weather.fog_in_world, above_it, weather.ambient)
        # The near bank of a puddle shows in it as a dark edge.
        share = smoothstep(0.9, 0.1, slant, to=(0.4, 0.75)) * smoothstep(0.0, 0.07, depth)
        share = (share * is_water).max(rings * is_water) * (
            1.0 - fog(position=geometry.position).o.thickness
        )
    is_on = _may_be_wet(weather)
    switch_vectors(is_on, color, muddy) >> tree.outputs.color("Color")
    share >> tree.outputs.float("Share", description="How much of the sky shows")
    scaled(above_it, rings * 0.45 + 0.92) >> tree.outputs.vector("Sky")
    (is_on * above(0.5, weather.debug_view)) >> tree.outputs.float("Is On")


@shader_group("Puddle Shine")
def puddle_shine(tree: Builder) -> None:
    """Lays the sky in puddles over a lit surface, for each engine."""
    shaders = {engine: tree.inputs.shader(engine) for engine in ("EEVEE", "Cycles")}
    is_on, share = tree.inputs.float("Is On"), tree.inputs.float("Share")
    shine = unlit(tree.inputs.vector("Sky"))
    for engine, shader in shaders.items():
        shining = s.MixShader(share, shader, shine).o.shader
        switch_shaders(is_on, shader, shining) >> tree.outputs.shader(engine)
