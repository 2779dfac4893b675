"""How a tree or a bush moves in the wind: its trunk leans, its puffs sway and its cards flutter."""

import math
from types import SimpleNamespace
from typing import NamedTuple

from ..core.socket_types import Outputs, Socket
from ..core.trees import framed
from .basics import FLAT, heading, scaled, vector
from .drift import Clock, stepped, whole_rate
from .pose import limited
from .wind import Wind

_PUFF_RATE, _FLUTTER_RATE = 0.45, 1.6


class Motion(NamedTuple):
    """The motion that a plant's vertices share. Lengths are in units of the plant's height."""

    lean: Socket  # the offset of the plant's top
    stir: Socket  # how far a puff swings
    beats: Socket  # turns of the puffs in X and of the cards in Y, and the flutter's reach in Z


def plant_motion(
    weather: Outputs | SimpleNamespace, time: Clock, blowing: Wind, bend: Socket, random: Socket
) -> Motion:
    """`bend` holds the characters' push in X and Y, and the flexibility in Z."""
    flexibility = bend.z
    with framed("Lean and stir"):
        lean = limited(scaled(blowing.bend, flexibility * 1.6) + bend * FLAT, 1.0)
        unrest = (blowing.gust + 0.3) * weather.wind_strength * flexibility.sqrt()
        stir = scaled(heading(weather.wind_direction) + (0.0, 0.0, 0.35), unrest * 0.06)
    seconds = stepped(time, weather.step_rate, random).seconds
    with framed("Beats"):
        puffs, cards = (
            seconds.mul_add(whole_rate(vector(rate).x, time), random).fraction()
            for rate in (_PUFF_RATE, _FLUTTER_RATE)
        )
    return Motion(lean, stir, vector(puffs, cards, unrest * 0.035))


def swayed(motion: Motion, rise: Socket, sway: Socket, card: Socket) -> Socket:
    """The offset of a vertex, from its share of the height, its `SWAY` and its card's number."""
    with framed("Trunk"):
        lean = scaled(motion.lean, rise.max(0.0) * rise)
        # The top sinks as it leans, so that the plant keeps its length.
        lean = lean - vector(z=lean.dot(motion.lean) * rise * 0.55)
    with framed("Puffs and cards"):
        swing = ((motion.beats.x + sway.z) * math.tau).sin() * sway.x
        flutter = ((motion.beats.y + card) * math.tau).sin() * sway.y * motion.beats.z
    return lean + scaled(motion.stir, swing) + scaled((0.5, -0.5, 0.7), flutter)
