"""Fences, walls and hedges: where they stand, what they meet, and what they do to their field."""

import json

import bpy
import numpy as np
import pytest
from fence_checks import (
    built,
    bushes_of,
    distances_to,
    faults,
    heights,
    instances_of,
    land_of,
    on_paths,
    pieces_of,
    samples_of,
    tree_of,
)
from fieldwork import PLAIN, add_curve, add_surface, tuft_heights
from mathutils import Vector
from sidebar import draw, ops, row_of, select  # noqa: F401
from snapshots import assert_unchanged, snapshot
from studio import add_box, add_camera, add_collection, add_plane, add_sun, render

import greensward as gs
from greensward.blender.blocks import all_blocks
from greensward.blender.evaluation import evaluated
from greensward.core.stamps import role_of
from greensward.features.handle import has_effect, slot_of
from greensward.panels.grips import arrows_of
from greensward.settings.fence import FENCE, FENCE_KINDS

pytestmark = pytest.mark.usefixtures("scene")


def line(*places, **options):
    return add_curve([(x, y, 3) for x, y in places], **options)


def hills(x, y):
    return x * 0.25 + np.sin(y * 0.8) * 0.4


def as_rows(points):
    return sorted(map(tuple, (np.round(np.array(points, float)[:, :2], 2) + 0.0).tolist()))


def nearest(points, place):
    return np.linalg.norm(points[:, :2] - place, axis=1).min()


def is_hit(fence, start, end):
    way = Vector(end) - Vector(start)
    return tree_of(*built(fence)).ray_cast(Vector(start), way, way.length)[0] is not None


def test_spans_divide_evenly_between_corners_and_close():
    ground = add_surface(lambda x, y: x * 0.3, 20, 5)
    # The curve starts in the middle of a side, where no post belongs.
    ring = line((0.4, -2), (4, -2), (4, 2), (-3, 2), (-3, -2), closed=True)
    fence = gs.add_fence(ground, ring, wear=0)
    roots, xs = fence.roots(), np.linspace(-3, 4, 4)
    assert as_rows(roots) == as_rows([(x, y) for x in xs for y in (-2, 2)] + [(-3, 0), (4, 0)])
    assert roots[:, 2] == pytest.approx(roots[:, 0] * 0.3, abs=1e-4)
    posts, rails = [], []
    for points, _ in pieces_of(*built(fence)):
        way = np.linalg.svd(points - points.mean(axis=0))[2][0]
        (posts if abs(way[2]) > 0.9 else rails).append(way)
    assert len(posts) == 10 and len(rails) == 30
    assert np.abs(np.array(posts)[:, :2]).max() < 0.04
    slopes = [way[2] / way[0] for way in rails if abs(way[0]) > 0.5]
    assert slopes == pytest.approx([0.3] * 18, abs=0.035)
    fence.offset = 1
    assert np.ptp(fence.roots()[:, :2], axis=0) == pytest.approx((9, 6), abs=1e-3)


@pytest.mark.parametrize("kind", FENCE_KINDS)
def test_it_stands_on_hills_and_keeps_off_a_path_and_a_stream(kind):
    ground = add_surface(hills, 16, 41)
    fence = gs.add_fence(ground, line((-9, -1), (0, 1), (9, -1), kind="BEZIER"), kind=kind)
    whole = len(fence.roots())
    path = gs.add_path(ground, line((-5, -7), (-2, 7)), width=1.2)
    stream = gs.add_stream(ground, line((4, -7), (3.5, 7)), width=1.5)
    for wear in (0, 1):
        fence.wear = wear
        assert faults(fence, ground, [path]) == []
    # It comes right up to both sides of each.
    fence.wear = 0
    points = samples_of(fence)
    for west, east in ((-5, -3.3), (-3.3, -1.6), (2, 3.7), (3.7, 5.6)):
        assert np.any((points[:, 0] > west) & (points[:, 0] < east))
    assert points[:, 0].min() > -8.1
    path.remove(), stream.remove()
    assert len(fence.roots()) == whole


