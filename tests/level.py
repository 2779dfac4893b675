"""What the tests of exported levels share."""

from studio import NO_PATCHES, add_camera, add_sun

import greensward as gs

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
