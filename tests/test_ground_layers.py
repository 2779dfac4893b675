import math

import bpy
import numpy as np
import pytest
from fieldwork import add_surface, as_set, full_field, reopen, save_png, survivors, vertices
from studio import NO_PATCHES, add_camera, add_mesh, add_plane, census, render, to_linear

import greensward as gs
from greensward.core.attributes import FLOW, SEDIMENT

SCRIPT = """
Meadow { Slope { angle_min:0 angle_max:40 blend_min:1 blend_max:0.4 } }
Rock { Slope { angle_min:30 angle_max:50+ blend_min:0.1 blend_max:0.9 } }
Snow {
  Elevation { height_min:-3 height_max:0.5+ blend_min:0 blend_max:1 }
  Exposition { angle_min:300 angle_max:60 blend_min:0.2 }
}
"""


def written(folder, text, name="rules.txt"):
    (folder / name).write_text(text)
    return folder / name


def ramp(value, low, high, start, end, is_open=False):
    inside = (value >= low) & ((value <= high) | is_open)
    return np.interp(value, (low, high), (start, end)) * inside


@pytest.mark.parametrize(
    ("rotation", "scale"),
    [((0, 0, 0), (1, 1, 1)), ((0.2, -0.1, 2), (1, 1.6, 0.8)), ((0, 0.2, 0), (-1, 1, 1.3))],
)
def test_weights_on_a_cone_match_numpy_in_world_space(scene, tmp_path, rotation, scale):
    cone = add_surface(lambda x, y: 2 - 0.7 * np.hypot(x, y), count=60)
    cone.rotation_euler, cone.scale, cone.location = rotation, scale, (30, -8, 0.5)
    gs.load_layers(cone, written(tmp_path, SCRIPT))
    gs.ground(cone).edge_softness = 0
    weights = gs.layer_weights(cone)

    x, y, _ = np.array([vertex.co for vertex in cone.data.vertices]).T
    radius = np.hypot(x, y)
    normal = np.column_stack([0.7 * x / radius, 0.7 * y / radius, np.ones_like(x)])
    normal = normal @ np.linalg.inv(np.array(cone.matrix_world)[:3, :3])
    slope = np.degrees(np.arctan2(np.hypot(*normal.T[:2]), normal[:, 2]))
    bearing = np.degrees(np.arctan2(normal[:, 0], normal[:, 1]))
    raw = np.array([
        ramp(slope, 0, 40, 1, 0.4),
        ramp(slope, 30, 50, 0.1, 0.9, True),
        ramp(vertices(cone)[:, 2], -3, 0.5, 0, 1, True) * ramp(bearing, -60, 60, 0.2, 1),
    ])  # fmt: skip
    # A grid's normals are the cone's only away from its tip and border.
    is_fair = (radius > 1.5) & (radius < 4.7) & (np.abs(np.abs(bearing) - 60) > 1)
    is_fair &= (np.abs(slope - 40) > 0.5) & (np.abs(slope - 30) > 0.5)
    assert list(weights) == ["Meadow", "Rock", "Snow"]
    found = np.array(list(weights.values()))
    assert found[:, is_fair] == pytest.approx((raw / raw.sum(0))[:, is_fair], abs=0.01)
    assert found.sum(0) == pytest.approx(1, abs=1e-5) and found.max(1).min() > 0.3


def test_the_first_layer_shows_where_none_applies_and_edges_follow_their_settings(scene):
    slope = add_surface(lambda x, y: x, count=41)
    ground, z = gs.ground(slope), vertices(slope)[:, 2]
    ground.edge_softness = 0
    sand = ground.add_layer("Sand", elevation_min=-9, elevation_max=-3.1)
    snow = ground.add_layer("Snow", elevation_min=3.1, elevation_max=9)
    assert gs.layer_weights(slope)["Sand"] == pytest.approx((z < 3.1) * 1.0)
    snow.move(0)
    assert gs.layer_weights(slope)["Snow"] == pytest.approx((z > -3.1) * 1.0)
    sand.elevation = False
    ground.update(edge_softness=0.5, edge_height=4)
    fade = np.clip(1 - (3.1 - z) / 2, 0, 1)
    assert gs.layer_weights(slope)["Snow"] == pytest.approx(fade / (1 + fade), abs=1e-4)
    ground.layer_contrast = 3
    assert gs.layer_weights(slope)["Snow"] == pytest.approx(fade**3 / (1 + fade**3), abs=1e-4)
    ground.edge_noise = 0.3
    ragged = gs.layer_weights(slope)["Snow"]
    assert np.ptp(ragged[z == 2.5]) > 0.1 and ragged[z < -2].max() < 1e-6
    ground.edge_size = 1
    assert np.abs(gs.layer_weights(slope)["Snow"] - ragged).max() > 0.1


