"""The water of lakes, ponds and streams, and the bare banks beside it."""

import math

from bpy.types import Material

from ..core import attributes as names
from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket
from ..core.trees import building, framed, setting_inputs, shader_group
from ..formulas.basics import (
    FLAT,
    above,
    mix,
    mix_vectors,
    ramp,
    saturate,
    scaled,
    skewed,
    smoothstep,
    times,
    vector,
)
from ..formulas.drift import Travel, diverging_noises, flowing_noise, whole_rate
from ..formulas.noise import BLOTCHY, RAGGED, noise, noises
from ..formulas.switches import switch_floats
from ..settings.terrain import WATER
from .seasons import snow_cap
from .sky import sky
from .solid import attribute, new_material, toon_outputs
from .weather import read_weather, scene_clock
from .wind import wind_group

# This input of the Water node is turned on when the ground has streams or ponds.
HAS_STREAMS = "Has Streams"
_RIPPLE_PACE = 0.1
_FOAM = (0.9, 0.97, 1.0)
# This many waves reach the shore in a second.
_LAPPING = 0.22
# Streaks pass a place this many times a second.
_STREAK_RATE = 0.7


def _ripples(weather: Outputs, position: Socket, size: Socket) -> list[Socket]:
    return diverging_noises(
        position,
        scene_clock(weather),
        weather.wind_direction,
        0.6,
        weather.wind_speed * weather.wind_strength * _RIPPLE_PACE,
        size,
        Travel(*(way * (_RIPPLE_PACE, _RIPPLE_PACE, 1.0) for way in Travel.of(weather, "air"))),
    )


@shader_group("Current")
def current(tree: Builder) -> None:
    """Streaks that travel down a stream, and the foam that they tear."""
    flow, churn = attribute(names.CURRENT).vector, attribute(names.FOAM).factor
    time, still = scene_clock(read_weather()), tree.inputs.float("Still", description="A noise")
    time = time._replace(seconds=time.seconds * _STREAK_RATE, loop=time.loop * _STREAK_RATE)
    with framed("Broad swells and fine streaks"):
        swells = flowing_noise(vector(flow.x * _STREAK_RATE, flow.y * 1.7), time)
        fine = vector(flow.x * _STREAK_RATE + 11.0, flow.y * 4.6 + swells * 2.0)
        streaks = mix(still * 0.7, flowing_noise(fine, time, BLOTCHY), flow.z)
    with framed("Foam"):
        torn = churn + streaks * 2.6 + swells * flow.z * 0.5
        foam = above(torn, 0.62) * 0.55 + above(torn, 0.82) * 0.45
        foam = foam.max(above(torn, 0.36) * 0.2)
    flow.z >> tree.outputs.float("Strength")
    swells >> tree.outputs.float("Swells")
    streaks >> tree.outputs.float("Streaks")
    foam >> tree.outputs.float("Foam")
    # A pond marks its sheltered water by foam below zero.
    saturate(-churn) >> tree.outputs.float("Calm")


