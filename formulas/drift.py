"""Time, and noise that travels with it."""

from types import SimpleNamespace
from typing import NamedTuple

from ..core.socket_types import Number, Outputs, Socket
from ..core.trees import framed
from .basics import FLAT, TINY, UP, above, heading, mix, scaled, turned, vector
from .noise import SMOOTH, noise
from .switches import switch_floats, switch_vectors

# Each noise layer has a side of the wind, a scale, a pace and an offset. The paces are in an
# irrational ratio, so that the pair never repeats.
_LAYERS = ((1.0, 1.0, 1.0, None), (-1.0, 0.8, 2**-0.125, (37.3, 11.9, 0.0)))


class Clock(NamedTuple):
    seconds: Socket
    loop: Socket  # seconds, or 0 for no loop
    frame: Socket  # within the loop
    fps: Socket
    is_blurred: Socket | None  # whether the camera's shutter blurs motion
    # Only stepped time has these: the seconds since the last step, and 1 if that step fell in the
    # previous lap of the loop.
    lag: Socket | None = None
    is_late: Socket | None = None


class Travel(NamedTuple):
    """The distance covered by something whose velocity is animated, from sampling it."""

    way: Socket  # the offset so far, with 1 in Z if there are samples
    lap: Socket  # the offset over a whole loop

    @classmethod
    def of(cls, weather: Outputs | SimpleNamespace, name: str) -> "Travel":
        return cls(getattr(weather, f"{name}_way"), getattr(weather, f"{name}_lap"))


def clock(
    frame: Socket, fps: Socket, loop_frames: Socket, is_blurred: Socket | None = None
) -> Clock:
    with framed("Time"):
        # Wrapping in whole frames, not seconds, gives exactly the same number at both ends of a
        # loop. The margin keeps a graphics card from rounding 48 / 48 to a little less than 1.
        laps = ((frame + 0.05) / loop_frames).floor()
        looped = switch_floats(loop_frames, frame, frame - laps * loop_frames)
        return Clock(looped / fps, loop_frames / fps, looped, fps, is_blurred)


def whole_rate(rate: Socket, time: Clock) -> Socket:
    """The nearest rate that fits a whole number of times into the loop."""
    fitted = (rate * time.loop).round().max(1.0) / time.loop
    return mix(rate, fitted, above(time.loop, 0.0))


def stepped(time: Clock, rate: Socket, phase: Socket) -> Clock:
    """Time that holds still between steps. The phase, 0..1 of a step, says when they fall."""
    with framed("Stepped time"):
        steps = whole_rate(rate, time)

        def held_at(seconds: Socket) -> Socket:
            return (seconds.mul_add(steps, phase).floor() - phase) / steps

        held = held_at(time.seconds)
        if time.is_blurred is not None:
            # A step is spread over a whole frame, so that motion blur shows a streak and not two
            # poses.
            whole = time.frame.floor()
            before, after = held_at(whole / time.fps), held_at((whole + 1.0) / time.fps)
            held = switch_floats(time.is_blurred, held, mix(before, after, time.frame - whole))
        lag = mix(0.0, time.seconds - held, above(rate, 0.0))
        is_late = above(0.0, held) * above(rate, 0.0)
        held = switch_floats(time.loop, held, held + time.loop * is_late)
        seconds = mix(time.seconds, held, above(rate, 0.0))
        return time._replace(seconds=seconds, lag=lag, is_late=is_late)


def travelled(
    time: Clock, direction: Socket, speed: Socket, travel: Travel, turn: Number, pace: Number = 1.0
) -> tuple[Socket, Socket]:
    """The offset so far and over a whole loop, for something that moves at an angle to the wind."""
    velocity = scaled(heading(direction + turn), speed * pace)
    way, lap = (scaled(turned(x * FLAT, UP, turn), pace) for x in travel)
    if time.lag is not None:
        way = way - scaled(velocity, time.lag) + scaled(lap, time.is_late)
    return (
        switch_vectors(travel.way.z, scaled(velocity, time.seconds), way),
        switch_vectors(travel.way.z, scaled(velocity, time.loop), lap),
    )


def flowing_noise(place: Socket, time: Clock, kind: int = SMOOTH) -> Socket:
    """Noise that moves along X by one unit a second. In a loop, it fades into an earlier copy."""
    now = place - vector(time.seconds)
    alone, late = noise(now, kind), time.seconds / time.loop
    faded = mix(alone, noise(now + vector(time.loop), kind), late)
    return switch_floats(time.loop, alone, faded / (1.0 - late * (1.0 - late) * 2.0).sqrt())


def diverging_noises(
    position: Socket,
    time: Clock,
    direction: Socket,
    divergence: Number,
    speed: Socket,
    size: Socket,
    travel: Travel,
    kind: int = SMOOTH,
) -> list[Socket]:
    """Two noises centered on 0 that scroll to either side of a direction.

    In a loop, each noise fades into a copy of itself that is one loop behind. Both copies travel
    downwind, and dividing by the deviation of their mix keeps the contrast even.
    """
    with framed("Fade through a loop"):
        late = time.seconds / time.loop
        sizes = mix(speed * time.loop, travel.lap.length(), travel.way.z) / size.max(TINY)
        unlike = 1.0 - (sizes * sizes * -5.0).exp()
        deviation = (1.0 - late * (1.0 - late) * unlike * 2.0).sqrt()
    layers = []
    for number, (side, scale, pace, offset) in enumerate(_LAYERS, 1):
        with framed(f"Drifting noise {number}"):
            way, lap = travelled(time, direction, speed, travel, divergence * side, pace)
            now, own_size = position - way, size.max(TINY) / scale
            alone = noise(now, kind, own_size, offset)
            behind = noise(now + lap, kind, own_size, offset)
            faded = mix(alone, behind, late) / deviation
            layers.append(switch_floats(time.loop, alone, faded))
    return layers
