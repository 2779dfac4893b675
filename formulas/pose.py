"""Where each vertex of a tuft goes, relative to its root."""

import math
from types import SimpleNamespace
from typing import NamedTuple

from ..core.attributes import Part
from ..core.socket_types import Number, Socket, Value
from ..core.trees import framed
from .basics import FLAT, TINY, UP, above, equals, heading, mix, mix_vectors, scaled, turned, vector
from .switches import switch_floats, switch_vectors
from .thinning import Thinning
from .wind import Wind

_MAX_BEND = math.radians(84)


class Tuft(NamedTuple):
    offset: Socket  # of this vertex from the root, at rest
    point: Socket
    random: Socket
    part: Socket
    lean: Socket
    push: Socket
    normal: Value = UP
    # These describe the whole field. When one is 0, the shader leaves out the work for it.
    has_stems: Number = 1.0
    has_push: Number = 1.0


class View(NamedTuple):
    right: Socket
    up: Socket
    back: Socket
    away: Socket  # the horizontal direction away from the camera


def view_axes(camera_right: Socket, camera_up: Socket) -> View:
    """Sprites stay upright when the camera rolls. Seen from straight above, they turn with it."""
    with framed("View axes"):
        back, down = camera_right.cross(camera_up).normalize(), (0.0, 0.0, -1.0)
        right = (back.cross(down) + camera_right * (1e-3, 1e-3, 0.0)).normalize()
        return View(right, back.cross(right), back, right.cross(down))


def is_sprite(part: Socket) -> Socket:
    return equals(part, Part.SPRITE).max(is_accent(part))


def is_accent(part: Socket) -> Socket:
    return above(part, Part.ACCENT - 0.5)


def limited(direction: Socket, longest: Value) -> Socket:
    return scaled(direction.normalize(), direction.length().min(longest))


def stem(bend: Socket, curve: Socket, along: Socket, length: Socket) -> Socket:
    """The point at a length up a circular arc, a share `along` of the way to its tip.

    The line from root to tip leans by `bend`. The arc's length does not depend on the bend.
    """
    angle = bend.length()
    half_turn = (angle * curve * along).max(1e-4)
    chord_angle = angle * (1.0 - curve) + half_turn
    direction = scaled(bend.normalize(), chord_angle.sin()) + vector(z=chord_angle.cos())
    # Near 0, the error of a graphics card's sine may be larger than the sine itself.
    return scaled(direction, length * mix(1.0, half_turn.sin() / half_turn, above(half_turn, 0.01)))


def world_bend(rest: Socket, wind: Wind, push: Socket, push_angle: Socket) -> Socket:
    """The lean of a blade, cross or plant. A character's push overrides the others."""
    with framed("Lean, wind and push"):
        pressed = limited(push, 1.0)
        across = turned(wind.bend.normalize() + (TINY, 0.0, 0.0), UP, math.pi / 2).normalize()
        free = rest * FLAT + wind.bend + scaled(across, wind.sway)
        return limited(
            scaled(free, 1.0 - pressed.length()) + scaled(pressed, push_angle), _MAX_BEND
        )


def lodged(wind: Wind, direction: Socket, angle: Socket) -> Socket:
    """The wind's bend, plus the angle by which dead grass already lies over downwind."""
    return wind.bend + scaled(heading(direction), angle)


def view_push(push: Socket, view: View) -> tuple[Socket, Socket]:
    """The push across the view, and along it."""
    return push.dot(view.right).clamp(-1.0, 1.0), push.dot(view.away).clamp(-1.0, 1.0)


def lean_away(tuft: Tuft, wind: Wind, view: View) -> Socket:
    """How far a sprite leans away from the camera, for its fake perspective."""
    blown = wind.force.dot(view.away)
    lean = switch_floats(tuft.has_push, blown, blown + view_push(tuft.push, view)[1])
    return switch_floats(tuft.has_stems, lean, lean * is_sprite(tuft.part))


def _sprite(tuft: Tuft, wind: Wind, view: View, push_angle: Socket) -> Socket:
    height = tuft.offset.z
    corner = scaled(view.right, tuft.offset.x) + scaled(view.up, height)
    across, along = view_push(tuft.push, view)
    freedom = 1.0 - tuft.push.length().min(1.0)
    pushed = turned(corner, view.back, wind.sway * freedom - across * push_angle)
    pushed = turned(pushed, view.right, along * (push_angle * -1.0))
    corner = switch_vectors(tuft.has_push, turned(corner, view.back, wind.sway), pushed)
    hinge = wind.bend.cross((0.0, 0.0, -1.0))
    corner = turned(corner, hinge, wind.bend.length().min(_MAX_BEND) * freedom)
    # Tips come toward the camera, which moves nothing on screen. It keeps them out of the ground
    # from above, and keeps two tufts from sharing one depth, which EEVEE draws as specks.
    return corner + scaled(view.back, height * (view.back.z.abs() * 0.5 + tuft.random * 0.1))


def pose(
    tuft: Tuft, wind: Wind, view: View, detail: Thinning | SimpleNamespace, push_angle: Socket
) -> Socket:
    with framed("Sprites face the camera"):
        sprite = _sprite(tuft, wind, view, push_angle)
    with framed("Blades and crosses bend along their stem"):
        curve, along, length = tuft.lean.z, tuft.point.y, tuft.point.z
        side = tuft.offset - stem(tuft.lean * FLAT, curve, along, length)
        bend = world_bend(tuft.lean, wind, tuft.push, push_angle)
        bent = stem(bend, curve, along, length) + side
    with framed("Distant tufts widen along the ground, however they lean"):
        widening = mix(detail.widening, detail.widening.sqrt(), equals(tuft.part, Part.CAP))
        widening = switch_floats(tuft.has_stems, detail.widening, widening)
        widening = mix(widening, 1.0, is_accent(tuft.part))

        def by_part(of_stem: Socket, of_sprite: Socket) -> Socket:
            either = mix_vectors(of_stem, of_sprite, is_sprite(tuft.part))
            return switch_vectors(tuft.has_stems, of_sprite, either)

        wider = scaled(by_part(side, scaled(view.right, tuft.offset.x)), widening - 1.0)
        wider = wider - scaled(tuft.normal, wider.dot(tuft.normal))
    return scaled(by_part(bent, sprite) + wider, detail.growth)
