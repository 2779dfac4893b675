"""Recipes: what is saved builds the same picture again, and mistakes in one are named."""

import math
import re
import tomllib
from contextlib import suppress

import bpy
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from studio import add_object, add_plane, census, render
from test_whole_features import EXAMPLES
from test_whole_features import build as build_example

import greensward as gs
from greensward.blender.animation import keyframe_curves
from greensward.core.stamps import FORMAT_VERSION
from greensward.features.catalog import FEATURES
from greensward.features.handle import settings_of, slot_of
from greensward.formats.recipes import parse_recipe, write_recipe
from greensward.recipes.plans import SECTIONS, read_plan
from greensward.settings.grass import GRASS
from greensward.settings.shot import CAMERA, PROP
from greensward.settings.terrain import TERRAIN
from greensward.settings.weather import WEATHER

SMALL = """
terrain = {size = 12, height = 2, scale = 6, resolution = 33, water = true, water_level = -0.6}
erosion = {strength = 0.5, seed = 3}
layers = [{name = "Turf"}, {name = "Rock", slope_min = 20, slope_max = 90}]
grass = [{density = 12, lod = false, masks = [{source = "noise", noise_size = 3}]}]
paths = [{points = [[-5, -3], [0, 0], [5, 1]], width = 0.8}]
lamps = [{kind = "spot", location = [2, -2, 4], rotation = [20, 0, 30], power = 400}]
camera = {distance = 12, pitch = -40, heading = 20}
render = {size = [96, 64], crisp = true, frames = 20, frame = 12}

[[props]]
count = 7
spread = 4
color = "#aa8866"

[[props]]
kind = "figure"
lantern = true
route = [[1, -2, -2], [20, 1, -2]]
character = {trail = 1}
"""
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def build(folder, text):
    path = folder / "source.toml"
    path.write_text(text, encoding="utf-8")
    return gs.add_preset(path)


def picture():
    scene = bpy.context.scene
    engine = scene.render.engine
    pixels = render("cycles")
    scene.render.engine = engine
    return pixels


def assert_same_picture(found, wanted):
    """Places are saved to seven digits, which may move a pixel on an edge."""
    assert len(np.unique(wanted.reshape(-1, 3), axis=0)) > 8
    assert np.mean(np.abs(found - wanted).max(axis=2) > 2) < 0.005


def test_an_edited_scene_comes_back_as_the_same_picture(fresh_scene, tmp_path):
    scene = fresh_scene()
    build(tmp_path, SMALL)
    untouched = picture()
    (terrain,), (grass,) = gs.grounds(), gs.fields()
    sprite = tmp_path / "my sprite.png"
    Image.fromarray(np.uint8(np.tri(8)[..., None] * (90, 200, 60, 255))).save(sprite)
    grass.update(sprite=sprite, height=0.6, accent_1_share=20, accent_1_color=(0.9, 0.1, 0.33))
    sprite.unlink()
    gs.add_grass(terrain, style="blade", density=30, height=0.3, obstacles=grass.obstacles)
    terrain.layers[0].name = 'Tür "f" \\ #1'
    terrain.layers[1].update(color="#ff00aa", elevation_min=0.2, elevation=False)
    gs.weather().update(wind_direction=200, bands=5, fog=0.5, fog_distance=30)
    gs.characters()[0].radius = 1.5
    rock = scene.objects["Rock.003"]
    rock.location, rock.scale, rock.rotation_euler.z = (1, 2, 1.5), (2, 2, 2), 1
    bpy.data.objects.remove(scene.objects["Rock.001"])
    scene.objects["Path"].location.y = 1
    scene.objects["Sun"].rotation_euler = (0.9, 0.2, 4)
    scene.objects["Lantern Light"].data.color = (0, 1, 1)
    scene.camera.location.x += 1
    scene.camera.rotation_euler.y = 0.2
    scene.camera.data.sensor_fit, scene.camera.data.shift_x = "VERTICAL", 0.1
    wanted = picture()
    assert np.mean(wanted != untouched) > 0.3

    saved = tmp_path / "saved"
    saved.mkdir()
    assert gs.save_recipe(saved / "my_valley.toml") == []
    moved = saved.rename(tmp_path / "moved")
    fresh_scene()
    gs.add_preset(moved / "my_valley.toml")
    assert gs.grounds()[0].layers[0].name == 'Tür "f" \\ #1'
    assert_same_picture(picture(), wanted)


def test_a_flight_and_pixel_art_come_back(fresh_scene, tmp_path):
    fresh_scene()
    build(
        tmp_path,
        """
        terrain = {size = 20, resolution = 17}
        grass = [{density = 3}]
        camera = {distance = 15, pitch = -30, ortho_scale = 8, travel = [3, 1]}
        render = {size = [96, 64], frames = 30, frame = 20, fps = 29.97}
        """,
    )
    bpy.context.scene.render.compositor_device = "CPU"
    (tmp_path / "reds.hex").write_text("\n".join(f"{n * 8:02x}9040" for n in range(32)))
    gs.set_pixel_art(rows=32, pixel_size=2, palette=tmp_path / "reds.hex")
    wanted = picture()
    assert gs.save_recipe(tmp_path / "flight.toml") == []
    fresh_scene()
    gs.add_preset(tmp_path / "flight.toml").render.compositor_device = "CPU"
    assert_same_picture(picture(), wanted)


