"""One palette for a whole scene."""

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import add_camera, add_plane, add_sun, census, render, to_linear

import greensward as gs
from greensward.art.color_roles import ROLES

DUSK = {
    "sky": "e8a070", "grass_light": "b8b060", "grass_dark": "8a9048", "leaves": "3f6048",
    "earth": "b08868", "bark": "604838", "rock": "8c8890", "water": "407890", "shadow": "302848",
}  # fmt: skip


def linear(text):
    return to_linear(list(bytes.fromhex(text)))


def value(color):
    return float(np.dot(color, (0.2126, 0.7152, 0.0722)))


def palette_file(folder, colors):
    (path := folder / "colors.hex").write_text("\n".join(colors))
    return path


@pytest.fixture
def dusk(tmp_path):
    return palette_file(tmp_path, sorted(DUSK.values()))


@pytest.fixture
def land(scene):
    land = gs.ground(add_plane(10))
    land.apply_material()
    return land


def test_colors_get_their_roles_by_hue_and_value(land, tmp_path):
    colors = DUSK | {"sky": "70a8e0", "horizon": "d0e0f0"}
    roles = gs.load_palette(palette_file(tmp_path, sorted(colors.values()))).settings()
    for role, color in colors.items():
        assert roles[role] == pytest.approx(linear(color), abs=1e-4), role


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_in_a_still_the_sky_is_at_the_top_whatever_its_hue(land, tmp_path, suffix):
    bands = {"000000": 12, DUSK["sky"]: 30, DUSK["water"]: 22, DUSK["grass_light"]: 25}
    rows = np.repeat([list(bytes.fromhex(x)) for x in bands], list(bands.values()), axis=0)
    noise = np.random.default_rng(1).normal(0, 3, (len(rows), 160, 3))
    Image.fromarray((rows[:, None] + noise).clip(0, 255).astype(np.uint8)).save(
        tmp_path / f"a{suffix}"
    )
    palette = gs.load_palette(tmp_path / f"a{suffix}")
    for role in ("sky", "water", "grass_light"):
        assert getattr(palette, role) == pytest.approx(linear(DUSK[role]), abs=0.07), role


def test_the_usual_colors_change_next_to_nothing(land, dusk):
    oak = gs.add_prop(land, "oak")
    before = [land.color, land.dirt_color, oak.leaf_color, oak.body_color, gs.weather().fog_color]
    gs.load_palette(dusk, **{role: color for role, (color, _) in ROLES.items()})
    after = [land.color, land.dirt_color, oak.leaf_color, oak.body_color, gs.weather().fog_color]
    assert np.abs(np.subtract(after, before)).max() < 0.02


def test_any_palette_keeps_the_order_of_light_and_dark_and_each_plant_itself(land, tmp_path):
    oak, birch, blossom = (gs.add_prop(land, kind) for kind in ("oak", "birch", "blossom"))
    names = ["color", *(f"patch_{n}_color" for n in (1, 2, 3, 4))]
    order = sorted(names, key=lambda name: value(getattr(land, name)))
    random = np.random.default_rng(3)
    for count in (1, 2, 4, 8, 16, 16, 64):
        colors = [bytes(x).hex() for x in random.integers(30, 240, (count, 3), np.uint8)]
        gs.load_palette(palette_file(tmp_path, colors))
        assert sorted(names, key=lambda name: value(getattr(land, name))) == order, colors
        assert value(land.color) > value(land.patch_2_color) / 2, colors
        assert value(birch.leaf_color) > value(oak.leaf_color) < value(oak.highlight_color), colors
        assert value(birch.body_color) > max(value(oak.body_color), 0.55), colors
        red, green, blue = blossom.leaf_color
        assert red > blue > green, colors


def test_a_role_can_be_swapped_and_the_palette_removed(land, scene, dusk):
    oak = gs.add_prop(land, "oak")
    add_sun(), add_camera(14, 40, (48, 48))
    before, plain = (land.settings(), oak.settings(), sorted(scene.keys())), render("cycles")
    assert gs.palette() is None
    palette = gs.load_palette(dusk)
    first, grass = oak.leaf_color, land.color
    palette.leaves = "#c03020"
    assert oak.leaf_color[0] > 4 * oak.leaf_color[1] and land.color == grass
    # The sidebar writes the scene's property itself.
    scene["gs_palette_leaves"][:] = linear(DUSK["leaves"]).tolist()
    scene.update_tag(), bpy.context.view_layer.update()
    assert oak.leaf_color == pytest.approx(first, abs=1e-4)
    assert np.abs(render() - plain).mean() > 5
    gs.palette().remove()
    assert (land.settings(), oak.settings(), sorted(scene.keys())) == before
    assert np.array_equal(render(), plain)


def test_later_things_fit_and_the_users_own_colors_stay(land, dusk, tmp_path, fresh_scene):
    early = gs.add_scatter(land, kind="birch")
    palette = gs.load_palette(dusk)
    late, own = gs.add_scatter(land, kind="birch"), gs.add_scatter(land, leaf_color="#208020")
    assert late.leaf_color == early.leaf_color
    assert gs.ground(other := add_plane()).color == land.color
    bpy.data.objects.remove(other)
    palette.leaves = "#305070"
    assert late.leaf_color == early.leaf_color and late.leaf_color[2] > late.leaf_color[0]
    assert own.leaf_color == pytest.approx(linear("208020"))
    colors = [x.leaf_color for x in gs.scatters()]
    gs.save_recipe(tmp_path / "a.toml")
    fresh_scene()
    gs.add_preset(tmp_path / "a.toml")
    assert np.allclose([x.leaf_color for x in gs.scatters()], colors, atol=1e-4)


def test_the_clouds_take_the_palettes_lightest_color(land, scene, tmp_path):
    gs.weather().update(sky_clouds=0.55, own_sky_color=True)
    gs.weather().apply_sky()
    add_sun(), add_camera(10, -20, (48, 48), (0, 0, 50))
    scene.camera.data.type, scene.camera.data.lens = "PERSP", 30
    is_lit = render("cycles")[..., :3].min(axis=2) > 244
    assert is_lit.sum() > 20
    gs.load_palette(palette_file(tmp_path, [*DUSK.values(), "a9c1c7", "f8dcb0"]))
    assert np.median(render()[is_lit][:, :3], axis=0) == pytest.approx((248, 220, 176), abs=14)


def test_pooled_props_are_repainted(land, dusk):
    props = gs.add_scatter(land, kind="bush", density=0.4).convert_to_props()
    add_sun(), add_camera(10, 90, (48, 48))
    assert len(props) > 16
    gs.load_palette(dusk, leaves="#2030c0")
    picture = render("cycles")
    assert (picture[..., 2] > picture[..., 1] + 20).mean() > 0.05


def test_a_refused_palette_changes_nothing(land, scene, dusk, tmp_path):
    (tmp_path / "bad.jpg").write_text("no picture")
    before = land.settings(), sorted(scene.keys()), census()
    for path, roles in (
        (tmp_path / "gone.gpl", {}),
        (tmp_path / "bad.jpg", {}),
        (dusk, {"skye": "#fff"}),
    ):
        with pytest.raises(gs.GreenswardError):
            gs.load_palette(path, **roles)
    assert (land.settings(), sorted(scene.keys()), census()) == before
