import math

import bpy
import numpy as np
import pytest
from fieldwork import PLAIN, add_curve, as_set, full_field, survivors, vertices
from studio import add_camera, add_mesh, add_object, census, render, to_linear

import greensward as gs
from greensward.features.handle import has_effect, settings_of
from greensward.features.terrain.erosion import eroding
from greensward.settings.terrain import SHAPE

NOISY = ("hills", "mountains", "terraces", "island")
CHANGES = {
    "size": 30, "height": 5, "scale": 9, "seed": 2, "resolution": 20, "detail": 4,
    "roughness": 0.8, "warp": 1, "offset_x": 3, "offset_y": 3, "base": 1, "terraces": 3,
    "valley": 1, "ridges": 0,
}  # fmt: skip


def test_the_changes_cover_every_shape_setting():
    assert {setting.name for setting in SHAPE} - set(CHANGES) == {"shape", "erosion"}


@pytest.mark.parametrize("shape", [*NOISY, "flat"])
def test_a_setting_changes_the_land_just_when_it_is_shown_as_active(scene, shape):
    terrain = gs.add_terrain(shape=shape, resolution=24)
    first, start = vertices(terrain.object), terrain.settings()
    for name, value in CHANGES.items():
        setattr(terrain, name, value)
        is_changed = not np.array_equal(vertices(terrain.object), first)
        assert is_changed == has_effect(terrain, settings_of(terrain)[name]), name
        setattr(terrain, name, start[name])
    assert np.array_equal(vertices(terrain.object), first)


def test_shapes_have_their_character_and_keep_to_their_height(scene):
    terrain, lands = gs.add_terrain(size=80, height=12, base=5, resolution=96), {}
    for shape in (*NOISY, "flat"):
        terrain.shape = shape
        lands[shape] = land = terrain.heights() - 5
        assert land.shape == (96, 96) and np.abs(land).max() <= 6.0001
        assert np.ptp(land) > 6 or shape == "flat"
    assert not lands["flat"].any()

    def on_steps(land):
        return np.mean(np.abs(land / 2 - np.round(land / 2)) < 1e-4)

    assert on_steps(lands["terraces"]) > 0.5 > 0.01 > on_steps(lands["hills"])
    creases = {name: np.abs(np.diff(land, 2)).max() for name, land in lands.items()}
    assert creases["mountains"] > 2 * creases["hills"]
    terrain.shape = "island"
    for seed in range(6):
        terrain.seed = seed
        land = terrain.heights() - 5
        assert max(land[[0, -1]].max(), land[:, [0, -1]].max()) < -3
        assert 0.2 < np.mean(land > 0) < 0.65


def test_heights_are_in_world_space_with_north_first(scene):
    terrain = gs.add_terrain(shape="flat", size=10, resolution=5)
    terrain.object.rotation_euler.x, terrain.object.location.z = math.radians(30), 7
    assert terrain.heights()[:, 0] == pytest.approx(7 + np.linspace(2.5, -2.5, 5), abs=1e-5)


@pytest.mark.parametrize("shape", NOISY[:3])
def test_neighbors_meet_without_a_seam(scene, shape):
    same = {"shape": shape, "size": 16, "resolution": 33, "warp": 1, "valley": 0.5, "scale": 9}
    middle, east, north = (gs.add_terrain(**same) for _ in range(3))
    east.object.location.x = north.object.location.y = 16
    land = middle.heights()
    assert np.ptp(land[:, -1]) > 0.3
    assert east.heights()[:, 0] == pytest.approx(land[:, -1], abs=1e-4)
    assert north.heights()[-1] == pytest.approx(land[0], abs=1e-4)
    middle.offset_x = 16
    assert middle.heights() == pytest.approx(east.heights(), abs=1e-4)


def test_no_grass_grows_under_water(scene):
    terrain = gs.add_terrain(size=16, scale=8, resolution=48)
    terrain.object.location.z = 2
    dry = terrain.heights()
    grass, everywhere = full_field(terrain, density=10)
    for level in (-0.2, 0.3):
        terrain.update(water=True, water_level=level)
        above = everywhere[:, 2] - (level + 2)
        is_clear = np.abs(above) > 1e-4
        assert 0.05 < np.mean(above > 0) < 0.95
        assert np.array_equal(survivors(everywhere, grass.roots())[is_clear], above[is_clear] > 0)
    assert np.array_equal(terrain.heights(), dry)
    terrain.water = False
    assert as_set(grass.roots()) == as_set(everywhere)


