"""The mirror on water: what it shows in each engine, and the painted strokes that break it."""

import math

from ..core.nodebpy import s
from ..core.socket_types import Builder, Socket, Value
from ..core.trees import framed, shader_group
from ..formulas.basics import (
    FLAT,
    UP,
    above,
    equals,
    heading,
    mix,
    mix_vectors,
    saturate,
    scaled,
    smoothstep,
    times,
    vector,
)
from ..formulas.drift import whole_rate
from ..formulas.noise import noises
from ..formulas.switches import switch_shaders
from .sky import fog, painted_sky
from .surface import unlit
from .weather import read_weather, scene_clock

# EEVEE shifts its picture of the scene as if all of it stood this many meters behind the water.
PARALLAX = 8.0
# A stroke is about this many radians thick in a perspective view, and never less than this many
# meters. An orthographic view has strokes of the third thickness, in meters.
_STROKE_ANGLE, _FINEST_STROKE, _PARALLEL_STROKE = 0.011, 0.07, 0.25
# Strokes lie in one of this many directions.
_HEADINGS = 12
# Strokes swell and fade this many times a second.
_STROKE_RATE = 0.28
# A lamp's own reflection is thousands of times as bright as white, and would spoil its neighbors.
_BRIGHTEST = 4.0


def _from_camera(value: Value, kind: str) -> Socket:
    node = s.VectorTransform(value, vector_type=kind, convert_from="CAMERA", convert_to="WORLD")
    return node.o.vector


def _depth() -> Socket:
    geometry = s.Geometry().o
    return (_from_camera((0, 0, 0), "POINT") - geometry.position).dot(geometry.incoming)


def _is_parallel() -> Socket:
    """1 in an orthographic view, where all rays follow the camera's axis."""
    axis = _from_camera(UP, "VECTOR").normalize()
    return above(1e-4, s.Geometry().o.incoming.cross(axis).length())


@shader_group("Strokes")
def strokes(tree: Builder) -> None:
    """Two noises in X and Y that lie level in the picture, and are about as fine near as far.

    The noises are fixed to the world, in a few sizes and directions. Each pixel blends the nearest,
    so that nothing slides when the camera moves.
    """
    size, rate = tree.inputs.vector("Size", (1, 1, 1)), tree.inputs.float("Rate", _STROKE_RATE)
    geometry, time = s.Geometry().o, scene_clock(read_weather())
    with framed("The size and the direction that this pixel wants"):
        wanted = _depth() * _STROKE_ANGLE / geometry.incoming.z.abs().max(0.03)
        wanted = mix(wanted.max(_FINEST_STROKE), _PARALLEL_STROKE, _is_parallel())
        octave, right = wanted.log(2.0), _from_camera((1.0, 0.0, 0.0), "VECTOR")
        turn = right.y.atan2(right.x) * (_HEADINGS / math.pi)
    layers = []
    for step in (0.0, 1.0):
        with framed(f"Two sizes in direction {step + 1:.0f}"):
            along = heading((turn.floor() + step) * (math.pi / _HEADINGS))
            place = vector(geometry.position.dot(along), geometry.position.dot(along.cross(UP)))
            place /= size
            sizes = []
            for coarser in (0.0, 1.0):
                thickness = 2.0 ** (octave.floor() + coarser)
                sizes.append(noises(place / vector(thickness**0.75 * 4.2, thickness, 1.0)))
            layers.append(mix_vectors(sizes[0], sizes[1], octave.fraction()))
    with framed("Blended at an even contrast, and turned through time"):
        shares = vector(octave.fraction(), smoothstep(0.25, 0.75, turn.fraction()))
        spread = 1.0 - shares * (1.0 - shares) * 2.0
        blend = scaled(mix_vectors(layers[0], layers[1], shares.y), (spread.x * spread.y) ** -0.5)
        angle = (time.seconds * whole_rate(rate, time)).fraction() * math.tau
        rocking = heading(angle + blend.z * 6.0)
        both = blend * (6.7, 10.0, 0.0)
    both.dot(rocking) >> tree.outputs.float("X", description="With a deviation of about 1")
    both.dot(rocking.cross(UP)) >> tree.outputs.float("Y", description="Independent of X")


