"""The thumbnails of the kinds and the mixes, and the manual's sheets of them."""

import math
from typing import Any

import bpy
import numpy as np
from gallery_buildings import add_lamp
from gallery_shots import ROOT, aim, save, shot, thumbnail_of
from PIL import Image

import greensward as gs
from greensward.art.plants import grow
from greensward.blender.render_settings import show_true_colors
from greensward.recipes.mixes.files import MIX
from greensward.recipes.starts import add_fine_day, add_land
from greensward.settings.scatter import KINDS
from greensward.settings.species import SPECIES


def kinds() -> None:
    land, sky, pictures = gs.add_terrain(size=400, height=0, resolution=4), gs.weather(), []
    land.update(color="#c3d98a", far_grass=0, **{f"patch_{n}_cover": 0 for n in (1, 2, 3)})
    sky.update(cloud_cover=0, own_sky_color=True, fog=1, fog_start=50, fog_distance=120)
    sky.apply_sky()
    add_lamp("SUN", (0, 0, 9), math.pi, "#ffffff", (0.75, 0, -0.8))
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 4, False
    show_true_colors(scene)
    prop = gs.add_prop(land, "oak", (0, 0), seed=2, rotation=-55, lod=False)
    for prop.kind in KINDS:
        pieces = grow(SPECIES[prop.kind].form, SPECIES[prop.kind].full_shape, 2)
        points = np.concatenate([piece.solid.vertices for piece in pieces])
        radius, top = np.percentile([np.hypot(*points.T[:2]), points[:, 2]], (99.3), axis=1)
        # A wide, low plant is seen from above.
        height, width = prop.height, 2 * radius / top
        pitch = -4 if height > 1.6 else -14 - 3 * width
        distance = height * max(width * 1.04, 1.2) * 1.7
        aim(distance=distance, pitch=pitch, lift=height * (0.5 if pitch > -10 else 0.4), lens=60)
        pictures.append(shot((256, 256)))
        pictures[-1].resize((128, 128), Image.Resampling.LANCZOS).save(
            ROOT / "presets" / f"kind_{prop.kind}.png", optimize=True
        )
    save("kinds", pictures, 7)


def mixes() -> None:
    scene: Any = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = 2, False
    land, pictures = add_land(scene, "hills"), {}
    gs.find(land).update(size=110, height=11, scale=60, resolution=96, seed=4)
    add_fine_day(scene, 200)
    gs.weather().update(cloud_cover=0, wind_strength=0.3)
    for mix in MIX.choices:
        gs.apply_mix(land, mix)
        # The camera looks at woods from beyond their edge, and stoops to grass.
        if (tallest := max((plants.height for plants in gs.scatters()), default=0)) > 2:
            aim(focus=(0, -50 - tallest), distance=0, lift=2 + tallest * 0.3, pitch=-6, lens=34)
        else:
            aim(focus=(0, -20), distance=0, lift=1.4, pitch=-17, lens=34)
        pictures[mix] = shot((320, 240))
        thumbnail_of(pictures[mix], f"mix_{mix}")
    # Without the plain lawn, the sheet is a full square.
    save("mixes", [picture for mix, picture in pictures.items() if mix != "lawn"], 4)