def test_water_is_drawn_in_its_colors_by_depth(scene):
    terrain = gs.add_terrain(shape="flat", size=12, resolution=4, color=(0, 1, 0))
    terrain.update(water_color=(0, 0, 1), shallows_color=(1, 0, 0), water_level=3)
    gs.weather().debug_view = "unlit"
    add_camera(size=(24, 24))

    def shown():
        return np.median(to_linear(render("cycles")), axis=(0, 1))

    assert shown().argmax() == 1
    terrain.water = True
    assert shown() == pytest.approx((0, 0, 1), abs=0.02)
    # The water is 0.4 of this deep, where the bed has faded out and the deep color has not begun.
    terrain.shallows_depth = 7.5
    share = (0.4 - 0.1) / 1.8
    deepness = share**2 * (3 - 2 * share) * 0.7
    assert shown() == pytest.approx((1 - deepness, 0, deepness), abs=0.02)


def test_convert_to_mesh_keeps_grass_layers_paths_and_water(scene):
    terrain = gs.add_terrain(size=16, scale=8, resolution=48, water=True, water_level=-0.5)
    terrain.erode()
    terrain.add_layer("Meadow")
    terrain.add_layer("Mud", flow_min=0.3)
    pathless = terrain.heights()
    path = gs.add_path(terrain, add_curve([(-8, 0, 5), (8, 0, 5)]), width=2)
    grass = gs.add_grass(terrain, density=10, **PLAIN)
    heights, roots, weights = terrain.heights(), grass.roots(), gs.layer_weights(terrain)
    terrain.convert_to_mesh()
    assert len(terrain.object.data.vertices) == 48 * 48
    assert np.array_equal(terrain.heights(), heights)
    assert as_set(grass.roots()) == as_set(roots)
    assert gs.layer_weights(terrain)["Mud"] == pytest.approx(weights["Mud"], abs=1e-5)
    assert weights["Mud"].max() > 0.4
    assert terrain.settings()["water_level"] == -0.5
    assert "Ground" in terrain.object.active_material.node_tree.nodes
    path.remove()
    assert np.array_equal(terrain.heights(), pathless)
    for vertex in terrain.object.data.vertices:
        vertex.co.z = 9
    terrain.object.data.update()
    assert grass.roots()[:, 2] == pytest.approx(9)
    for action in (terrain.erode, terrain.convert_to_mesh, lambda: terrain.update(height=1)):
        with pytest.raises(gs.GreenswardError):
            action()


def test_heights_survive_blenders_own_convert_and_refuse_another_topology(scene):
    terrain = gs.add_terrain(resolution=9)
    before = terrain.heights()
    terrain.object.select_set(True)
    bpy.context.view_layer.objects.active = terrain.object
    bpy.ops.object.convert(target="MESH")
    assert np.array_equal(terrain.heights(), before)
    terrain.object.modifiers.new("Finer", "SUBSURF")
    with pytest.raises(gs.GreenswardError, match="no longer a grid"):
        terrain.heights()


def add_mountains():
    return gs.add_terrain(shape="mountains", size=60, height=20, scale=40, resolution=64)


def test_erosion_is_repeatable_and_can_be_dialed_back_and_removed(scene):
    terrain = add_mountains()
    before, blocks = terrain.heights(), census()
    terrain.erode(seed=3)
    after = terrain.heights()
    assert np.abs(after - before).max() > 0.5
    assert before.min() - 1e-3 <= after.min() and after.max() <= before.max() + 1e-3
    for other in ({"seed": 4}, {"strength": 0.3}, {"thermal": 0}, {"talus_angle": 15}):
        terrain.erode(**{"seed": 3} | other)
        assert np.abs(terrain.heights() - after).max() > 0.05, other
    terrain.erode(seed=3)
    assert np.array_equal(terrain.heights(), after)
    terrain.erosion = 0.25
    assert terrain.heights() == pytest.approx(before + (after - before) / 4, abs=1e-4)
    terrain.update(erosion=1, height=10)
    assert terrain.heights() == pytest.approx(after / 2, abs=1e-4)
    terrain.height = 20
    # Another shape is eroded again by itself.
    terrain.seed = 2
    renewed = terrain.heights()
    terrain.erode(seed=3)
    assert np.array_equal(terrain.heights(), renewed)
    terrain.seed = 1
    terrain.remove_erosion()
    assert np.array_equal(terrain.heights(), before) and census() == blocks


