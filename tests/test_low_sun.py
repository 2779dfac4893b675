"""Land under the low sun and the moon. Brightness is luma, from the sRGB levels of the display."""

import colorsys
import math

import bpy
import numpy as np
import pytest
from meadow import plain_field
from studio import NO_PATCHES, add_camera, add_object, add_plane, add_sun, render, to_linear

import greensward as gs

LUMA = (0.2126, 0.7152, 0.0722)


def hue_and_saturation(levels):
    hue, saturation, _ = colorsys.rgb_to_hsv(*levels)
    return hue * 360, saturation


def middle():
    return render()[4:12, 4:12].mean(axis=(0, 1))


@pytest.fixture
def land(scene):
    """Level, plain and seen from above. The sun is in the south at noon, and sets in the west."""
    add_sun().rotation_euler.x = math.radians(40)
    ground = gs.ground(add_plane(30))
    ground.apply_material()
    ground.update(shade_light=0, far_grass=0, soil_brightness=1, **NO_PATCHES)
    gs.weather().update(cloud_cover=0, day_cycle=True)
    add_camera(2, size=(16, 16))
    scene.render.engine = "CYCLES"
    return ground


def shaded():
    """Put a wall toward the sun that the camera does not see."""
    bpy.ops.mesh.primitive_cube_add(size=20, location=(-20, 0, 0))
    bpy.context.object.visible_camera = False


@pytest.mark.parametrize("shading", ["stylized", "scene"])
def test_open_grass_at_midnight_is_under_45_percent_as_bright_as_at_noon(land, scene, shading):
    plain_field(land.object, density=10)
    scene.cycles.samples = 8
    gs.weather().shading = shading
    noon = middle()
    gs.weather().time_of_day = 0
    moonlit = middle()
    assert 0.25 < moonlit @ LUMA / (noon @ LUMA) < 0.45
    scene.objects["Moon"].data.energy = 0
    shade = middle()
    assert 20 < shade @ LUMA < 0.85 * moonlit @ LUMA and hue_and_saturation(shade)[1] > 0.4


def test_a_lamp_shows_the_true_color_at_night(land):
    gs.weather().update(time_of_day=0, toon=False)
    lamp = add_object("Lamp", bpy.data.lights.new("Lamp", "POINT"), (0, 0, 10))
    lamp.data.energy = 4 * math.pi**2 * 100
    gs.refresh()
    lit = to_linear(middle())
    lamp.data.energy = 0
    added = lit - to_linear(middle())
    picked = np.array(land.color[:3])
    assert added / added[1] == pytest.approx(picked / picked[1], abs=0.02)


@pytest.mark.parametrize("hour", [18.3, 19])
def test_shaded_land_keeps_its_hue_and_its_form_at_dusk(land, hour):
    shaded()
    gs.weather().time_of_day = hour
    hue, saturation = hue_and_saturation(middle())
    assert 90 < hue < 170 and saturation > 0.3
    slopes = []
    for degrees in (-10, 0, 10):
        land.object.rotation_euler.y = math.radians(degrees)
        slopes.append(middle())
    west, level, east = slopes
    assert west @ LUMA > 1.08 * level @ LUMA > 1.16 * east @ LUMA
    assert west[0] / west[2] > 1.15 * east[0] / east[2]


def test_autumn_at_sunset_is_neither_neon_nor_mud(land):
    """Orange stays orange: it does not clip to red in the sun, or sink to gray in the shade."""
    land.color = "#e8962a"
    gs.weather().time_of_day = 18.3
    land.object.rotation_euler.y = math.radians(-50)
    sunlit = middle()
    land.object.rotation_euler.y = 0
    shaded()
    picked = hue_and_saturation((0xE8, 0x96, 0x2A))
    for color in (sunlit, middle()):
        hue, saturation = hue_and_saturation(color)
        assert abs(hue - picked[0]) < 10 and abs(saturation - picked[1]) < 0.12
    assert sunlit.max() < 255 and sunlit @ LUMA > 1.4 * middle() @ LUMA


@pytest.mark.parametrize("hour", [19.9, 0])
def test_after_dusk_straw_is_bluish_and_the_moon_lights_it(land, scene, hour):
    land.color = "#c9a040"
    gs.weather().time_of_day = hour
    moonlit = middle()
    scene.objects["Moon"].data.energy = 0
    assert moonlit[2] > 1.15 * moonlit[0] and middle() @ LUMA < 0.8 * moonlit @ LUMA


def test_an_outline_against_the_low_sun_has_a_warm_rim(land):
    land.object.hide_render = True
    bpy.ops.mesh.primitive_uv_sphere_add(segments=64, ring_count=32)
    ball = bpy.context.object
    ball.data.shade_smooth()
    gs.apply_toon_material(ball)
    camera = add_camera(2, pitch=0, size=(64, 64))
    camera.location, camera.rotation_euler.z = (20, 0, 0), math.pi / 2
    gs.weather().time_of_day = 18.75
    row = render()[32]
    rims, inside = row[[0, -1]].mean(axis=0), row[[10, -11]].mean(axis=0)
    assert rims[0] > inside[0] + 25 and rims[0] / rims[2] > 1.15 * inside[0] / inside[2]
