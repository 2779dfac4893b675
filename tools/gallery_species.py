"""The thumbnails of the kinds and the mixes, and the manual's sheets of them."""

import math

import bpy
import numpy as np
from gallery_shots import ROOT, aim, save, shot, thumbnail_of
from PIL import Image

import greensward as gs
from greensward.art.plants import grow
from greensward.recipes.starts import add_fine_day, add_land
from greensward.settings.species import SPECIES

_SEED, _LENS = 2, 60


def _start(samples: int) -> None:
    scene = bpy.context.scene
    scene.eevee.taa_render_samples, scene.cycles.use_denoising = samples, False
    add_fine_day(scene, 200)
    gs.weather().update(cloud_cover=0, wind_strength=0.3)


def _aim_at_plant(kind: str, height: float) -> None:
    pieces = grow(SPECIES[kind].form, SPECIES[kind].full_shape, _SEED)
    points = np.concatenate([piece.solid.vertices for piece in pieces])
    radius, top = np.percentile([np.hypot(*points.T[:2]), points[:, 2]], 99.3, axis=1)
    width = 2 * radius / top
    # A low plant is seen from above, and more so if it is wide.
    pitch, lift = (2, 0.5) if height > 1.6 else (-14 - 3 * width, 0.4)
    distance = height * max(width * 1.1, 1.24) * _LENS / 36
    aim(distance=distance, pitch=pitch, lift=height * lift, lens=_LENS)


def kinds() -> None:
    land, pictures = gs.add_terrain(size=3000, height=0, resolution=4), []
    land.update(color="#b4d07c", far_grass=0, **{f"patch_{n}_cover": 0 for n in (1, 2, 3)})
    _start(4)
    gs.weather().update(sky_clouds=0, sky_color="#6fb0ec")
    prop = gs.add_prop(land, "oak", (0, 0), seed=_SEED, rotation=-75, lod=False)
    for prop.kind in gs.kinds():
        _aim_at_plant(prop.kind, prop.height)
        pictures.append(shot((200, 200)))
        thumbnail_of(pictures[-1], f"kind_{prop.kind}")
    save("kinds", pictures, 7)


def _aim_at_cover() -> None:
    """The camera looks along rows, stoops to grass, and sees trees from a clearing."""
    crops = [plants for plants in gs.scatters() if plants.rows]
    trees = [plants for plants in gs.scatters() if plants.height > 2]
    if crops:
        lift, heading = 1.2 + crops[0].height * 1.5, 84 - crops[0].row_direction
        aim(focus=(-30, -25), distance=0, lift=lift, heading=heading, pitch=-11, lens=34)
    elif trees:
        height = max(trees, key=lambda plants: len(plants.roots())).height
        roots = np.concatenate([plants.roots()[:, :2] for plants in trees])
        eyes = np.mgrid[-30:31:3, -45:-14:3].reshape(2, -1).T
        x, y = (roots - eyes[:, None]).T
        gaps = np.hypot(x, y)
        is_seen = np.abs(x) < y * math.tan(math.radians(35))
        # Many trees should stand a little way off, and none so near that it fills the picture.
        is_near = gaps < height * np.where(is_seen, 1.5, 0.7)
        merits = (is_seen & (gaps < height * 4)).sum(axis=0) - is_near.sum(axis=0) * 100
        focus = eyes[merits.argmax()].tolist()
        aim(focus=focus, distance=0, lift=1.5 + height * 0.2, pitch=-1, lens=34)
    else:
        aim(focus=(0, -20), distance=0, lift=1.4, pitch=-13, lens=34)


def mixes() -> None:
    land = add_land(bpy.context.scene, "hills")
    gs.find(land).update(size=110, height=8, scale=60, resolution=96, seed=4)
    _start(3)
    for mix in gs.mixes():
        gs.apply_mix(land, mix)
        _aim_at_cover()
        thumbnail_of(shot((256, 192)), f"mix_{mix}")
    save("mixes", [Image.open(x) for x in sorted((ROOT / "presets").glob("mix_*.png"))], 7)
