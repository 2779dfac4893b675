"""Streams: their course, bed, water and banks."""

import math

import bpy
import numpy as np
import pytest
from fieldwork import add_curve
from sidebar import draw, ops, select  # noqa: F401
from studio import add_camera, add_plane, add_sun, census, render

import greensward as gs
from greensward.blender.evaluation import attribute_array, ground_height, world_positions
from greensward.core.stamps import role_of
from greensward.settings.stream import STREAM

EASTWARD = [(-9, 0, 5), (9, 0, 5)]


def add_land(height, size=20, cuts=80):
    """A mesh of the user's, with a height that is a function of X and Y."""
    land = add_plane(size, cuts)
    points = attribute_array(land.data, "position")
    points[:, 2] = height(points[:, 0], points[:, 1])
    land.data.vertices.foreach_set("co", points.ravel())
    land.data.update()
    return land


def slope(x, _y):
    return x * -0.1


def sheet(role):
    """World positions and attributes of the vertices of the ground's part with this material."""
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        mesh = instance.object.data
        if instance.is_instance and role in [role_of(x) for x in mesh.materials]:
            matrix = np.array(instance.matrix_world)
            ours = [x.name for x in mesh.attributes if x.name.startswith("gs_")]
            values = {name: attribute_array(mesh, name) for name in ours}
            return attribute_array(mesh, "position") @ matrix[:3, :3].T + matrix[:3, 3], values
    return None


def wet_points():
    points, values = sheet("water")
    return points[values["gs_depth"] > 0]


@pytest.mark.parametrize("way", [1, -1])
def test_it_runs_down_from_the_higher_end_and_cuts_through_a_rise(scene, way):
    land = add_land(lambda x, y: x * -0.1 + 1.5 * np.exp(-(x**2) / 4))
    course = gs.add_stream(land, add_curve(EASTWARD[::way]), width=2, depth=0.4).course()
    assert course[0, 0] == pytest.approx(-9, abs=0.01) and course[-1, 0] == pytest.approx(
        9, abs=0.01
    )
    assert np.diff(course[:, 2]).max() <= 0 and np.abs(course[:, 1]).max() < 0.01
    # The lowest land before the rise is 0.42 m high, at X = -4.
    level = np.interp(0, course[:, 0], course[:, 2])
    assert 0.2 < level < 0.42
    assert ground_height(land, 0, 0) == pytest.approx(level - 0.4, abs=0.03)
    assert ground_height(land, 0, 9) == pytest.approx(1.5, abs=1e-4)
    assert course[-1, 2] == pytest.approx(-0.9, abs=0.2)


def test_the_water_is_level_across_a_hillside_and_stays_between_its_banks(scene):
    land = add_land(lambda x, y: x * -0.05 + y * 0.4)
    gs.add_stream(land, add_curve(EASTWARD), width=3)
    water = wet_points()
    across = water[np.abs(water[:, 0] - 2) < 0.01]
    assert np.ptp(across[:, 2]) < 0.005 and np.ptp(across[:, 1]) == pytest.approx(3, abs=0.7)
    for side in (-2, 2):
        assert ground_height(land, 2, side) > across[0, 2]


def test_width_follows_the_radius_on_a_turned_and_scaled_mesh(scene):
    land = add_land(lambda x, y: x * 0, size=10)
    land.scale, land.rotation_euler.z, land.location.z = (2, 2, 3), math.pi / 2, 7
    curve = add_curve(EASTWARD)
    curve.data.splines[0].points[1].radius = 3
    gs.add_stream(land, curve, width=1.5, depth=0.5)
    water = wet_points()
    for x in (-7, 0, 7):
        wanted = 1.5 * np.interp(x, (-9, 9), (1, 3))
        found = np.ptp(water[np.abs(water[:, 0] - x) < 0.01, 1]) + 0.25
        assert found == pytest.approx(wanted, rel=0.25)
    assert np.all((water[:, 2] < 7) & (water[:, 2] > 6.7))
    assert ground_height(land, 0, 0) == pytest.approx(water[0, 2] - 0.5, abs=0.01)


