import math

import bpy
import numpy as np
import pytest
from fieldwork import (
    add_curve,
    as_set,
    full_field,
    survivors,
    tuft_heights,
    tuft_vertices,
    vertices,
)
from studio import add_camera, add_object, add_plane, census, render

import greensward as gs

EASTWARD = [(x, 0, 4) for x in (-7, -3, 0, 3, 7)]
NORTHWARD = [(0, -7, -9), (0, 7, 2)]
# Of the vertices of `add_level_land`, in the layout of `heights()`.
X, Y = np.meshgrid(np.linspace(-5, 5, 51), np.linspace(5, -5, 51))


def add_level_land():
    return gs.add_terrain(shape="flat", size=10, resolution=51)


def assert_sunk(terrain, distance, half_width=0.5, depth=0.2):
    heights = terrain.heights()
    assert heights[distance < half_width * 0.3] == pytest.approx(-depth, abs=1e-4)
    assert not heights[distance > half_width * 1.4].any()
    assert heights.min() >= -depth - 1e-5


@pytest.mark.parametrize("kind", ["POLY", "BEZIER", "NURBS"])
def test_every_kind_of_curve_sinks_the_land_and_clears_the_grass(scene, kind):
    terrain = add_level_land()
    grass, everywhere = full_field(terrain, density=30)
    gs.add_path(terrain, add_curve(EASTWARD, kind=kind), width=2, depth=0.2, wear=1)
    assert_sunk(terrain, np.abs(Y), half_width=1)
    aside = np.abs(grass.roots()[:, 1])
    assert aside.min() > 0.4
    assert np.sum(aside > 2) == np.sum(np.abs(everywhere[:, 1]) > 2)


def test_closed_curves_and_several_splines(scene):
    terrain = add_level_land()
    bpy.ops.curve.primitive_bezier_circle_add(radius=3, location=(0, 0, 5))
    ring = gs.add_path(terrain, bpy.context.object, depth=0.2)
    assert_sunk(terrain, np.abs(np.hypot(X, Y) - 3))
    ring.remove()
    square = [(-3, -3, 0), (3, -3, 0), (3, 3, 0), (-3, 3, 0)]
    gs.add_path(terrain, add_curve(square, np.divide(square, 3), closed=True), depth=0.2)

    def from_square(half):
        east, north = np.abs(X) - half, np.abs(Y) - half
        outside = np.hypot(np.maximum(east, 0), np.maximum(north, 0))
        return outside - np.minimum(np.maximum(east, north), 0)

    assert_sunk(terrain, np.minimum(from_square(3), from_square(1)))


def test_crossings_are_no_deeper_than_the_deeper_path(scene):
    terrain = add_level_land()
    gs.add_path(terrain, add_curve(EASTWARD), depth=0.2)
    alone = terrain.heights()
    second = gs.add_path(terrain, add_curve(NORTHWARD), depth=0.1)
    assert terrain.heights() == pytest.approx(np.minimum(alone, alone.T / 2), abs=2e-3)
    second.remove()
    assert np.array_equal(terrain.heights(), alone)


def test_width_follows_the_radius(scene):
    terrain = add_level_land()
    gs.add_path(terrain, add_curve([(-5, 0, 0), (5, 0, 0)], radii=(1, 3)), width=2, depth=0.2)
    widths = np.sum(terrain.heights() < -0.1, axis=0) * 0.2
    assert widths[[5, 25, 45]] == pytest.approx(np.array([2.4, 4, 5.6]) * 0.85, abs=0.25)


def test_wear_runs_from_a_faint_track_to_a_bare_road(scene):
    plane = add_plane()
    grass, everywhere = full_field(plane, density=60, height=1, height_deviation=0)
    path, shares = gs.add_path(plane, add_curve(EASTWARD), width=2), []
    for wear in (0, 0.1, 0.4, 1):
        path.wear = wear
        shares.append(survivors(everywhere, grass.roots())[np.abs(everywhere[:, 1]) < 0.5].mean())
    assert shares[0] > 0.97 and shares[0] > shares[1] > 0.5 > shares[2] > shares[3] == 0
    path.wear = 0.1
    roots, heights = tuft_heights(grass)
    assert heights[np.abs(roots[:, 1]) < 0.5].max() < 0.85
    assert heights[np.abs(roots[:, 1]) > 2] == pytest.approx(1, abs=1e-3)
    roots, push = tuft_vertices(grass, "gs_root", "gs_push")
    beside = (np.abs(roots[:, 1]) > 0.1) & (np.abs(roots[:, 1]) < 1)
    assert (push[beside, 0] > 0).all() and (push[beside, 1] * roots[beside, 1] > 0).all()


