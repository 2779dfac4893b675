"""Roads are level across and keep their grade, as measured on the evaluated ground."""

import math

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, add_surface, vertices
from mathutils.bvhtree import BVHTree
from sidebar import ops, select  # noqa: F401
from studio import add_plane, census

import greensward as gs
from greensward.blender.lines import lines_of
from greensward.features.paths.roads import complaints

pytestmark = pytest.mark.usefixtures("scene")
ACROSS = [(-26, -3, 0), (26, 5, 0)]
HAIRPIN = [(-24, -14, 0), (8, -5, 0), (13, 0, 0), (8, 5, 0), (-24, 14, 0)]


def rolling(x, y):
    return y * 0.3 + np.sin(x / 6) * 2.5


def add_hillside(height=rolling):
    return add_surface(height, size=60, count=121)


class Land:
    """The height of some grounds at places that are given as complex numbers."""

    def __init__(self, *grounds):
        depsgraph, self.trees = bpy.context.evaluated_depsgraph_get(), []
        for ground in (getattr(x, "object", x) for x in grounds):
            mesh = ground.evaluated_get(depsgraph).data.copy()
            mesh.transform(ground.matrix_world)
            faces = [face.vertices for face in mesh.loop_triangles]
            self.trees.append(BVHTree.FromPolygons([x.co for x in mesh.vertices], faces))
            bpy.data.meshes.remove(mesh)

    def __call__(self, places):
        def height(place):
            # The nudge keeps a ray from slipping between two faces.
            start = (place.real + 3e-4, place.imag + 1e-4, 500)
            hits = (tree.ray_cast(start, (0, 0, -1))[0] for tree in self.trees)
            return next((hit.z for hit in hits if hit), math.nan)

        return np.array([height(x) for x in places.ravel()]).reshape(places.shape)


def sections(curve, width, step=1.0):
    """Five places across a curve, every `step` meters along it."""
    (line,) = lines_of(curve)
    points = line.points[:, 0] + line.points[:, 1] * 1j
    along = np.append(0, abs(np.diff(points)).cumsum())
    stops = np.arange(0, along[-1], step)
    behind, middle, ahead = (np.interp(stops + x, along, points) for x in (-0.1, 0, 0.1))
    across = (ahead - behind) / abs(ahead - behind) * 1j
    halves = np.interp(stops, along, line.radii) * width / 2
    return middle[:, None] + (across * halves)[:, None] * np.linspace(-1, 1, 5)


def assert_is_road(land, road):
    """Returns the steepest grade of the road's middle."""
    places = sections(road.object, road.width)
    heights = land(places)
    assert np.isfinite(heights).mean() > 0.5
    assert np.nanmax(np.ptp(heights, axis=1) / abs(places[:, 0] - places[:, -1])) < 0.01
    # On the inside of a corner, the sections cross each other.
    grades = abs(np.diff(heights, axis=0)) / abs(np.diff(places, axis=0)).clip(0.5) * 100
    assert np.nanmax(grades[:, 2]) <= road.grade and np.nanmax(grades) <= road.grade * 1.1
    return np.nanmax(grades[:, 2])


def steepest_face(land, half_side=29, step=0.5):
    stops = np.arange(-half_side, half_side, step)
    heights = land(stops + stops[:, None] * 1j)
    return math.degrees(math.atan(max(abs(np.diff(heights, axis=n)).max() for n in (0, 1)) / step))


