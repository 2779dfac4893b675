"""Bridges, stepping stones and fords."""

import math

import bpy
import numpy as np
import pytest
from crossing_checks import Level, crossing_faults, runs_of, steps_along
from fieldwork import add_curve, vertices
from mathutils import Vector
from studio import add_box, add_camera, add_plane, add_sun, render

import greensward as gs
from greensward.blender.evaluation import attribute_array, ground_height
from greensward.core import attributes as names

pytestmark = pytest.mark.usefixtures("scene")
EASTWARD, NORTHWARD = [(-11, 0, 3), (11, 0, 3)], [(0, -9, 3), (0, 9, 3)]


def add_brook(width=2.0, depth=0.5):
    land = gs.add_terrain(size=20, resolution=81, shape="flat")
    return land, gs.add_stream(land, add_curve(EASTWARD), width=width, depth=depth, rocks=0)


def kind_at(level, x=0.0):
    """What crosses the brook, told by its shape."""
    points = level.built.points
    if not len(points := points[abs(points[:, 0] - x) < 3]):
        return None
    rise = points[:, 2].max() - level.footing([(x, 0)])[0]
    return "stones" if rise < 0.1 else "arch" if rise < 0.7 else "bridge"


@pytest.mark.parametrize(
    ("water", "way", "kind"),
    [
        ((2, 0.08), {}, None),
        ((2, 0.25), {}, "stones"),
        ((2, 0.5), {}, "bridge"),
        ((9, 0.25), {}, "bridge"),
        ((2, 0.25), {"width": 2.4}, "arch"),
        ((2, 0.5), {"width": 1, "grade": 10}, "arch"),
    ],
)
def test_the_default_follows_the_width_and_the_depth(water, way, kind):
    land, _ = add_brook(*water)
    path = gs.add_path(land, add_curve(NORTHWARD), **way)
    assert kind_at(Level(land.object)) == kind
    assert crossing_faults([land.object], [path]) == []


def test_a_bridge_on_a_bend_has_its_whole_outer_rail():
    land, _ = add_brook()
    turns = np.radians(np.linspace(-85, 85, 41))
    bend = [(4 * math.cos(turn) - 4, 4 * math.sin(turn), 3) for turn in turns]
    gs.add_path(land, add_curve(bend), width=1.3, crossing="bridge")
    level = Level(land.object)
    # Some ray from the middle of the deck toward the outside meets the handrail, all the way over.
    for turn in np.radians(np.arange(-16, 17, 4)):
        out = Vector((math.cos(turn), math.sin(turn), 0))
        middle = out * 4 - Vector((4, 0, 0))
        deck = level.footing([middle.xy])[0]
        starts = [middle + Vector((0, 0, deck + up)) for up in np.arange(0.5, 1, 0.02)]
        assert any(level.built.tree.ray_cast(start, out, 1)[0] for start in starts)


def test_each_path_paints_its_own_crossing():
    land, _ = add_brook()
    west, east = ([(x, -9, 3), (x, 9, 3)] for x in (-5, 5))
    gs.add_path(land, add_curve(west), crossing="bridge", wood_color=(0.8, 0, 0))
    gs.add_path(land, add_curve(east), crossing="stones", stone_color=(0, 0, 0.8))
    [(x, tint, is_wood)] = [
        [attribute_array(mesh, name) for name in ("position", names.TINT, names.FINISH)]
        for part in bpy.context.evaluated_depsgraph_get().object_instances
        if part.is_instance and names.FINISH in (mesh := part.object.data).attributes
    ]
    x, is_wood = x[:, 0], is_wood[:, 2] > 0.5
    assert np.all((tint[is_wood] > 0) == (True, False, False)) and is_wood.any()
    assert np.all((tint[x > 0] > 0) == (False, False, True)) and (x > 0).any()
    assert np.all(tint[~is_wood & (x < 0)] > 0.1)


