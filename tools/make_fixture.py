"""Write this format version's sample file, and the values that it must give from now on.

Run it once for each new FORMAT_VERSION. The files of released versions are never written again.
"""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np

import greensward as gs
from greensward.core.stamps import FORMAT_VERSION

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "files"
RECIPE = """
terrain = {size = 10, height = 1.5, scale = 5, resolution = 17, water = true, water_level = -0.5}
ground = {color = "#77aa33", patch_1_cover = 0.5}
layers = [{name = "Turf"}, {name = "Rock", slope_min = 25, slope_max = 90}]
grass = [
  {density = 6, lod = false, seed = 3, tip_tint = "#ffcc88", masks = [{source = "noise"}]},
  {density = 4, endless = true, reach = 30, detail_distance = 8},
]
paths = [{points = [[-4, -3], [0, 0], [4, 1]], width = 0.8}]
props = [{kind = "rock", location = [2, -2], character = {radius = 1.1}}]
weather = {wind_strength = 1.2, wind_direction = 135, bands = 4}
camera = {distance = 14, pitch = -40}
render = {size = [64, 48], crisp = true}
"""
FRAME = 6


def plain_settings(handle: Any) -> dict[str, Any]:
    return {k: v for k, v in handle.settings().items() if not isinstance(v, bpy.types.ID)}


def observe() -> dict[str, Any]:
    """What the open file gives, halfway through its keyframes."""
    bpy.context.scene.frame_set(FRAME)
    (terrain,), (grass, endless), (character,) = gs.grounds(), gs.fields(), gs.characters()
    handles = {
        "terrain": terrain,
        "grass": grass,
        "endless": endless,
        "mask": grass.masks[0],
        "path": gs.find("Path"),
        "character": character,
        "weather": gs.weather(),
    } | {layer.name: layer for layer in terrain.layers}
    roots = grass.roots().astype(float)
    return {
        "settings": {name: plain_settings(handle) for name, handle in handles.items()},
        "heights": np.round(terrain.heights()[::4, ::4].astype(float), 4).tolist(),
        "tufts": len(roots),
        "endless_tufts": len(endless.roots()),
        "mean_root": np.round(roots.mean(axis=0), 4).tolist(),
    }


def build() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    Path("recipe.toml").write_text(RECIPE, encoding="utf-8")
    gs.add_preset("recipe.toml")
    keyed = {"height": gs.fields()[0], "sheen": gs.fields()[0], "cloud_cover": gs.weather()}
    for name, handle in keyed.items():
        for frame, value in ((1, 0.2), (11, 0.6)):
            setattr(handle, name, value)
            handle.keyframe(name, frame)


def save(path: Path) -> None:
    """The scene alone: a whole file would also hold its own path, and the file browser's."""
    bpy.ops.wm.save_as_mainfile(filepath="whole.blend", copy=True)  # Remembers the weather.
    bpy.data.libraries.write(str(path), {bpy.context.scene}, compress=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    stem = FOLDER / f"format_{FORMAT_VERSION}"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        build()
        values = observe()
        save(stem.with_suffix(".blend"))
        os.chdir(FOLDER)
    stem.with_suffix(".json").write_text(json.dumps(values, indent=1) + "\n", encoding="utf-8")
