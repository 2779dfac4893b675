"""Pixel-art output, as Blender's own Render Image shows it."""

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import add_camera, add_plane, add_sun, census, render

import greensward as gs


@pytest.fixture
def meadow(scene):
    gs.add_grass(add_plane(6), lod=False, patch_1_size=1, patch_1_cover=0.5).ground.apply_material()
    gs.weather().update(wind_strength=0, cloud_cover=0)
    add_sun()
    add_camera(4, 40, (400, 300))
    scene.render.engine = "CYCLES"
    return scene


def add_prop():
    bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 0.5))
    material = bpy.data.materials.new("Red")
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (0, 0, 0, 1)
    inputs["Emission Color"].default_value = (1, 0, 0, 1)
    inputs["Emission Strength"].default_value = 1
    inputs["Specular IOR Level"].default_value = 0
    bpy.context.object.data.materials.append(material)


@pytest.mark.parametrize("size", [2, 3])
def test_art_pixels_are_whole_blocks(meadow, size, tmp_path):
    gs.set_pixel_art(rows=30, pixel_size=size)
    (path,) = gs.render(tmp_path / "a.png")
    pictures = [render(), np.array(Image.open(path))]
    for picture in pictures:
        assert picture.shape == (30 * size, 40 * size, 3)
        art = picture[::size, ::size]
        assert np.array_equal(picture, art.repeat(size, axis=0).repeat(size, axis=1))
        assert np.any(art[:, 1:] != art[:, :-1], axis=2).mean() > 0.02
    if size % 2:
        assert np.any(pictures[0] != pictures[1], axis=2).mean() < 0.03


@pytest.mark.parametrize("engine", ["cycles", "eevee"])
def test_outlines_are_one_pixel_on_props_alone(meadow, engine):
    add_prop()
    meadow.view_layers[0].name = "Renamed"
    gs.set_pixel_art(rows=45, pixel_size=2)
    plain = render(engine)[::2, ::2]
    gs.set_pixel_art(outlines=True, outline_strength=1)
    lined = render(engine)[::2, ::2]
    is_prop, is_line = np.all(plain == (255, 0, 0), axis=2), np.any(lined != plain, axis=2)
    is_inside = np.all([np.roll(is_prop, n, axis) for n in (-1, 1) for axis in (0, 1)], axis=0)
    assert not (is_line & (~is_prop | is_inside)).any()
    top = np.flatnonzero(is_prop.any(axis=1))[0]
    assert is_prop[top].sum() > 10
    assert np.all(lined[top][is_prop[top]] == 0)


def test_a_palette_limits_the_colors_and_outlives_its_file(meadow, tmp_path):
    add_prop()
    (tmp_path / "p.hex").write_text("e01020\n60a030\n2030f0\n90c050\n")
    gs.set_pixel_art(rows=30, pixel_size=1, palette=tmp_path / "p.hex")
    (tmp_path / "p.hex").unlink()
    gs.set_pixel_art(pixel_size=2)
    picture = render()
    colors = {bytes(color).hex() for color in picture.reshape(-1, 3).astype(np.uint8)}
    assert colors <= {"e01020", "60a030", "90c050"}
    assert tuple(picture[20, 40]) == (0xE0, 0x10, 0x20)
    assert len(colors) > 1


def test_a_snapped_pan_moves_in_whole_pixels(meadow):
    def mismatch(is_snapped):
        gs.set_pixel_art(rows=30, pixel_size=1, snap_camera=is_snapped)
        pictures = []
        for x in (0.01, 0.24):
            meadow.camera.location.x = x
            pictures.append(render())
        return np.any(pictures[0][:, 2:] != pictures[1][:, :-2], axis=2).mean()

    assert mismatch(False) > 0.01
    assert mismatch(True) < 0.002
    assert all(d.driver.is_simple_expression for d in meadow.camera.data.animation_data.drivers)


def test_the_users_settings_come_back(meadow):
    def state():
        lens, render, view = meadow.camera.data, meadow.render, meadow.view_settings
        drivers = len(lens.animation_data.drivers) if lens.animation_data else 0
        sizes = (render.resolution_x, render.resolution_percentage, render.filter_size)
        passes = meadow.view_layers[0].use_pass_cryptomatte_object
        own = (meadow.compositing_node_group, view.view_transform, view.look, lens.shift_x)
        return (
            sizes,
            meadow.cycles.samples,
            meadow.cycles.preview_samples,
            passes,
            own,
            drivers,
            sorted(meadow.keys()),
            census(),
        )

    meadow.compositing_node_group = bpy.data.node_groups.new("Own", "CompositorNodeTree")
    meadow.view_settings.view_transform, meadow.view_settings.look = "AgX", "AgX - Punchy"
    meadow.render.resolution_percentage, meadow.render.filter_size = 50, 1.25
    meadow.camera.data.shift_x, meadow.cycles.samples = 0.125, 4096
    before = state()
    for bad in (
        {"rows": 0},
        {"palette": "missing.hex"},
        {"row": 9},
        {"rows": 2000, "pixel_size": 30},
    ):
        with pytest.raises(gs.GreenswardError):
            gs.set_pixel_art(**bad)
    assert state() == before
    gs.set_pixel_art(outlines=True)
    gs.set_pixel_art(rows=90)
    assert meadow.render.resolution_x == 360 and meadow.cycles.samples == 4
    gs.weather().shading = "scene"
    gs.set_pixel_art()
    assert meadow.cycles.samples == 64
    gs.weather().shading = "stylized"
    gs.restore_render_settings()
    assert state() == before
