"""Regions: where their plants stand, what their soil shows, and what an edit of one rebuilds."""

import json

import bpy
import numpy as np
import pytest
from meadow import drawn, identities, plain_field
from PIL import Image
from sidebar import draw, ops, row_of, select  # noqa: F401
from studio import (
    NO_PATCHES,
    add_camera,
    add_object,
    add_plane,
    add_sun,
    census,
    render,
)

import greensward as gs
from greensward.blender.actions import action
from greensward.core.stamps import role_of, with_role
from greensward.features.field.handle import hidden_field
from greensward.features.paths.handle import add_path_through

pytestmark = pytest.mark.usefixtures("scene")
CRISP = {"raggedness": 0, "softness": 0}
RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"


def outline(*corners):
    data = bpy.data.curves.new("Outline", "CURVE")
    data.dimensions = "3D"
    spline = data.splines.new("POLY")
    spline.points.add(len(corners) - 1)
    spline.use_cyclic_u = True
    for point, corner in zip(spline.points, corners, strict=True):
        point.co = (*corner, 1, 1)
    return add_object("Outline", data)


def box(west, south, east, north):
    return outline((west, south), (east, south), (east, north), (west, north))


def depth_in(points, west, south, east, north):
    """How far inside a box each point lies. It is negative outside."""
    x, y = points[:, 0], points[:, 1]
    return np.minimum(np.minimum(x - west, east - x), np.minimum(y - south, north - y))


def unlit_plane(size=10):
    """A green quad, seen from above at ten pixels a meter."""
    land = gs.ground(add_plane(size))
    land.update(color=GREEN, far_grass=0, shade_light=0, **NO_PATCHES)
    land.apply_material()
    gs.weather().update(debug_view="unlit", wind_strength=0)
    add_camera(size, size=(size * 10, size * 10))
    return land


def pixel(picture, x, y):
    half = len(picture) // 2
    return picture[int(half - y * 10), int(half + x * 10)].tolist()


def test_each_root_lies_in_the_topmost_region_over_it():
    land = add_plane(10)
    first = gs.add_region(land, box(-4, -4, 1, 1), **CRISP)
    second = gs.add_region(land, box(-1, -1, 3, 3), **CRISP)
    fields = [plain_field(place, density=60) for place in (land, first, second)]
    for field, area in zip(fields, (100 - 37, 25 - 4, 16), strict=True):
        assert len(field.roots()) == pytest.approx(area * 60, rel=0.04)
    fields += [
        gs.add_scatter(x, kind="fern", density=2, clustering=0) for x in (land, first, second)
    ]

    def owners(field, top):
        roots = field.roots()
        inside = {1: depth_in(roots, -4, -4, 1, 1) > 0, 2: depth_in(roots, -1, -1, 3, 3) > 0}
        return set(np.select([inside[top], inside[3 - top]], [top, 3 - top], 0).tolist())

    assert [owners(field, 2) for field in fields] == [{0}, {1}, {2}] * 2
    first.order = 3
    assert [owners(field, 1) for field in fields] == [{0}, {1}, {2}] * 2
    assert depth_in(fields[1].roots(), -1, -1, 3, 3).max() > 1


@pytest.mark.parametrize(("name", "reach"), [("raggedness", 1.0), ("softness", 0.5)])
def test_an_edge_wanders_within_its_reach_and_tufts_stand_on_their_own_soil(name, reach):
    land = unlit_plane()
    region = gs.add_region(land, box(-3, -3, 3, 3), color=RED, **CRISP | {name: 1})
    picture = render("cycles")
    inner, outer = (plain_field(x, density=80).roots() for x in (region, land))
    assert -reach < depth_in(inner, -3, -3, 3, 3).min() < -reach / 3
    assert reach / 3 < depth_in(outer, -3, -3, 3, 3).max() < reach
    for roots, color in ((inner, [255, 0, 0]), (outer, [0, 255, 0])):
        # A pixel is 10 cm wide, so a few of the roots on an edge fall into the other color's.
        assert np.mean([pixel(picture, x, y) == color for x, y, _ in roots * 0.9999]) > 0.96


