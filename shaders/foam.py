"""The material of the foam and rings around things in the water, and of a waterfall's spray."""

import math

from bpy.types import Material

from ..core import attributes as names
from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.trees import building, framed, shader_group
from ..formulas.basics import UP, above, mix, mix_vectors, saturate, skewed, smoothstep
from ..formulas.drift import whole_rate
from ..formulas.noise import noises
from ..formulas.switches import switch_floats
from .ice import freezing
from .solid import attribute, new_material, toon_outputs
from .surface import CLEAR
from .water import FOAM_COLOR
from .weather import read_weather, scene_clock

_RING_COLOR, _SPRAY_SHADE = (0.45, 0.68, 0.8), (0.66, 0.86, 0.98)
# A ring leaves a thing in the water, and spray leaps, this many times a second.
_RING_RATE, _SPRAY_RATE = 0.45, 1.0


@shader_group("Collar")
def collar(tree: Builder) -> None:
    """A collar of foam that breathes and trails downstream, and the broken rings that leave it."""
    near, weather = attribute(names.RIPPLE).vector, read_weather()
    position, time = s.Geometry().o.position, scene_clock(weather)
    broad, fine = noises(position, 0.55), noises(position, 0.16)
    with framed("Foam"):
        beat = (time.seconds * whole_rate(s.Value(_RING_RATE).o.value, time)).fraction()
        swell = ((beat + broad.x * 2.5) * math.tau).sin()
        churn = ((beat * 3.0 + fine.x * 2.0 + near.x * 2.0) * math.tau).sin() * near.z
        edge = 0.87 - swell * 0.04 - near.z * 0.12 + fine.y * (near.z + 0.4) + churn * 0.09
        foam = above(near.y, edge)
    with framed("Rings, which thin and break as they spread"):
        wave = (near.x * 2.6 + beat + broad.x * 0.7).fraction()
        width = (near.x * 0.2 + broad.y * 0.9 - near.z * 0.2) * smoothstep(0.0, 0.25, near.x)
        wake = attribute(names.FOAM).factor
        rings = above(width, wave).max(
            above(wake + broad.x * 2.6 + fine.y * 1.5, 0.6) * above(wake, 0.0)
        )
    is_open = above(0.35, freezing(weather) * (1.0 - near.z))
    cover = foam.max(rings) * switch_floats(weather.has_seasons, 1.0, is_open)
    cover >> tree.outputs.float("Cover")
    mix_vectors(_RING_COLOR, FOAM_COLOR, foam) >> tree.outputs.color("Color")


@shader_group("Spray")
def spray(tree: Builder) -> None:
    """Cuts still balls down to disks that swell and shrink, so that no mesh has to move.

    A billow pulses all the time. A leaping drop is a row of balls, each shown for a moment.
    """
    own, geometry = attribute(names.SPRAY).vector, s.Geometry().o
    phase, duty = own.x, own.y
    time = scene_clock(read_weather())
    with framed("Its size at this moment"):
        age = (time.seconds * whole_rate(s.Value(_SPRAY_RATE).o.value, time) - phase).fraction()
        pulse = (age.sqrt() * math.pi).sin() * 0.62 + 0.3
        size = mix(above(duty, age), pulse, above(duty, 0.5))
    with framed("A ragged disk, blue below"):
        rags = noises(skewed(geometry.position), 0.13)
        facing = geometry.normal.dot(geometry.incoming)
        out = saturate(1.0 - facing * facing).sqrt()
        is_lit = above(geometry.normal.z + rags.y * 5.0 + 1.0 - duty, 0.1)
    above(size * (rags.x * duty * 1.7 + 1.0), out) >> tree.outputs.float("Cover")
    mix_vectors(_SPRAY_SHADE, FOAM_COLOR, is_lit) >> tree.outputs.color("Color")
    above(duty, 0.0) >> tree.outputs.float("Is Spray")


def new_foam_material() -> Material:
    material = new_material("Foam", "foam")
    with building(material.node_tree):
        flat, leaping = collar().o, spray().o
        cover = mix(flat.cover, leaping.cover, leaping.is_spray)
        color = mix_vectors(flat.color, leaping.color, leaping.is_spray)
        toon_outputs(cover.max(CLEAR), color=color, normal=UP)
    # Solid shading shows the patches whole, so there they are nearly the water's color.
    material.diffuse_color = (0.06, 0.27, 0.44, 1.0)
    return material