def test_falls_have_their_height_and_foam_between_level_pools(scene):
    land = add_land(lambda x, y: x * -0.2)
    course = gs.add_stream(land, add_curve(EASTWARD), width=1.5, fall_height=1, rocks=0).course()
    is_level = np.diff(course[:, 2]) == 0
    assert is_level.mean() > 0.6 and np.diff(np.unique(course[1:, 2][is_level])) == pytest.approx(1)
    points, values = sheet("water")
    steep = np.interp(points[:, 0], course[:, 0], -np.gradient(course[:, 2], course[:, 0]))
    middle = np.abs(points[:, 1]) < 0.1
    assert values["gs_foam"][middle & (steep > 0.8)].min() > 0.9
    assert values["gs_foam"][middle & (steep == 0)].max() == 0
    seconds = np.interp(
        course[:, 0],
        *np.array([points[middle, 0], values["gs_current"][middle, 0]])[
            :, points[middle, 0].argsort()
        ],
    )
    assert np.all(np.diff(seconds) > 0)


def test_streams_join_each_other_and_the_lake_in_one_sheet(scene):
    land = gs.add_terrain(shape="flat", size=20, resolution=81, water=True, water_level=-0.5)
    land.convert_to_mesh()
    points = attribute_array(land.object.data, "position")
    points[:, 2] = points[:, 0] * -0.1 + np.abs(points[:, 1]) * 0.1 * (points[:, 0] < 4)
    land.object.data.vertices.foreach_set("co", points.ravel())
    main = gs.add_stream(land, add_curve(EASTWARD), width=2)
    branch = gs.add_stream(land, add_curve([(-2, 0, 5), (-6, 8, 5)]), width=1.5)
    trunk, side = main.course(), branch.course()
    assert trunk[-1, 2] == pytest.approx(-0.5) and side[0, 1] == pytest.approx(8, abs=0.01)
    assert side[-1, 2] == pytest.approx(np.interp(-2, trunk[:, 0], trunk[:, 2]), abs=0.06)
    water = wet_points()
    for x, y, z in np.concatenate([trunk, side]):
        nearest = water[np.linalg.norm(water[:, :2] - (x, y), axis=1).argmin()]
        assert np.allclose(nearest, (x, y, z), atol=(0.13, 0.13, 0.08))
    assert len(np.unique(water[:, :2].round(3), axis=0)) == len(water)


def test_a_path_fords_it(scene):
    land = add_land(slope)
    stream = gs.add_stream(land, add_curve(EASTWARD), width=3, depth=0.8)
    gs.add_path(land, add_curve([(0, -9, 5), (0, 9, 5)]), width=2, crossing="ford")
    course = stream.course()
    depths = [np.interp(x, course[:, 0], course[:, 2]) - ground_height(land, x, 0) for x in (0, 5)]
    assert depths == pytest.approx([0.2, 0.8], abs=0.05)


def test_it_clears_plants_and_reeds_can_follow_its_banks(scene):
    land = add_land(slope)
    grass, reeds = (
        gs.add_grass(land, density=20, lod=False),
        gs.add_scatter(land, kind="reeds", density=3),
    )
    reeds.add_mask("water", distance=1, softness=0)
    before = grass.roots()
    gs.add_stream(land, add_curve([(-11, 0, 5), (11, 0, 5)]), width=2, bank_width=0.5)
    aside = np.abs(grass.roots()[:, 1])
    assert 1.1 < aside.min() < 1.5 and np.sum(aside > 3) > np.sum(np.abs(before[:, 1]) > 3) * 0.97
    aside = np.abs(reeds.roots()[:, 1])
    assert len(aside) > 40 and aside.min() > 1.1 and aside.max() < 3