def test_the_checks_see_faults():
    ground, other = add_plane(12, 30), add_plane(12, 30)
    fence = gs.add_fence(ground, line((-4, 0), (4, 0)))
    path = gs.add_path(other, line((0, -4), (0, 4)))
    other.location.z = -0.3
    gs.add_stream(other, line((2, -5), (2, 5)), width=1.5)
    assert len(faults(fence, other, [path])) == 3


@pytest.mark.parametrize(("width", "leaves"), [(1.0, 1), (3.0, 2), (9.0, 0)])
def test_a_path_gets_a_gate_that_shuts(width, leaves):
    ground = add_plane(20)
    path = gs.add_path(ground, line((0, -9), (0, 9)), width=width)
    fence = gs.add_fence(ground, line((-8, 0), (8, 0)), wear=0)
    for side in (-1, 1):
        assert nearest(fence.roots(), (side * (width / 2 + 0.26), 0)) < 0.06
    swung = built(fence)[0]
    assert len(set(np.sign(swung[np.abs(swung[:, 1]) > 0.6, 0]))) == leaves

    def bars_the_way():
        ways = [(x, z) for x in (-0.4, 0.3) for z in np.linspace(0.2, 1, 12)]
        return sum(is_hit(fence, (x, -3, z), (x, 3, z)) for x, z in ways) > 6

    assert not bars_the_way()
    fence.gate_opening = 0
    assert bars_the_way() == bool(leaves)
    fence.gates = False
    assert not bars_the_way()
    path.object.location.x = 20
    assert nearest(fence.roots(), (8 / 7, 0)) < 1e-3


@pytest.mark.parametrize("is_reversed", [False, True])
@pytest.mark.parametrize(
    ("ends", "kind"),
    [
        (((-1, -4), (2, 4)), "rail"),
        (((0.5, -4), (0.5, -0.3)), "picket"),
        (((0.5, -4), (0.5, 0.3)), "wall"),
    ],
    ids=["across", "short", "over"],
)
def test_two_meet_at_one_post(ends, kind, is_reversed):
    ground = add_plane(20)
    wanted = [(line((-6, 0), (6, 0)), "rail"), (line(*ends), kind)]
    fences = [gs.add_fence(ground, x, kind=k) for x, k in wanted[:: -1 if is_reversed else 1]]
    roots = np.concatenate([fence.roots() for fence in fences])
    (post,) = roots[np.linalg.norm(roots[:, :2] - (0.5, 0), axis=1) < 0.7]
    for fence in fences:
        assert faults(fence, ground, others=fences) == []
        assert nearest(built(fence)[0], post[:2]) < 0.3
    fences[0].curve.location.y = 0.1
    fences[1].curve.location.x = 13
    assert nearest(fences[0].roots(), (0.5, 0.1)) > 0.3 or is_reversed


def test_a_shared_border_is_built_once_and_a_loop_has_one_post_where_it_crosses():
    ground = add_plane(30)
    west = gs.add_fence(ground, line((-6, 0), (0, 0), (0, 5), (-6, 5), closed=True))
    east = gs.add_fence(ground, line((0.2, 0), (6, 0), (6, 5), (0.1, 5), closed=True))
    points = samples_of(east)
    assert not np.any((np.abs(points[:, 0]) < 1) & (np.abs(points[:, 1] - 2.5) < 2))
    assert max(nearest(points, x) for x in ((0, 0), (0, 5))) < 0.1 and east.roots()[:, 0].min() > 1
    west.object.hide_render = True
    assert east.roots()[:, 0].min() < 0.3
    roots = gs.add_fence(ground, line((-5, -6), (4, -6), (4, -3), (1, -3), (1, -11))).roots()
    assert np.sum(np.linalg.norm(roots[:, :2] - (1, -6), axis=1) < 0.9) == 1