@shader_group("Water")
def water(tree: Builder) -> None:
    """Depth, a lapping shore, ripples under the gusts, a stream's current, and the sky."""
    look, has_streams = setting_inputs(tree, WATER, "Water"), tree.inputs.boolean(HAS_STREAMS)
    weather, geometry = read_weather(), s.Geometry().o
    place, time = geometry.position * FLAT, scene_clock(weather)
    first, second = _ripples(weather, place, look.shallows_depth * 1.5)
    with framed("Gusts roughen the water"):
        rough = saturate(wind_group(root=geometry.position).o.force.length() * 1.5)
        running = current(still=first).o
        flow, swells, streaks, churn, calm = (
            switch_floats(has_streams, None, running[name])
            for name in ("Strength", "Swells", "Streaks", "Foam", "Calm")
        )
        waves = mix((first + second) * (rough * 0.7 + 0.3), swells + streaks, flow)
    with framed("Depth"):
        depth = attribute(names.DEPTH).factor / look.shallows_depth
        wavy = depth * (1.0 + waves * 1.3) * (1.0 + flow * 0.9)
        deepness = smoothstep(0.1, 1.9, wavy) * 0.7 + smoothstep(0.62, 0.7, wavy) * 0.3
        bed = times(look.shallows_color, (1.5, 0.95, 0.62))
        color = mix_vectors(bed, look.shallows_color, smoothstep(0.02, 0.4, wavy))
        color = mix_vectors(color, look.water_color, deepness)
    with framed("A pond is greener, and dark where its banks show in it"):
        shade = mix_vectors((0.26, 0.36, 0.17), (0.8, 0.85, 0.62), deepness)
        color = mix_vectors(color, times(color, shade), calm)
    with framed("The sky at a low angle, broken by the waves"):
        slant = saturate(geometry.incoming.z.abs() + waves * 0.3 + rough * 0.1)
        mirrored = (geometry.incoming * (-1.0, -1.0, 0.0) + vector(z=slant + 0.05)).normalize()
        glance = (1.0 - slant) ** 5.0 * 0.55 + smoothstep(0.13, 0.16, waves) * 0.16
        glance += calm * deepness * (smoothstep(0.02, 0.05, waves) * 0.09 + 0.1)
        color = mix_vectors(color, sky(direction=mirrored).o.color, glance)
    with framed("Waves run up the shore and fade"):
        phase = time.seconds * whole_rate(s.Value(_LAPPING).o.value, time) + noise(place, size=5.0)
        edge = ((phase.fraction() * math.tau).sin() * 0.022 + 0.05) + waves * 0.2
        edge -= calm * 0.055
        line = (depth * 3.2 + phase + first * 0.5).fraction()
        lapping = above(line, 0.86) * smoothstep(0.5, 0.1, depth) * (1.0 - flow.max(calm))
        foam = (above(edge, depth) * (0.75 - calm * 0.45)).max(lapping * 0.7).max(churn)
    mix_vectors(color, _FOAM, foam) >> tree.outputs.color("Color")


def new_water_material() -> Material:
    material = new_material("Water", "water")
    with building(material.node_tree):
        toon_outputs(color=water("Water").o.color)
    material.diffuse_color = (0.03, 0.22, 0.4, 1.0)
    return material


@shader_group("Bank")
def bank(tree: Builder) -> None:
    """Pebbles in wet earth with a ragged edge, rocks, and water lilies."""
    geometry, track = s.Geometry().o, attribute(names.TRACK).factor
    tint, is_rock = attribute(names.TINT).vector, above(track, 50.0)
    broad = noises(skewed(geometry.position), 0.7)
    normal = mix_vectors(attribute(names.NORMAL).vector, geometry.normal, is_rock)
    with framed("Pebbles"):
        cells = (geometry.position + scaled(broad, 0.5)) * (6.0, 6.0, 0.0)
        chance = noises(cells.floor() * 7.31)
        offset = cells.fraction() - (0.5, 0.5, 0.0) + chance * (0.7, 0.7, 0.0)
        is_pebble = above(chance.x.abs() * 1.6 + 0.16, offset.length())
        earth = times(tint, mix_vectors((0.95, 0.8, 0.55), (0.72, 0.6, 0.44), above(broad.y, 0.02)))
        pebble = scaled(tint, chance.z * 3.0 + above(offset.x, -0.1) * 0.3 + 1.0)
        pebbles = mix_vectors(earth, pebble, is_pebble)
    with framed("Rocks, with moss on top"):
        moss = above(normal.z + noise(geometry.position, RAGGED, 0.9) * 3.5, 1.0)
        rock = mix_vectors(times(tint, (1.1, 1.2, 1.5)), (0.13, 0.3, 0.06), moss)
    with framed("Dark where it is wet"):
        wet = above(attribute(names.DEPTH).factor + broad.y * 0.15, -0.06)
        color = scaled(mix_vectors(pebbles, rock, is_rock), ramp(wet, -0.35, 1.0))
    # The leaves and flowers of lilies have a track between those of the bank and of rocks.
    color = mix_vectors(color, tint, above(track, 15.0) - is_rock)
    capped = snow_cap(color=color, normal=normal, position=geometry.position, share=1.0 - wet)
    capped.o.color >> tree.outputs.color("Color")
    normal >> tree.outputs.vector("Normal")
    # The strip floats just above the ground, which it must not shade.
    is_seen = (1.0 - s.LightPath().o.is_shadow_ray).max(is_rock)
    (above(track + broad.z * 1.2, -0.1) * is_seen) >> tree.outputs.float("Cover")


def new_bank_material() -> Material:
    material = new_material("Bank", "bank")
    with building(material.node_tree):
        look = bank("Bank").o
        toon_outputs(look.cover, color=look.color, normal=look.normal, sky=0.85)
    material.diffuse_color = (0.3, 0.26, 0.19, 1.0)
    return material
