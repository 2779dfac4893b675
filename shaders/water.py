"""The water of lakes, ponds and streams, and the bare banks beside it."""

import math
from functools import partial

from bpy.types import Material, NodeTree

from ..core import attributes as names
from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket
from ..core.trees import building, framed, group_node, setting_inputs, shader_group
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
from ..formulas.switches import switch_floats, switch_vectors
from ..settings.terrain import WATER
from .ice import cold_water, ice
from .mirror import glints, mirror, strokes
from .rain import rain_rings
from .seasons import snow_cap
from .sky import sky
from .solid import attribute, new_material, toon_outputs
from .weather import read_weather, scene_clock
from .wind import wind_group

# This input of the Water node is turned on when the ground has streams or ponds.
HAS_STREAMS = "Has Streams"
_RIPPLE_PACE = 0.1
FOAM_COLOR, _GLINT = (0.93, 1.0, 1.04), (1.6, 1.5, 1.25)
# This many waves reach the shore in a second.
_LAPPING = 0.22
# Streaks pass a place this many times a second.
_STREAK_RATE = 0.7
# A ring leaves the foot of a fall this many times a second.
_FALL_RATE = 0.8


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


@shader_group("Waterfall")
def waterfall(tree: Builder) -> None:
    """The foam of a fall: a bright lip, a skirt at its foot, and rings on its pool."""
    fall, position = attribute(names.FALL).vector, s.Geometry().o.position
    foot, lip, steep, streaks = fall.x, fall.y, fall.z, tree.inputs.float("Streaks")
    time, broad, fine = scene_clock(read_weather()), noises(position, 0.9), noises(position, 0.27)
    beat = (time.seconds * whole_rate(s.Value(_FALL_RATE).o.value, time)).fraction()
    with framed("A skirt that boils, and breaks into lace"):
        boil = ((beat * 2.0 + foot * 5.0 + fine.x * 3.0) * math.tau).sin()
        heaped = foot + broad.x * 0.35 + boil * 0.035
        lace = above(heaped - 0.52, (fine.y + boil * 0.02).abs() * 3.2)
        skirt = above(heaped, 0.76).max(lace * 0.7).max(smoothstep(0.3, 0.7, heaped) * 0.22)
    with framed("Rings, which thin and break as they spread"):
        wave = (foot * 6.0 + beat + broad.x * 0.9).fraction()
        rings = above(foot * 0.42 + broad.y * 0.9, wave) * above(foot, 0.04) * (1.0 - steep)
    with framed("A line of light on the lip, and glassy water under it"):
        glassy = smoothstep(0.0, 0.6, lip)
        line = above(lip + streaks * 0.5 + fine.x * 0.12, 0.8) * above(steep + streaks, 0.3)
    skirt.max(rings * 0.6).max(line * 0.85) >> tree.outputs.float("Foam")
    steep >> tree.outputs.float("Steepness")
    glassy >> tree.outputs.float("Glassy", description="1 where the current is not yet torn")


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
        fall = waterfall(streaks=streaks).o
        # On a fall, the foam stays in separate ribbons, which widen on their way down.
        ribbons = mix(churn.min(0.66), 0.22, fall.glassy)
        torn = (
            mix(churn, ribbons, fall.steepness * above(churn, 0.0))
            + streaks * 2.6
            + swells * flow.z * 0.5
        )
        foam = above(torn, 0.62) * 0.55 + above(torn, 0.82) * 0.45
        foam = foam.max(above(torn, 0.36) * 0.2).max(fall.foam)
    flow.z >> tree.outputs.float("Strength")
    swells >> tree.outputs.float("Swells")
    streaks >> tree.outputs.float("Streaks")
    foam >> tree.outputs.float("Foam")
    fall.steepness >> tree.outputs.float("Steepness")
    # A pond marks its sheltered water by foam below zero.
    saturate(-churn) >> tree.outputs.float("Calm")


