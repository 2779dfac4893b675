"""Where the plants of a scatter stand, and what they do to the grass."""

import math

import bpy
import numpy as np
import pytest
from fieldwork import add_curve
from mathutils import Vector
from sidebar import draw, ops, select  # noqa: F401
from snapshots import assert_unchanged, snapshot
from studio import add_mesh, add_plane, drawn

import greensward as gs


def places(handle):
    return set(map(tuple, handle.roots()[:, :2].round(3).tolist()))


def gaps(points, others):
    """From each point to the nearest of the others, seen from above."""
    distances = np.linalg.norm(points[:, None, :2] - others[None, :, :2], axis=2)
    return np.where(distances > 0, distances, np.inf).min(axis=1)


def test_it_has_its_density_and_keeps_its_spacing(scene):
    ground = add_plane(100)
    ground.scale, ground.rotation_euler.z = (2, 1, 1), 0.5
    wood = gs.add_scatter(ground, kind="oak", density=0.02, spacing=4)
    roots = wood.roots()
    assert len(roots) == pytest.approx(400, rel=0.1) and gaps(roots, roots).min() >= 4
    wood.density = 1e6
    roots = wood.roots()
    assert 600 < len(roots) < 1443 and gaps(roots, roots).min() >= 4
    wood.update(spacing=0, plant_limit=5000)
    assert 4500 < len(wood.roots()) <= 5000


def test_more_density_or_a_mask_leaves_the_others_standing(scene):
    land = gs.add_terrain(size=80, height=6, resolution=33)
    wood = gs.add_scatter(land, kind="fir", density=0.01, clustering=0.5)
    few = places(wood)
    wood.density = 0.025
    many = places(wood)
    land.height = 12
    assert places(wood) == many
    wood.add_mask("noise", noise_size=20)
    masked = places(wood)
    assert few < many and masked < many and len(masked) > 20
    surface = land.object.evaluated_get(bpy.context.evaluated_depsgraph_get())
    assert (
        max((surface.closest_point_on_mesh(x)[1] - Vector(x)).length for x in wood.roots()) < 1e-3
    )
    wood.seed = 2
    assert not places(wood) & masked


def test_groves_gather_the_same_number_with_small_trees_at_the_edge(scene):
    wood = gs.add_scatter(
        add_plane(300), kind="birch", density=0.01, size_variation=0, grove_size=40
    )

    def counts():
        return np.histogram2d(*wood.roots()[:, :2].T, bins=15)[0]

    even = counts()
    wood.clustering = 1
    assert counts().sum() == pytest.approx(even.sum(), rel=0.25) and counts().std() > even.std() * 2
    matrices = np.array([matrix for matrix, _, _ in drawn(wood)])
    roots, heights = matrices[:, :3, 3], matrices[:, 2, 2]
    neighbors = (np.linalg.norm(roots[:, None] - roots, axis=2) < 15).sum(axis=1)
    assert np.corrcoef(neighbors, heights)[0, 1] > 0.3


def test_a_script_gets_groves_on_wide_land_and_a_few_plants_on_small_land(scene):
    assert gs.add_scatter(add_plane(100), kind="oak").clustering == pytest.approx(0.6)
    assert gs.add_scatter(add_plane(100), kind="oak", density=0.001).clustering == 0
    assert gs.add_scatter(add_plane(5), kind="oak").density == pytest.approx(4 / 25)


def test_a_mask_follows_its_layers_new_name(scene):
    ground = gs.ground(add_plane(20))
    layer = ground.add_layer("Turf")
    mask = gs.add_scatter(ground, kind="fern").add_mask("layer", layer="Turf")
    layer.name = "Moor"
    assert mask.layer == "Moor"