def test_wear_loses_pieces():
    ground, curve = add_plane(40), line((-19, 0), (19, 0))
    fence = gs.add_fence(ground, curve)
    for kind in ("rail", "picket", "wall"):
        counts = []
        for wear in (0, 0.3, 1):
            fence.update(kind=kind, wear=wear)
            counts.append(len(built(fence)[0]))
        assert counts[0] == counts[1] > counts[2] * 1.08, kind
    fence.update(kind="wall", wear=0)
    rays = np.random.default_rng(0).uniform((-19, 0), (19, 0.85), (400, 2))
    tree = tree_of(*built(fence))
    assert sum(tree.ray_cast((x, -2, z), (0, 1, 0))[0] is None for x, z in rays) <= 4


def test_grass_and_trees_give_way_and_lie_in_its_shadow():
    ground = add_plane(8)
    add_sun(45)
    grass = gs.add_grass(ground, density=40, height_deviation=0, **PLAIN)
    wood = gs.add_scatter(ground, kind="log", density=2, clearance=0.3, height=0.05)
    trees = wood.roots()
    fence = gs.add_fence(ground, line((-3, -3), (3, 3)), wear=0)
    drawn = np.array([(-3, -3), (3, 3)])
    assert (
        distances_to(drawn, trees)[0].min() < 0.2 < 0.3 < distances_to(drawn, wood.roots())[0].min()
    )
    wood.remove()
    roots, tall = tuft_heights(grass)
    gaps = distances_to(drawn, roots)[0]
    assert gaps.min() < 0.02
    assert tall[gaps < 0.15].mean() / tall[gaps > 1].mean() == pytest.approx(1.8, rel=0.1)
    for kind, half in (("wall", 0.27), ("hedge", 0.35)):
        fence.kind = kind
        beside = grass.roots()[np.abs(grass.roots()[:, :2].sum(axis=1)) < 5]
        assert half < distances_to(drawn, beside)[0].min() < half + 0.15
        sun = np.array(bpy.data.objects["Sun"].matrix_world.col[2][:2])
        roots, shade = shade_of(grass)
        across = (roots[:, 0] - roots[:, 1]) / 2**0.5 * np.sign(sun @ (1, -1))
        is_middle = np.abs(roots[:, 0] + roots[:, 1]) < 3
        assert shade[is_middle & (across < 0) & (across > -0.75)].mean() > 0.85
        assert shade[is_middle & ((across > 0.7) | (across < -2))].max() == 0


def shade_of(grass):
    geometry = evaluated(grass.object).evaluated_geometry()
    # The meshes live only as long as their references do.
    references = geometry.instance_references()
    rows = []
    for mesh in [x.mesh for x in references if getattr(x, "mesh", None)]:
        roots, shade = (mesh.attributes.get(name) for name in ("gs_root", "gs_shade"))
        for face in mesh.polygons:
            is_shaded = shade.data[face.vertices[0]].value if shade else 0
            rows.append((*roots.data[face.index].vector, is_shaded))
    return np.array(rows)[:, :3], np.array(rows)[:, 3]


def test_the_users_post_and_panel_repeat():
    ground, parts = add_surface(lambda x, y: x * 0.2, 20, 5), add_collection("Parts")
    panel = add_box("Panel", 1, 0.2, 1, parts, location=(30, 0, 5), scale=(0.05, 2, 1))
    post = add_box("Post", 0.2, 0, 1.5, parts, location=(40, 0, 0))
    panel.rotation_euler.z = 0.6
    bpy.context.view_layer.update()
    fence = gs.add_fence(ground, line((-4.5, 1), (4.5, 1)), objects=parts, wear=0)
    assert (fence.kind, fence.post, fence.panel) == ("objects", post, panel)
    boxes = []
    for _, matrix, mesh in instances_of(fence.object):
        points = np.array([matrix @ vertex.co for vertex in mesh.vertices])
        boxes += [(points, np.ptp(points, axis=0))] if len(points) else []
    posts = [points for points, size in boxes if size == pytest.approx((0.2, 0.2, 1.5), abs=1e-3)]
    panels = [x for x, size in boxes if size[:2] == pytest.approx((2.25, 0.05), abs=1e-3)]
    assert (len(posts), len(panels), len(boxes)) == (5, 4, 9)
    for points in panels:
        assert np.sort(points[:, 2] - points[:, 0] * 0.2) == pytest.approx(
            [0.2] * 4 + [1] * 4, abs=1e-3
        )
    panel.scale.y = 1
    assert len(fence.roots()) == 10


