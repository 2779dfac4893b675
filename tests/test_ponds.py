"""Ponds: their level, bed and shore, and how they meet streams, paths, lakes and each other."""

import math

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, add_surface
from sidebar import draw, ops, select  # noqa: F401
from studio import add_camera, add_sun, census, render
from test_streams import sheet, wet_points

import greensward as gs
from greensward.blender.evaluation import ground_height, world_positions
from greensward.blender.survey import survey
from greensward.core.stamps import role_of
from greensward.features.ponds.declaration import FEATURE
from greensward.settings.pond import POND

SIZE, COUNT = 40, 81
HILLS = {"height": 10, "scale": 30, "seed": 2}


def ring(x=0.0, y=0.0, radius=5.0, share=1.0):
    turns = np.linspace(0, math.tau * share, 24, endpoint=False)
    return [(x + radius * math.cos(t), y + radius * math.sin(t), 9) for t in turns]


def add_ring(*arguments):
    return add_curve(ring(*arguments), closed=True)


def add_land(height):
    return add_surface(height, SIZE, COUNT)


def level_of(pond):
    heights = pond.shore()[:, 2]
    assert len(heights) > 15 and np.ptp(heights) < 1e-4
    return heights[0]


def flood(land, level, x=0.0, y=0.0):
    """X and Y of the vertices that water at a level reaches from a place, across whole faces."""
    points = world_positions(land).reshape(COUNT, COUNT, 3)
    is_low, gaps = points[..., 2] < level, np.hypot(points[..., 0] - x, points[..., 1] - y)
    is_wet = (gaps == gaps.min()) & is_low
    for _ in range(COUNT):
        spread = np.lib.stride_tricks.sliding_window_view(np.pad(is_wet, 1), (3, 3))
        is_wet = spread.any(axis=(2, 3)) & is_low
    return points[is_wet][:, :2]


def assert_holds(land, pond, x=0.0, y=0.0, radius=5.0):
    wet = flood(land, level_of(pond), x, y)
    assert len(wet) * (SIZE / (COUNT - 1)) ** 2 == pytest.approx(math.pi * radius**2, rel=0.2)
    assert np.hypot(*(wet - (x, y)).T).max() < radius * 1.25


def test_on_gentle_land_it_stands_just_under_its_rim(scene):
    land = add_land(lambda x, y: x * 0.04)
    pond = gs.add_pond(land, add_ring(), depth=1.2)
    shore, level = pond.shore(), level_of(pond)
    assert level == pytest.approx(shore[:, 0].min() * 0.04 - 0.15, abs=0.01)
    assert ground_height(land, 0, 0) == pytest.approx(level - 1.2, abs=0.01)
    assert [ground_height(land, x, y) for x, y, _ in shore] == pytest.approx(shore[:, 2], abs=2e-3)
    radii = np.hypot(*shore[:, :2].T)
    assert radii.mean() == pytest.approx(5, abs=0.25) and 0.4 < np.ptp(radii) < 2
    turns = np.unwrap(np.arctan2(shore[:, 1], shore[:, 0]))
    assert np.diff(turns).min() > -0.02 and np.ptp(turns) > 6.1
    assert wet_points()[:, 2] == pytest.approx(level, abs=1e-4)
    assert ground_height(land, 12, 0) == pytest.approx(0.48, abs=1e-5)
    pond.height = 1
    assert level_of(pond) == pytest.approx(level + 1, abs=1e-4)
    assert_holds(land, pond)


@pytest.mark.parametrize("slope", [0.25, 0.7])
def test_on_a_hillside_it_is_cut_in_and_banked(scene, slope):
    land = add_land(lambda x, y: x * slope + np.sin(y) * 0.2)
    pond = gs.add_pond(land, add_ring(0, 0, 4))
    assert -4 * slope < level_of(pond) < 0
    assert_holds(land, pond, radius=4)
    heights = world_positions(land)[:, 2].reshape(COUNT, COUNT)
    # The slopes are steeper than the hillside, but end in no step.
    assert np.hypot(*np.gradient(heights, 0.5)).max() < slope * 2 + 0.8


def test_a_turned_and_scaled_mesh_holds_level_water(scene):
    land = add_surface(lambda x, y: y * 0.05, SIZE / 2, COUNT)
    land.scale, land.rotation_euler, land.location.z = (2, 2, 3), (0.2, 0, 1), 7
    pond = gs.add_pond(land, add_ring())
    assert_holds(land, pond)
    assert ground_height(land, 0, 0) == pytest.approx(level_of(pond) - 1.5, abs=0.02)


