"""Landforms, measured on the evaluated land against the land without them."""

import math

import bpy
import numpy as np
import pytest
from mathutils import Matrix

import greensward as gs
from greensward.blender.evaluation import world_positions
from greensward.features.landforms.buildings import add_pad_under
from greensward.formats.images import write_image

SIZE, CELLS = 64, 128
X, Y = np.meshgrid(np.linspace(-32, 32, CELLS + 1), np.linspace(32, -32, CELLS + 1))


def line(*points, closed=False):
    data = bpy.data.curves.new("Line", "CURVE")
    data.dimensions = "3D"
    spline = data.splines.new("POLY")
    spline.points.add(len(points) - 1)
    spline.use_cyclic_u = closed
    for point, place in zip(spline.points, points, strict=True):
        point.co = (*(*place, 0)[:3], 1)
    obj = bpy.data.objects.new("Line", data)
    bpy.context.scene.collection.objects.link(obj)
    return obj


def circle(x, y, radius, share=1.0):
    turns = np.linspace(0, math.tau * share, 32, endpoint=False)
    points = np.column_stack([x + np.cos(turns) * radius, y + np.sin(turns) * radius])
    return line(*points.tolist(), closed=share == 1)


def square(x, y, half):
    corners = [
        (x - half, y - half),
        (x + half, y - half),
        (x + half, y + half),
        (x - half, y + half),
    ]
    return line(*corners, closed=True)


def new_land(**settings):
    return gs.add_terrain(**{"size": SIZE, "resolution": CELLS + 1, "height": 4} | settings)


def at(heights, x, y):
    return heights[round(64 - y * 2), round(64 + x * 2)]


@pytest.fixture
def land(scene):
    return new_land()


@pytest.mark.parametrize(("kind", "sign"), [("hill", 1), ("hollow", -1)])
def test_an_outline_moves_the_land_by_its_height_and_no_farther_than_its_foot(land, kind, sign):
    before = land.heights()
    form = gs.add_landform(land, circle(5, -4, 10), kind=kind, height=6, falloff=3)
    rise, apart = (land.heights() - before) * sign, np.hypot(X - 5, Y + 4)
    assert rise.max() == pytest.approx(6, rel=0.01) and rise.min() > -1e-5
    assert apart.flat[rise.argmax()] < 1.5 and not rise[apart > 13.5].any()
    # The foot melts in, and the flanks have spurs unless they are asked to be smooth.
    assert rise[apart > 12].max() < 0.1
    on_a_ring = np.abs(apart - 6) < 0.1
    assert np.ptp(rise[on_a_ring]) > 0.8
    form.roughness = 0
    assert np.ptp((land.heights() - before)[on_a_ring]) < 0.2
    form.remove()
    assert np.array_equal(land.heights(), before)
    assert [x.name for x in land.object.modifiers] == ["Terrain", "Water Level"]


def test_lines_make_ridges_valleys_and_cliffs(land):
    before = land.heights()
    form = gs.add_landform(
        land, line((-25, 0), (25, 0)), kind="ridge", height=5, width=12, falloff=2, roughness=0
    )
    ridge = land.heights() - before
    assert at(ridge, 0, 0) == pytest.approx(5, rel=0.03) and not ridge[np.abs(Y) > 8.5].any()
    form.kind = "valley"
    assert np.allclose(land.heights() - before, -ridge, atol=1e-4)
    form.update(kind="cliff", width=20, falloff=1)
    cliff = land.heights() - before
    assert at(cliff, 0, 1) == pytest.approx(5, rel=0.02) and at(cliff, 0, -1) < 5 * 0.15
    assert not cliff[(Y < -3) & (np.abs(X) < 25)].any() and not cliff[Y > 24].any()
    form.flip = True
    assert np.allclose((land.heights() - before)[::-1], cliff, atol=0.05)


def test_a_ridge_with_no_height_passes_through_its_points(land):
    points = [(-20, 0, 6), (0, 4, 11), (20, 0, 7)]
    gs.add_landform(land, line(*points), kind="ridge")
    heights = land.heights()
    for (x, y, z), (u, v, w) in zip(points, points[1:], strict=False):
        assert at(heights, (x + u) / 2, (y + v) / 2) == pytest.approx((z + w) / 2, abs=0.15)


def test_overlapping_forms_merge_and_one_that_lies_on_another_adds(land):
    before, smooth = land.heights(), {"roughness": 0, "height": 5}
    for ends in (((-28, -20), (28, -20)), ((0, -31), (0, -8))):
        gs.add_landform(land, line(*ends), kind="ridge", width=8, **smooth)
    gs.add_landform(land, circle(0, 16, 14), **smooth)
    gs.add_landform(land, circle(0, 16, 3), **smooth | {"height": 2})
    rise = land.heights() - before
    assert 5 < at(rise, 0, -20) < 6 and at(rise, 0, 16) == pytest.approx(7, abs=0.1)


