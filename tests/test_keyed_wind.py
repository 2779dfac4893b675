"""Patterns move as fast as a keyed or driven speed says."""

import bpy
import numpy as np
import pytest
from bare_blender import render_bare
from meadow import plain_field
from studio import add_camera, add_object, add_plane, add_sun, render

import greensward as gs
from greensward.blender.animation import keyframe_curves

# At 24 frames a second, 2.4 m/s is a pixel a frame.
PIXEL = 0.1


def key(handle, name, *stops):
    for frame, value in stops:
        setattr(handle, name, value)
        handle.keyframe(name, frame)


@pytest.fixture(params=["wind", "cloud"])
def what(scene, request):
    """A view from above of the gusts or the cloud shadows, which blow toward +X."""
    gs.ground(add_plane(40)).apply_material()
    add_sun()
    add_camera(96 * PIXEL)
    scene.render.engine, view = "CYCLES", {"wind": "gust", "cloud": "clouds"}[request.param]
    gs.weather().update(debug_view=view, step_rate=0, wind_direction=0, cloud_direction=0)
    gs.weather().update(gust_size=1.5, cloud_size=1.5, cloud_contrast=1, cloud_cover=0.5)
    return request.param


def shift(first, second):
    """The pixels to the east and north by which the pattern moved."""
    one, two = (render(frame=frame)[..., 0] for frame in (first, second))
    moves = [(x, y) for x in range(-12, 13) for y in range(-12, 13)]
    errors = [np.abs(np.roll(one, (-y, x), (0, 1)) - two)[12:-12, 12:-12].mean() for x, y in moves]
    return moves[np.argmin(errors)]


@pytest.mark.parametrize("start", [10, 10_000])
def test_a_rising_speed_moves_the_pattern_by_its_integral(what, start):
    key(gs.weather(), f"{what}_speed", (start, 2.4), (start + 40, 9.6))
    # Halfway up it is 6 m/s. The second noise is 8% slower than the first.
    assert shift(start - 4, start) == (4, 0)
    assert shift(start + 19, start + 21) == (5, 0)
    assert shift(start + 500, start + 501) == (4, 0)


def test_a_turning_wind_turns_the_way_and_nothing_races(what):
    gs.weather().update(**{f"{what}_speed": 2.4})
    key(gs.weather(), f"{what}_direction", (5000, 0), (5040, 180))
    assert shift(5018, 5022) == (0, 4)
    assert shift(5040, 5044) == (-4, 0)


def test_keys_that_hold_one_value_give_the_unkeyed_picture(what):
    gs.weather().step_rate = 5
    before = render(frame=77)
    gs.weather().keyframe(f"{what}_speed", 30)
    assert np.abs(render(frame=77) - before).max() <= 1 and before.std() > 20


def test_a_driven_speed_is_renewed_by_refresh_and_by_saving(what, scene, tmp_path):
    dial, scene.frame_end = add_object("Dial"), 600
    driver = scene.driver_add(f'["gs_{what}_speed"]').driver
    driver.expression, variable = "a + 2.4 * (frame > 500)", driver.variables.new()
    variable.name, variable.type = "a", "TRANSFORMS"
    variable.targets[0].id = dial
    gs.refresh()
    assert (shift(400, 404), shift(499, 504)) == ((0, 0), (4, 0))
    dial.location.x = 2.4
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "a.blend"), copy=True)
    assert shift(499, 502) == (5, 0)
    (bare,) = render_bare([{"blend": tmp_path / "a.blend", "frame": 550}])
    assert np.array_equal(bare, render(frame=550))


def test_edited_keys_are_followed_and_removed_ones_leave_no_driver(what, scene):
    before, drivers = render(frame=90), len(scene.animation_data.drivers)
    speed = getattr(gs.weather(), f"{what}_speed")
    key(gs.weather(), f"{what}_speed", (1, 0), (9, 2.4))
    keyframe_curves(scene)[0].keyframe_points[1].co.y = 4.8
    scene.animation_data.action.update_tag()
    bpy.context.view_layer.update()
    assert shift(50, 52) == (4, 0)
    scene.animation_data.action = None
    setattr(gs.weather(), f"{what}_speed", speed)
    gs.refresh()
    assert len(scene.animation_data.drivers) == drivers
    assert np.array_equal(render(frame=90), before)


def test_a_keyed_loop_closes_without_a_jump(what):
    gs.weather().loop_frames = 24
    key(gs.weather(), f"{what}_speed", (1, 1), (12, 6), (25, 1))
    pictures = {frame: render(frame=frame) for frame in (11, 12, 23, 24, 36)}
    assert np.array_equal(pictures[12], pictures[36])
    assert np.abs(pictures[24] - pictures[23]).mean() < np.abs(pictures[12] - pictures[11]).mean()


def test_a_bake_leans_by_the_keyed_wind_and_the_fields_stiffness(scene):
    add_camera(4, pitch=30)
    gs.weather().update(sway_angle=0, step_rate=0)

    def tips(frame, **settings):
        grass = plain_field(2.0, style="cross", **settings)
        return np.array([v.co for v in gs.bake_mesh(grass, frame).data.vertices])

    steady, still, half = tips(48), tips(48, stiffness=1), tips(48, stiffness=0.5)
    leans = [np.linalg.norm(x - still, axis=1).mean() for x in (steady, half)]
    assert leans[0] > 0.01 and leans[1] / leans[0] == pytest.approx(0.5, abs=0.02)
    # Standing still until frame 24, twice the speed has come as far by frame 48.
    key(gs.weather(), "wind_speed", (23.9, 0), (24.1, 6))
    assert np.allclose(tips(48), steady, atol=1e-4)
