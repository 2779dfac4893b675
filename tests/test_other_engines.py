"""Maps and glTF files, read back by the rules of the engines that they are for."""

import json
import struct
import subprocess

import bpy
import numpy as np
import pytest
from engine import GODOT, add_line, needs_godot, run_godot
from PIL import Image
from studio import NO_ACCENTS, add_camera, add_mesh, add_plane, add_sun, render
from test_gltf import open_gltf

import greensward as gs
from greensward.formats.pixels import open_image_io

LEGAL = {"unity": 129, "unreal": 127, "terrain3d": 33}


def slope(x, y):
    return 3 + (x - 10) * 0.5 + (y - 20) * 0.25


def bake_ramp(folder, target):
    """Five layers lie in bands of height, and a path runs along its north edge."""
    corners = [(x, y, slope(x, y)) for x, y in ((10, 20), (18, 20), (18, 24), (10, 24))]
    land = gs.ground(add_mesh(corners, [(0, 1, 2, 3)]))
    for number in range(5):
        land.add_layer(f"Band {number}", elevation_min=3 + number, elevation_max=4 + number)
    gs.add_path(land, add_line((9, 24), (19, 24)), width=1, wear=1, depth=0)
    files = gs.bake_maps(land, folder, size=120, target=target)
    return files, json.loads(files["maps.json"].read_text())


def floats(path):
    return open_image_io().ImageBuf(str(path)).get_pixels()[..., 0]


def in_unity(files, typed):
    side, (across, up, along), (x, y, z) = (
        typed["resolution"],
        typed["terrain_size"],
        typed["position"],
    )
    row, column = np.mgrid[:side, :side] / (side - 1)
    levels = np.fromfile(files["height.raw"], "<u2").reshape(side, side)
    return x + column * across, z + row * along, y + levels / 65536 * up


def in_unreal(files, typed):
    levels = np.array(Image.open(files["height.png"]), float)
    assert len(levels) == typed["number_of_components"] * 2 * typed["section_size"] + 1
    row, column = np.indices(levels.shape)
    x, y, z = np.dstack([column, row, (levels - 32768) / 128]).T * np.reshape(
        typed["scale"], (3, 1, 1)
    )
    start = typed["location"]
    return (x + start[0]) / 100, -(y + start[1]) / 100, (z + start[2]) / 100


def in_terrain3d(files, typed):
    heights = floats(files["height.exr"])
    row, column = np.indices(heights.shape) * typed["vertex_spacing"]
    return 10 + column, 24 - row, heights


@pytest.mark.parametrize("target", LEGAL)
def test_an_engine_gets_the_land_where_it_was_and_its_layers(scene, tmp_path, target):
    files, facts = bake_ramp(tmp_path, target)
    x, y, z = globals()[f"in_{target}"](files, facts[target])
    off = 1e-4
    assert max(z.shape) == LEGAL[target] and np.abs(z - slope(x, y)).max() < off
    assert [x.min(), x.max(), y.min(), y.max()] == pytest.approx([10, 18, 20, 24], abs=off)
    assert facts["splats"] == {
        "splat_0.png": ["Band 0", "Band 1", "Band 2", "Band 3"],
        "splat_1.png": ["Band 4", "Path"],
    }
    splats = np.dstack([np.array(Image.open(files[name]), int) for name in facts["splats"]])
    assert splats.shape[1:] == (LEGAL[target] - (target == "unity"), 8)
    assert (splats.sum(axis=2) == 255).all() and (splats[0, :, 5] == 255).all()
    places = (np.array([0.125, 0.375, 0.625, 0.875]) * splats.shape[1]).astype(int)
    assert splats[-1, places].argmax(axis=1).tolist() == [0, 1, 2, 3]
    assert np.array_equal(np.array(Image.open(files[facts["layers"]["Band 4"]])), splats[..., 4])
    if target == "terrain3d":
        control = np.ascontiguousarray(floats(files["control.exr"])).view(np.uint32)
        base, overlay, blend = control >> 27 & 31, control >> 22 & 31, control >> 14 & 255
        assert np.array_equal(base, splats.argmax(axis=2)) and not (control & 0x3FFF).any()
        second = np.take_along_axis(splats, overlay[..., None].astype(int), 2)[..., 0] * (
            overlay != base
        )
        assert (
            blend.max() > 100
            and np.abs(blend - second * 255 / (second + splats.max(axis=2))).max() < 1
        )
        assert (np.array(Image.open(files["color.png"]))[..., 3] == 128).all()


@pytest.mark.parametrize(
    ("length", "size", "pixels", "region"),
    [(40, 1025, 128, 128), (3.1, 64, 13, 64), (20_000, 64, 256, 256)],
)
def test_terrain3d_gets_a_vertex_spacing_that_it_takes(
    scene, tmp_path, length, size, pixels, region
):
    land = gs.add_terrain(size=length, resolution=4)
    files = gs.bake_maps(land, tmp_path, size=size, target="terrain3d")
    typed = json.loads(files["maps.json"].read_text())["terrain3d"]
    assert 0.25 <= typed["vertex_spacing"] <= 100 and typed["region_size"] == region
    assert floats(files["height.exr"]).shape == (pixels, pixels)
    assert typed["vertex_spacing"] * (pixels - 1) == pytest.approx(length)


