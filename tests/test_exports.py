"""Baked maps, baked meshes, animations and glTF."""

import json
import os
import struct
import subprocess

import addon_utils
import bpy
import numpy as np
import pytest
from engine import add_box, add_line
from level import key
from PIL import Image
from studio import NO_PATCHES, add_camera, add_mesh, add_object, add_plane, add_sun, census, render

import greensward as gs
from greensward.blender.evaluation import world_positions
from greensward.export.animation import exporting_animation
from greensward.export.gltf import exporting_gltf
from greensward.export.maps import baking_maps
from greensward.export.mesh import baking_mesh

ODD_NAME = 'a/"b" é\n#'
VALIDATE = """
const [validator, file] = process.argv.slice(1), fs = require("fs"), path = require("path");
const beside = async uri => fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(uri)));
require(validator).validateBytes(fs.readFileSync(file), {externalResourceFunction: beside})
    .then(report => console.log(JSON.stringify(report.issues.messages.filter(m => !m.severity))));
"""


def grow(**settings):
    terrain = gs.add_terrain(size=5, resolution=17, height=0.6, scale=4)
    terrain.update(patch_1_size=1.5, patch_1_cover=0.5, patch_1_color="#d0c040")
    accents = {f"accent_{n}_share": 3 for n in (1, 2)}
    grass = gs.add_grass(terrain.object, **({"lod": False, "density": 30} | accents | settings))
    gs.weather().update(wind_strength=1, step_rate=0, gust_size=2, cloud_size=3, cloud_cover=0.5)
    add_sun(20)
    add_camera(3, 35, (120, 70))
    bpy.context.scene.render.engine = "CYCLES"
    return terrain, grass


def levels(path):
    with Image.open(path) as image:
        return np.array(image).astype(int)


def assert_valid(path):
    """Khronos's validator finds no errors, where it is installed."""
    if validator := os.environ.get("GLTF_VALIDATOR"):
        arguments = ["node", "-e", VALIDATE, validator, str(path)]
        assert json.loads(subprocess.run(arguments, capture_output=True, check=True).stdout) == []


def gltf_of(path):
    data = path.read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


@pytest.mark.parametrize("name", ["height.png", "height.exr", "height.r16"])
def test_baked_heights_import_back_to_the_same_land(scene, tmp_path, name):
    land = gs.add_terrain(size=30, resolution=33, height=8, seed=4)
    files = gs.bake_maps(land.object, tmp_path, size=33)
    facts = json.loads(files["maps.json"].read_text())
    low, high = facts["height_range"]
    again = gs.add_terrain(
        heightmap=files[name], size=facts["extent"][0], height=high - low, base=low
    )
    assert np.ptp(land.heights()) > 2
    assert np.abs(again.heights() - land.heights()).max() < 1e-3


