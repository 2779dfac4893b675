"""The wind at a root."""

import math
from types import SimpleNamespace
from typing import NamedTuple

from ..core.socket_types import Outputs, Socket
from ..core.trees import framed
from .basics import above, heading, mix, ramp, saturate, scaled
from .drift import Clock, Travel, diverging_noises, stepped, whole_rate


class Wind(NamedTuple):
    gust: Socket  # 0..1
    force: Socket  # level vector: the gust times the strength, pointing downwind
    bend: Socket  # the same in radians
    sway: Socket  # radians


def wind(weather: Outputs | SimpleNamespace, time: Clock, root: Socket, phase: Socket) -> Wind:
    time = stepped(time, weather.step_rate, phase)
    first, second = diverging_noises(
        root,
        time,
        weather.wind_direction,
        weather.wind_divergence,
        weather.wind_speed,
        weather.gust_size,
        Travel.of(weather, "wind"),
    )
    with framed("Gust"):
        gust = ramp(ramp(first, 1.5, 0.5) * ramp(second, 1.5, 0.5), 1.7, weather.gust_bias)
        force = scaled(scaled(heading(weather.wind_direction), weather.wind_strength), gust)

    with framed("Sway"):
        rate = mix(0.0, whole_rate(weather.sway_rate, time), above(weather.sway_rate, 0.0))
        # A short loop speeds up the sway, so the angle shrinks to keep the tips' speed the same.
        reach = mix(1.0, (weather.sway_rate / rate).min(1.0), above(rate, 0.0))
        # The angle is wrapped, because a graphics card's sine is only accurate for about one turn.
        rocking = ((time.seconds * rate + phase * 7.0).fraction() * math.tau).sin()
        sway = rocking * (reach * weather.sway_angle * saturate(weather.wind_strength * 2.0))
    return Wind(gust, force, scaled(force, weather.gust_angle), sway)


def resisted(blowing: Wind, stiffness: Socket) -> Wind:
    """What is left of the wind for a field of some stiffness."""
    give = 1.0 - stiffness
    force, bend = scaled(blowing.force, give), scaled(blowing.bend, give)
    return Wind(blowing.gust, force, bend, blowing.sway * give)