def test_soil_shows_in_order_under_paths_and_snow_and_tufts_take_its_color():
    land = unlit_plane()
    land.dirt_color = land.dirt_speck_color = "#000000"
    first = gs.add_region(land, box(-4, -4, 1, 1), color=RED, **CRISP)
    gs.add_region(land, box(-1, -1, 3, 3), color=BLUE, **CRISP)
    add_path_through(land, [(-5, -3, 1), (5, -3, 1)], width=1, wear=1)
    picture = render("cycles")
    x, y = np.meshgrid(np.arange(-4.95, 5, 0.1), np.arange(4.95, -5, -0.1))
    places = np.column_stack([x.ravel(), y.ravel()])
    inside = [depth_in(places, -1, -1, 3, 3) > 0, depth_in(places, -4, -4, 1, 1) > 0]
    wanted = np.eye(3)[np.select(inside, [2, 0], 1)] * 255
    assert (picture.reshape(-1, 3) == wanted)[places[:, 1] > -2].all()
    assert pixel(picture, -2, -3) == [0, 0, 0]

    grass = plain_field(first, style="cross", density=30, card_shading=0)
    assert grass.color == first.color != land.color
    for obj in (land.object, *with_role(bpy.data.objects, "soil")):
        obj.hide_render = True
    add_camera(10, pitch=30)
    tufts = render().reshape(-1, 3)
    assert (tufts[:, 0] > 100).sum() > 100 and tufts[:, 1:].max() == 0

    grass.remove()
    for obj in bpy.context.scene.objects:
        obj.hide_render = False
    gs.weather().update(season=3, snow=1)
    add_camera(10, size=(100, 100))
    assert min(pixel(render(), -3, 0)) > 150


def test_bare_layers_show_through_unless_it_does_not_follow_them():
    land = unlit_plane()
    land.object.rotation_euler.y = -0.1
    land.update(edge_softness=0, layer_patches=0)
    land.add_layer("Turf", color=GREEN, elevation_max=0)
    land.add_layer("Rock", color=BLUE, elevation_min=0, grass=0)
    region = gs.add_region(land, box(-3, -3, 3, 3), **CRISP)
    assert region.color == land.layers[0].color
    region.color = RED
    for follows, high in ((True, [0, 0, 255]), (False, [255, 0, 0])):
        region.follow_layers = follows
        picture = render("cycles")
        assert [pixel(picture, x, 0) for x in (-2, 2)] == [[255, 0, 0], high]
        grass = plain_field(region, density=20)
        assert (grass.roots()[:, 0].max() > 0.01) != follows
        grass.remove()


def test_a_small_region_on_a_huge_quad_has_its_full_density_and_moving_it_moves_no_tuft():
    region = gs.add_region(add_plane(4000), curve := box(100, 100, 105, 104), **CRISP)
    grass = plain_field(region, density=100)
    before = drawn(grass)
    assert len(before.root) == pytest.approx(2000, rel=0.03)
    (soil,) = with_role(bpy.data.objects, "soil")
    assert len(soil.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.polygons) < 3000
    curve.data.splines[0].points[2].co.xy = (108, 106)
    after = drawn(grass)
    assert identities(before) < identities(after)
    assert set(map(tuple, before.root)) < set(map(tuple, after.root))


