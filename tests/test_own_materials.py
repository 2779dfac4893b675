"""The user's own materials in exports, against Cycles' picture of the live scene."""

import bpy
import numpy as np
import pytest
from engine import add_line, needs_godot, run_godot
from studio import add_camera, add_mesh, add_object, add_plane, add_sun, census, render
from test_gltf import gltf_of

import greensward as gs

RED, BLUE, SOIL = (0.8, 0.05, 0.02, 1), (0.03, 0.1, 0.7, 1), "#30a030"


def add_node(material, kind, **inputs):
    node = material.node_tree.nodes.new(f"ShaderNode{kind}")
    for name, value in inputs.items():
        feed(node.inputs[name.replace("_", " ")], value)
    return node


def feed(socket, value):
    if isinstance(value, bpy.types.NodeSocket):
        socket.id_data.links.new(value, socket)
    else:
        socket.default_value = value


def add_image(material, pixels, **inputs):
    image = bpy.data.images.new("Picture", *pixels.shape[1::-1], alpha=True)
    image.pixels = pixels.ravel()
    image.pack()
    node = add_node(material, "TexImage", **inputs)
    node.image = image
    return node.outputs


def halves(first, second, axis):
    """Opaque pixels, split in the middle."""
    return np.where(np.indices((64, 64))[axis][..., None] < 32, first, second).astype(float)


def procedural(material, shader):
    """It reads Generated coordinates."""
    checker = add_node(material, "TexChecker", Color1=RED, Color2=BLUE, Scale=2.2)
    feed(shader.inputs["Base Color"], checker.outputs["Color"])


def opacity_map(material, shader):
    feed(shader.inputs["Base Color"], add_image(material, halves(RED, BLUE, 0))["Color"])
    feed(shader.inputs["Alpha"], add_image(material, halves((0, 0, 0, 1), 1, 1))["Color"])


def mapped(material, shader):
    uvs = add_node(material, "TexCoord").outputs["UV"]
    turned = add_node(material, "Mapping", Vector=uvs, Scale=(2, 1, 1), Rotation=(0, 0, 0.5))
    picture = add_image(material, halves(RED, BLUE, 1), Vector=turned.outputs[0])
    feed(shader.inputs["Base Color"], picture["Color"])


def mixed_in_a_group(material, _shader):
    """Two Diffuse shaders by Object coordinates, and a hole that UVs cut."""
    group = bpy.data.node_groups.new("Paint", "ShaderNodeTree")
    group.interface.new_socket("Shader", in_out="OUTPUT", socket_type="NodeSocketShader")
    inner = type("Inner", (), {"node_tree": group})
    place = add_node(inner, "TexCoord").outputs["Object"]
    side = add_node(inner, "TexChecker", Vector=place, Scale=1.3).outputs[1]
    both = add_node(inner, "MixShader")
    colors = [add_node(inner, "BsdfDiffuse", Color=x).outputs[0] for x in (RED, BLUE)]
    for socket, value in zip(both.inputs, (side, *colors), strict=True):
        feed(socket, value)
    feed(group.nodes.new("NodeGroupOutput").inputs[0], both.outputs[0])
    node, cut = add_node(material, "Group"), add_node(material, "MixShader")
    node.node_tree = group
    uvs = add_node(material, "TexCoord").outputs["UV"]
    hole = add_node(material, "TexChecker", Vector=uvs, Scale=2).outputs[1]
    clear = add_node(material, "BsdfTransparent").outputs[0]
    for socket, value in zip(cut.inputs, (hole, node.outputs[0], clear), strict=True):
        feed(socket, value)
    feed(material.node_tree.nodes["Material Output"].inputs[0], cut.outputs[0])


def object_color(material, shader):
    feed(shader.inputs["Base Color"], add_node(material, "ObjectInfo").outputs["Color"])


def painted_corners(material, shader):
    feed(shader.inputs["Base Color"], add_node(material, "VertexColor").outputs["Color"])


