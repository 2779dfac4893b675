"""A few opaque tufts on black soil, seen from above, so that each can be read off the picture."""

import bpy
import numpy as np
from meadow import plain_field
from studio import NO_PATCHES, add_camera, add_plane, add_sun

import greensward as gs

WIDTH, PIXELS, CARD = 12.0, 192, 0.5
CALM = {"wind_strength": 0, "cloud_cover": 0}


def solid_sprite(margin=0):
    """White, with so many of its 32 columns clear on each side."""
    pixels = np.ones((32, 32, 4))
    pixels[:, :margin, 3] = pixels[:, 32 - margin :, 3] = 0
    image = bpy.data.images.new("Card", 32, 32, alpha=True)
    image.pixels = pixels.ravel()
    image.pack()
    return image


def bare_stage(size=40.0, tilt=0.0, pixels=PIXELS, **colors):
    """Level ground in our material, under a calm, clear sky. Returns the ground and the sun."""
    land, sun = gs.ground(add_plane(size)), add_sun(tilt)
    land.apply_material()
    land.update(**NO_PATCHES | {"far_grass": 0, "shade_light": 0} | colors)
    gs.weather().update(**CALM)
    add_camera(WIDTH, size=(pixels, pixels))
    return land, sun


def add_cards(land, **settings):
    """From above, a sprite lies flat, north of its root."""
    land.soil_brightness = 0
    square = {"sprite": solid_sprite(), "height": CARD, "width": CARD, "height_deviation": 0}
    return plain_field(land.object, **square | {"density": 0.5} | settings)


def window(west, east, south, north):
    """The pixels of a rectangle on the ground."""
    left, right, top, bottom = (
        round((edge / WIDTH + 0.5) * PIXELS) for edge in (west, east, -north, -south)
    )
    return np.s_[top:bottom, left:right]


def lone_roots(grass, clearance=CARD * 1.1):
    """X and Y of the tufts that are wholly in view, with no other this near."""
    roots = grass.roots()[:, :2]
    gaps = np.abs(roots[:, None] - roots).max(axis=2)
    is_alone = np.sort(gaps, axis=1)[:, 1] > clearance
    return roots[is_alone & (np.abs(roots).max(axis=1) < WIDTH / 2 - clearance)].tolist()


def card_at(x, y):
    """The pixels of an upright card, less its rim."""
    return window(x - CARD * 0.37, x + CARD * 0.37, y + CARD * 0.13, y + CARD * 0.87)


def colors_in(pixels):
    return set(map(tuple, pixels.reshape(-1, 3).tolist()))


def shift_between(before, after):
    """Meters east and north that a pattern has moved, by its best match."""
    before, after = (picture[..., 1].astype(float) for picture in (before, after))
    reach = len(before) // 4
    middle = after[reach:-reach, reach:-reach]
    places = np.lib.stride_tricks.sliding_window_view(before, middle.shape)
    errors = np.array([((row - middle) ** 2).mean(axis=(1, 2)) for row in places])
    row, column = np.unravel_index(errors.argmin(), errors.shape)
    return np.array([reach - column, row - reach]) * WIDTH / len(before)
