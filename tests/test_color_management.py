"""A picked color is that color in renders, bakes and exports, in any working space and config."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import bpy
import numpy as np
import pytest
from PIL import Image
from studio import NO_PATCHES, to_linear

import greensward as gs

PICKED, PETAL, FOG = (0x88, 0xAA, 0x44), (0xE0, 0x40, 0x90), (0x30, 0x60, 0xC0)
RECIPE = f"""
terrain = {{size = 2, height = 0, resolution = 3}}
ground = {{color = "#88aa44", soil_brightness = 1, {", ".join(f"{k} = 0" for k in NO_PATCHES)}}}
weather = {{cloud_cover = 0, wind_strength = 0, fog_color = "#3060c0", sky_spread = 90}}
sun = {{elevation = 90, strength = 3.14159265}}
camera = {{pitch = -25, distance = 5, ortho_scale = 2.6}}
render = {{size = [96, 64], crisp = true}}

[[grass]]
density = 5
height = 0.8
accent_1_share = 100
accent_1_color = "#e04090"
accent_2_share = 0
accent_3_share = 0
"""


def switch_to(space):
    bpy.ops.wm.set_working_color_space(working_space=space, convert_colors=True)


def observe(folder):
    """The colors of the open scene, as 8-bit sRGB."""
    (land,), (grass,) = gs.grounds(), gs.fields()
    (folder / "palette.hex").write_text("88aa44\ne04090\n3060c0\n447722\n000000")
    gs.render(folder / "render.png", engine="cycles")
    gs.bake_maps(land, folder, size=5)
    text = gs.export_godot(folder / "godot").read_text()
    gs.export_gltf(folder / "a.gltf", texture_size=4, lighting="none")
    gs.export_animation(grass, folder / "usd/a.usdc", frames=1, lighting="none")
    gs.save_recipe(folder / "saved.toml")
    gs.set_pixel_art(rows=64, pixel_size=1, palette=folder / "palette.hex")
    gs.render(folder / "pixel_art.png", engine="cycles")
    gs.restore_render_settings()
    facts = {
        "api": [land.color, grass.accent_1_color, gs.weather().fog_color],
        "godot": re.findall(r"ground_color = Color\((.*)\)", text)[0].split(",")[:3],
    }
    (folder / "facts.json").write_text(json.dumps(facts))


def pixels(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGB"), int).reshape(-1, 3)


def share_of(color, path):
    return np.mean(np.abs(pixels(path) - color).max(axis=1) <= 1)


def check(folder):
    facts = json.loads((folder / "facts.json").read_text())
    assert np.allclose(facts["api"], to_linear([PICKED, PETAL, FOG]), atol=1e-3)
    assert np.allclose(np.array(facts["godot"], float) * 255, PICKED, atol=0.5)
    assert share_of(PICKED, folder / "color.png") == 1
    assert share_of(PICKED, next(folder.glob("a_textures/terrain*"))) == 1
    assert share_of(PETAL, next(folder.glob("usd/textures/*/*"))) > 0.001
    saved = tomllib.loads((folder / "saved.toml").read_text())["ground"]["color"]
    assert saved == "#88aa44" or np.allclose(saved, to_linear(PICKED), atol=1e-3)
    for picture in ("render.png", "pixel_art.png"):
        shares = [share_of(color, folder / picture) for color in (PICKED, PETAL, FOG)]
        assert min(shares) > 0.002, (picture, shares)
    # A stem takes the grass's color, and not the pure green that marks it in the sprite.
    assert pixels(folder / "render.png")[:, 0].min() > 20


def build(folder):
    (folder / "recipe.toml").write_text(RECIPE)
    gs.add_preset(folder / "recipe.toml")


@pytest.mark.parametrize("space", ["Linear Rec.709", "Linear Rec.2020", "ACEScg"])
def test_in_each_working_space(scene, space, tmp_path):
    switch_to(space)
    build(tmp_path)
    observe(tmp_path)
    check(tmp_path)


def test_after_a_change_of_the_working_space(scene, tmp_path):
    build(tmp_path)
    gs.weather().keyframe("fog_color", 1)
    (tmp_path / "two.hex").write_text("88aa44\n88aa66")
    gs.set_pixel_art(rows=64, pixel_size=1, palette=tmp_path / "two.hex")
    switch_to("ACEScg")
    gs.refresh()
    gs.render(tmp_path / "two.png", engine="cycles", frames=2)
    assert share_of(PICKED, tmp_path / "two.png") > 0.1
    gs.restore_render_settings()
    observe(tmp_path)
    check(tmp_path)


def test_under_a_studios_config(tmp_path):
    environment = os.environ | {"OCIO": "ocio://studio-config-latest"}
    command = [sys.executable, __file__, tmp_path]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    check(tmp_path)


if __name__ == "__main__":
    bpy.ops.wm.read_factory_settings(use_empty=True)
    assert bpy.data.colorspace.working_space == "ACEScg"
    build(Path(sys.argv[1]))
    observe(Path(sys.argv[1]))