def test_it_runs_on_over_tiles():
    west, east = (gs.add_terrain(size=10, height=2, scale=8, resolution=17) for _ in range(2))
    east.object.location.x = 10
    meadow = plain_field(east, density=10)
    region = gs.add_region(west, box(1, -2, 8, 2), **CRISP)
    grass, ferns = (
        plain_field(region, density=50),
        gs.add_scatter(region, kind="fern", density=2, height=0.05),
    )
    assert len(grass.roots()) == pytest.approx(28 * 50, rel=0.05) and ferns.roots()[:, 0].max() > 7
    assert depth_in(meadow.roots(), 1, -2, 8, 2).max() < 0
    land = east.object.evaluated_get(bpy.context.evaluated_depsgraph_get())
    for x, y, z in grass.roots()[grass.roots()[:, 0] > 5][::20]:
        assert land.ray_cast((x - 10, y, 99), (0, 0, -1))[1].z == pytest.approx(z, abs=1e-3)
    assert len(with_role(bpy.data.objects, "soil")) == 2


def test_endless_fields_keep_to_their_places():
    land = add_plane(1000)
    region = gs.add_region(land, box(-3, -3, 3, 3), **CRISP)
    add_camera(12)
    inner, outer = (plain_field(x, endless=True, reach=9, density=20) for x in (region, land))
    assert len(inner.roots()) == pytest.approx(36 * 20, rel=0.1)
    inner.update(reach=5000, tuft_limit=2000)
    assert len(inner.roots()) == pytest.approx(36 * 20, rel=0.1)
    assert depth_in(inner.roots(), -3, -3, 3, 3).min() > 0
    assert len(outer.roots()) > 1000 and depth_in(outer.roots(), -3, -3, 3, 3).max() < 0


def test_an_edit_rebuilds_only_the_ground_s_field_and_the_regions_that_it_reaches():
    land, _ = add_plane(200), add_sun(30)
    corners = [(0, 0, 5, 5), (4, 0, 9, 5), (40, 0, 45, 5), (-40, 0, -35, 5)]
    with action():
        regions = [gs.add_region(land, box(*each)) for each in corners]
        fields = [plain_field(x, density=0.05) for x in (land, *regions)]
        fields += [gs.add_scatter(x, kind="fern") for x in regions]
        gs.add_fence(land, regions[1])
    rebuilt = set()

    def note(_scene, depsgraph):
        rebuilt.update(x.id.original for x in depsgraph.updates if x.is_updated_geometry)

    bpy.context.view_layer.update()
    bpy.app.handlers.depsgraph_update_post.insert(0, note)
    try:
        regions[1].object.data.splines[0].points[2].co.x += 0.5
        bpy.context.view_layer.update()
    finally:
        bpy.app.handlers.depsgraph_update_post.remove(note)
    assert [n for n, x in enumerate(fields) if hidden_field(x) in rebuilt] == [0, 1, 2, 5, 6]
    assert land not in rebuilt and len(with_role(rebuilt, "soil")) == 2


@pytest.mark.parametrize("is_deleted", [False, True])
def test_removing_it_removes_what_is_its_own(is_deleted):
    meadow, curve = plain_field(density=5), box(-2, -2, 2, 2)
    tufts, before = identities(drawn(meadow)), census()
    region = gs.add_region(meadow.ground, curve)
    gs.apply_mix(region, "marsh")
    assert identities(drawn(meadow)) < tufts
    if is_deleted:
        select(curve)
        bpy.ops.object.delete()
        gs.refresh()
    else:
        region.remove()
        assert census()["objects"] == before["objects"] and not (curve.modifiers or curve.keys())
    assert gs.fields() == [meadow] and not gs.scatters() and identities(drawn(meadow)) == tufts
    left = {
        role_of(x)
        for kind in ("objects", "materials", "node_groups")
        for x in getattr(bpy.data, kind)
    }
    assert left.isdisjoint({"soil", "region look", "view"})