@shader_group("Glints")
def glints(tree: Builder) -> None:
    """Dashes of light on the sun's side, which crowd into a path under a low sun or the moon."""
    rough = tree.inputs.float("Roughness", description="0 to 1. Rough water has more of them")
    weather, incoming = read_weather(), s.Geometry().o.incoming
    sun, dashes = weather.sun_direction, strokes(size=(0.2, 0.42, 1.0), rate=0.8).o
    with framed("How near the sun's own reflection lies"):
        aside = (incoming * FLAT).normalize() + (sun * FLAT).normalize()
        width = sun.z * 0.75 + incoming.z * 0.5 + rough * 0.06 + 0.07
        rise = (incoming.z - sun.z) / (sun.z * 0.9 + 0.22)
        nearness = ((aside.dot(aside) / (width * width) + rise * rise) * -1.0).exp()
        nearness *= smoothstep(-0.03, 0.02, sun.z) * (1.0 - weather.gloom)
    # Under a high sun the light spreads over all the water, so that glints are few.
    least = 3.7 - nearness.sqrt() * smoothstep(0.7, 0.1, sun.z, to=(2.1, 3.3)) - rough * 0.3
    (above(dashes.x, least) * above(nearness, 0.01)) >> tree.outputs.float("Glint")


@shader_group("Mirror Image")
def mirror_image(tree: Builder) -> None:
    """What EEVEE sees in a mirror. A plain Glossy BSDF would ignore the plane light probes."""
    normal = tree.inputs.vector("Normal", (0, 0, 1))
    image = s.ShaderToRGB(s.GlossyBSDF(color=(1, 1, 1, 1), roughness=0.0, normal=normal)).o.color
    scaled(image, 1.0).min(_BRIGHTEST) >> tree.outputs.vector("Color")


@shader_group("Mirrored Sky")
def mirrored_sky(tree: Builder) -> None:
    """Stands for Mirror Image in a game engine, which has no picture of the scene to mirror."""
    normal, incoming = tree.inputs.vector("Normal", (0, 0, 1)), s.Geometry().o.incoming
    direction = scaled(normal, normal.dot(incoming) * 2.0) - incoming
    weather = read_weather()
    painted = painted_sky(direction)
    mix_vectors(painted, weather.ambient, weather.fog_in_world) >> tree.outputs.vector("Color")


def _normal(shift: Socket) -> Socket:
    """The normal of a mirror whose picture is shifted sideways by X and upward by Y, in radians."""
    incoming = s.Geometry().o.incoming
    # At a grazing angle, a large shift would send the ray into the water.
    shift = scaled(shift, saturate(incoming.z * 14.0))
    sideways = scaled(incoming.cross(UP).normalize(), shift.x)
    ray = incoming * (-1.0, -1.0, 1.0) + sideways + vector(z=shift.y.max(incoming.z * -0.7))
    return (ray.normalize() + incoming).normalize()


@shader_group("Mirror")
def mirror(tree: Builder) -> None:
    """Lays a mirror over a lit surface, for each engine."""
    eevee, cycles = tree.inputs.shader("EEVEE"), tree.inputs.shader("Cycles")
    is_on = tree.inputs.float("Is On", description="0 leaves the mirror out of the shader")
    share = tree.inputs.float("Share", description="How much the mirror hides of the surface")
    shift = tree.inputs.vector("Shift", description="Of its picture, sideways and up, in radians")
    tint, geometry = tree.inputs.vector("Tint", (1, 1, 1)), s.Geometry().o
    is_on *= equals(read_weather().debug_view, 0)
    share *= (1.0 - fog(position=geometry.position).o.thickness) * above(geometry.incoming.z, 0.0)
    with framed("EEVEE, whose shift fades with distance unless it is made up for"):
        gain = mix((_depth() / (PARALLAX * 2.0)).clamp(1.0, 2.5), 1.0, _is_parallel())
        image = mirror_image(normal=_normal(scaled(shift, gain))).o.color
        mixed = s.MixShader(share, eevee, unlit(times(image, tint))).o.shader
    switch_shaders(is_on, eevee, mixed) >> tree.outputs.shader("EEVEE")
    with framed("Cycles"):
        glossy = s.GlossyBSDF(color=tint, roughness=0.0, normal=_normal(shift))
        mixed = s.MixShader(share, cycles, glossy).o.shader
    switch_shaders(is_on, cycles, mixed) >> tree.outputs.shader("Cycles")
