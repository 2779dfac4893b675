"""What a glTF export holds, and that it looks like the scene."""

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
from studio import NO_PATCHES, add_camera, add_mesh, add_object, add_plane, add_sun, census, render
from test_exports import ODD_NAME, grow

import greensward as gs
from greensward.blender.evaluation import world_positions

VALIDATE = """
const [validator, file] = process.argv.slice(1), fs = require("fs"), path = require("path");
const beside = async uri => fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(uri)));
require(validator).validateBytes(fs.readFileSync(file), {externalResourceFunction: beside})
    .then(report => console.log(JSON.stringify(report.issues.messages.filter(m => !m.severity))));
"""


def assert_valid(path):
    """Khronos's validator finds no errors, where it is installed."""
    if validator := os.environ.get("GLTF_VALIDATOR"):
        arguments = ["node", "-e", VALIDATE, validator, str(path)]
        assert json.loads(subprocess.run(arguments, capture_output=True, check=True).stdout) == []


def gltf_of(path):
    data = path.read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


def open_gltf(path):
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))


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

    open_gltf(path)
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
    open_gltf(path)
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
    open_gltf(path)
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
    open_gltf(path)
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
    open_gltf(path)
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
    open_gltf(path)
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
