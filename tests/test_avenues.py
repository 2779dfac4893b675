"""Scatters that follow a curve, and plants that are picked from a scatter."""

import bpy
import numpy as np
import pytest
from fieldwork import add_curve, reopen
from mathutils import Vector
from sidebar import draw, ops, select  # noqa: F401
from snapshots import assert_unchanged, snapshot
from studio import add_box, add_camera, add_plane, add_sun, render
from test_scatters import gaps, places

import greensward as gs
from greensward.features.field.parts import hidden_parts
from greensward.features.scatter.handle import placed, plants_in
from greensward.operators.picking import aimed_at

pytestmark = pytest.mark.usefixtures("scene")


def test_an_avenue_keeps_its_spacing_and_offset_and_follows_its_curve():
    curve = add_curve([(-15, 0, 4), (16, 0, 9)])
    avenue = gs.add_scatter(add_plane(80), kind="fir", along=curve, spacing=6, offset=3)
    assert places(avenue) == {(x, y) for x in range(-15, 16, 6) for y in (-3, 3)}
    avenue.sides = "left"
    curve.data.splines[0].points[1].co.x = 23
    curve.location.y = 1
    assert places(avenue) == {(x, 4) for x in range(-15, 22, 6)}
    avenue.offset = 0
    assert places(avenue) == {(x, 1) for x in range(-15, 22, 6)}
    curve.data.splines.clear()
    assert not places(avenue)


def test_a_closed_avenue_has_no_gap_and_no_crowd_in_its_corners():
    square = add_curve([(-12, -12, 0), (12, -12, 0), (12, 12, 0), (-12, 12, 0)], closed=True)
    roots = gs.add_scatter(add_plane(60), kind="bush", along=square, spacing=2, offset=3).roots()
    outside = np.abs(roots[:, :2]) - 12
    distances = np.linalg.norm(outside.clip(0), axis=1) + outside.max(axis=1).clip(max=0)
    assert np.abs(distances) == pytest.approx(3, abs=0.25)
    assert len(roots) == pytest.approx((72 + 96 + 6 * np.pi) / 2, abs=1.5)
    assert gaps(roots, roots).min() > 1.35 and gaps(roots, roots).max() < 2.05


def test_it_keeps_out_of_water_and_other_paths_but_not_of_woods_or_regions():
    land = gs.add_terrain(size=60, height=0, resolution=81)
    wood = gs.add_scatter(land, kind="birch", density=0.05)
    gs.add_region(land, add_curve([(-28, 1, 0), (28, 1, 0), (28, 9, 0), (-28, 9, 0)], closed=True))
    road = gs.add_path(land, add_curve([(-24, 0, 0), (24, 0, 0)]), width=3)
    avenue = gs.add_scatter(land, kind="oak", along=road, spacing=6, offset=2)
    whole = {(x, y) for x in range(-24, 25, 6) for y in (-2, 2)}
    assert places(avenue) == whole and gaps(wood.roots(), avenue.roots()).min() > 1
    gs.add_path(land, add_curve([(-12, -20, 0), (-12, 20, 0)]))
    gs.add_stream(land, add_curve([(12, -25, 1), (12, 25, 0)]), width=2)
    assert places(avenue) == {(x, y) for x, y in whole if abs(x) != 12}


def test_it_goes_with_its_curve_and_takes_along_only_a_drawn_one(ops):  # noqa: F811
    ground = add_plane(40)
    select(ground)
    ops.draw_avenue()
    (avenue,) = gs.scatters()
    assert len(avenue.roots()) >= 10
    avenue.remove()
    assert bpy.context.scene.objects.values() == [ground]
    select(gs.add_path(ground, curve := add_curve([(-9, 0, 0), (9, 0, 0)]), width=4).object)
    assert "add_avenue" in draw().operators
    ops.add_avenue()
    assert set(np.abs(gs.scatters()[0].roots()[:, 1]).round(2).tolist()) == {np.float32(4.2)}
    freed = gs.add_scatter(ground, kind="bush", along=curve)
    freed.along = None
    select(curve)
    bpy.ops.object.delete()
    assert gs.scatters() == [freed]


def test_bad_input_is_refused():
    ground, box = add_plane(20), add_box("Box", 1, 0, 1)
    wood = gs.add_scatter(ground, kind="bush", density=0)
    before = snapshot()
    for call, words in (
        (lambda: gs.add_scatter(ground, along=box), "a mesh with faces"),
        (lambda: wood.pick((0, 0)), "has no plants"),
        (lambda: wood.pick("here"), "location cannot be"),
        (lambda: wood.pick(None), "location cannot be"),
    ):
        with pytest.raises(gs.GreenswardError, match=words):
            call()
    assert_unchanged(before)