def test_every_setting_changes_the_picture():
    ground = add_plane(8)
    add_sun(30), add_camera(7, 35, (64, 40))
    gs.add_grass(ground, density=6, **PLAIN)
    gs.add_path(ground, line((1, -4), (1, 4)), width=0.8)
    fence = gs.add_fence(ground, line((-3.5, 0), (3.5, 0)))
    crate = add_box("Crate", 0.5, 0, 1, location=(30, 0, 0))
    changes = {"kind": "picket", "post": crate, "panel": crate, "offset": 1, "seed": 2, "moss": 1}
    in_autumn = ("evergreen", "autumn_color", "late_autumn_color")
    for kind, season in (("rail", 1), ("wall", 1), ("objects", 1), ("hedge", 1), ("hedge", 2.3)):
        fence.kind, gs.weather().season = kind, season
        before = render("cycles", 5)
        for name, setting in FENCE.items():
            if setting.when.get("kind", ("rail",))[0] != kind or (name in in_autumn) != (
                season > 1
            ):
                continue
            old, slot = getattr(fence, name), slot_of(fence, name)
            assert has_effect(fence, setting)
            usual = {"color": (1, 0, 1), "boolean": not old}.get(setting.kind)
            slot.write(setting, changes.get(name, old * 0.4 if setting.kind == "float" else usual))
            gs.refresh()
            assert not np.array_equal(render("cycles", 5), before), name
            slot.write(setting, old)
            gs.refresh()


def test_a_hedge_sways_and_turns_and_all_take_snow():
    ground = add_plane(6)
    add_sun(20), add_camera(3, 50, (48, 32), focus=(0, 0, 0.8))
    fence = gs.add_fence(ground, line((-2, 0), (2, 0)), kind="hedge")
    ground.hide_render, gs.weather().cloud_cover = True, 0
    summer = render("cycles", 1)
    assert np.any(render("cycles", 20) != summer, axis=2).mean() > 0.02
    gs.weather().season = 2.3
    red, green, _ = render("cycles", 1).mean(axis=(0, 1))[:3]
    assert red > green and summer[..., 1].mean() > summer[..., 0].mean() * 1.2
    fence.kind = "wall"
    assert not bushes_of(fence) and len(fence.object.modifiers) == 2
    bare = (render("cycles", 1)[..., 2] > 200).mean()
    gs.weather().season = 3.1
    assert (render("cycles", 1)[..., 2] > 200).mean() > bare + 0.02


def test_any_curve_serves_and_stays_what_it_was():
    ground = add_plane(20)
    region = gs.add_region(ground, line((-4, -4), (4, -4), (4, 4), (-4, 4), closed=True))
    fence = gs.add_fence(ground, region, spacing=4)
    assert len(fence.roots()) == 8 and gs.find(region.object) == region
    path = gs.add_path(ground, line((-8, 7), (8, 7)), width=1)
    assert gs.add_fence(ground, path, offset=1).roots()[:, 1] == pytest.approx(8)
    fence.remove()
    assert "gs_is_fenced" not in region.object and region.settings()


