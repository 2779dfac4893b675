"""A script hears of a value that has no effect, and of nothing else."""

import bpy
import pytest
from sidebar import ops  # noqa: F401
from studio import add_plane

import greensward as gs
from greensward.operators import base

pytestmark = pytest.mark.usefixtures("scene")


def test_one_warning_names_what_to_turn_on(caplog):
    grass = gs.add_grass(add_plane(1), density=1, blade_width=0.05, natural_light=0.5)
    (message,) = caplog.messages
    assert "blade_width has no effect until style is 'blade'" in message
    assert "natural_light has no effect until the weather's shading is 'scene'" in message
    for edit, words in [
        (lambda: setattr(gs.weather(), "time_of_day", 7), "until day_cycle is on"),
        (
            lambda: gs.weather().update(sky_seed=4, sky_cloud_size=2),
            "sky_seed, sky_cloud_size have",
        ),
        (lambda: grass.add_mask("noise", slope_min=3), "until source is 'slope'"),
        (lambda: gs.add_terrain(resolution=4, water_level=1), "until water is on"),
        (lambda: gs.set_pixel_art(outline_strength=1), "until outlines is on"),
    ]:
        caplog.clear()
        edit()
        assert [words in message for message in caplog.messages] == [True], words


def test_nothing_is_said_of_values_that_work_stay_or_may_come_to_work(caplog):
    land = gs.add_terrain(resolution=4, size=2, water=True, water_level=1)
    for style in ("sprite", "cross", "blade"):
        grass = gs.add_grass(land, style=style, density=1)
        grass.update(**grass.settings())
    grass.update(style="sprite")
    land.add_layer("Rock", slope_min=24)
    gs.weather().update(time_of_day=7, day_cycle=True)
    gs.weather().day_cycle = False
    gs.weather().keyframe("day_cycle", 1)
    gs.weather().time_of_day = 8
    gs.weather().apply_mood("calm")
    with pytest.raises(gs.GreenswardError):
        gs.add_grass(land, blade_width=0.05, uv_map="Nowhere")
    assert not caplog.messages


def test_nothing_is_said_of_recipes_or_buttons(ops, caplog, tmp_path):  # noqa: F811
    (tmp_path / "a.toml").write_text(
        "terrain = {resolution = 4, size = 2, water_level = 1}\nweather = {time_of_day = 7}\n"
        "grass = [{density = 1, blade_width = 0.05}]\npixel_art = {outline_strength = 1}"
    )
    gs.add_preset(tmp_path / "a.toml", seed=2)
    gs.apply_preset(gs.grounds()[0], tmp_path / "a.toml")
    assert not caplog.messages

    reports = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            base.Action, "finish", lambda *given: reports.extend(given[3]) or {"FINISHED"}
        )
        bpy.ops.greensward.set_pixel_art(outlines=False, outline_strength=0.2)
    assert reports == []