def test_size_and_alignment(scene):
    ground = add_plane(60)
    ground.rotation_euler.x = 0.4
    stones = gs.add_scatter(
        ground, kind="boulder", height=2, size_variation=0, alignment=0, clustering=0
    )
    assert np.allclose([matrix[:3, 2] for matrix, _, _ in drawn(stones)], (0, 0, 2), atol=1e-4)
    stones.update(alignment=1, size_variation=0.5)
    ups = np.array([matrix[:3, 2] for matrix, _, _ in drawn(stones)])
    sizes = np.linalg.norm(ups, axis=1, keepdims=True)
    assert np.allclose(ups / sizes, (0, -math.sin(0.4), math.cos(0.4)), atol=1e-4)
    assert 1 <= sizes.min() < 1.7 and 2.3 < sizes.max() <= 3


def test_plants_keep_off_paths_water_obstacles_and_each_other(scene):
    land = gs.add_terrain(size=60, height=0, resolution=61, water=True, water_level=-1)
    land.convert_to_mesh()
    for vertex in land.object.data.vertices:
        vertex.co.z = min(0, vertex.co.x + 19)
    gs.add_path(land, add_curve([(0, -40, 1), (0, 40, 1)]), width=2)
    house = add_mesh([(10, 10, 0.2), (20, 10, 0.2), (20, 20, 0.2), (10, 20, 0.2)], [(0, 1, 2, 3)])
    obstacles = bpy.data.collections.new("Houses")
    obstacles.objects.link(house)
    ferns = gs.add_scatter(land, kind="fern", density=0.8, clearance=1, obstacles=obstacles)
    wood = gs.add_scatter(land, kind="oak", density=0.02)
    x, y, _ = ferns.roots().T
    assert 2 < np.abs(x).min() < 2.1 and -19.15 < x.min() < -18.9
    assert not ((np.abs(x - 15) < 5) & (np.abs(y - 15) < 5)).any()
    assert 1.2 < gaps(wood.roots(), ferns.roots()).min() < 1.7


@pytest.mark.parametrize("add", [gs.add_grass, gs.add_scatter])
def test_masks_of_nearness_and_of_a_curve(scene, add):
    land = gs.add_terrain(size=40, height=0, resolution=81, water=True, water_level=-1)
    land.convert_to_mesh()
    for vertex in land.object.data.vertices:
        vertex.co.z = min(0, vertex.co.y + 14.2)
    gs.add_path(land, add_curve([(10, -30, 1), (10, 30, 1)]), width=2)
    tree = gs.add_prop(land, "birch", (-8, 5))
    bpy.ops.curve.primitive_bezier_circle_add(radius=5, location=(-5, 8, 3))
    circle = bpy.context.object
    field = add(land, density=4, lod=False, **({} if add is gs.add_grass else {"kind": "fern"}))
    mask = field.add_mask("path", distance=3, softness=0, scatter=tree, curve=circle)
    measures = {
        "path": lambda x, y: np.abs(x - 10) - 1,
        "water": lambda x, y: y + 15.2,
        "scatter": lambda x, y: np.hypot(x + 8, y - 5) - 0.23,
        "curve": lambda x, y: np.hypot(x + 5, y - 8) - 2,
    }
    for source, measure in measures.items():
        mask.update(source=source, invert=False)
        assert 2.7 < measure(*field.roots().T[:2]).max() < 3.05, source
        mask.invert = True
        assert 2.9 < measure(*field.roots().T[:2]).min() < 3.3, source
    mask.source = "scatter"
    tree.remove()
    assert mask.scatter is None and len(field.roots()) > 3000


def test_layers_thin_a_scatter_unless_it_is_told_not_to(scene):
    land = gs.ground(add_plane(60))
    land.add_layer("Rock", grass=0)
    wood, stones = (gs.add_scatter(land, kind=kind) for kind in ("oak", "boulder"))
    assert not len(wood.roots()) and len(stones.roots()) > 15