def test_bad_input_is_refused():
    ground, curve = add_plane(10), line((-3, 0), (3, 0))
    far, long, upright = line((50, 0), (60, 0)), line((0, 0), (20_000, 0)), line((1, 1), (1, 1))
    before = snapshot()
    for words, given, settings in [
        ("mesh with faces", ground, {}),
        ("does not run over", far, {}),
        ("20,000 m long", long, {}),
        ("0 m long", upright, {}),
        ("kind cannot be", curve, {"kind": "moat"}),
        ("objects cannot be", curve, {"objects": "Post"}),
        ("is the ground", curve, {"objects": ground}),
    ]:
        with pytest.raises(gs.GreenswardError, match=words):
            gs.add_fence(ground, given, **settings)
    assert_unchanged(before)


def test_the_buttons_draw_copy_and_delete(ops):  # noqa: F811
    land = gs.add_terrain(size=12, resolution=9)
    select(land.object)
    ops.draw_fence(kind="HEDGE")
    fence = gs.find(bpy.context.object)
    assert fence.height == 1.6 and gs.find(fence.curve) == fence and bushes_of(fence)
    assert [arrow.setting.name for arrow in arrows_of(fence)] == ["height", "thickness"]
    assert "select" in draw().operators
    select(fence.object, fence.curve)
    bpy.ops.object.duplicate()
    copy = next(gs.find(x) for x in bpy.context.selected_objects if x.type == "MESH")
    copy.curve.location.y += 3
    copy.kind = "picket"
    assert fence.kind == "hedge"
    assert copy.roots()[:, 1].mean() - fence.roots()[:, 1].mean() == pytest.approx(3, abs=0.1)
    select(fence.object, copy.curve)
    bpy.ops.object.delete()
    gs.refresh()
    left = {role_of(x) for x in all_blocks() if x.id_type in ("OBJECT", "MATERIAL")}
    assert left <= {"terrain", "ground", "water"}
    curve, panel = line((-3, 0), (3, 0)), add_box("Panel", 1, 0, 1)
    select(panel, curve)
    ops.add_fence(kind="OBJECTS")
    assert gs.find(bpy.context.object).panel == panel
    select(curve)
    assert row_of(draw(), gs.find(curve), "wear")


def test_it_runs_on_over_the_next_tile_and_opens_for_its_path():
    west, east = (gs.add_terrain(size=10, height=2, resolution=21) for _ in range(2))
    east.object.location.x = 10
    path = gs.add_path(east, line((10, -4), (10, 4)), width=1)
    fence = gs.add_fence(west, line((-4, 0), (18, 0)))
    roots = fence.roots()
    beyond = roots[roots[:, 0] > 5]
    assert 14.7 < roots[:, 0].max() < 15 and not len(on_paths(fence, [path]))
    assert beyond[:, 2] == pytest.approx(heights(land_of(east.object), beyond), abs=1e-4)


def test_it_is_baked_and_exported(tmp_path):
    ground = add_plane(8)
    add_sun(30), add_camera(7, 35, (64, 40))
    gs.add_path(ground, line((1, -4), (1, 4)), width=0.8)
    hedge = gs.add_fence(ground, line((-3, 1), (3, 1)), kind="hedge", wood_color="#ff0000")
    wall = gs.add_fence(ground, line((-3, -2), (-1, -2)), kind="wall", stone_color="#0000ff")
    gs.export_gltf(tmp_path / "level.gltf")
    level = json.loads((tmp_path / "level.gltf").read_text())
    found = {x["name"]: x["primitives"][0]["attributes"] for x in level["meshes"]}
    assert all("COLOR_0" in found[f"{name} Baked"] for name in ("Wall", "Hedge"))
    assert any("EXT_mesh_gpu_instancing" in x.get("extensions", ()) for x in level["nodes"])
    live = render("cycles")
    baked = [gs.bake_mesh(fence) for fence in (wall, hedge)]
    assert len(baked[0].data.vertices) and hedge.object.hide_render
    assert np.mean(np.abs(render("cycles") - live).max(axis=2) > 60) < 0.03
