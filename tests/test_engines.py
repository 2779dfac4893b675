"""EEVEE and Cycles draw the same picture, with no specks, whatever the order of frames."""

import bpy
import numpy as np
import pytest
from studio import add_camera, add_sun, render

import greensward as gs
from greensward.settings.grass import STYLES

# The darkest color of the meadow, a rock's side in shadow, is far brighter.
SPECK = 30


@pytest.fixture(scope="module")
def meadow(fresh_scene):
    def build(seed=1):
        fresh_scene()
        scene = gs.add_preset("pixel_meadow", seed=seed)
        scene.render.resolution_percentage = 50

    build()
    pictures = {"forward": [render("eevee", frame) for frame in (3, 40)]}
    assert bpy.context.scene.cycles.samples == 4
    pictures["cycles"] = render("cycles", 40)
    build()
    pictures["backward"] = [render("eevee", frame) for frame in (40, 3)]
    build(seed=2)
    return pictures | {"reseeded": render("eevee", 40)}


def test_the_same_seed_and_frame_give_the_same_pixels_in_any_order(meadow):
    early, late = meadow["forward"]
    assert np.array_equal(meadow["backward"], [late, early])
    assert np.abs(late - early).mean() > 2
    assert np.abs(late - meadow["reseeded"]).mean() > 2


def test_there_are_no_black_specks(meadow):
    for picture in (*meadow["forward"], meadow["reseeded"], meadow["cycles"]):
        assert picture.max(axis=2).min() > SPECK


def test_the_meadow_in_cycles_is_the_meadow_in_eevee(meadow):
    assert np.abs(meadow["cycles"] - meadow["forward"][1]).mean() < 2


@pytest.mark.parametrize("style", STYLES)
def test_every_style_looks_the_same_in_both(scene, style):
    terrain = gs.add_terrain(size=12, height=1, scale=5, resolution=32)
    terrain.update(patch_1_size=1.5, patch_2_size=1)
    gs.add_grass(terrain, style=style, density=30, height=0.5, blade_width=0.08)
    bpy.ops.mesh.primitive_cube_add(size=1, location=(1, 0, 1.5))
    gs.apply_toon_material(bpy.context.object)
    add_sun(40)
    if style == "object":
        scene.render.anisotropic_filter = "FILTER_0"  # As the manual asks of software OpenGL.
    add_camera(width=6, pitch=35, size=(128, 72))
    gs.weather().update(cloud_size=3, wind_strength=1)
    eevee, cycles = render("eevee", 9), render("cycles", 9)
    assert eevee.std(axis=(0, 1)).min() > 5
    assert np.abs(eevee - cycles).mean() < 3
    assert min(eevee.max(axis=2).min(), cycles.max(axis=2).min()) > SPECK / 2