def test_maps_say_what_is_on_a_ramp(scene, tmp_path):
    corners = [(0, 0, 0), (8, 0, 4), (8, 4, 4), (0, 4, 0)]
    ramp = add_mesh(corners, [(0, 1, 2, 3)], ODD_NAME)
    ramp.location = (10, 20, 0)
    grass = gs.add_grass(ramp, density=5, **NO_PATCHES)
    grass.add_mask("elevation", elevation_min=-1, elevation_max=3, softness=0)
    rules = """Low { Elevation { height_min:-9 height_max:2 } }
        High { Elevation { height_min:2 height_max:9 } }"""
    (tmp_path / "rules.txt").write_text(rules)
    for layer, color in zip(
        gs.load_layers(ramp, tmp_path / "rules.txt"), ("#208040", "#c0a060"), strict=True
    ):
        layer.update(color=color, grass=1)
    grass.ground.apply_material()
    line = bpy.data.curves.new("Line", "CURVE")
    points = line.splines.new("POLY").points
    points.add(1)
    points[0].co, points[1].co = (9, 23, 0, 1), (19, 23, 0, 1)
    gs.add_path(ramp, add_object("Line", line), width=0.8, depth=0, wear=1)
    scene.view_layers[0].name = "Renamed"
    before = census()

    files = gs.bake_maps(ramp, tmp_path / "maps", size=41)
    assert census() == before
    facts = json.loads(files["maps.json"].read_text(encoding="utf-8"))
    assert (facts["ground"], facts["size"], facts["extent"]) == (ODD_NAME, [41, 21], [8, 4])
    assert facts["bounds"] == {"west": 10, "south": 20, "east": 18, "north": 24}
    assert np.abs(levels(files["height.png"]) - np.linspace(0, 65535, 41)).max() < 3
    normal = (np.array([-1, 0, 2]) / 5**0.5 + 1) * 127.5
    assert np.abs(levels(files["normal.png"]) - normal).max() <= 1
    south = np.s_[-1, [1, -2]]
    assert levels(files[facts["layers"]["Low"]])[south].tolist() == [255, 0]
    assert levels(files[facts["layers"]["High"]])[south].tolist() == [0, 255]
    soil = levels(files["color.png"])[south]
    assert np.abs(soil - [(0x20, 0x80, 0x40), (0xC0, 0xA0, 0x60)]).max() <= 1
    density, paths = levels(files["density.png"]), levels(files["paths.png"])
    assert density[south].tolist() == [255, 0]
    assert paths[5].min() == 255 and paths[12:].max() == 0 and density[5].max() < 20


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"style": "cross", "cap_share": 30},
        # As many accents to a square meter as in the others, or they hide the blades.
        {"style": "blade", "density": 150, "accent_1_share": 0.6, "accent_2_share": 0.6},
        {"lod": True, "detail_distance": 2.5},
    ],
    ids=["sprite", "cross", "blade", "thinned"],
)
def test_a_baked_mesh_renders_as_the_live_grass(scene, settings):
    _, grass = grow(**settings)
    gs.weather().update(fog=0.5, fog_start=15, fog_distance=20)
    gs.add_character(add_object("Walker"), radius=0.8)
    live, later = render(frame=9), render(frame=20)
    baked = gs.bake_mesh(grass, frame=9)
    assert scene.frame_current == 20 and not baked.modifiers
    assert "Color" in baked.data.color_attributes
    error = np.abs(render(frame=9) - live).mean()
    assert error < 4 and error < np.abs(later - live).mean() / 3


@pytest.mark.parametrize("output", ["mesh", "usd"])
def test_a_flowers_stem_has_the_color_of_the_ground_at_its_root(scene, tmp_path, output):
    sprite = bpy.data.images.new("Flower", 4, 4, alpha=True)
    sprite.pixels = [0, 1, 0, 1] * 12 + [1, 1, 1, 1] * 4
    flowers = {"accent_1_sprite": sprite, "accent_1_coloring": "petals", "accent_1_share": 100}
    land, grass = grow(density=4, accent_2_share=0, accent_3_share=0, **flowers)
    land.update(patch_1_color="#d02060", patch_2_color="#2040d0", patch_2_cover=0.4, patch_2_size=1)
    gs.weather().cloud_cover = 0
    land.object.visible_camera = False
    live = render("cycles")
    if output == "mesh":
        gs.bake_mesh(grass)
    else:
        path = gs.export_animation(grass, tmp_path / "a.usdc", frames=1)
        bpy.ops.wm.read_homefile(use_empty=True)
        bpy.ops.wm.usd_import(filepath=str(path))
        add_camera(3, 35, (120, 70))
    is_stem = live[..., 1] < live.max(axis=2) / 2
    assert is_stem.sum() > 100
    assert np.median(np.abs(render("cycles") - live)[is_stem].max(axis=1)) <= 6


def test_baked_plants_keep_their_place_and_color(scene):
    bpy.ops.mesh.primitive_cone_add(vertices=5, radius1=0.4, location=(50, 0, 0))
    land, grass = grow(style="object", plant=bpy.context.object, density=6)
    land.far_grass = 0
    live = render()
    grass.object.hide_render = True
    bare = render()
    gs.bake_mesh(grass)
    assert np.abs(render() - live).mean() < np.abs(bare - live).mean() / 3


def corner_colors(obj):
    """Each channel of an object's colors at the corners of its faces, sorted."""
    mesh = obj.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    layer = mesh.color_attributes["Color"]
    colors = np.array([item.color[:3] for item in layer.data]).clip(0, 1)
    owners = [x.vertex_index if layer.domain == "POINT" else x.index for x in mesh.loops]
    return np.sort(colors[owners], axis=0)