def test_every_setting_changes_the_land(scene):
    land = new_land(resolution=49)
    form = gs.add_landform(land, circle(0, 0, 14), kind="ridge", height=5)
    form.object.location.z = 3
    changes = [
        *({"height": 7}, {"width": 9}, {"falloff": 8}, {"sharpness": 0.1}, {"roughness": 1}),
        *({"seed": 2}, {"through_points": True}, {"kind": "pad", "height": 0, "falloff": 1}),
        *({"cut_angle": 10}, {"fill_angle": 10}, {"falloff": 5}, {"through_points": True}),
    ]
    for change in changes:
        before = land.heights()
        form.update(**change)
        assert np.abs(land.heights() - before).max() > 0.05, change


def test_a_pad_is_level_at_the_mean_with_slopes_of_its_angles(scene):
    land = new_land(height=10, scale=60)
    before = land.heights()
    inside = (np.abs(X) < 8.2) & (np.abs(Y) < 8.2)
    pad = gs.add_landform(land, square(0, 0, 8.2), kind="pad", falloff=0.5)
    assert np.allclose(land.heights()[inside], before[inside].mean(), atol=1e-3)
    for height, angle in ((9, -30), (-9, 45)):
        pad.height = height
        heights = land.heights()
        assert np.allclose(heights[inside], before[inside].mean() + height, atol=1e-3)
        slope = (at(heights, 12, 0) - at(heights, 10, 0)) / 2
        assert math.degrees(math.atan(slope)) == pytest.approx(angle, abs=0.5)
        assert np.array_equal(heights[0], before[0])
    gs.add_landform(land, square(14, 0, 3), kind="pad", height=3)
    assert np.ptp(land.heights()[inside]) < 1e-3


def test_erosion_carves_a_hill_follows_it_and_leaves_pads_level(land):
    land.erode()
    eroded, far = land.heights(), X > 14
    hill = gs.add_landform(land, circle(-18, 0, 9), height=7, roughness=0)
    carved = land.heights()
    ring = np.abs(np.hypot(X + 18, Y) - 5) < 0.1
    assert np.ptp((carved - eroded)[ring]) > 0.8 and np.array_equal(carved[far], eroded[far])
    hill.object.location.x = 36
    gs.refresh()
    assert np.array_equal(land.heights()[X < -14], eroded[X < -14])
    hill.remove()
    assert np.array_equal(land.heights(), eroded)
    gs.add_landform(land, square(0, 0, 6), kind="pad")
    land.seed = 2
    assert np.ptp(land.heights()[(np.abs(X) < 6) & (np.abs(Y) < 6)]) < 1e-3


def test_a_landform_can_be_keyed_copied_hidden_and_applied(land, scene):
    before = land.heights()
    hill = gs.add_landform(land, circle(0, 0, 8), height=4)
    curve, first = hill.object, land.heights()
    curve.hide_viewport = curve.hide_render = True
    assert np.array_equal(land.heights(), first)
    curve.hide_viewport = False
    copy = curve.copy()
    for collection in curve.users_collection:
        collection.objects.link(copy)
    copy.location, copy.scale = (20, 0, 0), (0.8, 1.3, 1)
    gs.refresh()
    both = land.heights()
    assert at(both - before, 20, 0) == pytest.approx(4, rel=0.03)
    copy.data = copy.data.copy()
    with bpy.context.temp_override(selected_editable_objects=[copy]):
        bpy.ops.object.transform_apply()
    gs.refresh()
    assert copy.matrix_world.is_identity and np.allclose(land.heights(), both, atol=0.01)
    for frame, height in ((1, 0), (11, 8)):
        hill.height = height
        hill.keyframe("height", frame)
    for frame, height in ((11, 8), (1, 0), (6, 4)):
        scene.frame_set(frame)
        assert at(land.heights() - before, 0, 0) == pytest.approx(height, abs=0.1)


def test_a_cliff_is_rock_on_a_terrain_without_layers_and_leaves_other_layers_alone(land):
    land.color = "#336699"
    gs.add_landform(land, circle(-20, 20, 6), height=1)
    assert not land.layers
    gs.add_landform(land, line((-25, 0), (25, 0)), kind="cliff", height=8, falloff=1, roughness=0)
    turf, _ = land.layers
    assert turf.color == pytest.approx(land.color)
    rock = gs.layer_weights(land)["Rock"]
    y = world_positions(land.object)[:, 1]
    assert (rock > 0.9).sum() > 80 and np.abs(y[rock > 0.9]).max() < 3

    turf.remove()
    gs.add_landform(land, line((-25, -20), (25, -20)), kind="cliff")
    assert [layer.name for layer in land.layers] == ["Rock"]


