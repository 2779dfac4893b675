"""What each release stored still gives its values and its pictures, and its scripts still run."""

import json
from pathlib import Path

import bpy
import make_samples
import numpy as np
import pytest
import zstandard
from fingerprints import fingerprint, fingerprints, our_trees
from PIL import Image, ImageFilter
from studio import census, render

import greensward as gs
from greensward.blender.blocks import all_blocks, tree_of
from greensward.core.stamps import FORMAT_VERSION, role_of, version_of
from greensward.features.scatter.handle import plants_in
from greensward.features.sections import entry_of
from greensward.upgrades.edits import release_of
from greensward.upgrades.upgrade import file_state, upgrade_file

FILES = Path(__file__).parent / "files"
VERSIONS = range(1, FORMAT_VERSION + 1)
# Settings that a release had and this version lacks.
RENAMED = {"columns": "sprite_columns", "rows": "sprite_rows"}
REMOVED = {"follow_mapping", "painted_water", "sky_style", "bpy.ops.greensward.bake_trails"}
# Where the rock stands that is the obstacle of each of these fields.
ROCKS = {"roots of Blades": (2, -3), "roots of Sprites": (-1, -1), "roots of Grass": (2, -2)}


def open_sample(version):
    folder = FILES / f"format_{version}"
    bpy.ops.wm.open_mainfile(filepath=str(folder / "scenes.blend"), load_ui=False)
    return folder


def assert_roots(name, found, wanted):
    """Roots are given as their number and their mean.

    Obstacles used to clear the ground below them at any height. Now a few more tufts may grow,
    under the edge of a rock.
    """
    if name in ROCKS and 0 < (count := found[0] - wanted[0]) <= 5:
        regrown = np.multiply(found[1:], found[0]) - np.multiply(wanted[1:], wanted[0])
        assert np.hypot(*regrown[:2] / count - ROCKS[name]) < 1
    else:
        assert np.allclose(found, wanted, atol=1e-3), name


def assert_values(found, wanted):
    for handle, settings in wanted["settings"].items():
        for name in settings.keys() - REMOVED:
            now = RENAMED.get(name, name) if "columns" in settings else name
            assert found["settings"][handle][now] == pytest.approx(settings[name]), (handle, name)
    for name, value in wanted["numbers"].items():
        if name.startswith("roots"):
            assert_roots(name, found["numbers"][name], value)
        else:
            assert np.allclose(found["numbers"][name], value, atol=1e-3), name


def picture_of(scene, tmp_path):
    make_samples.render(scene, tmp_path / "now.png")
    return np.array(Image.open(tmp_path / "now.png"), int)


def restyled_pixels(scene, now, tmp_path):
    """Where a scene shows what format 3 draws anew: water, the rocks of streams and sky clouds.

    These are the pixels that change when their shaders are cut off, and those next to them.
    """
    blocks = [x for x in bpy.data.materials if role_of(x) in ("water", "bank")]
    # Under scene shading the sky lights every pixel, and that sample has the present clouds.
    weather = gs.weather(scene)
    blocks += [scene.world] if weather.sky_clouds and weather.shading == "stylized" else []
    outputs = [x for block in blocks for x in block.node_tree.nodes if x.type.startswith("OUTPUT")]
    links = [
        x for node in outputs if "Surface" in node.inputs for x in node.inputs["Surface"].links
    ]
    ends = [(link.from_socket, link.to_socket) for link in links]
    for link in links:
        link.id_data.links.remove(link)
    is_changed = np.any(picture_of(scene, tmp_path) != now, axis=2)
    for start, end in ends:
        start.id_data.links.new(start, end)
    return np.array(Image.fromarray(is_changed * np.uint8(1)).filter(ImageFilter.MaxFilter(3))) > 0


def assert_picture(scene, wanted, tmp_path, is_restyled=False):
    now, then = picture_of(scene, tmp_path), np.array(Image.open(wanted), int)
    is_different = np.abs(now - then).max(axis=2) > 1
    if is_restyled:
        is_kept = ~restyled_pixels(scene, now, tmp_path)
        assert is_kept.mean() > 0.4, wanted.name
        is_different &= is_kept
    # Another processor may round a pixel on an edge to its other side.
    assert is_different.mean() < 0.002, wanted.name


