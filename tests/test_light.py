"""Toon bands, clouds, lamps, fog and the sky, against the formulas of the manual."""

import math

import bpy
import numpy as np
import pytest
from cards import WIDTH, add_cards, bare_stage, card_at, colors_in, lone_roots, shift_between
from fieldwork import add_surface
from studio import NO_PATCHES, add_camera, add_object, add_sun, render, to_linear

import greensward as gs

PLAIN_LIGHT = {"shadow_tint": "#000000", "light_wrap": 0, "light_steepness": 1, "cloud_cover": 0}


def banded(light, bands, softness):
    """One soft step for each threshold, added up."""
    past = np.clip(light, 0, 1)[..., None] * bands - np.arange(1, bands)
    step = np.clip(past / max(softness, 1e-9) + 0.5, 0, 1)
    return (step * step * (3 - 2 * step)).sum(axis=-1) / (bands - 1)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"bands": 2, "band_softness": 0}, lambda light: banded(light, 2, 0)),
        ({"bands": 5, "band_softness": 0}, lambda light: banded(light, 5, 0)),
        ({"bands": 3, "band_softness": 0.6}, lambda light: banded(light, 3, 0.6)),
        ({"toon": False}, lambda light: light),
        ({"toon": False, "light_wrap": 0.5}, lambda light: (light + 0.5) / 1.5),
        ({"toon": False, "light_steepness": 2}, lambda light: np.minimum(light * 2, 1)),
    ],
)
def test_light_falls_into_bands(scene, settings, expected):
    trough = gs.ground(add_surface(lambda x, y: x * x, size=6, count=121))
    trough.apply_material()
    trough.update(color="#ffffff", shade_light=0, **NO_PATCHES)
    add_sun().data.use_shadow = False
    add_camera(width=5.6, size=(280, 4))
    gs.weather().update(**PLAIN_LIGHT | settings)
    shown = to_linear(render("cycles")[2, :, 0])
    x = (np.arange(280) + 0.5) * 0.02 - 2.8
    # A hard step may fall on either side of a pixel.
    assert np.sum(np.abs(shown - expected(1 / np.hypot(1, 2 * x))) > 0.012) <= 2
    if settings.get("band_softness") == 0:
        assert len(set(shown)) == settings["bands"]


def test_the_suns_color_and_strength_and_the_shadow_tint_count(scene):
    _, sun = bare_stage(pixels=4, color="#ffffff")
    sun.data.color, sun.data.energy = (1, 0.5, 0.25), math.pi / 2
    gs.weather().shadow_tint = (0.1, 0.2, 0.4)
    assert to_linear(render("cycles")[2, 2]) == pytest.approx([0.55, 0.4, 0.475], abs=0.01)
    for tilt in (100, 180):
        sun.rotation_euler.y = math.radians(tilt)
        gs.weather().cloud_cover = 0.5
        assert to_linear(render("cycles")[2, 2]) == pytest.approx([0.1, 0.2, 0.4], abs=0.01)


@pytest.mark.parametrize(("tilt", "turn", "height"), [(20, 0, 5), (45, 90, 2), (-10, 45, 12)])
def test_cloud_shadows_shift_with_the_sun_as_geometry_predicts(scene, tilt, turn, height):
    _, sun = bare_stage(pixels=96)
    gs.weather().update(cloud_cover=0.5, cloud_size=3, cloud_height=height, light_steepness=2)
    gs.weather().update(debug_view="clouds")
    noon = render("cycles")
    sun.rotation_euler = (0, math.radians(tilt), math.radians(turn))
    toward_sun = np.array([math.cos(math.radians(turn)), math.sin(math.radians(turn))])
    expected = -toward_sun * height * math.tan(math.radians(tilt))
    assert shift_between(noon, render("cycles")) == pytest.approx(expected, abs=WIDTH / 96)


def test_clouds_drift_and_their_keyframed_cover_is_a_share_of_the_land(scene):
    bare_stage(pixels=96, color="#ffffff")
    weather = gs.weather()
    weather.update(**PLAIN_LIGHT, toon=False, cloud_light=0.3, cloud_contrast=100, cloud_size=0.7)
    for frame, cover in ((1, 0.0), (11, 0.25), (21, 0.7), (31, 1.0)):
        weather.cloud_cover = cover
        weather.keyframe("cloud_cover", frame)
    for frame, cover in ((21, 0.7), (1, 0.0), (31, 1.0), (11, 0.25)):
        light = to_linear(render("cycles", frame)).mean()
        assert light == pytest.approx(1 - 0.7 * cover, abs=0.04 if 0 < cover < 1 else 0.005)
    scene.animation_data.action = None
    weather.update(cloud_cover=0.5, cloud_size=4, cloud_speed=2, cloud_direction=90)
    moved = shift_between(render("cycles", 1), render("cycles", 25))
    assert moved == pytest.approx([0, 1.9], abs=0.3)