@pytest.mark.parametrize("suffix", [".abc", ".usdc"])
def test_an_animation_moves_as_the_bakes_do(scene, tmp_path, caplog, suffix):
    land, grass = grow(density=8)
    for frame, land.color in ((3, "#208040"), (6, "#c06080")):
        land.keyframe("color", frame)
    walker = add_object("Walker")
    for frame, x in ((3, -2), (6, 2)):
        walker.location.x = x
        walker.keyframe_insert("location", frame=frame)
    gs.add_character(walker)
    before = census()
    path = gs.export_animation(grass, tmp_path / f'"é" {{x}}#{suffix}', frames=(3, 6))
    assert census() == before and scene.frame_current == 1
    assert ("primvar Color" in caplog.text) == (suffix != ".abc")
    poses, colors = {}, {}
    for frame in (3, 6):
        still = gs.bake_mesh(grass, frame)
        poses[frame] = np.sort(world_positions(still), axis=0)
        colors[frame] = corner_colors(still)
    assert np.abs(colors[3] - colors[6]).mean() > 0.05
    assert np.abs(poses[3] - poses[6]).max() > 0.01

    bpy.ops.wm.read_homefile(use_empty=True)
    (bpy.ops.wm.alembic_import if suffix == ".abc" else bpy.ops.wm.usd_import)(filepath=str(path))
    (obj,) = [o for o in bpy.data.objects if o.type == "MESH"]
    assert obj.data.color_attributes and obj.data.uv_layers
    for frame, pose in poses.items():
        bpy.context.scene.frame_set(frame)
        assert np.abs(np.sort(world_positions(obj), axis=0) - pose).max() < 1e-4
        assert np.abs(corner_colors(obj) - colors[frame]).max() < 0.01


@pytest.mark.parametrize("lighting", ["baked", "none"])
@pytest.mark.parametrize("style", ["sprite", "blade", "object"])
def test_usd_read_back_renders_as_the_grass_did(scene, tmp_path, style, lighting):
    land, grass = grow(style=style, accent_1_share=5)
    gs.weather().debug_view = "off" if lighting == "baked" else "unlit"
    land.object.visible_camera = False
    live = render("cycles", 1)
    path = gs.export_animation(grass, tmp_path / "a.usdc", frames=1, lighting=lighting)

    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.wm.usd_import(filepath=str(path))
    add_camera(3, 35, (120, 70))
    bpy.context.scene.cycles.transparent_max_bounces = 64
    (shader,) = [m.node_tree.nodes["Principled BSDF"] for m in bpy.data.materials if m.users]
    if lighting == "none":
        # Its base color is shown unlit, as the debug view showed ours.
        (link,), links = shader.inputs["Base Color"].links, shader.id_data.links
        links.new(link.from_socket, shader.inputs["Emission Color"])
        links.remove(link)
        shader.inputs["Base Color"].default_value = (0, 0, 0, 1)
        shader.inputs["Emission Strength"].default_value = 1
    back = render("cycles")
    drawn = (live.max(axis=2) > 0) & (back.max(axis=2) > 0)
    assert drawn.sum() > 0.9 * (live.max(axis=2) > 0).sum() > 100
    # Light is baked at the vertices, which a plant's faces share across its bands.
    allowed = 10 if (style, lighting) == ("object", "baked") else 3
    assert np.median(np.abs(back - live)[drawn].max(axis=1)) <= allowed


def test_usd_of_plants_in_plain_colors_needs_no_textures(scene, tmp_path):
    bpy.ops.mesh.primitive_cone_add(vertices=4, location=(50, 0, 0))
    cone = bpy.context.object
    cone.data.materials.append(bpy.data.materials.new("Plain"))
    _, grass = grow(style="object", plant=cone, density=1, accent_1_share=0, accent_2_share=0)
    path = gs.export_animation(grass, tmp_path / "a.usda", frames=1)
    assert list(tmp_path.iterdir()) == [path] and "Plain" in path.read_text()