@pytest.mark.parametrize(
    "shape",
    [
        lambda: add_curve(ACROSS),
        lambda: add_curve(HAIRPIN, kind="BEZIER"),
        lambda: add_curve([(-24, -12, 0), (12, 0, 0), (-24, 12, 0)]),
        lambda: add_curve([(-15, -15, 0), (15, -15, 0), (15, 15, 0), (-15, 15, 0)], closed=True),
        lambda: add_curve(
            [(-20, 0, 0), (0, -14, 0), (20, 0, 0), (0, 14, 0)], kind="BEZIER", closed=True
        ),
        lambda: add_curve(
            [(-20, -20, 0), (16, 10, 0), (0, 22, 0), (-16, 10, 0), (20, -20, 0)], kind="BEZIER"
        ),
        lambda: add_curve([(-45, -8, 0), (45, 12, 0)]),
        lambda: add_curve(ACROSS, radii=(0.6, 2)),
    ],
    ids=[
        "straight",
        "hairpin",
        "corner",
        "square",
        "ring",
        "crosses itself",
        "overhangs",
        "widens",
    ],
)
def test_a_road_is_level_across_and_keeps_its_grade(shape):
    ground = add_hillside()
    road = gs.add_path(ground, shape(), width=4, grade=10)
    land = Land(ground)
    assert assert_is_road(land, road) > 6, "it climbs with the land as far as it may"
    assert steepest_face(land) < 62, "no wall stands where the slopes of two parts meet"


@pytest.mark.parametrize(
    "other",
    [
        [(2, -26, 0), (-3, 26, 0)],
        [(0, 1, 0), (4, 26, 0)],
        [(-26, -12, 0), (0, 1, 0)],
        [(26, 5, 0), (24, 26, 0)],
    ],
    ids=["crossing", "tee", "fork", "end to end"],
)
def test_roads_that_meet_agree_on_a_height(other):
    ground = add_hillside()
    first = gs.add_path(ground, add_curve(ACROSS), width=5, grade=8)
    second = gs.add_path(ground, add_curve(other), width=2.5, grade=15)
    land = Land(ground)
    assert assert_is_road(land, first) > 5 and assert_is_road(land, second) > 3


def test_a_gentle_road_lies_on_the_land_with_slopes_at_their_angles():
    ground = add_hillside(lambda x, y: x * 0.05 + y * 0.35)
    before = vertices(ground)
    road = gs.add_path(ground, add_curve([(-25, 0, 0), (25, 0, 0)]), width=8, grade=10)
    along, out = np.linspace(-25, 25, 11), np.arange(0, 25, 0.5)
    assert Land(ground)(along + 0j) == pytest.approx(along * 0.05, abs=2e-3)
    for cut, fill in ((35, 30), (50, 42)):
        road.update(cut_angle=cut, fill_angle=fill)
        up, down = (np.diff(Land(ground)(out * side)) / 0.5 for side in (1j, -1j))
        assert np.degrees(np.arctan([up.max(), -down.min()])) == pytest.approx([cut, fill], abs=6)
    is_far = abs(before[:, 1]) > 20
    assert np.array_equal(vertices(ground)[is_far], before[is_far])
    road.grade = 0
    assert np.array_equal(vertices(ground), before)
    assert [modifier.name for modifier in ground.modifiers] == ["Worn Ground"]


def test_a_road_sinks_as_a_whole_and_no_path_dents_it():
    terrain = gs.add_terrain(shape="flat", size=30, resolution=101)
    road = gs.add_path(terrain, add_curve([(-12, 0, 0), (12, 0, 0)]), width=4, grade=10, depth=0.1)
    gs.add_path(terrain, add_curve([(0, -12, 0), (0, 12, 0)]), depth=0.3)
    land = Land(terrain)
    assert land(sections(road.object, 4)) == pytest.approx(-0.1, abs=1e-4)
    assert land(np.array([9j])) == pytest.approx(-0.3, abs=1e-3)


def test_a_road_on_a_moved_mesh_is_level_in_the_world_and_its_grade_can_be_keyed(scene):
    ground = add_hillside()
    ground.location, ground.rotation_euler, ground.scale = (3, 1, 90), (0.1, 0, 0.4), (1.1, 1, 1.5)
    road = gs.add_path(ground, add_curve(ACROSS), width=4)
    road.keyframe("grade", 1)
    for frame, road.grade in ((2, 4), (3, 20)):
        road.keyframe("grade", frame)
    scene.frame_set(1)
    assert np.ptp(Land(ground)(sections(road.object, 4)), axis=1).max() > 1
    for frame, grade in ((2, 4), (3, 20)):
        scene.frame_set(frame)
        assert grade * 0.8 < assert_is_road(Land(ground), road) <= grade