@pytest.mark.parametrize("is_gone", [False, True])
def test_a_heightmap_comes_back_even_if_its_file_is_gone(fresh_scene, tmp_path, is_gone):
    fresh_scene()
    source = tmp_path / "land.r16"
    np.random.default_rng(1).integers(0, 60000, (9, 17)).astype(">u2").tofile(source)
    terrain = gs.add_terrain(heightmap=source, raw_width=17, byte_order="big", height=7, base=2)
    wanted = terrain.heights()
    if is_gone:
        source.unlink()
    gs.save_recipe(tmp_path / "land.toml")
    fresh_scene()
    gs.add_preset(tmp_path / "land.toml")
    assert gs.grounds()[0].heights() == pytest.approx(wanted, abs=1e-5)


def test_what_a_recipe_cannot_hold_is_named(scene, tmp_path):
    plane = add_plane()
    plane.vertex_groups.new(name="Lawn")
    grass = gs.add_grass(plane, density=2, style="cross")
    grass.add_mask("vertex_group", group="Lawn")
    grass.keyframe("height", 1)
    gs.add_character(add_object("Hero"))
    add_object("Barn", bpy.data.meshes.new("Barn"))
    bpy.ops.curve.primitive_bezier_circle_add(radius=2)
    bpy.context.object.data.splines[0].bezier_points[0].handle_left_type = "FREE"
    gs.add_path(plane, bpy.context.object)
    lost = "\n".join(gs.save_recipe(tmp_path / "mine.toml"))
    for words in ("mesh of 'Grid'", "'Lawn'", "keyframes of 'Grass'", "'Hero'", "'Barn'", "path"):
        assert words in lost
    points = tomllib.loads((tmp_path / "mine.toml").read_text())["paths"][0]["points"]
    assert np.hypot(*np.transpose(points)) == pytest.approx(2, abs=0.01)
    gs.add_preset(tmp_path / "mine.toml")
    assert (gs.fields()[0].style, gs.fields()[0].density) == ("cross", 2)


def about_animation(lost):
    return [line for line in lost if "keyframes" in line or "driver" in line]


def test_every_keyed_or_driven_setting_is_named_and_saved_as_it_is_now(scene, tmp_path):
    sections = {key: text for example in EXAMPLES.values() for key, text in example.items()}
    sections["props"] = (
        '[{kind = "birch"}, {kind = "figure", route = [[1, 0, 0], [9, 1, 1]], character = {}}]'
    )
    sections["weather"] = "{day_cycle = true, follow_world = true}"
    sections["camera"] = "{ortho_scale = 5, travel = [1, 0]}"
    build_example(tmp_path, "all", sections)
    assert about_animation(gs.save_recipe(tmp_path / "a.toml")) == []
    plain = (tmp_path / "a.toml").read_text()

    handles = [handle for feature in FEATURES for handle in feature.find(scene)]
    handles += [mask for field in (*gs.fields(), *gs.scatters()) for mask in field.masks]
    wanted = set()
    for handle in handles:
        for number, (name, setting) in enumerate(settings_of(handle).items()):
            slot = slot_of(handle, name)
            if setting.kind in ("float", "color") and not slot.is_animated():
                if number % 2 or setting.kind == "color":
                    slot.owner.keyframe_insert(slot.property)
                    wanted.add(("keyframes", name))
                else:
                    value = slot.owner.path_resolve(slot.property)
                    curve = slot.owner.driver_add(slot.property)
                    curve.keyframe_points.clear()
                    curve.driver.expression = repr(value)
                    wanted.add(("driver", name))
    lost = gs.save_recipe(tmp_path / "a.toml")
    named = {
        found.groups() for x in lost if (found := re.fullmatch(r"The (\w+) of .* \((\w+)\)", x))
    }
    assert ("keyframes", "water_color") in wanted and named == wanted
    assert (tmp_path / "a.toml").read_text() == plain


def test_other_keys_and_drivers_are_named_too(scene, tmp_path):
    sections = {"camera": "{travel = [1, 0]}", "lamps": "[{}]", "weather": "{day_cycle = true}"}
    build_example(tmp_path, "shot", sections)
    objects = scene.objects
    objects["Lamp"].data.driver_add("energy").driver.expression = "frame"
    objects["Moon"].data.keyframe_insert("energy")
    objects["Rock"].keyframe_insert("scale")
    strip = objects["Rock"].animation_data
    strip.nla_tracks.new().strips.new("Grow", 1, strip.action)
    strip.action = None
    keyframe_curves(scene.camera)[0].keyframe_points[0].co.y += 1
    assert sorted(about_animation(gs.save_recipe(tmp_path / "a.toml"))) == [
        "The driver of 'Lamp' (energy)",
        "The keyframes of 'Moon' (energy)",
        "The keyframes of 'Rock' (scale)",
        "Your changes to the keyframes of 'Camera'",
    ]


