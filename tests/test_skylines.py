"""Skylines, measured on the alpha of a render from the camera that they were drawn over."""

import re

import bpy
import numpy as np
import pytest
from mathutils import Vector

import greensward as gs

WIDTH, HEIGHT = 160, 300
PEAK = [(0, 0.55), (0.3, 0.8), (1, 0.6)]
NEAR = [(0, 0.7), (0.4, 0.52), (0.7, 0.62), (1, 0.5)]


def look(scene, place, target):
    scene.camera.location = place
    scene.camera.rotation_euler = (
        (Vector(target) - Vector(place)).to_track_quat("-Z", "Y").to_euler()
    )


@pytest.fixture
def land(scene):
    scene.camera = bpy.data.objects.new("Camera", bpy.data.cameras.new("Camera"))
    scene.collection.objects.link(scene.camera)
    scene.camera.data.clip_end = 100
    look(scene, (10, -90, 14), (0, 0, 14))
    render = scene.render
    render.engine, render.film_transparent, scene.cycles.samples = "CYCLES", True, 1
    scene.cycles.use_denoising, scene.cycles.filter_width = False, 0.01
    render.resolution_x, render.resolution_y, render.resolution_percentage = WIDTH, HEIGHT, 100
    # The pixels are wide, so the frame is 16:9 with few columns to render.
    render.pixel_aspect_x = 16 / 9 * HEIGHT / WIDTH
    return gs.add_terrain(size=200, height=18, scale=70, resolution=200)


def covered(tmp_path):
    """Which pixels show land, with the first row at the bottom."""
    bpy.context.scene.render.filepath = str(tmp_path / "shot.png")
    bpy.ops.render.render(write_still=True)
    image = bpy.data.images.load(bpy.context.scene.render.filepath)
    return np.reshape(image.pixels[:], (HEIGHT, WIDTH, 4))[..., 3] > 0.5


def error(tmp_path, *strokes):
    """How far the land's outline is from the highest stroke, as a share of the frame's height."""
    outline = (HEIGHT - covered(tmp_path)[::-1].argmax(axis=0)) / HEIGHT
    columns = (np.arange(WIDTH) + 0.5) / WIDTH
    wanted = np.max([np.interp(columns, *np.transpose(stroke)) for stroke in strokes], axis=0)
    return np.abs(outline - wanted).max()


@pytest.mark.parametrize("distance", [60, 120, 195, 900])
def test_the_outline_is_the_stroke_on_the_land_and_beyond_it(land, tmp_path, distance):
    before = land.heights()
    drawn = gs.add_skyline(land, PEAK, distance=distance)
    assert error(tmp_path, PEAK) < 0.01
    drawn.remove()
    assert np.array_equal(land.heights(), before) and not land.far_hills


def test_land_that_stands_above_the_stroke_is_lowered(land, tmp_path):
    land.update(shape="mountains", height=90, base=30, valley=0.8, far_hills=True)
    eye = land.heights()[-3, 100] + 4
    look(bpy.context.scene, (0.5, -98, eye), (0, 0, eye))
    low = [(0, 0.52), (0.5, 0.6), (1, 0.54)]
    assert error(tmp_path, low) > 0.1
    land.erode()
    gs.add_skyline(land, low, distance=140)
    assert error(tmp_path, low) < 0.01


def test_ranges_stand_one_behind_another_and_keep_their_outline(land, scene, tmp_path):
    near, far = gs.add_skyline(land, NEAR, distance=110), gs.add_skyline(land, PEAK, distance=400)
    assert error(tmp_path, NEAR, PEAK) < 0.01
    far.remove()
    for change in (
        {"distance": 70},
        {"width": 50},
        {"sharpness": 0},
        {"roughness": 1},
        {"seed": 7},
    ):
        before = land.heights()
        near.update(**change)
        assert np.abs(land.heights() - before).max() > 0.3, change
    assert error(tmp_path, NEAR) < 0.01
    heights = land.heights()
    near.object.location.x += 5
    gs.refresh()
    moved = land.heights()
    with bpy.context.temp_override(selected_editable_objects=[near.object]):
        bpy.ops.object.transform_apply()
    gs.refresh()
    assert np.abs(moved - heights).max() > 1 and np.allclose(land.heights(), moved, atol=0.02)


def test_no_view_from_above_sees_through_the_land(land, scene, tmp_path):
    gs.add_skyline(land, PEAK, distance=195)
    for place in ((0, -60, 120), (150, 250, 150), (-60, 40, 90)):
        look(scene, place, (0, 105, 0))
        # Below its outline, each column is all land.
        assert np.diff(covered(tmp_path).astype(int), axis=0).max() == 0


def test_an_orthographic_camera_and_a_shifted_lens_serve(land, scene, tmp_path):
    lens = scene.camera.data
    lens.type, lens.ortho_scale, lens.shift_y = "ORTHO", 120, 0.05
    gs.add_skyline(land, PEAK[::-1], distance=120)
    assert error(tmp_path, PEAK) < 0.01


def test_bad_strokes_are_refused(land, scene):
    for stroke, message in (
        ([(0.5, 0.2), (0.5, 0.9)], "side to side"),
        ([(0, 9), (640, 9)], "0 to 1"),
    ):
        with pytest.raises(gs.GreenswardError, match=message):
            gs.add_skyline(land, stroke)
    scene.camera = None
    with pytest.raises(gs.GreenswardError, match="add a camera"):
        gs.add_skyline(land, PEAK)
    assert not bpy.data.curves


def test_a_godot_player_sees_as_far_as_the_range(land, tmp_path):
    land.update(size=20, resolution=8)
    gs.add_skyline(land, PEAK, distance=3000)
    gs.export_godot(tmp_path, player=True, camera=False)
    text = "".join(path.read_text("utf-8") for path in tmp_path.rglob("*.tscn"))
    assert max(map(float, re.findall(r"^far = (.*)", text, re.MULTILINE))) > 3000