def test_only_a_ford_changes_the_stream():
    land, _ = add_brook(1, 1)
    across = [(0, y) for y in np.linspace(-1, 1, 41)]
    whole = Level(land.object).depths(across)
    path = gs.add_path(land, add_curve(NORTHWARD))
    for path.crossing in ("bridge", "arch", "stones"):
        level = Level(land.object)
        assert kind_at(level) == path.crossing
        assert level.depths(across) == pytest.approx(whole, abs=2e-3) and whole.max() > 0.95
    path.crossing = "ford"
    assert Level(land.object).depths(across).max() == pytest.approx(0.3, abs=0.03)
    assert "Crossings" not in land.object.modifiers


def test_it_comes_and_goes_with_water_that_is_drawn_later_and_crossed_twice():
    land = gs.add_terrain(size=20, resolution=81, shape="flat")
    loop = add_curve([(6, 0, 3), (0, 7, 3), (-6, 1, 3), (0, -7, 3)], kind="BEZIER", closed=True)
    path = gs.add_path(land, loop)
    assert "Crossings" not in land.object.modifiers
    stream = gs.add_stream(land, add_curve(EASTWARD), width=2, rocks=0)
    # The loop starts in the water, and is one bridge there all the same.
    assert [kind_at(Level(land.object), x) for x in (-6, 0, 6)] == ["bridge", None, "bridge"]
    assert crossing_faults([land.object], [path]) == []
    stream.object.location.y = 9.5
    assert not len(Level(land.object).built.points)


@pytest.mark.parametrize("kind", ["bridge", "arch"])
def test_a_deck_meets_both_banks_and_clears_the_water_at_any_angle(kind):
    land, _ = add_brook()
    path = gs.add_path(land, add_curve(NORTHWARD), crossing=kind)
    for path.object.rotation_euler.z in (0, 0.6, 1.05):
        level, (places, _) = Level(land.object), steps_along(path)
        (deck,) = runs_of(np.isfinite(level.colliders.tops(places)))
        points = level.colliders.points
        # Each end of the deck is the lowest of the vertices on its side of the brook.
        ends = np.array([points[points[:, 1] * side > 0, 2].min() for side in (-1, 1)])
        assert ends == pytest.approx(level.land.tops(places[[deck.start, deck.stop]]), abs=0.02)
        for x, y in places[level.depths(places) > 0.2].tolist():
            underside = level.built.tree.ray_cast((x, y, level.water.top(x, y)), (0, 0, 1))[3]
            assert underside is None or underside > 0.1
        assert crossing_faults([land.object], [path]) == []


def test_nothing_grows_through_a_bridge_and_it_shades_grass_and_water():
    land, _ = add_brook()
    add_sun(50)
    gs.weather().update(cloud_cover=0, fog=0)
    path = gs.add_path(land, add_curve(NORTHWARD), wear=0, crossing="arch")
    grass = gs.add_grass(land, density=30, lod=False)
    ferns = gs.add_scatter(land, kind="fern", density=3, clearance=0, clustering=0)
    level = Level(land.object)
    for roots in (grass.roots(), ferns.roots()):
        near = roots[(abs(roots[:, :2]) < 3).all(axis=1)]
        assert len(near) > 15 and np.isinf(level.built.tops(near)).all()
    ferns.remove()
    add_camera(width=8, size=(64, 64))
    shaded = render("cycles")
    path.object.location.x = 7
    darker = (render() - shaded).sum(axis=2) > 40
    # The sun is in the east, so these are the water and the grass just west of the wall.
    assert darker[30:34, 19:23].mean() > 0.9 and darker[15:19, 21:24].mean() > 0.7
    assert not darker[:, 44:].any()


