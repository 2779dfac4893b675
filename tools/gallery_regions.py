"""The scene of the manual's picture of regions."""

from typing import Any

import bpy
import numpy as np

import greensward as gs
from greensward.blender.actions import action
from greensward.features.curve_points import sharpen
from greensward.features.field.regions import REGIONS
from greensward.features.paths.handle import add_path_through
from greensward.features.regions.handle import add_region_through
from greensward.recipes.starts import add_fine_day, add_land

# The fields, by rows from the south. A dot is left as meadow.
_PLAN = (".WL.", "SOWP", "WPLS", ".SW.")
_SIDE, _VERGE = 17.0, 0.05


def _in_one_color(color: str, light: str) -> dict[str, Any]:
    return {"color": color, "patch_1_cover": 0, "patch_2_color": light, "patch_3_cover": 0}


def _plant(field: Any, crop: str) -> None:
    if crop == "W":
        gs.apply_mix(field, "wheat")
    elif crop == "S":
        gs.apply_mix(field, "dry_steppe")
    elif crop == "L":
        field.update(**_in_one_color("#8f7a78", "#9c8880"), far_grass=0)
        gs.add_scatter(field, kind="lavender", rows=1.8, spacing=0.6, height=0.8)
    elif crop == "O":
        gs.apply_mix(field, "lawn")
        gs.add_scatter(field, kind="blossom", rows=5, spacing=5, height=3.6)
    else:
        field.update(**_in_one_color("#7fc04a", "#9bd058"))
        gs.add_grass(field, style="blade", density=40, blade_width=0.06, rows=1.2, furrows=0.55)


def add_patchwork() -> None:
    scene, random = bpy.context.scene, np.random.default_rng(4)
    land = add_land(scene, "hills")
    gs.find(land).update(size=130, height=11, scale=70, resolution=160)
    add_fine_day(scene, 200)
    steps = (np.arange(len(_PLAN) + 1) - len(_PLAN) / 2) * _SIDE
    corners = np.stack(np.meshgrid(steps, steps), axis=2)
    corners += random.uniform(-3.5, 3.5, corners.shape)
    lane = [
        (x, y, 9) for x, y in (corners[0, 2] - (3, 25), *corners[:, 2], corners[-1, 2] + (9, 25))
    ]
    with action():
        add_path_through(land, lane, width=2)
        for row, crops in enumerate(_PLAN):
            for column, crop in [(n, crop) for n, crop in enumerate(crops) if crop != "."]:
                quad = corners[
                    [row, row, row + 1, row + 1], [column, column + 1, column + 1, column]
                ]
                quad += (quad.mean(axis=0) - quad) * _VERGE
                sharpen(curve := REGIONS.new_curve(land, [(x, y, 9) for x, y in quad], True))
                _plant(gs.add_region(land, curve), crop)
        wood = [(-62, 20), (-40, 28), (-22, 42), (0, 46), (-20, 62), (-58, 58)]
        wood = add_region_through(land, [(x, y, 9) for x, y in wood], softness=6, raggedness=2)
        wood.update(**_in_one_color("#4c8f48", "#5c9c48"))
        gs.add_scatter(wood, kind="oak", density=0.03, clustering=0, height=8)
        gs.apply_mix(land, "wildflower_meadow")