def boxed(material, shader):
    place = add_node(material, "TexCoord").outputs["Object"]
    picture = add_image(material, halves(RED, BLUE, 0), Vector=place)["Color"]
    picture.node.projection = "BOX"
    feed(shader.inputs["Base Color"], picture)


PAINTS = (procedural, opacity_map, mapped, mixed_in_a_group)


def add_card(paint, place):
    """It slopes, so that it has a height and shows from above. Its UV map has an unusual name."""
    corners = [(-1, -1, 0.1), (1, -1, 0.1), (1, 1, 1), (-1, 1, 1)]
    card = add_mesh(corners, [(0, 1, 2, 3)], paint.__name__)
    card.location = place
    card.data.uv_layers.new(name="map1")
    card.data.materials.append(material := bpy.data.materials.new(paint.__name__))
    shader = material.node_tree.nodes["Principled BSDF"]
    shader.inputs["Specular IOR Level"].default_value = 0
    paint(material, shader)
    return card


def stage():
    """Green, level ground, seen and lit from straight above."""
    add_sun()
    add_camera(12, size=(144, 144))
    land = gs.ground(add_plane(14))
    land.apply_material()
    land.update(color=SOIL, **{f"patch_{n}_cover": 0 for n in (1, 2, 3, 4)})
    gs.weather().update(wind_strength=0, cloud_cover=0)
    return land


def add_props():
    for number, paint in enumerate(PAINTS):
        x = number * 3 - 4.5
        add_card(paint, (x, 4.5, 0)).rotation_euler.z = 0.4
        gs.apply_toon_material(add_card(paint, (x, 2, 0)))
        gs.add_cloud_shadows(add_card(paint, (x, -0.2, 0)))
    first = add_card(object_color, (-4.5, -2.5, 0))
    first.color, add_object("Twin", first.data, (-4.5, -4.8, 0)).color = RED, BLUE
    for name, place in (("Color", (-1.5, -2.5, 0)), ("Col", (-1.5, -4.8, 0))):
        card = add_card(painted_corners, place)
        layers = card.data.color_attributes
        layers.new(name, "FLOAT_COLOR", "POINT").data.foreach_set("color", BLUE * 4)
        layers.default_color_name = name
    add_card(boxed, (2, -3.5, 1)).rotation_euler.y = 0.9


def add_plants(land, use, own_materials):
    cards = bpy.data.collections.new("Cards")
    for number, paint in enumerate(PAINTS):
        cards.objects.link(card := add_card(paint, (number * 5, 0, 0)))
        bpy.context.scene.collection.objects.unlink(card)
    shared = {"own_materials": own_materials, "height": 0.7, "lod": False, "density": 0.25}
    if use == "scatter":
        colors = {"leaf_color": "#c02020", "highlight_color": "#c02020", "body_color": "#2020c0"}
        return gs.add_scatter(land, objects=cards, spacing=1.6, **shared | colors)
    other = gs.ground(add_plane(14))
    other.update(color="#c02020", **{f"patch_{n}_cover": 0 for n in (1, 2, 3, 4)})
    other.object.location.z, other.object.hide_render = 0.01, True
    accents = {f"accent_{n}_share": 0 for n in (1, 2, 3)}
    return gs.add_grass(other, style="object", plants=cards, **shared | accents)


def hues(picture):
    """Which of red, green and blue is strongest. Light and shade do not change that."""
    return picture.argmax(axis=2)


def assert_alike(picture, live):
    drawn = hues(live) != 1
    assert drawn.mean() > 0.08
    assert (hues(picture) != hues(live)).sum() < 0.04 * drawn.sum()


def from_above():
    """The sun is behind the camera, so no shadow shows."""
    bpy.context.scene.cycles.diffuse_bounces = 0
    bpy.context.scene.cycles.transparent_max_bounces = 64
    return render("cycles")


