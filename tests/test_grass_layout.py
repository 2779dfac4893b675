import bpy
import numpy as np
import pytest
from fieldwork import add_surface, as_set, full_field, save_png, survivors, tuft_heights
from studio import add_plane, census

import greensward as gs


def add_group(obj, weight):
    group = obj.vertex_groups.new(name="Lawn")
    for vertex in obj.data.vertices:
        group.add([vertex.index], weight(*vertex.co.xy), "REPLACE")
    return group


def test_density_and_height_follow_a_vertex_group(scene):
    plane = add_plane()
    add_group(plane, lambda x, y: (x + 5) / 10)
    grass, everywhere = full_field(plane, density=60, height=1, height_deviation=0)
    mask = grass.add_mask("vertex_group", group="Lawn")
    bands, weights = (everywhere[:, 0] + 5) // 2, np.linspace(0.1, 0.9, 5)

    def shares():
        is_kept = survivors(everywhere, grass.roots())
        return [is_kept[bands == band].mean() for band in range(5)]

    assert shares() == pytest.approx(weights, abs=0.05)
    mask.update(invert=True, influence=0.5)
    assert shares() == pytest.approx(1 - weights / 2, abs=0.05)
    mask.update(invert=False, target="height")
    roots, heights = tuft_heights(grass)
    assert len(roots) == len(everywhere)
    assert heights == pytest.approx(0.5 + (roots[:, 0] + 5) / 20, abs=1e-3)
    mask.update(target="both", influence=1)
    assert shares() == pytest.approx(weights, abs=0.05) and tuft_heights(grass)[1].min() < 0.1
    mask.remove()
    assert as_set(grass.roots()) == as_set(everywhere) and not grass.masks
    with pytest.raises(gs.GreenswardError, match="removed"):
        mask.remove()


def test_painting_one_corner_or_raising_the_density_leaves_the_other_tufts(scene):
    plane = add_plane(cuts=10)
    group = add_group(plane, lambda x, y: 0.6)
    grass, _ = full_field(plane, density=20)
    grass.add_mask("vertex_group", group="Lawn")
    before = grass.roots()
    group.add([v.index for v in plane.data.vertices if min(v.co.xy) > 1.9], 0, "REPLACE")
    plane.data.update()
    painted = grass.roots()
    is_kept, corner = survivors(before, painted), before[:, :2].min(1)
    assert is_kept[corner < 1].all() and not is_kept[corner > 2].any()
    grass.density = 40
    assert survivors(grass.roots(), painted).mean() == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("has_uvs", [True, False])
def test_an_image_mask_lies_north_up_with_gray_as_half(scene, tmp_path, has_uvs):
    ground = add_plane() if has_uvs else add_surface(lambda x, y: x * 0)
    quarters = [[(255, 255), (0, 255)], [(128, 255), (255, 0)]]
    path = save_png(tmp_path / "mask.png", np.repeat(np.repeat(quarters, 32, 0), 32, 1))
    grass, everywhere = full_field(ground)
    grass.add_mask("image", image=path)
    is_kept, (x, y, _) = survivors(everywhere, grass.roots()), everywhere.T

    def share(east, north):
        return is_kept[(np.abs(x - east) < 2.3) & (np.abs(y - north) < 2.3)].mean()

    assert (share(-2.5, 2.5), share(2.5, 2.5), share(2.5, -2.5)) == (1, 0, 0)
    assert share(-2.5, -2.5) == pytest.approx(0.5, abs=0.05)


def test_slope_elevation_and_layer_masks_keep_their_regions_and_combine(scene):
    # Level in the west, 45° in the east, and raised by a meter.
    ground = add_surface(lambda x, y: np.maximum(x, 0))
    ground.data.shade_flat()
    ground.location.z = 1
    grass, everywhere = full_field(ground, density=20)
    x = everywhere[:, 0]

    def kept():
        return survivors(everywhere, grass.roots())

    slope = grass.add_mask("slope", slope_min=40, slope_max=50)
    assert np.array_equal(kept(), x > 0)
    grass.add_mask("elevation", elevation_min=0, elevation_max=4, softness=0)
    assert np.array_equal(kept(), (x > 0) & (x < 3))
    slope.remove()
    assert np.array_equal(kept(), x < 3)
    look = gs.ground(ground)
    look.edge_softness = 0
    look.add_layer("Meadow", elevation_min=-9, elevation_max=2)
    heath = look.add_layer("Heath", grass=1, elevation_min=2, elevation_max=9)
    mask = grass.add_mask("layer", layer="Heath")
    assert np.array_equal(kept(), (x > 1) & (x < 3))
    heath.name = "Moor"
    assert mask.layer == "Moor" and np.array_equal(kept(), (x > 1) & (x < 3))


