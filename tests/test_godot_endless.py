"""Endless fields in Godot: where they grow, and on what budget."""

import numpy as np
import pytest
from engine import add_line, needs_godot, run_godot
from level import CALM, MARKED, RENDERERS, SIZE, add_lawn, red
from studio import NO_ACCENTS, add_camera, add_plane, add_sun, render

import greensward as gs

pytestmark = needs_godot


def test_an_endless_field_grows_anywhere_within_its_budget(scene, tmp_path):
    land = gs.add_terrain(size=4000, resolution=512, height=70, scale=300, **MARKED)
    gs.add_grass(land, style="blade", endless=True, reach=120, **NO_ACCENTS)
    gs.add_path(land, add_line((1400, -1500), (1600, -1500)), width=1, wear=1)
    gs.weather().update(**CALM)
    add_sun(50)
    add_camera(pitch=0, size=SIZE).data.type = "PERSP"
    gs.export_godot(tmp_path, player=True)
    assert sum(path.stat().st_size for path in tmp_path.rglob("*")) < 40e6
    # The export takes longer than a run, so all renderers share it.
    for renderer in RENDERERS:
        assert_grows_within_budget(tmp_path, renderer)


def assert_grows_within_budget(project, renderer):
    pictures, facts = run_godot(
        project,
        """
        facts.costs = []
        var views := [[0, 0, 1, 0], [-1900, 1700, 2, -0.4], [900, -300, 4, 0.1]]
        for view in views + [[1500, 1500, 0, -99]]:
            var eye := Vector3(view[0], 0, view[1])
            eye.y = level.height_at(eye) + 2.5
            look(eye, eye + Vector3(cos(view[2]), view[3], sin(view[2])))
            await shoot()
            facts.costs.append(last_cost())
        var field = level._drawings[-1]
        facts.reach = 1 / field._stretched(Vector2.ONE, field.stretch).z
        """,
        *("--rendering-method", renderer),
    )
    assert facts["reach"] > 35
    assert all(0 < calls < 100 and 0 < triangles < 1e6 for calls, triangles in facts["costs"])
    assert all(red(picture[-30:]).mean() > 0.4 for picture in pictures[:3])
    # From above, the path runs up the picture. A pixel of the coarse map would be 4 m wide.
    along = red(pictures[3]).mean(axis=0)
    assert along[74:86].max() < 0.05 < 0.2 < min(along[:40].mean(), along[-40:].mean())


@pytest.mark.parametrize(
    ("size", "view"),
    [(2000, ""), (8, "look(Vector3(14, 9, 3), Vector3.ZERO)")],
    ids=["orthographic camera", "camera beside small land"],
)
def test_the_endless_budget_is_not_spent_on_grass_that_cannot_show(scene, tmp_path, size, view):
    land = gs.add_terrain(size=size, resolution=9, height=0, **MARKED)
    gs.add_grass(land, endless=True, density=300, width=0.05, height=0.1, reach=25, **NO_ACCENTS)
    gs.weather().update(**CALM)
    add_sun(30).data.use_shadow = False
    add_camera(width=6, pitch=60, size=SIZE).data.type = "PERSP" if view else "ORTHO"
    gs.export_godot(tmp_path)
    (budgeted, free), _ = run_godot(
        tmp_path,
        f"""
        {view}
        await shoot()
        level.endless_triangles = 1_000_000_000
        await shoot()
        """,
    )
    assert red(free).mean() > 0.02
    assert (red(budgeted) != red(free)).mean() < red(free).mean() / 20


def test_an_endless_field_keeps_to_layers_masks_and_streams(scene, tmp_path):
    lawn = add_lawn()
    lawn.update(resolution=129, height=1.5, scale=9)
    lawn.add_layer("Low", elevation_min=-9, elevation_max=0.1, color="#ff0000")
    lawn.add_layer("High", elevation_min=0.1, elevation_max=9, color="#000000", grass=0)
    grass = gs.add_grass(lawn, endless=True, density=300, width=0.1, height=0.1, **NO_ACCENTS)
    grass.add_mask("noise", noise_size=3, softness=0)
    gs.add_stream(lawn, add_line((-7, 2), (7, -2)), width=1, depth=0.2)
    gs.export_godot(tmp_path)
    (picture,), _ = run_godot(tmp_path)
    expected = render("cycles")
    ours, theirs = (red(x).reshape(12, 10, 16, 10).mean(axis=(1, 3)) for x in (picture, expected))
    assert 0.1 < theirs.mean() < 0.7 and np.abs(ours - theirs).mean() < 0.06


def test_regions_show_their_soil_and_keep_their_own_grass(scene, tmp_path):
    lawn = add_lawn()
    plots = [
        add_line(*np.add([(0, -2), (2, -2), (2.5, 2), (0, 2), (0, -2)], (x, 0))) for x in (-3, 0)
    ]
    gs.add_grass(lawn, endless=True, density=300, width=0.1, height=0.1, **NO_ACCENTS)
    field = gs.add_region(lawn, plots[0], color="#0000ff", softness=0)
    gs.add_grass(field, endless=True, density=300, width=0.1, height=0.1, **NO_ACCENTS)
    gs.add_region(lawn, plots[1], color="#00ff00", soil_brightness=1, softness=1)
    gs.export_godot(tmp_path)
    (picture,), _ = run_godot(tmp_path)
    expected = render("cycles")
    # Godot's tufts stand in other places, so the pictures are compared meter by meter.
    for channel in range(3):
        ours, theirs = (
            (x[..., channel] > 100).reshape(6, 20, 8, 20).mean(axis=(1, 3))
            for x in (picture, expected)
        )
        assert theirs.mean() > 0.08 and np.abs(ours - theirs).mean() < 0.05


def test_an_endless_field_takes_its_colors_from_a_mesh(scene, tmp_path):
    plane = add_plane(8, cuts=7)
    plane.rotation_euler = (0.2, 0, 0.5)
    colors = plane.data.color_attributes.new("Paint", "FLOAT_COLOR", "POINT")
    colors.data.foreach_set("color", np.random.default_rng(1).random(64 * 4))
    gs.add_grass(plane, endless=True, density=400, color_attribute="Paint", **NO_ACCENTS)
    gs.weather().update(**CALM)
    add_camera(width=4, pitch=60, size=SIZE)
    gs.export_godot(tmp_path)
    (picture,), _ = run_godot(tmp_path)
    expected = render("cycles")
    ours, theirs = (x.reshape(6, 20, 8, 20, 3).mean(axis=(1, 3)) for x in (picture, expected))
    assert np.abs(ours - theirs).mean() < theirs.std(axis=(0, 1)).mean() / 5


def test_an_endless_field_grows_in_its_rows_between_its_furrows(scene, tmp_path):
    lawn = add_lawn()
    lawn.update(resolution=33, height=1.5, scale=9)
    grass = gs.add_grass(lawn, endless=True, density=500, width=0.1, height=0.1, **NO_ACCENTS)
    grass.update(rows=1.5, follow_contours=True, furrow_color="#0000ff")
    gs.export_godot(tmp_path)
    (picture,), _ = run_godot(tmp_path)
    expected = render("cycles")
    ours, theirs = (x[..., 2] > 90 for x in (picture, expected))
    assert theirs.mean() > 0.3 and (ours != theirs).mean() < 0.06
    # The tufts of an endless field differ in Godot, so they are compared in blocks.
    ours, theirs = (red(x).reshape(12, 10, 16, 10).mean(axis=(1, 3)) for x in (picture, expected))
    assert theirs.mean() > 0.3 and np.abs(ours - theirs).mean() < 0.06
