"""Grass, ground and plants through the year."""

import bpy
import numpy as np
import pytest
from meadow import evaluated_by, plain_field
from studio import NO_PATCHES, add_camera, add_plane, add_sun, census, render
from test_keyed_wind import key

import greensward as gs


@pytest.fixture
def weather(scene):
    add_sun().data.use_shadow = False
    scene.render.engine = "CYCLES"
    gs.weather().update(cloud_cover=0, wind_strength=0)
    return gs.weather()


def at(season):
    """The pixels of whatever is there."""
    gs.weather().season = season
    picture = render()
    return picture[picture.any(axis=2)]


def is_green(pixels):
    return np.mean(pixels[:, 1] > pixels[:, 0] + 10)


def is_snow(pixels):
    """The share that is white, or the blue of a drift's lee side."""
    return np.mean((pixels[:, 2] > 220) & (pixels[:, 1] > 170))


def hidden_ground(size):
    land = add_plane(size)
    land.hide_render = True
    return land


def test_a_ground_turns_and_takes_snow_and_the_year_closes(weather):
    land = gs.ground(add_plane(30))
    land.apply_material()
    add_camera(28, size=(48, 48))
    summer, names = at(1), census()
    assert is_green(summer) == 1 and is_green(at(2)) < 0.02 and 0.15 < is_green(at(1.5)) < 0.85
    assert is_snow(at(3)) == 1 and 0.1 < is_snow(at(2.7)) < 0.9
    assert np.array_equal(at(0), at(4)) and at(0).mean() > summer.mean() + 5
    weather.update(snow=0, autumn_grass="#a030ff")
    assert is_snow(at(3)) == 0 and (at(2).argmax(axis=1) == 2).all()
    land.seasonal_ground = False
    assert np.array_equal(at(2), summer)
    land.seasonal_ground = True
    assert np.array_equal(at(1), summer) and census() == names


def test_snow_has_blue_drifts_that_face_the_sun_and_sparkles_but_is_not_white(weather, scene):
    gs.ground(add_plane(30)).apply_material()
    sun = scene.objects["Sun"]
    sun.rotation_euler.y, sun.data.energy = 0.8, 3.5
    add_camera(6, size=(160, 160))
    snow = at(3)
    sparkles = snow.min(axis=1) >= 254
    assert 0 < sparkles.mean() < 0.01
    # The rest stays under white, and its darker parts are blue and not gray.
    darkest, lightest = np.percentile(snow[~sparkles], (3, 97), axis=0)
    assert lightest.max() < 252 and lightest[0] - darkest[0] > 30 and darkest[2] > darkest[0] + 35
    sun.rotation_euler.y = -0.8
    assert np.corrcoef(snow[:, 0], at(3)[:, 0])[0, 1] < 0


def test_thin_snow_keeps_to_the_slopes_that_face_north(weather):
    land = gs.ground(add_plane(40))
    land.apply_material()
    add_camera(28, size=(32, 32))
    weather.snow = 0.5
    assert 0.35 < is_snow(at(3)) < 0.65
    for tilt, share in (((-0.27, 0, 0), 1), ((0.27, 0, 0), 0), ((0, -0.27, 0), 0)):
        land.object.rotation_euler = tilt
        assert is_snow(at(3)) == pytest.approx(share, abs=0.02)


def test_rock_does_not_turn_and_a_cliff_takes_no_snow(weather):
    land = gs.ground(add_plane(10))
    land.apply_material()
    land.add_layer("Rock", grass=0, slope_min=0, slope_max=90)
    add_camera(4, size=(16, 16))
    assert np.array_equal(at(2), at(1)) and is_snow(at(3)) == 1
    land.object.rotation_euler.x = 1.2
    assert is_snow(at(3)) == 0


def test_tufts_turn_one_by_one_lie_down_and_can_be_exempt(weather):
    grass = plain_field(hidden_ground(6), style="cross", card_shading=0, **NO_PATCHES)
    add_camera(6, pitch=20, size=(96, 48))
    summer = at(1)
    assert is_green(summer) == 1 and is_green(at(2)) < 0.02 and 0.1 < is_green(at(1.5)) < 0.9
    assert 0 < len(at(3)) < len(summer) / 3
    weather.snow = 0
    tops = {}
    for season in (1, 3):
        weather.season = season
        baked = gs.bake_mesh(grass)
        tops[season] = np.percentile([v.co.z for v in baked.data.vertices], 90)
        bpy.data.objects.remove(baked)
        grass.object.hide_render = False
    assert tops[3] < 0.75 * tops[1]
    grass.seasonal = False
    assert np.array_equal(at(3), summer)


def test_flowers_open_in_spring_and_are_gone_in_winter(weather):
    plain_field(hidden_ground(6), accent_2_share=10, accent_2_color="#ff00ff")
    add_camera(6, pitch=30, size=(128, 64))
    spring, summer, autumn, winter = (np.sum(at(n)[:, 1] < 40) for n in range(4))
    assert spring > 1.3 * summer > 4 * autumn > 0 == winter


@pytest.mark.parametrize("kind", ["oak", "bush"])
def test_a_crown_turns_and_goes_bare(weather, kind):
    plant = gs.add_prop(hidden_ground(6), kind, (0, 0), height=2)
    add_camera(4, pitch=10, size=(96, 64), focus=(0, 0, 1))
    summer = at(1)
    assert is_green(summer) > 0.8 and is_green(at(2)) < 0.02 and len(at(2)) == len(summer)
    assert 0.05 < len(at(3)) / len(summer) < 0.6 and np.array_equal(at(0), at(4))
    plant.update(autumn_color="#2030ff", late_autumn_color="#2030ff")
    assert np.mean(at(2).argmax(axis=1) == 2) > 0.7
    for name in ("autumn_color", "late_autumn_color"):
        before = at(2)
        plant.update(**{name: "#ff2030"})
        assert not np.array_equal(at(2), before)
    plant.evergreen = True
    assert is_green(at(2)) > 0.8
    plant.seasonal = False
    assert np.array_equal(at(3), summer)


def test_a_fir_stays_green_under_its_snow_and_a_broadleaf_turns(weather):
    land = hidden_ground(6)
    fir = gs.add_prop(land, "fir", (0, 0), height=2)
    add_camera(3, pitch=20, size=(64, 64), focus=(0, 0, 1))
    summer, winter = at(1), at(3)
    assert is_green(at(2)) > 0.8 and len(winter) == len(summer)
    assert 0.05 < np.mean(winter.min(axis=1) > 150) < 0.7 and is_green(winter) > 0.25
    fir.remove()
    gs.add_prop(land, "tree", (0, 0), scale=0.4)
    assert is_green(at(1)) > 0.6 and is_green(at(2)) < 0.02


def test_a_keyed_year_turns_trees_one_by_one_and_builds_no_field(weather, scene):
    land = hidden_ground(60)
    gs.add_scatter(land, kind="oak", density=0.01, height=4)
    plain_field(land, density=0.01).object.hide_render = True
    add_camera(60, size=(64, 64))
    key(weather, "season", (1, 1), (21, 2))
    assert "field" not in evaluated_by(lambda: scene.frame_set(11))
    picture = render()
    assert 0.2 < is_green(picture[picture.any(axis=2)]) < 0.8