def test_edited_trees_and_figures_are_named(scene, tmp_path):
    def lost():
        return [line for line in gs.save_recipe(tmp_path / "a.toml") if line.startswith("Your")]

    land = gs.add_terrain(size=4, resolution=4)
    land.add_layer("Turf"), gs.add_grass(land, density=1), gs.weather().apply_sky()
    figures = [gs.add_prop(land, "figure").object for _ in range(3)]
    bpy.ops.wm.set_working_color_space(working_space="ACEScg", convert_colors=True)
    assert lost() == []
    bpy.data.node_groups["GS Wind"].nodes["Math"].mute = True
    scene.world.node_tree.nodes.new("ShaderNodeTexNoise")
    figures[0].data.vertices[0].co.z += 0.1
    limb = figures[1].children[0]
    limb.data.materials[0] = limb.data.materials[0].copy()
    limb.active_material.node_tree.nodes["Toon"].inputs["Color"].default_value = (1, 0, 0, 1)
    names = [figures[0].name, figures[1].name, scene.world.name, "GS Wind"]
    assert sorted(line.split("'")[1] for line in lost()) == sorted(names)


def test_saving_is_refused_with_the_cause(scene, tmp_path):
    with pytest.raises(gs.GreenswardError, match="no ground"):
        gs.save_recipe(tmp_path / "empty.toml")
    gs.add_terrain(resolution=4)
    for path, cause in (("a.txt", ".toml"), ("missing/a.toml", "Cannot write")):
        with pytest.raises(gs.GreenswardError, match=cause):
            gs.save_recipe(tmp_path / path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ("[wether]", "wether", "weather"),
        ("[[grass]]\ndensty = 3", "densty", "density"),
        ("[[grass]]\n[[grass.mask]]", "mask", "masks"),
        ("[terrain]\nheigthmap = 'a.png'", "heigthmap", "heightmap"),
        ("[[layers]]\nnmae = 'Rock'", "nmae", "name"),
        ("[[props]]\ncharacter = {radious = 1}", "radious", "radius"),
        ("[sun]\nazimut = 1", "azimut", "azimuth"),
    ],
)
def test_a_mistyped_key_is_named_with_the_nearest_right_one(scene, tmp_path, text, wrong, right):
    before = census()
    with pytest.raises(gs.GreenswardError, match=f"source.toml: .*'{wrong}'.*mean '{right}'"):
        build(tmp_path, text)
    assert census() == before


@pytest.mark.parametrize("section", ["[[grass]]", "[terrain]"])
def test_a_ground_setting_in_another_section_is_sent_to_its_own(scene, tmp_path, section):
    with pytest.raises(gs.GreenswardError, match=r"color .* move it to \[ground\]"):
        build(tmp_path, f"{section}\ncolor = '#77aa33'")


@SEEDED
@given(st.text() | st.text('[]{}=,."\n #-1einf') | st.builds(SMALL.__getitem__, st.slices(600)))
def test_the_parser_answers_any_text(text):
    with suppress(gs.GreenswardError):
        assert parse_recipe(text)["format"] in range(1, FORMAT_VERSION + 1)


KEYS = st.sampled_from(
    [*GRASS, *TERRAIN, *WEATHER, *PROP, *CAMERA]
    + ["masks", "character", "name", "heightmap", "sprite", "texture", "points", "palette"] * 12
)
VALUES = st.recursive(
    st.text(max_size=6)
    | st.sampled_from(["a.png", "\0.png", "x" * 300 + ".png"])
    | st.integers()
    | st.booleans()
    | st.floats().filter(math.isfinite),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@settings(SEEDED, max_examples=400)
@given(st.sampled_from(list(SECTIONS)), st.dictionaries(KEYS, VALUES, max_size=1))
def test_any_value_under_any_key_gives_a_plan_or_a_refusal(tmp_path_factory, section, table):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    with suppress(gs.GreenswardError):
        write_recipe(path, {section: table})
        assert read_plan(path, 1).title == "any"


@SEEDED
@given(st.text())
def test_any_text_is_written_as_text(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "text.toml"
    write_recipe(path, {"layers": [{"name": text}]})
    assert tomllib.loads(path.read_text(encoding="utf-8"))["layers"] == [{"name": text}]


@pytest.mark.parametrize(
    "path", [r"C:\Users\me\a.png", r"C:\maps\a.png", r"C:\temp\new.png", "tiles\\", r"tiles\north"]
)
@pytest.mark.parametrize("line", ['[terrain]\nheightmap = "{}"', '[[grass]]\nsprite = "{}.png"\n'])
def test_backslashes_in_a_path_are_named_as_the_cause(empty_file, tmp_path, path, line):
    (tmp_path / "windows.toml").write_text(line.format(path), encoding="utf-8")
    with pytest.raises(gs.GreenswardError, match="backslash.*forward slashes") as refusal:
        gs.add_preset(tmp_path / "windows.toml")
    assert str(refusal.value).isprintable()