def test_gltf_is_a_few_meshes_that_look_like_the_scene(scene, tmp_path):
    _, grass = grow()
    gs.weather().wind_strength = 0
    grass.object.name = ODD_NAME
    live, roots, before = render(), grass.roots(), census()
    path = gs.export_gltf(tmp_path / "a.glb", texture_size=128)
    assert census() == before and bpy.context.scene == scene
    gltf = gltf_of(path)
    assert (len(gltf["scenes"]), len(gltf["nodes"]), len(gltf["meshes"])) == (1, 4, 2)
    (tufts,) = next(m for m in gltf["meshes"] if m["name"].startswith(ODD_NAME))["primitives"]
    assert {"NORMAL", "COLOR_0", "TEXCOORD_0", "_ROOT", "_BEND"} <= set(tufts["attributes"])
    assert gltf["accessors"][tufts["indices"]]["count"] == len(roots) * 12
    material = gltf["materials"][tufts["material"]]
    assert material["alphaMode"] == "MASK" and "KHR_materials_unlit" in material["extensions"]

    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    mesh = next(o.data for o in bpy.data.objects if o.name.startswith(ODD_NAME))
    x, up, south = np.array([item.vector for item in mesh.attributes["_ROOT"].data]).T
    is_root = np.array([item.value for item in mesh.attributes["_BEND"].data]) == 0
    offsets = np.array([v.co for v in mesh.vertices]) - np.column_stack([x, -south, up])
    assert is_root.mean() == 0.5 and np.median(np.abs(offsets[is_root, 2])) < 1e-4
    assert offsets[~is_root, 2].min() > 0.1 and np.abs(offsets[:, :2]).max() < 0.5
    assert min(normal.vector.z for normal in mesh.corner_normals) > 0.8
    add_camera(3, 35, (120, 70))
    bpy.context.scene.cycles.transparent_max_bounces = 64

    def blurred(picture):
        return picture.reshape(7, 10, 12, 10, 3).mean(axis=(1, 3))

    error = np.abs(blurred(render("cycles")) - blurred(live)).mean()
    assert error < 5 and error < blurred(live).std(axis=(0, 1)).mean() / 3


def test_banks_rocks_and_far_hills_have_their_colors_in_gltf(scene, tmp_path):
    land = gs.add_terrain(size=12, resolution=49, height=1, far_hills=True)
    gs.add_stream(land, add_line((-7, 0), (7, 1)), width=2, rocks=1)
    gs.weather().update(cloud_cover=0, fog=0)
    add_sun(20)
    add_camera(20, 60, (160, 100))
    live = render("cycles")
    path = gs.export_gltf(tmp_path / "a.glb", texture_size=256)
    assert all("KHR_materials_unlit" in x["extensions"] for x in gltf_of(path)["materials"])
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    add_camera(20, 60, (160, 100))
    back = render("cycles")
    assert live.max(axis=2).min() > 20 and back.max(axis=2).min() > 20
    assert np.abs(back - live).mean() < 5


def test_a_cliff_and_an_overhang_keep_their_pattern_in_gltf(scene, tmp_path):
    profile = [(-3, 0), (0, 0), (0, 2), (-1, 4), (3, 4)]
    corners = [(x, y, z) for y, z in profile for x in (-3, 3)]
    cliff = add_mesh(corners, [(n, n + 1, n + 3, n + 2) for n in range(0, 8, 2)])
    land = gs.ground(cliff)
    land.update(edge_softness=0, edge_noise=0.3, edge_size=1, edge_height=3, far_grass=0)
    for height, color in enumerate(("#c04040", "#40c040", "#4040c0", "#c0c040")):
        land.add_layer(color, elevation_min=height, elevation_max=height + 1, color=color)
    land.apply_material()
    add_sun().rotation_euler.x = 0.8
    add_camera(5, 10, (60, 48), focus=(0, 0, 2))
    live = render("cycles")
    path = gs.export_gltf(tmp_path / "a.glb", texture_size=128)
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    add_camera(5, 10, (60, 48), focus=(0, 0, 2))
    assert np.abs(render("cycles") - live).mean() < 4 < live.std(axis=0).mean() / 5