@pytest.mark.parametrize("is_terrain", [True, False])
def test_it_is_live_and_leaves_no_trace(scene, is_terrain):
    land = gs.add_terrain(size=20, resolution=60).object if is_terrain else add_land(slope)
    curve = add_curve(EASTWARD)
    gs.weather()
    before, names, stages = world_positions(land), census(), land.modifiers.keys()
    stream = gs.add_stream(land, curve)
    curve.location.y = 4
    assert stream.course()[:, 1] == pytest.approx(4, abs=0.01)
    assert np.abs(wet_points()[:, 1] - 4).max() < 2.2
    stream.remove()
    assert np.array_equal(world_positions(land), before) and sheet("water") is None
    assert census() == names and land.modifiers.keys() == stages and not curve.modifiers
    assert not (land.animation_data and land.animation_data.drivers)


@pytest.mark.parametrize(
    ("points", "cuts", "message"),
    [
        ([(50, 0, 0), (60, 0, 0)], 40, "does not run over"),
        ([(0, 0, 0)], 40, "no points to follow"),
        (EASTWARD, 2, "too coarse.*subdivide"),
    ],
)
def test_a_refusal_changes_nothing(scene, points, cuts, message):
    land, curve = add_land(slope, cuts=cuts), add_curve(points)
    before = census()
    with pytest.raises(gs.GreenswardError, match=message):
        gs.add_stream(land, curve)
    assert census() == before and not land.modifiers and not curve.modifiers


def test_a_coarse_ground_is_subdivided_on_request(ops):  # noqa: F811
    land = add_land(slope, cuts=2)
    stream = gs.add_stream(land, add_curve(EASTWARD), width=3, subdivide=True)
    assert ground_height(land, 0, 0) < -0.5 and ground_height(land, 5, 9) == pytest.approx(-0.5)
    select(stream.object)
    assert "too coarse" not in draw().text
    stream.width = 0.5
    assert "too coarse" in draw().text
    ops.refine_ground()
    assert "too coarse" not in draw().text


def test_found_streams_follow_the_valley(scene):
    land = add_land(
        lambda x, y: x * -0.05 + np.abs(y - 10 * np.sin(x / 12)) * 0.3, size=80, cuts=100
    )
    streams = gs.find_streams(land, 1, width=2)
    (course,) = (stream.course() for stream in streams)
    assert np.abs(course[:, 1] - 10 * np.sin(course[:, 0] / 12))[course[:, 0] > -15].mean() < 1.2
    assert course[-1, 0] > 38 and np.ptp(course[:, 0]) > 60
    with pytest.raises(gs.GreenswardError, match="no dry valley"):
        gs.find_streams(add_plane(10, 20))


@pytest.fixture(scope="module")
def seen(fresh_scene):
    """A stream from above, 8 pixels to the meter."""
    fresh_scene()
    land = add_land(lambda x, y: x * -0.02)
    gs.ground(land).apply_material()
    stream = gs.add_stream(land, add_curve(EASTWARD), width=3)
    gs.weather().update(cloud_cover=0, wind_strength=0)
    add_sun()
    add_camera(width=12, size=(96, 48))
    bpy.context.scene.render.engine = "CYCLES"
    return stream


def test_streaks_travel_downstream_with_no_work_on_a_frame_change(seen):
    seen.update(rocks=0)
    updates = []
    first = render(frame=1)[18:30]
    handlers = bpy.app.handlers.frame_change_post
    handlers.append(
        lambda _, graph: updates.extend(u for u in graph.updates if u.is_updated_geometry)
    )
    bpy.context.scene.frame_set(25)
    handlers.pop()
    later = render()[18:30]
    gaps = {n: np.abs(np.roll(first, n, 1) - later)[:, 16:-16].mean() for n in range(-15, 16)}
    # A second at 1 m/s, and a fifth more on this slope.
    assert min(gaps, key=gaps.get) in (9, 10) and not updates
    seen.update(rocks=0.3)


@pytest.mark.parametrize("name", STREAM)
def test_every_setting_changes_the_picture(seen, name):
    before, value = render(frame=30), getattr(seen, name)
    changed = (
        "#ff00aa" if STREAM[name].kind == "color" else 0.2 if name == "fall_height" else value * 2
    )
    seen.update(**{name: changed})
    after = render()
    seen.update(**{name: value})
    assert np.any(before != after, axis=2).mean() > 0.005