@pytest.mark.parametrize("pad_is_first", [True, False])
def test_a_road_arrives_at_the_level_of_a_pad(pad_is_first):
    ground = add_hillside()
    yard = add_curve([(12, -4, 0), (26, -4, 0), (26, 10, 0), (12, 10, 0)], closed=True)
    line = add_curve([(-26, -10, 0), (18, 3, 0)])
    if pad_is_first:
        gs.add_landform(ground, yard, kind="pad", height=1.5)
    road = gs.add_path(ground, line, width=4, grade=10)
    if not pad_is_first:
        gs.add_landform(ground, yard, kind="pad", height=1.5)
    land, inside = Land(ground), np.arange(12.6, 25.5) + np.arange(-3.4, 9.5)[:, None] * 1j
    assert_is_road(land, road)
    road.remove()
    assert land(inside) == pytest.approx(Land(ground)(np.array([20 + 3j]))[0], abs=1e-4)


def test_a_road_that_cannot_join_two_pads_keeps_its_grade_and_says_so():
    ground = add_hillside(lambda x, y: x * 0.2)
    for x in (-20, 20):
        yard = [(x - 4, -4, 0), (x + 4, -4, 0), (x + 4, 4, 0), (x - 4, 4, 0)]
        gs.add_landform(ground, add_curve(yard, closed=True), kind="pad")
    road = gs.add_path(ground, add_curve([(-20, 0, 0), (20, 0, 0)]), width=4, grade=30)
    assert_is_road(Land(ground), road)
    assert not complaints(ground)
    road.grade = 10
    assert np.diff(Land(ground)(np.arange(-15, 16) + 0j)).max() <= 0.1
    assert complaints(ground) == ["A road is too short to join its pads: raise its grade"]


def test_a_road_runs_on_over_the_next_tile():
    west, east = (gs.add_terrain(size=40, resolution=81, height=12, scale=30) for _ in range(2))
    west.object.location.x, east.object.location.x = -20, 20
    bpy.context.view_layer.update()
    road = gs.add_path(west, add_curve([(-34, -9, 0), (34, 11, 0)]), width=4, grade=6)
    assert assert_is_road(Land(west, east), road) > 4
    assert west.heights()[:, -1] == pytest.approx(east.heights()[:, 0], abs=1e-3)


def test_a_road_needs_land_that_can_hold_it():
    plane, curve, beside = add_plane(60), add_curve(ACROSS), add_curve([(70, 0, 0), (90, 0, 0)])
    plane.rotation_euler.x = 0.3
    before = census()
    with pytest.raises(gs.GreenswardError, match="too coarse for a road"):
        gs.add_path(plane, curve, width=4, grade=10)
    with pytest.raises(gs.GreenswardError, match="does not run over"):
        gs.add_path(plane, beside, grade=10)
    assert census() == before
    path = gs.add_path(plane, curve, width=4)
    with pytest.raises(gs.GreenswardError, match="too coarse for a road"):
        path.grade = 10
    assert path.grade == 0
    road = gs.add_path(plane, curve, grade=10, subdivide=True)
    assert_is_road(Land(plane), road)


def test_a_ring_road_comes_back_from_a_recipe(fresh_scene, tmp_path):
    recipe = tmp_path / "ring.toml"
    recipe.write_text(
        "terrain = {size = 40, height = 10, scale = 25, resolution = 61}\n"
        "paths = [{points = [[-12, 0], [0, -9], [12, 0], [0, 9]], closed = true, width = 3, "
        "grade = 7, cut_angle = 55}]"
    )
    gs.add_preset(recipe)
    (terrain,) = gs.grounds()
    heights = terrain.heights()
    assert assert_is_road(Land(terrain), gs.find(bpy.data.objects["Road"])) > 4
    gs.save_recipe(recipe)
    fresh_scene()
    gs.add_preset(recipe)
    assert gs.grounds()[0].heights() == pytest.approx(heights, abs=1e-3)