def test_an_abandoned_or_refused_erosion_changes_nothing(scene):
    terrain = add_mountains()
    terrain.erode()
    before, blocks, settings = terrain.heights(), census(), terrain.settings()
    job = eroding(terrain.object, {"seed": 9})
    assert 0 < next(progress for progress in job if progress > 0.3) < 1
    job.close()
    with pytest.raises(gs.GreenswardError, match="strength"):
        terrain.erode(strength=-1)
    assert np.array_equal(terrain.heights(), before)
    assert (census(), terrain.settings()) == (blocks, settings)


def test_layers_and_grass_follow_the_erosion_masks(scene):
    terrain = add_mountains()
    terrain.erode()
    grass, everywhere = full_field(terrain, density=1)
    terrain.edge_softness = 0
    terrain.add_layer("Meadow")
    for name in ("flow", "sediment"):
        mesh = terrain.object.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
        mask = np.array([item.value for item in mesh.attributes[f"gs_{name}"].data])
        layer = terrain.add_layer("Mud", **{f"{name}_min": 0.3, f"{name}_max": 1})
        assert 0.01 < np.mean(mask > 0.3) < 0.9
        assert gs.layer_weights(terrain)["Mud"] == pytest.approx((mask > 0.3) / 2, abs=1e-3)
        layer.remove()
    # Streams run in hollows.
    grass.add_mask("vertex_group", group="gs_flow")
    is_wet = survivors(everywhere, grass.roots())
    assert everywhere[is_wet, 2].mean() < everywhere[:, 2].mean() - 0.3


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"size": -1}, "size cannot be -1"),
        ({"height": math.nan}, "height cannot be nan"),
        ({"scale": math.inf}, "scale"),
        ({"resolution": 1}, "resolution"),
        ({"resolution": 4000}, "at most 2049"),
        ({"resolution": 10.5}, "whole number"),
        ({"seed": "one"}, "seed"),
        ({"shape": "volcano"}, "one of hills"),
        ({"shape": "heightmap"}, "no heightmap"),
        ({"hieght": 3}, "did you mean 'height'"),
        ({"color": "green"}, "hex color"),
    ],
)
def test_bad_settings_are_refused_and_change_nothing(scene, settings, cause):
    terrain = gs.add_terrain(resolution=4)
    before = census(), terrain.settings()
    with pytest.raises(gs.GreenswardError, match=cause):
        gs.add_terrain(**settings)
    with pytest.raises(gs.GreenswardError, match=cause):
        terrain.update(warp=2, **settings)
    assert (census(), terrain.settings()) == before


def test_what_is_no_ground_is_refused(scene):
    deleted = add_object("Deleted")
    bpy.data.objects.remove(deleted)
    causes = {
        "not a mesh": add_object("Empty"),
        "no faces": add_mesh([(0, 0, 0)], []),
        "Blender object": None,
        "deleted": deleted,
        "in no scene": bpy.data.objects.new("Loose", bpy.data.meshes.new("Loose")),
    }
    before = census()
    for cause, value in causes.items():
        for call in (gs.add_grass, gs.ground, gs.layer_weights):
            with pytest.raises(gs.GreenswardError, match=cause):
                call(value)
    assert census() == before


def test_removing_a_terrain_takes_its_grass_along(scene):
    before = census()
    terrain = gs.add_terrain(resolution=4)
    gs.add_grass(terrain, density=1)
    terrain.remove()
    after = census()
    assert all(after[kind] == before[kind] for kind in ("objects", "meshes", "materials"))
    with pytest.raises(gs.GreenswardError, match="removed"):
        terrain.height = 2
    with pytest.raises(gs.GreenswardError, match="removed"):
        terrain.heights()
