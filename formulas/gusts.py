"""The push of a local gust on a root."""

import math
from typing import NamedTuple

from ..core.socket_types import Socket
from ..core.trees import framed
from .basics import FLAT, above, equals, mix, saturate, scaled, smoothstep
from .drift import Clock, whole_rate


class Gust(NamedTuple):
    kind: Socket  # 0 for a blast, 1 for a swirl and 2 for a jet
    radius: Socket
    strength: Socket
    duration: Socket
    start_frame: Socket
    repeat: Socket
    axis: Socket
    spread: Socket


def _wave(turns: Socket) -> Socket:
    return (turns.fraction() * math.tau).sin()


def gust_push(gust: Gust, time: Clock, away: Socket, random: Socket) -> Socket:
    """The push as a horizontal vector. `away` points from the gust's object to the root."""
    with framed("Reach"):
        far, outward = away.length() / gust.radius, (away * FLAT).normalize()
        fade = saturate(1.0 - far * far)
        beats = time.seconds * whole_rate(1.0 / gust.duration, time)
    with framed("Blast: a front, and a rocking that dies down behind it"):
        start = gust.start_frame / time.fps
        once = ((time.seconds - start) / gust.duration - far).clamp(0.0, 1.0)
        again = (beats - start * whole_rate(1.0 / gust.duration, time) - far).fraction()
        since = mix(once, again, gust.repeat)
        ring = (
            smoothstep(0.0, 0.08, since) * (1.0 - since) ** 3.0 * (_wave(since * 2.5) * 0.3 + 1.0)
        )
        blast = scaled(outward, mix(ring, ring * 0.75 + 0.3, gust.repeat) * fade.sqrt())
    with framed("Swirl: three arms"):
        around = (gust.axis.cross(away) * FLAT).normalize()
        arms = _wave(
            away.y.atan2(away.x) * (3.0 / math.tau) - beats * 2.0 * gust.axis.z.sign() + far * 1.5
        )
        swirl = scaled(around - scaled(outward, 0.25), (arms * 0.25 + 0.75) * fade)
    with framed("Jet: a cone, with waves that run down it"):
        angle = away.normalize().dot(gust.axis).clamp(-1.0, 1.0).acos()
        inside = smoothstep(1.0, 0.5, angle / gust.spread)
        along = ((away.normalize() + gust.axis) * FLAT).normalize()
        jet = scaled(along, inside * fade * (_wave(far * 3.0 - beats * 3.0) * 0.22 + 0.78))
    with framed("The one of its kind, and each root's own flutter"):
        push = scaled(blast, equals(gust.kind, 0)) + scaled(swirl, equals(gust.kind, 1))
        flutter = _wave(beats * 6.0 + random) * 0.15 + 1.0
        return scaled(push + scaled(jet, above(gust.kind, 1.5)), gust.strength * flutter)