def assert_wood_is_redrawn(scene, found, wanted, picture, tmp_path):
    """Format 3 gives the ferns and the log new models, which stand where the old ones did.

    Their feet clear other tufts, and under scene shading their light reaches every pixel.
    """
    now, then = (x["numbers"].pop("roots of Grass") for x in (found, wanted))
    assert abs(now[0] - then[0]) <= 5 and np.allclose(now[1:], then[1:], atol=0.05)
    assert_values(found, wanted)
    assert not [x for x in bpy.data.objects if role_of(x) in ("library.fern", "library.log")]
    change = picture_of(scene, tmp_path) - np.array(Image.open(picture), int)
    assert np.abs(change.reshape(4, 16, 6, 16, -1).mean(axis=(1, 3))).max() < 10


@pytest.mark.parametrize("version", VERSIONS)
def test_a_file_renders_as_it_did_before_and_after_upgrade(version, tmp_path):
    folder = open_sample(version)
    names = census()
    # Format 1 refreshed only the current scene on saving, so its garden awaits its sun.
    for scene in [scene for scene in bpy.data.scenes if (version, scene.name) != (1, "Garden")]:
        assert_picture(scene, folder / make_samples.picture_name(scene.name), tmp_path)
    names["images"] = sorted({*names["images"], "Render Result"})
    assert census() == names
    assert file_state() == ("older" if version < FORMAT_VERSION else "current")

    open_sample(version)
    outcome = upgrade_file()
    assert (outcome.rebuilt > 0, outcome.lost) == (version < FORMAT_VERSION, [])
    values = json.loads((folder / "values.json").read_text())
    for scene in bpy.data.scenes:
        found, picture = make_samples.observe(scene), folder / make_samples.picture_name(scene.name)
        if (version, scene.name) == (2, "Wood"):
            assert_wood_is_redrawn(scene, found, values[scene.name], picture, tmp_path)
        else:
            assert_values(found, values[scene.name])
            assert_picture(scene, picture, tmp_path, version < 3)


def change_value(tree):
    sockets = [x for node in tree.nodes if node.type == "MATH" for x in node.inputs[:2]]
    next(socket for socket in sockets if not socket.is_linked).default_value += 0.25


def cut_link(tree):
    tree.links.remove(next(x for x in tree.links if x.to_node.name == "Material Output"))


def change_color(tree):
    sockets = [x for node in tree.nodes if node.type == "BSDF_GLOSSY" for x in node.inputs]
    free = next(x for x in sockets if x.type == "RGBA" and not x.is_linked)
    free.default_value = (0.9, 0.1, 0.1, 1)


EDITS = {
    "shader.sun_shadow": change_color,
    "shader.fog": change_value,
    "geometry.terrain": lambda tree: tree.links.remove(tree.links[0]),
    "shader.toon_light": lambda tree: setattr(tree.nodes["Math"], "mute", True),
    "shader.wind": lambda tree: setattr(tree.nodes["Math"], "operation", "ARCTAN2"),
    "grass": cut_link,
    "look": lambda tree: tree.links.remove(tree.nodes["Blending"].inputs["Normal"].links[0]),
    "world": lambda tree: tree.nodes.new("ShaderNodeTexNoise"),
}


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION))
def test_upgrade_keeps_and_names_just_the_trees_that_were_edited(version, scene):
    open_sample(version)
    if version == 2:
        bpy.ops.wm.set_working_color_space(working_space="ACEScg", convert_colors=True)
    assert {role_of(x) for x in our_trees()} <= set(release_of(version).fingerprints)
    edited = {}
    for role, edit in EDITS.items():
        block = next(x for x in our_trees() if role_of(x) == role)
        edit(tree_of(block))
        edited[block.name] = len(tree_of(block).nodes)
    for block in our_trees():
        # Neither a new layout nor another value of a setting is an edit.
        for node in tree_of(block).nodes[:1]:
            node.location.x += 40
        if role_of(block) == "look":
            block.nodes["Patches"].inputs["Patch 1 Size"].default_value = 0.77
    lost = upgrade_file().lost
    kept = {x.name: x for x in all_blocks() if x.name.endswith(" Before Upgrade")}
    assert sorted(kept) == sorted(f"{name} Before Upgrade" for name in edited)
    for name, nodes in edited.items():
        assert len(tree_of(kept[f"{name} Before Upgrade"]).nodes) == nodes
        assert any(f"'{name} Before Upgrade'" in line for line in lost)


