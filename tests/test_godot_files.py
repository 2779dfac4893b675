"""What can be told of a Godot export from its files alone: its shaders, its budgets and edits."""

import json
import re
import struct
import zlib

import bpy
import numpy as np
import pytest
from engine import add_box, add_line
from level import add_textured_land
from studio import add_camera, add_object, add_sun

import greensward as gs
from greensward.core.stamps import find_shared
from greensward.export.translation.printer import Printer
from greensward.export.translation.stages import handed_on
from greensward.export.translation.values import Graph, Rate, Source, given, uniform


def unpacked(path):
    content = path.read_bytes()
    if content[:4] != b"RSCC":
        return content
    block, total = struct.unpack_from("<II", content, 8)
    sizes = struct.unpack_from(f"<{total // block + 1}I", content, 16)
    starts = np.cumsum([16 + 4 * len(sizes), *sizes])
    return b"".join(zlib.decompress(content[a:b]) for a, b in zip(starts, starts[1:], strict=False))


def nodes_in(text):
    """By name, the type and the parent's path."""
    found = re.findall(r'^\[node name="(.*?)" type="(\w+)" parent="(.*?)"', text, re.MULTILINE)
    return [(name, kind, parent) for name, kind, parent in found]


@pytest.fixture(scope="module")
def level(fresh_scene, tmp_path_factory):
    """With something of every feature."""
    fresh_scene()
    land = gs.add_terrain(size=20, resolution=65, height=1, far_hills=True)
    land.add_layer("Rock", slope_min=10, pattern="rock")
    gs.add_stream(land, add_line((-9, 1), (9, -1)), width=2)
    gs.add_path(land, add_line((0, -9), (1, 9)))
    gs.add_grass(land, style="blade", endless=True, reach=15, density=20, clumping=0.5)
    gs.add_grass(land, style="cross", density=1, cap_share=20, clumping=0.5)
    gs.add_prop(land, "oak", location=(5, 5))
    gs.add_drift(land, "leaves", count=5)
    gs.weather().update(day_cycle=True, season=2)
    gs.weather().apply_sky()
    add_box((0, 0, 0), "Wall-col")
    add_object("Spawn")
    add_sun()
    add_camera()
    return gs.export_godot(tmp_path_factory.mktemp("level"), player=True)


def test_shaders_have_a_function_for_each_group_and_suit_phones(level):
    shaders = {path.stem: path.read_text() for path in level.parent.glob("*.gdshader")}
    for name, functions in {
        "grass": "color_patches pose tuft_season blade_shading toon_light fog",
        "ground": "layer rock_pattern far_grass",
        "water": "water current",
        "bank": "bank",
        "dirt": "dirt",
        "foliage": "dress_plants turn_plants shed_leaves plant_sway foliage",
        "sky": "heavens cumulus",
    }.items():
        for function in functions.split():
            assert re.search(
                rf"^(void|float|vec3) {function}(_\w+)?\(", shaders[name], re.MULTILINE
            )
    assert "// Sprites face the camera" in shaders["grass"]
    handed = [len(re.findall(r"^varying (flat )?vec4", x, re.MULTILINE)) for x in shaders.values()]
    assert 3 < max(handed) <= 7
    images = b"".join(unpacked(path) for path in level.parent.glob("data/image_*.res"))
    formats = set(re.findall(rb"format\0.{8}(\w+)", images, re.DOTALL))
    assert formats == {b"RGBAHalf", b"RGHalf", b"RGBA8"}


def test_only_a_scene_with_mist_has_it_in_its_shaders_and_settings(scene, tmp_path):
    gs.add_terrain(size=20, resolution=8)
    for mist in (0, 0.5):
        gs.weather().mist = mist
        folder = gs.export_godot(tmp_path).parent
        shader = (folder / "ground.gdshader").read_text()
        assert ("weather_mist" in shader) == bool(mist) and "weather_sun_shafts" not in shader
        assert ('"mist": {' in (folder / "weather_formulas.gd").read_text()) == bool(mist)


def samplers_in(path):
    """Those that a shader and its includes declare. Godot gives each a unit, read or not."""
    text = path.read_text()
    included = [path.with_name(name) for name in re.findall(r'#include "(.+)"', text)]
    own = set(re.findall(r"^uniform sampler\w+ (\w+)", text, re.MULTILINE))
    return own.union(*map(samplers_in, included))


def test_no_shader_has_more_than_seven_samplers(scene, tmp_path):
    add_textured_land(tmp_path)
    folder = gs.export_godot(tmp_path).parent
    counts = {path.stem: len(samplers_in(path)) for path in folder.glob("*.gdshader")}
    assert counts["grass"] == max(counts.values()) == 7


def test_exporting_again_changes_only_the_files_of_what_changed(scene, tmp_path):
    land = gs.add_terrain(size=8, resolution=9)
    first = gs.add_grass(land, density=3)
    gs.add_grass(land, style="blade", density=3)
    gs.add_prop(land, "boulder")

    def export():
        folder = gs.export_godot(tmp_path).parent
        return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = export()
    assert export() == before
    first.seed = 5
    add_box((0, 0, 0), "A crate")
    after = export()
    rewritten = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    assert rewritten == {"scene.tscn", ".exported.json"}
    assert [name.split("_")[0] for name in before.keys() - after.keys()] == ["tufts"]