@shader_group("Clear Shallows")
def clear_shallows(tree: Builder) -> None:
    """What shows through shallow water: dark patches on its bed, and a net of sunlight."""
    color, place = tree.inputs.vector("Color"), tree.inputs.vector("Place")
    depth = tree.inputs.float("Depth", description="In depths of the shallows")
    size, ripples = (
        tree.inputs.float("Size"),
        tree.inputs.vector("Ripples", description="Two noises"),
    )
    clarity, weather = tree.inputs.float("Clarity"), read_weather()
    with framed("Weed and rock, which the ripples bend"):
        bed = noises(place + scaled(ripples, size * 0.9), size * 3.5)
        is_dark = above(bed.z + smoothstep(0.3, 1.3, depth, to=(-0.2, 0.0)), 0.06)
        is_dark *= smoothstep(3.0, 1.2, depth) * clarity
        color = mix_vectors(color, times(color, (0.42, 0.62, 0.7)), is_dark * 0.7)
    with framed("The net is two sets of winding lines, which cross"):
        lines = (ripples.x + ripples.y).abs().min((ripples.x - ripples.y).abs())
        net = above(bed.x * 0.06 + 0.018, lines) * smoothstep(1.4, 0.3, depth) * clarity
        net *= smoothstep(0.1, 0.4, weather.day_sun.z) * (1.0 - weather.gloom)
    mix_vectors(color, FOAM_COLOR, net * 0.45) >> tree.outputs.vector("Color")


@shader_group("Painted Mirror")
def painted_mirror(tree: Builder) -> None:
    """How much water mirrors and how the picture is broken, as a painter would have it."""
    rough, flow, rain = (tree.inputs.float(name) for name in ("Roughness", "Flow", "Rain"))
    calm, swells = tree.inputs.float("Calm"), tree.inputs.float("Swells")
    wobble, slant = strokes().o, s.Geometry().o.incoming.z
    with framed("Ripples shift it in flat, level strokes"):
        stir = (rough * 0.9 + rain * 0.7 + 0.75 - calm * 0.25) * (slant * 2.0 + 0.6)
        across, down = ((x * 1.4).round() for x in (wobble.x, wobble.y))
        shift = scaled(vector(across * 0.0045, down * 0.0035 - 0.002), stir)
        shift += scaled(vector(swells, swells), flow * 0.25)
    with framed("Strongest at a low angle, and wiped out in streaks where gusts touch down"):
        wiped = above(wobble.y * 0.25 + wobble.x * 0.1 + rough * (1.0 - calm * 0.6), 0.72)
        share = smoothstep(0.8, 0.03, slant, to=(0.3, 0.86))
        # Under a low sun little light gets into the water, so its own color gives way.
        share = mix(share, 0.92, read_weather().low_sun * 0.45) * (1.0 - wiped * 0.62)
        share *= (1.0 - flow * 0.55) * (1.0 - saturate(rain) * 0.2) * (1.0 - across.abs() * 0.035)
    share >> tree.outputs.float("Share")
    shift >> tree.outputs.vector("Shift")


