"""Shafts of sun that fall through crowns, as tubes that lie along the light."""

import math

from ...art.daylight import MOONRISE
from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, live_modifier_group
from ...formulas.basics import mix, scaled, smoothstep, vector
from ..basics import (
    hand_on,
    in_world,
    joined,
    moved,
    opened,
    own_matrix,
    position,
    read,
    realized,
    store,
    transformed,
    without,
)
from .instances import REMOTENESS

# A lower plant has no room for a shaft under its crown. The height is in meters.
LOWEST_CROWN = 3.0
SHAFTS_PER_CROWN = 4
# Shafts fade out between these distances, in detail distances.
SHAFT_FADE = (0.5, 1.4)
_CROWN, _CHANCE, _STRENGTH = "gs_shaft_crown", "gs_shaft_chance", "gs_shaft_strength"


@live_modifier_group("Cast Shafts")
def cast_shafts(tree: Builder) -> None:
    """Adds a few shafts to each tall plant that is near and stands in the sun."""
    plants, field = opened(tree)
    sun = tree.inputs.vector("Sun", description="Toward the sun")
    moon = tree.inputs.vector("Moon", description="It counts once the sun has set")
    is_night = (sun.normalize().z < math.sin(math.radians(MOONRISE))) & (moon.length() > 0.0)
    light = is_night.switch.vector(sun, moon).normalize()
    with framed("The size of each crown"):
        bounds, placement = g.InstanceBounds().o, g.InstanceTransform().o.transform
        size = (bounds.max - bounds.min) * g.SeparateTransform(placement).o.scale
        bend = g.SeparateColor(read(names.BEND, "color")).o
        is_sunlit = g.SeparateColor(read(names.LEAF_COLOR, "color")).o.alpha < 0.5
        # What does not bend in the wind is stone.
        casts = (
            (size.z > LOWEST_CROWN)
            & (bend.blue > 0.0)
            & is_sunlit
            & (read(REMOTENESS) < SHAFT_FADE[1])
        )
        trees = store(transformed(plants, own_matrix()), _CROWN, size, "vector", "instance")
        feet = g.InstancesToPoints(trees, casts & (light.z > 0.0))
    with framed("Each shaft's own random numbers"):
        starts = g.DuplicateElements.point(feet, amount=SHAFTS_PER_CROWN).o
        seed = vector(bend.alpha, starts.duplicate_index)
        starts = store(starts.geometry, _CHANCE, g.WhiteNoiseTexture(seed).o.color, "vector")
        chance, crown = read(_CHANCE, "vector"), read(_CROWN, "vector")
    with framed("From the crown down to the level of its foot"):
        rise = crown.z * 0.72
        aside = (chance - 0.5) * vector(crown.x, crown.y) * 1.1
        starts = moved(starts, position() + aside + vector(z=rise))
        radius = crown.z * mix(0.018, 0.085, chance.z * chance.z)
        scale = vector(radius, radius, rise / light.z.max(0.3))
        strength = smoothstep(SHAFT_FADE[1], SHAFT_FADE[0], read(REMOTENESS)) * mix(
            1.0, 0.55, chance.z
        )
        starts = store(starts, _STRENGTH, strength)
    with framed("Tubes"):
        tube = g.Cylinder(10, radius=1.0, depth=1.0, fill_type="NONE").o.mesh
        tube = g.SetShadeSmooth.face(store(tube, names.POINT, vector(position().z + 0.5), "vector"))
        tube = g.SetPosition(tube, offset=(0.0, 0.0, 0.5))
        down = g.AlignRotationToVector(vector=scaled(light, -1.0))
        tubes = realized(g.InstanceOnPoints(starts, instance=tube, rotation=down, scale=scale))
        point = vector(read(names.POINT, "vector").x, read(_STRENGTH))
        tubes = without(store(tubes, names.POINT, point, "vector"), "gs_shaft_")
        tubes = g.SetMaterial(tubes, material=tree.inputs.material("Material"))
    hand_on(tree, joined(plants, in_world(tubes)), field)