def imported(path):
    bpy.ops.wm.read_homefile(use_empty=True)
    importer = bpy.ops.import_scene.gltf if path.suffix == ".glb" else bpy.ops.wm.usd_import
    importer(filepath=str(path))
    for material in bpy.data.materials:
        material.cycles.emission_sampling = "NONE"
    add_camera(12, size=(144, 144))
    add_sun()
    return from_above()


CASES = [("props", True), *((use, own) for use in ("scatter", "grass") for own in (True, False))]


def build(use, own_materials):
    land = stage()
    return add_props() if use == "props" else add_plants(land, use, own_materials)


@pytest.mark.parametrize(("use", "own_materials"), CASES)
def test_gltf_shows_the_users_materials(scene, tmp_path, use, own_materials):
    build(use, own_materials)
    live, before = from_above(), census()
    path = gs.export_gltf(tmp_path / "a.glb", texture_size=8)
    assert census() == before
    assert_alike(imported(path), live)


@pytest.mark.parametrize("own_materials", [True, False])
def test_usd_shows_the_users_materials(scene, tmp_path, own_materials):
    grass = build("grass", own_materials)
    live = from_above()
    picture = imported(gs.export_animation(grass, tmp_path / "a.usdc", frames=1))
    # The file holds no ground.
    picture[picture.max(axis=2) < 10] = (0, 255, 0)
    assert_alike(picture, live)


@pytest.mark.parametrize(("use", "own_materials"), [("scatter", False), ("grass", True)])
def test_a_baked_mesh_shows_the_users_materials(scene, use, own_materials):
    plants = build(use, own_materials)
    live = from_above()
    gs.bake_mesh(plants)
    assert_alike(from_above(), live)


def test_gltf_holds_a_procedural_roughness_bump_and_glow(scene, tmp_path):
    def bumpy(material, shader):
        stripes = add_node(material, "TexWave", Scale=1).outputs[1]
        feed(shader.inputs["Roughness"], stripes)
        feed(
            shader.inputs["Normal"],
            add_node(material, "Bump", Height=stripes, Distance=0.1).outputs[0],
        )
        feed(shader.inputs["Emission Color"], add_node(material, "TexChecker").outputs[0])
        shader.inputs["Emission Strength"].default_value = 1
        shader.inputs["Base Color"].default_value = RED

    stage()
    add_card(bumpy, (0, 0, 0))
    gltf = gltf_of(gs.export_gltf(tmp_path / "a.glb", texture_size=8))
    (material,) = [x for x in gltf["materials"] if "bumpy" in x["name"]]
    surface = material["pbrMetallicRoughness"]
    assert surface["baseColorFactor"] == pytest.approx(RED, abs=1e-3)
    assert "metallicRoughnessTexture" in surface
    assert {"normalTexture", "emissiveTexture"} <= set(material)


def test_a_ground_keeps_its_own_procedural_material_beside_a_path(scene, tmp_path):
    land = stage()
    land.object.material_slots[0].material = material = bpy.data.materials.new("Own")
    procedural(material, material.node_tree.nodes["Principled BSDF"])
    gs.add_path(land, add_line((-7, 0), (7, 0)), width=0.5, depth=0, wear=1)
    live = from_above()
    assert_alike(imported(gs.export_gltf(tmp_path / "a.glb", texture_size=256)), live)


@needs_godot
@pytest.mark.parametrize(("use", "own_materials"), CASES)
def test_godot_shows_the_users_materials(scene, tmp_path, caplog, use, own_materials):
    build(use, own_materials)
    live = from_above()
    gs.export_godot(tmp_path)
    (picture,), _ = run_godot(tmp_path)
    assert_alike(picture, live)
    assert "Godot has no" not in caplog.text


def add_data(material, pixels):
    outputs = add_image(material, pixels)
    image = outputs["Color"].node.image
    image.colorspace_settings.is_data = True
    image.pixels = pixels.ravel()
    return outputs["Color"]