def test_landforms_move_and_turn_with_their_level(land, scene):
    forms = [
        gs.add_landform(land, circle(-10, 5, 9), height=6),
        gs.add_landform(land, line((0, -20), (10, -10), (25, -12)), kind="cliff"),
        gs.add_landform(land, square(12, 15, 5.2), kind="pad", height=1),
    ]
    before, root = land.heights(), bpy.data.objects.new("Level", None)
    scene.collection.objects.link(root)
    for handle in (land, *forms):
        handle.object.parent = root
    gs.refresh()
    root.matrix_world = Matrix.Translation((70, -30, 5)) @ Matrix.Rotation(0.7, 4, "Z")
    gs.refresh()
    assert np.abs(land.heights() - 5 - before).max() < 0.02


def test_one_stroke_shapes_all_tiles_with_no_seam(scene):
    west, east = new_land(resolution=65), new_land(resolution=65)
    east.object.location.x = SIZE
    gs.refresh()
    before = east.heights()
    gs.add_landform(west, circle(29, 14, 10), height=6)
    gs.add_landform(west, square(30, -16, 7.5), kind="pad")
    assert np.allclose(west.heights()[:, -1], east.heights()[:, 0], atol=1e-3)
    assert (east.heights() - before)[18, 0] > 3
    level = [*west.heights()[42:55, -8:].flat, *east.heights()[42:55, :5].flat]
    assert np.ptp(level) < 1e-3


def test_a_mesh_of_the_users_is_shaped_if_it_is_fine_enough(scene):
    bpy.ops.mesh.primitive_plane_add(size=10, location=(50, 0, 2), rotation=(0, 0, 0.5))
    plane = bpy.context.object
    plane.scale = (4, 4, 3)
    with pytest.raises(gs.GreenswardError, match="too coarse for a hill"):
        gs.add_landform(plane, circle(50, 0, 8), height=5)
    assert not plane.modifiers and len(plane.data.polygons) == 1
    gs.add_landform(plane, circle(50, 0, 8), height=5, subdivide=True)
    assert world_positions(plane)[:, 2].max() == pytest.approx(7, abs=0.1)
    grass = gs.add_grass(plane, density=2)
    assert grass.roots()[:, 2].max() > 6.5


def test_bad_curves_are_refused_and_a_stroke_that_nearly_closes_is_closed(land):
    before = land.heights()
    for curve, kind, message in (
        (circle(200, 0, 9), "hill", "does not run over"),
        (circle(0, 0, 9, share=0.5), "pad", "is open, and a pad needs an outline"),
        (line((0, 0), (9, 0), (0.1, 0)), "hill", "encloses no area"),
    ):
        with pytest.raises(gs.GreenswardError, match=message):
            gs.add_landform(land, curve, kind=kind)
        assert not curve.modifiers
    assert np.array_equal(land.heights(), before)
    gs.add_landform(land, circle(0, 0, 9, share=0.9), height=3)
    assert (land.heights() - before).max() == pytest.approx(3, rel=0.02)


def test_a_pad_under_a_building_meets_its_foot_and_moves_with_it(land):
    bpy.ops.mesh.primitive_cube_add(size=6, location=(10, 5, 4.5), rotation=(0, 0, 0.4))
    house = bpy.context.object
    add_pad_under(land.object, [house])
    assert np.allclose(land.heights()[np.hypot(X - 10, Y - 5) < 3.8], 1.5, atol=1e-3)
    house.location = (-12, 0, 2)
    assert np.allclose(land.heights()[np.hypot(X + 12, Y) < 3.8], -1, atol=1e-3)


def test_a_heightmap_is_swapped_and_reloaded_under_all_that_is_on_it(scene, tmp_path):
    ramp, path = np.tile(np.linspace(0, 1, 33), (33, 1)), tmp_path / "land.png"
    write_image(path, (ramp * 65535).astype(np.uint16), np.uint16)
    land = new_land(resolution=33)
    hill, grass = gs.add_landform(land, circle(0, 0, 9), height=5), gs.add_grass(land, density=1)
    for samples in (ramp, ramp.T):
        write_image(path, (samples * 65535).astype(np.uint16), np.uint16)
        land.update(heightmap=path)
        rise = land.heights() - samples * 4
        assert np.abs(rise[:, :8]).max() < 1e-3 and rise.max() == pytest.approx(5, rel=0.03)
        assert (land.size, hill.height) == (SIZE, 5) and grass.roots()[:, 2].max() > 4
    heights = land.heights()
    with pytest.raises(gs.GreenswardError):
        land.update(heightmap=tmp_path / "missing.png", size=10)
    assert np.array_equal(land.heights(), heights) and land.size == SIZE
    assert [image.name for image in bpy.data.images if "land" in image.name] == ["land.png"]