def test_walkers_and_placed_objects_are_on_the_deck(scene):
    land, _ = add_brook()
    path = gs.add_path(land, add_curve(NORTHWARD), crossing="ford")
    fox, crate = add_box("Fox", 0.2, 0, 0.5), add_box("Crate", 0.2, 0, 0.2)
    gs.follow_path(fox, path, start=9)
    gs.place_on_ground(land, crate)
    figure = gs.add_prop(land, "figure", (0, 0)).object
    for path.crossing in ("arch", "bridge", "ford"):
        level = Level(land.object)
        top = max(level.land.top(0, 0), *level.built.tops([(0, y) for y in (-0.04, 0, 0.04)]))
        assert (top > 0.1) == (path.crossing != "ford")
        feet = [*(vertices(x)[0, 2] for x in (fox, crate)), figure.matrix_world.translation.z]
        assert feet == pytest.approx([top] * 3, abs=0.025)


def test_a_path_that_ends_in_a_pond_gets_a_jetty():
    land = gs.add_terrain(size=20, resolution=61, shape="flat")
    ring = [(5 * math.cos(x), 5 * math.sin(x), 1) for x in np.arange(6) * math.tau / 6]
    gs.add_pond(land, add_curve(ring, kind="BEZIER", closed=True), rocks=0, lilies=0)
    path = gs.add_path(land, add_curve([(0, -9, 1), (0, -1, 1)]), crossing="arch")
    level = Level(land.object)
    assert 0.3 < level.footing([(0, -1.1)])[0] - level.water.top(0, -1.1) < 0.6
    assert level.built.points[:, 2].max() < level.footing([(0, -1.1)])[0] + 0.6
    assert crossing_faults([land.object], [path]) == []


def test_a_road_crosses_a_lake_on_arches_at_its_grade():
    land = gs.add_terrain(size=80, resolution=121, shape="flat", water=True, water_level=-0.6)
    ring = [(14 * math.cos(x), 30 * math.sin(x), 0) for x in np.arange(6) * math.tau / 6]
    gs.add_landform(land, add_curve(ring, kind="BEZIER", closed=True), kind="hollow", height=5)
    bed = ground_height(land.object, 0, 0)
    road = gs.add_path(land, add_curve([(-38, 0, 0), (38, 0, 0)]), width=3, grade=8)
    level, (places, _) = Level(land.object), steps_along(road)
    assert bed < -3 and level.land.top(0, 0) == pytest.approx(bed, abs=0.06)
    footing = level.footing(places)
    assert footing.min() > -0.4 and abs(footing[20:] - footing[:-20]).max() < 2 * 0.12
    rays = [level.built.tree.ray_cast((x, -5, -0.3), (0, 1, 0))[0] is None for x, _ in places]
    assert len(runs_of(rays & (level.depths(places) > 0.3))) > 1
    assert crossing_faults([land.object], [road]) == []
    road.crossing = "ford"
    assert Level(land.object).footing([(0, 0)]) < -1


def test_one_bridge_spans_two_tiles_and_a_mesh_of_the_users_gets_one_too():
    tiles = [add_plane(10, 40) for _ in range(2)]
    brook, way = add_curve([(-4, 0.2, 3), (4, 0.2, 3)]), add_curve(NORTHWARD)
    for tile, y in zip(tiles, (-5, 5), strict=True):
        tile.location.y = y
        bpy.context.view_layer.update()
        gs.add_stream(tile, brook, width=2, rocks=0) if y > 0 else None
    gs.add_stream(tiles[0], add_curve([(-4, -0.2, 3), (4, -0.2, 3)]), width=2, rocks=0)
    (path,) = {gs.add_path(tile, way) for tile in tiles}
    assert sorted(len(Level(tile).built.points) > 0 for tile in tiles) == [False, True]
    assert crossing_faults(tiles, [path]) == []


def test_a_recipe_of_format_2_keeps_its_ford(tmp_path):
    for version, crossing in ((2, "ford"), (3, "auto")):
        (recipe := tmp_path / "old.toml").write_text(
            f"format = {version}\nterrain = {{size = 4, resolution = 5}}\n"
            "paths = [{points = [[0, -2], [0, 2]]}]"
        )
        scene = gs.add_preset(recipe)
        assert [gs.find(x).crossing for x in scene.objects if x.type == "CURVE"] == [crossing]