@needs_godot
def test_godot_reads_terrain3ds_maps_bit_for_bit(scene, tmp_path):
    files, _ = bake_ramp(tmp_path / "maps", "terrain3d")
    gs.export_godot(tmp_path / "game")
    _, facts = run_godot(
        tmp_path / "game",
        f"""
        for name in ["height.exr", "control.exr"]:
            var image := Image.load_from_file("{tmp_path}/maps/" + name)
            image.convert(Image.FORMAT_RF)
            facts[name] = Array(image.get_data().to_int32_array())
        """,
    )
    for name, words in facts.items():
        assert words == np.ascontiguousarray(floats(files[name])).view(np.int32).ravel().tolist()


class Gltf:
    def __init__(self, path):
        content = path.read_bytes()
        length = struct.unpack_from("<I", content, 12)[0]
        self.json, self.data = json.loads(content[20 : 20 + length]), content[28 + length :]

    def __getitem__(self, number):
        accessor = self.json["accessors"][number]
        dtype = {5126: "<f4", 5123: "<u2", 5121: "u1"}[accessor["componentType"]]
        width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}[accessor["type"]]
        start = self.json["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
        rows = np.frombuffer(self.data, dtype, accessor["count"] * width, start).reshape(-1, width)
        return rows / np.iinfo(dtype).max if accessor.get("normalized") else rows


def test_a_field_comes_in_chunks_with_its_wind_data_in_standard_attributes(scene, tmp_path):
    roots = gs.add_grass(add_plane(10), density=100, lod=False, **NO_ACCENTS).roots()
    gltf = Gltf(gs.export_gltf(tmp_path / "a.glb", texture_size=4))
    chunks = [x["primitives"][0]["attributes"] for x in gltf.json["meshes"] if "Grass" in x["name"]]
    found = []
    for chunk in ({name: gltf[number] for name, number in x.items()} for x in chunks):
        (bend, phase), (x, z), (y, _) = (chunk[f"TEXCOORD_{n}"].T for n in (1, 2, 3))
        found.append(chunk["POSITION"] + np.column_stack([x, y, z]))
        assert (
            np.abs(found[-1] - chunk["_ROOT"]).max() < 1e-5
            and np.ptp(found[-1], axis=0).prod() < 1e-3
        )
        assert np.array_equal(bend, chunk["_BEND"][:, 0]) and np.array_equal(bend > 0.5, y < -0.05)
        assert np.abs(chunk["COLOR_1"][:, :2] - np.column_stack([bend, phase])).max() < 0.005
        assert (
            phase.std() == pytest.approx(12**-0.5, abs=0.02)
            and (chunk["COLOR_0"][:, 1] > 0.1).all()
        )
    assert [np.ptp(x[:, ::2], axis=0).prod() for x in found] == pytest.approx([50, 50], abs=2)
    assert sum(map(len, found)) == len(roots) * 8
    assert np.concatenate(found).mean(axis=0) == pytest.approx(
        roots.mean(axis=0)[[0, 2, 1]] * (1, 1, -1), abs=1e-3
    )


@pytest.mark.parametrize(("name", "instancing"), [("a.glb", True), ("é #.gltf", False)])
def test_a_scatter_is_a_few_meshes_that_look_like_it(scene, tmp_path, name, instancing):
    land = gs.add_terrain(size=14, resolution=9, height=2)
    stones = gs.add_scatter(land, kind="boulder", density=0.5, spacing=0.8, height=0.6, lod=False)
    gs.weather().cloud_cover = 0
    add_sun(20).data.use_shadow = False
    add_camera(12, 40, (120, 80))
    live, count = render("cycles"), len(stones.roots())
    stones.object.hide_render = True
    bare = render()
    stones.object.hide_render = False
    path = gs.export_gltf(tmp_path / name, texture_size=128, instancing=instancing)
    gltf = Gltf(path).json if instancing else json.loads(path.read_text())
    assert ("EXT_mesh_gpu_instancing" in gltf["extensionsUsed"]) == instancing
    assert len(gltf["meshes"]) <= 37 < count / 2 and (len(gltf["nodes"]) > count) != instancing

    open_gltf(path)
    assert sum(obj.type == "MESH" for obj in bpy.data.objects) == count + 1
    add_camera(12, 40, (120, 80))
    assert np.abs(render("cycles") - live).mean() < np.abs(bare - live).mean() / 3


@needs_godot
@pytest.mark.parametrize("style", ["sprite", "blade"])
def test_godots_automatic_detail_leaves_the_grass_standing(scene, tmp_path, style):
    gs.add_grass(add_plane(8), style=style, density=40, lod=False)
    add_camera(size=(640, 360))
    gs.export_godot(tmp_path)
    gltf = Gltf(gs.export_gltf(tmp_path / "a.glb", lighting="none", texture_size=4)).json
    parts = [part for mesh in gltf["meshes"] for part in mesh["primitives"]]
    whole = sum(gltf["accessors"][part["indices"]]["count"] for part in parts) / 3
    command = [*GODOT, "--headless", "--path", tmp_path, "--import"]
    run = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300)
    assert "SCRIPT ERROR" not in run.stderr and "SHADER ERROR" not in run.stderr
    _, facts = run_godot(
        tmp_path,
        """
        level.free()
        add(load("res://a.glb").instantiate())
        facts.drawn = []
        for way in [10, 30]:
            look(Vector3(0, 2, way), Vector3.ZERO)
            facts.drawn.append((await cost())[1])
        """,
    )
    assert min(facts["drawn"]) > whole * (0.9 if style == "sprite" else 0.15)
