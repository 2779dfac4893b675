"""What the cold does to water."""

from ..core.socket_types import Builder, Outputs, Socket
from ..core.trees import framed, shader_group
from ..formulas.basics import LUMINANCE, above, mix_vectors, scaled, smoothstep, times
from ..formulas.noise import noises
from ..formulas.seasons import SNOW, snowfall, year
from ..formulas.switches import switch_floats, switch_vectors
from .weather import read_weather

_CLEAR_ICE, _WHITE_ICE = (0.2, 0.38, 0.55), (0.5, 0.68, 0.84)


def freezing(weather: Outputs) -> Socket:
    """How far still water has frozen, from 0 to 1."""
    return snowfall(weather.season, weather.ice)


@shader_group("Cold Water")
def cold_water(tree: Builder) -> None:
    """Turns water darker in autumn, and to slate in winter."""
    color, weather = tree.inputs.color("Color"), read_weather()
    now = year(weather.season, 0.5)
    slate = scaled((0.2, 0.36, 0.66), (scaled(color, 1.0).dot(LUMINANCE) * 0.5).sqrt())
    cold = mix_vectors(color, slate, now.turned * 0.3 + now.withered * 0.62)
    switch_vectors(weather.has_seasons, color, cold) >> tree.outputs.color("Color")


@shader_group("Ice")
def ice(tree: Builder) -> None:
    """Ice that grows from the shallows outward, with cracks, blown snow, and floes before it."""
    color, place = tree.inputs.color("Color"), tree.inputs.vector("Place")
    depth = tree.inputs.float("Depth", description="1 where the shallows end")
    flow, size = tree.inputs.float("Flow"), tree.inputs.float("Size", 1.0, "Of its patterns")
    weather = read_weather()
    broad, fine = noises(place, size * 5.0), noises(place, size * 1.3)
    with framed("How thick it is: 0 at its edge, and 1 at the shore"):
        frozen = freezing(weather) * (1.0 - flow * 0.72)
        reach = frozen * 1.1 / (1.0001 - frozen)
        thickness = 1.0 - depth * (1.0 + broad.y * 2.2 + fine.z * 0.5) / reach.max(1e-4)
        is_floe = above(fine.x + thickness * 0.45, 0.1) * (1.0 - flow)
        cover = above(thickness, 0.0).max(above(is_floe, 0.9)) * above(frozen, 0.001)
    with framed("Clear near its edge, and white toward the shore"):
        whiteness = above(thickness + broad.z * 2.0, 0.35) * 0.55 + above(0.035, thickness)
        painted = mix_vectors(_CLEAR_ICE, _WHITE_ICE, whiteness + above(fine.y, 0.06) * 0.15)
        cracks = above(0.007, (broad.x + fine.y * 0.12).abs().min((fine.x - broad.z).abs() * 0.9))
        painted = mix_vectors(painted, times(painted, (1.5, 1.3, 1.15)), cracks)
    with framed("Snow, blown into tongues"):
        blown = thickness + noises(place * (0.45, 1.6, 0.0), size * 2.5).y * 2.4
        is_snow = above(blown, 1.75 - snowfall(weather.season, weather.snow) * 0.97)
        painted = mix_vectors(painted, SNOW, is_snow)
    is_on = weather.has_seasons
    switch_vectors(is_on, color, mix_vectors(color, painted, cover)) >> tree.outputs.color("Color")
    switch_floats(is_on, None, cover) >> tree.outputs.float("Cover")
    polish = (1.0 - is_snow) * (1.0 - cracks) * smoothstep(1.0, 0.0, whiteness, to=(0.15, 0.5))
    switch_floats(is_on, None, polish) >> tree.outputs.float("Polish", description="How it mirrors")
