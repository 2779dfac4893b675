"""Rain darkens the ground, fills puddles, rings the water, and stays out from under roofs."""

import bpy
import numpy as np
import pytest
from studio import NO_ACCENTS, NO_PATCHES, add_box, add_camera, add_sun, render, to_linear
from test_shader_size import compiled_nodes

import greensward as gs
from greensward.blender.evaluation import world_positions
from greensward.features.paths.handle import add_path_through


@pytest.fixture
def land(scene):
    add_sun().data.use_shadow = False
    gs.weather().update(cloud_cover=0, wind_strength=0, loop_frames=24)
    add_camera(12, size=(48, 48))
    return gs.add_terrain(shape="flat", size=14, resolution=4, **NO_PATCHES)


def unseen_rain(land, **settings):
    rain = gs.add_drift(land, "rain", **settings)
    rain.object.visible_camera = rain.object.visible_glossy = False
    return rain


def add_roof(**properties):
    """It covers 2 to 5 m east and 0.5 to 3.5 m north."""
    return add_box("Roof", 3, 2, 2.1, location=(3.5, 2, 0), visible_camera=False, **properties)


def test_rain_darkens_ground_and_grass_except_under_a_roof(land):
    grass = gs.add_grass(land, density=6, **NO_ACCENTS)
    roof, dry, plain = add_roof(), render("cycles"), compiled_nodes(grass)
    add_box("Cellar", 3, -2, -1, location=(-3, -3, 0))
    rain = unseen_rain(land)

    def kept():
        return to_linear(render()[..., 1]) / to_linear(dry[..., 1])

    now = kept()
    assert now[12:20, 34:42].min() > 0.97 and now[26:].max() < 0.8 and now[:, :28].max() < 0.8
    roof.location.x = -3.5
    gs.refresh()
    now = kept()
    assert now[12:20, 6:14].min() > 0.97 and now[:, 20:].max() < 0.8
    rain.count = 0
    assert kept().min() == 1
    gs.weather().wetness = 1
    assert np.array_equal(kept(), now)
    gs.weather().wetness = 0
    rain.remove()
    assert compiled_nodes(grass) == plain and "GS Roofs" not in bpy.data.images


@pytest.mark.parametrize("moves", [False, True])
def test_drops_splash_on_the_ground_and_the_roof_and_none_falls_under_it(land, scene, moves):
    roof = add_roof()
    if moves:
        roof.keyframe_insert("location", frame=1)
    rain = gs.add_drift(land, "rain", count=20_000, size=0.2)
    scene.frame_set(5)
    points = world_positions(rain.object)
    x, y, z = points.T
    is_within = (np.abs(x - 3.5) < 1.35) & (np.abs(y - 2) < 1.35)
    assert not (is_within & (z < 1.9)).any()

    def crowding(chosen, floor):
        return np.sum(chosen & (np.abs(z - floor - 0.03) < 0.04)) / np.sum(
            chosen & (np.abs(z - floor - 1) < 0.04)
        )

    assert crowding(is_within, 2.1) > 5 and crowding(x < 0, 0) > 5
    scene.frame_set(29)
    assert np.array_equal(world_positions(rain.object), points)


def test_drops_cast_no_shadows(land):
    bpy.data.lights["Sun"].use_shadow, bpy.data.objects["Sun"].rotation_euler.y = True, 0.8
    unseen_rain(land, size=1.5)
    assert np.ptp(render("cycles"), axis=(0, 1)).max() <= 1


def test_puddles_grow_with_the_wet(land):
    add_path_through(land.object, [(-7, 0, 1), (7, 0, 1)], width=6, wear=1, sink=False)
    dry, shares = render("cycles")[16:32, :, 2], []
    for wetness in (0.02, 0.5, 1):
        gs.weather().wetness = wetness
        # Wet dirt is darker than dry dirt, and a puddle is bluer.
        shares.append(np.mean(render()[16:32, :, 2] > dry + 12))
    assert shares[0] < 0.01 < shares[1] < shares[2] * 0.8 and 0.15 < shares[2] < 0.7


def test_rain_rings_the_water_except_under_a_roof(land):
    land.update(water=True, water_level=1.5, reflection=0)
    add_roof()
    add_camera(4, size=(96, 96), focus=(2, 2, 0))
    still = render("cycles", 3)
    unseen_rain(land)
    first = render(frame=3)
    is_ring = (first - still).min(axis=2) > 30
    assert 0.02 < is_ring[:, :40].mean() < 0.3 and not is_ring[20:76, 56:].any()
    assert np.array_equal(render(frame=27), first) and not np.array_equal(render(frame=9), first)