def veil(_material, shader):
    feed(shader.inputs["Base Color"], RED)
    feed(shader.inputs["Alpha"], 0.3)


def window(material, shader):
    """Most of it is an opaque frame."""
    pixels = np.tile(RED, (64, 64, 1))
    pixels[:, 40:, 3] = 0.4
    picture = add_image(material, pixels)
    feed(shader.inputs["Base Color"], picture["Color"])
    feed(shader.inputs["Alpha"], picture["Alpha"])


def ridged(material, shader):
    """One half leans along U, and the other against V."""
    normals = add_data(material, halves((0.85, 0.5, 0.857, 1), (0.5, 0.15, 0.857, 1), 1))
    feed(shader.inputs["Normal"], add_node(material, "NormalMap", Color=normals).outputs[0])


def bumped(material, shader):
    place = add_node(material, "TexCoord").outputs["Object"]
    height = add_node(material, "SeparateXYZ", Vector=place).outputs["X"]
    feed(shader.inputs["Normal"], add_node(material, "Bump", Height=height, Distance=1).outputs[0])


def half_metal(material, shader):
    packed = add_data(material, halves((0, 0.4, 0, 1), (0, 0.6, 1, 1), 1))
    channels = add_node(material, "SeparateColor", Color=packed).outputs
    feed(shader.inputs["Base Color"], BLUE)
    feed(shader.inputs["Specular IOR Level"], 0.5)
    feed(shader.inputs["Roughness"], channels["Green"])
    feed(shader.inputs["Metallic"], channels["Blue"])


def glass(_material, shader):
    feed(shader.inputs["Transmission Weight"], 1)
    feed(shader.inputs["Specular IOR Level"], 0.5)
    feed(shader.inputs["Roughness"], 0)


def mirror(_material, shader):
    feed(shader.inputs["Metallic"], 1)
    feed(shader.inputs["Roughness"], 0.1)


@needs_godot
@pytest.mark.parametrize("shading", ["stylized", "scene"])
def test_godot_shows_partial_alpha_normal_maps_and_gloss(scene, tmp_path, shading):
    stage()
    # Godot finds highlights from the camera's position, even if the camera is orthographic.
    add_camera(12, size=(144, 144), distance=400)
    sun = bpy.data.objects["Sun"]
    sun.rotation_euler, sun.data.use_shadow = (0.5, 0.6, 0), False
    scene.world = bpy.data.worlds.new("World")
    # The world is dim, since in Godot the ground hides none of it from a normal that leans.
    scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (0.04, 0.02, 0.08, 1)
    paints = [veil, window, ridged, bumped] + [half_metal, mirror, glass] * (shading == "scene")
    places = [(x, y) for y in (3, 0, -3) for x in (-4, 0, 4)][: len(paints)]
    for paint, place in zip(paints, places, strict=True):
        card = add_card(paint, (*place, 0))
        if paint is bumped:
            # The bake's UVs run another way than these.
            card.data.uv_layers[0].uv.foreach_set("vector", (1, 0, 1, 1, 0, 1, 0, 0))
        card.visible_diffuse = card.visible_glossy = False
        if shading == "stylized":
            gs.apply_toon_material(card)
    gs.weather().update(toon=0)
    gs.weather().shading = shading
    scene.cycles.samples = 32
    live = from_above()
    gs.export_godot(tmp_path)
    (picture,), _ = run_godot(tmp_path)
    for paint, (x, y) in zip(paints, places, strict=True):
        for column in (72 + x * 12 - 8, 72 + x * 12 + 8):
            patch = np.s_[72 - y * 12 - 6 : 72 - y * 12 + 6, column - 2 : column + 2]
            shown, expected = (each[patch].mean(axis=(0, 1)) for each in (picture, live))
            assert shown == pytest.approx(expected, abs=8), paint.__name__