def test_eight_layers_and_no_more(scene):
    slope = add_surface(lambda x, y: x + 4, size=7, count=8)
    ground = gs.ground(slope)
    names = [f"Band {n} " + "é" * 20 for n in range(8)]
    for n, name in enumerate(names):
        ground.add_layer(name, elevation_min=n, elevation_max=n + 1)
    ground.edge_softness = 0
    weights = gs.layer_weights(slope)
    assert np.array([weights[name][:8] for name in names]) == pytest.approx(np.eye(8), abs=1e-5)
    with pytest.raises(gs.GreenswardError, match="at most 8"):
        ground.add_layer("Ninth")


def test_a_minimum_alone_means_from_here_up(scene):
    slope = add_surface(lambda x, y: x * 10)
    ground = gs.ground(slope)
    ground.add_layer("Meadow")
    ground.add_layer("Snow", elevation_min=22)
    assert gs.layer_weights(slope)["Snow"] == pytest.approx((vertices(slope)[:, 2] > 22) / 2)


def bowl():
    """From 12 m below 0 to 25 m above, and from level to 85°. Gives each vertex's measures."""
    obj = add_surface(lambda x, y: 0.03 * (x * x + y * y) ** 1.8 - 12, count=41)
    normal = np.array([vertex.normal for vertex in obj.data.vertices])
    slope = np.degrees(np.arctan2(np.hypot(*normal.T[:2]), normal[:, 2]))
    bearing = np.degrees(np.arctan2(normal[:, 0], normal[:, 1])) % 360
    measures = {"elevation": vertices(obj)[:, 2], "slope": slope, "exposure": bearing}
    for name, attribute in (("flow", FLOW), ("sediment", SEDIMENT)):
        measures[name] = np.linspace(0, 1, len(slope))
        obj.data.attributes.new(attribute, "FLOAT", "POINT").data.foreach_set(
            "value", measures[name]
        )
    return obj, measures


def test_one_end_of_any_condition_leaves_the_other_open(scene):
    obj, measures = bowl()
    ground, ends = gs.ground(obj), {"elevation": -3, "slope": 24, "exposure": 100, "flow": 0.3}
    ground.update(edge_softness=0)
    ground.add_layer("Anywhere")
    for name, end in (ends | {"sediment": 0.3}).items():
        value = measures[name]
        is_fair = (abs(value / end - 1) > 0.05) & (measures["slope"] > 2) & (value % 360 > 0.01)
        is_fair &= value < 359
        for key, is_inside in ((f"{name}_min", value > end), (f"{name}_max", value < end)):
            layer = ground.add_layer("Test", **{key: end})
            assert gs.layer_weights(obj)["Test"][is_fair] == pytest.approx(
                is_inside[is_fair] / 2
            ), key
            layer.remove()


def test_a_range_that_is_given_end_by_end_is_that_range(scene):
    layer = gs.ground(add_plane(1)).add_layer("Band")
    layer.slope_min = 10
    assert layer.slope and layer.slope_max > 90
    layer.slope_max = 20
    layer.slope_min = 12
    assert (layer.slope_min, layer.slope_max, layer.slope_and_above) == (12, 20, False)


def test_one_end_of_a_masks_range_leaves_the_other_open(scene):
    grass, roots = full_field(add_surface(lambda x, y: x * 5), density=1)
    for key, side in (("elevation_min", 1), ("elevation_max", -1)):
        mask = grass.add_mask("elevation", **{key: -3})
        is_kept, past = survivors(roots, grass.roots()), (roots[:, 2] + 3) * side
        assert is_kept[past > 0].all() and not is_kept[past < -1].any()
        mask.remove()
    grass.add_mask("slope", slope_min=24)
    assert survivors(roots, grass.roots()).all()


@pytest.mark.parametrize("engine", ["cycles", "eevee"])
def test_the_color_agrees_with_the_weight_that_thinned_the_grass(scene, engine):
    slope = add_surface(lambda x, y: x / 2)
    grass, everywhere = full_field(slope, density=100, **NO_PATCHES)
    ground = gs.ground(slope)
    ground.apply_material()
    ground.shade_light = 0
    ground.add_layer("Meadow", color=(0, 1, 0))
    rock = ground.add_layer("Rock", color=(1, 0, 0), elevation_blend_min=0)
    gs.weather().debug_view = "unlit"
    add_camera(size=(40, 40))
    grass.object.hide_render = True
    x = np.linspace(-4.875, 4.875, 40)
    # The second round shows that a live edit reaches both the shader and the field.
    for low in (-2.5, 0.5):
        rock.update(elevation_min=low, elevation_max=2.5)
        share = np.clip((x / 2 - low) / (2.5 - low), 0, 1)
        meadow = 1 / (1 + share)
        assert to_linear(render(engine))[20, :, 1] == pytest.approx(meadow, abs=0.02)
        is_kept = survivors(everywhere, grass.roots())
        for band in range(5):
            inside = (everywhere[:, 0] + 5) // 2 == band
            assert is_kept[inside].mean() == pytest.approx(
                meadow.reshape(5, 8)[band].mean(), abs=0.04
            )