def test_a_path_and_a_waterfall_keep_their_pattern_on_a_cliff_in_gltf(scene, tmp_path):
    cliff = add_plane(8, 48)
    for vertex in cliff.data.vertices:
        vertex.co.z = np.clip(vertex.co.y * 6, 0, 4)
    land = gs.ground(cliff)
    land.update(far_grass=0)
    land.apply_material()
    gs.add_path(land, add_line((-3, -3), (-1.5, 3)), width=1, depth=0, wear=0.7)
    gs.add_stream(
        land, add_line((1.5, 4), (1.5, -4)), width=1.5, depth=0.1, rocks=0, bank_width=0.6
    )
    gs.weather().update(cloud_cover=0, fog=0)
    add_sun().rotation_euler.x = 0.8
    add_camera(8, 10, (240, 120), focus=(0, 0, 2))
    live = render("cycles")
    path = gs.export_gltf(tmp_path / "a.glb", texture_size=256)
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    add_camera(8, 10, (240, 120), focus=(0, 0, 2))
    error = np.abs(render("cycles") - live)[10:110]
    # With the texture from above, these are 0.87 for the path and 7.1 for the stream.
    assert error[:, :100].mean() < 0.72 and error[:, 120:210].mean() < 5.5


def test_gltf_holds_lights_and_plays_what_moves(scene, tmp_path, caplog):
    gs.add_terrain(size=8, resolution=4)
    sun, camera = add_sun(30, strength=2), add_camera()
    lamp = add_object("Lamp", bpy.data.lights.new("Lamp", "SPOT"), (1, 2, 3))
    lamp.data.energy, lamp.data.spot_size = 40 * np.pi, 1
    boxes = [add_box((x, 1, 2), name) for x, name in enumerate(("Cart", "Load", "Bud", "Still"))]
    cart, load, bud, _ = boxes
    gs.apply_toon_material(cart)
    load.parent, cart.scale = cart, (2, 2, 2)
    key(cart, location=(2, 0, 1), rotation_euler=(0.3, 0, 5))
    key(bud, {"scale": (0, 0, 0)}, scale=(1, 2, 3))
    key(camera, rotation_euler=(1, 0, 1))
    key(lamp, rotation_euler=(0.5, 0, 0))
    key(lamp.data, color=(1, 0, 0))
    scene.frame_end, frames = 25, (1, 9, 25)

    def states(objects, frame):
        """A mesh's bounds, and the matrix of anything else."""
        bpy.context.scene.frame_set(frame)
        return np.vstack(
            [
                np.percentile(world_positions(x), (0, 100), axis=0)
                if x.type == "MESH"
                else np.transpose(x.matrix_world)[:, :3]
                for x in objects
            ]
        )

    expected = [states([cart, load, bud, sun, lamp, camera], frame) for frame in frames]
    scene.frame_set(1)
    before = census()
    path = gs.export_gltf(tmp_path / "a.glb", texture_size=8)
    assert census() == before and caplog.text.endswith("the keyframes of color of 'Lamp'\n")
    assert_valid(path)
    sun, lamp = gltf_of(path)["extensions"]["KHR_lights_punctual"]["lights"]
    assert (sun["type"], lamp["type"]) == ("directional", "spot")
    numbers = sun["intensity"], lamp["intensity"], lamp["spot"]["outerConeAngle"]
    assert numbers == pytest.approx((2, 10, 0.5))
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    names = ("Cart", "Load", "Bud", "Sun", "Lamp", "Camera")
    objects = [next(x for x in bpy.data.objects if x.name.startswith(name)) for name in names]
    for frame, state in zip(frames, expected, strict=True):
        # The animation starts at 0 seconds, which the importer puts at frame 0.
        assert states(objects, frame - 1) == pytest.approx(state, abs=1e-3)


def test_gltf_holds_drifts_and_names_what_it_leaves_out(scene, tmp_path, caplog):
    land = gs.add_terrain(size=30, resolution=4, height=0, color="#000000", **NO_PATCHES)
    gs.add_drift(land, "leaves", size=0.3, color="#ff0000", second_color="#ff0000")
    gs.add_drift(land, "fireflies", size=0.5, color="#0000ff", second_color="#0000ff")
    for frame, gs.weather().fog in ((9, 0.5), (1, 0.001)):
        gs.weather().keyframe("fog", frame)
    add_sun(20)
    add_camera(6, 40, (120, 70))
    live = render("cycles")
    path = gs.export_gltf(tmp_path / "a.glb", texture_size=8)
    assert "frame 1, without the fog, the keyframes of fog of the weather" in caplog.text
    assert [x.get("alphaMode") for x in gltf_of(path)["materials"]].count("BLEND") == 1
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    add_camera(6, 40, (120, 70))
    bpy.context.scene.cycles.samples = 4
    back = render("cycles")
    for channel in (0, 2):
        lit = live[..., channel] > 120
        assert lit.mean() > 0.003 and (back[lit, channel] > 100).mean() > 0.9
    assert (back.max(axis=2) > 60).mean() < (live.max(axis=2) > 60).mean() * 1.3