def test_only_what_can_be_walked_on_is_a_mesh_node_or_collides(level):
    nodes = nodes_in(level.read_text())
    meshes = {name for name, kind, parent in nodes if "Mesh" in kind and "Player" not in parent}
    assert meshes == {"Wall-col", "Crossings"}
    assert {parent for _, kind, parent in nodes if kind == "StaticBody3D"} == {
        "Terrain",
        "Wall-col",
    }
    assert {("Spawn", "Marker3D", "."), ("Player", "CharacterBody3D", ".")} < set(nodes)
    assert {"Dirt", "Water", "Banks", "Far Hills"} < {name for name, *_ in nodes}
    assert "current = true" not in level.read_text()


def test_an_edit_of_a_group_reaches_godot_and_a_foreign_node_is_named(scene, tmp_path, caplog):
    gs.add_terrain(size=4, resolution=4)
    tree = find_shared(bpy.data.node_groups, "shader.color_patches")
    output = next(node for node in tree.nodes if node.type == "GROUP_OUTPUT").inputs["Color"]
    scale, bricks = tree.nodes.new("ShaderNodeVectorMath"), tree.nodes.new("ShaderNodeTexBrick")
    scale.operation, scale.parent = "MULTIPLY_ADD", tree.nodes.new("NodeFrame")
    scale.parent.label = "Mine\n#error \\"
    scale.inputs[1].default_value = (0.125, 0.25, 0.375)
    tree.links.new(output.links[0].from_socket, scale.inputs[0])
    tree.links.new(bricks.outputs["Color"], scale.inputs[2])
    tree.links.new(scale.outputs[0], output)
    text = gs.export_godot(tmp_path).with_name("ground.gdshader").read_text()
    assert "no Brick Texture for 'Ground'" in caplog.text
    assert "* vec3(0.125, 0.25, 0.375)" in text and not re.search(
        r"^\s*#error|\\$", text, re.MULTILINE
    )


def test_the_vertices_hand_on_the_fewest_numbers_that_spare_the_pixels_a_read():
    graph, root = Graph(), given("root", "vec3", Source("root"))
    rise = given("rise", "float", Source("UV.y", "UV.y"), Rate.PIXEL)
    noises = graph.apply("noise", "vec3", root, is_costly=True)
    amount = graph.apply("length", "float", noises)
    tint = graph.same("multiply", uniform("tint", "vec3"), amount)
    assert handed_on([graph.same("multiply", tint, rise)]) == [amount]
    assert handed_on([graph.same("multiply", noises, rise), tint]) == [noises]


def test_what_one_side_of_a_switch_needs_lies_behind_its_condition():
    graph, place = Graph(), given("place", "vec3", Source())
    noises = graph.apply("noise", "vec3", place)
    result = graph.switch(uniform("cover"), place, graph.same("multiply", noises, noises))
    lines, (text,) = Printer([]).body([result], {place: "place"})
    assert lines == [
        "vec3 noises = vec3(0.0);",
        "if (cover > 0.0) {",
        "\tnoises = noise(place);",
        "}",
    ]
    assert text == "cover > 0.0 ? noises * noises : place"


def test_edited_files_are_kept_and_named(scene, tmp_path, caplog):
    land = gs.add_terrain(size=4, resolution=4, water=True, water_level=5)
    folder = gs.export_godot(tmp_path).parent
    script, water = folder / "greensward.gd", folder / "water.gdshader"
    original = script.read_bytes()
    for path in (script, water, folder / "mine.gd"):
        path.write_text("mine")
    (folder / "land.gd").write_bytes((folder / "land.gd").read_bytes().replace(b"\n", b"\r\n"))
    land.update(water=False, seed=3)
    gs.export_godot(tmp_path)
    assert "Replaced greensward.gd, water.gdshader, which" in caplog.text
    kept = {path.name: path.read_text() for path in (folder / ".edited/1").iterdir()}
    assert kept == {"greensward.gd": "mine", "water.gdshader": "mine"}
    assert script.read_bytes() == original and not water.exists() and (folder / "mine.gd").exists()
    caplog.clear()
    gs.export_godot(tmp_path)
    assert not caplog.text
    assert set(json.loads((folder / ".exported.json").read_text())) | {
        "mine.gd",
        ".exported.json",
    } == {
        path.relative_to(folder).as_posix()
        for path in (*folder.glob("*.*"), *folder.glob("data/*"))
    } - {".edited"}


def test_an_export_of_the_first_release_is_replaced_whole(scene, tmp_path, caplog):
    gs.add_terrain(size=4, resolution=4)
    (folder := tmp_path / "greensward/data").mkdir(parents=True)
    for name in ("../plant.gdshader", "../scene.tscn", "../mine.gdshader", "tufts_9.res"):
        (folder / name).write_text("earlier")
    gs.export_godot(tmp_path)
    assert "plant.gdshader, scene.tscn, which" in caplog.text
    left = {
        x.relative_to(folder.parent).as_posix()
        for x in tmp_path.rglob("*.*")
        if x.is_file() and x.read_bytes() == b"earlier"
    }
    assert left == {".edited/1/plant.gdshader", ".edited/1/scene.tscn", "mine.gdshader"}


def test_a_player_needs_ground_to_stand_on_and_options_are_checked(scene, tmp_path):
    gs.add_terrain(size=4, resolution=4, water=True, water_level=50)
    for words, options in {"no dry": {"player": True}, "mean 'player'": {"playr": True}}.items():
        with pytest.raises(gs.GreenswardError, match=words):
            gs.export_godot(tmp_path, **options)
    assert not list(tmp_path.iterdir())