def test_no_tree_gets_the_new_stamp_without_being_rebuilt():
    open_sample(1)
    trees = {block.session_uid: role_of(block) for block in our_trees()}
    assert {"toon", "pixel art", "geometry.outlooks"} <= set(trees.values())
    gs.upgrade()
    assert [trees[b.session_uid] for b in all_blocks() if b.session_uid in trees] == []
    assert {version_of(b) for b in all_blocks() if role_of(b)} == {FORMAT_VERSION}


def put_back_plain_meshes(scene):
    """Before format 3, a rock and a tree were plain meshes, and rocks were the fields' obstacles.

    The sample file has those of its recipe. They replace the new props, which stand where they did.
    """
    old = [obj for obj in bpy.data.scenes["Highland"].objects if role_of(obj) == "prop"]
    new = {prop.kind: prop for prop in plants_in(scene)}
    assert set(new) == {"rock", "tree"}
    for obj in [obj for obj in old if entry_of(obj).get("kind") in new]:
        prop = new[entry_of(obj)["kind"]]
        assert prop.object.location[:] == pytest.approx(obj.location[:], abs=1e-3)
        prop.remove()
        scene.collection.objects.link(obj)
    for grass in gs.fields(scene):
        grass.obstacles = bpy.data.collections["Rocks"]


@pytest.mark.parametrize("version", VERSIONS)
def test_a_recipe_and_a_layer_script_give_what_they_gave(version, tmp_path):
    folder = open_sample(version)
    for block in (*bpy.data.objects, *bpy.data.images):
        block.name = f"Sample {block.name}"
    bpy.context.window.scene = bpy.data.scenes.new("Empty")
    scene = gs.add_preset(folder / "recipe.toml")
    if version < 3:
        put_back_plain_meshes(scene)
    wanted = json.loads((folder / "values.json").read_text())["Recipe"]
    assert_values(make_samples.observe(scene), wanted)
    assert_picture(scene, folder / "recipe.png", tmp_path, version < 3)
    for layer in gs.load_layers(gs.add_terrain(resolution=4), folder / "layers.txt"):
        then = wanted["settings"][f"layer {layer.name}"]
        rule = [name for name in then if name.endswith(("_min", "_max"))]
        assert [getattr(layer, name) for name in rule] == pytest.approx([then[n] for n in rule])


@pytest.mark.parametrize("version", VERSIONS)
def test_all_that_a_script_could_use_is_still_there(version):
    folder = open_sample(version)
    now = make_samples.public_surface()
    released = json.loads((folder / "api.json").read_text())
    for name, parts in [x for x in released.items() if x[0] not in REMOVED]:
        assert {RENAMED.get(x, x) if name == "Grass" else x for x in parts} - REMOVED <= set(
            now[name]
        ), name
        if not name.startswith("bpy.") and name.split(".")[-1].islower():
            assert [part for part in now[name] if part in parts] == parts, name