def test_moving_or_editing_the_curve_updates_everything(scene):
    terrain = add_level_land()
    terrain.object.location.x = 20
    curve = add_curve([(-7, 0, 0), (7, 0, 0)])
    gs.add_path(terrain, curve, depth=0.2, wear=1)
    grass, _ = full_field(terrain, density=30)
    assert not terrain.heights().any()
    curve.location, curve.rotation_euler.z = (22, 0, 0), math.pi / 2
    assert_sunk(terrain, np.abs(X - 2))
    for point in curve.data.splines[0].points:
        point.co.y = 3
    assert_sunk(terrain, np.abs(X + 1))
    assert np.abs(grass.roots()[:, 0] - 19).min() > 0.2


@pytest.mark.parametrize("is_deleted", [False, True])
def test_removal_restores_the_land_and_its_grass_exactly(scene, is_deleted):
    terrain, curve = gs.add_terrain(size=10, resolution=51), add_curve(EASTWARD)
    grass, roots = full_field(terrain, density=10)
    heights, blocks = terrain.heights(), census()
    path = gs.add_path(terrain, curve)
    assert (heights - terrain.heights())[25] == pytest.approx(0.05, abs=1e-5)
    if is_deleted:
        bpy.data.objects.remove(curve)
    else:
        path.remove()
        assert census() == blocks and not curve.modifiers
    assert np.array_equal(terrain.heights(), heights) and as_set(grass.roots()) == as_set(roots)


def test_sinking_a_mesh_of_the_users_is_opt_in_and_in_world_meters(scene):
    plane, curve = add_plane(cuts=20), add_curve(EASTWARD)
    plane.scale.z = 4
    before, properties = census(), set(plane.keys())
    path = gs.add_path(plane, curve, depth=0.3)
    assert not vertices(plane)[:, 2].any()
    path.sink = True
    assert vertices(plane)[:, 2].min() == pytest.approx(-0.3)
    path.remove()
    assert not plane.modifiers and set(plane.keys()) == properties and census() == before


@pytest.mark.parametrize("engine", ["cycles", "eevee"])
def test_dirt_shows_on_one_quad_with_its_own_material_and_the_curve_does_not(scene, engine):
    plane, material = add_plane(), bpy.data.materials.new("Theirs")
    plane.data.materials.append(material)
    glow = material.node_tree.nodes.new("ShaderNodeEmission")
    glow.inputs["Color"].default_value = (0, 1, 0, 1)
    output = material.node_tree.nodes["Material Output"]
    material.node_tree.links.new(glow.outputs[0], output.inputs[0])
    gs.add_path(plane, add_curve(EASTWARD, NORTHWARD), width=2, wear=1)
    gs.ground(plane).update(dirt_color=(1, 0, 0), dirt_speck_color=(1, 0, 0))
    gs.weather().debug_view = "unlit"
    scene.world = bpy.data.worlds.new("Blue")
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = (0, 0, 1, 1)
    add_camera(width=14, size=(71, 71))
    picture = render(engine)
    x, y = np.abs(np.meshgrid(*[(np.arange(71) - 35) * 14 / 71] * 2))
    on_plane, distance = np.maximum(x, y) < 4.97, np.minimum(x, y)
    assert (picture[on_plane & (distance < 0.5)] == (255, 0, 0)).all()
    assert (picture[on_plane & (distance > 1.6)] == (0, 255, 0)).all()
    assert (picture[np.maximum(x, y) > 5.1] == (0, 0, 255)).all()
    widths = np.sum(picture[:, 12:26, 0] > 128, axis=0)
    assert np.ptp(widths) > 0, "the edge is ragged"


def test_rough_land_does_not_poke_through_the_dirt(scene):
    terrain = gs.add_terrain(size=10, height=4, scale=4, detail=5, resolution=64)
    gs.add_path(terrain, add_curve(EASTWARD), width=6, wear=1)
    terrain.update(dirt_color=(1, 0, 0), dirt_speck_color=(1, 0, 0))
    gs.weather().debug_view = "unlit"
    add_camera(width=9.9, size=(128, 32))
    assert (render("cycles") == (255, 0, 0)).all()


def test_bad_curves_and_settings_are_refused(scene):
    plane, good, beveled = add_plane(), add_curve(EASTWARD), add_curve(EASTWARD)
    beveled.data.bevel_depth = 0.1
    cases = [
        (add_curve(), {}, "no points"),
        (add_curve([(0, 0, 0)]), {}, "no points"),
        (add_curve(NORTHWARD, radii=(0, 0)), {}, "radius of 0"),
        (add_object("Empty"), {}, "give a curve"),
        (beveled, {}, "beveled"),
        (good, {"width": 0}, "width"),
        (good, {"depth": math.nan}, "depth"),
    ]
    before = census()
    for curve, settings, cause in cases:
        with pytest.raises(gs.GreenswardError, match=cause):
            gs.add_path(plane, curve, **settings)
    assert census() == before and not good.modifiers and not plane.modifiers
