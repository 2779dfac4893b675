"""Gusts, stepping, sway, fake perspective and loops, read off rendered frames."""

import math

import numpy as np
import pytest
from cards import CARD, add_cards, bare_stage, lone_roots, shift_between, solid_sprite, window
from meadow import plain_field
from studio import add_camera, add_object, render, to_linear

import greensward as gs

STEADY = {"gust_bias": 1, "sway_angle": 0, "step_rate": 0}


def heading(degrees):
    return np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])


@pytest.mark.parametrize("direction", [0, 120, -90])
def test_gusts_travel_downwind_over_the_tufts(scene, direction):
    land, _ = bare_stage(size=14, pixels=96)
    add_cards(land, density=150, height=0.2, width=0.2)
    gs.weather().update(wind_strength=0.01, step_rate=0, gust_size=2.5, debug_view="gust")
    gs.weather().update(wind_direction=direction, wind_speed=4)
    moved = shift_between(render("cycles", 10), render("cycles", 22))
    assert moved == pytest.approx(heading(direction) * 2, abs=0.3)


def one_tuft(**settings):
    """A strip 1 m tall and 0.2 m wide, from the south, with its root at the bottom middle."""
    land, _ = bare_stage(size=1)
    strip = {"sprite": solid_sprite(margin=12), "height": 1, "width": 0.8}
    grass = add_cards(land, **strip | {"density": 50, "tuft_limit": 1} | settings)
    (root,) = grass.roots()
    add_camera(width=2, pitch=0, size=(200, 100), focus=root + (0, 0, 0.5))
    return root


def lean_in_degrees():
    """To the right, from the root to the middle of the strip."""
    rows, columns = np.nonzero(render("cycles")[..., 1] > 60)
    return math.degrees(math.atan2(columns.mean() - 99.5, 99.5 - rows.mean()))


@pytest.mark.parametrize("style", ["sprite", "cross", "blade"])
def test_a_full_gust_turns_a_tuft_by_the_gust_angle_times_the_strength(scene, style):
    upright = {"inclination": 0, "inclination_deviation": 0, "curve": 0, "root_brightness": 1}
    one_tuft(style=style, rotation=90, rotation_deviation=0, blade_width=0.1, **upright)
    gs.weather().update(**STEADY, wind_strength=0.5, gust_angle=70, wind_direction=0)
    assert lean_in_degrees() == pytest.approx(35, abs=2)
    gs.weather().update(wind_strength=0.25, wind_direction=180)
    assert lean_in_degrees() == pytest.approx(-17.5, abs=2)
    gs.weather().wind_strength = 0
    assert lean_in_degrees() == pytest.approx(0, abs=1)


def test_sway_is_a_sine_of_its_angle_and_rate(scene):
    one_tuft()
    gs.weather().update(wind_strength=1, gust_angle=0, step_rate=0, sway_angle=15, sway_rate=0.5)
    leans = []
    for frame in (1, 13, 25):
        scene.frame_set(frame)
        leans.append(lean_in_degrees())
    assert math.hypot(leans[0], leans[1]) == pytest.approx(15, abs=1)
    assert leans[2] == pytest.approx(-leans[0], abs=1)


@pytest.mark.parametrize(("direction", "lean"), [(-90, -1), (90, 1)])
def test_fake_perspective_widens_tips_that_lean_toward_the_camera(scene, direction, lean):
    one_tuft(fake_perspective=0.5)
    # With no turn, the sprite's width alone shows the lean.
    gs.weather().update(**STEADY, wind_strength=1, gust_angle=0, wind_direction=direction)
    widths = (render("cycles")[2:-2, :, 1] > 60).sum(axis=1)
    rise = (99.5 - np.arange(2, 98)) / 100
    assert widths == pytest.approx(20 / (1 + rise * lean * 0.5), abs=1.5)


def test_a_sprite_turns_from_a_character_across_the_view_and_narrows_along_it(scene):
    root = one_tuft(fake_perspective=0.8, push_angle=60)
    walker = add_object("Walker", location=root - (0.5, 0, 0))
    gs.add_character(walker, radius=1, falloff=1)
    assert lean_in_degrees() == pytest.approx(30, abs=2)
    walker.location = root - (0, 0.5, 0)
    widths = (render("cycles")[..., 1] > 60).sum(axis=1)
    assert np.count_nonzero(widths) == pytest.approx(100 * math.cos(math.radians(30)), abs=2)
    assert widths[widths > 0][1] == pytest.approx(20 / 1.4, abs=1.5)


def test_each_tuft_holds_still_between_its_steps_and_they_step_on_different_frames(scene):
    land, _ = bare_stage()
    grass = add_cards(land, density=0.25, height=CARD * 0.9, width=CARD * 0.4)
    gs.weather().update(wind_strength=1, step_rate=4, sway_angle=30, sway_rate=0.7, gust_bias=0.2)
    frames = np.array([render("cycles", frame) for frame in range(1, 14)])
    phases = []
    for x, y in lone_roots(grass, CARD * 2):
        around = (slice(None), *window(x - CARD, x + CARD, y - CARD, y + CARD))
        steps = np.flatnonzero(np.diff(frames[around], axis=0).any(axis=(1, 2, 3)))
        # Six frames to a step.
        (phase,) = set(steps % 6)
        phases.append(phase)
    assert len(phases) >= 8
    assert len(set(phases)) >= 4


@pytest.mark.parametrize("style", ["sprite", "blade"])
def test_frame_49_of_a_loop_of_48_is_frame_1(scene, style):
    land, _ = bare_stage(size=14, pixels=64, patch_1_cover=0.5, patch_1_size=1)
    plain_field(land.object, style=style, density=10, height=1, blade_width=0.2)
    gs.weather().update(wind_strength=1, cloud_cover=0.5, cloud_size=4)
    first = render("cycles", 1)
    assert np.abs(render("cycles", 49) - first).mean() > 3
    gs.weather().loop_frames = 48
    first = render("cycles", 1)
    assert np.array_equal(render("cycles", 49), first)
    assert np.array_equal(render("cycles", 48 * 20 + 1), first)
    assert np.abs(render("cycles", 25) - first).mean() > 3


@pytest.mark.parametrize("view", ["gust", "clouds"])
def test_a_loop_travels_downwind_with_even_contrast_and_no_jump(scene, view):
    bare_stage(pixels=96)
    weather = gs.weather()
    weather.update(loop_frames=48, debug_view=view, wind_strength=1, step_rate=0, cloud_cover=0.5)
    weather.update(wind_direction=0, wind_speed=3, gust_size=1.2)
    weather.update(cloud_direction=0, cloud_speed=3, cloud_size=1.2, cloud_contrast=2)
    changes, contrasts = [], []
    for frame in (47, 5, 11, 23, 35, 45):
        before, after = render("cycles", frame), render("cycles", frame + 2)
        assert shift_between(before, after) == pytest.approx([0.25, 0], abs=0.13)
        changes.append(np.abs(to_linear(after) - to_linear(before)).mean())
        contrasts.append(to_linear(before).std())
    assert max(changes) < min(changes) * 1.4
    assert max(contrasts) < min(contrasts) * 1.3
