"""A river is one body of water, however it was drawn and however many tiles it crosses."""

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, add_surface
from studio import census
from test_streams import sheet, wet_points

import greensward as gs
from greensward.blender.evaluation import ground_height

WEST, MIDDLE, EAST = (-25, 0, 0), (0, 3, 0), (25, 0, 0)
HILLS = {"height": 10, "scale": 30, "seed": 2}


def assert_runs_one_way(course):
    assert np.diff(course[:, 2]).max() <= 1e-6


@pytest.mark.parametrize(
    "curves",
    [
        [[[WEST, MIDDLE], [MIDDLE, EAST]]],
        [[[MIDDLE, WEST]], [[MIDDLE, EAST]]],
        [[[EAST, (0.2, 3, 0)]], [[WEST, (-0.2, 3, 0)]]],
    ],
    ids=["splines", "curves", "with a gap"],
)
def test_parts_that_meet_end_to_end_have_the_bed_of_one_line(scene, curves):
    land = gs.add_terrain(size=60, resolution=121, **HILLS)
    whole = gs.add_stream(land, add_curve([WEST, MIDDLE, EAST]), width=2)
    bed, way = land.heights(), np.sign(np.diff(whole.course()[[0, -1], 0]))
    whole.remove()
    parts = [gs.add_stream(land, add_curve(*lines), width=2) for lines in curves]
    assert np.abs(land.heights() - bed).max() < 0.1
    for course in (part.course() for part in parts):
        assert np.all(np.sign(np.diff(course[:, 0])) == way)
        assert np.ptp(course[:, 0]) == pytest.approx(50 / len(parts), abs=1.2)


def test_each_part_keeps_its_own_width(scene):
    land = add_surface(lambda x, y: x * -0.05, size=60, count=121)
    gs.add_stream(land, add_curve([WEST, (0, 0, 0)]), width=2)
    gs.add_stream(land, add_curve([(0, 0, 0), EAST]), width=6)
    water = wet_points()
    widths = [np.ptp(water[np.abs(water[:, 0] - x) < 2, 1]) for x in (-5, 8)]
    assert widths == pytest.approx([2, 6], rel=0.3)


def test_three_parts_that_meet_on_a_rise_all_run_to_the_mouth(scene):
    land = add_surface(lambda x, y: x * -0.05 + 3 * np.exp(-(x**2 + y**2) / 30), size=60, count=121)
    ends = [(-25, 0, 0), (-10, 20, 0), EAST]
    trunk, _, mouth = (gs.add_stream(land, add_curve([(0, 0, 0), x]), width=2) for x in ends)
    course = np.concatenate([trunk.course(), mouth.course()])
    assert np.all(np.diff(course[:, 0]) > 0)
    assert_runs_one_way(course)


def test_two_tributaries_with_one_mouth_stay_two(scene):
    land = add_surface(lambda x, y: x * -0.05 + np.abs(y) * 0.2, size=60, count=121)
    gs.add_stream(land, add_curve([WEST, EAST]), width=2)
    sides = [gs.add_stream(land, add_curve([(0, y, 0), (0, 0, 0)]), width=2) for y in (-20, 15)]
    assert [side.course()[0, 2] for side in sides] == pytest.approx([4, 3], abs=0.4)


@pytest.mark.parametrize("is_cyclic", [True, False])
def test_a_moat_is_whole_level_and_still(scene, is_cyclic):
    land = add_surface(lambda x, y: x * 0.1, size=40, count=121)
    corners = [(-10, -10, 0), (10, -10, 0), (10, 10, 0), (-10, 10, 0)]
    lines = [corners] if is_cyclic else [corners[:3], [*corners[2:], corners[0]]]
    gs.add_stream(land, add_curve(*lines, closed=is_cyclic), width=2, depth=0.5, rocks=0)
    # The lowest land under the water is 1.1 m down, and the banks stand 0.15 m above the water.
    assert wet_points()[:, 2] == pytest.approx(-1.25, abs=0.01)
    for place in ((10, 0), (0, 10), (-10, 0), (0, -10)):
        assert ground_height(land, *place) == pytest.approx(-1.75, abs=0.02)
    assert sheet("water")[1]["gs_current"][:, 2].max() < 1e-6


def test_a_short_wide_stream_ends_at_its_ends_and_its_streaks_run_on(scene):
    land = add_surface(lambda x, y: x * 0, size=40, count=121)
    stream = gs.add_stream(land, add_curve([(-2, 0, 0), (2, 0, 0)]), width=12, speed=2)
    assert len(stream.course()) > 4
    water = wet_points()
    assert np.abs(water[:, 0]).max() < 2.8 and np.ptp(water[:, 1]) == pytest.approx(12, rel=0.2)
    points, values = sheet("water")
    assert values["gs_current"][:, 0] == pytest.approx((points[:, 0] + 2) / 2, abs=0.02)


def test_a_stream_that_leaves_the_land_and_returns_carves_no_shortcut(scene):
    land = add_surface(lambda x, y: x * -0.05, size=40, count=81)
    line = [(-15, 0, 0), (-15, 30, 0), (15, 30, 0), (15, 0, 0)]
    gs.add_stream(land, add_curve(line), width=2, rocks=1)
    assert ground_height(land, 0, 19.7) == pytest.approx(0, abs=1e-4)
    assert ground_height(land, 15, 10) < -1.3 and sheet("bank")[0][:, 1].max() < 21


@pytest.mark.parametrize("is_shared", [True, False], ids=["one curve", "a curve on each"])
def test_tiles_carve_the_river_that_one_land_would(scene, is_shared):
    ends = [(-30, -10, 0), (0, -8, 0), (30, -12, 0)]
    whole = gs.add_terrain(size=80, resolution=161, **HILLS)
    stream = gs.add_stream(whole, add_curve(ends), width=2)
    wanted = whole.heights()[80:]
    whole.seed = 5
    reseeded = whole.heights()[80:]
    whole.remove()
    bpy.data.objects.remove(stream.object)
    tiles = [gs.add_terrain(size=40, resolution=81, **HILLS) for _ in range(2)]
    curves = [add_curve(ends)] * 2 if is_shared else [add_curve(ends[:2]), add_curve(ends[1:])]
    for tile, x in zip(tiles, (-20, 20), strict=True):
        tile.object.location = (x, -20, 0)
    before = census()
    streams = [gs.add_stream(*pair, width=2) for pair in zip(tiles, curves, strict=True)]
    for heights in (wanted, reseeded):
        west, east = (tile.heights() for tile in tiles)
        assert np.abs(west[:, -1] - east[:, 0]).max() < 0.005
        assert np.abs(np.hstack([west, east[:, 1:]]) - heights).max() < 0.05
        for tile in tiles:
            tile.seed = 5
    for stream in set(streams):
        stream.remove()
    assert census() == before