def test_gltf_is_written_while_blenders_add_on_is_off(scene, tmp_path):
    grow(density=1)
    addon_utils.disable("io_scene_gltf2", default_set=True)
    try:
        assert gltf_of(gs.export_gltf(tmp_path / "a.glb", texture_size=8))["meshes"]
        assert addon_utils.check("io_scene_gltf2") == (False, False)
    finally:
        addon_utils.enable("io_scene_gltf2", default_set=True)


@pytest.mark.parametrize(
    "names", [("a.usda", "b.usda", "a.usdc"), ("a b.gltf", "a_b.gltf"), ("a.abc", "b.abc")]
)
def test_exports_into_one_folder_leave_each_others_files(scene, tmp_path, names):
    land, grass = grow(density=1)
    written = {}
    for name, color in zip(names, ("#208040", "#c0a060", "#4040c0"), strict=False):
        land.color = color
        if name.endswith(".gltf"):
            gs.export_gltf(tmp_path / name, texture_size=8)
        else:
            gs.export_animation(grass, tmp_path / name, frames=1)
        now = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
        assert now.items() > written.items() and len(now) - len(written) > 1
        written = now


@pytest.mark.skipif("GLTF_VALIDATOR" not in os.environ, reason="GLTF_VALIDATOR is not set")
@pytest.mark.parametrize(
    ("name", "style", "lighting"),
    [("a.glb", "sprite", "baked"), ("é #.gltf", "blade", "none"), ("a.glb", "object", "baked")],
)
def test_khronos_finds_no_errors(scene, tmp_path, name, style, lighting):
    bpy.ops.mesh.primitive_cone_add(vertices=4, location=(0, 0, 1))
    cone = bpy.context.object
    terrain, _ = grow(style=style, density=4, plant=cone)
    terrain.update(water=True, water_level=-0.05)
    gs.apply_toon_material(cone)
    path = gs.export_gltf(tmp_path / name, lighting=lighting, texture_size=16)
    assert_valid(path)


def test_cancelled_exports_leave_no_trace(scene, tmp_path):
    terrain, grass = grow(density=2, lod=True, viewport_share=0.5)
    (tmp_path / "a.glb").write_text("earlier")
    before = census()
    for job in (
        baking_maps(terrain, tmp_path / "maps", size=9),
        baking_mesh(grass, frame=5),
        exporting_animation(grass, tmp_path / "a.abc", (4, 9)),
        exporting_gltf(tmp_path / "a.glb", texture_size=8),
    ):
        assert next(job) < next(job) <= next(job)
        job.close()
        assert census() == before
    assert (scene.frame_current, grass.viewport_share, grass.object.hide_render) == (1, 0.5, False)
    assert all(modifier.show_viewport for modifier in grass.object.modifiers)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("a.glb", "earlier")]


def test_bad_input_is_refused(scene, tmp_path):
    plane = add_plane()
    with pytest.raises(gs.GreenswardError, match="no terrain or grass"):
        gs.export_gltf(tmp_path / "a.glb")
    grass = gs.add_grass(plane, density=0, style="blade")
    before = census()
    for words, call in {
        "not grass": lambda: gs.bake_mesh(plane),
        "no tufts": lambda: gs.bake_mesh(grass),
        "size cannot be -1": lambda: gs.bake_maps(plane, tmp_path, size=-1),
        "end it in .abc": lambda: gs.export_animation(grass, tmp_path / "a.fbx"),
        "baked, none": lambda: gs.export_gltf(tmp_path / "a.glb", lighting="dim"),
        "no camera": lambda: gs.render(tmp_path / "a.png"),
    }.items():
        with pytest.raises(gs.GreenswardError, match=words):
            call()
    assert census() == before and not list(tmp_path.iterdir())