@pytest.mark.parametrize("is_pond_first", [True, False])
def test_a_stream_runs_in_and_out_at_its_level(scene, is_pond_first):
    land = add_land(lambda x, y: x * -0.2)
    adds = [
        lambda: gs.add_pond(land, add_ring()),
        lambda: gs.add_stream(land, add_curve([(19, 0, 9), (-19, 0, 9)]), width=2, fall_height=1),
    ]
    pond, stream = (add() for add in adds) if is_pond_first else [x() for x in adds[::-1]][::-1]
    course, level = stream.course(), level_of(pond)
    assert np.diff(course[:, 2]).max() < 1e-5 and course[[0, -1], 2] == pytest.approx([3, -4])
    assert course[np.abs(course[:, 0]) < 6, 2] == pytest.approx(level, abs=1e-4)
    water = wet_points()
    middle = water[np.abs(water[:, 1]) < 0.01]
    assert len(middle) >= 76 and middle[np.abs(middle[:, 0]) < 6, 2] == pytest.approx(level)
    assert ground_height(land, 0, 0) == pytest.approx(level - 1.5, abs=0.01)
    # No sheet of the shore is left hanging over the outlet.
    instances = bpy.context.evaluated_depsgraph_get().object_instances
    meshes = [x.object.data for x in instances if x.is_instance and x.parent.original == land]
    assert len(meshes) == 3


def test_a_stream_neither_climbs_into_it_nor_drains_it_in_passing(scene):
    land = add_land(lambda x, y: 3 * np.exp(-(x**2 + y**2) / 90))
    pond = gs.add_pond(land, add_ring(0, 0, 4))
    through = gs.add_stream(land, add_curve([(-19, 0, 9), (19, 0, 9)]), width=2)
    course = through.course()
    assert course[:, 2].max() == pytest.approx(level_of(pond), abs=1e-4)
    assert course[np.abs(course[:, 0]) > 17, 2].max() < 0.2
    through.remove()
    gs.add_stream(land, add_curve([(-19, 8.5, 9), (19, 8.5, 9)]), width=2, depth=1)
    assert_holds(land, pond, radius=4)


def test_ponds_keep_their_own_levels_until_they_meet(scene):
    land = add_land(lambda x, y: x * 0.3)
    low, high = (gs.add_pond(land, add_ring(x, 0, 4)) for x in (-6, 6))
    assert level_of(high) - level_of(low) == pytest.approx(3.6, abs=1e-3)
    assert_holds(land, low, -6, 0, 4)
    assert_holds(land, high, 6, 0, 4)
    for shift in (-3.5, -7, -12):
        high.object.location.x = shift
        assert np.ptp(wet_points()[:, 2]) < 1e-4
        assert np.abs(flood(land, wet_points()[0, 2], -6, 0)).max() < 11.5


def test_an_outline_inside_a_pond_is_an_island(scene):
    land = add_land(lambda x, y: np.hypot(x, y) * 0.1)
    pond, island = (gs.add_pond(land, add_ring(0, 0, radius)) for radius in (10, 3))
    assert level_of(island) == pytest.approx(level_of(pond))
    assert ground_height(land, 0, 0) > level_of(pond) > ground_height(land, 6, 0) + 1


def test_beside_a_lake_it_is_higher_and_in_the_lake_it_is_a_bay(scene):
    land = gs.add_terrain(shape="flat", size=SIZE, resolution=COUNT, water=True, water_level=-2)
    land.convert_to_mesh()
    for vertex in land.object.data.vertices:
        vertex.co.z = vertex.co.x * 0.2
    pond = gs.add_pond(land, add_ring())
    assert_holds(land.object, pond)
    assert np.unique(wet_points()[:, 2].round(3)) == pytest.approx([-2, level_of(pond)], abs=1e-3)
    pond.object.location.x = -9
    assert wet_points()[:, 2] == pytest.approx(-2)
    assert flood(land.object, -2, -19, 0)[:, 0].max() > -5


def test_a_path_wades_through_it_and_breaks_no_rim(scene):
    land = add_land(lambda x, y: x * 0.25)
    pond = gs.add_pond(land, add_ring())
    path = gs.add_path(land, add_curve([(-19, 0, 9), (19, 0, 9)]), width=2, crossing="ford")
    assert ground_height(land, 0, 0) == pytest.approx(level_of(pond) - 0.2, abs=0.01)
    path.update(sink=True, depth=0.6)
    assert_holds(land, pond)


def test_nothing_grows_in_it_and_the_water_mask_and_the_view_see_it(scene):
    land = add_land(lambda x, y: x * 0.2)
    grass, reeds = gs.add_grass(land, density=4, lod=False), gs.add_scatter(land, kind="reeds")
    reeds.update(density=2)
    reeds.add_mask("water", distance=1, softness=0)
    pond = gs.add_pond(land, add_ring(), bank_width=0.3)
    shore = pond.shore()
    for roots, farthest in ((grass.roots(), 30), (reeds.roots(), 2)):
        gaps = np.linalg.norm(roots[:, None, :2] - shore[:, :2], axis=2)
        assert len(roots) > 15 and gaps.min() < 0.6 and gaps.min(axis=1).max() < farthest
        assert np.all(np.hypot(*roots[:, :2].T) > np.hypot(*shore[gaps.argmin(axis=1), :2].T))
    assert (~survey(land, 40).is_dry).sum() == pytest.approx(math.pi * 5.3**2, rel=0.2)
    (landmarks,) = FEATURE.landmarks(land)
    assert landmarks.interest.all() and landmarks.places[:, 2] == pytest.approx(shore[0, 2])


