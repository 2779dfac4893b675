"""The bare earth between rows, as stripes that melt into an even tone before they can flicker."""

import bpy
from bpy.types import Material

from ..core.attributes import NORMAL, TINT
from ..core.nodebpy import s
from ..core.socket_types import Builder
from ..core.stamps import find_shared
from ..core.trees import building, framed, shader_group
from ..formulas.basics import FLAT, above, mix, mix_vectors, ramp, scaled, smoothstep, times
from ..formulas.noise import noises
from ..formulas.rows import ACROSS, FURROW, ROW_PLACE, TILLED, off_row
from ..formulas.seasons import snow_cover
from ..formulas.switches import switch_vectors
from .solid import attribute, new_material, toon_outputs
from .weather import read_weather

FURROWS = "furrows"
# A shader cannot tell its pixel's size, so it takes a pixel to span this angle in radians.
_PIXEL = 0.001
# Stripes fade while a pixel grows from the first share of a row to the second.
_FADE = (0.12, 0.36)
# Far away, where tufts are few, the sheet hides as much earth as a crop of this height would.
_CROP_HEIGHT = 0.25


@shader_group("Furrow Earth")
def furrow_earth(tree: Builder) -> None:
    """The color of tilled earth, and how much of a pixel it covers."""
    furrow, across, place, tint, normal = map(
        tree.inputs.vector, ("Furrow", "Across", "Place", "Tint", "Normal")
    )
    geometry, distance = s.Geometry().o, s.CameraData().o.view_distance
    with framed("How many rows a pixel spans"):
        grazing = geometry.incoming.dot(across * FLAT).abs()
        grazing = grazing / geometry.incoming.dot(normal).abs().max(0.02)
        blur = (((across * FLAT).length() + grazing) * distance * _PIXEL).max(across.z)
        crisp = smoothstep(*_FADE, blur, to=(1.0, 0.0))
    with framed("Streaks along the furrow, and clods"):
        streaks, clods = (
            noises(place * (0.3, 1.0, 0.0), 0.45),
            noises(place * (0.7, 1.0, 0.0), 0.14),
        )
        near = smoothstep(12.0, 40.0, distance, to=(1.0, 0.0))
        rags = (streaks.x * 0.5 + clods.z * near * 0.3) * (across * FLAT).length().min(1.0).sqrt()
    with framed("Cover"):
        hidden = grazing * _CROP_HEIGHT * smoothstep(25.0, 80.0, distance)
        bare = furrow.z * furrow.z / (furrow.z + hidden + 1e-6)
        inside = off_row(furrow.x) - (1.0 - bare) + (rags + 0.05) * bare.min(0.3) * 2.0
        stripe = ramp(inside / (blur * 3.0 + 1e-3), 1.0, 0.5)
        field = ramp(furrow.y - TILLED + streaks.z * 0.35, 20.0, 0.5)
    with framed("Cool and dark beside the crop, and dry in the middle"):
        depth = inside / bare.max(1e-3) + streaks.y * 0.9
        tone = mix(
            0.5, smoothstep(0.25, 0.4, depth) * 0.6 + smoothstep(0.8, 0.9, depth) * 0.4, crisp
        )
        tone = tone + (above(-0.17, clods.y) * 0.3 - above(clods.y, 0.14) * 0.45) * near
        color = times(tint, scaled((0.62, 0.56, 0.4), tone) + (0.66, 0.68, 0.78))
    with framed("Snow lies thinner than on the grass"):
        weather = read_weather()
        snow = snow_cover(weather, geometry.position, normal) * 0.8
        snowy = mix_vectors(color, (0.6, 0.66, 0.82), snow)
    switch_vectors(weather.has_seasons, color, snowy) >> tree.outputs.color("Color")
    (mix(bare, stripe, crisp) * field) >> tree.outputs.float("Cover")


def new_furrow_material() -> Material:
    material = new_material("Furrows", FURROWS)
    # Dithering would turn the even tone of far furrows into noise.
    material.surface_render_method = "BLENDED"
    with building(material.node_tree):
        stored = {"furrow": FURROW, "across": ACROSS, "place": ROW_PLACE, "tint": TINT}
        normal = attribute(NORMAL).vector
        earth = furrow_earth(normal=normal, **{k: attribute(x).vector for k, x in stored.items()}).o
        # The sheet floats just above the ground, which it must not shade.
        alpha = earth.cover * (1.0 - s.LightPath().o.is_shadow_ray)
        toon_outputs(alpha, color=earth.color, normal=normal)
    # Solid view cannot draw the stripes, so it shows the sheet faintly.
    material.diffuse_color = (0.3, 0.16, 0.08, 0.4)
    return material


def furrow_material() -> Material:
    return find_shared(bpy.data.materials, FURROWS) or new_furrow_material()
