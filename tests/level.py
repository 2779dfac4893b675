"""What the tests of exported levels share."""

import bpy
import numpy as np
from PIL import Image
from studio import NO_PATCHES, add_camera, add_sun

import greensward as gs
from greensward.blender.evaluation import ground_height

SIZE = (160, 120)
RENDERERS = ("forward_plus", "mobile", "gl_compatibility")
CALM = {"wind_strength": 0, "cloud_cover": 0}
# Red grass on black soil, so that a picture tells where there is grass.
MARKED = {"color": "#ff0000", "soil_brightness": 0} | NO_PATCHES


def red(picture):
    return (picture[..., 0] > 60) & (picture[..., 1] < 30)


def add_lawn():
    """Level, and seen from above with 20 pixels to a meter."""
    land = gs.add_terrain(size=16, resolution=9, height=0, **MARKED)
    gs.weather().update(**CALM)
    add_sun(30).data.use_shadow = False
    add_camera(width=8, size=SIZE)
    return land


def stripes(name, color, size):
    """Four diagonal stripes, which tile, in a color and half of it."""
    image = bpy.data.images.new(name, *size)
    rows, columns = np.mgrid[: size[1], : size[0]]
    shade = np.where((columns / size[0] + rows / size[1]) * 2 % 1 < 0.5, 1.0, 0.5)
    image.pixels = np.dstack([shade[..., None] * color, np.ones_like(shade)]).ravel().astype("f")
    return image


def add_textured_land(folder):
    """With all that needs a sampler: relief, erosion, eight textures, five sprites and a tint.

    It rises to the east, with a layer on each two meters.
    """
    Image.fromarray(np.tile(np.arange(256, dtype=np.uint8), (256, 1))).save(folder / "ramp.png")
    land = gs.add_terrain(heightmap=folder / "ramp.png", size=16, resolution=17, height=4)
    land.update(edge_noise=0, edge_softness=0, **NO_PATCHES)
    low = min(ground_height(land.object, x, 0) for x in (-7.999, 7.999))
    for number in range(8):
        color = np.array([number & 1, number >> 1 & 1, number >> 2]) * 0.7 + 0.3
        layer = land.add_layer(
            f"Band {number}", elevation_min=low + number / 2, elevation_max=low + number / 2 + 0.5
        )
        size = (16 << number % 3, 64 >> number % 2)
        layer.update(texture=stripes("Texture", color, size), texture_size=7, grass=1)
    land.layers[0].update(flow_min=0, flow_max=1, sediment_min=0, sediment_max=1)
    land.erode()
    names = ["sprite", "cap_sprite", *(f"accent_{n}_sprite" for n in (1, 2, 3))]
    sprites = {name: stripes(name, (1, 1, 1), (8 + n * 4, 16)) for n, name in enumerate(names)}
    shares = {"cap_share": 20} | {f"accent_{n}_share": 10 for n in (1, 2, 3)}
    gs.add_grass(land, style="cross", endless=True, density=2, **sprites, **shares)
    tint = stripes("Tint", (1, 0.5, 0), (8, 8))
    gs.add_grass(land, endless=True, density=1, color_image=tint)
    gs.weather().update(**CALM)
    add_sun(30).data.use_shadow = False
    add_camera(width=15, size=SIZE)
    return land


def key(owner, first=None, **last):
    """Key settings or properties at frames 1 and 25, from their present values or from `first`."""
    for frame, values in (
        (1, {name: getattr(owner, name) for name in last} | (first or {})),
        (25, last),
    ):
        for name, value in values.items():
            setattr(owner, name, value)
            if isinstance(owner, bpy.types.bpy_struct):
                owner.keyframe_insert(name, frame=frame)
            else:
                owner.keyframe(name, frame)