def test_tiles_hold_the_pond_and_its_stream_that_one_land_would(scene):
    outline, ends = ring(2, -20, 7), [(-25, -22, 0), (25, -18, 0)]
    whole = gs.add_terrain(size=80, resolution=161, **HILLS)
    added = (
        gs.add_pond(whole, add_curve(outline, closed=True)),
        gs.add_stream(whole, add_curve(ends)),
    )
    wanted, level = whole.heights()[80:], level_of(added[0])
    bpy.data.batch_remove([x.object for x in (*added, whole)])
    tiles = [gs.add_terrain(size=40, resolution=81, **HILLS) for _ in range(2)]
    for tile, x in zip(tiles, (-20, 20), strict=True):
        tile.object.location = (x, -20, 0)
    pond, line = gs.add_pond(tiles[1], add_curve(outline, closed=True)), add_curve(ends)
    for tile in tiles:
        gs.add_stream(tile, line, width=3)
    west, east = (tile.heights() for tile in tiles)
    assert np.abs(west[:, -1] - east[:, 0]).max() < 0.005
    assert np.abs(np.hstack([west, east[:, 1:]]) - wanted).max() < 0.05
    assert level_of(pond) == pytest.approx(level, abs=1e-3) and pond.shore()[:, 0].min() < -3


@pytest.mark.parametrize("is_terrain", [True, False])
def test_it_is_moved_keyed_copied_and_removed_without_a_trace(scene, is_terrain):
    terrain = {"size": SIZE, "resolution": COUNT}
    land = gs.add_terrain(**terrain).object if is_terrain else add_land(lambda x, y: x * 0.1)
    # The stroke stops short of its start.
    curve = add_curve(ring(share=0.9))
    gs.weather()
    before, names, stages = world_positions(land), census(), land.modifiers.keys()
    pond = gs.add_pond(land, curve)
    for frame, x, depth in ((1, 0, 1), (11, -8, 2)):
        curve.location.x, pond.depth = x, depth
        curve.keyframe_insert("location", frame=frame)
        pond.keyframe("depth", frame)
    scene.frame_set(6)
    assert ground_height(land, -4, 0) == pytest.approx(level_of(pond) - 1.5, abs=0.02)
    curve.animation_data_clear()
    select(curve)
    bpy.ops.object.duplicate(linked=True)
    copy = bpy.context.object
    copy.location.x = 11
    gs.refresh()
    assert gs.find(copy).shore()[:, 0].mean() == pytest.approx(11, abs=0.5)
    assert pond.shore()[:, 0].mean() == pytest.approx(-4, abs=0.5)
    bpy.data.objects.remove(copy)
    pond.remove()
    assert np.array_equal(world_positions(land), before) and sheet("water") is None
    assert census() == names and land.modifiers.keys() == stages and not curve.modifiers
    assert not (land.animation_data and land.animation_data.drivers)


def test_a_refusal_changes_nothing(scene):
    land = add_land(lambda x, y: x * 0)
    for points, message in (
        (ring(60), "does not run over"),
        (ring(radius=60), "does not run over"),
        (ring(share=0.5), "is open"),
        ([(0, 0, 0), (5, 0, 0), (0, 0, 0)], "encloses no area"),
        (ring(radius=0.6), "too coarse.*subdivide"),
    ):
        curve = add_curve(points)
        before = census()
        with pytest.raises(gs.GreenswardError, match=message):
            gs.add_pond(land, curve)
        assert census() == before
        assert not land.modifiers and not curve.modifiers
    small = add_surface(lambda x, y: x * 0, 4, 3)
    assert level_of(gs.add_pond(small, curve, subdivide=True)) == pytest.approx(-0.15)


def test_its_buttons(ops):  # noqa: F811
    land = gs.add_terrain(size=SIZE, resolution=COUNT).object
    select(land)
    ops.draw_pond()
    drawn = gs.find(bpy.context.object)
    assert role_of(drawn.object) == "pond" and len(drawn.shore()) > 50
    drawn.object.scale = (0.11, 0.11, 1)
    bpy.context.view_layer.update()
    assert "too coarse" in draw().text
    ops.refine_under_pond()
    assert "too coarse" not in draw().text
    drawn.remove()
    select(add_ring(10, 10))
    ops.add_pond()
    assert gs.find(bpy.context.object).shore()[:, :2].mean(0) == pytest.approx([10, 10], abs=0.4)


def test_every_setting_changes_the_picture(scene):
    land = add_surface(lambda x, y: x * 0.1, 16, 41)
    pond = gs.add_pond(land, add_ring())
    add_sun()
    add_camera(width=14, pitch=50, size=(64, 48))
    before = render("cycles")
    for name, setting in POND.items():
        pond.update(**{name: "#ff00aa" if setting.kind == "color" else getattr(pond, name) + 0.6})
        before, earlier = render(), before
        assert np.any(before != earlier, axis=2).mean() > 0.005, name