def test_a_copy_of_its_curve_is_a_whole_region_of_its_own():
    region = gs.add_region(add_plane(20), box(-4, -2, 0, 2), color=RED, **CRISP)
    grass, ferns = plain_field(region, density=20), gs.add_scatter(region, kind="fern", density=1)
    grass.add_mask("scatter", scatter=ferns, distance=9)
    select(region.object)
    bpy.ops.object.duplicate()
    bpy.context.object.location.x = 5
    copy = gs.find(bpy.context.object)
    copy.color = BLUE
    (other,), (more,) = set(gs.fields()) - {grass}, set(gs.scatters()) - {ferns}
    assert (grass.color, other.color, copy.order) == ((1, 0, 0), (0, 0, 1), 2)
    assert other.masks[0].scatter == more.object and len(other.roots()) > 200
    assert depth_in(np.vstack([other.roots(), more.roots()]), 1, -2, 5, 2).min() > 0


def test_a_bad_outline_is_refused_and_changes_nothing():
    land, beside, flat = add_plane(4), box(9, 9, 12, 12), outline((0, 0), (1, 0), (2, 0))
    good, before = box(0, 0, 1, 1), census()
    for curve, values, words in [
        (beside, {}, "does not run over"),
        (flat, {}, "encloses no area"),
        (good, {"softness": -1}, "softness cannot be"),
    ]:
        with pytest.raises(gs.GreenswardError, match=words):
            gs.add_region(land, curve, **values)
    assert census() == before


def test_the_buttons_grow_things_in_the_selected_region_and_the_list_groups_them(ops):  # noqa: F811
    meadow = plain_field(3, density=2)
    ops.draw_region(mix="LAWN")
    first = gs.find(bpy.context.object)
    assert row_of(draw(), first, "softness") and "Lawn" in draw().text
    ops.add_scatter(kind="FERN")
    ferns = bpy.context.object
    (lawn,) = [x.object for x in gs.fields() if x != meadow]
    second = gs.add_region(meadow.ground, box(1, 1, 2, 2)).object
    land = meadow.ground.object
    assert draw().listed == [land, first.object, ferns, lawn, second, meadow.object]
    select(second)
    ops.add_grass()
    assert draw().listed == [land, first.object, second, bpy.context.object, meadow.object]
    ops.remove()
    ops.remove()
    assert len(gs.fields()) == 2 and not second.modifiers


def test_a_recipe_names_its_regions_and_their_mixes(tmp_path):
    text = """
        terrain = {size = 12, resolution = 8}
        grass = [{density = 1}, {density = 2, region = "Rye"}]
        regions = [{name = "Rye", mix = "wheat", color = "#ff0000", points = [[0,0], [2,0], [1,2]]}]
    """
    (path := tmp_path / "farm.toml").write_text(text)
    gs.add_preset(path)
    assert sorted(x.density for x in gs.fields() if x.color == (1, 0, 0))[0] == 2
    assert len(gs.fields()) == 3
    path.write_text(text.replace('region = "Rye"', 'region = "Ry"'))
    with pytest.raises(gs.GreenswardError, match="region 'Ry': use one of Rye"):
        gs.add_preset(path)


def test_its_color_and_its_grass_reach_the_maps_and_gltf(tmp_path):
    land = unlit_plane()
    region = gs.add_region(land, box(0, 0, 4, 4), color=RED, **CRISP)
    plain_field(land, density=2), plain_field(region, density=4)
    files = gs.bake_maps(land, tmp_path / "maps", size=64)
    color, density = (np.array(Image.open(files[x])) for x in ("color.png", "density.png"))
    assert color[20, 44, :3].tolist() == [255, 0, 0] and color[44, 20, :3].tolist() == [0, 255, 0]
    assert (density[20, 44], density[44, 20]) == (255, 128)
    assert json.loads(files["maps.json"].read_text())["full_density"] == 4

    gs.export_gltf(tmp_path / "land.glb", lighting="none", texture_size=64)
    known = set(bpy.data.images)
    bpy.ops.import_scene.gltf(filepath=str(tmp_path / "land.glb"))
    (baked,) = [x for x in set(bpy.data.images) - known if x.size[:] == (64, 64)]
    assert np.reshape(baked.pixels, (64, 64, 4))[44, 44, :3].tolist() == [1, 0, 0]