def add_lamp(kind, color=(1, 0.5, 0), power=300):
    light = bpy.data.lights.new("Lamp", kind)
    light.color, light.energy = color, power
    lamp = add_object("Lamp", light, (0, 0, 2))
    lamp.visible_camera = False
    return lamp


@pytest.mark.parametrize(
    ("engine", "kind"),
    [("eevee", "POINT"), ("cycles", "POINT"), ("cycles", "SPOT"), ("cycles", "AREA")],
)
def test_lamps_light_whole_tufts_in_bands_and_clouds_do_not_dim_them(scene, engine, kind):
    land, sun = bare_stage(color="#808080")
    sun.data.energy = 0
    grass, lamp = add_cards(land), add_lamp(kind, power=300 if kind == "AREA" else 700)
    if kind == "SPOT":
        lamp.data.spot_size, lamp.data.spot_blend = math.radians(130), 0
    gs.weather().update(**PLAIN_LIGHT, bands=4, band_softness=0)
    clear, levels = render(engine), set()
    for x, y in lone_roots(grass):
        distance = math.hypot(x, y, 2)
        cosine = 2 / distance
        beam = {"POINT": 1, "SPOT": cosine > math.cos(math.radians(65)), "AREA": 4 * cosine}[kind]
        # The light that Blender's own diffuse surface would show, of which 2 is the top band.
        physical = lamp.data.energy * beam * cosine / (4 * math.pi**2 * distance**2)
        level = 2 * banded(np.sqrt(physical / 2), 4, 0) ** 2
        (color,) = colors_in(clear[card_at(x, y)])
        assert to_linear(color) == pytest.approx(
            to_linear(128) * level * np.array([1, 0.5, 0]), abs=0.005
        )
        levels.add(color)
    assert len(levels) >= 3
    gs.weather().update(cloud_cover=1, cloud_light=0)
    assert np.array_equal(render(engine), clear)


@pytest.mark.parametrize("others", ["dim", "out of view", "far above"])
def test_of_too_many_lamps_those_that_show_most_are_chosen(scene, others):
    _, sun = bare_stage(pixels=16, color="#808080")
    sun.data.energy = 0
    gs.weather().update(**PLAIN_LIGHT)
    add_lamp("POINT").name = "Z"
    alone = render("cycles")
    for _ in range(16):
        lamp = add_lamp("POINT", power=0.001 if others == "dim" else 400)
        lamp.location = {"out of view": (900, 0, 2), "far above": (0, 0, 900)}.get(
            others, (0, 0, 2)
        )
    assert np.abs(render() - alone).max() <= 1 and alone.mean() > 10


def test_fog_thickens_with_distance_alike_on_ground_and_grass(scene):
    land, _ = bare_stage(pixels=48, color="#ff0000")
    gs.weather().update(fog=0.8, fog_start=5, fog_distance=60, fog_color="#0000ff")
    gs.weather().aerial_perspective = 0
    add_cards(land)
    land.soil_brightness = 1
    # The camera is 20 m up, and 95% is three times the natural length.
    thickness = 0.8 * (1 - math.exp(-3 * 15 / 60))
    (color,) = colors_in(render("cycles"))
    assert to_linear(color) == pytest.approx([1 - thickness, 0, thickness], abs=0.01)


def test_the_sky_runs_from_the_fog_color_to_half_of_it_or_to_its_own(scene):
    gs.weather().apply_sky()
    gs.weather().update(fog_color=(0.8, 0.6, 0.4), sky_color=(0.1, 0.2, 0.9))

    def sky(rise):
        add_camera(pitch=-rise, size=(4, 4), focus=(0, 50, 50), distance=1)
        return to_linear(render("cycles")[2, 2])

    assert sky(0) == pytest.approx([0.8, 0.6, 0.4], abs=0.01)
    assert sky(90) == pytest.approx([0.4, 0.3, 0.2], abs=0.01)
    assert 0.45 < sky(10)[0] < 0.75
    gs.weather().own_sky_color = True
    assert sky(90) == pytest.approx([0.1, 0.2, 0.9], abs=0.01)


def test_debug_views_show_the_push_and_the_tier(scene):
    land, _ = bare_stage()
    grass = add_cards(land, push_angle=0, fake_perspective=0)
    gs.add_character(add_object("Walker"), radius=5, falloff=1)
    gs.weather().debug_view = "push"
    shown = render("cycles")
    for x, y in lone_roots(grass):
        push = max(0, 1 - math.hypot(x, y) / 5)
        assert to_linear(shown[card_at(x, y)]) == pytest.approx(push, abs=0.01)
    gs.weather().debug_view = "tier"
    for distance, color in ((100, (255, 0, 0)), (9, (0, 255, 0)), (2, (0, 0, 255))):
        grass.update(lod=True, detail_distance=distance)
        assert colors_in(render("cycles")) == {color, (0, 0, 0)}