def test_bad_input_is_refused_and_changes_nothing(scene):
    ground = add_plane(300)
    first, second = (gs.add_scatter(ground, kind="bush") for _ in range(2))
    first.add_mask("scatter", scatter=second, distance=1e3)
    first.object.keyframe_insert("hide_render")
    empty = gs.add_scatter(ground, kind="bush", density=0)
    before = snapshot()
    for attempt, words in (
        (lambda: gs.add_scatter(ground, kind="baobab"), "one of oak"),
        (lambda: gs.add_scatter(ground, objects="Tree"), "give an object"),
        (lambda: gs.add_scatter(ground, objects=ground), "is the ground"),
        (lambda: gs.add_scatter(first), "not a ground"),
        (lambda: second.add_mask("scatter", scatter=first), "neither could be placed first"),
        (lambda: second.add_mask("curve", curve=ground), "give a curve"),
        (lambda: gs.add_prop(ground, "oak", location=(1,)), "location cannot be"),
        (lambda: gs.add_prop(ground, "figure", fullness=1), "Unknown prop setting"),
        (empty.convert_to_props, "has no plants"),
        (first.convert_to_props, "keys or drivers of its visibility"),
    ):
        with pytest.raises(gs.GreenswardError, match=words):
            attempt()
        assert_unchanged(before)


def test_grass_is_cleared_at_the_foot_alone(scene):
    ground = add_plane(12)
    grass = gs.add_grass(ground, density=60, lod=False)
    before = grass.roots()
    oak = gs.add_prop(ground, "oak", (1, 2))
    distances = [np.hypot(*(roots[:, :2] - (1, 2)).T) for roots in (before, grass.roots())]
    assert distances[1].min() > 0.4 and (distances[0] > 0.8).sum() == (distances[1] > 0.8).sum()
    oak.object.hide_render = True
    assert len(grass.roots()) == len(before)


def test_the_buttons(ops):  # noqa: F811
    select(ground := add_plane(30))
    bpy.context.window_manager.greensward_kind = "BUSH"
    ops.add_scatter()
    (bushes,) = gs.scatters()
    assert f"{len(bushes.roots())} plants" in draw().text and bushes.height == pytest.approx(1.3)
    bpy.context.scene.cursor.location = (2, 3, 9)
    ops.add_prop(kind="LOG")
    log = bpy.context.view_layer.objects.active
    assert tuple(log.location) == (2, 3, 0)
    select(bushes.object)
    ops.add_mask(source="SCATTER")
    ops.pick_scatter(object_name=log.name)
    bushes.masks[0].distance = 9
    count = len(bushes.roots())
    ops.paint_density(prepare=True)
    assert bushes.masks[1].group == ground.vertex_groups.active.name
    bpy.ops.object.mode_set(mode="OBJECT")
    ops.convert_to_props()
    assert 0 < count == len(bpy.data.collections["Bush Scatter"].objects) < 20


def duplicate(*objects):
    for obj in bpy.context.view_layer.objects:
        obj.select_set(obj in objects)
    bpy.ops.object.duplicate()
    gs.refresh()
    return next(x for x in gs.scatters() if x.object.select_get())


def test_two_scatters_are_two_woods(scene, tmp_path):
    land = gs.add_terrain(size=150, shape="flat", resolution=4)
    first = gs.add_scatter(land, kind="oak", density=0.003, seed=7)
    alone = places(first)
    second = gs.add_scatter(land, kind="oak", density=0.003, seed=7)
    other_kind = gs.add_scatter(land, kind="blossom", density=0.003, seed=8)
    other_kind.seed = 7
    woods = [second, other_kind, duplicate(first.object)]
    assert places(first) == alone and [wood.seed for wood in woods] == [7] * 3
    assert all(len(wood.roots()) > 0.75 * len(alone) for wood in woods)
    before = places(second)
    first.remove()
    assert places(second) >= before
    gs.save_recipe(tmp_path / "woods.toml")
    wanted = sorted(map(sorted, map(places, woods)))
    assert (
        sorted(map(sorted, map(places, gs.scatters(gs.add_preset(tmp_path / "woods.toml")))))
        == wanted
    )


def test_a_recipe_with_two_like_scatters_gives_two_woods(scene, tmp_path):
    (tmp_path / "a.toml").write_text(
        "format = 3\n[terrain]\nsize = 120\nresolution = 4\n"
        + "[[scatters]]\ndensity = 0.003\n" * 2
    )
    first, second = gs.scatters(gs.add_preset(tmp_path / "a.toml"))
    assert len(second.roots()) > 0.6 * len(first.roots()) > 0