def test_a_noise_mask_keeps_its_share_in_blotches_of_its_size(scene):
    grass, everywhere = full_field(add_plane(40), density=4)
    mask = grass.add_mask("noise", noise_size=2, noise_cover=0.3, softness=0)
    few = survivors(everywhere, grass.roots())
    mask.noise_cover = 0.7
    many = survivors(everywhere, grass.roots())
    assert (few.mean(), many.mean()) == pytest.approx((0.3, 0.7), abs=0.07) and many[few].all()
    mask.seed = 2
    assert np.mean(survivors(everywhere, grass.roots()) != many) > 0.25

    def blotchiness(size):
        mask.noise_size = size
        return np.histogram2d(*grass.roots().T[:2], bins=10)[0].std()

    assert blotchiness(8) > 2 * blotchiness(0.3)


def test_obstacles_keep_a_margin_and_a_soft_edge_and_are_followed(scene):
    grass, everywhere = full_field(add_plane(), density=100)
    bpy.ops.mesh.primitive_cube_add(location=(1, 0, 0.5))
    house, obstacles = bpy.context.object, bpy.data.collections.new("Obstacles")
    house.scale.y = 2
    obstacles.objects.link(house)
    grass.update(obstacles=obstacles, obstacle_margin=0.5, obstacle_softness=1)
    for east in (1, -1.5):
        house.location.x = east
        outside = np.maximum(np.abs(everywhere[:, :2] - (east, 0)) - (1, 2), 0)
        distance, is_kept = np.hypot(*outside.T), survivors(everywhere, grass.roots())
        assert not is_kept[distance < 0.5].any() and is_kept[distance > 1.501].all()
        for middle in (0.75, 1.25):
            ring = np.abs(distance - middle) < 0.25
            assert is_kept[ring].mean() == pytest.approx(middle - 0.5, abs=0.06)
    grass.obstacles = None
    assert as_set(grass.roots()) == as_set(everywhere)


def test_refused_masks_and_obstacles_leave_the_field_as_it_was(scene, tmp_path):
    plane = add_plane()
    grass, everywhere = full_field(plane, density=2)
    holder = bpy.data.collections.new("Everything")
    holder.objects.link(plane)
    before = census()
    for source, settings, cause in [
        ("weather", {}, "one of"),
        ("vertex_group", {"group": "Lawn"}, "no vertex group"),
        ("layer", {"layer": "Rock"}, "no layer"),
        ("image", {"image": tmp_path / "gone.png"}, "no such file"),
        ("slope", {"slope_min": 50, "slope_max": 10}, "swap"),
    ]:
        with pytest.raises(gs.GreenswardError, match=cause):
            grass.add_mask(source, **settings)
    with pytest.raises(gs.GreenswardError, match="holds the ground"):
        grass.update(density=9, obstacles=holder)
    assert census() == before and not grass.masks
    assert as_set(grass.roots()) == as_set(everywhere)


def test_fields_grounds_and_scenes_are_independent(scene):
    plane, neighbor = add_plane(), add_plane()
    changed, _ = full_field(plane, density=3)
    others = [full_field(plane, density=2, seed=2), full_field(neighbor, density=2)]
    elsewhere = bpy.data.scenes.new("Elsewhere")
    with bpy.context.temp_override(scene=elsewhere, view_layer=elsewhere.view_layers[0]):
        far_land = gs.add_terrain(size=10, resolution=4)
    others.append(full_field(far_land, density=2))
    color = changed.color
    changed.update(density=9, seed=5, color="#ff0000")
    changed.add_mask("noise")
    assert [grass.color for grass, _ in others] == [(1, 0, 0), color, color]
    changed.remove()
    for grass, roots in others:
        assert len(roots) > 150 and as_set(grass.roots()) == as_set(roots)
    gs.ground(plane).add_layer("Rock")
    assert [len(grass.roots()) > 0 for grass, _ in others] == [False, True, True]
    assert (len(gs.fields()), gs.fields(elsewhere)) == (2, [others[2][0]])