def knots_of(curve):
    return np.array([complex(*x.co.xy) for x in curve.data.splines[0].bezier_points])


def test_a_route_climbs_a_steep_side_in_switchbacks():
    ground = add_surface(lambda x, y: y * 0.3, size=90, count=151)
    bare = Land(ground)
    curve = gs.find_route(ground, (0, -30), (0, 30), grade=10, width=3)
    knots, middle = knots_of(curve), sections(curve, 3)[:, 2]
    assert knots[[0, -1]] == pytest.approx([-30j, 30j], abs=1e-3) and len(knots) < 25
    # 18 m of height take 180 m of road.
    assert 180 < len(middle) < 280
    assert 1 <= np.count_nonzero(np.diff(np.diff(middle.real) > 0)) <= 5
    road = gs.add_path(ground, curve, width=3, grade=10)
    land = Land(ground)
    assert_is_road(land, road)
    earthworks = abs(land(middle) - bare(middle))
    assert earthworks.max() < 2.5 and earthworks[[0, -1]].max() < 1


def test_a_route_over_level_land_is_straight():
    knots = knots_of(gs.find_route(add_plane(3000), (-31, 7), (60, 45)))
    assert len(knots) <= 3 and abs(np.diff(knots)).sum() < math.hypot(91, 38) * 1.01


def test_a_route_keeps_out_of_a_lake_and_fords_a_stream():
    terrain = gs.add_terrain(shape="flat", size=80, resolution=101, water=True, water_level=-0.5)
    ring = [(12 * math.cos(x), 12 * math.sin(x), 0) for x in np.arange(8) * math.tau / 8]
    gs.add_landform(terrain, add_curve(ring, closed=True), kind="pad", height=-0.8, falloff=0)
    gs.add_stream(terrain, add_curve([(22, -45, 0), (22, 45, 0)]), width=2)
    places = sections(gs.find_route(terrain, (-30, 0), (32, 0), grade=20, width=4), 4)
    assert 11 < abs(places).min() < 18
    with pytest.raises(gs.GreenswardError, match=r"end of the route, \(0, 1\), is in water"):
        gs.find_route(terrain, (-30, 0), (0, 1))
    moat = [(-20, -45, 0), (-15, -45, 0), (-15, 45, 0), (-20, 45, 0)]
    gs.add_landform(terrain, add_curve(moat, closed=True), kind="pad", height=-1)
    with pytest.raises(gs.GreenswardError, match="There is no route"):
        gs.find_route(terrain, (-30, 0), (32, 0), grade=20)


def test_it_says_so_when_there_is_no_route():
    ground = add_surface(lambda x, y: (y > 0) * 30.0, size=40, count=41)
    before = census()
    for start, end, message in (
        ((0, -15), (0, 15), "no route with a grade of 10%"),
        ((0, -15), (0, 25), "is not over"),
        ((0, -15), (0, -15), "ends where it starts"),
        ((0, -15), "north", "end cannot be"),
    ):
        with pytest.raises(gs.GreenswardError, match=message):
            gs.find_route(ground, start, end)
    assert census() == before


def test_the_buttons_draw_a_road_and_find_one(ops):  # noqa: F811
    terrain = gs.add_terrain(size=60, resolution=81, height=9, scale=40)
    bare = terrain.heights()
    for press, grade in ((ops.draw_road, 10), (lambda: ops.find_route(grade=6), 6)):
        select(terrain.object)
        press()
        road = gs.find(bpy.context.object)
        assert (road.width, road.grade) == (4, grade)
        assert assert_is_road(Land(terrain), road) > 3
        ops.remove()
        assert np.array_equal(terrain.heights(), bare)