def test_a_picked_plant_looks_as_it_did_and_so_does_all_around_it():
    land = gs.add_terrain(size=24, height=3, resolution=17)
    add_sun(25)
    add_camera(26, pitch=35, distance=40)
    oaks = gs.add_scatter(land, kind="oak", density=0.012, height=6, clearance=5, spacing=4)
    bushes = gs.add_scatter(land, kind="bush", density=0.1, clearance=0.2)
    bushes.add_mask("scatter", scatter=oaks, distance=5)
    before, counts = render("cycles"), (len(oaks.roots()), len(bushes.roots()))
    shaded = placed(bushes)["gs_root"][placed(bushes)["gs_leaf_color"][:, 3] > 0]
    for wood, place in ((oaks, (0, 0)), (bushes, shaded[0])):
        wood.pick(place)
    assert (len(oaks.roots()) + 1, len(bushes.roots()) + 1) == counts
    assert np.mean(np.abs(render("cycles").astype(int) - before).max(axis=2) > 2) < 0.003


@pytest.mark.parametrize("layout", [{"density": 0.02}, {"rows": 5}])
def test_a_picked_plant_stays_out(layout, tmp_path):
    land = gs.add_terrain(size=40, height=3, resolution=17)
    wood = gs.add_scatter(land, kind="birch", **layout)
    all_places = places(wood)
    nearest = min(all_places, key=lambda x: np.hypot(x[0] - 3, x[1] - 4))
    prop = wood.pick((3, 4))
    assert prop.object.location[:2] == pytest.approx(nearest, abs=1e-3)
    assert places(wood) == all_places - {nearest}
    prop.object.location.x += 1
    land.height = 6
    wood.update(**{"density": 0.05} if "density" in layout else {})
    assert places(wood) >= all_places - {nearest} and nearest not in places(wood)
    prop.remove()
    wanted = places(wood)
    reopen(tmp_path)
    assert places(gs.scatters()[0]) == wanted and nearest not in wanted
    bpy.ops.scene.new(type="FULL_COPY")
    gs.scatters()[0].pick((9, 9))
    assert len(places(gs.scatters()[0]) ^ wanted) == 1
    assert places(gs.scatters(bpy.data.scenes["Scene"])[0]) == wanted


def test_a_click_means_the_plant_that_it_hits(ops):  # noqa: F811
    ground = add_plane(30)
    gs.add_scatter(ground, kind="fern", density=0.05)
    line = add_curve([(0, -8, 0), (0, 8, 0)])
    stones = gs.add_scatter(ground, kind="boulder", along=line, spacing=4, offset=0, height=3)
    stones.clearance = 0
    # The ray would reach the ground at the next stone, behind the one that it hits.
    scatter, place = aimed_at(bpy.context, Vector((0, -14, 2)), Vector((0, 10, -2)).normalized())
    assert scatter == stones and place[:2] == pytest.approx((0, -8), abs=1e-3)
    assert aimed_at(bpy.context, Vector((0, 0, 50)), Vector((0, 0, 1))) is None
    select(stones.object)
    ops.pick_plant()
    assert (0, 0) not in places(stones) and gs.find(bpy.context.object).kind == "boulder"


def test_a_recipe_keeps_avenues_rows_and_picked_plants(tmp_path, fresh_scene, ops, caplog):  # noqa: F811
    def state():
        plants = sorted(plants_in(bpy.context.scene), key=lambda x: x.kind + type(x).__name__)
        matrices = [placed(x)["matrix"] for x in plants]
        return np.concatenate([x[np.lexsort(x[:, 3, :2].round(2).T)] for x in matrices])

    land = gs.add_terrain(size=50, height=3, resolution=33)
    ops.draw_path()
    gs.add_scatter(land, kind="oak", along=bpy.context.object, spacing=9).pick((0, 0))
    ops.draw_avenue()
    gs.find(bpy.context.object).along.location.y = 15
    corners = add_curve([(-9, -22, 0), (9, -22, 0), (0, -12, 0)], closed=True)
    gs.add_scatter(land, kind="fir", along=corners, offset=0)
    gs.add_scatter(land, kind="bush", rows=7, spacing=2, clearance=2).pick((4, -7))
    before = state()
    gs.save_recipe(tmp_path / "saved.toml")
    assert not caplog.messages
    fresh_scene()
    gs.add_preset(tmp_path / "saved.toml")
    assert state() == pytest.approx(before, abs=5e-3)


def test_avenues_and_furrows_survive_a_copy_and_an_append(tmp_path, fresh_scene):
    ground = add_plane(20)
    gs.add_scatter(ground, kind="fern", rows=4, spacing=4).object.name = "Rows"
    avenue = gs.add_scatter(ground, kind="bush", along=add_curve([(-6, 0, 0), (6, 0, 0)]))
    avenue.object.name, wanted = "Avenue", places(avenue)
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "farm.blend"), copy=True)
    bpy.ops.scene.new(type="FULL_COPY")
    rows, copy = sorted(gs.scatters(), key=lambda x: bool(x.along))
    copy.along.location.y = 2
    assert places(copy) != wanted == places(avenue)
    assert set(hidden_parts(rows.object)).isdisjoint(hidden_parts(bpy.data.objects["Rows"]))
    fresh_scene()
    gs.add_terrain(resolution=4)
    with bpy.data.libraries.load(str(tmp_path / "farm.blend")) as (_, here):
        here.objects = ["Avenue"]
    bpy.context.scene.collection.objects.link(here.objects[0])
    gs.refresh()
    assert places(gs.find("Avenue")) == wanted and gs.find("Avenue").along.users_scene
