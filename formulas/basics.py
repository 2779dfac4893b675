"""Small pieces of maths that build the same in both kinds of tree."""

from ..core.nodebpy import g
from ..core.socket_types import Number, Socket, Value

UP = (0.0, 0.0, 1.0)
FLAT = (1.0, 1.0, 0.0)
TINY = 1e-6
LUMINANCE = (0.2126, 0.7152, 0.0722)


def vector(x: Value = 0.0, y: Value = 0.0, z: Value = 0.0) -> Socket:
    return g.CombineXYZ(x, y, z).o.vector


def above(value: Value, edge: Value) -> Socket:
    """1 where the value is greater than the edge, and 0 elsewhere."""
    return g.Math.greater_than(value, edge).o.value


def equals(value: Socket, whole_number: Value) -> Socket:
    return g.Math.compare(value, whole_number, 0.4).o.value


def saturate(value: Socket) -> Socket:
    return value.clamp(0.0, 1.0)


def ramp(value: Socket, gain: Value, bias: Value) -> Socket:
    """`saturate(value * gain + bias)` in one node, since fewer constants compile faster."""
    node = g.Math.multiply_add(value, gain, bias)
    node.node.use_clamp = True
    return node.o.value


def smoothstep(
    start: Value, end: Value, value: Socket, to: tuple[Number, Number] = (0.0, 1.0)
) -> Socket:
    return g.MapRange.smooth_step(value, start, end, *to).o.result


def mix(a: Value, b: Value, share: Value) -> Socket:
    return g.Mix.float(share, a, b).o.result_float


def mix_vectors(a: Value, b: Value, share: Value) -> Socket:
    """Mix vectors or colors. Treated as vectors, colors use one Mix node in both kinds of tree."""
    return g.Mix.vector(share, a, b).o.result_vector


def times(a: Socket, b: Value) -> Socket:
    """The product of two colors or vectors."""
    return g.VectorMath.multiply(a, b).o.vector


def scaled(color: Value, by: Value) -> Socket:
    return g.VectorMath.scale(color, by).o.vector


def heading(angle: Socket) -> Socket:
    """The level direction at an angle from +X."""
    return vector(angle.cos(), angle.sin())


def turned(point: Socket, axis: Value, angle: Value) -> Socket:
    return g.VectorRotate.axis_angle(vector=point, axis=axis, angle=angle).o.vector


def skewed(position: Socket) -> Socket:
    """Folds height into X and Y, so that flat noise does not streak down a wall."""
    return position + scaled((0.61, 0.37, 0.0), position.z)


def seed_offset(seed: Socket) -> Socket:
    """A random offset into the noise that depends only on the seed."""
    return scaled(g.WhiteNoiseTexture(w=seed, noise_dimensions="1D").o.color, 32.0)
