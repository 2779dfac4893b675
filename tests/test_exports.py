"""Baked maps, baked meshes and animations, and the care that all exports take with files."""

import json

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import NO_PATCHES, add_camera, add_mesh, add_object, add_plane, add_sun, census, render

import greensward as gs
from greensward.blender.evaluation import world_positions
from greensward.export.animation import exporting_animation
from greensward.export.gltf import exporting_gltf
from greensward.export.maps import baking_maps
from greensward.export.mesh import baking_mesh

ODD_NAME = 'a/"b" é\n#'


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