@shader_group("Water")
def water(tree: Builder) -> None:
    """Depth, a lapping shore, ripples, a stream's current, rain, ice and the sky."""
    look, has_streams = setting_inputs(tree, WATER, "Water"), tree.inputs.boolean(HAS_STREAMS)
    reflection, mirrors = tree.inputs.float("Reflection"), tree.inputs.float("Mirrors")
    weather, geometry, rain = read_weather(), s.Geometry().o, tree.inputs.float("Rain")
    place, time = geometry.position * FLAT, scene_clock(weather)
    first, second = _ripples(weather, place, look.shallows_depth * 1.5)
    with framed("Gusts roughen the water"):
        rough = saturate(wind_group(root=geometry.position).o.force.length() * 1.5)
        running = current(still=first).o
        flow, swells, streaks, churn, calm, steep = (
            switch_floats(has_streams, None, running[name])
            for name in ("Strength", "Swells", "Streaks", "Foam", "Calm", "Steepness")
        )
        waves = mix((first + second) * (rough * 0.7 + 0.3), swells + streaks, flow)
    with framed("Depth"):
        depth = attribute(names.DEPTH).factor / look.shallows_depth
        wavy = depth * (1.0 + waves * 1.3) * (1.0 + flow * 0.9)
        deepness = smoothstep(0.1, 1.9, wavy) * 0.7 + smoothstep(0.62, 0.7, wavy) * 0.3
        bed = times(look.shallows_color, (1.5, 0.95, 0.62))
        color = mix_vectors(bed, look.shallows_color, smoothstep(0.02, 0.4, wavy))
        color = mix_vectors(color, look.water_color, deepness * (1.0 - steep * 0.75))
        color = clear_shallows(
            color=color,
            place=place,
            depth=depth,
            size=look.shallows_depth,
            ripples=vector(first, second),
            clarity=1.0 - flow.max(calm),
        ).o.color
    with framed("A pond is greener, and dark where its banks show in it"):
        shade = mix_vectors((0.26, 0.36, 0.17), (0.8, 0.85, 0.62), deepness)
        color = cold_water(color=mix_vectors(color, times(color, shade), calm)).o.color
    with framed("The sky at a low angle, broken by the waves"):
        slant = saturate(geometry.incoming.z.abs() + waves * 0.3 + rough * 0.1)
        mirrored = (geometry.incoming * (-1.0, -1.0, 0.0) + vector(z=slant + 0.05)).normalize()
        glance = (1.0 - slant) ** 5.0 * 0.55 + smoothstep(0.13, 0.16, waves) * 0.16
        glance += calm * deepness * (smoothstep(0.02, 0.05, waves) * 0.09 + 0.1)
        glance *= 1.0 - reflection * 0.45
        color = mix_vectors(color, sky(direction=mirrored).o.color, glance)
    with framed("Waves run up the shore and fade"):
        phase = time.seconds * whole_rate(s.Value(_LAPPING).o.value, time) + noise(place, size=5.0)
        edge = ((phase.fraction() * math.tau).sin() * 0.022 + 0.05) + waves * 0.2
        edge -= calm * 0.055
        line = (depth * 3.2 + phase + first * 0.5).fraction()
        lapping = above(line, 0.86) * smoothstep(0.5, 0.1, depth) * (1.0 - flow.max(calm))
        foam = (above(edge, depth) * (0.75 - calm * 0.45)).max(lapping * 0.7)
    with framed("Rain and ice"):
        foam = foam.max(churn).max(rain_rings(position=place, rain=rain).o.rings * 0.6)
        color = mix_vectors(color, FOAM_COLOR, foam)
        frozen = ice(color=color, place=place, depth=depth, flow=flow, size=look.shallows_depth).o
    with framed("The mirror, which the shallows' bed shows through"):
        painted = painted_mirror(roughness=rough, flow=flow, rain=rain, calm=calm, swells=waves).o
        is_open = (1.0 - frozen.cover) * (1.0 - foam) * (1.0 - steep)
        glint = glints(roughness=rough.max(flow)).o.glint * is_open * reflection
        # A pond is too murky to show much of its bed.
        share = smoothstep(0.0, mix(2.2, 0.5, calm.max(flow)), depth, to=(0.4, 1.0))
        share *= painted.share * is_open
        share = (share + frozen.cover * frozen.polish) * reflection * (1.0 - glint)
        own = scaled(cold_water(color=look.water_color).o.color, 1.0).normalize()
    frozen.color >> tree.outputs.color("Color")
    switch_vectors(mirrors, None, scaled(_GLINT, glint)) >> tree.outputs.vector("Shine")
    share >> tree.outputs.float("Share", description="How much the mirror hides of the color")
    scaled(painted.shift, 1.0 - frozen.cover * 0.8) >> tree.outputs.vector("Shift")
    tint = mix_vectors((0.8, 0.8, 0.8), own, 0.26 - weather.low_sun * 0.18)
    scaled(tint, weather.low_sun * 0.14 + 1.0) >> tree.outputs.vector("Tint")


def new_water_material(look: NodeTree) -> Material:
    material = new_material("Water", "water")
    with building(material.node_tree):
        ground = group_node(look, "Ground", position=s.Geometry().o.position).o
        own = water(
            "Water", reflection=ground.reflection, mirrors=ground.mirrors, rain=ground.rain
        ).o
        coat = partial(
            mirror, is_on=ground.mirrors, share=own.share, shift=own.shift, tint=own.tint
        )
        toon_outputs(coat=coat, color=own.color, shine=own.shine)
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