def test_each_removed_setting_has_its_upgrade_step():
    changelog = (FILES.parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert [name for name in sorted({*REMOVED, *RENAMED}) if f"`{name}`" not in changelog] == []


RELEASED_SCRIPTS = {
    "settings": lambda _: gs.find("Meadow").settings()["seed"] == 3,
    "save_recipe": lambda folder: gs.save_recipe(folder / "a.toml", bpy.data.scenes["Garden"]),
    "export_godot": lambda folder: gs.export_godot(folder, bpy.data.scenes["Pixel Art"]),
    "add_grass": lambda _: len(gs.add_grass(bpy.data.objects["Lawn"], lod=False).roots()) > 100,
}


@pytest.mark.parametrize("script", RELEASED_SCRIPTS)
def test_the_api_upgrades_when_it_needs_to_and_says_so(script, tmp_path, caplog):
    open_sample(1)
    assert gs.find("Meadow") and file_state() == "older" and not caplog.text
    assert RELEASED_SCRIPTS[script](tmp_path)
    assert file_state() == "current"
    assert [f"upgraded the open file to format {FORMAT_VERSION}" in m for m in caplog.messages] == [
        True
    ]


def test_released_fields_and_recipes_keep_their_undersides(tmp_path):
    open_sample(1)
    gs.upgrade()
    lawn = bpy.data.objects["Lawn"]
    old, new = gs.find("Meadow"), gs.add_grass(lawn, density=1)
    assert old.undersides and not new.undersides
    for version, wanted in [(1, True), (2, False)]:
        (tmp_path / "a.toml").write_text(f"format = {version}\n[[grass]]\ndensity = 1")
        gs.apply_preset(lawn, tmp_path / "a.toml")
        (grass,) = [x for x in gs.fields(lawn.users_scene[0]) if x.ground.object == lawn]
        assert grass.undersides == wanted


def test_an_upgraded_ground_takes_all_that_is_new():
    open_sample(1)
    scene = bpy.context.window.scene = bpy.data.scenes["Highland"]
    gs.upgrade()
    for grass in gs.fields():
        grass.remove()
    (land,), pictures = gs.grounds(), [render("cycles")]
    for edit in (
        lambda: land.layers[0].update(pattern="rock"),
        lambda: land.update(far_grass=1),
        lambda: land.update(far_hills=True),
        lambda: gs.find(scene.objects["Path"]).update(color="#2040ff"),
        lambda: gs.find_streams(land, 1, width=1),
    ):
        edit()
        pictures.append(render())
        assert np.any(pictures[-1] != pictures[-2], axis=2).mean() > 0.003, len(pictures)


def test_the_first_sample_gives_its_values():
    bpy.ops.wm.open_mainfile(filepath=str(FILES / "format_1.blend"), load_ui=False)
    wanted = json.loads((FILES / "format_1.json").read_text())
    bpy.context.scene.frame_set(6)
    (terrain,), (grass, endless), (character,) = gs.grounds(), gs.fields(), gs.characters()
    handles = {"terrain": terrain, "grass": grass, "endless": endless, "mask": grass.masks[0]}
    handles |= {"path": gs.find("Path"), "character": character, "weather": gs.weather()}
    handles |= {layer.name: layer for layer in terrain.layers}
    roots = grass.roots().astype(float)
    wanted["roots of Grass"] = [wanted.pop("tufts"), *wanted.pop("mean_root")]
    found = {
        "settings": {name: make_samples.plain_settings(handle) for name, handle in handles.items()},
        "numbers": {
            "heights": terrain.heights()[::4, ::4],
            "roots of Grass": [len(roots), *roots.mean(axis=0)],
            "endless_tufts": len(endless.roots()),
        },
    }
    assert_values(found, {"settings": wanted.pop("settings"), "numbers": wanted})


def test_no_tree_changes_while_the_format_stays():
    stored = json.loads((FILES / f"format_{FORMAT_VERSION}" / "trees.json").read_text())
    now = fingerprints()
    changed = sorted(role for role in {*now, *stored} if now.get(role) != stored.get(role))
    assert changed == [], "raise FORMAT_VERSION if it is released, and run tools/make_samples.py"


def test_a_fingerprint_notices_a_value_a_link_and_a_socket_but_no_layout(scene):
    tree = next(g for g in bpy.data.node_groups if role_of(g) == "shader.fog")
    math = next(node for node in tree.nodes if node.type == "MATH")
    prints = [fingerprint(tree)]
    math.location.x += 50
    assert fingerprint(tree) == prints[0]
    for change in (
        lambda: setattr(math, "operation", "ARCTAN2"),
        lambda: tree.links.remove(math.inputs[0].links[0]),
        lambda: setattr(math.inputs[0], "default_value", 7),
        lambda: setattr(tree.interface.items_tree["Position"], "name", "Place"),
    ):
        change()
        prints.append(fingerprint(tree))
    assert len(set(prints)) == 5


@pytest.mark.parametrize("path", sorted(FILES.rglob("*.blend")), ids=lambda path: path.parent.name)
def test_the_files_name_no_folder_of_their_maker(path):
    with zstandard.open(path) as file:
        data = b"".join(iter(lambda: file.read(1 << 20), b""))
    assert b"gs_role" in data
    for folder in (b"/home/", b"/root/", b"/Users/", b"/tmp/tmp", b"tests/files", b"site-packages"):
        assert folder not in data
