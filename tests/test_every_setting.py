"""Every setting of the grass, the ground and the weather changes the picture."""

import bpy
import numpy as np
import pytest
from cards import solid_sprite
from studio import add_box, add_collection, render

import greensward as gs
from greensward.blender.slots import prepared
from greensward.features.handle import has_effect, settings_of, slot_of
from greensward.settings.grass import GRASS
from greensward.settings.ground import GROUND
from greensward.settings.weather import WEATHER

RECIPE = """
terrain = {size = 9, height = 1.5, scale = 4, resolution = 24}
paths = [{points = [[-4, -3], [0, -2], [4, -2]], width = 1.2}]
props = [{kind = "rock", location = [1.5, 0], scale = 2},
         {kind = "rock", location = [-1, -1], scale = 0.3, character = {radius = 2}}]
layers = [{name = "Turf", elevation_min = -9, elevation_max = 0.2},
          {name = "Sand", elevation_min = 0, elevation_max = 9, grass = 0.6}]
sun = {azimuth = 30, elevation = 25}
camera = {distance = 5.5, pitch = -14, lift = 0.8, lens = 24}
render = {size = [48, 36], crisp = true, frame = 30}

[ground]
edge_height = 1
edge_noise = 0.3
patch_1_size = 1.5
patch_2_size = 1.5
patch_3_size = 1.5
patch_3_cover = 0.2
patch_4_size = 1.5
patch_4_cover = 0.2

[[grass]]
density = 14
height = 0.6
width = 0.5
blade_width = 0.1
card_shading = 0.5
clumping = 0.5
cap_share = 30
accent_1_share = 8
accent_2_share = 8
accent_3_share = 8
detail_distance = 9
reach = 8

[weather]
cloud_size = 3
fog = 0.5
fog_start = 2
fog_distance = 30
sky_clouds = 0.55
own_sky_color = true
"""
# Where half or double the value would show nothing.
CHANGES = {"loop_frames": 20, "tuft_limit": 100, "debug_layer": 2, "gust_bias": 0.3}
CHANGES |= {"rotation": 90, "layer_contrast": 6, "color_source": "attribute", "uv_map": "Other UV"}
CHANGES |= {"season": 2, "time_of_day": 18}
CHANGES |= {"color_attribute": "Other", "obstacles": None, "obstacle_margin": 1}
# What must be so first, beyond the conditions that a setting declares.
NEEDS = {"uv_map": {"color_source": "image"}, "own_materials": {"plant": "Crate"}}
NEEDS |= {"mist_height": {"mist": 0.5}}
NEEDS |= {x: {"rows": 1.5} for x in ("follow_contours", "row_direction", "furrows", "furrow_color")}
# These leave the picture alone, as test_detail.py and test_scene_shading.py show.
UNSEEN = {"viewport_share", "aovs"}
# This needs a closed mesh: see test_any_ground.py.
UNSEEN |= {"undersides"}
# These need water: see test_water.py.
UNSEEN |= {"reflection", "ice"}
# What the weather must be first.
WEATHERS = {name: {"shading": "scene"} for name in ("natural_light", "cast_shadows")}
WEATHERS |= {
    name: {"season": 2.8} for name in ("seasonal", "seasonal_ground", "autumn_grass", "snow")
}
CASES = [("grass", name) for name in GRASS if name not in UNSEEN]
CASES += [("ground", name) for name in GROUND if name not in UNSEEN] + [
    ("weather", name) for name in WEATHER if name not in UNSEEN
]


def test_settings_start_at_their_declared_defaults(scene):
    land = gs.add_terrain()
    for handle in (land, gs.add_grass(land), gs.weather()):
        for name, value in handle.settings().items():
            assert value == pytest.approx(settings_of(handle)[name].default, abs=1e-6), name


@pytest.fixture(scope="module")
def stage(fresh_scene, tmp_path_factory):
    """Each owner's handle and declarations, and the pictures that tests start from."""
    fresh_scene()
    recipe = tmp_path_factory.mktemp("settings") / "stage.toml"
    recipe.write_text(RECIPE, encoding="utf-8")
    gs.add_preset(recipe).cycles.samples = 1
    (land,), (grass,) = gs.grounds(), gs.fields()
    land.convert_to_mesh()
    grass.obstacles = add_collection("Crates")
    add_box("Crate", 1.5, -1, 1, grass.obstacles, location=(0.5, 1, 0)).data.materials.append(
        bpy.data.materials.new("Wood")
    )
    mesh, random = land.object.data, np.random.default_rng(1)
    uvs = mesh.uv_layers.new(name="Other UV").data
    uvs.foreach_set("uv", random.random(len(uvs) * 2))
    for name in ("Paint", "Other"):
        colors = mesh.color_attributes.new(name, "FLOAT_COLOR", "POINT").data
        colors.foreach_set("color", random.random(len(colors) * 4))
    image = bpy.data.images.new("Grid", 64, 64)
    image.generated_type, image.use_fake_user = "COLOR_GRID", True
    grass.update(color_image=image, color_attribute="Paint", color_source="ground")
    owners = {"grass": (grass, GRASS), "ground": (land, GROUND), "weather": (gs.weather(), WEATHER)}
    starts = {"{}": render("cycles")}
    yield owners, starts
    # Otherwise each picture would differ from its start, whatever its setting did.
    assert np.array_equal(render("cycles"), starts["{}"]), "a test left the stage changed"


def changed(setting, value):
    if setting.name in CHANGES:
        return CHANGES[setting.name]
    match setting.kind:
        case "boolean":
            return not value
        case "choice":
            return "own" if "own" in setting.choices else setting.choices[1]
        case "color":
            return (0.9, 0.1, 0.8)
        case "sprite" | "image":
            return solid_sprite()
        case "object":
            return bpy.data.objects["Crate"]
        case "collection":
            return bpy.data.collections["Crates"]
        case "integer":
            return value + 1
    return value * 0.4 if value else setting.high / 2


@pytest.mark.parametrize(("owner", "name"), CASES)
def test_a_setting_changes_the_picture(stage, owner, name):
    (handle, settings), starts = stage[0][owner], stage[1]
    setting, original = settings[name], handle.settings()
    needs = {key: want[0] for key, want in setting.when.items() if want is not True}
    needs |= {key: True for key, want in setting.when.items() if want is True and not original[key]}
    needs |= NEEDS.get(name, {})
    needs = {key: value for key, value in needs.items() if original[key] != value}
    start = repr(needs) + str(WEATHERS.get(name, ""))
    try:
        gs.weather().update(**WEATHERS.get(name, {}))
        handle.update(**{k: bpy.data.objects[v] if k == "plant" else v for k, v in needs.items()})
        if start not in starts:
            starts[start] = render("cycles")
        assert has_effect(handle, setting)
        # Written alone, as the sidebar does, so that no implied value can stand in for it.
        slot = slot_of(handle, name)
        slot.write(setting, changed(setting, original[name]))
        gs.refresh()
        assert not np.array_equal(render("cycles"), starts[start])
    finally:
        gs.weather().update(**{key: WEATHER[key].default for key in WEATHERS.get(name, ())})
        for key in (name, *needs):
            slot_of(handle, key).write(settings[key], prepared(settings[key], original[key]))
        gs.refresh()