def test_grass_takes_the_colors_of_the_layers_after_a_reopen_and_a_keyframe(scene, tmp_path):
    slope = add_surface(lambda x, y: x / 2)
    full_field(slope, density=150, **NO_PATCHES)
    ground = gs.ground(slope)
    ground.add_layer("Low", color=(0, 1, 0), grass=1, elevation_min=9, elevation_max=10)
    high = ground.add_layer("High", color=(0, 0, 1), grass=1, elevation_min=0, elevation_max=9)
    ground.edge_softness = 0
    high.keyframe("elevation_min", 1)
    high.elevation_min = -1.25
    high.keyframe("elevation_min", 10)
    gs.weather().update(debug_view="unlit", wind_strength=0)
    add_camera(pitch=60, size=(40, 24))
    slope.hide_render = True
    reopen(tmp_path)
    for frame, column in ((1, 20), (10, 10)):
        colors = to_linear(render("cycles", frame)).sum(0)
        assert colors[: column - 1, 1].min() > 0 == colors[: column - 1, 2].max()
        assert colors[column + 1 :, 2].min() > 0 == colors[column + 1 :, 1].max()


def test_a_texture_does_not_stretch_on_a_cliff(scene, tmp_path):
    checker = save_png(tmp_path / "c.png", np.kron(np.eye(2), np.ones((16, 16))) * 255)
    wall = add_mesh([(-4, 0, -4), (4, 0, -4), (4, 0.4, 4), (-4, 0.4, 4)], [(0, 1, 2, 3)])
    ground = gs.ground(wall)
    ground.apply_material()
    layer = ground.add_layer("Rock", color=(1, 0, 0), texture=checker, texture_size=2)
    gs.weather().debug_view = "unlit"
    add_camera(width=8, pitch=0, size=(48, 48))
    for size, flips in ((2, 7), (4, 3)):
        layer.texture_size = size
        is_white = render("cycles")[..., 1] > 128
        assert np.diff(is_white[3]).sum() == np.diff(is_white[:, 3]).sum() == flips
    layer.texture = None
    assert (render("cycles")[24, 24] == (255, 0, 0)).all() and "c.png" not in bpy.data.images


def test_a_saved_script_loads_back_the_same(scene, tmp_path):
    first, second = (add_surface(lambda x, y: -np.hypot(x, y) * 0.7) for _ in range(2))
    gs.load_layers(first, written(tmp_path, SCRIPT))
    texture = save_png(tmp_path / "moss.png", np.arange(48).reshape(4, 4, 3))
    name = 'Wet "moss" #2'
    gs.ground(first).add_layer(name, color=(0.1, 0.2, 0.3), texture=texture, flow_min=0.7)
    texture.unlink()
    gs.save_layers(first, tmp_path / "saved.txt")
    gs.load_layers(second, written(tmp_path, "Old { }"))
    gs.load_layers(second, tmp_path / "saved.txt")
    for a, b in zip(gs.ground(first).layers, gs.ground(second).layers, strict=True):
        assert (a.name, a.settings() | {"texture": 0}) == (b.name, b.settings() | {"texture": 0})
    assert b.name == name and b.texture.pixels[:] == a.texture.pixels[:]
    assert np.array_equal(gs.layer_weights(first)["Snow"], gs.layer_weights(second)["Snow"])


def test_errors_leave_the_layers_as_they_were(scene, tmp_path):
    plane = add_plane()
    meadow, *_ = gs.load_layers(plane, written(tmp_path, SCRIPT))
    ground = gs.ground(plane)
    save_png(tmp_path / "good.png", np.ones((2, 2)))
    written(tmp_path, "no picture", "bad.png")

    def state():
        return census(), [(layer.name, layer.settings()) for layer in ground.layers]

    before = state()
    for text, cause in {
        "A { }\nB {\n Slop { } }": "line 3.*slope",
        "A { texture:good.png }\nB { texture:bad.png }": r"line 2: bad\.png",
        "A { }\n\nB { Elevation { height_min:0 height_max:1e9 } }": "line 3: elevation_max",
        "x" * 80 + " { }": "line 1.*48 bytes",
    }.items():
        with pytest.raises(gs.GreenswardError, match=cause):
            gs.load_layers(plane, written(tmp_path, text))
    for action, cause in [
        (lambda: ground.add_layer("Rock"), "has a layer named"),
        (lambda: ground.add_layer("Mud", slope_min=50, slope_max=10), "swap"),
        (lambda: ground.add_layer("Mud", grass=math.nan), "grass"),
        (lambda: meadow.update(grass=0, texture=tmp_path / "gone.png"), "no such file"),
        (lambda: setattr(meadow, "name", ""), "cannot be named"),
        (lambda: gs.save_layers(plane, tmp_path / "no" / "folder.txt"), "Cannot write"),
    ]:
        with pytest.raises(gs.GreenswardError, match=cause):
            action()
    assert state() == before


def test_removing_the_layers_restores_the_grass(scene):
    plane = add_plane()
    grass, everywhere = full_field(plane, density=5)
    rock = gs.ground(plane).add_layer("Rock")
    assert not len(grass.roots())
    rock.remove()
    assert as_set(grass.roots()) == as_set(everywhere)
    with pytest.raises(gs.GreenswardError, match="removed"):
        rock.remove()
